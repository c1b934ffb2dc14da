import { figureOf, type Intent, readIntent, type Word, withWords } from "../../core/intent/intent.ts";
import type { Marks } from "../../core/intent/unmet.ts";
import { listHas, says, splitWords } from "../../core/intent/words.ts";
import type { MediaRequest } from "../../core/request.ts";
import { type Match, type MatchResult, match } from "../matching/match.ts";
import type { Sound } from "./library.ts";
import { FOREIGN, FREELY_QUALIFIED, MATERIALS, OBJECTS, ON_SCREEN, VOCABULARY } from "./vocabulary.ts";

/** What a variant loses for being twice or half as long as wished. It outweighs one modifier. */
const COST_PER_DOUBLING = 12;
/** A length in words is met within this many doublings: about a quarter. */
const NEAR_ENOUGH = 0.33;
const [SHORT_SECONDS, LONG_SECONDS] = [0.6, 3];
const ADJECTIVE = /...(ed|[^aeort]y)$/;

export interface Choice {
  /** The best sound, then the other variants of the same thing. Empty for a miss. */
  sounds: { sound: Sound; marks: Marks }[];
  nearest: Sound[];
  unknown: string[];
}

/** The intent chooses the thing. A wished length only chooses among its variants. */
export function chooseSounds(
  request: Pick<MediaRequest, "intent" | "duration">,
  library: readonly Sound[],
): Choice {
  const { intent, matches, nearest, unknown } = matchCue(readIntent(request.intent, VOCABULARY), library);
  const seconds = request.duration ?? figureOf(intent, "length")?.seconds;
  const doublings = ({ duration }: Sound, wished = seconds): number =>
    wished && duration ? Math.abs(Math.log2(duration / wished)) : 0;
  const family = matches[0]?.entry.family;
  // "Riser" is both a sound's key and its family's name. With a duration, it means the family.
  const scoreOf = ({ entry, score }: Match<Sound>): number =>
    (seconds && entry.key === family ? Math.min(score, (matches[1]?.score ?? score) + 1) : score) -
    COST_PER_DOUBLING * doublings(entry);
  const marksOf = ({ entry, answered }: Match<Sound>): Marks => {
    const { description, duration = Number.NaN } = entry;
    const known = splitWords(
      `${description} ${duration <= SHORT_SECONDS ? "short" : ""} ${duration >= LONG_SECONDS ? "long" : ""}`,
    );
    const described = intent.words.filter(
      ({ text, stem }) => listHas(known, stem) || known.includes(text.replace(/y$/, "")),
    );
    // A moment is where the caller will place the sound.
    const figures = intent.figures.filter(
      (figure) =>
        figure.kind === "moment" ||
        (figure.kind === "length" && doublings(entry, figure.seconds) < NEAR_ENOUGH),
    );
    const why = `the nearest sound is ${entry.key}${entry.duration ? `, ${entry.duration} s long` : ""}`;
    return { intent, answered: [...answered, ...described, ...figures], why };
  };
  const sounds = matches
    .filter(({ entry }) => entry.family === family)
    .sort((a, b) => scoreOf(b) - scoreOf(a))
    .map((found) => ({ sound: found.entry, marks: marksOf(found) }));
  return { sounds, nearest, unknown };
}

/** A storyboard may describe the picture before it names the sound: "mascot appears, with a soft pop". */
function matchCue(intent: Intent, entries: readonly Sound[]): MatchResult<Sound> {
  const whole = matchSurely(intent, entries);
  const { words, subject } = intent;
  if (whole.matches.length > 0 || !says(subject, ON_SCREEN) || says(subject, FOREIGN)) return whole;
  const later = words
    .filter(
      ({ role, phrase }) =>
        role === "negated" || (role !== "placement" && phrase > (subject[0]?.phrase ?? 0)),
    )
    .map((word): Word => (word.role === "detail" ? { ...word, role: "subject" } : word));
  const rest = matchSurely(withWords(intent, later), entries);
  return rest.matches[0]?.byTag === false ? rest : whole;
}

function matchSurely(intent: Intent, entries: readonly Sound[]): MatchResult<Sound> {
  const catalogue = {
    entries,
    vocabulary: VOCABULARY,
    ties: "order",
    placements: "when",
    tolerance: "before",
  } as const;
  const result = match(intent, catalogue);
  const matches = result.matches.filter((found) => doubtsOf(found, intent).length === 0);
  const [doubtful] = result.matches;
  if (matches.length > 0 || doubtful === undefined) return { ...result, matches };
  const unknown = doubtsOf(doubtful, intent).map(({ text }) => text);
  return { ...result, matches, nearest: [doubtful.entry], unknown };
}

/** The words that may well name another sound than this one. */
function doubtsOf({ entry, byTag, unanswered, named, answered }: Match<Sound>, { words }: Intent): Word[] {
  const left = words.filter(
    (word) =>
      word.role !== "negated" &&
      !says(
        [word],
        answered.map(({ text }) => text),
      ),
  );
  // A tag is too little to go on beside an unknown word ("frying pan") or a sound's source ("key turning in a car").
  if (byTag && !says(named, FREELY_QUALIFIED))
    return [...unanswered, ...left.filter(({ stem }) => listHas(FOREIGN, stem))];
  if (entry.tolerance !== undefined && entry.tolerance !== "none") return [];
  // The sound of one real thing may be "stone" or "hurried", but a "receipt printer" is another machine.
  const objects = left.filter(
    ({ stem, phrase }) => phrase === named[0]?.phrase && listHas(OBJECTS, stem) && !says(named, MATERIALS),
  );
  return [
    ...unanswered.filter(({ text, stem }) => !listHas(MATERIALS, stem) && !ADJECTIVE.test(text)),
    ...objects,
  ];
}
