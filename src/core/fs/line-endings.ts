import { readFileSync, statSync } from "node:fs";
import { LIMITS } from "../limits.ts";
import { hashBytes } from "./hash.ts";

/** Whether a text file has this hash with either kind of line ending, which git changes between platforms. */
export async function isSameText(file: string, sha256: unknown): Promise<boolean> {
  return (await textWithHash(file, sha256)) !== undefined;
}

/** A text file's bytes, with the line endings that give them this hash. */
export async function textWithHash(file: string, sha256: unknown): Promise<Buffer | undefined> {
  if (!/\.(svg|cube|md|css|vtt|json|txt)$/i.test(file) || statSync(file).size > LIMITS.textBytes)
    return undefined;
  const text = readFileSync(file, "latin1");
  for (const form of [text, ...["\n", "\r\n"].map((end) => text.replace(/\r?\n/g, end))]) {
    const bytes = Buffer.from(form, "latin1");
    if ((await hashBytes(bytes)) === sha256) return bytes;
  }
  return undefined;
}
