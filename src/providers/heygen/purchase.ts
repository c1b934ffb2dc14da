import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { MediaError, toMediaError } from "../../core/errors.ts";
import { listOf } from "../../core/net/service/client.ts";
import { notice } from "../../core/notice.ts";
import type { ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { normalise } from "../../core/words.ts";
import { type Receipt, receiptFor } from "../shared/receipt.ts";
import { type Language, languageName } from "../voice/language.ts";
import { ask, Id, Refused } from "./cli.ts";
import type { Heygen } from "./install.ts";

/** Just over the CLI's own limit, so that it reports a slow write itself. */
const WRITE_TIMEOUT_MS = 125_000;
/** After Ctrl-C, how long an order that may already be paid for gets to give its answer. */
const GRACE_MS = 2_000;

const Voice = v.object({ voice_id: Id, language: v.nullish(v.string()) });

interface Purchase<T> {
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

/** The first public voice for a language, other than those in `used`. */
export async function defaultVoice(heygen: Heygen, language: Language, used: unknown[]): Promise<string> {
  // The service knows languages by their English names.
  const name = languageName(language);
  const args = ["voice", "list", "--engine=starfish", `--language=${name}`, "--limit=100"];
  const voices = await ask(heygen, args, listOf(Voice));
  const fresh = voices.filter(({ voice_id }) => !used.includes(voice_id));
  const voice = fresh.find((each) => each.language === name) ?? fresh[0];
  if (voice) return voice.voice_id;
  const fix = "Take a --voice-id from `heygen voice list --engine starfish`.";
  throw new MediaError("voice_not_found", `no ${voices.length > 0 ? "other " : ""}voice for ${name}`, fix);
}

/** Runs a command that spends credit. Only a plain refusal clears its receipt: any other failure may be billed. */
export async function buy<T>({ path, signal }: Heygen, purchase: Purchase<T>): Promise<T> {
  const { args, stdin, reply, receipt } = purchase;
  signal.throwIfAborted();
  const lateStop = new AbortController();
  const stopSoon = (): void => void setTimeout(() => lateStop.abort(signal.reason), GRACE_MS).unref();
  signal.addEventListener("abort", stopSoon);
  receipt.keep();
  try {
    return await ask({ path, signal: lateStop.signal }, args, reply, { stdin, timeoutMs: WRITE_TIMEOUT_MS });
  } catch (error) {
    if (error instanceof Refused) {
      receipt.discard();
      throw error;
    }
    const doubt = purchase.unconfirmed(toMediaError(error).message);
    if (signal.aborted) notice(`${doubt.message}. ${doubt.fix}`);
    throw doubt;
  } finally {
    signal.removeEventListener("abort", stopSoon);
  }
}
