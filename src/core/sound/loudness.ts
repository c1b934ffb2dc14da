import { atRate, type Coefficients, unlessNegligible } from "./filter.ts";
import { type Chunk, type Sound, stretches } from "./sound.ts";

/** Levels are measured, and changed, in blocks of about 2.5 ms. */
export const BLOCKS_PER_SECOND = 400;
const WINDOW_BLOCKS = 0.4 * BLOCKS_PER_SECOND;

/** For each block, the K-weighted power of all channels together, and the peak. */
export interface Levels {
  power: number[];
  peak: number[];
}

// The K-weighting filter of ITU-R BS.1770, which gives it for 48 kHz: a high shelf, then a high pass.
const SHELF: Coefficients = [
  1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585,
];
const HIGH_PASS: Coefficients = [1, -2, 1, -1.99004745483398, 0.99007225036621];
const [SHELF_HERTZ, HIGH_PASS_HERTZ] = [1682, 38];

/** How many samples on each side give the wave between two samples. */
const REACH = 12;
const OVERSAMPLING = 4;
/** A crest whose samples are under this share of the block's highest does not rise above it. */
const NEAR_PEAK = 0.6;

export function blockFrames(rate: number): number {
  return Math.round(rate / BLOCKS_PER_SECOND);
}

/** Its peaks are the highest samples. `add` takes consecutive chunks, each of whole blocks but the last. */
export function levelMeter(rate: number): Levels & { add(chunk: Chunk): void } {
  const levels: Levels = { power: [], peak: [] };
  const size = blockFrames(rate);
  const weights = Float64Array.of(
    ...atRate(SHELF, SHELF_HERTZ, 48_000, rate),
    ...atRate(HIGH_PASS, HIGH_PASS_HERTZ, 48_000, rate),
  );
  const states = [new Float64Array(4), new Float64Array(4)];
  function add(chunk: Chunk): void {
    for (let first = 0; first < (chunk[0]?.length ?? 0); first += size) {
      let energy = 0;
      for (let side = 0; side < chunk.length; side++) {
        energy += weightedEnergy(
          chunk[side] as Float32Array,
          first,
          size,
          weights,
          states[side] as Float64Array,
        );
      }
      levels.power.push(energy / size);
      levels.peak.push(peakIn(chunk, first, size));
    }
  }
  return { ...levels, add };
}

/** Its peaks are true peaks: they count what the wave does between samples. */
export async function measureLevels(sound: Sound, signal?: AbortSignal): Promise<Levels> {
  const meter = levelMeter(sound.rate);
  const size = blockFrames(sound.rate);
  const kernels = interpolationKernels();
  for await (const [first, length] of stretches(sound, size * BLOCKS_PER_SECOND, signal)) {
    const padded = sound.read(first - REACH, length + 2 * REACH);
    meter.add(padded.map((samples) => samples.subarray(REACH, REACH + length)));
    for (let at = 0, block = first / size; at < length; at += size, block++) {
      const end = REACH + Math.min(length, at + size);
      for (const samples of padded) {
        meter.peak[block] = crestIn(samples, REACH + at, end, meter.peak[block] ?? 0, kernels);
      }
    }
  }
  return { power: meter.power, peak: meter.peak };
}

/** In LUFS, to a tenth, as a record holds it. Undefined for silence. */
export async function loudnessOf(sound: Sound, signal?: AbortSignal): Promise<number | undefined> {
  return toRecorded(integratedLoudness((await measureLevels(sound, signal)).power));
}

export function toRecorded(loudness: number): number | undefined {
  return Number.isFinite(loudness) ? Math.round(loudness * 10) / 10 : undefined;
}

/** In dBTP. */
export function truePeak({ peak }: Levels): number {
  return 20 * Math.log10(peak.reduce((highest, each) => Math.max(highest, each), 0));
}

/** Gated loudness in LUFS, as BS.1770 defines it. A sound shorter than one window is taken whole. */
export function integratedLoudness(power: readonly number[]): number {
  const windows: number[] = [];
  for (let first = 0; first === 0 || first + WINDOW_BLOCKS <= power.length; first += WINDOW_BLOCKS / 4) {
    windows.push(mean(power.slice(first, first + WINDOW_BLOCKS)));
  }
  const audible = windows.filter((each) => lufs(each) > -70);
  const gate = mean(audible) / 10;
  return lufs(mean(audible.filter((each) => each > gate)));
}

export function lufs(power: number): number {
  return -0.691 + 10 * Math.log10(power);
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

/** Both filters and the sum in one loop, which takes a third of the time of three. */
function weightedEnergy(
  samples: Float32Array,
  first: number,
  length: number,
  weights: Float64Array,
  state: Float64Array,
): number {
  const end = Math.min(samples.length, first + length);
  let shelf1 = state[0] ?? 0;
  let shelf2 = state[1] ?? 0;
  let pass1 = state[2] ?? 0;
  let pass2 = state[3] ?? 0;
  let energy = 0;
  for (let at = first; at < end; at++) {
    const input = samples[at] ?? 0;
    const shelved = (weights[0] ?? 0) * input + shelf1;
    shelf1 = (weights[1] ?? 0) * input - (weights[3] ?? 0) * shelved + shelf2;
    shelf2 = (weights[2] ?? 0) * input - (weights[4] ?? 0) * shelved;
    // Beds take their gain from this, so rounding otherwise would change their bytes.
    const between = Math.fround(shelved);
    const passed = (weights[5] ?? 0) * between + pass1;
    pass1 = (weights[6] ?? 0) * between - (weights[8] ?? 0) * passed + pass2;
    pass2 = (weights[7] ?? 0) * between - (weights[9] ?? 0) * passed;
    energy += Math.fround(passed) * Math.fround(passed);
  }
  state[0] = unlessNegligible(shelf1);
  state[1] = unlessNegligible(shelf2);
  state[2] = unlessNegligible(pass1);
  state[3] = unlessNegligible(pass2);
  return energy;
}

function peakIn(chunk: Chunk, first: number, length: number): number {
  let peak = 0;
  for (const samples of chunk) {
    const end = Math.min(samples.length, first + length);
    for (let at = first; at < end; at++) {
      const size = Math.abs(samples[at] ?? 0);
      if (size > peak) peak = size;
    }
  }
  return peak;
}

/** Oversamples only beside the highest crests, which costs a twentieth of oversampling everything. */
function crestIn(
  samples: Float32Array,
  first: number,
  end: number,
  peak: number,
  kernels: Float64Array[],
): number {
  const least = peak * NEAR_PEAK;
  let highest = peak;
  for (let at = first; at < end; at++) {
    const sample = samples[at] ?? 0;
    if (Math.abs(sample) <= least) continue;
    const before = (samples[at - 1] ?? 0) / sample;
    const after = (samples[at + 1] ?? 0) / sample;
    if (before >= 1 || after > 1) continue;
    const from = (before > after ? at - 1 : at) - REACH + 1;
    for (const kernel of kernels) {
      let sum = 0;
      for (let tap = 0; tap < 2 * REACH; tap++) sum += (kernel[tap] ?? 0) * (samples[from + tap] ?? 0);
      highest = Math.max(highest, Math.abs(sum));
    }
  }
  return highest;
}

/** A windowed sinc for each point between two samples. */
function interpolationKernels(): Float64Array[] {
  return Array.from({ length: OVERSAMPLING - 1 }, (_, phase) =>
    Float64Array.from({ length: 2 * REACH }, (_, tap) => {
      const angle = Math.PI * (tap - REACH + 1 - (phase + 1) / OVERSAMPLING);
      return (Math.sin(angle) / angle) * Math.cos(angle / REACH / 2) ** 2;
    }),
  );
}
