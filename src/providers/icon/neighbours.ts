import { parseColor } from "../../core/color.ts";
import { isIn } from "../../core/intent/english.ts";
import { type Intent, isParticiple, isWanted, type Word } from "../../core/intent/intent.ts";
import { listHas, says, splitWords } from "../../core/intent/words.ts";
import type { Match } from "../matching/match.ts";
import { namesAnObject } from "../matching/objects.ts";
import { depictedBy, type IconEntry, type IconIndex, pairKey } from "./catalogue.ts";
import { ABSTRACT, CARRIERS, KINDS } from "./vocabulary.ts";

// Whether the words beside an icon's name make another thing of it. They do, unless they are known not to.

type Found = Match<IconEntry>;

/** The words that only a name can answer: a state, and the name of an emoji. */
export function essentialWords(intent: Intent, index: IconIndex): Word[] {
  const wishes = intent.words.filter(
    (word) => intent.subject.includes(word) || (word.isWish && isWanted(word)),
  );
  const at = wishes.findIndex((_, at) => index.foreignPairs.includes(`,${pairKey(wishes.slice(at))},`));
  const pair = at === -1 ? [] : wishes.slice(at, at + 2);
  // As typed, since "crossed out" is read as "off".
  const states = wishes.filter((word) =>
    [word.text, ...asTyped(intent, word)].some((typed) => isIn(index.states, typed)),
  );
  return wishes.filter((word) => pair.includes(word) || states.includes(word));
}

/** Whether an icon may leave the words that none of its names holds. */
export function fitsRest(intent: Intent, index: IconIndex, found: Found): boolean {
  const { entry, unanswered, byTag } = found;
  // A word of its use that happens to be a name too makes the rest of the use no neighbour.
  const asking = found.named.filter(({ role }) => role !== "placement");
  const named = asking.some(({ kind }) => kind !== "filler") ? asking : found.named;
  const rest = intent.words.filter(
    ({ kind, stem }) => kind !== "filler" && !found.named.some((name) => name.stem === stem),
  );
  const isBeside = (word: Word): boolean =>
    unanswered.includes(word) ||
    named.some(({ phrase, role }) => phrase === word.phrase && role === word.role);
  // In "light blue" it only tells the shade.
  const isShifting = (word: Word): boolean =>
    isBeside(word) &&
    isAmong(index.shifting, word) &&
    !found.answered.includes(word) &&
    !parseColor(intent.words[intent.words.indexOf(word) + 1]?.text ?? "");
  // "Close to good schools" is no x, and the "best before date" no trophy.
  if (isVague(intent, index, found))
    return rest.every((word) =>
      word.kind === "thing"
        ? !isBeside(word) && (word.isUse || (word.role === "negated" && word.start > (named[0]?.start ?? 0)))
        : !isShifting(word) && !(isBeside(word) && /^\d|ly$/.test(word.text) && !isAmong(index.unseen, word)),
    );

  const names = named.filter(({ kind }) => kind === "thing");
  const [first] = names;
  const only = names.length === 1 ? first : undefined;
  const isShown = says(names, depictedBy(entry));
  const last = names.at(-1);
  const isGeneral = last !== undefined && isAmong(index.general, last) && (!only || named.length === 1);
  const isAmbiguous = only !== undefined && isAmong(index.ambiguous, only);
  const mayLeave = (word: Word): boolean => {
    // A "cold chain" is no chain, and "bills going down" are no banknote.
    const follows = first !== undefined && word.start > first.start;
    if (word.kind === "modifier")
      return !isShifting(word) || (!follows && (named.length > 1 || isGeneral || (isShown && !isAmbiguous)));
    if (word.role === "placement" && first?.role === "negated") return true;
    if (!isBeside(word) && !intent.subject.includes(word)) return true;
    // "No parking fees" does not forbid parking.
    if (word.role === "negated") return /^(allowed|permitted|needed|required|zone|area)$/.test(word.text);
    if (byTag || !first) return !unanswered.includes(word) && !namesAnObject(word);
    // A "police badge" is neither the plain badge nor the siren that stands for the police.
    if (names.every(({ stem }) => listHas(CARRIERS, stem))) return !unanswered.includes(word);
    if (listHas(CARRIERS, word.stem)) return isShown || isGeneral || names.some(isParticiple);
    const isTagged = !unanswered.includes(word) || listHas(depictedBy(entry), word.stem);
    const isHarmless = isAmong(index.harmless, word) || isIdea(word, index);
    // The last noun says what the thing is: a "baby car seat" is no car. The packages' tags do not vouch
    // for an object, since a baseball is tagged "bat".
    if (follows)
      return (
        isAmong(index.following, word) ||
        (isShown && isAmong(index.doings, word)) ||
        ((isTagged || (!only && isHarmless)) && !namesAnObject(word) && !isAmong(index.ambiguous, word))
      );
    if (isTagged || isAmong(index.unseen, word)) return true;
    // "Dog tags" are no price tags, though a "discount tag" is one.
    if (isAmbiguous) return isGeneral ? !namesAnObject(word) : isHarmless && /(ed|ive|able)$/.test(word.text);
    return (
      isGeneral || isHarmless || (!only && !namesAnObject(word)) || (isShown && isAmong(index.doings, word))
    );
  };
  return rest.every(mayLeave);
}

/** Whether it was found by one word of many senses, and nothing says that the sign is meant: "check mark". */
function isVague(intent: Intent, index: IconIndex, { named: [name, ...others] }: Found): boolean {
  if (!name || others.length > 0 || asTyped(intent, name).join() !== name.text) return false;
  const next = intent.words[intent.words.indexOf(name) + 1];
  const isSign = says(intent.words, KINDS) || (next !== undefined && says([next], "arrow button mark"));
  return !isSign && (name.kind === "modifier" || isAmong(index.vague, name));
}

/** In the singular or the plural, but with no other ending: "parking" is no "park". */
function isAmong(list: string, { text }: Word): boolean {
  return [text, text.replace(/s$/, ""), text.replace(/es$/, ""), text.replace(/ies$/, "y")].some((form) =>
    isIn(list, form),
  );
}

function asTyped({ text }: Intent, { start, end }: Word): string[] {
  return splitWords(text.slice(start, end));
}

/** Not the -ing forms, which often tell a kind: "spinning wheel". */
function isIdea(word: Word, { concrete }: IconIndex): boolean {
  return ABSTRACT.test(word.text) && !/ings?$/.test(word.text) && !isAmong(concrete, word);
}
