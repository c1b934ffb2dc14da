import { storeFailure } from "./bucket.ts";

const TICK_MS = 25;
/** What a hurried caller grants for each reply, and for each byte: a store must manage 1 MB a second. */
const CREDIT_MS = { reply: 40, byte: 0.001 };

/**
 * Limits how long a store may keep us waiting. `total` adds up all the waits, and `each` starts again at every
 * reply. It counts ticks, not the time of day, so that our own slow work is not held against the store.
 */
export class Deadline {
  readonly signal: AbortSignal;
  private readonly expiry = new AbortController();
  private readonly limit: { seconds: number; of: "total" | "each" };
  private readonly waiting = new Set<(reason: unknown) => void>();
  private left: number;
  private ticker?: ReturnType<typeof setInterval>;

  constructor(limit: Deadline["limit"], interruption: AbortSignal) {
    this.limit = limit;
    this.left = limit.seconds * 1000;
    this.signal = AbortSignal.any([interruption, this.expiry.signal]);
    this.signal.addEventListener("abort", () => {
      for (const reject of this.waiting) reject(this.signal.reason);
    });
  }

  /** Gives up even on work that cannot be stopped, such as a read from a dead network drive. */
  async wait<T>(work: () => Promise<T>, bytesOf?: (result: T) => number): Promise<T> {
    this.signal.throwIfAborted();
    let giveUp: (reason: unknown) => void = () => {};
    this.ticker ??= setInterval(() => {
      this.left -= TICK_MS;
      if (this.left <= 0) this.expiry.abort(storeFailure("store_slow"));
    }, TICK_MS);
    try {
      const result = await new Promise<T>((resolve, reject) => {
        giveUp = reject;
        this.waiting.add(reject);
        work().then(resolve, reject);
      });
      const credit = bytesOf ? bytesOf(result) * CREDIT_MS.byte : CREDIT_MS.reply;
      const most = this.limit.seconds * 1000;
      // Credit is not saved up, or a store that hangs after a large file would be waited for the longer.
      this.left = this.limit.of === "each" ? most : Math.min(most, this.left + credit);
      return result;
    } finally {
      this.waiting.delete(giveUp);
      if (this.waiting.size === 0) this.ticker = void clearInterval(this.ticker);
    }
  }

  async *eachChunk(
    chunks: AsyncIterable<Uint8Array>,
    failure: (error: unknown) => unknown,
  ): AsyncGenerator<Uint8Array> {
    const iterator = chunks[Symbol.asyncIterator]();
    try {
      for (;;) {
        const next = await this.wait(
          () => iterator.next(),
          ({ value }) => value?.length ?? 0,
        );
        if (next.done) return;
        yield next.value;
      }
    } catch (error) {
      throw failure(error);
    } finally {
      iterator.return?.().catch(() => {});
    }
  }
}
