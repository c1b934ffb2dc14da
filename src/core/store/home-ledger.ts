import { join } from "node:path";
import { hasCode, NOT_PERMITTED } from "../errors.ts";
import { forEachJsonLine, type JsonObject } from "../fs/json-lines.ts";
import { appendLines } from "../fs/write.ts";
import { globalFolder } from "../home.ts";
import { asRecord } from "../ledger/ledger.ts";
import { notice } from "../notice.ts";
import { meaningfulWords, wordsOf } from "../words.ts";
import type { StoredRecord } from "./store.ts";

const SHA = /^[0-9a-f]{16,64}$/;
/** A byte of a character outside ASCII, or the start of its JSON escape. */
const BEYOND_ASCII = "[\\x80-\\xff]|\\\\u";

export function globalLedgerPath(): string {
  return join(globalFolder(), "manifest.jsonl");
}

/**
 * The rows whose file has not been pruned, oldest first. With `mentioning`, rows that share no word with any
 * of those texts may be left out. A cache that cannot be read is an empty one.
 */
export function readCacheRows(mentioning?: readonly string[]): StoredRecord[] {
  return mapCacheRows((row) => row, mentioning);
}

/** As `readCacheRows`, but holds only what `keep` makes of each row, which for a large cache is far less. */
export function mapCacheRows<Kept extends { sha: string | null }>(
  keep: (row: StoredRecord) => Kept | undefined,
  mentioning?: readonly string[],
): Kept[] {
  const kept: Kept[] = [];
  const prunedBefore = new Map<unknown, number>();
  const visit = (line: JsonObject | undefined): void => {
    if (line?.removed === true) prunedBefore.set(line.sha, kept.length);
    else if (line?.reusable && typeof line.sha === "string" && SHA.test(line.sha) && asRecord(line)) {
      const item = keep(line as StoredRecord);
      if (item) kept.push(item);
    }
  };
  try {
    forEachJsonLine(globalLedgerPath(), visit, mentioning && patternFor(mentioning));
  } catch (error) {
    if (!hasCode(error, ...NOT_PERMITTED, "EISDIR", "not_utf8")) throw error;
    notice(`the global cache was not used: ${(error as Error).message}`);
  }
  return prunedBefore.size === 0 ? kept : kept.filter(({ sha }, at) => at >= (prunedBefore.get(sha) ?? 0));
}

/** The lines have no type, so that a tool that ignores `removed` does not list them as assets. */
export function markPruned(shas: readonly string[]): void {
  const created_at = new Date().toISOString();
  appendLines(
    globalLedgerPath(),
    shas.map((sha) => ({ sha, removed: true, created_at })),
  );
}

/** Matches every raw line that holds one of the texts or shares a meaningful word with it, and some others. */
function patternFor(texts: readonly string[]): RegExp | undefined {
  const needles = new Set(['"removed"']);
  for (const text of texts) {
    const meaningful = [...meaningfulWords(text)];
    const words = meaningful.length > 0 ? meaningful : wordsOf(text);
    if (words.length === 0) return undefined;
    // Only ASCII is spelt one way in the file, whatever its case, composition and escaping.
    for (const word of words) needles.add(/^[ -~]+$/.test(word) ? word.replace(/[+#]/g, "") : BEYOND_ASCII);
  }
  // Past a point, trying every alternative at every byte costs more than parsing.
  return needles.size > 24 ? undefined : new RegExp([...needles].join("|"), "gi");
}
