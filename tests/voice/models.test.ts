import { afterAll, beforeEach, describe, expect, test } from "bun:test";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { thisProcess } from "../../src/core/fs/owner.ts";
import { pathOf, stateOf } from "../../src/core/models/models.ts";
import { pull, removeModel } from "../../src/core/models/pull.ts";
import { tempName } from "../faults/support.ts";
import { sandbox, scratchFolder, writeFile } from "../support/sandbox.ts";
import { closeServersAfterAll, redirect, serve, status } from "../support/server.ts";
import { declineOf, doctor } from "../tools/outcomes.ts";
import { having } from "./support.ts";

closeServersAfterAll();

describe("pulling a model", () => {
  const bytes = Buffer.from(Array.from({ length: 100_000 }, (_, at) => (at * 7919) % 251));
  const sha256 = Bun.CryptoHasher.hash("sha256", bytes, "hex");
  const model = { name: "tiny", remotePath: "x/tiny.onnx", file: "tiny.onnx", bytes: bytes.length, sha256 };
  const fetchIt = () => pull(model, { signal: new AbortController().signal, localOnly: false });
  const files = () => readdirSync(dirname(pathOf(model)));
  const { HF_ENDPOINT, MEDIA_USE_MODELS_DIR } = process.env;

  beforeEach(() => {
    process.env.MEDIA_USE_MODELS_DIR = scratchFolder();
  });
  afterAll(() => {
    for (const [name, value] of Object.entries({ HF_ENDPOINT, MEDIA_USE_MODELS_DIR })) {
      if (value === undefined) delete process.env[name];
      else process.env[name] = value;
    }
  });

  async function hub(answer) {
    const server = await serve(answer);
    process.env.HF_ENDPOINT = `${server.url}/`;
    return () => server.requests.map(({ headers }) => headers.range);
  }

  /** Honours Range, and hangs up after `most` bytes. */
  const ranged =
    (most = bytes.length) =>
    (_url, request, response) => {
      const from = Number(/\d+/.exec(request.headers.range ?? "0"));
      const range = from > 0 && { "content-range": `bytes ${from}-${bytes.length - 1}/${bytes.length}` };
      response.writeHead(from > 0 ? 206 : 200, { "content-length": bytes.length - from, ...range });
      if (from + most >= bytes.length) response.end(bytes.subarray(from));
      else response.write(bytes.subarray(from, from + most), () => setTimeout(() => response.destroy(), 200));
    };

  test("resumes after each cut, in this run and the next, and never shows half a model", async () => {
    const ranges = await hub(ranged(15_000));
    await expect(fetchIt()).rejects.toMatchObject({ code: "download_failed" });
    expect([await stateOf(model), files()]).toEqual(["missing", ["tiny.onnx.part"]]);
    expect(await fetchIt()).toBe(true);
    expect(ranges()).toEqual([undefined, ...[15, 30, 45, 60, 75, 90].map((at) => `bytes=${at}000-`)]);
    expect([readFileSync(pathOf(model)), files()]).toEqual([bytes, ["tiny.onnx"]]);
  });

  test.each([
    ["a server that ignores Range", () => bytes, bytes.subarray(0, 500)],
    ["a part that is damaged", ranged(), "junk"],
    ["a part that is too long", ranged(), Buffer.concat([bytes, bytes])],
  ])("starts over for %s", async (_name, answer, part) => {
    await hub(answer);
    writeFile(`${pathOf(model)}.part`, part);
    await fetchIt();
    expect(readFileSync(pathOf(model))).toEqual(bytes);
  });

  test("fetches once for many at a time", async () => {
    const ranges = await hub(() => Bun.sleep(100).then(() => bytes));
    expect((await Promise.all([fetchIt(), fetchIt(), fetchIt()])).sort()).toEqual([false, false, true]);
    expect(ranges()).toHaveLength(1);
  });

  test("a pull that has nothing to fetch, and a removal, clear away what a killed pull left", async () => {
    const dead = { ...thisProcess(), pid: Bun.spawnSync(["true"]).pid };
    const leaveBehind = () => {
      writeFile(`${pathOf(model)}.lock`, JSON.stringify(dead));
      writeFile(join(dirname(pathOf(model)), tempName(dead, "file")), "");
    };
    writeFile(pathOf(model), bytes);
    leaveBehind();
    expect([await fetchIt(), files()]).toEqual([false, ["tiny.onnx"]]);
    leaveBehind();
    await removeModel(model, new AbortController().signal);
    expect(files()).toEqual([]);
  });

  test("notices a changed byte, even in a file that was checked, and replaces it", async () => {
    await hub(() => bytes);
    await fetchIt();
    await Bun.sleep(20);
    writeFile(pathOf(model), Buffer.concat([bytes.subarray(0, -1), Buffer.of(255)]));
    expect(await stateOf(model)).toBe("damaged");
    expect([await fetchIt(), await stateOf(model)]).toEqual([true, "ready"]);
  });

  test.each([
    ["other bytes", () => Buffer.alloc(bytes.length), "model_damaged"],
    ["more than its size", () => Buffer.alloc(bytes.length + 1), "limit_exceeded"],
    ["a 404", () => status(404), "download_failed"],
    [
      "a redirect to another private origin",
      (url) => redirect(`http://localhost:${url.port}/x`),
      "url_refused",
    ],
  ])("keeps nothing of %s", async (_name, answer, code) => {
    await hub(answer);
    await expect(fetchIt()).rejects.toMatchObject({ code, exitStatus: 1 });
    expect(files().filter((name) => readFileSync(join(dirname(pathOf(model)), name)).length > 0)).toEqual([]);
  });

  test.if(existsSync("/dev/full"))("says that the disk is full, and gives the room back", async () => {
    await hub(() => bytes);
    mkdirSync(dirname(pathOf(model)));
    symlinkSync("/dev/full", `${pathOf(model)}.part`);
    const fix = expect.stringContaining("MEDIA_USE_MODELS_DIR");
    await expect(fetchIt()).rejects.toMatchObject({ code: "disk_full", fix });
    expect(files()).toEqual([]);
  });
});

test("without weights, a draft answers, stderr names the command, and the draft keeps hitting", async () => {
  const hub = await serve(() => status(404));
  const box = having("flite");
  const ask = ["resolve", "-t", "voice", "-i", "Hello", "--local-only"];
  const env = { HF_ENDPOINT: hub.url };
  expect((await box.run(ask, { env })).stderr).toMatch(/^media-use: .*`media-use models pull kokoro`.*\n$/);
  const again = await box.run(ask.slice(0, -1), { env: { ...env, MEDIA_USE_LOCAL_ONLY: "0" } });
  expect(again).toMatchObject({ stdout: expect.stringContaining("voice_001"), stderr: "" });
  expect((await box.json(["models", "pull", "kokoro"], { env })).code).toBe("local_only");
  expect(hub.requests).toEqual([]);
});

test("a failed download is tried once for a batch, and said once", async () => {
  const hub = await serve(() => status(404));
  const box = having("flite");
  box.write("lines.json", JSON.stringify(["One", "Two"].map((intent) => ({ type: "voice", intent }))));
  const env = { HF_ENDPOINT: hub.url, MEDIA_USE_LOCAL_ONLY: "0" };
  const { status: exit, stderr } = await box.run(["resolve", "--batch", "lines.json"], { env });
  expect([exit, stderr.match(/HTTP 404/g)?.length, hub.requests.length]).toEqual([0, 1, 1]);
});

test("models, doctor and resolve name a damaged file, and remove deletes only that", async () => {
  const box = sandbox();
  expect((await box.json(["models", "list"])).models).toMatchObject([{ name: "kokoro", state: "missing" }]);
  const folder = join(box.home, ".media/models/kokoro");
  for (const name of ["model.onnx", "notes.txt"]) writeFile(join(folder, name), "text");
  expect((await box.run(["models", "list"])).stdout).toStartWith("kokoro  damaged  326 MB");
  expect((await doctor(box))["kokoro model"]).toMatchObject({ ok: false, detail: "kokoro model damaged" });
  expect(declineOf(await box.resolve("voice", "Hello"), "kokoro").reason).toContain("model.onnx is damaged");
  expect((await box.json(["models", "remove", "kokoro"])).removed).toEqual([{ name: "kokoro", bytes: 4 }]);
  expect(readdirSync(folder)).toEqual(["notes.txt"]);
  expect((await box.json(["models", "pull", "whisper"])).code).toBe("unknown_model");
});

test("voices lists each engine's voices for a language, and whether they are ready", async () => {
  const box = having("flite");
  const { voices } = await box.json(["voices", "--lang", "en_GB"]);
  expect([voices[0], voices.at(-1)]).toEqual([
    {
      id: "bf_emma",
      provider: "kokoro.local",
      lang: "en-GB",
      gender: "female",
      license: "Apache-2.0",
      ready: false,
    },
    { id: "awb", provider: "system.tts", lang: "en-GB", ready: true },
  ]);
  expect((await box.json(["voices"])).voices).toHaveLength(54 + 4);
  expect((await box.run(["voices", "--lang", "not a tag"])).status).toBe(2);
});
