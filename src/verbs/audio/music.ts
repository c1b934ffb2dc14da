import { MediaError } from "../../core/errors.ts";
import { Ledger } from "../../core/ledger/ledger.ts";
import { sourceOf } from "../../core/ledger/record.ts";
import { toThousandths } from "../../providers/shared/numbers.ts";
import { measure, providerOf, resolveSound, type Session, termsFor, whyOf } from "./assets.ts";
import { MIX, volumeFor } from "./levels.ts";
import { type Meta, startsOf, type Voice } from "./meta.ts";
import type { AudioRequest } from "./request-file.ts";

// As in the original.
const DEFAULT_QUERY = "calm cinematic underscore";
const SECONDS_WITHOUT_LINES = 30;

/** Music is never pending here. Scripts that wait for the original's generator read these. */
export const NO_MUSIC = {
  bgm: null,
  bgm_pending: false,
  bgm_provider: null,
  bgm_pid: null,
  bgm_log: null,
  bgm_mode: null,
  bgm_target_duration_s: null,
  bgm_seed_duration_s: null,
  bgm_loop_count: null,
};

export function musicSeconds({ bgm }: AudioRequest, voices: readonly Voice[]): number {
  return bgm?.duration ?? (startsOf(voices).at(-1) || SECONDS_WITHOUT_LINES);
}

/** The music of the meta file: fitted to the lines, and levelled. */
export async function score(
  request: AudioRequest,
  voices: readonly Voice[],
  session: Session,
): Promise<Partial<Meta>> {
  const { mode: asked, query, prompt } = request.bgm ?? {};
  if (asked === "none") return NO_MUSIC;
  const intent = (asked === "generate" ? (prompt ?? query) : (query ?? prompt)) ?? DEFAULT_QUERY;
  const duration = musicSeconds(request, voices);
  const provider = asked === "generate" ? "generated" : undefined;
  const fitted = { duration, fit: true, loudness: MIX.musicAlone };
  const asset = await resolveSound({ type: "bgm", intent, provider, ...fitted }, session);
  if (asset instanceof MediaError) {
    session.lacks({ part: "bgm", wish: intent, why: whyOf(asset) });
    return NO_MUSIC;
  }
  const source = sourceOf(asset, Ledger.read(session.project).live()) ?? asset;
  const mode = source.source === "generated" ? "generate" : "retrieve";
  if (asked === "retrieve" && mode !== asked) {
    const why = "no catalogue had a track, so the music is generated";
    session.lacks({ part: "bgm", wish: "bgm.mode retrieve", why });
  }
  session.inherits(asset, "bgm");
  const { loudness } = await measure(asset, session);
  const volume_alone = volumeFor(MIX.musicAlone, loudness);
  const volume = voices.length > 0 ? volumeFor(MIX.musicUnderSpeech, loudness) : volume_alone;
  const duration_s = toThousandths(duration);
  return {
    ...NO_MUSIC,
    bgm: { path: asset.path, volume, volume_alone, mode, query: intent, duration_s, ...termsFor(asset) },
    bgm_provider: providerOf(source),
    bgm_mode: mode,
    bgm_target_duration_s: duration_s,
  };
}
