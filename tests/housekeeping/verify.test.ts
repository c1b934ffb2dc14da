import { expect, test } from "bun:test";
import { appendFileSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ingest } from "../support/library.ts";
import { png } from "../support/media.ts";
import { sandbox, writeFile } from "../support/sandbox.ts";
import { closeServersAfterAll, serve } from "../support/server.ts";
import { frozen, kinds, snapshot, tone, writeLedger } from "./project.ts";

closeServersAfterAll();
const emptyCache = (box) => rmSync(join(box.home, ".media"), { recursive: true });
const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 12\n`;

test("verify names every kind of problem, exits 1 and changes nothing", async () => {
  const box = sandbox();
  const [missing, changed, pointer, fine] = [1, 2, 3, 4].map((n) =>
    frozen(box, `sfx_00${n}`, "wav", tone(n * 99)),
  );
  writeLedger(box, missing, changed, pointer, fine, { id: "sfx_005", type: "sfx", path: "../outside.wav" });
  rmSync(box.path(missing.path));
  box.write(changed.path, tone(900));
  box.write(pointer.path, POINTER);
  box.write(".media/images/left.png", png());
  symlinkSync(box.root, box.path(".media/video"));
  const before = snapshot(box.path(".media/audio"));
  const { status, stdout } = await box.run(["verify", "--json"]);
  expect(status).toBe(1);
  expect(kinds(JSON.parse(stdout))).toEqual([
    "missing sfx_001",
    "changed sfx_002",
    "lfs_pointer sfx_003",
    "unsafe sfx_005",
    "stray .media/images/left.png",
    "unsafe .media/video",
    "stale_index .media/index.md",
  ]);
  expect(snapshot(box.path(".media/audio"))).toEqual(before);
  expect(readdirSync(box.path(".media")).sort()).toEqual(["audio", "images", "manifest.jsonl", "video"]);
});

test("bookkeeping is no stray, and lines that are no record only warn", async () => {
  const box = sandbox();
  await ingest(box, "sfx", "a.wav", tone(300));
  const others = `preferences.json gallery.html recipes/a/logo.png trash/sfx_009.wav audio/sfx/CREDITS.md
    images/.DS_Store audio/sfx/sfx_002.mp3 audio/sfx/sfx_002.mp3.hf0a1b2c.tmp`;
  for (const name of others.split(/\s+/)) box.write(`.media/${name}`, "x");
  appendFileSync(box.path(".media/manifest.jsonl"), 'null\n{"id":"sfx_0');
  const { status, stdout, stderr } = await box.run(["verify"]);
  expect([status, stdout]).toEqual([0, "verified 1 asset\n"]);
  expect(stderr).toContain("2 lines");
});

test("a project without media passes untouched, and a mistyped one fails", async () => {
  const box = sandbox();
  expect((await box.run(["verify", "--fix"])).status).toBe(0);
  expect(readdirSync(box.project)).toEqual([]);
  expect((await box.json(["verify", "--project", "nowhere"])).code).toBe("project_not_found");
});

test("--fix rebuilds a clone whose media was ignored, from the bundled libraries alone", async () => {
  const box = sandbox();
  const needs = { sfx: "whoosh", icon: "rocket", image: "blue gradient background", lut: "teal orange" };
  for (const [type, intent] of Object.entries(needs)) expect((await box.resolve(type, intent)).ok).toBe(true);
  const whole = snapshot(box.project);
  for (const name of ["audio", "images", "luts", "index.md"])
    rmSync(box.path(`.media/${name}`), { recursive: true });
  emptyCache(box);
  expect((await box.run(["verify", "--fix"])).status).toBe(0);
  expect(snapshot(box.project)).toEqual(whole);
});

test("--fix keeps each changed file as a backup, and says where", async () => {
  const box = sandbox();
  const { path } = await ingest(box, "sfx", "a.wav", tone(300));
  for (const [hertz, backup] of [
    [400, "sfx_001.wav"],
    [500, "sfx_001.2.wav"],
  ]) {
    box.write(path, tone(hertz));
    expect((await box.run(["verify", "--fix"])).stdout).toContain(`.media/trash/${backup}`);
    expect([box.bytes(path), box.bytes(`.media/trash/${backup}`)]).toEqual([tone(300), tone(hertz)]);
  }
  emptyCache(box);
  box.write(path, tone(600));
  expect(kinds(await box.json(["verify", "--fix"]))).toEqual(["changed sfx_001"]);
  expect(box.bytes(path)).toEqual(tone(600));
});

test("--fix takes only the recorded bytes from a URL, and nothing when told to stay local", async () => {
  let served = tone(300);
  const server = await serve(() => served);
  const box = sandbox({ env: server.env });
  const { path } = await box.json(["resolve", "--type", "sfx", "--from", `${server.url}/a.wav`]);
  rmSync(box.path(path));
  emptyCache(box);
  expect((await box.run(["verify", "--fix", "--local-only"])).status).toBe(1);
  expect((await box.run(["verify", "--fix"], { env: { MEDIA_USE_LOCAL_ONLY: "1" } })).status).toBe(1);
  expect(server.requests).toHaveLength(1);
  served = tone(400);
  expect(kinds(await box.json(["verify", "--fix"]))).toEqual(["missing sfx_001"]);
  served = tone(300);
  expect((await box.run(["verify", "--fix"])).status).toBe(0);
  expect(box.bytes(path)).toEqual(tone(300));
});

test("--fix describes a user's changed file again, under its id", async () => {
  const box = sandbox();
  box.write("assets/hero.png", png());
  await box.run(["adopt"]);
  box.write("assets/hero.png", png({ width: 40 }));
  expect(kinds(await box.json(["verify"]))).toEqual(["changed image_001"]);
  expect((await box.json(["verify", "--fix"])).ok).toBe(true);
  expect(box.ledger().at(-1)).toMatchObject({ id: "image_001", path: "assets/hero.png", width: 40 });
});

test("--fix records stray media where it lies, and trashes other strays unless they are used", async () => {
  const box = sandbox();
  box.write(".media/audio/sfx/door.wav", tone(300));
  box.write(".media/audio/sfx/door.wav.orig", tone(400));
  box.write(".media/images/notes.txt", "mine");
  box.write(".media/images/captions.vtt", "font");
  box.write("style.css", "src: url(.media/images/captions.vtt)");
  expect(kinds(await box.json(["verify", "--fix"]))).toEqual(["stray .media/images/captions.vtt"]);
  expect(box.ledger()).toMatchObject([{ id: "sfx_001", path: ".media/audio/sfx/door.wav" }]);
  expect(box.read(".media/trash/notes.txt")).toBe("mine");
  expect((await box.json(["prune"])).assets).toEqual([]);
});

test("--fix writes nothing where a record's path leads out of the frozen files", async () => {
  const box = sandbox();
  const record = await ingest(box, "sfx", "a.wav", tone(300));
  const page = box.write("index.html", "page");
  const outside = writeFile(join(box.root, "outside.wav"), "outside");
  const paths = [".media/../index.html", ".media/../../outside.wav", ".media/preferences.json"];
  writeLedger(box, record, ...paths.map((path, n) => ({ ...record, id: `sfx_01${n}`, path })));
  expect((await box.json(["verify", "--fix"])).problems).toHaveLength(3);
  expect([await Bun.file(page).text(), await Bun.file(outside).text()]).toEqual(["page", "outside"]);
  expect(box.exists(".media/preferences.json")).toBe(false);
});

test("an index in which another tool left an empty cell blank is not stale", async () => {
  const box = sandbox();
  await box.resolve("grade", "warm-daylight");
  box.write(".media/index.md", box.read(".media/index.md").replaceAll("—", " "));
  expect((await box.run(["verify"])).status).toBe(0);
});
