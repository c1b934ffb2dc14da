import { type Sound, stretches } from "../../core/sound/sound.ts";
import { BANDS, bandMeter, WINDOW } from "./spectrum.ts";

/** Pitch and timbre are told well enough from the sound at about this rate. */
const COARSE_RATE = 8000;
/** In coarse samples: 5 ms for attacks, and 50 ms for spectra. */
const [TICK, STEP] = [40, 400];
const STEPS_AT_ONCE = 40;
/** As shares of the power of the loud passages: 10 dB and 50 dB under it. */
const [BODY_POWER, AUDIBLE_POWER] = [0.1, 1e-5];

/** What fitting knows of a sound. Places are in frames. */
export interface Hearing {
  sound: Sound;
  /** Frames from one spectrum to the next, and from one attack's figure to the next. */
  step: number;
  tick: number;
  /** `BANDS` figures for each step. */
  spectra: Float32Array;
  /** How sharply the sound rises at each tick. */
  attacks: Float32Array;
  /** The stretch at full strength: after any fade-in, and before the last decay. */
  body: { start: number; end: number };
  /** Where the last of it is heard. */
  end: number;
  /** Whether it comes to rest, rather than being cut off. */
  hasEnding: boolean;
}

export async function listen(sound: Sound, signal: AbortSignal): Promise<Hearing> {
  const factor = Math.round(sound.rate / COARSE_RATE);
  const [step, tick] = [STEP * factor, TICK * factor];
  const steps = Math.ceil(sound.frames / step);
  const spectra = new Float32Array(steps * BANDS);
  const powers = new Float32Array(steps);
  const edges = new Float32Array(Math.ceil(sound.frames / tick));
  const measureBands = bandMeter(sound.rate / factor);
  const lead = (WINDOW / 2) * factor;
  for await (const [first, length] of stretches(sound, step * STEPS_AT_ONCE, signal)) {
    const mono = monoOf(sound, first - lead, length + 2 * lead);
    const coarse = coarsen(mono, factor);
    for (let at = 0; at < length; at += step) {
      const index = (first + at) / step;
      measureBands(coarse.subarray(at / factor), spectra.subarray(index * BANDS));
      powers[index] = powerOf(mono.subarray(lead + at, lead + Math.min(length, at + step)));
    }
    for (let at = 0; at < length; at += tick) edges[(first + at) / tick] = edgeOf(mono, lead + at, tick);
  }
  const attacks = edges.map((edge, at) =>
    Math.max(0, edge - Math.max(edges[at - 2] ?? 0, edges[at - 3] ?? 0)),
  );
  const audible = powers.toSorted().filter((power, _, all) => power > (all.at(-1) ?? 0) * AUDIBLE_POWER);
  const loud = audible[Math.floor(audible.length * 0.8)] ?? 0;
  const endOf = (share: number): number =>
    Math.min(sound.frames, (powers.findLastIndex((power) => power > loud * share) + 1) * step);
  const firstLoud = powers.findIndex((power) => power > loud * BODY_POWER);
  const body = { start: Math.max(0, firstLoud) * step, end: endOf(BODY_POWER) };
  const hasEnding = sound.frames - body.end > sound.rate / 5 && (powers.at(-1) ?? 0) < loud / 100;
  return { sound, step, tick, spectra, attacks, body, end: endOf(AUDIBLE_POWER), hasEnding };
}

export function monoOf(sound: Sound, first: number, length: number): Float32Array {
  const [left = new Float32Array(length), right] = sound.read(first, length);
  if (right) for (let at = 0; at < length; at++) left[at] = ((left[at] ?? 0) + (right[at] ?? 0)) / 2;
  return left;
}

/** From -1 to 1: how alike two stretches are. 0 if either is silent. */
export function correlation(one: Float32Array, other: Float32Array, stride = 1): number {
  let both = 0;
  let first = 0;
  let second = 0;
  for (let at = 0; at < one.length; at += stride) {
    const a = one[at] ?? 0;
    const b = other[at] ?? 0;
    both += a * b;
    first += a * a;
    second += b * b;
  }
  return both / Math.sqrt(first * second) || 0;
}

function coarsen(samples: Float32Array, factor: number): Float32Array {
  const coarse = new Float32Array(Math.ceil(samples.length / factor));
  for (let at = 0; at < coarse.length; at++) {
    let sum = 0;
    for (let each = at * factor; each < (at + 1) * factor; each++) sum += samples[each] ?? 0;
    coarse[at] = sum / factor;
  }
  return coarse;
}

function powerOf(samples: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < samples.length; at++) sum += (samples[at] ?? 0) * (samples[at] ?? 0);
  return sum / samples.length;
}

/** The size of the steps between samples, which stresses the treble. Compressed, so that soft beats count. */
function edgeOf(samples: Float32Array, first: number, length: number): number {
  let sum = 0;
  for (let at = first; at < first + length; at++) {
    const step = (samples[at] ?? 0) - (samples[at - 1] ?? 0);
    sum += step * step;
  }
  return (sum / length) ** 0.25;
}
