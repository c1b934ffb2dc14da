import { join } from "node:path";
import { companionsOf } from "../../ledger/record.ts";
import { LIMITS } from "../../limits.ts";
import type { Store } from "../store.ts";
import { TeamAccess, type TeamOptions } from "./access.ts";
import { collect } from "./bucket.ts";
import { answerNames, fileName, LARGEST_ANSWER, namesToAsk, readAnswer } from "./layout.ts";
import type { StoreLocation } from "./location.ts";
import { uploadAnswer, uploadFile } from "./upload.ts";

/** The team's store. A look-up is one call for the request, and up to three for its entity. */
export function teamStore(location: StoreLocation, options: TeamOptions): Store {
  const access = new TeamAccess(location, options);
  /** An answer that was read, for a request that is being added all the same, was no good. */
  const seen = new Set<string>();

  async function* limited(chunks: AsyncIterable<Uint8Array>, mostBytes: number): AsyncGenerator<Uint8Array> {
    let length = 0;
    try {
      for await (const chunk of chunks) {
        length += chunk.length;
        if (length > mostBytes) break;
        yield chunk;
      }
    } catch (error) {
      await access.stop("read", error);
      throw error;
    }
  }

  return {
    isRemote: "bucket" in location,
    async find(key) {
      const found = await access.attempt("read", async (bucket) =>
        Promise.all(
          (await namesToAsk(key)).map(async (name) => {
            const chunks = await bucket.read(name);
            if (chunks) seen.add(name);
            const bytes = chunks && (await collect(chunks, LARGEST_ANSWER));
            return (bytes && readAnswer(bytes)) ?? [];
          }),
        ),
      );
      return found?.flat() ?? [];
    },
    async open(sha256, mostBytes = LIMITS.downloadBytes) {
      const chunks = await access.attempt("read", (bucket) => bucket.read(fileName(sha256)));
      return chunks && { chunks: limited(chunks, mostBytes) };
    },
    async add(record, key, project) {
      await access.attempt("write", async (bucket) => {
        const replace = (await answerNames(key)).some((name) => seen.has(name));
        await Promise.all(
          [record, ...companionsOf(record)].map(
            ({ path, sha256 }) => path && sha256 && uploadFile(bucket, sha256, join(project, path), replace),
          ),
        );
        await uploadAnswer(bucket, record, key, seen);
      });
    },
  };
}
