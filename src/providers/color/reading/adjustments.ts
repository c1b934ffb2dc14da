import { listHas, says } from "../../../core/intent/words.ts";
import type { Word } from "../../matching/match.ts";
import type { Offsets } from "../params.ts";
import {
  DIALS,
  type Dial,
  HUES,
  KEEPING,
  LESS,
  MENDING,
  MORE,
  SLIGHTLY,
  STRONGLY,
  UNDOING,
  ZONE_DIRECTIONS,
} from "./adjustment-words.ts";

/** "Slightly warmer": one dial, and how far to turn it. */
export interface Turn {
  dial: Dial;
  amount: number;
  /** "Not warm": the result must not go this way. */
  refused: boolean;
  /** "Darker", "more contrast", "very warm": asks for more than a look has, however much that is. */
  further: boolean;
}

/** "Teal shadows", "a pink tint". */
export interface Cast {
  zone: Zone | "all";
  offsets: Offsets;
  described: string;
  /** "Not teal": the result must not have it. */
  refused: boolean;
}

export interface Adjustments {
  turns: Turn[];
  casts: Cast[];
  /** Whether black and white was asked for or ruled out, if either. */
  mono?: boolean;
  /** The words that were understood. */
  read: Set<Word>;
}

type Zone = keyof typeof ZONE_DIRECTIONS;

const SLIGHT = 0.5;
const STRONG = 1.8;

/** A word that may start a quality, with the rest of its clause. */
interface Place {
  word: Word;
  /** Back to the previous quality, which is as far as a qualifier reaches: "very warm slightly dark". */
  before: Word[];
  after: Word[];
  negated: boolean;
}

/** What a reader made of a place, and how many words it spans from there. */
interface Reading {
  span: number;
  turns?: Turn[];
  cast?: Cast;
  mono?: boolean;
}

/** Reads what an intent says about warmth, brightness, contrast and so on. `taken` words name a look. */
export function readAdjustments(words: readonly Word[], taken: ReadonlySet<Word>): Adjustments {
  const found: Adjustments = { turns: [], casts: [], read: new Set() };
  for (const clause of clausesOf(words)) {
    let start = 0;
    for (const [at, word] of clause.entries()) {
      // The "lifted" of "lifted blacks" is the dial's, though a look may have it in its name.
      if (taken.has(word) && !zoneOf(clause[at + 1])) start = at + 1;
      if (taken.has(word) || at < start) continue;
      const before = clause.slice(start, at);
      const negated = word.role === "negated" || before.at(-1)?.role === "negated";
      const place = { word, before, after: clause.slice(at + 1), negated };
      const alreadyAsked = [...taken, ...found.read].some(({ role }) => role === "subject");
      const reading = word.role === "placement" && alreadyAsked ? readAside(place) : readQuality(place);
      if (!reading) continue;
      start = at + reading.span;
      found.turns.push(...(reading.turns ?? []));
      const { cast } = reading;
      // "Crimson red" is one cast.
      if (cast && !found.casts.some((had) => had.zone === cast.zone && had.described === cast.described))
        found.casts.push(cast);
      found.mono = reading.mono ?? found.mono;
      const trailing = clause.slice(start, start + 2).filter((each) => says([each], `${MORE} down`));
      for (const used of [...before.filter(isQualifier), ...clause.slice(at, start), ...trailing])
        found.read.add(used);
    }
  }
  return found;
}

/** The words that tell what is wrong with the footage: "remove the fluorescent cast", "underwater correction". */
export function faultsIn(words: readonly Word[]): Word[] {
  return clausesOf(words).flatMap((clause) => {
    if (clause.at(-1)?.text === "correction") return clause;
    const at = clause.findIndex((word) => says([word], MENDING));
    const end = clause.findIndex(({ text }, each) => each > at && /^(to|into|then|plus)$/.test(text));
    return at === -1 ? [] : clause.slice(at + 1, end === -1 ? undefined : end);
  });
}

export function degreeOf(qualifiers: readonly Word[]): number {
  if (says(qualifiers, SLIGHTLY)) return SLIGHT;
  return says(qualifiers, STRONGLY) ? STRONG : 1;
}

function readQuality(place: Place): Reading | undefined {
  return readMono(place) ?? readCast(place) ?? readDial(place) ?? readAdjective(place);
}

/** After the request proper, "for dark footage" only describes the source, but "in blue" asks for more. */
function readAside(place: Place): Reading | undefined {
  return place.before.at(-1)?.text === "in" ? (readMono(place) ?? readCast(place)) : undefined;
}

/** The vocabulary has turned every way to say "black and white" into this one word. */
function readMono({ word, negated }: Place): Reading | undefined {
  return word.text === "mono" ? { span: 1, mono: !negated } : undefined;
}

/** "Green", "blue shadows", "warmth in the highlights". */
function readCast(place: Place): Reading | undefined {
  const { word, after, negated } = place;
  const zoneAt = after[0]?.text === "in" ? 1 : 0;
  const zone = zoneOf(after[zoneAt]);
  const hue = HUES.find(
    ({ words, inZone }) => listHas(words, word.stem) || (zone && listHas(inZone ?? "", word.stem)),
  );
  if (!hue) return undefined;
  const span = zone ? zoneAt + 2 : 1;
  const scale = negated ? 1 : signedDegree(place);
  const offsets = hue.offsets.map((offset) => offset * scale) as Offsets;
  const described = scale < 0 ? `less ${word.text}` : hue.described;
  return { span, cast: { zone: zone ?? "all", offsets, described, refused: negated } };
}

/** "More contrast", "crushed blacks", "exposure down", "too much saturation". */
function readDial({ word, before, after, negated }: Place): Reading | undefined {
  const dial = dialNamed(word);
  if (!dial) return undefined;
  const leading = before.filter((other) => other.kind !== "filler" || isQualifier(other)).slice(-2);
  // In "contrast low saturation", "low" belongs to the next noun.
  const trailing = after.slice(0, 3).some(dialNamed) ? [] : after.slice(0, 2);
  if (says(before.slice(-2), KEEPING)) return { span: 1 };
  const zone = zoneOf(word);
  const directionOf = (words: Word[]): number =>
    (zone && directionIn(ZONE_DIRECTIONS[zone], words)) || directionIn({ up: MORE, down: LESS }, words);
  const [ahead, behind] = [directionOf(leading), directionOf(trailing)];
  // "With contrast" and "slight saturation" ask for more of it, where "exposure" alone asks for nothing.
  const isWish = dial.control === "contrast" || (/^(sat|vib)/.test(word.text) && degreeOf(before) !== 1);
  const implied = isWish && !says(before, UNDOING) ? 1 : 0;
  const direction = ahead || behind || implied;
  if (direction === 0) return undefined;
  const around = [...before, ...trailing];
  const complaint = !negated && around.some(({ text }) => text === "too");
  const amount = dial.step * (complaint ? -direction : direction * degreeOf(around));
  const turn = { dial, amount, refused: negated, further: asksFurther(around) };
  return { span: behind && !ahead ? 1 + trailing.length : 1, turns: [turn] };
}

/** "Warmer", "less saturated", "too dark". */
function readAdjective(place: Place): Reading | undefined {
  const { word, after, negated } = place;
  // In "dark shadows" the noun comes next, and takes this word for its direction.
  const zone = zoneOf(after[0]);
  if (zone && directionIn(ZONE_DIRECTIONS[zone], [word]) !== 0) return undefined;
  // "Dark footage" is as likely what the user has as what they want, unless a word like "fix" says which.
  const mayBeSource = /^(dark|dim)$/.test(word.text) && after.some(({ text }) => text === "footage");
  if (mayBeSource && signedDegree(place) > 0) return undefined;
  const turns = DIALS.filter((dial) => directionIn(dial, [word]) !== 0).map((dial) => ({
    dial,
    amount: dial.step * directionIn(dial, [word]) * signedDegree(place),
    refused: negated,
    further: word.text.endsWith("er") || asksFurther(place.before),
  }));
  return turns.length > 0 ? { span: 1, turns } : undefined;
}

function asksFurther(qualifiers: readonly Word[]): boolean {
  return qualifiers.some(({ text }) => /^(more|less|extra|very|even)$/.test(text));
}

/** Below 0 when the quality is to be taken away. "Not too warm" is a negation, and no complaint. */
function signedDegree({ before, negated }: Place): number {
  const reversed = says(before, LESS) || (!negated && says(before, UNDOING));
  return degreeOf(before) * (reversed ? -1 : 1);
}

/** Phrases, cut again at "and" and "but", which a qualifier does not cross. */
function clausesOf(words: readonly Word[]): Word[][] {
  const clauses: Word[][] = [];
  for (const [at, word] of words.entries()) {
    const previous = words[at - 1];
    const samePhrase = previous?.phrase === word.phrase || previous?.text === "in";
    if (!samePhrase || /^(and|but|yet)$/.test(word.text)) clauses.push([]);
    clauses.at(-1)?.push(word);
  }
  return clauses;
}

function zoneOf(word: Word | undefined): Zone | undefined {
  if (/^(shadows?|blacks)$/.test(word?.text ?? "")) return "shadows";
  return /^(highlights?|whites)$/.test(word?.text ?? "") ? "highlights" : undefined;
}

/** Looked for as typed, not by stem: "black" and "white" are no dials. */
function dialNamed(word: Word): Dial | undefined {
  return DIALS.find(({ nouns }) => nouns.split(" ").includes(word.text));
}

function directionIn({ up, down }: { up: string; down: string }, words: readonly Word[]): number {
  if (says(words, down)) return -1;
  return says(words, up) ? 1 : 0;
}

function isQualifier(word: Word): boolean {
  const zones = Object.values(ZONE_DIRECTIONS).flatMap(({ up, down }) => [up, down]);
  return says([word], [MORE, LESS, KEEPING, UNDOING, SLIGHTLY, STRONGLY, ...zones]);
}
