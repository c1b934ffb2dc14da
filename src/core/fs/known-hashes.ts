import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { isSystemError } from "../errors.ts";
import { globalFolder, globalWorkFolder } from "../home.ts";
import { hashBytes, hashFile } from "./hash.ts";
import { replaceFile } from "./write.ts";

// As in git, a large file with the same size, inode and both times has the same bytes as when it was hashed.

/** A file system's clock may tick this slowly, so a file that is younger could change and keep its times. */
const COARSEST_TICK_MS = 2_000;

export async function hashUnlessKnown(file: string, each?: Parameters<typeof hashFile>[1]): Promise<string> {
  const [before, started] = [stampOf(file), Date.now()];
  const [stamp, known] = read(await notePath(file)).split("\n");
  if (stamp === before.stamp && known) return known;
  const sha256 = await hashFile(file, each);
  if (started - before.changedAt > COARSEST_TICK_MS) await note(file, before.stamp, sha256);
  return sha256;
}

/** For a file that this process has just published, so that no one else can have been writing to it. */
export async function rememberHash(file: string, sha256: string): Promise<void> {
  if (existsSync(file)) await note(file, stampOf(file).stamp, sha256);
}

function stampOf(file: string): { stamp: string; changedAt: number } {
  const { size, ino, mtimeNs, ctimeNs, ctimeMs } = statSync(file, { bigint: true });
  return { stamp: [size, ino, mtimeNs, ctimeNs].join(" "), changedAt: Number(ctimeMs) };
}

async function notePath(file: string): Promise<string> {
  return join(globalFolder(), "hashes", (await hashBytes(file)).slice(0, 32));
}

function read(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

async function note(file: string, stamp: string, sha256: string): Promise<void> {
  const path = await notePath(file);
  try {
    for (const folder of [dirname(path), globalWorkFolder()]) mkdirSync(folder, { recursive: true });
    replaceFile(path, `${stamp}\n${sha256}`, { tempFolder: globalWorkFolder() });
  } catch (error) {
    // A home that cannot be written to costs only the time to hash again.
    if (!isSystemError(error)) throw error;
  }
}
