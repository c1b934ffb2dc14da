const UNITS = ["B", "kB", "MB", "GB", "TB"];
/** One long path must not push every row's next cell off the screen. */
const WIDEST_COLUMN = 48;

/** Indented rows whose cells line up. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.min(WIDEST_COLUMN, Math.max(widest, row[column]?.length ?? 0)), 0),
  );
  return rows.map((row) => `  ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join("  ")}`.trimEnd());
}

export function bytesText(bytes: number): string {
  const power = Math.min(UNITS.length - 1, Math.floor(Math.log10(Math.max(bytes, 1)) / 3));
  return `${(bytes / 1000 ** power).toFixed(power === 0 ? 0 : 1)} ${UNITS[power]}`;
}
