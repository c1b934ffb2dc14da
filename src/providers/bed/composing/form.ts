import type { Random } from "../../shared/random.ts";
import { FULL, type Mood, meterOf, QUIET, STEADY } from "../mood.ts";
import { type Chord, chordOf } from "./harmony.ts";

export interface Bar {
  /** In beats. The first bar may start before 0. */
  start: number;
  /** Those of the meter, or fewer in the last bar. */
  beats: number;
  chord: Chord;
  next: Chord;
  /** QUIET, STEADY or FULL. */
  energy: number;
  /** Its place in its section, from 0. */
  position: number;
  /** The last bar before a fuller section, or before the ending. */
  leadsUp: boolean;
  /** The name of its section. */
  section: string;
  /** How hard it is played at its start and at its end, as shares of the mood's touch. */
  force: readonly [number, number];
  /** Its last beat is left empty, for a drop. */
  breathes: boolean;
}

/** All that decides a form but the mood and chance. Times are in seconds. */
export interface Outline {
  bpm: number;
  seconds: number;
  loop?: true;
  build?: number;
  drop?: number;
  peak?: number;
}

interface Section {
  name: string;
  energy: number;
  /** In bars. */
  length: number;
  force?: readonly [from: number, to: number];
}

export interface Form {
  bars: Bar[];
  /** The beat on which the last chord lands. */
  endBeat: number;
  endChord: Chord;
}

const SECTION_CYCLE = [STEADY, FULL, STEADY, FULL, QUIET];
/** By energy. */
const SECTION_NAMES = ["break", "verse", "chorus"];
const BUILD_BARS = 4;
/** About 8 dB down. */
const HUSHED = 0.62;
const TEMPO_LEEWAY = 0.07;

/** How long the last chord should ring, at least. */
function ringSeconds(seconds: number): number {
  return Math.min(1.8, seconds * 0.35);
}

/** The last chord lands on a multiple of so many beats: half a bar of four, and else a whole bar. */
function strideOf(barBeats: number): number {
  return barBeats === 4 ? 2 : barBeats;
}

/** A whole tempo near `bpm` at which the last chord falls on a bar line, with just time to ring. */
export function fitTempo(bpm: number, seconds: number, barBeats: number): number {
  const playing = seconds - ringSeconds(seconds);
  const fitted = Math.ceil((Math.round((playing * bpm) / (60 * barBeats)) * 60 * barBeats) / playing);
  return Math.abs(fitted / bpm - 1) <= TEMPO_LEEWAY ? fitted : bpm;
}

/** The latest second at which a section can start, and play a stride before the last chord. */
export function lastEventAt(bpm: number, seconds: number, barBeats: number): number {
  return seconds - ringSeconds(seconds) - (60 * strideOf(barBeats)) / (bpm * (1 - TEMPO_LEEWAY));
}

/** The tempo near `bpm` at which a bar line falls at `seconds`, if there is one. */
export function tempoReaching(bpm: number, seconds: number, barBeats: number): number {
  return tempoFor(bpm, seconds, barBeats, TEMPO_LEEWAY) ?? bpm;
}

/** A tempo at which `seconds` hold whole phrases or, if that strays too far, whole bars or beats. */
export function loopTempo(bpm: number, seconds: number, barBeats: number, isStated: boolean): number {
  const fitted = (beats: number, leeway: number): number | undefined => tempoFor(bpm, seconds, beats, leeway);
  const leeway = isStated ? 0.005 : TEMPO_LEEWAY;
  return (
    fitted(4 * barBeats, leeway) ??
    fitted(2 * barBeats, leeway) ??
    fitted(barBeats, 2 * TEMPO_LEEWAY) ??
    fitted(1, 0.5) ??
    bpm
  );
}

/** The tempo at which `seconds` hold a whole number of so many beats, if it is within the leeway. */
function tempoFor(bpm: number, seconds: number, beats: number, leeway: number): number | undefined {
  const fitted = (Math.round((seconds * bpm) / 60 / beats) * beats * 60) / seconds;
  return Math.abs(fitted / bpm - 1) <= leeway ? fitted : undefined;
}

/** Lays out an intro, verses and choruses, and a cadence that lands in time to ring out, or leads back. */
export function planForm(
  mood: Mood,
  tonic: number,
  { bpm, seconds, ...course }: Outline,
  random: Random,
): Form {
  const barBeats = meterOf(mood).beats;
  const stride = strideOf(barBeats);
  const beatAt = (time: number): number => (time * bpm) / 60;
  // The first bar begins before the sound does, if a bar line must fall where whole bars do not reach.
  const anchor = beatAt(course.loop ? 0 : (course.drop ?? course.peak ?? course.build ?? 0));
  const origin = anchor - barBeats * Math.ceil(anchor / barBeats - 1e-6);
  const beats = course.loop
    ? Math.max(1, Math.round(beatAt(seconds)))
    : stride * Math.floor(((seconds - ringSeconds(seconds)) * bpm) / (60 * stride) - origin / stride + 1e-9);
  const chordsOf = (symbols: string): Chord[] => symbols.split(" ").map((symbol) => chordOf(symbol, tonic));
  // A verse opens the bed, so it must state the key.
  const verse = random.pick(
    mood.progressions
      .filter((each) => chordsOf(each)[0]?.root === tonic)
      .concat(mood.progressions.slice(0, 1)),
  );
  const round = chordsOf(verse).length;
  const chorus = round > 4 ? verse : random.pick(mood.progressions.filter((each) => each !== verse));
  const cadence = chordsOf(mood.cadence);
  const endChord = cadence.pop() as Chord;

  const barCount = Math.ceil(beats / barBeats);
  const barAt = (time?: number): number | undefined => time && Math.round((beatAt(time) - origin) / barBeats);
  const top = barAt(course.drop ?? course.peak);
  const layout =
    top !== undefined || course.build
      ? sectionsAround(barCount, barAt(course.build), top, course.drop ? "drop" : "peak")
      : course.loop
        ? turnsOf(barCount, barCount >= 24 ? 8 : 4, [STEADY, FULL])
        : sectionsOf(barCount);
  let played = 0;
  const slots = layout.flatMap(({ name, energy, length, force: [from, to] = [1, 1] }, section) => {
    const chords = chordsOf(energy === FULL ? chorus : verse);
    // A long progression starts afresh after the intro and at a drop, and else runs on.
    const before = round === 4 || /drop|peak/.test(name) ? 0 : played;
    played = name === "intro" ? 0 : before + length;
    return Array.from({ length }, (_, position) => ({
      energy,
      position,
      section: name,
      chord: chords[(before + position) % round] as Chord,
      force: [position, position + 1].map((done) => from + ((to - from) * done) / length) as [number, number],
      breathes: position === length - 1 && layout[section + 1]?.name === "drop",
    }));
  });
  // A loop of whole phrases comes round by itself. Any other needs a chord that leads home.
  const cadenceBars = course.loop ? Number(barCount > 2 && barCount % round !== 0) : slots.length > 3 ? 2 : 1;
  const bars = slots.map((slot, index): Omit<Bar, "next"> => {
    const left = slots.length - index;
    return {
      ...slot,
      chord: left <= cadenceBars ? (cadence.at(-left) as Chord) : slot.chord,
      start: origin + index * barBeats,
      beats: Math.min(barBeats, beats - index * barBeats),
      leadsUp: (slots[index + 1]?.energy ?? FULL + 1) > slot.energy,
    };
  });
  const last = (course.loop && bars[0]?.chord) || endChord;
  return {
    bars: bars.map((bar, index) => ({ ...bar, next: bars[index + 1]?.chord ?? last })),
    endBeat: origin + beats,
    endChord,
  };
}

function sectionsOf(barCount: number): Section[] {
  const intro = barCount >= 28 ? 4 : barCount >= 10 ? 2 : barCount >= 4 ? 1 : 0;
  const sections = turnsOf(barCount - intro, barCount >= 28 ? 8 : 4, SECTION_CYCLE);
  return [{ name: "intro", energy: QUIET, length: intro }, ...sections];
}

/** Sections of one length, as full as `cycle` says in turn, and a last chorus that takes what is left. */
function turnsOf(barCount: number, length: number, cycle: readonly number[]): Section[] {
  const energies: number[] = [];
  let left = barCount;
  for (; left >= length * 1.5; left -= length) energies.push(cycle[energies.length % cycle.length] ?? FULL);
  return [...energies, FULL].map((energy, at) => ({
    name: SECTION_NAMES[energy] ?? "",
    energy,
    length: at < energies.length ? length : left,
  }));
}

/** A hushed opening, a swell from the bar `build`, and the whole band from the bar `top`. */
function sectionsAround(
  barCount: number,
  build: number | undefined,
  top: number | undefined,
  name: string,
): Section[] {
  const from = Math.min(barCount, build ?? Math.max((top ?? 0) - BUILD_BARS, Math.ceil((top ?? 0) / 2)));
  const to = Math.min(barCount, top ?? from + Math.min(BUILD_BARS, Math.ceil((barCount - from) / 2)));
  const intro = from > 6 ? 4 : from;
  const [first, ...rest] = turnsOf(barCount - to, 8, [FULL, STEADY]);
  const sections: Section[] = [
    { name: "intro", energy: QUIET, length: intro, force: [HUSHED, HUSHED] },
    { name: "verse", energy: STEADY, length: from - intro, force: [HUSHED, HUSHED] },
    { name: "build", energy: STEADY, length: to - from, force: [HUSHED, name === "drop" ? 0.78 : 0.95] },
    { ...(first as Section), name },
    ...rest,
  ];
  return sections.filter(({ length }) => length > 0);
}
