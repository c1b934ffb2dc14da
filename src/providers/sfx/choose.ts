import { phrasesOf } from "../../core/intent/intent.ts";
import { listHas, says } from "../../core/intent/words.ts";
import { type Match, type MatchResult, match, type Word } from "../matching/match.ts";
import type { Sound } from "./library.ts";
import { FOREIGN, FREELY_QUALIFIED, ON_SCREEN, VOCABULARY } from "./vocabulary.ts";

/** What a variant loses for being twice or half as long as wished. It outweighs one modifier. */
const COST_PER_DOUBLING = 12;

export interface Choice {
  /** The best sound, then the other variants of the same thing. Empty for a miss. */
  sounds: Sound[];
  nearest: Sound[];
  unknown: string[];
}

/** The intent chooses the thing. A wished duration only chooses among its variants. */
export function chooseSounds(intent: string, library: readonly Sound[], seconds?: number): Choice {
  // Cue names run their words and numbers together: "ButtonClick", "pop2".
  const spaced = intent.replace(/([a-z]{3})([A-Z][a-z])/g, "$1 $2").replace(/([a-z]{3})(\d)/gi, "$1 $2");
  const { matches, nearest, unknown } = matchCue(spaced, library);
  const misfit = ({ duration }: Sound): number =>
    seconds && duration ? COST_PER_DOUBLING * Math.abs(Math.log2(duration / seconds)) : 0;
  const family = matches[0]?.entry.family;
  // "Riser" is both a sound's key and its family's name. With a duration, it means the family.
  const scoreOf = ({ entry, score }: Match<Sound>): number =>
    (seconds && entry.key === family ? Math.min(score, (matches[1]?.score ?? score) + 1) : score) -
    misfit(entry);
  const variants = matches
    .filter(({ entry }) => entry.family === family)
    .sort((a, b) => scoreOf(b) - scoreOf(a))
    .map(({ entry }) => entry);
  return { sounds: variants, nearest, unknown };
}

/** A storyboard may describe the picture before it names the sound: "mascot appears, with a soft pop". */
function matchCue(text: string, entries: readonly Sound[]): MatchResult<Sound> {
  const whole = matchSurely(text, entries);
  if (whole.matches.length > 0) return whole;
  const { words, subject } = whole.intent;
  const isPicture = says(subject, ON_SCREEN) && !says(subject, FOREIGN);
  if (!isPicture) return whole;
  const later = words.filter((word) => word.phrase > (subject[0]?.phrase ?? 0) && word.role !== "placement");
  const phrases = phrasesOf(later).map((phrase) => phrase.map((word) => word.text).join(" "));
  const rest = matchSurely(phrases.join(", "), entries);
  return rest.matches[0]?.byTag === false ? rest : whole;
}

/**
 * A tag is too little to go on beside a word that nothing answers ("frying pan"), or a thing with a sound of
 * its own ("key turning in a car").
 */
function matchSurely(text: string, entries: readonly Sound[]): MatchResult<Sound> {
  const result = match(text, { entries, vocabulary: VOCABULARY, ties: "order", placements: "when" });
  const foreign = result.intent.words.filter(
    (word) => word.role !== "negated" && listHas(FOREIGN, word.stem),
  );
  const doubtsOf = ({ byTag, unanswered, named }: Match<Sound>): Word[] =>
    byTag && !says(named, FREELY_QUALIFIED) ? [...unanswered, ...foreign] : [];
  const matches = result.matches.filter((found) => doubtsOf(found).length === 0);
  const [doubtful] = result.matches;
  if (matches.length > 0 || doubtful === undefined) return { ...result, matches };
  return {
    ...result,
    matches,
    nearest: [doubtful.entry],
    unknown: doubtsOf(doubtful).map(({ text }) => text),
  };
}
