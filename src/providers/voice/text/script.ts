import type { Language } from "../language.ts";
import { spellOutEnglish } from "./english/spoken.ts";
import { spellOutMandarin } from "./mandarin/spoken.ts";
import { readMarkup } from "./markup.ts";
import { keptTogether } from "./other-languages.ts";
import { type Token, tokensOf } from "./tokens.ts";

export interface Word {
  /** As the script shows it, with its punctuation: `$5,` */
  shown: string;
  /** As any engine should be given it: `five dollars,` */
  spoken: string;
  /** No space stands between it and the next word, as in Chinese or after a dash. */
  joinsNext: boolean;
}

/** A word for Kokoro. */
export interface Sounded {
  /** With the word's punctuation. */
  phonemes: string;
  /** The part of the word that cannot be said. */
  unspoken?: string;
}

/** Never empty. A pause in the middle of a sentence cuts it in two. */
export interface Sentence {
  words: Word[];
  /** The seconds of silence that the script asks for after it, or 0. */
  pause: number;
}

export interface Script {
  /** The seconds of silence before the first word. */
  pause: number;
  /** Empty if there is nothing to say. */
  sentences: Sentence[];
}

/** Reads a script for any engine: what is shown, what is said, and where it stops. */
export function readScript(text: string, language: Language): Script {
  const script: Script = { pause: 0, sentences: [] };
  const passages = readMarkup(text);
  for (const [at, passage] of passages.entries()) {
    if (typeof passage === "number") {
      (script.sentences.at(-1) ?? script).pause += passage;
      continue;
    }
    let tokens = tokensOf(passage);
    if (language.code === "en") spellOutEnglish(tokens, isBritish(language));
    else if (language.code === "zh") spellOutMandarin(tokens);
    else tokens = keptTogether(tokens, language.code);
    const last = tokens.at(-1);
    // Without a mark, an engine runs a heading into the next line, and clips the word before a pause.
    if (last && !/[.,;:!?…—]/.test(last.after))
      last.after += typeof passages[at + 1] === "number" ? "," : ".";
    for (const words of sentencesOf(tokens)) script.sentences.push({ words, pause: 0 });
  }
  return script;
}

export function isBritish({ region = "" }: Language): boolean {
  return ["gb", "uk", "ie", "au", "nz", "za", "in"].includes(region);
}

export function wordsIn({ sentences }: Script): Word[] {
  return sentences.flatMap(({ words }) => words);
}

/** The text for an engine that takes plain text. */
export function spokenText(words: readonly Word[]): string {
  const runsOn = ({ joinsNext, spoken }: Word): boolean => joinsNext && !/[\p{sc=Latin}\p{P}]$/u.test(spoken);
  return words
    .map((word) => word.spoken + (runsOn(word) ? "" : " "))
    .join("")
    .trimEnd();
}

/** The text for a caption. */
export function shownText(words: readonly Pick<Word, "shown" | "joinsNext">[]): string {
  return words
    .map(({ shown, joinsNext }) => shown + (joinsNext ? "" : " "))
    .join("")
    .trimEnd();
}

function sentencesOf(tokens: Token[]): Word[][] {
  const sentences: Word[][] = [];
  let words: Word[] = [];
  for (const [at, { shown, before, text, after, joinsNext }] of tokens.entries()) {
    words.push({ shown, spoken: before + text + after, joinsNext });
    const next = tokens[at + 1];
    const isListNumber = at === 0 && /^\d{1,2}\.$/.test(shown);
    const goesOn = /[…”)]/.test(after) && /^\p{Ll}/u.test(next?.shown ?? "");
    if (next && (!/[.!?…][”)]*$/.test(after) || goesOn || isListNumber)) continue;
    sentences.push(words);
    words = [];
  }
  return sentences;
}
