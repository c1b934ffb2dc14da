import { expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { compose } from "../../src/providers/bed/composing/compose.ts";
import { INSTRUMENTS } from "../../src/providers/bed/instruments.ts";
import { MOODS } from "../../src/providers/bed/moods.ts";
import { checks } from "../../src/providers/bed/provider.ts";
import { performFirstVersion } from "../../src/providers/bed/recording/first-version.ts";
import { record } from "../../src/providers/bed/recording/master.ts";
import { perform } from "../../src/providers/bed/recording/perform.ts";
import { SAMPLE_RATE } from "../../src/providers/bed/recording/timing.ts";
import { sandbox, scratchFolder } from "../support/sandbox.ts";
import { ebur128, power, samplesOf } from "../support/sound.ts";

/** How much of a pitch, and of the octave above it, is in the samples. */
function strengthOf(samples, pitch) {
  return [pitch, pitch + 12].reduce((total, each) => {
    const step = (2 * Math.PI * 440 * 2 ** ((each - 69) / 12)) / SAMPLE_RATE;
    const along = (wave) => samples.reduce((sum, sample, at) => sum + sample * wave(step * at), 0);
    return total + Math.hypot(along(Math.sin), along(Math.cos));
  }, 0);
}

async function leftOf(chunks) {
  const samples = [];
  for await (const [left] of chunks) samples.push(...left);
  return Float32Array.from(samples);
}

test("every instrument sounds at both ends of its keys, and in tune", async () => {
  for (const [instrument, { keys, family }] of Object.entries(INSTRUMENTS)) {
    const middle = Math.round((keys[0] + 3 * keys[1]) / 4);
    for (const pitch of new Set([...keys, middle])) {
      const track = { part: { instrument, gain: 0 }, notes: [{ start: 0, end: 1, pitch, velocity: 80 }] };
      const samples = await leftOf(perform({ seconds: 0.25, bpm: 100, reverb: 0, tracks: [track] }));
      expect(power(samples), `${instrument} ${pitch}`).toBeGreaterThan(1e-8);
      if (pitch !== middle || keys[0] === keys[1] || family === "drums") continue;
      const neighbours = Math.max(strengthOf(samples, pitch - 1), strengthOf(samples, pitch + 1));
      expect(strengthOf(samples, pitch), instrument).toBeGreaterThan(2 * neighbours);
    }
  }
}, 60_000);

test("every instrument of the first version is as loud and as bright as on a full synthesiser, held and let go", async () => {
  const slopes = (samples) => samples.subarray(1).map((sample, at) => sample - samples[at]);
  for (const [instrument, { keys, sampled }] of Object.entries(INSTRUMENTS)) {
    if (sampled) continue;
    const pitch = Math.round((keys[0] + keys[1]) / 2);
    const notes = [0, 0.3].map((start) => ({ start, end: start + 0.25, pitch, velocity: 90 - 100 * start }));
    const track = { part: { instrument, gain: 0, pan: -0.3, mellow: 0.1 }, notes };
    const score = { seconds: 1, bpm: 100, reverb: 0, tracks: [track] };
    const [ours, full] = [await leftOf(perform(score)), await leftOf(performFirstVersion(score))];
    expect(power(ours) / power(full), instrument).toBeWithin(0.75, 1.33);
    expect(power(slopes(ours)) / power(slopes(full)), instrument).toBeWithin(0.75, 1.33);
  }
}, 120_000);

test("notes that share a tone sound as they do alone", async () => {
  const part = { instrument: "slowStrings", gain: 0 };
  const spans = [
    [0, 1],
    [1.05, 3.5],
    [3.5, 3.6],
    [3.7, 12],
    [12, 12.5],
  ];
  const notes = spans.map(([start, end]) => ({ start, end, pitch: 60, velocity: 80 }));
  const play = (tracks) => leftOf(perform({ seconds: 13, bpm: 100, reverb: 0.5, tracks }));
  const shared = await play([{ part, notes }]);
  const apart = await play(notes.map((note) => ({ part, notes: [note] })));
  expect(power(shared)).toBeGreaterThan(1e-5);
  expect(shared).toEqual(apart);
});

test.each([
  ["piano", 8],
  ["funk", 6.5],
  ["ambient", 3],
  ["waltz", 5],
  ["percussion", 4],
  ["upbeat", 0.5],
])(
  "%s for %f s is that long, near -16 LUFS, unclipped, centred, and ends in silence",
  async (name, seconds) => {
    const { file: path, loudness } = await record(
      compose({ mood: MOODS[name], seconds, seed: "" }),
      scratchFolder(),
      new AbortController().signal,
    );
    const samples = samplesOf(path);
    const { lufs, truePeak } = ebur128(path);
    expect(samples).toHaveLength(seconds * SAMPLE_RATE);
    expect(lufs).toBeWithin(-16.7, -15.3);
    expect(Math.abs(loudness - lufs)).toBeLessThan(0.3);
    expect(truePeak).toBeLessThan(-0.5);
    expect(Math.abs(samples.reduce((sum, sample) => sum + sample) / samples.length)).toBeLessThan(0.001);
    expect(power(samples.slice(-240))).toBeLessThan(1e-6);
  },
  30_000,
);

test("a long recording stops soon after it is aborted", async () => {
  const folder = scratchFolder();
  const score = compose({ mood: MOODS.upbeat, seconds: 600, seed: "" });
  await expect(record(score, folder, AbortSignal.timeout(100))).rejects.toThrow("timed out");
  expect(readdirSync(folder)).toEqual([]);
}, 30_000);

test("a resolved bed is a draft whose beats fall where its tempo says", async () => {
  const box = sandbox();
  const bed = await box.resolve("bgm", "upbeat pop in D major, 100 bpm, 60 seconds", "--duration", "9");
  expect(bed).toMatchObject({
    duration: 9,
    provenance: { draft: true, library_key: "upbeat", bpm: 100, key: "D major" },
  });
  expect(box.globalLedger()).toEqual([]);
  const samples = samplesOf(box.path(bed.path));
  const near = (seconds) =>
    power(samples.subarray(Math.round(seconds * SAMPLE_RATE), Math.round((seconds + 0.04) * SAMPLE_RATE)));
  for (let beat = 1; beat <= 12; beat++)
    expect(near(beat * 0.6)).toBeGreaterThan(1.5 * near(beat * 0.6 - 0.045));
}, 30_000);

test("a request gives the same bytes again, and --another gives others", async () => {
  const [one, other] = [sandbox(), sandbox()];
  const [first, same] = await Promise.all([one, other].map((each) => each.resolve("bgm", "lofi, 5 seconds")));
  const another = await one.resolve("bgm", "lofi, 5 seconds", "--another");
  expect(first.duration).toBe(5);
  expect(same.sha256).toBe(first.sha256);
  expect(readFileSync(one.path(another.path)).equals(one.bytes(first.path))).toBe(false);
}, 30_000);

test("more than ten minutes is a usage error", async () => {
  const { status, stdout } = await sandbox().run([
    "resolve",
    "--type",
    "bgm",
    "--intent",
    "calm",
    "--duration",
    "601",
    "--json",
  ]);
  expect(status).toBe(2);
  expect(JSON.parse(stdout).code).toBe("limit_exceeded");
});

test("doctor finds the embedded instruments whole", () => {
  expect(checks()).toMatchObject([{ ok: true, required: true }]);
});

test("a loop runs from its end into its start with no step and no dip", async () => {
  const box = sandbox();
  const bed = await box.resolve("bgm", "ambient pads", "--loop", "--duration", "4");
  expect(box.ledger()).toMatchObject([{ provenance: { loop: true, sections: [{ at: 0 }] } }]);
  const samples = samplesOf(box.path(bed.path));
  const steps = samples.subarray(1, 480).map((sample, at) => Math.abs(sample - samples[at]));
  expect(samples).toHaveLength(4 * SAMPLE_RATE);
  expect(Math.abs(samples[0] - samples.at(-1))).toBeLessThan(1.5 * Math.max(...steps));
  for (const edge of [samples.subarray(0, 4800), samples.subarray(-4800)])
    expect(power(edge)).toBeGreaterThan(power(samples) / 5);
});

test("a drop comes at its second, whatever the tempo", async () => {
  const box = sandbox();
  const bed = await box.resolve(
    "bgm",
    "edm at 128 bpm, quiet intro then drop at 2.5 seconds",
    "--duration",
    "6",
  );
  expect(bed.provenance.sections).toContainEqual({ name: "drop", at: 2.5 });
  const samples = samplesOf(box.path(bed.path));
  const between = (from, to) => power(samples.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE));
  expect(between(2.5, 4)).toBeGreaterThan(3 * between(0, 2.5));
  expect(between(2.5, 2.55)).toBeGreaterThan(5 * between(2.45, 2.5));
});
