import { correlation, type Hearing, monoOf } from "./listen.ts";
import { BANDS } from "./spectrum.ts";

/** Two places that sound alike, so that play can leave one and go on from the other. In frames. */
export interface Repeat {
  early: number;
  late: number;
  /** The length of the crossfade, which ends at the place. */
  fade: number;
  /** How alike the two waves are during the crossfade, from -1 to 1. */
  likeness: number;
  /** 0 where the two are the same, and about 1 where they are no more alike than any two places. */
  mismatch: number;
  /** Whether the distance between the two must be kept exactly, to keep a beat or a tone's phase. */
  isExact: boolean;
}

export interface Search {
  /** The least and the most distance between the two places, in frames. */
  least: number;
  most: number;
  /** The frames in a bar, if the sound is known to have bars from its first frame on. */
  bar?: number;
  /** Multiplies the mismatch, to prefer some distances. */
  bias?: (distance: number) => number;
}

/** Places that mismatch less than this repeat the same music. A join between them is not heard. */
export const GOOD_MATCH = 0.45;
/** How much is compared on each side of a place. */
const CONTEXT_SECONDS = 2;
/** Pairs of spectra compared in one search, which keeps the time for an hour in bounds. */
const MOST_PAIRS = 1_500_000;
/** Attacks that agree this well are a pulse. */
const PULSE = 0.35;
/** So many samples of a crossfade are enough to find its phase. */
const PHASE_SAMPLES = 3000;
const [PULSE_FADE_SECONDS, STEADY_FADE_SECONDS] = [0.08, 1.5];

/** The best pair of places in the sound's body. Undefined if none lie that far apart. */
export function findRepeat(hearing: Hearing, { least, most, bar, bias }: Search): Repeat | undefined {
  const { step, body } = hearing;
  const context = contextOf(hearing);
  const [first, last] = [body.start / step + context, Math.floor(body.end / step) - context];
  const unit = bar ?? step;
  const stepAt = (units: number): number => Math.round((units * unit) / step);
  const distances: number[] = [];
  const farthest = Math.min(most, (last - first) * step);
  // Longest first: those have the fewest places to try, and a long search ends before the shortest.
  for (let count = Math.floor(farthest / unit); count * unit >= Math.max(1, least); count--)
    distances.push(count * unit);
  if (distances.length === 0 && !bar && least <= farthest) distances.push(least);
  const isNarrow = distances.length <= 200;
  const mostPlaces = Math.floor(isNarrow ? MOST_PAIRS / distances.length : MOST_PAIRS);
  let best: { early: number; distance: number; cost: number; score: number } | undefined;
  let pairs = 0;
  for (const distance of distances) {
    const lag = Math.round(distance / step);
    const from = Math.max(first, last - lag - mostPlaces);
    if (!isNarrow && pairs > MOST_PAIRS) break;
    pairs += last - lag - from;
    const costAt = compare(hearing, lag, from, last - lag, context);
    const weight = bias?.(distance) ?? 1;
    for (let count = Math.ceil((from * step) / unit); stepAt(count) <= last - lag; count++) {
      const cost = costAt(stepAt(count));
      // The small constant lets the bias choose among places that are all the same.
      const score = (cost + 0.002) * weight;
      if (!best || score < best.score) best = { early: count * unit, distance, cost, score };
    }
  }
  if (!best) return undefined;
  const mismatch = best.cost / usualCost(hearing, first, last, context) || 0;
  const [early, late] = [Math.round(best.early), Math.round(best.early + best.distance)];
  const room = Math.min(context * step, Math.floor(best.distance / 2));
  if (!bar) {
    const aligned = align(hearing, early, late, room);
    return { ...aligned, mismatch, isExact: aligned.isExact || mismatch < GOOD_MATCH };
  }
  const fade = Math.min(room, Math.round(PULSE_FADE_SECONDS * hearing.sound.rate));
  return { early, late, fade, likeness: likenessAt(hearing, early, late, fade), mismatch, isExact: true };
}

/** In steps. No repeat lies nearer than this to either end of the body. */
export function contextOf({ body, step, sound }: Hearing): number {
  return Math.max(1, Math.floor(Math.min(CONTEXT_SECONDS * sound.rate, (body.end - body.start) / 10) / step));
}

export function likenessAt({ sound }: Hearing, early: number, late: number, fade: number): number {
  return correlation(monoOf(sound, early - fade, fade), monoOf(sound, late - fade, fade));
}

/** For each step from `first` to `last`, how its surroundings differ from those `lag` steps on. */
function compare(
  { spectra }: Hearing,
  lag: number,
  first: number,
  last: number,
  context: number,
): (step: number) => number {
  const start = Math.round(first - context);
  const differences = new Float64Array(Math.max(0, last + context - start) + 1);
  const sizes = new Float64Array(differences.length);
  accumulate(spectra, start * BANDS, lag * BANDS, differences, sizes);
  const within = (at: number, reach: number): number =>
    ((differences[at + reach] ?? 0) - (differences[at - reach] ?? 0) + 1e-9) /
    ((sizes[at + reach] ?? 0) - (sizes[at - reach] ?? 0) + 1e-9);
  // What lies right at the join counts twice.
  const near = Math.ceil(context / 4);
  return (step) => within(step - start, context) + within(step - start, near);
}

/** Running sums, a step at a time, of how two runs of spectra differ and of how strong they both are. */
function accumulate(
  spectra: Float32Array,
  first: number,
  distance: number,
  differences: Float64Array,
  sizes: Float64Array,
): void {
  let difference = 0;
  let size = 0;
  for (let at = 1, index = first; at < differences.length; at++) {
    for (const end = index + BANDS; index < end; index++) {
      const one = spectra[index] ?? 0;
      const other = spectra[index + distance] ?? 0;
      difference += (one - other) * (one - other);
      size += one * other;
    }
    differences[at] = difference;
    sizes[at] = size;
  }
}

/** The median cost of places picked without regard to the sound. */
function usualCost(hearing: Hearing, first: number, last: number, context: number): number {
  const costs = Array.from({ length: 61 }, (_, index) => {
    const [one = first, other = first] = [0.7549, 0.5698]
      .map((stride) => first + Math.floor((((index + 1) * stride) % 1) * (last - first)))
      .sort((a, b) => a - b);
    return compare(hearing, other - one, one, one, context)(one);
  });
  return costs.sort((a, b) => a - b)[30] ?? 1;
}

/** Spectra place a repeat within 50 ms. Attacks then line up the beat, and the waves their phase. */
function align(
  hearing: Hearing,
  roughEarly: number,
  roughLate: number,
  context: number,
): Omit<Repeat, "mismatch"> {
  const { sound, tick, step, attacks } = hearing;
  const around = (place: number): Float32Array => {
    const from = Math.max(0, Math.round((place - context) / tick));
    const part = attacks.subarray(from, Math.round((place + context) / tick));
    const mean = part.reduce((sum, each) => sum + each, 0) / part.length;
    return part.map((each) => each - mean);
  };
  const here = around(roughEarly);
  const beat = bestShift(Math.floor(Math.min(step, context / 4) / tick), (shift) =>
    correlation(here, around(roughLate + shift * tick)),
  );
  const hasPulse = beat.value > PULSE;
  let [early, late] = [roughEarly, roughLate];
  if (hasPulse) {
    // An attack hides the end of a crossfade.
    const reach = Math.floor(context / tick / 8);
    const attack = bestShift(reach, (shift) => attacks[Math.round(early / tick) + shift] ?? 0).shift - 2;
    early += attack * tick;
    late += (attack + beat.shift) * tick;
  }
  const fadeSeconds = hasPulse ? PULSE_FADE_SECONDS : STEADY_FADE_SECONDS;
  const fade = Math.round(Math.min(context * 0.75, fadeSeconds * sound.rate));
  const reach = Math.min(hasPulse ? tick : 2 * tick, Math.floor(context / 8));
  const wave = monoOf(sound, early - fade, fade);
  const waves = monoOf(sound, late - fade - reach, fade + 2 * reach);
  const stride = Math.ceil(fade / PHASE_SAMPLES);
  const inPhase =
    late + bestShift(reach, (shift) => correlation(wave, waves.subarray(reach + shift), stride)).shift;
  const likeness = likenessAt(hearing, early, inPhase, fade);
  return { early, late: inPhase, fade, likeness, isExact: hasPulse || likeness > 0.5 };
}

function bestShift(reach: number, valueAt: (shift: number) => number): { shift: number; value: number } {
  let best = { shift: 0, value: valueAt(0) };
  for (let shift = -reach; shift <= reach; shift++) {
    const value = valueAt(shift);
    if (value > best.value) best = { shift, value };
  }
  return best;
}

/** Whether the sound was made as a loop: its pulse carries on from its end into its start, without a click. */
export function isMadeToLoop({ sound, attacks, tick, body }: Hearing): boolean {
  const second = Math.round(sound.rate / tick);
  const fades = body.start > sound.rate / 10 || sound.frames - body.end > sound.rate / 2;
  if (fades || attacks.length < 1.5 * second) return false;
  const length = Math.min(4 * second, Math.floor(attacks.length / 2));
  const mean = attacks.reduce((sum, each) => sum + each, 0) / attacks.length;
  // Spread over three ticks, since the end seldom falls on one.
  const spread = (at: number): number =>
    (attacks.at(at - 1) ?? 0) + (attacks.at(at) ?? 0) + (attacks.at(at + 1) ?? 0) - 3 * mean;
  const seam = Float32Array.from({ length: 2 * length }, (_, at) => spread(at - length));
  let [period, pulse] = [0, 0];
  for (let lag = Math.round(second / 4); lag <= length / 2 + 1; lag++) {
    const value = correlation(seam.subarray(length, 2 * length - lag), seam.subarray(length + lag));
    if (value > pulse) [period, pulse] = [lag, value];
  }
  const across = correlation(seam.subarray(length - period, length), seam.subarray(length));
  if (pulse < PULSE || across < 0.75 * pulse) return false;
  // The seam may bend the wave as sharply as the next beat does.
  const wave = [...monoOf(sound, sound.frames - 2, 2), ...monoOf(sound, 0, (period + 2) * tick)];
  const bendAt = (next: number, at: number): number =>
    Math.abs(next - 2 * (wave[at + 1] ?? 0) + (wave[at] ?? 0));
  const bends = Float32Array.from(wave.slice(2), bendAt);
  const sharpest = (some: Float32Array): number => some.reduce((most, each) => Math.max(most, each), 0);
  return sharpest(bends.subarray(0, 2)) <= 1.2 * sharpest(bends.subarray(2));
}
