import { parse } from "node:path/posix";
import { MediaError } from "../errors.ts";
import { discard, type StagedFile } from "../freeze/stage.ts";
import { namesIn } from "../fs/entries.ts";
import { ownPath } from "../fs/project-paths.ts";
import { commit, withProjectLock } from "../ledger/commit.ts";
import { fileState, hasPath } from "../ledger/file-state.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { type AssetRecord, companionsOf, isFrozen, RECIPE_TYPE } from "../ledger/record.ts";
import { tidy } from "../ledger/tidy.ts";
import type { RestoreContext } from "../resolve/restore.ts";
import { readProject } from "../whereabouts.ts";
import { type Move, moveFromTrash, TRASH } from "./frozen-files.ts";
import { trashable } from "./remove.ts";
import { type MendOptions, recoverBytes, reinstate, storesToMendFrom } from "./repair/recover.ts";
import { successorsOf } from "./repair/separate.ts";

interface Return {
  asset: AssetRecord;
  /** Out of the trash. */
  moves: Move[];
  /** What the trash no longer has. */
  staged?: StagedFile;
}

/** Undoes the removal of the assets with these ids or paths: of all, or of none if one cannot come back. */
export async function restoreAssets(names: string[], options: MendOptions): Promise<AssetRecord[]> {
  await tidy(options.project);
  const ledger = readProject(options.project);
  const assets = new Set(names.map((name) => removedAsset(ledger, name)));
  return bringBack([...assets], { ...options, ledger, stores: await storesToMendFrom(options) });
}

/** The files come first: a kill then leaves a stray, which `verify --fix` gives its old id. */
export async function bringBack(
  assets: readonly AssetRecord[],
  context: RestoreContext,
): Promise<AssetRecord[]> {
  const { project, signal } = context;
  const returns: Return[] = [];
  try {
    for (const asset of assets) returns.push(await planReturn(asset, context));
    signal.throwIfAborted();
    await moveBack(
      project,
      returns.flatMap(({ moves }) => moves),
    );
    for (const { asset, staged } of returns)
      if (staged && hasPath(asset)) await reinstate(project, asset, staged);
  } finally {
    for (const { staged } of returns) discard(staged);
  }
  await commit(project, (transaction) => {
    const { ledger } = transaction;
    for (const { id, path } of assets) {
      const line = ledger.records.findLast((each) => each.id === id && each.path === path && !each.removed);
      if (!line || ledger.live().includes(line)) continue;
      const successors = successorsOf(transaction, [line]);
      for (const each of [line, ...successors]) transaction.append({ ...each });
    }
  });
  // Until that commit the files were strays, which another run may have put in the trash again.
  for (const asset of assets) await moveBack(project, (await lookInTrash(project, asset)).moves);
  return [...assets];
}

async function moveBack(project: string, moves: readonly Move[]): Promise<void> {
  if (moves.length > 0)
    await withProjectLock(project, () => {
      for (const move of moves) moveFromTrash(project, move);
    });
}

/** An asset that is live counts too, so that running a restore again is no error. */
function removedAsset(ledger: Ledger, name: string): AssetRecord {
  const asset = ledger.records.findLast(
    ({ id, path, removed }) => !removed && (id === name || path === name),
  );
  if (!asset) {
    throw new MediaError(
      "unknown_id",
      `no such asset: ${name}`,
      "Nothing was restored. Give an id that `remove` or `prune` printed.",
    );
  }
  const heir = asset.path && ledger.at(asset.path).find(({ id, removed }) => !removed && id !== asset.id);
  if (!heir) return asset;
  throw new MediaError(
    "in_use",
    `${asset.path} now belongs to ${heir.id}`,
    `Nothing was restored. Use ${heir.id}, or remove it first.`,
  );
}

async function planReturn(asset: AssetRecord, context: RestoreContext): Promise<Return> {
  const { moves, lost } = await lookInTrash(context.project, asset);
  if (lost.length === 0 || !hasPath(asset)) return { asset, moves };
  const staged =
    isFrozen(asset) && trashable(asset).includes(asset.path) && (await recoverBytes(asset, context));
  // Without its captions or timings an asset still comes back, and `verify` reports them missing.
  if (staged || !lost.includes(asset.path)) return { asset, moves, staged: staged || undefined };
  throw new MediaError(
    "asset_missing",
    `the file of ${asset.id} is not in the trash, and cannot be had again`,
    `Nothing was restored. Put it back at ${asset.path}, and run the command again.`,
  );
}

/** Of an asset's files that are not as recorded, those that the trash has, and the paths of the rest. */
async function lookInTrash(project: string, asset: AssetRecord): Promise<{ moves: Move[]; lost: string[] }> {
  const moves: Move[] = [];
  const lost: string[] = [];
  for (const file of hasPath(asset) ? [asset, ...companionsOf(asset)] : []) {
    const state = await fileState(project, file);
    // A file of the user's own is theirs to have changed.
    if (state === "intact" || (state === "changed" && !isFrozen(asset))) continue;
    const move = state === "missing" && (await fromTrash(project, asset, file));
    if (move) moves.push(move);
    else lost.push(file.path);
  }
  return { moves, lost };
}

/** The trash numbers files of one name, so the hash tells which is meant. A recipe went there as a folder. */
async function fromTrash(
  project: string,
  asset: AssetRecord,
  file: { path: string; sha256?: string },
): Promise<Move | undefined> {
  const to = trashable(asset).find((path) => path === file.path || asset.type === RECIPE_TYPE);
  if (!to) return undefined;
  const { name, ext } = parse(to);
  const namesakes = namesIn(ownPath(project, TRASH))
    .filter((each) => each.startsWith(name) && each.endsWith(ext))
    .map((each) => ({ each, copy: each.slice(name.length, each.length - ext.length) }))
    .filter(({ copy }) => /^(\.\d+)?$/.test(copy))
    .sort((a, b) => Number(b.copy.slice(1)) - Number(a.copy.slice(1)));
  for (const { each } of namesakes) {
    const from = `${TRASH}/${each}`;
    const state = await fileState(project, { ...file, path: from + file.path.slice(to.length) });
    if (state === "intact") return { from, to };
  }
  return undefined;
}
