import * as v from "valibot";
import { hasCode, MediaError } from "../../core/errors.ts";
import type { AssetRecord } from "../../core/ledger/record.ts";
import { listOf } from "../../core/net/service/client.ts";
import type { MediaRequest } from "../../core/request.ts";
import { languageOf } from "../voice/language.ts";
import { ask, type Heygen, Id, WRITE_TIMEOUT_MS } from "./cli.ts";
import { checkMaySpend } from "./receipt.ts";
import { defaultVoice } from "./voices.ts";

const SHAPES = [
  [16, 9],
  [9, 16],
  [1, 1],
  [4, 5],
  [5, 4],
] as const;
/** By the shorter side. */
const RESOLUTIONS: Record<number, string> = { 720: "720p", 1080: "1080p", 2160: "4k" };
/** After Ctrl-C, how long an order that may already be paid for gets to give its id. */
const GRACE_MS = 2_000;

const Look = v.object({ id: Id, default_voice_id: v.nullish(v.string()) });

export const Order = v.object({ video_id: Id, avatar: v.string(), voice: v.string() });
export type Order = v.InferOutput<typeof Order>;

/** The service's words for a size, or undefined if it renders no such size. */
export function formatFor(size: MediaRequest["size"]): Record<string, string> | undefined {
  if (!size) return {};
  const shape = SHAPES.find(([across, down]) => size.width * down === size.height * across);
  const resolution = RESOLUTIONS[Math.min(size.width, size.height)];
  return shape && resolution ? { aspect_ratio: shape.join(":"), resolution } : undefined;
}

/** Pays for a video. It does not use `--wait`, which gives the id only at the end. */
export async function placeOrder(
  heygen: Heygen,
  request: MediaRequest,
  had: readonly AssetRecord[],
): Promise<Order> {
  checkMaySpend(request);
  const language = languageOf(request);
  const look = request.avatarId ? { id: request.avatarId } : await defaultLook(heygen, had);
  // The voices that come with the public avatars speak English.
  const ownVoice = language.code === "en" ? look.default_voice_id : undefined;
  const voice = request.voiceId ?? (ownVoice || (await defaultVoice(heygen, language, [])));
  const body = {
    type: "avatar",
    avatar_id: look.id,
    script: request.intent,
    voice_id: voice,
    ...formatFor(request.size),
  };
  return { video_id: await create(heygen, body), avatar: look.id, voice };
}

async function defaultLook(heygen: Heygen, had: readonly AssetRecord[]): Promise<v.InferOutput<typeof Look>> {
  const looks = await ask(
    heygen,
    ["avatar", "looks", "list", "--ownership=public", "--limit=50"],
    listOf(Look),
  );
  const look = looks.find(({ id }) => !had.some((record) => record.provenance?.avatar === id));
  if (look) return look;
  throw new MediaError(
    "avatar_not_found",
    "no public avatar to use",
    "Take an --avatar-id from `heygen avatar looks list`.",
  );
}

async function create({ path, signal }: Heygen, body: object): Promise<string> {
  signal?.throwIfAborted();
  const lateStop = new AbortController();
  const stopSoon = (): void => void setTimeout(() => lateStop.abort(signal?.reason), GRACE_MS).unref();
  signal?.addEventListener("abort", stopSoon);
  try {
    const { video_id } = await ask(
      { path, signal: lateStop.signal },
      ["video", "create", "-d", "-"],
      v.object({ video_id: Id }),
      { stdin: JSON.stringify(body), timeoutMs: WRITE_TIMEOUT_MS },
    );
    return video_id;
  } catch (error) {
    if (!hasCode(error, "timeout", "bad_reply")) throw error;
    throw new MediaError(
      "video_unconfirmed",
      "HeyGen did not confirm the video, but may be making it",
      "Look for it with `heygen video list` before asking again, which would pay again.",
      { details: { final: true }, cause: error },
    );
  } finally {
    signal?.removeEventListener("abort", stopSoon);
  }
}
