import { readFileSync } from "node:fs";
import { lookAt, recordedPath } from "../fs/project-paths.ts";
import type { AssetRecord } from "../ledger/record.ts";
import { stretches } from "../sound/sound.ts";
import { openWav } from "../sound/wav.ts";
import { html, type Markup } from "./html.ts";

export const BARS = 64;
/** The most that copies of compressed sounds may add to the page, before they are written as text. */
const COPY_BUDGET = 16 * 1024 * 1024;

/** The highest sample of each bar, in percent of the highest of all, and the second at which that one lies. */
export interface Waveform {
  levels: number[];
  peak: number;
}

/**
 * A page on disk cannot read the files beside it. So a WAV is measured here, and any other sound goes into the
 * page, smallest first, for the browser to decode once it is in sight: that needs no decoder on this machine.
 */
export class Waveforms {
  private readonly measured = new Map<AssetRecord, Waveform>();
  private readonly copied = new Map<string, string>();

  static async of(project: string, sounds: readonly AssetRecord[], signal: AbortSignal): Promise<Waveforms> {
    const waveforms = new Waveforms();
    const compressed: { name: string; file: string; size: number }[] = [];
    for (const sound of sounds) {
      const file = sound.path && recordedPath(project, sound.path);
      const stats = file ? lookAt(file) : undefined;
      if (!file || !stats?.isFile()) continue;
      const waveform = await measure(file, signal);
      if (waveform) waveforms.measured.set(sound, waveform);
      else compressed.push({ name: copyName(sound), file, size: stats.size });
    }
    let left = COPY_BUDGET;
    for (const { name, file, size } of compressed.sort((a, b) => a.size - b.size)) {
      if (waveforms.copied.has(name) || size > left) continue;
      waveforms.copied.set(name, readFileSync(file, "base64"));
      left -= size;
    }
    return waveforms;
  }

  /** What the page's script draws a sound from. */
  attributesOf(sound: AssetRecord): Markup {
    const { levels, peak } = this.measured.get(sound) ?? {};
    const stated = sound.provenance?.peak_offset;
    const at = typeof stated === "number" ? stated : peak?.toFixed(2);
    return html`data-levels="${levels?.join()}" data-peak="${at}" data-sound="${copyName(sound)}"`;
  }

  copies(): Markup[] {
    return Array.from(
      this.copied,
      ([name, text]) => html`<script type="text/plain" id="${name}">${text}</script>\n`,
    );
  }
}

function copyName({ sha256, path }: AssetRecord): string {
  return `sound ${sha256 ?? path}`;
}

async function measure(file: string, signal: AbortSignal): Promise<Waveform | undefined> {
  const sound = openWav({ file });
  if (!sound) return undefined;
  try {
    const highest = new Array<number>(BARS).fill(0);
    let loudest = { level: 0, frame: 0 };
    for await (const [first, length] of stretches(sound, sound.rate, signal)) {
      for (const samples of sound.read(first, length)) {
        for (let at = 0; at < length; at++) {
          const [level, bar] = [Math.abs(samples[at] ?? 0), Math.floor(((first + at) * BARS) / sound.frames)];
          if (level <= (highest[bar] ?? 0)) continue;
          highest[bar] = level;
          if (level > loudest.level) loudest = { level, frame: first + at };
        }
      }
    }
    return {
      levels: highest.map((level) => Math.round((100 * level) / (loudest.level || 1))),
      peak: loudest.frame / sound.rate,
    };
  } finally {
    sound.close();
  }
}
