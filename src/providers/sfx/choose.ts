import {
  figureOf,
  type Intent,
  isParticiple,
  readIntent,
  type Word,
  withWords,
} from "../../core/intent/intent.ts";
import type { Marks } from "../../core/intent/unmet.ts";
import { listHas, says, splitWords } from "../../core/intent/words.ts";
import type { MediaRequest } from "../../core/request.ts";
import { type Match, type MatchResult, match } from "../matching/match.ts";
import type { Sound } from "./library.ts";
import {
  ALSO_EVERYDAY,
  FOREIGN,
  FREELY_QUALIFIED,
  MACHINE_NOISES,
  MATERIALS,
  OBJECTS,
  OF_ANY_SOURCE,
  ON_SCREEN,
  OTHER_EVENTS,
  PRODUCTS,
  SCENES,
  SCREEN_FAMILIES,
  SIGNALS,
  SOLIDS,
  SOURCES,
  VOCABULARY,
} from "./vocabulary.ts";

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
    return { intent, answered: [...answered, ...described, ...figures], why };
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

/** A storyboard may describe the picture before it names the sound: "mascot appears, with a soft pop". */
function matchCue(intent: Intent, entries: readonly Sound[]): MatchResult<Sound> {
  const whole = matchSurely(intent, entries);
  const { words, subject } = intent;
  if (whole.matches.length > 0 || says(subject, FOREIGN)) return whole;
  const matchWithout = (idle: Word[]): MatchResult<Sound> => {
    const asQuality = (word: Word): Word => (idle.includes(word) ? { ...word, kind: "modifier" } : word);
    return matchSurely(withWords(intent, words.map(asQuality)), entries);
  };
  const noise = subject.findLast(
    (word) => listHas(OF_ANY_SOURCE, word.stem) && (word === subject.at(-1) || word.text.endsWith("ing")),
  );
  if (noise) {
    const any = matchWithout(subject.filter((word) => word !== noise));
    if (any.matches[0]?.named.includes(noise)) return any;
  }
  // What is worked on seldom changes the sound: "marker highlighting a clause".
  const verb = subject.findIndex(
    ({ end }, at) => at > 0 && /ing (an?|the) /.test(intent.text.slice(end - 3, end + 5)),
  );
  if (verb > 0) {
    const any = matchWithout(subject.slice(verb + 1));
    if (any.matches[0]?.byTag === false) return any;
  }
  if (!says(subject, ON_SCREEN)) return whole;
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
function doubtsOf(
  { entry, byTag, unanswered, named, answered }: Match<Sound>,
  { words, subject }: Intent,
): Word[] {
  const left = words.filter(
    (word) =>
      word.role !== "negated" &&
      !says(
        [word],
        answered.map(({ text }) => text),
      ),
  );
  // A drawer or a window may be on screen, but not as the plain doer in "drawer sliding open".
  const [doer] = subject.some(isParticiple) ? subject.filter((word) => !isParticiple(word)) : [];
  const solids = [...new Set([...unanswered, ...(doer && !named.includes(doer) ? [doer] : [])])].filter(
    ({ stem }) => listHas(SOLIDS, stem),
  );
  if (solids.length > 0 && SCREEN_FAMILIES.split(/\s/).includes(entry.family ?? "")) return solids;
  const events = left.filter(
    ({ stem, phrase }) =>
      phrase === named[0]?.phrase &&
      listHas(OTHER_EVENTS, stem) &&
      !listHas(splitWords(entry.description), stem),
  );
  // A name that is only the thing says nothing of what it does, unlike "door creak" or "thud".
  if (events.length > 0 && named.every(({ stem }) => listHas(SOURCES, stem))) return events;
  const isVerb = named.some((word) => tellsDeed(word, words));
  // A tag is too little to go on beside an unknown word ("frying pan"), a sound's source ("key turning in a
  // car") or a real place ("call to prayer").
  if (says(named, ALSO_EVERYDAY) || (byTag && (isVerb || !says(named, FREELY_QUALIFIED)))) {
    const isPlace = ({ kind, role, isUse }: Word): boolean =>
      kind === "thing" && role === "placement" && !isUse;
    const sources = isVerb ? `${FOREIGN} ${OBJECTS}` : FOREIGN;
    return [...unanswered, ...left.filter((word) => says([word], sources) || (byTag && isPlace(word)))];
  }
  if (entry.tolerance !== undefined && entry.tolerance !== "none") return isVerb ? unanswered : [];
  // The sound of one real thing may be "stone" or "hurried", but a "receipt printer" is another machine.
  const objects = left.filter(
    ({ stem, phrase }) =>
      phrase === named[0]?.phrase && listHas(`${OBJECTS} ${MACHINE_NOISES}`, stem) && !says(named, MATERIALS),
  );
  return [
    ...unanswered.filter(
      ({ text, stem }) => !listHas(`${MATERIALS} ${SCENES}`, stem) && !ADJECTIVE.test(text),
    ),
    ...objects,
  ];
}

/** In "ball hitting the post", the word before the verb is what makes the sound. */
function tellsDeed(word: Word, words: readonly Word[]): boolean {
  const follows = words.some(({ start, phrase }) => phrase === word.phrase && start < word.start);
  return follows && isParticiple(word) && !says([word], OF_ANY_SOURCE);
}
