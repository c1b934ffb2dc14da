import * as v from "valibot";
import { hasCode, MediaError } from "../../errors.ts";
import { stalled } from "../failures.ts";
import { httpClient, statusOrThrow } from "../fetch.ts";
import { afterWaiting, stallLimitMs } from "../timeouts.ts";
import { heedLimits, takeTurn } from "./pace.ts";
import { mirrorOrigin, type Service, serviceUrl } from "./service.ts";

const LARGEST_REPLY_BYTES = 8 * 1024 * 1024;
/** A whole call may last this many times the stall limit, so that a trickle cannot hold a resolve. */
const STALLS_PER_CALL = 3;

export interface Call {
  signal: AbortSignal;
  localOnly: boolean;
  query?: Record<string, string | number | undefined>;
}

/** A service's JSON reply, checked against `schema`. */
export async function fetchJson<T>(
  service: Service,
  path: string,
  schema: v.GenericSchema<unknown, T>,
  call: Call,
): Promise<T> {
  const reply = await ask(service, path || serviceUrl(service).href, "json", call);
  if (!reply) throw failed(service, 404);
  const parsed = v.safeParse(schema, reply.data);
  if (parsed.success) return parsed.output;
  throw new MediaError("bad_reply", `${service.name} sent a malformed reply`, "Try again later.");
}

/** A list in which one odd item does not spoil the rest. If all are odd, the reply is malformed. */
export function listOf<T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  return v.pipe(
    v.array(v.unknown()),
    v.transform((items) => items.map((each) => v.safeParse(item, each))),
    v.check((results) => results.length === 0 || results.some(({ success }) => success)),
    v.transform((results) => results.flatMap((result) => (result.success ? [result.output] : []))),
  );
}

/**
 * A small file from a service, or undefined if it has no such file. Unlike a download, it gives up at once on
 * a silent network, and so suits a provider that has not yet heard from the service.
 */
export async function fetchBytes(service: Service, url: URL, call: Call): Promise<Uint8Array | undefined> {
  const reply = await ask(service, url.href, "arrayBuffer", call);
  return reply && new Uint8Array((reply.data as ArrayBuffer | undefined) ?? []);
}

/** Undefined for a 404. Each attempt, a retry too, waits for its turn under the service's limits. */
async function ask(
  service: Service,
  address: string,
  responseType: "json" | "arrayBuffer",
  { signal, localOnly, query }: Call,
): Promise<{ data: unknown } | undefined> {
  if (localOnly) throw new MediaError("local_only", "needs the network", "Run it without --local-only.");
  const base = serviceUrl(service);
  // ofetch's own `timeout` would stop at the headers, and is ignored beside a signal.
  const overall = new AbortController();
  let stopWaiting: (() => void) | undefined;
  let takeBack: (() => Promise<void>) | undefined;
  const client = httpClient({
    maxBytes: LARGEST_REPLY_BYTES,
    hurried: true,
    admittedOrigin: mirrorOrigin(service),
  });
  const response = await client
    .raw(address, {
      baseURL: base.href,
      query,
      responseType,
      headers: { "accept-encoding": "gzip" },
      signal: AbortSignal.any([signal, overall.signal]),
      async onRequest() {
        stopWaiting?.();
        takeBack = await takeTurn(service, signal);
        stopWaiting = afterWaiting(
          () => STALLS_PER_CALL * stallLimitMs(),
          () => overall.abort(stalled(base.hostname)),
        );
      },
      async onRequestError({ error }) {
        if (hasCode(error, "offline", "proxy_failed", "tls_failed", "url_refused")) await takeBack?.();
        // The address was the service's choice, so refusing it is no fault in the user's command.
        if (error instanceof MediaError && error.code === "url_refused")
          throw new MediaError(error.code, error.message, error.fix);
      },
      onResponse: ({ response: each }) => heedLimits(service, each),
    })
    .catch(statusOrThrow)
    .finally(() => stopWaiting?.());
  if (response === 404) return undefined;
  if (typeof response === "number") throw failed(service, response);
  if (response.status > 204) throw failed(service, response.status);
  return { data: response._data };
}

function failed(service: Service, status: number): MediaError {
  return new MediaError("service_error", `${service.name} answered HTTP ${status}`, "Try again later.");
}
