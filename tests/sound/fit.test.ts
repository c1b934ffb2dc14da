import { expect, test } from "bun:test";
import { rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { encoded, ffmpeg, wav } from "../support/media.ts";
import { sandbox } from "../support/sandbox.ts";
import { ebur128, power, samplesOf } from "../support/sound.ts";

const RATE = 16_000;
const made = (expression, seconds, rate = RATE) =>
  ffmpeg(`-f lavfi -i aevalsrc='${expression}':s=${rate}:d=${seconds}`, "wav");
/** A beat every 0.47 s over a held note, which from `end` on rings out. */
const beats = (end) =>
  `if(lt(t,${end}),0.5*sin(2*PI*900*mod(t,0.47))*exp(-40*mod(t,0.47))+0.1*sin(2*PI*223*t),0.4*sin(2*PI*330*(t-${end}))*exp(-3*(t-${end})))`;
const noise = (seconds) => ffmpeg(`-f lavfi -i anoisesrc=d=${seconds}:a=0.2:seed=1:r=${RATE}`, "wav");

function withFfmpeg(box = sandbox()) {
  symlinkSync(Bun.which("ffmpeg"), join(box.bin, "ffmpeg"));
  return box;
}

async function fitted(bytes, ...flags) {
  const box = sandbox();
  box.write("in.wav", bytes);
  const record = await box.json(["resolve", "--type", "bgm", "--from", "in.wav", ...flags]);
  return { record, samples: samplesOf(box.path(record.path)), box };
}

const twice = (samples) => Float32Array.from([...samples, ...samples]);

/** The sharpest bend of the wave, which a click makes large. */
const sharpest = (samples) =>
  samples
    .subarray(2)
    .reduce((most, next, at) => Math.max(most, Math.abs(next - 2 * samples[at + 1] + samples[at])), 0);

/** In dB, for each stretch of this many samples. */
const levels = (samples, size) =>
  Array.from(
    { length: Math.floor(samples.length / size) },
    (_, at) => 10 * Math.log10(power(samples.subarray(at * size, (at + 1) * size))),
  );
const spread = (values) => Math.max(...values) - Math.min(...values);

function beatGaps(samples) {
  const times = [];
  for (const [at, sample] of samples.entries()) {
    if (Math.abs(sample) > 0.3 && at / RATE > (times.at(-1) ?? -1) + 0.1) times.push(at / RATE);
  }
  return times.slice(1).map((time, at) => time - times[at]);
}

test("a held tone is lengthened with no click and no change of level", async () => {
  const { samples, record } = await fitted(made("0.3*sin(2*PI*217.3*t)", 3), "--fit", "--duration", "11.11");
  expect(samples).toHaveLength(11.11 * RATE);
  expect(record.provenance.joins.length).toBeGreaterThan(2);
  expect(sharpest(samples)).toBeLessThan(0.003);
  expect(spread(levels(samples.subarray(0, 9 * RATE), 800))).toBeLessThan(0.3);
  expect(power(samples.subarray(-160))).toBeLessThan(1e-7);
});

test("noise loops at any length, at one level through its joins and its seam", async () => {
  const { samples, record } = await fitted(noise(7), "--loop", "--duration", "23.456");
  expect(samples).toHaveLength(23.456 * RATE);
  expect(record.provenance.loop).toBe(true);
  expect(spread(levels(twice(samples), 3200))).toBeLessThan(0.8);
});

test.each([8, 30])("music fitted to %d s keeps its beat, and its own ending", async (seconds) => {
  const { samples, record } = await fitted(made(beats(14.1), 16.5), "--fit", "--duration", String(seconds));
  expect(samples).toHaveLength(seconds * RATE);
  expect(record.provenance.ending).toBe("own");
  for (const gap of beatGaps(samples.subarray(0, (seconds - 3) * RATE))) expect(gap).toBeWithin(0.46, 0.48);
  expect(power(samples.subarray(-160))).toBeLessThan(1e-6);
});

test.each([[[]], [["--duration", "20"]]])("a loop keeps its beat across the seam, with %j", async (flags) => {
  const { samples } = await fitted(made(beats(14.1), 16.5), "--loop", ...flags);
  if (flags.length > 0) expect(samples).toHaveLength(20 * RATE);
  expect(spread(beatGaps(twice(samples)).slice(1))).toBeLessThan(0.015);
  expect(sharpest(twice(samples))).toBeLessThan(0.25);
});

test("a file that was made as a loop is repeated whole", async () => {
  const loop = "0.5*sin(2*PI*(500+200*floor(t/0.5))*mod(t,0.5))*exp(-9*mod(t,0.5))*(0.5-mod(t,0.5))";
  const { record } = await fitted(made(loop, 4), "--fit", "--duration", "13");
  expect(record.provenance.joins).toEqual([4, 8, 12]);
});

test("a hit is not stuttered, and the caller is told", async () => {
  const { record, samples } = await fitted(made("sin(900*t)*exp(-5*t)", 1.2), "--fit", "--duration", "4");
  expect(samples).toHaveLength(4 * RATE);
  expect(record.unmet).toMatchObject([{ wish: "--fit" }]);
});

test("--loudness agrees with ffmpeg, and says when it cannot be reached", async () => {
  const { record, box } = await fitted(made(beats(4), 6), "--loudness", "-13");
  const { lufs, truePeak } = ebur128(box.path(record.path));
  expect(Math.abs(lufs + 13)).toBeLessThan(0.3);
  expect(truePeak).toBeLessThanOrEqual(-1);
  expect(record.loudness).toBeCloseTo(-13, 0);
  expect((await fitted(made("0", 1), "--loudness", "-16")).record.unmet).toEqual([
    { wish: "--loudness -16", why: "the sound is silent" },
  ]);
});

test("a long result is compressed, and keeps its length, level and peak", async () => {
  const box = withFfmpeg();
  box.write("in.wav", ffmpeg("-f lavfi -i anoisesrc=d=5:c=pink:seed=1 -ac 2", "wav"));
  const record = await box.json(
    "resolve -t bgm --from in.wav --loop --duration 75.01 --loudness -11".split(" "),
  );
  const { lufs, truePeak } = ebur128(box.path(record.path));
  expect(statSync(box.path(record.path)).size).toBeLessThan(1.5e6);
  expect(samplesOf(box.path(record.path))).toHaveLength(Math.round(75.01 * 48_000));
  expect(Math.abs(lufs + 11)).toBeLessThan(0.5);
  expect(truePeak).toBeLessThanOrEqual(-1);
});

test("a long result keeps its own level, and stays WAV if ffmpeg cannot write Opus", async () => {
  const args = "resolve -t bgm --from in.wav --fit --duration 80 --json".split(" ");
  const noise = ffmpeg("-f lavfi -i anoisesrc=d=5:c=brown:seed=1 -ac 2 -ar 44100", "wav");
  const [box, broken] = [withFfmpeg(), sandbox()];
  for (const each of [box, broken]) each.write("in.wav", noise);
  const record = JSON.parse((await box.run(args)).stdout);
  expect(record.path).toEndWith(".opus");
  expect(samplesOf(box.path(record.path))).toHaveLength(80 * 48_000);
  expect(Math.abs(ebur128(box.path(record.path)).lufs - record.loudness)).toBeLessThan(0.5);

  writeFileSync(join(broken.bin, "ffmpeg"), "#!/bin/sh\necho Unknown encoder >&2; exit 1\n", { mode: 0o755 });
  const { stdout, stderr } = await broken.run(args);
  expect(JSON.parse(stdout)).toMatchObject({ path: expect.stringMatching(/\.wav$/), duration: 80 });
  expect(stderr).toContain("Unknown encoder");
});

test("other formats need ffmpeg, and the failure says how to get it", async () => {
  const box = sandbox();
  box.write("in.m4a", encoded("m4a"));
  const args = "resolve -t sfx --from in.m4a --fit --duration 3".split(" ");
  expect(await box.json(args)).toMatchObject({
    code: "ffmpeg_missing",
    fix: expect.stringContaining("install ffmpeg"),
  });
  expect(await withFfmpeg(box).json(args)).toMatchObject({ id: "sfx_002", duration: 3 });
});

test("a derived asset has its source's terms, keeps it from going, and is made again from it", async () => {
  const box = sandbox();
  box.write("in.wav", noise(2));
  const source = await box.json("resolve -t bgm --from in.wav --license CC-BY-4.0 --credit Ann".split(" "));
  const args = ["resolve", "-t", "bgm", "--from", source.id, "--fit", "--duration", "5"];
  const derived = await box.json(args);
  expect(derived.provenance).toMatchObject({
    derived_from: source.sha256,
    license: "CC-BY-4.0",
    credit: "Ann",
  });
  expect(await box.json(args)).toMatchObject({ id: derived.id, _source: "cached" });
  expect((await box.json(["remove", source.id])).code).toBe("in_use");

  box.write("index.html", `<audio src="${derived.path}"></audio>`);
  await box.run(["prune", "--yes"]);
  expect(box.bytes(source.path).equals(box.bytes("in.wav"))).toBe(true);
  expect((await box.run(["credits"])).stdout.match(/Ann/g)).toHaveLength(1);

  for (const mend of [args, ["verify", "--fix"]]) {
    rmSync(box.path(derived.path));
    expect((await box.run(mend)).status).toBe(0);
    expect(box.exists(derived.path)).toBe(true);
  }
  expect(box.ledger()).toHaveLength(2);
});

test("--fit takes a source shorter than --duration, and follows the user's file when it changes", async () => {
  const box = sandbox();
  box.write("assets/bgm/harbour-theme.wav", noise(2));
  const ask = () => box.resolve("bgm", "harbour theme", "--fit", "--duration", "6");
  const first = await ask();
  expect(first.provenance.derived_from).toBe(box.ledger()[0].sha256);
  expect(first.unmet).toBeUndefined();
  expect((await ask()).id).toBe(first.id);
  box.write("assets/bgm/harbour-theme.wav", noise(3));
  expect((await ask()).sha256).not.toBe(first.sha256);
});

test("a bed is repeated on its bar lines, and stays a draft", async () => {
  const box = sandbox();
  const bed = await box.resolve("bgm", "upbeat pop, 120 bpm", "--duration", "12");
  const { provenance } = await box.json([
    "resolve",
    "-t",
    "bgm",
    "--from",
    bed.id,
    "--fit",
    "--duration",
    "26",
  ]);
  expect(provenance).toMatchObject({ draft: true, bpm: 120, ending: "own", final_chord_at: 24 });
  expect(provenance.joins.length).toBeGreaterThan(0);
  for (const join of provenance.joins) expect(join % 2).toBe(0);
});

test("a waltz is repeated on bars of three", async () => {
  const box = sandbox();
  const bed = await box.resolve("bgm", "waltz, 120 bpm", "--duration", "12");
  const { provenance } = await box.json([
    "resolve",
    "-t",
    "bgm",
    "--from",
    bed.id,
    "--fit",
    "--duration",
    "25.5",
  ]);
  expect(provenance).toMatchObject({ bpm: 120, meter: "3/4" });
  expect(provenance.joins.length).toBeGreaterThan(0);
  for (const join of provenance.joins) expect(join % 1.5).toBe(0);
});

test("a batch gives sources and results their ids in its own order", async () => {
  const box = sandbox();
  box.write("in.wav", wav({ seconds: 1 }));
  const requests = [{ intent: "pop" }, { from: "in.wav", loudness: -20 }, { intent: "whoosh", fit: false }];
  box.write("needs.json", JSON.stringify(requests.map((each) => ({ type: "sfx", ...each }))));
  const { stdout } = await box.run(["resolve", "--batch", "needs.json"]);
  expect(stdout.match(/resolved \w+/g)).toEqual(
    ["sfx_001", "sfx_003", "sfx_004"].map((id) => `resolved ${id}`),
  );
});

test.each([
  ["--fit", "invalid_argument"],
  ["--loudness 16", "invalid_argument"],
  ["--loudness loud", "invalid_argument"],
  ["--fit --duration 3601", "limit_exceeded"],
])("%s is refused before anything is made", async (flags, code) => {
  const box = sandbox();
  expect((await box.resolve("bgm", "calm", ...flags.split(" "))).code).toBe(code);
  expect(box.ledger()).toEqual([]);
});
