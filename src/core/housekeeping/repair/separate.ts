import { join } from "node:path";
import { extname, parse } from "node:path/posix";
import { discard, type StagedFile, stage } from "../../freeze/stage.ts";
import { recordedPath } from "../../fs/project-paths.ts";
import { keyOfRecord, keyText } from "../../key.ts";
import { commit, type Transaction } from "../../ledger/commit.ts";
import { fileState } from "../../ledger/file-state.ts";
import { folderOf, formatId, highestNumber } from "../../ledger/ids.ts";
import { removalOf } from "../../ledger/ledger.ts";
import { type AssetRecord, companionsOf, RECIPE_TYPE, renamed } from "../../ledger/record.ts";
import { isMediaType, type MediaType } from "../../media-types.ts";
import type { RestoreContext } from "../../resolve/restore.ts";
import { type Clash, idClashes } from "../clashes.ts";
import { isFrozenPath } from "../frozen-files.ts";
import { type FrozenRecord, hashOnDisk, recoverBytes, recoverFromGit, reinstate } from "./recover.ts";

/** An asset that had to give way, as it was and as it is now. */
export interface Separation {
  before: AssetRecord;
  after: AssetRecord;
  /** The asset that keeps the old name. */
  keeper: AssetRecord;
}

type Side = FrozenRecord & { type: MediaType };

/** The asset whose bytes lie at the path keeps it. Each other one gets a new id, and a file of its own. */
export async function separateFile(clash: Clash, context: RestoreContext): Promise<Separation[]> {
  const { project } = context;
  const path = clash[0].path ?? "";
  const sides = clash.filter((side): side is Side => isMediaType(side.type));
  if (sides.length < clash.length || !isFrozenPath(path) || !recordedPath(project, path)) return [];
  const onDisk = await hashOnDisk(project, path);
  const staged = new Map<Side, StagedFile | undefined>();
  try {
    for (const side of sides) {
      const isOnDisk = side.sha256 && side.sha256 === onDisk && companionsOf(side).length === 0;
      if (!isOnDisk) staged.set(side, await (side.sha256 ? recoverBytes : recoverFromGit)(side, context));
      else if (side !== sides.find(({ sha256 }) => sha256 === onDisk)) {
        const options = { project, type: side.type, signal: context.signal, name: path, known: side };
        staged.set(side, await stage({ file: join(project, path) }, options));
      }
    }
    const keeper = await chooseKeeper(project, sides, staged, onDisk);
    const keeperBytes = staged.get(keeper);
    // Whoever settled the conflict may have taken one side's sound and the other's companions.
    if (keeper.sha256 === onDisk && keeperBytes) await reinstate(project, keeper, keeperBytes);
    return await commit(project, (transaction) => {
      const live = transaction.ledger.at(path).filter((line) => !line.removed);
      // Another process has got here first.
      if (JSON.stringify(live) !== JSON.stringify(sides)) return [];
      const losers = sides.filter((side) => side !== keeper);
      const successors = successorsOf(transaction, sides);
      for (const loser of losers) transaction.append(removalOf(loser));
      // The original believes the last line for a path.
      transaction.append({ ...keeper, sha256: keeper.sha256 ?? onDisk });
      const separations = losers
        .toSorted((a, b) => Number(!staged.get(a)) - Number(!staged.get(b)))
        .map((before) => ({
          before,
          keeper,
          after: moveOut(transaction, project, before, staged.get(before)),
        }));
      for (const successor of successors) transaction.append({ ...successor });
      return separations;
    });
  } finally {
    for (const bytes of staged.values()) discard(bytes);
  }
}

/** Their files differ in name already, and stay where they are, so that references by path keep working. */
export function separateIds(project: string): Promise<Separation[]> {
  return commit(project, (transaction) =>
    idClashes(transaction.ledger).flatMap((clash) => {
      const keeper = clash.find(({ id, path }) => path && parse(path).name === id) ?? clash[0];
      return clash.flatMap((before) => {
        const sharesFile = before.path && transaction.ledger.rivalsOf(before).length > 0;
        if (before === keeper || sharesFile || !(isMediaType(before.type) || before.type === RECIPE_TYPE))
          return [];
        const successors = successorsOf(transaction, [before]);
        transaction.append(removalOf(before));
        const after = transaction.add(before);
        for (const successor of successors) transaction.append({ ...successor });
        return { before, after, keeper };
      });
    }),
  );
}

async function chooseKeeper(
  project: string,
  sides: Side[],
  staged: ReadonlyMap<Side, StagedFile | undefined>,
  onDisk: string | undefined,
): Promise<Side> {
  const owner = onDisk && sides.find((side) => (side.sha256 ?? staged.get(side)?.sourceSha256) === onDisk);
  if (owner) return owner;
  // A file that fits no hash is the original's, unless git has shown that its bytes were others.
  const unhashed = sides.find((side) => !side.sha256 && !staged.get(side));
  if (unhashed && (await fileState(project, unhashed)) === "intact") return unhashed;
  return sides.find(({ sha256 }) => sha256) as Side;
}

/** Without its bytes an asset still moves, and is then merely missing: a later `--fix` may find them. */
function moveOut(transaction: Transaction, project: string, side: Side, bytes?: StagedFile): AssetRecord {
  const fields = { ...side, provenance: { ...side.provenance, separated_from: side.path } };
  if (bytes) return transaction.add(fields, bytes);
  const id = formatId(side.type, highestNumber(project, transaction.ledger, side.type) + 1);
  return transaction.append(renamed({ ...fields, id }, `${folderOf(side.type)}/${id}`, extname(side.path)));
}

/** The newest line answers a request, so what `--another` put in an asset's place must be stated again. */
export function successorsOf({ ledger }: Transaction, assets: readonly AssetRecord[]): AssetRecord[] {
  const requestOf = (asset: AssetRecord): string | undefined =>
    isMediaType(asset.type) && asset.provenance?.prompt ? keyText(keyOfRecord(asset, asset.type)) : undefined;
  const later = assets.flatMap((asset) => {
    const request = requestOf(asset);
    const since = ledger.records.indexOf(asset) + 1;
    return request ? ledger.live(since).filter((other) => requestOf(other) === request) : [];
  });
  return [...new Set(later)].filter(
    (other) => !assets.includes(other) && ledger.rivalsOf(other).length === 0,
  );
}
