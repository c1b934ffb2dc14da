import { type Intent, isWanted, readIntent, type Word } from "../../core/intent/intent.ts";
import { says } from "../../core/intent/words.ts";
import type { Decline } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { readIndex } from "../shared/pack.ts";
import { type Language, type LetterIndex, languageOf } from "./letters.ts";
import { SCRIPTS, TAGS, VOCABULARY, WEIGHTS } from "./vocabulary.ts";

/** What a request asks of a font, whichever family answers. */
export interface Wanted {
  intent: Intent;
  /** The family that `--entity` or the design file names. */
  family?: string;
  followsDesign?: true;
  tags: (Word & { tag: string })[];
  weights: (Word & { weight: number })[];
  italics: Word[];
  languages: (Language & { name: string })[];
  /** The words that were read as the brand, or as a language. */
  understood: Word[];
}

/** What a design file calls the uses of its fonts, by our tags. */
const ROLES: Record<string, RegExp> = {
  headline: /display|head|title|hero|h1/i,
  display: /display|head|title|hero|h1/i,
  body: /body|text|copy|paragraph/i,
  caption: /caption|subtitle|label/i,
  mono: /mono|code/i,
  code: /mono|code/i,
  number: /num|data|stat/i,
};

export async function wantedFont(request: MediaRequest): Promise<Wanted | Decline> {
  const intent = readIntent(request.intent, VOCABULARY);
  const words = intent.words.filter(isWanted);
  const tags = words.flatMap((word) =>
    TAGS.filter((tag) => tag === word.text || says([word], tag)).map((tag) => ({ ...word, tag })),
  );
  const weights = words.flatMap((word) => {
    const weight = /^[1-9][05]0$/.test(word.text) ? Number(word.text) : Number(WEIGHTS[word.text]);
    return weight && !word.isUse ? { ...word, weight } : [];
  });
  const spoken = languagesIn(intent, tags);
  const languages: Wanted["languages"] = [];
  for (const name of [request.lang ?? [], spoken.map(({ tag }) => tag)].flat()) {
    const language = languageOf(name);
    if (!language)
      return {
        reason: `the letters of "${name}" are not known`,
        fix: "Give --lang a tag such as pl, vi or zh-TW.",
      };
    languages.push({ ...language, name });
  }
  const italics = words.filter((word) => word.text === "italic");
  const wanted: Wanted = {
    intent,
    family: request.entity,
    tags,
    weights,
    italics,
    languages,
    understood: spoken,
  };

  const brand = intent.words.filter(
    (word) => !word.isUse && word.role !== "negated" && says([word], "brand our project"),
  );
  wanted.understood = [...spoken, ...brand];
  // "Luxury brand font" describes one, and "our font, Lora" names one.
  const isPlain = (word: Word): boolean =>
    word.isUse ||
    [...wanted.understood, ...weights, ...italics].some(({ start }) => start === word.start) ||
    says([word], [...Object.keys(ROLES), "primary", "main"]);
  return brand.length > 0 && !request.entity && words.every(isPlain)
    ? brandFont(request.project, wanted)
    : wanted;
}

/** "For Thai subtitles" needs the letters, and "for a Thai restaurant" and "Greek style" do not. */
function languagesIn({ words }: Intent, tags: Wanted["tags"]): Wanted["tags"] {
  const named = words.filter((word) => isWanted(word) && word.kind === "thing");
  const names = named.length > 0 ? { ...readIndex<LetterIndex>("letters").names, ...SCRIPTS } : {};
  return named.flatMap((word) => {
    const next = words[words.indexOf(word) + 1];
    const isOfText = (tag: Word & { tag: string }): boolean =>
      tag.start === next?.start && Object.hasOwn(ROLES, tag.tag);
    const counts =
      !word.isUse || next?.phrase !== word.phrase || next.kind === "filler" || tags.some(isOfText);
    const isLook = /^(style|styled|themed|inspired|looking)$/.test(next?.text ?? "");
    return counts && !isLook && Object.hasOwn(names, word.text)
      ? { ...word, tag: names[word.text] ?? "" }
      : [];
  });
}

async function brandFont(project: string, wanted: Wanted): Promise<Wanted | Decline> {
  const fonts = (await import("../brand/summary.ts")).readBrand(project)?.fonts ?? [];
  const [main] = fonts;
  if (!main) {
    return {
      reason: "the project names no brand font",
      fix: "Name it in frame.md or design.md, as in `font: Inter`, or ask for the family.",
    };
  }
  const uses = wanted.tags.flatMap((word) => {
    const font = fonts.find(({ role }) => ROLES[word.tag]?.test(role));
    return font ? { word, font } : [];
  });
  // With no font of its own, a use takes the main one.
  const met = wanted.tags.filter(
    (word) => !/mono|code/.test(word.tag) || uses.some((use) => use.word === word),
  );
  const understood = [
    ...wanted.understood,
    ...met,
    ...wanted.intent.words.filter((word) => says([word], "primary")),
  ];
  return { ...wanted, understood, family: (uses[0]?.font ?? main).family, followsDesign: true };
}
