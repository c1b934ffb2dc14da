import { fromDecibels, type Sound, secondsOf, soundOf } from "../../core/sound/sound.ts";
import { clamp } from "../shared/numbers.ts";

export interface Span {
  start: number;
  end: number;
}

/** When each word is heard, in seconds. */
export interface Timings {
  spans: Span[];
  /** Some of the spans are not the engine's own. */
  isEstimated: boolean;
}

export interface Speech extends Timings {
  /** Mono. */
  sound: Sound;
}

export const BLOCK_SECONDS = 0.01;
/** Below the loudest block by this much, it is silence. */
const SILENCE_DB = -45;
/** What trimming leaves before the first sound and after the last, for soft consonants. */
export const MARGIN = { before: 0.03, after: 0.07 };
const FADE_SECONDS = 0.01;

/** For each block of a sound, whether anything is heard in it. */
export function audibleBlocks(sound: Sound): boolean[] {
  const levels = Array.from({ length: Math.ceil(secondsOf(sound) / BLOCK_SECONDS) }, (_, block) => {
    const size = BLOCK_SECONDS * sound.rate;
    const [samples = []] = sound.read(Math.round(block * size), Math.round(size));
    let power = 0;
    for (const sample of samples) power += sample * sample;
    return Math.sqrt(power);
  });
  const floor = fromDecibels(SILENCE_DB) * levels.reduce((a, b) => Math.max(a, b), 0);
  return levels.map((level) => level > floor);
}

/** Without the silence at its ends, and with no word reaching into a silence. Engines count that as part of a word. */
export function trimmed({ sound, spans, isEstimated }: Speech): Speech {
  const audible = audibleBlocks(sound);
  const heard = ({ start, end }: Span): Span => {
    const first = audible.indexOf(true, Math.max(0, Math.floor(start / BLOCK_SECONDS))) * BLOCK_SECONDS;
    const last = (audible.lastIndexOf(true, Math.ceil(end / BLOCK_SECONDS) - 1) + 1) * BLOCK_SECONDS;
    return first >= 0 && first < last
      ? { start: Math.max(start, first), end: Math.min(end, last) }
      : { start, end };
  };
  const whole = heard({ start: 0, end: secondsOf(sound) });
  const from = Math.max(0, whole.start - MARGIN.before);
  const to = Math.min(secondsOf(sound), whole.end + MARGIN.after);
  const moved = (time: number): number => clamp(time, from, to) - from;
  return {
    sound: part(sound, from, to),
    spans: spans.map(heard).map(({ start, end }) => ({ start: moved(start), end: moved(end) })),
    isEstimated,
  };
}

/** A copy of the first channel between two times, faded at both ends so that the cuts do not click. */
export function part(sound: Sound, from: number, to: number): Sound {
  const { rate } = sound;
  const [samples = new Float32Array()] = sound.read(Math.round(from * rate), Math.round((to - from) * rate));
  const fade = Math.min(Math.round(FADE_SECONDS * rate), samples.length >> 1);
  for (let at = 0; at < fade; at++) {
    for (const edge of [at, samples.length - 1 - at]) samples[edge] = ((samples[edge] ?? 0) * at) / fade;
  }
  return soundOf(rate, [samples]);
}

/** One after another. A number is so many seconds of silence. No samples are copied. */
export function joined(parts: readonly (Speech | number)[]): Speech {
  const speeches = parts.filter((each) => typeof each !== "number");
  const rate = speeches[0]?.sound.rate ?? 1;
  const placed: { at: number; sound: Sound }[] = [];
  const spans: Span[] = [];
  let frames = 0;
  for (const each of parts) {
    if (typeof each === "number") {
      frames += Math.max(0, Math.round(each * rate));
      continue;
    }
    const offset = frames / rate;
    for (const { start, end } of each.spans) spans.push({ start: start + offset, end: end + offset });
    placed.push({ at: frames, sound: each.sound });
    frames += each.sound.frames;
  }
  const read = (first: number, length: number): Float32Array[] => {
    const samples = new Float32Array(length);
    for (const { at, sound } of placed) {
      const [from, to] = [Math.max(first, at), Math.min(first + length, at + sound.frames)];
      if (from < to) samples.set(sound.read(from - at, to - from)[0] ?? [], from - first);
    }
    return [samples];
  };
  const isEstimated = speeches.some((each) => each.isEstimated);
  return { sound: { rate, channels: 1, frames, read }, spans, isEstimated };
}

/** The silence to put between two trimmed parts, for a gap of this length between their words. */
export function gapOf(seconds: number): number {
  return seconds - MARGIN.before - MARGIN.after;
}
