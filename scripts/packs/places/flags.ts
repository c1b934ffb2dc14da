import type { Flag } from "../../../src/providers/flag/provider.ts";
import type { PlaceIndex } from "../../../src/providers/map/places.ts";
import { type Pack, readPackageText } from "../sources.ts";
import { listedPlaces, placeIndex } from "./names.ts";

export function flagPack(): Pack<PlaceIndex, Flag> {
  const items = listedPlaces().map(({ code }): [string, Flag] => [
    code,
    { wide: bodyOf(code, "4x3"), square: bodyOf(code, "1x1") },
  ]);
  return { index: placeIndex(), items: new Map(items) };
}

/** Each id names its flag and shape, so that any of them can be inlined in one page. */
function bodyOf(code: string, shape: string): string {
  const svg = readPackageText(`flag-icons/flags/${shape}/${code.toLowerCase()}.svg`);
  const [, root = "", body = ""] = /<svg([^>]*)>(.*)<\/svg>/s.exec(svg) ?? [];
  const paint = root.match(/ (?:fill|stroke)[\w-]*="[^"]*"| style="[^"]*"/g)?.join("") ?? "";
  if (!root.includes(shape === "4x3" ? `"0 0 640 480"` : `"0 0 512 512"`)) {
    throw new Error(`the ${shape} flag of ${code} has an unusual viewBox`);
  }
  return `<g${paint}>${body}</g>`
    .replace(/>\s+</g, "><")
    .replace(/ class="[^"]*"/g, "")
    .replaceAll("xlink:href", "href")
    .replace(/( id="|href="#|url\(#)/g, `$1flag-${code.toLowerCase()}-${shape}-`);
}
