import { closeSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { checkpoint } from "../../../core/interruption.ts";
import { biquad, type Coefficients } from "../../../core/sound/filter.ts";
import { limit, loudnessWith, nextGain, setLevel } from "../../../core/sound/level.ts";
import { type Levels, levelMeter, toRecorded } from "../../../core/sound/loudness.ts";
import { type Chunk, type Sound, silence, stretches } from "../../../core/sound/sound.ts";
import { wavHeader, writeWav } from "../../../core/sound/wav.ts";
import type { Score } from "../composing/compose.ts";
import { performFirstVersion } from "./first-version.ts";
import { perform } from "./perform.ts";
import { BLOCK_FRAMES, framesOf, SAMPLE_RATE } from "./timing.ts";

const TARGET_LUFS = -16;
/** -1.5 dBFS, which leaves room for the peaks between samples. */
const CEILING = 0.84;

/** A high pass at 20 Hz. The soundfont's synth samples sit off centre, which thumps and wastes headroom. */
const DC_BLOCKER: Coefficients = [0.9987, -0.9987, 0, -0.9974, 0];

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
  version = 2,
): Promise<{ file: string; loudness: number | undefined }> {
  const file = join(folder, "bed.wav");
  const played = score.loop ? { ...score, seconds: score.seconds + TAIL_SECONDS } : score;
  const paths = ["left.f32", "right.f32"].map((name) => join(folder, name));
  const sides = paths.map((path) => openSync(path, "w+"));
  try {
    const levels = await writeTake(sides, (version === 1 ? performFirstVersion : perform)(played), signal);
    const take = readTake(sides, framesOf(played));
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
    for (const side of sides) closeSync(side);
    for (const path of paths) rmSync(path);
  }
}

/** Each side has a file of bare samples, so that nothing needs converting on the way there or back. */
async function writeTake(
  sides: number[],
  chunks: AsyncIterable<Chunk>,
  signal: AbortSignal,
): Promise<Levels> {
  const meter = levelMeter(SAMPLE_RATE);
  const centre = biquad(DC_BLOCKER);
  for await (const chunk of chunks) {
    await checkpoint(signal);
    centre(chunk);
    meter.add(chunk);
    for (const [index, side] of sides.entries()) writeFileSync(side, bytesOf(chunk[index] as Float32Array));
  }
  return meter;
}

/** A sound that can also be read into old arrays, which keeps a long one from piling up garbage. */
interface Take extends Sound {
  readInto(chunk: Chunk, first: number): Chunk;
}

function readTake(sides: number[], frames: number): Take {
  const readInto = (chunk: Chunk, first: number): Chunk => {
    for (const [index, samples] of chunk.entries()) {
      const bytes = bytesOf(samples.subarray(Math.max(0, -first)));
      readSync(
        sides[index] as number,
        bytes,
        0,
        bytes.length,
        Math.max(0, first) * samples.BYTES_PER_ELEMENT,
      );
    }
    return chunk;
  };
  const read = (first: number, length: number): Chunk => readInto(silence(2, length), first);
  return { rate: SAMPLE_RATE, channels: 2, frames, read, readInto };
}

/** Deno's files take a Float32Array for a list of bytes. */
function bytesOf({ buffer, byteOffset, byteLength }: Float32Array | Int16Array): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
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
  take: Take,
  gains: readonly number[],
  signal: AbortSignal,
): Promise<void> {
  const [second, pcm] = [silence(2, SAMPLE_RATE), new Int16Array(2 * SAMPLE_RATE)];
  const wav = await open(path, "w");
  try {
    await wav.appendFile(wavHeader(take));
    for await (const [first, length] of stretches(take, SAMPLE_RATE, signal)) {
      toPcm(take.readInto(second, first), gains, first / BLOCK_FRAMES, pcm);
      await wav.appendFile(bytesOf(pcm.subarray(0, 2 * length)));
    }
  } finally {
    await wav.close();
  }
}

function toPcm(chunk: Chunk, gains: readonly number[], firstBlock: number, pcm: Int16Array): void {
  const [left, right] = chunk as [Float32Array, Float32Array];
  for (let block = 0, at = 0; at < left.length; block++) {
    const from = gains[firstBlock + block] ?? 0;
    const to = gains[firstBlock + block + 1] ?? 0;
    for (const end = Math.min(left.length, at + BLOCK_FRAMES); at < end; at++) {
      const gain = 0x7fff * (from + (to - from) * (at / BLOCK_FRAMES - block));
      pcm[2 * at] = Math.round((left[at] ?? 0) * gain);
      pcm[2 * at + 1] = Math.round((right[at] ?? 0) * gain);
    }
  }
}
