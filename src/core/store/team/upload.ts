import { statSync } from "node:fs";
import type { RequestKey } from "../../key.ts";
import type { AssetRecord } from "../../ledger/record.ts";
import type { Bucket } from "./bucket.ts";
import { answerNames, answerText, fileName } from "./layout.ts";

/** Puts a file under its hash, unless it is there. Gives whether it was sent. */
export async function uploadFile(
  bucket: Bucket,
  sha256: string,
  file: string,
  replace = false,
): Promise<boolean> {
  const { size } = statSync(file);
  if (!replace && (await bucket.sizeOf(fileName(sha256))) === size) return false;
  await bucket.put(fileName(sha256), { file, size });
  return true;
}

/** Once its files are there, makes a record the team's answer to a request that has none. The first stays. */
export async function uploadAnswer(
  bucket: Bucket,
  record: AssetRecord,
  key: RequestKey,
  replace: ReadonlySet<string> = new Set(),
): Promise<void> {
  const bytes = Buffer.from(answerText(record));
  const names = await answerNames(key);
  await Promise.all(
    names.map((name) => (replace.has(name) ? bucket.put(name, bytes) : bucket.create(name, bytes))),
  );
}
