import { readFileSync, statSync } from "node:fs";
import { hasCode } from "../errors.ts";
import { hashFile } from "../fs/hash.ts";
import { lookAt, recordedPath } from "../fs/project-paths.ts";
import { checkpoint } from "../interruption.ts";
import { type AssetRecord, companionsOf } from "./record.ts";

/** `unsafe` is a path that leaves the project, or passes through a link inside `.media`. */
export type FileState = "intact" | "missing" | "changed" | "lfs_pointer" | "unsafe";

const LONGEST_LFS_POINTER = 1024;

type RecordedFile = Pick<AssetRecord, "sha256" | "bytes"> & { path: string };

/** The first of an asset's files that is not as recorded. Undefined if they all are. */
export async function firstDamage(
  project: string,
  record: AssetRecord & { path: string },
  hash = hashFile,
): Promise<{ path: string; state: Exclude<FileState, "intact"> } | undefined> {
  for (const file of [record, ...companionsOf(record)]) {
    const state = await fileState(project, file, hash);
    if (state !== "intact") return { path: file.path, state };
  }
  return undefined;
}

/** Compares a file with its record. One without a hash needs only a file with content. */
export async function fileState(project: string, record: RecordedFile, hash = hashFile): Promise<FileState> {
  const file = recordedPath(project, record.path);
  if (file === undefined) return "unsafe";
  try {
    return lookAt(file) ? await compare(file, record, hash) : "missing";
  } catch (error) {
    // Another process may remove the asset between the look and the read.
    if (hasCode(error, "ENOENT")) return "missing";
    throw error;
  }
}

async function compare(file: string, record: RecordedFile, hash: typeof hashFile): Promise<FileState> {
  const stats = statSync(file);
  if (!stats.isFile() || stats.size === 0) return "changed";
  const sizeFits = typeof record.bytes !== "number" || record.bytes === stats.size;
  if (record.sha256 && sizeFits && (await hash(file, () => checkpoint())) === record.sha256) return "intact";
  if (stats.size <= LONGEST_LFS_POINTER) {
    const { isLfsPointer } = await import("../content/sniff.ts");
    if (isLfsPointer(readFileSync(file))) return "lfs_pointer";
  }
  if (!record.sha256) return "intact";
  // `.media/.gitattributes` does not reach a user's own files, which git checks out with the platform's endings.
  if (record.path.startsWith(".media/")) return "changed";
  return (await (await import("../fs/line-endings.ts")).isSameText(file, record.sha256))
    ? "intact"
    : "changed";
}

export function hasPath(record: AssetRecord): record is AssetRecord & { path: string } {
  return Boolean(record.path);
}
