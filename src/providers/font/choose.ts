import { isIn } from "../../core/intent/english.ts";
import { ruledOut, type Span } from "../../core/intent/intent.ts";
import { isWithin } from "../../core/intent/tokens.ts";
import { quote } from "../../core/intent/unmet.ts";
import { says, splitWords } from "../../core/intent/words.ts";
import type { Decline, Offer } from "../../core/provider.ts";
import { lacking } from "./letters.ts";
import { type Absent, absentFamilies, mentionsOf, strangeWords } from "./names.ts";
import { COMMON, KINDS, LIKENESS, PECULIAR, SHAPES, STROKES, TAGS } from "./vocabulary.ts";
import type { Wanted } from "./wanted.ts";

export interface Family {
  family: string;
  /** With spaces between them. */
  tags: string;
  weights: number[];
  styles: string[];
  /** As Fontsource names them: `latin-ext`, `japanese`. */
  subsets: string[];
  /** Those that it draws, where they are known. */
  letters?: string;
}

export interface Choice<Entry> {
  /** Best first. A name has one. */
  fitting: Entry[];
  /** Where the intent names it. */
  name?: Span;
}

const RARE = 3;

/** A name gets that family or a decline. A description gets those that fit it. */
export function choose<Entry extends Family>(
  wanted: Wanted,
  families: readonly Entry[],
): Choice<Entry> | Decline {
  const { intent } = wanted;
  const mentions = mentionsOf<Entry | Absent>(wanted, [...families, ...absentFamilies(wanted)]);
  const name = mentions.find((mention) => !mention.ruledOut);
  const named = name && "tags" in name.family ? name.family : undefined;
  const strange = strangeWords(wanted, mentions, name, named?.tags);
  if (name && "isOpen" in name.family) {
    const { family, nearest, isOpen } = name.family;
    const takesLookAlike =
      !wanted.family &&
      says(
        intent.words.filter((word) => word.role !== "negated" && !word.isUse),
        LIKENESS,
      );
    const alike = families.filter(
      (each) => takesLookAlike && each.family === nearest && !lacks(wanted, each),
    );
    if (alike.length > 0) return { fitting: alike, name };
    const near = nearest
      ? [nearest]
      : sharingWords(family, families)
          .slice(0, 3)
          .map((each) => each.family);
    if (isOpen) return { reason: `${family} is not among its families`, nearest: near };
    const fix = `If you have a licence for ${family}, give its files with --from.`;
    return { reason: `${family} is not an open font`, nearest: near, fix };
  }
  if (strange.length > 0 || (wanted.family && !named)) {
    const asked = wanted.family ?? quote(intent, name ? [name, ...strange] : strange);
    const nearest = [
      ...(named ? [named] : sharingWords(asked, families)),
      ...described(wanted, families, true),
    ];
    return {
      reason: `no family or style called "${asked}"`,
      nearest: nearest.slice(0, 3).map(({ family }) => family),
    };
  }
  if (named) {
    const unwanted = ruledOut(intent).filter((word) => says([word], KINDS) && has(named, word.text));
    const reason =
      unwanted.length > 0 ? `${named.family} is ${quote(intent, unwanted)}` : lacks(wanted, named);
    if (!reason) return { fitting: [named], name };
    const alike = families.filter(
      (each) => !lacks(wanted, each) && each.tags.split(" ")[0] === named.tags.split(" ")[0],
    );
    return { reason, nearest: alike.slice(0, 3).map(({ family }) => family) };
  }
  const allowed = families.filter((each) => !mentions.some(({ family }) => family === each));
  const fitting = described(wanted, allowed, false);
  return fitting.length > 0
    ? { fitting }
    : { reason: `no such family${wanted.languages.map((each) => ` for ${each.name}`).join(" and")}` };
}

/** Why a family cannot set the languages, if it cannot. */
export function lacks({ languages }: Wanted, family: Family): string | undefined {
  for (const language of languages) {
    const absent = lacking(language, family);
    if (absent) return `${family.family} lacks ${absent} for ${language.name}`;
  }
  return undefined;
}

/** What an offer of this family says of the request's wishes. */
export function judged(
  wanted: Wanted,
  family: Family,
  name?: Span,
): Pick<Offer, "marks" | "unmet" | "followsDesign"> {
  const { intent, tags, weights, italics, understood, followsDesign } = wanted;
  const isWish = (word: Span): boolean => !name || !isWithin(word, name);
  const unmet = [
    ...weights
      .filter((word) => isWish(word) && !hasWeight(family, word, name !== undefined))
      .map((word) => ({ wish: quote(intent, [word]), why: `${family.family} has ${weightsText(family)}` })),
    ...italics
      .filter((word) => isWish(word) && !isSlanted(family))
      .map((word) => ({ wish: quote(intent, [word]), why: `${family.family} has no italic` })),
  ];
  const ownName = mentionsOf({ ...wanted, family: undefined }, [family]);
  const answered = [
    name ?? [],
    ownName,
    understood,
    ruledOut(intent).filter((word) => says([word], `${TAGS} italic`)),
    weights,
    italics,
    tags.filter(({ tag }) => has(family, tag) || (tag === "capitals" && !family.tags.includes("script"))),
  ].flat();
  return { marks: { intent, answered, why: `${family.family} is not known for it` }, unmet, followsDesign };
}

/** "Lora (serif, warm, body), weights 400 to 700, with italics" */
export function descriptionOf(
  family: Pick<Family, "family" | "weights" | "styles"> & { tags?: string },
): string {
  const { styles, tags } = family;
  const looks = tags ? ` (${tags.replaceAll(" ", ", ").replace("sansserif", "sans")})` : "";
  const italics = styles.length > 1 ? ", with italics" : styles.includes("italic") ? ", italic only" : "";
  return `${family.family}${looks}, ${weightsText(family)}${italics}`;
}

function weightsText({ weights }: Pick<Family, "weights">): string {
  if (weights.length === 1) return `weight ${weights[0]} only`;
  const isRun =
    weights.length > 2 && weights.every((weight, at) => weight - (weights[at - 1] ?? weight) <= 100);
  return `weights ${isRun ? `${weights[0]} to ${weights.at(-1)}` : weights.join(", ")}`;
}

function described<Entry extends Family>(
  wanted: Wanted,
  families: readonly Entry[],
  mustScore: boolean,
): Entry[] {
  const asked = wanted.tags.filter((word) => !word.isUse);
  const kinds = asked.filter((word) => says([word], KINDS));
  const strokes = asked.filter((word) => says([word], STROKES));
  const unwanted = ruledOut(wanted.intent);
  // What few families have says the most: "arcade" in "arcade score".
  const cues = wanted.tags.filter((word, at) => wanted.tags.findIndex(({ tag }) => tag === word.tag) === at);
  const rare = cues.filter(({ tag }) => families.filter((each) => has(each, tag)).length <= RARE);
  const weightOf = (word: Wanted["tags"][number]): number => {
    if (word.isUse) return 1;
    if (kinds.includes(word) || says([word], `${SHAPES} ${STROKES}`)) return 4;
    if (isIn(PECULIAR, word.tag)) return 3.5;
    return isIn(COMMON, word.tag) ? 1.5 : rare.includes(word) ? 2.3 : 2;
  };
  const scoreOf = (family: Entry): number => {
    // A script passes for handwriting, but ranks below the real thing.
    const worth = (tag: string): number =>
      family.tags.split(" ").includes(tag) ? 1 : has(family, tag) ? 0.4 : 0;
    // A pixel font is playful too, but it is for those who ask for one.
    const isOdd =
      family.tags.split(" ").some((tag) => isIn(PECULIAR, tag) && !cues.some((word) => word.tag === tag)) &&
      !rare.some(({ tag }) => has(family, tag));
    const met = [
      ...cues.map((word) => worth(word.tag) * weightOf(word)),
      ...wanted.weights.map((word) => (hasWeight(family, word, false) ? 1.5 + 0.5 * worth(word.text) : 0)),
      ...wanted.italics.map(() => (isSlanted(family) ? 2 : 0)),
    ];
    return met.reduce((sum, each) => sum + each, isOdd ? -1.2 : 0);
  };
  const fits = (family: Entry): boolean =>
    kinds.every(({ tag }) => has(family, tag)) &&
    // For some scripts there is only a plain face, which is no calligraphy.
    (strokes.length === 0 || kinds.length > 0 || strokes.some(({ tag }) => has(family, tag))) &&
    (asked.length === 0 || wanted.languages.length > 0 || asked.some(({ tag }) => has(family, tag))) &&
    !says(unwanted, family.tags) &&
    !lacks(wanted, family);
  return families
    .filter(fits)
    .map((family) => ({ family, score: scoreOf(family) }))
    .filter(({ score }) => score > 0 || !mustScore)
    .sort((a, b) => b.score - a.score)
    .map(({ family }) => family);
}

function has({ tags, weights }: Family, tag: string): boolean {
  if (tag === "heavy" && Math.max(...weights) >= 800) return true;
  const own = tags.split(" ");
  return (
    own.includes(tag) ||
    (tag === "handwriting" && own.includes("script")) ||
    (tag === "headline" && own.includes("display"))
  );
}

/** Some faces are born slanted, and have no other style. */
function isSlanted(family: Family): boolean {
  return family.styles.includes("italic") || has(family, "italic");
}

/** In a description, "bold" is also a face that is born so, and "thin" any weight that is light. */
function hasWeight(
  family: Family,
  { weight, text }: { weight: number; text: string },
  isNamed: boolean,
): boolean {
  const { weights } = family;
  const isRun = weights.includes(weight - 50) && weights.includes(weight + 50);
  if (weights.includes(weight) || isRun) return true;
  if (isNamed || /\d/.test(text)) return false;
  return weight < 400
    ? has(family, "thin") || Math.min(...weights) <= 300
    : weight > 600 && has(family, weight > 700 ? "heavy" : "bold");
}

function sharingWords<Entry extends Family>(asked: string, families: readonly Entry[]): Entry[] {
  const starts = splitWords(asked).filter(
    (word) => word.length > 3 && !/^(sans|serif|mono|display|script)$/.test(word),
  );
  return families.filter(({ family }) =>
    splitWords(family).some((word) => starts.some((start) => word.startsWith(start.slice(0, 5)))),
  );
}
