import { execFileSync } from "node:child_process";
import { loudnessOf } from "../../src/core/sound/loudness.ts";
import { soundOf } from "../../src/core/sound/sound.ts";
import { fade, highpass, mix, peakOf, RATE, type Signal, samplesIn, shape } from "./signal.ts";
import { energyOf, type Stereo } from "./space.ts";

/** Leaves room for the overshoot that MP3 encoding adds. */
const PEAK_CEILING = 10 ** (-3 / 20);
const LOUDEST_MOMENT_DB = { normal: -15, soft: -21 };
const SILENT_HEAD = 10 ** (-46 / 20);
const SILENT_TAIL = 10 ** (-52 / 20);
/** A file of only a frame or two is too short for some players to recognise. */
const SHORTEST_SECONDS = 0.15;

/** Removes rumble below hearing, trims silence at both ends, and sets the level. */
export function master(sound: Signal | Stereo, level: "normal" | "soft"): Signal[] {
  const channels = (Array.isArray(sound) ? sound : [sound]).map((channel) => highpass(channel, 22));
  const sum = mix(...channels);
  const peak = peakOf(sum);
  if (!(peak > 0)) throw new Error("the recipe gave silence");
  const from = Math.max(0, sum.findIndex((sample) => Math.abs(sample) > peak * SILENT_HEAD) - 32);
  const to = sum.findLastIndex((sample) => Math.abs(sample) > peak * SILENT_TAIL);
  // Judged without the deep bass, which measures much louder than it is heard.
  const heard = loudestMoment(highpass(shape(sum, 1 / channels.length), 90), 0.1).rms;
  const gain = Math.min(
    10 ** (LOUDEST_MOMENT_DB[level] / 20) / heard,
    (level === "soft" ? PEAK_CEILING / 2 : PEAK_CEILING) / Math.max(...channels.map(peakOf)),
  );
  const silence = new Float32Array(samplesIn(SHORTEST_SECONDS));
  return channels.map((channel) => mix(silence, fade(shape(channel.slice(from, to), gain), 0.0005, 0.006)));
}

/** The middle of the window that holds most energy, and that window's level. */
export function loudestMoment(signal: Signal, window: number): { time: number; rms: number } {
  let loudest = { time: 0, rms: 0 };
  for (let from = 0; from < signal.length; from += samplesIn(window / 4)) {
    const rms = Math.sqrt(energyOf(signal.subarray(from, from + samplesIn(window))) / window);
    if (rms > loudest.rms) loudest = { time: from / RATE + window / 2, rms };
  }
  return loudest;
}

export function writeMp3(path: string, channels: Signal[], isCompact = false): void {
  const count = channels.length;
  const input = new Float32Array((channels[0]?.length ?? 0) * count).map(
    (_, index) => channels[index % count]?.[Math.floor(index / count)] ?? 0,
  );
  const from = ["-f", "f32le", "-ar", String(RATE), "-ac", String(count), "-i", "-"];
  const quality = isCompact ? ["-ar", "24000", "-abr", "1", "-b:a", "36k"] : ["-q:a", "5.5"];
  const to = ["-c:a", "libmp3lame", ...quality, "-fflags", "+bitexact", "-y", path];
  execFileSync("ffmpeg", ["-v", "error", ...from, ...to], { input });
}

/** In LUFS, of the file as a player decodes it. */
export function loudnessOfMp3(path: string, count: number): Promise<number | undefined> {
  const bytes = execFileSync("ffmpeg", ["-v", "error", "-i", path, "-ar", String(RATE), "-f", "f32le", "-"], {
    maxBuffer: 2 ** 28,
  });
  const samples = new Float32Array(new Uint8Array(bytes).buffer);
  const channels = Array.from({ length: count }, (_, channel) =>
    samples.filter((_, index) => index % count === channel),
  );
  return loudnessOf(soundOf(RATE, channels));
}
