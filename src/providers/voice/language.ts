import { MediaError } from "../../core/errors.ts";
import type { MediaRequest } from "../../core/request.ts";
import { judgeLatin } from "./text/latin-language.ts";

export interface Language {
  /** Lower case, such as `pt`. */
  code: string;
  /** Lower case, such as `br`. */
  region?: string;
  /** Judged only from common words in Latin letters, so a voice that the user names overrules it. */
  isGuess?: boolean;
  /** The script does not look like English, and shows no other language plainly. The user should be told. */
  isUnsure?: boolean;
}

const KANA = /[\p{sc=Hira}\p{sc=Kana}]/u;
/** A writing system gives the language away; where several share one, their own letters tell them apart. */
const WRITING: [system: RegExp, language: string, ...others: [letters: RegExp, language: string][]][] = [
  [/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/gu, "zh", [KANA, "ja"]],
  [/\p{sc=Hangul}/gu, "ko"],
  [/\p{sc=Cyrillic}/gu, "ru", [/[іїєґ]/iu, "uk"], [/[ђћџљњј]/iu, "sr"]],
  [/\p{sc=Arabic}/gu, "ar", [/[ٹڈڑںے]/u, "ur"], [/[پچژگکی]/u, "fa"]],
  [/\p{sc=Devanagari}/gu, "hi"],
  [/\p{sc=Bengali}/gu, "bn"],
  [/\p{sc=Tamil}/gu, "ta"],
  [/\p{sc=Telugu}/gu, "te"],
  [/\p{sc=Greek}/gu, "el"],
  [/\p{sc=Hebrew}/gu, "he"],
  [/\p{sc=Thai}/gu, "th"],
];
/** Each of these is a syllable or a word, and says as much as about three letters. */
const DENSE = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hangul}]/gu;

/** Addresses and pauses are written in Latin letters in every language. */
const NOT_PROSE = /https?:\/\/[^\s)]+|\[pause[^[\]]*\]/gi;

/**
 * The language that a script is to be spoken in: `--lang`, or else the one that the project `confirmed`,
 * unless the text plainly shows another.
 */
export function languageOf(
  { intent, lang }: Pick<MediaRequest, "intent" | "lang">,
  confirmed?: string,
): Language {
  const text = intent.normalize("NFC").replace(NOT_PROSE, " ");
  const written = writtenLanguage(text);
  if (lang === undefined) {
    const usual = confirmed === undefined ? undefined : parseLanguage(confirmed);
    const shown = written ?? (isChineseWithNames(text) ? "zh" : undefined);
    if (shown) return usual && couldBe(usual.code, shown) ? usual : { code: shown };
    const judged = judgeLatin(text, usual?.code);
    return { ...(judged.code === usual?.code && usual), ...judged, isGuess: true };
  }
  const stated = parseLanguage(lang);
  if (!stated) throw refusal(`--lang "${lang}" is not a language tag`, "Write it like --lang en or pt-BR.");
  if (written && new Intl.Locale(lang.replaceAll("_", "-")).maximize().script === "Latn") {
    const fix = "Give the script's own language as --lang: nothing here translates.";
    throw refusal(`the script is not written in ${languageName(stated)}`, fix);
  }
  return stated;
}

/** Reads `pt-BR`, and also `pt_BR`, as system settings write it. */
export function parseLanguage(tag: string): Language | undefined {
  if (!/^[a-z]{2,3}([-_]|$)/i.test(tag)) return undefined;
  try {
    const { language, region } = new Intl.Locale(tag.replaceAll("_", "-"));
    return { code: language, region: region?.toLowerCase() };
  } catch {
    return undefined;
  }
}

export function languageName({ code }: Language): string {
  if (code === "en") return "English";
  if (code === "und") return "this writing system";
  return new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;
}

function refusal(message: string, fix: string): MediaError {
  return new MediaError("invalid_argument", message, fix, { exitStatus: 2, details: { final: true } });
}

/** Undefined for text that is mostly in Latin letters, and `und` for a writing system that is not listed. */
function writtenLanguage(text: string): string | undefined {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const latin = count(/\p{sc=Latin}/gu);
  const others = count(/\p{L}/gu) - latin;
  if (others + 2 * count(DENSE) <= latin) return undefined;
  const [system, language, ...rivals] = WRITING.reduce((a, b) => (count(b[0]) > count(a[0]) ? b : a));
  if (count(system) * 2 < others) return "und";
  return rivals.find(([letters]) => letters.test(text))?.[1] ?? language;
}

/** As "用 GitHub Actions 部署": most letters are Latin, but most words are not. */
function isChineseWithNames(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return !KANA.test(text) && count(/\p{sc=Han}/gu) >= Math.max(3, count(/\p{sc=Latin}+/gu));
}

/** Bulgarian is written as Russian is, and Japanese may be written as Chinese. */
function couldBe(code: string, written: string): boolean {
  const systemOf = (language: string): string | undefined =>
    new Intl.Locale(language).maximize().script?.replace(/Hant|Jpan/, "Hans");
  if (written === "und") return systemOf(code) !== "Latn";
  const isByItsOwnLetters = !WRITING.some(([, language]) => language === written);
  return code === written || (!isByItsOwnLetters && systemOf(code) === systemOf(written));
}
