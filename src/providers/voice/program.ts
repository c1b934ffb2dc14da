import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { MediaError } from "../../core/errors.ts";
import type { ProviderContext } from "../../core/provider.ts";
import { soundOf } from "../../core/sound/sound.ts";
import { openWav } from "../../core/sound/wav.ts";
import type { Speaker } from "./narrate.ts";
import type { Span } from "./speech.ts";
import { spokenText, type Word } from "./text/script.ts";
import { estimatedSpans } from "./timings.ts";

export const SPEECH_TIMEOUT_MS = 10 * 60_000;

/** One run of a speech program. */
export interface Take {
  words: Word[];
  /** The words as one line of plain text, and a file that holds it. */
  text: string;
  textFile: string;
  /** The WAV file to write. */
  file: string;
  /** 1 is the voice's own pace. */
  speed: number;
}

/** `speak` for a program that turns a text file into a WAV file. `run` gives the words' times if it knows them. */
export function speakingThrough(
  program: string,
  context: ProviderContext,
  run: (take: Take) => Promise<Span[] | undefined>,
): Speaker["speak"] {
  return async (sentences, speed) => {
    const folder = context.scratchFolder();
    const words = sentences.flatMap((sentence) => sentence.words);
    const [text, textFile, file] = [spokenText(words), join(folder, "script.txt"), join(folder, "take.wav")];
    writeFileSync(textFile, `${text}\n`);
    const spans = await run({ words, text, textFile, file, speed });
    const wav = openWav({ file });
    if (!wav) throw new MediaError("bad_reply", `${program} wrote no WAV file`, `Update ${program}.`);
    const sound = soundOf(wav.rate, wav.read(0, wav.frames).slice(0, 1));
    wav.close();
    return { sound, spans: spans ?? estimatedSpans(words, sound), isEstimated: !spans };
  };
}
