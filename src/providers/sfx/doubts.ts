import { type Intent, isParticiple, type Word } from "../../core/intent/intent.ts";
import { listHas, says, splitWords } from "../../core/intent/words.ts";
import type { Match } from "../matching/match.ts";
import { namesAnObject } from "../matching/objects.ts";
import type { Sound } from "./library.ts";
import {
  ALSO_EVERYDAY,
  ANIMALS,
  DEEDS,
  DISTINCT,
  FOREIGN,
  FREELY_QUALIFIED,
  GENERIC,
  MATERIALS,
  MOTIONS,
  OBJECTS,
  OF_ANY_SOURCE,
  OF_MOST_SOURCES,
  ON_SCREEN,
  OTHER_EVENTS,
  SCENES,
  SCREEN_FAMILIES,
  SOLIDS,
  SOURCES,
  UNLIKE,
  VEHICLES,
} from "./vocabulary.ts";

const OPEN = `${SOURCES} ${ANIMALS} ${VEHICLES}`;

export const isAbstract = ({ tolerance = "none" }: Sound): boolean => tolerance !== "none";
export const isForScreen = ({ family = "" }: Sound): boolean => SCREEN_FAMILIES.split(/\s/).includes(family);

/** The words that may well name another sound than this one. */
export function doubtsOf(found: Match<Sound>, intent: Intent, library: readonly Sound[]): Word[] {
  const { entry, byTag, unanswered, named, answered } = found;
  const { words, subject } = intent;
  const left = words.filter(
    (word) => word.role !== "negated" && !answered.some(({ stem }) => stem === word.stem),
  );
  // A drawer or a window may be on screen, but not as the plain doer in "drawer sliding open".
  const doers = subject.slice(0, Math.max(0, subject.findLastIndex(isParticiple)));
  const solids = among([...unanswered, ...doers.filter((doer) => !named.includes(doer))], SOLIDS);
  if (solids.length > 0 && isForScreen(entry)) return solids;
  const others = otherSources(found, words, left);
  if (others.length > 0) return others;
  const events = among(left, OTHER_EVENTS).filter(
    ({ stem, phrase }) => phrase === named[0]?.phrase && !listHas(splitWords(entry.description), stem),
  );
  // A name that is only the thing says nothing of what it does, unlike "door creak" or "thud".
  if (events.length > 0 && isOpen(named)) return events;
  const isVerb = named.some((word) => tellsDeed(word, words));
  // A tag is too little to go on beside an unknown word ("frying pan"), a sound's source ("key turning in a
  // car") or a real place ("call to prayer").
  if (says(named, ALSO_EVERYDAY) || (byTag && (isVerb || !says(subject.slice(-1), FREELY_QUALIFIED)))) {
    const places = left.filter(
      ({ kind, role, isUse }) => byTag && kind === "thing" && role === "placement" && !isUse,
    );
    const sources = isVerb || (byTag && !isAbstract(entry)) ? `${FOREIGN} ${OBJECTS}` : FOREIGN;
    return [...unanswered, ...among(left, sources), ...places];
  }
  if (isAbstract(entry)) return isVerb ? unanswered : among(unanswered, FOREIGN);
  return isForScreen(entry) ? unanswered : doubtsOfReal(found, intent, library);
}

/** The left-over words that tell of another maker, ground or noise than this sound's. */
function otherSources(
  { entry, named, answered, byTag }: Match<Sound>,
  words: readonly Word[],
  left: readonly Word[],
): Word[] {
  const lead = named.reduce((first, word) => (word.start < first.start ? word : first), named[0] as Word);
  const names = named.filter(({ phrase }) => phrase === lead.phrase);
  const own = splitWords(entry.description);
  const unlike = Object.entries(UNLIKE).flatMap(([list, others]) => (says(names, list) ? others : []));
  // A trait may name the source: "glacier ice cracking".
  const told = answered.filter(({ phrase, kind }) => phrase === lead.phrase && kind === "thing");
  const isGeneric = [...names, ...told].every(({ stem }) => listHas(GENERIC, stem));
  const isDeed = names.some(isInflected);
  return left.filter((word) => {
    if (word.kind === "filler" || word.isUse || listHas(own, word.stem)) return false;
    if (says([word], unlike)) return true;
    const isBeside = word.phrase === lead.phrase;
    if (isBeside && !isAbstract(entry) && word.start > lead.start && says([word], DISTINCT)) return true;
    // "Horse and carriage" is one thing, and no neigh.
    if (isOpen(names) && word.start > lead.start && word.role !== "placement" && says([word], SOLIDS))
      return true;
    // A tag is too little to go on beside another deed: "newspaper spins", "ink spreading reveal".
    if (byTag && (isAbstract(entry) ? isInflected(word) && word.kind === "thing" : says([word], ON_SCREEN)))
      return isBeside || !isAbstract(entry);
    if (!isGeneric || says([word], SCENES)) return false;
    const isNoun = word.kind === "thing" && !ADJECTIVE.test(word.text);
    if (!isBeside) return isDeed && isNoun && (words[0] === lead || word.isWish);
    return isForScreen(entry) || entry.tolerance === "any"
      ? namesAnObject(word) || (isDeed && isNoun)
      : isNoun;
  });
}

/** A dog or a door makes many sounds, and its name alone does not say which. */
function isOpen(names: readonly Word[]): boolean {
  return names.every(({ stem }) => listHas(OPEN, stem));
}

/**
 * A real sound is asked for as "qualifier thing deed object", as in "circular saw cutting plywood". Its place
 * tells whether a word that is left over can change the sound.
 */
function doubtsOfReal(
  { entry, named, answered, unanswered }: Match<Sound>,
  { words, text }: Intent,
  library: readonly Sound[],
): Word[] {
  const lead = (unanswered[0] ?? named.find(({ role }) => role === "subject") ?? named[0])?.phrase;
  const phrase = words.filter((word) => word.phrase === lead && word.role !== "negated");
  const own = splitWords(entry.description);
  const isKnown = (word: Word): boolean =>
    word.kind === "filler" || answered.some(({ stem }) => stem === word.stem) || listHas(own, word.stem);
  const takesObject = ({ kind, end }: Word): boolean =>
    kind === "thing" && /^ (an?|the) /.test(text.slice(end));
  const isSource = (word: Word): boolean =>
    says([word], `${FOREIGN} ${SOLIDS} ${OBJECTS}`) || library.some(({ key }) => key === word.text);
  const names = phrase.filter((word) => named.includes(word));
  const nameAt = phrase.indexOf(names.find((word) => !ADJECTIVE.test(word.text)) ?? (names[0] as Word));
  const verbAt = phrase.findIndex(
    (word, at) => at >= nameAt && (isInflected(word) || (at > 0 && takesObject(word))),
  );
  const harmlessDeeds = isOpen(names) ? (says(names, VEHICLES) ? MOTIONS : "") : `${DEEDS} ${MOTIONS}`;
  // In "hole punch" and "geese honking" the name is the deed, and the word before it makes the sound.
  const hasDoer = verbAt === nameAt || (names.length === 1 && says(names, DEEDS));

  return phrase.filter((word, at) => {
    if (isKnown(word) || says([word], SCENES)) return false;
    const isObject = verbAt >= 0 && at > verbAt && !isInflected(word);
    // With no doer, what is worked on makes the sound: "popping popcorn".
    if (isObject) return verbAt === 0 && names.length === 1 && (isSource(word) || namesAnObject(word));
    if (word.kind === "modifier") {
      if (says([word], OBJECTS) && !isInflected(word)) return !says(names, MATERIALS);
      return (
        isOpen(names) && at > nameAt && says([word], `${DEEDS} ${MOTIONS}`) && !says([word], harmlessDeeds)
      );
    }
    if (at > nameAt) return !says([word], harmlessDeeds);
    if (says([word], MATERIALS) || (ADJECTIVE.test(word.text) && !isSource(word) && !takesObject(word)))
      return false;
    const actsOnIt =
      takesObject(word) || (verbAt < 0 && isParticiple(word) && !says([word], `${DEEDS} ${MOTIONS}`));
    // A "glue gun" and a "cable car" are other things, but a "tour bus driving off" is a bus.
    const makesAKind = says(phrase.slice(at + 1, at + 2), verbAt < 0 && isOpen(answered) ? OPEN : SOURCES);
    const doesAnother = phrase.slice(at + 1, nameAt).some((next) => isInflected(next) && !isKnown(next));
    return actsOnIt || doesAnother || makesAKind || isSource(word) || (hasDoer && at === nameAt - 1);
  });
}

export const ADJECTIVE = /...(ed|[^aeort]y)$/;

function among(words: readonly Word[], list: string): Word[] {
  return words.filter(({ stem }) => listHas(list, stem));
}

function isInflected({ text, stem }: Word): boolean {
  return /(ing|ed)$/.test(text) && stem !== text;
}

/** In "ball hitting the post", the word before the verb is what makes the sound. */
function tellsDeed(word: Word, words: readonly Word[]): boolean {
  const follows = words.some(({ start, phrase }) => phrase === word.phrase && start < word.start);
  const isPassive = words[words.indexOf(word) - 1]?.text === "being";
  return follows && (isParticiple(word) || isPassive) && !says([word], `${OF_ANY_SOURCE} ${OF_MOST_SOURCES}`);
}
