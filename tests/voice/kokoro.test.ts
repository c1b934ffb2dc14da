// These speak with the real weights, so they are few and short.
import { describe, expect, test } from "bun:test";
import { copyFileSync, createReadStream, existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { MODELS } from "../../src/core/models/models.ts";
import { modelsFolder } from "../support/kokoro.ts";
import { until } from "../support/processes.ts";
import { sandbox, scratchFolder, writeFile } from "../support/sandbox.ts";
import { closeServersAfterAll, serve } from "../support/server.ts";
import { ebur128 } from "../support/sound.ts";
import { litter } from "../tools/outcomes.ts";
import { levelsOf, wordsOf } from "./support.ts";

closeServersAfterAll();

const models = modelsFolder();

describe.skipIf(!models)("Kokoro", () => {
  const weights = join(models ?? "", "kokoro/model.onnx");

  test("with nothing installed, fetches its weights once, and speaks with timings and captions", async () => {
    const hub = await serve((_url, _request, response) => {
      createReadStream(weights).pipe(response.writeHead(200, { "content-length": MODELS.kokoro.bytes }));
    });
    const box = sandbox({ env: { MEDIA_USE_LOCAL_ONLY: "0", HF_ENDPOINT: hub.url } });
    const script = "Meet [SQL](sequel). [pause 0.8s] It is **fast**, Мир.";
    const first = await box.run(["resolve", "--type", "voice", "--intent", script, "--json"]);
    const reply = JSON.parse(first.stdout);
    expect(first.stderr).toContain("downloading the kokoro model (326 MB)");
    expect(reply).toMatchObject({
      loudness: -16,
      provenance: { provider: "kokoro.local", voice: "af_heart", timings: "engine", license: "CC0-1.0" },
      unmet: [{ wish: expect.stringContaining("Мир") }],
    });

    const words = wordsOf(box, reply);
    expect(words.map(({ word }) => word)).toEqual(["Meet", "SQL.", "It", "is", "fast,", "Мир."]);
    expect(words[0].start).toBeLessThan(0.15);
    expect(words[2].start - words[1].end).toBeWithin(0.75, 1);
    const level = levelsOf(box.path(reply.path));
    for (const { start, end } of words.slice(0, -1)) expect(level(start, end)).toBeGreaterThan(-30);
    expect(level(words[1].end + 0.15, words[2].start - 0.15)).toBeLessThan(-80);
    expect(box.read(reply.captions)).toMatch(
      /^WEBVTT\n\n.* --> .*\nMeet SQL\.\n\n.* --> .*\nIt is fast, Мир\.\n$/,
    );
    const { lufs, truePeak } = ebur128(box.path(reply.path));
    expect(lufs).toBeWithin(-16.6, -15.4);
    expect(truePeak).toBeLessThan(-1);

    const second = await box.resolve("voice", "你好。", "--local-only");
    expect(second.provenance).toMatchObject({ voice: "zf_xiaobei", timings: "engine" });
    expect(hub.requests.map(({ url }) => url.pathname)).toEqual([`/${MODELS.kokoro.remotePath}`]);
    // ONNX Runtime keeps an id in the home folder if its telemetry is on.
    expect(readdirSync(box.home, { recursive: true }).filter((name) => /microsoft/i.test(name))).toEqual([]);
    expect(litter(box)).toEqual([]);
  }, 300_000);

  test("speaks from linked weights and a home that cannot be written, and WebAssembly agrees", async () => {
    const linked = scratchFolder();
    mkdirSync(join(linked, "kokoro"));
    // As in a Hugging Face cache.
    copyFileSync(weights, join(linked, MODELS.kokoro.sha256));
    symlinkSync(join(linked, MODELS.kokoro.sha256), join(linked, "kokoro/model.onnx"));
    const home = writeFile(join(scratchFolder(), "file"), "");
    const timings = [];
    for (const runtime of ["", "wasm"]) {
      const env = { MEDIA_USE_MODELS_DIR: linked, HYPERFRAMES_MEDIA_HOME: home, MEDIA_USE_ONNX: runtime };
      const box = sandbox({ env });
      timings.push(wordsOf(box, await box.resolve("voice", "Go on.", "--speed", "1.5", "--lang", "en-GB")));
    }
    expect(timings[0]).toHaveLength(2);
    expect(timings[1][1].start).toBeCloseTo(timings[0][1].start, 1);
  }, 300_000);

  test("stops at Ctrl-C, and leaves nothing", async () => {
    const box = sandbox({ env: { MEDIA_USE_MODELS_DIR: models } });
    const running = box.start([
      "resolve",
      "-t",
      "voice",
      "-i",
      "This goes on for an hour or so. ".repeat(300),
    ]);
    await until(() => existsSync(join(box.home, ".media/work")));
    await Bun.sleep(3000);
    running.child.kill("SIGINT");
    expect(await running.done).toMatchObject({ status: 130, stderr: expect.stringContaining("interrupted") });
    expect([litter(box), box.ledger()]).toEqual([[], []]);
  });
});
