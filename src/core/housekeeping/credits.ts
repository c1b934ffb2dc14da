import { type AssetRecord, entityOf, fieldOf, RECIPE_TYPE, textOf } from "../ledger/record.ts";
import { creditDue, licenseOf, restrictionOf } from "../ledger/terms.ts";
import { rulesOf } from "../media-types.ts";

export interface Credits {
  /** Ready to publish, without repeats. */
  lines: string[];
  /** Those of the lines that must be published. The rest are a courtesy. */
  owed: string[];
  /** Nothing records on what terms these may be used. */
  unknown: AssetRecord[];
  /** Their licence asks for the author's name, and the record has none. */
  authorless: AssetRecord[];
  /** Their terms restrict publishing. */
  restricted: AssetRecord[];
}

const AFTER_BRAND_NAME = / (?:logo|wordmark|mark|favicon|avatar)\b/;

/** A recipe, a brand and an inline grade are settings, not anyone's work. */
function hasTerms({ type, path }: AssetRecord): boolean {
  return Boolean(path) && type !== RECIPE_TYPE && !rulesOf(type).projectOnly;
}

export function hasUnknownTerms(asset: AssetRecord): boolean {
  return hasTerms(asset) && !licenseOf(asset) && !restrictionOf(asset);
}

export function creditsFor(assets: readonly AssetRecord[]): Credits {
  const works = assets.filter(hasTerms);
  const distinct = (lines: (string | undefined)[]): string[] => [
    ...new Set(lines.filter((line) => line !== undefined)),
  ];
  return {
    lines: distinct([...works.map(creditLine), trademarkLine(works)]),
    owed: distinct(works.filter((asset) => creditDue(asset) === "owed").map(creditLine)),
    unknown: works.filter(hasUnknownTerms),
    restricted: works.filter(restrictionOf),
    authorless: works.filter((asset) => creditDue(asset) === "owed" && !fieldOf(asset, "credit")),
  };
}

/** The line to publish, whether it is owed or a courtesy. */
export function creditLine(asset: AssetRecord): string | undefined {
  if (!creditDue(asset)) return undefined;
  const license = licenseOf(asset);
  const credit = fieldOf(asset, "credit")?.trim();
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
