import { designHash } from "../../design-file.ts";
import { type MediaError, toMediaError } from "../../errors.ts";
import { hashFile } from "../../fs/hash.ts";
import { answersSoFar } from "../../key.ts";
import { fileState, hasPath } from "../../ledger/file-state.ts";
import { Ledger } from "../../ledger/ledger.ts";
import type { AssetRecord } from "../../ledger/record.ts";
import { unhonoured } from "../../options.ts";
import { showProgress } from "../../progress.ts";
import { type Decline, isRemote, NOT_ITS_KIND, type Provider, providersFor } from "../../provider.ts";
import { homeStore } from "../../store/home.ts";
import { type Answer, answeredMeanwhile, cached, type Job, newAsset, type PendingAnswer } from "../job.ts";
import type { Declined } from "../miss.ts";
import { accountFor } from "../narrator.ts";
import { firstOffer, ProjectFault, type StagedOffer } from "../offers.ts";
import { claim, inTurn } from "../turns.ts";
import { fromStores } from "./stores.ts";

const SKIPPED: Decline = { reason: "skipped under --local-only", code: "local_only" };
const OFFERS_PER_PROVIDER = 8;

/** The last step: the first provider whose offer freezes. If none does, it throws the miss. */
export async function fromProviders(job: Job): Promise<Answer | PendingAnswer> {
  const { request, signal } = job;
  const had = request.another ? await alreadyHad(job) : [];
  // What the user dislikes may have come by a file's name, or by slightly other words.
  const unwanted = request.another ? [...had, ...job.ledger.live()] : [];
  const accepts = (offer: StagedOffer): boolean => !unwanted.some((record) => isSameAsset(record, offer));
  const search = { request, signal, had, accepts, mostOffers: had.length + OFFERS_PER_PROVIDER };
  const declines: Declined[] = [];
  let embeddedFault: MediaError | undefined;

  for (const provider of await providersFor(request, job.providers, signal)) {
    if (request.localOnly && isRemote(provider)) {
      declines.push({ provider, ...SKIPPED });
      continue;
    }
    const generates = provider.reach === "tool" || provider.reach === "paid";
    const generatedMeanwhile = generates && !job.releaseClaim && (await claimAndLookAgain(job, provider));
    if (generatedMeanwhile) return generatedMeanwhile;
    const asked = (provider.honours.includes("fit") && job.toOrder) || job;
    try {
      const result = await inTurn(provider.reach, () =>
        showProgress(provider.name, () => firstOffer(provider, { ...search, request: asked.request })),
      );
      if (!("reason" in result)) {
        await warnOfFailures(job, provider, declines);
        return await assetOf(asked, provider, result);
      }
      if (result.reason !== NOT_ITS_KIND || request.provider) declines.push({ provider, ...result });
    } catch (thrown) {
      signal.throwIfAborted();
      if (thrown instanceof ProjectFault) throw thrown.cause;
      const error = toMediaError(thrown);
      // A mistake in the command, or work that is paid for already, is not for the next provider to cover up.
      if (error.exitStatus === 2 || error.details.final) throw error;
      if (provider.reach === "embedded") embeddedFault ??= error;
      declines.push({ provider, reason: error.message, code: error.code, fix: error.fix });
    }
  }
  // An embedded provider does not fail on a bad day: something needs mending, and a miss would hide it.
  throw embeddedFault ?? (await import("../miss.ts")).miss(request, declines);
}

/** A lesser provider must not answer in silence for a better one that is there, and failed. */
async function warnOfFailures(job: Job, answerer: Provider, declines: readonly Declined[]): Promise<void> {
  const failures = declines.filter(({ code }) => code && code !== SKIPPED.code);
  if (failures.length === 0) return;
  const { reasonsOf } = await import("../miss.ts");
  const fixes = new Set(failures.flatMap(({ fix }) => fix || []));
  job.warn([`used ${answerer.name}, and passed over ${reasonsOf(failures)}.`, ...fixes].join(" "));
}

async function assetOf(job: Job, provider: Provider, offer: StagedOffer): Promise<PendingAnswer> {
  const { request } = job;
  const { source, description, grading, staged } = offer;
  const provenance = {
    provider: provider.name,
    ...offer.provenance,
    options: offer.followsDesign && { design_sha256: await designHash(request.project) },
    another: request.another || undefined,
    confirmed: request.confirmed,
  };
  const unmarked = offer.marks ? (await import("../../intent/unmet.ts")).unmetOf(offer.marks) : [];
  const unmet = [
    ...unmarked,
    ...(offer.unmet ?? []),
    ...unhonoured(request, [...provider.honours, ...(offer.honours ?? [])], `${provider.name} cannot use it`),
    ...accountFor(job, provenance),
  ];
  const fields = {
    source,
    description,
    grading,
    ...offer.fields,
    unmet: unmet.length > 0 ? unmet : undefined,
  };
  // Every teammate has what this program ships or draws.
  const shareWith = (await job.stores()).slice(0, provider.reach === "embedded" ? 1 : undefined);
  return {
    ...newAsset(job, source, { ...fields, provenance }, staged),
    shareWith,
    onRecorded: offer.onRecorded,
  };
}

/** Whoever held the claim before may have left the answer in this project or in the global cache. */
async function claimAndLookAgain(job: Job, provider: Provider): Promise<Answer | PendingAnswer | undefined> {
  const { request, key } = job;
  const [home] = await job.stores();
  const before = new Set((await home.find(key)).map((row) => row.sha));
  job.releaseClaim = await claim(job);
  const record = answeredMeanwhile(job, Ledger.read(request.project), provider.name);
  if (record) return cached(record);
  if (request.another) return undefined;
  return fromStores(job, [homeStore([key.prompt])], (row) => !before.has(row.sha));
}

/** Every answer that this request has had in the project, removed ones too. */
async function alreadyHad(job: Job): Promise<AssetRecord[]> {
  const { project } = job.request;
  const keys = job.toOrder ? [job.key, job.toOrder.key] : [job.key];
  return Promise.all(
    keys
      .flatMap((key) => answersSoFar(key, job.ledger.records))
      .map(async (record) => {
        // The original records no hash.
        const needsHash =
          !record.sha256 && hasPath(record) && (await fileState(project, record)) === "intact";
        return needsHash ? { ...record, sha256: await hashFile(`${project}/${record.path}`) } : record;
      }),
  );
}

function isSameAsset(record: AssetRecord, { grading, staged }: StagedOffer): boolean {
  return staged
    ? record.sha256 === staged.sha256
    : JSON.stringify(record.grading) === JSON.stringify(grading);
}
