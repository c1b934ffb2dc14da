import { type CaptionWord, timingCompanions } from "../../core/captions.ts";
import type { Offer, WordTiming } from "../../core/provider.ts";
import type { Sound } from "../../core/sound/sound.ts";
import { audibleBlocks, BLOCK_SECONDS, type Span, type Timings } from "./speech.ts";
import type { Script, Word } from "./text/script.ts";

/** A shorter silence is the closure of a consonant. */
const PAUSE_BLOCKS = 12;
const ENDS_PHRASE = /\p{P}$/u;

/** What an offer of speech carries: its companions, and the value of `provenance.timings`. */
export type Timed = Pick<Offer, "companions"> & { timings: "engine" | "estimated" };

export function timedScript(script: Script, { spans, isEstimated }: Timings, seconds: number): Timed {
  const words = script.sentences
    .flatMap(({ words }) =>
      words.map(({ shown }, at) => ({ word: shown, endsSentence: at === words.length - 1 })),
    )
    .map((word, at): CaptionWord => ({ ...word, ...(spans[at] as Span) }));
  return { companions: timingCompanions(words, seconds), timings: isEstimated ? "estimated" : "engine" };
}

/**
 * The script's words, timed by the words that a service or a plugin reports, which it may have split in its own
 * way. They are matched letter by letter. If the letters differ, or there are none, the times are estimates.
 */
export function timingsFrom(words: readonly Word[], heard: readonly WordTiming[], seconds: number): Timings {
  const reported = heard
    .map((each) => ({ ...each, letters: lettersOf(each.word) }))
    .filter((each) => each.letters);
  const all = reported.map(({ letters }) => letters).join("");
  const own = (["spoken", "shown"] as const)
    .map((form) => words.map((word) => lettersOf(word[form])))
    .find((letters) => letters.join("") === all);
  if (all === "") return { spans: spread(words, [{ start: 0, end: seconds }]), isEstimated: true };
  if (!own) return { spans: spread(words, reported), isEstimated: true };
  const letters = reported.flatMap(({ letters: { length }, start, end }) =>
    Array.from({ length }, (_, at) => ({
      start: start + ((end - start) * at) / length,
      end: start + ((end - start) * (at + 1)) / length,
    })),
  );
  let at = 0;
  const spans = own.map(({ length }) => {
    const [first, last] = [letters[at], letters[at + length - 1]];
    at += length;
    const end = last?.end ?? 0;
    return { start: length > 0 && first ? first.start : end, end };
  });
  return { spans, isEstimated: false };
}

/** For an engine that tells nothing: each pause in the sound is given to the punctuation that falls nearest. */
export function estimatedSpans(words: readonly Word[], sound: Sound): Span[] {
  let runs = runsOf(audibleBlocks(sound));
  const spans: Span[] = [];
  let from = 0;
  for (const [at, word] of words.entries()) {
    if (!ENDS_PHRASE.test(word.spoken) || at === words.length - 1) continue;
    const phrase = words.slice(from, at + 1);
    const expected = (lengthOf(runs) * weightOf(phrase)) / weightOf(words.slice(from));
    let [taken, error, elapsed] = [0, 0.25 + 0.25 * expected, 0];
    for (const [index, { start, end }] of runs.slice(0, -1).entries()) {
      elapsed += end - start;
      if (Math.abs(elapsed - expected) < error) [taken, error] = [index + 1, Math.abs(elapsed - expected)];
    }
    if (taken === 0) continue;
    spans.push(...spread(phrase, runs.slice(0, taken)));
    [runs, from] = [runs.slice(taken), at + 1];
  }
  return [...spans, ...spread(words.slice(from), runs)];
}

/** Shares out stretches of sound by how long each word takes to say. */
function spread(words: readonly Word[], runs: readonly Span[]): Span[] {
  const secondsEach = lengthOf(runs) / weightOf(words);
  let [run, before, elapsed] = [0, 0, 0];
  const runLength = (): number => lengthOf(runs.slice(run, run + 1));
  const timeNow = (slack: number): number => {
    for (; run < runs.length - 1 && elapsed + slack > before + runLength(); run++) before += runLength();
    return (runs[run]?.start ?? 0) + Math.max(0, elapsed - before);
  };
  return words.map((word) => {
    const start = timeNow(1e-6);
    elapsed += weightOf([word]) * secondsEach;
    return { start, end: timeNow(-1e-6) };
  });
}

function runsOf(audible: readonly boolean[]): Span[] {
  const runs: Span[] = [];
  for (const [block, isHeard] of audible.entries()) {
    if (!isHeard) continue;
    const [last, end] = [runs.at(-1), (block + 1) * BLOCK_SECONDS];
    if (last && end - last.end <= PAUSE_BLOCKS * BLOCK_SECONDS) last.end = end;
    else runs.push({ start: block * BLOCK_SECONDS, end });
  }
  return runs;
}

function lengthOf(runs: readonly Span[]): number {
  return runs.reduce((sum, { start, end }) => sum + Math.max(0, end - start), 0);
}

/** In letters. A digit or a Chinese character is a whole syllable, and speech slows at the end of a phrase. */
function weightOf(words: readonly Word[]): number {
  return words.reduce((sum, { spoken }) => {
    const syllables = spoken.match(/[\p{N}\p{sc=Han}\p{sc=Hangul}]/gu)?.length ?? 0;
    return sum + 0.5 + lettersOf(spoken).length + 3 * syllables + (ENDS_PHRASE.test(spoken) ? 2.5 : 0);
  }, 0);
}

function lettersOf(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
