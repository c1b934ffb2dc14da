import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gunzipSync, inflateSync } from "node:zlib";

// Takes one file out of the archives in which some programs keep their sounds.

export function fromGResource(archive: string, path: string): Buffer {
  return execFileSync("gresource", ["extract", archive, path], { maxBuffer: 2 ** 28 });
}

/** OpenTTD's catalogue lists offsets and sizes. At each offset is a counted label, and then a WAV file. */
export function fromCatalogue(archive: string, title: string): { label: string; bytes: Buffer } {
  const data = readFileSync(archive);
  const offsetAt = (row: number): number => data.readUInt32LE(row) & 0x7fffffff;
  for (let row = 0; row < offsetAt(0); row += 8) {
    const start = offsetAt(row) + 1 + data.readUInt8(offsetAt(row));
    const label = data.toString("utf8", offsetAt(row) + 1, start - 1);
    if (!label.startsWith(`"${title}"`)) continue;
    return { label, bytes: data.subarray(start, start + data.readUInt32LE(row + 4)) };
  }
  throw new Error(`${archive} has no ${title}`);
}

const GROUP = { header: 204, entry: 316, name: 260, size: 268, offset: 276 };

/** An OpenClonk group is gzip with other first bytes. It holds a header, entries, and files or more groups. */
export function fromClonkGroup(archive: string, path: string): Buffer {
  const packed = readFileSync(archive);
  packed.set([0x1f, 0x8b]);
  return path.split("/").reduce(memberOf, gunzipSync(packed));
}

function memberOf(group: Buffer, name: string): Buffer {
  // The header is scrambled. The low byte of its count of entries ends up here.
  const count = group.readUInt8(38) ^ 237;
  const contents = group.subarray(GROUP.header + count * GROUP.entry);
  for (let index = 0; index < count; index++) {
    const entry = group.subarray(GROUP.header + index * GROUP.entry);
    if (entry.toString("latin1", 0, GROUP.name).split(/[.\0]/)[0] !== name) continue;
    return contents.subarray(entry.readInt32LE(GROUP.offset)).subarray(0, entry.readInt32LE(GROUP.size));
  }
  throw new Error(`the group has no ${name}`);
}

const PAK = { entry: 268, packedSize: 260, offset: 264 };

/** The Legend of Edgar's archive holds deflated files, then their entries, then where those begin and their count. */
export function fromEdgarPak(archive: string, path: string): Buffer {
  const data = readFileSync(archive);
  for (let entry = data.readInt32LE(data.length - 8); entry < data.length - 8; entry += PAK.entry) {
    if (data.toString("latin1", entry, entry + path.length + 1) !== `${path}\0`) continue;
    const start = data.readInt32LE(entry + PAK.offset);
    return inflateSync(data.subarray(start, start + data.readInt32LE(entry + PAK.packedSize)));
  }
  throw new Error(`${archive} has no ${path}`);
}
