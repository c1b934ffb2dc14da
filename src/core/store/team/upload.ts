import { statSync } from "node:fs";
import type { AssetRecord } from "../../ledger/record.ts";
import type { Bucket } from "./bucket.ts";
import { answerText, fileName } from "./layout.ts";

/** Puts bytes, or the file at a path, under their hash, unless they are there. Gives how many were sent. */
export async function uploadFile(
  bucket: Bucket,
  sha256: string,
  source: string | Uint8Array,
  replace = false,
): Promise<number | undefined> {
  const size = typeof source === "string" ? statSync(source).size : source.length;
  if (!replace && (await bucket.sizeOf(fileName(sha256))) === size) return undefined;
  await bucket.put(fileName(sha256), typeof source === "string" ? { file: source, size } : source);
  return size;
}

/** Once its files are there, makes a record the team's answer to a request that has none. The first stays. */
export async function uploadAnswer(
  bucket: Bucket,
  record: AssetRecord,
  names: readonly string[],
  replace: ReadonlySet<string> = new Set(),
): Promise<void> {
  const bytes = Buffer.from(answerText(record));
  await Promise.all(
    names.map((name) => (replace.has(name) ? bucket.put(name, bytes) : bucket.create(name, bytes))),
  );
}
