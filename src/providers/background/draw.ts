import * as v from "valibot";
import { seededRandom } from "../shared/random.ts";
import type { Size } from "../shared/size.ts";
import { type Canvas, hex, tag } from "./painters/canvas.ts";
import { scrim, solid } from "./painters/fields.ts";
import { ambience } from "./painters/lights.ts";
import { ColorWishes, fieldPalette, groundPalette } from "./palette.ts";
import type { Style } from "./styles.ts";

/** With its styles and size, all that decides a backdrop. It is recorded, to draw the backdrop again. */
export const Settings = v.object({
  ...ColorWishes.entries,
  strength: v.pipe(v.number(), v.minValue(0), v.maxValue(2)),
  angle: v.optional(v.number()),
  /** It has no ground, so that it can lie over other pictures. */
  transparent: v.boolean(),
  seed: v.number(),
});
export type Settings = v.InferOutput<typeof Settings>;

const LONGER_SIDE = 1920;
/** A thinner strip is cropped from a canvas this thick, so that it still shows whole marks. */
const SHORTEST_SIDE = 240;

/** `styles` run from back to front. `colors` lets titles and shapes be coloured to go with the picture. */
export function draw(
  styles: Style[],
  settings: Settings,
  size: Size,
): { svg: string; colors: string[]; isDark: boolean } {
  const [back] = styles as [Style];
  const isFlat = back.layer !== "field" || back.key === "solid";
  const isMarks = ({ layer }: Style): boolean => layer === "marks" || layer === "light";
  const palette = isMarks(back)
    ? groundPalette(settings, back.tone ?? "dark")
    : fieldPalette(settings, isFlat);
  const scale = LONGER_SIDE / Math.max(size.width, size.height);
  const definitions = new Map<string, { id: string; element: string }>();
  const canvas: Canvas = {
    ...settings,
    palette,
    width: Math.max(SHORTEST_SIDE, Math.round(size.width * scale)),
    height: Math.max(SHORTEST_SIDE, Math.round(size.height * scale)),
    random: seededRandom(settings.seed),
    define(name, attributes, children) {
      const content = tag(name, attributes, children);
      const id = definitions.get(content)?.id ?? `${prefix}${definitions.size}`;
      definitions.set(content, { id, element: tag(name, { id, ...attributes }, children) });
      return `url(#${id})`;
    },
  };
  // Two backgrounds pasted into one page must not share ids.
  const prefix = `bg${Math.floor(canvas.random.next() * 36 ** 4).toString(36)}-`;

  const layers = paintersOf(styles, settings.transparent).map((paint) => paint(canvas));
  const defs = tag("defs", {}, [...definitions.values()].map(({ element }) => element).join("\n"));
  const frame = {
    ...size,
    viewBox: `0 0 ${canvas.width} ${canvas.height}`,
    preserveAspectRatio: "xMidYMid slice",
  };
  const svg = `${tag("svg", { xmlns: "http://www.w3.org/2000/svg", ...frame }, [defs, ...layers].join("\n"))}\n`;
  const colors = [
    ...(isFlat ? [palette.ground] : palette.field),
    ...(styles.some(isMarks) ? palette.accents : []),
  ];
  return { svg, colors: colors.map(hex), isDark: palette.isDark };
}

function paintersOf(styles: Style[], transparent: boolean): Style["paint"][] {
  const painters = styles.map((style) => style.paint);
  const back = styles[0]?.layer;
  if (transparent) return back === "field" ? [scrim, ...painters.slice(1)] : painters;
  if (back === "field") return painters;
  return back === "marks" ? [solid, ambience, ...painters] : [solid, ...painters];
}
