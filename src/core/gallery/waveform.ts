import { readFileSync } from "node:fs";
import { recordedFile } from "../housekeeping/frozen-files.ts";
import type { AssetRecord } from "../ledger/record.ts";
import { stretches } from "../sound/sound.ts";
import { openWav } from "../sound/wav.ts";
import { html, type Markup } from "./html.ts";

export const BARS = 64;
/** The most that copies of compressed sounds may add to the page, before they are written as text. */
const COPY_BUDGET = 16 * 1024 * 1024;

/** The highest sample of each bar, in percent of the highest of all, and the second at which that one lies. */
interface Waveform {
  levels: number[];
  peak: number;
}

export interface Waveforms {
  measured: Map<AssetRecord, Waveform>;
  /** The elements that hold the other sounds' bytes. */
  copies: Markup[];
}

/**
 * A page on disk cannot read the files beside it. So a WAV is measured here, and any other sound goes into the
 * page, smallest first, for the browser to decode once it is in sight: that needs no decoder on this machine.
 */
export async function waveformsOf(
  project: string,
  sounds: readonly AssetRecord[],
  signal: AbortSignal,
): Promise<Waveforms> {
  const measured: Waveforms["measured"] = new Map();
  const compressed: { name: string; file: string; size: number }[] = [];
  for (const sound of sounds) {
    const found = sound.path && recordedFile(project, sound.path);
    if (!found) continue;
    const waveform = await measure(found.file, signal);
    if (waveform) measured.set(sound, waveform);
    else compressed.push({ name: copyName(sound), ...found });
  }
  const copies = new Map<string, Markup>();
  let left = COPY_BUDGET;
  for (const { name, file, size } of compressed.sort((a, b) => a.size - b.size)) {
    if (copies.has(name) || size > left) continue;
    copies.set(name, html`<script type="text/plain" id="${name}">${readFileSync(file, "base64")}</script>\n`);
    left -= size;
  }
  return { measured, copies: [...copies.values()] };
}

/** What the page's script draws a sound from. */
export function waveformAttributes(sound: AssetRecord, { measured }: Waveforms): Markup {
  const { levels, peak } = measured.get(sound) ?? {};
  const stated = sound.provenance?.peak_offset;
  const at = typeof stated === "number" ? stated : peak?.toFixed(2);
  return html`data-levels="${levels?.join()}" data-peak="${at}" data-sound="${copyName(sound)}"`;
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
