// What holds for every local engine, tried on the quick ones.
import { expect, test } from "bun:test";
import { join } from "node:path";
import { writeFile } from "../support/sandbox.ts";
import { ebur128 } from "../support/sound.ts";
import { lend } from "../support/stand-in.ts";
import { having, levelsOf, wordsOf } from "./support.ts";

const confirm = (box, key, value) => box.run(["prefs", "record", "--key", key, "--value", value]);
const speak = (box, script, ...flags) => box.run(["resolve", "-t", "voice", "-i", script, ...flags]);

test.each([
  ["flite", "engine"],
  ["espeak-ng", "estimated"],
])("%s leaves out markup, keeps pauses, and is trimmed, levelled and timed", async (engine, timings) => {
  const box = having(engine);
  const reply = await box.resolve("voice", "Welcome to the **launch**. [pause: 2s] It costs *$5*, today.");
  const plain = await box.resolve("voice", "Welcome to the launch. [pause 2s] It costs $5, today.");
  expect(reply).toMatchObject({ sha256: plain.sha256, loudness: -16, provenance: { timings } });
  const words = wordsOf(box, reply);
  expect(words.map(({ word }) => word).join(" ")).toBe("Welcome to the launch. It costs $5, today.");
  expect(words[4].start - words[3].end).toBeWithin(1.95, 2.2);
  const level = levelsOf(box.path(reply.path));
  for (const { start, end } of words) expect(level(start, end)).toBeGreaterThan(-35);
  expect(level(words[3].end + 0.2, words[4].start - 0.2)).toBe(Number.NEGATIVE_INFINITY);
  expect(words[0].start).toBeLessThan(0.1);
  expect(reply.duration - words[7].end).toBeLessThan(0.25);
  const { lufs, truePeak } = ebur128(box.path(reply.path));
  expect(lufs).toBeWithin(-16.6, -15.4);
  expect(truePeak).toBeLessThan(-1);
});

test("--speed changes the pace, 1 is no option, and --duration outranks it and spares pauses", async () => {
  const box = having("flite");
  const script = "Three ways to save time. [pause 1s] Here is the first.";
  const natural = await box.resolve("voice", script);
  expect((await box.resolve("voice", script, "--speed", "1.0")).id).toBe(natural.id);
  expect((await box.resolve("voice", script, "--speed", "2")).duration - 1).toBeLessThan(
    0.6 * (natural.duration - 1),
  );
  const paced = await box.resolve("voice", script, "--speed", "2", "--duration", "5");
  expect([Math.round(paced.duration), paced.unmet[0].wish]).toEqual([5, "--speed 2"]);
  const words = wordsOf(box, paced);
  expect(words[5].start - words[4].end).toBeWithin(0.95, 1.25);
  for (const speed of ["0.4", "fast"]) expect((await speak(box, script, "--speed", speed)).status).toBe(2);
});

test("the project's language and voice speak a whole batch, with one receipt", async () => {
  const box = having("flite", "espeak-ng");
  await confirm(box, "language", "es-MX");
  await confirm(box, "voice", "es-419");
  const lines = ["Hola y bienvenidos a nuestra tienda.", "Cacao, vainilla, miel."];
  box.write("lines.json", JSON.stringify(lines.map((intent) => ({ type: "voice", intent }))));
  const { stderr } = await box.run(["resolve", "--batch", "lines.json"]);
  expect(stderr).toBe("media-use: using this project's language es-MX and voice es-419\n");
  expect(box.ledger().map(({ provenance }) => provenance.voice)).toEqual(["es-419", "es-419"]);
  expect((await box.resolve("voice", "Cacao.", "--voice-id", "rms")).provenance.voice).toBe("rms");
});

test("a personal default is not applied, and a voice that is not there is reported", async () => {
  const box = having("flite");
  for (const name of ["one", "two"]) await confirm(box.sibling(name), "voice", "rms");
  expect((await box.resolve("voice", "Hello")).provenance.voice).toBe("slt");
  await confirm(box, "voice", "warm and low");
  expect((await box.resolve("voice", "Goodbye")).unmet[0].wish).toBe("the project's voice warm and low");
});

test("a take from before the project chose its voice keeps hitting, and says how to move on", async () => {
  const box = having("flite");
  await speak(box, "Hello");
  await confirm(box, "voice", "awb");
  const hit = await speak(box, "Hello");
  expect([hit.stdout, hit.stderr]).toEqual([
    expect.stringContaining("voice_001"),
    expect.stringContaining("--another"),
  ]);
  expect((await box.resolve("voice", "Hello", "--another")).provenance.voice).toBe("awb");
  expect((await speak(box, "Hello")).stderr).toBe("");
});

test("a recipe's voice is adopted with it, and its take keeps its loudness", async () => {
  const first = having("flite");
  await confirm(first, "voice", "rms");
  first.write("frame.md", `# Frame\n\nOpens with ${(await first.resolve("voice", "Weekly")).path}\n`);
  first.write("STORYBOARD.md", "# Story\n");
  await first.run(["recipe", "freeze", "--name", "weekly", "--workflow", "explainer"]);
  const second = first.sibling("second");
  lend(second, "flite");
  await second.run(["recipe", "use", "--name", "weekly"]);
  expect(second.ledger().at(-1)).toMatchObject({ type: "voice", loudness: -16 });
  expect((await second.resolve("voice", "Hello")).provenance.voice).toBe("rms");
});

test("the global cache answers only projects with the same narrator", async () => {
  const first = having("flite");
  for (const name of ["en_US-a-low", "es_MX-b-low"]) {
    const model = writeFile(join(first.home, ".media/piper", `${name}.onnx`), "weights");
    writeFile(`${model}.json`, "{}");
  }
  const piper = `#!/bin/sh\nexec ${Bun.which("flite")} -t "\${2##*/}" -o "$4"\n`;
  const answer = async (name, language) => {
    const box = first.sibling(name);
    writeFile(join(box.bin, "piper"), piper, { mode: 0o755 });
    if (language) await confirm(box, "language", language);
    const { provenance, _source } = await box.resolve("voice", "Cacao, vainilla, miel.");
    return `${provenance.voice} ${_source}`;
  };
  expect(await answer("a")).toBe("en_US-a-low generated");
  expect(await answer("b", "es-MX")).toBe("es_MX-b-low generated");
  expect(await answer("c", "es-MX")).toBe("es_MX-b-low reused");
  expect(await answer("d")).toBe("en_US-a-low reused");
});

test("broken preferences are mentioned, and do not stop a voice", async () => {
  const box = having("flite");
  box.write(".media/preferences.json", "{");
  expect(await speak(box, "Hello")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("does not parse"),
  });
});
