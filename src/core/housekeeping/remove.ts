import { dirname } from "node:path/posix";
import { MediaError } from "../errors.ts";
import { lookAt, ownPath, recordedPath } from "../fs/project-paths.ts";
import { checkpoint, letSignalsIn } from "../interruption.ts";
import { commit } from "../ledger/commit.ts";
import { Ledger, removalOf } from "../ledger/ledger.ts";
import { type AssetRecord, isFrozen, pathsOf, RECIPE_TYPE, sourceOf } from "../ledger/record.ts";
import { tidy } from "../ledger/tidy.ts";
import { rulesOf } from "../media-types.ts";
import { firstFew } from "../notice.ts";
import { readProject } from "../whereabouts.ts";
import { findClashes } from "./clashes.ts";
import { isFrozenPath, isPresent, TRASH, trashUnrecorded } from "./frozen-files.ts";
import { takeInventory } from "./inventory.ts";

export interface Removal {
  asset: AssetRecord;
  /** Where its files went. Empty for a user's own file, an inline grade and a file that was missing. */
  trash: string[];
}

const RECIPE_FILE = /^\.media\/recipes\/[^./\\][^/\\]*\/recipe\.json$/;

/** Retires the assets with these ids or paths: all of them, or none if one is unknown or in use. */
export async function removeAssets(project: string, names: string[], force: boolean): Promise<Removal[]> {
  await tidy(project);
  const ledger = readProject(project);
  const live = ledger.live();
  const assets = new Set<AssetRecord>();
  const unknown: string[] = [];
  const retired: AssetRecord[] = [];
  for (const name of new Set(names)) {
    const isNamed = ({ id, path }: AssetRecord): boolean => id === name || path === name;
    const [asset, ...others] = live.filter(isNamed);
    if (others.length > 0) throw ambiguous(name);
    const earlier = ledger.records.findLast((line) => isNamed(line) && !line.removed);
    if (asset) assets.add(asset);
    else if (earlier) retired.push(earlier);
    else unknown.push(name);
  }
  // A removal that was killed after its commit has left files, and running it again moves them.
  const finishing = retired.some((asset) => trashable(asset).some((path) => isPresent(project, path)));
  if (!finishing) unknown.push(...retired.map(({ id }) => `${id} (removed already)`));
  if (unknown.length > 0) {
    const fix = "Nothing was removed. `media-use list` shows the ids.";
    throw new MediaError("unknown_id", `no such asset: ${unknown.join(", ")}`, fix);
  }
  if (!force) await refuseIfUsed(project, ledger, assets);
  return retire(project, [...assets, ...retired]);
}

/** The frozen files that nothing refers to, with their size. With `yes`, they are removed too. */
export async function pruneAssets(project: string, yes: boolean): Promise<(Removal & { bytes: number })[]> {
  if (yes) await tidy(project);
  const ledger = readProject(project);
  const clashing = new Set(findClashes(ledger).flat());
  const unused = (await takeInventory(project, ledger)).holdings
    .filter(({ asset, usedBy }) => usedBy.length === 0 && !clashing.has(asset) && isPrunable(asset))
    .map(({ asset }) => asset);
  const sizes = unused.map(({ path = "" }) => {
    const file = recordedPath(project, path);
    return (file && lookAt(file)?.size) || 0;
  });
  const removals = yes ? await retire(project, unused) : unused.map((asset) => ({ asset, trash: [] }));
  return removals.map((removal, index) => ({ ...removal, bytes: sizes[index] ?? 0 }));
}

function isPrunable(asset: AssetRecord): boolean {
  const { type, source } = asset;
  return (
    trashable(asset).length > 0 && !rulesOf(type).projectOnly && type !== RECIPE_TYPE && source !== "existing"
  );
}

async function refuseIfUsed(
  project: string,
  ledger: Ledger,
  assets: ReadonlySet<AssetRecord>,
): Promise<void> {
  const leaving = new Set([...assets].map(({ id }) => id));
  const live = ledger.live();
  const madeFrom = (source: AssetRecord): string[] =>
    live.filter((each) => sourceOf(each, live) === source).map(({ id }) => id);
  const used = (await takeInventory(project, ledger)).holdings
    .filter(({ asset }) => assets.has(asset))
    .map(({ asset, usedBy }) => ({ asset, usedBy: [...new Set([...usedBy, ...madeFrom(asset)])] }))
    .map(({ asset, usedBy }) => ({ id: asset.id, used_by: usedBy.filter((user) => !leaving.has(user)) }))
    .filter(({ used_by }) => used_by.length > 0);
  if (used.length === 0) return;
  throw new MediaError(
    "in_use",
    used.map(({ id, used_by }) => `${id} is used by ${firstFew(used_by)}`).join("; "),
    "Nothing was removed. Take the references out, or pass --force.",
    { details: { in_use: used } },
  );
}

/** The ledger comes first: a kill then leaves a spare file, never a record whose file is gone. */
async function retire(project: string, assets: readonly AssetRecord[]): Promise<Removal[]> {
  if (assets.length === 0) return [];
  // A trash that is a link must stop the removal before it starts.
  ownPath(project, TRASH);
  // This is the last moment at which Ctrl-C can leave everything as it was.
  await letSignalsIn();
  await checkpoint();
  const identity = ({ id, path }: AssetRecord): string => `${id}\0${path}`;
  const leaving = new Set(assets.map(identity));
  let removals: Removal[] = [];
  await commit(
    project,
    (transaction) => {
      for (const asset of transaction.ledger.live())
        if (leaving.has(identity(asset))) transaction.append(removalOf(asset));
    },
    // Under the same lock, or `verify --fix` could take the file for one that is back from the trash.
    () => {
      const staying = new Set(Ledger.read(project).live().flatMap(trashable));
      const paths = [...new Set(assets.flatMap(trashable))].filter(
        (path) => !staying.has(path) && isPresent(project, path),
      );
      const moved = new Map(trashUnrecorded(project, paths).map(({ from, to }) => [to, from]));
      removals = assets.map((asset) => ({
        asset,
        trash: trashable(asset).flatMap((path) => moved.get(path) ?? []),
      }));
    },
  );
  return removals;
}

/** What goes to the trash with an asset. */
export function trashable(asset: AssetRecord): string[] {
  if (asset.path && RECIPE_FILE.test(asset.path)) return [dirname(asset.path)];
  return isFrozen(asset) ? pathsOf(asset).filter(isFrozenPath) : [];
}

function ambiguous(name: string): MediaError {
  return new MediaError(
    "ambiguous_id",
    `a merge left several assets under ${name}`,
    "Nothing was removed. Run `media-use verify --fix` to separate them, or name one by its path.",
  );
}
