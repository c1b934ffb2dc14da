import { hasCode, MediaError, toMediaError, usageError } from "../errors.ts";
import { checkpoint } from "../interruption.ts";
import { keyOf } from "../key.ts";
import { Ledger } from "../ledger/ledger.ts";
import { tidy } from "../ledger/tidy.ts";
import { MEDIA_TYPES } from "../media-types.ts";
import { notice } from "../notice.ts";
import { OPTIONS, type OptionName, optionNamesIn, optionValue } from "../options.ts";
import { providersFor } from "../provider.ts";
import type { MediaRequest } from "../request.ts";
import type { Stores } from "../store/access.ts";
import { normalise } from "../words.ts";
import { withDifferences } from "./differences.ts";
import { type Answer, type Job, mayReuse, type PendingAnswer, type ResolveContext } from "./job.ts";
import { fromProject } from "./steps/project.ts";

/** Bounds the staged files that wait for one commit, and so the work that a kill can lose. */
const LARGEST_GROUP = 50;

type Run = ResolveContext & Pick<Job, "alone" | "warn">;

export async function resolveOne(request: MediaRequest, context: ResolveContext): Promise<Answer> {
  const [result] = await resolveGroup([request], { ...context, alone: true, warn: notice });
  if (result instanceof MediaError) throw result;
  return result as Answer;
}

/** The answers and ids of resolving one request after another, with the slow work overlapped. */
export async function resolveAll(
  requests: readonly MediaRequest[],
  context: ResolveContext,
): Promise<(Answer | MediaError)[]> {
  const said = new Set<string>();
  const warn = (message: string): void => {
    if (!said.has(message)) notice(message);
    said.add(message);
  };
  const results: (Answer | MediaError)[] = [];
  for (const group of groupsOf(requests)) {
    // Each request that is left then fails by itself, and those before it keep their answers.
    await checkpoint(context.signal).catch(() => {});
    for (const [position, result] of (
      await resolveGroup(group, { ...context, alone: false, warn })
    ).entries()) {
      // The group has released its claims, so waiting for another process can no longer deadlock.
      const deferred = hasCode(result, "claimed_elsewhere") && (group[position] as MediaRequest);
      results.push(deferred ? await resolveOne(deferred, context).catch(toMediaError) : result);
    }
  }
  return results;
}

/** Runs of requests for one project, in which none can be answered by what another records. */
function groupsOf(requests: readonly MediaRequest[]): MediaRequest[][] {
  const groups: MediaRequest[][] = [];
  for (const request of requests) {
    const group = groups.at(-1);
    const hasRoom = group && group.length < LARGEST_GROUP && group[0]?.project === request.project;
    // What is derived needs its source in the ledger first, so it shares its commits with no other.
    const isApart = [request, group?.[0] ?? request].some((each) => derives(each) || wishedInWords(each));
    if (hasRoom && !isApart && !group.some((earlier) => mayAnswer(earlier, request))) group.push(request);
    else groups.push([request]);
  }
  return groups;
}

/** Two spellings of one option pass for different here, and are found to be the same at the commit. */
function mayAnswer(earlier: MediaRequest, later: MediaRequest): boolean {
  const same = (a = "", b = ""): boolean => a === b || normalise(a) === normalise(b);
  const sameWords = earlier.type === later.type && same(earlier.intent, later.intent);
  // Whether `--another` gives something new depends on every asset before it.
  if (later.another && earlier.type === later.type) return true;
  if (!sameWords && !(later.entity && same(earlier.entity, later.entity))) return false;
  const picks = [earlier, later].some(
    ({ another, provider, from, reuse }) => another || provider || from || reuse,
  );
  const options = (request: MediaRequest): string =>
    JSON.stringify(optionNamesIn(request).map((name) => [name, optionValue(request, name)]));
  return picks || earlier.type !== later.type || options(earlier) === options(later);
}

/** Finds every answer at once, then enters them in order, in one commit. */
async function resolveGroup(requests: readonly MediaRequest[], run: Run): Promise<(Answer | MediaError)[]> {
  const { project } = requests[0] as MediaRequest;
  let ledger: Promise<Ledger> | undefined;
  let opened: Promise<Stores> | undefined;
  const storesFor = async ({ localOnly }: MediaRequest): Promise<Stores> => {
    const mentioning = requests.flatMap(({ intent, entity }) => (entity ? [intent, entity] : intent));
    opened ??= import("../store/access.ts").then(({ openStores }) =>
      openStores({ signal: run.signal, mentioning }),
    );
    const [home, ...others] = await opened;
    return [home, ...others.filter(({ isRemote }) => !(isRemote && localOnly))];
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

function derives(request: MediaRequest): boolean {
  return optionNamesIn(request).some((name) => OPTIONS[name].derived);
}

function wishedInWords({ type, intent }: MediaRequest): OptionName | undefined {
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
