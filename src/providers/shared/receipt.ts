import { mkdirSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as v from "valibot";
import { DISK_FULL, hasCode, NOT_PERMITTED } from "../../core/errors.ts";
import { remove } from "../../core/fs/entries.ts";
import { hashBytes } from "../../core/fs/hash.ts";
import { replaceFile } from "../../core/fs/write.ts";
import { globalFolder } from "../../core/home.ts";
import { download } from "../../core/net/download.ts";
import { readKept } from "../../core/net/service/kept.ts";
import type { ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { findEntry } from "../../core/store/home-files.ts";

/**
 * What a request has paid for. It counts from before the order until the result has been recorded, so that the
 * same request, run again after any failure, collects that result or stops, and does not buy another.
 */
export interface Receipt<T> {
  path: string;
  /** What an earlier run paid for and never recorded. */
  outstanding?: T;
  /** An earlier run placed an order, and never learnt what came of it. */
  isUnconfirmed: boolean;
  /** Without a purchase, it notes that an order is about to go out. False if the home cannot be written. */
  keep(purchase?: T): boolean;
  /** A new empty folder that lasts as long as the receipt. */
  newFolder(): string;
  discard(): void;
}

/** `key` is what makes two orders the same. */
export async function receiptFor<T>(
  name: string,
  key: unknown[],
  schema: v.GenericSchema<unknown, T>,
  { had }: ProviderContext,
): Promise<Receipt<T>> {
  const receipts = join(globalFolder(), "receipts");
  const folder = join(receipts, `${name}-${(await hashBytes(JSON.stringify(key))).slice(0, 16)}`);
  const path = `${folder}.json`;
  const kept = readKept(path, v.object({ purchase: v.optional(schema), sha256: v.optional(v.string()) }));
  // Version 0.1.0 left its receipts in place, each with the hash of its result.
  const sha = kept?.sha256;
  const open = sha && (findEntry(sha) || had.some(({ sha256 }) => sha256 === sha)) ? undefined : kept;
  return {
    path,
    outstanding: open?.purchase,
    isUnconfirmed: open !== undefined && open.purchase === undefined,
    keep: (purchase) =>
      ifWritable(() => {
        // A receipt may hold a signed URL.
        mkdirSync(receipts, { recursive: true, mode: 0o700 });
        replaceFile(path, JSON.stringify({ purchase }), { durable: true });
      }),
    newFolder() {
      remove(folder);
      mkdirSync(folder, { mode: 0o700 });
      return folder;
    },
    discard: () => void ifWritable(() => [path, folder].forEach(remove)),
  };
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

/** Downloads a result, for a provider that must read it, or say itself what a failure means. */
export async function collect(
  url: string,
  { localOnly }: MediaRequest,
  { signal, scratchFolder }: ProviderContext,
): Promise<string> {
  const file = join(scratchFolder(), "result");
  await writeFile(file, download(url, { signal, localOnly }));
  return file;
}
