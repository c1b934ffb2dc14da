import { join } from "node:path";
import { namesIn, remove } from "../fs/entries.ts";
import { hashFile } from "../fs/hash.ts";
import { forEachJsonLine, type JsonObject } from "../fs/json-lines.ts";
import { lookAt, recordedPath } from "../fs/project-paths.ts";
import { purposeOf } from "../fs/temp.ts";
import { writeTemp } from "../fs/write.ts";
import { TYPE_NAMES } from "../media-types.ts";
import { folderOf } from "./ids.ts";
import { Ledger } from "./ledger.ts";
import { pathsOf } from "./record.ts";

// A journal says what a commit is about to do: the ids that it takes and the files that it puts in place.

export interface Publication {
  path: string;
  sha256: string;
}

const PURPOSE = "journal";

export function writeJournal(
  mediaFolder: string,
  ids: readonly string[],
  publications: readonly Publication[],
): string {
  const lines = [...ids.map((id) => ({ id })), ...publications.map(({ path, sha256 }) => ({ path, sha256 }))];
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join("");
  return writeTemp(mediaFolder, text, { purpose: PURPOSE });
}

/** The ids of unfinished commits. One that has stalled and lost the lock may yet wake and append them. */
export function promisedIds(mediaFolder: string): string[] {
  return namesIn(mediaFolder)
    .flatMap((name) => linesOf(join(mediaFolder, name)))
    .flatMap(({ id }) => (typeof id === "string" ? id : []));
}

/** The files of those commits, which are no strays though the ledger does not have them yet. */
export function promisedPaths(mediaFolder: string): string[] {
  return namesIn(mediaFolder)
    .flatMap((name) => readJournal(join(mediaFolder, name)))
    .map(({ path }) => path);
}

/** What a temporary file's owner was about to publish: nothing, unless it is a journal. */
export function readJournal(temp: string): Publication[] {
  return linesOf(temp).flatMap(({ path, sha256 }) =>
    typeof path === "string" && typeof sha256 === "string" ? { path, sha256 } : [],
  );
}

/** Under the lock: deletes each published file whose record never reached the ledger. */
export async function rollBack(project: string, publications: readonly Publication[]): Promise<void> {
  if (publications.length === 0) return;
  const recorded = new Set(Ledger.read(project).records.flatMap(pathsOf));
  for (const { path, sha256 } of publications) {
    const file = isInTypeFolder(path) && !recorded.has(path) ? recordedPath(project, path) : undefined;
    const stats = file === undefined ? undefined : lookAt(file);
    if (file === undefined || !stats?.isFile()) continue;
    // An empty file only held the name. Other bytes mean that someone else has taken the name since the kill.
    if (stats.size === 0 || (await hashFile(file)) === sha256) remove(file);
  }
}

/** A journal may have come with a stranger's project, and name `.media/../index.html`. */
function isInTypeFolder(path: string): boolean {
  const folder = /^(.*)\/[^/\\]+$/.exec(path)?.[1];
  return TYPE_NAMES.some((type) => folderOf(type) === folder);
}

function linesOf(temp: string): JsonObject[] {
  const lines: JsonObject[] = [];
  if (purposeOf(temp) === PURPOSE && lookAt(temp)?.isFile()) {
    forEachJsonLine(temp, (line) => line && lines.push(line));
  }
  return lines;
}
