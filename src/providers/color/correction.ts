import { mean, toThousandths } from "../shared/numbers.ts";

/** What ffmpeg's `signalstats` filter says of one frame, in 8-bit levels: YAVG, UAVG and so on. */
export type FrameStats = Record<string, number>;

/** Luma (`y`) at its extremes, its 10th and 90th percentiles and its mean; mean chroma (`u`, `v`). */
export const LEVELS = ["yMin", "yLow", "yAvg", "yHigh", "yMax", "uAvg", "vAvg"] as const;

export interface Measured extends Record<(typeof LEVELS)[number], number> {
  frames: number;
  satAvg: number;
  /** The share of frames in which a tenth or more is black. */
  shadowClipRisk: number;
  /** The same for white. */
  highlightClipRisk: number;
}

export type Adjust = Record<"exposure" | "contrast" | "blacks" | "whites" | "temperature" | "tint", number>;

const BLACK = 16;
const WHITE = 235;
const NEUTRAL_CHROMA = 128;

export function measure(frames: FrameStats[]): Measured {
  const all = (name: string): number[] => frames.map((frame) => frame[name] ?? 0);
  return {
    frames: frames.length,
    yMin: Math.min(...all("YMIN")),
    yLow: mean(all("YLOW")),
    yAvg: mean(all("YAVG")),
    yHigh: mean(all("YHIGH")),
    yMax: Math.max(...all("YMAX")),
    uAvg: mean(all("UAVG")),
    vAvg: mean(all("VAVG")),
    satAvg: mean(all("SATAVG")),
    shadowClipRisk: all("YLOW").filter((level) => level <= BLACK).length / frames.length,
    highlightClipRisk: all("YHIGH").filter((level) => level >= WHITE).length / frames.length,
  };
}

/**
 * A cautious correction, which leaves a picture alone until it is clearly off, since a cast may be meant.
 * The thresholds and strengths are those of HyperFrames, so that both tools suggest the same.
 */
export function suggestAdjust(measured: Measured): Adjust {
  const [low, middle, high] = [measured.yLow / 255, measured.yAvg / 255, measured.yHigh / 255];
  const tooDark = middle < 0.28 && high < 0.65;
  const tooBright = middle > 0.72 && low > 0.3;
  const [blueness, redness] = [measured.uAvg - NEUTRAL_CHROMA, measured.vAvg - NEUTRAL_CHROMA];
  const warmth = (redness - blueness) / NEUTRAL_CHROMA;
  const magenta = redness + blueness;
  return {
    exposure: tooDark || tooBright ? ((tooDark ? 0.32 : 0.68) - middle) * 1.2 : 0,
    contrast: Math.max(0, 0.35 - (high - low)) * 0.4,
    blacks: measured.shadowClipRisk * 0.08,
    whites: measured.highlightClipRisk * -0.08,
    temperature: Math.abs(warmth) < 0.08 ? 0 : warmth / -4,
    tint: Math.abs(magenta) < 10 ? 0 : magenta / -512,
  };
}

export function rounded<Numbers extends object>(numbers: Numbers): Numbers {
  const entries = Object.entries(numbers).map(([key, value]) => [key, toThousandths(value)]);
  return Object.fromEntries(entries);
}
