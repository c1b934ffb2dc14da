import { expect, test } from "bun:test";
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { jsonLines, sandboxWithSounds } from "../support/library.ts";
import { svg, wav } from "../support/media.ts";
import { writeFile } from "../support/sandbox.ts";

const LEDGER = ".media/manifest.jsonl";
const theirs = (id, prompt, path = `.media/audio/sfx/${id}.wav`) => ({
  id,
  type: "sfx",
  path,
  provenance: { prompt },
});

test("odd lines are kept as they are, and a torn last one does not swallow the next", async () => {
  const box = sandboxWithSounds();
  const odd = jsonLines(
    null,
    [1],
    { id: 7 },
    { id: "hero", type: "cutout", description: 5, provenance: "me" },
  );
  const before = `\ufeff${JSON.stringify(theirs("sfx_004", "gong"))}\r\n<<<<<<< HEAD\n${odd}{"id":"sfx_0`;
  box.write(LEDGER, before);
  box.write(".media/audio/sfx/sfx_004.wav", wav());
  expect((await box.resolve("sfx", "gong")).id).toBe("sfx_004");
  expect((await box.resolve("sfx", "pop")).id).toBe("sfx_005");
  expect((await box.resolve("sfx", "pop"))._source).toBe("cached");
  expect(box.read(LEDGER)).toStartWith(`${before}\n`);
  expect(box.read(".media/index.md")).toStartWith("# .media · 3 assets\n");
});

test("an id is above every file name, the original's reservations included, which stay", async () => {
  const box = sandboxWithSounds();
  box.write(".media/audio/sfx/sfx_041.mp3.hf0a1b2c.tmp", "");
  expect((await box.resolve("sfx", "pop")).id).toBe("sfx_042");
  expect(box.exists(".media/audio/sfx/sfx_041.mp3.hf0a1b2c.tmp")).toBe(true);
});

test("an entity in the provenance hits, and the original's variant only as that variant", async () => {
  const box = sandboxWithSounds();
  const logo = (id, prompt) => ({
    id,
    type: "logo",
    path: `.media/images/${id}.svg`,
    provenance: { prompt, entity: "zorblax" },
  });
  box.write(LEDGER, jsonLines(logo("logo_001", "zorblax"), logo("logo_002", "zorblax [mono]")));
  for (const id of ["logo_001", "logo_002"]) box.write(`.media/images/${id}.svg`, svg());
  expect((await box.resolve("logo", "their mark", "-e", "Zorblax")).id).toBe("logo_001");
  expect((await box.resolve("logo", "zorblax", "--variant", "mono")).id).toBe("logo_002");
});

test("a UTF-16 ledger is named as such and left alone", async () => {
  const box = sandboxWithSounds();
  const bytes = Buffer.from(`\ufeff${jsonLines(theirs("sfx_001", "gong"))}`, "utf16le");
  box.write(LEDGER, bytes);
  expect((await box.resolve("sfx", "pop")).code).toBe("not_utf8");
  expect(box.bytes(LEDGER)).toEqual(bytes);
});

test("a path that leaves the project, or a link inside .media, is no hit", async () => {
  const box = sandboxWithSounds();
  const outside = writeFile(join(box.root, "outside.wav"), wav());
  box.write(
    LEDGER,
    jsonLines(
      theirs("a", "pop", "../outside.wav"),
      theirs("b", "pop", outside),
      theirs("c", "pop", ".media/c.wav"),
    ),
  );
  symlinkSync(outside, box.path(".media/c.wav"));
  expect((await box.json(["candidates", "-t", "sfx"])).candidates).toEqual([]);
  expect((await box.resolve("sfx", "pop"))._source).toBe("bundled");
});

test.each([".media", ".media/audio", ".media/manifest.jsonl", ".media/index.md"])(
  "nothing is written through a link at %s",
  async (path) => {
    const box = sandboxWithSounds();
    const victim = writeFile(join(box.root, "outside/victim"), "mine");
    if (path !== ".media") mkdirSync(box.path(".media"));
    symlinkSync(/\.(jsonl|md)$/.test(path) ? victim : join(box.root, "outside"), box.path(path));
    expect((await box.resolve("sfx", "pop")).code).toBe("unsafe_path");
    expect([readdirSync(join(box.root, "outside")), readFileSync(victim, "utf8")]).toEqual([
      ["victim"],
      "mine",
    ]);
  },
);

test("git's files are written once, and never over a user's", async () => {
  const box = sandboxWithSounds();
  box.write(".media/.gitignore", "mine\n");
  await box.resolve("sfx", "pop");
  expect([box.read(".media/.gitignore"), box.read(".media/.gitattributes")]).toEqual([
    "mine\n",
    expect.stringContaining("merge=union"),
  ]);
  rmSync(box.path(".media/.gitattributes"));
  await box.resolve("sfx", "chime");
  expect(box.exists(".media/.gitattributes")).toBe(false);
});

test("a project that a release made in the home folder keeps its records apart from the cache's", async () => {
  const box = sandboxWithSounds();
  await box.sibling().resolve("sfx", "chime");
  writeFileSync(`${box.home}/.media/index.md`, "");
  expect(await box.resolve("sfx", "pop", "--project", box.home)).toMatchObject({
    id: "sfx_001",
    _source: "bundled",
  });
  expect((await box.resolve("sfx", "pop", "--project", box.home)).cached_path).toBeUndefined();
});

test("one very long path does not widen every row of the index", async () => {
  const box = sandboxWithSounds();
  box.write(LEDGER, jsonLines(theirs("inline", "gong", `data:${"x".repeat(5000)}`)));
  await box.resolve("sfx", "pop");
  expect(box.read(".media/index.md")).toContain("  .media/audio/sfx/sfx_001.wav  pop\n");
});

test.each([null, "n/a"])(
  "a cached asset whose row has the duration %p is measured again",
  async (duration) => {
    const box = sandboxWithSounds();
    await box.sibling().resolve("sfx", "pop");
    writeFile(join(box.home, LEDGER), jsonLines({ ...box.globalLedger()[0], duration }));
    expect(await box.resolve("sfx", "pop")).toMatchObject({ _source: "reused", duration: 0.5 });
  },
);
