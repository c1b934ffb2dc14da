import { open, rm } from "node:fs/promises";
import { join } from "node:path";
import { limit, loudnessWith, nextGain, setLevel } from "../../../core/sound/level.ts";
import { type Levels, levelMeter, toRecorded } from "../../../core/sound/loudness.ts";
import { type Chunk, type Sound, stretches } from "../../../core/sound/sound.ts";
import { type OpenSound, openWav, wavHeader, writeWav } from "../../../core/sound/wav.ts";
import type { Score } from "../composing/compose.ts";
import { BLOCK_FRAMES, framesOf, perform, SAMPLE_RATE } from "./perform.ts";

const TARGET_LUFS = -16;
/** -1.5 dBFS, which leaves room for the peaks between samples. */
const CEILING = 0.84;

/** How long the last notes of a loop ring on, into its start. */
const TAIL_SECONDS = 4;

/**
 * Writes the score as a 16-bit stereo WAV in `folder`. The gain is known only once all of it has been
 * measured, so the raw take waits on disk, and memory holds a second at a time.
 */
export async function record(
  score: Score,
  folder: string,
  signal: AbortSignal,
): Promise<{ file: string; loudness: number | undefined }> {
  const [takePath, file] = [join(folder, "take.f32"), join(folder, "bed.wav")];
  const played = score.loop ? { ...score, seconds: score.seconds + TAIL_SECONDS } : score;
  const levels = await writeTake(takePath, played, signal);
  const take = openWav({ file: takePath }) as OpenSound;
  try {
    if (score.loop) {
      const { sound, loudness } = await setLevel(wound(take, framesOf(score)), TARGET_LUFS, {
        signal,
        loops: true,
      });
      await writeWav(file, sound, signal);
      return { file, loudness };
    }
    const gains = gainCurve(levels, score);
    await writeWithGains(file, take, gains, signal);
    return { file, loudness: toRecorded(loudnessWith(levels, gains)) };
  } finally {
    take.close();
    await rm(takePath);
  }
}

async function writeTake(path: string, score: Score, signal: AbortSignal): Promise<Levels> {
  const meter = levelMeter(SAMPLE_RATE);
  const take = await open(path, "w");
  try {
    await take.appendFile(wavHeader({ rate: SAMPLE_RATE, channels: 2, frames: framesOf(score) }, "float"));
    for await (const chunk of perform(score)) {
      signal.throwIfAborted();
      meter.add(chunk);
      const frames = new Float32Array(2 * (chunk[0]?.length ?? 0));
      for (const [side, samples] of chunk.entries()) {
        for (let at = 0; at < samples.length; at++) frames[2 * at + side] = samples[at] ?? 0;
      }
      // Deno's file handles take a Float32Array for a list of bytes.
      await take.appendFile(new Uint8Array(frames.buffer));
    }
    return meter;
  } finally {
    await take.close();
  }
}

/** The take wound round a loop of so many frames, so that what rings past the end is heard at the start. */
function wound(take: Sound, frames: number): Sound {
  return {
    ...take,
    frames,
    read(first, length) {
      const chunk = take.read(first, length);
      for (let later = first + frames; later < take.frames; later += frames) {
        for (const [side, samples] of take.read(later, length).entries()) {
          const sum = chunk[side] as Float32Array;
          for (let at = 0; at < length; at++) sum[at] = (sum[at] ?? 0) + (samples[at] ?? 0);
        }
      }
      return chunk;
    },
  };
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

/** `withGains` would round twice, and a bed that was recorded before must come out the same to the last bit. */
async function writeWithGains(
  path: string,
  take: Sound,
  gains: readonly number[],
  signal: AbortSignal,
): Promise<void> {
  const wav = await open(path, "w");
  try {
    await wav.appendFile(wavHeader(take));
    for await (const [first, length] of stretches(take, SAMPLE_RATE, signal)) {
      await wav.appendFile(toPcm(take.read(first, length), gains, first / BLOCK_FRAMES));
    }
  } finally {
    await wav.close();
  }
}

function toPcm(chunk: Chunk, gains: readonly number[], firstBlock: number): Uint8Array {
  const [left, right] = chunk as [Float32Array, Float32Array];
  const pcm = new Int16Array(2 * left.length);
  for (let block = 0, at = 0; at < left.length; block++) {
    const from = gains[firstBlock + block] ?? 0;
    const to = gains[firstBlock + block + 1] ?? 0;
    for (const end = Math.min(left.length, at + BLOCK_FRAMES); at < end; at++) {
      const gain = 0x7fff * (from + (to - from) * (at / BLOCK_FRAMES - block));
      pcm[2 * at] = Math.round((left[at] ?? 0) * gain);
      pcm[2 * at + 1] = Math.round((right[at] ?? 0) * gain);
    }
  }
  return new Uint8Array(pcm.buffer);
}
