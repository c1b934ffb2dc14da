import {
  ADDING,
  ARTICLES,
  FILLER,
  isIn,
  MODIFIERS,
  NEGATING,
  PLACING,
  PRAISE,
  RESUMING,
  SETTING,
  USING,
} from "./english.ts";
import { type Figure, figuresIn } from "./figures.ts";
import {
  isWithin,
  MOST_TOKENS,
  type Span,
  type Term,
  type Token,
  tokensOf,
  withSynonyms,
  withTerms,
} from "./tokens.ts";
import { listHas, stem, type WordList } from "./words.ts";

export type { Span, Term } from "./tokens.ts";

/** What one provider knows about words, beyond common English. All of it is lower case. */
export interface Vocabulary {
  /** Words that say nothing here: "sound" and "effect", or "icon". */
  filler?: WordList;
  /** Words that describe the thing and are not another thing. Unanswered, they are unmet wishes. */
  modifiers?: WordList;
  /** Modifiers that only tell what the asset is for, and so are no wishes: "card entrance pop". */
  context?: WordList;
  /** Things that the provider lacks. In the subject they block even a tolerant entry. */
  foreign?: WordList;
  /** Words or phrases to read as others, in any inflection: `{ "magnifying glass": "search" }`. */
  synonyms?: Readonly<Record<string, string>>;
  /** Synonyms too many to list, such as every colour. They come before `synonyms`. */
  terms?: (text: string) => Term[];
}

/**
 * In "soft whoosh with a tail as the card lands, no bass", "soft whoosh" is the `subject`, "tail" a
 * `detail`, "card lands" the `placement`, and "bass" is `negated`.
 */
export type Role = "subject" | "detail" | "placement" | "negated";

export interface Word extends Span {
  /** Folded: lower case, without accents. For a synonym, the word that it is read as. */
  text: string;
  stem: string;
  kind: "thing" | "modifier" | "filler";
  role: Role;
  /** Words of one phrase share this number. */
  phrase: number;
  /** Whether its phrase only tells what the asset is for: "for a fintech promo", but not "on gravel". */
  isUse: boolean;
  /** Whether the caller is to be told if nothing answers it. Filler, praise, context and most placements are not. */
  isWish: boolean;
}

export type StatedFigure = Figure & Pick<Word, "isWish"> & { ruledOut: boolean };

export interface Intent {
  /** As typed. Spans point into it. */
  text: string;
  /** In order, filler included and articles left out. */
  words: Word[];
  /**
   * The first phrase that names a thing, without its filler. A subject comes first, but "an icon for
   * security" has none, so its placement stands in. With no thing anywhere, the first phrase of modifiers.
   */
  subject: Word[];
  /** The word of the subject that the others describe: "door" in "heavy door closing". */
  head?: Word;
  /** Lengths, moments, tempos, keys, meters and looping. Their words are among `words` too. */
  figures: StatedFigure[];
  /** What lies past the limit of words. */
  unread?: Span;
}

const NEGATING_PAIR = /^(instead of|rather than|other than|anything but|apart from|free of)$/;
const DESCRIBING = /^x?\d|^#|\)$|^.{3,}(ful|ous|less|esque|[^fil]ly|ally)$/;

/** A request's providers ask in turn, so the last text is the one worth keeping. */
let last: { text: string; tokens: Token[]; figures: Figure[]; read: Map<Vocabulary, Intent> } | undefined;
const ENGLISH: Vocabulary = {};

/** The one reading of an intent. The text is taken apart once; a vocabulary then tells each word's kind. */
export function readIntent(text: string, vocabulary: Vocabulary = ENGLISH): Intent {
  if (last?.text !== text) {
    const tokens = tokensOf(text);
    const figures = figuresIn(text.slice(0, tokens.at(-1)?.end));
    // The colon of "1:30" ends no phrase.
    const kept = tokens.filter((token) => token.text || !figures.some((figure) => isWithin(token, figure)));
    last = { text, tokens: tokens.length < MOST_TOKENS ? kept : tokens, figures, read: new Map() };
  }
  const intent = last.read.get(vocabulary) ?? interpret(text, last.tokens, last.figures, vocabulary);
  last.read.set(vocabulary, intent);
  return intent;
}

/** Neither filler nor ruled out. */
export function isWanted({ kind, role }: Word): boolean {
  return kind !== "filler" && role !== "negated";
}

/** The words that the intent rules out. */
export function ruledOut({ words }: Intent): Word[] {
  return words.filter(({ kind, role }) => kind !== "filler" && role === "negated");
}

/** The text as typed, less its negations: a search for "bell, not a whoosh" would find whooshes. */
export function withoutRuledOut({ text, words }: Intent): string {
  const negated = (at: number): boolean => words[at]?.role === "negated";
  return words
    .reduceRight((rest, { start, end }, at) => {
      if (!negated(at) && !(negated(at + 1) && words[at]?.kind === "filler")) return rest;
      return rest.slice(0, start) + rest.slice(negated(at + 1) ? words[at + 1]?.start : end);
    }, text)
    .replace(/^[\s,;]+|(?<![\s,;])[\s,;]+$/g, "");
}

/** The words within a span, such as a figure's or a colour's. */
export function wordsAt({ words }: Pick<Intent, "words">, span: Span): Word[] {
  return words.filter((word) => isWithin(word, span));
}

/** The first figure of a kind that is asked for. */
export function figureOf<Kind extends Figure["kind"]>(
  { figures }: Intent,
  kind: Kind,
): (StatedFigure & { kind: Kind }) | undefined {
  return figures.find(
    (figure): figure is StatedFigure & { kind: Kind } => figure.kind === kind && !figure.ruledOut,
  );
}

/** The intent with only these words, or with their roles changed. Spans still point into the same text. */
export function withWords(intent: Pick<Intent, "text" | "figures" | "unread">, words: Word[]): Intent {
  const phrases = phrasesOf(words);
  const subject = phrases.find((phrase) => phrase.some((word) => word.kind === "thing")) ?? phrases[0] ?? [];
  return { ...intent, words, subject, head: headOf(subject) };
}

/** The phrases that ask for something, without filler: subjects, then details, then placements. */
export function phrasesOf(words: readonly Word[]): Word[][] {
  const phrases = new Map<number, Word[]>();
  for (const role of ["subject", "detail", "placement"]) {
    for (const word of words) {
      if (word.role !== role || word.kind === "filler") continue;
      phrases.set(word.phrase, [...(phrases.get(word.phrase) ?? []), word]);
    }
  }
  return [...phrases.values()];
}

/** English puts the head last, unless a participle follows it. */
export function headOf(phrase: readonly Word[]): Word | undefined {
  const things = phrase.filter((word) => word.kind === "thing");
  const participle = things.findIndex((word, at) => at > 0 && isParticiple(word));
  return things[participle - 1] ?? things.at(-1) ?? phrase.at(-1);
}

export function isParticiple(word: Word): boolean {
  return word.text.endsWith("ing") && word.stem !== word.text;
}

function interpret(text: string, typed: Token[], stated: Figure[], vocabulary: Vocabulary): Intent {
  const termed = withTerms(typed, vocabulary.terms?.(text) ?? []);
  const words = wordsOf(withSynonyms(termed, vocabulary.synonyms ?? {}), vocabulary);
  const figures = stated.map((figure): StatedFigure => {
    const own = wordsAt({ words }, figure);
    // "Drop" in "drop at 4 seconds", and "loop", may still name the thing.
    for (const word of figure.kind === "loop" ? [] : own.slice(figure.kind === "moment" ? 1 : 0))
      if (word.kind === "thing") word.kind = "modifier";
    const { role, phrase, isUse } = own.at(-1) ?? {};
    // "For 30 seconds" is a wish, and "for a 30 second promo" is not.
    const describesUse = isUse && words.some((word) => word.phrase === phrase && word.start > figure.end);
    return { ...figure, ruledOut: role === "negated", isWish: role !== "negated" && !describesUse };
  });
  const start = typed[MOST_TOKENS - 1]?.end ?? text.length;
  const unread = /\w/.test(text.slice(start)) ? { start, end: text.length } : undefined;
  return withWords({ text, figures, unread }, words);
}

function wordsOf(tokens: readonly Token[], vocabulary: Vocabulary): Word[] {
  const words: Word[] = [];
  let clause = { role: "subject" as Role, phrase: 0, isUse: false, wishes: true };
  // Set while a negation covers a single word, as in "not too loud click" or "no-vocals".
  let negatesNext = false;
  const open = (role: Role, isUse = false, wishes = role === "subject" || role === "detail"): void => {
    clause = { role, phrase: clause.phrase + 1, isUse, wishes };
    negatesNext = false;
  };

  for (const [at, { text, start, end, hyphenated }] of tokens.entries()) {
    const [previous, next = ""] = [tokens[at - 1], tokens[at + 1]?.text];
    if (text === "") open(clause.role === "negated" && continuesList(tokens, at) ? "negated" : "subject");
    if (text === "" || isIn(ARTICLES, text)) continue;
    const role = negatesNext || (hyphenated && next === "free") ? "negated" : clause.role;
    const { phrase, isUse } = clause;
    const word: Word = {
      text,
      stem: stem(text),
      start,
      end,
      kind: "filler",
      role,
      phrase,
      isUse,
      isWish: false,
    };
    words.push(word);
    // Inside a hyphenated name ("pop-in-soft"), a small word opens nothing.
    const joined = hyphenated || previous?.hyphenated;

    if (isIn(NEGATING, text) || NEGATING_PAIR.test(`${text} ${next}`)) {
      if (negatesOneWord(tokens, at)) negatesNext = true;
      else open("negated");
    } else if (isIn(RESUMING, text)) {
      if (role === "negated" && previous?.text !== "anything") open("subject");
    } else if (isIn(PLACING, text) && (text !== "till" || isIn(ARTICLES, next))) {
      // A negation runs through "not in a minor key", and ends in "no bass for the intro".
      const isNegated = role === "negated" && !(isIn(USING, text) && words.at(-2)?.kind !== "filler");
      const tellsUse = isUse || isIn(USING, text);
      if (!joined && !isNegated)
        open("placement", tellsUse, !tellsUse && isIn(SETTING, text) && next !== "the");
    } else if (isIn(ADDING, text) && at > 0) {
      if (!joined && role !== "placement") open(role === "negated" && text === "like" ? role : "detail");
    } else if (!isFiller(word, vocabulary) && !(text === "free" && previous?.hyphenated)) {
      word.kind = isModifier(word, vocabulary) ? "modifier" : "thing";
      // The numbers of "scene 4" and "whoosh_02" only label it.
      const isLabel =
        /^0\d+$/.test(text) || (/^\d+$/.test(text) && /^(scene|shot|slide|take)$/.test(previous?.text ?? ""));
      const isIdle = isLabel || isIn(PRAISE, text) || listHas(vocabulary.context, word.stem);
      word.isWish = clause.wishes && role !== "negated" && !isIdle;
      negatesNext = false;
    }
  }
  return words;
}

/** Whether a comma is one of those in "no drums, bass or vocals". */
function continuesList(tokens: readonly Token[], at: number): boolean {
  const rest = tokens.slice(at + 1, at + 10).map(({ text }) => text || ",");
  return /^(?:\w+ , ){0,3}(?:\w+ )?n?or /.test(rest.join(" "));
}

function negatesOneWord(tokens: readonly Token[], at: number): boolean {
  const [negator, next = "", after = ""] = tokens.slice(at, at + 3).map(({ text }) => text);
  if (negator === "non" || tokens[at]?.hyphenated) return true;
  if (negator !== "not") return false;
  return /^(too|so|very|overly)$/.test(next) || (isIn(MODIFIERS, next) && !/^(or|and)$/.test(after));
}

function isFiller({ text, stem }: Word, vocabulary: Vocabulary): boolean {
  return isIn(FILLER, text) || text === "than" || listHas(vocabulary.filler, stem);
}

function isModifier({ text, stem }: Word, { foreign, modifiers, context }: Vocabulary): boolean {
  if (listHas(foreign, stem)) return false;
  return isIn(MODIFIERS, text) || DESCRIBING.test(text) || listHas(modifiers, stem) || listHas(context, stem);
}
