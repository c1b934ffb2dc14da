import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { repository } from "../support/sandbox.ts";

/** A file of an installed Fontsource package, such as "@fontsource/lato/LICENSE". */
export const packaged = (path) => readFileSync(join(repository, "node_modules", path));
export const poppins = (face, format = "woff2") =>
  packaged(`@fontsource/poppins/files/poppins-${face}.${format}`);

/** Poppins as a TrueType file, under another name of the same seven letters. */
export function trueType(face, family = "Acmeish") {
  const woff = poppins(face, "woff");
  const count = woff.readUInt16BE(12);
  const head = Buffer.alloc(12 + 16 * count);
  woff.copy(head, 0, 4, 8);
  head.writeUInt16BE(count, 4);
  const parts = [head];
  for (let table = 0; table < count; table++) {
    const at = 44 + 20 * table;
    const [start, packed, length] = [4, 8, 12].map((offset) => woff.readUInt32BE(at + offset));
    const stored = woff.subarray(start, start + packed);
    const data = Buffer.alloc(Math.ceil(length / 4) * 4);
    (packed < length ? inflateSync(stored) : stored).copy(data);
    const [from, to] = ["Poppins", family].map((name) => Buffer.from(name, "utf16le").swap16());
    for (let found = data.indexOf(from); found >= 0; found = data.indexOf(from, found + 1))
      to.copy(data, found);
    woff.copy(head, 12 + 16 * table, at, at + 4);
    head.writeUInt32BE(Buffer.concat(parts).length, 20 + 16 * table);
    head.writeUInt32BE(length, 24 + 16 * table);
    parts.push(data);
  }
  return Buffer.concat(parts);
}

/** The replies to one batch, in order. A request is an intent, or its fields. */
export async function batch(box, type, requests) {
  const lines = requests.map((each) => JSON.stringify({ type, ...(each.intent ? each : { intent: each }) }));
  const { stdout } = await box.run([
    "resolve",
    "--batch",
    box.write("../needs.jsonl", lines.join("\n")),
    "--json",
  ]);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export const wishesOf = (reply) => (reply.unmet ?? []).map(({ wish }) => wish);
