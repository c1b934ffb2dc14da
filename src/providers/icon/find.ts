import {
  type Intent,
  isParticiple,
  readIntent,
  ruledOut,
  type Word,
  withWords,
} from "../../core/intent/intent.ts";
import { listHas, says, splitWords } from "../../core/intent/words.ts";
import { type Match, match } from "../matching/match.ts";
import { entriesMatching, type IconEntry, type IconIndex, splitKey } from "./catalogue.ts";
import { ABSTRACT, CARRIERS, CONTAINERS, FIGURES, GROUP, ICON_VOCABULARY, KINDS } from "./vocabulary.ts";

type Found = Match<IconEntry>;

export interface Finding {
  /** Best first. */
  fitting: Found[];
  /** For a miss. */
  nearest: IconEntry[];
  /** For a miss: the words that nothing answered. */
  unknown: string[];
}

const NEAREST = 4;
/** A little more than the matcher gives a word for coming last. */
const DEPICTION_BONUS = 6;

/** "Feature icon: a bell" asks for what follows. In "rocket icon startup growth", what follows is its use. */
export function readIconIntent(text: string, foreign?: string): Intent {
  const intent = readIntent(text, foreign ? { ...ICON_VOCABULARY, foreign } : ICON_VOCABULARY);
  const kind = intent.words.find(({ stem, role }) => role !== "negated" && listHas(KINDS, stem));
  if (!kind) return intent;
  const [, opener] = /^(:| of| showing| depicting) .*\w/i.exec(text.slice(kind.end)) ?? [];
  const shown = opener && intent.words.find((word) => word.start > kind.end && word.kind !== "filler");
  const follows = intent.words.some((word) => word.kind === "thing" && word.start < kind.start);
  const reread = (word: Word): Word => {
    if (word.role === "negated") return word;
    if (shown && word.start < kind.start && (word.kind === "thing" || !word.isWish))
      return { ...word, kind: "filler", isWish: false };
    if (shown && word.phrase === shown.phrase)
      return { ...word, role: "subject", isWish: word.kind === "thing" || word.isWish };
    if (word.phrase !== kind.phrase || word.start < kind.end || !follows) return word;
    return { ...word, phrase: word.phrase + 0.5, isWish: word.isWish && word.kind === "modifier" };
  };
  return withWords(intent, intent.words.map(reread));
}

export function asksForEmoji(text: string): boolean {
  return says(
    readIntent(text, ICON_VOCABULARY).words.filter(({ role }) => role !== "negated"),
    "emoji emoticon",
  );
}

/** The icons that show what an intent asks for. `known` may hide some of what is known about each. */
export function findIcons(
  intent: Intent,
  index: IconIndex,
  known = (entry: IconEntry): IconEntry => entry,
): Finding {
  const { foreign, context, harmless } = index;
  const entries = (pattern: string): IconEntry[] => entriesMatching(index, pattern).map(known);
  const { matches, nearest, unknown } = match(intent, { entries, vocabulary: { foreign }, tolerance: "any" });
  const namedSomewhere = new Set(matches.flatMap((found) => (found.byTag ? [] : found.named)));
  const qualifies = (word: Word, name: Word): boolean =>
    name.phrase === word.phrase && word.start < name.start && !name.text.endsWith("ing");
  const compound = compoundIn(intent.subject, index);
  const isHarmless = ({ text, stem }: Word): boolean =>
    ABSTRACT.test(text) || listHas(`${harmless} ${CARRIERS}`, stem);
  // Two nouns alone name one thing, a kind of the second. So a "paper towel" is no paper, and since only
  // an icon's own name covers all its kinds, a "bicycle chain" is no `link`, and an "olive branch" no
  // `git-branch`.
  const pair = intent.subject.filter(
    ({ kind, stem }, at, all) => kind === "thing" && stem !== all[at - 1]?.stem,
  );
  const isOtherThing = (word: Word, { entry }: Found): boolean => {
    const [first, second] = pair;
    if (!first || !second || pair.length > 2 || second.start > first.end + 1 || isHarmless(second))
      return false;
    if (word === second) return true;
    const [kind = ""] = splitWords(splitKey(entry.key).name.replace(GROUP, ""));
    return !isHarmless(first) && !listHas(kind, second.stem);
  };

  // The last noun says what the thing is, however many come before: a "baby car seat" is no car. The
  // packages' tags do not vouch for it, since a baseball is tagged "bat".
  const lacksLastNoun = ({ named, unanswered }: Found): boolean => {
    const [before, last] = pair.slice(-2);
    if (!before || !last || named.includes(last) || isHarmless(last)) return false;
    if (last.start > before.end + 1) return unanswered.includes(last) && listHas(CONTAINERS, before.stem);
    return pair.length === 2 || (unanswered.includes(last) && !isHarmless(before));
  };

  // Requests pile up words ("rocket launch growth") that no one icon answers. An icon found by name may
  // leave the rest, unless its name only qualifies something that we lack ("dog sled") or is a figure
  // that does not do what was asked ("person digging").
  const mayLeave = (word: Word, { byTag, named }: Found): boolean =>
    !byTag &&
    !compound.includes(word) &&
    named.some((name) => name.kind === "thing") &&
    !(named.every(({ stem }) => listHas(FIGURES, stem)) && word.text.endsWith("ing")) &&
    (named.some((name) => qualifies(word, name)) ||
      namedSomewhere.has(word) ||
      isHarmless(word) ||
      listHas(context, word.stem));
  // An icon's tags tell what it shows: `settings` is a gear.
  const showsRuledOut = ({ entry, named }: Found): boolean => {
    const shown = [...depictedBy(entry), ...splitWords(`${entry.tags ?? ""} ${entry.traits ?? ""}`)];
    return ruledOut(intent).some((word) => !named.includes(word) && listHas(shown, word.stem));
  };
  const foreignPair = foreignPairIn(intent.subject, index);
  // The packages' tags do not vouch for the end of a compound either: a flame is tagged "station".
  const isNamedWhole = ({ named }: Found): boolean =>
    [...foreignPair, ...compound.slice(1)].every((word) => named.includes(word));
  // "No phone before bedtime" is about the phone, and its placement does not stand in.
  const showsOnlyOccasion = ({ named }: Found): boolean =>
    intent.words[0]?.text === "no" && named.every(({ role }) => role === "placement");
  const fitting = matches
    .filter(isNamedWhole)
    .filter((found) => !showsRuledOut(found) && !showsOnlyOccasion(found) && !lacksLastNoun(found))
    .filter((found) => found.unanswered.every((word) => mayLeave(word, found) && !isOtherThing(word, found)))
    .map((found) => ({ ...found, score: found.score + preference(found) }))
    .sort((a, b) => b.score - a.score);

  const [best] = fitting;
  const [closest] = matches;
  const left = [foreignPair, compound].find(({ length }) => length > 0) ?? closest?.unanswered;
  return {
    // Further offers are for `--another`, and must be about the same words.
    fitting: fitting.filter((found) => found.unanswered.every((word) => best?.unanswered.includes(word))),
    nearest: (closest ? matches.map(({ entry }) => entry) : nearest).slice(0, NEAREST),
    unknown: left?.map((word) => word.text) ?? unknown,
  };
}

export function depictedBy({ key, shows = "" }: IconEntry): string[] {
  return splitWords(`${splitKey(key).name} ${shows}`);
}

function foreignPairIn(subject: readonly Word[], { foreignPairs }: IconIndex): Word[] {
  const at = subject.findIndex(({ stem }, at) => foreignPairs.includes(`,${stem} ${subject[at + 1]?.stem},`));
  return at === -1 ? [] : subject.slice(at, at + 2);
}

/** Two words that name one thing, which is neither of them: "network switch", "flag of Spain". */
function compoundIn(subject: readonly Word[], { ambiguous, unseen }: IconIndex): Word[] {
  const at = subject.findLastIndex((word) => listHas(ambiguous, word.stem) && !isParticiple(word));
  const [before, word, after] = [subject[at - 1], subject[at], subject[at + 1]];
  // A "rolling pin" and a "sleeping bag" are named for their use.
  const tellsKind = before?.kind === "thing" && (before.text.endsWith("ing") || !ABSTRACT.test(before.text));
  if (word && tellsKind && !listHas(unseen, before.stem)) return [before, word];
  return word && after?.kind === "thing" && after.start > word.end + 1 && word.stem === "flag"
    ? [word, after]
    : [];
}

/** What an icon depicts counts for more than one word that it may stand for: a "USB drive" is no car. */
function preference({ entry, named, byTag }: Found): number {
  if (named.every((word) => listHas(CARRIERS, word.stem))) return -DEPICTION_BONUS / 2;
  const depicted = depictedBy(entry);
  const isDepicted = ({ text, kind }: Word): boolean =>
    kind === "thing" && (depicted.includes(text) || depicted.includes(text.replace(/s$/, "")));
  return !byTag && (named.length > 1 || named.some(isDepicted)) ? DEPICTION_BONUS : 0;
}
