import { readFileSync } from "node:fs";
import { type BasicSoundBank, SoundBankLoader, SpessaSynthProcessor } from "spessasynth_core";
import { credit, decode, fileIn } from "./packages.ts";
import { mix, RATE, type Signal, samplesIn } from "./signal.ts";

// The samples and instruments that designed sounds are made of. Field recordings are in recordings.ts.

/** Most of Minetest's sounds are not CC0. These are, by the README of the mod that holds each. */
const MINETEST_AUTHORS = {
  "tnt/sounds/tnt_explode": "steveygos93",
  "tnt/sounds/tnt_ignite": "theneedle.tv",
  "env_sounds/sounds/env_sounds_water.1": "Yuval",
  "default/sounds/default_dug_metal.1": "qubodup",
  "default/sounds/default_place_node_metal.1": "Ogrebane",
  "default/sounds/default_dig_choppy.1": "Sheyvan",
  "default/sounds/default_furnace_active": "iankath",
  "default/sounds/default_item_smoke": "Ferk, after bart",
  "doors/sounds/doors_glass_door_open": "SkeetMasterFunk69",
  "doors/sounds/doors_glass_door_close": "SkeetMasterFunk69",
};

const FONTS = {
  "fluid-soundfont-gs": "usr/share/sounds/sf2/FluidR3_GS.sf2",
  "fluidr3mono-gm-soundfont": "usr/share/fluidr3mono-gm-soundfont/FluidR3Mono_GM.sf3",
};
const banks = new Map<string, BasicSoundBank>();

// The soundfont's Vorbis decoder starts in the background, and gives silence until it is ready.
await new SpessaSynthProcessor(RATE).processorInitialized;

/** The README beside the samples puts them all under CC0, and links each to its author. */
export function sonicPi(name: string): Signal {
  const readme = readFileSync(fileIn("sonic-pi-samples", "usr/share/sonic-pi/samples/README.md"), "utf8");
  const bare = (text: string): string => text.replaceAll("_", "");
  const line = readme.split("\n").find((listed) => bare(listed).includes(`:${bare(name)}\``));
  const author = /people\/([^/]+)/.exec(line ?? "")?.[1];
  if (author === undefined) throw new Error(`Sonic Pi's README does not list ${name}`);
  credit("sonic-pi-samples", `\`${name}\` by ${decodeURIComponent(author)}`);
  return decode(fileIn("sonic-pi-samples", `usr/share/sonic-pi/samples/${name}.flac`));
}

/** A cue such as "glass/success". */
export function uisfx(cue: string): Signal {
  credit("uisfx", `\`${cue}\``);
  return decode(fileIn("uisfx", `package/sounds/${cue}.ogg`));
}

export function minetest(name: keyof typeof MINETEST_AUTHORS): Signal {
  credit("minetest-data", `\`${name.split("/").at(-1)}\` by ${MINETEST_AUTHORS[name]}`);
  return decode(fileIn("minetest-data", `usr/share/games/minetest/games/minetest_game/mods/${name}.ogg`));
}

export function cameraClick(): Signal {
  credit("lomiri-sounds", "`camera_click` by jdaniel1999");
  return decode(fileIn("lomiri-sounds", "usr/share/sounds/lomiri/camera/click/camera_click.ogg"));
}

/** One raw recording out of the Fluid soundfonts, by its name there. */
export function fluidSample(name: string): Signal {
  for (const font of ["fluid-soundfont-gs", "fluidr3mono-gm-soundfont"] as const) {
    const sample = bankOf(font).samples.find((candidate) => candidate.name === name);
    if (sample === undefined) continue;
    credit(font, `\`${name}\``, { license: "MIT" });
    const rawFormat = ["-f", "f32le", "-ar", String(sample.sampleRate)];
    return decode(sample.getAudioData(), rawFormat);
  }
  throw new Error(`no soundfont has a sample named ${name}`);
}

export type Note = [start: number, midiNote: number, seconds: number];

/** Plays notes on a General MIDI instrument, numbered from 0, and lets them ring for `tail` seconds. */
export function play(program: number, notes: Note[], tail = 1.5): Signal {
  const bank = bankOf("fluidr3mono-gm-soundfont");
  const preset = bank.presets.find(
    (candidate) => candidate.program === program && candidate.bankMSB === 0 && !candidate.isGMGSDrum,
  );
  credit("fluidr3mono-gm-soundfont", `${preset?.name}`, { license: "MIT" });
  const synth = new SpessaSynthProcessor(RATE, { effectsEnabled: false });
  synth.soundBankManager.addSoundBank(bank, "fluid");
  synth.programChange(0, program);
  const length = samplesIn(Math.max(...notes.map(([start, , seconds]) => start + seconds)) + tail);
  const [left, right] = [new Float32Array(length), new Float32Array(length)];
  const block = 128;
  for (let from = 0; from + block <= length; from += block) {
    const isNow = (time: number): boolean => Math.floor(samplesIn(time) / block) === from / block;
    for (const [start, note, seconds] of notes) if (isNow(start + seconds)) synth.noteOff(0, note);
    for (const [start, note] of notes) if (isNow(start)) synth.noteOn(0, note, 105);
    synth.process(left, right, from, block);
  }
  return mix(left, right);
}

function bankOf(font: keyof typeof FONTS): BasicSoundBank {
  const bank =
    banks.get(font) ??
    SoundBankLoader.fromArrayBuffer(new Uint8Array(readFileSync(fileIn(font, FONTS[font]))).buffer);
  banks.set(font, bank);
  return bank;
}
