import { checkpoint } from "../interruption.ts";

/** A stretch of sound: the samples of each channel, with full scale at 1. */
export type Chunk = readonly Float32Array[];

/** Mono or stereo sound, read a stretch at a time, so that an hour takes no more memory than a second. */
export interface Sound {
  rate: number;
  channels: number;
  frames: number;
  /** New arrays, which the caller may change. There is silence before the start and after the end. */
  read(first: number, length: number): Chunk;
}

export function silence(channels: number, frames: number): Float32Array[] {
  return Array.from({ length: channels }, () => new Float32Array(frames));
}

/** Samples that are already in memory. */
export function soundOf(rate: number, samples: Chunk): Sound {
  return {
    rate,
    channels: samples.length,
    frames: samples[0]?.length ?? 0,
    read: (first, length) =>
      samples.map((all) => {
        const part = new Float32Array(length);
        if (first + length > 0)
          part.set(all.subarray(Math.max(0, first), first + length), Math.max(0, -first));
        return part;
      }),
  };
}

export function secondsOf({ frames, rate }: Sound): number {
  return frames / rate;
}

/** Consecutive stretches `[first, length]` that cover a sound. Between them, Ctrl-C gets its turn. */
export async function* stretches(
  { frames }: Sound,
  size: number,
  signal?: AbortSignal,
): AsyncGenerator<[first: number, length: number]> {
  for (let first = 0; first < frames; first += size) {
    await checkpoint(signal);
    yield [first, Math.min(size, frames - first)];
  }
}

export function fromDecibels(decibels: number): number {
  return 10 ** (decibels / 20);
}
