import { isIn } from "../../core/intent/english.ts";
import { readIntent, ruledOut, type Span, type Vocabulary, type Word } from "../../core/intent/intent.ts";
import type { Marks } from "../../core/intent/unmet.ts";
import { says, splitWords } from "../../core/intent/words.ts";
import type { MediaRequest } from "../../core/request.ts";
import { inkingOf } from "../shared/ink.ts";
import { brandAskedFor, isSameBrand } from "./brand-name.ts";
import { DEPICTED, LEADING_FILLER, LOGO_WORDS, TRAILING_FILLER } from "./filler.ts";

const VOCABULARY: Vocabulary = {
  filler: `${LOGO_WORDS.replace(/wordmark|logotype/g, "")}${LEADING_FILLER}${TRAILING_FILLER}`,
  context: `${DEPICTED} current latest full small large flat transparent background high hi resolution res color
    colour colored coloured colorful colourful multicolor multicolour multi version variant http https www com`,
  // biome-ignore format: a table
  synonyms: {
    "word mark": "wordmark", logotype: "wordmark", lettering: "wordmark", text: "wordmark", monochrome: "mono",
    "black and white": "mono", "one color": "mono", "one colour": "mono", "single color": "mono", "single colour": "mono",
  },
};
const HUES = ["#ff0000", "#ffff00", "#00ff00", "#00ffff", "#0000ff", "#ff00ff"];
const [WHITE, BLACK] = ["#ffffff", "#000000"];

/** The artwork that a request asks for. */
export interface Wish {
  /** Not always one that exists. */
  variant: string;
  /** The one colour to print the mark in, where it has such artwork. */
  ink?: string;
  /** Another colour in words. It may be the mark's own: "green WhatsApp logo". */
  color?: string;
  /** Whether flags chose the variant, and the words did not. */
  byFlags: boolean;
  refusedColors: string[];
  refusesWordmark: boolean;
  /** A part of the mark that is to be left out, which no source can do. */
  refusedPart?: string;
  /** For an offer in that variant, which has the wished ink or colour, or not. */
  marks(hasColor: boolean, isTransparent?: boolean): Marks;
}

/** What the words around the brand's name ask for: "white GitHub logo", "Vercel wordmark on black". */
export function wishOf(request: MediaRequest, title = ""): Wish {
  const intent = readIntent(request.intent, VOCABULARY);
  const name = splitWords(`${title} ${brandAskedFor(request)}`);
  const isName = ({ start, end }: Word): boolean =>
    splitWords(intent.text.slice(start, end)).every(
      (part) => name.includes(part) || isSameBrand(part, title),
    );
  const { ink: stated, ruledOut: refusedColors, refusedInks, isOnDark, ground } = inkingOf(intent, name);
  const refused = ruledOut(intent).filter((word) => !isName(word));
  const said = (text: string): Word[] =>
    intent.words.filter(
      (word) => word.text === text && word.role !== "negated" && !word.isUse && !isName(word),
    );

  const [wordmark, mono] = [said("wordmark"), said("mono")];
  const onDark = stated?.color === WHITE || (isOnDark && stated?.color !== BLACK);
  const isMono = mono.length > 0 || stated?.color === WHITE || stated?.color === BLACK;
  const worded = wordmark.length > 0 ? `wordmark${onDark ? "-dark" : ""}` : onDark ? "dark" : "light";
  // With an entity the words choose nothing, since the answer will be reused for that entity whatever they are.
  const byFlags = request.variant !== undefined || request.entity !== undefined;
  const variant = byFlags ? variantName(request.variant ?? "default") : worded;
  const marks = (hasColor: boolean, isTransparent = false): Marks => {
    const answered: Span[] = intent.words.filter(
      (word) =>
        isName(word) ||
        (request.entity &&
          word.kind === "thing" &&
          word.role === "subject" &&
          !/^(wordmark|mono)$/.test(word.text)),
    );
    // Each source sees to these itself.
    const known = `wordmark name word color colour ${isTransparent ? "background" : ""}`;
    answered.push(...refused.filter((word) => says([word], known)), ...refusedInks);
    if (variant.startsWith("wordmark")) answered.push(...wordmark);
    if (!isOnDark || variant.endsWith("dark")) answered.push(...ground);
    if (hasColor || variant === "mono") answered.push(...mono, ...(stated && hasColor ? [stated] : []));
    const why = byFlags
      ? "with --entity or --variant, only --variant and --color choose the artwork"
      : "the mark comes only as its owner drew it";
    return { intent, answered, why };
  };
  return {
    variant,
    ink: isMono && !byFlags ? (onDark ? WHITE : BLACK) : undefined,
    color: stated?.color,
    byFlags,
    refusedColors: says(refused, "color colour") ? HUES : refusedColors,
    refusesWordmark: says(refused, "wordmark name word"),
    refusedPart: refused.find(({ text }, at) => isIn(DEPICTED, text) && refused[at - 1]?.kind !== "thing")
      ?.text,
    marks,
  };
}

/** The variant to take from a source that has only ready-made artwork, and cannot tell what a file shows. */
export function askedVariant({ variant, ink, refusedColors, refusedPart }: Wish): string {
  if (refusedPart || refusedColors.length > 0) return "such";
  return variant === "light" && ink ? "mono" : variant;
}

/** The collections' own names for variants work too: `default`, `color`, `wordmarkDark`. */
function variantName(stated: string): string {
  if (/^(default|colou?r)$/.test(stated)) return "light";
  return stated.replace(/^wordmark[ _-]?dark$/, "wordmark-dark").replace(/^wordmark[ _-]?light$/, "wordmark");
}
