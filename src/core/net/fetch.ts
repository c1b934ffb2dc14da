import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { pipeline, type Readable } from "node:stream";
import { type $Fetch, createFetch, FetchError } from "ofetch";
import { MediaError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { type Connecting, dial, secured, tunnel } from "./connect.ts";
import { cutOff, proxyRefusal, shown, stalled, tooLarge } from "./failures.ts";
import { checkUrl, isAdmitted, parseUrl } from "./guard.ts";
import { credentialsHeader, proxyFor } from "./proxy.ts";
import { afterWaiting, stallLimitMs } from "./timeouts.ts";

const REDIRECTS = [301, 302, 303, 307, 308];
/** These only say which bytes are wanted. Any other header may hold a secret meant for the first origin. */
const HEADERS_FOR_ANY_ORIGIN = ["range", "accept-encoding"];

export interface Policy {
  maxBytes: number;
  /** Gives up on a silent network within about a second. */
  hurried?: boolean;
  /** An origin that the user chose, which therefore need not be public. */
  admittedOrigin?: string;
}

interface Asking extends Policy {
  signal?: AbortSignal | null;
  headers: Record<string, string>;
}

/**
 * ofetch over the guarded connection. Every request that media-use makes passes through here. A reply's body
 * is decoded, capped and whole, or reading it throws. It must be read to its end, or cancelled.
 */
export function httpClient(policy: Policy): $Fetch {
  const fetch = (address: string, { signal, headers }: RequestInit): Promise<Response> =>
    get(parseUrl(address), { ...policy, signal, headers: Object.fromEntries(new Headers(headers)) });
  return createFetch({
    fetch: fetch as typeof globalThis.fetch,
    // A gateway's hiccup often passes at once. ofetch counts a failed connection as 500, which is not retried.
    defaults: { retry: 1, retryDelay: 250, retryStatusCodes: [502, 503, 504] },
  });
}

/** What ofetch threw, as the status that the server refused with or else as the failure that it wraps. */
export function statusOrThrow(error: unknown): number {
  if (!(error instanceof FetchError)) throw error;
  if (error.status === undefined) throw error.cause;
  return error.status;
}

async function get(first: URL, asking: Asking): Promise<Response> {
  let url = first;
  let { headers } = asking;
  for (let followed = 0; followed <= LIMITS.redirects; followed++) {
    const response = await getOnce(url, { ...asking, headers });
    const location = response.headers.get("location");
    if (!REDIRECTS.includes(response.status) || location === null) return response;
    // Header values arrive as Latin-1, but servers write file names into them as UTF-8.
    const next = parseUrl(Buffer.from(location, "latin1").toString(), url);
    if (next.origin !== url.origin) {
      headers = Object.fromEntries(
        Object.entries(headers).filter(([name]) => HEADERS_FOR_ANY_ORIGIN.includes(name)),
      );
    } else if (!next.username) {
      next.username = url.username;
      next.password = url.password;
    }
    url = next;
  }
  throw new MediaError(
    "limit_exceeded",
    `${shown(first)} redirects more than the limit of ${LIMITS.redirects} times`,
    "Give the address of the file itself.",
  );
}

async function getOnce(url: URL, options: Asking): Promise<Response> {
  const admitted = isAdmitted(url) || url.origin === options.admittedOrigin;
  checkUrl(url, admitted);
  options.signal?.throwIfAborted();
  const lifetime = new AbortController();
  const interrupt = (): void => lifetime.abort(options.signal?.reason);
  options.signal?.addEventListener("abort", interrupt);
  const close = (): void => {
    options.signal?.removeEventListener("abort", interrupt);
    lifetime.abort();
  };

  /** Waits for the server's next move. Time that the caller spends between two of these is not counted. */
  async function next<T>(work: () => Promise<T>): Promise<T> {
    lifetime.signal.throwIfAborted();
    const stopWaiting = afterWaiting(stallLimitMs, () => lifetime.abort(stalled(url.hostname)));
    return new Promise<T>((resolve, reject) => {
      lifetime.signal.onabort = () => reject(lifetime.signal.reason);
      work().then(resolve, (error) => reject(error instanceof MediaError ? error : cutOff(url, error)));
    }).finally(stopWaiting);
  }

  async function bodyOf(response: IncomingMessage): Promise<ReadableStream<Uint8Array>> {
    if (Number(response.headers["content-length"]) > options.maxBytes) throw tooLarge(url, options.maxBytes);
    const chunks = (await decoded(response))[Symbol.asyncIterator]();
    let total = 0;
    const pull = async (stream: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
      try {
        const { done, value } = await next<IteratorResult<Buffer>>(() => chunks.next());
        if (done && !response.complete) throw cutOff(url);
        total += value?.length ?? 0;
        if (total > options.maxBytes) throw tooLarge(url, options.maxBytes);
        if (!done) return stream.enqueue(value);
        stream.close();
      } catch (error) {
        stream.error(error);
      }
      close();
    };
    return new ReadableStream({ pull, cancel: close }, { highWaterMark: 0 });
  }

  try {
    const connecting = { lifetime, guarded: !admitted, hurried: options.hurried === true };
    const response = await next(() => send(url, options.headers, connecting));
    const { statusCode = 0 } = response;
    const status = statusCode >= 200 && statusCode < 600 ? statusCode : 502;
    const headers = new Headers();
    for (const [name, value] of Object.entries(response.headers)) headers.set(name, String(value));
    if (status < 204 || status === 206) return new Response(await bodyOf(response), { status, headers });
    close();
    return new Response(null, { status, headers });
  } catch (error) {
    close();
    throw error;
  }
}

/** Wikimedia, where many Openverse files lie, asks for a way to reach whoever runs the client. */
function userAgent(): string {
  const contact = process.env.MEDIA_USE_CONTACT?.trim().replace(/[^ -~]|[()\\]/gu, (each) =>
    Buffer.from(each).toString("hex").replace(/../g, "%$&"),
  );
  return `media-use (command-line media resolver for HTML video${contact ? `; ${contact}` : ""})`;
}

/** The runtimes' own clients differ over proxies and lookups, so they are handed a ready socket. */
async function send(url: URL, extra: Asking["headers"], connecting: Connecting): Promise<IncomingMessage> {
  const { signal } = connecting.lifetime;
  const proxy = proxyFor(url);
  const peer = proxy ?? url;
  // A proxy is the user's own choice and resolves the host itself, so the host was checked only as written.
  const guarded = connecting.guarded && !proxy;
  let socket = await secured(await dial(peer, { ...connecting, guarded }), peer, signal);
  let path = url.pathname + url.search;
  const headers = {
    host: url.host,
    "user-agent": userAgent(),
    accept: "*/*",
    "accept-encoding": "identity",
    connection: "close",
    ...extra,
    ...credentialsHeader("authorization", url),
  };
  if (proxy && url.protocol === "https:") {
    await tunnel(socket, proxy, url, signal);
    socket = await secured(socket, url, signal);
  } else if (proxy) {
    path = url.origin + path;
    Object.assign(headers, credentialsHeader("proxy-authorization", proxy));
  }
  const asking = request({ path, headers, createConnection: () => socket });
  asking.on("error", () => {}).end();
  const [response] = (await once(asking, "response", { signal })) as [IncomingMessage];
  if (proxy && response.statusCode === 407) throw proxyRefusal(proxy, response.statusCode);
  return response;
}

/** Object stores send a file compressed if it was stored so, whatever was asked for. */
async function decoded(response: IncomingMessage): Promise<Readable> {
  const encoding = response.headers["content-encoding"]?.toLowerCase() ?? "";
  if (!["gzip", "x-gzip", "deflate", "br"].includes(encoding)) return response;
  const zlib = await import("node:zlib");
  // The reader of the last stream sees any error.
  return pipeline(response, encoding === "br" ? zlib.createBrotliDecompress() : zlib.createUnzip(), () => {});
}
