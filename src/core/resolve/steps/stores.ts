import { fieldOf, isIngested, type RecordFields } from "../../ledger/record.ts";
import { MEDIA_TYPES, rulesOf } from "../../media-types.ts";
import { committableOrigin } from "../../net/public-form.ts";
import { admits } from "../../provider.ts";
import { stageFromStore } from "../../store/access.ts";
import { answersAmong, type Store, type StoredRecord } from "../../store/store.ts";
import { hasSameWords, isRuledOut, unmetFor } from "../differences.ts";
import { type Job, newAsset, type PendingAnswer, stageOptions } from "../job.ts";
import { accountFor } from "../narrator.ts";

/** What another project has had for the same prompt or entity. */
export async function fromStores(
  job: Job,
  stores: readonly Store[],
  accepts: (row: StoredRecord) => boolean = () => true,
): Promise<PendingAnswer | undefined> {
  const { key, request } = job;
  if (MEDIA_TYPES[key.type].projectOnly) return undefined;
  for (const [position, store] of stores.entries()) {
    for (const row of answersAmong(await store.find(key, request.confirmed), key, request.confirmed)) {
      if (!admits(request, row) || wasRejected(row, job) || isNoMark(row, job) || !accepts(row)) continue;
      if (await isRuledOut(row, job)) continue;
      const staged = await stageFromStore(store, row.sha, row, stageOptions(job, "the cached file"));
      if (!staged) {
        store.reject?.(row);
        continue;
      }
      accountFor(job, row.provenance ?? {});
      // The new record has this request's words, so it must tell what it lacks of them.
      const unmet = hasSameWords(row, job) ? row.unmet : await unmetFor(row, job);
      const fields = { ...importedFields(row), unmet: unmet?.length ? unmet : undefined };
      return { ...newAsset(job, "reused", fields, staged), shareWith: stores.slice(0, position) };
    }
  }
  return undefined;
}

/** Someone's file that was removed here must not come straight back in place of a provider's answer. */
function wasRejected(row: StoredRecord, { ledger }: Job): boolean {
  return isIngested(row) && ledger.records.some((record) => record.removed && record.sha256 === row.sha);
}

/** A backdrop or a stock icon that another project got for a brand is not that brand's logo. */
function isNoMark(row: StoredRecord, { key }: Job): boolean {
  const isStock = !isIngested(row) && (row.source === "generated" || row.source === "bundled");
  return isStock && MEDIA_TYPES[key.type].mark === true && !rulesOf(row.type).mark;
}

/** A row, less what belongs to the store or to the project that it came from. */
export function importedFields(row: StoredRecord): Partial<RecordFields> {
  const { id: _id, path: _path, sha, reusable: _reusable, cached_path: _cachedPath, ...fields } = row;
  const { from } = row.provenance ?? {};
  const sourceUrl = fieldOf(row, "source_url");
  return {
    ...fields,
    provenance: {
      ...row.provenance,
      // The original stores these as they were typed, home folder and signature included.
      from: typeof from === "string" ? committableOrigin(from) : undefined,
      source_url: sourceUrl && committableOrigin(sourceUrl),
      imported_from: sha,
    },
  };
}
