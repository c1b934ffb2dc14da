import { expect, test } from "bun:test";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { discard, stage } from "../../src/core/freeze/stage.ts";
import { holds, tryAcquire, withLock } from "../../src/core/fs/lock.ts";
import { thisProcess } from "../../src/core/fs/owner.ts";
import { writeTemp } from "../../src/core/fs/write.ts";
import { commit } from "../../src/core/ledger/commit.ts";
import { writeJournal } from "../../src/core/ledger/journal.ts";
import { readObject, updateObject } from "../../src/core/memory/json-file.ts";
import { sandboxWithSounds } from "../support/library.ts";
import { wav } from "../support/media.ts";
import { deadOwner, UNPRIVILEGED, until } from "../support/processes.ts";
import { command, scratchFolder, writeFile } from "../support/sandbox.ts";
import { dateFile, filesUnder, leftOvers, unshared } from "./support.ts";

const LOCK = ".media/.lock";
const POP = ["resolve", "-t", "sfx", "-i", "pop"];
const onLinux = test.if(process.platform === "linux");
const isWaiting = (box) => readdirSync(box.path(".media")).some((name) => name.includes("staged"));

test.each([2, 8])("%d processes that find one stale lock hold it one at a time", async (count) => {
  const folder = scratchFolder();
  const rounds = 120 / count;
  const dead = JSON.stringify(deadOwner());
  for (let round = 0; round < rounds; round++) {
    const lock = writeFile(join(folder, `${round}.lock`), round % 2 ? dead : "");
    if (round % 2 === 0) dateFile(lock, -16);
    if (round % 3 === 0) writeFile(`${lock}.break`, dead);
  }
  const rivals = Array.from({ length: count }, () =>
    spawn(process.execPath, [join(import.meta.dir, "lock-rival.ts"), folder, rounds, count], {
      stdio: "inherit",
    }),
  );
  const statuses = await Promise.all(rivals.map(async (rival) => (await once(rival, "exit"))[0]));
  expect(statuses).toEqual(Array(count).fill(0));
  expect(leftOvers(folder)).toEqual([]);
});

test("the guard that a killed lock-breaker left goes with the next use of the lock", async () => {
  const folder = scratchFolder();
  writeFile(join(folder, ".lock.break"), JSON.stringify(deadOwner()));
  await withLock(join(folder, ".lock"), () => {});
  expect(filesUnder(folder)).toEqual([]);
});

test("a lock dated next year is taken once it has been seen to stand still", async () => {
  const box = sandboxWithSounds();
  dateFile(box.write(LOCK, ""), 365 * 86_400);
  expect((await box.resolve("sfx", "pop")).id).toBe("sfx_001");
  expect(leftOvers(box.project)).toEqual([]);
});

test("a lock from the future is left to a holder who keeps it fresh", async () => {
  const lock = writeFile(join(scratchFolder(), ".lock"), "");
  for (let tick = 0; tick < 8; tick++) {
    dateFile(lock, 3600);
    expect(tryAcquire(lock)).toBeUndefined();
    await Bun.sleep(450);
  }
});

onLinux("a lock is free when its process id has gone to another process, or to this one", () => {
  for (const pid of [process.ppid, process.pid]) {
    const lock = writeFile(
      join(scratchFolder(), ".lock"),
      JSON.stringify({ ...thisProcess(), pid, started: "1" }),
    );
    expect(holds(lock)).toBe(false);
    const release = tryAcquire(lock);
    expect(holds(lock)).toBe(true);
    release();
  }
});

const container = unshared("--pid", "--fork");
test.if(container !== undefined)(
  "a sandbox with the same host name leaves a living run's files alone",
  async () => {
    const box = sandboxWithSounds();
    mkdirSync(box.path(".media"));
    const staged = writeTemp(box.path(".media"), "half a download");
    const release = tryAcquire(box.path(LOCK));
    const { done } = box.start(POP, { prefix: container });
    await until(() => isWaiting(box) || box.ledger().length > 0);
    await Bun.sleep(200);
    expect([holds(box.path(LOCK)), existsSync(staged), box.ledger()]).toEqual([true, true, []]);
    release();
    expect((await done).stdout).toStartWith("resolved sfx_001");
  },
);

test.each([
  ["a file of the same name", () => wav()],
  ["no file", () => undefined],
])("a commit with %s, suspended until its lock is taken, starts again", async (_, content) => {
  const box = sandboxWithSounds();
  const bytes = content();
  const staged = bytes && (await stage({ bytes }, { project: box.project, type: "sfx", name: "tone" }));
  let attempts = 0;
  const record = await commit(box.project, (transaction) => {
    const added = transaction.add({ type: "sfx", description: "slow" }, staged);
    if (attempts++ === 0) {
      dateFile(box.path(LOCK), -16);
      spawnSync(command[0], [...command.slice(1), ...POP], { cwd: box.project, env: box.environment });
    }
    return added;
  });
  discard(staged);
  expect(record.id).toBe("sfx_002");
  expect(box.ledger().map(({ id, description }) => `${id} ${description}`)).toEqual([
    "sfx_001 pop",
    "sfx_002 slow",
  ]);
  expect(box.read(".media/index.md")).toStartWith("# .media · 2 assets");
  expect(filesUnder(box.path(".media/audio/sfx"))).toHaveLength(staged ? 2 : 1);
});

test("a commit takes the next name when a stalled one wakes and publishes under its own", async () => {
  const box = sandboxWithSounds();
  const staged = await stage({ bytes: wav() }, { project: box.project, type: "sfx", name: "tone" });
  let attempts = 0;
  const record = await commit(box.project, (transaction) => {
    const added = transaction.add({ type: "sfx", description: "holder" }, staged);
    if (attempts++ === 0) {
      writeJournal(box.path(".media"), [added.id], [{ path: added.path, sha256: "0" }]);
      box.write(added.path, "the stalled run's");
    }
    return added;
  });
  discard(staged);
  expect(record.id).toBe("sfx_002");
});

test("the ids of a commit that is suspended just before its append go to nobody else", async () => {
  const box = sandboxWithSounds();
  dateFile(box.write(LOCK, JSON.stringify(thisProcess())), -16);
  writeJournal(box.path(".media"), ["sfx_001", "sfx_002"], []);
  expect((await box.resolve("sfx", "pop")).id).toBe("sfx_003");
});

test("a holder that has lost its lock neither refreshes nor deletes the next one's", async () => {
  const lock = join(scratchFolder(), ".lock");
  const release = tryAcquire(lock);
  dateFile(writeFile(lock, "another's"), -10);
  const { mtimeMs } = statSync(lock);
  await Bun.sleep(1100);
  release();
  expect([readFileSync(lock, "utf8"), statSync(lock).mtimeMs]).toEqual(["another's", mtimeMs]);
});

test("another user's unreadable lock goes stale by its age", async () => {
  const box = sandboxWithSounds();
  dateFile(box.write(LOCK, "theirs"), -16);
  chmodSync(box.path(LOCK), 0);
  expect((await box.run(POP, { prefix: UNPRIVILEGED })).stdout).toStartWith("resolved sfx_001");
});

test("a user's file or folder that is named like a lock stays", async () => {
  const box = sandboxWithSounds();
  dateFile(box.write(".media/notes.lock", "mine"), -3600);
  box.write(".media/fonts.lock/list", "mine too");
  expect((await box.resolve("sfx", "pop")).id).toBe("sfx_001");
  expect(box.read(".media/notes.lock")).toBe("mine");
});

test("a change of preferences that is suspended until its lock is taken loses no other", async () => {
  const box = sandboxWithSounds();
  const path = box.path(".media/preferences.json");
  const read = () => ({ preferences: {}, ...readObject(path, "invalid_preferences") });
  let attempts = 0;
  await updateObject(path, read, ({ preferences }) => {
    preferences.language = { value: "de" };
    if (attempts++ > 0) return;
    dateFile(`${path}.lock`, -16);
    const record = ["prefs", "record", "--key", "aspect", "--value", "9:16"];
    spawnSync(command[0], [...command.slice(1), ...record], { cwd: box.project, env: box.environment });
  });
  expect(Object.keys(read().preferences)).toEqual(["aspect", "language"]);
  expect(readdirSync(box.path(".media"))).toEqual(["preferences.json"]);
});

test("preferences that a suspended holder is about to store cannot land on newer ones", async () => {
  const box = sandboxWithSounds();
  dateFile(box.write(".media/preferences.json.lock", JSON.stringify(thisProcess())), -16);
  const pending = writeTemp(box.path(".media"), "{}", { purpose: "next-preferences" });
  await box.run(["prefs", "record", "--key", "aspect", "--value", "9:16"]);
  expect(existsSync(pending)).toBe(false);
});
