import { type AssetRecord, entityOf, fieldOf, needsCredit, RECIPE_TYPE, textOf } from "../ledger/record.ts";
import { rulesOf } from "../media-types.ts";

export interface Credits {
  /** Ready to publish, without repeats. */
  lines: string[];
  /** Nothing records on what terms these may be used. */
  unknown: AssetRecord[];
  /** Their licence asks for the author's name, and the record has none. */
  authorless: AssetRecord[];
}

const PUBLIC_DOMAIN = /^(cc0|cc-pd|pdm|public[ -]domain|unlicense|0bsd|mit-0)/i;
const AFTER_BRAND_NAME = / (?:logo|wordmark|mark|favicon|avatar)\b/;
const NO_LICENSE = /^(unknown|noassertion|none)$/i;

export function licenseOf(asset: AssetRecord): string | undefined {
  const license = fieldOf(asset, "license")?.trim();
  if (!license || NO_LICENSE.test(license)) return undefined;
  // The original keeps Openverse's short names.
  return /^by\b/.test(license) ? `CC ${license.toUpperCase()}` : license;
}

/** A recipe, a brand and an inline grade are settings, not anyone's work. */
export function hasTerms({ type, path }: AssetRecord): boolean {
  return Boolean(path) && type !== RECIPE_TYPE && !rulesOf(type).projectOnly;
}

export function creditsFor(assets: readonly AssetRecord[]): Credits {
  const works = assets.filter(hasTerms);
  const lines = [...works.map(creditLine), trademarkLine(works)];
  return {
    lines: [...new Set(lines.filter((line) => line !== undefined))],
    unknown: works.filter((asset) => !licenseOf(asset)),
    authorless: works.filter((asset) => needsCredit(asset) && !fieldOf(asset, "credit")),
  };
}

function creditLine(asset: AssetRecord): string | undefined {
  const license = licenseOf(asset);
  const credit = fieldOf(asset, "credit")?.trim();
  if (!credit && (!license || PUBLIC_DOMAIN.test(license))) return undefined;
  // One line serves all the icons of a set.
  const collection = !credit && textOf(asset.provenance?.collection);
  if (collection) return `${rulesOf(asset.type).mark ? "Logos" : "Icons"} from ${collection} (${license})`;
  const work = credit || (textOf(asset.description) ?? asset.id);
  const source = fieldOf(asset, "source_url");
  return [
    work,
    license && !bare(work).includes(bare(license)) && `(${license})`,
    source && /^https?:\/\//.test(source) && !work.includes(source) && source,
  ]
    .filter(Boolean)
    .join(" ");
}

/** A logo that the user handed over is most likely their own. */
function trademarkLine(assets: readonly AssetRecord[]): string | undefined {
  const marks = assets.filter(
    ({ type, source, provenance }) => provenance?.trademark || (rulesOf(type).mark && source === "search"),
  );
  if (marks.length === 0) return undefined;
  const names = marks.map(
    (mark) => (textOf(mark.description) ?? entityOf(mark) ?? mark.id).split(AFTER_BRAND_NAME)[0],
  );
  return `Trademarks of their respective owners: ${[...new Set(names.map((name) => name?.trim()))].join(", ")}.`;
}

/** "CC-BY-4.0" and "CC BY 4.0" are one licence. */
function bare(text: string): string {
  return text.toLowerCase().replace(/[\s-]/g, "");
}
