import { realpathSync } from "node:fs";
import * as v from "valibot";
import { hasCode, MediaError, toMediaError } from "../../core/errors.ts";
import { decodeText } from "../../core/fs/text.ts";
import { keyOf, keyText } from "../../core/key.ts";
import { notice } from "../../core/notice.ts";
import { neverStarted } from "../../core/process/run-tool.ts";
import type { Decline, Provider, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { type Receipt, receiptFor } from "../shared/receipt.ts";
import type { PluginFile } from "./files.ts";
import { badReply, Declined, PluginOffer, printed } from "./protocol.ts";
import { statedFor } from "./request.ts";
import { crashOf, runPlugin } from "./run.ts";

export type Plugin = PluginFile & Pick<Provider, "reach" | "honours">;

interface PluginReply {
  /** The real path of `out_dir`. */
  folder: string;
  offers: PluginOffer[];
  /** Why there are no more. */
  decline: Decline;
  /** For offers that have been paid for. */
  receipt?: Receipt<unknown>;
}

const SEARCH_SECONDS = 60;
const GENERATION_SECONDS = 10 * 60;
/** The code by which a paid plugin says that it may have been billed. */
const UNCONFIRMED = "unconfirmed";

const Purchase = v.object({ folder: v.string(), offers: v.array(PluginOffer) });

/** Runs `NAME offer`, unless the plugin has been paid for this request already. */
export async function askPlugin(
  plugin: Plugin,
  request: MediaRequest,
  context: ProviderContext,
): Promise<PluginReply> {
  const stated = statedFor(request, context);
  if (plugin.reach !== "paid") return run(plugin, stated, context.scratchFolder(), context.signal);

  const key = [keyText(await keyOf(request)), request.confirmed];
  const receipt = await receiptFor(plugin.name, key, Purchase, context);
  const paid = (purchase: v.InferOutput<typeof Purchase>, isKept: boolean): PluginReply => {
    const fix = isKept
      ? `It is paid for: add --provider ${plugin.name} to collect it again at no cost, or delete ${receipt.path} to pay for a new one.`
      : "It is paid for, and asking again pays again.";
    const decline = { reason: "nothing that it gave could be used", code: "bad_reply", fix };
    return { ...purchase, decline, receipt };
  };
  const doubt = `It may have been paid for, so it is not asked again: delete ${receipt.path} to pay for a new one.`;
  if (receipt.outstanding) return paid(receipt.outstanding, true);
  if (receipt.isUnconfirmed)
    throw new MediaError(UNCONFIRMED, "an earlier run of this request never finished", doubt);

  context.signal.throwIfAborted();
  const isKept = receipt.keep();
  const folder = realpathSync(isKept ? receipt.newFolder() : context.scratchFolder());
  const output: Buffer[] = [];
  try {
    const answer = await run(plugin, stated, folder, context.signal, (chunk) => output.push(chunk));
    const { offers, decline } = answer;
    if (offers.length > 0) return paid({ folder, offers }, isKept && receipt.keep({ folder, offers }));
    if (decline.code === UNCONFIRMED) throw new MediaError(UNCONFIRMED, decline.reason, "");
    receipt.discard();
    return answer;
  } catch (error) {
    if (neverStarted(error)) receipt.discard();
    if (neverStarted(error) || !isKept) throw error;
    // What it offered before it failed is paid for all the same.
    const offers = printed(PluginOffer, decodeText(Buffer.concat(output)));
    if (offers.length > 0) return paid({ folder, offers }, receipt.keep({ folder, offers }));
    if (context.signal.aborted) notice(`${plugin.name} was stopped. ${doubt}`);
    const { code, message } = toMediaError(error);
    throw new MediaError(code, message, doubt);
  }
}

async function run(
  plugin: Plugin,
  stated: object,
  folder: string,
  signal: AbortSignal,
  onOutput?: (chunk: Buffer) => void,
): Promise<PluginReply> {
  const stdin = `${JSON.stringify({ ...stated, out_dir: folder })}\n`;
  const options = { signal, timeoutMs: 1000 * secondsFor(plugin), stdin, cwd: folder, onOutput };
  const result = await runPlugin(plugin, "offer", options).catch((error) => {
    if (!hasCode(error, "timeout")) throw error;
    throw new MediaError("timeout", error.message, "If it needs longer, set MEDIA_USE_PLUGIN_TIMEOUT.");
  });
  const { status, stdout } = result;
  const [declined] = printed(Declined, stdout);
  // A program may well exit with 1 once it has said why.
  if (status !== 0 && !declined) throw crashOf(plugin, result);
  const offers = printed(PluginOffer, stdout);
  if (declined)
    return { folder, offers, decline: { reason: declined.declined, code: declined.code, fix: declined.fix } };
  const lines = stdout.split("\n").filter((line) => line.trim() !== "");
  if (offers.length === 0 && lines[0]) {
    throw badReply(PluginOffer, lines.find((line) => line.startsWith("{")) ?? lines[0], plugin.path);
  }
  return { folder, offers, decline: { reason: "nothing that fits" } };
}

function secondsFor({ reach }: Plugin): number {
  const stated = Number.parseFloat(process.env.MEDIA_USE_PLUGIN_TIMEOUT ?? "");
  if (stated > 0) return Math.min(stated, 24 * 3_600);
  return reach === "network" ? SEARCH_SECONDS : GENERATION_SECONDS;
}
