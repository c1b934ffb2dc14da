import { join } from "node:path";
import { namesIn } from "../fs/entries.ts";
import { lookAt } from "../fs/project-paths.ts";
import { sweep } from "../fs/temp.ts";
import { groupBy } from "../group.ts";
import { globalFolder, globalWorkFolder } from "../home.ts";
import { checkpoint } from "../interruption.ts";
import { textOf } from "../ledger/record.ts";
import { deleteEntry, ENTRY_PREFIX, entryFolder, findEntry, SHORT_SHA_LENGTH } from "./home-files.ts";
import { markPruned, readCacheRows } from "./home-ledger.ts";
import type { StoredRecord } from "./store.ts";

export interface StoredEntry {
  /** The start of the hash, as in the folder's name. */
  sha: string;
  bytes: number;
  /** When it was first stored, in milliseconds. */
  storedAt: number;
  complete: boolean;
  /** None for a companion, or if it was stored by a run that was killed. */
  rows: StoredRecord[];
}

export interface CacheLimits {
  maxBytes?: number;
  maxAgeMs?: number;
}

const ENTRY_NAME = new RegExp(`^${ENTRY_PREFIX}([0-9a-f]{${SHORT_SHA_LENGTH}})$`);
/** The original fills an entry in place, so an incomplete one that is younger may be under way. */
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

/** Divides the cache, oldest first, into what is past the limits or was never completed, and the rest. */
export async function planPrune(
  limits: CacheLimits,
): Promise<{ excess: StoredEntry[]; kept: StoredEntry[] }> {
  const { maxBytes = Number.POSITIVE_INFINITY, maxAgeMs = Number.POSITIVE_INFINITY } = limits;
  const entries = (await storedEntries()).sort((a, b) => a.storedAt - b.storedAt);
  const ageOf = ({ storedAt }: StoredEntry): number => Math.max(0, Date.now() - storedAt);
  const excess = new Set(
    entries.filter((entry) => ageOf(entry) >= (entry.complete ? maxAgeMs : ABANDONED_AFTER_MS)),
  );
  let bytes = sizeOf(entries) - sizeOf([...excess]);
  for (const entry of entries) {
    if (bytes <= maxBytes) break;
    if (excess.has(entry) || !entry.complete) continue;
    excess.add(entry);
    bytes -= entry.bytes;
  }
  return {
    excess: entries.filter((entry) => excess.has(entry)),
    kept: entries.filter((entry) => !excess.has(entry)),
  };
}

/** Needs no lock: to a resolve, a row without its entry is a miss, and an entry goes in one step. */
export async function deleteEntries(entries: readonly StoredEntry[]): Promise<void> {
  sweep(globalWorkFolder());
  const deleted = new Set<string>();
  try {
    for (const { sha, rows } of entries) {
      await checkpoint();
      deleteEntry(entryFolder(sha));
      for (const row of rows) deleted.add(row.sha);
    }
  } finally {
    // Last, since a full disk is a likely reason to prune, and has no room for these lines before.
    if (deleted.size > 0) markPruned([...deleted]);
  }
}

export function sizeOf(entries: readonly { bytes: number }[]): number {
  return entries.reduce((sum, { bytes }) => sum + bytes, 0);
}

async function storedEntries(): Promise<StoredEntry[]> {
  const rowsBySha = groupBy(readCacheRows(), ({ sha }) => sha.slice(0, SHORT_SHA_LENGTH));
  const entries: StoredEntry[] = [];
  for (const name of namesIn(globalFolder())) {
    await checkpoint();
    const sha = ENTRY_NAME.exec(name)?.[1];
    const folder = join(globalFolder(), name);
    const stats = lookAt(folder);
    if (!sha || !stats?.isDirectory()) continue;
    const files = namesIn(folder).flatMap((file) => lookAt(join(folder, file)) ?? []);
    const rows = rowsBySha.get(sha) ?? [];
    const complete = findEntry(sha) !== undefined;
    // The original's rows have no date, and copying a home to another machine renews every file's.
    const dates = [
      ...[stats, ...(complete ? files : [])].map(({ mtimeMs }) => mtimeMs),
      ...rows.map(({ created_at }) => Date.parse(textOf(created_at) ?? "")).filter(Number.isFinite),
    ];
    const bytes = files.reduce((sum, { size }) => sum + size, 0);
    entries.push({ sha, bytes, complete, rows, storedAt: dates.reduce((a, b) => Math.min(a, b)) });
  }
  return entries;
}
