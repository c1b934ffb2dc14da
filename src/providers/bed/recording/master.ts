import { open, rm } from "node:fs/promises";
import { join } from "node:path";
import { limit, loudnessWith, nextGain } from "../../../core/sound/level.ts";
import { type Levels, levelMeter } from "../../../core/sound/loudness.ts";
import { wavHeader } from "../../../core/sound/wav.ts";
import type { Score } from "../composing/compose.ts";
import { BLOCK_FRAMES, perform, SAMPLE_RATE } from "./perform.ts";

const TARGET_LUFS = -16;
/** -1.5 dBFS, which leaves room for the peaks between samples. */
const CEILING = 0.84;
const FRAME_BYTES = 4;

/**
 * Writes the score as a 16-bit stereo WAV in `folder`, and returns its path. The gain is known only once
 * all of it has been measured, so the raw take waits on disk, and memory holds a second at a time.
 */
export async function record(score: Score, folder: string, signal: AbortSignal): Promise<string> {
  const [takePath, wavPath] = [join(folder, "take.f32"), join(folder, "bed.wav")];
  const take = await open(takePath, "w+");
  const wav = await open(wavPath, "w");
  try {
    const meter = levelMeter(SAMPLE_RATE);
    let frames = 0;
    for await (const chunk of perform(score)) {
      signal.throwIfAborted();
      meter.add(chunk);
      frames += chunk[0]?.length ?? 0;
      for (const channel of chunk) await take.appendFile(bytesOf(channel));
    }
    const gains = gainCurve(meter, score);
    const buffer = new Float32Array(2 * SAMPLE_RATE);
    await wav.appendFile(wavHeader({ rate: SAMPLE_RATE, channels: 2, frames }));
    for (let first = 0; first < frames; first += SAMPLE_RATE) {
      signal.throwIfAborted();
      const second = buffer.subarray(0, 2 * Math.min(SAMPLE_RATE, frames - first));
      await take.read(bytesOf(second), 0, second.byteLength, first * 2 * second.BYTES_PER_ELEMENT);
      await wav.appendFile(
        toPcm(second, gains.slice(first / BLOCK_FRAMES, (first + SAMPLE_RATE) / BLOCK_FRAMES + 1)),
      );
    }
  } finally {
    await Promise.all([take.close(), wav.close()]);
  }
  await rm(takePath);
  return wavPath;
}

/** Deno's file handles take a Float32Array for a list of bytes. */
function bytesOf(samples: Float32Array): Uint8Array {
  return new Uint8Array(samples.buffer, samples.byteOffset, samples.byteLength);
}

/** The gain at the start of each block: to the target loudness, under the ceiling, and to silence at the end. */
function gainCurve(levels: Levels, score: Score): number[] {
  const { peak } = levels;
  const fadeBlocks = (0.75 * (score.seconds - score.endsAt) * SAMPLE_RATE) / BLOCK_FRAMES;
  const fade = (block: number): number =>
    Math.sin((Math.min(1, (peak.length - block) / fadeBlocks) * Math.PI) / 2) ** 2;
  let gain = 1;
  let curve = peak.map(() => gain);
  // Limiting takes some loudness away, which the next round makes up.
  for (let round = 0; round < 3; round++) {
    gain = nextGain(gain, TARGET_LUFS - loudnessWith(levels, curve));
    curve = limit(peak, gain, CEILING).map((each, block) => each * fade(block));
  }
  return curve;
}

/** `samples` holds the left channel and then the right. */
function toPcm(samples: Float32Array, gains: readonly number[]): Uint8Array {
  const frames = samples.length / 2;
  const pcm = new DataView(new ArrayBuffer(frames * FRAME_BYTES));
  for (let at = 0; at < frames; at++) {
    const block = Math.floor(at / BLOCK_FRAMES);
    const from = gains[block] ?? 0;
    const gain = 0x7fff * (from + ((gains[block + 1] ?? 0) - from) * (at / BLOCK_FRAMES - block));
    pcm.setInt16(at * FRAME_BYTES, Math.round((samples[at] ?? 0) * gain), true);
    pcm.setInt16(at * FRAME_BYTES + 2, Math.round((samples[frames + at] ?? 0) * gain), true);
  }
  return new Uint8Array(pcm.buffer);
}
