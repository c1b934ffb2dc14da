// The binary's runtime is trimmed, so each test here leans on a part of it that must have stayed.
import { beforeAll, describe, expect, test } from "bun:test";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { png, svg, wav } from "../support/media.ts";
import { repository, sandbox, scratchFolder } from "../support/sandbox.ts";
import { closeServersAfterAll, serve, serveProxy } from "../support/server.ts";
import { expectMainJob, NODE_PATH, output, run } from "./support.ts";

closeServersAfterAll();

const binary = join(scratchFolder(), "media-use");

beforeAll(() => output([process.execPath, "build.ts", join(binary, "..")], { cwd: repository }));

async function resolveIn(box, ...args) {
  const command = [binary, "resolve", ...args, "--json"];
  return JSON.parse((await run(command, { cwd: box.project, env: box.environment })).stdout);
}

describe("the binary", () => {
  test("runs the main job with an empty PATH", async () => {
    await expectMainJob(sandbox(), [binary]);
  });

  test("is under 150 MB, with all its media", () => {
    expect(statSync(binary).size).toBeLessThan(150_000_000);
  });

  test("reads neither .env nor bunfig.toml from the working folder", async () => {
    const box = sandbox();
    box.write(".env", "HYPERFRAMES_MEDIA_USE_SFX_DIR=nowhere\n");
    box.write("bunfig.toml", 'preload = ["./preload.js"]\n');
    box.write("preload.js", 'require("node:fs").writeFileSync("preloaded", "");');
    expect(await resolveIn(box, "--type", "sfx", "--intent", "whoosh")).toMatchObject({ id: "sfx_001" });
    expect(box.exists("preloaded")).toBe(false);

    // Bun itself obeys both files, which shows that they are well made.
    const print = [process.execPath, "--print", "process.env.HYPERFRAMES_MEDIA_USE_SFX_DIR"];
    expect(await output(print, { cwd: box.project, env: box.environment })).toBe("nowhere\n");
    expect(box.exists("preloaded")).toBe(true);
  });

  test.each([
    ["Japanese", "東京の夜景と電車", "電車"],
    ["Thai", "เสียงรถไฟกลางคืน", "รถไฟ"],
  ])("finds a word inside a %s file name", async (_, name, intent) => {
    const box = sandbox();
    box.write(`assets/sfx/${name}.wav`, wav());
    const { path } = await resolveIn(box, "--type", "sfx", "--intent", intent);
    expect(path).toBe(`assets/sfx/${name}.wav`);
  });

  test("knows the names and scripts of languages", async () => {
    const box = sandbox({ env: { PATH: NODE_PATH } });
    const reply = await resolveIn(box, "--type", "voice", "--intent", "こんにちは", "--lang", "fr");
    expect(JSON.stringify(reply)).toContain("not written in French");
  });

  test("reads an SVG in a legacy encoding", async () => {
    const box = sandbox();
    const hiraganaA = "\x82\xa0";
    const text = `<?xml version="1.0" encoding="Shift_JIS"?>${svg({ body: "<text>?</text>" })}`;
    box.write("old.svg", Buffer.from(text.replace(">?<", `>${hiraganaA}<`), "latin1"));
    expect(await resolveIn(box, "--type", "icon", "--from", "old.svg")).toMatchObject({
      ok: true,
      width: 24,
    });
  });

  test("starts other programs", async () => {
    const box = sandbox({ env: { PATH: NODE_PATH } });
    const voice = await resolveIn(
      box,
      "--type",
      "voice",
      "--intent",
      "Hello there",
      "--provider",
      "system.tts",
    );
    expect(voice.duration).toBeGreaterThan(0.3);
  });

  test("downloads gzip over TLS, directly and through a proxy, and checks the certificate", async () => {
    const folder = scratchFolder();
    const request = "req -x509 -newkey rsa:2048 -nodes -days 2 -keyout key -out cert -subj /CN=localhost";
    execFileSync("openssl", [...request.split(" "), "-addext", "subjectAltName=DNS:localhost"], {
      cwd: folder,
      stdio: "ignore",
    });
    const tls = { key: readFileSync(join(folder, "key")), cert: readFileSync(join(folder, "cert")) };
    const headers = { "content-encoding": "gzip" };
    const site = await serve(() => new Response(gzipSync(png({ width: 40 })), { headers }), { tls });
    const proxy = await serveProxy(() => png(), { tunnelPort: site.port });
    const download = (env) =>
      resolveIn(
        sandbox({ env: { ...site.env, MEDIA_USE_ALLOW_HOSTS: "localhost", ...env } }),
        ...["--type", "image", "--from", `https://localhost:${site.port}/hero.png`],
      );
    const trusted = { NODE_EXTRA_CA_CERTS: join(folder, "cert") };

    expect(await download({})).toMatchObject({ ok: false, code: "tls_failed" });
    expect(await download(trusted)).toMatchObject({ ok: true, width: 40 });
    expect(await download({ ...trusted, HTTPS_PROXY: proxy.url })).toMatchObject({ ok: true, width: 40 });
    expect(proxy.requests.map(({ target }) => target)).toEqual([`localhost:${site.port}`]);
  });
});
