import type { WordTiming } from "./provider.ts";

export interface CaptionWord extends WordTiming {
  /** A sentence, heading or speaker's line ends with it. Left out, that is judged from its punctuation. */
  endsSentence?: boolean;
}

export interface Cue {
  text: string;
  start: number;
  end: number;
}

/** One line of a subtitle, in Latin letters. A Chinese character counts as two. */
const WIDEST = 42;
const LONGEST_SECONDS = 6;
/** A silence this long ends a cue. */
const PAUSE_SECONDS = 0.45;
/** Unless the next one comes, a cue outlasts its last word by this much, and stays at least that long. */
const [LINGER_SECONDS, SHORTEST_SECONDS] = [0.3, 1];

const WIDE = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hangul}\u3000-\u303f\uff00-\uff60]/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\u3000-\u303f\uff00-\uff60ー]/u;
const SENTENCE_END = /[.!?…。！？।][\p{Pe}\p{Pf}"']*$/u;
const ABBREVIATION = /^(\p{Lu}\p{Ll}?|Mrs|Prof|vs|(\p{L}\.)+\p{L})\.$/u;
/** A cue reads well if it starts with one of these, and badly if it ends with one. */
const CONJUNCTION = /^(and|but|or|so|that|which|when|while|because|if)$/i;
const LEADS_ON = /^(a|an|the|of|to|in|into|on|at|as|about|for|with|from|by|your|our)$/i;

/** The `word_timings` and `captions` companions of speech that lasts `seconds`. */
export function timingCompanions(
  words: readonly CaptionWord[],
  seconds?: number,
): { word_timings: string; captions: string } {
  const timings = words.map(({ word, start, end }) => ({ word, start: rounded(start), end: rounded(end) }));
  return { word_timings: `${JSON.stringify(timings)}\n`, captions: toVtt(cuesOf(words, seconds)) };
}

/** One-line cues that break at sentences and pauses. They never overlap, nor outlast `seconds`. */
export function cuesOf(words: readonly CaptionWord[], seconds = Number.POSITIVE_INFINITY): Cue[] {
  const cues = phrasesOf(words).flatMap(evenParts).map(cueOf);
  return cues.map(({ text, start, end }, at) => {
    const wanted = Math.max(end + LINGER_SECONDS, start + SHORTEST_SECONDS);
    return { text, start, end: Math.max(start + 0.001, Math.min(wanted, cues[at + 1]?.start ?? seconds)) };
  });
}

export function toVtt(cues: readonly Cue[]): string {
  const escaped = (text: string): string =>
    text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return `WEBVTT\n${cues.map((cue) => `\n${timesOf(cue, ".")}\n${escaped(cue.text)}\n`).join("")}`;
}

export function toSrt(cues: readonly Cue[]): string {
  // SubRip has no escapes. An invisible joiner keeps players from reading a tag or an arrow in the text.
  const inert = (text: string): string => text.replace(/<(?=[/a-z])|\{(?=\\)|--(?=>)/gi, "$&\u2060");
  return cues.map((cue, at) => `${at + 1}\n${timesOf(cue, ",")}\n${inert(cue.text)}\n`).join("\n");
}

function phrasesOf(words: readonly CaptionWord[]): CaptionWord[][] {
  const phrases: CaptionWord[][] = [];
  let from = 0;
  for (const [at, { word, end, endsSentence }] of words.entries()) {
    const next = words[at + 1];
    const ends = endsSentence ?? (SENTENCE_END.test(word) && !ABBREVIATION.test(word));
    if (next && !ends && next.start - end < PAUSE_SECONDS) continue;
    phrases.push(words.slice(from, at + 1));
    from = at + 1;
  }
  return phrases;
}

/** Cuts a phrase into few cues of like width, after punctuation where it can. */
function evenParts(words: CaptionWord[]): CaptionWord[][] {
  // For each count of words, the least cost of cutting so many, and where their last cue starts.
  const best = [{ cost: 0, from: 0 }];
  for (let to = 1; to <= words.length; to++) {
    const choices: typeof best = [];
    const cut = to < words.length ? costOfCut(words[to - 1]?.word ?? "", words[to]?.word ?? "") : 0;
    for (let from = to - 1; from >= 0; from--) {
      const { text, start, end } = cueOf(words.slice(from, to));
      const width = [...text].length + (text.match(WIDE)?.length ?? 0);
      if (from < to - 1 && (width > WIDEST || end - start > LONGEST_SECONDS)) break;
      choices.push({ cost: (best[from]?.cost ?? 0) + cut + (1 - width / WIDEST) ** 2, from });
    }
    best.push(choices.reduce((a, b) => (b.cost < a.cost ? b : a)));
  }
  const parts: CaptionWord[][] = [];
  for (let to = words.length; to > 0; to = best[to]?.from ?? 0) parts.push(words.slice(best[to]?.from, to));
  return parts.reverse();
}

function costOfCut(before: string, after: string): number {
  if (/[,;:—，、；：)]$/.test(before)) return 0.05;
  if ([CONJUNCTION, LEADS_ON, ABBREVIATION].some((kind) => kind.test(before))) return 0.9;
  return CONJUNCTION.test(after) ? 0.15 : LEADS_ON.test(after) ? 0.35 : 0.5;
}

function cueOf(words: readonly CaptionWord[]): Cue {
  const text = words.reduce((line, { word }) => {
    const last = line.slice(-1);
    const joins = line === "" || /\S—$/.test(line) || UNSPACED.test(last) || UNSPACED.test(word.charAt(0));
    return line + (joins ? "" : " ") + word.replace(/\s+/g, " ");
  }, "");
  return { text, start: words[0]?.start ?? 0, end: words.at(-1)?.end ?? 0 };
}

function timesOf({ start, end }: Cue, decimalMark: string): string {
  const clock = (seconds: number): string =>
    new Date(Math.round(seconds * 1000)).toISOString().slice(11, 23).replace(".", decimalMark);
  return `${clock(start)} --> ${clock(end)}`;
}

function rounded(seconds: number): number {
  return Math.round(seconds * 1000) / 1000;
}
