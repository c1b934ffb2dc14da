import { cutShort, Damage, type Source, tagAt } from "./source.ts";

/** A writer to a pipe cannot go back to fill in the size, and leaves 0 or a figure near 2 or 4 GiB. */
function isPlaceholder(size: number): boolean {
  return size === 0 || size >= 0xffff0000 || Math.abs(size - 0x80000000) <= 0x100000;
}

/** A WAV file's format chunk, and where its samples lie. */
export interface WavLayout {
  format: Buffer;
  start: number;
  bytes: number;
}

export function wavDuration(source: Source): number {
  const { format, bytes } = wavLayout(source);
  return bytes / byteRate(format);
}

export function wavLayout(source: Source): WavLayout {
  let format: Buffer | undefined;
  for (let at = 12; at + 8 <= source.size; ) {
    const chunk = source.read(at, 48);
    const name = tagAt(chunk, 0);
    const size = chunk.readUInt32LE(4);
    const start = at + 8;
    const left = source.size - start;
    if (name === "fmt " && chunk.length >= 24) format = chunk.subarray(8);
    if (name === "data") {
      if (!format || byteRate(format) === 0) throw new Damage("its header gives no sample rate");
      if (size === 0 && source.read(4, 4).readUInt32LE() + 8 === source.size)
        return { format, start, bytes: 0 };
      if (isPlaceholder(size) && (size === 0 || size > left)) return { format, start, bytes: left };
      // Writers that count the header into the size are common, and lose nothing.
      if (size > left + start) throw cutShort();
      return { format, start, bytes: Math.min(size, left) };
    }
    if (!/^[ -~]{4}$/.test(name)) throw new Damage("its header cannot be read");
    at = start + size + (size % 2);
  }
  throw cutShort();
}

function byteRate(format: Buffer): number {
  const isUncompressed = [1, 3, 0xfffe].includes(format.readUInt16LE(0));
  // Players ignore the stated rate where they can work it out.
  return isUncompressed ? format.readUInt32LE(4) * format.readUInt16LE(12) : format.readUInt32LE(8);
}
