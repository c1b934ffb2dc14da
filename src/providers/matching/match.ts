import { type Intent, readIntent, type Vocabulary, type Word } from "../../core/intent/intent.ts";
import { splitWords } from "../../core/intent/words.ts";
import { type Entry, type Hit, hitFinder, startsOf, type Tolerance } from "./evidence.ts";
import { judge, type Match, questionOf } from "./judge.ts";

export type { Intent, Vocabulary, Word } from "../../core/intent/intent.ts";
export type { Entry, Tolerance } from "./evidence.ts";
export type { Match } from "./judge.ts";

export interface Catalogue<E extends Entry> {
  /** A large catalogue may be a function, which gives at least those whose lower-case text holds a pattern. */
  entries: readonly E[] | ((pattern: string) => readonly E[]);
  vocabulary?: Vocabulary;
  /**
   * - `things` (default): the intent names one thing, such as a sound or an icon. An entry must answer the
   *   subject by itself; other phrases only choose among those that do.
   * - `styles`: the intent lists cues, such as moods or looks, which add up across phrases. A word blocks
   *   only if no entry at all knows it.
   */
  holds?: "things" | "styles";
  /**
   * Which of two things that fit equally comes first. The default, the `shorter key`, suits a catalogue in
   * no particular order, where "arrow" is plainer than "arrow-big-dash". Styles always keep their order.
   */
  ties?: "shorter key" | "order";
  /**
   * What a placement may say. By default `what`: "search in a folder" is the entry "folder-search". With
   * `when`, it lends no word to a name: "click on the camera icon" is no "camera click".
   */
  placements?: "what" | "when";
  /** Default `none`. */
  tolerance?: Tolerance;
}

export interface MatchResult<E extends Entry> {
  intent: Intent;
  /** Best first. Empty for a miss. */
  matches: Match<E>[];
  /** For a miss: up to five entries that share a word with the intent, or nearly do. */
  nearest: E[];
  /** For a miss: the words that nothing answered, to name in the reason. */
  unknown: string[];
}

const KEY_WORD_PENALTY = 0.1;
const EXACT_KEY_BONUS = 100;
const NEAREST = 5;

/**
 * Ranks a catalogue's entries for an intent. Deterministic, and needs no index.
 *
 *     match("soft click as the menu opens", {
 *       entries: [{ key: "click", names: "tap" }, { key: "click-soft", names: "click, tap" }],
 *       vocabulary: { filler: "sound effect" },
 *     }).matches[0].entry.key // "click-soft"
 */
export function match<E extends Entry>(said: string | Intent, catalogue: Catalogue<E>): MatchResult<E> {
  const intent = typeof said === "string" ? readIntent(said, catalogue.vocabulary) : said;
  const { text } = intent;
  const findHits = hitFinder(intent.words);
  const counts = (hit: Hit): boolean => catalogue.placements !== "when" || !borrowsFromPlacement(hit);
  const touched = entriesWith(catalogue, startsOf(intent.words))
    .map((entry) => ({ entry, hits: findHits(entry).filter(counts) }))
    .filter(({ hits }) => hits.length > 0);
  const addsUp = catalogue.holds === "styles";
  const question = questionOf(
    intent,
    touched.flatMap(({ hits }) => hits),
    addsUp,
    catalogue.vocabulary?.foreign,
  );
  const prefersShortKeys = !addsUp && catalogue.ties !== "order";
  const asked = splitWords(text).join(" ");

  const matches: Match<E>[] = [];
  const passedOver: Match<E>[] = [];
  for (const { entry, hits } of touched) {
    const { found, verdict } = judge(entry, hits, question, entry.tolerance ?? catalogue.tolerance ?? "none");
    const isExact = entry.key.length <= text.length && splitWords(entry.key).join(" ") === asked;
    if (isExact) found.score += EXACT_KEY_BONUS;
    if (prefersShortKeys) found.score -= KEY_WORD_PENALTY * entry.key.split(/[ _-]/).length;
    if (isExact || verdict === "answers") matches.push(found);
    else if (verdict === "related") passedOver.push(found);
  }

  const byScore = (a: Match<E>, b: Match<E>): number => b.score - a.score;
  if (matches.length > 0) return { intent, matches: matches.sort(byScore), nearest: [], unknown: [] };
  const things = question.subject.filter((word) => word.kind === "thing");
  const unknown = things.filter((word) => !question.known.has(word.stem));
  const related = passedOver.sort(byScore).map(({ entry }) => entry);
  return {
    intent,
    matches,
    nearest: [...new Set([...related, ...spelledAlike(unknown, catalogue)])].slice(0, NEAREST),
    unknown: [...new Set((unknown.length > 0 ? unknown : things).map((word) => word.text))],
  };
}

function entriesWith<E extends Entry>({ entries }: Catalogue<E>, pattern: string): readonly E[] {
  return typeof entries === "function" ? entries(pattern) : entries;
}

function borrowsFromPlacement({ words, adjacent }: Hit): boolean {
  const placing = words.filter((word) => word.role === "placement").length;
  return !adjacent && placing > 0 && placing < words.length;
}

/** Entries with a key word that starts as an unknown word does, which catches many slips of spelling. */
function spelledAlike<E extends Entry>(unknown: readonly Word[], catalogue: Catalogue<E>): E[] {
  const starts = unknown.filter((word) => word.text.length > 3).map((word) => word.text.slice(0, 4));
  if (starts.length === 0) return [];
  const alike = new RegExp(`(?:^|[ _-])(?:${starts.join("|")})`, "i");
  return entriesWith(catalogue, starts.join("|"))
    .filter((entry) => alike.test(entry.key))
    .sort((a, b) => a.key.length - b.key.length);
}
