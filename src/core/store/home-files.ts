import { constants, copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { hasCode } from "../errors.ts";
import { namesIn, remove } from "../fs/entries.ts";
import { hashFile } from "../fs/hash.ts";
import { lookAt } from "../fs/project-paths.ts";
import { tempPath } from "../fs/temp.ts";
import { rename } from "../fs/write.ts";
import { globalFolder, globalWorkFolder } from "../home.ts";

export const ENTRY_PREFIX = "mu-v1-";
export const SHORT_SHA_LENGTH = 16;
const SENTINEL = ".hf-complete";
/** Where version 0.1 kept a voice's timings. A companion is now an entry of its own. */
const UNHASHED_TIMINGS = "words.json";

export function entryFolder(sha: string): string {
  return join(globalFolder(), `${ENTRY_PREFIX}${sha.slice(0, SHORT_SHA_LENGTH)}`);
}

/** The file of a complete entry, found by its hash so that a moved home still works. Its bytes are not checked here. */
export function findEntry(sha: string): string | undefined {
  if (!/^[0-9a-f]+$/.test(sha)) return undefined;
  const folder = entryFolder(sha);
  const names = namesIn(folder);
  if (!names.includes(SENTINEL)) return undefined;
  const name = names.find(
    (each) => !each.startsWith(".") && each !== UNHASHED_TIMINGS && lookAt(join(folder, each))?.isFile(),
  );
  return name && join(folder, name);
}

export function unhashedTimings(sha: string): { file: string } | undefined {
  const file = findEntry(sha) && join(entryFolder(sha), UNHASHED_TIMINGS);
  return file && lookAt(file) ? { file } : undefined;
}

/** Stores a copy unless a sound one is there, and gives its path. The entry appears whole, in one step. */
export async function storeEntry(sha: string, file: string): Promise<string> {
  const present = findEntry(sha);
  if (present && (await hashFile(present)) === sha) return present;
  const folder = entryFolder(sha);
  // Other rows give the damaged file's name as their `cached_path`.
  const name = basename(present ?? file);
  const temp = tempPath(globalWorkFolder());
  try {
    mkdirSync(temp, { recursive: true });
    copyFileSync(file, join(temp, name), constants.COPYFILE_FICLONE);
    writeFileSync(join(temp, SENTINEL), "");
    if (present || (lookAt(folder) && !findEntry(sha))) deleteEntry(folder);
    rename(temp, folder);
    return join(folder, name);
  } catch (error) {
    remove(temp);
    const storedMeanwhile = findEntry(sha);
    if (storedMeanwhile && !present) return storedMeanwhile;
    throw error;
  }
}

/** Moved aside first, so that a reader finds the whole entry or none. */
export function deleteEntry(folder: string): void {
  const aside = tempPath(globalWorkFolder());
  mkdirSync(globalWorkFolder(), { recursive: true });
  try {
    rename(folder, aside);
  } catch (error) {
    if (!hasCode(error, "ENOENT")) throw error;
  }
  remove(aside);
}
