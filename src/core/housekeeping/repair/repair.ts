import { join } from "node:path";
import { discard } from "../../freeze/stage.ts";
import { lookAt } from "../../fs/project-paths.ts";
import { commit, withProjectLock } from "../../ledger/commit.ts";
import { INDEX_PATH, rewriteIndex } from "../../ledger/index-md.ts";
import { Ledger } from "../../ledger/ledger.ts";
import { type AssetRecord, isFrozen } from "../../ledger/record.ts";
import { tidy } from "../../ledger/tidy.ts";
import { isMediaType } from "../../media-types.ts";
import { Shelf } from "../../memory/recipes/shelf.ts";
import type { RestoreContext } from "../../resolve/restore.ts";
import { fileClashes, idClashes, readProject } from "../inventory.ts";
import { findUses, usersOf } from "../references/scan.ts";
import { isInStore, isPresent } from "../store.ts";
import { type Damage, findDamage, isIndexStale } from "../verify.ts";
import { recoverBytes, reinstate } from "./recover.ts";
import { type Separation, separateFile, separateIds } from "./separate.ts";
import { measureIfMedia, type Repair, settleStrays } from "./settle-strays.ts";

/** Mends what can be mended without a guess. It deletes nothing. */
export async function repair(options: Omit<RestoreContext, "ledger">): Promise<Repair[]> {
  const { project, signal } = options;
  await tidy(project);
  await new Shelf(project).settle();
  const currentContext = (): RestoreContext => ({ ...options, ledger: readProject(project) });
  const repairs = await separateClashes(currentContext());
  const context = currentContext();
  for (const damage of await findDamage(project, context.ledger, signal)) {
    const mended = await (isFrozen(damage.asset) ? restoreFile : describeAgain)(damage, context);
    if (mended) repairs.push(mended);
  }
  repairs.push(...(await settleStrays(project, readProject(project))));
  if (isIndexStale(project, Ledger.read(project))) {
    await withProjectLock(project, () => rewriteIndex(project));
    repairs.push({ action: "reindexed", path: INDEX_PATH, message: `rewrote ${INDEX_PATH}` });
  }
  return repairs;
}

async function separateClashes(context: RestoreContext): Promise<Repair[]> {
  const { project, ledger } = context;
  const separations: Separation[] = [];
  for (const clash of fileClashes(ledger)) separations.push(...(await separateFile(clash, context)));
  if (idClashes(Ledger.read(project)).length > 0) separations.push(...(await separateIds(project)));
  const uses = findUses(
    project,
    separations.map(({ before }) => before),
  );
  const label = ({ description, path, id }: AssetRecord): string => `"${description ?? path ?? id}"`;
  return separations.map(({ before, after, keeper }) => {
    const moved = `${label(before)} is now ${after.id} → ${after.path || "inline"}`;
    return {
      action: "separated",
      id: after.id,
      path: after.path,
      message: `separated ${before.id}: it stays ${label(keeper)}, and ${moved}`,
      check_references: usersOf(uses, before),
    };
  });
}

async function restoreFile(
  { asset, path, state }: Damage,
  context: RestoreContext,
): Promise<Repair | undefined> {
  if (state === "unsafe" || !isInStore(asset.path) || !isInStore(path)) return undefined;
  const staged = await recoverBytes(asset, context);
  try {
    const backups = staged && (await reinstate(context.project, asset, staged));
    if (!backups || !isPresent(context.project, path)) return undefined;
    const kept = backups.length > 0 ? `; what lay there is kept as ${backups.join(", ")}` : "";
    return {
      action: "restored",
      id: asset.id,
      path,
      backups,
      message: `restored ${asset.id} → ${path}${kept}`,
    };
  } finally {
    discard(staged);
  }
}

/** A file recorded in place is the user's to change. */
async function describeAgain(damage: Damage, { project }: RestoreContext): Promise<Repair | undefined> {
  const { id, type, path } = damage.asset;
  if (damage.state !== "changed" || !lookAt(join(project, path))?.size) return undefined;
  const media = await measureIfMedia(project, path, isMediaType(type) ? type : undefined);
  if (!media) return undefined;
  await commit(project, (transaction) => {
    const current = transaction.ledger.at(path).at(-1);
    if (current && !current.removed && current.sha256 !== media.fields.sha256)
      transaction.append({ ...current, ...media.fields });
  });
  return { action: "described", id, path, message: `recorded the new content of ${id} → ${path}` };
}
