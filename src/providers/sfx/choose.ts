import {
  figureOf,
  type Intent,
  readIntent,
  type Word,
  withWords,
  wordsAt,
} from "../../core/intent/intent.ts";
import type { Marks } from "../../core/intent/unmet.ts";
import { listHas, says, splitWords, synonymsOf } from "../../core/intent/words.ts";
import type { MediaRequest } from "../../core/request.ts";
import { type Match, type MatchResult, match } from "../matching/match.ts";
import { namesAnObject } from "../matching/objects.ts";
import { ADJECTIVE, doubtsOf, isAbstract } from "./doubts.ts";
import type { Sound } from "./library.ts";
import { FOREIGN, KINDS, ON_SCREEN, VOCABULARY } from "./vocabulary.ts";
import { MATERIALS, OF_ANY_SOURCE, OF_MOST_SOURCES, PRODUCTS, SIGNALS, SOUNDING } from "./word-classes.ts";

/** What a variant loses for being twice or half as long as wished. It outweighs one modifier. */
const COST_PER_DOUBLING = 12;
/** A length in words is met within this many doublings: about a quarter. */
const NEAR_ENOUGH = 0.33;
const [SHORT_SECONDS, LONG_SECONDS] = [0.6, 3];
const NEAREST = 3;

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
  const { intent, matches, nearest, unknown, widened } = matchIntent(request.intent, library);
  const seconds = request.duration ?? figureOf(intent, "length")?.seconds;
  const doublings = ({ duration }: Sound, wished = seconds): number =>
    wished && duration ? Math.abs(Math.log2(duration / wished)) : 0;
  const family = matches[0]?.entry.family;
  // "Riser" is both a sound's key and its family's name. With a duration, it means the family.
  const scoreOf = ({ entry, score }: Match<Sound>): number =>
    (seconds && entry.key === family ? Math.min(score, (matches[1]?.score ?? score) + 1) : score) -
    COST_PER_DOUBLING * doublings(entry);
  const marksOf = (found: Match<Sound>): Marks => {
    const { entry, answered } = found;
    const described = intent.words.filter((word, at) =>
      isImplied(word, intent.words[at - 1], found, library),
    );
    // A moment is where the caller will place the sound.
    const figures = intent.figures.filter(
      (figure) =>
        figure.kind === "moment" ||
        (figure.kind === "length" && doublings(entry, figure.seconds) < NEAR_ENOUGH),
    );
    const why = `the nearest sound is ${entry.key}${entry.duration ? `, ${entry.duration} s long` : ""}`;
    const words = [...answered, ...described].filter(
      (word) => !widened.some(({ start }) => start === word.start),
    );
    return { intent, answered: [...words, ...figures], why };
  };
  const sounds = matches
    .filter(({ entry }) => entry.family === family)
    .sort((a, b) => scoreOf(b) - scoreOf(a))
    .map((found) => ({ sound: found.entry, marks: marksOf(found) }));
  return { sounds, nearest, unknown };
}

/** Whether a word that found nothing is still true of a sound, or asks nothing of it. */
function isImplied(
  word: Word,
  before: Word | undefined,
  found: Match<Sound>,
  library: readonly Sound[],
): boolean {
  const { description, names = "", family, duration = Number.NaN } = found.entry;
  const isShort = duration <= SHORT_SECONDS;
  // What tells two variants apart is known of both, and a short sound has no room for a second.
  if (word.role === "negated")
    return library.some((other) =>
      other.family === family
        ? listHas(splitWords(`${other.key} ${other.traits}`), word.stem)
        : duration < LONG_SECONDS && other.key.split("-")[0] === word.text,
    );
  const length = isShort ? "short fast snappy tight" : duration >= LONG_SECONDS ? "long" : "";
  const known = splitWords(`${description} ${names} ${length}`);
  if (listHas(known, word.stem) || ["", "e"].some((end) => known.includes(word.text.replace(/y$/, end))))
    return true;
  if (/^(down|out|off|away|together|past)$/.test(word.text)) return /(ing|s|ed)$/.test(before?.text ?? "");
  const isSignal = found.named.some((name) => name.phrase === word.phrase && listHas(SIGNALS, name.stem));
  const isNoun = word.kind === "thing" && !ADJECTIVE.test(word.text) && !word.text.endsWith("ing");
  return (
    isSignal &&
    (isNoun || /^[45]\d\d$/.test(word.text)) &&
    !says([word], `${PRODUCTS} ${MATERIALS}`) &&
    !library.some(({ key }) => key.split("-").includes(word.text))
  );
}

/** The intent as it was said, or else with each special word read as its kind: "jeep" as "car". */
function matchIntent(text: string, entries: readonly Sound[]): MatchResult<Sound> & { widened: Word[] } {
  const said = matchCue(readIntent(text, VOCABULARY), entries);
  if (said.matches.length > 0) return { ...said, widened: [] };
  const intent = readIntent(text, {
    ...VOCABULARY,
    synonyms: { ...VOCABULARY.synonyms, ...synonymsOf(KINDS) },
  });
  const widened = intent.words.filter(
    (word) => !wordsAt(said.intent, word).some(({ stem }) => stem === word.stem),
  );
  const broad = widened.length > 0 ? matchCue(intent, entries) : said;
  // A kind finds only a real thing's sound: a "crayon" is a pencil, but "pounding" is no trailer hit.
  const isReal = broad.matches[0] !== undefined && !isAbstract(broad.matches[0].entry);
  return isReal ? { ...broad, widened } : { ...said, widened: [] };
}

/** A storyboard may describe the picture before it names the sound: "mascot appears, with a soft pop". */
function matchCue(intent: Intent, entries: readonly Sound[]): MatchResult<Sound> {
  const whole = matchSurely(intent, entries);
  const { words, subject } = intent;
  if (whole.matches.length > 0) return whole;
  const noises = says(subject, FOREIGN) ? OF_ANY_SOURCE : `${OF_ANY_SOURCE} ${OF_MOST_SOURCES}`;
  const noise = subject.findLast(
    (word) => listHas(noises, word.stem) && (word === subject.at(-1) || word.text.endsWith("ing")),
  );
  if (noise) {
    const asQuality = (word: Word): Word =>
      word !== noise && subject.includes(word) ? { ...word, kind: "modifier" } : word;
    const any = matchSurely(withWords(intent, words.map(asQuality)), entries);
    if (any.matches[0]?.named.includes(noise)) return any;
  }
  if (!says(subject.slice(-1), ON_SCREEN) || says(subject, FOREIGN) || subject.some(namesAnObject))
    return whole;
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
  const result = match(intent, { entries, ties: "order", placements: "when", tolerance: "any" });
  const [doubtful] = result.matches;
  // A runner-up may not pass over what the best one named: "gears knocking" is no knock on a door.
  const claimed = doubtful?.named.filter((word) => word.role === "subject" && !says([word], SOUNDING)) ?? [];
  const follows = ({ entry, answered }: Match<Sound>): boolean =>
    entry.family === doubtful?.entry.family || claimed.every((word) => answered.includes(word));
  const matches = result.matches.filter((found) => follows(found) && doubtsOf(found, intent).length === 0);
  if (matches.length > 0 || doubtful === undefined) return { ...result, matches };
  const unknown = [...new Set(doubtsOf(doubtful, intent).map(({ text }) => text))];
  return {
    ...result,
    matches,
    nearest: [...new Set(result.matches.map(({ entry }) => entry))].slice(0, NEAREST),
    unknown,
  };
}
