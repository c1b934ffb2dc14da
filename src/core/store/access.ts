import { readFileSync } from "node:fs";
import * as v from "valibot";
import { hasCode, MediaError } from "../errors.ts";
import { discard, type StagedFile, type StageOptions, stage } from "../freeze/stage.ts";
import { hashBytes } from "../fs/hash.ts";
import { type AssetRecord, type ByRole, companionsOf } from "../ledger/record.ts";
import { LIMITS } from "../limits.ts";
import { homeStore } from "./home.ts";
import { unhashedTimings } from "./home-files.ts";
import type { Store } from "./store.ts";
import type { TeamOptions } from "./team/access.ts";
import { collect } from "./team/bucket.ts";
import { isSkipped, usableStore } from "./team/location.ts";

const Timings = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ word: v.string(), start: v.number(), end: v.number() })),
);

export type Stores = [home: Store, ...others: Store[]];
/** The stores that a request may use, in the order that they are asked. */
export type StoresFor = (localOnly: boolean) => Stores;

/** `mentioning` holds the words of the requests to come. */
export async function openStores(
  options: TeamOptions & { mentioning?: readonly string[] },
): Promise<StoresFor> {
  const [home, location] = [homeStore(options.mentioning), await usableStore()];
  if (!location) return () => [home];
  const team = (await import("./team/team.ts")).teamStore(location, options);
  return (localOnly) => (isSkipped(location, localOnly) ? [home] : [home, team]);
}

/** Stages a store's copy of an asset and its companions. Undefined if one is missing, damaged or being pruned. */
export async function stageFromStore(
  store: Store,
  sha: string,
  record: AssetRecord,
  options: StageOptions,
): Promise<StagedFile | undefined> {
  // A project's ledger may hold anything in place of a hash.
  const open: Store["open"] = async (hash, mostBytes) =>
    /^[0-9a-f]+$/.test(hash) ? store.open(hash, mostBytes) : undefined;
  const isTeammates = Boolean(record.provenance?.store);
  try {
    const companions: ByRole<Uint8Array> = {};
    for (const { role, sha256 } of companionsOf(record)) {
      const copy = sha256 ? await open(sha256) : unhashedTimings(sha);
      const bytes =
        copy && ("file" in copy ? readFileSync(copy.file) : await collect(copy.chunks, LIMITS.textBytes));
      if (sha256 && (!bytes || (await hashBytes(bytes)) !== sha256)) return undefined;
      companions[role] = bytes;
    }
    const timings = isTeammates && companions.word_timings;
    if (timings && !v.safeParse(Timings, Buffer.from(timings).toString()).success) return undefined;
    const content = await open(sha, record.bytes);
    if (!content) return undefined;
    // Only our own records, which carry `sha256`, were measured when they were made. A teammate's are not trusted.
    const known = record.sha256 && !isTeammates ? record : undefined;
    const staged = await stage(content, { ...options, known, companions });
    if (staged.sourceSha256 === sha) return staged;
    discard(staged);
  } catch (error) {
    options.signal?.throwIfAborted();
    const isDamaged = error instanceof MediaError && error.code !== "unsafe_path";
    if (!isDamaged && !hasCode(error, "ENOENT", "EACCES")) throw error;
  }
  return undefined;
}
