import { join } from "node:path";
import { inspect } from "../../core/content/inspect.ts";
import type { Unmet } from "../../core/ledger/record.ts";
import type { ProviderContext, WordTiming } from "../../core/provider.ts";
import { type Sound, secondsOf } from "../../core/sound/sound.ts";
import { writeWav } from "../../core/sound/wav.ts";
import { openSound } from "../fit/codec.ts";
import { joined, part, type Span, type Speech, type Timings } from "./speech.ts";
import { type Script, wordsIn } from "./text/script.ts";
import { estimatedSpans, type Timed, timedScript, timingsFrom } from "./timings.ts";

interface Recording extends Timed {
  /** The file that was given, unless pauses were put into a copy. */
  content: { file: string };
  unmet: Unmet[];
}

/**
 * For speech that a service or a plugin made from the script's `spokenText`, with the words that it reports, if
 * any: its timings and captions, and the script's pauses.
 */
export async function fromRecording(
  script: Script,
  file: string,
  heard: readonly WordTiming[],
  context: ProviderContext,
): Promise<Recording> {
  const words = wordsIn(script);
  const { facts } = await inspect({ file }, { type: "voice", name: "the speech" });
  const hasPauses = script.pause > 0 || script.sentences.some(({ pause }) => pause > 0);
  // Speech that cannot be decoded is still good, and may have been paid for.
  const needsSound = hasPauses || heard.length === 0;
  const sound = needsSound ? await openSound(file, "the speech", context).catch(() => undefined) : undefined;
  context.signal.throwIfAborted();
  try {
    const seconds = sound ? secondsOf(sound) : Math.max(facts.duration ?? 0, heard.at(-1)?.end ?? 0);
    const timings =
      sound && heard.length === 0
        ? { spans: estimatedSpans(words, sound), isEstimated: true }
        : timingsFrom(words, heard, seconds);
    if (!hasPauses || !sound) {
      const why = "the speech came compressed, and could not be opened; install ffmpeg";
      const unmet = hasPauses ? [{ wish: "[pause]", why }] : [];
      return { content: { file }, unmet, ...timedScript(script, timings, seconds) };
    }
    const speech = withPauses(script, sound, timings);
    const copy = join(context.scratchFolder(), "speech.wav");
    await writeWav(copy, speech.sound, context.signal);
    return { content: { file: copy }, unmet: [], ...timedScript(script, speech, secondsOf(speech.sound)) };
  } finally {
    sound?.close();
  }
}

/** Cuts halfway between the words around each pause, and widens the gap there. */
function withPauses(script: Script, sound: Sound, { spans, isEstimated }: Timings): Speech {
  const parts: (Speech | number)[] = [script.pause];
  let [first, last, from] = [0, 0, 0];
  for (const { words, pause } of script.sentences) {
    last += words.length;
    const [end = 0, next] = [spans[last - 1]?.end, spans[last]?.start];
    if (pause === 0 && next !== undefined) continue;
    const to = next === undefined ? secondsOf(sound) : Math.max(from, (end + next) / 2);
    const moved = spans
      .slice(first, last)
      .map((span): Span => ({ start: span.start - from, end: span.end - from }));
    parts.push({ sound: part(sound, from, to), spans: moved, isEstimated }, pause - ((next ?? to) - end));
    [first, from] = [last, to];
  }
  return joined(parts);
}
