import type { Offer } from "../../core/provider.ts";
import { type Inking, looksLike, withOwnIds } from "../shared/ink.ts";
import { readItem } from "../shared/pack.ts";
import type { Size } from "../shared/size.ts";
import { COLLECTIONS, type Collection, splitKey } from "./catalogue.ts";

/** An <img> inherits no colour, so the file must state one. This grey reads on white and on black. */
const DEFAULT_COLOR = "#71717a";
const SPARE_COLORS = ["#000000", "#ffffff", "#2563eb", "#16a34a"];
const DEFAULT_SIZE = { width: 256, height: 256 };

export interface Drawing {
  key: string;
  shows?: string;
  /** As hex. */
  color?: string;
  size?: Size;
}

/** The stated colour, or else one that shows on the stated ground and is not ruled out. */
export function inkFor({ ink, ruledOut, isOnDark }: Inking): string | undefined {
  const colors = [...(isOnDark ? ["#ffffff"] : []), DEFAULT_COLOR, ...SPARE_COLORS.slice(isOnDark ? 2 : 0)];
  return ink?.color ?? colors.find((color) => !ruledOut.some((refused) => looksLike(color, refused)));
}

export function iconOffer(drawing: Drawing, finish: (svg: string) => string = withOwnIds): Offer {
  const { key, shows, color = DEFAULT_COLOR, size = DEFAULT_SIZE } = drawing;
  const { collection, name } = splitKey(key);
  const { title, license, style } = COLLECTIONS[collection];
  const isEmoji = collection === "emoji";
  const body = readItem<string>(isEmoji ? "emoji" : "icons", key).replaceAll("currentColor", color);
  const root = `xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}"`;
  return {
    content: { bytes: Buffer.from(finish(`<svg ${root} ${canvasOf(collection, color)}>${body}</svg>\n`)) },
    source: "bundled",
    description: `${name.replaceAll("-", " ")} ${style}${shows ? `: ${shows}` : ""}`,
    provenance: { library_key: name, collection: title, color: isEmoji ? undefined : color, license },
    isClean: true,
    facts: { ...size, transparent: true },
  };
}

function canvasOf(collection: Collection, color: string): string {
  if (collection === "emoji") return `viewBox="0 0 32 32"`;
  if (collection === "filled") return `viewBox="0 0 24 24" fill="${color}"`;
  const pen = `stroke="${color}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"`;
  return `viewBox="0 0 24 24" fill="none" ${pen}`;
}
