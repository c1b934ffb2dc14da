import { MediaError } from "../../errors.ts";

/** Named objects, in an S3 bucket or a folder. Each appears whole or not at all. Failures are `storeFailure`s. */
export interface Bucket {
  sizeOf(name: string): Promise<number | undefined>;
  read(name: string): Promise<AsyncIterable<Uint8Array> | undefined>;
  /** False, with nothing changed, if the name is taken. */
  create(name: string, bytes: Uint8Array): Promise<boolean>;
  /** For an object that is the same whoever writes it, or one that was found to be bad. */
  put(name: string, content: Uint8Array | { file: string; size: number }): Promise<void>;
  /** The names that start with `prefix`, which ends in a slash. */
  list(prefix: string): Promise<string[]>;
}

/** No wording holds anything that the store or the system said, since that may name a path or a key. */
const FAILURES = {
  store_unreachable: [
    "cannot be reached",
    "Check the network and the endpoint, or that the folder is mounted.",
  ],
  store_slow: ["is too slow", "Check the network, or raise MEDIA_USE_STORE_TIMEOUT."],
  store_no_credentials: [
    "has no credentials",
    "Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE.",
  ],
  store_refused: ["refused access", "Check the credentials, and that they may list and read the bucket."],
  store_not_found: ["has no such bucket", "Create the bucket, or correct its name."],
  store_wrong_region: ["is in another region", "Set AWS_REGION to the bucket's region."],
  store_read_only: ["is read-only", "To share with it, get permission to write."],
  store_full: ["is full", "Free some space in it, or raise its quota."],
  store_error: ["answered with an error", "Try again later."],
} as const;
export type StoreFailure = keyof typeof FAILURES;

/** `detail` is an error's short name, such as InvalidAccessKeyId. */
export function storeFailure(code: StoreFailure, detail?: string): MediaError {
  const [what, fix] = FAILURES[code];
  return new MediaError(code, `the team's store ${what}${detail ? ` (${detail})` : ""}`, fix);
}

/** Undefined if they come to more than `mostBytes`. */
export async function collect(
  chunks: AsyncIterable<Uint8Array>,
  mostBytes: number,
): Promise<Buffer | undefined> {
  const kept: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    length += chunk.length;
    if (length > mostBytes) return undefined;
    kept.push(chunk);
  }
  return Buffer.concat(kept);
}
