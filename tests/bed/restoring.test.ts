import { expect, test } from "bun:test";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { sandbox } from "../support/sandbox.ts";

const hashOf = (box, { path }) => Bun.CryptoHasher.hash("sha256", box.bytes(path), "hex");

// Two answers to one request with no settings, a loop with settings but no version, and a bed of version 2.
test("beds come back as each version recorded them", async () => {
  const box = sandbox();
  box.write(".media/manifest.jsonl", readFileSync(join(import.meta.dir, "recorded.jsonl")));
  const records = box.ledger();
  await box.run(["verify", "--fix"]);
  expect(records).toHaveLength(4);
  expect(records.map((each) => hashOf(box, each))).toEqual(records.map(({ sha256 }) => sha256));
}, 120_000);

test("a new bed is made again from its settings", async () => {
  const box = sandbox();
  const bed = await box.resolve("bgm", "dark lofi with flute, no drums", "--duration", "2");
  expect(bed.provenance.settings.version).toBe(2);
  rmSync(box.path(bed.path));
  await box.run(["verify", "--fix"]);
  expect(hashOf(box, bed)).toBe(bed.sha256);
}, 60_000);
