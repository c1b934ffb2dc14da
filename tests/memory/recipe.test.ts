import { expect, test } from "bun:test";
import { readdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { recipeSlug } from "../../src/core/memory/recipes/recipe-file.ts";
import { sandbox, writeFile } from "../support/sandbox.ts";
import {
  approvedVideo,
  FRAME,
  freeze,
  ITS_WORDS,
  record,
  use,
  versionsIn,
  withReadOnlyHome,
} from "./video.ts";

const FOLDER = ".media/recipes/weekly";

test("a frozen video starts the next with its look, structure and values, and none of its words", async () => {
  const first = approvedVideo();
  await record(first, "aspect", "9:16");
  await record(first, "style_preset", "bold", "--workflow", "promo");
  expect(await freeze(first, "Weekly", "--blocks", "a, b,", "--workflow", "other")).toEqual({
    ok: true,
    id: "recipe_001",
    slug: "weekly",
    version: 1,
    dir: first.path(FOLDER),
    briefSkeleton: true,
    workflow: "promo",
    workflowOverridden: true,
  });
  const next = first.sibling("next");
  const used = await next.run(["recipe", "use", "--name", "weekly", "--hyperframes", next.project], {
    cwd: next.root,
  });
  expect(used.stdout + used.stderr).toBe(`using recipe weekly (v1, promo)
  frame spec → frame.md (copied over)
  storyboard skeleton → ${FOLDER}/storyboard-skeleton.md
  brief skeleton → ${FOLDER}/brief-skeleton.md
  aspect: 9:16
  style_preset: bold
`);
  expect(next.read("frame.md")).toBe(FRAME);
  expect(next.read(`${FOLDER}/storyboard-skeleton.md`)).toContain("- duration: 4.5s");
  for (const file of readdirSync(next.path(FOLDER)))
    expect(next.read(`${FOLDER}/${file}`)).not.toMatch(ITS_WORDS);
  expect(await next.json(["resolve", "--type", "recipe", "--entity", "weekly"])).toMatchObject({
    recipe: { name: "weekly", source_project: "project", blocks: ["a", "b"] },
    skeletonPath: `${FOLDER}/storyboard-skeleton.md`,
  });
  expect(next.ledger()).toMatchObject([
    { id: "recipe_001", entity: "weekly", path: `${FOLDER}/recipe.json` },
  ]);
});

test("each hand-edited frame.md is kept, once, and use says where", async () => {
  const box = approvedVideo();
  await freeze(box);
  expect((await use(box)).backupPath).toBeUndefined();
  for (const [edit, backup] of [
    ["mine", "frame.backup.md"],
    ["also mine", "frame.backup-2.md"],
    ["mine", "frame.backup.md"],
  ]) {
    box.write("frame.md", edit);
    expect((await box.run(["recipe", "use", "--name", "weekly"])).stdout).toContain(`→ ${backup}\n`);
    expect([box.read(backup), box.read("frame.md")]).toEqual([edit, FRAME]);
  }
});

test("a freeze from a second project continues the personal versions and archives the last", async () => {
  const first = approvedVideo();
  const second = approvedVideo(first.sibling("second"));
  for (const box of [first, first, first, second]) await freeze(box);
  expect(versionsIn(first.home)).toEqual({ weekly: 4, "weekly@v1": 1, "weekly@v2": 2, "weekly@v3": 3 });
  expect(versionsIn(second.project)).toEqual({ weekly: 4 });
});

test("list merges the tiers, newest first, without archives", async () => {
  const first = approvedVideo();
  const second = approvedVideo(first.sibling("second"));
  rmSync(second.path("BRIEF.md"));
  await freeze(first, "shared");
  await freeze(second, "shared", "--workflow", "promo");
  await freeze(second, "解说", "--workflow", "explainer");
  expect(await first.json(["recipe", "list"])).toMatchObject([
    { name: "解说", source: "user" },
    { name: "shared", version: 1, source: "project" },
  ]);
  expect((await first.run(["recipe", "list", "--workflow", "explainer"])).stdout).toMatch(
    /^解说 {2}v1 {2}explainer {2}\(user; approved \d{4}-\d\d-\d\d\)\n$/,
  );
  expect((await use(first, "解说")).recipe.workflow).toBe("explainer");
  expect((await use(first, "nope")).error).toBe('no recipe named "nope" (known: 解说, shared)');
});

test.each([
  ["Weekly_Promo!", "weekly-promo"],
  ["Cafe\u0301 ÉTÉ", "café-été"],
  ["साप्ताहिक प्रोमो", "साप्ताहिक-प्रोमो"],
  ["Запуск ❤️", "запуск"],
  ["../up@v2", "upv2"],
])("the name %s becomes %s", (name, slug) => {
  expect(recipeSlug(name)).toBe(slug);
});

test("a freeze that lacks something says what, lists what exists, and writes nothing", async () => {
  const box = sandbox();
  box.write("DESIGN.md", FRAME);
  expect((await freeze(box)).error).toMatch(
    /^no frame\.md .*it has DESIGN\.md.*; no STORYBOARD\.md .*; no workflow/,
  );
  renameSync(box.path("DESIGN.md"), box.path("FRAME.md"));
  expect((await freeze(box)).error).toMatch(/^no STORYBOARD\.md .*it has FRAME\.md/);
  box.write("storyboard.md", "");
  expect((await freeze(box)).error).toContain("storyboard.md is empty");
  box.write("storyboard.md", "## Frame 1");
  box.write("BRIEF.md", "---\nlength: 8s\n---\n");
  expect((await freeze(box)).error).toMatch(/^no workflow found.*has length/);
  expect((await freeze(box, "!!!")).error).toContain("no usable characters");
  rmSync(box.path("FRAME.md"));
  symlinkSync(writeFile(join(box.root, "private.md"), "secret"), box.path("frame.md"));
  expect((await freeze(box)).code).toBe("unsafe_path");
  expect(box.exists(".media")).toBe(false);
});

test("a damaged recipe is reported, and archived by the next freeze", async () => {
  const box = approvedVideo();
  box.write(`${FOLDER}/recipe.json`, "{,}");
  expect((await box.run(["recipe", "list"])).stderr).toContain(`${FOLDER}/recipe.json`);
  expect((await use(box)).code).toBe("invalid_recipe");
  expect((await freeze(box)).version).toBe(2);
  expect(box.read(`${FOLDER}@v1/recipe.json`)).toBe("{,}");
});

test("with a read-only home, a personal recipe can be used, and a freeze says once where it went", async () => {
  const first = approvedVideo();
  await freeze(first);
  const next = approvedVideo(first.sibling("next"));
  expect(await withReadOnlyHome(next, ["recipe", "use", "--name", "weekly"])).toMatchObject({
    status: 0,
    stderr: "",
  });
  const { status, stderr } = await withReadOnlyHome(next, ["recipe", "freeze", "--name", "weekly"]);
  expect([status, stderr.trim().split("\n")]).toEqual([0, [expect.stringContaining("this project only")]]);
  expect([versionsIn(next.project), versionsIn(next.home)]).toEqual([
    { weekly: 2, "weekly@v1": 1 },
    { weekly: 1 },
  ]);
});

test("a project that version 0.1 made in the home folder does not wait for its own locks", async () => {
  const box = approvedVideo();
  box.write(".media/index.md", "# .media · 0 assets\n");
  const env = { HYPERFRAMES_MEDIA_HOME: box.project };
  await box.run(["prefs", "record", "--key", "voice", "--value", "ava"], { env });
  await box.run(["recipe", "freeze", "--name", "weekly"], { env });
  expect(JSON.parse(box.read(`${FOLDER}/recipe.json`))).toMatchObject({ version: 1, voice: "ava" });
});
