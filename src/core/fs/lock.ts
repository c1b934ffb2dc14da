import { readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { hasCode, MediaError, NOT_PERMITTED } from "../errors.ts";
import { interruption } from "../interruption.ts";
import { despiteHolds, namesIn, remove } from "./entries.ts";
import { hasDied, type Owner, thisProcess } from "./owner.ts";
import { lookAt } from "./project-paths.ts";
import { createFile } from "./write.ts";

/** The original's rule, so that both tools agree on when a lock is free. */
const STALE_AFTER_MS = 15_000;
/** A lock dated in the future has no age. It is stale once it has been watched this long without change. */
const FUTURE_STALE_AFTER_MS = 3_000;
const REFRESH_EVERY_MS = 1_000;

export type Release = () => void;

/** What a lock file held at one moment. The original's are empty. */
interface Sighting {
  content: string;
  modified: number;
}

/** When this process first saw each future-dated lock in the state it has now. */
const watched = new Map<string, { lock: Sighting; since: number }>();
let acquisitions = 0;

/** Runs `work` holding the lock file at `path`, whose folder must exist. */
export async function withLock<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  const release = await acquire(path);
  try {
    return await work();
  } finally {
    release();
  }
}

/** Waits for as long as a living holder keeps the lock fresh. */
export async function acquire(path: string, signal: AbortSignal = interruption.signal): Promise<Release> {
  // One who was killed just after breaking this lock has left the lock that guards the breaking.
  breakIfStale(`${path}.break`);
  for (let longestPause = 2; ; longestPause = Math.min(longestPause * 1.5, 100)) {
    const release = tryAcquire(path);
    if (release) return release;
    await new Promise((wake) => setTimeout(wake, 1 + Math.random() * longestPause));
    signal.throwIfAborted();
  }
}

export function tryAcquire(path: string): Release | undefined {
  if (read(path) !== undefined && !breakIfStale(path)) return undefined;
  // The lock appears with its content: an empty one, left by a kill, could be judged only by age.
  const content = `${JSON.stringify({ ...thisProcess(), turn: acquisitions++ })}\n`;
  if (!createFile(path, content)) return undefined;
  // A holder that slept past the limit has lost the lock, and must not touch its successor's.
  const whileHeld = (action: () => void): void => {
    try {
      if (read(path)?.content === content) action();
    } catch {
      // The work does not depend on it, and a lock that stays behind goes stale.
    }
  };
  const refresh = (): void => utimesSync(path, new Date(), new Date());
  const refresher = setInterval(() => whileHeld(refresh), REFRESH_EVERY_MS);
  return () => {
    clearInterval(refresher);
    whileHeld(() => remove(path));
  };
}

/** False once the lock has been taken from this process, as it is from one that stalls or is suspended. */
export function holds(path: string): boolean {
  const lock = read(path);
  return lock !== undefined && JSON.stringify(ownerOf(lock)) === JSON.stringify(thisProcess());
}

/** For locks that nobody may ask for again. A file that is only named like one is a user's, and stays. */
export function breakStaleLocksIn(folder: string): void {
  for (const name of namesIn(folder)) {
    const path = join(folder, name);
    const isNamedSo = /\.lock(\.break)*$/.test(name) && lookAt(path)?.isFile();
    const lock = isNamedSo ? read(path) : undefined;
    if (lock && (lock.content === "" || ownerOf(lock))) breakIfStale(path);
  }
}

/**
 * Two processes may find one stale lock. If both deleted it, the slower could delete the fresh lock of the
 * faster. So breaking a lock takes a lock of its own, under which it must still be the one that was judged.
 */
function breakIfStale(path: string): boolean {
  const judged = read(path);
  if (!judged || !isStale(path, judged)) return false;
  const release = tryAcquire(`${path}.break`);
  if (!release) return false;
  try {
    if (!isSame(judged, read(path))) return false;
    remove(path);
    return true;
  } finally {
    release();
  }
}

function isStale(path: string, lock: Sighting): boolean {
  const owner = ownerOf(lock);
  if (owner && hasDied(owner)) return true;
  const age = Date.now() - lock.modified;
  if (age > -REFRESH_EVERY_MS) return age > STALE_AFTER_MS;
  const seen = watched.get(path);
  if (seen && isSame(lock, seen.lock)) return performance.now() - seen.since > FUTURE_STALE_AFTER_MS;
  watched.set(path, { lock, since: performance.now() });
  return false;
}

function isSame(lock: Sighting, other: Sighting | undefined): boolean {
  return lock.content === other?.content && lock.modified === other.modified;
}

function ownerOf({ content }: Sighting): Owner | undefined {
  const [, pid, host, started] = /"pid":([1-9]\d*),"host":"(\w+)"(?:,"started":"(\d+)")?/.exec(content) ?? [];
  return host === undefined ? undefined : { pid: Number(pid), host, started };
}

function read(path: string): Sighting | undefined {
  const stats = despiteHolds(() => lookAt(path));
  if (!stats) return undefined;
  if (!stats.isFile()) {
    throw new MediaError("unsafe_path", `${path} is not a lock file`, "Delete it and try again.");
  }
  try {
    return { content: despiteHolds(() => readFileSync(path, "utf8")), modified: stats.mtimeMs };
  } catch (error) {
    if (hasCode(error, "ENOENT")) return undefined;
    // Another user's lock may be unreadable. Its age still shows.
    if (hasCode(error, ...NOT_PERMITTED)) return { content: "?", modified: stats.mtimeMs };
    throw error;
  }
}
