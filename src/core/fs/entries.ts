import { existsSync, readdirSync, rmSync } from "node:fs";
import { hasCode } from "../errors.ts";

/** Deletes a file or a folder, if it is there. A link is deleted, never followed. */
export function remove(path: string): void {
  despiteHolds(() => rmSync(path, { recursive: true, force: true }));
}

/** A folder that is not there holds nothing. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR")) return [];
    throw error;
  }
}

const PAUSES_MS = [5, 15, 40, 100, 250, 600];

/**
 * Windows refuses to replace, delete or make again a file that a reader or a virus scanner has open.
 * They let go in a moment, so there `operation` is tried for about a second.
 */
export function despiteHolds<T>(operation: () => T): T {
  for (const pause of process.platform === "win32" ? PAUSES_MS : []) {
    try {
      return operation();
    } catch (error) {
      if (!hasCode(error, "EPERM", "EACCES", "EBUSY")) throw error;
      sleep(pause);
    }
  }
  return operation();
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** For a look above the project. Deno throws where its permissions end, and what may not be seen is not there. */
export function isVisible(path: string): boolean {
  try {
    return existsSync(path);
  } catch {
    return false;
  }
}
