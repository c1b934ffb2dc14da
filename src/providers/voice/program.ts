import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { MediaError } from "../../core/errors.ts";
import { runTool, type ToolOptions, type ToolResult } from "../../core/process/run-tool.ts";
import type { ProviderContext } from "../../core/provider.ts";
import { soundOf } from "../../core/sound/sound.ts";
import { openWav } from "../../core/sound/wav.ts";
import type { Speaker } from "./narrate.ts";
import type { Span } from "./speech.ts";
import { spokenText, type Word } from "./text/script.ts";
import { estimatedSpans } from "./timings.ts";

const TIMEOUT_MS = 10 * 60_000;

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
  run(args: string[], options?: Pick<ToolOptions, "stdin" | "env">): Promise<ToolResult>;
}

/** `speak` for a program that turns a text file into a WAV file. `speak` gives the words' times if it knows them. */
export function speakingThrough(
  { program, path }: { program: string; path: string },
  { signal, scratchFolder }: ProviderContext,
  speak: (take: Take) => Promise<Span[] | undefined>,
): Speaker["speak"] {
  const run: Take["run"] = (args, options) =>
    runTool(path, args, { ...options, signal, timeoutMs: TIMEOUT_MS });
  return async (sentences, speed) => {
    const folder = scratchFolder();
    const words = sentences.flatMap((sentence) => sentence.words);
    const [text, textFile, file] = [spokenText(words), join(folder, "script.txt"), join(folder, "take.wav")];
    writeFileSync(textFile, `${text}\n`);
    const spans = await speak({ words, text, textFile, file, speed, run });
    const wav = openWav({ file });
    if (!wav) throw new MediaError("bad_reply", `${program} wrote no WAV file`, `Update ${program}.`);
    const sound = soundOf(wav.rate, wav.read(0, wav.frames).slice(0, 1));
    wav.close();
    return { sound, spans: spans ?? estimatedSpans(words, sound), isEstimated: !spans };
  };
}
