import { expect, test } from "bun:test";
import { readIntent } from "../../src/core/intent/intent.ts";
import { unmetOf } from "../../src/core/intent/unmet.ts";
import { listPlayers } from "../../src/providers/bed/arrange.ts";
import { VOCABULARY } from "../../src/providers/bed/cues.ts";
import { MOODS } from "../../src/providers/bed/moods.ts";
import { readBed } from "../../src/providers/bed/reading.ts";

function choose(text) {
  const intent = readIntent(text, VOCABULARY);
  const choice = readBed(intent, { seconds: 30 });
  if (choice.reason) return choice;
  const unmet = unmetOf({ intent, answered: choice.answered, why: "", isKnownWhole: true }).map(
    ({ wish }) => wish,
  );
  return { ...choice, name: choice.settings.mood, unmet };
}

test("each mood is found by its key and by its own description", () => {
  for (const [name, { label }] of Object.entries(MOODS)) {
    expect(choose(name).name).toBe(name);
    expect(choose(label).name).toBe(name);
  }
});

test.each([
  ["modern minimal tech underscore, confident, light percussion, no vocals", "tech"],
  ["background music for a dentist's waiting room", "corporate"],
  ["uplifting music for a rock climbing film", "upbeat"],
  ["Lo-Fi, vocal-free", "lofi"],
  ["not dramatic, just calm", "piano"],
  ["upbeat, no vocals, drums or guitar", "upbeat"],
  ["calm, cinematic bed under a founder's story", "emotional"],
  ["understated synth bed", "tech"],
  ["soft acoustic bed, minimal, with a gentle pulse", "acoustic"],
  ["blues-tinged lofi", "lofi"],
  ["anything but corporate, calm", "piano"],
  ["eerie sparse piano", "mystery"],
  ["pet memorial", "sad"],
  ["evening news opener", "newsroom"],
  ["a good news story", "corporate"],
  ["old school hip hop beat", "boombap"],
  ["cool spy heist theme", "spy"],
  ["sunny tropical house", "tropical"],
  ["spooky fun Halloween", "trickortreat"],
  ["peaceful funeral", "piano"],
  ["lake house, serene", "piano"],
  ["runway deep house", "electronic"],
  ["housing market update, confident", "corporate"],
  ["nervous driving lesson", "tense"],
  ["ancient Egypt atmosphere", "arabic"],
])("%s is %s", (intent, name) => {
  expect(choose(intent).name).toBe(name);
});

test.each([
  ["upbeat ska", "ska"],
  ["happy pop with female vocals", "vocals"],
  ["calm music in the style of flamenco", "flamenco"],
  ["zouglou", "zouglou"],
  ["calm piano in 5/4", "4/4"],
  ["techno at 900 bpm", "300 bpm"],
  ["the epic theme from Gladiator", "existing works"],
  ["meditative solo nyckelharpa", "nyckelharpa"],
  ["Mission Impossible theme", "existing works"],
  ["no music", "no music"],
  ["flute only", "those instruments"],
])("%s is declined", (intent, why) => {
  expect(choose(intent).reason).toContain(why);
});

test.each([
  ["solo piano", /^piano alone$/, /strings/],
  ["upbeat, no drums", /piano/, /drums|claps/],
  ["drumless lofi", /electric piano/, /drums/],
  ["upbeat, no vocals, drums or guitar", /piano/, /drums|guitar/],
  ["corporate without piano", /guitar/, /piano/],
  ["corporate, no heavy drums", /drums/, /marimba/],
  ["calm piano with light percussion and flute", /piano.*drums and flute/, /synth/],
  ["minimal tech with harp", /harp/, /synth/],
])("%s has the right players", (intent, present, absent) => {
  const players = listPlayers(choose(intent).mood);
  expect(players).toMatch(present);
  expect(players).not.toMatch(absent);
});

test("a feeling or a stated key decides the mode of a genre", () => {
  expect(choose("minimal tech").mood.mode).toBe("major");
  expect(choose("dark minimal tech").mood.mode).toBe("minor");
  expect(choose("uplifting EDM dance").mood.mode).toBe("major");
  expect(choose("lofi in F# minor").mood.mode).toBe("minor");
});

test.each([
  ["upbeat pop, not in a minor key", { mode: "major" }],
  ["synthwave, no minor chords", { mode: "major" }],
  ["calm piano, avoid a major key", { mode: "minor" }],
  ["lofi in a minor key", { mode: "minor" }],
  ["lofi, not in C major", { tonic: 7 }],
  ["corporate for a major launch", { mode: "major", tonic: undefined }],
  ["funk in Bb major at one hundred ten bpm", { mode: "major", tonic: 10, bpm: 110 }],
])("%s is played as %j", (intent, settings) => {
  expect(choose(intent)).toMatchObject({ settings, unmet: [] });
});

test.each([
  ["calm piano with light percussion for a product demo, 30 seconds", []],
  ["calm piano, 45 seconds", ["45 seconds"]],
  ["blues-tinged lofi", ["blues-tinged"]],
  ["rock-solid corporate", ["rock-solid"]],
  ["lofi with vinyl crackle", ["vinyl crackle"]],
  ["calm piano seamless loop", []],
  ["quiet intro then drop at 4 seconds", []],
  ["edm, drop at 45 seconds", ["drop at 45 seconds"]],
  ["edm, drums drop out at 8 seconds", ["drop", "out at 8 seconds"]],
  ["lofi loop at 83 bpm", ["83 bpm"]],
])("30 seconds of %s leave %j unmet", (intent, unmet) => {
  expect(choose(intent).unmet).toEqual(unmet);
});

test.each([
  ["calm piano seamless loop", { loop: true }],
  ["edm with a bass drop at 0:12", { drop: 12 }],
  ["trailer, the drop lands at 7.5s", { drop: 7.5 }],
  ["epic, builds until 20 seconds", { peak: 20 }],
  ["corporate, starts building at 10 seconds", { build: 10 }],
  ["edm at 120 bpm, build at 4 seconds and drop at 8 seconds", { build: 4, drop: 8, bpm: 120 }],
])("%s takes the course %j", (intent, settings) => {
  expect(choose(intent)).toMatchObject({ settings, unmet: [] });
});

test("a drop or a loop that is ruled out is not played", () => {
  const { drop, loop } = choose("edm, not looping, no drop at 4 seconds").settings;
  expect([drop, loop]).toEqual([undefined, undefined]);
});

test.each([
  ["happy upbeat cheerful reggae", "reggae", []],
  ["upbeat banjo", "country", []],
  ["calm piano in 3/4", "waltz", []],
  ["rock 'n' roll diner", "rocknroll", []],
  ["music for a Christmas ad", "christmas", []],
  ["middle eastern oud", "arabic", ["oud"]],
  ["Celtic fiddle reel", "jig", ["reel"]],
  ["haunted house organ", "sacred", []],
  ["christmas rock", "rock", ["christmas"]],
  ["Indian sitar in D minor", "indian", ["in D minor"]],
  ["drums only, in D minor", "percussion", ["in D minor"]],
  ["busy ticking rhythm", "percussion", []],
  ["upbeat music for a Japanese startup", "upbeat", []],
  ["lofi with koto", "lofi", []],
  ["sad violin", "sad", []],
  ["jazz-inspired corporate", "corporate", ["jazz"]],
  ["gentle rocking lullaby", "piano", ["rocking"]],
  ["chill Vegas pool", "lofi", ["Vegas pool"]],
])("%s is %s, with %j unmet", (intent, name, unmet) => {
  expect(choose(intent)).toMatchObject({ name, unmet });
});

test.each([
  ["electro swing", "electro"],
  ["gypsy jazz", "gypsy"],
  ["jazz with female vocals", "vocals"],
  ["jazz in 3/4", "4/4"],
  ["calm piano in 3/4, not a waltz", "4/4"],
  ["oud", "oud"],
  ["March product update", "March"],
  ["French lesson, playful", "French"],
  ["solo violin", "those instruments"],
])("no genre passes for %s", (intent, why) => {
  expect(choose(intent).reason).toContain(why);
});

test.each([
  ["jazz piano", "piano, bass and drums"],
  ["jazz, no saxophone", "piano, bass and drums"],
  ["solo piano waltz", "piano alone"],
  ["salsa without percussion", "piano, trumpet, trombone and bass"],
  ["brass march, no tuba", "brass, trumpet, trombone, bells and drums"],
  ["church music, no vocals", "pipe organ alone"],
  ["African drums", "congas and drums"],
  ["tense percussion", "drums alone"],
  ["congas, no drums", "congas alone"],
  ["ticking rhythm, no drums", "pizzicato, strings, pad, bass and piano"],
  ["organ music, no pipe organ", "organ and choir"],
  ["light percussion, hopeful", "piano, strings, harp and drums"],
])("%s is played by %s", (intent, players) => {
  expect(listPlayers(choose(intent).mood)).toBe(players);
});

test.each([
  ["saxophone, no jazz", "jazz", "saxophone"],
  ["banjo, not bluegrass", "country", "banjo"],
  ["accordion but not French", "musette", "accordion"],
  ["choir, not church music", "sacred", "choir"],
])("%s is not %s, and keeps the %s", (intent, genre, player) => {
  const { name, mood } = choose(intent);
  expect(name).not.toBe(genre);
  expect(listPlayers(mood)).toContain(player);
});
