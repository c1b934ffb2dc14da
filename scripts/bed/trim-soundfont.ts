// Makes the soundfonts in assets/bed: the instruments and keys that the beds play, and no others.
// Usage: bun scripts/bed/trim-soundfont.ts [FluidR3Mono_GM.sf3]
// The default path is that of Debian's fluidr3mono-gm-soundfont.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BasicPreset, SoundBankLoader } from "spessasynth_core";
import {
  INSTRUMENTS,
  type Instrument,
  SOUNDFONTS,
  soundfontOf,
} from "../../src/providers/bed/instruments.ts";
import { presetOf } from "../../src/providers/bed/recording/soundfont.ts";

const source = process.argv[2] ?? "/usr/share/sounds/sf3/FluidR3Mono_GM.sf3";
const everyVelocity = new Set(Array.from({ length: 128 }, (_, velocity) => velocity));

function shareSounds(one: BasicPreset, other: BasicPreset): boolean {
  return one.zones.some((zone) => other.zones.some(({ instrument }) => instrument === zone.instrument));
}

function keptKeys({ sampled, keys: [low, high] }: Instrument): readonly number[] {
  return sampled ?? Array.from({ length: high - low + 1 }, (_, offset) => low + offset);
}

/** Gives every key to the zones of the nearest sampled one. */
function stretch(preset: BasicPreset, sampled: readonly number[]): void {
  for (const zone of new Set(preset.zones.flatMap((each) => [each, ...each.instrument.zones]))) {
    if (!zone.hasKeyRange) continue;
    const { min, max } = zone.keyRange;
    const own = sampled.filter((key) => key >= min && key <= max);
    const [below, above] = [sampled.findLast((key) => key < min), sampled.find((key) => key > max)];
    zone.keyRange = {
      min: below ? Math.floor((below + Math.min(...own)) / 2) + 1 : 0,
      max: above ? Math.floor((above + Math.max(...own)) / 2) : 127,
    };
  }
}

for (const file of SOUNDFONTS) {
  const bank = SoundBankLoader.fromArrayBuffer(new Uint8Array(readFileSync(source)).buffer);
  const used = Object.values(INSTRUMENTS)
    .filter((each) => soundfontOf(each) === file)
    .map((each) => ({ ...each, preset: presetOf(bank, each) }));
  const kept = new Map<BasicPreset, Map<number, Set<number>>>();
  for (const { preset } of used) {
    // Trimming a preset also trims the sounds that it shares, so it keeps the keys of those presets too.
    const keys = used.filter((other) => shareSounds(preset, other.preset)).flatMap(keptKeys);
    kept.set(preset, new Map(keys.map((key) => [key, everyVelocity])));
  }
  bank.trim(kept);
  for (const { preset, sampled, drum } of used) if (sampled && !drum) stretch(preset, sampled);

  const trimmed = new Uint8Array(bank.writeSF2());
  writeFileSync(join(import.meta.dir, "../../assets", file), trimmed);
  console.log(
    `${file}: ${bank.presets.length} presets, ${bank.samples.length} samples, ${trimmed.length} bytes`,
  );
}
