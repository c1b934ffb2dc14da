import { isIn, padded } from "../intent/english.ts";
import { type Intent, isWanted, readIntent, ruledOut, type Vocabulary, type Word } from "../intent/intent.ts";
import { quote, unmetOf } from "../intent/unmet.ts";
import { splitWords, stem } from "../intent/words.ts";
import type { Unmet } from "../ledger/record.ts";
import { rulesOf } from "../media-types.ts";
import type { MediaRequest } from "../request.ts";
import { holdsName, meaningfulWords, wordsOf } from "../words.ts";

/** Kinds of media, and versions: they say nothing of what a file shows or sounds like. */
const VOCABULARY: Vocabulary = {
  filler: `logo logomark mark icon emoji image img picture pic photo graphic illustration background backdrop music
    bgm track song soundtrack audio sound sfx effect video clip footage voice asset file official brand company corp
    inc ltd svg png jpg jpeg mp3 wav mp4`,
  modifiers: "wordmark logotype mono inverse square horizontal vertical stacked",
  context: "color colour transparent rgb final copy draft primary",
  // Scripts that put no space between words.
  terms: (text) =>
    [...text.matchAll(/[\u0e00-\u17ff\u3040-\ud7ff]+/g)].map(({ 0: run, index: start }) => {
      return { start, end: start + run.length, as: wordsOf(run).join(" ") };
    }),
};

/** Colours, sizes and versions. Any other modifier may be all of a name, as in `gentle.mp3`. */
const VARIANTS =
  padded(`red orange yellow green blue purple violet pink brown black white grey gray gold silver teal
  cyan navy magenta dark light small medium large big tiny huge short long wide tall full mini final new old main
  ${VOCABULARY.modifiers} ${VOCABULARY.context}`);
const OPPOSITES =
  `up/down left/right on/off in/out open/close plus/minus add/remove start/stop start/end intro/outro success/error
  success/fail win/lose day/night sunrise/sunset front/back`
    .split(/\s+/)
    .map((pair) => pair.split("/").map(stem) as [string, string]);

/** Gives a function that scores a file's name for the request. 0 means that the file must not answer it. */
export function nameScorer(request: MediaRequest): (name: string) => number {
  const { entity, variant, color } = request;
  const { byName, mark } = rulesOf(request.type);
  const intent = readIntent(request.intent, VOCABULARY);
  const entityText = wordsOf(entity ?? "").join("");
  // "Calendly" ends as a modifier does.
  const isSubject = ({ kind, text }: Word): boolean =>
    (kind === "thing" || text.endsWith("ly")) && meaningfulWords(text).size > 0 && !entityText.includes(text);
  const said = intent.words.filter(({ role }) => role !== "negated");
  // "Chime as the title lands" asks for no title.
  const wanted = said.filter((word) => isSubject(word) && (!word.isUse || intent.subject.includes(word)));

  return (name) => {
    const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
    // "GitHub" is one word to a request that says so, and "HeroShot" two.
    const named = readIntent(
      splitWords(name).some((part) => has(wanted, { stem: stem(part) })) ? name : spaced,
      VOCABULARY,
    );
    if (![entity, variant, color].every((each) => each === undefined || holdsName(spaced, each))) return 0;
    if (saysRuledOut(intent, named) || contradicts(named.words, said)) return 0;

    const subjects = named.words.filter((word) => isSubject(word) && word.role !== "negated");
    const shared = subjects.filter((word) => has(wanted, word));
    const common = named.words.filter((word) => has(said, word));
    const namesMore = subjects.some((word) => !has(said, word));
    const asksMore = wanted.some((word) => !has(subjects, word));
    // `apple-pie.png` is not Apple's logo, and `google-drive.svg` no icon of a hard drive.
    const qualifies = said.some((word) => isQuality(word) && word.isWish && !has(named.words, word));
    if (namesMore && (byName === "exact" || (byName === "narrow" && (asksMore || qualifies)))) return 0;
    // Where both say more, one word is enough only if it is the thing asked for: `door-bell` is no door slam.
    if (namesMore && asksMore && shared.length < 2 && !(intent.head && has(shared, intent.head))) return 0;
    const onEntityAlone = entity !== undefined && (mark || !asksMore);
    const onQualityAlone = common.some(isQuality) && !namesMore && !asksMore;
    if (shared.length === 0 && !onEntityAlone && !onQualityAlone) return 0;
    // Of two names that share as much, the one with less besides is the closer.
    return 2 * shared.length + common.length + 1 / (2 + named.words.length - common.length);
  };
}

/** Whether a file's name, or a record's description, holds something that the request rules out. */
export function rulesOut({ intent }: MediaRequest, description: string): boolean {
  return saysRuledOut(readIntent(intent, VOCABULARY), readIntent(description, VOCABULARY));
}

/** The wishes that an asset is not known to meet, when all there is to go on is a name or a description. */
export function unmetByName(
  { type, intent: text, entity = "" }: MediaRequest,
  description: string,
  why: string,
): Unmet[] {
  const intent = readIntent(text, VOCABULARY);
  const known = `${description} ${description.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")} ${entity}`;
  const stated = readIntent(known.replace(/\s+/g, ", "), VOCABULARY).words;
  // Beside its entity, the things in a request for a logo only describe the brand: "Docker whale".
  const describesBrand = (word: Word): boolean =>
    entity !== "" && rulesOf(type).mark === true && word.kind === "thing" && word.role === "subject";
  // A name would tell of a thing that is ruled out, but not of a colour or another quality.
  const qualities = ruledOut(intent).filter(({ kind }) => kind === "modifier");
  const unsure = qualities.filter(({ text }) => !/^(wordmark|logotype)$/.test(text));
  const answered = [
    ...qualities,
    ...intent.words.filter((word) => has(stated, word) || describesBrand(word)),
  ];
  return [
    ...unmetOf({ intent, answered, why }),
    ...unsure.map((word) => ({ wish: `not ${quote(intent, [word])}`, why })),
  ];
}

function isQuality({ kind, text }: Word): boolean {
  return kind === "modifier" && !isIn(VARIANTS, text) && !/\d/.test(text);
}

function has(words: readonly Word[], word: Pick<Word, "stem">): boolean {
  return words.some((each) => each.stem === word.stem);
}

/** `theme-no-vocals.mp3` does not say "vocals". */
function saysRuledOut(intent: Intent, named: Intent): boolean {
  const wanted = intent.words.filter(isWanted);
  return ruledOut(intent).some((word) => has(named.words.filter(isWanted), word) && !has(wanted, word));
}

/** `thumbs-up` for "thumbs down", or `scene-1` for "scene 2". */
function contradicts(name: readonly Word[], asked: readonly Word[]): boolean {
  const only = (wordStem: string, here: readonly Word[], there: readonly Word[]): boolean =>
    has(here, { stem: wordStem }) && !has(there, { stem: wordStem });
  const opposed = (a: string, b: string): boolean => only(a, name, asked) && only(b, asked, name);
  if (OPPOSITES.some(([a, b]) => opposed(a, b) || opposed(b, a))) return true;
  const numberAfter = (word: Word, words: readonly Word[]): number =>
    Number(words[words.findIndex((each) => each.stem === word.stem) + 1]?.text);
  return name.some(
    (word) => has(asked, word) && Math.abs(numberAfter(word, name) - numberAfter(word, asked)) > 0,
  );
}
