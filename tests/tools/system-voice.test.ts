import { expect, test } from "bun:test";
import { ENGINES } from "../../src/providers/voice/system-engines.ts";
import { sandbox } from "../support/sandbox.ts";
import { lend, standIn } from "../support/stand-in.ts";
import { declineOf } from "./outcomes.ts";

function having(...programs) {
  const box = sandbox();
  lend(box, ...programs);
  return box;
}

test.each(["flite", "espeak-ng"])("%s speaks a script that looks like flags, as a draft", async (engine) => {
  const box = having(engine);
  const { stdout, stderr } = await box.run(["resolve", "--type=voice", "--intent=-5 degrees today --help"]);
  expect(stdout).toMatch(/^resolved voice_001 → \S+\.wav \(voice, [12]\.\ds, generated, draft\)\n$/);
  expect(stderr).toMatch(/^media-use: used system.tts, .*`media-use models pull kokoro`.*\n$/);
  expect(box.ledger()[0].provenance).toMatchObject({ provider: "system.tts", engine, draft: true });
  expect(box.globalLedger()).toEqual([]);
});

test.each(["flite", "espeak-ng"])("%s paces a script to --duration, within reason", async (engine) => {
  const box = having(engine);
  const script = "Welcome back. Today we look at three ways to save time.";
  const { duration } = await box.resolve("voice", script, "--duration", "5");
  expect(Math.abs(duration - 5)).toBeLessThan(0.21);
  const hopeless = await box.resolve("voice", script, "--duration", "60");
  expect(hopeless.duration).toBeLessThan(5);
  expect(hopeless.unmet).toEqual([
    { wish: "--duration 60", why: expect.stringContaining("cannot be paced") },
  ]);
});

test.each([
  ["It’s a café — “really”", [], "slt"],
  ["It costs £3", [], "slt"],
  ["It is in Tromsø", ["--lang", "en"], "en-gb"],
  ["Hello", ["--voice-id", "RMS"], "rms"],
  ["Hello", ["--lang", "en-GB"], "awb"],
  ["Hello", ["--voice-id", "en-us"], "en-us"],
  ["Bom dia", ["--lang", "pt_BR"], "pt-br"],
  ["Bonjour", ["--lang", "fr"], "fr-fr"],
  ["Hola y bienvenidos a nuestra tienda", [], "es"],
  ["Добро пожаловать", [], "ru"],
  ["こんにちは", [], "ja"],
  ["欢迎光临", [], "cmn"],
])("%j with %j is spoken by %s", async (script, flags, voice) => {
  const reply = await having("flite", "espeak-ng").resolve("voice", script, ...flags);
  expect(reply.provenance.voice).toBe(voice);
});

test.each([
  ["kanji, which espeak-ng cannot read", "東京へようこそ", [], "cannot read"],
  ["another engine's voice", "Hello", ["--voice-id", "af_heart"], 'no voice "af_heart"'],
  ["a path for a voice", "Hello", ["--voice-id", "./my.flitevox"], "no voice"],
  ["an English voice for Japanese", "こんにちは", ["--voice-id", "slt"], "does not speak Japanese"],
  ["a language that none has", "Sawubona", ["--lang", "zu"], "no voice for Zulu"],
  ["a script without words", "…", [], "no words"],
])("%s is a miss", async (_name, script, flags, reason) => {
  const miss = await having("flite", "espeak-ng").resolve("voice", script, ...flags);
  expect(declineOf(miss, "system").reason).toContain(reason);
});

test("with only flite, another language is a miss that points to espeak-ng", async () => {
  expect((await having("flite").resolve("voice", "こんにちは")).fix).toContain("espeak-ng");
});

test("brackets in a script are not taken for phonemes", async () => {
  const box = having("espeak-ng");
  const [bracketed, plain] = [await box.resolve("voice", "[[12345]]"), await box.resolve("voice", "12345")];
  expect(bracketed.duration).toBeGreaterThanOrEqual(plain.duration);
});

test("--another takes another voice", async () => {
  const box = having("flite");
  await box.resolve("voice", "Hello");
  expect((await box.resolve("voice", "Hello", "--another")).provenance.voice).toBe("rms");
});

test("a broken engine gives way to the next", async () => {
  const box = having("espeak-ng");
  standIn(box, "flite", ({ exit }) => exit(127, "error while loading shared libraries"));
  expect((await box.resolve("voice", "Hello")).provenance.engine).toBe("espeak-ng");
});

test("say's voices are read with their languages, the everyday ones first", () => {
  const listing = [
    "Bad News            en_US    # Hello! My name is Bad News.",
    "Eddy (Japanese (Japan)) ja_JP    # こんにちは",
    "Kyoko               ja_JP    # こんにちは",
    "Majed               ar_001   # مرحبًا",
    "Samantha            en_US    # Hello! My name is Samantha.",
  ].join("\n");
  const voices = ENGINES.find(({ program }) => program === "say").voices(listing);
  expect(voices.map(({ id, language }) => `${id}: ${language.code}`)).toEqual([
    "Samantha: en",
    "Bad News: en",
    "Kyoko: ja",
    "Majed: ar",
    "Eddy (Japanese (Japan)): ja",
  ]);
});

test("a mistyped voice is a miss that says where the voices are listed", async () => {
  const miss = await having("flite").resolve("voice", "Hello", "--voice-id", "sltt");
  expect(miss.fix).toStartWith("`media-use voices` lists");
});
