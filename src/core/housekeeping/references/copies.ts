import { join } from "node:path";
import { isSystemError } from "../../errors.ts";
import { hashFile } from "../../fs/hash.ts";
import { checkpoint } from "../../interruption.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import type { AssetRecord } from "../../ledger/record.ts";
import { hasMediaEnding } from "../frozen-files.ts";
import type { ProjectFile } from "./project-text.ts";

/**
 * The unrecorded files that have the bytes of an asset, live or removed: each as that asset's record, with the
 * copy's path for its path and its id. Only a file of a recorded size is read.
 */
export async function findCopies(
  project: string,
  ledger: Ledger,
  files: readonly ProjectFile[],
): Promise<AssetRecord[]> {
  const lines = ledger.records.filter(({ sha256, removed }) => sha256 && !removed);
  const byHash = new Map(lines.map((line) => [line.sha256, line]));
  const sizes = new Set(lines.map(({ bytes }) => bytes));
  const copies: AssetRecord[] = [];
  for (const { path, size } of files) {
    if (!size || !sizes.has(size) || path.startsWith(".media/")) continue;
    if (!(hasMediaEnding(path) || path.endsWith(".css")) || ledger.at(path).some((line) => !line.removed))
      continue;
    try {
      const original = byHash.get(await hashFile(join(project, path), () => checkpoint()));
      if (original) copies.push({ ...original, id: path, path });
    } catch (error) {
      if (!isSystemError(error)) throw error;
    }
  }
  return copies;
}
