import { MediaError } from "../../../core/errors.ts";
import type { Unmet } from "../../../core/ledger/record.ts";
import { firstFew } from "../../../core/notice.ts";
import { showProgress } from "../../../core/progress.ts";
import type { ProviderContext } from "../../../core/provider.ts";
import { soundOf } from "../../../core/sound/sound.ts";
import type { Speaker } from "../narrate.ts";
import { gapOf, joined, type Span, type Speech, trimmed } from "../speech.ts";
import { type PhonemeSentence, phonemize } from "../text/phonemes.ts";
import type { Script } from "../text/script.ts";
import type { Voice } from "../voices.ts";
import { runModel, warmUp } from "./model.ts";
import { passagesOf, spansOf, tokensOf } from "./passages.ts";
import { styleOf } from "./voices.ts";

export const ENGINE = "kokoro-82m";
const RATE = 24_000;
/** About 11 seconds. Memory grows with the length of a passage, and the model rushes much longer ones. */
const LONGEST_PASSAGE = 180;

/** Kokoro in this process. */
export async function speakerFor(
  script: Script,
  voice: Voice,
  context: ProviderContext,
): Promise<Speaker<PhonemeSentence>> {
  warmUp(context);
  const sentences = await phonemize(script, voice.language, context.signal);
  const unspoken = new Set(sentences.flatMap(({ words }) => words.flatMap((word) => word.unspoken ?? [])));
  if (passagesOf(phonemesIn(sentences), LONGEST_PASSAGE).length === 0) {
    const message = `voice "${voice.id}" can say none of the script`;
    throw new MediaError("empty_script", message, "Give the script's language as --lang.");
  }
  const why = `${voice.id} cannot say it; write it as [SHOWN](spoken)`;
  const unmet: Unmet[] = unspoken.size > 0 ? [{ wish: `saying ${firstFew([...unspoken], 20)}`, why }] : [];
  return {
    engine: ENGINE,
    script: { ...script, sentences },
    unmet,
    speak: (some, speed) => speak(phonemesIn(some), speed, voice, context),
  };
}

function phonemesIn(sentences: readonly PhonemeSentence[]): string[][] {
  return sentences.map(({ words }) => words.map(({ phonemes }) => phonemes));
}

async function speak(
  sentences: string[][],
  speed: number,
  voice: Voice,
  context: ProviderContext,
): Promise<Speech> {
  const passages = passagesOf(sentences, Math.round(LONGEST_PASSAGE * Math.min(1, speed)));
  const parts: (Speech | number)[] = [
    { sound: soundOf(RATE, [new Float32Array()]), spans: [], isEstimated: false },
  ];
  const owners: number[] = [];
  await showProgress("speaking", async (update) => {
    for (const [done, passage] of passages.entries()) {
      if (done > 0) update("speaking", { done, total: passages.length });
      const tokens = tokensOf(passage);
      const style = styleOf(voice, tokens.length - 2);
      const { samples, frames } = await runModel({ tokens, style, speed }, context);
      const spans = spansOf(passage, frames);
      owners.push(...spans.map(({ word }) => word));
      parts.push(trimmed({ sound: soundOf(RATE, [samples]), spans, isEstimated: false }));
      if (done < passages.length - 1) parts.push(gapOf((passage.at(-1)?.gap ?? 0) / speed));
    }
  });
  const speech = joined(parts);
  let end = 0;
  // A word lasts from its first piece to its last. One that cannot be said takes no time.
  const spans = sentences.flat().map((_, word): Span => {
    const start = speech.spans[owners.indexOf(word)]?.start ?? end;
    end = speech.spans[owners.lastIndexOf(word)]?.end ?? end;
    return { start, end };
  });
  return { ...speech, spans };
}
