import { expect, test } from "bun:test";
import { figureOf, readIntent } from "../../src/core/intent/intent.ts";

test.each([
  ["a 45-second bed", { seconds: 45 }],
  ["upbeat, 15s", { seconds: 15 }],
  ["1 min 30 s of piano", { seconds: 90 }],
  ["two minute loop", { seconds: 120 }],
  ["twenty-five seconds of piano", { seconds: 25 }],
  ["a forty five second bed", { seconds: 45 }],
  ["a hundred and twenty seconds", { seconds: 120 }],
  ["one hundred ten bpm", { bpm: 110 }],
  ["sixteen seconds", { seconds: 16 }],
  ["seventy seconds", { seconds: 70 }],
  ["one ten-second sting", { seconds: 10 }],
  ["calm, 1:15", { seconds: 75 }],
  ["90s explainer bed", { seconds: 90 }],
  ["90s hip hop", {}],
  ["synthwave, 80s", {}],
  ["trap with 808s for a 9:16 reel", {}],
  ["drop at 12s, 2 second fade, 40 seconds", { seconds: 40 }],
  ["128BPM", { bpm: 128 }],
  ["100–110 bpm", { bpm: 105 }],
  ["tempo: 92.5", { bpm: 92.5 }],
  ["mid tempo 20 seconds", { seconds: 20 }],
  ["mid-tempo 20s", { seconds: 20 }],
  ["in Bb major", { note: "bb", mode: "major" }],
  ["in A minor", { note: "a", mode: "minor" }],
  ["in a minor key", { mode: "minor" }],
  ["for a major launch", {}],
  ["news of a major launch", {}],
])("%s states %j", (intent, wishes) => {
  const read = readIntent(intent);
  const { note, mode } = figureOf(read, "key") ?? {};
  const [seconds, bpm] = [figureOf(read, "length")?.seconds, figureOf(read, "tempo")?.bpm];
  expect({ seconds, bpm, note, mode }).toEqual(wishes);
});
