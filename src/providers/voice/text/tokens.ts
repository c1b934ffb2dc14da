import type { Chunk } from "./markup.ts";

/** A word of the script, parted from its punctuation. */
export interface Token {
  shown: string;
  joinsNext: boolean;
  /** Opening quotes and brackets. */
  before: string;
  /** What is to be said. A language's reader writes it out in words. */
  text: string;
  /** Closing punctuation. A language's reader takes away the dot of an abbreviation. */
  after: string;
}

/** Punctuation that is not itself read out, as `%`, `&` or `#` is. */
const SILENT = /(?![%％‰&#@*/§])[\p{P}|®™©‼⁉]/u;
const OPENING = /^[\p{Ps}\p{Pi}¿¡]+$/u;
/** A minus sign, or the dot of `.5` or `.env`. */
const LEADS_WORD = /^(?:[-–][$€£¥]?\.?\d|\.[\da-z])/i;
const PLAIN: Record<string, string> = {
  "。": ".",
  "।": ".",
  "、": ",",
  "|": ",",
  "؟": "?",
  "،": ",",
  "–": "—",
  "-": "—",
  "[": "(",
  "]": ")",
};

/** Punctuation that stands alone goes with the word before it or, if it opens something, the word after. */
export function tokensOf(chunks: Chunk[]): Token[] {
  const tokens: Token[] = [];
  let opening = { shown: "", marks: "" };
  for (const { shown, said, joinsNext = false } of chunks) {
    const [before, text, after] = parted(said);
    const last = tokens.at(-1);
    if (text) {
      tokens.push({
        shown: opening.shown + shown,
        joinsNext,
        before: plain(opening.marks + before, "“").replace(/[^“(¿¡]/g, ""),
        text: text.normalize("NFKC") === text ? text : widthsFolded(text),
        after: plain(after.replace(/^-$/, ""), "”"),
      });
      opening = { shown: "", marks: "" };
    } else if (!last || OPENING.test(said)) {
      opening = { shown: opening.shown + shown + (joinsNext ? "" : " "), marks: opening.marks + said };
    } else {
      last.shown += (last.joinsNext ? "" : " ") + shown;
      if (last.after.length < 8) last.after += plain(said, "”");
      last.joinsNext = joinsNext;
    }
  }
  return tokens;
}

function parted(said: string): [before: string, text: string, after: string] {
  let start = 0;
  let end = said.length;
  const leadsWord = (): boolean =>
    said[start - 1] !== said[start] && LEADS_WORD.test(said.slice(start, start + 4));
  while (start < end && SILENT.test(said.charAt(start)) && !leadsWord()) start++;
  while (end > start && SILENT.test(said.charAt(end - 1))) end--;
  return [said.slice(0, start), said.slice(start, end), said.slice(end)];
}

/** Full-width, styled and joined letters become plain ones. `²` and `½` keep their meaning. */
function widthsFolded(text: string): string {
  return text.replace(/[㎏㎎㎞㎝㎜\uff00-\uffef\ufb00-\ufb06\u{1d400}-\u{1d7ff}℃℉₀-₉]/gu, (each) =>
    each.normalize("NFKC"),
  );
}

/** The few marks that every engine knows. */
function plain(marks: string, quote: string): string {
  return marks
    .normalize("NFKC")
    .replace(/\.{2,}/g, "…")
    .replace(/["“”„«»「」『』《》]/g, quote)
    .replace(/./g, (mark) => PLAIN[mark] ?? mark)
    .replace(/[^.,;:!?…—()“”¿¡]/g, "")
    .replace(/(.)\1+/g, "$1")
    .slice(0, 4);
}
