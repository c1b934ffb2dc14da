import { describe, expect, test } from "bun:test";
import { appendFileSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ingest, jsonLines } from "../support/library.ts";
import { encoded, svg } from "../support/media.ts";
import { sandbox, writeFile } from "../support/sandbox.ts";
import { lend } from "../support/stand-in.ts";
import { commitAll, frozen, git, kinds, tone } from "./project.ts";

const [DOOR, BELL] = [tone(300), tone(500)];
const SHARED = ".media/audio/sfx/sfx_002.wav";
const append = (box, ...records) => appendFileSync(box.path(".media/manifest.jsonl"), jsonLines(...records));
const sound =
  (intent, bytes, name = "a.wav") =>
  (box) =>
    ingest(box, "sfx", name, bytes, "--intent", intent);
/** As the original writes it: no hash. */
const unhashed = (prompt, bytes) => (box) =>
  append(box, frozen(box, "sfx_002", "wav", bytes, { sha256: undefined, provenance: { prompt } }));

/** Two branches from one commit, with `main` checked out and nothing in the global cache. */
async function diverged(ours, theirs, base = () => {}) {
  const box = sandbox();
  lend(box, "git");
  git(box, "init", "-qb", "main");
  await sound("base", tone(200))(box);
  base(box);
  commitAll(box);
  git(box, "checkout", "-qb", "other");
  await theirs(box);
  box.write("theirs.html", `<p>${SHARED}</p>`);
  commitAll(box);
  git(box, "checkout", "-q", "main");
  await ours(box);
  commitAll(box);
  rmSync(join(box.home, ".media"), { recursive: true });
  return box;
}

const take = (box, side, path = SHARED) => {
  git(box, "checkout", side, "--", path);
  git(box, "add", "-A");
};
const WAYS = {
  "in the middle of a merge": (box) => git(box, "merge", "other"),
  "after a merge that took our side": (box) => {
    git(box, "merge", "other");
    take(box, "--ours");
    commitAll(box);
    git(box, "branch", "-D", "other");
  },
  "after a merge that took their side": (box) => {
    git(box, "merge", "other");
    take(box, "--theirs");
    commitAll(box);
  },
  "in the middle of a rebase": (box) => git(box, "rebase", "other"),
  "after a rebase that dropped our file": (box) => {
    git(box, "rebase", "other");
    take(box, "--ours");
    git(box, "rebase", "--continue");
  },
};

/** The original believes the last line for a path, and takes the first such line with the prompt. */
function asTheOriginalResolves(box, prompt) {
  const lines = box.ledger();
  const current = lines.filter((line) => lines.findLast(({ path }) => path === line.path) === line);
  return current.find((line) => line.provenance?.prompt === prompt);
}

async function expectSeparated(box, type, expected) {
  const report = await box.json(["verify", "--fix"]);
  expect(report.problems).toEqual([]);
  const ids = new Set();
  for (const [prompt, bytes] of Object.entries(expected)) {
    const hit = await box.resolve(type, prompt);
    expect(hit._source).toBe("cached");
    expect(box.bytes(hit.path)).toEqual(bytes);
    ids.add(hit.id);
  }
  expect(ids.size).toBe(Object.keys(expected).length);
  return report;
}

describe.concurrent("two sounds that took one id", () => {
  for (const [way, meet] of Object.entries(WAYS)) {
    for (const [writer, theirs] of Object.entries({ "this tool": sound, "the original": unhashed })) {
      test(`are separated ${way}, one written by ${writer}`, async () => {
        const box = await diverged(sound("door", DOOR), theirs("bell", BELL));
        meet(box);
        const report = await expectSeparated(box, "sfx", { door: DOOR, bell: BELL });
        expect(report.fixed[0]).toMatchObject({ id: "sfx_003", check_references: ["theirs.html"] });
        expect(box.bytes(asTheOriginalResolves(box, "door").path)).toEqual(DOOR);
        expect(box.bytes(asTheOriginalResolves(box, "bell").path)).toEqual(BELL);
      });
    }
  }

  test("conflict on the file alone, fail verify, and need one --fix only", async () => {
    const box = await diverged(sound("door", DOOR), sound("bell", BELL));
    git(box, "merge", "other");
    expect(git(box, "diff", "--name-only", "--diff-filter=U")).toBe(`${SHARED}\n`);
    expect(kinds(await box.json(["verify"]))).toEqual(["clash sfx_002", "stale_index .media/index.md"]);
    expect((await box.json(["remove", "sfx_002"])).code).toBe("ambiguous_id");
    expect((await box.run(["verify", "--fix"])).stdout).toContain("theirs.html");
    expect((await box.json(["verify", "--fix"])).fixed).toEqual([]);
  });

  test("are separated once by several runs at a time", async () => {
    const box = await diverged(sound("door", DOOR), sound("bell", BELL));
    git(box, "merge", "other");
    await Promise.all([1, 2, 3].map(() => box.run(["verify", "--fix"])));
    expect(await box.json(["verify"])).toMatchObject({ ok: true, assets: 3 });
  });

  test("are separated without git, and the other file comes back once git is there", async () => {
    const box = await diverged(sound("door", DOOR), sound("bell", BELL));
    git(box, "merge", "other");
    expect(kinds(await box.json(["verify", "--fix"], { env: { PATH: box.temp } }))).toEqual([
      "missing sfx_003",
    ]);
    await expectSeparated(box, "sfx", { door: DOOR, bell: BELL });
  });

  test("keep their paths when their endings differ", async () => {
    const box = await diverged(sound("door", DOOR), sound("bell", encoded("mp3"), "a.mp3"));
    git(box, "merge", "other");
    expect(kinds(await box.json(["verify"]))).toContain("clash sfx_002");
    await expectSeparated(box, "sfx", { door: DOOR, bell: encoded("mp3") });
    expect([SHARED, SHARED.replace("wav", "mp3")].map(box.exists)).toEqual([true, true]);
  });

  test("do not undo a later choice for the same request", async () => {
    const ours = async (box) => {
      await sound("door", DOOR)(box);
      await sound("door", tone(700))(box);
    };
    const box = await diverged(ours, sound("bell", BELL));
    git(box, "merge", "other");
    await expectSeparated(box, "sfx", { door: tone(700), bell: BELL });
  });

  test("are separated with no program from the repository's settings being run", async () => {
    const box = await diverged(sound("door", DOOR), sound("bell", BELL));
    git(box, "merge", "other");
    const marker = join(box.root, "ran");
    const program = writeFile(join(box.root, "note"), `#!/bin/sh\n: > ${marker}\n`, { mode: 0o755 });
    const settings = "core.fsmonitor core.pager diff.x.textconv filter.x.smudge filter.x.clean gpg.program";
    for (const name of settings.split(" ")) git(box, "config", name, program);
    box.write(".git/info/attributes", "* diff=x filter=x\n");
    await expectSeparated(box, "sfx", { door: DOOR, bell: BELL });

    // A partial clone that lacks a file would ask its remote for it.
    const blob = git(box, "rev-parse", `other:${SHARED}`).trim();
    rmSync(box.path(`.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`));
    rmSync(box.path(".media/audio/sfx/sfx_003.wav"));
    const remote = { url: box.temp, promisor: "true", uploadpack: program };
    for (const [name, value] of Object.entries(remote)) git(box, "config", `remote.origin.${name}`, value);
    expect(kinds(await box.json(["verify", "--fix"]))).toEqual(["missing sfx_003"]);
    expect(existsSync(marker)).toBe(false);
  });
});

test("two adopted files with one id stay where they are", async () => {
  const adopt = (name, bytes) => (box) => {
    box.write(`assets/sfx/${name}.wav`, bytes);
    return box.run(["adopt"]);
  };
  const box = await diverged(adopt("door", DOOR), adopt("bell", BELL));
  git(box, "merge", "other");
  await expectSeparated(box, "sfx", { door: DOOR, bell: BELL });
});

test("two inline grades with one id both survive", async () => {
  const grade = (intent) => (box) => box.resolve("grade", intent);
  const box = await diverged(grade("warm daylight"), grade("mono clean"));
  git(box, "merge", "other");
  expect((await box.json(["verify", "--fix"])).ok).toBe(true);
  const grades = [await box.resolve("grade", "warm daylight"), await box.resolve("grade", "mono clean")];
  expect(grades.map(({ id, preset, _source }) => `${id} ${preset} ${_source}`)).toEqual([
    "grade_001 warm-daylight cached",
    "grade_002 mono-clean cached",
  ]);
});

test("each voice keeps its own word timings, whichever side's were committed", async () => {
  const timings = (word) => `${JSON.stringify([{ word, start: 0, end: 1 }])}\n`;
  const word_timings = ".media/audio/voice/voice_001.words.json";
  const voice = (prompt, bytes) => (box) => {
    box.write(word_timings, timings(prompt));
    append(box, frozen(box, "voice_001", "wav", bytes, { word_timings, provenance: { prompt } }));
  };
  const box = await diverged(voice("hello", DOOR), voice("goodbye", BELL));
  git(box, "merge", "other");
  take(box, "--theirs", word_timings);
  await expectSeparated(box, "voice", { hello: DOOR, goodbye: BELL });
  for (const word of ["hello", "goodbye"])
    expect(box.read((await box.resolve("voice", word)).word_timings)).toBe(timings(word));
});

test("without .gitattributes, conflict markers in the ledger and in an SVG lose nothing", async () => {
  const icon = (intent, seed) => (box) => ingest(box, "icon", "a.svg", svg({ seed }), "--intent", intent);
  const box = await diverged(icon("ours", 1), icon("theirs", 2), (box) =>
    rmSync(box.path(".media/.gitattributes")),
  );
  git(box, "merge", "other");
  const report = await expectSeparated(box, "icon", { ours: svg({ seed: 1 }), theirs: svg({ seed: 2 }) });
  expect(report.warnings).toHaveLength(1);
  expect(box.read(".media/trash/icon_001.svg")).toContain("<<<<<<<");
});

test("a clone with autocrlf verifies, and git ignores what is temporary", async () => {
  const box = sandbox();
  const drawing = Buffer.from(svg({ body: "\n<g/>\n" }));
  git(box, "init", "-qb", "main");
  await ingest(box, "icon", "a.svg", drawing);
  await box.resolve("lut", "teal orange");
  await sound("spare", DOOR)(box);
  box.write("assets/mine.svg", drawing);
  await box.run(["adopt"]);
  await box.run(["remove", "sfx_001"]);
  await box.run(["gallery"]);
  box.write(".media/.lock", "");
  commitAll(box);
  expect(git(box, "ls-files")).not.toMatch(/trash|gallery|lock/);

  const clone = sandbox();
  git(clone, "clone", "-q", "-c", "core.autocrlf=true", box.project, ".");
  for (const path of [".media/index.md", "assets/mine.svg"]) expect(clone.read(path)).toContain("\r\n");
  expect(await clone.json(["verify"])).toMatchObject({ ok: true, assets: 3 });
});
