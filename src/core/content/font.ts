import type { Font } from "fontkitten";
import { decodeText } from "../fs/text.ts";
import { type Face, facesIn, SHEET_OPENING, sheetOf } from "./font-sheet.ts";
import { cutShort, Damage, tagAt } from "./source.ts";

const LONGEST_FAMILY = 100;
/** The widths that `usWidthClass` counts from 1, as percentages. */
const WIDTHS = [50, 62.5, 75, 87.5, 100, 112.5, 125, 150, 200];

/** The faces of a font file, or of one of our stylesheets. Throws `Damage` if a browser could not use them. */
export async function readFaces(bytes: Buffer): Promise<Face[]> {
  if (!isSheet(bytes)) return [faceOf(await openFont(bytes), bytes)];
  const faces = facesIn(decodeText(bytes));
  if (!faces) throw new Damage("it has been edited or cut short");
  for (const face of faces) checkWhole(Buffer.from(face.bytes));
  return faces;
}

export async function asSheet(bytes: Buffer): Promise<Uint8Array> {
  return Buffer.from(sheetOf(await readFaces(bytes)));
}

export async function openFont(content: Uint8Array): Promise<Font> {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  checkWhole(bytes);
  const { create } = await import("fontkitten");
  try {
    const font = create(bytes) as Font;
    if (font.characterSet.length > 0 && font.unitsPerEm > 0 && familyOf(font)) return font;
  } catch {
    // The parser throws whatever a bad offset leads to.
  }
  throw new Damage("its name or its letters cannot be read");
}

function isSheet(bytes: Buffer): boolean {
  return tagAt(bytes, 0, SHEET_OPENING.length) === SHEET_OPENING;
}

/** A web font states its length. The others list where each table ends. */
function checkWhole(bytes: Buffer): void {
  if (bytes.length < 48) throw cutShort();
  if (tagAt(bytes, 0, 3) === "wOF") {
    if (bytes.readUInt32BE(8) > bytes.length) throw cutShort();
    return;
  }
  for (let table = 0; table < bytes.readUInt16BE(4); table++) {
    const at = 12 + 16 * table;
    if (at + 16 > bytes.length || bytes.readUInt32BE(at + 8) + bytes.readUInt32BE(at + 12) > bytes.length)
      throw cutShort();
  }
}

function faceOf(font: Font, bytes: Buffer): Face {
  const { usWeightClass = 400, usWidthClass = 5, fsSelection } = font["OS/2"] ?? {};
  const { wght, wdth } = font.variationAxes;
  const weightOf = (stated: number): number => Math.min(1000, Math.max(1, Math.round(stated || 400)));
  const width = WIDTHS[usWidthClass - 1] ?? 100;
  const [narrowest, widest] = wdth && wdth.min > 1 ? [wdth.min, wdth.max] : [width, width];
  return {
    family: familyOf(font),
    style: fsSelection?.italic || fsSelection?.oblique ? "italic" : "normal",
    weight: [weightOf(wght?.min ?? usWeightClass), weightOf(wght?.max ?? usWeightClass)],
    stretch: narrowest === 100 && widest === 100 ? undefined : [Math.round(narrowest), Math.round(widest)],
    bytes,
  };
}

/** Older programs know four styles to a family, so a file may call itself "Poppins SemiBold". */
function familyOf(font: Font): string {
  const name = font.getName("preferredFamily") ?? font.familyName ?? "";
  const weight = / (?:(?:extra|ultra|semi|demi) ?)?(?:thin|light|medium|bold|black|regular)$/i;
  const isPlain = (font["OS/2"]?.usWeightClass ?? 400) === 400 || font.getName("preferredFamily");
  return (isPlain ? name : name.replace(weight, ""))
    .replace(/[\p{C}\s]+/gu, " ")
    .trim()
    .slice(0, LONGEST_FAMILY);
}
