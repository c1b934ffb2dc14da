import { MediaError } from "../../errors.ts";
import { type AssetRecord, isFrozen, isIngested } from "../../ledger/record.ts";
import { notice } from "../../notice.ts";
import { reachOf } from "../../provider.ts";
import { shellWord } from "../../shell-word.ts";
import { type Answer, cached, type Job, newAsset, type PendingAnswer, stageOptions } from "../job.ts";
import { restore, stageSameBytes } from "../restore.ts";

/**
 * Answers with a record's own bytes though its file is gone. If they cannot be had, the request moves on,
 * unless that would replace the user's own file with a stock one, or pay a second time.
 */
export async function despiteMissingFile(
  job: Job,
  record: AssetRecord & { path: string },
  path: string,
  state: "missing" | "lfs_pointer",
): Promise<Answer | PendingAnswer | undefined> {
  const context = { ...job, ...stageOptions(job, path), localOnly: job.request.localOnly };
  if (state === "missing" && isFrozen(record) && (await restore(record, context))) return cached(record);

  const isOwn = isIngested(record) || record.source === "existing";
  const wasPaid = reachOf(record, job.providers[job.request.type]) === "paid";
  const pointer = `${path} is a Git LFS pointer, not the asset`;
  const copy = state === "lfs_pointer" && (isOwn || wasPaid) && (await stageSameBytes(record, context));
  if (copy || !(isOwn || wasPaid)) {
    if (state === "lfs_pointer") notice(`${pointer}; run \`git lfs pull\``);
    return copy ? newAsset(job, "reused", record, copy) : undefined;
  }
  const getBack =
    state === "lfs_pointer"
      ? "Run `git lfs pull`."
      : "Put the file back, or run `media-use verify --fix` to look in git.";
  throw new MediaError(
    "asset_missing",
    `${record.id} ${isOwn ? "is your own file" : "was paid for"}, and ${state === "missing" ? `${path} is missing` : pointer}`,
    `${getBack} To do without it, add --another, or run \`media-use remove ${shellWord(record.id)}\`.`,
    { details: { id: record.id, path } },
  );
}
