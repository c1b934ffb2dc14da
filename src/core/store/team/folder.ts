import { once } from "node:events";
import { createReadStream, type ReadStream } from "node:fs";
import { link, mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { DISK_FULL, hasCode, isSystemError, NOT_PERMITTED } from "../../errors.ts";
import { sweep, tempPath } from "../../fs/temp.ts";
import { publishExclusively } from "../../fs/write.ts";
import { type Bucket, storeFailure } from "./bucket.ts";
import type { Deadline } from "./deadline.ts";

const CHUNK_BYTES = 1024 * 1024;

/** A shared folder. Every call is asynchronous, since a network drive that has gone away never returns. */
export async function folderBucket(root: string, deadline: Deadline): Promise<Bucket> {
  const failure = (error: unknown, isWrite = false): unknown => {
    if (hasCode(error, ...DISK_FULL)) return storeFailure("store_full");
    if (hasCode(error, ...NOT_PERMITTED)) return storeFailure(isWrite ? "store_read_only" : "store_refused");
    return isSystemError(error)
      ? storeFailure("store_unreachable", (error as NodeJS.ErrnoException).code)
      : error;
  };
  const ifPresent = <T>(work: () => Promise<T>): Promise<T | undefined> =>
    deadline
      .wait(work)
      .catch((error) => (hasCode(error, "ENOENT") ? undefined : Promise.reject(failure(error))));
  const chunksOf = (file: string): ReadStream => createReadStream(file, { highWaterMark: CHUNK_BYTES });
  // The folder itself is made at the first write. Without the one above it, a drive is not mounted.
  if (!(await ifPresent(() => stat(dirname(root)))))
    throw storeFailure("store_unreachable", "no such folder");

  const work = join(root, "work");
  let isSwept = false;
  async function write<T>(
    name: string,
    chunks: AsyncIterable<Uint8Array> | Uint8Array[],
    publish: (temp: string, path: string) => Promise<T>,
  ): Promise<T> {
    const temp = tempPath(work);
    try {
      await deadline.wait(() =>
        Promise.all([work, dirname(join(root, name))].map((folder) => mkdir(folder, { recursive: true }))),
      );
      if (!isSwept) sweep(work);
      isSwept = true;
      const handle = await deadline.wait(() => open(temp, "wx"));
      try {
        for await (const chunk of chunks)
          await deadline.wait(
            () => handle.writeFile(chunk),
            () => chunk.length,
          );
        await deadline.wait(() => handle.datasync());
      } finally {
        await deadline.wait(() => handle.close());
      }
      return await deadline.wait(() => publish(temp, join(root, name)));
    } catch (error) {
      throw failure(error, true);
    } finally {
      // Past the deadline it is left for the next writer to sweep.
      await deadline.wait(() => rm(temp, { force: true })).catch(() => {});
    }
  }

  const sizeOf: Bucket["sizeOf"] = async (name) => {
    const stats = await ifPresent(() => stat(join(root, name)));
    return stats?.isFile() ? stats.size : undefined;
  };
  return {
    sizeOf,
    read: async (name) =>
      (await sizeOf(name)) === undefined
        ? undefined
        : deadline.eachChunk(chunksOf(join(root, name)), failure),
    create: (name, bytes) => write(name, [bytes], publishIfFree),
    async put(name, content) {
      if (!("file" in content)) return write(name, [content], rename);
      // Opened first, so that the store is not blamed for a file that is missing here.
      const source = chunksOf(content.file);
      await once(source, "open");
      await write(name, source, rename).finally(() => source.destroy());
    },
    async list(prefix) {
      const names = await ifPresent(() => readdir(join(root, prefix), { recursive: true }));
      return (names ?? []).map((name) => prefix + name.replaceAll(sep, "/"));
    },
  };
}

async function publishIfFree(temp: string, path: string): Promise<boolean> {
  try {
    // The second way also serves a share that has no hard links.
    await link(temp, path).catch(() => publishExclusively(temp, path));
    return true;
  } catch (error) {
    if (hasCode(error, "EEXIST")) return false;
    throw error;
  }
}
