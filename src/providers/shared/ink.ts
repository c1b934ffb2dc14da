import { colorsIn, parseColor, toHex } from "../../core/color.ts";
import { isIn, MODIFIERS } from "../../core/intent/english.ts";
import { type Intent, type Span, type Word, wordsAt } from "../../core/intent/intent.ts";
import { listHas } from "../../core/intent/words.ts";

/** What an intent says of the colour of an icon or a logo. Colours are hex. */
export interface Inking {
  ink?: Span & { color: string };
  ruledOut: string[];
  /** The words that name those. */
  refusedInks: Word[];
  isOnDark: boolean;
  /** The words that tell what it will lie on, which are no wish of their own. */
  ground: Word[];
}

const GROUNDS = "background backdrop bg slide scene theme mode";
/** In degrees. CSS's blue is 240, and Twitter's 203. */
const SAME_HUE = 38;
/** Out of 255: how far apart the channels of a grey may be, and two greys that pass for one. */
const GREY = { spread: 40, likeness: 64 };

/** `depicted` are the words that name the thing, and are no colours here: "chocolate bar", "Red Bull". */
export function inkingOf(intent: Intent, depicted: readonly string[]): Inking {
  const { words } = intent;
  const ground = words.filter((word, at) => {
    if (word.kind === "filler" || word.role === "negated" || depicted.includes(word.text)) return false;
    const isPlaced =
      word.role === "placement" && words.findLast(({ phrase }) => phrase < word.phrase)?.text !== "in";
    const after = words.slice(at, at + 3).filter(({ phrase }) => phrase === word.phrase);
    const groundAt = after.findIndex(({ text, stem }) => listHas(GROUNDS, stem) && !depicted.includes(text));
    return isPlaced || (groundAt >= 0 && after.slice(0, groundAt).every(({ kind }) => kind === "modifier"));
  });
  const inking: Inking = {
    ruledOut: [],
    refusedInks: [],
    ground,
    isOnDark: ground.some(({ text }) => /^(dark|black)$/.test(text)),
  };
  for (const { color, words: name, index: start, end } of colorsIn(intent.text)) {
    const [word] = wordsAt(intent, { start, end });
    if (!word || depicted.includes(name) || ground.includes(word)) continue;
    // "Sand" and "coral" are colours only where the sentence uses them so.
    const next = words.find((each) => each.start >= end)?.text ?? "";
    const isUsedAsColor =
      word.role !== "subject" || /^(colou?r|icon|logo)/.test(next) || depicted.includes(next);
    if (!isUsedAsColor && !/[#( ]/.test(name) && !isIn(MODIFIERS, name)) continue;
    if (word.role === "negated") {
      inking.ruledOut.push(toHex(color));
      inking.refusedInks.push(...wordsAt(intent, { start, end }));
    } else if (word.role !== "detail") inking.ink ??= { color: toHex(color), start, end };
  }
  return inking;
}

/** Whether any paint of an SVG would be called by this colour's name. With no paint, it is black. */
export function showsColor(svg: string, color: string): boolean {
  const paints = [...svg.matchAll(/(?:fill|stroke|stop-color)(?:="|:\s*)([^";}]+)/g)].flatMap(
    ([, paint = ""]) => parseColor(paint) ?? [],
  );
  return (paints.length > 0 ? paints.map(toHex) : ["#000000"]).some((paint) => looksLike(paint, color));
}

export function looksLike(one: string, other: string): boolean {
  const [a, b] = [toneOf(one), toneOf(other)];
  if (a.isGrey || b.isGrey) return a.isGrey === b.isGrey && Math.abs(a.level - b.level) < GREY.likeness;
  return 180 - Math.abs(Math.abs(a.hue - b.hue) - 180) < SAME_HUE;
}

function toneOf(hex: string): { hue: number; level: number; isGrey: boolean } {
  const [r = 0, g = 0, b = 0] = Buffer.from(hex.slice(1), "hex");
  const hue = (Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI;
  return { hue, level: (r + g + b) / 3, isGrey: Math.max(r, g, b) - Math.min(r, g, b) < GREY.spread };
}

/** Ends each id and class in a hash of the drawing, so that drawings inlined in one page keep their own paint. */
export function withOwnIds(svg: string): string {
  if (!/\s(id|class)="/.test(svg)) return svg;
  let hash = 0;
  for (let at = 0; at < svg.length; at++) hash = (hash * 31 + svg.charCodeAt(at)) % 2 ** 47;
  const own = `$&-${hash.toString(36)}`;
  return svg
    .replace(/(?<=\s(?:id|class|aria-labelledby)=")[^"]+/g, (names) => names.replace(/\S+/g, own))
    .replace(/(?<=url\(#|href="#)[^")]+/g, own)
    .replace(/(?<=<style[^>]*>).*?(?=<\/style>)/gs, (css) =>
      css.replace(/\.[a-z_][\w-]*(?=[^{}]*\{)/gi, own),
    );
}
