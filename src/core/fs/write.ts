import {
  closeSync,
  constants,
  copyFileSync,
  fdatasyncSync,
  fstatSync,
  linkSync,
  openSync,
  readSync,
  renameSync,
  truncateSync,
  writeSync,
} from "node:fs";
import { dirname } from "node:path";
import { hasCode } from "../errors.ts";
import { despiteHolds, remove, sleep } from "./entries.ts";
import { refuseUtf16 } from "./json-lines.ts";
import { tempPath } from "./temp.ts";

const NEWLINE = 0x0a;

/** `durable` waits for the disk. It is for what a power cut must not lose and nothing can rebuild. */
interface WriteOptions {
  durable?: boolean;
  /** Where the temporary file waits, if its own folder is not one that gets swept after a kill. */
  tempFolder?: string;
}

/** A write may take only part of its bytes, and a full pipe none. */
export function writeAll(descriptor: number, content: string | Uint8Array): void {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      if (!hasCode(error, "EAGAIN")) throw error;
      sleep(1);
    }
  }
}

/** Writes a new temporary file in `folder` and gives its path. A failure leaves nothing. */
export function writeTemp(
  folder: string,
  content: string | Uint8Array,
  { durable, purpose }: WriteOptions & { purpose?: string } = {},
): string {
  const path = tempPath(folder, purpose);
  const descriptor = openSync(path, "wx");
  try {
    writeAll(descriptor, content);
    if (durable) fdatasyncSync(descriptor);
  } catch (error) {
    closeSync(descriptor);
    remove(path);
    throw error;
  }
  closeSync(descriptor);
  return path;
}

export function rename(from: string, to: string): void {
  despiteHolds(() => renameSync(from, to));
}

/** Readers see the old content or the new, never a part. If `path` is a link, its target stays as it is. */
export function replaceFile(
  path: string,
  content: string | Uint8Array,
  { durable, tempFolder = dirname(path) }: WriteOptions = {},
): void {
  const temp = writeTemp(tempFolder, content, { durable });
  try {
    rename(temp, path);
  } catch (error) {
    remove(temp);
    throw error;
  }
}

/** Makes `path` appear whole with the bytes of `temp`, or fails with EEXIST. The caller removes `temp`. */
export function publishExclusively(temp: string, path: string): void {
  try {
    linkSync(temp, path);
  } catch (error) {
    // exFAT drives and some shared folders have no hard links.
    if (!hasCode(error, "EPERM", "ENOTSUP", "EOPNOTSUPP", "ENOSYS", "EXDEV", "EINVAL", "EISDIR")) throw error;
    // The copy waits where it will be swept, unless a rename cannot reach from there.
    publishByRename(temp, path, tempPath(dirname(hasCode(error, "EXDEV") ? path : temp)));
  }
}

/** An empty file takes the name and a finished copy replaces it, so that a kill cannot leave half a file. */
function publishByRename(temp: string, path: string, copy: string): void {
  try {
    copyFileSync(temp, copy, constants.COPYFILE_FICLONE);
    const descriptor = openSync(copy, "r+");
    try {
      fdatasyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    closeSync(despiteHolds(() => openSync(path, "wx")));
    try {
      rename(copy, path);
    } catch (error) {
      remove(path);
      throw error;
    }
  } finally {
    remove(copy);
  }
}

/** Creates `path` whole. False, with nothing changed, when something is there already. */
export function createFile(
  path: string,
  content: string | Uint8Array,
  { durable, tempFolder = dirname(path) }: WriteOptions = {},
): boolean {
  const temp = writeTemp(tempFolder, content, { durable });
  try {
    publishExclusively(temp, path);
    return true;
  } catch (error) {
    if (hasCode(error, "EEXIST")) return false;
    throw error;
  } finally {
    remove(temp);
  }
}

/**
 * Appends JSON Lines in one write, so that other appenders, who may hold no lock, cannot split them.
 * Gives the number of bytes added. If the disk takes only a part, none is added.
 */
export function appendLines(path: string, values: readonly object[], { durable }: WriteOptions = {}): number {
  const { O_RDWR, O_APPEND, O_CREAT, O_NOFOLLOW = 0 } = constants;
  const descriptor = despiteHolds(() => openSync(path, O_RDWR | O_APPEND | O_CREAT | O_NOFOLLOW, 0o666));
  try {
    const { size } = fstatSync(descriptor);
    refuseUtf16(path, bytesAt(descriptor, 0, 2));
    // A torn last line would swallow the next one.
    const endsMidLine = size > 0 && bytesAt(descriptor, size - 1, 1)[0] !== NEWLINE;
    const lines = values.map((value) => `${JSON.stringify(value)}\n`).join("");
    const bytes = Buffer.from(endsMidLine ? `\n${lines}` : lines);
    try {
      writeAll(descriptor, bytes);
    } catch (error) {
      // Deno does not say how much it wrote. Any other tail holds someone else's line, which must stay.
      const tail = bytesAt(descriptor, size, bytes.length);
      if (tail.length < bytes.length && tail.equals(bytes.subarray(0, tail.length))) truncateSync(path, size);
      throw error;
    }
    if (durable) fdatasyncSync(descriptor);
    return bytes.length;
  } finally {
    closeSync(descriptor);
  }
}

function bytesAt(descriptor: number, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  return bytes.subarray(0, readSync(descriptor, bytes, 0, length, position));
}
