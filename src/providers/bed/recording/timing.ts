import { blockFrames } from "../../../core/sound/loudness.ts";
import type { Score } from "../composing/compose.ts";

export const SAMPLE_RATE = 48_000;
/** 2.5 ms: how finely notes are placed. */
export const BLOCK_FRAMES = blockFrames(SAMPLE_RATE);
export const BLOCK_SECONDS = BLOCK_FRAMES / SAMPLE_RATE;

export function framesOf({ seconds }: Score): number {
  return Math.max(1, Math.round(seconds * SAMPLE_RATE));
}

export function blockAt(seconds: number): number {
  return Math.round((seconds * SAMPLE_RATE) / BLOCK_FRAMES);
}
