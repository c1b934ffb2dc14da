import { expect, test } from "bun:test";
import { appendFileSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { moveToTrash, trashUnrecorded } from "../../src/core/housekeeping/frozen-files.ts";
import { withProjectLock } from "../../src/core/ledger/commit.ts";
import { ingest, jsonLines } from "../support/library.ts";
import { png } from "../support/media.ts";
import { sandbox } from "../support/sandbox.ts";
import { frozen, snapshot, tone, writeLedger } from "./project.ts";

const TIMINGS = ".media/audio/voice/voice_001.words.json";

/** Only sfx_001 is in use. */
function project() {
  const box = sandbox();
  box.write(TIMINGS, "[]");
  box.write("index.html", '<audio src=".media/audio/sfx/sfx_001.wav">');
  writeLedger(
    box,
    frozen(box, "sfx_001", "wav", tone(300)),
    frozen(box, "sfx_002", "wav", tone(400)),
    frozen(box, "voice_001", "wav", tone(500), { word_timings: TIMINGS }),
    frozen(box, "image_001", "png", png(), { path: "assets/mine.png" }),
    frozen(box, "brand_001", "md", "# Brand"),
    frozen(box, "recipe_001", "json", "{}", { path: ".media/recipes/promo/recipe.json" }),
    { id: "grade_001", type: "grade", grading: { preset: "neutral" } },
  );
  return box;
}
const listed = async (box, ...flags) => (await box.json(["list", ...flags])).assets.map(({ id }) => id);

test("list says what uses each asset, and filters by type and use", async () => {
  const box = project();
  expect((await box.json(["list", "--type", "sfx"])).assets).toMatchObject([
    { id: "sfx_001", used: true, used_by: ["index.html"] },
    { id: "sfx_002", used: false, used_by: [] },
  ]);
  expect((await box.run(["list", "--type", "SFX", "--unused"])).stdout).toBe(
    "1 asset\n  sfx_002  unused  .media/audio/sfx/sfx_002.wav  sfx_002\n",
  );
  expect((await box.run(["list", "--type", "sound"])).status).toBe(2);
});

test.each([
  [["sfx_002", "sfx_404"], "unknown_id", "sfx_404"],
  [["sfx_002", "sfx_001"], "in_use", "sfx_001 is used by index.html"],
  [[], "missing_argument", "id"],
])("remove %j touches nothing", async (ids, code, words) => {
  const box = project();
  const before = snapshot(box.project);
  expect(await box.json(["remove", ...ids])).toMatchObject({ code, error: expect.stringContaining(words) });
  expect(snapshot(box.project)).toEqual(before);
});

test("a refusal names three of the files that use an asset, and counts the rest", async () => {
  const box = project();
  for (const name of "abcde") box.write(`${name}.html`, "sfx_002");
  expect((await box.json(["remove", "sfx_002"])).error).toBe(
    "sfx_002 is used by a.html, b.html, c.html and 2 more",
  );
});

test("a record whose path leaves the store again is retired, and its file stays", async () => {
  const box = sandbox();
  writeLedger(box, frozen(box, "image_001", "png", png(), { path: ".media/images/../../cover.png" }));
  expect(await box.json(["remove", "image_001"])).toMatchObject({
    removed: [{ id: "image_001", trash: [] }],
  });
  expect(box.exists("cover.png")).toBe(true);
});

test("remove trashes frozen files without overwriting, and leaves a user's own", async () => {
  const box = project();
  box.write(".media/trash/sfx_001.wav", "older");
  const ids = ["sfx_001", "voice_001", "assets/mine.png", "recipe_001", "grade_001"];
  expect((await box.run(["remove", ...ids, "--force"])).status).toBe(0);
  expect(readdirSync(box.path(".media/trash")).sort().join(" ")).toBe(
    ".gitignore promo sfx_001.2.wav sfx_001.wav voice_001.wav voice_001.words.json",
  );
  expect([box.read(".media/trash/sfx_001.wav"), box.exists("assets/mine.png")]).toEqual(["older", true]);
  expect(await listed(box)).toEqual(["sfx_002", "brand_001"]);
  expect((await box.json(["verify"])).problems).toMatchObject([{ kind: "dangling", id: "sfx_001" }]);
  expect((await box.json(["remove", "sfx_001"])).error).toContain("removed already");
  expect((await ingest(box, "voice", "a.wav", tone(500))).id).toBe("voice_002");
});

test("the trash ignores itself where the user's .gitignore does not", async () => {
  const box = project();
  await box.run(["remove", "sfx_002"]);
  expect(box.read(".media/trash/.gitignore")).toBe("*\n");
});

test.each([[["remove", "sfx_002"]], [["verify", "--fix"]]])(
  "%j finishes a removal that was killed after its commit",
  async (args) => {
    const box = project();
    appendFileSync(box.path(".media/manifest.jsonl"), jsonLines({ ...box.ledger()[1], removed: true }));
    expect((await box.run(args)).status).toBe(0);
    expect(box.bytes(".media/trash/sfx_002.wav")).toEqual(tone(400));
  },
);

test("restore brings back a file that another run trashes while it waits for the lock", async () => {
  const box = project();
  const { path } = box.ledger()[1];
  appendFileSync(box.path(".media/manifest.jsonl"), jsonLines({ ...box.ledger()[1], removed: true }));
  const { restoring } = await withProjectLock(box.project, async () => {
    const restoring = box.run(["restore", "sfx_002"]);
    await Bun.sleep(1500);
    moveToTrash(box.project, path);
    return { restoring };
  });
  expect((await restoring).status).toBe(0);
  expect(box.bytes(path)).toEqual(tone(400));
});

test("a run that stalled before it trashed a file leaves it, if it has been recorded meanwhile", () => {
  const box = project();
  const stray = ".media/audio/sfx/stray.wav";
  box.write(stray, tone(500));
  const { path } = box.ledger()[1];
  expect(trashUnrecorded(box.project, [path, stray])).toEqual([
    { from: ".media/trash/stray.wav", to: stray },
  ]);
  expect([path, stray].map(box.exists)).toEqual([true, false]);
});

test("remove moves nothing that a stranger's record or link points at", async () => {
  const box = project();
  const paths = [
    ".media/../index.html",
    ".media/manifest.jsonl",
    ".media/audio/",
    ".media/recipes/../recipe.json",
  ];
  const word_timings = ".media/audio/sfx/sfx_001.wav";
  const odd = paths.map((path, n) => ({ id: `odd_${n}`, type: "sfx", path, word_timings }));
  appendFileSync(box.path(".media/manifest.jsonl"), jsonLines(...odd));
  const { removed } = await box.json(["remove", "--force", ...odd.map(({ id }) => id)]);
  expect(removed.map(({ trash }) => trash)).toEqual([[], [], [], []]);
  rmSync(box.path(".media/trash"), { recursive: true, force: true });
  symlinkSync(box.temp, box.path(".media/trash"));
  expect((await box.json(["remove", "sfx_002"])).code).toBe("unsafe_path");
  expect(await listed(box, "--type", "sfx")).toEqual(["sfx_001", "sfx_002"]);
});

test("prune lists unused frozen files, and removes only those with --yes", async () => {
  const box = project();
  const before = snapshot(box.project);
  expect((await box.json(["prune"])).assets.map(({ id }) => id)).toEqual(["sfx_002", "voice_001"]);
  expect(snapshot(box.project)).toEqual(before);
  await box.run(["prune", "--yes"]);
  expect(await listed(box)).toEqual(["sfx_001", "image_001", "brand_001", "recipe_001", "grade_001"]);
  expect((await box.run(["prune", "--yes"])).stdout).toBe("nothing to prune\n");
});

test("removals among concurrent resolves lose no record and no file", async () => {
  const box = project();
  const added = [600, 700, 800].map((hertz) => ingest(box, "sfx", "a.wav", tone(hertz)));
  await Promise.all([...added, ...["sfx_002", "sfx_002", "voice_001"].map((id) => box.run(["remove", id]))]);
  expect(await listed(box, "--type", "sfx")).toEqual(["sfx_001", "sfx_003", "sfx_004", "sfx_005"]);
  expect(box.ledger().filter(({ removed }) => removed)).toHaveLength(2);
  expect((await box.json(["verify"])).ok).toBe(true);
});
