import { expect, test } from "bun:test";
import { execFileSync } from "node:child_process";
import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { png } from "../support/media.ts";
import { sandbox, writeFile } from "../support/sandbox.ts";
import { approvedVideo, freeze, record, use } from "./video.ts";

const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 99\n`;
const [FREEZE, USE] = ["freeze", "use"].map((verb) => ["recipe", verb, "--name", "weekly"]);

test("a sound that a skeleton names travels, and its path follows into each later project", async () => {
  const first = approvedVideo();
  const pop = await first.resolve("sfx", "pop");
  first.write("STORYBOARD.md", `## Sound\n\nEach cut has ${pop.path}.\n\n## Frame 1\n\nWords.\n`);
  await freeze(first);
  const named = (box, { skeletonPath }) => box.bytes(/\.media\S+mp3/.exec(box.read(skeletonPath))[0]);
  const next = first.sibling("next");
  await next.resolve("sfx", "whoosh");
  for (const _ of ["first", "again"]) expect(named(next, await use(next))).toEqual(first.bytes(pop.path));
  const third = sandbox();
  expect(named(third, await third.json(["recipe", "use", "--from", next.project]))).toEqual(
    first.bytes(pop.path),
  );
});

test("a storyboard in which no frames are found is frozen with a warning", async () => {
  const box = approvedVideo();
  box.write("STORYBOARD.md", "# Tea\n\nFirst steam, then a cup.\n");
  expect(await box.run(FREEZE)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("no frames were found"),
  });
});

test("a Git LFS pointer is named, and is never installed as a picture", async () => {
  const box = approvedVideo(sandbox(), "![](assets/a.png) ![](assets/b.png)\n");
  box.write("assets/a.png", POINTER);
  box.write("assets/b.png", png());
  expect((await box.run(FREEZE)).stderr).toContain("assets/a.png (a Git LFS pointer");
  const copies = join(box.home, ".media/recipes/weekly/media");
  writeFile(join(copies, readdirSync(copies)[0]), POINTER);
  const next = box.sibling("next");
  expect((await next.run(USE)).stderr).toContain("assets/b.png is a Git LFS pointer");
  expect(next.exists("assets")).toBe(false);
});

test("a document in Windows-1252 is refused by name, and one that was frozen so keeps its letters", async () => {
  const box = approvedVideo(sandbox(), "Café: sfx_001\n");
  await box.resolve("sfx", "pop");
  await freeze(box);
  const older = Buffer.from("Café: sfx_001\n", "latin1");
  box.write("frame.md", older);
  expect(await freeze(box)).toMatchObject({ code: "not_utf8", error: expect.stringContaining("frame.md") });
  writeFile(join(box.home, ".media/recipes/weekly/frame.md"), older);
  const next = box.sibling("next");
  await next.resolve("sfx", "whoosh");
  await use(next);
  expect(next.bytes("frame.md").toString("latin1")).toBe("Café: sfx_002\n");
});

test("a frame.md that was a link is mentioned when it is replaced", async () => {
  const box = approvedVideo();
  await freeze(box);
  const next = box.sibling("next");
  next.write("shared.md", "Ours.\n");
  symlinkSync("shared.md", next.path("frame.md"));
  expect((await next.run(USE)).stderr).toMatch(/frame\.md was a link.*shared\.md/);
  expect(next.read("shared.md")).toBe("Ours.\n");
});

test("a git worktree is not a second project, and promotes no preference", async () => {
  const box = sandbox();
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@t", ...args], {
      cwd: box.project,
      stdio: "ignore",
    });
  git("init");
  git("commit", "--allow-empty", "-m", "start");
  git("worktree", "add", "../branch");
  await record(box, "aspect", "9:16");
  await record(box, "aspect", "9:16", "--project", "../branch");
  const other = box.sibling("other");
  expect(await other.json(["prefs", "get"])).not.toHaveProperty("aspect");
  await record(other, "aspect", "9:16");
  expect(await box.sibling("third").json(["prefs", "get"])).toHaveProperty("aspect");
});
