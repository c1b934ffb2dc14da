import { type AssetRecord, fieldOf, type Provenance, type RecordFields, textOf } from "./record.ts";

// A licence is whatever someone typed: an SPDX id, its name in words, or its address.
const NO_LICENSE = /^(unknown|noassertion|none|unlicensed|n\/a|tbd|todo|\?+)$/i;
const PUBLIC_DOMAIN = /^(cc[- ]?0|cc-pd|pdm|unlicense|0bsd|mit-0)|public[ -]?domain|commons zero/i;
const ATTRIBUTION = /^by(?![ ]+[a-z]{3})\b|\b(cc|odc|commons)[-_ ]?by(?![a-z])|licenses\/by\b|attribution/i;
const ATTRIBUTION_WAIVED = /\b(no|without)[- ]attribution|attribution (is )?(not|optional)/i;
/** These ask for a notice beside copies of the file, or for nothing, but for no name in a video. */
const NO_NAME_ASKED = /\b(mit|isc|apache|bsd|ofl|open font|ufl|mpl|[al]?gpl|zlib|unsplash|pexels|pixabay)\b/i;
const NON_COMMERCIAL =
  /\bby[-_ ](\w\w[-_ ])?nc\b|\bcc[-_ ]nc\b|(?<!commercial (and|or|&) )non[- ]?commercial(?! (and|or|&) commercial)|\b(no|not for) commercial|(personal|editorial|research) (use |purposes )?only/i;
const NO_DERIVATIVES = /\bby[-_ ](\w\w[-_ ])?nd\b|\bno[- ]?deriv/i;

/** The ids of most that is bundled. They ask no name and ban nothing, so a repeat need compile no pattern. */
const UNCONDITIONAL: readonly unknown[] = ["CC0-1.0", "MIT", "ISC", "Apache-2.0", "OFL-1.1"];

export function licenseOf(record: AssetRecord): string | undefined {
  const license = fieldOf(record, "license")?.trim();
  if (UNCONDITIONAL.includes(license)) return license;
  if (!license || NO_LICENSE.test(license)) return undefined;
  // The original keeps Openverse's short names.
  return /^by(-\w\w)*( [\d.]+)?$/.test(license) ? `CC ${license.toUpperCase()}` : license;
}

/**
 * The one rule for credit. It is `owed` where the licence asks for the author's name, or where a credit was
 * stated and no licence waives it. Any other line that `credits` prints is a `courtesy`.
 */
export function creditDue(record: AssetRecord): "owed" | "courtesy" | undefined {
  const license = licenseOf(record) ?? "";
  const isStated = Boolean(fieldOf(record, "credit")?.trim());
  if (UNCONDITIONAL.includes(license)) return isStated || license !== "CC0-1.0" ? "courtesy" : undefined;
  const isWaived = ATTRIBUTION_WAIVED.test(license);
  if (ATTRIBUTION.test(license) && !isWaived) return "owed";
  if (PUBLIC_DOMAIN.test(license)) return isStated ? "courtesy" : undefined;
  if (isStated && !isWaived && !NO_NAME_ASKED.test(license)) return "owed";
  return isStated || license ? "courtesy" : undefined;
}

/** A short sentence, if the asset's terms restrict publishing it. */
export function restrictionOf(record: AssetRecord): string | undefined {
  const license = licenseOf(record) ?? "";
  const mayBan = license !== "" && !UNCONDITIONAL.includes(license);
  const bans = [
    mayBan && NON_COMMERCIAL.test(license) && "commercial use",
    mayBan && NO_DERIVATIVES.test(license) && "changes, such as cutting it or setting it to pictures",
  ].filter(Boolean);
  const derived = bans.length > 0 ? `${license} forbids ${bans.join(", and ")}` : undefined;
  return textOf(record.provenance?.restricted) ?? derived;
}

/** What passes with an asset's bytes to a copy of them, and to all that is made from them. */
export function termsOf(record: Partial<RecordFields>): Provenance {
  const { draft, restricted, collection, trademark } = record.provenance ?? {};
  const terms = {
    license: fieldOf(record, "license"),
    credit: fieldOf(record, "credit"),
    source_url: fieldOf(record, "source_url"),
    ...{ draft, restricted, collection, trademark },
  };
  return Object.fromEntries(Object.entries(terms).filter(([, value]) => value !== undefined));
}

export function statesTerms(record: AssetRecord): boolean {
  return Boolean(licenseOf(record) ?? fieldOf(record, "credit") ?? restrictionOf(record));
}

/** Terms belong to the bytes: what `fields` leave unsaid comes from the last line that had them, removed or not. */
export function withKnownTerms<Fields extends Partial<RecordFields>>(
  fields: Fields,
  sha256: string | undefined,
  records: readonly AssetRecord[],
): Fields {
  const known = sha256 && records.findLast((record) => record.sha256 === sha256 && statesTerms(record));
  if (!known) return fields;
  const own = termsOf(fields);
  return { ...fields, provenance: { ...fields.provenance, ...termsOf(known), ...own } };
}

/**
 * Gives an asset that states no terms those of its bytes, or of what it was made from. They may have been stated
 * later, on another branch, or before terms were passed on.
 */
export function termsFinder(records: readonly AssetRecord[]): (asset: AssetRecord) => AssetRecord {
  const hashed = records.filter(({ sha256, removed }) => sha256 && !removed);
  const stating = new Map<unknown, AssetRecord>(
    hashed.filter(statesTerms).map((line) => [line.sha256, line]),
  );
  const sources = new Map<unknown, unknown>(
    hashed.map((line) => [line.sha256, line.provenance?.derived_from]),
  );
  return (asset) => {
    if (statesTerms(asset)) return asset;
    // A set that grows as it is walked ends even if a damaged ledger leads in circles.
    const hashes = new Set<unknown>([asset.sha256, asset.provenance?.derived_from]);
    for (const hash of hashes) {
      const known = stating.get(hash);
      if (known) return { ...asset, provenance: { ...asset.provenance, ...termsOf(known) } };
      hashes.add(sources.get(hash));
    }
    return asset;
  };
}
