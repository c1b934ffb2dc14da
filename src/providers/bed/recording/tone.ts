import { fromCentibels, fromCents, hertzOf, sine, triangle } from "./arithmetic.ts";
import type { Zone } from "./soundfont.ts";
import { BLOCK_FRAMES, BLOCK_SECONDS, SAMPLE_RATE } from "./timing.ts";

/** A zone's sample at a pitch, filtered, before its volume envelope. So it serves notes of any length and level. */
export interface Tone {
  /** Infinite where the sample loops. */
  seconds: number;
  /** The next so many blocks. */
  next(blocks: number): Float32Array;
}

interface Wave {
  data: Float32Array;
  loopStart: number;
  loopEnd: number;
}

/** The filter's range, in cents. */
const [CLOSED, OPEN] = [1500, 13_500];

export function toneOf(zone: Zone, pitch: number, mellow: number): Tone {
  const { sample } = zone;
  const root = zone.overridingRootKey < 0 ? sample.originalKey : zone.overridingRootKey;
  const cents =
    (pitch - root) * zone.scaleTuning + 100 * zone.coarseTune + zone.fineTune + sample.pitchCorrection;
  const step = (sample.sampleRate / SAMPLE_RATE) * fromCents(cents);
  const cutoff = Math.max(CLOSED, Math.min(OPEN, zone.initialFilterFc - 9600 * mellow));
  const wave = waveOf(zone);
  const sweep = modulationEnvelope(zone);
  const lfo = oscillator(zone.delayModLFO, zone.freqModLFO);
  const vibrato = oscillator(zone.delayVibLFO, zone.freqVibLFO);
  const filter = lowPass(Math.max(0, zone.initialFilterQ));
  const { modEnvToPitch, modLfoToPitch, vibLfoToPitch, modEnvToFilterFc, modLfoToFilterFc } = zone;
  let [block, place] = [0, 0];
  return {
    seconds: zone.sampleModes ? Infinity : wave.data.length / step / SAMPLE_RATE,
    next(blocks) {
      const samples = new Float32Array(blocks * BLOCK_FRAMES);
      for (let first = 0; first < samples.length; first += BLOCK_FRAMES) {
        const seconds = block++ * BLOCK_SECONDS;
        const swept = sweep(seconds);
        const swung = lfo(seconds);
        const bend = swept * modEnvToPitch + swung * modLfoToPitch + vibrato(seconds) * vibLfoToPitch;
        place = resample(wave, place, bend ? step * fromCents(bend) : step, samples, first);
        filter(samples, first, Math.floor(cutoff + swept * modEnvToFilterFc + swung * modLfoToFilterFc));
      }
      return samples;
    },
  };
}

export function oscillator(delay: number, frequency: number): (seconds: number) => number {
  const [start, hertz] = [fromCents(delay), hertzOf(frequency)];
  return (seconds) => triangle(Math.max(0, seconds - start) * hertz);
}

/** A sample with no loop rests on its last value. */
function waveOf({ sample, sampleModes, startloopAddrsOffset, endloopAddrsOffset }: Zone): Wave {
  const data = sample.getAudioData();
  if (!sampleModes) return { data, loopStart: data.length - 1, loopEnd: data.length };
  const loopEnd = Math.min(data.length, sample.loopEnd + endloopAddrsOffset);
  return { data, loopStart: Math.max(0, sample.loopStart + startloopAddrsOffset), loopEnd };
}

/** From 0 to 1, as while the key is down. */
function modulationEnvelope(zone: Zone): (seconds: number) => number {
  const timeOf = (cents: number): number => (fromCents(cents) < BLOCK_SECONDS ? 0 : fromCents(cents));
  const [attack, decay] = [timeOf(zone.attackModEnv), fromCents(zone.decayModEnv)];
  const decayStart = attack + timeOf(zone.holdModEnv);
  const sustain = Math.max(0, 1 - zone.sustainModEnv / 1000);
  return (seconds) =>
    seconds < attack
      ? Math.max(0, 1 + Math.fround(Math.log10(seconds / attack)) / 2.4)
      : Math.max(sustain, Math.min(1, 1 - (seconds - decayStart) / decay));
}

/** Fills a block by cubic interpolation, and gives the place that it has reached in the wave. */
function resample(wave: Wave, from: number, step: number, samples: Float32Array, first: number): number {
  const data = wave.data;
  const loopEnd = wave.loopEnd | 0;
  const loopStart = wave.loopStart | 0;
  let place = from;
  for (let at = first; at < first + BLOCK_FRAMES; at++, place += step) {
    while (place >= loopEnd) place -= loopEnd - loopStart;
    const index = place | 0;
    const second = index + 1 < loopEnd ? index + 1 : loopStart;
    const third = second + 1 < loopEnd ? second + 1 : loopStart;
    const a = data[index] ?? 0;
    const b = data[second] ?? 0;
    const c = data[third] ?? 0;
    const d = data[third + 1 < loopEnd ? third + 1 : loopStart] ?? 0;
    const t = place - index;
    samples[at] = b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  }
  return place;
}

/** Filters consecutive blocks in place, each at its own cutoff. The resonance is in centibels. */
function lowPass(resonance: number): (samples: Float32Array, first: number, cutoff: number) => void {
  const [peak, level] = [fromCentibels(3.01 - resonance), fromCentibels(resonance / 2)];
  const state = new Float64Array(4);
  let [tunedTo, b0, a1, a2] = [Number.NaN, 0, 0, 0];
  const tune = (cutoff: number): void => {
    const angle = 2 * Math.PI * Math.min(0.45, hertzOf(cutoff) / SAMPLE_RATE);
    const cosine = 1 - 2 * sine(angle / 2) * sine(angle / 2);
    const alpha = sine(angle) / (2 * peak);
    tunedTo = cutoff;
    b0 = (level * (1 - cosine)) / 2 / (1 + alpha);
    a1 = (-2 * cosine) / (1 + alpha);
    a2 = (1 - alpha) / (1 + alpha);
  };
  return (samples, first, cutoff) => {
    if (cutoff >= OPEN && !resonance && Number.isNaN(tunedTo)) return;
    if (cutoff !== tunedTo) tune(cutoff);
    filterBlock(samples, first, b0, a1, a2, state);
  };
}

function filterBlock(
  samples: Float32Array,
  first: number,
  b0: number,
  a1: number,
  a2: number,
  state: Float64Array,
): void {
  let x1 = state[0] ?? 0;
  let x2 = state[1] ?? 0;
  let y1 = state[2] ?? 0;
  let y2 = state[3] ?? 0;
  for (let at = first; at < first + BLOCK_FRAMES; at++) {
    const input = samples[at] ?? 0;
    const output = b0 * (input + 2 * x1 + x2) - a2 * y2 - a1 * y1;
    x2 = x1;
    x1 = input;
    y2 = y1;
    y1 = output;
    samples[at] = output;
  }
  state[0] = x1;
  state[1] = x2;
  state[2] = y1;
  state[3] = y2;
}
