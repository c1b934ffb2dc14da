import { MediaError, toMediaError } from "../../core/errors.ts";
import { isObject } from "../../core/fs/json-lines.ts";
import { type MediaRequest, parseRequest } from "../../core/request.ts";
import { resolveAll } from "../../core/resolve/batch.ts";
import { readBatch } from "../../core/resolve/batch-file.ts";
import type { Answer } from "../../core/resolve/job.ts";
import { PROVIDERS } from "../../providers/registry.ts";
import { resolvedReply } from "../asset-reply.ts";
import { failureReply, type Reply, type VerbContext } from "../verb.ts";

/** One reply per request, in input order. Flags on the command line are defaults for every request. */
export async function batchReplies(source: string, flags: object, { signal }: VerbContext): Promise<Reply[]> {
  const items = await readBatch(source);
  const parsed = items.map(({ stated }) => requestOf(stated, flags));
  const requests = parsed.filter((each): each is MediaRequest => !(each instanceof MediaError));
  const results = (await resolveAll(requests, { providers: PROVIDERS, signal })).values();
  return items.map(({ place }, position) => {
    const request = parsed[position];
    const result = request instanceof MediaError ? request : (results.next().value as Answer | MediaError);
    if (!(result instanceof MediaError)) return resolvedReply(result);
    const { json } = failureReply(result);
    const status = result.code === "interrupted" ? result.exitStatus : 1;
    return { json, lines: [`error: ${result.message} (${place}) — ${result.fix}`], status };
  });
}

function requestOf(stated: unknown, flags: object): MediaRequest | MediaError {
  if (stated instanceof MediaError) return stated;
  try {
    if (!isObject(stated)) return parseRequest(null);
    const given = Object.entries(stated).filter(([, value]) => value !== null);
    // "voice_id", "voiceId" and "Intent" can each mean only one flag.
    const keyed = given.map(([key, value]) => [
      key.replace(/_|(?<=[a-z])(?=[A-Z])/g, "-").toLowerCase(),
      value,
    ]);
    // A line cannot turn the network back on.
    const { "local-only": localOnly } = flags as { "local-only"?: boolean };
    return parseRequest({ ...Object.fromEntries(keyed), ...(localOnly && { "local-only": true }) }, flags);
  } catch (error) {
    return toMediaError(error);
  }
}
