import {
  BLOCKS_PER_SECOND,
  blockFrames,
  integratedLoudness,
  type Levels,
  measureLevels,
  toRecorded,
  truePeak,
} from "./loudness.ts";
import { fromDecibels, type Sound } from "./sound.ts";

/** The promise is -1 dBTP, and meters differ by a few tenths. */
export const CEILING_DBTP = -1.4;
/** 40 dB. Past that there is only noise to bring up. */
const MOST_GAIN = 100;
const MOST_ROUNDS = 12;
const NEAR_ENOUGH_LU = 0.04;
/** How fast the limiter's gain may move from block to block: down ahead of a peak, and up after it. */
const [ATTACK, RELEASE] = [1.12, 1.008];
/** A peak in speech lasts a syllable. A gain that recovers more slowly than that only turns the voice down. */
export const SPEECH_RELEASE = 1.03;

export interface Levelled {
  sound: Sound;
  /** What was reached, which is less than the target when peaks stand in the way. Undefined for silence. */
  loudness: number | undefined;
  /** In dBTP. */
  peak: number;
}

interface LevelOptions {
  signal?: AbortSignal;
  /** In dBTP. */
  ceiling?: number;
  /** Its end runs into its start, so the gain must too. */
  loops?: boolean;
  release?: number;
  /** If it has been measured already. */
  levels?: Levels;
}

/** The sound at `target` LUFS, or else at its own level, limited to a true peak under the ceiling. */
export async function setLevel(
  sound: Sound,
  target: number | undefined,
  { signal, ceiling = CEILING_DBTP, loops, release, levels: known }: LevelOptions = {},
): Promise<Levelled> {
  const levels = known ?? (await measureLevels(sound, signal));
  const overlap = loops ? Math.min(levels.peak.length, BLOCKS_PER_SECOND) : 0;
  const peaks = levels.peak
    .slice(levels.peak.length - overlap)
    .concat(levels.peak, levels.peak.slice(0, overlap));
  let gain = 1;
  // Limiting takes some loudness away, which the next round makes up.
  for (let round = 1; ; round++) {
    const curve = limit(peaks, gain, fromDecibels(ceiling), release).slice(overlap);
    const loudness = loudnessWith(levels, curve);
    const lacking = target === undefined || !Number.isFinite(loudness) ? 0 : target - loudness;
    if (Math.abs(lacking) < NEAR_ENOUGH_LU || round === MOST_ROUNDS) {
      const peak = Math.min(ceiling, truePeak(levels) + 20 * Math.log10(gain));
      return { sound: withGains(sound, curve), loudness: toRecorded(loudness), peak };
    }
    gain = nextGain(gain, lacking);
  }
}

export function nextGain(gain: number, lackingLu: number): number {
  return Math.min(MOST_GAIN, gain * fromDecibels(lackingLu));
}

export function loudnessWith({ power }: Levels, curve: readonly number[]): number {
  return integratedLoudness(power.map((each, block) => each * (curve[block] ?? 0) ** 2));
}

/** The gain at the start of each block: `gain`, but eased down around peaks that would pass the ceiling. */
export function limit(peaks: readonly number[], gain: number, ceiling: number, release = RELEASE): number[] {
  const curve = peaks.map((peak, block) => Math.min(gain, ceiling / Math.max(peak, peaks[block - 1] ?? 0)));
  for (let block = curve.length - 2; block >= 0; block--) {
    curve[block] = Math.min(curve[block] ?? 0, (curve[block + 1] ?? 0) * ATTACK);
  }
  for (let block = 1; block < curve.length; block++) {
    curve[block] = Math.min(curve[block] ?? 0, (curve[block - 1] ?? 0) * release);
  }
  return curve;
}

/** The sound with a gain that glides from each block's figure to the next one's. */
export function withGains(sound: Sound, curve: readonly number[]): Sound {
  const size = blockFrames(sound.rate);
  return {
    ...sound,
    read(first, length) {
      const chunk = sound.read(first, length);
      for (const samples of chunk) {
        for (let block = Math.floor(first / size); block * size < first + length; block++) {
          const start = block * size - first;
          const from = curve[block] ?? 0;
          const step = ((curve[block + 1] ?? from) - from) / size;
          const end = Math.min(length, start + size);
          for (let at = Math.max(0, start); at < end; at++)
            samples[at] = (samples[at] ?? 0) * (from + step * (at - start));
        }
      }
      return chunk;
    },
  };
}
