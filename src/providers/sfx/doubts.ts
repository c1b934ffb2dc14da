import { type Intent, isParticiple, type Word } from "../../core/intent/intent.ts";
import { listHas, says, splitWords } from "../../core/intent/words.ts";
import type { Match } from "../matching/match.ts";
import { namesAnObject } from "../matching/objects.ts";
import type { Sound } from "./library.ts";
import {
  ALSO_EVERYDAY,
  DEEDS,
  FOREIGN,
  FREELY_QUALIFIED,
  MADE_BY_ANYTHING,
  MATERIALS,
  MOTIONS,
  OBJECTS,
  OF_ANY_SOURCE,
  OF_MOST_SOURCES,
  OTHER_EVENTS,
  SCENES,
  SCREEN_FAMILIES,
  SOLIDS,
  SOURCES,
  VEHICLES,
} from "./vocabulary.ts";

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
  const makers = says(named, MADE_BY_ANYTHING) && isAbstract(entry) ? unanswered.filter(namesAnObject) : [];
  if (makers.length > 0) return makers;
  const events = among(left, OTHER_EVENTS).filter(
    ({ stem, phrase }) => phrase === named[0]?.phrase && !listHas(splitWords(entry.description), stem),
  );
  // A name that is only the thing says nothing of what it does, unlike "door creak" or "thud".
  if (events.length > 0 && named.every(({ stem }) => listHas(`${SOURCES} ${VEHICLES}`, stem))) return events;
  const isVerb = named.some((word) => tellsDeed(word, words));
  // A tag is too little to go on beside an unknown word ("frying pan"), a sound's source ("key turning in a
  // car") or a real place ("call to prayer").
  if (says(named, ALSO_EVERYDAY) || (byTag && (isVerb || !says(named, FREELY_QUALIFIED)))) {
    const places = left.filter(
      ({ kind, role, isUse }) => byTag && kind === "thing" && role === "placement" && !isUse,
    );
    const sources = isVerb || (byTag && !isAbstract(entry)) ? `${FOREIGN} ${OBJECTS}` : FOREIGN;
    return [...unanswered, ...among(left, sources), ...places];
  }
  if (isAbstract(entry)) return isVerb ? unanswered : among(unanswered, FOREIGN);
  return isForScreen(entry) ? unanswered : doubtsOfReal(found, intent, library);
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
  // A dog or a door makes many sounds, and its name alone does not say which.
  const isOpen = names.every(({ stem }) => listHas(`${SOURCES} ${VEHICLES}`, stem));
  const harmlessDeeds = isOpen ? (says(names, VEHICLES) ? MOTIONS : "") : `${DEEDS} ${MOTIONS}`;
  // In "hole punch" and "geese honking" the name is the deed, and the word before it makes the sound.
  const hasDoer = verbAt === nameAt || (names.length === 1 && says(names, DEEDS));

  return phrase.filter((word, at) => {
    if (isKnown(word) || says([word], SCENES)) return false;
    const isObject = verbAt >= 0 && at > verbAt && !isInflected(word);
    // With no doer, what is worked on makes the sound: "popping popcorn".
    if (isObject) return verbAt === 0 && names.length === 1 && (isSource(word) || namesAnObject(word));
    if (word.kind === "modifier") {
      if (says([word], OBJECTS) && !isInflected(word)) return !says(names, MATERIALS);
      return isOpen && at > nameAt && says([word], `${DEEDS} ${MOTIONS}`) && !says([word], harmlessDeeds);
    }
    if (at > nameAt) return !says([word], harmlessDeeds);
    if (says([word], MATERIALS) || (ADJECTIVE.test(word.text) && !isSource(word) && !takesObject(word)))
      return false;
    const actsOnIt =
      takesObject(word) || (verbAt < 0 && isParticiple(word) && !says([word], `${DEEDS} ${MOTIONS}`));
    // A "glue gun" and a "cable car" are other things, but a "tour bus driving off" is a bus.
    const makesAKind = says(phrase.slice(at + 1, at + 2), verbAt < 0 ? `${SOURCES} ${VEHICLES}` : SOURCES);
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
