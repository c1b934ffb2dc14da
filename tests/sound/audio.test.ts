import { expect, test } from "bun:test";
import { watch } from "node:fs";
import { dirname, join } from "node:path";
import { askedText } from "../../src/core/gallery/takes.ts";
import { encoded, wav } from "../support/media.ts";
import { until } from "../support/processes.ts";
import { sandbox, writeFile } from "../support/sandbox.ts";
import { ebur128, samplesOf } from "../support/sound.ts";
import { lend, standIn } from "../support/stand-in.ts";

const NO_MUSIC = { mode: "none" };

function project(request, ...programs) {
  const box = sandbox();
  lend(box, ...programs);
  const ask = (content) =>
    box.write("audio_request.json", typeof content === "string" ? content : JSON.stringify(content, null, 1));
  ask(request);
  box.write("take.wav", wav({ seconds: 2 }));
  return { ...box, ask, meta: () => JSON.parse(box.read("audio_meta.json")) };
}

async function elementsOf(html) {
  const found = [];
  const element = (each) => found.push({ tag: each.tagName, ...Object.fromEntries(each.attributes) });
  await new HTMLRewriter().on("*", { element }).transform(new Response(html)).text();
  return found;
}

test("a script becomes the original's meta file, and only what was edited is made again", async () => {
  const lines = [
    { id: "01", text: "Meet Acme.", sfx: ["whoosh"] },
    { id: "02", text: "It is fast.", sfx: ["whoosh", "purple elephant"] },
  ];
  const box = project({ lines, bgm: { query: "calm piano" } }, "flite");
  const { status, stdout, stderr } = await box.run(["audio"]);
  const meta = box.meta();
  expect(status).toBe(0);
  expect(stdout).toMatch(/^wrote audio_meta\.json \([\d.]+s, 2 lines, music, 2 cues, 1 unmet\)\n$/);
  expect(stderr).toContain("not honoured: purple elephant (line 02: ");
  expect(meta).toMatchObject({
    tts_provider: "system",
    bgm_pending: false,
    bgm: { mode: "generate", query: "calm piano", duration_s: meta.total_duration_s },
    voices: [
      {
        id: "01",
        words: [
          { id: "w0", text: "Meet" },
          { id: "w1", text: "Acme." },
        ],
      },
      { id: "02" },
    ],
    sfx: [
      { id: "01", name: "whoosh", source: "local", offset_s: 0 },
      { id: "02", name: "whoosh" },
    ],
    unmet: [{ id: "02", wish: "purple elephant" }],
  });
  const seconds = (path) => samplesOf(box.path(path), 8000).length / 8000;
  expect(seconds(meta.voices[0].path) + seconds(meta.voices[1].path)).toBeCloseTo(meta.total_duration_s, 2);
  expect(seconds(meta.bgm.path)).toBeCloseTo(meta.total_duration_s, 2);
  expect(meta.sfx[0].file).not.toBe(meta.sfx[1].file);
  // A mono voice plays through both speakers.
  const level = ({ path, volume }, more = 0) => ebur128(box.path(path)).lufs + 20 * Math.log10(volume) + more;
  expect(level(meta.voices[0], 3)).toBeWithin(-15.6, -14.4);
  expect(level(meta.bgm)).toBeWithin(-31, -29);

  const ledger = box.ledger();
  await box.run(["audio", "--provider", "system", "--bgm-mode", "generate"]);
  expect(box.ledger()).toEqual(ledger);
  expect(box.meta()).toEqual(meta);

  box.ask({ lines: [lines[0], { id: "02", text: "It is very fast." }] });
  expect((await box.run(["audio", "--only", "tts"])).stderr).toContain("--only bgm,sfx");
  expect(box.ledger().slice(ledger.length)).toMatchObject([{ type: "voice" }]);
  expect(box.meta()).toMatchObject({ bgm: meta.bgm, sfx: meta.sfx, voices: [meta.voices[0], {}] });
});

test("cues peak on their words, music ducks under speech, and text stays text", async () => {
  const words = [
    { text: "<b>Start", start: 0.1, end: 0.5 },
    { word: "art", start: 0.6, end: 0.9 },
    { text: "&-->", start: 5, end: 5.4 },
    { text: "Art!", start: 5.5, end: 5.9 },
  ];
  const sfx = [
    { name: "whoosh", on: "start" },
    { name: "pop", on: "ART" },
    { name: "pop", on: "art" },
  ];
  const box = project({ lines: [{ id: '"><script>', audio: "take.wav", words, sfx }], bgm: "harbour theme" });
  box.write("take.wav", wav({ seconds: 6 }));
  box.write("assets/bgm/harbour-theme.wav", wav({ seconds: 3, hertz: 200 }));
  const meta = await box.json(["audio", "--html", "parts/audio.html", "--captions", "all.vtt"]);
  expect(meta).toMatchObject({
    tts_provider: "recording",
    voice_credit: "Voice: your own recording",
    unmet: [],
  });

  const [voice, music, ...cues] = await elementsOf(box.read("parts/audio.html"));
  expect([voice, music, ...cues].map(({ tag }) => tag)).toEqual(Array(5).fill("audio"));
  for (const [at, cue] of cues.entries()) {
    const samples = samplesOf(box.path(cue.src), 8000).map(Math.abs);
    const peak = samples.indexOf(Math.max(...samples)) / 8000 - Number(cue["data-media-start"] ?? 0);
    expect(Math.abs(Number(cue["data-start"]) + peak - [0.1, 0.6, 5.5][at])).toBeLessThan(1 / 30);
  }
  const [{ points }] = JSON.parse(music["data-automation"].replaceAll("&quot;", '"')).lanes;
  const { volume: low, volume_alone: high } = meta.bgm;
  expect(points.map(({ v }) => v)).toEqual([low, low, high, high, low, low]);
  expect(points[1].t).toBeGreaterThan(0.9);
  expect(points[4].t).toBeLessThan(5);
  expect(box.read("all.vtt")).toContain("\n&lt;b&gt;Start art\n");
  expect(box.read("all.vtt")).toContain("00:00:05.000 --> 00:00:06.000\n&amp;--&gt; Art!");
});

test("a recording takes the request's speed, and so do its words", async () => {
  const lines = [{ id: 1, audio: "take.m4a", words: [{ text: "Hi", start: 0.5, end: 1 }] }];
  const box = project({ speed: 2, lines, bgm: NO_MUSIC }, "ffmpeg");
  box.write("take.m4a", encoded("m4a"));
  const [voice] = (await box.json(["audio"])).voices;
  expect(voice).toMatchObject({ id: "1", source: "recording", words: [{ start: 0.25, end: 0.5 }] });
  expect(voice.duration_s).toBeCloseTo(0.5, 1);
});

test("a recording is transcribed once if hyperframes can, and otherwise said to have no timings", async () => {
  const box = project({ lines: [{ id: "a", audio: "take.wav" }] });
  const run = () => box.json(["audio", "--no-bgm"]);
  expect(await run()).toMatchObject({
    bgm: null,
    voices: [{ words: [] }],
    unmet: [{ id: "a", wish: "word timings" }],
  });

  const hyperframes = standIn(box, "hyperframes", ({ flag, fs }) =>
    fs.writeFileSync(`${flag("--dir")}/transcript.json`, '[{"text":"Hello","start":0.1,"end":0.4}]'),
  );
  expect((await run()).unmet[0].why).toContain("--local-only");
  writeFile(join(box.home, ".cache/hyperframes/whisper/models/ggml-small.en.bin"), "");
  for (const _ of [1, 2])
    expect(await run()).toMatchObject({ voices: [{ words: [{ text: "Hello" }] }], unmet: [] });
  expect(hyperframes.calls("transcribe")).toHaveLength(1);
});

test("a line that cannot be spoken fails the run, and leaves the meta file whole", async () => {
  const box = project({ lines: [{ id: "a", audio: "take.wav" }], bgm: NO_MUSIC });
  await box.run(["audio", "--hyperframes", box.project], { cwd: dirname(box.project) });
  const before = box.read("audio_meta.json");
  box.ask({ lines: [{ id: "b", text: "There is no voice here." }] });
  const { status, stderr } = await box.run(["audio"]);
  expect(status).toBe(1);
  expect(stderr).toContain('line "b" could not be spoken');
  expect(stderr).not.toMatch(/--from|\[pause/);
  expect(box.read("audio_meta.json")).toBe(before);
});

test("a line that is only a pause is refused before anything is made", async () => {
  const lines = [
    { id: "a", audio: "take.wav" },
    { id: "b", text: "[pause 2s]" },
  ];
  const box = project({ lines });
  const { status, stderr } = await box.run(["audio"]);
  expect(status).toBe(2);
  expect(stderr).toContain('lines[1].text (line "b") cannot be used: it is only a pause');
  expect(box.ledger()).toEqual([]);
});

const second = (line) => ({
  lines: [
    { id: "a", audio: "take.wav" },
    { id: "b", ...line },
  ],
});

test.each(
  [
    ['{"lines": [\n{"id":"a"}\n{"id":"b"}]}', "audio_request.json:3: not valid JSON"],
    ['{"lines": [\n{"id":"a"},\n]}', "audio_request.json:2: not valid JSON"],
    [[], "the request must be a JSON object"],
    [{ line: [] }, 'no "lines" and no "bgm", only "line"'],
    [second({ text: 7 }), 'audio_request.json:9: lines[1].text (line "b") must be text'],
    [second({ txt: "Hi" }), 'has "txt", but no "text" or "audio"'],
    [second({ id: "a" }), "lines[1].id"],
    [second({ text: "Hi [pause 90s]" }), "lines[1].text"],
    [second({ audio: "take.wav", words: [{ text: "Hi", start: 120, end: 480 }] }), "starts at 120"],
    [
      second({ audio: "take.wav", words: [1, 0].map((at) => ({ text: "Hi", start: at, end: at })) }),
      "words[1] ",
    ],
    [second({ text: "Hi", sfx: [{ name: "pop", on: "Acme" }] }), "lines[1].sfx[0].on"],
    [second({ audio: "../outside.wav" }), "lines[1].audio"],
    [second({ audio: "audio_request.json" }), "lines[1].audio"],
    [second({ audio: "take.wav", words: [{ text: "Hi", start: 2, end: 1 }] }), "lines[1].words[0]"],
    [{ ...second(), speed: 9 }, "speed must be a number from 0.5 to 2"],
    [{ ...second(), provider: "gemini" }, 'provider is an unknown provider "gemini"'],
    [{ bgm: { duration: 3601 } }, "bgm.duration"],
    [{ lines: Array(1001).fill({ text: "Hi" }) }, "limit of 1,000 lines"],
    [{ lines: Array(12).fill({ text: "words ".repeat(1500) }) }, "limit of an hour"],
  ].map(([request, message]) => [message, request]),
)("a request is refused before anything is made: %s", async (message, request) => {
  const box = project(request);
  box.write("../outside.wav", wav());
  const { status, stderr } = await box.run(["audio"]);
  expect(stderr).toContain(message);
  expect(status).toBe(2);
  expect(box.exists(".media") || box.exists("audio_meta.json")).toBe(false);
});

test("a file saved on Windows, with keys in another case, is read, and an unused field is reported", async () => {
  const box = project(
    '\ufeff{\r\n"Lines":[{"ID":"a","Audio":".\\\\take.wav","SFX":"pop","style":"calm"}],\r\n"BGM":null}',
  );
  const meta = await box.json(["audio"]);
  expect(meta).toMatchObject({ bgm: null, voices: [{ id: "a" }], sfx: [{ name: "pop" }] });
  expect(meta.unmet[0].wish).toBe("lines[].style");
});

test.each(["--html", "--out"])("%s does not write over a page", async (flag) => {
  const box = project(second());
  box.write("index.html", "<h1>Mine</h1>");
  expect((await box.run(["audio", flag, "index.html"])).status).toBe(2);
  expect(box.read("index.html")).toBe("<h1>Mine</h1>");
});

test("no temporary file, which a kill would leave, ever lies beside the files that are written", async () => {
  const box = project({ lines: [{ audio: "take.wav" }], bgm: NO_MUSIC });
  const seen = new Set();
  const watcher = watch(box.project, (_, name) => seen.add(name));
  await box.run(["audio", "--html", "audio.html", "--captions", "audio.vtt"]);
  await until(() => seen.has("audio_meta.json")).finally(() => watcher.close());
  expect([...seen].filter((name) => name?.endsWith(".tmp"))).toEqual([]);
});

test("a line's own last pause replaces the breath, which the gallery does not show", async () => {
  const lines = [{ text: "One. [long pause]" }, { text: "Two.", words: [{ text: "Two", start: 0, end: 1 }] }];
  const box = project({ lines, bgm: NO_MUSIC }, "flite");
  const { unmet } = await box.json(["audio"]);
  expect(unmet).toMatchObject([{ wish: 'lines[].words without "audio"' }]);
  expect(box.ledger()[0].provenance.prompt).toBe("One. [long pause]");
  expect(box.ledger().map(askedText)).toEqual(["One. [long pause]", "Two."]);
});

test("lines in different voices are reported, until the request names one", async () => {
  const lines = [{ text: "One." }, { text: "Two." }];
  const box = project({ lines: lines.slice(0, 1), bgm: NO_MUSIC }, "flite");
  await box.run(["audio"]);
  await box.run(["prefs", "record", "--key", "voice", "--value", "rms"]);
  box.ask({ lines, bgm: NO_MUSIC });
  expect((await box.json(["audio"])).unmet).toMatchObject([
    { wish: "one narrator", why: expect.stringContaining("rms speaks 02") },
  ]);
  expect(await box.json(["audio", "--voice", "rms"])).toMatchObject({ voice_id: "rms", unmet: [] });
});
