import { type Intent, isParticiple, isWanted, type Word } from "../../core/intent/intent.ts";
import { listHas, says, splitWords, stem } from "../../core/intent/words.ts";
import type { Match } from "../matching/match.ts";
import { namesAnObject } from "../matching/objects.ts";
import type { Sound } from "./library.ts";
import { FOREIGN, ON_SCREEN } from "./vocabulary.ts";
import * as list from "./word-classes.ts";

/** The phrase that asks for a sound, its name's words and their place, and all that is left over but scenes. */
type Asking = { phrase: Word[]; names: Word[]; nameAt: number; left: Word[] };

export const ADJECTIVE = /...(ed|[^aeort]y|[ci]an|ese|ish|ial|ic|ive)$/;

export const isAbstract = ({ tolerance = "none" }: Sound): boolean => tolerance !== "none";
const isForScreen = ({ family = "" }: Sound): boolean => list.SCREEN_FAMILIES.split(/\s/).includes(family);
const is = (word: Word, ...lists: string[]): boolean => lists.some((words) => listHas(words, word.stem));
const isInflected = ({ text, stem }: Word): boolean => /(ing|ed)$/.test(text) && stem !== text;
const mayBeVerb = ({ text, stem }: Word): boolean => /(s|ing|ed)$/.test(text) && stem !== text;
const isSource = (word: Word): boolean => is(word, FOREIGN, list.SOLIDS, list.OBJECTS);
const isNoun = (word: Word): boolean =>
  word.kind === "thing" && (!ADJECTIVE.test(word.text) || namesAnObject(word));

/** The words that may well name another sound than this one. */
export function doubtsOf(found: Match<Sound>, { words }: Intent): Word[] {
  const { entry, byTag, unanswered, named, answered } = found;
  const lead = (unanswered[0] ?? named.find(({ role }) => role === "subject") ?? named[0])?.phrase;
  const phrase = words.filter((word) => word.phrase === lead && word.role !== "negated");
  const names = phrase.filter((word) => named.includes(word));
  const nameAt = phrase.indexOf(names.find((word) => !ADJECTIVE.test(word.text)) ?? (names[0] as Word));
  const known = new Set([...answered.map(({ stem }) => stem), ...splitWords(entry.description).map(stem)]);
  const rest = words.filter(
    (word) => isWanted(word) && (!word.isUse || phrase.includes(word)) && !known.has(word.stem),
  );
  const left = rest.filter((word) => !is(word, list.SCENES));
  const unlike = Object.entries(list.UNLIKE).flatMap(([some, others]) => (says(named, some) ? others : []));
  const doubts = rest.filter((word) => is(word, ...unlike));
  // With no doer, the setting makes the sound: "sliding into base".
  const isBare = phrase.every((word) => names.includes(word) || word.kind !== "thing");
  if (isBare && named.every((word) => is(word, list.GENERIC) && mayBeVerb(word)))
    doubts.push(...left.filter(isNoun));
  // A tag is too little to go on beside an unknown word ("frying pan", "welding mask") or a real place.
  const isFree = named.some((word) => is(word, list.FREELY_QUALIFIED) && !isInflected(word));
  if (says(named, list.ALSO_EVERYDAY) || (byTag && !isFree)) {
    const isPlace = (word: Word): boolean =>
      byTag &&
      (word.role === "placement"
        ? word.kind === "thing"
        : names.some(isNoun) && phrase.indexOf(word) > nameAt);
    doubts.push(...unanswered, ...rest.filter((word) => isPlace(word) || is(word, FOREIGN)));
  }
  const byPlace = isAbstract(entry) || isForScreen(entry) ? doubtsOfAbstract : doubtsOfReal;
  return [...doubts, ...byPlace(found, { phrase, names, nameAt, left })];
}

/** An abstract sound takes any qualifier, but is no real object's noise: "nozzle click", "footrest pops up". */
function doubtsOfAbstract({ entry, byTag, unanswered, answered }: Match<Sound>, asking: Asking): Word[] {
  const { phrase, names, nameAt, left } = asking;
  // A drawer or a window may be on screen, but not as the plain doer in "drawer sliding open".
  const doers = phrase
    .slice(0, Math.max(0, phrase.findLastIndex(isParticiple)))
    .filter((word) => !names.includes(word));
  const solids = isForScreen(entry) ? [...unanswered, ...doers].filter((word) => is(word, list.SOLIDS)) : [];
  // A trait may name the source: "glacier ice cracking".
  const told = phrase.filter((word) => names.includes(word) || (answered.includes(word) && isNoun(word)));
  const isGeneric = told.every((word) => is(word, list.GENERIC));
  const takesAny = says(names, `${list.TAKES_ANY_NOUN} ${list.SIGNALS}`);
  const isVerb = (name: Word): boolean =>
    isParticiple(name)
      ? !is(name, list.OF_ANY_SOURCE, list.OF_MOST_SOURCES)
      : mayBeVerb(name) && (isGeneric || !takesAny);
  const isDeed = nameAt > 0 && (names.some(isVerb) || phrase[nameAt - 1]?.text === "being");
  const isLoose = isForScreen(entry) || entry.tolerance === "any";
  const nouns = left.filter((word) => {
    if (!phrase.includes(word) || !isNoun(word)) return byTag && isDeed && is(word, list.OBJECTS);
    if (isDeed || (byTag && isInflected(word)) || (isGeneric && !isLoose)) return true;
    return (isGeneric || (!takesAny && phrase.indexOf(word) > nameAt)) && namesAnObject(word);
  });
  return [...solids, ...nouns, ...unanswered.filter((word) => !isAbstract(entry) || is(word, FOREIGN))];
}

/**
 * A real sound is asked for as "qualifier thing deed object", as in "circular saw cutting plywood". A word that
 * is left over is in doubt, unless its place tells that it cannot change the sound.
 */
function doubtsOfReal(
  { entry, answered, byTag }: Match<Sound>,
  { phrase, names, nameAt, left }: Asking,
): Word[] {
  const movers = `${list.ANIMALS} ${list.VEHICLES}`;
  // "Training" is no train.
  if (names.some((name) => isInflected(name) && is(name, movers))) return names;
  // A dog or a door makes many sounds, and its name alone does not say which.
  const isOpen = byTag || names.every((name) => is(name, list.SOURCES, movers));
  const deeds = `${list.MOTIONS} ${list.SOUNDING}`;
  const harmless = isOpen ? (says(names, list.VEHICLES) ? list.MOTIONS : "") : deeds;
  const verbAt = phrase.findIndex((word, at) => at >= nameAt && isInflected(word));
  const told = phrase.filter((word) => answered.includes(word));
  // Some names settle the sound, whatever noun comes first: "keynote applause", "container ship horn".
  const said = ` ${phrase.map(({ stem }) => stem).join(" ")} `;
  const isSaid = (name: string): boolean => said.includes(` ${splitWords(name).map(stem).join(" ")} `);
  const isSettled =
    names.slice(-1).some((name) => is(name, isInflected(name) ? list.OF_ANY_SOURCE : list.TAKES_ANY_NOUN)) ||
    told
      .slice(0, -1)
      .some(
        (word) => is(word, movers) || (isNoun(word) && !names.includes(word) && !is(word, list.MATERIALS)),
      ) ||
    `${entry.key},${entry.names}`.split(",").some((name) => /^\w+(?<!ing)[ -]/.test(name) && isSaid(name));

  return left.filter((word) => {
    const at = phrase.indexOf(word);
    // "Horse and carriage" is one thing, and no neigh.
    if (at < 0) return isOpen && word.role === "detail" && (byTag ? isNoun(word) : is(word, list.SOLIDS));
    const isQuality = word.kind === "modifier" && !is(word, ON_SCREEN, list.OTHER_EVENTS);
    if (at > nameAt) {
      if (is(word, harmless)) return isOpen && is(word, list.OTHER_EVENTS);
      if (isOpen) return !isQuality || isInflected(word);
      if (isQuality || (word.kind === "modifier" && !mayBeVerb(word) && !isSource(word))) return false;
      if (verbAt < 0 || at < verbAt || isInflected(word)) return true;
      // With no doer, what is worked on makes the sound: "popping popcorn".
      return verbAt === 0 && names.length === 1 && (isSource(word) || namesAnObject(word));
    }
    if (isQuality || is(word, list.MATERIALS)) return false;
    if (isParticiple(word) && word.kind === "thing") return isSource(word) || !is(word, deeds);
    if (isSource(word)) return !isInflected(word) && (word.kind === "thing" || !says(names, list.MATERIALS));
    if (word.kind === "modifier") return isOpen && told.length === 1;
    // A "glue gun" and a "sluice door opening" are other things.
    return isNoun(word) && (!isSettled || says(phrase.slice(at + 1, at + 2), list.SOURCES));
  });
}
