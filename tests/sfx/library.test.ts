import { expect, test } from "bun:test";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unmetOf } from "../../src/core/intent/unmet.ts";
import { chooseSounds } from "../../src/providers/sfx/choose.ts";
import { openEmbeddedLibrary } from "../../src/providers/sfx/library.ts";
import { repository, scratchFolder } from "../support/sandbox.ts";

const folder = join(repository, "assets/sfx");
const library = openEmbeddedLibrary();
const sounds = library.sounds();
const chosen = (intent, duration) =>
  chooseSounds({ intent, duration }, sounds).sounds.map(({ sound }) => sound.key);

const STORYBOARD_NAMES = `chime click click-soft error glitch-1 glitch-2 glitch-3 impact-bass-1 impact-bass-2
key-press notification ping pop riser sparkle typing whoosh whoosh-cinematic whoosh-short`.split(/\s/);

test("the names that storyboards use, and every other key, find their own sound", () => {
  const keys = [...STORYBOARD_NAMES, ...sounds.map((sound) => sound.key)];
  expect(keys.map((key) => chosen(key)[0])).toEqual(keys);
});

test("every name that a sound goes by finds a sound", () => {
  const names = new Set(sounds.flatMap((sound) => sound.names?.split(",") ?? []));
  expect([...names].filter((name) => chosen(name).length === 0)).toEqual([]);
});

test("the library holds at least 350 different sounds in 9.3 MB, each credited", () => {
  const files = sounds.map((sound) => library.read(sound));
  expect(sounds.length).toBeGreaterThanOrEqual(350);
  expect(new Set(files.map((bytes) => Bun.hash(bytes))).size).toBe(sounds.length);
  expect(files.reduce((sum, bytes) => sum + bytes.length, 0)).toBeLessThan(9_300_000);
  expect(readdirSync(folder).filter((name) => name.endsWith(".mp3"))).toHaveLength(sounds.length);
  const credits = readFileSync(join(folder, "CREDITS.md"), "utf8");
  expect(sounds.filter(({ key, license }) => !credits.includes(`| ${key} | ${license} |`))).toEqual([]);
});

test("every sound states its loudness, and one under CC BY says whom to credit", () => {
  expect(sounds.filter(({ loudness }) => !(loudness > -45 && loudness < -8))).toEqual([]);
  const licenses = ["CC-BY-3.0", "CC-BY-4.0", "CC0-1.0", "MIT", "public-domain"];
  expect([...new Set(sounds.map(({ license }) => license))].sort()).toEqual(licenses);
  const keysWhere = (holds) => sounds.filter(holds).map(({ key }) => key);
  expect(keysWhere(({ credit, source_url }) => credit && source_url)).toEqual(
    keysWhere(({ license }) => license.startsWith("CC-BY")),
  );
});

test("every file decodes to its stated length, is audible, does not clip, and is loud at its stated peak", () => {
  const decoded = scratchFolder();
  const inputs = sounds.flatMap(({ file }) => ["-i", join(folder, file)]);
  const outputs = sounds.flatMap(({ key }, at) => [
    "-map",
    `${at}`,
    "-af",
    "pan=stereo|FL=FL+FC|FR=FR+FC",
    "-ar",
    "44100",
    "-f",
    "f32le",
    join(decoded, key),
  ]);
  execFileSync("ffmpeg", ["-v", "error", ...inputs, ...outputs]);
  const perSecond = 2 * 44_100;
  const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  const faults = sounds.flatMap(({ key, duration, peak }) => {
    const samples = new Float32Array(new Uint8Array(readFileSync(join(decoded, key))).buffer);
    const loudest = peakOf(samples);
    const atPeak = peakOf(samples.subarray(Math.max(0, peak - 0.02) * perSecond, (peak + 0.02) * perSecond));
    return [
      Math.abs(samples.length / perSecond - duration) > 0.03 && `${key} has another length`,
      loudest > 0.97 && `${key} clips`,
      loudest < 0.05 && `${key} is too quiet`,
      atPeak < loudest * 0.25 && `${key} peaks elsewhere`,
    ].filter(Boolean);
  });
  expect(faults).toEqual([]);
}, 300_000);

test.each([
  ["soft thud", "thud-soft"],
  ["frying pan", "frying"],
  ["cat in the rain", "cat-meow"],
  ["footsteps in snow", "footsteps-snow"],
  ["steam train whistle", "train-whistle"],
  ["a gentle tap as the menu opens", "click-soft"],
  ["distant thunder hit", "thunder-distant"],
  ["ticking", "clock-ticking"],
  ["pop2", "pop"],
  ["coin ding", "coin"],
  ["metallic clang", "impact-metal"],
  ["rain and thunder", "rain-storm"],
  ["a tick, not a click", "tick"],
  ["mascot card wiggles, with a soft pop", "pop-soft"],
  ["transition into the zeppelin chapter", "whoosh"],
  ["`assets/sfx/glitch-2.mp3` at 19.5s", "glitch-2"],
  ["click on the camera icon", "click"],
  ["whoosh as the title hits", "whoosh"],
  ["tick as the clock appears", "tick"],
  ["knock on the door", "door-knock"],
  ["ButtonClick-Soft.wav", "click-soft"],
  ["approval click", "click"],
  ["card drop", "thud"],
  ["camera push", "whoosh"],
  ["soft glass click", "glass-clink"],
  ["ancient temple gong", "gong"],
  ["dive into a swimming pool", "splash-big"],
  ["jump into the cold lake", "splash-big"],
  ["marker highlighting a clause", "marker-stroke"],
  ["military snare drum", "drums-marching"],
  ["jury applauding", "applause"],
  ["Whoosh_Short@33.80", "whoosh-short"],
  ["waterfall thundering", "waterfall"],
  ["ferry horn leaving the harbour", "ship-horn"],
  ["train whooshing past", "train"],
  ["circular saw cutting plywood", "saw-circular"],
  ["dungeon chains rattling", "chain-rattle"],
  ["cards being dealt", "card-flip"],
  ["clapperboard snap", "clap"],
  ["dog running", "dog-paws"],
  ["stone slab sliding open", "stone-grind"],
  ["pouring coffee into a mug", "pour-water"],
  ["T. rex roar", "monster-roar"],
  ["sitcom audience laughing", "audience-laugh"],
  ["water going down the drain", "drain-gurgle"],
  ["tour bus driving off", "bus"],
  ["wedding bells ringing", "bells-peal"],
  ["town hall clock bell", "bell-toll"],
  ["hospital monitor beep", "heart-monitor"],
  ["heart monitor flatline", "flatline"],
])("%p is %p", (intent, key) => {
  expect(chosen(intent)[0]).toBe(key);
});

test.each([
  "dolphin clicks",
  "wafer cone snap",
  "crosswalk chirp",
  "winding a crown",
  "bubbling lava",
  "lipstick cap click",
  "cupboard shelf slammed down",
  "lion roar",
  "tummy growl",
  "sand pouring",
  "wedding march",
  "hen party",
  "baby giggling",
  "paper burning",
  "glue gun",
  "fruit punch",
  "rain stick",
  "snorkeller jumping off a boat",
  "pinata being hit",
  "garage door opening",
  "car window rolling down",
  "sharpening a pencil",
  "meteor shower",
  "steel pan",
  "key turning in a car",
  "seal barking",
  "dog whistle",
  "ball hitting the post",
  "broom sweeping",
  "call to prayer",
  "bus beeping",
  "penguin in the rain",
  "kazoo, short buzz",
  "no whoosh",
  "loud",
  "雷",
])("%p is a miss", (intent) => {
  expect(chosen(intent)).toEqual([]);
});

test.each([
  ["an object's own noise is no abstract one", ["fuel nozzle click", "footrest pops up", "mascara wand"]],
  ["a setting may make the noise", ["sliding into base", "tapping on a pipe"]],
  ["a noun before a plain name makes another thing", ["ticket punch", "chainmail footsteps", "yak bells"]],
  ["another noise follows the name", ["gas hob clicking", "spray can rattle", "icicle snaps off"]],
  ["a ground or a pace changes the sound", ["walking through leaves", "car on gravel", "slow deep breath"]],
  ["a neighbour gives the name another sense", ["tap dancing", "shoe shine brushing", "crowd countdown"]],
  ["a bare source has company", ["horse and carriage on cobblestones"]],
  ["a runner-up passes over the thing", ["chain breaking", "wooden gears knocking"]],
  ["an ending makes another word", ["training wheels"]],
  [
    "the library has nothing that passes",
    ["jump rope", "smoke alarm", "watering can pouring", "wind turbine"],
  ],
])("a miss: %s", (_, intents) => {
  expect(intents.filter((intent) => chosen(intent).length > 0)).toEqual([]);
});

test.each([
  ["keynote applause", "applause", ["keynote"]],
  ["container ship horn", "ship-horn", ["container"]],
  ["sled dogs barking", "dog-bark", ["sled"]],
  ["jalebi frying", "frying", ["jalebi"]],
  ["town hall clock bell", "bell-toll", []],
  ["numbers ticking up", "counter-ticks", []],
  ["jeep engine starting", "car-start", ["jeep"]],
  ["golden retriever barking", "dog-bark", ["golden retriever"]],
  ["waterfall thundering", "waterfall", ["thundering"]],
])("%p is %p, and reports %p", (intent, key, wishes) => {
  const [{ sound, marks }] = chooseSounds({ intent }, sounds).sounds;
  expect([sound.key, unmetOf(marks).map(({ wish }) => wish)]).toEqual([key, wishes]);
});

test("a duration chooses among variants, and never another thing", () => {
  expect(chosen("riser", 1)[0]).toBe("riser-short");
  expect(chosen("riser", 10)[0]).toBe("riser-long");
  expect(chosen("whoosh-short", 4)[0]).toBe("whoosh-short");
  expect(chosen("finger snap", 10)).toEqual(["finger-snap"]);
});

test("a word that names another source of sound is not passed over", () => {
  expect(chosen("sizzling pan")).not.toContain("fuse");
  expect(chosen("receipt printer")).not.toContain("printer");
});

test("a length in words chooses among variants, as --duration does", () => {
  expect(chosen("2 second whoosh")).toEqual(chosen("a whoosh", 2));
  expect(chosen("2 second whoosh")[0]).not.toBe("whoosh");
});

test("each sound is found by its key alone, and by nothing else", () => {
  expect(sounds.map(({ key }) => library.withKey(key))).toEqual(sounds);
  expect(["", "file", "whoos", 'whoosh":{"file'].map(library.withKey).filter(Boolean)).toEqual([]);
});
