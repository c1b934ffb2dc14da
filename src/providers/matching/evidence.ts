import { ARTICLES, isIn } from "../../core/intent/english.ts";
import type { Word } from "../../core/intent/intent.ts";
import { sharedStart, splitWords, stem } from "../../core/intent/words.ts";

/** Words or phrases: an array, or one string with commas between them, which is cheaper to load. */
type Phrases = string | readonly string[];

/** One thing on offer. A catalogue adds fields of its own, and gets them back in each match. */
export interface Entry {
  /** Its own name, such as "whoosh-short". An intent that is exactly this always finds it. */
  key: string;
  /** What else it is called. All the words of a name must be asked for, in any order. */
  names?: Phrases;
  /** Looser associations. One can find the entry, but counts for less than a name. */
  tags?: Phrases;
  /** Qualities that choose among variants ("soft", "long"). They never find the entry alone. */
  traits?: Phrases;
  /** Overrides the catalogue's tolerance for this entry. */
  tolerance?: Tolerance;
}

/**
 * Which words of the subject an entry may leave unanswered, besides modifiers.
 * - `none`: no others.
 * - `before`: those before its name, which only qualify it: "buttery whoosh", but not "whoosh bottle".
 * - `any`: all but the vocabulary's foreign words.
 */
export type Tolerance = "none" | "before" | "any";

/** One phrase of an entry, found in the intent. */
export interface Hit {
  field: "key" | "names" | "tags" | "traits";
  words: Word[];
  /** Whether the intent has the words side by side and in order. */
  adjacent: boolean;
  /** Whether it also has them in the same inflection: "glasses" is more "glasses" than "glass". */
  verbatim: boolean;
}

const FIELDS = ["key", "names", "tags", "traits"] as const;

/**
 * Gives a function that finds an entry's phrases among these words. It tests the raw text first and stems
 * only what passes, so that thousands of entries need no index.
 */
export function hitFinder(words: readonly Word[]): (entry: Entry) => Hit[] {
  const mayHit = new RegExp(`(?:^|[ ,_-])${startsOf(words)}`, "i");
  const runs = runsOf(words);
  const found = new Map<string, Omit<Hit, "field"> | undefined>();

  return (entry) => {
    const hits: Hit[] = [];
    for (const field of FIELDS) {
      const text = String(entry[field] ?? "");
      if (!mayHit.test(text)) continue;
      for (const phrase of text.split(",")) {
        if (!mayHit.test(phrase)) continue;
        if (!found.has(phrase)) found.set(phrase, locate(phrase, words, runs));
        const hit = found.get(phrase);
        if (hit)
          hits.push({ field: field === "names" && lacksItsIng(phrase, hit.words) ? "tags" : field, ...hit });
      }
    }
    return hits;
  };
}

/** A pattern for how any form of any of these words begins. */
export function startsOf(words: readonly Word[]): string {
  const starts = words.filter((word) => word.kind !== "filler").map((word) => sharedStart(word.stem));
  const spellings = new Set([...starts, ...words.filter(isIrregular).map((word) => word.text)]);
  return spellings.size > 0 ? `(?:${[...spellings].map(startPattern).join("|")})` : "(?!)";
}

/** A name such as "ticking" or "signing" is only loosely meant by "tick" or "sign". */
function lacksItsIng(name: string, [word]: readonly Word[]): boolean {
  return /^ ?[a-z]+ing$/.test(name) && word?.text.endsWith("ing") === false;
}

function isIrregular(word: Word): boolean {
  return word.kind !== "filler" && !word.text.startsWith(sharedStart(word.stem));
}

/** Allows a break inside a longer word, so that "keypress" gets as far as "key-press". */
function startPattern(start: string): string {
  if (start.length < 3) return `${start}(?![a-z]{4})`;
  return start.length < 5
    ? start
    : start.slice(0, 2) + [...start.slice(2, 7)].map((c) => `[ -]?${c}`).join("");
}

/** Each word, and each two or three neighbours written as one, by stem. Wanted words win over negated. */
function runsOf(words: readonly Word[]): Map<string, Word[]> {
  const runs = new Map<string, Word[]>();
  for (const length of [1, 2, 3]) {
    for (let at = 0; at + length <= words.length; at++) {
      const run = words.slice(at, at + length);
      if (run.some((word) => word.phrase !== run[0]?.phrase)) continue;
      const joined = stem(run.map((word) => word.text).join(""));
      const rival = runs.get(joined)?.[0];
      if (rival === undefined || (rival.role !== "subject" && run[0]?.role === "subject"))
        runs.set(joined, run);
    }
  }
  return runs;
}

function locate(
  phrase: string,
  words: readonly Word[],
  runs: Map<string, Word[]>,
): Omit<Hit, "field"> | undefined {
  const parts = splitWords(phrase).filter((part, _, all) => all.length === 1 || !isIn(ARTICLES, part));
  const stems = parts.map(stem);
  const spelled = parts.join("");
  const adjacent = (run: Word[]): Omit<Hit, "field"> | undefined =>
    run.every((word) => word.kind === "filler")
      ? undefined
      : { words: run, adjacent: true, verbatim: run.map((word) => word.text).join("") === spelled };

  const joined = runs.get(stem(spelled));
  if (joined) return adjacent(joined);
  const scattered = stems.map((part) => runs.get(part));
  if (!scattered.every((run) => run !== undefined)) return undefined;
  const start = words.findIndex((_, at) => stems.every((part, offset) => words[at + offset]?.stem === part));
  if (start !== -1) return adjacent(words.slice(start, start + stems.length));
  // Its last word may be qualified: "dive into pool" is in "dive into a swimming pool".
  const loose = words.findIndex((_, at) =>
    stems.every((part, offset) => words[at + offset + Number(offset === stems.length - 1)]?.stem === part),
  );
  const run = words.slice(loose, loose + stems.length + 1);
  if (loose !== -1 && stems.length > 2 && run.at(-3)?.kind === "filler")
    return adjacent(run.toSpliced(-2, 1));
  // A small word belongs to a name only in its place: "power on" is not in "power surge on the cut".
  const apart = scattered.flat();
  if (apart.some((word) => word.kind === "filler") || new Set(apart).size < apart.length) return undefined;
  return { words: apart, adjacent: false, verbatim: false };
}
