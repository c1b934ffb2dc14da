import { fold, LETTER, splitWords, stem } from "./words.ts";

/** A stretch of the intent as it was typed. */
export interface Span {
  start: number;
  end: number;
}

/** A stretch to read as other words. */
export interface Term extends Span {
  as: string;
}

/** A folded word, or with no text, a mark that ends a phrase. */
export interface Token extends Span {
  text: string;
  /** Whether a hyphen joins it to the next. */
  hyphenated?: boolean;
}

/** No request needs more, and the cap keeps a pasted page as cheap as a paragraph. */
export const MOST_TOKENS = 160;
const COLOR_CODE = String.raw`#[0-9a-fA-F]{3,8}\b|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([^()]{1,60}\)`;
const BREAK = String.raw`[,;:!?()[\]|\n—–→，、。]|\.(?!\w)|\s[-+/]+\s`;
const TOKEN = new RegExp(`(${COLOR_CODE})|(${LETTER}+(?:['’]${LETTER}+)*)(-?)|${BREAK}`, "g");

/** A colour code such as `rgb(0 170 255)` is one token. */
export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: whole, 1: code, 2: word, 3: hyphen, index: start } of text.matchAll(TOKEN)) {
    const end = start + (word ?? whole).length;
    tokens.push({ text: fold(code ?? word ?? ""), start, end, hyphenated: hyphen === "-" });
    if (tokens.length === MOST_TOKENS) break;
  }
  return tokens;
}

export function isWithin(inner: Span, outer: Span): boolean {
  return inner.start >= outer.start && inner.end <= outer.end;
}

/** From the first of these to the last. */
export function spanOf(spans: readonly Span[]): Span {
  return {
    start: Math.min(...spans.map(({ start }) => start)),
    end: Math.max(...spans.map(({ end }) => end)),
  };
}

/** Puts each term's words in place of the tokens that it covers. They keep its span. */
export function withTerms(tokens: readonly Token[], terms: readonly Term[]): Token[] {
  return tokens.flatMap((token) => {
    const term = terms.find((each) => isWithin(token, each));
    if (!term) return token;
    return token === tokens.find((each) => isWithin(each, term)) ? tokensFor(term) : [];
  });
}

/** The same for synonyms, in any inflection. The longest wins. */
export function withSynonyms(tokens: readonly Token[], synonyms: Readonly<Record<string, string>>): Token[] {
  const stems = tokens.map(({ text }) => stem(text));
  const starts = new Set(stems.map((wordStem) => wordStem.slice(0, 2)));
  const rules = Object.entries(synonyms)
    .filter(([from]) => starts.has(from.slice(0, 2)) || !/^[a-z]{2}/.test(from))
    .map(([from, as]) => ({ from: splitWords(from).map(stem), as }))
    .filter(({ from }) => from.length > 0)
    .sort((a, b) => b.from.length - a.from.length);
  const read: Token[] = [];
  for (let at = 0; at < tokens.length; ) {
    const rule = rules.find(({ from }) => from.every((part, offset) => stems[at + offset] === part));
    const said = tokens.slice(at, at + (rule?.from.length ?? 1));
    read.push(...(rule ? tokensFor({ ...spanOf(said), as: rule.as }) : said));
    at += said.length;
  }
  return read;
}

function tokensFor({ as, start, end }: Term): Token[] {
  return splitWords(as).map((text) => ({ text, start, end }));
}
