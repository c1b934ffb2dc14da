import { findTool } from "../../../core/process/find-tool.ts";
import type { Decline } from "../../../core/provider.ts";
import { type Language, languageName } from "../language.ts";
import { englishPhonemes } from "./english/phonemes.ts";
import { ESPEAK_VOICES, espeakPhonemes } from "./espeak.ts";
import { isBritish, type Script, type Sounded, type Word } from "./script.ts";

export interface PhonemeSentence {
  words: (Word & Sounded)[];
  pause: number;
}

/** Kokoro takes 510 phonemes at a time, and a word is never cut in two. */
const LONGEST_WORD = 400;
const OUTSIDE_VOCABULARY =
  /[^;:,.!?—…"()“” ʣʥʦʨᵝꭧAIOQSTWYᵊa-fh-zɑɐɒæβɔɕçɖðʤəɚɛɜɟɡɥɨɪʝɯɰŋɳɲɴøɸθœɹɾɻʁɽʂʃʈʧʊʋʌɣɤχʎʒʔˈˌːʰʲ↓→↗↘ᵻ\p{M}]|(?!\u0303)\p{M}/gu;

/** Why `phonemize` cannot read this language here, if it cannot. */
export function missingFor(language: Language): Decline | undefined {
  if (language.code === "en" || language.code === "zh") return undefined;
  const name = languageName(language);
  if (!ESPEAK_VOICES[language.code]) return { reason: `cannot read ${name}` };
  if (findTool("espeak-ng")) return undefined;
  return {
    code: "espeak_missing",
    reason: `needs espeak-ng to read ${name}`,
    fix: `Install espeak-ng, for a natural voice in ${name}.`,
  };
}

/** Each word's phonemes for Kokoro, which are joined by spaces. */
export async function phonemize(
  script: Script,
  language: Language,
  signal: AbortSignal,
): Promise<PhonemeSentence[]> {
  const spoken = script.sentences.map(({ words }) => words.map((word) => word.spoken));
  let sounded: Sounded[][];
  if (language.code === "en") sounded = spoken.map((words) => englishPhonemes(words, isBritish(language)));
  else if (language.code === "zh")
    sounded = spoken.map((await import("./mandarin/phonemes.ts")).mandarinPhonemes);
  else sounded = await espeakPhonemes(spoken, language, signal);
  return script.sentences.map(({ words, pause }, sentence) => ({
    words: words.map((word, at) => checked(word, sounded[sentence]?.[at] ?? { phonemes: "" })),
    pause,
  }));
}

function checked(word: Word, sounded: Sounded): Word & Sounded {
  const phonemes = sounded.phonemes.replace(OUTSIDE_VOCABULARY, "").replace(/ +/g, " ").trim();
  if (phonemes.length > LONGEST_WORD) {
    const unspoken = `the end of ${word.shown.slice(0, 40)}…`;
    return { ...word, phonemes: phonemes.slice(0, LONGEST_WORD), unspoken };
  }
  const unspoken = /\p{L}/u.test(phonemes) ? sounded.unspoken : word.shown;
  return { ...word, phonemes, ...(unspoken && { unspoken }) };
}
