import { expect, test } from "bun:test";
import { join } from "node:path";
import { wav } from "../support/media.ts";
import { isRunning } from "../support/processes.ts";
import { sandbox, scratchFolder, writeFile } from "../support/sandbox.ts";
import { standIn } from "../support/stand-in.ts";
import { declineOf, doctor, litter } from "./outcomes.ts";

const folder = scratchFolder();
const TAKES = Object.fromEntries(
  [1, 2].map((seconds) => [seconds, writeFile(join(folder, `${seconds}.wav`), wav({ seconds }))]),
);

function hyperframes({ flag, fs, data, print, exit }) {
  if (!["en-us", "en-gb", "es", "fr-fr", "hi", "it", "pt-br", "ja", "zh"].includes(flag("--lang"))) exit(2);
  fs.copyFileSync(flag("--text-file"), data.heard);
  fs.copyFileSync(data.takes[2 / Number(flag("--speed") ?? 1)], flag("--output"));
  print({ ok: true, voice: flag("--voice"), langApplied: true, outputPath: flag("--output") });
}

function withKokoro(behave = hyperframes, { weights = true, env } = {}) {
  const box = sandbox({ env });
  for (const file of weights ? ["models/kokoro-v1.0.onnx", "voices/voices-v1.0.bin"] : []) {
    writeFile(join(box.home, ".cache/hyperframes/tts", file), "weights");
  }
  return { box, kokoro: standIn(box, "hyperframes", behave, { takes: TAKES, heard: box.path("heard") }) };
}

test("Kokoro reads the script from a file, and neither reports usage nor updates itself", async () => {
  const { box, kokoro } = withKokoro();
  const reply = await box.json(["resolve", "--type=voice", "--intent=-5 degrees today"]);
  expect(reply.provenance).toMatchObject({
    provider: "kokoro.local",
    engine: "kokoro-82m",
    voice: "af_heart",
  });
  expect(box.read("heard")).toBe("minus five degrees today.\n");
  expect(kokoro.calls()[0].env).toMatchObject({
    HYPERFRAMES_NO_TELEMETRY: "1",
    HYPERFRAMES_NO_UPDATE_CHECK: "1",
  });
  expect(litter(box)).toEqual([]);
});

test.each([
  ["Hello", ["--lang", "en"], "af_heart"],
  ["Hello", ["--lang", "en-GB"], "bf_emma"],
  ["Hola", ["--voice-id", "em_santa"], "em_santa"],
  ["本日は晴れです", [], "jf_alpha"],
  ["Hallo", ["--lang", "de"], undefined],
  ["Hello", ["--voice-id", "1bd001e7e50f421d"], undefined],
])("Kokoro's voice for %j with %j is %p", async (script, flags, voice) => {
  const reply = await withKokoro().box.resolve("voice", script, ...flags);
  expect([reply.ok, reply.provenance?.voice]).toEqual([voice !== undefined, voice]);
});

test("Kokoro speeds up to fit --duration", async () => {
  expect((await withKokoro().box.resolve("voice", "Hello", "--duration", "1")).duration).toBe(1);
});

test("Kokoro without its model is not run under --local-only", async () => {
  const { box, kokoro } = withKokoro(hyperframes, { weights: false });
  expect(declineOf(await box.resolve("voice", "Hello", "--local-only"), "kokoro").code).toBe(
    "weights_missing",
  );
  expect((await doctor(box))["kokoro model"].ok).toBe(false);
  expect(kokoro.calls()).toEqual([]);
});

async function downloading({ flag, fs, path, data, print, sleep }) {
  const models = path.join(process.env.HOME, ".cache/hyperframes/tts/models");
  fs.mkdirSync(models, { recursive: true });
  fs.writeFileSync(path.join(models, "kokoro-v1.0.onnx.tmp"), "");
  await sleep(1000);
  fs.copyFileSync(data.takes[2], flag("--output"));
  print({ ok: true });
}

test.each([
  ["announces a download", downloading, "media-use: kokoro is downloading its model (about 340 MB)\n"],
  ["is quiet if it needs none", hyperframes, ""],
])("with the network allowed, Kokoro takes its turn and %s", async (_name, behave, said) => {
  const { box } = withKokoro(behave, { weights: false, env: { MEDIA_USE_LOCAL_ONLY: "0" } });
  const { status, stderr } = await box.run(["resolve", "-t", "voice", "-i", "Hello"]);
  expect([status, stderr]).toEqual([0, said]);
});

test.each([
  [
    "its own failure",
    ({ print, exit }) => {
      print({
        ok: false,
        error: { code: "runtime_error", message: "The kokoro-onnx package is not installed" },
      });
      exit(1);
    },
    "kokoro-onnx package is not installed",
  ],
  ["a success without a file", ({ print }) => print({ ok: true }), "wrote no file"],
  ["a crash", ({ exit }) => exit(1, "stack\n\u001b[31mout of memory\n"), "status 1: out of memory"],
])("%s from Kokoro reaches the miss", async (_name, behave, reason) => {
  expect(declineOf(await withKokoro(behave).box.resolve("voice", "Hello"), "kokoro").reason).toContain(
    reason,
  );
});

test.each(["SIGINT", "SIGTERM"])("%s stops a voice and its children, and leaves nothing", async (signal) => {
  const { box, kokoro } = withKokoro(({ flag, fs, hang }) => {
    fs.writeFileSync(flag("--output"), "RIFF");
    return hang();
  });
  const running = box.start(["resolve", "--type", "voice", "--intent", "Hello"]);
  const pids = await kokoro.hanging();
  running.child.kill(signal);
  expect((await running.done).status).toBe(signal === "SIGINT" ? 130 : 143);
  expect(pids.map(isRunning)).toEqual([false, false]);
  expect([litter(box), box.ledger()]).toEqual([[], []]);
});

function withPiper(voices) {
  const box = sandbox();
  for (const name of voices) {
    const model = writeFile(join(box.home, ".media/piper", `${name}.onnx`), "weights");
    writeFile(`${model}.json`, JSON.stringify({ language: { code: name.split("-")[0] } }));
  }
  const behave = ({ flag, fs, data }) =>
    fs.copyFileSync(data[2 * Number(flag("--length_scale") ?? 1)], flag("--output_file"));
  return { box, piper: standIn(box, "piper", behave, TAKES) };
}

test("Piper gets the script on stdin and a voice for its language, recorded without a path", async () => {
  const { box, piper } = withPiper(["de_DE-thorsten-low", "en_US-lessac-medium"]);
  const reply = await box.json(["resolve", "--type=voice", "--intent=-5 degrees today"]);
  expect(reply.provenance).toMatchObject({ provider: "piper.local", voice: "en_US-lessac-medium" });
  expect(piper.calls()[0].stdin).toBe("minus five degrees today.\n");
  expect(await box.resolve("voice", "Hallo", "--lang", "de", "--duration", "1")).toMatchObject({
    duration: 1,
    provenance: { voice: "de_DE-thorsten-low" },
  });
  expect(box.read(".media/manifest.jsonl")).not.toContain(box.home);
});

test("Piper without a voice is not run, and says how to get one", async () => {
  const { box, piper } = withPiper([]);
  expect((await box.resolve("voice", "Hello")).fix).toContain("piper.download_voices");
  expect(piper.calls()).toEqual([]);
});

test.each(["narrator", "narrator.onnx", "./narrator.onnx"])("Piper takes the voice file %s", async (id) => {
  const { box, piper } = withPiper([]);
  writeFile(`${writeFile(box.path("narrator.onnx"), "weights")}.json`, "{}");
  expect((await box.resolve("voice", "Hello", "--voice-id", id)).provenance.voice).toBe("narrator");
  expect(piper.calls()[0].args[1]).toEndWith("narrator.onnx");
});
