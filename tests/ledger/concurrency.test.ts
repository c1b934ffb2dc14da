import { expect, test } from "bun:test";
import { readdirSync, utimesSync } from "node:fs";
import { ingest, jsonLines, sandboxWithSounds, sha256 } from "../support/library.ts";
import { wav } from "../support/media.ts";
import { deadOwner } from "../support/processes.ts";

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const TIDY = [".gitattributes", ".gitignore", "audio", "index.md", "manifest.jsonl"];

test("24 processes on a mix of rungs get unique ids and a complete index", async () => {
  const box = sandboxWithSounds();
  await box.sibling().resolve("sfx", "chime");
  const animals = ["goat", "lamb", "crow", "mule", "hawk", "seal", "toad", "wolf"];
  for (const [index, animal] of animals.entries())
    box.write(`assets/sfx/${animal}.wav`, wav({ hertz: 100 + index }));
  const asked = [...animals, "chime", "whoosh", "click", "riser", "pop"];
  const replies = await times(24, (index) =>
    index < asked.length
      ? box.resolve("sfx", asked[index])
      : ingest(box, "sfx", "a.wav", wav({ hertz: 500 + index })),
  );
  expect(new Set(replies.map(({ id }) => id)).size).toBe(24);
  const index = box.read(".media/index.md");
  for (const { id, path, sha256: sha } of replies) {
    expect(index).toContain(`${id} `);
    expect(sha256(box.bytes(path))).toBe(sha);
  }
  expect(readdirSync(box.path(".media")).sort()).toEqual(TIDY);
});

test.each([
  ["request", (box) => box.resolve("sfx", "whoosh")],
  ["ingest", (box) => ingest(box, "sfx", "a.wav", wav(), "-i", "tone")],
])("the same %s 24 times gives one asset", async (_, ask) => {
  const box = sandboxWithSounds();
  const replies = await times(24, () => ask(box));
  expect(replies.map(({ id }) => id)).toEqual(Array(24).fill("sfx_001"));
  expect([box.ledger().length, box.globalLedger().length]).toEqual([1, 1]);
  expect(readdirSync(box.path(".media/audio/sfx"))).toEqual(["sfx_001.wav"]);
});

test("the next run, even a mere hit, clears away a killed commit", async () => {
  const box = sandboxWithSounds();
  await box.resolve("sfx", "pop");
  const { pid, host } = deadOwner();
  const [orphan, mine] = [wav({ hertz: 111 }), wav({ hertz: 222 })];
  const journal = ["sfx_002", "sfx_003"].map((id) => ({
    path: `.media/audio/sfx/${id}.wav`,
    sha256: sha256(orphan),
  }));
  box.write(".media/.lock", JSON.stringify({ pid, host }));
  box.write(`.media/.mu-${pid}-${host}-journal-1.hf000000.tmp`, jsonLines(...journal));
  box.write(`.media/.mu-${pid}-${host}-staged-0.hf000000.tmp`, orphan);
  box.write(journal[0].path, orphan);
  box.write(journal[1].path, mine);
  box.write(".media/index.md", "stale");
  expect((await box.resolve("sfx", "pop"))._source).toBe("cached");
  expect(readdirSync(box.path(".media")).sort()).toEqual(TIDY);
  expect(readdirSync(box.path(".media/audio/sfx")).sort()).toEqual(["sfx_001.wav", "sfx_003.wav"]);
  expect(box.read(".media/index.md")).toStartWith("# .media · 1 asset\n");
});

test("verify --fix leaves the files of a commit that has stalled and lost its lock", async () => {
  const box = sandboxWithSounds();
  await box.resolve("sfx", "pop");
  const files = {
    ".media/audio/voice/voice_001.wav": wav(),
    ".media/audio/voice/voice_001.words.json": "[]",
  };
  for (const [path, bytes] of Object.entries(files)) box.write(path, bytes);
  const journal = Object.entries(files).map(([path, bytes]) => ({ path, sha256: sha256(bytes) }));
  box.write(`.media/.mu-${process.pid}-${deadOwner().host}-journal-1.hf000000.tmp`, jsonLines(...journal));
  await box.run(["verify", "--fix"]);
  expect(box.ledger().map(({ id }) => id)).toEqual(["sfx_001"]);
  expect(readdirSync(box.path(".media/audio/voice")).sort()).toEqual([
    "voice_001.wav",
    "voice_001.words.json",
  ]);
});

test("the original's empty lock is respected until it is 15 s old", async () => {
  const box = sandboxWithSounds();
  box.write(".media/.lock", "");
  const waiting = box.resolve("sfx", "pop");
  while (!readdirSync(box.path(".media")).some((name) => name.includes("staged"))) await Bun.sleep(10);
  await Bun.sleep(200);
  expect(box.ledger()).toEqual([]);
  const past = new Date(Date.now() - 16_000);
  utimesSync(box.path(".media/.lock"), past, past);
  expect((await waiting).id).toBe("sfx_001");
});
