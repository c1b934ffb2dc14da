import { type AssetRecord, urlPathOf } from "../core/ledger/record.ts";
import { creditDue } from "../core/ledger/terms.ts";
import { rulesOf } from "../core/media-types.ts";
import type { Answer } from "../core/resolve/job.ts";
import type { Reply } from "./verb.ts";

export function resolvedReply({ record, via }: Answer): Reply {
  const grading = rulesOf(record.type).graded ? record.grading : undefined;
  const { preset, lut } = grading ?? {};
  const notes = [
    record.type,
    preset && `preset ${preset}`,
    lut && "lut",
    typeof record.duration === "number" && `${record.duration}s`,
    record.width && record.height && `${record.width}×${record.height}`,
    record.transparent && "transparent",
    via.startsWith("reused") && "reused",
    via === "generated" && "generated",
    record.provenance?.draft && "draft",
    creditDue(record) === "owed" && "credit required",
  ];
  return {
    json: Object.assign({ ok: true }, withSrc(record), grading, { ok: true, _source: via }),
    lines: [`resolved ${record.id} → ${record.path || "inline"} (${notes.filter(Boolean).join(", ")})`],
  };
}

/** Adds a ready `src` where the path would not work as a URL. */
export function withSrc(record: AssetRecord): AssetRecord {
  const src = record.path && urlPathOf(record.path);
  return src === record.path ? record : { ...record, src };
}
