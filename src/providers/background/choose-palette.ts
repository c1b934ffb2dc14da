import {
  type Color,
  type NamedColor,
  type Oklch,
  parseColor,
  requireColor,
  shaded,
  toOklch,
} from "../../core/color.ts";
import { says } from "../../core/intent/words.ts";
import type { Word } from "../matching/match.ts";
import { type ColorWishes, fieldPalette, groundPalette, type Palette, type Tone } from "./palette.ts";
import type { Reading } from "./reading.ts";
import type { Style } from "./styles.ts";
import { EVERYDAY_COLORS, HOUSE_COLORS, THEMES } from "./vocabulary.ts";

const TONE_WORDS: Record<Tone, string> = {
  dark: "dark darker moody night midnight dim deep inky noir",
  light: "light pale pastel airy",
  vivid: "vivid vibrant saturated bold bright",
};
const MOST_COLORS = 8;

/** The colours for a picture: `--color` first, then those in the intent, then a theme's, then the style's own. */
export function paletteFor(reading: Reading, asked: Color | undefined, variation: number): Palette {
  const { styles, words } = reading;
  const back = styles[0] as Style;
  // The "light" of "light circles" is no tone, and the "sky" of "starry sky" no theme.
  const spoken = [...reading.styleWords.values()].flat();
  const otherWords = words.filter((word) => !spoken.includes(word));
  const { ground, marks } = splitColors(reading);
  // A solid is wanted for its exact colour.
  const named = (each: NamedColor): Oklch =>
    toOklch(back.key === "solid" && styles.length === 1 ? each.color : asMeant(each));
  const stated = [...(asked ? [toOklch(asked)] : []), ...ground.map(named)].slice(0, MOST_COLORS);
  const theme = THEMES.find((each) => says(each.isScene ? otherWords : words, each.words))?.colors;
  const usual = theme ?? usualColors(reading) ?? HOUSE_COLORS[variation % HOUSE_COLORS.length] ?? "";
  const tone =
    toneOf(reading, otherWords) ?? (back.tone === "dark" && marks.length === 0 ? "dark" : undefined);
  const wishes: ColorWishes = {
    colors: stated.length > 0 ? stated : usual.split(" ").map((each) => toOklch(requireColor(each))),
    marks: marks.map(named).slice(0, MOST_COLORS),
    // A colour given by number is not adjusted.
    tone:
      back.layer === "field" && (asked || ground.some((each) => /[#(]/.test(each.words))) ? undefined : tone,
    muted: says(words, "muted desaturated dusty faded") && asked === undefined,
  };
  // With no ground, a colour that is asked for can only be that of the marks.
  if (reading.isOverlay && back.layer !== "field" && stated.length > 0)
    wishes.marks = [...wishes.marks, ...stated];
  if (back.layer === "field") return fieldPalette(wishes, back.key === "solid");
  return back.layer === "texture" || back.layer === "shade"
    ? fieldPalette(wishes, true)
    : groundPalette(wishes, back.tone ?? "dark");
}

function usualColors({ styles, words, isOverlay }: Reading): string | undefined {
  if (styles[0]?.key === "solid") return says(words, TONE_WORDS.dark) ? "#111318" : "#f6f6f4";
  if (styles[0]?.key === "grain" && says(words, TONE_WORDS.light)) return "#ecebe8";
  if (styles[0]?.key === "gradient" && isOverlay) return "#050507";
  // A texture's colour is for when it stands alone.
  return styles.find((style, index) => style.colors && (index === 0 || style.layer === "light"))?.colors;
}

/** In "gold dots on navy" and "navy gradient with gold dots", navy is the ground and gold is for the marks. */
function splitColors({ colors, styles, styleWords }: Reading): { ground: NamedColor[]; marks: NamedColor[] } {
  const phrasesOf = (wanted: (style: Style) => boolean): Set<number> =>
    new Set(
      styles
        .filter(wanted)
        .flatMap((style) => styleWords.get(style) ?? [])
        .map((word) => word.phrase),
    );
  const markPhrases = phrasesOf(({ layer }) => layer === "marks" || layer === "light");
  const fieldPhrases = phrasesOf(({ layer }) => layer === "field");
  const marks = colors.filter(({ phrase }) => markPhrases.has(phrase) && !fieldPhrases.has(phrase));
  const ground = colors.filter((each) => !marks.includes(each));
  if (ground.length === 0) return { ground: colors, marks: [] };
  // A light cannot be dark, so in "navy aurora with pink" it is the sky that is navy.
  const isSky = (each: NamedColor): boolean => toOklch(asMeant(each)).l < 0.4;
  const swapped =
    styles[0]?.layer === "light" && marks.length > 0 && marks.every(isSky) && !ground.some(isSky);
  return swapped ? { ground: marks, marks: ground } : { ground, marks };
}

function toneOf({ colors }: Reading, words: readonly Word[]): Tone | undefined {
  const tones = (["dark", "light", "vivid"] as const).filter((tone) => says(words, TONE_WORDS[tone]));
  if (tones.length > 0) return tones[0];
  // In "pastel pink and blue" both are pastel; in "dark blue to orange" the orange is left alone.
  const [first, ...others] = colors;
  if (others.length === 0 || others.some((each) => each.phrase !== first?.phrase || each.words.includes(" ")))
    return undefined;
  return /^(pastel|pale) /.test(first?.words ?? "") ? "light" : undefined;
}

/** The colour that people mean by a name, which is seldom the one that CSS gives it. */
function asMeant({ words, color }: NamedColor): Color {
  const [shade = "", ...name] = words.split(" ");
  const everyday = (key: string): Color | undefined => parseColor(EVERYDAY_COLORS[key] ?? "");
  if (/^dark gr[ae]y$/.test(words)) return requireColor("charcoal");
  return everyday(words) ?? shaded(everyday(name.join(" ")), shade) ?? color;
}
