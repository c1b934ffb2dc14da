import { type Intent, isParticiple, isWanted, type Word } from "../../core/intent/intent.ts";
import { listHas, says, splitWords, stem } from "../../core/intent/words.ts";
import type { Match } from "../matching/match.ts";
import { namesAnObject } from "../matching/objects.ts";
import type { Sound } from "./library.ts";
import {
  ALSO_EVERYDAY,
  ANIMALS,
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
  SIGNALS,
  SOLIDS,
  SOUNDING,
  SOURCES,
  TAKES_ANY_NOUN,
  UNLIKE,
  VEHICLES,
} from "./vocabulary.ts";

export const ADJECTIVE = /...(ed|[^aeort]y|[ci]an|ese|ish|ial|ic|ive)$/;

export const isAbstract = ({ tolerance = "none" }: Sound): boolean => tolerance !== "none";
const isForScreen = ({ family = "" }: Sound): boolean => SCREEN_FAMILIES.split(/\s/).includes(family);

/** The words that may well name another sound than this one. */
export function doubtsOf(found: Match<Sound>, intent: Intent): Word[] {
  const { entry, byTag, unanswered, named, answered } = found;
  const { words, subject } = intent;
  const left = words.filter((word) => isWanted(word) && !answered.some(({ stem }) => stem === word.stem));
  const unlike = Object.entries(UNLIKE).flatMap(([names, others]) => (says(named, names) ? others : []));
  const clashes = among(left, unlike.join(" ")).filter(({ isUse }) => !isUse);
  if (clashes.length > 0) return clashes;
  // A drawer or a window may be on screen, but not as the plain doer in "drawer sliding open".
  const doers = subject.slice(0, Math.max(0, subject.findLastIndex(isParticiple)));
  const solids = among([...unanswered, ...doers.filter((doer) => !named.includes(doer))], SOLIDS);
  if (solids.length > 0 && isForScreen(entry)) return solids;
  // With no doer, the setting makes the sound: "sliding into base", "machete through vines".
  const isBare = leadOf(found, intent).phrase.every((word) => named.includes(word) || word.kind !== "thing");
  if (isBare && named.every((word) => says([word], GENERIC) && mayBeVerb(word))) {
    const settings = left.filter((word) => isNoun(word) && !word.isUse && !says([word], SCENES));
    if (settings.length > 0) return settings;
  }
  const isVerb = named.some((word) => tellsDeed(word, words));
  const isFree = !isVerb && named.some((word) => says([word], FREELY_QUALIFIED) && !isInflected(word));
  const byPlace = (isAbstract(entry) || isForScreen(entry) ? doubtsOfAbstract : doubtsOfReal)(
    found,
    intent,
    left,
  );
  // A tag is too little to go on beside an unknown word ("frying pan"), a sound's source ("key turning in a
  // car") or a real place ("call to prayer").
  if (says(named, ALSO_EVERYDAY) || (byTag && !isFree)) {
    const places = left.filter(
      ({ kind, role, isUse }) => byTag && kind === "thing" && role === "placement" && !isUse,
    );
    const sources = isVerb || (byTag && !isAbstract(entry)) ? `${FOREIGN} ${OBJECTS}` : FOREIGN;
    return [...unanswered, ...among(left, sources), ...places, ...byPlace];
  }
  return isVerb && isAbstract(entry) ? [...unanswered, ...byPlace] : byPlace;
}

/** An abstract sound takes any qualifier, but is no real object's noise: "nozzle click", "footrest pops up". */
function doubtsOfAbstract(found: Match<Sound>, intent: Intent, left: readonly Word[]): Word[] {
  const { entry, unanswered, answered } = found;
  if (!isAbstract(entry)) return unanswered;
  const { phrase, names, nameAt } = leadOf(found, intent);
  // A trait may name the source: "wine glass clink".
  const told = phrase.filter(
    (word) => names.includes(word) || (answered.includes(word) && word.kind === "thing"),
  );
  const isGeneric = told.every(({ stem }) => listHas(GENERIC, stem));
  const isDeed =
    nameAt > 0 && names.some(mayBeVerb) && (isGeneric || !says(names, `${TAKES_ANY_NOUN} ${SIGNALS}`));
  return left.filter((word) => {
    if (unanswered.includes(word) && says([word], FOREIGN)) return true;
    if (!isNoun(word) || word.isUse || says([word], SCENES) || describes(entry, word)) return false;
    if (!phrase.includes(word)) return false;
    if (isDeed || (found.byTag && isInflected(word))) return true;
    if (phrase.indexOf(word) > nameAt && !says(names, TAKES_ANY_NOUN) && namesAnObject(word)) return true;
    return isGeneric && (isForScreen(entry) || entry.tolerance === "any" ? namesAnObject(word) : true);
  });
}

/**
 * A real sound is asked for as "qualifier thing deed object", as in "circular saw cutting plywood". A word that is
 * left over is in doubt, unless its place tells that it cannot change the sound.
 */
function doubtsOfReal(found: Match<Sound>, intent: Intent, left: readonly Word[]): Word[] {
  const { entry, answered, byTag } = found;
  const { phrase, names, nameAt } = leadOf(found, intent);
  const told = phrase.filter((word) => answered.includes(word));
  // A dog or a door makes many sounds, and its name alone does not say which.
  const isOpen = names.every(({ stem }) => listHas(`${SOURCES} ${ANIMALS} ${VEHICLES}`, stem));
  // "Training" is no train.
  if (names.some((name) => isInflected(name) && says([name], `${ANIMALS} ${VEHICLES}`))) return names;
  const harmless = byTag || (isOpen && !says(names, VEHICLES)) ? "" : `${MOTIONS} ${isOpen ? "" : SOUNDING}`;
  const verbAt = phrase.findIndex((word, at) => at >= nameAt && isInflected(word));
  // What a name of several words says is settled: a "container ship horn" is a ship's horn.
  const said = ` ${phrase.map(({ stem }) => stem).join(" ")} `;
  const isSettled =
    names.slice(-1).some((name) => says([name], isInflected(name) ? OF_ANY_SOURCE : TAKES_ANY_NOUN)) ||
    (told.at(-1) !== told[0] && told[0] === names[0] && says(names, `${ANIMALS} ${VEHICLES}`)) ||
    told.some((word) => isNoun(word) && phrase.indexOf(word) < nameAt) ||
    `${entry.key},${entry.names}`
      .split(",")
      .some(
        (name) => /^\w+(?<!ing)[ -]/.test(name) && said.includes(` ${splitWords(name).map(stem).join(" ")} `),
      );

  return left.filter((word) => {
    const at = phrase.indexOf(word);
    if (describes(entry, word) || says([word], SCENES)) return false;
    // "Horse and carriage" is one thing, and no neigh.
    if (at < 0) return word.role === "detail" && (byTag ? isNoun(word) : isOpen && says([word], SOLIDS));
    const isQuality = word.kind === "modifier" && !says([word], `${ON_SCREEN} ${OTHER_EVENTS}`);
    if (at > nameAt) {
      if (says([word], harmless)) return isOpen && says([word], OTHER_EVENTS);
      if (isQuality) return (isOpen || byTag) && isInflected(word);
      if (word.kind === "modifier" && !isOpen && !byTag && !mayBeVerb(word) && !isSource(word)) return false;
      // With no doer, what is worked on makes the sound: "popping popcorn".
      const isObject = verbAt >= 0 && at > verbAt && !isInflected(word) && !isOpen;
      return !isObject || (verbAt === 0 && names.length === 1 && (isSource(word) || namesAnObject(word)));
    }
    if (isQuality || says([word], MATERIALS)) return false;
    if (word.kind === "modifier")
      return (
        byTag ||
        (isOpen && told.length === 1) ||
        (says([word], OBJECTS) && !isInflected(word) && !says(names, MATERIALS))
      );
    if (isSource(word) || (isParticiple(word) && !says([word], `${MOTIONS} ${SOUNDING}`))) return true;
    // A "glue gun" and a "garage door opening" are other things.
    return isNoun(word) && !isParticiple(word) && (!isSettled || says(phrase.slice(at + 1, at + 2), SOURCES));
  });
}

/** The phrase that asks for the sound, the words of its name, and where that begins. */
function leadOf(
  { named, unanswered }: Match<Sound>,
  { words }: Intent,
): { phrase: Word[]; names: Word[]; nameAt: number } {
  const lead = (unanswered[0] ?? named.find(({ role }) => role === "subject") ?? named[0])?.phrase;
  const phrase = words.filter((word) => word.phrase === lead && word.role !== "negated");
  const names = phrase.filter((word) => named.includes(word));
  return {
    phrase,
    names,
    nameAt: phrase.indexOf(names.find((word) => !ADJECTIVE.test(word.text)) ?? (names[0] as Word)),
  };
}

const isNoun = (word: Word): boolean =>
  word.kind === "thing" && (!ADJECTIVE.test(word.text) || namesAnObject(word));
const mayBeVerb = ({ text, stem }: Word): boolean => /(s|ed|ing)$/.test(text) && text !== stem;
const isSource = (word: Word): boolean => says([word], `${FOREIGN} ${SOLIDS} ${OBJECTS}`);
const describes = ({ description }: Sound, { stem }: Word): boolean => listHas(splitWords(description), stem);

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
