import { join } from "node:path";
import { MediaError } from "../../core/errors.ts";
import type { Unmet } from "../../core/ledger/record.ts";
import { SPEEDS } from "../../core/limits.ts";
import type { Offers, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { SPEECH_RELEASE, setLevel } from "../../core/sound/level.ts";
import { secondsOf } from "../../core/sound/sound.ts";
import { writeWav } from "../../core/sound/wav.ts";
import { GENERATED_LICENSE } from "../shared/licenses.ts";
import { clamp } from "../shared/numbers.ts";
import type { Language } from "./language.ts";
import { gapOf, joined, type Speech, trimmed } from "./speech.ts";
import { readScript, type Script, type Sentence } from "./text/script.ts";
import { timedScript } from "./timings.ts";
import { doubtAbout, tagOf, type Voice } from "./voices.ts";

const LOUDNESS_LUFS = -16;
/** How far a paced script may miss `--duration`, as a share of it. */
const TOLERANCE = 0.03;
/** An engine's pauses do not stretch as its words do, so one correction may not be enough. */
const MOST_TAKES = 5;

/** What a local engine does. The rest of a voice is the same for all of them. */
export interface Speaker<S extends Sentence = Sentence> {
  engine: string;
  script: Script & { sentences: S[] };
  /** Speaks sentences with no `[pause]` between them. A speed of 1 is the voice's own pace. */
  speak(sentences: S[], speed: number): Promise<Speech>;
  draft?: true;
  /** What its terms forbid, in a sentence. */
  restricted?: string;
  unmet?: Unmet[];
}

export function scriptOf({ intent }: MediaRequest, language: Language): Script {
  const script = readScript(intent, language);
  if (script.sentences.length > 0) return script;
  throw new MediaError("empty_script", "the script has no words to speak", "Give a script with words in it.");
}

/** A finished voice: with its pauses, paced, trimmed, levelled and timed. */
export async function* narrate<S extends Sentence>(
  speaker: Speaker<S>,
  voice: Voice,
  request: MediaRequest,
  { signal, scratchFolder }: ProviderContext,
): Offers {
  const { speech, unmet } = await paced(speaker, request);
  const { sound, loudness } = await setLevel(speech.sound, LOUDNESS_LUFS, {
    signal,
    release: SPEECH_RELEASE,
  });
  if (loudness === undefined) {
    throw new MediaError("no_output", `${speaker.engine} gave only silence`, "Try another voice.");
  }
  const file = join(scratchFolder(), "speech.wav");
  await writeWav(file, sound, signal);
  const { companions, timings } = timedScript(speaker.script, speech, secondsOf(sound));
  yield {
    content: { file },
    source: "generated",
    description: request.intent,
    provenance: {
      engine: speaker.engine,
      voice: voice.id,
      lang: tagOf(voice.language),
      timings,
      draft: speaker.draft,
      restricted: speaker.restricted,
      // The voices whose licence we know ask nothing of what they speak.
      license: voice.license && GENERATED_LICENSE,
    },
    companions,
    fields: { loudness },
    unmet: [...doubtAbout(voice, request), ...(speaker.unmet ?? []), ...unmet],
  };
  return { reason: "no other take" };
}

async function take<S extends Sentence>(speaker: Speaker<S>, speed: number): Promise<Speech> {
  const sentences: S[] = speaker.script.sentences;
  const parts: (Speech | number)[] = [speaker.script.pause];
  let from = 0;
  for (const [at, { pause }] of sentences.entries()) {
    if (pause === 0 && at < sentences.length - 1) continue;
    parts.push(trimmed(await speaker.speak(sentences.slice(from, at + 1), speed)), gapOf(pause));
    from = at + 1;
  }
  return joined(parts);
}

/** Speaks again and again at another pace until it lasts `--duration`. If no pace does, the first take stands. */
async function paced<S extends Sentence>(
  speaker: Speaker<S>,
  { duration, speed: asked }: MediaRequest,
): Promise<{ speech: Speech; unmet: Unmet[] }> {
  let speed = asked ?? 1;
  const first = await take(speaker, speed);
  if (duration === undefined) return { speech: first, unmet: [] };
  const pauses = speaker.script.sentences.reduce((sum, { pause }) => sum + pause, speaker.script.pause);
  const tolerance = Math.max(0.05, duration * TOLERANCE);
  // The nearest speeds so far that were too slow and too fast.
  let [slow, fast] = [0, Number.POSITIVE_INFINITY];
  for (let speech = first, takes = 1; ; takes++) {
    const seconds = secondsOf(speech.sound);
    if (Math.abs(seconds - duration) <= tolerance) {
      const why = `--duration needs a speed of ${speed.toFixed(2)}`;
      const unmet = asked !== undefined && speed !== asked ? [{ wish: `--speed ${asked}`, why }] : [];
      return { speech: joined([speech, duration - seconds]), unmet };
    }
    if (seconds > duration) slow = speed;
    else fast = speed;
    const needed = (speed * (seconds - pauses)) / (duration - pauses);
    const guess = needed > slow && needed < fast ? needed : (slow + fast) / 2;
    const next = clamp(guess, SPEEDS.slowest, SPEEDS.fastest);
    const isHopeless = duration <= pauses || needed > SPEEDS.fastest * 1.2 || needed < SPEEDS.slowest / 1.2;
    if (isHopeless || next === speed || takes === MOST_TAKES) break;
    speed = next;
    speech = await take(speaker, speed);
  }
  const why = `the script takes ${secondsOf(first.sound).toFixed(1)} s, and cannot be paced that far; change it`;
  return { speech: first, unmet: [{ wish: `--duration ${duration}`, why }] };
}
