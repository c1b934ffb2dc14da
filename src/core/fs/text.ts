import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { MediaError } from "../errors.ts";
import { LIMITS } from "../limits.ts";

/** UTF-8, without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

/** Reads a file that a person may have saved: Markdown, JSON, a batch. */
export function readText(path: string): string {
  if (statSync(path).size > LIMITS.textBytes) {
    throw new MediaError(
      "limit_exceeded",
      `${basename(path)} is larger than the limit of 16 MiB`,
      "Make it smaller.",
    );
  }
  return checkedText(readFileSync(path), basename(path));
}

/** For text that is written out again, where a letter of an older encoding would be destroyed. */
export function refuseOtherEncodings(bytes: Uint8Array, name: string): void {
  if (!isUtf8(bytes))
    throw new MediaError(
      "not_utf8",
      `${name} is not UTF-8 text (it may be Windows-1252)`,
      "Save it as UTF-8.",
    );
}

/** Text holds no NUL, but UTF-16, which Windows PowerShell writes, is full of them. */
export function checkedText(bytes: Uint8Array, name: string): string {
  if (bytes.includes(0)) {
    throw new MediaError("not_utf8", `${name} is not UTF-8 text (it may be UTF-16)`, "Save it as UTF-8.");
  }
  return decodeText(bytes);
}
