import { readFileSync, statSync } from "node:fs";
import { LIMITS } from "../limits.ts";
import { hashBytes } from "./hash.ts";

/** Whether a text file has this hash with either kind of line ending, which git changes between platforms. */
export async function isSameText(file: string, sha256: unknown): Promise<boolean> {
  if (!/\.(svg|cube|md|css|vtt|json|txt)$/i.test(file) || statSync(file).size > LIMITS.textBytes)
    return false;
  const text = readFileSync(file, "latin1");
  const forms = [text, ...["\n", "\r\n"].map((end) => text.replace(/\r?\n/g, end))];
  for (const form of forms) if ((await hashBytes(Buffer.from(form, "latin1"))) === sha256) return true;
  return false;
}
