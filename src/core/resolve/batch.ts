import { hasCode, type MediaError, toMediaError } from "../errors.ts";
import { checkpoint } from "../interruption.ts";
import { notice } from "../notice.ts";
import { meaningOf, optionNamesIn, PLAIN_FORMS, statedOptions } from "../options.ts";
import type { MediaRequest } from "../request.ts";
import { normalise } from "../words.ts";
import type { Answer, ResolveContext } from "./job.ts";
import { derives, resolveGroup, resolveOne, wishedInWords } from "./resolve.ts";

/**
 * Bounds the staged files that wait for one commit, and so the work that a kill can lose.
 * Each group reads the ledgers anew, so a long batch takes larger groups rather than more of them.
 */
const largestGroupOf = (requestCount: number): number => Math.max(50, requestCount / 10);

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
    const answers = await resolveGroup(group, { ...context, alone: false, warn });
    for (const [position, result] of answers.entries()) {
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
  const largest = largestGroupOf(requests.length);
  const meanings = new Map(
    requests.map((each) => [each, meaningOf(statedOptions(each), optionNamesIn(each), PLAIN_FORMS)]),
  );
  for (const request of requests) {
    const group = groups.at(-1);
    const hasRoom = group && group.length < largest && group[0]?.project === request.project;
    // What is derived needs its source in the ledger first, so it shares its commits with no other.
    const isApart = [request, group?.[0] ?? request].some((each) => derives(each) || wishedInWords(each));
    if (hasRoom && !isApart && !group.some((earlier) => mayAnswer(earlier, request, meanings)))
      group.push(request);
    else groups.push([request]);
  }
  return groups;
}

/** Two spellings of one colour pass for different here, and are found to be the same at the commit. */
function mayAnswer(earlier: MediaRequest, later: MediaRequest, meanings: Map<MediaRequest, string>): boolean {
  const same = (a = "", b = ""): boolean => a === b || normalise(a) === normalise(b);
  const sameWords = earlier.type === later.type && same(earlier.intent, later.intent);
  // Whether `--another` gives something new depends on every asset before it.
  if (later.another && earlier.type === later.type) return true;
  if (!sameWords && !(later.entity && same(earlier.entity, later.entity))) return false;
  const picks = [earlier, later].some(
    ({ another, provider, from, reuse }) => another || provider || from || reuse,
  );
  return picks || earlier.type !== later.type || meanings.get(earlier) === meanings.get(later);
}
