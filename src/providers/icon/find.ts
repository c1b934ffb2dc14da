import { listHas, splitWords } from "../../core/intent/words.ts";
import { type Match, match, type Word } from "../matching/match.ts";
import { type IconEntry, type IconIndex, splitKey } from "./catalogue.ts";
import { CARRIERS, FIGURES, ICON_VOCABULARY } from "./vocabulary.ts";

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
const ABSTRACT = /.{3}(tion|sion|ment|ness|ity|[ae]nce|ing|ed|ive|able)s?$/;
/** A little more than the matcher gives a word for coming last. */
const DEPICTION_BONUS = 6;

/** The icons that show what a text asks for. */
export function findIcons(text: string, { entries, foreign, context }: IconIndex): Finding {
  const catalogue = { entries, vocabulary: { ...ICON_VOCABULARY, foreign }, tolerance: "any" } as const;
  const { intent, matches, nearest, unknown } = match(partedAtIcon(text), catalogue);
  const namedSomewhere = new Set(matches.flatMap((found) => (found.byTag ? [] : found.named)));
  const qualifies = (word: Word, name: Word): boolean =>
    name.phrase === word.phrase &&
    intent.words.indexOf(word) < intent.words.indexOf(name) &&
    !name.text.endsWith("ing");

  // Requests pile up words ("rocket launch growth") that no one icon answers. An icon found by name may
  // leave the rest, unless its name only qualifies something that we lack ("dog sled") or is a figure
  // that does not do what was asked ("person digging").
  const mayLeave = (word: Word, { byTag, named }: Found): boolean =>
    !byTag &&
    named.some((name) => name.kind === "thing") &&
    !(named.every(isFigure) && word.text.endsWith("ing")) &&
    (named.some((name) => qualifies(word, name)) ||
      namedSomewhere.has(word) ||
      ABSTRACT.test(word.text) ||
      listHas(context, word.stem));
  const fitting = matches
    .filter((found) => found.unanswered.every((word) => mayLeave(word, found)))
    .map((found) => ({ ...found, score: found.score + preference(found) }))
    .sort((a, b) => b.score - a.score);

  const [best] = fitting;
  const [closest] = matches;
  return {
    // Further offers are for `--another`, and must be about the same words.
    fitting: fitting.filter((found) => found.unanswered.every((word) => best?.unanswered.includes(word))),
    nearest: (closest ? matches.map(({ entry }) => entry) : nearest).slice(0, NEAREST),
    unknown: closest?.unanswered.map((word) => word.text) ?? unknown,
  };
}

function isFigure(word: Word): boolean {
  return listHas(FIGURES, word.stem);
}

/** "Feature icon: a bell" asks for what follows. In "rocket icon startup growth", what follows is its use. */
function partedAtIcon(text: string): string {
  const [, depiction] = /\b(?:icon|emoji|symbol)s?(?::| of| showing| depicting) (.*\w.*)/i.exec(text) ?? [];
  return depiction ?? text.replace(/\b(icon|emoji|symbol|glyph)s?(?= )/gi, "$&,");
}

/** What an icon depicts counts for more than one word that it may stand for: a "USB drive" is no car. */
function preference({ entry, named, byTag }: Found): number {
  if (named.every((word) => listHas(CARRIERS, word.stem))) return -DEPICTION_BONUS / 2;
  const depicted = splitWords(`${splitKey(entry.key).name} ${entry.shows ?? ""}`);
  const isDepicted = ({ text, kind }: Word): boolean =>
    kind === "thing" && (depicted.includes(text) || depicted.includes(text.replace(/s$/, "")));
  return !byTag && (named.length > 1 || named.some(isDepicted)) ? DEPICTION_BONUS : 0;
}
