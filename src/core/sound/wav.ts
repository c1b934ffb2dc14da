import { open } from "node:fs/promises";
import { type Content, Damage, openSource, tagAt } from "../content/source.ts";
import { wavLayout } from "../content/wav.ts";
import { type Chunk, type Sound, silence, stretches } from "./sound.ts";

export interface OpenSound extends Sound {
  close(): void;
}

const [PCM, FLOAT, EXTENSIBLE] = [1, 3, 0xfffe];
const LOWEST_RATE = 8000;

type Reader = (bytes: DataView, at: number) => number;

/** By the format's tag, and the bytes in a sample. */
const READERS: Record<number, Record<number, Reader>> = {
  [PCM]: {
    1: (bytes, at) => (bytes.getUint8(at) - 128) / 128,
    2: (bytes, at) => bytes.getInt16(at, true) / 0x8000,
    3: (bytes, at) => (bytes.getInt16(at + 1, true) * 256 + bytes.getUint8(at)) / 0x800000,
    4: (bytes, at) => bytes.getInt32(at, true) / 0x80000000,
  },
  [FLOAT]: {
    4: (bytes, at) => bytes.getFloat32(at, true) || 0,
    8: (bytes, at) => bytes.getFloat64(at, true) || 0,
  },
};

/** Undefined for anything but an undamaged mono or stereo WAV of whole or floating-point samples. */
export function openWav(content: Content): OpenSound | undefined {
  const source = openSource(content);
  let sound: OpenSound | undefined;
  try {
    if (!/^R(IFF|F64).{4}WAVE/s.test(tagAt(source.read(0, 12), 0, 12))) return undefined;
    const { format, start, bytes } = wavLayout(source);
    const tag = format.readUInt16LE(format.readUInt16LE(0) === EXTENSIBLE && format.length >= 26 ? 24 : 0);
    const [channels, rate, frameBytes] = [
      format.readUInt16LE(2),
      format.readUInt32LE(4),
      format.readUInt16LE(12),
    ];
    const reader = READERS[tag]?.[frameBytes / channels];
    if (!reader || channels > 2 || rate < LOWEST_RATE) return undefined;
    const frames = Math.floor(bytes / frameBytes);
    const read = (first: number, length: number): Chunk => {
      const chunk = silence(channels, length);
      const [from, to] = [Math.max(0, first), Math.min(frames, first + length)];
      if (to <= from) return chunk;
      const raw = source.read(start + from * frameBytes, (to - from) * frameBytes);
      const view = new DataView(raw.buffer, raw.byteOffset, raw.length);
      for (const [channel, samples] of chunk.entries()) {
        unpack(
          view,
          (channel * frameBytes) / channels,
          frameBytes,
          reader,
          samples.subarray(from - first, to - first),
        );
      }
      return chunk;
    };
    sound = { rate, channels, frames, read, close: source.close };
    return sound;
  } catch (error) {
    if (error instanceof Damage) return undefined;
    throw error;
  } finally {
    if (!sound) source.close();
  }
}

/** As 16-bit samples. */
export async function writeWav(path: string, sound: Sound, signal?: AbortSignal): Promise<void> {
  const file = await open(path, "w");
  try {
    await file.appendFile(wavHeader(sound));
    for await (const [first, length] of stretches(sound, sound.rate, signal)) {
      await file.appendFile(toPcm(sound.read(first, length)));
    }
  } finally {
    await file.close();
  }
}

function unpack(bytes: DataView, first: number, stride: number, reader: Reader, samples: Float32Array): void {
  for (let at = 0; at < samples.length; at++) samples[at] = reader(bytes, first + at * stride);
}

function toPcm(chunk: Chunk): Uint8Array {
  const pcm = new Int16Array(chunk.length * (chunk[0]?.length ?? 0));
  for (const [channel, samples] of chunk.entries()) pack(samples, channel, chunk.length, pcm);
  return new Uint8Array(pcm.buffer);
}

function pack(samples: Float32Array, first: number, stride: number, pcm: Int16Array): void {
  for (let at = 0; at < samples.length; at++) {
    const sample = Math.floor((samples[at] ?? 0) * 0x8000 + 0.5) | 0;
    pcm[first + at * stride] = Math.max(-0x8000, Math.min(0x7fff, sample));
  }
}

export function wavHeader({ rate, channels, frames }: Omit<Sound, "read">): Buffer {
  const frameBytes = 2 * channels;
  const header = Buffer.from("RIFF....WAVEfmt ....................data....");
  header.writeUInt32LE(header.length - 8 + frames * frameBytes, 4);
  header.writeUInt32LE(16, 16); // the length of the format chunk
  header.writeUInt16LE(PCM, 20);
  header.writeUInt16LE(channels, 22);
  header.writeUInt32LE(rate, 24);
  header.writeUInt32LE(rate * frameBytes, 28);
  header.writeUInt16LE(frameBytes, 32);
  header.writeUInt16LE(16, 34); // the bits in a sample
  header.writeUInt32LE(frames * frameBytes, 40);
  return header;
}
