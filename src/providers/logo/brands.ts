import { readIndex, readItem } from "../shared/pack.ts";
import { rowOf } from "../shared/rows.ts";
import type { Brand, LogoIndex } from "./artwork.ts";
import { brandKey, officialKey } from "./brand-name.ts";

export interface FoundBrand extends Brand {
  slug: string;
}

const NEAREST = 5;

/** The brand that the first of these readings names exactly, by its title or an alias. */
export function findBrand(readings: readonly string[]): FoundBrand | undefined {
  const { names } = readIndex<LogoIndex>("logos");
  for (const reading of readings) {
    const [, slug] = rowOf(names, officialKey(reading)) ?? [];
    if (slug) return { ...readItem<Brand>("logos", slug), slug };
  }
  return undefined;
}

/** Titles that begin with this name, or are one slip of the keys away. They are suggested, never served. */
export function titlesNear(name: string): string[] {
  const key = brandKey(name);
  if (key.length < 4) return [];
  const isNear = (title: string): boolean => {
    if (title[0]?.toLowerCase() !== key[0]) return false;
    const other = brandKey(title);
    return other !== key && (other.startsWith(key) || isOneSlipApart(key, other));
  };
  return readIndex<LogoIndex>("logos")
    .titles.split("\n")
    .filter(isNear)
    .sort((a, b) => a.length - b.length)
    .slice(0, NEAREST);
}

/** One letter added, dropped or changed, or two neighbours swapped. */
function isOneSlipApart(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const restsAgree = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && restsAgree(2, 2);
  return restsAgree(1, 1) || restsAgree(1, 0) || restsAgree(0, 1) || swapped;
}
