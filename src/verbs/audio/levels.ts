import { fromDecibels } from "../../core/sound/sound.ts";
import { toThousandths } from "../../providers/shared/numbers.ts";

/** In LUFS, in the finished mix. Speech, or music alone, is what the whole then measures. */
export const MIX = {
  speech: -15,
  musicAlone: -15.5,
  musicUnderSpeech: -30,
  cue: -22,
} as const;

/** In dBTP. Where the sum passes -1, the renderer turns the whole mix down, and speech alone may reach -3. */
const CUE_CEILING = -11;
/** What is assumed of a sound that could not be measured: the bundled ones come no higher. */
const USUAL = { loudness: -14, peak: -3 };
/** The renderer's limit: 12 dB. */
const MOST_VOLUME = 3.98;

export function volumeFor(target: number, loudness: number = USUAL.loudness): number {
  return toThousandths(Math.min(MOST_VOLUME, fromDecibels(target - loudness)));
}

export function cueVolume({ loudness, peak = USUAL.peak }: { loudness?: number; peak?: number }): number {
  return Math.min(volumeFor(MIX.cue, loudness), toThousandths(fromDecibels(CUE_CEILING - peak)));
}
