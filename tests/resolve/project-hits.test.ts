import { expect, test } from "bun:test";
import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ingest, jsonLines, sandboxWithSounds, sha256 } from "../support/library.ts";
import { png, svg, wav } from "../support/media.ts";
import { sandbox } from "../support/sandbox.ts";

test("a prompt hits again whatever its case, spacing and composition", async () => {
  const box = sandbox();
  await ingest(box, "sfx", "a.wav", wav(), "-i", "Café  door");
  expect(await box.resolve("sfx", " cafe\u0301 DOOR\n")).toMatchObject({ id: "sfx_001", _source: "cached" });
  expect(box.ledger()).toHaveLength(1);
});

test("one prompt for two entities is two assets, and for no entity is neither", async () => {
  const box = sandbox();
  await ingest(box, "logo", "a.png", png({ seed: 1 }), "-i", "client logo", "-e", "Zorblax");
  await ingest(box, "logo", "b.png", png({ seed: 2 }), "-i", "client logo", "-e", "Quuxly");
  expect((await box.resolve("logo", "client logo", "-e", "zorblax")).id).toBe("logo_001");
  expect((await box.resolve("logo", "client logo")).code).toBe("no_match");
});

test("a prompt that names the entity hits without --entity", async () => {
  const box = sandbox();
  await ingest(box, "logo", "a.png", png(), "-i", "Zorblax logo", "-e", "zorblax");
  expect((await box.resolve("logo", "zorblax logo")).id).toBe("logo_001");
});

test("an entity hits across icon, image and logo, the asked type first", async () => {
  const box = sandbox();
  await ingest(box, "icon", "a.svg", svg(), "-e", "zorblax");
  await ingest(box, "image", "b.png", png(), "-e", "zorblax");
  expect((await box.resolve("icon", "anything", "-e", "Zorblax")).id).toBe("icon_001");
  expect((await box.json(["resolve", "-t", "logo", "-e", "zorblax"])).id).toBe("image_001");
  expect((await box.resolve("logo", "x", "-e", "zorblax++")).code).toBe("no_match");
});

test("an entity never answers another script", async () => {
  const box = sandbox();
  await ingest(box, "voice", "a.wav", wav(), "-i", "Hello", "-e", "narrator");
  expect((await box.resolve("voice", "Goodbye", "-e", "narrator")).code).toBe("no_match");
  expect((await box.resolve("voice", "Hello", "-e", "narrator", "--voice-id", "other")).code).toBe(
    "no_match",
  );
});

test("a variant is stored the original's way, and is never the default mark", async () => {
  const box = sandbox();
  const dark = await ingest(
    box,
    "logo",
    "a.svg",
    svg(),
    "-i",
    "Zorblax",
    "-e",
    "zorblax",
    "--variant",
    "dark",
  );
  expect(dark.provenance).toMatchObject({ prompt: "Zorblax [dark]", options: { variant: "dark" } });
  expect(dark.entity).toBeUndefined();
  expect((await box.resolve("logo", "Zorblax", "-e", "zorblax")).code).toBe("no_match");
  expect((await box.resolve("logo", "their mark", "-e", "zorblax", "--variant", "Dark")).id).toBe(dark.id);
});

test("a missing file comes back under its id, from the cache or else the library", async () => {
  const box = sandboxWithSounds();
  const first = await box.resolve("sfx", "whoosh");
  for (const lost of [[".media/audio"], [".media/audio", join(box.home, ".media")]]) {
    for (const path of lost) rmSync(path.startsWith(".") ? box.path(path) : path, { recursive: true });
    expect(await box.resolve("sfx", "whoosh")).toMatchObject({ id: first.id, path: first.path });
    expect(sha256(box.bytes(first.path))).toBe(first.sha256);
  }
  expect(box.ledger()).toHaveLength(1);
});

test("a changed frozen file is neither returned nor overwritten", async () => {
  const box = sandboxWithSounds();
  const { path } = await box.resolve("sfx", "whoosh");
  const edited = wav({ seconds: 0.5, hertz: 999 });
  box.write(path, edited);
  const { stdout, stderr } = await box.run(["resolve", "-t", "sfx", "-i", "whoosh"]);
  expect(stdout).toStartWith("resolved sfx_002");
  expect(stderr).toContain(`${path} has changed`);
  expect(box.bytes(path)).toEqual(edited);
  expect((await box.run(["resolve", "-t", "sfx", "-i", "whoosh"])).stderr).toBe("");
});

test("of two lines that a merge left for one file, only the one with its hash hits", async () => {
  const box = sandboxWithSounds();
  const ours = await box.resolve("sfx", "whoosh");
  const theirs = { ...box.ledger()[0], sha256: "0".repeat(64), provenance: { prompt: "chime" } };
  const unhashed = { id: ours.id, type: "sfx", path: ours.path, provenance: { prompt: "pop" } };
  box.write(".media/manifest.jsonl", jsonLines(box.ledger()[0], theirs, unhashed));
  expect((await box.resolve("sfx", "whoosh")).id).toBe("sfx_001");
  expect((await box.resolve("sfx", "chime")).id).toBe("sfx_002");
  expect((await box.resolve("sfx", "pop")).id).toBe("sfx_003");
});

test("--provider skips every kind of reuse", async () => {
  const box = sandboxWithSounds();
  await ingest(box, "sfx", "mine.wav", wav(), "-i", "chime");
  expect(await box.resolve("sfx", "chime", "--provider", "bundled")).toMatchObject({
    id: "sfx_002",
    _source: "bundled",
  });
  expect((await box.resolve("sfx", "chime")).id).toBe("sfx_002");
});

test("--another gives new bytes until there are none, and the request then resolves to the last", async () => {
  const box = sandboxWithSounds();
  const first = await box.resolve("sfx", "whoosh");
  const second = await box.resolve("sfx", "whoosh", "--another");
  expect(second.id).toBe("sfx_002");
  expect(second.sha256).not.toBe(first.sha256);
  expect((await box.resolve("sfx", "whoosh", "--another")).code).toBe("no_match");
  expect((await box.resolve("sfx", "whoosh")).id).toBe("sfx_002");
});

test("a large file is not hashed again while it looks the same, and any write to it is noticed", async () => {
  const box = sandbox();
  const { path } = await box.resolve("bgm", "zorblax", "--from", box.write("a.wav", wav({ seconds: 600 })));
  const notes = join(box.home, ".media/hashes");
  const note = join(notes, readdirSync(notes)[0]);
  const truth = readFileSync(note, "utf8");
  // Only a hit that trusts the note can be misled by it.
  writeFileSync(note, truth.replace(/\n.*/, "\nother"));
  expect((await box.json(["verify"])).ok).toBe(true);
  expect((await box.run(["resolve", "-t", "bgm", "-i", "zorblax"])).stderr).toContain("has changed");
  writeFileSync(note, truth);
  // Deno tells when a file changed only to the second.
  await Bun.sleep(1100);
  const { atime, mtime } = statSync(box.path(path));
  box.write(path, box.bytes(path).fill(1, 5000, 5001));
  utimesSync(box.path(path), atime, mtime);
  expect((await box.run(["resolve", "-t", "bgm", "-i", "zorblax"])).stderr).toContain("has changed");
});
