import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { DISK_FULL, hasCode, MediaError, NOT_PERMITTED } from "../errors.ts";
import { hashBytes } from "../fs/hash.ts";
import { acquire, type Release, tryAcquire } from "../fs/lock.ts";
import { ownFolder } from "../fs/project-paths.ts";
import { globalWorkFolder } from "../home.ts";
import { keyText } from "../key.ts";
import { limiter } from "../limiter.ts";
import { showProgress } from "../progress.ts";
import type { Reach } from "../provider.ts";
import type { Job } from "./job.ts";

/** How many requests of a batch may be with providers of each kind at once. A local model fills the memory. */
const AT_ONCE: Record<Reach, number> = { embedded: 4, tool: 1, network: 8, paid: 3 };

const limiters = new Map<Reach, ReturnType<typeof limiter>>();

export function inTurn<T>(reach: Reach, work: () => Promise<T>): Promise<T> {
  const limited = limiters.get(reach) ?? limiter(AT_ONCE[reach]);
  limiters.set(reach, limited);
  return limited(work);
}

/**
 * Makes identical requests take turns, so that a generation runs and is paid for once. The claim is in the
 * home, so that other projects wait too, or in the project where the home cannot be written to.
 */
export async function claim(job: Job): Promise<Release> {
  const name = `claim-${(await hashBytes(keyText(job.key))).slice(0, 32)}.lock`;
  try {
    mkdirSync(globalWorkFolder(), { recursive: true });
    return await take(join(globalWorkFolder(), name), job);
  } catch (error) {
    if (!hasCode(error, ...NOT_PERMITTED, ...DISK_FULL, "ENOTDIR", "EEXIST", "ENOENT")) throw error;
    return take(join(ownFolder(job.request.project, ".media"), name), job);
  }
}

function take(path: string, { alone, signal }: Job): Release | Promise<Release> {
  if (alone)
    return showProgress("waiting for the same request in another process", () => acquire(path, signal));
  const release = tryAcquire(path);
  if (release) return release;
  throw new MediaError("claimed_elsewhere", "another process is at work on this request", "Run it again.");
}
