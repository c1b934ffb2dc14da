import { brotliDecompressSync } from "node:zlib";
import { readEmbedded } from "../../../../core/embedded.ts";

/** `us` and `gb` hold words, `names` what they lack, and `letters` the model for the rest. */
export type Table = "us" | "gb" | "names" | "letters";

const loaded = new Map<Table, string>();

/** A table is sorted lines of `key<tab>value`, searched in place: parsing it would take ten times as long. */
export function lookUp(table: Table, key: string): string | undefined {
  const text = loaded.get(table) ?? load(table);
  let low = 0;
  let high = text.length;
  while (low < high) {
    const start = text.lastIndexOf("\n", ((low + high) >> 1) - 1) + 1;
    const tab = text.indexOf("\t", start);
    const end = text.indexOf("\n", tab);
    const found = text.slice(start, tab);
    if (found === key) return text.slice(tab + 1, end);
    if (found < key) low = end + 1;
    else high = start;
  }
  return undefined;
}

function load(table: Table): string {
  const text = brotliDecompressSync(readEmbedded(`pronunciation/${table}.br`)).toString();
  loaded.set(table, text);
  return text;
}
