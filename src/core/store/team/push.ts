import { join } from "node:path";
import { hasCode } from "../../errors.ts";
import { hashFile } from "../../fs/hash.ts";
import { textWithHash } from "../../fs/line-endings.ts";
import { groupBy } from "../../group.ts";
import { keyOfRecord } from "../../key.ts";
import { firstDamage, hasPath } from "../../ledger/file-state.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import {
  type AssetRecord,
  COMPANIONS,
  companionsOf,
  isFrozen,
  isIngested,
  promptOf,
  RECIPE_TYPE,
  textOf,
} from "../../ledger/record.ts";
import { limiter } from "../../limiter.ts";
import { isMediaType } from "../../media-types.ts";
import { canonicalFormsFor } from "../../options.ts";
import { showProgress } from "../../progress.ts";
import { type Registry, reachOf } from "../../provider.ts";
import type { Bucket } from "./bucket.ts";
import { answerNames } from "./layout.ts";
import { uploadAnswer, uploadFile } from "./upload.ts";

const ASSETS_AT_ONCE = 16;

export interface Pushed {
  /** Files, companions included. */
  uploaded: number;
  bytes: number;
  present: number;
  skipped: { id: string; why: string }[];
}

/** Uploads the files of a project's assets that the store lacks, and the answers that a resolve would share. */
export async function pushAssets(
  bucket: Bucket,
  project: string,
  ledger: Ledger,
  providers: Registry,
): Promise<Pushed> {
  const assets = ledger
    .live()
    .filter(hasPath)
    .filter(({ type }) => type !== RECIPE_TYPE);
  const pushed: Pushed = { uploaded: 0, bytes: 0, present: 0, skipped: [] };
  const uploads = new Map<string, Promise<void>>();
  const failures: unknown[] = [];
  /** Of several takes, the current one becomes the answer. */
  const newest = new Map<string, AssetRecord>();
  for (const asset of assets) for (const name of await sharedNames(asset, providers)) newest.set(name, asset);
  const namesOf = groupBy(newest.keys(), (name) => newest.get(name));

  async function upload(sha256: string, file: string, isOwn: boolean): Promise<void> {
    // Git may have checked a user's own text out with other line endings than those that were hashed.
    const sent = await uploadFile(bucket, sha256, (isOwn && (await textWithHash(file, sha256))) || file);
    pushed[sent === undefined ? "present" : "uploaded"]++;
    pushed.bytes += sent ?? 0;
  }

  async function push(asset: AssetRecord & { path: string }): Promise<void> {
    const skip = (why: string): void => void pushed.skipped.push({ id: asset.id, why });
    if (!asset.sha256) return skip("its record has no hash");
    const damage = await firstDamage(project, asset);
    if (damage) return skip(`${damage.path} is ${damage.state.replace("_", " ")}`);
    const record = await withHashedCompanions(project, asset);
    for (const { path, sha256 } of [asset, ...companionsOf(record)]) {
      if (!sha256) continue;
      const start = (): Promise<void> => upload(sha256, join(project, path), !isFrozen(asset));
      // Another asset's copy of these bytes may be gone by now.
      uploads.set(sha256, uploads.get(sha256)?.catch(start) ?? start());
      await uploads.get(sha256);
    }
    if (companionsOf(record).some(({ sha256 }) => !sha256)) return;
    for (const name of namesOf.get(asset) ?? [])
      if ((await bucket.sizeOf(name)) === undefined) await uploadAnswer(bucket, record, [name]);
  }

  function noteFailure({ id }: AssetRecord, error: unknown): void {
    // The store's own failures have other codes.
    if (hasCode(error, "ENOENT")) pushed.skipped.push({ id, why: "it was removed meanwhile" });
    else failures.push(error);
  }

  await showProgress("pushing", async (update) => {
    const inTurn = limiter(ASSETS_AT_ONCE);
    let done = 0;
    await Promise.all(
      assets.map((asset) =>
        inTurn(async () => {
          if (failures.length === 0) await push(asset).catch((error) => noteFailure(asset, error));
          update(`pushing ${assets.length} assets`, { done: ++done, total: assets.length });
        }),
      ),
    );
  });
  if (failures.length > 0) throw failures[0];
  return pushed;
}

/** The requests that an asset answers for the team. A user's own file answers none, and comes back only by hash. */
async function sharedNames(asset: AssetRecord, providers: Registry): Promise<string[]> {
  const { type, provenance, source } = asset;
  if (!isMediaType(type) || !asset.sha256 || isIngested(asset) || !promptOf(asset)) return [];
  const reach = reachOf(asset, providers[type]);
  if (!reach || reach === "embedded" || (source !== "search" && source !== "generated")) return [];
  return answerNames(asset, keyOfRecord(asset, type, await canonicalFormsFor(provenance?.options ?? {})));
}

/** Version 0.1 did not hash a voice's timings. Only the file of that name is taken: a record may name any. */
async function withHashedCompanions(project: string, asset: AssetRecord): Promise<AssetRecord> {
  const path = textOf(asset.word_timings);
  if (asset.companions || !path?.endsWith(COMPANIONS.word_timings)) return asset;
  return { ...asset, companions: { word_timings: await hashFile(join(project, path)) } };
}
