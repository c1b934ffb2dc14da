import { join } from "node:path";
import { notice } from "../../core/notice.ts";
import type { ProviderContext } from "../../core/provider.ts";
import { CEILING_DBTP, setLevel } from "../../core/sound/level.ts";
import { integratedLoudness, measureLevels, toRecorded, truePeak } from "../../core/sound/loudness.ts";
import type { Sound } from "../../core/sound/sound.ts";
import { writeWav } from "../../core/sound/wav.ts";
import { compress, isTooLargeForWav, openSound, type Written } from "./codec.ts";

/** In dB: the room left for compression to lift a peak, and the room within which the result is checked. */
const [USUAL_OVERSHOOT, MOST_OVERSHOOT] = [1.2, 3.5];
const PROMISED_DBTP = -1.1;
const MOST_TAKES = 3;

interface Wanted {
  /** In LUFS. Without one, the sound keeps its own level. */
  target: number | undefined;
  loops: boolean;
}

/** Writes the sound at its level: as WAV if short, and compressed if long. */
export async function master(sound: Sound, wanted: Wanted, context: ProviderContext): Promise<Written> {
  if (isTooLargeForWav(sound)) {
    const result = await compressed(sound, wanted, context);
    if ("file" in result) return result;
    notice(`the result is a large WAV file, since ${result.why}`);
  }
  const { target, loops } = wanted;
  const { signal } = context;
  // With no level asked for, the limiter only keeps a crossfade from clipping.
  const ceiling = target === undefined ? 0 : CEILING_DBTP;
  const levelled = await setLevel(sound, target, { signal, ceiling, loops });
  const file = join(context.scratchFolder(), "sound.wav");
  await writeWav(file, levelled.sound, signal);
  return { file, loudness: levelled.loudness };
}

async function compressed(
  sound: Sound,
  { target, loops }: Wanted,
  context: ProviderContext,
): Promise<Written | { why: string }> {
  // Opus holds samples past full scale, so a crossfade needs no limiter.
  if (target === undefined) return compress(sound, context);
  const { signal } = context;
  const levels = await measureLevels(sound, signal);
  let ceiling = CEILING_DBTP - USUAL_OVERSHOOT;
  for (let take = 1; ; take++) {
    const levelled = await setLevel(sound, target, { levels, ceiling, loops });
    const result = await compress(levelled.sound, context);
    if ("why" in result || levelled.peak + MOST_OVERSHOOT <= PROMISED_DBTP) return result;

    const decoded = await openSound(result.file, "the result", context);
    const heard = await measureLevels(decoded, signal).finally(decoded.close);
    const excess = truePeak(heard) - PROMISED_DBTP;
    if (excess <= 0 || take === MOST_TAKES)
      return { file: result.file, loudness: toRecorded(integratedLoudness(heard.power)) };
    ceiling = levelled.peak - excess - take / 2;
  }
}
