import { join } from "node:path";
import { companionsOf } from "../../ledger/record.ts";
import { limiter } from "../../limiter.ts";
import { LIMITS } from "../../limits.ts";
import { answersAmong, type Store, type StoredRecord } from "../store.ts";
import { TeamAccess, type TeamOptions } from "./access.ts";
import { type Bucket, collect } from "./bucket.ts";
import { answerNames, fileName, LARGEST_ANSWER, namesToAsk, readAnswer } from "./layout.ts";
import type { StoreLocation } from "./location.ts";
import { uploadAnswer, uploadFile } from "./upload.ts";

/** More of a batch's files would share the uplink, and none would be through before the deadline. */
const SHARED_AT_ONCE = 4;

/** The team's store. A look-up is one call for each name in `namesToAsk`, five at most. */
export function teamStore(location: StoreLocation, options: TeamOptions): Store {
  const access = new TeamAccess(location, options);
  const inTurn = limiter(SHARED_AT_ONCE);
  const nameOf = new WeakMap<StoredRecord, string>();
  /** The answers that were no good. Any other stays, even if a request had its reasons to pass it over. */
  const bad = new Set<string>();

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
    async find(key, narrator) {
      const found = await access.attempt("read", async (bucket) =>
        Promise.all(
          (await namesToAsk(key, narrator)).map(async (name) => {
            const chunks = await bucket.read(name);
            if (!chunks) return [];
            const record = readAnswer(await collect(chunks, LARGEST_ANSWER));
            if (record && answersAmong([record], key, narrator).length > 0) nameOf.set(record, name);
            else bad.add(name);
            return record ?? [];
          }),
        ),
      );
      return found?.flat() ?? [];
    },
    reject: (record) => void bad.add(nameOf.get(record) ?? ""),
    async open(sha256, mostBytes = LIMITS.downloadBytes) {
      const chunks = await access.attempt("read", (bucket) => bucket.read(fileName(sha256)));
      return chunks && { chunks: limited(chunks, mostBytes) };
    },
    async add(record, key, project) {
      const share = async (bucket: Bucket): Promise<void> => {
        const names = await answerNames(record, key);
        const replace = names.some((name) => bad.has(name));
        await Promise.all(
          [record, ...companionsOf(record)].map(
            ({ path, sha256 }) => path && sha256 && uploadFile(bucket, sha256, join(project, path), replace),
          ),
        );
        await uploadAnswer(bucket, record, names, bad);
      };
      await inTurn(() => access.attempt("write", share));
    },
  };
}
