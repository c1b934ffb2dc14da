import { isIn, NEGATING } from "../../core/intent/english.ts";
import { type Intent, readIntent, ruledOut, type Word, withWords } from "../../core/intent/intent.ts";
import { listHas, says, splitWords, stem } from "../../core/intent/words.ts";
import { type Match, match } from "../matching/match.ts";
import { namesAnObject } from "../matching/objects.ts";
import { depictedBy, entriesMatching, type IconEntry, type IconIndex } from "./catalogue.ts";
import { commandIn, essentialWords, fitsRest } from "./neighbours.ts";
import { CARRIERS, FIGURES, ICON_VOCABULARY, KINDS, SUMMARIES } from "./vocabulary.ts";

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

export function readIconIntent(text: string, foreign?: string): Intent {
  return withParts(aroundKind(readIntent(text, foreign ? { ...ICON_VOCABULARY, foreign } : ICON_VOCABULARY)));
}

/** In "hand with a leaf" the leaf is the point. In "pie chart of seats" the seats are not. */
function withParts(intent: Intent): Intent {
  const { words, subject, head } = intent;
  if (!head) return intent;
  const isFigure = subject.every(({ kind, stem }) => kind !== "thing" || listHas(FIGURES, stem));
  const topic = words.find((word, at) => word.text === "of" && listHas(SUMMARIES, words[at - 1]?.stem ?? ""));
  const reread = (word: Word): Word => {
    if (isFigure && word.role === "detail" && word.phrase === head.phrase + 1)
      return { ...word, role: head.role, phrase: head.phrase };
    const isTopic =
      topic && word.role === "subject" && word.phrase === topic.phrase && word.start >= topic.start;
    return isTopic ? { ...word, role: "detail", phrase: word.phrase + 0.25 } : word;
  };
  return withWords(intent, words.map(reread));
}

/** "Feature icon: a bell" asks for what follows. In "rocket icon startup growth", what follows is its use. */
function aroundKind(intent: Intent): Intent {
  const kind = intent.words.find(({ stem, role }) => role !== "negated" && listHas(KINDS, stem));
  if (!kind) return intent;
  const [, opener] = /^(:| of| showing| depicting) .*\w/i.exec(intent.text.slice(kind.end)) ?? [];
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
  const entries = (pattern: string): IconEntry[] => entriesMatching(index, pattern).map(known);
  const vocabulary = { foreign: index.foreign };
  const { matches, nearest, unknown } = match(intent, { entries, vocabulary, tolerance: "any" });
  const essential = essentialWords(intent, index);
  const forbids = isIn(NEGATING, intent.words[0]?.text ?? "");
  const command = commandIn(intent);
  const fitting = matches
    .filter((found) =>
      command ? !found.byTag && found.named.includes(command) : fitsRest(intent, index, found),
    )
    // The packages' tags vouch for none of these: a flame is tagged "station".
    .filter(({ named }) => essential.every((word) => named.includes(word)))
    .filter((found) => !showsRuledOut(intent, found) && !isOtherForm(found, index) && !isRearranged(found))
    // "No phone before bedtime" is about the phone, and its placement does not stand in.
    .filter(({ named }) => !forbids || named.some(({ role }) => role !== "placement"))
    .map((found) => ({ ...found, score: found.score + preference(found, index) }))
    .sort((a, b) => b.score - a.score);

  const [best] = fitting;
  const [closest] = matches;
  const left = essential.length > 0 ? essential : closest?.unanswered;
  return {
    // Further offers are for `--another`, and must be about the same words.
    fitting: fitting.filter((found) => found.unanswered.every((word) => best?.unanswered.includes(word))),
    nearest: (closest ? matches.map(({ entry }) => entry) : nearest).slice(0, NEAREST),
    unknown: left?.length ? left.map((word) => word.text) : unknown,
  };
}

/** An icon's tags tell what it shows: `settings` is a gear. */
function showsRuledOut(intent: Intent, { entry, named }: Found): boolean {
  const shown = [...depictedBy(entry), ...splitWords(`${entry.tags ?? ""} ${entry.traits ?? ""}`)];
  return ruledOut(intent).some((word) => !named.includes(word) && listHas(shown, word.stem));
}

/** An ending can make another word: "fasting" is not "fast", nor is a "head" a `heading`. */
function isOtherForm({ entry, named: [word, ...others] }: Found, { ambiguous }: IconIndex): boolean {
  if (!word || others.length > 0) return false;
  const endingOf = (text: string): string => /(?<=...)(ing|ed)(?=s?$)/.exec(text)?.[0] ?? "";
  const phrases = [...splitWords(entry.key), ...`${entry.names ?? ""},${entry.tags ?? ""}`.split(",")];
  const forms = phrases.filter((name) => stem(name) === word.stem);
  // "Hammering" is still done with the `hammer`, but "panning" with no frying pan.
  const isItsUse =
    endingOf(word.text) === "ing" && listHas(depictedBy(entry), word.stem) && !listHas(ambiguous, word.stem);
  return forms.length > 0 && !isItsUse && forms.every((name) => endingOf(name) !== endingOf(word.text));
}

/** A "nest with eggs" has the words of "nest egg", and a "soap dish" those of "dish soap". */
function isRearranged({ entry, named }: Found): boolean {
  const [first, last] = named.toSorted((a, b) => a.start - b.start);
  if (!first || !last) return false;
  if (first.role === "subject" && named.some(({ role }) => role === "detail"))
    return !says(named, depictedBy(entry));
  const has = (name: string): boolean => `,${entry.names},`.includes(`,${name},`);
  const isReversed =
    has(`${last.text} ${first.text}`) && !has(`${first.text} ${last.text}`) && !has(last.text);
  return isReversed && namesAnObject(last) && !says([last], depictedBy(entry));
}

/** What an icon depicts counts for more than one word that it may stand for: a "USB drive" is no car. */
function preference({ entry, named, unanswered, byTag }: Found, { harmless }: IconIndex): number {
  if (named.every((word) => listHas(CARRIERS, word.stem))) return -DEPICTION_BONUS / 2;
  const depicted = depictedBy(entry);
  const isDepicted = ({ text, kind }: Word): boolean =>
    kind === "thing" && (depicted.includes(text) || depicted.includes(text.replace(/s$/, "")));
  // An "ID check" is about the ID.
  const isGeneral = ({ stem }: Word): boolean => listHas(`${harmless} ${CARRIERS}`, stem);
  if (named.every(isGeneral) && !unanswered.every(isGeneral)) return 0;
  return !byTag && (named.length > 1 || named.some(isDepicted)) ? DEPICTION_BONUS : 0;
}
