import { isIn } from "../../core/intent/english.ts";
import { type Intent, isParticiple, isWanted, type Word } from "../../core/intent/intent.ts";
import { listHas, says, splitWords } from "../../core/intent/words.ts";
import type { Match } from "../matching/match.ts";
import { namesAnObject } from "../matching/objects.ts";
import { depictedBy, type IconEntry, type IconIndex, pairKey, splitKey } from "./catalogue.ts";
import { ABSTRACT, CARRIERS, CONTAINERS, GROUP } from "./vocabulary.ts";

// Whether the words beside an icon's name make another thing of it.

type Found = Match<IconEntry>;

/** The words that only a name can answer: a state, the end of a compound, and the name of an emoji. */
export function essentialWords(intent: Intent, index: IconIndex): Word[] {
  const wishes = intent.words.filter(
    (word) => intent.subject.includes(word) || (word.isWish && isWanted(word)),
  );
  const at = wishes.findIndex((_, at) => index.foreignPairs.includes(`,${pairKey(wishes.slice(at))},`));
  const pair = at === -1 ? [] : wishes.slice(at, at + 2);
  // As typed, since "crossed out" is read as "off".
  const states = wishes.filter(({ text, start, end }) =>
    [text, ...splitWords(intent.text.slice(start, end))].some((typed) => isIn(index.states, typed)),
  );
  const compound = compoundIn(intent, index).slice(1);
  // "Fragrance free" is no bottle of perfume.
  const absence = wishes.filter(({ text }, at) => text === "free" && at > 0 && at === wishes.length - 1);
  return wishes.filter((word) => [pair, states, compound, absence].some((words) => words.includes(word)));
}

/** Gives a test of whether an icon may leave the words of the subject that it does not answer. */
export function fitsRest(intent: Intent, index: IconIndex, matches: Found[]): (found: Found) => boolean {
  const { subject } = intent;
  const namedSomewhere = new Set(matches.flatMap((found) => (found.byTag ? [] : found.named)));
  const compound = compoundIn(intent, index);
  const isHarmless = (word: Word): boolean =>
    isIdea(word, index) || listHas(`${index.harmless} ${CARRIERS}`, word.stem);
  const things = subject.filter(({ kind, stem }, at) => kind === "thing" && stem !== subject[at - 1]?.stem);
  const [before, last] = things.slice(-2);
  const endsInNoun = before && last && !isHarmless(last);
  const isJoined = endsInNoun && last.start <= before.end + 1;

  // The last noun says what the thing is, however many come before: a "baby car seat" is no car. The
  // packages' tags do not vouch for it, since a baseball is tagged "bat".
  const lacksLastNoun = ({ named, unanswered }: Found): boolean => {
    if (!endsInNoun || named.includes(last)) return false;
    if (!isJoined) return unanswered.includes(last) && listHas(CONTAINERS, before.stem);
    return things.length === 2 || (unanswered.includes(last) && !isHarmless(before));
  };
  // Two nouns alone name a kind of the second, and only an icon of that thing in general covers all its
  // kinds: a "dog toy" is no `horse-toy`.
  const isOtherKind = (word: Word, { entry }: Found): boolean =>
    isJoined === true && things.length === 2 && !isHarmless(word) && !listHas(kindsOf(entry), last.stem);
  // Requests pile up words ("rocket launch growth") that no one icon answers, so an icon found by name
  // may leave the rest, with these exceptions.
  const mayLeave = (word: Word, { entry, byTag, named }: Found): boolean => {
    const names = named.filter(({ kind }) => kind === "thing");
    const isOnly = (list: string): boolean => names.every(({ stem }) => listHas(list, stem));
    if (byTag || names.length === 0 || compound.includes(word)) return false;
    // A "police badge" is neither the plain badge nor the siren that stands for the police.
    if (isOnly(CARRIERS)) return listHas(index.harmless, word.stem);
    const isShown = says([...names, ...subject.slice(-1)], depictedBy(entry));
    if (listHas(CARRIERS, word.stem)) return isShown || names.some(isParticiple);
    // One word that an icon only stands for changes with its company: "social distancing" is no crowd.
    if (!isShown && names.length === 1 && !/...ed$/.test(word.text))
      return listHas(word === subject.at(-1) ? index.unseen : index.harmless, word.stem);
    // A "child reading" needs the deed, and a "cell dividing" the doer.
    if (isOnly("child kid couple") && isParticiple(word)) return false;
    if (isHarmless(word)) return true;
    // "Dog tags" are no price tags, though a "discount tag" is one.
    if (!subject.some(isParticiple) && namesAnObject(word)) return false;
    if (names.every(isParticiple) && !isOnly(index.harmless)) return false;
    // What follows the name must be known, or the name only qualifies something that we lack: "dog sled".
    const qualifies = names.some((name) => name.phrase === word.phrase && word.start < name.start);
    return qualifies || namedSomewhere.has(word) || listHas(index.context, word.stem);
  };

  return (found) =>
    !lacksLastNoun(found) &&
    found.unanswered.every((word) => mayLeave(word, found) && !isOtherKind(word, found));
}

function isIdea({ text }: Word, { concrete }: IconIndex): boolean {
  return ABSTRACT.test(text) && !isIn(concrete, text.replace(/s$/, ""));
}

/** What an icon is, in general: the start of its name, and what it is said to show. */
function kindsOf({ key, shows = "" }: IconEntry): string[] {
  return [...splitWords(splitKey(key).name.replace(GROUP, "")).slice(0, 1), ...splitWords(shows)];
}

/** Two words that name one thing, which is neither of them: "network switch", "flag of Spain". */
function compoundIn({ subject, words }: Intent, index: IconIndex): Word[] {
  const at = subject.findLastIndex(
    ({ text, stem }) => listHas(index.ambiguous, stem) && (text === stem || !/(ing|ed)$/.test(text)),
  );
  const [before, word, after] = [subject[at - 1], subject[at], subject[at + 1]];
  // A "folded flag" is still a flag.
  const tellsKind =
    before?.kind === "thing" && !(isIdea(before, index) && /(ed|ive|able)$/.test(before.text));
  const isList = word && /^(and|or)$/.test(words[words.indexOf(word) - 1]?.text ?? "");
  if (word && tellsKind && !isList && !listHas(index.unseen, before.stem)) return [before, word];
  return word && after?.kind === "thing" && after.start > word.end + 1 && word.stem === "flag"
    ? [word, after]
    : [];
}
