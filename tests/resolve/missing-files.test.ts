import { expect, test } from "bun:test";
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { approvedVideo, freeze, use } from "../memory/video.ts";
import { png, wav } from "../support/media.ts";
import { sandbox, writeFile } from "../support/sandbox.ts";
import { fileServer, withHeygen } from "../tools/heygen.ts";

const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 99\n`;
const dropCache = (box) => rmSync(join(box.home, ".media"), { recursive: true });
const logo = (box, ...flags) => box.json(["resolve", "-t", "logo", "-e", "linear", ...flags]);

async function withOwnLogo() {
  const box = sandbox();
  const own = await logo(box, "--from", writeFile(join(box.root, "ours.png"), png()));
  renameSync(box.path(own.path), join(box.root, "away.png"));
  return { box, own };
}

test.each(["missing", "a pointer"])(
  "a user's own logo that is %s is never replaced by the stock one",
  async (how) => {
    const { box, own } = await withOwnLogo();
    dropCache(box);
    if (how === "a pointer") box.write(own.path, POINTER);
    const failed = await logo(box);
    expect(failed).toMatchObject({ ok: false, code: "asset_missing", id: own.id });
    expect(failed.fix).toContain(how === "missing" ? "Put the file back" : "git lfs pull");
    renameSync(join(box.root, "away.png"), box.path(own.path));
    expect(await logo(box)).toMatchObject({ id: own.id, sha256: own.sha256 });
  },
);

test("behind a pointer, the cache's copy of the user's file still answers", async () => {
  const { box, own } = await withOwnLogo();
  box.write(own.path, POINTER);
  expect(await logo(box)).toMatchObject({ ok: true, sha256: own.sha256 });
});

test.each([["--another"], ["--provider", "bundled"]])("%s moves on from a missing file", async (...flags) => {
  const { box } = await withOwnLogo();
  dropCache(box);
  expect(await logo(box, ...flags)).toMatchObject({ id: "logo_002", source: "bundled" });
});

const url = fileServer({ speech: wav({ seconds: 1 }) });

async function withPaidVoice() {
  const word_timestamps = [{ word: "Hello", start: 0.1, end: 0.4 }];
  const { box, heygen } = withHeygen({
    "voice list": { data: [{ voice_id: "first" }] },
    "voice speech create": { data: { audio_url: url("speech"), duration: 1, word_timestamps } },
  });
  const voice = await box.resolve("voice", "Hello");
  return { box, heygen, voice, timings: box.read(voice.word_timings) };
}

test("what was paid for is not bought again when its file is gone", async () => {
  const { box, heygen, voice } = await withPaidVoice();
  rmSync(box.path(voice.path));
  dropCache(box);
  expect(await box.resolve("voice", "Hello")).toMatchObject({ code: "asset_missing" });
  expect(heygen.calls("voice speech")).toHaveLength(1);
});

test("a companion is restored by a hit, checked by verify, and reused with its asset", async () => {
  const { box, voice, timings } = await withPaidVoice();
  rmSync(box.path(voice.word_timings));
  expect(await box.resolve("voice", "Hello")).toMatchObject({ id: voice.id, _source: "cached" });
  expect(box.read(voice.word_timings)).toBe(timings);

  box.write(voice.word_timings, "[]");
  expect((await box.json(["verify"])).problems).toMatchObject([
    { kind: "changed", path: voice.word_timings },
  ]);
  await box.run(["verify", "--fix"]);
  expect(box.read(voice.word_timings)).toBe(timings);

  const next = box.sibling("next");
  expect(next.read((await next.resolve("voice", "Hello")).word_timings)).toBe(timings);
});

test("a recipe carries an asset's companions", async () => {
  const { box, voice, timings } = await withPaidVoice();
  await freeze(approvedVideo(box, `Open with ${voice.path}.\n`));
  const next = box.sibling("next");
  await use(next);
  const carried = next.ledger().find(({ type }) => type === "voice");
  expect([next.read(carried.word_timings), carried.companions]).toEqual([timings, voice.companions]);
});
