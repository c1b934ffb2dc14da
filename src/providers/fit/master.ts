import { join } from "node:path";
import { notice } from "../../core/notice.ts";
import type { ProviderContext } from "../../core/provider.ts";
import { CEILING_DBTP, setLevel } from "../../core/sound/level.ts";
import { integratedLoudness, measureLevels, toRecorded, truePeak } from "../../core/sound/loudness.ts";
import type { Sound } from "../../core/sound/sound.ts";
import { writeWav } from "../../core/sound/wav.ts";
import { compress, isTooLargeForWav, openSound } from "./codec.ts";

/** In dB: the room left for compression to lift a peak, and the room within which the result is checked. */
const [USUAL_OVERSHOOT, MOST_OVERSHOOT] = [1.2, 3.5];
const PROMISED_DBTP = -1.1;
const MOST_TAKES = 3;

/** Writes the sound at `target` LUFS, or else at its own level: as WAV if short, and compressed if long. */
export async function master(
  sound: Sound,
  { target, loops }: { target: number | undefined; loops: boolean },
  context: ProviderContext,
): Promise<{ file: string; loudness: number | undefined }> {
  const { signal } = context;
  const levels = await measureLevels(sound, signal);
  const isLong = isTooLargeForWav(sound);
  const wav = join(context.scratchFolder(), "sound.wav");
  // With no level asked for, the limiter only keeps a crossfade from clipping.
  let ceiling = target === undefined ? 0 : CEILING_DBTP - (isLong ? USUAL_OVERSHOOT : 0);
  for (let take = 1; ; take++) {
    const levelled = await setLevel(sound, target, { levels, ceiling, loops });
    await writeWav(wav, levelled.sound, signal);
    const file = isLong ? await compress(wav, sound, context) : wav;
    if (typeof file !== "string") {
      notice(`the result is a large WAV file, since ${file.why}`);
      return { file: wav, loudness: levelled.loudness };
    }
    const mayPass = isLong && target !== undefined && levelled.peak + MOST_OVERSHOOT > PROMISED_DBTP;
    if (!mayPass) return { file, loudness: levelled.loudness };

    const decoded = await openSound(file, "the result", context);
    const heard = await measureLevels(decoded, signal).finally(decoded.close);
    const excess = truePeak(heard) - PROMISED_DBTP;
    if (excess <= 0 || take === MOST_TAKES)
      return { file, loudness: toRecorded(integratedLoudness(heard.power)) };
    ceiling = levelled.peak - excess - take / 2;
  }
}
