import { groupBy } from "../group.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { AssetRecord } from "../ledger/record.ts";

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
  const groups = groupBy(ledger.live().filter(keyOf), keyOf);
  return [...groups.values()].filter((group): group is Clash => group.length > 1);
}
