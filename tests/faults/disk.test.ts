import { expect, test } from "bun:test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, readFileSync, rmSync, statfsSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { measureInPlace } from "../../src/core/freeze/measure.ts";
import { despiteHolds } from "../../src/core/fs/entries.ts";
import { commit } from "../../src/core/ledger/commit.ts";
import { fileState } from "../../src/core/ledger/file-state.ts";
import { jsonLines, sandboxWithSounds, sha256 } from "../support/library.ts";
import { wav } from "../support/media.ts";
import { deadOwner, UNPRIVILEGED, whileReadOnly } from "../support/processes.ts";
import { readJsonLines, writeFile } from "../support/sandbox.ts";
import { filesUnder, inShell, leftOvers, tempName, unshared } from "./support.ts";

const LEDGER = ".media/manifest.jsonl";
const PAGE = 4096;
const sound = (intent) => ["resolve", "-t", "sfx", "-i", intent];
const canMount = unshared("--mount");
const withMounts = test.if(canMount !== undefined);

/**
 * Mounts a small disk of its own at `folder`, for the commands that run under `prefix`.
 * `seen` gives the path by which the test sees what they see.
 */
async function smallDisk(folder) {
  mkdirSync(folder, { recursive: true });
  const script = `mount -t tmpfs -o size=256k tmpfs "$1" && echo mounted && read`;
  const [program, ...args] = [...canMount, ...inShell(script), folder];
  const keeper = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  await once(keeper.stdout, "data");
  const seen = (path) => `/proc/${keeper.pid}/root${path}`;
  const filler = seen(join(folder, "filler"));
  return {
    prefix: [Bun.which("nsenter"), `--target=${keeper.pid}`, "--user", "--mount", "--preserve-credentials"],
    seen,
    leaveFree(pages) {
      rmSync(filler, { force: true });
      writeFile(filler, Buffer.alloc((statfsSync(seen(folder)).bavail - pages) * PAGE));
    },
    [Symbol.dispose]: () => keeper.stdin.end(),
  };
}

withMounts("at every level of a filling disk, a resolve is recorded whole or leaves no trace", async () => {
  const box = sandboxWithSounds();
  using disk = await smallDisk(box.project);
  const resolve = (intent) => box.json([...sound(intent), "-p", box.project], disk);
  const media = disk.seen(box.path(".media"));
  const snapshot = () => filesUnder(media).map((path) => [path, sha256(readFileSync(join(media, path)))]);
  await resolve("pop");
  // The next line will need a page of its own, so that the append is what fails at one of the levels.
  appendFileSync(
    join(media, "manifest.jsonl"),
    "\n".repeat(PAGE - 50 - readFileSync(join(media, "manifest.jsonl")).length),
  );
  const before = snapshot();
  let free = 0;
  for (; ; free++) {
    disk.leaveFree(free);
    const reply = await resolve("chime");
    if (reply.ok) break;
    expect([reply.code, snapshot()]).toEqual(["disk_full", before]);
  }
  expect(free).toBeGreaterThan(4);
  expect(readJsonLines(join(media, "manifest.jsonl")).map(({ id }) => id)).toEqual(["sfx_001", "sfx_002"]);
  disk.leaveFree(0);
  expect((await resolve("chime"))._source).toBe("cached");
});

withMounts("a killed run's download that filled the disk is cleared by the next", async () => {
  const box = sandboxWithSounds();
  using disk = await smallDisk(box.project);
  const download = disk.seen(box.path(`.media/${tempName(deadOwner(), "staged")}`));
  expect(() => writeFile(download, Buffer.alloc(1 << 20))).toThrow("ENOSPC");
  expect((await box.json([...sound("pop"), "-p", box.project], disk)).id).toBe("sfx_001");
});

withMounts.each([0, 1, 2])("a home with %d free pages fails no resolve, and keeps no part", async (pages) => {
  const box = sandboxWithSounds();
  using disk = await smallDisk(box.home);
  disk.leaveFree(pages);
  const { status, stderr } = await box.run([...sound("pop"), "-p", box.project], disk);
  expect([status, stderr, leftOvers(disk.seen(box.home))]).toEqual([0, "", []]);
});

withMounts("a file is published whole where it cannot be linked", async () => {
  const box = sandboxWithSounds();
  using disk = await smallDisk(box.path(".media/audio"));
  const reply = await box.json([...sound("pop"), "-p", box.project], disk);
  expect(sha256(readFileSync(disk.seen(box.path(reply.path))))).toBe(reply.sha256);
  expect(leftOvers(disk.seen(box.project))).toEqual([]);
});

test("an empty file with which a killed run held a name is taken back", async () => {
  const box = sandboxWithSounds();
  const path = ".media/audio/sfx/sfx_001.mp3";
  box.write(`.media/${tempName(deadOwner(), "journal")}`, jsonLines({ path, sha256: sha256("a") }));
  box.write(path, "");
  expect([(await box.resolve("sfx", "pop")).id, box.exists(path)]).toEqual(["sfx_001", false]);
});

test("a journal that came with the project takes back only what a commit could have published", async () => {
  const box = sandboxWithSounds();
  const paths = [".media/../index.html", ".media/images/../../frame.md", ".media/notes.md"];
  for (const path of paths) box.write(path, "mine");
  const journal = jsonLines(...paths.map((path) => ({ path, sha256: sha256("mine") })));
  box.write(`.media/${tempName(deadOwner(), "journal")}`, journal);
  expect((await box.resolve("sfx", "pop")).id).toBe("sfx_001");
  expect(paths.filter(box.exists)).toEqual(paths);
  expect(leftOvers(box.project)).toEqual([]);
});

test("a batch whose lines fit only in part adds none of them", async () => {
  const box = sandboxWithSounds();
  box.write(LEDGER, "\n".repeat(16 * 1024 - 500));
  const stdin = jsonLines(...["pop", "chime", "click"].map((intent) => ({ type: "sfx", intent })));
  const prefix = inShell(`trap '' XFSZ; ulimit -f 16; exec "$@"`);
  const { stdout } = await box.run(["resolve", "--batch", "-", "--json"], { prefix, stdin });
  expect(stdout.match(/"disk_full"/g)).toHaveLength(3);
  expect([box.read(LEDGER).trim(), filesUnder(box.path(".media/audio"))]).toEqual(["", []]);
});

test("a cube far past the limit is refused before it is copied", async () => {
  const box = sandboxWithSounds();
  const cube = box.write("huge.cube", `LUT_3D_SIZE 256\n${"0 0 0\n".repeat(50_000)}`);
  truncateSync(cube, 400_000_000);
  expect((await box.json(["resolve", "-t", "lut", "--from", cube])).code).toBe("limit_exceeded");
  expect(box.exists(".media")).toBe(false);
});

test("a read-only project gives its hits, even with a killed run's remains, and names the cause otherwise", async () => {
  const box = sandboxWithSounds();
  await box.resolve("sfx", "pop");
  box.write(".media/.lock", JSON.stringify(deadOwner()));
  box.write(`.media/${tempName(deadOwner(), "staged")}`, wav());
  await whileReadOnly(box.project, async () => {
    expect((await box.json(sound("pop"), { prefix: UNPRIVILEGED }))._source).toBe("cached");
    expect((await box.json(sound("chime"), { prefix: UNPRIVILEGED })).code).toBe("permission_denied");
  });
});

test("a read-only home lends its cache, and fails neither a fresh resolve nor a miss", async () => {
  const box = sandboxWithSounds();
  await box.sibling().resolve("sfx", "pop");
  await whileReadOnly(box.home, async () => {
    const replies = [];
    for (const intent of ["pop", "chime", "zebra"])
      replies.push(await box.json(sound(intent), { prefix: UNPRIVILEGED }));
    expect(replies.map((reply) => reply._source ?? reply.code)).toEqual(["reused", "bundled", "no_match"]);
  });
});

test("a global ledger that was saved as UTF-16 is not appended to", async () => {
  const box = sandboxWithSounds();
  const bytes = Buffer.from("\ufeff{}\n", "utf16le");
  const ledger = writeFile(join(box.home, LEDGER), bytes);
  expect((await box.resolve("sfx", "pop")).ok).toBe(true);
  expect(readFileSync(ledger)).toEqual(bytes);
});

test("a record that is in the ledger is reported, though the index cannot be replaced", async () => {
  const box = sandboxWithSounds();
  box.write(".media/index.md/mine", "");
  const { status, stdout, stderr } = await box.run(sound("pop"));
  expect([status, stdout.split(" ")[1], box.ledger().length]).toEqual([0, "sfx_001", 1]);
  expect(stderr).toContain("index.md was not updated");
});

test("the index has a line that another tool appends, with no lock, during a commit", async () => {
  const box = sandboxWithSounds();
  await commit(box.project, (transaction) => {
    transaction.add({ type: "sfx" });
    appendFileSync(box.path(LEDGER), jsonLines({ id: "theirs", type: "image" }));
  });
  expect(box.read(".media/index.md")).toMatch(/2 assets.*theirs.*sfx_001/s);
});

test("a file that goes while it is being checked is missing, not an error", async () => {
  const box = sandboxWithSounds();
  const bytes = wav({ seconds: 100 });
  const record = { id: "a", type: "bgm", path: "a.wav", sha256: sha256(bytes) };
  const file = box.write(record.path, bytes);
  const checks = [
    fileState(box.project, record),
    measureInPlace(file, record.path).catch(({ code }) => code),
  ];
  rmSync(file);
  expect(await Promise.all(checks)).toEqual(["missing", "file_not_found"]);
});

test("only on Windows is a refused operation tried again, and not for ever", () => {
  const attempts = (platform, refusals) => {
    const real = process.platform;
    let count = 0;
    Object.defineProperty(process, "platform", { value: platform });
    try {
      return despiteHolds(() => {
        if (++count <= refusals) throw Object.assign(new Error("held"), { code: "EPERM" });
        return count;
      });
    } finally {
      Object.defineProperty(process, "platform", { value: real });
    }
  };
  expect(attempts("win32", 2)).toBe(3);
  expect(() => attempts("win32", Infinity)).toThrow("held");
  expect(() => attempts("linux", 1)).toThrow("held");
});
