import { join } from "node:path";
import { appendLines } from "../fs/write.ts";
import { hasEntity, matchesFor, type RequestKey } from "../key.ts";
import { type AssetRecord, companionsOf, fieldOf, isIngested } from "../ledger/record.ts";
import { findEntry, storeEntry } from "./home-files.ts";
import { globalLedgerPath, readCacheRows } from "./home-ledger.ts";
import type { Store, StoredRecord } from "./store.ts";

/**
 * The global cache in the user's home. Its ledger is read once, at the first call, for the rows that share a
 * word with one of `mentioning`.
 */
export function homeStore(mentioning?: readonly string[]): Store {
  let rows: StoredRecord[] | undefined;
  const find = async (): Promise<StoredRecord[]> => {
    rows ??= readCacheRows(mentioning);
    return rows;
  };
  return {
    find,
    async open(sha256) {
      const file = findEntry(sha256);
      return file ? { file } : undefined;
    },
    async add(record, key, project) {
      const { path, sha256: sha } = record;
      if (!path || !sha) return;
      try {
        for (const companion of companionsOf(record))
          if (companion.sha256) await storeEntry(companion.sha256, join(project, companion.path));
        // Also for a known asset, since this mends a damaged file.
        const cached_path = await storeEntry(sha, join(project, path));
        if (isKnown(record, key, await find())) return;
        // One client's "company logo" must not reach another's video, and the original matches on the prompt.
        const prompt = isIngested(record) ? undefined : record.provenance?.prompt;
        const provenance = { ...record.provenance, prompt, store: undefined };
        appendLines(globalLedgerPath(), [{ ...record, provenance, sha, reusable: true, cached_path }]);
      } catch {
        // The project has its asset. A home that is read-only or full must not turn that into a failure.
      }
    },
  };
}

/** What the user's other projects recorded of these bytes. The ledger is read only if the cache has any of them. */
export function cacheRowsOf(hashes: readonly (string | undefined)[]): StoredRecord[] {
  const held = hashes.filter((sha): sha is string => sha !== undefined && findEntry(sha) !== undefined);
  const wanted = new Set(held);
  return held.length > 0 ? readCacheRows(held).filter(({ sha }) => wanted.has(sha)) : [];
}

/** Whether the global ledger has these bytes for this request already. */
function isKnown(record: AssetRecord, key: RequestKey, all: readonly StoredRecord[]): boolean {
  const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  const rows = all.filter((row) => row.sha === record.sha256 && same(row.companions, record.companions));
  if (!isIngested(record)) return matchesFor(key, rows, "global").length > 0;
  return rows.some(
    (row) =>
      row.type === record.type &&
      row.description === record.description &&
      hasEntity(row, key.entity) &&
      same(row.provenance?.options, record.provenance?.options) &&
      fieldOf(row, "license") === fieldOf(record, "license") &&
      fieldOf(row, "credit") === fieldOf(record, "credit"),
  );
}
