import { type NamedColor, type Oklch, parseColor, shaded, toHex } from "../../core/color.ts";
import { ruledOut, type Word } from "../../core/intent/intent.ts";
import { says } from "../../core/intent/words.ts";
import type { BrandColor } from "../brand/colors.ts";
import { hex as hexOf } from "./painters/canvas.ts";
import { along, type ColorWishes, isNeutral, marksOn, oklchOf, type Tone } from "./palette.ts";
import type { Reading } from "./reading.ts";
import type { Style } from "./styles.ts";
import {
  BACKDROP_WORDS,
  EVERYDAY_COLORS,
  GREY_NAMES,
  HOUSE_COLORS,
  HUE_NAMES,
  type Steps,
  THEMES,
  type Theme,
  TONE_WORDS,
} from "./vocabulary.ts";

type Stated = Reading["colors"];
export type GivenColors = { color?: string; brand?: readonly BrandColor[] };

const MOST_COLORS = 8;
const MUTED = "muted desaturated dusty faded";
const BRAND_GROUND = /\b(bg|background|canvas|surface|base|ground|paper)\b/i;
const BRAND_OTHER = /\b(text|ink|fg|foreground|border|muted|error|danger|warning|success)\b/i;

/**
 * The colours for a picture, and the words that they answer. `--color` comes first, then those in the
 * intent, then the brand's, a theme's, and the style's own.
 */
export function chooseColors(
  reading: Reading,
  given: GivenColors,
  variation: number,
): ColorWishes & { answered: Word[] } {
  const { styles, words, chosen } = reading;
  const back = styles[0] as Style;
  // The "light" of "light circles" is no tone, and the "sky" of "starry sky" no theme.
  const otherWords = words.filter((word) => !chosen.some(({ named }) => named.includes(word)));
  const asked = reading.colors.filter(({ word }) => words.includes(word));
  const { ground, marks } = splitColors(asked, reading);
  const brand = given.brand ?? [];
  // A solid is wanted for its exact colour, and "brand blue" is the brand's blue.
  const named = (each: NamedColor): string =>
    brand.find(({ hex }) => !isCode(each) && resembles(oklchOf(hex), oklchOf(asMeant(each))))?.hex ??
    (back.key === "solid" && styles.length === 1 ? toHex(each.color) : asMeant(each));
  const stated = [...(given.color ? [given.color] : []), ...ground.map(named)].slice(0, MOST_COLORS);
  const branded = stated.length === 0 && brand.length > 0 ? brandColors(brand, back) : undefined;
  const uses = reading.intent.words.filter(({ isUse, role }) => isUse && role !== "negated");
  const theme = THEMES.find(
    (each) => says(each.isScene ? otherWords : words, each.words) || says(uses, each.uses ?? ""),
  );
  const colors = stated.length > 0 ? stated : (branded?.colors ?? usualColors(reading, theme, variation));

  const spokenTone = toneOf(reading, asked, otherWords);
  // A colour given by number is not adjusted.
  const isExact = back.layer === "field" && (given.color !== undefined || ground.some(isCode));
  const tone = isExact
    ? undefined
    : (spokenTone ?? (back.tone === "dark" && marks.length === 0 ? "dark" : undefined));
  const muted =
    (says(words, MUTED) || says(ruledOut(reading.intent), `${TONE_WORDS.vivid} colorful colourful`)) &&
    !given.color;
  // With no ground, a colour that is asked for can only be that of the marks.
  const overlaid = reading.isOverlay && back.layer !== "field" ? stated : [];
  const unaskedMarks =
    back.layer === "marks" && !reading.isOverlay && namesGround(ground, reading)
      ? marksOn(oklchOf(stated[0] as string)).map((color) => hexOf(color))
      : (branded?.marks ?? []);
  const markColors = marks.length > 0 ? marks.map(named).slice(0, MOST_COLORS) : unaskedMarks;

  const shown = [...colors, ...markColors].map(oklchOf);
  const met = THEMES.filter(
    (each) => (each === theme && stated.length === 0 && !branded) || overlaps(shown, each.colors),
  );
  const suits = [met.map((each) => each.words), tone && TONE_WORDS[tone], muted ? MUTED : ""].join();
  // A flat picture shows one colour.
  const unseen = styles.every(({ key, layer }) => key === "solid" || /texture|shade/.test(layer))
    ? ground.slice(given.color ? 0 : 1)
    : [];
  const answered = [
    ...asked.filter((each) => !unseen.includes(each)).map(({ word }) => word),
    ...words.filter((word) => says([word], suits)),
  ];
  return { colors, marks: [...markColors, ...overlaid], tone, muted, answered };
}

/** The first of the theme's, the style's and the house's colours that shows nothing that is ruled out. */
function usualColors(
  { styles, words, colors, intent, isOverlay }: Reading,
  theme: Theme | undefined,
  variation: number,
): string[] {
  const [{ key, layer }] = styles as [Style];
  const banned = [
    ...colors.filter(({ word }) => word.role === "negated").map(asMeant),
    ...THEMES.filter((each) => says(ruledOut(intent), each.words)).map((each) => each.colors),
  ].join(" ");
  const sets = [
    ((layer === "texture" || key === "solid") && theme?.tint) || theme?.colors,
    key === "solid" && (says(words, TONE_WORDS.dark) ? "#111318" : "#f6f6f4"),
    key === "grain" && says(words, TONE_WORDS.light) && "#ecebe8",
    key === "gradient" && isOverlay && "#050507",
    // A texture's colour is for when it stands alone.
    styles.find((style, index) => style.colors && (index === 0 || style.layer === "light"))?.colors,
    ...HOUSE_COLORS.map((_, step) => HOUSE_COLORS[(variation + step) % HOUSE_COLORS.length]),
    "#e8a020",
  ].flatMap((set) => {
    const all = set ? set.split(" ") : [];
    // What is left of a set comes before the next: a light leak without red is amber, and not blue.
    const left = all.filter((hex) => !banned || !overlaps([oklchOf(hex)], banned));
    const hues = left.filter((hex) => oklchOf(hex).c > 0.08);
    return set ? [all, ...(hues.length > 0 ? [left, hues.slice(0, 1)] : [])] : [];
  });
  const passesThrough = (set: string[]): Oklch[] =>
    Array.from({ length: 9 }, (_, step) => along(set.map(oklchOf), step / 8));
  return sets.find((set) => !banned || !overlaps(passesThrough(set), banned)) ?? ["#6e7076"];
}

/** A gradient runs through the brand's colours, and anything else lies on the brand's ground. */
function brandColors(brand: readonly BrandColor[], back: Style): Pick<ColorWishes, "colors" | "marks"> {
  const called = (names: RegExp): BrandColor[] =>
    brand.filter(({ name }) => names.test(name.replace(/[_.]|(?<=[a-z])(?=[A-Z])/g, " ")));
  const [ground] = called(BRAND_GROUND).map(({ hex }) => hex);
  const hues = brand
    .filter((each) => !called(BRAND_OTHER).includes(each) && !isNeutral(oklchOf(each.hex)))
    .map(({ hex }) => hex);
  const marks = hues.filter((hex) => hex !== ground).slice(0, 2);
  const all = [...new Set([...(ground ? [ground] : []), ...marks])];
  if (all.length === 0) return { colors: brand.slice(0, 2).map(({ hex }) => hex), marks: [] };
  if (back.layer !== "field" || back.key === "solid")
    return ground ? { colors: [ground], marks } : { colors: all, marks: [] };
  const field = all.filter((hex) => marks.length < 2 || hues.includes(hex));
  return { colors: field.sort((a, b) => oklchOf(a).l - oklchOf(b).l), marks: [] };
}

/** In "gold dots on navy" and "navy gradient with gold dots", navy is the ground and gold is for the marks. */
function splitColors(colors: Stated, { styles, chosen }: Reading): { ground: Stated; marks: Stated } {
  const isBeside = (layers: string[], { phrase }: Word): boolean =>
    chosen.some(
      ({ entry, named }) => layers.includes(entry.layer) && named.some((word) => word.phrase === phrase),
    );
  const marks = colors.filter(({ word }) => isBeside(["marks", "light"], word) && !isBeside(["field"], word));
  const ground = colors.filter((each) => !marks.includes(each));
  if (ground.length === 0) return { ground: colors, marks: [] };
  // A light cannot be dark, so in "navy aurora with pink" it is the sky that is navy.
  const isSky = (each: NamedColor): boolean => oklchOf(asMeant(each)).l < 0.4;
  const swapped =
    styles[0]?.layer === "light" && marks.length > 0 && marks.every(isSky) && !ground.some(isSky);
  return swapped ? { ground: marks, marks: ground } : { ground, marks };
}

/** "Orange background with dots" and "dots on orange" colour the ground; "orange dots background" does not. */
function namesGround([only, ...others]: Stated, { intent, chosen }: Reading): boolean {
  if (!only || others.length > 0) return false;
  const phrase = intent.words.filter((word) => word.phrase === only.word.phrase);
  if (chosen.some(({ named }) => named.some((word) => word !== only.word && phrase.includes(word))))
    return false;
  return says(phrase, BACKDROP_WORDS) || /\bon( an?)? $/i.test(intent.text.slice(0, only.word.start));
}

function toneOf({ intent }: Reading, [first, ...others]: Stated, words: readonly Word[]): Tone | undefined {
  const spoken = (["dark", "light", "vivid"] as const).find((tone) => says(words, TONE_WORDS[tone]));
  if (spoken) return spoken;
  if (says(ruledOut(intent), TONE_WORDS.dark)) return "light";
  if (says(ruledOut(intent), TONE_WORDS.light)) return "dark";
  const isSoft = first && /\b(soft|gentle) $/i.test(intent.text.slice(0, first.word.start));
  if (isSoft && [first, ...others].every((each) => oklchOf(asMeant(each)).l > 0.5)) return "light";
  // In "pastel pink and blue" both are pastel; in "dark blue to orange" the orange is left alone.
  const isShared =
    others.length > 0 &&
    others.every(({ word, words }) => word.phrase === first?.word.phrase && !words.includes(" "));
  return isShared && /^(pastel|pale) /.test(first?.words ?? "") ? "light" : undefined;
}

/** The colour that people mean by a name, which is seldom the one that CSS gives it. */
function asMeant({ words, color }: NamedColor): string {
  const [shade = "", ...name] = words.split(" ");
  return (
    EVERYDAY_COLORS[words] ?? toHex(shaded(parseColor(EVERYDAY_COLORS[name.join(" ")] ?? ""), shade) ?? color)
  );
}

/** The request's names for the colours that are shown, unless it gives one by number. */
export function colorWords({ colors }: Reading, answered: readonly Word[]): string[] {
  const shown = colors.filter(({ word }) => answered.includes(word));
  return shown.some(isCode) ? [] : shown.map(({ words }) => words);
}

/** What people would call a colour. */
export function colorName(hex: string): string {
  const { l, c, h } = oklchOf(hex);
  const step = (steps: Steps, value: number): string => steps.find(([limit]) => value < limit)?.[1] ?? "";
  if (c < 0.014 || (c < 0.025 && l < 0.8)) return step(GREY_NAMES, l);
  const name = `${l < 0.42 ? "dark " : l > 0.78 && c < 0.11 ? "pale " : ""}${step(HUE_NAMES, h)}`;
  if (/orange|yellow/.test(name) && (l < 0.6 || c < 0.08))
    return l < 0.7 ? "brown" : l < 0.92 ? "beige" : "cream";
  return name.replace("pale red", "pale pink");
}

const isCode = ({ words }: NamedColor): boolean => /[#(]/.test(words);

/** Whether people would call two colours by one name: by hue, or for greys by lightness. */
function resembles(one: Oklch, other: Oklch): boolean {
  if (one.c < 0.015 || other.c < 0.015)
    return isNeutral(one) && isNeutral(other) && Math.abs(one.l - other.l) < 0.2;
  return Math.abs(((one.h - other.h + 540) % 360) - 180) < 38;
}

function overlaps(colors: readonly Oklch[], set: string): boolean {
  return set.split(" ").some((hex) => colors.some((color) => resembles(color, oklchOf(hex))));
}
