import { join } from "node:path";
import { discard } from "../../freeze/stage.ts";
import { lookAt } from "../../fs/project-paths.ts";
import { checkpoint } from "../../interruption.ts";
import { commit, withProjectLock } from "../../ledger/commit.ts";
import { INDEX_PATH, rewriteIndex } from "../../ledger/index-md.ts";
import { Ledger } from "../../ledger/ledger.ts";
import { type AssetRecord, isFrozen } from "../../ledger/record.ts";
import { tidy } from "../../ledger/tidy.ts";
import { limiter } from "../../limiter.ts";
import { isMediaType } from "../../media-types.ts";
import { Shelf } from "../../memory/recipes/shelf.ts";
import type { RestoreContext } from "../../resolve/restore.ts";
import { readProject } from "../../whereabouts.ts";
import { fileClashes, idClashes } from "../clashes.ts";
import { isFrozenPath, isPresent } from "../frozen-files.ts";
import { findUses, usersOf } from "../references/scan.ts";
import { type Damage, findDamage, isIndexStale } from "../verify.ts";
import { fetchOwnFile, type MendOptions, recoverBytes, reinstate, storesToMendFrom } from "./recover.ts";
import { type Separation, separateFile, separateIds } from "./separate.ts";
import { measureIfMedia, type Repair, restoration, settleStrays } from "./settle-strays.ts";

const FILES_AT_ONCE = 16;

/** Mends what can be mended without a guess. It deletes nothing. */
export async function repair(options: MendOptions): Promise<Repair[]> {
  const { project, signal } = options;
  readProject(project);
  await tidy(project);
  await new Shelf(project).settle();
  const stores = await storesToMendFrom(options);
  const currentContext = (): RestoreContext => ({ ...options, stores, ledger: readProject(project) });
  const repairs = await separateClashes(currentContext());
  const context = currentContext();
  const inTurn = limiter(FILES_AT_ONCE);
  const mending = (await findDamage(project, context.ledger, signal)).map((damage) =>
    inTurn(async () => {
      await checkpoint(signal);
      return (isFrozen(damage.asset) ? restoreFile : mendOwnFile)(damage, context);
    }),
  );
  // Whatever fails, the others must have cleared their temporary files before the command ends.
  await Promise.allSettled(mending);
  repairs.push(...(await Promise.all(mending)).filter((mended) => mended !== undefined));
  repairs.push(...(await settleStrays(currentContext())));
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
  const uses = await findUses(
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
  context.signal.throwIfAborted();
  if (state === "unsafe" || !isFrozenPath(asset.path) || !isFrozenPath(path)) return undefined;
  const staged = await recoverBytes(asset, context);
  try {
    const backups = staged && (await reinstate(context.project, asset, staged));
    return backups && isPresent(context.project, path) ? restoration(asset.id, path, backups) : undefined;
  } finally {
    discard(staged);
  }
}

/** A file recorded in place is the user's to change, and is put back only where there is none. */
async function mendOwnFile(damage: Damage, context: RestoreContext): Promise<Repair | undefined> {
  const { project } = context;
  const { id, type, path } = damage.asset;
  if (damage.state === "missing" && (await fetchOwnFile(damage.asset, context)))
    return restoration(id, path, []);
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
