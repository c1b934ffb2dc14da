import { join } from "node:path";
import { type MediaError, toMediaError } from "../errors.ts";
import { discard } from "../freeze/stage.ts";
import { commit } from "../ledger/commit.ts";
import type { AssetRecord } from "../ledger/record.ts";
import { LIMITS } from "../limits.ts";
import { isShareable } from "../store/store.ts";
import type { Answer, Job, PendingAnswer } from "./job.ts";

/** Writes all the pending answers in one commit, then offers the new assets to the stores. */
export async function enterAll(
  project: string,
  found: readonly (Answer | PendingAnswer | MediaError)[],
  jobs: readonly Job[],
): Promise<(Answer | MediaError)[]> {
  let written = new Set<AssetRecord>();
  let results: (Answer | MediaError)[];
  try {
    results = await commit(project, (transaction) => {
      const { records } = transaction.ledger;
      const linesBefore = records.length;
      const entered = found.map((each) => ("enter" in each ? each.enter(transaction) : each));
      written = new Set(records.slice(linesBefore));
      return entered;
    });
  } catch (error) {
    return found.map((each) => ("enter" in each ? toMediaError(error) : each));
  } finally {
    for (const each of found) if ("enter" in each) discard(each.staged);
  }
  for (const each of found) if ("enter" in each) each.onRecorded?.();
  const sharing = found.map(async (each, at) => {
    const { record } = results[at] as Answer;
    if (!("enter" in each) || !written.has(record)) return;
    const { staged } = each;
    if (staged && staged.bytes >= LIMITS.rehashedBytes && record.path)
      await (await import("../fs/known-hashes.ts")).rememberHash(join(project, record.path), staged.sha256);
    if (!isShareable(record)) return;
    for (const store of each.shareWith ?? []) await store.add(record, (jobs[at] as Job).key, project);
  });
  await Promise.all(sharing);
  return results;
}
