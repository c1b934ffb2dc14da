import { spawnSync } from "node:child_process";

/** What ffmpeg's `ebur128` makes of a file. */
export function ebur128(path) {
  const { stderr } = spawnSync(
    "ffmpeg",
    ["-i", path, "-af", "ebur128=peak=true:framelog=verbose", "-f", "null", "-"],
    { encoding: "utf8" },
  );
  return {
    lufs: Number(/I: +(\S+) LUFS/.exec(stderr)[1]),
    truePeak: Number(/Peak: +(\S+) dBFS/.exec(stderr)[1]),
  };
}

/** A file as ffmpeg decodes it, in mono, at its own rate unless one is given. */
export function samplesOf(path, rate) {
  const format = ["-ac", "1", ...(rate ? ["-ar", String(rate)] : []), "-f", "f32le"];
  const { stdout } = spawnSync("ffmpeg", ["-i", path, ...format, "-"], { maxBuffer: 1e8 });
  return new Float32Array(new Uint8Array(stdout).buffer);
}

export const power = (samples) => samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length;
