import { matchesFor, type RequestKey } from "../key.ts";
import type { AssetRecord, Narrator } from "../ledger/record.ts";
import { rulesOf } from "../media-types.ts";
import { sortedJson } from "../options.ts";

/** A project's record as a store holds it, with the hash by which its file is found. */
export interface StoredRecord extends AssetRecord {
  sha: string;
}

/**
 * Where assets are kept for other projects. What a store gives is checked by whoever asked, and a store that
 * cannot be read or written acts as an empty one.
 */
export interface Store {
  /** At least the records that answer the key, oldest first. */
  find(key: RequestKey, narrator?: Narrator): Promise<readonly StoredRecord[]>;
  /** Hears that the files of a record from `find` were no good, so that the next answer may replace it. */
  reject?(record: StoredRecord): void;
  /** The bytes with this hash, an asset's or a companion's. A stream may be cut off past `mostBytes`. */
  open(
    sha256: string,
    mostBytes?: number,
  ): Promise<{ file: string } | { chunks: AsyncIterable<Uint8Array> } | undefined>;
  /** Takes a copy of an asset that a project has just frozen. */
  add(record: AssetRecord, key: RequestKey, project: string): Promise<void>;
}

/** The stored records that may answer another project, best first. */
export function answersAmong<Row extends AssetRecord>(
  rows: readonly Row[],
  key: RequestKey,
  narrator?: Narrator,
): Row[] {
  // A take would change the project's narrator, unless it was made for the same one, and not picked by hand.
  const hasNarrator = ({ provenance }: Row): boolean =>
    !provenance?.another && narratorText(provenance?.confirmed) === narratorText(narrator);
  return matchesFor(key, rows, "global").filter(
    (row) => isShareable(row) && (!rulesOf(key.type).narrated || hasNarrator(row)),
  );
}

/** One string for all the spellings of a narrator. It is empty for none. */
export function narratorText(narrator: Narrator | undefined): string {
  return narrator ? sortedJson(narrator).toLowerCase().replaceAll("_", "-") : "";
}

/** A draft would keep a better source from winning elsewhere, and what is made of a project's own files belongs to it. */
export function isShareable({ type, provenance }: AssetRecord): boolean {
  const isOfProject = provenance?.options?.design_sha256 ?? provenance?.files;
  return !provenance?.draft && !isOfProject && !rulesOf(type).projectOnly;
}
