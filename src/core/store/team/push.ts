import { statSync } from "node:fs";
import { join } from "node:path";
import { keyOfRecord } from "../../key.ts";
import { firstDamage, hasPath } from "../../ledger/file-state.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import { type AssetRecord, companionsOf, isIngested, promptOf, RECIPE_TYPE } from "../../ledger/record.ts";
import { limiter } from "../../limiter.ts";
import { isMediaType } from "../../media-types.ts";
import { canonicalFormsFor } from "../../options.ts";
import { showProgress } from "../../progress.ts";
import { type Registry, reachOf } from "../../provider.ts";
import { isShareable } from "../store.ts";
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
  const upload = async (sha256: string, file: string): Promise<void> => {
    if (!(await uploadFile(bucket, sha256, file))) return void pushed.present++;
    pushed.uploaded++;
    pushed.bytes += statSync(file).size;
  };
  const answered = new Set<string>();
  const failures: unknown[] = [];

  async function push(asset: AssetRecord & { path: string }): Promise<void> {
    if (!asset.sha256) return void pushed.skipped.push({ id: asset.id, why: "its record has no hash" });
    // Newest first, so that of several takes the current one becomes the answer.
    const key = await sharedKeyOf(asset, providers);
    const [name = ""] = key ? await answerNames(key) : [];
    const isCurrent = key && !answered.has(name) && answered.add(name);
    const damage = await firstDamage(project, asset);
    if (damage)
      return void pushed.skipped.push({
        id: asset.id,
        why: `${damage.path} is ${damage.state.replace("_", " ")}`,
      });
    for (const { path, sha256 } of [asset, ...companionsOf(asset)]) {
      if (sha256 && !uploads.has(sha256)) uploads.set(sha256, upload(sha256, join(project, path)));
      await uploads.get(sha256 ?? "");
    }
    if (key && isCurrent && (await bucket.sizeOf(name)) === undefined) await uploadAnswer(bucket, asset, key);
  }

  await showProgress("pushing", async (update) => {
    const inTurn = limiter(ASSETS_AT_ONCE);
    let done = 0;
    await Promise.all(
      assets.reverse().map((asset) =>
        inTurn(async () => {
          if (failures.length === 0) await push(asset).catch((error) => failures.push(error));
          update(`pushing ${assets.length} assets`, { done: ++done, total: assets.length });
        }),
      ),
    );
  });
  if (failures.length > 0) throw failures[0];
  return pushed;
}

/** The request that an asset answers for the team. A user's own file answers none, and comes back only by hash. */
async function sharedKeyOf(
  asset: AssetRecord,
  providers: Registry,
): Promise<ReturnType<typeof keyOfRecord> | undefined> {
  const { type, provenance, source } = asset;
  if (!isMediaType(type) || !isShareable(asset) || isIngested(asset) || !promptOf(asset)) return undefined;
  const reach = reachOf(asset, providers[type]);
  const isShared = reach && reach !== "embedded" && (source === "search" || source === "generated");
  if (!isShared || companionsOf(asset).some(({ sha256 }) => !sha256)) return undefined;
  return keyOfRecord(asset, type, await canonicalFormsFor(provenance?.options ?? {}));
}
