import {
  colorsNamed,
  converter,
  convertLabToLch,
  convertLchToLab,
  convertLrgbToRgb,
  convertRgbToLrgb,
  formatHex,
  formatHex8,
  modeHsl,
  modeHwb,
  modeLab,
  modeLch,
  modeOklab,
  modeOklch,
  modeP3,
  modeRgb,
  parse,
  type Rgb,
  useMode,
} from "culori/fn";
import { usageError } from "./errors.ts";
import { LETTER } from "./intent/words.ts";

/** sRGB channels from 0 to 255, and alpha from 0 to 1. */
export interface Color {
  r: number;
  g: number;
  b: number;
  alpha: number;
}

/** Lightness (0 to 1), chroma (0 to about 0.32) and hue (degrees), in which equal steps look equal. */
export interface Oklch {
  l: number;
  c: number;
  h: number;
}

export interface NamedColor {
  color: Color;
  /** The words that named it, in lower case: "dark purple", "#0af". */
  words: string;
  /** Where they start and end in the text. */
  index: number;
  end: number;
}

/** Colours that people name and CSS does not. */
// biome-ignore format: a table
const COMMON_NAMES: Record<string, string> = {
  amber: "#f59e0b", apricot: "#fbb982", blush: "#f4c2c2", bronze: "#b0763a", burgundy: "#800020",
  champagne: "#f1ddbf", charcoal: "#26292e", cobalt: "#0047ab", copper: "#b87333", cream: "#faf3e0",
  emerald: "#10b981", golden: "#f0b429", graphite: "#383b40", jade: "#00a86b", lemon: "#fde047",
  lilac: "#c8a2e0", mauve: "#b784a7", mint: "#98e8c1", mustard: "#d9a521", ochre: "#cc7722",
  eggshell: "#f0ead6", offwhite: "#f7f5f0", peach: "#ffc4a3", periwinkle: "#a9b2ff", rose: "#f4728f", ruby: "#c0123c",
  rust: "#b7410e", sage: "#9caf88", sand: "#dcc7a1", sapphire: "#0f52ba", scarlet: "#f02311",
  sepia: "#8a6240", slate: "#475569", taupe: "#8b7d72", terracotta: "#c8653f",
  babyblue: "#a7d3f5", electricblue: "#1f6bff", iceblue: "#d3ecf8", mintgreen: "#98e8c1",
  navyblue: "#000080", rosegold: "#e0a899", sagegreen: "#9caf88", emeraldgreen: "#10b981",
};

/** The lightness that a word pulls a colour to, and what it does to its chroma. */
const SHADES: Record<string, { lightness: number; chroma: number }> = {
  dark: { lightness: 0.32, chroma: 0.7 },
  deep: { lightness: 0.34, chroma: 0.85 },
  light: { lightness: 0.85, chroma: 0.5 },
  pale: { lightness: 0.91, chroma: 0.3 },
  pastel: { lightness: 0.87, chroma: 0.4 },
};

/**
 * OKLab's matrices as first published. culori's differ in the eighth digit, which is enough to change a byte
 * in one backdrop of a hundred, and frozen backdrops are drawn again byte for byte.
 */
// biome-ignore format: a table
const OKLAB = {
  rgbToCones: [[0.4122214708, 0.5363325363, 0.0514459929], [0.2119034982, 0.6806995451, 0.1073969566], [0.0883024619, 0.2817188376, 0.6299787005]],
  conesToLab: [[0.2104542553, 0.793617785, -0.0040720468], [1.9779984951, -2.428592205, 0.4505937099], [0.0259040371, 0.7827717662, -0.808675766]],
  labToCones: [[1, 0.3963377774, 0.2158037573], [1, -0.1055613458, -0.0638541728], [1, -0.0894841775, -1.291485548]],
  conesToRgb: [[4.0767416621, -3.3077115913, 0.2309699292], [-1.2684380046, 2.6097574011, -0.3413193965], [-0.0041960863, -0.7034186147, 1.707614701]],
};

const CODE = /#[0-9a-f]{3,8}\b|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([^()]{1,60}\)/gi;
const TOKEN = new RegExp(`${CODE.source}|${LETTER}+`, "gi");

/** Any colour of CSS (the # of hex may be left out), or a common name such as "dark mint". */
export function parseColor(text: string): Color | undefined {
  const stated = text.trim().toLowerCase();
  const [, shade = "", name = ""] = /^(\w+)[ -]([a-z -]+)$/.exec(stated) ?? [];
  const isCode = /^(#?[0-9a-f]+|transparent)$|\)$/.test(stated);
  return isCode ? fromCode(stated) : (fromName(stated) ?? shaded(fromName(name), shade));
}

/** One spelling for each colour, to compare them by. */
export function canonicalColor(text: string): string | undefined {
  const color = parseColor(text);
  return color && toHex(color);
}

/** Refuses what is no colour, as a mistake in `--color`. */
export function requireColor(text: string): Color {
  const color = parseColor(text);
  if (color) return color;
  throw usageError(
    "invalid_argument",
    `--color "${text}" is not a colour`,
    `Write it like --color "#0af", --color navy or --color "rgb(0 170 255)".`,
  );
}

/** A request's `--color` as hex, if it has one. */
export function askedColor({ color }: { color?: string }): string | undefined {
  return color === undefined ? undefined : toHex(requireColor(color));
}

/** `#rrggbb`, or `#rrggbbaa` where it is not opaque. Safe in any attribute. */
export function toHex({ r, g, b, alpha }: Color): string {
  return (alpha < 1 ? formatHex8 : formatHex)({ mode: "rgb", r: r / 255, g: g / 255, b: b / 255, alpha });
}

export function toOklch({ r, g, b }: Color): Oklch {
  const linear = convertRgbToLrgb({ r: r / 255, g: g / 255, b: b / 255 });
  const cones = multiply(OKLAB.rgbToCones, [linear.r, linear.g, linear.b]).map(Math.cbrt);
  const [l = 0, x = 0, y = 0] = multiply(OKLAB.conesToLab, cones);
  const { c, h = 0 } = convertLabToLch({ l, a: x, b: y });
  return { l, c, h };
}

/** A colour that sRGB cannot show loses chroma until it fits, so that its hue and lightness hold. */
export function fromOklch({ l, c, h }: Oklch): Color {
  const lab = convertLchToLab({ l, c, h });
  const cones = multiply(OKLAB.labToCones, [l, lab.a, lab.b]).map((each) => each ** 3);
  const [r = 0, g = 0, b = 0] = multiply(OKLAB.conesToRgb, cones);
  const fits = Math.min(r, g, b) >= -0.002 && Math.max(r, g, b) <= 1.002;
  return fits || !(c > 0.001) ? inBytes(convertLrgbToRgb({ r, g, b })) : fromOklch({ l, c: c * 0.97, h });
}

/** The colours that a text names, in order. A name such as "orange" or "snow" may also be a thing. */
export function colorsIn(text: string): NamedColor[] {
  const tokens = [...text.matchAll(TOKEN)].map(({ 0: word, index }) => ({
    word: word.toLowerCase(),
    index,
    end: index + word.length,
  }));
  const found: NamedColor[] = [];
  for (let at = 0; at < tokens.length; at++) {
    for (const length of [3, 2, 1]) {
      const run = tokens.slice(at, at + length);
      const words = run.map(({ word }) => word).join(" ");
      // Without its #, a word such as "fade" is no colour.
      const color =
        run.length < length || /^([0-9a-f]+|transparent)$/.test(words) ? undefined : parseColor(words);
      if (!color) continue;
      found.push({ color, words, index: run[0]?.index ?? 0, end: run.at(-1)?.end ?? 0 });
      at += length - 1;
      break;
    }
  }
  return found;
}

/** The colour that "dark", "deep", "light", "pale" or "pastel" makes of another. */
export function shaded(color: Color | undefined, word: string): Color | undefined {
  const shade = Object.hasOwn(SHADES, word) ? SHADES[word] : undefined;
  if (!color || !shade) return undefined;
  const { l, c, h } = toOklch(color);
  const lightness =
    shade.lightness < 0.5 ? Math.min(l * 0.85, shade.lightness) : Math.max(l, shade.lightness);
  return fromOklch({ l: lightness, c: c * shade.chroma, h });
}

function fromName(words: string): Color | undefined {
  const name = words.replace(/[ -]/g, "");
  if (Object.hasOwn(COMMON_NAMES, name)) return fromCode(COMMON_NAMES[name] ?? "");
  return Object.hasOwn(colorsNamed, name) ? fromCode(name) : undefined;
}

let hasModes = false;

function fromCode(code: string): Color | undefined {
  for (const mode of hasModes
    ? []
    : [modeRgb, modeHsl, modeHwb, modeLab, modeLch, modeOklab, modeOklch, modeP3])
    useMode(mode);
  hasModes = true;
  try {
    // People mix commas and spaces more freely than CSS lets them.
    const color = parse(code.replace(/^(?!color)(\w+)\(\s*(.*?)\s*\)$/s, spaced));
    if (color?.mode !== "oklch") return color && inBytes(converter("rgb")(color), 1e9);
    return {
      ...fromOklch({ l: color.l ?? 0, c: Math.min(color.c ?? 0, 0.4), h: color.h ?? 0 }),
      alpha: color.alpha ?? 1,
    };
  } catch {
    // culori throws on a unit that it does not know.
    return undefined;
  }
}

function spaced(_: string, name: string, body: string): string {
  const parts = body.split(/[\s,/]+/);
  return `${name}(${parts.slice(0, 3).join(" ")}${parts.length > 3 ? ` / ${parts.slice(3).join(" ")}` : ""})`;
}

/** A stated colour keeps its fractions, which backdrops of version 0.1.0 were drawn from. */
function inBytes({ r, g, b, alpha = 1 }: Omit<Rgb, "mode">, steps = 1): Color {
  const byte = (channel = 0): number => Math.round(steps * 255 * Math.min(1, Math.max(0, channel))) / steps;
  return { r: byte(r), g: byte(g), b: byte(b), alpha };
}

function multiply(matrix: number[][], vector: number[]): number[] {
  return matrix.map((row) => row.reduce((sum, factor, at) => sum + factor * (vector[at] ?? 0), 0));
}
