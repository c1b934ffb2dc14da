/**
 * How long to wait for a connection. A dead network is silent, just like a slow one, and a resolve may pass
 * four providers before it answers. So only the first sign of life is hurried, and what one attempt learns
 * holds for the next.
 */
const WAIT_MS = { unknown: 1_100, alive: 10_000, silent: 100 };
const REMEMBER_MS = 10_000;
const TICK_MS = 50;

let latest: { network: "alive" | "silent"; at: number } | undefined;

export function noteSignOfLife(): void {
  latest = { network: "alive", at: performance.now() };
}

function network(): keyof typeof WAIT_MS {
  return latest && performance.now() - latest.at < REMEMBER_MS ? latest.network : "unknown";
}

/** Calls `giveUp` when a connection has taken too long, unless the function it returns is called first. */
export function limitConnecting(hurried: boolean, giveUp: () => void): () => void {
  const chosen = secondsSetting("MEDIA_USE_CONNECT_TIMEOUT");
  return afterWaiting(
    () => chosen ?? WAIT_MS[hurried ? network() : "alive"],
    () => {
      if (network() === "unknown") latest = { network: "silent", at: performance.now() };
      giveUp();
    },
  );
}

/** How long a connected server may send nothing. */
export function stallLimitMs(): number {
  return secondsSetting("MEDIA_USE_STALL_TIMEOUT") ?? 15_000;
}

/**
 * A timer that counts ticks, not the clock: while another request of a batch keeps this thread busy, a
 * reply may lie unread, and that time must not be held against the server.
 */
export function afterWaiting(limitMs: () => number, expire: () => void): () => void {
  let waited = 0;
  const timer = setInterval(() => {
    waited += TICK_MS;
    if (waited < limitMs()) return;
    clearInterval(timer);
    expire();
  }, TICK_MS);
  return () => clearInterval(timer);
}

function secondsSetting(name: string): number | undefined {
  const seconds = Number(process.env[name]);
  return seconds > 0 ? seconds * 1000 : undefined;
}
