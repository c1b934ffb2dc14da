import { requireColor } from "../../core/color.ts";
import { says, splitWords } from "../../core/intent/words.ts";
import type { Offers, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { GENERATED_LICENSE } from "../shared/licenses.ts";
import { seededRandom } from "../shared/random.ts";
import { paletteFor } from "./choose-palette.ts";
import { type Design, draw } from "./draw.ts";
import { hex } from "./painters/canvas.ts";
import { type Reading, readBackdrop } from "./reading.ts";

const DEFAULT_SIZE = { width: 1920, height: 1080 };
const EXAMPLES = ["soft mesh gradient", "dark grid background", "bokeh background", "paper texture"];
const DIRECTIONS: readonly [words: RegExp, degrees: number][] = [
  [/\bbottom to top\b/, 270],
  [/\bright to left\b/, 180],
  [/\b(vertical|top to bottom)/, 90],
  [/\b(horizontal|left to right)/, 0],
];

export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  const color = request.color === undefined ? undefined : requireColor(request.color);
  const reading = readBackdrop(request.intent);
  if ("unknown" in reading) {
    const subject = reading.unknown.slice(0, 3).join(" ").slice(0, 60);
    return {
      reason: `draws only abstract backdrops${subject && `, not "${subject}"`}`,
      nearest: subject ? [] : EXAMPLES,
    };
  }

  const size = request.size ?? DEFAULT_SIZE;
  const said = splitWords(request.intent).join(" ");
  const variation = Math.floor(seededRandom(said).next() * 1000) + context.had.length;
  const design: Design = {
    styles: reading.styles,
    palette: paletteFor(reading, color, variation),
    strength: strengthOf(reading),
    angle: DIRECTIONS.find(([words]) => words.test(said))?.[1],
    transparent: reading.isOverlay,
  };
  yield {
    content: { bytes: Buffer.from(draw(design, size, `${said} ${variation}`)) },
    source: "generated",
    description: describe(design),
    provenance: {
      library_key: design.styles.map(({ key }) => key).join("+"),
      license: GENERATED_LICENSE,
      colors: colorsOf(design),
    },
    facts: { ...size, transparent: design.transparent },
  };
  return { reason: "no other variation of that backdrop" };
}

function strengthOf({ words }: Reading): number {
  if (says(words, "subtle faint barely delicate understated")) return 0.6;
  return says(words, "bold strong heavy intense") ? 1.4 : 1;
}

function describe({ styles, palette, transparent }: Design): string {
  const [first, ...others] = styles.map(({ label }) => label);
  const kind = transparent ? "transparent overlay" : `${palette.isDark ? "dark" : "light"} background`;
  return `${first}${others.length > 0 ? ` with ${others.join(" and ")}` : ""}; ${kind}`;
}

/** So that titles and shapes can be coloured to go with it. */
function colorsOf({ styles, palette }: Design): string[] {
  const isFlat = styles[0]?.layer !== "field" || styles[0].key === "solid";
  const hasMarks = styles.some(({ layer }) => layer === "marks" || layer === "light");
  return [...(isFlat ? [palette.ground] : palette.field), ...(hasMarks ? palette.accents : [])].map(hex);
}
