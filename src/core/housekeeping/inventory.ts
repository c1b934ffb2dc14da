import { join } from "node:path";
import { isSystemError } from "../errors.ts";
import { hashFile } from "../fs/hash.ts";
import { checkpoint } from "../interruption.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { type AssetRecord, sourceOf } from "../ledger/record.ts";
import { termsFinder } from "../ledger/terms.ts";
import { readProject } from "../whereabouts.ts";
import { hasMediaEnding } from "./frozen-files.ts";
import { type ProjectFile, projectFiles } from "./references/project-text.ts";
import { findUses, type Reader, usersOf } from "./references/scan.ts";

export interface Holding {
  asset: AssetRecord;
  /** The asset, with the terms that its bytes or its source are known to have, if it states none. */
  withTerms: AssetRecord;
  /** Empty when nothing refers to it. */
  usedBy: string[];
  /** It is in use only as the source of another asset. */
  isSourceOnly?: true;
}

export interface Inventory {
  /** The live assets, oldest first, each with what refers to it or to a copy of it. */
  holdings: Holding[];
  /** Those, and the copies of assets that have been removed, whose terms still hold. */
  works: Holding[];
}

export async function takeInventory(
  project: string,
  ledger: Ledger = readProject(project),
  reader?: Reader,
): Promise<Inventory> {
  const assets = ledger.live();
  const files = ledger.records.length > 0 || reader ? await projectFiles(project) : [];
  const copies = await findCopies(project, ledger, files);
  const uses = await findUses(project, [...assets, ...copies], { files, reader });
  const withTerms = termsFinder(ledger.records);
  const holdingOf = (asset: AssetRecord): Holding => ({
    asset,
    withTerms: withTerms(asset),
    usedBy: usersOf(uses, asset),
  });
  const holdings = new Map(assets.map((asset) => [asset, holdingOf(asset)]));
  const byHash = new Map([...holdings.values()].map((holding) => [holding.asset.sha256, holding]));
  const orphans: Holding[] = [];
  for (const copy of copies.map(holdingOf)) {
    const original = byHash.get(copy.asset.sha256);
    if (original) original.usedBy = [...new Set([...original.usedBy, ...copy.usedBy])].sort();
    else orphans.push(copy);
  }
  keepSources(holdings, assets);
  return { holdings: [...holdings.values()], works: [...holdings.values(), ...orphans] };
}

/** What a published video must account for, each with its terms. */
export function worksInUse({ works }: Inventory): AssetRecord[] {
  return works.filter(({ usedBy }) => usedBy.length > 0).map(({ withTerms }) => withTerms);
}

/**
 * The unrecorded files that have the bytes of an asset, live or removed: each as that asset's record, with the
 * copy's path for its path and its id. Only a file of a recorded size is read.
 */
async function findCopies(
  project: string,
  ledger: Ledger,
  files: readonly ProjectFile[],
): Promise<AssetRecord[]> {
  const lines = ledger.records.filter(({ sha256, removed }) => sha256 && !removed);
  const byHash = new Map(lines.map((line) => [line.sha256, line]));
  const sizes = new Set(lines.map(({ bytes }) => bytes));
  const copies: AssetRecord[] = [];
  for (const { path, size } of files) {
    if (!size || !sizes.has(size) || path.startsWith(".media/")) continue;
    if (!(hasMediaEnding(path) || path.endsWith(".css")) || ledger.at(path).some((line) => !line.removed))
      continue;
    try {
      const original = byHash.get(await hashFile(join(project, path), () => checkpoint()));
      if (original) copies.push({ ...original, id: path, path });
    } catch (error) {
      if (!isSystemError(error)) throw error;
    }
  }
  return copies;
}

/** An asset in use keeps its source in use, and so that source's source. */
function keepSources(holdings: ReadonlyMap<AssetRecord, Holding>, assets: readonly AssetRecord[]): void {
  const users = [...holdings.values()].filter(({ usedBy }) => usedBy.length > 0);
  for (const { asset } of users) {
    const source = sourceOf(asset, assets);
    const holding = source && holdings.get(source);
    if (!holding || holding.usedBy.includes(asset.id)) continue;
    if (holding.usedBy.length === 0) {
      holding.isSourceOnly = true;
      users.push(holding);
    }
    holding.usedBy = [...holding.usedBy, asset.id];
  }
}
