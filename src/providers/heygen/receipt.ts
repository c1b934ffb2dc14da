import { existsSync, mkdirSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as v from "valibot";
import { DISK_FULL, hasCode, MediaError, NOT_PERMITTED } from "../../core/errors.ts";
import { namesIn, remove } from "../../core/fs/entries.ts";
import { hashBytes, hashFile } from "../../core/fs/hash.ts";
import { replaceFile } from "../../core/fs/write.ts";
import { globalFolder } from "../../core/home.ts";
import type { AssetRecord } from "../../core/ledger/record.ts";
import { download } from "../../core/net/download.ts";
import { readKept } from "../../core/net/service/kept.ts";
import type { ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { findEntry } from "../../core/store/home-files.ts";
import { normalise } from "../../core/words.ts";

/**
 * What a request has paid for. It counts until the result has been recorded, so that the same request,
 * run again after any failure, collects that result and does not buy another.
 */
export interface Receipt<T> {
  path: string;
  /** What an earlier run paid for and never recorded. */
  outstanding?: T;
  /** `sha256` is the result's, once that is known. False if the home folder cannot be written. */
  keep(purchase: T, sha256?: string): boolean;
  discard(): void;
}

export async function receiptFor<T>(
  request: MediaRequest,
  had: readonly AssetRecord[],
  schema: v.GenericSchema<unknown, T>,
): Promise<Receipt<T>> {
  const { type, intent, voiceId, avatarId, lang, size, speed, confirmed } = request;
  // Left out when absent, so that a receipt from before these existed is still found.
  const later = speed || confirmed ? [speed, confirmed] : [];
  const key = await hashBytes(JSON.stringify([normalise(intent), voiceId, avatarId, lang, size, ...later]));
  const folder = join(globalFolder(), "receipts");
  const path = join(folder, `${type}-${key.slice(0, 16)}.json`);
  ifWritable(() => discardSettled(folder, had));
  return {
    path,
    outstanding: readKept(path, v.object({ purchase: schema }))?.purchase,
    keep: (purchase, sha256) =>
      ifWritable(() => {
        // A receipt may hold a signed URL.
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        replaceFile(path, JSON.stringify({ purchase, sha256 }), { durable: true });
      }),
    discard: () => void ifWritable(() => remove(path)),
  };
}

/** A provider never sees the commit, but the global cache gains a file only after one. */
function discardSettled(folder: string, had: readonly AssetRecord[]): void {
  for (const name of namesIn(folder).filter((each) => each.endsWith(".json"))) {
    const { sha256 } = readKept(join(folder, name), v.object({ sha256: v.string() })) ?? {};
    if (!sha256) continue;
    if (findEntry(sha256) || had.some((record) => record.sha256 === sha256)) remove(join(folder, name));
  }
}

function ifWritable(write: () => void): boolean {
  try {
    write();
    return true;
  } catch (error) {
    if (hasCode(error, ...NOT_PERMITTED, ...DISK_FULL, "ENOTDIR", "EEXIST")) return false;
    throw error;
  }
}

/** HyperFrames lets a user cap what a project spends, and the heygen CLI quotes no price beforehand. */
export function checkMaySpend({ project }: MediaRequest): void {
  if (!existsSync(join(project, ".hyperframes", "credit-limit.json"))) return;
  throw new MediaError(
    "credit_limit",
    "the project has a credit limit, and this cannot be priced beforehand",
    "Use `hyperframes media-use generate`, which counts against .hyperframes/credit-limit.json.",
  );
}

/** Downloads a paid result. The cascade could, but the receipt needs the hash. */
export async function collect(
  url: string,
  { localOnly }: MediaRequest,
  { signal, scratchFolder }: ProviderContext,
): Promise<{ file: string; sha256: string }> {
  const file = join(scratchFolder(), "result");
  await writeFile(file, download(url, { signal, localOnly }));
  return { file, sha256: await hashFile(file) };
}
