import * as v from "valibot";
import { type Oklch, requireColor, toOklch } from "../../core/color.ts";
import { clamp, mean } from "../shared/numbers.ts";

export type Tone = "dark" | "light" | "vivid";

export interface Palette {
  /** What gradients and shapes run through: two or more colours. */
  field: Oklch[];
  /** The plain colour behind marks. */
  ground: Oklch;
  /** Colours for marks and lights, which show against the ground. */
  accents: Oklch[];
  isDark: boolean;
}

const Colors = v.pipe(v.array(v.pipe(v.string(), v.hexColor())), v.maxLength(16));
export const ColorWishes = v.object({
  colors: v.pipe(Colors, v.nonEmpty()),
  /** Colours asked for the marks alone, as in "gold dots on navy". */
  marks: Colors,
  tone: v.optional(v.picklist(["dark", "light", "vivid"])),
  muted: v.boolean(),
});
export type ColorWishes = v.InferOutput<typeof ColorWishes>;

const NEUTRAL_CHROMA = 0.035;
/** The lightness under which a picture counts as dark. */
const DARK_BELOW = 0.68;
export const isNeutral = ({ c }: Oklch): boolean => c < NEUTRAL_CHROMA;
const isDeep = ({ l }: Oklch): boolean => l < 0.4;
const isPale = ({ l, c }: Oklch): boolean => l > 0.84 && c < 0.09;
export const oklchOf = (hex: string): Oklch => toOklch(requireColor(hex));

/** For a picture whose colours fill the frame, such as a gradient. A flat one has only the first. */
export function fieldPalette(wishes: ColorWishes, isFlat: boolean): Palette {
  const colors = wishes.colors.map((color) => mute(oklchOf(color), wishes.muted));
  const toned = inTone(isFlat ? colors.slice(0, 1) : colors, wishes.tone);
  const field = toned.length > 1 ? toned : shadesOf(toned[0] as Oklch);
  const ground = along(field, 0.5);
  const isDark = mean(field.map(({ l }) => l)) < DARK_BELOW;
  const accents =
    wishes.marks.length > 0 ? wishes.marks.map(oklchOf) : colors.map((color) => against(color, ground));
  return { field, ground, accents: withCompany(accents), isDark };
}

/** For marks or lights on a plain ground. `usualTone` holds where neither a word nor a colour sets one. */
export function groundPalette(wishes: ColorWishes, usualTone: Tone): Palette {
  const colors = wishes.colors.map((color) => mute(oklchOf(color), wishes.muted));
  const first = colors[0] as Oklch;
  const suits = (color: Oklch): boolean =>
    (isDeep(color) && wishes.tone !== "light") || (isPale(color) && wishes.tone !== "dark");
  const stated = wishes.marks.length > 0 ? inTone(colors, wishes.tone)[0] : colors.find(suits);
  // "Bright" and "vivid" speak of the marks, which shine most on their usual ground.
  const tone = wishes.tone === undefined || wishes.tone === "vivid" ? usualTone : wishes.tone;
  const tinted = {
    dark: { l: 0.17, c: Math.min(first.c, 0.035), h: first.h },
    light: { l: 0.975, c: Math.min(first.c, 0.012), h: first.h },
    vivid: first,
  };
  const ground = stated ?? tinted[tone];
  const isDark = ground.l < DARK_BELOW;
  const others = colors.filter((color) => color !== ground);
  const accents = withCompany(
    wishes.marks.length > 0
      ? wishes.marks.map(oklchOf)
      : (others.length > 0 ? others : colors).map((color) => against(color, ground)),
  );
  return { field: shadesOf(ground), ground, accents, isDark };
}

/** Marks for a ground that is too strong for `groundPalette` to take as one unasked. */
export function marksOn(ground: Oklch): Oklch[] {
  return isDeep(ground) || isPale(ground) ? [] : [against(ground, ground)];
}

/** The colour at `share` (0 to 1) of the way through a list. */
export function along(colors: readonly Oklch[], share: number): Oklch {
  const place = clamp(share, 0, 1) * (colors.length - 1);
  const from = colors[Math.floor(place)] as Oklch;
  return mix(from, colors[Math.ceil(place)] ?? from, place % 1);
}

/** Neighbouring hues blend round the wheel, which keeps them rich; opposite ones would pass through a third. */
function mix(from: Oklch, to: Oklch, share: number): Oklch {
  const blend = (a: number, b: number): number => a + (b - a) * share;
  const turn = ((to.h - from.h + 540) % 360) - 180;
  if (Math.abs(turn) < 125 && !isNeutral(from) && !isNeutral(to)) {
    return { l: blend(from.l, to.l), c: blend(from.c, to.c), h: from.h + turn * share };
  }
  const [x = 0, y = 0] = [Math.cos, Math.sin].map((axis) =>
    blend(from.c * axis((from.h * Math.PI) / 180), to.c * axis((to.h * Math.PI) / 180)),
  );
  return { l: blend(from.l, to.l), c: Math.hypot(x, y), h: (Math.atan2(y, x) * 180) / Math.PI };
}

export function lighten(color: Oklch, amount: number): Oklch {
  return { ...color, l: clamp(color.l + amount, 0, 1) };
}

function mute(color: Oklch, muted: boolean): Oklch {
  return muted ? { ...color, c: color.c * 0.5 } : color;
}

/** Colours that already have the tone stay exactly as they are. */
function inTone(colors: readonly Oklch[], tone: Tone | undefined): Oklch[] {
  return colors.map((color, index) => {
    if (tone === "dark" && color.l > 0.42) {
      const l = colors.length === 1 ? 0.3 : 0.19 + (0.19 * index) / (colors.length - 1);
      return { l, c: Math.min(color.c, l * 0.36), h: color.h };
    }
    if (tone === "light" && color.l < 0.82)
      return { l: 0.87 + 0.03 * (index % 2), c: Math.min(color.c, 0.07), h: color.h };
    return color;
  });
}

/** A colour between a deeper and a lighter neighbour. As in paint, the light one leans towards yellow. */
function shadesOf(color: Oklch): Oklch[] {
  const lean = isNeutral(color) ? 0 : 10 * Math.sign(Math.sin(((100 - color.h) * Math.PI) / 180));
  const reach = color.l > 0.85 ? 0.07 : 0.12;
  return [
    { l: Math.max(0.06, color.l - reach), c: color.c * (color.l > 0.85 ? 1.3 : 0.92), h: color.h - lean },
    color,
    { l: clamp(color.l + reach, 0.26, 0.995), c: color.c * (color.l > 0.6 ? 0.8 : 1.2), h: color.h + lean },
  ];
}

/** The colour itself where it shows against the ground, else a lighter or darker one of its hue. */
function against(color: Oklch, ground: Oklch): Oklch {
  if (Math.abs(color.l - ground.l) > 0.25) return color;
  const l = ground.l < 0.78 ? clamp(ground.l + 0.38, 0.68, 0.93) : Math.min(0.7, ground.l - 0.25);
  return { l, c: isNeutral(color) ? color.c : Math.max(color.c, 0.11), h: color.h };
}

/** A lone accent gets two shades of itself, since painters alternate between accents. */
function withCompany(accents: Oklch[]): Oklch[] {
  const [only] = accents;
  if (!only || accents.length > 1) return accents;
  const [deeper, , lighter] = shadesOf(only) as [Oklch, Oklch, Oklch];
  return [only, lighter, mix(deeper, only, 0.5)];
}
