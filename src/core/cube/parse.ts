import type { MediaError } from "../errors.ts";
import { checkedText } from "../fs/text.ts";
import { LIMITS } from "../limits.ts";
import { brokenCube, type Header, parseNumber, readKeyword, tooLarge } from "./header.ts";
import type { Domain, Table } from "./table.ts";

/** A `.cube` file in Adobe's or Resolve's dialect. It has at least one of the two tables. */
export interface Cube {
  title?: string;
  /** The 1D table. With a `grid` it is a shaper, and is applied first. */
  curves?: Table;
  /** The 3D table. A frozen cube has only this. */
  grid?: Table;
  /** The tables expect, or give, video levels (64 to 940 of 1023). */
  videoRange: { input: boolean; output: boolean };
  /** The renderer loads the file as it is. */
  loadable: boolean;
}

const UNIT_DOMAIN: Domain = { min: { r: 0, g: 0, b: 0 }, max: { r: 1, g: 1, b: 1 } };

export function parseCube(bytes: Uint8Array): Cube {
  if (bytes.length > LIMITS.cubeBytes)
    throw tooLarge(`the LUT is over 64 MiB; the limit is size ${LIMITS.cubeSize}`);
  const text = checkedText(bytes, "the LUT");
  const { header, values } = readLines(text);
  const { curvesSize, gridSize } = header;
  const domain = declaredDomain(header);
  const split = (curvesSize ?? 0) * 3;
  const curves = curvesSize && { size: curvesSize, values: values.subarray(0, split) };
  const grid = gridSize && { size: gridSize, values: values.subarray(split) };
  const { input, output } = header.videoRange;
  // The renderer knows none of these keywords, and takes no bare CR for the end of a line.
  const refused = curvesSize || header.curvesRange || input || output || /\r[^\r\n]/.test(text);
  return {
    title: header.title,
    // DOMAIN_MIN and DOMAIN_MAX describe the input, so they belong to whichever table comes first.
    curves: curves ? { ...curves, ...(header.curvesRange ?? domain) } : undefined,
    grid: grid ? { ...grid, ...(header.gridRange ?? (curves ? UNIT_DOMAIN : domain)) } : undefined,
    videoRange: header.videoRange,
    loadable: !refused,
  };
}

function readLines(text: string): { header: Header; values: Float32Array } {
  const header: Header = { videoRange: { input: false, output: false } };
  let values: Float32Array | undefined;
  let filled = 0;
  let line = 0;
  let lastLine = 1;
  let stray: MediaError | undefined;
  // One line at a time, so that a size past the limit is refused before the rows are read.
  for (const [raw] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    line++;
    const words = wordsOf(raw);
    const first = words[0];
    if (!first) continue;
    lastLine = line;
    if (!/^[+-]?\.?\d/.test(first)) {
      // The renderer skips other text, but among the rows it is the likely cause of a wrong count.
      const known = readKeyword(header, words, raw, line);
      if (!known && (header.curvesSize || header.gridSize)) {
        const likelier = stray === undefined && (values !== undefined || words.length === 3);
        if (likelier) stray = brokenCube(`"${first.slice(0, 30)}" is not a number`, line);
      }
      continue;
    }
    if (rowsOf(header) === 0) throw brokenCube("a row comes before LUT_3D_SIZE or LUT_1D_SIZE", line);
    // Some writers put LUT_3D_SIZE after the shaper's rows.
    if (values === undefined || (filled === values.length && filled < rowsOf(header) * 3)) {
      const grown = new Float32Array(rowsOf(header) * 3);
      grown.set(values ?? []);
      values = grown;
    }
    if (filled === values.length)
      throw stray ?? brokenCube(`more than the ${rowsOf(header)} rows declared`, line);
    if (words.length !== 3) {
      throw brokenCube(`a row needs three numbers with spaces between, and this has ${words.length}`, line);
    }
    for (const word of words) values[filled++] = parseNumber(word, line);
  }
  if (rowsOf(header) === 0)
    throw brokenCube("no LUT_3D_SIZE or LUT_1D_SIZE before the end of the file", lastLine);
  if (values === undefined || filled !== rowsOf(header) * 3) {
    throw (
      stray ?? brokenCube(`expected ${rowsOf(header)} rows, but the file ends after ${filled / 3}`, lastLine)
    );
  }
  return { header, values };
}

function wordsOf(line: string): string[] {
  const comment = line.indexOf("#");
  return (comment < 0 ? line : line.slice(0, comment)).trim().split(/\s+/);
}

function rowsOf({ curvesSize = 0, gridSize = 0 }: Header): number {
  return curvesSize + gridSize ** 3;
}

function declaredDomain({ min = UNIT_DOMAIN.min, max = UNIT_DOMAIN.max, domainLine = 1 }: Header): Domain {
  if (max.r > min.r && max.g > min.g && max.b > min.b) return { min, max };
  throw brokenCube("DOMAIN_MAX must be above DOMAIN_MIN", domainLine);
}
