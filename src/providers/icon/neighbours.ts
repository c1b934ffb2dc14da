import { parseColor } from "../../core/color.ts";
import { isIn, MODIFIERS, padded } from "../../core/intent/english.ts";
import { type Intent, isParticiple, isWanted, type Word } from "../../core/intent/intent.ts";
import { listHas, says, singularsOf, splitWords } from "../../core/intent/words.ts";
import type { Match } from "../matching/match.ts";
import { namesAnObject } from "../matching/objects.ts";
import { depictedBy, type IconEntry, type IconIndex, pairKey } from "./catalogue.ts";
import { ABSTRACT, CARRIERS, COMMANDS, KINDS, OPERANDS } from "./vocabulary.ts";

// Whether the words beside an icon's name make another thing of it. They do, unless they are known not to.

type Found = Match<IconEntry>;

/** A word of this many letters seldom has a second sense. */
const SPECIFIC_LENGTH = 7;
/** Numbers and adverbs, which make a verb of a name: "sleeps four", "drink responsibly". */
const QUANTIFIES = /^(\d+|one|two|three|four|five)$|[^i]ly$/;
const TAKES_OBJECT = /^ (the|an?|your|my|our|their|it)\b/i;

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

/** The "copy" of "copy link". */
export function commandIn({ subject }: Intent): Word | undefined {
  const [verb, ...objects] = subject.filter(({ kind }) => kind !== "filler");
  const isCommand = verb && isAmong(padded(COMMANDS), verb) && objects.length > 0;
  return isCommand && objects.every(({ stem }) => listHas(OPERANDS, stem)) ? verb : undefined;
}

/** Whether an icon may leave the words that none of its names holds. */
export function fitsRest(intent: Intent, index: IconIndex, found: Found): boolean {
  const rest = intent.words.filter(
    ({ kind, stem }) => kind !== "filler" && !found.named.some((name) => name.stem === stem),
  );
  // A name that also turns up in its use has no neighbours there.
  const asking = found.named.filter(({ role, kind }) => role !== "placement" && kind !== "filler");
  const named = asking.length > 0 ? asking : found.named;
  const isBeside = (word: Word): boolean =>
    found.unanswered.includes(word) ||
    named.some(({ phrase, role }) => phrase === word.phrase && role === word.role);
  // In "light blue" it only tells the shade.
  const isShifting = (word: Word): boolean =>
    isBeside(word) &&
    isAmong(index.shifting, word) &&
    !found.answered.includes(word) &&
    !parseColor(intent.words[intent.words.indexOf(word) + 1]?.text ?? "");

  // "Close to good schools" is no x, and "report your find" no document.
  const [name] = named;
  const mayJoinVague = (word: Word): boolean =>
    word.kind === "thing"
      ? word.role === "negated" && word.start > (name?.start ?? 0)
      : !isShifting(word) && (!QUANTIFIES.test(word.text) || isAmong(index.unseen, word));
  if (name && found.named.every(({ stem }) => stem === name.stem) && isVague(intent, index, name))
    return !TAKES_OBJECT.test(intent.text.slice(name.end)) && rest.every(mayJoinVague);

  const names = named.filter(({ kind }) => kind === "thing");
  const [first, last] = [names[0], names.at(-1)];
  const only = names.length === 1 ? first : undefined;
  const isShown = says(names, depictedBy(found.entry));
  const isGeneral = last !== undefined && isAmong(index.general, last) && (!only || named.length === 1);
  const isAmbiguous = only !== undefined && isAmong(index.ambiguous, only);
  const isSpecific = !only || (only.text.length >= SPECIFIC_LENGTH && !isParticiple(only));
  // Elsewhere these words only tell how to draw: "match point".
  if (only && found.named.length === 1 && /^ (point|line|stroke)s?$/i.test(intent.text.slice(only.end)))
    return false;
  return rest.every((word) => {
    const follows = first !== undefined && word.start > first.start;
    // A "cold chain" is no chain, and "bills going down" are no banknote.
    if (word.kind === "modifier")
      return !isShifting(word) || (!follows && (named.length > 1 || isGeneral || (isShown && !isAmbiguous)));
    if (word.role === "placement" && first?.role === "negated") return true;
    const isObject = namesAnObject(word);
    // A "ball on a tee" is another ball.
    if (!isBeside(word) && !intent.subject.includes(word))
      return !(isAmbiguous && isObject && word.role === "placement" && word.isWish);
    // "No parking fees" does not forbid parking.
    if (word.role === "negated") return /^(allowed|permitted|needed|required|zone|area)$/.test(word.text);
    // The packages' tags do not vouch for an object, since a baseball is tagged "bat".
    const isTagged = !found.unanswered.includes(word) && !isObject;
    if (found.byTag || !first || names.every(({ stem }) => listHas(CARRIERS, stem)))
      return isTagged && !follows;
    if (listHas(CARRIERS, word.stem)) return isShown || isGeneral || names.some(isParticiple);
    if (listHas(depictedBy(found.entry), word.stem)) return true;
    const isHarmless = isAmong(index.harmless, word) || isIdea(word, index);
    if (isShown && isAmong(index.doings, word) && (follows || !isAmbiguous)) return true;
    // The last noun says what the thing is: a "baby car seat" is no car.
    if (follows) return isAmong(index.following, word) || (isHarmless && !isObject && (isTagged || !only));
    if (isTagged || isAmong(index.unseen, word)) return true;
    // "Dog tags" are no price tags, though a "discount tag" is one.
    if (isAmbiguous) return isGeneral ? !isObject : isHarmless && /(ed|ive|able)$/.test(word.text);
    if (isGeneral || !found.unanswered.includes(word)) return true;
    if (isSpecific && (isShown || !only) && !isObject) return true;
    // A short word that an icon only stands for changes with its company: "overnight works".
    return isHarmless && (isShown || isSpecific || namesAnObject(first));
  });
}

/** Whether a name has many senses, and nothing says that the sign is meant, as in "check mark". */
function isVague(intent: Intent, index: IconIndex, name: Word): boolean {
  const isSign =
    asTyped(intent, name).join() !== name.text ||
    says(intent.words, KINDS) ||
    /^ (arrow|button|mark|(for|as) (the|an?|each)\b)/i.test(intent.text.slice(name.end));
  const isInflected =
    /(ing|ed)$/.test(name.text) && listHas(index.vague, name.stem) && !isAmong(index.general, name);
  return !isSign && (isIn(MODIFIERS, name.text) || isAmong(index.vague, name) || isInflected);
}

function isAmong(list: string, { text }: Word): boolean {
  return singularsOf(text).some((form) => isIn(list, form));
}

function asTyped({ text }: Intent, { start, end }: Word): string[] {
  return splitWords(text.slice(start, end));
}

/** Not the -ing forms, which often tell a kind: "spinning wheel". */
function isIdea(word: Word, { concrete }: IconIndex): boolean {
  return ABSTRACT.test(word.text) && !/ings?$/.test(word.text) && !isAmong(concrete, word);
}
