import { askedColor } from "../../core/color.ts";
import { hashBytes } from "../../core/fs/hash.ts";
import { type AssetRecord, textOf } from "../../core/ledger/record.ts";
import { flagText } from "../../core/options.ts";
import type { Check, Decline, Offer, Offers, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { looksLike, showsColor, withOwnIds } from "../shared/ink.ts";
import { needsCredit } from "../shared/licenses.ts";
import { checkPack, readItem } from "../shared/pack.ts";
import { recordedSize, type Size } from "../shared/size.ts";
import { NAMESAKES } from "./aliases.ts";
import { type Artwork, type Brand, inked, sized, VARIANTS, type Variant } from "./artwork.ts";
import { brandAskedFor, brandReadings, officialKey } from "./brand-name.ts";
import { type FoundBrand, findBrand, titlesNear } from "./brands.ts";
import { type Wish, wishOf } from "./wording.ts";

const LONGEST_SIDE = 512;
/** Wider artwork is a name written out. */
const WIDEST_MARK = 3;
const LONGEST_QUOTE = 60;
const DESCRIPTIONS: Record<Variant, string> = {
  light: "logo, for a light background",
  dark: "logo, for a dark background",
  mono: "logo in one colour",
  wordmark: "wordmark, for a light background",
  "wordmark-dark": "wordmark, for a dark background",
};

interface Printing {
  artwork: Artwork;
  ink?: string;
  kind: string;
}

export async function* offers(request: MediaRequest, { had }: ProviderContext): Offers {
  const color = askedColor(request);
  const brand = findBrand(brandReadings(request));
  if (!brand) return unknownBrand(brandAskedFor(request));
  if (brand.artworks.length === 0) {
    return {
      reason: `the terms of the ${brand.title} mark do not allow bundling it`,
      fix: "Get the file from the brand's press kit, and pass it as --from.",
    };
  }

  const wish = wishOf(request, brand.title);
  const variant = VARIANTS.find((known) => known === wish.variant);
  if (!variant || !brand.variants[variant]) return lacking(brand, `no ${wish.variant} artwork`);
  if (wish.refusedPart)
    return { reason: `cannot take the ${wish.refusedPart} out of the ${brand.title} mark` };

  const printings = printingsOf(brand, variant, wish, color);
  if (printings.length === 0) {
    const fix = wish.refusesWordmark ? undefined : "Pass --color to print it in one colour.";
    return { reason: `${brand.title} has no artwork without what is ruled out`, fix };
  }
  for (const printing of printings) {
    const svg = drawn(printing, request.size);
    // What the first release froze has other ids, and so another hash, but is no other logo.
    const oldHash = had.length > 0 && (await hashBytes(svg));
    if (had.some(({ sha256 }) => sha256 === oldHash)) continue;
    const unmet =
      color && printing.ink !== color
        ? [{ wish: flagText("color", request.color), why: `${brand.title} has no one-colour artwork` }]
        : [];
    // Only beside a wordmark is the other artwork known to be a symbol. Coca-Cola's is lettering.
    if (wish.refusesWordmark && !brand.variants.wordmark)
      unmet.push({ wish: "no wordmark", why: `${brand.title} has one mark, which may be lettering` });
    const wished = wish.ink ?? wish.color;
    const hasColor =
      wished !== undefined &&
      (printing.ink ? looksLike(printing.ink, wished) : !wish.ink && showsColor(svg, wished));
    const marks = wish.marks(hasColor, printing.artwork.transparent);
    yield { ...toOffer(brand, printing, withOwnIds(svg), request.size), marks, unmet };
  }
  return lacking(brand, `no other ${wish.variant} artwork`);
}

export async function* restore(record: AssetRecord): Offers {
  if (!record.provenance?.trademark) return { reason: "it is no bundled logo" };
  const slug = String(record.provenance.library_key);
  const brand = { ...readItem<Brand>("logos", slug), slug };
  for (const artwork of brand.artworks) {
    const printing = { artwork, ink: textOf(record.provenance?.color), kind: "logo" };
    const svg = drawn(printing, recordedSize(record));
    // The first release kept the collection's own ids.
    for (const each of [withOwnIds(svg), svg]) {
      if ((await hashBytes(each)) === record.sha256)
        yield toOffer(brand, printing, each, recordedSize(record));
    }
  }
  return { reason: `${brand.title} has no such artwork` };
}

export function checks(): Check[] {
  return [checkPack("logos")];
}

/** The mark's own colours come first, unless an ink is asked for, or they are not what the words ask. */
function printingsOf(brand: Brand, variant: Variant, wish: Wish, color: string | undefined): Printing[] {
  const artworksOf = (name: Variant): Printing[] =>
    (brand.variants[name] ?? []).flatMap(({ artwork: at, ink }) => {
      const artwork = brand.artworks[at];
      const isLettering =
        brand.variants.wordmark?.some((each) => each.artwork === at) || (artwork?.aspect ?? 0) > WIDEST_MARK;
      const isRefused = wish.refusesWordmark && isLettering;
      return artwork && !isRefused ? { artwork, ink, kind: DESCRIPTIONS[name] } : [];
    });
  const isAllowed = (printing: Printing): boolean =>
    !wish.refusedColors.some((refused) => showsColor(drawn(printing), refused));
  const isWordmark = variant.startsWith("wordmark");
  const plain = artworksOf(isWordmark ? variant : "mono").find(({ artwork }) => artwork.takesInk);
  const inOne = (ink: string | undefined): Printing[] =>
    plain && ink ? [{ ...plain, ink, kind: `${isWordmark ? "wordmark" : "logo"} in one colour` }] : [];
  if (plain && (color || wish.ink)) return inOne(color ?? wish.ink);
  const own = artworksOf(variant).filter(isAllowed);
  // With an entity the answer becomes the brand's default, which a spare ink must not.
  return own.length > 0 || wish.byFlags
    ? own
    : inOne(variant.endsWith("dark") ? "#ffffff" : "#000000").filter(isAllowed);
}

function sizeOf({ aspect }: Artwork): Size {
  return {
    width: Math.round(LONGEST_SIDE * Math.min(1, aspect)),
    height: Math.round(LONGEST_SIDE / Math.max(1, aspect)),
  };
}

function drawn({ artwork, ink }: Printing, size: Size = sizeOf(artwork)): string {
  return sized(ink ? inked(artwork.svg, ink) : artwork.svg, size);
}

function toOffer(
  brand: Brand & { slug: string },
  { artwork, ink, kind }: Printing,
  svg: string,
  size: Size = sizeOf(artwork),
): Offer {
  const { aspect, license, collection } = artwork;
  return {
    content: { bytes: Buffer.from(svg) },
    source: "bundled",
    honours: ["variant"],
    description: `${brand.title} ${kind}`,
    provenance: {
      library_key: brand.slug,
      collection,
      color: ink,
      license,
      credit: needsCredit(license)
        ? `${brand.title} logo by its owner, via ${collection}, ${license}`
        : undefined,
      trademark: `The ${brand.title} mark remains a trademark of its owner; the licence grants no right to it.`,
    },
    isClean: true,
    facts: {
      ...size,
      transparent: artwork.transparent || Math.abs(size.width / size.height - aspect) > 0.01,
    },
  };
}

function unknownBrand(name: string): Decline {
  if (name === "") return { reason: "the request names no brand", fix: "Name it with --entity." };
  const namesake = NAMESAKES.get(officialKey(name));
  if (namesake)
    return { reason: `the mark that it has under that name is ${namesake}'s`, nearest: [`${namesake} logo`] };
  return {
    reason: `no brand named "${name.slice(0, LONGEST_QUOTE)}"`,
    nearest: titlesNear(name).map((title) => `${title} logo`),
  };
}

function lacking({ title, variants }: FoundBrand, what: string): Decline {
  return {
    reason: `${title} has ${what} (it has: ${Object.keys(variants).join(", ")})`,
    fix: "Pass one of those as --variant.",
  };
}
