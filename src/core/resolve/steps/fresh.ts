import { MEDIA_TYPES } from "../../media-types.ts";
import { hintAtSimilar } from "../candidates.ts";
import { type Answer, type Job, mayReuse, type PendingAnswer } from "../job.ts";
import { confirmedFor } from "../narrator.ts";
import { fromOwnFiles } from "./own-files.ts";
import { fromProviders } from "./providers.ts";
import { fromStores } from "./stores.ts";

/** The steps after the project's ledger, in order. They load together, and a repeat request never needs them. */
export async function findFresh(job: Job): Promise<Answer | PendingAnswer> {
  if (MEDIA_TYPES[job.key.type].narrated)
    job.request = { ...job.request, confirmed: await confirmedFor(job) };
  if (mayReuse(job.request)) {
    const known =
      (!job.request.provider && (await fromOwnFiles(job))) || (await fromStores(job, await job.stores()));
    if (known) return known;
    if (job.alone) await hintAtSimilar(job);
  }
  return fromProviders(job);
}
