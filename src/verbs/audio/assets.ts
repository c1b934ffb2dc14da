import { join } from "node:path";
import { inspect } from "../../core/content/inspect.ts";
import { openSource } from "../../core/content/source.ts";
import { hasCode, MediaError } from "../../core/errors.ts";
import { type AssetRecord, fieldOf } from "../../core/ledger/record.ts";
import type { ProviderContext } from "../../core/provider.ts";
import { parseRequest } from "../../core/request.ts";
import type { StatedRequest } from "../../core/request-fields.ts";
import { resolveAll } from "../../core/resolve/batch.ts";
import {
  BLOCKS_PER_SECOND,
  blockFrames,
  integratedLoudness,
  measureLevels,
  truePeak,
} from "../../core/sound/loudness.ts";
import { secondsOf } from "../../core/sound/sound.ts";
import { openWav } from "../../core/sound/wav.ts";
import { openSound } from "../../providers/fit/codec.ts";
import { PROVIDERS } from "../../providers/registry.ts";
import type { Part, Shortfall } from "./meta.ts";

/** One run of `audio`. */
export interface Session extends Pick<ProviderContext, "signal" | "scratchFolder"> {
  project: string;
  localOnly: boolean;
  /** Records, and says, something that the soundtrack lacks. */
  lacks(shortfall: Shortfall): void;
  /** Records what an asset lacks. Resolving it has said so already. */
  inherits(record: AssetRecord, part: Part, id?: string): void;
}

export type Asset = AssetRecord & { path: string };
export type Outcome = Asset | MediaError;

/** A sound as the renderer's stereo mix will have it, at a volume of 1. */
export interface Measures {
  seconds: number;
  /** In LUFS. Undefined if it is silent, or could not be measured. */
  loudness?: number;
  /** In dBTP, and in seconds. Only of a file that had to be measured here. */
  peak?: number;
  loudestAt?: number;
}

/** A browser plays mono through both speakers, which doubles its power. */
const MONO_GAIN_LU = 3;
const PEAK_WINDOW_BLOCKS = 0.03 * BLOCKS_PER_SECOND;
/** Failures that are not about one sound. */
const FATAL = ["interrupted", "disk_full", "permission_denied", "io_error", "unsafe_path", "internal_error"];

/** A batch. A named provider only narrows the choice: what it gave before, here or to a store, still answers. */
export async function resolveSounds(requests: StatedRequest[], session: Session): Promise<Outcome[]> {
  const { project, localOnly, signal } = session;
  const parsed = requests.map((request) => ({
    ...parseRequest({ ...request, project, "local-only": localOnly }),
    keepsAnswers: true,
  }));
  const results = await resolveAll(parsed, { providers: PROVIDERS, signal });
  signal.throwIfAborted();
  const fatal = results.find((result) => hasCode(result, ...FATAL));
  if (fatal) throw fatal;
  return results.map((result) => (result instanceof MediaError ? result : (result.record as Asset)));
}

export async function resolveSound(request: StatedRequest, session: Session): Promise<Outcome> {
  return (await resolveSounds([request], session))[0] as Outcome;
}

/** A miss, as the `why` of a shortfall. */
export function whyOf({ message, fix }: MediaError): string {
  return `${message}. ${fix.split("\n")[0]}`;
}

/** From the record where it tells, and else from the file. */
export async function measure(asset: Asset, session: Session): Promise<Measures> {
  const file = join(session.project, asset.path);
  const { seconds, channels } = await shapeOf(file, asset.path);
  const gain = channels === 1 ? MONO_GAIN_LU : 0;
  const hasPeak = asset.type !== "sfx" || typeof asset.provenance?.peak_offset === "number";
  const recorded = typeof asset.loudness === "number" ? asset.loudness + gain : undefined;
  if (recorded !== undefined && hasPeak) return { seconds, loudness: recorded };
  try {
    const sound = await openSound(file, asset.path, session);
    const levels = await measureLevels(sound, session.signal).finally(sound.close);
    const heard = integratedLoudness(levels.power) + gain;
    const loudestAt = (loudestBlock(levels.power) * blockFrames(sound.rate)) / sound.rate;
    const loudness = Number.isFinite(heard) ? heard : undefined;
    return { seconds, loudness, peak: truePeak(levels), loudestAt };
  } catch (error) {
    if (hasCode(error, "ffmpeg_missing")) return { seconds, loudness: recorded };
    throw error;
  }
}

/** A record's duration is rounded, and a thousand lines would add up its error. */
export async function shapeOf(file: string, name: string): Promise<{ seconds: number; channels?: number }> {
  const { facts } = await inspect({ file }, { type: "voice", name });
  const wav = openWav({ file });
  wav?.close();
  if (wav) return { seconds: secondsOf(wav), channels: wav.channels };
  const source = openSource({ file });
  const { channelsOf } = await import("../../core/content/container.ts");
  return { seconds: facts.duration ?? 0, channels: await channelsOf(source).finally(source.close) };
}

export function termsFor(asset: Asset): { license?: string; credit?: string } {
  return { license: fieldOf(asset, "license"), credit: fieldOf(asset, "credit") };
}

/** As the original names it: "kokoro" for `kokoro.local`. */
export function providerOf({ provenance }: AssetRecord): string {
  const name = provenance?.provider ?? "local";
  return name.startsWith("plugin.") ? name : name.replace(/\..*/, "");
}

/** The middle of the loudest 30 ms. */
function loudestBlock(power: readonly number[]): number {
  let [sum, most, end] = [0, 0, 0];
  for (const [block, each] of power.entries()) {
    sum += each - (power[block - PEAK_WINDOW_BLOCKS] ?? 0);
    if (sum > most) [most, end] = [sum, block + 1];
  }
  return Math.max(0, end - PEAK_WINDOW_BLOCKS / 2);
}
