import { expect, test } from "bun:test";
import fc from "fast-check";
import { soundOf } from "../../src/core/sound/sound.ts";
import { listen } from "../../src/providers/fit/listen.ts";
import { planLength, planLoop } from "../../src/providers/fit/plan.ts";
import { splice } from "../../src/providers/fit/splice.ts";

const RATE = 8000;

/** Two low tones, which swell and may die away. No step from one sample to the next reaches 0.05. */
function swelling({ frames, hertz, swells, decay }) {
  const sample = (_, at) => {
    const [time, left] = [at / RATE, (frames - at) / RATE];
    const wave = Math.sin(2 * Math.PI * hertz * time) + Math.sin(2 * Math.PI * 61 * time);
    const envelope =
      (0.7 + 0.3 * Math.sin(swells * time)) * Math.min(1, time * 100, decay ? (left / decay) ** 3 : 1);
    return 0.2 * wave * envelope;
  };
  return soundOf(RATE, [Float32Array.from({ length: frames }, sample)]);
}

test("any sound fitted or looped to any length has that length, and no click", async () => {
  const cases = fc.record({
    frames: fc.oneof(fc.integer({ min: 1, max: RATE }), fc.integer({ min: RATE, max: 9 * RATE })),
    wanted: fc.oneof(fc.integer({ min: 400, max: RATE }), fc.integer({ min: RATE, max: 20 * RATE })),
    hertz: fc.integer({ min: 40, max: 200 }),
    swells: fc.integer({ min: 0, max: 20 }),
    decay: fc.constantFrom(0, 0.5, 2),
    bar: fc.constantFrom(undefined, 0.9 * RATE, 2.37 * RATE),
    loop: fc.boolean(),
  });
  const holds = async ({ wanted, bar, loop, ...shape }) => {
    const sound = swelling(shape);
    const source = { ...(await listen(sound, new AbortController().signal)), bar, loops: false };
    const result = splice(sound, (loop ? planLoop : planLength)(source, wanted));
    expect(result.frames).toBe(wanted);
    const [samples] = result.read(0, wanted);
    const after = (at) => samples[at + 1] ?? (loop ? samples[0] : 0);
    expect(
      samples.reduce((most, sample, at) => Math.max(most, Math.abs(after(at) - sample)), 0),
    ).toBeLessThan(0.075);
  };
  await fc.assert(fc.asyncProperty(cases, holds), { seed: 13, numRuns: 80, endOnFailure: true });
});
