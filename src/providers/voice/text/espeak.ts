import { MediaError } from "../../../core/errors.ts";
import { findTool } from "../../../core/process/find-tool.ts";
import { toolFailure } from "../../../core/process/outcome.ts";
import { runTool } from "../../../core/process/run-tool.ts";
import type { Language } from "../language.ts";
import type { Sounded } from "./script.ts";

/** The voices whose phonemes Kokoro was trained on. */
export const ESPEAK_VOICES: Record<string, string> = {
  es: "es",
  fr: "fr-fr",
  hi: "hi",
  it: "it",
  pt: "pt-br",
};

const TIMEOUT_MS = 120_000;
/** espeak-ng reads its input a line of 1,000 bytes at a time. */
const WORDS_IN_A_CLAUSE = 25;
/** Phonemes that no word has, said between lines, since one line may give several or none. */
const DIVIDER = "[[p'apapapapa]]";
/** The sounds that Kokoro writes as one letter. */
const TIED: Record<string, string> = {
  "a^ɪ": "I",
  "a^ʊ": "W",
  "d^z": "ʣ",
  "d^ʒ": "ʤ",
  "e^ɪ": "A",
  "o^ʊ": "O",
  "ə^ʊ": "Q",
  "s^s": "S",
  "t^s": "ʦ",
  "t^ʃ": "ʧ",
  "ɔ^ɪ": "Y",
};

interface Parted {
  before: string;
  text: string;
  after: string;
}

/**
 * espeak-ng does not say which sounds are which word's. So it reads each clause, for the liaisons and
 * weak forms, and each word alone, which shows how many of the clause's groups of sounds are that word's.
 */
export async function espeakPhonemes(
  sentences: string[][],
  language: Language,
  signal: AbortSignal,
): Promise<Sounded[][]> {
  const clauses = sentences.map((words) => clausesOf(words.map(parted)));
  const lines = new Set(clauses.flat().flatMap((words) => [lineOf(words), ...words.map(({ text }) => text)]));
  const read = await readAloud([...lines], ESPEAK_VOICES[language.code] ?? language.code, signal);
  return clauses.map((sentence) =>
    sentence.flatMap((words) => {
      const alone = words.map(({ text }) => read.get(text) ?? []);
      const together = [...(read.get(lineOf(words)) ?? [])];
      const agree = together.length === alone.flat().length;
      return words.map(({ before, after }, at) => {
        const groups = alone[at] ?? [];
        return { phonemes: before + (agree ? together.splice(0, groups.length) : groups).join(" ") + after };
      });
    }),
  );
}

function parted(spoken: string): Parted {
  const [before = ""] = /^[“(¿¡]*/.exec(spoken) ?? [];
  const [after = ""] = /[.,;:!?…—()“”]{0,12}$/.exec(spoken.slice(before.length)) ?? [];
  const text = spoken.slice(before.length, spoken.length - after.length).replace(/[[\]]/g, " ");
  return { before, text, after };
}

function clausesOf(words: Parted[]): Parted[][] {
  const clauses: Parted[][] = [];
  for (const [at, word] of words.entries()) {
    const open = clauses.at(-1);
    if (open && open.length < WORDS_IN_A_CLAUSE && !words[at - 1]?.after) open.push(word);
    else clauses.push([word]);
  }
  return clauses;
}

function lineOf(words: Parted[]): string {
  return words.map(({ text }) => text).join(" ");
}

async function readAloud(
  lines: string[],
  voice: string,
  signal: AbortSignal,
): Promise<Map<string, string[]>> {
  const args = ["-q", "-b", "1", "--ipa", "--tie=^", "-v", voice];
  const stdin = lines.map((line) => `${DIVIDER}\n${line}\n`).join("");
  const path = findTool("espeak-ng") ?? "espeak-ng";
  const result = await runTool(path, args, { signal, stdin, timeoutMs: TIMEOUT_MS });
  if (result.status !== 0) throw toolFailure("espeak-ng", result);
  const [divider = ""] = result.stdout.trimStart().split(/\r?\n/, 1);
  const readings = result.stdout.split(divider).slice(1);
  if (readings.length !== lines.length) {
    throw new MediaError("bad_reply", "espeak-ng gave phonemes that could not be read", "Update espeak-ng.");
  }
  return new Map(lines.map((line, at) => [line, forKokoro(readings[at] ?? "").match(/\S+/g) ?? []]));
}

function forKokoro(ipa: string): string {
  return (
    ipa
      // A change of language, as `(en)`.
      .replace(/\([^()]*\)/g, "")
      .replace(/.\^./g, (tied) => TIED[tied] ?? tied)
      .replace(/[\^-]/g, "")
      .replaceAll("ɦ", "h")
      .normalize("NFD")
      .replaceAll("c\u0327", "ç")
  );
}
