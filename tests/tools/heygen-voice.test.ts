import { expect, test } from "bun:test";
import { rmSync } from "node:fs";
import { wav } from "../support/media.ts";
import { lend } from "../support/stand-in.ts";
import { fileServer, refusal, withHeygen } from "./heygen.ts";
import { declineOf } from "./outcomes.ts";

// heygen is the only provider of voices that uses the network, so these run the whole cascade.

const files = { speech: wav({ seconds: 1 }), other: wav({ seconds: 2 }) };
const url = fileServer(files);
const VOICES = { "voice list": { data: [{ voice_id: "first" }, { voice_id: "second" }] } };
const speech = (name, more) => ({ data: { audio_url: url(name), duration: 1, ...more } });
const speaking = (reply) => withHeygen({ ...VOICES, "voice speech create": reply });

test("a script is spoken as data, and the service's timings are mapped back to its words", async () => {
  const heard = ["<start>", "minus", "five", "degrees."].map((word, at) => ({
    word,
    start: at / 5,
    end: (at + 1) / 5,
  }));
  const { box, heygen } = speaking(speech("speech", { word_timestamps: heard }));
  const reply = await box.json(["resolve", "--type=voice", "--intent=-5 **degrees**", "--speed=1.2"]);
  expect(reply).toMatchObject({
    source: "generated",
    provenance: { provider: "heygen.tts", voice: "first", timings: "engine" },
  });
  expect(JSON.parse(box.read(reply.word_timings))).toEqual([
    { word: "-5", start: 0.2, end: 0.6 },
    { word: "degrees", start: 0.6, end: 0.8 },
  ]);
  expect(box.read(reply.captions)).toContain("\n-5 degrees\n");
  expect(heygen.calls("voice speech")[0].args.slice(3)).toEqual([
    "--text=minus five degrees.",
    "--voice-id=first",
    "--speed=1.2",
  ]);
  expect(box.read(".media/manifest.jsonl")).not.toContain("secret");
});

test("the voice is one for the script's language, and --voice-id and --lang are passed on", async () => {
  const { box, heygen } = speaking(speech("speech", { word_timestamps: null }));
  await box.resolve("voice", "本日はありがとうございます");
  await box.resolve("voice", "Bom dia", "--lang", "pt-BR", "--voice-id", "mine");
  expect(heygen.calls("voice list").map(({ args }) => args[3])).toEqual(["--language=Japanese"]);
  expect(heygen.calls("voice speech")[1].args.slice(4)).toEqual(["--voice-id=mine", "--locale=pt-BR"]);
});

test("--another speaks with the next voice", async () => {
  const { box } = speaking([speech("speech"), speech("other")]);
  await box.resolve("voice", "Hello");
  expect(await box.resolve("voice", "Hello", "--another")).toMatchObject({
    duration: 2,
    provenance: { voice: "second" },
  });
});

test("identical requests at once pay once and share one record", async () => {
  const { box, heygen } = speaking({ ...speech("speech"), delay: 500 });
  const replies = await Promise.all(Array.from({ length: 4 }, () => box.resolve("voice", "Hello")));
  expect(replies.map(({ id }) => id)).toEqual(Array(4).fill("voice_001"));
  expect(heygen.calls("voice speech")).toHaveLength(1);
});

test("speech whose download failed is fetched by the next request without paying again", async () => {
  const { box, heygen } = speaking([speech("late"), speech("other")]);
  expect(declineOf(await box.resolve("voice", "Hello"), "heygen").code).toBe("download_failed");
  files.late = "<!doctype html><html><body>Sign in to the Wi-Fi</body></html>";
  expect((await box.resolve("voice", "Hello")).ok).toBe(false);
  files.late = wav({ seconds: 3 });
  expect((await box.resolve("voice", " hello ")).duration).toBe(3);
  expect(heygen.calls("voice speech")).toHaveLength(1);
  expect((await box.resolve("voice", "Hello", "--provider", "heygen")).duration).toBe(2);
});

test("speech that the project could not take is not paid for again once it can", async () => {
  const { box, heygen } = speaking(speech("speech"));
  const obstacle = box.write(".media/audio", "a file where a folder belongs");
  expect((await box.resolve("voice", "Hello")).ok).toBe(false);
  expect(heygen.calls("voice speech")).toHaveLength(1);
  rmSync(obstacle);
  expect((await box.resolve("voice", "Hello")).ok).toBe(true);
  expect(heygen.calls("voice speech")).toHaveLength(1);
});

test("speech that timed out is not ordered again", async () => {
  const { box, heygen } = speaking([refusal("timeout", 4), speech("speech")]);
  for (const _ of [1, 2])
    expect(declineOf(await box.resolve("voice", "Hello"), "heygen").code).toBe("unconfirmed");
  expect(heygen.calls("voice speech")).toHaveLength(1);
});

test("a refusal is not retried, and passes to a local voice", async () => {
  const { box, heygen } = speaking(refusal("insufficient_credit"));
  lend(box, "flite");
  expect((await box.resolve("voice", "Hello")).provenance.provider).toBe("system.tts");
  expect(heygen.calls("voice speech")).toHaveLength(1);
});

test.each([
  ["a local engine's voice", "Hello", "--voice-id", "af_heart"],
  ["a length that cannot be promised", "Hello", "--duration", "3"],
  ["a script past the service's limit", "word ".repeat(1001), "--lang", "en"],
])("nothing is sent to the service for %s", async (_name, script, flag, value) => {
  const { box, heygen } = speaking(speech("speech"));
  expect((await box.resolve("voice", script, flag, value)).code).toBe("no_match");
  expect(heygen.calls()).toEqual([]);
});

test("nothing is bought in a project that has a credit limit", async () => {
  const { box, heygen } = speaking(speech("speech"));
  box.write(".hyperframes/credit-limit.json", '{"credits": 5}');
  expect(declineOf(await box.resolve("voice", "Hello"), "heygen").code).toBe("credit_limit");
  expect(heygen.calls()).toEqual([]);
});

test("a pause is put into the service's speech, and moves the words after it", async () => {
  const heard = [
    { word: "One,", start: 0.1, end: 0.4 },
    { word: "two.", start: 0.5, end: 0.9 },
  ];
  const { box, heygen } = speaking(speech("speech", { word_timestamps: heard }));
  const reply = await box.resolve("voice", "One [pause 2s] two.");
  expect(heygen.calls("voice speech")[0].args[3]).toBe("--text=One, two.");
  expect([reply.duration, JSON.parse(box.read(reply.word_timings))[1]]).toEqual([
    2.9,
    { word: "two.", start: 2.4, end: 2.8 },
  ]);
});

test("a draft in place of a signed-out service comes with one line that says why", async () => {
  const { box } = withHeygen({ "voice list": refusal("auth_error", 3) });
  lend(box, "flite");
  const { status, stderr } = await box.run(["resolve", "-t", "voice", "-i", "Hello"]);
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/^media-use: .*heygen.tts.*heygen auth login.*\n$/),
  ]);
});
