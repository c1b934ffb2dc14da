import type { StagedFile } from "../../freeze/stage.ts";
import { answering, keyOfRecord, keyText, matchesFor, type RequestKey } from "../../key.ts";
import type { Transaction } from "../../ledger/commit.ts";
import { fileState, hasPath } from "../../ledger/file-state.ts";
import { type AssetRecord, fieldOf, isFrozen, type RecordFields } from "../../ledger/record.ts";
import { withKnownTerms } from "../../ledger/terms.ts";
import type { MediaRequest } from "../../request.ts";
import { cacheRowsOf } from "../../store/home.ts";
import { cached, type Job, type PendingAnswer } from "../job.ts";
import { putBack } from "../restore.ts";

/** A new asset for `--from` or `--reuse`, unless the project has these bytes for this request already. */
export async function unlessRepeat(
  job: Job,
  key: RequestKey,
  via: string,
  fields: Partial<RecordFields>,
  staged: StagedFile,
): Promise<PendingAnswer> {
  const { project } = job.request;
  const isRepeat = (record: AssetRecord): boolean => record.sha256 === staged.sha256 && hasKey(key, record);
  const usable = new Set<string>();
  for (const record of job.ledger.live().filter(isRepeat).filter(hasPath)) {
    const state = await fileState(project, record);
    if (state === "intact" || (state === "missing" && isFrozen(record) && putBack(project, record, staged))) {
      usable.add(record.path);
    }
  }
  const elsewhere = cacheRowsOf([staged.sha256]);
  return {
    staged,
    enter(transaction) {
      const { ledger } = transaction;
      const known = [
        ...[...usable].flatMap((path) => ledger.at(path)),
        ...ledger.live(job.ledger.records.length),
      ];
      const repeat = known.findLast(isRepeat);
      if (!repeat)
        return {
          record: transaction.add(
            answering(key, withKnownTerms(fields, staged.sha256, [...elsewhere, ...ledger.records])),
            staged,
          ),
          via,
        };
      // The user has gone back to an earlier choice, which must be the request's answer again.
      const superseded = matchesFor(key, ledger.live(), "project").indexOf(repeat) > 0;
      return cached(restated(transaction, repeat, job.request, superseded));
    },
  };
}

export function hasKey(key: RequestKey, record: AssetRecord): boolean {
  return (
    !record.removed &&
    record.type === key.type &&
    keyText(keyOfRecord(record, key.type, key.forms)) === keyText(key)
  );
}

/** A repeat adds a line only if it must, or if it supplies the licence or credit that the record lacked. */
export function restated(
  transaction: Transaction,
  record: AssetRecord,
  request: MediaRequest,
  must = false,
): AssetRecord {
  const { license = fieldOf(record, "license"), credit = fieldOf(record, "credit") } = request;
  if (!must && license === fieldOf(record, "license") && credit === fieldOf(record, "credit")) return record;
  return transaction.append({ ...record, provenance: { ...record.provenance, license, credit } });
}
