import { groupBy } from "../group.ts";
import type { Holding } from "../housekeeping/inventory.ts";
import { flagsOf, keyOfRecord, keyText, type RequestKey } from "../key.ts";
import { type AssetRecord, promptOf } from "../ledger/record.ts";
import { isMediaType, MEDIA_TYPES } from "../media-types.ts";
import { type CanonicalForms, OPTIONS, type Options } from "../options.ts";
import { shellWord } from "../shell-word.ts";

/** The assets in groups that answer one request. Each group is oldest first, so its last is the current take. */
export function takesAmong(holdings: readonly Holding[], forms: CanonicalForms): Holding[][] {
  const groups = groupBy(holdings, (holding) => {
    const key = requestOf(holding.asset, forms);
    return key ? keyText(key) : holding;
  });
  return [...groups.values()];
}

/** The intent, and after it the flags. */
export function askedText(asset: AssetRecord): string | undefined {
  const key = requestOf(asset);
  if (!key) return promptOf(asset);
  const { intent, ...flags } = flagsOf(key);
  // `audio` ends every line with a pause, which the writer never typed.
  return [String(intent).replace(/ \[pause [\d.]+s\]$/, ""), ...typed(flags)].join(" ");
}

/** Undefined where the request can have only one answer. */
export function commandForAnother(asset: AssetRecord): string | undefined {
  const key = requestOf(asset);
  if (!key) return undefined;
  const { projectOnly, options } = MEDIA_TYPES[key.type];
  if (projectOnly || options.some((name) => OPTIONS[name].standsAlone && key.options[name])) return undefined;
  return ["media-use resolve", ...typed({ type: key.type, ...flagsOf(key), another: true })].join(" ");
}

function requestOf(asset: AssetRecord, forms?: CanonicalForms): RequestKey | undefined {
  return isMediaType(asset.type) && promptOf(asset) ? keyOfRecord(asset, asset.type, forms) : undefined;
}

function typed(flags: Options): string[] {
  return Object.entries(flags).flatMap(([name, value]) => (value === undefined ? [] : flag(name, value)));
}

function flag(name: string, value: unknown): string {
  if (value === true) return `--${name}`;
  const text = typeof value === "object" ? JSON.stringify(value) : String(value);
  return `--${name}${text.startsWith("-") ? "=" : " "}${typeof value === "number" ? text : shellWord(text)}`;
}
