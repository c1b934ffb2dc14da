import { execFileSync } from "node:child_process";

/** Has ffmpeg generate a file from its own sources, such as `sine=duration=3`. The ending chooses the format. */
export function writeSample(file: string, sources: string[], ...options: string[]): string {
  const inputs = sources.flatMap((source) => ["-f", "lavfi", "-i", source]);
  execFileSync("ffmpeg", ["-v", "error", ...inputs, ...options, file]);
  return file;
}
