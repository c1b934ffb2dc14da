import { MediaError, toMediaError, usageError } from "../errors.ts";
import { keyOf } from "../key.ts";
import { Ledger } from "../ledger/ledger.ts";
import { tidy } from "../ledger/tidy.ts";
import { MEDIA_TYPES } from "../media-types.ts";
import { notice } from "../notice.ts";
import { OPTIONS, type OptionName, optionNamesIn } from "../options.ts";
import { providersFor } from "../provider.ts";
import type { MediaRequest } from "../request.ts";
import type { Stores, StoresFor } from "../store/access.ts";
import { withDifferences } from "./differences.ts";
import { type Answer, type Job, mayReuse, type PendingAnswer, type ResolveContext } from "./job.ts";
import { fromProject } from "./steps/project.ts";

type Run = ResolveContext & Pick<Job, "alone" | "warn">;

export async function resolveOne(request: MediaRequest, context: ResolveContext): Promise<Answer> {
  const [result] = await resolveGroup([request], { ...context, alone: true, warn: notice });
  if (result instanceof MediaError) throw result;
  return result as Answer;
}

/** Finds every answer at once, then enters them in order, in one commit. */
export async function resolveGroup(
  requests: readonly MediaRequest[],
  run: Run,
): Promise<(Answer | MediaError)[]> {
  const { project } = requests[0] as MediaRequest;
  let ledger: Promise<Ledger> | undefined;
  let opened: Promise<StoresFor> | undefined;
  const storesFor = async ({ localOnly }: MediaRequest): Promise<Stores> => {
    const mentioning = requests.flatMap(({ intent, entity }) => (entity ? [intent, entity] : intent));
    opened ??= import("../store/access.ts").then(({ openStores }) =>
      openStores({ signal: run.signal, mentioning }),
    );
    return (await opened)(localOnly);
  };
  const jobs: Job[] = [];
  const start = async (request: MediaRequest, position: number): Promise<Answer | PendingAnswer> => {
    run.signal.throwIfAborted();
    await checkAnswerable(request, run);
    ledger ??= openLedger(project);
    const job: Job = {
      ...run,
      request,
      ledger: await ledger,
      key: await keyOf(request),
      stores: () => storesFor(request),
    };
    jobs[position] = job;
    if (derives(request)) return (await import("./steps/derive.ts")).derive(job, settle);
    const wished = wishedInWords(request);
    if (wished) return (await import("./steps/derive.ts")).deriveIfUnmet(job, wished, settle);
    return findAnswer(job);
  };
  try {
    const found = await Promise.all(requests.map((request, at) => start(request, at).catch(toMediaError)));
    const results = found.some((each) => "enter" in each)
      ? await (await import("./enter.ts")).enterAll(project, found, jobs)
      : (found as (Answer | MediaError)[]);
    // In turn, so that a batch's notices keep their order.
    for (const [at, each] of results.entries()) {
      if (!(each instanceof MediaError)) results[at] = await withDifferences(each, jobs[at] as Job);
    }
    return results;
  } finally {
    for (const job of jobs) job?.releaseClaim?.();
  }
}

async function openLedger(project: string): Promise<Ledger> {
  await tidy(project);
  const ledger = Ledger.read(project);
  if (ledger.records.length === 0) (await import("../whereabouts.ts")).checkNewProject(project);
  return ledger;
}

export function derives(request: MediaRequest): boolean {
  return optionNamesIn(request).some((name) => OPTIONS[name].derived);
}

export function wishedInWords({ type, intent }: MediaRequest): OptionName | undefined {
  return MEDIA_TYPES[type].options.find((name) => OPTIONS[name].inWords?.test(intent));
}

/** One job's answer, entered by a commit of its own. */
async function settle(job: Job): Promise<Answer> {
  try {
    const found = await findAnswer(job);
    if (!("enter" in found)) return found;
    const [result] = await (await import("./enter.ts")).enterAll(job.request.project, [found], [job]);
    if (result instanceof MediaError) throw result;
    return result as Answer;
  } finally {
    job.releaseClaim?.();
    job.releaseClaim = undefined;
  }
}

/**
 * Finds the answer to one request, or throws its miss. Nothing here writes to the ledger.
 * Steps past the first load on demand, since a repeat request is the common one.
 */
async function findAnswer(job: Job): Promise<Answer | PendingAnswer> {
  const { from, reuse } = job.request;
  if (from !== undefined) return (await import("./steps/ingest.ts")).ingest(job, from);
  if (reuse !== undefined) return (await import("./steps/reuse.ts")).reuse(job, reuse);
  const hit = mayReuse(job.request) && (await fromProject(job));
  return hit || (await import("./steps/fresh.ts")).findFresh(job);
}

async function checkAnswerable(request: MediaRequest, { providers, signal }: ResolveContext): Promise<void> {
  if (request.from !== undefined || request.reuse !== undefined) return;
  if (!request.intent && !optionNamesIn(request).some((name) => OPTIONS[name].standsAlone)) {
    const example = `media-use resolve --type ${request.type} --intent "what you need"`;
    throw usageError(
      "missing_argument",
      "--type and a non-empty --intent are required",
      `For example: ${example}`,
    );
  }
  if (request.provider) await providersFor(request, providers, signal);
}
