import { figureOf, type Intent, isWanted, ruledOut, type Word, withWords } from "../../core/intent/intent.ts";
import { says, splitWords } from "../../core/intent/words.ts";
import { type Match, match } from "../matching/match.ts";
import { type Cue, UNPLAYABLE } from "./cues.ts";
import {
  AMBIGUOUS,
  ANY_GENRE,
  BLENDS,
  COMMON_NOUNS,
  GENRE_CUES,
  type GenreCue,
  HOSTS,
  LOOKALIKES,
  OCCASIONS,
} from "./genre-cues.ts";
import { MOODS } from "./moods.ts";
import { playerNamed } from "./players.ts";

export interface Genre {
  cue: GenreCue;
  answered: Word[];
  /** Words that ask for another style, or for an instrument that is foreign to this one. */
  clashes: Word[];
}

const ADJECTIVE = /(y|ing|ed|ic|al|ive|ish|ant|ent)$/;

/** The genre that is asked for: by its name, else by its meter, an instrument or a scene. */
export function readGenre(
  intent: Intent,
  asked: readonly Word[],
  moods: readonly Match<Cue>[],
): Genre | undefined {
  const isFelt = (word: Word): boolean => moods.some(({ answered }) => answered.includes(word));
  const words = intent.words.filter(
    (word) =>
      !word.isUse && word.role !== "negated" && !LOOKALIKES.test(word.text) && !isFlavour(word, intent),
  );
  const find = (entries: readonly GenreCue[]): Match<GenreCue>[] =>
    match(withWords(intent, words), { entries, holds: "styles", tolerance: "any" }).matches;
  // Percussion is a way to play any mood, and is read with the players.
  const found = find(GENRE_CUES.filter(({ key }) => key !== "percussion"))
    .map((each) => ({ ...each, genre: genreOf(each.entry, each.answered, asked) }))
    .filter(({ named, genre }) => named.some((word) => !meansOther(word, asked, genre, isFelt)));
  const named = found.filter(({ byTag }) => !byTag);
  const isMoodNamed = moods.some(({ byTag }) => !byTag);
  // A leading instrument outweighs a feeling: "upbeat banjo". A scene does not: "chill Vegas pool".
  const suggests = (word: Word): boolean =>
    playerNamed(word) && word.role === "subject" ? !says(asked, HOSTS) : !isMoodNamed;
  // "Saxophone, no jazz" wants the instrument in another style.
  const unwanted = ruledOut(intent).filter((word) => !playerNamed(word));
  const isAllowed = ({ key, names }: GenreCue): boolean => !says(unwanted, splitWords(`${key} ${names}`));
  const suggested = found.filter((each) => each.named.some(suggests) && isAllowed(each.entry));
  const best = (each: typeof found): Genre | undefined =>
    (each.find(({ genre }) => genre.clashes.length === 0) ?? each[0])?.genre;
  if (named.length > 0) return best(named);

  const isInThree = figureOf(intent, "meter")?.meter === "3/4";
  if (suggested.length > 0 && !isInThree) return best(suggested);
  const scenes =
    isMoodNamed || asked.some((word) => word.kind === "thing" && !isFelt(word))
      ? []
      : intent.words.filter(isWanted);
  const cue = GENRE_CUES.filter(isAllowed).find(({ key, scenes: own = "" }) =>
    isInThree ? key === "waltz" : says(scenes, own),
  );
  return cue && genreOf(cue, [], asked);
}

export function genreOf(cue: GenreCue, matched: readonly Word[], asked: readonly Word[]): Genre {
  const own = `${ANY_GENRE} ${splitWords(`${MOODS[cue.key].label} ${cue.suits}`)}`;
  const answered = [...matched, ...asked.filter((word) => says([word], own))];
  const isNear = (word: Word): boolean => says([word], cue.near ?? "");
  const clashes = asked.filter(
    (word) =>
      says([word], `${UNPLAYABLE} ${BLENDS}`) &&
      !(answered.includes(word) || isNear(word) || says([word], OCCASIONS)),
  );
  return { cue, answered: answered.filter((word) => !isNear(word)), clashes };
}

/** "Blues-tinged lofi" is lofi, and "rock-solid" no rock, though "jazz-inspired" is jazz. */
export function isFlavour(word: Word, { text, words }: Intent): boolean {
  const after = words.find(({ start }) => start === word.end + 1 && text[word.end] === "-");
  return (
    after !== undefined &&
    says([after], says(words, HOSTS) ? "tinged inspired infused influenced flavoured flavored" : "solid")
  );
}

/** Whether a name is part of a compound that is no music. */
function meansOther(
  word: Word,
  asked: readonly Word[],
  { cue, answered }: Genre,
  isFelt: (word: Word) => boolean,
): boolean {
  if (!says([word], AMBIGUOUS)) return false;
  const isStranger = (other: Word | undefined): other is Word =>
    other?.kind === "thing" &&
    other.phrase === word.phrase &&
    Math.min(Math.abs(other.start - word.end), Math.abs(word.start - other.end)) === 1 &&
    !answered.includes(other) &&
    !playerNamed(other) &&
    !says([other], `${UNPLAYABLE} ${BLENDS} ${cue.near}`);
  const [before, after] = [-1, 1].map((step) => asked[asked.indexOf(word) + step]);
  if (!says([word], COMMON_NOUNS)) return isStranger(after) && !isFelt(after);
  return isStranger(after) || (isStranger(before) && !isFelt(before) && !ADJECTIVE.test(before.text));
}
