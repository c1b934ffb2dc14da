import { hasCode, toMediaError } from "../../errors.ts";
import { notice } from "../../notice.ts";
import type { Bucket } from "./bucket.ts";
import { Deadline } from "./deadline.ts";
import type { StoreLocation } from "./location.ts";
import { PAUSE_MINUTES, pauseOf, startPause } from "./pause.ts";

/** With what each reply earns, and our own start, a resolve then loses at most two seconds. */
const HURRIED_SECONDS = 1.4;
export const PATIENT_SECONDS = 20;

export interface TeamOptions {
  signal: AbortSignal;
  /** For a command whose whole purpose needs the store: it waits longer, and tries even during a pause. */
  patient?: boolean;
}

/** Work that needs the store says how long each reply may take. Any other has a short time for them all. */
export async function openBucket(
  location: StoreLocation,
  signal: AbortSignal,
  secondsEach?: number,
): Promise<Bucket> {
  const stated = Number(process.env.MEDIA_USE_STORE_TIMEOUT) || 0;
  const deadline = secondsEach
    ? new Deadline({ seconds: Math.max(secondsEach, stated), of: "each" }, signal)
    : new Deadline({ seconds: stated || HURRIED_SECONDS, of: "total" }, signal);
  if ("folder" in location) return (await import("./folder.ts")).folderBucket(location.folder, deadline);
  return (await import("./s3.ts")).s3Bucket(location, deadline);
}

/** Calls to a store that is allowed to fail: the first failure is one line on stderr, and then a pause. */
export class TeamAccess {
  private readonly location: StoreLocation;
  private readonly options: TeamOptions;
  private bucket?: Promise<Bucket>;
  private stopped?: "everything" | "writes";

  constructor(location: StoreLocation, options: TeamOptions) {
    this.location = location;
    this.options = options;
  }

  /** Undefined if the store fails, or has just failed. */
  async attempt<T>(kind: "read" | "write", work: (bucket: Bucket) => Promise<T>): Promise<T | undefined> {
    const { signal, patient } = this.options;
    const stopped = this.stopped ?? (patient ? undefined : (await pauseOf(this.location))?.of);
    if (stopped === "everything" || (stopped && kind === "write")) return undefined;
    try {
      this.bucket ??= openBucket(this.location, signal, patient ? PATIENT_SECONDS : undefined);
      return await work(await this.bucket);
    } catch (error) {
      // An asset that is being shared is the project's already, so Ctrl-C need not fail it.
      if (kind === "read") signal.throwIfAborted();
      // A file that was removed here before it could be shared says nothing about the store.
      if (kind === "read" || !hasCode(error, "ENOENT")) await this.stop(kind, error);
      return undefined;
    }
  }

  async stop(kind: "read" | "write", thrown: unknown): Promise<void> {
    if (this.stopped || this.options.signal.aborted) return;
    const error = toMediaError(thrown);
    const onlyWrites = kind === "write" && !hasCode(error, "store_unreachable");
    this.stopped = onlyWrites ? "writes" : "everything";
    const effect = onlyWrites ? "nothing is shared with it" : "it is left alone";
    notice(`${error.message}; ${effect} for ${PAUSE_MINUTES} minutes. See \`media-use store status\`.`);
    await startPause(this.location, this.stopped, error.message);
  }
}
