// Makes assets/bed/instruments.sf3: the instruments and keys that the beds play, and no others.
// Usage: bun scripts/bed/trim-soundfont.ts [FluidR3Mono_GM.sf3]
// The default path is that of Debian's fluidr3mono-gm-soundfont.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BasicPreset, SoundBankLoader } from "spessasynth_core";
import { INSTRUMENTS, SOUNDFONT } from "../../src/providers/bed/instruments.ts";
import { presetOf } from "../../src/providers/bed/recording/soundfont.ts";

const source = process.argv[2] ?? "/usr/share/sounds/sf3/FluidR3Mono_GM.sf3";
const bank = SoundBankLoader.fromArrayBuffer(new Uint8Array(readFileSync(source)).buffer);
const everyVelocity = new Set(Array.from({ length: 128 }, (_, velocity) => velocity));

function shareSounds(one: BasicPreset, other: BasicPreset): boolean {
  return one.zones.some((zone) => other.zones.some(({ instrument }) => instrument === zone.instrument));
}

const used = Object.values(INSTRUMENTS).map((each) => ({ preset: presetOf(bank, each), keys: each.keys }));
const kept = new Map<BasicPreset, Map<number, Set<number>>>();
for (const { preset } of used) {
  // Trimming a preset also trims the sounds that it shares, so it keeps the keys of those presets too.
  const keys = used
    .filter((other) => shareSounds(preset, other.preset))
    .flatMap(({ keys: [low, high] }) => Array.from({ length: high - low + 1 }, (_, offset) => low + offset));
  kept.set(preset, new Map(keys.map((key) => [key, everyVelocity])));
}
bank.trim(kept);

const trimmed = new Uint8Array(bank.writeSF2());
writeFileSync(join(import.meta.dir, "../../assets", SOUNDFONT), trimmed);
console.log(`${bank.presets.length} presets, ${bank.samples.length} samples, ${trimmed.length} bytes`);
