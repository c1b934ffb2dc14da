import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import { hasCode, MediaError, toMediaError } from "../../core/errors.ts";
import { notice } from "../../core/notice.ts";
import { quoted } from "../../core/process/outcome.ts";
import { NOT_ITS_KIND, type Offers, type ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { WebLink } from "../shared/open-catalogues.ts";
import { collect } from "../shared/receipt.ts";
import { ask } from "./cli.ts";
import { findHeygen, type Heygen, NOT_INSTALLED } from "./install.ts";
import { heygenReceipt } from "./purchase.ts";
import { avatarScript, formatFor, Order, placeOrder } from "./video-order.ts";

export { checks } from "./install.ts";

const DEFAULT_WAIT_SECONDS = 20 * 60;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 15_000;
/** A long wait outlives a dropped connection or two. */
const MOST_FAILURES_IN_A_ROW = 3;

const Finished = v.variant("status", [
  v.object({ status: v.literal("completed"), video_url: WebLink }),
  v.object({ status: v.literal("failed"), failure_message: v.nullish(v.string()) }),
]);
/** Any other status, even one that the service adds later, means that the work goes on. */
const Video = v.union([
  Finished,
  v.object({ status: v.pipe(v.string(), v.notValues(["completed", "failed"])) }),
]);
type FinishedVideo = v.InferOutput<typeof Finished>;

export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  if (request.as === "scene") return { reason: NOT_ITS_KIND };
  const heygen = findHeygen(context);
  if (!heygen) return NOT_INSTALLED;
  if (request.duration)
    return { reason: "an avatar video lasts as its script does", fix: "Leave out --duration." };
  if (!formatFor(request.size)) {
    return { reason: "renders no such size", fix: "Use a --size such as 1920x1080, 1080x1920 or 1280x720." };
  }

  const { text, unmet } = avatarScript(request);
  if (!text) return { reason: "the script has no words to speak" };

  const receipt = await heygenReceipt(request, context, Order);
  const order = receipt.outstanding ?? (await placeOrder(heygen, request, receipt));
  const isKept = receipt.keep(order);
  const { video_id } = order;
  try {
    const video = await finished(heygen, video_id);
    if (video.status === "failed") {
      receipt.discard();
      const reason = `video ${video_id} failed: ${quoted(video.failure_message ?? "no reason given")}`;
      return { code: "generation_failed", reason, fix: "Try again, or change the script or the avatar." };
    }
    const file = await collect(video.video_url, request, context);
    yield {
      content: { file },
      source: "generated",
      description: request.intent,
      provenance: order,
      unmet,
      onRecorded: receipt.discard,
    };
    throw new MediaError("bad_reply", "its file could not be used", "");
  } catch (error) {
    const fix = isKept
      ? `Run the same command again to pick it up at no cost. To give it up, delete ${receipt.path}`
      : `Fetch it with \`heygen video download ${video_id}\`, and ingest it with --from.`;
    if (context.signal.aborted) notice(`HeyGen video ${video_id} is already paid for. ${fix}`);
    const { code, message } = toMediaError(error);
    // Final, since no other provider may answer in place of a video that is paid for.
    throw new MediaError(code, `HeyGen video ${video_id}: ${message}`, fix, {
      details: { final: true, video_id },
    });
  }
}

async function finished(heygen: Heygen, id: string): Promise<FinishedVideo> {
  const stated = Number.parseFloat(process.env.MEDIA_USE_VIDEO_WAIT ?? "");
  const seconds = stated >= 0 ? stated : DEFAULT_WAIT_SECONDS;
  const deadline = performance.now() + seconds * 1000;
  let failures = 0;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)) {
    try {
      const video = await ask(heygen, ["video", "get", id], Video);
      if (v.is(Finished, video)) return video;
      failures = 0;
    } catch (error) {
      if (!hasCode(error, "rate_limited")) failures++;
      if (failures === MOST_FAILURES_IN_A_ROW || performance.now() >= deadline) throw error;
    }
    const left = deadline - performance.now();
    if (left <= 0) throw new MediaError("video_pending", `still being made after ${seconds} s`, "");
    await sleep(Math.min(pause, left), undefined, { signal: heygen.signal });
  }
}
