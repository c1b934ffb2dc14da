import { expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { repository, sandbox, scratchFolder, writeFile } from "../support/sandbox.ts";

const bundled = (key) => readFileSync(join(repository, `assets/sfx/${key}.mp3`));

/** A project whose sounds come from a folder with this manifest and these files. */
function withLibrary(manifest, files = {}) {
  const folder = join(scratchFolder(), "library");
  writeFile(
    join(folder, "manifest.json"),
    typeof manifest === "string" ? manifest : JSON.stringify(manifest),
  );
  for (const [name, bytes] of Object.entries(files)) writeFile(join(folder, name), bytes);
  return { folder, ...sandbox({ env: { HYPERFRAMES_MEDIA_USE_SFX_DIR: folder } }) };
}

test("a sound is recorded with its key, licence, length and peak", async () => {
  const box = sandbox();
  const record = await box.resolve("sfx", "build-up before the drop");
  expect(record).toMatchObject({ ok: true, source: "bundled", duration: 3.6 });
  expect(record.provenance).toMatchObject({ library_key: "riser", license: "CC0-1.0", peak_offset: 3.54 });
  expect(box.bytes(record.path)).toEqual(bundled("riser"));
});

test("a recording under CC BY is credited, and its loudness is recorded as ffmpeg measures it", async () => {
  const box = sandbox();
  const record = await box.resolve("sfx", "horse neighing");
  expect(record.provenance).toMatchObject({ library_key: "horse-neigh", license: "CC-BY-3.0" });
  expect((await box.run(["credits", "--all"])).stdout).toMatch(/dobroide.*CC-BY-3\.0.*https:/);
  const measure = ["-nostats", "-i", "-", "-af", "ebur128", "-f", "null", "-"];
  const report = spawnSync("ffmpeg", measure, { input: box.bytes(record.path), encoding: "utf8" }).stderr;
  expect(Math.abs(record.loudness - Number(/Summary:.*?I:\s+(\S+)/s.exec(report)[1]))).toBeLessThan(0.5);
});

test("a sound that was remade is still restored as a project first froze it", async () => {
  const box = sandbox();
  const record = await box.resolve("sfx", "fireworks");
  const first = bundled("earlier/fireworks");
  const ledger = join(box.project, ".media/manifest.jsonl");
  const sha256 = createHash("sha256").update(first).digest("hex");
  expect(sha256).not.toBe(record.sha256);
  const frozen = { ...JSON.parse(readFileSync(ledger, "utf8")), sha256, bytes: first.length };
  writeFile(ledger, `${JSON.stringify(frozen)}\n`);
  rmSync(join(box.project, record.path));
  expect((await box.run(["verify", "--fix"])).status).toBe(0);
  expect(box.bytes(record.path)).toEqual(first);
});

test("--another gives the other variants of the thing, and then a miss", async () => {
  const box = sandbox();
  expect((await box.resolve("sfx", "thunder")).provenance.library_key).toBe("thunder");
  expect((await box.resolve("sfx", "thunder", "--another")).provenance.library_key).toBe("thunder-distant");
  expect(await box.resolve("sfx", "thunder", "--another")).toMatchObject({ ok: false, code: "no_match" });
});

test("a miss names what was not understood, and the nearest sound", async () => {
  const { status, stderr } = await sandbox().run(["resolve", "-t", "sfx", "-i", "penguin out in the rain"]);
  expect(status).toBe(1);
  expect(stderr).toContain('no sound for "penguin"');
  expect(stderr).toMatch(/nearest.*rain/i);
});

test("a user's library answers by key and description, in place of the built-in one", async () => {
  const manifest = {
    "Epic-Horn": { file: "a.mp3", duration: 1, description: "Brass blast / braam. Use it after thunder" },
    "dog-1": { file: "pets\\b.mp3", duration: 1, description: "Gentle dog bark — good for a hit of joy" },
  };
  const saved = `\ufeff${JSON.stringify(manifest, null, 2).replaceAll("\n", "\r\n")}`;
  const box = withLibrary(saved, { "a.mp3": bundled("braam"), "pets/b.mp3": bundled("pop") });
  expect(box.bytes((await box.resolve("sfx", "epic-horn")).path)).toEqual(bundled("braam"));
  expect((await box.resolve("sfx", "braam")).provenance.library_key).toBe("Epic-Horn");
  const dog = await box.resolve("sfx", "dogs barking");
  expect(dog.provenance.library_key).toBe("dog-1");
  expect(dog.provenance.license).toBeUndefined();
  expect((await box.resolve("sfx", "thunder hit")).code).toBe("no_match");
});

test.each([
  ["a manifest that is not JSON", "{", "manifest.json"],
  ["an entry without a file", { pop: { duration: 1 } }, "pop.file"],
  ["a missing file", { pop: { file: "gone.mp3" } }, "gone.mp3"],
  ["an empty file", { pop: { file: "empty.mp3" } }, "empty"],
  ["a path out of the folder", { pop: { file: "../outside.mp3" } }, "outside the library"],
  ["a link out of the folder", { pop: { file: "link.mp3" } }, "outside the library"],
])("%s is a damaged library, to resolve and to doctor", async (_, manifest, cause) => {
  const box = withLibrary(manifest, { "empty.mp3": "", "../outside.mp3": bundled("pop") });
  symlinkSync(join(box.folder, "../outside.mp3"), join(box.folder, "link.mp3"));
  const [reply, doctor] = await Promise.all([box.resolve("sfx", "pop"), box.json(["doctor"])]);
  expect(reply.code).toBe("bundled_sfx_assets_missing");
  expect(JSON.stringify(reply)).toContain(cause);
  expect(box.ledger()).toEqual([]);
  expect(doctor.ok).toBe(false);
  expect(doctor.checks.find((check) => check.name === "bundled SFX assets").detail).toContain(cause);
});
