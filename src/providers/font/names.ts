import { readEmbedded } from "../../core/embedded.ts";
import { isIn } from "../../core/intent/english.ts";
import { isWanted, type Span, type Word, wordsAt } from "../../core/intent/intent.ts";
import { isWithin, tokensOf } from "../../core/intent/tokens.ts";
import { says, splitWords } from "../../core/intent/words.ts";
import {
  CLOSED_FAMILIES,
  ENDS_NO_NAME,
  KINDS,
  NAME_ENDINGS,
  ORDINARY_NAMES,
  PECULIAR,
  UNBUNDLED_FAMILIES,
} from "./vocabulary.ts";
import type { Wanted } from "./wanted.ts";

export interface Mention<Family> extends Span {
  family: Family;
  ruledOut: boolean;
}

const LONGEST_NAME = 7;

/** The same for "Space Grotesk", "space-grotesk", "SpaceGrotesk" and "Space Grotesk Variable". */
export function nameKey(name: string): string {
  return splitWords(name)
    .join(" ")
    .replace(/ (?:variable|vf)$|(?<=^geist) sans$/, "")
    .replaceAll(" ", "");
}

/** The families that the request names, in order. The longest name wins, so "Roboto Slab" is not Roboto. */
export function mentionsOf<Family extends { family: string }>(
  wanted: Wanted,
  families: readonly Family[],
): Mention<Family>[] {
  const byKey = new Map(families.toReversed().map((family) => [nameKey(family.family), family]));
  if (wanted.family !== undefined) {
    const family = byKey.get(nameKey(wanted.family));
    return family ? [{ family, start: 0, end: 0, ruledOut: false }] : [];
  }
  const { intent } = wanted;
  const tokens = tokensOf(intent.text);
  const mentions: Mention<Family>[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const run = tokens.slice(at, at + LONGEST_NAME);
    const found = (): Family | undefined =>
      run.every(({ text }) => text) ? byKey.get(nameKey(run.map(({ text }) => text).join(" "))) : undefined;
    while (run.length > 0 && !found()) run.pop();
    const family = found();
    const span = { start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 };
    const [word] = family ? wordsAt(intent, span) : [];
    // "For a lobster restaurant" names no font.
    if (!family || (word?.isUse && at > 0)) continue;
    mentions.push({ ...span, family, ruledOut: word?.role === "negated" });
    at += run.length - 1;
  }
  return mentions;
}

/** A family that is not bundled and, if it is well known, the nearest that is. */
export interface Absent {
  family: string;
  nearest?: string;
  isOpen: boolean;
}

export function absentFamilies(wanted: Wanted): Absent[] {
  const { intent, family: given } = wanted;
  const wellKnown = [...Object.entries(CLOSED_FAMILIES), ...Object.entries(UNBUNDLED_FAMILIES)].flatMap(
    ([nearest, names]) =>
      names
        .split(", ")
        .filter((name) => given || !ORDINARY_NAMES.includes(name) || intent.text.includes(name))
        .map((family) => ({ family, nearest, isOpen: UNBUNDLED_FAMILIES[nearest] === names })),
  );
  return [...wellKnown, ...openFamiliesIn(wanted).map((family) => ({ family, isOpen: true }))];
}

/** Many open families are called by ordinary words, such as "Share Tech Mono", and would pass for descriptions. */
function openFamiliesIn({ intent, tags, weights, italics }: Wanted): string[] {
  const said = ` ${splitWords(intent.text).join(" ").replaceAll("sans serif", "sansserif")} `;
  const known = [...tags, ...weights, ...italics];
  const others = intent.words.filter(
    (word) => word.kind !== "filler" && !word.isUse && !known.some(({ start }) => start === word.start),
  );
  const isMeant = (name: string): boolean => {
    // One word is a name only by itself: "Cookie", but not "cookie jar script".
    if (!name.includes(" "))
      return others.length === 1 && others[0]?.text === name.toLowerCase() && tags.length === 0;
    // "Luxurious script" is a description, and "Luxurious Script" a name.
    const isAll = others.every(({ text }) => splitWords(name).includes(text));
    return intent.text.includes(name) || (isAll && (others.length > 0 || tags.length === 0));
  };
  const names = String(readEmbedded("words/families.txt")).split("\n");
  return names.filter((name) => said.includes(` ${name.toLowerCase()} `) && isMeant(name));
}

/**
 * The words that may be, or lengthen, the name of some other family: "Barlow", or the "Tight" of "Inter Tight".
 * `tags` are those of the family that `name` mentions.
 */
export function strangeWords(wanted: Wanted, mentions: readonly Span[], name?: Span, tags = ""): Word[] {
  const { intent, weights, italics, understood } = wanted;
  if (wanted.family !== undefined) return [];
  const among = (spans: readonly Span[], word: Word): boolean => spans.some((span) => isWithin(word, span));
  const next = name && intent.words.find(({ start }) => start >= name.end);
  // Beside several words for a look, or a telling one, a word that we do not know tells the subject:
  // "heavy campaign poster", "vampire horror font".
  const looks = wanted.tags.filter(({ isUse }) => !isUse);
  const isTelling = looks.some(
    (word) => !says([word], NAME_ENDINGS) && (looks.length > 1 || isIn(PECULIAR, word.tag)),
  );
  // Several unknown words do the same beside a word that ends no family's name: "doctor's messy handwriting".
  const isLong = intent.words.filter((word) => word.kind !== "filler" && !word.isUse).length > 2;
  const isDescribed = isTelling || (isLong && says(looks, ENDS_NO_NAME));
  // No family is called "Weathered Stencil".
  const isAdjective = ({ text }: Word): boolean =>
    says(looks, KINDS) && /...(ed|ish|ical|[^aeo]y)$/.test(text);
  return intent.words.filter((word) => {
    if (!isWanted(word) || word.isUse || among([...mentions, ...weights, ...italics], word))
      return word === next && lengthens(word);
    if (word === next && lengthens(word)) return true;
    if (among([...understood, ...wanted.tags], word) || word.role !== "subject") return false;
    if (name) return word.kind === "thing" && word.start < name.start;
    // Any intent may start with a capital, so "Nice serif" is a description and "Clear Sans" a name.
    const capitals = word.start > 0 ? /^[A-Z]/ : /^[A-Z]\w* [A-Z]/;
    return (
      (word.kind === "thing" && !isDescribed && !isAdjective(word)) ||
      capitals.test(intent.text.slice(word.start))
    );
  });

  function lengthens(word: Word): boolean {
    const typed = intent.text.slice(word.start, word.end);
    if (!/^[ _-]*$/.test(intent.text.slice(name?.end, word.start)) || among([...weights, ...italics], word))
      return false;
    if (word.kind === "filler") return /^(Text|TEXT)$/.test(typed);
    // "Nunito Sans" is a family, and "Nunito sans serif" is Nunito.
    if (/^sans$/i.test(typed) || !among(wanted.tags, word)) return true;
    return says([word], NAME_ENDINGS) && !tags.split(" ").includes(word.text);
  }
}
