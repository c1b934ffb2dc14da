import { basename } from "node:path";
import { hasCode, MediaError } from "../../core/errors.ts";
import { runTool } from "../../core/process/run-tool.ts";
import { findProgram, inputArguments } from "../shared/ffmpeg.ts";
import type { FrameStats } from "./correction.ts";

// Reads a picture or video through ffprobe and ffmpeg.

/** What ffprobe says of the first picture stream and its container. */
type Probed = Record<string, string | undefined>;

const SAMPLES = 5;
/** A shorter clip may have one keyframe, so it is decoded up to each sample. In a longer one that is slow. */
const KEYFRAMES_SUFFICE_SECONDS = 60;
const DEFAULT_TIMEOUT_MS = 30_000;

/** Empty without ffprobe, or for a file that it cannot read, which ffmpeg then reports. */
export async function probe(path: string, signal: AbortSignal): Promise<Probed> {
  const ffprobe = await findProgram("ffprobe", signal);
  if (!ffprobe) return {};
  const entries = "stream=color_space,color_transfer,color_primaries,pix_fmt,duration:format=duration";
  const question = ["-select_streams", "v:0", "-show_entries", entries, "-of", "json"];
  const args = ["-v", "error", ...question, ...inputArguments(path)];
  const { status, stdout } = await runTool(ffprobe, args, { signal, timeoutMs: timeoutMs() });
  if (status !== 0) return {};
  const { format, streams }: { format?: Probed; streams?: Probed[] } = JSON.parse(stdout);
  return { ...format, ...streams?.[0] };
}

/** Five frames spread over `seconds`, or the first five where the length is unknown. */
export async function sampleFrames(
  ffmpeg: string,
  path: string,
  seconds: number,
  signal: AbortSignal,
): Promise<FrameStats[]> {
  const read = async (seek: string[], count: number): Promise<FrameStats[]> => {
    const filters = `trim=end_frame=${count},format=yuv444p,signalstats,metadata=print:file=-`;
    const output = ["-map", "0:v:0", "-vf", filters, "-frames:v", String(count), "-f", "null", "-"];
    const args = ["-nostdin", "-v", "error", ...seek, ...inputArguments(path), ...output];
    const { status, stdout } = await runTool(ffmpeg, args, { signal, timeoutMs: timeoutMs() }).catch(slow);
    if (status !== 0) throw unreadable(path);
    return statsIn(stdout);
  };
  const frames: FrameStats[] = [];
  // A still is reported as one frame long, or with no length at all.
  for (let sample = 0; seconds > 0.1 && sample < SAMPLES; sample++) {
    const time = ((sample + 0.5) / SAMPLES) * seconds;
    const accuracy = seconds > KEYFRAMES_SUFFICE_SECONDS ? "-noaccurate_seek" : "-accurate_seek";
    frames.push(...(await read([accuracy, "-ss", time.toFixed(3)], 1)));
  }
  if (frames.length === 0) frames.push(...(await read([], SAMPLES)));
  if (frames.length === 0) throw unreadable(path);
  return frames;
}

function statsIn(printed: string): FrameStats[] {
  return printed
    .split(/^frame:/m)
    .map((frame) => [...frame.matchAll(/^lavfi\.signalstats\.(\w+)=(\S+)/gm)])
    .filter((stats) => stats.length > 0)
    .map((stats) => Object.fromEntries(stats.map(([, name, value]) => [name, Number(value)])));
}

function timeoutMs(): number {
  const stated = Number(process.env.HYPERFRAMES_ANALYZE_TIMEOUT_MS);
  return stated > 0 ? stated : DEFAULT_TIMEOUT_MS;
}

function slow(error: Error): never {
  if (!hasCode(error, "timeout")) throw error;
  throw new MediaError("timeout", error.message, "Allow more with HYPERFRAMES_ANALYZE_TIMEOUT_MS.");
}

function unreadable(path: string): MediaError {
  const fix = "Give --for a picture or a video that opens in a player.";
  return new MediaError("analysis_failed", `ffmpeg could read no picture from ${basename(path)}`, fix);
}
