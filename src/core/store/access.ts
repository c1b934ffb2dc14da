import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { hasCode, MediaError } from "../errors.ts";
import { discard, type StagedFile, type StageOptions, stage } from "../freeze/stage.ts";
import { hashBytes } from "../fs/hash.ts";
import { lookAt } from "../fs/project-paths.ts";
import { type AssetRecord, type ByRole, companionsOf } from "../ledger/record.ts";
import { homeStore } from "./home.ts";
import { UNHASHED_TIMINGS } from "./home-files.ts";
import type { Store } from "./store.ts";

/** The stores in the order that they are asked, for requests with these words. The home comes first. */
export function openStores(mentioning?: readonly string[]): [Store, ...Store[]] {
  return [homeStore(mentioning)];
}

/** Stages a store's copy of an asset and its companions. Undefined if one is missing, damaged or being pruned. */
export async function stageFromStore(
  store: Store,
  sha: string,
  record: AssetRecord,
  options: StageOptions,
): Promise<StagedFile | undefined> {
  try {
    const file = await store.file(sha);
    if (!file) return undefined;
    const companions: ByRole<Uint8Array> = {};
    for (const { role, sha256 } of companionsOf(record)) {
      const copy = sha256 ? await store.file(sha256) : join(dirname(file), UNHASHED_TIMINGS);
      const bytes = copy && lookAt(copy) ? readFileSync(copy) : undefined;
      if (sha256 && (!bytes || (await hashBytes(bytes)) !== sha256)) return undefined;
      companions[role] = bytes;
    }
    // Only our own records, which carry `sha256`, were measured when they were made.
    const staged = await stage(
      { file },
      { ...options, known: record.sha256 ? record : undefined, companions },
    );
    if (staged.sourceSha256 === sha) return staged;
    discard(staged);
  } catch (error) {
    options.signal?.throwIfAborted();
    const isDamaged = error instanceof MediaError && error.code !== "unsafe_path";
    if (!isDamaged && !hasCode(error, "ENOENT", "EACCES")) throw error;
  }
  return undefined;
}
