/**
 * A table of thousands of rows, kept as one string. Searching it for the few rows that matter takes a tenth of
 * the time that parsing it into objects would.
 */
export type Rows = string;

// JSON needs no escape for either.
const ROW = ";";
const CELL = "|";

export function packRows(rows: Iterable<readonly string[]>): Rows {
  let packed = ROW;
  for (const cells of rows) {
    if (cells.some((cell) => cell.includes(ROW) || cell.includes(CELL)))
      throw new Error(`a separator in ${cells}`);
    packed += cells.join(CELL) + ROW;
  }
  return packed;
}

/** The cells of the row whose first cell is `key`. */
export function rowOf(rows: Rows, key: string): string[] | undefined {
  const at = rows.indexOf(ROW + key + CELL);
  return at < 0 ? undefined : rowAt(rows, at + 1).split(CELL);
}

/** The cells of each row in which a pattern matches. */
export function rowsMatching(rows: Rows, source: string): string[][] {
  const pattern = new RegExp(source, "g");
  const found: string[][] = [];
  while (pattern.test(rows)) {
    const start = rows.lastIndexOf(ROW, pattern.lastIndex - 1) + 1;
    const row = rowAt(rows, start);
    found.push(row.split(CELL));
    pattern.lastIndex = start + row.length;
  }
  return found;
}

function rowAt(rows: Rows, start: number): string {
  return rows.slice(start, rows.indexOf(ROW, start));
}
