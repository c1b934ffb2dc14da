/** Single words, separated by spaces or commas. */
export type WordList = string | readonly string[];

const IRREGULAR = new Map([
  ["children", "child"],
  ["feet", "foot"],
  ["knives", "knife"],
  ["leaves", "leaf"],
  ["men", "man"],
  ["mice", "mouse"],
  ["shelves", "shelf"],
  ["teeth", "tooth"],
  ["wolves", "wolf"],
  ["women", "woman"],
]);
const UNINFLECTED = /^(news|lens|series|canvas|atlas|chaos|evening|morning|ceiling|earring|wedding|winding)$/;
/** One short syllable, after which a final e tells two words apart: "tap" and "tape". */
const SHORT_SYLLABLE = /^[^aeiou]*[aeiouy][^aeiouwxy]$/;

/** Lower case, without accents or apostrophes. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (/^[ -&(-~]*$/.test(lower)) return lower;
  return lower
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/['’]s\b|['’]/g, "")
    .normalize("NFC");
}

/** Letters of any script, spelled as ranges: Unicode property classes take milliseconds to compile. */
export const LETTER =
  "[a-zA-Z0-9\\u00c0-\\u00d6\\u00d8-\\u1fff\\u3040-\\ud7ff\\ufb00-\\ufb06\\uff10-\\uff5a]";
const WORD = new RegExp(`${LETTER}+`, "g");

/** The folded words of a text. Hyphens, underscores and punctuation all separate words. */
export function splitWords(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}

/**
 * What a folded word shares with its plural and its -ing and -ed forms. Only for comparing: it need not be
 * a word. Derived words stay apart, so "clicker" is not "click".
 */
export function stem(word: string): string {
  if (word.length < 4 || word.length > 30) return IRREGULAR.get(word) ?? word;
  let base = IRREGULAR.get(word) ?? word;
  if (UNINFLECTED.test(base)) return base;
  if (base.endsWith("ies") && base.length > 4) base = `${base.slice(0, -3)}y`;
  else if (/(ss|x|zz|ch|sh)es$/.test(base)) base = base.slice(0, -2);
  else if (/[^su]s$/.test(base)) base = base.slice(0, -1);

  const root = /^(.*[aeiouy].*)ing$|^(.*[aeiouy].*[^e])ed$/.exec(base);
  if (root && !UNINFLECTED.test(base)) {
    base = root[1] ?? root[2] ?? base;
    if (base.length > 3 && /([^aeioulszf])\1$/.test(base)) return base.slice(0, -1);
    return SHORT_SYLLABLE.test(base) ? `${base}e` : base;
  }
  if (base.length > 4 && base.endsWith("ie")) return `${base.slice(0, -2)}y`;
  const bare = base.slice(0, -1);
  return base.length > 3 && base.endsWith("e") && !SHORT_SYLLABLE.test(bare) ? bare : base;
}

/** The start that every form of a stem shares: "batter" for "battery" and "batteries". */
export function sharedStart(wordStem: string): string {
  return wordStem.length > 3 ? wordStem.replace(/[ey]$/, "") : wordStem;
}

/** Whether a lower-case list holds any form of a stem. It is searched as text, so it needs no index. */
export function listHas(list: WordList | undefined, wordStem: string): boolean {
  if (list === undefined || wordStem === "") return false;
  const text = String(list);
  const start = sharedStart(wordStem);
  for (let from = text.indexOf(start); from !== -1; from = text.indexOf(start, from + 1)) {
    if (from > 0 && !isSeparator(text, from - 1)) continue;
    let to = from + start.length;
    while (to < text.length && !isSeparator(text, to)) to++;
    if (stem(text.slice(from, to)) === wordStem) return true;
  }
  return false;
}

/** Whether any of these words is in the list. */
export function says(words: readonly { stem: string }[], list: WordList): boolean {
  return words.some((word) => listHas(list, word.stem));
}

/** Turns `{ big: "huge, very large" }` into a vocabulary's synonyms, which read each on the right as "big". */
export function synonymsOf(spellings: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(spellings).flatMap(([word, others]) => others.split(/,\s+/).map((other) => [other, word])),
  );
}

function isSeparator(text: string, at: number): boolean {
  return " ,\n".includes(text.charAt(at));
}

/** A word as typed, and each singular that it may be the plural of. Unlike a stem, "parking" is no "park". */
export function singularsOf(text: string): string[] {
  return [text, text.replace(/s$/, ""), text.replace(/es$/, ""), text.replace(/ies$/, "y")];
}
