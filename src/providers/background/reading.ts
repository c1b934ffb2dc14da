import { colorsIn, type NamedColor } from "../../core/color.ts";
import { listHas, says, splitWords, stem } from "../../core/intent/words.ts";
import { type Match, match, type Word } from "../matching/match.ts";
import { LAYERS, STYLES, type Style } from "./styles.ts";
import { BACKDROP_WORDS, SUBJECTS, THEMES, THING_COLORS, VOCABULARY } from "./vocabulary.ts";

/** What a request for a backdrop asks for. */
export interface Reading {
  /** From back to front; never empty. */
  styles: Style[];
  /** The words that asked for each. */
  styleWords: Map<Style, Word[]>;
  colors: (NamedColor & { phrase: number })[];
  /** All that it says of the picture, without what it rules out. */
  words: Word[];
  /** It is to have no ground, so that it can lie over other pictures. */
  isOverlay: boolean;
}

const USE_OPENERS = "for behind under underneath beneath as when while during that where so matching like";
const USE_VERBS =
  "sit go put use place match hold keep add give make lay break fill cover set show help soften";
/** Where the picture will be used says nothing of what it shows: "for the white title card". */
const USE = new RegExp(
  `(?<![\\w-])(?:(?:room|space) )?(?:${USE_OPENERS.replaceAll(" ", "|")}|to (?:${USE_VERBS.replaceAll(" ", "|")}))\\b[^,.;:]*`,
  "gi",
);
const EMPTY_SPACE = /\b(?:negative|copy|empty|white|blank|open|text) ?space\b/gi;
const PLURAL_COLOR = /\b(blue|green|red|pink|purple|yellow|teal|brown|gr[ae]y|gold)s\b/gi;
/** "Chalky", "rolling", "upward"; but a "bakery" and a "party" are things. */
const ADJECTIVE = /..(ing|ed|esque|wards?|[^aeort]y)$/;
/** Stands in for each colour, so that "solid navy" reads as "solid color". */
const SOME_COLOR = "colored";
const TECH = "tech technology technical digital data cyber futuristic ai developer";
const MOST_STYLES = 3;

/** The backdrop that an intent asks for, or else the words that ask for something more than a backdrop. */
export function readBackdrop(intent: string): Reading | { unknown: string[] } {
  const { matches, allWords, colors } = readWords(intent);
  const words = allWords.filter((word) => word.role !== "negated");
  const chosen = layered(matches);
  const styleWords = chosen.flatMap(({ named }) => named);
  // "Stars on black" and "waves in purple" are designs, where "gold stars" and "blue waves" may not be.
  const isColoredApart =
    chosen.length > 0 && colors.some(({ phrase }) => styleWords.every((word) => word.phrase !== phrase));
  const saysBackdrop = splitWords(intent).some((word) => listHas(BACKDROP_WORDS, stem(word)));
  const isOutright = chosen.some(asksOutright);

  const isCertain = chosen.some(isUnmistakable) || (isOutright && saysBackdrop);
  const isAboutColor =
    isCertain ||
    colors.length > 1 ||
    says(
      words.filter(({ text }) => text !== SOME_COLOR),
      "color tone palette hue",
    );
  const answered = matches.flatMap(({ named }) => named);
  const unknown = words
    .filter((word) => word.kind === "thing" && !answered.includes(word) && !isTheme(word, isAboutColor))
    .filter((word) => listHas(SUBJECTS, word.stem) || !onlyQualifies(word, words, styleWords, isCertain))
    .map((word) => word.text);
  if (!isAboutColor && chosen.length === 0) {
    unknown.push(...colors.map((color) => color.words).filter((name) => listHas(THING_COLORS, stem(name))));
  }
  if (unknown.length > 0 || !(isOutright || saysBackdrop || isColoredApart)) return { unknown };

  const styles =
    chosen.length > 0 ? chosen.map(({ entry }) => entry) : unstatedStyles(allWords, colors.length);
  if (styles.length === 0) return { unknown };
  return {
    styles: styles.toSorted((a, b) => LAYERS.indexOf(a.layer) - LAYERS.indexOf(b.layer)),
    styleWords: new Map(chosen.map(({ entry, named }) => [entry, named])),
    colors,
    words,
    isOverlay: asksForOverlay(words, styles),
  };
}

function readWords(intent: string): { matches: Match<Style>[]; allWords: Word[]; colors: Reading["colors"] } {
  const text = intent
    .replace(EMPTY_SPACE, "space for text")
    .replace(USE, ",")
    .replace(/colou?red/gi, "color")
    .replace(PLURAL_COLOR, "$1")
    .replace(/green[ -]screen/gi, "greenscreen");
  const named = colorsIn(text);
  const plain = named.reduceRight(
    (rest, { index, end }) => rest.slice(0, index) + SOME_COLOR + rest.slice(end),
    text,
  );
  const result = match(plain, { entries: STYLES, vocabulary: VOCABULARY, holds: "styles", tolerance: "any" });
  const colors = result.intent.words
    .filter((word) => word.text === SOME_COLOR)
    .flatMap(({ role, phrase }, index) =>
      role === "negated" || !named[index] ? [] : [{ ...named[index], phrase }],
    );
  return { matches: result.matches, allWords: result.intent.words, colors };
}

/** The best match, and others that answer further words: "gradient with a grid and grain". */
function layered(matches: readonly Match<Style>[]): Match<Style>[] {
  const chosen: Match<Style>[] = [];
  const isFresh = (word: Word): boolean =>
    word.kind !== "filler" && word.text !== SOME_COLOR && !chosen.some(({ named }) => named.includes(word));
  for (const each of matches) {
    const isTaken = chosen.some(({ entry }) => entry.layer === each.entry.layer);
    const mayShare = !each.byTag && each.entry.layer !== "field";
    if (each.named.some(isFresh) && (mayShare || !isTaken)) chosen.push(each);
  }
  // "Plain" beside another style only describes it.
  return chosen.filter(({ entry }) => entry.key !== "solid" || chosen.length === 1).slice(0, MOST_STYLES);
}

function asksOutright({ entry, named, byTag }: Match<Style>): boolean {
  return !byTag && !(entry.everyday && named.every((word) => word.stem === stem(entry.key)));
}

/** There are power grids and sugar grains, but a "dot grid" or a "gradient" is only ever a design. */
function isUnmistakable(found: Match<Style>): boolean {
  const isPhrase = found.named.filter((word) => word.text !== SOME_COLOR).length > 1;
  return asksOutright(found) && (isPhrase || /gradient|bokeh|halftone/.test(found.entry.key));
}

function isTheme(word: Word, isAboutColor: boolean): boolean {
  return THEMES.some((theme) => listHas(theme.words, word.stem) && (isAboutColor || !theme.isScene));
}

/**
 * Whether a word that we do not know only describes the style: "rolling waves", or, where the style is
 * certain, "fintech gradient, y2k feel". In "gradient descent" and "a violinist with bokeh" it does not.
 */
function onlyQualifies(
  word: Word,
  words: readonly Word[],
  styleWords: readonly Word[],
  isCertain: boolean,
): boolean {
  const inPhrase = styleWords.filter(({ phrase }) => phrase === word.phrase);
  const isAfter = (other: Word): boolean => words.indexOf(word) > words.indexOf(other);
  if (ADJECTIVE.test(word.text)) {
    // In "snowy background" the adjective is all that there is to show.
    const isAside =
      styleWords.length > 0 || words.some(({ text }) => /^(colored|dark|light|abstract)$/.test(text));
    return isAside && !listHas(SUBJECTS, stem(word.text.slice(0, -1)));
  }
  if (inPhrase.length === 0) return isCertain && word.role === "subject" && styleWords.some(isAfter);
  return isCertain && !inPhrase.every(isAfter);
}

/** For a backdrop that is described only by its colour or its mood. */
function unstatedStyles(allWords: readonly Word[], colorCount: number): Style[] {
  const words = allWords.filter((word) => word.role !== "negated");
  const refused = allWords.filter((word) => word.role === "negated");
  const isBareColor =
    colorCount === 1 &&
    words.every((word) => word.kind === "filler" || listHas("color clean simple", word.stem));
  const isColorful = says(words, "dreamy colorful colourful pastel vibrant");
  const choices: [suits: boolean, keys: string[]][] = [
    [says(words, TECH) && !isColorful, ["glow", "grid"]],
    [says(words, "texture"), ["grain"]],
    [says(words, "pattern"), ["dots"]],
    [isColorful || says(words, "abstract") || colorCount > 2, ["mesh-gradient"]],
    [!isBareColor, ["gradient"]],
    [true, ["solid"]],
  ];
  const [, keys = []] =
    choices.find(([suits, each]) => suits && !says(refused, each.join(" ").replace("-", " "))) ?? [];
  return STYLES.filter(({ key }) => keys.includes(key));
}

/** "Grain overlay" lies over other pictures; "navy background with a grid overlay" does not. */
function asksForOverlay(words: readonly Word[], styles: readonly Style[]): boolean {
  if (says(words, "transparent scrim")) return true;
  const hasField = styles.length > 1 && styles.some(({ layer }) => layer === "field");
  const isAsked = words.some((word) => word.stem === "overlay" && word.role === "subject");
  return isAsked && !hasField && !says(words, "background backdrop");
}
