import { statSync } from "node:fs";
import { projectNotFound } from "../errors.ts";
import { sourceOf } from "../ledger/derivation.ts";
import { Ledger } from "../ledger/ledger.ts";
import type { AssetRecord } from "../ledger/record.ts";
import { termsFinder } from "../ledger/terms.ts";
import { checkEmptyProject } from "../whereabouts.ts";
import { findCopies } from "./references/copies.ts";
import { projectFiles } from "./references/project-text.ts";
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

/** A mistyped `--project`, or the wrong folder, must not pass for a project in which all is well. */
export function readProject(project: string): Ledger {
  if (!statSync(project, { throwIfNoEntry: false })?.isDirectory()) throw projectNotFound(project);
  const ledger = Ledger.read(project);
  if (ledger.records.length === 0) checkEmptyProject(project);
  return ledger;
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

/** Live assets that a merge has left with one file or one id, oldest line first. */
export type Clash = [AssetRecord, AssetRecord, ...AssetRecord[]];

export function fileClashes(ledger: Ledger): Clash[] {
  return sharing(ledger, ({ path }) => path);
}

/** Two files, two inline grades, or one of each. */
export function idClashes(ledger: Ledger): Clash[] {
  return sharing(ledger, ({ id }) => id).filter(
    ([first, ...rest]) => !first.path || rest.some(({ path }) => path !== first.path),
  );
}

export function findClashes(ledger: Ledger): Clash[] {
  return [...fileClashes(ledger), ...idClashes(ledger)];
}

function sharing(ledger: Ledger, keyOf: (asset: AssetRecord) => string | undefined): Clash[] {
  const groups = new Map<string, AssetRecord[]>();
  for (const asset of ledger.live()) {
    const key = keyOf(asset);
    if (key) groups.set(key, [...(groups.get(key) ?? []), asset]);
  }
  return [...groups.values()].filter((group): group is Clash => group.length > 1);
}
