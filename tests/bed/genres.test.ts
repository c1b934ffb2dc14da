import { expect, test } from "bun:test";
import { readIntent } from "../../src/core/intent/intent.ts";
import { arrange } from "../../src/providers/bed/arrange.ts";
import { compose } from "../../src/providers/bed/composing/compose.ts";
import { readTiming } from "../../src/providers/bed/course.ts";
import { VOCABULARY } from "../../src/providers/bed/cues.ts";
import { meterOf } from "../../src/providers/bed/mood.ts";
import { MOODS } from "../../src/providers/bed/moods.ts";
import { readBed } from "../../src/providers/bed/reading.ts";

/** At 60 bpm in C, a second is a beat and a pitch class a degree. */
function notesOf(mood, role, seconds = 80) {
  const { tracks } = compose({ mood, seconds, bpm: 60, tonic: 0, seed: "" });
  return tracks.find(({ part }) => part.role === role).notes.slice(0, -4);
}
const placesIn = (beats, notes) =>
  [...new Set(notes.map(({ start }) => Number((start % beats).toFixed(2))))].sort();

test("a waltz has its bass on one, and its chords on two and three", () => {
  expect(placesIn(3, notesOf(MOODS.waltz, "bass"))).toEqual([0]);
  expect(placesIn(3, notesOf(MOODS.waltz, "chords"))).toEqual([1, 2]);
});

test("a jig has three notes to a beat, and a shuffle the first and last of three", () => {
  expect(placesIn(1, notesOf(MOODS.jig, "melody"))).toEqual([0, 0.33, 0.67]);
  expect(placesIn(1, notesOf(MOODS.blues, "riff"))).toEqual([0, 0.67]);
});

test("a blues runs through its twelve bars after the intro", () => {
  const roots = notesOf(MOODS.blues, "riff")
    .filter(({ start }) => start % 4 === 0)
    .filter((_, at) => at % 2 === 0);
  expect(roots.slice(4, 14).map(({ pitch }) => pitch % 12)).toEqual([0, 0, 5, 5, 0, 0, 7, 5, 0, 7]);
});

test.each(["japanese", "chinese", "indian", "arabic", "medieval"])("a %s tune stays in its scale", (name) => {
  const degrees = new Set(notesOf(MOODS[name], "melody").map(({ pitch }) => pitch % 12));
  expect(MOODS[name].scale).toEqual(expect.arrayContaining([...degrees]));
  expect(degrees.size).toBeGreaterThanOrEqual(4);
});

test("a genre turns to the other mode with its own chords", () => {
  const band = { players: [], without: [], softer: [], solo: false, melody: true };
  expect(arrange({ ...band, mood: "jazz", mode: "minor" })).toMatchObject(MOODS.jazz.turned);
});

test.each(["waltz", "jig"])("a %s loops in whole bars, and drops on a bar line", (name) => {
  const mood = MOODS[name];
  const { beats } = meterOf(mood);
  const timingOf = (text) => readTiming(readIntent(text), { seconds: 17 }, mood.bpm, beats);
  const bars = (17 * timingOf("loop").bpm) / 60 / beats;
  expect(bars).toBeCloseTo(Math.round(bars));
  const { sections } = compose({ mood, seed: "", ...timingOf("drop at 7.3 seconds") });
  expect(sections.find((section) => section.name === "drop").at).toBeCloseTo(7.3);
});

test.each([
  ["happy sunny techno", "electronic"],
  ["sad chiptune", "chiptune"],
  ["spooky haunted house", "mystery"],
])("a style outweighs a feeling: %s is %s", (text, mood) => {
  expect(readBed(readIntent(text, VOCABULARY), {}).settings.mood).toBe(mood);
});
