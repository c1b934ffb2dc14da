import type { LookupAddress } from "node:dns";
import { lookup, Resolver } from "node:dns/promises";
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { connect as connectTcp, type Socket } from "node:net";
import { MediaError } from "../errors.ts";
import { proxyRefusal, silence, unreachable, untrusted } from "./failures.ts";
import { checkAddresses, hostOf, isAddress, portOf } from "./guard.ts";
import { credentialsHeader } from "./proxy.ts";
import { limitConnecting, noteSignOfLife } from "./timeouts.ts";

/** Node's default of 250 ms for each of a host's addresses gives up on slow links that work. */
const NEXT_ADDRESS_AFTER_MS = 1_000;
/** A cache on this machine, or in its router, answers sooner than this even when the network is down. */
const DISTANT_ANSWER_MS = 250;

export interface Connecting {
  /** Aborting it closes every socket that was opened under it. */
  lifetime: AbortController;
  /** Whether what the name resolves to must be public. */
  guarded: boolean;
  /** Whether a silent network is given up on at once. */
  hurried: boolean;
}

/** A TCP connection to the URL's host, at the very addresses that were checked. */
export async function dial(url: URL, { lifetime, guarded, hurried }: Connecting): Promise<Socket> {
  const host = hostOf(url);
  const { signal } = lifetime;
  const stopWaiting = limitConnecting(hurried, () => lifetime.abort(silence(host)));
  try {
    let addresses: LookupAddress[] = [];
    if (!isAddress(host)) {
      // A host that the user chose may be in the hosts file, and so need no name server.
      addresses = await addressesOf(host, signal, hurried && guarded);
      if (guarded)
        checkAddresses(
          host,
          addresses.map(({ address }) => address),
        );
    }
    signal.throwIfAborted();
    const socket = connectTcp({
      host,
      port: portOf(url),
      lookup: (_host, _options, found) => setImmediate(found, null, addresses),
      autoSelectFamily: true,
      autoSelectFamilyAttemptTimeout: NEXT_ADDRESS_AFTER_MS,
    });
    await once(closedWith(signal, socket), "connect", { signal });
    noteSignOfLife();
    return socket;
  } catch (error) {
    throw error instanceof MediaError ? error : unreachable(host, error);
  } finally {
    stopWaiting();
  }
}

/** Starts TLS on the socket when the URL asks for it, and checks the certificate against the URL's host. */
export async function secured(socket: Socket, url: URL, signal: AbortSignal): Promise<Socket> {
  if (url.protocol !== "https:") return socket;
  const { connect } = await import("node:tls");
  const host = hostOf(url);
  try {
    const secure = connect({ socket, host, servername: isAddress(host) ? undefined : host });
    await once(closedWith(signal, secure), "secureConnect", { signal });
    return secure;
  } catch (error) {
    throw untrusted(host, error);
  }
}

/** Asks the proxy at the other end of the socket to connect it to the URL's host. */
export async function tunnel(socket: Socket, proxy: URL, url: URL, signal: AbortSignal): Promise<void> {
  const authority = `${url.hostname}:${portOf(url)}`;
  const asking = request({
    method: "CONNECT",
    path: authority,
    headers: { host: authority, ...credentialsHeader("proxy-authorization", proxy) },
    createConnection: () => socket,
  });
  asking.on("error", () => {}).end();
  const [{ statusCode }] = (await once(asking, "connect", { signal })) as [IncomingMessage];
  if (statusCode !== 200) throw proxyRefusal(proxy, statusCode);
}

function closedWith<T extends Socket>(signal: AbortSignal, socket: T): T {
  signal.addEventListener("abort", () => socket.destroy(), { once: true });
  // Whoever is waiting on the socket hears of its errors. One that comes later must not end the process.
  return socket.on("error", () => {});
}

/**
 * What the system resolves a name to. Its lookup honours the hosts file and VPNs, but cannot be stopped, and
 * Node does not exit while one is waiting, which in silence takes ten seconds. So with `mustEndPromptly` Node
 * first hears from a name server by a query that can be stopped.
 */
async function addressesOf(
  host: string,
  signal: AbortSignal,
  mustEndPromptly: boolean,
): Promise<LookupAddress[]> {
  const isNode = !process.versions.bun && !process.versions.deno;
  if (mustEndPromptly && isNode) await askNameServer(host, signal);
  signal.throwIfAborted();
  return notingDistance(lookup(host, { all: true }));
}

async function askNameServer(host: string, signal: AbortSignal): Promise<void> {
  const resolver = new Resolver({ timeout: 1_000, tries: 2 });
  signal.addEventListener("abort", () => resolver.cancel(), { once: true });
  // Whatever it says, the system may know the name.
  await notingDistance(resolver.resolve4(host)).catch(() => {});
}

async function notingDistance<T>(query: Promise<T>): Promise<T> {
  const started = performance.now();
  const answer = await query;
  if (performance.now() - started > DISTANT_ANSWER_MS) noteSignOfLife();
  return answer;
}
