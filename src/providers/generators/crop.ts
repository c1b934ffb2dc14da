import { basename, join } from "node:path";
import { MediaError } from "../../core/errors.ts";
import { expectOutput } from "../../core/process/outcome.ts";
import { runTool } from "../../core/process/run-tool.ts";
import type { ProviderContext } from "../../core/provider.ts";
import { requireFfmpeg } from "../shared/ffmpeg.ts";
import { type Size, sizeText } from "../shared/size.ts";

/** Past this, the models repeat their subject or run out of memory, and enlarging only blurs. */
const MOST_PIXELS = 2048 * 2048;
const CROP_TIMEOUT_MS = 5 * 60_000;

/** The smallest size in whole steps that covers `size`. */
export function roundUp({ width, height }: Size, step: number): Size {
  return { width: Math.ceil(width / step) * step, height: Math.ceil(height / step) * step };
}

/**
 * Gives the step that brings a generated file to `asked`; `made` is its size, if that is known.
 * Call it before generating: it throws if the size cannot be had.
 */
export async function planCrop(
  asked: Size | undefined,
  made: Size | undefined,
  context: ProviderContext,
): Promise<(file: string) => Promise<string>> {
  if (asked && asked.width * asked.height > MOST_PIXELS) {
    throw new MediaError("limit_exceeded", "makes at most 4 megapixels", "Ask for a smaller --size.");
  }
  if (!asked || (made && sizeText(made) === sizeText(asked))) return async (file) => file;
  const fix = `Install ffmpeg, or ${made ? `ask for --size ${sizeText(made)}` : "leave out --size"}.`;
  const ffmpeg = await requireFfmpeg(`needs ffmpeg to crop to ${sizeText(asked)}`, context.signal, fix);
  const sides = `${asked.width}:${asked.height}`;
  const filter = `scale=${sides}:force_original_aspect_ratio=increase:flags=lanczos,crop=${sides},setsar=1`;
  return async (file) => {
    // ffmpeg reads `%d` anywhere in a picture's path as a frame number, unless told to write one picture.
    const output = join(context.scratchFolder(), basename(file));
    const coding = file.endsWith(".mp4") ? ["-crf", "16", "-c:a", "copy"] : ["-update", "1"];
    const args = ["-nostdin", "-v", "error", "-i", file, "-vf", filter, ...coding, output];
    const result = await runTool(ffmpeg, args, { signal: context.signal, timeoutMs: CROP_TIMEOUT_MS });
    expectOutput("ffmpeg", result, output);
    return output;
  };
}
