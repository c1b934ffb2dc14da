import { MediaError, usageError } from "../../errors.ts";
import { hasEntity, keyOf, keyOfRecord, type RequestKey } from "../../key.ts";
import { entityOf, textOf } from "../../ledger/record.ts";
import { withKnownTerms } from "../../ledger/terms.ts";
import { MEDIA_TYPES, typeAnswers } from "../../media-types.ts";
import type { MediaRequest } from "../../request.ts";
import { shellWord } from "../../shell-word.ts";
import { stageFromStore } from "../../store/access.ts";
import { readCacheRows } from "../../store/home-ledger.ts";
import type { StoredRecord } from "../../store/store.ts";
import { type Job, type PendingAnswer, stageOptions } from "../job.ts";
import { unlessRepeat } from "./repeat.ts";
import { importedFields } from "./stores.ts";

const FROM_CANDIDATES = "Take a sha from `media-use resolve --candidates --type TYPE`.";

/** `--reuse`: an asset of the global cache that the agent has judged to fit. */
export async function reuse(job: Job, prefix: string): Promise<PendingAnswer> {
  const rows = rowsFor(prefix.toLowerCase());
  const row = fittingRow(rows, job.request);
  const [home] = await job.stores();
  const staged = await stageFromStore(home, row.sha, row, stageOptions(job, "the cached file"));
  if (!staged) {
    const message = `cache entry for "${prefix}" is damaged or missing on disk`;
    throw new MediaError("cache_entry_missing", message, "Resolve it afresh, without --reuse.");
  }
  const imported = withKnownTerms(importedFields(row), row.sha, rows);
  const provenance = { ...imported.provenance, reused_by: "agent" };
  // What it lacked for the words of another request says nothing of this one.
  const unmet = job.request.intent ? undefined : imported.unmet;
  const fields = { ...imported, source: "reused-explicit", unmet, provenance };
  return unlessRepeat(job, await keyOfImport(job, row), "reused-explicit", fields, staged);
}

/** With no intent, the asset keeps the request that it was made for. A variant stays one in any case. */
async function keyOfImport({ request }: Job, row: StoredRecord): Promise<RequestKey> {
  const recorded = keyOfRecord(row, request.type);
  if (!request.intent) return { ...recorded, entity: request.entity };
  return keyOf({ ...request, variant: request.variant ?? textOf(recorded.options.variant) });
}

/** The rows of the one asset whose sha starts so. */
function rowsFor(prefix: string): StoredRecord[] {
  if (prefix === "")
    throw usageError("missing_argument", "--reuse needs a sha or its prefix", FROM_CANDIDATES);
  const rows = readCacheRows([prefix]).filter((row) => row.sha.startsWith(prefix));
  const distinct = new Set(rows.map((row) => row.sha)).size;
  if (distinct === 1) return rows;
  if (distinct === 0)
    throw new MediaError("unknown_sha", `no reusable global asset matches sha "${prefix}"`, FROM_CANDIDATES);
  throw usageError(
    "ambiguous_sha",
    `sha prefix "${prefix}" is ambiguous (${distinct} matches)`,
    "Use more characters.",
  );
}

function fittingRow(
  rows: readonly StoredRecord[],
  { type, entity, reuse: prefix }: MediaRequest,
): StoredRecord {
  if (MEDIA_TYPES[type].projectOnly) {
    throw usageError(
      "wrong_type",
      `a ${type} never comes from another project`,
      "Resolve it from this project's frame.md.",
    );
  }
  const ofType = rows.filter((row) => typeAnswers(row.type, type));
  const [first] = ofType;
  if (!first) {
    throw usageError(
      "wrong_type",
      `sha "${prefix}" is a ${rows[0]?.type} asset, not ${type}`,
      `Pass --type ${rows[0]?.type}.`,
    );
  }
  const row =
    ofType.findLast((each) => hasEntity(each, entity)) ?? ofType.findLast((each) => !entityOf(each));
  if (row) return row;
  const owner = entityOf(first) ?? "";
  throw usageError(
    "entity_mismatch",
    `sha "${prefix}" belongs to the entity "${owner}"`,
    `If this project is about that same entity, pass --entity ${shellWord(owner)}.`,
  );
}
