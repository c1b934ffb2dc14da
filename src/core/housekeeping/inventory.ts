import { statSync } from "node:fs";
import { projectNotFound } from "../errors.ts";
import { sourceOf } from "../ledger/derivation.ts";
import { Ledger } from "../ledger/ledger.ts";
import type { AssetRecord } from "../ledger/record.ts";
import { findUses, usersOf } from "./references/scan.ts";

export interface Holding {
  asset: AssetRecord;
  /** Empty when nothing refers to it. */
  usedBy: string[];
}

/** A mistyped `--project` must not pass for a project in which all is well. */
export function readProject(project: string): Ledger {
  if (statSync(project, { throwIfNoEntry: false })?.isDirectory()) return Ledger.read(project);
  throw projectNotFound(project);
}

/** The live assets, oldest first, each with what refers to it. */
export function takeInventory(project: string, ledger: Ledger = readProject(project)): Holding[] {
  const assets = ledger.live();
  const uses = findUses(project, assets);
  const holdings = new Map(assets.map((asset) => [asset, { asset, usedBy: usersOf(uses, asset) }]));
  // An asset in use keeps its source in use, and so that source's source.
  for (const { asset } of [...holdings.values()].filter((each) => each.usedBy.length > 0)) {
    for (
      let user = asset, source = sourceOf(user, assets);
      source;
      user = source, source = sourceOf(user, assets)
    ) {
      const holding = holdings.get(source);
      if (!holding || holding.usedBy.includes(user.id)) break;
      holding.usedBy = [...holding.usedBy, user.id];
    }
  }
  return [...holdings.values()];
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
