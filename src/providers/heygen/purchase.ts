import { existsSync } from "node:fs";
import { join } from "node:path";
import type * as v from "valibot";
import { MediaError, toMediaError } from "../../core/errors.ts";
import { notice } from "../../core/notice.ts";
import type { ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { normalise } from "../../core/words.ts";
import { type Receipt, receiptFor } from "../shared/receipt.ts";
import { ask, type Heygen, Refused } from "./cli.ts";

/** Just over the CLI's own limit, so that it reports a slow write itself. */
const WRITE_TIMEOUT_MS = 125_000;
/** After Ctrl-C, how long an order that may already be paid for gets to give its answer. */
const GRACE_MS = 2_000;

export interface Purchase<T> {
  args: string[];
  stdin?: string;
  reply: v.GenericSchema<unknown, T>;
  receipt: Pick<Receipt<never>, "keep" | "discard">;
  /** The failure of an order that HeyGen may have taken. */
  unconfirmed(cause: string): MediaError;
}

export function heygenReceipt<T>(
  request: MediaRequest,
  context: ProviderContext,
  schema: v.GenericSchema<unknown, T>,
): Promise<Receipt<T>> {
  const { type, intent, voiceId, avatarId, lang, size, speed, confirmed } = request;
  // Left out when absent, so that a receipt from before these existed is still found.
  const later = speed || confirmed ? [speed, confirmed] : [];
  return receiptFor(type, [normalise(intent), voiceId, avatarId, lang, size, ...later], schema, context);
}

/** HyperFrames lets a user cap what a project spends, and the heygen CLI quotes no price beforehand. */
export function checkMaySpend({ project }: MediaRequest): void {
  if (!existsSync(join(project, ".hyperframes", "credit-limit.json"))) return;
  throw new MediaError(
    "credit_limit",
    "the project has a credit limit, and this cannot be priced beforehand",
    "Use `hyperframes media-use generate`, which counts against .hyperframes/credit-limit.json.",
  );
}

/** Runs a command that spends credit. Only a plain refusal clears its receipt: any other failure may be billed. */
export async function buy<T>({ path, signal }: Heygen, purchase: Purchase<T>): Promise<T> {
  const { args, stdin, reply, receipt } = purchase;
  signal?.throwIfAborted();
  const lateStop = new AbortController();
  const stopSoon = (): void => void setTimeout(() => lateStop.abort(signal?.reason), GRACE_MS).unref();
  signal?.addEventListener("abort", stopSoon);
  receipt.keep();
  try {
    return await ask({ path, signal: lateStop.signal }, args, reply, { stdin, timeoutMs: WRITE_TIMEOUT_MS });
  } catch (error) {
    if (error instanceof Refused) {
      receipt.discard();
      throw error;
    }
    const doubt = purchase.unconfirmed(toMediaError(error).message);
    if (signal?.aborted) notice(`${doubt.message}. ${doubt.fix}`);
    throw doubt;
  } finally {
    signal?.removeEventListener("abort", stopSoon);
  }
}
