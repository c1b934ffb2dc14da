import * as v from "valibot";
import { MediaError } from "../../core/errors.ts";
import type { Unmet } from "../../core/ledger/record.ts";
import { listOf } from "../../core/net/service/client.ts";
import type { MediaRequest } from "../../core/request.ts";
import { hasHad } from "../shared/open-catalogues.ts";
import type { Receipt } from "../shared/receipt.ts";
import { languageOf } from "../voice/language.ts";
import { readMarkup } from "../voice/text/markup.ts";
import { shownText } from "../voice/text/script.ts";
import { tagOf } from "../voice/voices.ts";
import { ask, Id, SEE_AVATARS } from "./cli.ts";
import type { Heygen } from "./install.ts";
import { buy, checkMaySpend, defaultVoice } from "./purchase.ts";

const SHAPES = [
  [16, 9],
  [9, 16],
  [1, 1],
  [4, 5],
  [5, 4],
] as const;
/** By the shorter side. */
const RESOLUTIONS: Record<number, string> = { 720: "720p", 1080: "1080p", 2160: "4k" };
/** What renders a video whose order names no engine. */
const DEFAULT_ENGINE = "avatar_iv";

const Look = v.object({
  id: Id,
  default_voice_id: v.nullish(v.string()),
  supported_api_engines: v.nullish(v.array(v.string())),
});
type Look = v.InferOutput<typeof Look>;

export const Order = v.object({ video_id: Id, avatar: v.string(), voice: v.optional(v.string()) });
export type Order = v.InferOutput<typeof Order>;

/** The service's words for a size, or undefined if it renders no such size. */
export function formatFor(size: MediaRequest["size"]): Record<string, string> | undefined {
  if (!size) return {};
  const shape = SHAPES.find(([across, down]) => size.width * down === size.height * across);
  const resolution = RESOLUTIONS[Math.min(size.width, size.height)];
  return shape && resolution ? { aspect_ratio: shape.join(":"), resolution } : undefined;
}

/** What the avatar is to say: the script without its markup. One with `<break>` tags is the service's to read. */
export function avatarScript({ intent }: MediaRequest): { text: string; unmet: Unmet[] } {
  if (/<break\b/i.test(intent)) return { text: intent, unmet: [] };
  const passages = readMarkup(intent);
  const text = passages
    .filter((passage) => typeof passage !== "number")
    .map((chunks) => shownText(chunks.map(({ said, joinsNext = false }) => ({ shown: said, joinsNext }))))
    .filter(Boolean)
    .join("\n\n");
  const hasPause = passages.some((passage) => typeof passage === "number");
  return { text, unmet: hasPause ? [{ wish: "[pause]", why: "an avatar's pauses cannot be timed" }] : [] };
}

/** Pays for a video. It does not use `--wait`, which gives the id only at the end. */
export async function placeOrder(
  heygen: Heygen,
  request: MediaRequest,
  receipt: Receipt<Order>,
): Promise<Order> {
  const unconfirmed = (cause: string): MediaError =>
    new MediaError(
      "video_unconfirmed",
      `HeyGen did not confirm the video, but may be making it (${cause})`,
      `Look for it with \`heygen video list\`, and ingest it with --from. To pay for a new one, delete ${receipt.path}`,
      { details: { final: true } },
    );
  if (receipt.isUnconfirmed) throw unconfirmed("an earlier run ordered it");
  checkMaySpend(request);
  const language = languageOf(request);
  const { avatarId, voiceId } = request;
  const look = avatarId ? await namedLook(heygen, avatarId) : await defaultLook(heygen);
  // An order without a voice takes the avatar's own, which a named one keeps. Those of the public ones speak English.
  const ownVoice = language.code === "en" ? look.default_voice_id : undefined;
  const voice = voiceId ?? (avatarId ? undefined : ownVoice || (await defaultVoice(heygen, language, [])));
  const engines = look.supported_api_engines ?? [];
  const engine = engines.includes(DEFAULT_ENGINE) ? undefined : engines.toSorted()[0];
  const body = {
    type: "avatar",
    avatar_id: look.id,
    script: avatarScript(request).text,
    voice_id: voice,
    voice_settings: language.region && { locale: tagOf(language) },
    engine: engine && { type: engine },
    ...formatFor(request.size),
  };
  const { video_id } = await buy(heygen, {
    args: ["video", "create", "-d", "-"],
    stdin: JSON.stringify(body),
    reply: v.object({ video_id: Id }),
    receipt,
    unconfirmed,
  });
  return { video_id, avatar: look.id, voice: voice ?? look.default_voice_id ?? undefined };
}

/** If the look cannot be read, the order itself says what is wrong. */
async function namedLook(heygen: Heygen, id: string): Promise<Look> {
  if (!v.is(Id, id)) return { id };
  return ask(heygen, ["avatar", "looks", "get", id], Look).catch(() => ({ id }));
}

async function defaultLook(heygen: Heygen): Promise<Look> {
  const args = ["avatar", "looks", "list", "--ownership=public", "--limit=50"];
  const look = (await ask(heygen, args, listOf(Look))).find(
    ({ id, supported_api_engines: engines }) => engines?.length !== 0 && !hasHad(heygen, id, "avatar"),
  );
  if (look) return look;
  throw new MediaError("avatar_not_found", "no public avatar to use", SEE_AVATARS);
}
