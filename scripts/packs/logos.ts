import { NAMESAKES } from "../../src/providers/logo/aliases.ts";
import type { Brand, LogoIndex } from "../../src/providers/logo/artwork.ts";
import { brandKey, officialKey, officialName } from "../../src/providers/logo/brand-name.ts";
import { packRows } from "../../src/providers/shared/rows.ts";
import { type Listing, mayEmbed, readListings } from "./logo-listings.ts";
import { sortIntoVariants } from "./logo-variants.ts";
import { loadRenderer } from "./measure-artwork.ts";
import type { Pack } from "./sources.ts";

export async function logoPack(): Promise<Pack<LogoIndex, Brand> & { names: Set<string> }> {
  await loadRenderer();
  const items = new Map<string, Brand>();
  const listingsOf = new Map<string, Listing[]>();
  for (const [key, namesakes] of Map.groupBy(readListings(), ({ title }) => officialKey(title))) {
    const listings = oneBrand(key, namesakes);
    const [first] = listings;
    if (!key || !first) continue;
    const title = NAMESAKES.get(key) ?? officialName(bestSpelling(listings.find(isSimpleIcons) ?? first));
    const slug = items.has(first.slug) ? key : first.slug;
    const { artworks, variants } = sortIntoVariants(listings.filter(({ license }) => mayEmbed(license)));
    const domain = listings.map((listing) => ownDomain(listing)).find(Boolean);
    items.set(slug, { title, domain, artworks, variants });
    listingsOf.set(slug, listings);
  }
  const titles = [...items.values()].filter(({ artworks }) => artworks.length > 0).map(({ title }) => title);
  const names = nameTable(items, listingsOf);
  return {
    items,
    index: { names: packRows(names), titles: titles.join("\n") },
    names: new Set(names.keys()),
  };
}

const isSimpleIcons = ({ collection }: Listing): boolean => collection === "Simple Icons";

/** Some titles are run together ("Reactnative"), with the real spelling among their aliases. */
function bestSpelling({ title, aliases }: Listing): string {
  const isRunTogether = /^[A-Z][a-z0-9]+$/.test(title);
  return (
    aliases.find((alias) => isRunTogether && /[ -]/.test(alias) && brandKey(alias) === brandKey(title)) ??
    title
  );
}

/**
 * Of the listings that share a name, those of one brand, best first. Two companies can share a name, so
 * a listing joins the first only by a known alias, by its slug or by its site.
 */
function oneBrand(key: string, namesakes: Listing[]): Listing[] {
  const rank = (listing: Listing): number =>
    (mayEmbed(listing.license) ? 0 : 4) +
    (isSimpleIcons(listing) ? 2 : 0) +
    (brandKey(listing.slug) === key ? 0 : 1);
  const [first, ...others] = namesakes.toSorted((a, b) => rank(a) - rank(b));
  if (!first) return [];
  const belongs = (other: Listing): boolean =>
    brandKey(other.title) !== brandKey(first.title) ||
    brandKey(other.slug) === brandKey(first.slug) ||
    (other.url !== "" && other.url === first.url) ||
    (ownDomain(other) !== undefined && ownDomain(other) === ownDomain(first));
  return [first, ...others.filter(belongs)];
}

/** A listing's address is often a press kit or a wiki. It is the brand's site if the brand names the host. */
function ownDomain({ url, title, slug }: Listing): string | undefined {
  const labels = URL.parse(url)?.hostname.split(".") ?? [];
  const names = [title, slug, officialName(title)].map(brandKey);
  const at = labels.slice(0, -1).findIndex((label, index) => {
    return names.includes(brandKey(label)) || names.includes(brandKey(labels.slice(index).join("")));
  });
  return at < 0 ? undefined : labels.slice(at).join(".");
}

/** A brand's own title comes before any other brand's alias, and a brand with artwork before one without. */
function nameTable(brands: Map<string, Brand>, listingsOf: Map<string, Listing[]>): Map<string, string> {
  const tiers: ((brand: Brand, listings: Listing[]) => string[])[] = [
    ({ title, artworks }) => (artworks.length > 0 ? [title] : []),
    ({ title, artworks }) => (artworks.length > 0 ? [title.replace(/ \(.*\)$/, "")] : []),
    ({ title }) => [title],
    (_, listings) => listings.flatMap(({ aliases }) => aliases),
    ({ domain }) => (domain ? [domain] : []),
  ];
  const names = new Map<string, string>();
  for (const namesOf of tiers) {
    for (const [slug, brand] of brands) {
      for (const key of namesOf(brand, listingsOf.get(slug) ?? []).map(brandKey)) {
        if (key && !names.has(key) && !NAMESAKES.has(key)) names.set(key, slug);
      }
    }
  }
  return names;
}
