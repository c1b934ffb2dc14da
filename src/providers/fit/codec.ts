import { join } from "node:path";
import { MediaError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { runTool } from "../../core/process/run-tool.ts";
import type { ProviderContext } from "../../core/provider.ts";
import { blockFrames, integratedLoudness, levelMeter, toRecorded } from "../../core/sound/loudness.ts";
import { type Chunk, type Sound, secondsOf, stretches } from "../../core/sound/sound.ts";
import { type OpenSound, openWav } from "../../core/sound/wav.ts";
import { findProgram, inputArguments, requireFfmpeg } from "../shared/ffmpeg.ts";

type Workplace = Pick<ProviderContext, "signal" | "scratchFolder">;

const TIMEOUT_MS = 20 * 60_000;
/** A little over a minute of stereo. Git would keep every version of a larger WAV for ever. */
const LARGEST_WAV_BYTES = 13 * 2 ** 20;
/** GitHub warns of a file over 50 MiB. A variable bit rate may run a tenth over. */
const LARGEST_OPUS_BYTES = 42 * 2 ** 20;
const BITS_PER_SECOND_AND_CHANNEL = 64_000;
/** A quarter of a second fits in a pipe, so that neither end waits for the other. */
const BLOCKS_AT_ONCE = 100;

export interface Written {
  file: string;
  loudness: number | undefined;
}

/** Any sound file, or a video's sound, to a second past the limit. The caller must close it. */
export async function openSound(
  file: string,
  name: string,
  workplace: Workplace,
  speed = 1,
): Promise<OpenSound> {
  const direct = speed === 1 && openWav({ file });
  if (direct) return direct;
  const need = speed === 1 ? `${name} is not plain WAV, and decoding it` : `changing the speed of ${name}`;
  const ffmpeg = await requireFfmpeg(`${need} needs ffmpeg`, workplace.signal);
  const decoded = join(workplace.scratchFolder(), "decoded.wav");
  const pace = speed === 1 ? "" : `atempo=${speed},`;
  const filter = `${pace}aformat=channel_layouts=mono|stereo:sample_rates=16000|22050|24000|32000|44100|48000`;
  const output = ["-vn", "-af", filter, "-t", String(LIMITS.soundSeconds + 1), "-c:a", "pcm_s16le", decoded];
  const failure = await run(ffmpeg, [...inputArguments(file), ...output], workplace);
  const sound = failure === undefined && openWav({ file: decoded });
  if (sound) return sound;
  const message = `ffmpeg could not decode ${name}: ${failure}`;
  throw new MediaError("tool_failed", message, "Export it again, as WAV.");
}

export function isTooLargeForWav({ frames, channels }: Sound): boolean {
  return 2 * frames * channels > LARGEST_WAV_BYTES;
}

/**
 * The sound as an Ogg Opus file, or why it cannot be had. Unlike MP3 and AAC, Opus states the exact count of
 * its samples in a way that every player honours, so it keeps its length and loops without a gap.
 * ffmpeg encodes each stretch while the next is rendered and measured.
 */
export async function compress(sound: Sound, workplace: Workplace): Promise<Written | { why: string }> {
  const ffmpeg = await findProgram("ffmpeg", workplace.signal);
  if (!ffmpeg) return { why: "ffmpeg is not installed" };
  const { rate, channels } = sound;
  const file = join(workplace.scratchFolder(), "sound.opus");
  const bitRate = Math.round(
    Math.min(BITS_PER_SECOND_AND_CHANNEL * channels, (8 * LARGEST_OPUS_BYTES) / secondsOf(sound)),
  );
  const meter = levelMeter(rate);
  const stretch = BLOCKS_AT_ONCE * blockFrames(rate);
  async function* samples(): AsyncGenerator<Uint8Array> {
    for await (const [first, length] of stretches(sound, stretch, workplace.signal)) {
      const chunk = sound.read(first, length);
      meter.add(chunk);
      yield interleaved(chunk);
    }
  }
  const input = `-probesize 32 -f f32le -ar ${rate} -ac ${channels} -i pipe:0`;
  // The next level up takes half as long again, and at this bit rate leaves as much noise.
  const codec = `-c:a libopus -b:a ${bitRate} -application lowdelay -vbr constrained -compression_level 0`;
  const args = [...`${input} ${codec} -fflags +bitexact -flags +bitexact`.split(" "), file];
  const failure = await run(ffmpeg, args, workplace, samples());
  if (failure !== undefined) return { why: `ffmpeg could not write Opus: ${failure}` };
  return { file, loudness: toRecorded(integratedLoudness(meter.power)) };
}

function interleaved(chunk: Chunk): Uint8Array {
  const all = new Float32Array(chunk.length * (chunk[0]?.length ?? 0));
  for (const [channel, samples] of chunk.entries()) {
    for (let at = 0; at < samples.length; at++) all[at * chunk.length + channel] = samples[at] ?? 0;
  }
  return new Uint8Array(all.buffer);
}

/** Undefined if it worked, and else its last words. */
async function run(
  ffmpeg: string,
  args: string[],
  { signal }: Workplace,
  stdin?: AsyncIterable<Uint8Array>,
): Promise<string | undefined> {
  const options = { signal, stdin, timeoutMs: TIMEOUT_MS };
  const { status, stderr } = await runTool(ffmpeg, ["-v", "error", "-nostdin", ...args], options);
  return status === 0 ? undefined : (stderr.trim().split("\n").at(-1) ?? "");
}
