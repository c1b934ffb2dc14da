import { readIndex } from "../shared/pack.ts";

export interface Language {
  /** As ISO 15924 has it: `Latn`. */
  script: string;
  /** In lower case. Empty for Chinese, Japanese and Korean. */
  letters: string;
}

export interface LetterIndex {
  languages: Record<string, Language>;
  /** From English names, in lower case, to tags. */
  names: Record<string, string>;
  /** From `Cyrl` to `cyrillic`, as Fontsource names its subsets. */
  scripts: Record<string, string>;
}

/** These fonts differ in their rarer characters, so they go by Fontsource's subset, or by a few common ones. */
const CJK: Record<string, { subset: string; sample: string }> = {
  Hans: { subset: "chinese-simplified", sample: "的这们说" },
  Hant: { subset: "chinese-traditional", sample: "的這們說" },
  Jpan: { subset: "japanese", sample: "あアの気" },
  Kore: { subset: "korean", sample: "한글" },
};

/** Undefined if CLDR does not know the tag. "sr-Latn" and "zh-TW" are written otherwise than "sr" and "zh". */
export function languageOf(tag: string): Language | undefined {
  const { languages } = readIndex<LetterIndex>("letters");
  if (!/^[a-z]{2,3}(?:[-_][a-z]{4})?(?:[-_](?:[a-z]{2}|\d{3}))?$/i.test(tag)) return undefined;
  const { language, script } = new Intl.Locale(tag.replaceAll("_", "-")).maximize();
  return [languages[`${language}-${script}`], languages[language]].find((each) => each?.script === script);
}

/** What a font lacks of a language, in words. Where its letters are not known, its subsets stand for them. */
export function lacking(
  { script, letters }: Language,
  font: { letters?: string; subsets: string[] },
): string {
  const { subset, sample = letters } = CJK[script] ?? {};
  if (font.letters === undefined || (subset && font.subsets.length > 0)) {
    const name = subset ?? readIndex<LetterIndex>("letters").scripts[script] ?? script;
    return font.subsets.includes(name) ? "" : `${name.replace(/(.*)-(.*ified|.*ional)/, "$2 $1")} letters`;
  }
  const absent = [...sample].filter((letter) => !font.letters?.includes(letter));
  return absent.slice(0, 6).join(" ") + (absent.length > 6 ? " …" : "");
}

/** The letters that a file draws, within its `unicode-range`. Capitals are taken to come with them. */
export function lettersIn({ characterSet }: { characterSet: number[] }, range = "U+0-10FFFF"): string {
  const ranges = range.split(",").map((part) =>
    part
      .trim()
      .slice(2)
      .split("-")
      .map((end) => Number.parseInt(end, 16)),
  );
  return characterSet
    .filter((code) => ranges.some(([first = 0, last = first]) => code >= first && code <= last))
    .map((code) => String.fromCodePoint(code))
    .filter((letter) => /[\p{Ll}\p{Lo}\p{Lm}\p{M}]/u.test(letter))
    .join("");
}
