import { type Intent, isWanted, type Word } from "../../core/intent/intent.ts";
import { splitWords, stem } from "../../core/intent/words.ts";

// For open catalogues, which are searched over the network and cannot be ranked whole.

/**
 * Search words for an intent, most specific first, for a service that wants every word to match. Try them
 * in turn: "old gate creaking in the wind" gives "old gate creaking wind", "old gate creaking", "gate creaking".
 */
export function searchQueries(intent: Intent, mostWords = 5): string[] {
  const wanted = intent.words.filter(isWanted);
  const things = essentialWords(intent);
  const queries = [wanted, intent.subject]
    .filter((words) => words.length <= mostWords)
    .concat([things.slice(-mostWords)])
    .map((words) => [...new Set(words.map((word) => word.text))].join(" "));
  return [...new Set(queries)].filter((query) => query !== "");
}

/**
 * How well a result's own words (title, tags) fit, from 0 to 1. It is 0 if they hold something negated, or
 * lack the head or more than a third of the subject's things. Above 0 it only orders results.
 */
export function resultFit(intent: Intent, texts: readonly string[]): number {
  const parts = texts.flatMap(splitWords);
  const pairs = parts.slice(1).map((part, at) => `${parts[at]}${part}`);
  const stems = new Set([...parts, ...pairs].map(stem));
  const has = (word: Word): boolean => stems.has(word.stem);
  const meant = intent.words.filter((word) => word.kind !== "filler");
  const wanted = meant.filter((word) => word.role !== "negated");
  const things = essentialWords(intent);
  if (intent.head === undefined || !has(intent.head)) return 0;
  if (meant.some((word) => word.role === "negated" && has(word))) return 0;
  if (things.filter(has).length < (things.length * 2) / 3) return 0;
  return wanted.filter(has).length / wanted.length;
}

function essentialWords(intent: Intent): Word[] {
  const things = intent.subject.filter((word) => word.kind === "thing");
  return things.length > 0 ? things : intent.subject;
}
