// What a request's `expect` can speak of. Each is measured from the asset itself, never read from its label.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { toOklch } from "../../src/core/color.ts";
import { transformOf } from "../../src/core/cube/normalise.ts";
import { parseCube } from "../../src/core/cube/parse.ts";
import type { Rgb } from "../../src/core/cube/table.ts";
import type { Grading } from "../../src/core/ledger/record.ts";
import { openWav } from "../../src/core/sound/wav.ts";
import { PRESETS } from "../../src/providers/color/presets.ts";
import { lumaOf, transformFor } from "../../src/providers/color/transform.ts";
import { mean } from "../../src/providers/shared/numbers.ts";

export type Measures = Record<string, number | string>;
type Measurer = (asset: { file?: string; grading?: Grading }) => Measures | Promise<Measures>;

/** A type's assets are measured once it has a line here. */
export const MEASURERS: Record<string, Measurer> = {
  image: picture,
  icon: picture,
  logo: picture,
  lut: look,
  grade: look,
  bgm: music,
};

const NOTES = "C C# D Eb E F F# G Ab A Bb B".split(" ");
let renderer: Promise<void> | undefined;

/** The mean colour of what an SVG paints, in OKLCH, and the share of the frame that it covers. */
async function picture({ file = "" }): Promise<Measures> {
  renderer ??= initWasm(readFileSync(fileURLToPath(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
  await renderer;
  const { pixels } = new Resvg(readFileSync(file), { fitTo: { mode: "width", value: 160 } }).render();
  const [r = 0, g = 0, b = 0, alpha = 0] = [0, 1, 2, 3].map((channel) =>
    mean([...pixels.filter((_, at) => at % 4 === channel)]),
  );
  // The pixels are premultiplied.
  const cover = alpha / 255;
  const { l, c, h } = toOklch({ r: r / cover, g: g / cover, b: b / cover, alpha: 1 });
  return { lightness: l, chroma: c, hue: h, cover };
}

/** How a cube or a grade changes a few colours; 0 is no change. A preset is judged by its colour settings. */
function look({ file, grading = {} }: Parameters<Measurer>[0]): Measures {
  const preset = PRESETS.find(({ key }) => key === grading.preset)?.preset;
  const steps = [transformFor([{ ...preset?.adjust, ...grading.adjust }])];
  if (file) steps.push(transformOf(parseCube(readFileSync(file))));
  const through = (r: number, g = r, b = r): Rgb => {
    const color = { r, g, b };
    for (const step of steps) step(color);
    return color;
  };
  const luma = (grey: number): number => {
    const { r, g, b } = through(grey);
    return lumaOf(r, g, b);
  };
  const warmth = (grey: number): number => through(grey).r - through(grey).b;
  const [reddish, greenish] = [through(0.6, 0.47, 0.5), through(0.4, 0.53, 0.5)];
  const slope = (luma(0.75) - luma(0.25)) / 0.5;
  return {
    brightness: luma(0.5) - 0.5,
    blacks: luma(0.1) - 0.1,
    contrast: slope - 1,
    saturation: (reddish.r - reddish.g - greenish.r + greenish.g) / 0.26 / slope - 1,
    warmth: warmth(0.5),
    shadow_warmth: warmth(0.25),
    highlight_warmth: warmth(0.75),
    green: through(0.5).g - (through(0.5).r + through(0.5).b) / 2,
    intensity: grading.intensity ?? 1,
  };
}

/** The key is that of the last chord. The tempo is told from 70 up to 140 bpm, since half of it fits as well. */
function music({ file = "" }): Measures {
  const sound = openWav({ file });
  if (!sound) return {};
  const [samples = new Float32Array()] = sound.read(0, sound.frames);
  sound.close();
  const { rate } = sound;
  const ending = samples.subarray(-1.7 * rate, -0.7 * rate);
  const chroma = NOTES.map((_, note) =>
    mean([36, 48, 60, 72].map((c) => level(ending, (440 * 2 ** ((c + note - 69) / 12)) / rate))),
  );
  const keys = NOTES.flatMap((name, root) =>
    Object.entries({ major: 4, minor: 3 }).map(([mode, third]) => {
      const fit = mean([0, 0, third, 7].map((step) => chroma[(root + step) % 12] ?? 0));
      return { key: `${name} ${mode}`, mode, fit };
    }),
  );
  const { key = "", mode = "" } = keys.sort((a, b) => b.fit - a.fit)[0] ?? {};
  return { key, mode, bpm: tempoOf(samples, rate), seconds: samples.length / rate };
}

function level(samples: Float32Array, cyclesPerSample: number): number {
  const along = (wave: (angle: number) => number): number =>
    samples.reduce((sum, sample, at) => sum + sample * wave(2 * Math.PI * cyclesPerSample * at), 0);
  return Math.hypot(along(Math.cos), along(Math.sin));
}

/** The tempo at whose beats, eighths and sixteenths the sound rises most. */
function tempoOf(samples: Float32Array, rate: number): number {
  const hop = rate / 200;
  const brightness = Float32Array.from({ length: samples.length / hop }, (_, step) => {
    const frame = samples.subarray(step * hop, (step + 1) * hop);
    return Math.sqrt(frame.reduce((sum, sample, at) => sum + (sample - (frame[at - 1] ?? sample)) ** 2, 0));
  });
  const rises = brightness.map((value, at) => Math.max(0, value - (brightness[at - 2] ?? value)));
  const fits = Array.from({ length: 70 }, (_, step) => 70 + step).map((bpm) => {
    return { bpm, fit: mean([1, 2, 4].map((pulses) => level(rises, (pulses * bpm) / 60 / 200))) };
  });
  return fits.sort((a, b) => b.fit - a.fit)[0]?.bpm ?? 0;
}
