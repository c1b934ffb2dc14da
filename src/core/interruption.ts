/** Aborted by Ctrl-C, with the error to report. */
export const interruption = new AbortController();

/** Short enough to feel immediate, and long enough that a quick command never pays for a turn. */
const TURN_MS = 100;
let lastTurn: number | undefined;

/** A signal's handler runs only when the event loop has a turn, which awaiting synchronous work never gives it. */
export async function letSignalsIn(): Promise<void> {
  // A timer that is due at once may run before the loop has looked for signals.
  await new Promise((resume) => setTimeout(() => setImmediate(resume), 0));
  lastTurn = Date.now();
}

/** For long work, where stopping leaves nothing half done: throws once the work is interrupted. */
export async function checkpoint(signal: AbortSignal = interruption.signal): Promise<void> {
  lastTurn ??= Date.now();
  if (Math.abs(Date.now() - lastTurn) >= TURN_MS) await letSignalsIn();
  signal.throwIfAborted();
}
