import { resolve } from "node:path";
import { MediaError } from "../../core/errors.ts";
import { findTool } from "../../core/process/find-tool.ts";
import { runTool } from "../../core/process/run-tool.ts";
import type { Check } from "../../core/provider.ts";
import { errorRow, row } from "./doctor-rows.ts";

type Program = "ffmpeg" | "ffprobe";

const OVERRIDES = { ffmpeg: "HYPERFRAMES_FFMPEG_PATH", ffprobe: "HYPERFRAMES_FFPROBE_PATH" } as const;
const VERSION_TIMEOUT_MS = 15_000;

export const INSTALL_FFMPEG =
  "Install ffmpeg: `brew install ffmpeg` (macOS), `sudo apt install ffmpeg` (Debian, Ubuntu) or `winget install ffmpeg` (Windows).";

/** Undefined if it is not installed. An override that does not work is an error, never passed over. */
export async function findProgram(name: Program, signal?: AbortSignal): Promise<string | undefined> {
  const variable = OVERRIDES[name];
  const override = process.env[variable]?.trim();
  if (!override) return findTool(name);
  if (await versionOf(name, resolve(override), signal)) return resolve(override);
  const message = `${variable} is "${override}", which does not run as ${name}`;
  throw new MediaError("tool_failed", message, `Correct ${variable}, or unset it.`);
}

/** The path of ffmpeg. `problem` is what to say without it. */
export async function requireFfmpeg(
  problem: string,
  signal: AbortSignal,
  fix = INSTALL_FFMPEG,
): Promise<string> {
  const path = await findProgram("ffmpeg", signal);
  if (path) return path;
  throw new MediaError("ffmpeg_missing", problem, fix);
}

export async function checkProgram(name: Program): Promise<Check> {
  const title = `${name} on PATH`;
  try {
    const path = await findProgram(name);
    const version = path && (await versionOf(name, path));
    if (version) return row(title, true, version);
    const problem = `${name} ${path ? "does not run" : "not found"}`;
    return row(title, false, `${problem} (grade --for, --analyze and fitting sound use it)`, INSTALL_FFMPEG);
  } catch (error) {
    if (!(error instanceof MediaError)) throw error;
    return errorRow(title, error);
  }
}

/** Arguments that make ffmpeg or ffprobe read this one file, whatever its name or content says. */
export function inputArguments(path: string): string[] {
  // In a picture's path, `%d` would stand for a numbered series of files.
  const literal = /%\d*d/.test(path) && /\.(png|jpe?g|webp|bmp|tiff?)$/i.test(path);
  return [
    ...(literal ? ["-f", "image2", "-pattern_type", "none"] : []),
    ...["-protocol_whitelist", "file", "-i", `file:${resolve(path)}`],
  ];
}

async function versionOf(name: Program, path: string, signal?: AbortSignal): Promise<string | undefined> {
  try {
    const { stdout } = await runTool(path, ["-version"], { signal, timeoutMs: VERSION_TIMEOUT_MS });
    return new RegExp(`^${name} version \\S+`).exec(stdout)?.[0];
  } catch (error) {
    if (error instanceof MediaError && !signal?.aborted) return undefined;
    throw error;
  }
}
