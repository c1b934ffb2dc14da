import { expect, test } from "bun:test";
import fc from "fast-check";
import { compose } from "../../src/providers/bed/composing/compose.ts";
import { chordOf, leadVoices } from "../../src/providers/bed/composing/harmony.ts";
import { INSTRUMENTS } from "../../src/providers/bed/instruments.ts";
import { meterOf } from "../../src/providers/bed/mood.ts";
import { MOODS } from "../../src/providers/bed/moods.ts";

const moods = Object.values(MOODS);

test("every pattern is whole bars, and every progression whole phrases", () => {
  for (const mood of moods) {
    const { beats, steps } = meterOf(mood);
    const bar = new RegExp(`^[Xxon\\d<>^.-]{${beats * steps}}$`);
    for (const each of mood.parts.flatMap(({ pattern }) => pattern.split("|"))) expect(each).toMatch(bar);
    for (const each of [...mood.progressions, ...(mood.turned?.progressions ?? [])])
      expect(each.split(" ").map((symbol) => chordOf(symbol, 0)).length % 4).toBe(0);
  }
});

test("from C to F, the common note stays and the others step", () => {
  expect(leadVoices(chordOf("IV", 0), 64, [60, 64, 67])).toEqual([60, 65, 69]);
});

test("any bed starts on the first beat, stays playable, and ends on its tonic with time to ring", () => {
  const commission = fc.record({
    mood: fc.constantFrom(...moods),
    seconds: fc.integer({ min: 1, max: 1200 }).map((tenths) => tenths / 10),
    bpm: fc.option(fc.integer({ min: 30, max: 300 }), { nil: undefined }),
    seed: fc.string(),
  });
  fc.assert(
    fc.property(commission, (asked) => {
      const { tracks, bpm, endsAt, key } = compose(asked);
      const notes = tracks.flatMap((track) => track.notes.map((note) => ({ ...note, part: track.part })));
      const isPlayable = ({ part, pitch, velocity, start, end }) => {
        const [low, high] = INSTRUMENTS[part.instrument].keys;
        return pitch >= low && pitch <= high && velocity > 0 && start < end;
      };
      if (asked.bpm) expect(bpm).toBe(asked.bpm);
      else expect(Math.abs(bpm / asked.mood.bpm - 1)).toBeLessThanOrEqual(0.07);
      expect(notes.some(({ start }) => start === 0)).toBe(true);
      expect(notes.filter((note) => !isPlayable(note))).toEqual([]);
      expect((endsAt * bpm) / 60).toBeCloseTo(Math.round((endsAt * bpm) / 60));
      expect(asked.seconds - endsAt).toBeGreaterThan(Math.min(1.79, asked.seconds / 3));
      const bass = tracks.find(({ part }) => part.role === "bass");
      if (bass) expect(bass.notes.at(bass.part.stack ? -2 : -1).pitch % 12).toBe(key.tonic);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("the intro is thinner than the last chorus", () => {
  for (const mood of moods) {
    const { tracks, bpm, endsAt } = compose({ mood, seconds: 30, seed: "" });
    const bar = (60 * meterOf(mood).beats) / bpm;
    const playing = (from, to) =>
      tracks.filter(({ notes }) => notes.some(({ start, end }) => start < to && end > from)).length;
    expect(playing(0, bar * 0.9)).toBeLessThan(playing(endsAt - 2 * bar, endsAt));
  }
});
