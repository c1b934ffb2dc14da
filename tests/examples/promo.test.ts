import { beforeAll, expect, test } from "bun:test";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { command, repository, sandbox, writeFile } from "../support/sandbox.ts";
import { lend } from "../support/stand-in.ts";

const box = sandbox();
const found = (pattern, text) => [...text.matchAll(pattern)].map((match) => match[1]);
let page = "";
let meta = {};

// The example's own script, with flite for a voice, up to the render.
beforeAll(async () => {
  lend(box, "flite", "ffmpeg");
  const quoted = command.map((word) => `'${word}'`).join(" ");
  writeFile(join(box.bin, "media-use"), `#!/bin/sh\nexec ${quoted} "$@"\n`, { mode: 0o755 });
  for (const name of ["make.mjs", "needs.jsonl", "audio_request.json", "src"]) {
    cpSync(join(repository, "examples/promo", name), box.path(name), { recursive: true });
  }
  const make = Bun.spawn([process.execPath, "make.mjs", "--no-render"], {
    cwd: box.project,
    env: box.environment,
    stderr: "pipe",
  });
  const [status, stderr] = await Promise.all([make.exited, make.stderr.text()]);
  if (status !== 0) throw new Error(stderr);
  page = box.read("index.html");
  meta = JSON.parse(box.read("audio_meta.json"));
}, 120_000);

test("every wish of the promo is honoured", () => {
  expect(meta.unmet).toEqual([]);
  expect(box.ledger().flatMap((record) => record.unmet ?? [])).toEqual([]);
});

test("the page uses every asset, and nothing from the network", async () => {
  expect((await box.json(["list", "--unused"])).assets).toEqual([]);
  const { problems, warning_details } = await box.json(["verify"]);
  expect(problems).toEqual([]);
  expect(warning_details.filter(({ kind }) => ["hotlink", "restricted"].includes(kind))).toEqual([]);
});

test("each line has its scene, and says the words on which that scene moves", () => {
  const scenes = page.split("<section ").slice(1);
  expect(scenes.map((scene) => scene.match(/^id="(\w+)"/)[1])).toEqual(meta.voices.map(({ id }) => id));
  const waitedFor = scenes.map((scene) => found(/data-(?:on|cue)="(\w+)"/g, scene));
  expect(waitedFor.flat().length).toBeGreaterThan(0);
  for (const [at, { words }] of meta.voices.entries()) {
    expect(words.map(({ text }) => text.replace(/\W+$/, ""))).toEqual(expect.arrayContaining(waitedFor[at]));
  }
});

test("the video lasts as long as its lines and its music", () => {
  expect(found(/data-composition-id[^>]+data-duration="([\d.]+)"/g, page)).toEqual([
    String(meta.total_duration_s),
  ]);
  expect(meta.bgm.duration_s).toBe(meta.total_duration_s);
});

test("the music comes all the way back in the scene that says so", () => {
  const [automation] = found(/data-automation="([^"]+)"/g, page);
  const { points } = JSON.parse(automation.replaceAll("&quot;", '"')).lanes[0];
  const { start_s, duration_s } = meta.voices.find(({ id }) => id === "music");
  const volumes = points.filter(({ t }) => t > start_s && t < start_s + duration_s).map(({ v }) => v);
  expect([volumes[0], Math.max(...volumes)]).toEqual([meta.bgm.volume, meta.bgm.volume_alone]);
});
