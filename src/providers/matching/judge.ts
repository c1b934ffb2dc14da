import { headOf, type Intent, phrasesOf, type Word } from "../../core/intent/intent.ts";
import { listHas, type WordList } from "../../core/intent/words.ts";
import type { Entry, Hit, Tolerance } from "./evidence.ts";

export interface Match<E extends Entry> {
  entry: E;
  /** Comparable within one result only. */
  score: number;
  /** The intent's words that its key, names or tags answer. */
  named: Word[];
  /** Those, and the words that its traits answer: what an offer marks. */
  answered: Word[];
  /** True when only a tag found it. */
  byTag: boolean;
  /** Things in the subject that it does not answer, and was allowed to ignore. */
  unanswered: Word[];
}

/** An intent, as one catalogue understands it. */
export interface Question {
  /** The words that must be answered. Unlike `Intent.subject`, this knows that a modifier can be a name. */
  subject: Word[];
  head?: Word;
  /** Whether cues add up across phrases, as they do for styles. */
  addsUp: boolean;
  /** The stems of the words that some entry has in any field. */
  known: Set<string>;
  /** The words that some entry has in its key or names. */
  named: Set<Word>;
  foreign?: WordList;
}

const FIELD_WEIGHT = { key: 11, names: 10, tags: 5, traits: 3 };
/** For words outside the subject that is being answered, whose own words weigh 1. */
const ROLE_WEIGHT = { subject: 0.6, detail: 0.4, placement: 0.3, negated: 0 };
const HEAD_WEIGHT = 1.5;
const UNANSWERED_PENALTY = 4;

/** Decides what is being asked, given the hits of all entries. */
export function questionOf(
  intent: Intent,
  hits: readonly Hit[],
  addsUp: boolean,
  foreign?: WordList,
): Question {
  const named = wordsOf(hits.filter((hit) => hit.field === "key" || hit.field === "names"));
  const tagged = wordsOf(hits.filter((hit) => hit.field === "tags"));
  const namesAThing = (phrase: Word[]): boolean =>
    phrase.some((word) => word.kind === "thing" || named.has(word));
  const phrases = phrasesOf(intent.words);
  const asking = phrases.filter((phrase) => phrase[0]?.role !== "placement");
  // A tag outranks a placement: "transition into the zeppelin" asks for a transition.
  const lead =
    asking.find(namesAThing) ??
    asking.find((phrase) => !addsUp && phrase.some((word) => tagged.has(word))) ??
    phrases.find(namesAThing);
  const subject = addsUp
    ? phrases.filter((phrase) => phrase === lead || asking.includes(phrase)).flat()
    : (lead ?? intent.subject);
  const head = headOf(subject.filter((word) => word.kind === "thing" || named.has(word))) ?? headOf(subject);
  return { subject, head, addsUp, known: stemsOf(hits), named, foreign };
}

/** Scores one entry, and says whether it answers the question or is only related to it. */
export function judge<E extends Entry>(
  entry: E,
  hits: readonly Hit[],
  question: Question,
  tolerance: Tolerance,
): { found: Match<E>; verdict: "answers" | "related" | "unrelated" } {
  const { subject, addsUp } = question;
  const wanted = hits.filter((hit) => !isNegated(hit));
  const naming = wanted.filter((hit) => hit.field !== "traits");
  // A wanted hit holds a negated word only when its name holds the negation.
  const finding = naming.filter((hit) =>
    hit.words.some((word) => subject.includes(word) || word.role === "negated"),
  );
  // By stem, since a hit points at one occurrence of a word and answers its repeats too.
  const answered = addsUp ? question.known : stemsOf(wanted);
  const unanswered = subject.filter((word) => word.kind === "thing" && !answered.has(word.stem));
  const found: Match<E> = {
    entry,
    score: scoreOf(hits, question) - UNANSWERED_PENALTY * unanswered.length,
    named: [...wordsOf(naming)],
    answered: [...wordsOf(wanted)],
    byTag: finding.every((hit) => hit.field === "tags"),
    unanswered,
  };
  if (naming.length === 0 || hits.some((hit) => rulesOut(hit, question)))
    return { found, verdict: "unrelated" };
  // Cues add up, so once nothing blocks, a style may be found by a placement alone.
  const answers = (addsUp || finding.length > 0) && tolerates(found, question, tolerance);
  return { found, verdict: answers ? "answers" : "related" };
}

function wordsOf(hits: readonly Hit[]): Set<Word> {
  return new Set(hits.flatMap((hit) => hit.words));
}

function stemsOf(hits: readonly Hit[]): Set<string> {
  return new Set(hits.flatMap((hit) => hit.words.map((word) => word.stem)));
}

/** A name that holds its own negation, such as "no entry", is asked for and not refused. */
function isNegated(hit: Hit): boolean {
  const [first] = hit.words;
  if (hit.adjacent && first?.kind === "filler" && first.role !== "negated") return false;
  return hit.words.some((word) => word.role === "negated");
}

/** A thing is refused by its names and qualities, but "a tick, not a click" may still be click-like. */
function rulesOut(hit: Hit, { addsUp, named }: Question): boolean {
  if (hit.field === "tags" || hit.words.some((word) => word.role !== "negated")) return false;
  return addsUp || hit.field !== "traits" || !hit.words.some((word) => named.has(word));
}

function tolerates(found: Match<Entry>, { subject, head, foreign }: Question, tolerance: Tolerance): boolean {
  const nameAt = subject.findLastIndex((word) => found.named.includes(word));
  return found.unanswered.every((word) => {
    if (tolerance === "none" || listHas(foreign, word.stem)) return false;
    if (tolerance === "any") return true;
    // In "elephant trumpeting" the first word is no mere qualifier.
    const doesTheVerb = word === head && subject[nameAt]?.text.endsWith("ing") === true;
    return subject.indexOf(word) < nameAt && !doesTheVerb;
  });
}

/** Each word counts once, for its best hit, and by how central it is to the intent. */
function scoreOf(hits: readonly Hit[], { subject, head, addsUp }: Question): number {
  const best = new Map<Word, number>();
  let score = 0;
  for (const hit of hits) {
    if (isNegated(hit)) {
      if (hit.field === "tags") score -= FIELD_WEIGHT.tags;
      continue;
    }
    const phraseBonus = (hit.adjacent || hit.field === "key") && hit.words.length > 1 ? 1 : 0;
    // An -ing form can name another thing: "ticking" is a clock, even beside the key "tick".
    const formBonus = hit.words[0]?.text.endsWith("ing") ? 1.25 : 0.5;
    const worth = FIELD_WEIGHT[hit.field] + phraseBonus + (hit.verbatim ? formBonus : 0);
    for (const word of hit.words) best.set(word, Math.max(worth, best.get(word) ?? 0));
  }
  for (const [word, worth] of best) {
    const centrality =
      word === head && !addsUp ? HEAD_WEIGHT : subject.includes(word) ? 1 : ROLE_WEIGHT[word.role];
    score += worth * (word.kind === "filler" ? ROLE_WEIGHT.placement : centrality);
  }
  return score;
}
