import { type AssetRecord, textOf } from "./record.ts";

/** What an asset was derived from. The result may have its source's very bytes, and so its hash. */
export function sourceOf(record: AssetRecord, records: readonly AssetRecord[]): AssetRecord | undefined {
  const sha256 = textOf(record.provenance?.derived_from);
  if (!sha256) return undefined;
  const others = records.filter((other) => other.id !== record.id && !other.removed);
  const named = others.findLast(
    ({ id, sha256: own = sha256 }) => id === record.provenance?.source_id && own === sha256,
  );
  return (
    named ?? others.findLast((other) => other.sha256 === sha256 && other.provenance?.derived_from !== sha256)
  );
}
