import { expect, test } from "bun:test";
import { existsSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { jsonLines, sandboxWithSounds } from "../support/library.ts";
import { sandbox } from "../support/sandbox.ts";
import { frozen, snapshot, writeLedger } from "./project.ts";

const POP = ["resolve", "-t", "sfx", "-i", "pop"];

test("beside a project, a check fails and names it, and a resolve warns", async () => {
  const box = sandboxWithSounds();
  await box.run(POP);
  box.write("scenes/intro/index.html", "");
  const cwd = box.path("scenes/intro");
  for (const words of [["verify", "--fix"], ["credits"], ["list"], ["gallery"]]) {
    expect(await box.json(words, { cwd })).toMatchObject({
      code: "project_not_found",
      error: expect.stringContaining(`: ${box.project}`),
    });
  }
  expect((await box.json(["verify"], { cwd: box.root })).fix).toContain(box.project);
  expect(await box.run(POP, { cwd })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("second ledger"),
  });
  expect(await box.run(POP, { cwd })).toMatchObject({ status: 0, stderr: "" });
});

test("an empty project verifies with a warning, which --strict fails", async () => {
  const box = sandbox();
  expect(await box.run(["verify"])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("no_ledger"),
  });
  expect((await box.run(["verify", "--strict"])).status).toBe(1);
});

test("the home folder's cache is no project, for itself or for a folder in it", async () => {
  const box = sandboxWithSounds();
  await box.run(POP);
  const before = snapshot(box.home);
  for (const words of [
    POP,
    ["verify", "--fix"],
    ["adopt"],
    ["prefs", "record", "--key", "aspect", "--value", "1:1"],
  ])
    expect((await box.json(words, { cwd: box.home })).code).toBe("project_not_found");
  expect(snapshot(box.home)).toEqual(before);
  expect(await box.run([...POP, "--project=~/video"])).toMatchObject({ status: 0, stderr: "" });
  expect([existsSync(join(box.home, "video/.media")), box.exists("~")]).toEqual([true, false]);
});

/** Interrupts a command once it has begun its work, which `hasBegun` sees. */
async function interrupted(box, words, hasBegun) {
  const { child, done } = box.start(words);
  while (!hasBegun() && child.exitCode === null) await Bun.sleep(5);
  child.kill("SIGINT");
  return done;
}

test("Ctrl-C stops a batch, and what it had answered stands", async () => {
  const box = sandbox();
  const colors = Array.from({ length: 1000 }, (_, at) => `#${(at + 0x100000).toString(16)}`);
  box.write("needs.jsonl", jsonLines(...colors.map((color) => ({ type: "icon", intent: "rocket", color }))));
  const { status, stdout } = await interrupted(box, ["resolve", "--batch", "needs.jsonl"], () =>
    box.exists(".media/index.md"),
  );
  expect([status, box.ledger().length]).toEqual([130, stdout.match(/^resolved/gm).length]);
  expect(box.ledger().length).toBeLessThan(colors.length);
  expect((await box.json(["verify"])).problems).toEqual([]);
});

test("Ctrl-C stops a prune before it has moved anything", async () => {
  const box = sandbox();
  writeLedger(box, frozen(box, "sfx_001", "wav", "unused"));
  box.write("large.js", "a = '\\x41 &amp; %20';\n".repeat(2_000_000));
  // What a dead process left goes first, which shows that the command is under way.
  const sign = ".media/.lock.break";
  box.write(sign, "");
  utimesSync(box.path(sign), 1, 1);
  expect((await interrupted(box, ["prune", "--yes"], () => !box.exists(sign))).status).toBe(130);
  expect([box.ledger().length, box.exists(".media/trash")]).toEqual([1, false]);
});
