// Prints the loudness of each part of each mood, played alone, for balancing the gains in src/providers/bed/styles.
// Usage: bun scripts/bed/mix-levels.ts [MOOD…]
// Leading parts sit near -24 LUFS, bass and kick near -26, pads near -30 and cymbals near -37.

import { integratedLoudness, levelMeter } from "../../src/core/sound/loudness.ts";
import { compose } from "../../src/providers/bed/composing/compose.ts";
import { meterOf } from "../../src/providers/bed/mood.ts";
import { MOODS } from "../../src/providers/bed/moods.ts";
import { perform } from "../../src/providers/bed/recording/perform.ts";
import { SAMPLE_RATE } from "../../src/providers/bed/recording/timing.ts";

const wanted = process.argv.slice(2);
for (const [name, mood] of Object.entries(MOODS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  // Three bars are too few for an intro, so every part plays throughout.
  const score = compose({
    mood,
    seconds: (3 * 60 * meterOf(mood).beats) / mood.bpm + 1.9,
    bpm: mood.bpm,
    tonic: 2,
    seed: name,
  });
  for (const [index, track] of score.tracks.entries()) {
    const meter = levelMeter(SAMPLE_RATE);
    for await (const chunk of perform({ ...score, seconds: score.endsAt, tracks: [track] })) meter.add(chunk);
    const { role, instrument } = track.part;
    console.log(`${name}.${index} ${integratedLoudness(meter.power).toFixed(1)} ${role} ${instrument}`);
  }
}
