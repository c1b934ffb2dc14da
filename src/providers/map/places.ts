import { ADDING, FILLER, isIn, NEGATING, PLACING } from "../../core/intent/english.ts";
import { type Intent, isWanted, type Term, type Word } from "../../core/intent/intent.ts";
import { tokensOf } from "../../core/intent/tokens.ts";
import { splitWords } from "../../core/intent/words.ts";
import { readIndex } from "../shared/pack.ts";

/** A place goes by its ISO 3166 code, such as `ES` or `GB-SCT`, and a region by a word, such as `europe`. */
export interface PlaceIndex {
  titles: Record<string, string>;
  /** From folded names and adjectives. A name that two countries share has both codes, with a space. */
  names: Record<string, string>;
  /** From alpha-2 and alpha-3. */
  codes: Record<string, string>;
}

export interface NamedPlace {
  /** More than one if the name is ambiguous. */
  codes: string[];
  word: Word;
}

const PLACE = "place0";
const LONGEST_NAME = 8;
/** In front of a country's name, these make it another place: "New Mexico", "Upper Egypt". */
const PART_OF = /^(new|old|upper|lower|middle|little|top|left|right)$/;

export function titleOf(code: string): string {
  return readIndex<PlaceIndex>("flags").titles[code] ?? code;
}

/** As it stands in a sentence: "the Netherlands". */
export function nameOf(code: string): string {
  const title = titleOf(code).replace("World", "world");
  return /^(United|world|Americas|Netherlands|Philippines|Bahamas|Maldives)|(Republic|Union|Islands)\b/.test(
    title,
  )
    ? `the ${title}`
    : title;
}

/** A `library_key` in words, by which core sees whether the request named it. */
export function keyOf(codes: string[]): string {
  return splitWords(codes.map(titleOf).join(" ")).join("-");
}

/** For a vocabulary's `terms`: each place is read as one word. */
export function placeTerms(text: string): Term[] {
  return placesIn(text).map(({ start, end }, at) => ({ start, end, as: `${PLACE}${at}` }));
}

/** The places of an intent that was read with `placeTerms`, but for those that only say what it is for. */
export function namedPlaces(intent: Intent): NamedPlace[] {
  const places = placesIn(intent.text);
  return intent.words.flatMap((word, at) => {
    const place = places.find(({ start }) => start === word.start);
    // "A flag for Spain" is Spain's, and "a flag for a film about Spain" is not.
    const isObject = intent.words[at - 1]?.text === "for" && intent.words[at + 1]?.phrase !== word.phrase;
    return place && (!word.isUse || (isObject && places.length === 1))
      ? [{ codes: place.code.split(" "), word }]
      : [];
  });
}

/** The words that make the subject something other than these places: "Paris" in "map of Paris, France". */
export function otherThings({ words }: Intent, places: readonly NamedPlace[]): Word[] {
  const isPlace = (word?: Word): boolean => places.some((place) => place.word === word);
  return words.filter((word, at) => {
    if (!isWanted(word) || word.isUse || isPlace(word)) return false;
    const next = words[at + 1];
    if (PART_OF.test(word.text) && isPlace(next) && next?.phrase === word.phrase) return true;
    return word.kind === "thing" && word.role === "subject";
  });
}

function placesIn(text: string): { start: number; end: number; code: string }[] {
  const { names, codes } = readIndex<PlaceIndex>("flags");
  // Names hold punctuation: "U.S.", "St. Lucia", "Cocos (Keeling) Islands".
  const tokens = tokensOf(text).filter((token) => token.text !== "");
  const named: ReturnType<typeof placesIn> = [];
  const coded: typeof named = [];
  for (let at = 0; at < tokens.length; at++) {
    const { start = 0, end = 0, text: word = "" } = tokens[at] ?? {};
    const run = tokens.slice(at, at + LONGEST_NAME);
    const spelled = (): string =>
      run
        .map((token, index) =>
          /&/.test(text.slice(run[index - 1]?.end ?? start, token.start)) ? `and ${token.text}` : token.text,
        )
        .join(" ");
    while (run.length > 0 && !Object.hasOwn(names, spelled())) run.pop();
    const typed = text.slice(start, end);
    if (run.length > 0) {
      named.push({ start, end: run.at(-1)?.end ?? end, code: names[spelled()] ?? "" });
      at += run.length - 1;
    } else if (Object.hasOwn(codes, typed.toUpperCase())) {
      // "IN" is India only where capitals stand out, and "es" is Spain only in "flag es".
      const isSmallWord = [FILLER, PLACING, NEGATING, ADDING].some((list) => isIn(list, word));
      const isAlone = tokens.length === 2 && word.length === 2 && !isSmallWord;
      const standsOut = typed === typed.toUpperCase() && (/[a-z]/.test(text) || !isSmallWord);
      if (isAlone || standsOut) coded.push({ start, end, code: codes[typed.toUpperCase()] ?? "" });
    }
  }
  return [...named, ...coded].sort((a, b) => a.start - b.start);
}
