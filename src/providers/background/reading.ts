import type { NamedColor } from "../../core/color.ts";
import {
  type Intent,
  readIntent,
  ruledOut,
  type Word,
  withWords,
  wordsAt,
} from "../../core/intent/intent.ts";
import { listHas, says, stem } from "../../core/intent/words.ts";
import { type Match, match } from "../matching/match.ts";
import { LAYERS, STYLES, type Style } from "./styles.ts";
import {
  BACKDROP_WORDS,
  colorsNamedIn,
  PLACES,
  SUBJECTS,
  THEMES,
  THING_COLORS,
  VOCABULARY,
} from "./vocabulary.ts";

/** What a request for a backdrop asks for. */
export interface Reading {
  intent: Intent;
  /** All that it says of the picture, without its use and what it rules out. */
  words: Word[];
  /** From back to front; never empty. */
  styles: Style[];
  /** The styles that it names. */
  chosen: Match<Style>[];
  /** Those that it rules out too. */
  colors: (NamedColor & { word: Word })[];
  /** It is to have no ground, so that it can lie over other pictures. */
  isOverlay: boolean;
}

/** "Chalky", "rolling", "upward"; but a "bakery" and a "party" are things. */
const ADJECTIVE = /..(ing|ed|esque|wards?|[^aeort]y)$/;
const TECH = "tech technology technical digital data cyber futuristic ai developer";
const MOST_STYLES = 3;

/**
 * The backdrop that an intent asks for, or else the words that ask for something more than a backdrop.
 * With `drawn`, the styles that an earlier version gave for it, nothing is refused.
 */
export function readBackdrop(text: string, drawn?: Style[]): Reading | { unknown: string[] } {
  const read = readIntent(text, VOCABULARY);
  // What a picture is to be "like" does not choose it, but is a wish. So is "at the bottom".
  const likes = read.words.filter(({ start, end }) => /^ like$/i.test(text.slice(start - 1, end)));
  const wishes = read.words.map((word): Word => {
    const isLikeness = word.kind !== "filler" && likes.some(({ phrase }) => word.phrase === phrase + 1);
    const isAsked = word.role !== "negated" && (isLikeness || !word.isUse);
    // Colours are all read as one word, but each is a wish of its own.
    if (word.text === "colored") return { ...word, stem: `color at ${word.start}`, isWish: isAsked };
    return isAsked && (isLikeness || says([word], PLACES)) ? { ...word, isWish: true } : word;
  });
  const intent = withWords(read, wishes);
  const picture = withWords(
    read,
    read.words.filter((word) => !word.isUse),
  );
  const words = picture.words.filter((word) => word.role !== "negated");
  const colors = colorsNamedIn(text).flatMap((color) =>
    wordsAt(picture, color).map((word) => ({ ...color, word })),
  );
  const asked = colors.filter(({ word }) => words.includes(word));
  const plainWords = words.filter((word) => !asked.some((color) => color.word === word));

  const { matches } = match(picture, { entries: STYLES, holds: "styles", tolerance: "any" });
  const chosen = layered(matches, plainWords);
  if (drawn) return { intent, words, styles: drawn, chosen, colors, isOverlay: asksForOverlay(words, drawn) };
  const styleWords = chosen.flatMap(({ named }) => named);
  const saysBackdrop = says(intent.words, BACKDROP_WORDS);
  const outright = chosen.filter(asksOutright);
  // There are power grids and sugar grains, but a "dot grid" or a "gradient" is only ever a design.
  const isCertain = outright.some(
    ({ entry, named }) =>
      saysBackdrop ||
      entry.unmistakable ||
      asked.length > 1 ||
      named.filter((word) => plainWords.includes(word)).length > 1,
  );
  const isAboutColor = isCertain || asked.length > 1 || says(plainWords, "color tone palette hue");
  const isKnown = (word: Word): boolean =>
    matches.some(({ named }) => named.includes(word)) ||
    THEMES.some((theme) => listHas(theme.words, word.stem) && (isAboutColor || !theme.isScene));
  const unknown = words
    .filter((word) => word.kind === "thing" && !isKnown(word))
    .filter((word) => listHas(SUBJECTS, word.stem) || !onlyQualifies(word, words, styleWords, isCertain))
    .map((word) => word.text);
  if (!isAboutColor && chosen.length === 0)
    unknown.push(...asked.map((color) => color.words).filter((name) => listHas(THING_COLORS, stem(name))));
  // "Stars on black" and "waves in purple" are designs, where "gold stars" and "blue waves" may not be.
  const isColoredApart =
    chosen.length > 0 &&
    asked.some((color) => styleWords.every(({ phrase }) => phrase !== color.word.phrase));
  const styles =
    chosen.length > 0 ? chosen.map(({ entry }) => entry) : unstatedStyles(picture, words, asked.length);
  if (unknown.length > 0 || styles.length === 0 || !(outright.length > 0 || saysBackdrop || isColoredApart))
    return { unknown };
  styles.sort((a, b) => LAYERS.indexOf(a.layer) - LAYERS.indexOf(b.layer));
  return { intent, words, styles, chosen, colors, isOverlay: asksForOverlay(words, styles) };
}

/** The best match, and others that answer further words: "gradient with a grid and grain". */
function layered(matches: readonly Match<Style>[], words: readonly Word[]): Match<Style>[] {
  const chosen: Match<Style>[] = [];
  const isFresh = (word: Word): boolean =>
    word.kind !== "filler" && words.includes(word) && !chosen.some(({ named }) => named.includes(word));
  // In "plain navy gradient", "plain navy" must not take the gradient's layer.
  const hasStyle = matches.some(({ entry, byTag }) => entry.key !== "solid" && !byTag);
  for (const each of matches.filter(({ entry }) => !hasStyle || entry.key !== "solid")) {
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
  const isAfter = (other: Word): boolean => word.start > other.start;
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
function unstatedStyles(picture: Intent, words: readonly Word[], colorCount: number): Style[] {
  const isBareColor =
    colorCount === 1 && words.every((word) => word.kind === "filler" || says([word], "color clean simple"));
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
    choices.find(([suits, each]) => suits && !says(ruledOut(picture), each.join(" ").replace("-", " "))) ??
    [];
  return STYLES.filter(({ key }) => keys.includes(key));
}

/** "Grain overlay" lies over other pictures; "navy background with a grid overlay" does not. */
function asksForOverlay(words: readonly Word[], styles: readonly Style[]): boolean {
  if (says(words, "transparent scrim")) return true;
  const hasField = styles.length > 1 && styles.some(({ layer }) => layer === "field");
  const isAsked = words.some((word) => word.stem === "overlay" && word.role === "subject");
  return isAsked && !hasField && !says(words, "background backdrop");
}
