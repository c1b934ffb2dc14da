import {
  type BasicPreset,
  type BasicSample,
  BasicSoundBank,
  GeneratorTypes,
  SoundBankLoader,
} from "spessasynth_core";
import { readEmbedded } from "../../../core/embedded.ts";
import type { Instrument } from "../instruments.ts";

/** A sample, and how it is played. Settings have the names and units of the SoundFont 2 specification. */
export type Zone = Record<keyof typeof GeneratorTypes, number> & { sample: BasicSample };

export async function loadSoundfont(file: string): Promise<BasicSoundBank> {
  const bank = SoundBankLoader.fromArrayBuffer(new Uint8Array(readEmbedded(file)).buffer);
  await BasicSoundBank.isSF3DecoderReady;
  return bank;
}

export function presetOf(
  { presets }: BasicSoundBank,
  { program, bank = 0, drum = false }: Instrument,
): BasicPreset {
  const preset = presets.find(
    (each) => each.program === program && each.isGMGSDrum === drum && (drum || each.bankMSB === bank),
  );
  if (!preset) throw new Error(`the soundfont has no program ${program} in bank ${bank}`);
  return preset;
}

/** What sounds when a key is struck. Velocities that sound alike, but for their level, get the same objects. */
export function keyboard(preset: BasicPreset): (pitch: number, velocity: number) => Zone[] {
  const [byStroke, bySound] = [new Map<number, Zone[]>(), new Map<string, Zone[]>()];
  const lookUp = (pitch: number, velocity: number): Zone[] => {
    const layers = preset.getVoiceParameters(pitch, velocity);
    const sound = `${pitch} ${layers.map(({ sample, generators }) => `${sample.name} ${generators}`)}`;
    return remembered(bySound, sound, () =>
      layers.map(({ sample, generators }) => zoneOf(sample, generators)),
    );
  };
  return (pitch, velocity) => remembered(byStroke, 128 * pitch + velocity, () => lookUp(pitch, velocity));
}

function zoneOf(sample: BasicSample, generators: Int16Array): Zone {
  const settings = Object.entries(GeneratorTypes).map(([name, type]) => [name, generators[type]]);
  return { ...Object.fromEntries(settings), sample };
}

export function remembered<Key, Value>(memory: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!memory.has(key)) memory.set(key, make());
  return memory.get(key) as Value;
}
