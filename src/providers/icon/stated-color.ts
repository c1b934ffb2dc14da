import { isIn, MODIFIERS } from "../../core/intent/english.ts";
import { colorsIn, type NamedColor, toHex } from "../shared/css-color.ts";

const NOT_THE_INK = /\b(on|against|over|with|no|not) (an? |the )?$/;
const AFTER_A_BACKDROP = /^[ -](background|backdrop|bg|slide|scene|theme)/;
const DARK_BACKDROP =
  /\bon (an? |the )?(dark|black)\b|\b(dark|black)[ -](background|backdrop|bg|slide|scene)/;
/** Enough text before a colour to hold "against the" or "not". */
const LOOK_BEHIND = 16;

/**
 * The colour that an intent wants its icon in, as hex. `depicted` are the words that name the icon, which
 * are things here: "chocolate bar", "snow".
 */
export function colorStatedIn(intent: string, depicted: readonly string[]): string | undefined {
  const text = intent.toLowerCase();
  const isInk = ({ words, index, end }: NamedColor): boolean => {
    const before = text.slice(Math.max(0, index - LOOK_BEHIND), index);
    const after = text.slice(end);
    if (depicted.includes(words) || NOT_THE_INK.test(before) || AFTER_A_BACKDROP.test(after)) return false;
    // "Sand" and "coral" are colours only where the sentence uses them so.
    const [next = ""] = /[a-z]+/.exec(after) ?? [];
    const isUsedAsColor = /\bin $/.test(before) || /^(colou?r|icon)/.test(next) || depicted.includes(next);
    return isUsedAsColor || /[#( ]/.test(words) || isIn(MODIFIERS, words);
  };
  const ink = colorsIn(text).find(isInk);
  if (ink) return toHex(ink.color);
  return DARK_BACKDROP.test(text) ? "#ffffff" : undefined;
}
