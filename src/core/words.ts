const STOPWORDS = new Set(
  `the and for with from this that your our its into onto over under about are was has have not but you some any
  just very please like when while then than out off need want use using`.split(/\s+/),
);
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Hangul}]/u;
const NON_ASCII = /[^ -~]/;

let segmenter: Intl.Segmenter | undefined;

/** The only forgiveness that automatic reuse has: spacing, letter case and Unicode composition. */
export function normalise(text: string): string {
  const lower = text.trim().toLowerCase();
  // Every prompt in a ledger comes through here, and nearly all are plain already.
  return /[^ -~]| {2}/.test(lower) ? lower.replace(/\s+/g, " ").normalize("NFC") : lower;
}

/** Every word, in lower case. `+` and `#` stay on the end of one, since c, c++ and c# are three things. */
export function wordsOf(text: string): string[] {
  const lower = text.toLowerCase();
  if (!NON_ASCII.test(lower)) return lower.match(/[a-z0-9]+(?:[+#]+(?![a-z0-9]))?/g) ?? [];
  const runs = lower.normalize("NFC").match(/[\p{L}\p{M}\p{N}]+(?:[+#]+(?![\p{L}\p{N}]))?/gu) ?? [];
  return runs.flatMap((run) => {
    if (!UNSPACED.test(run)) return run;
    segmenter ??= new Intl.Segmenter("und", { granularity: "word" });
    return Array.from(segmenter.segment(run), ({ segment }) => segment);
  });
}

/** Gives a function that counts how many of `words` are among the `wordsOf` a text, without splitting a plain one. */
export function wordCounter(words: readonly string[]): (text: string) => number {
  const arePlain = words.length <= 24 && words.every((word) => /^[a-z0-9]+$/.test(word));
  const patterns = (arePlain ? words : []).map(
    (word) => new RegExp(`(?:^|[^a-z0-9])${word}(?![a-z0-9]|[+#]+(?![a-z0-9]))`, "i"),
  );
  return (text) => {
    if (arePlain && !NON_ASCII.test(text)) return patterns.filter((pattern) => pattern.test(text)).length;
    // Only ASCII is spelt one way, and splitting other scripts is slow.
    if (arePlain && !words.some((word) => text.toLowerCase().includes(word))) return 0;
    const present = new Set(wordsOf(text));
    return words.filter((word) => present.has(word)).length;
  };
}

/** Words of three letters or more, or shorter in scripts that pack a word into fewer, that are no stopword. */
export function meaningfulWords(text: string): Set<string> {
  return new Set(wordsOf(text).filter(isMeaningful));
}

function isMeaningful(word: string): boolean {
  if (word.length >= 3) return !STOPWORDS.has(word);
  return NON_ASCII.test(word) && UNSPACED.test(word) && !/^\p{sc=Hiragana}+$/u.test(word);
}

/** Whether the words of `name` stand in `text` in a row, however they are joined: "AcmeCorp", "acme-corp". */
export function holdsName(text: string, name: string): boolean {
  const wanted = wordsOf(name).join("");
  const words = wordsOf(text);
  return words.some((_, start) => {
    let joined = "";
    for (let next = start; next < words.length && joined.length < wanted.length; next++)
      joined += words[next];
    return wanted !== "" && joined === wanted;
  });
}
