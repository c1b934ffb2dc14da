import type { Token } from "../tokens.ts";
import { monthNamed, type Place, sayFigure } from "./figures.ts";
import { isAcronym, isListed, soundsOf } from "./lexicon.ts";
import { cardinal, digitByDigit, inPairs, numeral, ordinal } from "./numbers.ts";
import {
  ABBREVIATIONS,
  anyOf,
  BEFORE_A_LETTER,
  BEFORE_A_NUMBER,
  DAYS,
  INITIALS,
  RULERS,
  SHORT_WORDS,
  SYMBOLS,
  TITLES,
} from "./vocabulary.ts";

/** Anything longer is no figure, and is not tried against their patterns. */
const LONGEST_FIGURE = 40;
const ADDRESS = /^(?:https?:|www\.|\.{0,2}\/?\.?[\w-]+(?:[@/][\w-]+)*\.[a-z]{2}|\.[a-z]|~?\/[a-z])/;
const IN_ADDRESS: Record<string, string> = {
  ".": "dot",
  "-": "dash",
  _: "underscore",
  ":": "colon",
  "?": "question mark",
};
/** Words, their parts in camelCase, numbers, and single signs. */
const PIECES =
  /Ma?c\p{Lu}\p{Ll}{4,}|\d{1,4}(?:st|nd|rd|th)\b|\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+(?:'\p{Ll}+)*|\d+(?:,\d{3})*(?:\.\d+)?|[\p{Lo}\p{M}]+|./gu;
const OPENS_A_SENTENCE =
  anyOf(`The A An It It's We We're You They He She I This That That's These There But And So
  Now Then Our Your In If What Why How Don't See Get Try Join`);
const NUMBERED = anyOf("War Part Chapter Act Phase Episode Volume Type Level Stage Title");
const PRONOUNCEABLE =
  /^(?:[^AEIOUY]|[BCFGPS]L|[BCDFGPT]R|S[CKMNPTW]|[CSTW]H)?(?:[AEIOUY]{1,2}(?:[^AEIOUY]{1,2}|$))+$/;

/**
 * Writes each word out as a person would say it. Letters that are spelled out are written `A.W.S`,
 * which flite, espeak-ng and our own phonemes all read as letters.
 */
export function spellOutEnglish(tokens: Token[], isBritish: boolean): void {
  const written = tokens.map(({ text }) =>
    text.replace(/[’ʼ‘]/g, "'").replace(/[‐‑]/g, "-").replace(/[®™©]/g, ""),
  );
  const decided = phoneNumbersIn(written);
  for (const [at, token] of tokens.entries()) {
    const text = written[at] ?? "";
    const following = written[at + 1] ?? "";
    const place: Place = {
      previous: tokens[at - 1]?.after ? "" : (written[at - 1] ?? ""),
      next: token.after.replace(/^[)”]$/, "") ? "" : following,
      sayNextAs: (words) => decided.set(at + 1, words),
      isBritish,
      token,
    };
    const short = decided.has(at) ? undefined : abbreviation(text, following, place);
    const endsInDot =
      short !== undefined || decided.has(at) || /(?:^|\.)\p{L}\.\p{L}$|\d[ap]\.m$/u.test(text);
    if (endsInDot && /^[\p{Ll}\d]/u.test(following)) dropDot(token);
    // `[SHOWN](spoken)` may give several words.
    const inWords = (): string[] => text.split(" ").map((word) => sayWord(word, place));
    token.text = decided.get(at) ?? short ?? inWords().join(" ");
  }
}

/** For English within another language. */
export function spellOutWord(text: string): string {
  const token = { shown: text, text, before: "", after: "", joinsNext: false };
  spellOutEnglish([token], false);
  return token.text;
}

/** The groups of a number such as `+44 20 7946 0958`, which the script has as words of their own. */
function phoneNumbersIn(words: string[]): Map<number, string> {
  const groups = new Map<number, string>();
  for (const [start, code] of words.entries()) {
    if (!/^\+\d{1,3}$/.test(code)) continue;
    const rest = /^(?:\d[\d-]* )*/.exec(`${words.slice(start + 1, start + 6).join(" ")} `)?.[0] ?? "";
    if (rest.length < 9) continue;
    for (const [at, group] of `${code} ${rest.trim()}`.split(" ").entries()) {
      groups.set(start + at, (at === 0 ? "plus " : "") + digitByDigit(group));
    }
  }
  return groups;
}

function dropDot(token: Token): void {
  token.after = token.after.replace(/^\./, "");
}

function abbreviation(text: string, following: string, { token, previous }: Place): string | undefined {
  const hasDot = token.after.startsWith(".");
  const find = (list: Map<string, string>): string | undefined =>
    list.get(text) ?? (hasDot ? list.get(`${text}.`) : undefined);
  const goesOn = following !== "" && !OPENS_A_SENTENCE.test(following);
  const isStreet =
    /^(?:St|Dr)$/.test(text) && (!/^\p{Lu}/u.test(following) || (/^[A-Z\d]/.test(previous) && !goesOn));
  const isInitial =
    hasDot &&
    goesOn &&
    /^[A-HJ-Z]$/.test(text) &&
    /^\p{Lu}/u.test(following) &&
    !NUMBERED.test(previous) &&
    !BEFORE_A_LETTER.test(previous) &&
    !/^\p{Ll}{4}/u.test(previous);
  const nearNumber = /^\d/.test(following) || /^\d/.test(previous);
  if (nearNumber && text.length < 5 && monthNamed(text) && monthNamed(text) !== text) {
    if (goesOn) dropDot(token);
    return monthNamed(text);
  }
  const leading =
    (/^\d/.test(following) ? find(BEFORE_A_NUMBER) : undefined) ??
    (isStreet ? undefined : find(TITLES)) ??
    (isInitial ? text : undefined);
  const initials = /^(?:[A-Za-z]\.)+[A-Za-z]$/.test(text) ? text.toUpperCase() : undefined;
  if (following && (leading || (initials && goesOn))) dropDot(token);
  return leading ?? find(ABBREVIATIONS) ?? initials;
}

function sayWord(text: string, place: Place): string {
  if (/^\p{Lu}?\p{Ll}+$/u.test(text))
    return text === "x" && /^\d/.test(place.next) ? "by" : sayLetters(text, place);
  const figure = /\d/.test(text) && text.length <= LONGEST_FIGURE && sayFigure(text, place);
  if (figure) return figure;
  const parts = text.split(/([-–])/);
  const [from = "", dash, to = ""] = parts;
  if (parts.length === 3 && dash === "–" && [from, to].every(isEndOfSpan))
    return [from, to].map((end) => dayOrMonth(end) ?? sayWord(end.replace(/m\.$/, "m"), place)).join(" to ");
  // "$20-per-seat" and "mid-2020s" hold a figure, but "H-1B" does not.
  if (parts.length > 2 && parts.every(Boolean) && /[$€£]\d|-\d+0s$/.test(text.slice(0, LONGEST_FIGURE))) {
    return parts
      .filter((_, at) => at % 2 === 0)
      .map((part) => sayWord(part, place))
      .join(" ");
  }
  if (/^[-=]{1,2}>$/.test(text)) return "to";
  if (/^[A-G]#$/.test(text)) return `${text[0]} sharp`;
  if (/^#\p{L}/u.test(text)) return `hashtag ${sayWord(text.slice(1), place)}`;
  if (/'[sS]$/.test(text) && !/'.*'/.test(text)) return `${sayWord(text.slice(0, -2), place)}'s`;
  if (/^[A-Z]+'[A-Z]+$/.test(text)) return text.toLowerCase();
  if (/^\p{L}+(?:'\p{L}+)+$/u.test(text)) return text;
  if (/\p{Ll}\p{Lu}/u.test(text) && isListed(text.replace(/(?<=e|d)s$/, ""))) return text;
  return romanNumeral(text, place) ?? inPieces(text, place);
}

/** Either end of "Mon–Fri" or "Q1–Q3". */
function isEndOfSpan(word: string): boolean {
  return /^[A-Z\d]/.test(word) && word.length < 10 && (/\d/.test(word) || dayOrMonth(word) !== undefined);
}

function dayOrMonth(word: string): string | undefined {
  return monthNamed(word) ?? DAYS.find((day) => word.length > 2 && day.startsWith(word));
}

function romanNumeral(text: string, { previous }: Place): string | undefined {
  const [, tens = "", ones = ""] = /^(X{0,3})(IX|IV|V?I{0,3})$/.exec(text) ?? [];
  const n = tens.length * 10 + ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"].indexOf(ones);
  if (!n || !/^\p{Lu}/u.test(previous) || (text.length === 1 && !NUMBERED.test(previous))) return undefined;
  return RULERS.test(previous) ? `the ${ordinal(n)}` : cardinal(n);
}

function inPieces(text: string, place: Place): string {
  const opening = text.slice(0, 200);
  const isAddress = ADDRESS.test(opening.replace(/^[A-Z]/, "a").replace(/(?<=[a-z])[A-Z]/g, "a"));
  const trimmed = text.replace(/^https?:\/\/|^~(?=\/)/, "").replace(/(?<=\w)\/$/, "");
  const pieces = trimmed.match(PIECES) ?? [];
  const said = pieces.map((piece, at) => {
    const [before = "", after = ""] = [pieces[at - 1], pieces[at + 1]];
    if (/^\d+(?:st|nd|rd|th)$/.test(piece)) return ordinal(Number.parseInt(piece, 10));
    if (/^\d/.test(piece)) {
      if (piece === "2" && /^[BCDP]$/.test(before) && /^[A-Z]$/.test(after)) return "to";
      return /^[1-9]\d{2,3}$/.test(piece) && after !== "-"
        ? inPairs(Number(piece))
        : numeral(piece, place.isBritish);
    }
    if (SYMBOLS.has(piece) && (piece !== "/" || isAddress || !/[\p{L}\d]/u.test(text.slice(0, 9))))
      return SYMBOLS.get(piece);
    if (isAddress && before === "." && /^(?!co|me|to|so|be|in|it|is)[a-z]{2}$/.test(piece))
      return spelled(piece);
    if (isAddress && piece === "." && after === "js" && /^[A-Z]/.test(text)) return "";
    if (isAddress && piece in IN_ADDRESS) return IN_ADDRESS[piece];
    if (piece === "-" && /\p{L}$/u.test(before) && /^\p{L}/u.test(after)) return piece;
    if (/^[,;:]$/.test(piece)) return ",";
    if (piece === ".") return /^\p{Lu}\p{Ll}/u.test(after) ? "," : "dot";
    if (/^\p{P}$/u.test(piece)) return "";
    return /^[a-z]$/.test(piece) && after !== "-" ? piece.toUpperCase() : sayLetters(piece, place);
  });
  return said.filter(Boolean).join(" ").replace(/ ?- ?/g, "-").replaceAll(" ,", ",") || text;
}

function spelled(letters: string): string {
  return [...letters.toUpperCase()].join(".");
}

/** A run of letters, as a word or spelled out. */
function sayLetters(word: string, { previous, next }: Place): string {
  const [, capitals, plural] = /^([A-Z]{2,})(s?)$/.exec(word) ?? [];
  if (!capitals) {
    const isInitials =
      /^[a-z]{2,}$/i.test(word) &&
      !isListed(word) &&
      (!/[aeiouy]/i.test(word) || (INITIALS.test(word) && !soundsOf(word, false, "words")));
    return isInitials ? spelled(word) : word;
  }
  if (capitals === "US" && /^the$/i.test(previous)) return spelled(capitals);
  const lower = capitals.toLowerCase();
  const isShouted = [previous, next].some(
    (each) =>
      /^[A-Z']{2,}$/.test(each) &&
      (SHORT_WORDS.test(each) || (each.length > 3 && isListed(each.toLowerCase()))),
  );
  const isWord =
    isShouted || capitals.length > 3
      ? soundsOf(lower, false, "words") !== undefined
      : SHORT_WORDS.test(lower);
  if (isShouted && isWord && (!INITIALS.test(lower) || lower === "who")) return lower + plural;
  if (!INITIALS.test(lower)) {
    if (isWord) return lower + plural;
    if (isAcronym(capitals) || (capitals.length > 3 && PRONOUNCEABLE.test(capitals.slice(0, 30))))
      return word;
  }
  return spelled(capitals) + (plural ? "'s" : "");
}
