import * as v from "valibot";
import { askedColor, canonicalColor } from "../../core/color.ts";
import type { Word } from "../../core/intent/intent.ts";
import { quote } from "../../core/intent/unmet.ts";
import { says, splitWords } from "../../core/intent/words.ts";
import { type AssetRecord, type Provenance, textOf } from "../../core/ledger/record.ts";
import type { Offer, Offers, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { GENERATED_LICENSE } from "../shared/licenses.ts";
import { seededRandom, seedOf } from "../shared/random.ts";
import type { Size } from "../shared/size.ts";
import { chooseColors, colorName, colorWords, type GivenColors } from "./colors.ts";
import { draw, Settings } from "./draw.ts";
import { SOLID } from "./painters/canvas.ts";
import { type Reading, readBackdrop } from "./reading.ts";
import { STYLES, type Style } from "./styles.ts";
import { HOUSE_COLORS, THEMES } from "./vocabulary.ts";

const SHORTER_SIDE = 1080;
const MOST_NAMES = 4;
const ASPECT = /\b(?:16:9|9:16|21:9|1:1|4:3|3:4|4:5)\b/;
const EXAMPLES = ["soft mesh gradient", "dark grid background", "bokeh background", "paper texture"];
const DIRECTIONS: readonly [words: RegExp, degrees: number][] = [
  [/\bbottom to top\b/, 270],
  [/\bright to left\b/, 180],
  [/\b(vertical|top to bottom)/, 90],
  [/\b(horizontal|left to right)/, 0],
];
const STRENGTHS = [
  { words: "subtle faint barely delicate understated", strength: 0.6 },
  { words: "bold strong heavy intense", strength: 1.4 },
];

export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  const color = askedColor(request);
  const reading = readBackdrop(request.intent);
  if ("unknown" in reading) {
    const subject = reading.unknown.slice(0, 3).join(" ").slice(0, 60);
    return {
      reason: `draws only abstract backdrops${subject && `, not "${subject}"`}`,
      nearest: subject ? [] : EXAMPLES,
    };
  }

  const { intent, styles } = reading;
  if (hasTwoTones(reading) && reading.colors.filter(({ word }) => reading.words.includes(word)).length > 2)
    return { reason: `draws ${styles[0]?.key} in two colours only` };
  // "For a brand video" only tells the use, and "matching our brand" does not.
  const brandWords = intent.words.filter(
    (word) => word.role !== "negated" && says([word], word.isUse ? "onbrand" : "onbrand brand"),
  );
  const followsBrand = brandWords.length > 0;
  const brand = followsBrand ? (await import("../brand/summary.ts")).readBrand(request.project)?.colors : [];
  const { answered, ...settings } = settingsFor(reading, context.had.length, { color, brand });
  const lacksBrand =
    followsBrand && !brand?.length && !color && !reading.colors.some(({ words }) => /[#(]/.test(words));
  const { 0: aspect = "16:9", index: start = -1 } = ASPECT.exec(intent.text) ?? {};
  const [across = 1, down = 1] = aspect.split(":").map(Number);
  const unit = SHORTER_SIDE / Math.min(across, down);
  const size = request.size ?? { width: across * unit, height: down * unit };
  const shape =
    start >= 0 && size.width * down === size.height * across ? [{ start, end: start + aspect.length }] : [];
  yield {
    ...backdrop(styles, settings, size, color || followsBrand ? [] : colorWords(reading, answered)),
    marks: {
      intent,
      answered: [...answered, ...brandWords, ...shape],
      why: "the drawn backdrop does not show it",
      isKnownWhole: true,
    },
    ...(followsBrand && { followsDesign: true }),
    ...(lacksBrand && {
      unmet: [
        {
          wish: quote(intent, brandWords),
          why: "the project has no frame.md or design.md that states colours",
        },
      ],
    }),
  };
  return { reason: "no other variation of that backdrop" };
}

export async function* restore({ provenance = {}, width, height }: AssetRecord): Offers {
  const keys = textOf(provenance.library_key)?.split("+") ?? [];
  const styles = keys.flatMap((key) => STYLES.find((style) => style.key === key) ?? []);
  const unknown = { reason: "the record does not say how that backdrop was drawn" };
  if (!width || !height || styles.length === 0) return unknown;
  const { success, output } = v.safeParse(Settings, provenance.settings);
  for (const settings of success ? [output] : likelySettings(provenance, styles)) {
    const offer = backdrop(styles, settings, { width, height });
    if (String(offer.provenance.colors) === String(provenance.colors)) yield offer;
  }
  return unknown;
}

/** Version 0.1.0 recorded no settings, and may have taken any of the stock colours for the same words. */
function likelySettings({ prompt, options }: Provenance, styles: Style[]): Settings[] {
  const reading = readBackdrop(textOf(prompt) ?? "", styles);
  if ("unknown" in reading) return [];
  const today = settingsFor(reading, 0, { color: askedColor({ color: textOf(options?.color) }) });
  const stock = [...HOUSE_COLORS, ...[...THEMES, ...STYLES].flatMap(({ colors }) => colors ?? [])];
  // It drew from `hsl()` and `rgb()` as typed, before rounding.
  const typed = [textOf(options?.color) ?? "", ...reading.colors.map(({ words }) => words)];
  const asTyped = (hex: string): string =>
    typed.find((code) => code.includes("(") && canonicalColor(code) === hex) ?? hex;
  today.marks = today.marks.map(asTyped);
  const sets = [today.colors.map(asTyped), ...stock.map((colors) => colors.split(" "))];
  // Nor did it draw any pattern solid.
  today.strength = forceOf(reading)?.strength ?? 1;
  return [today, { ...today, tone: undefined }, { ...today, tone: undefined, muted: false }].flatMap((each) =>
    sets.map((colors) => ({ ...each, colors })),
  );
}

function settingsFor(reading: Reading, take: number, given: GivenColors): Settings & { answered: Word[] } {
  const { intent, words, styles, chosen } = reading;
  const said = splitWords(intent.text).join(" ");
  const variation = Math.floor(seededRandom(said).next() * 1000) + take;
  const { answered, ...colors } = chooseColors(reading, given, variation);
  const [direction, angle] = DIRECTIONS.find(([pattern]) => pattern.test(said)) ?? [];
  const force = forceOf(reading);
  // "Red and white stripes" are those two colours, and no faint pattern on a ground.
  const isSolid =
    hasTwoTones(reading) &&
    colors.colors.length > 1 &&
    reading.colors.length > 1 &&
    (force?.strength ?? 1) >= 1;
  const shown = [
    styles.map(({ label, shows }) => [splitWords(label), shows]),
    force?.words,
    direction?.exec(said)?.[0],
    reading.isOverlay && "transparent translucent",
  ].join();
  return {
    ...colors,
    strength: isSolid ? SOLID : (force?.strength ?? 1),
    angle,
    transparent: reading.isOverlay,
    seed: seedOf(`${said} ${variation}`),
    answered: [
      ...answered,
      ...chosen.flatMap(({ named }) => named),
      ...words.filter((word) => says([word], shown)),
    ],
  };
}

function forceOf({ words }: Reading): (typeof STRENGTHS)[number] | undefined {
  return STRENGTHS.find((each) => says(words, each.words));
}

function hasTwoTones({ styles }: Reading): boolean {
  return styles.length === 1 && styles.every(({ key }) => key === "stripes" || key === "checkerboard");
}

/** `said` are the request's own names for its colours. */
function backdrop(styles: Style[], settings: Settings, size: Size, said: string[] = []): Offer {
  const { svg, colors, isDark } = draw(styles, settings, size);
  const course = settings.angle === undefined ? "diagonal" : settings.angle % 180 ? "vertical" : "horizontal";
  const [first, ...others] = styles.map(({ key, label }) =>
    key === "stripes" ? `${course} ${label}` : label,
  );
  const kind = settings.transparent ? "transparent overlay" : `${isDark ? "dark" : "light"} background`;
  const theme = THEMES.find((each) => each.colors === settings.colors.join(" "));
  // The first colour of a pattern is its ground, which an overlay lacks.
  const seen = colors.slice(
    settings.transparent && colors.length > 1 && styles[0]?.layer !== "field" ? 1 : 0,
  );
  const names = [...new Set(said.length > 0 ? said : seen.map(colorName))].slice(0, MOST_NAMES);
  const listed = [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(" and ");
  const hues = `, in ${theme ? `${splitWords(theme.words)[0]} colours: ` : ""}${listed}`;
  return {
    content: { bytes: Buffer.from(svg) },
    source: "generated",
    description: `${first}${others.length > 0 ? ` with ${others.join(" and ")}` : ""}${hues}; ${kind}`,
    provenance: {
      library_key: styles.map(({ key }) => key).join("+"),
      license: GENERATED_LICENSE,
      colors,
      settings,
    },
    isClean: true,
    facts: { ...size, transparent: settings.transparent },
  };
}
