import { join } from "node:path";
import { MediaError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { runTool } from "../../core/process/run-tool.ts";
import type { ProviderContext } from "../../core/provider.ts";
import { type Sound, secondsOf } from "../../core/sound/sound.ts";
import { type OpenSound, openWav } from "../../core/sound/wav.ts";
import { findProgram, INSTALL_FFMPEG, inputArguments } from "../shared/ffmpeg.ts";

type Workplace = Pick<ProviderContext, "signal" | "scratchFolder">;

const TIMEOUT_MS = 20 * 60_000;
/** A little over a minute of stereo. Git would keep every version of a larger WAV for ever. */
const LARGEST_WAV_BYTES = 13 * 2 ** 20;
/** GitHub warns of a file over 50 MiB. A variable bit rate may run a tenth over. */
const LARGEST_OPUS_BYTES = 42 * 2 ** 20;
const BITS_PER_SECOND_AND_CHANNEL = 64_000;

/** Any sound file, or a video's sound, to a second past the limit. The caller must close it. */
export async function openSound(
  file: string,
  name: string,
  workplace: Workplace,
  speed = 1,
): Promise<OpenSound> {
  const direct = speed === 1 && openWav({ file });
  if (direct) return direct;
  const ffmpeg = await findProgram("ffmpeg", workplace.signal);
  if (!ffmpeg) {
    const need = speed === 1 ? `${name} is not plain WAV, and decoding it` : `changing the speed of ${name}`;
    throw new MediaError("ffmpeg_missing", `${need} needs ffmpeg`, INSTALL_FFMPEG);
  }
  const decoded = join(workplace.scratchFolder(), "decoded.wav");
  const pace = speed === 1 ? "" : `atempo=${speed},`;
  const filter = `${pace}aformat=channel_layouts=mono|stereo:sample_rates=16000|22050|24000|32000|44100|48000`;
  const output = ["-vn", "-af", filter, "-t", String(LIMITS.soundSeconds + 1), "-c:a", "pcm_s16le", decoded];
  const failure = await run(ffmpeg, [...inputArguments(file), ...output], workplace);
  const sound = failure === undefined && openWav({ file: decoded });
  if (sound) return sound;
  throw new MediaError(
    "tool_failed",
    `ffmpeg could not decode ${name}: ${failure}`,
    "Export it again, as WAV.",
  );
}

export function isTooLargeForWav({ frames, channels }: Sound): boolean {
  return 2 * frames * channels > LARGEST_WAV_BYTES;
}

/**
 * The WAV file of `sound` as Ogg Opus, or why it cannot be had. Unlike MP3 and AAC, Opus states the exact
 * count of its samples in a way that every player honours, so it keeps its length and loops without a gap.
 */
export async function compress(
  wav: string,
  sound: Sound,
  workplace: Workplace,
): Promise<string | { why: string }> {
  const ffmpeg = await findProgram("ffmpeg", workplace.signal);
  if (!ffmpeg) return { why: "ffmpeg is not installed" };
  const file = join(workplace.scratchFolder(), "sound.opus");
  const bitRate = Math.min(
    BITS_PER_SECOND_AND_CHANNEL * sound.channels,
    (8 * LARGEST_OPUS_BYTES) / secondsOf(sound),
  );
  const codec = [
    "-c:a",
    "libopus",
    "-b:a",
    String(Math.round(bitRate)),
    "-application",
    "lowdelay",
    "-vbr",
    "constrained",
    "-compression_level",
    "1",
  ];
  const failure = await run(
    ffmpeg,
    [...inputArguments(wav), ...codec, "-fflags", "+bitexact", "-flags", "+bitexact", file],
    workplace,
  );
  return failure === undefined ? file : { why: `ffmpeg could not write Opus: ${failure}` };
}

/** Undefined if it worked, and else its last words. */
async function run(ffmpeg: string, args: string[], { signal }: Workplace): Promise<string | undefined> {
  const { status, stderr } = await runTool(ffmpeg, ["-v", "error", "-nostdin", ...args], {
    signal,
    timeoutMs: TIMEOUT_MS,
  });
  return status === 0 ? undefined : (stderr.trim().split("\n").at(-1) ?? "");
}
