import { isIn, NEGATING } from "./english.ts";
import { type Intent, ruledOut, type Span } from "./intent.ts";
import { isWithin, spanOf } from "./tokens.ts";

/** What an offer answered of the intent. An offer without marks took all of it: a script, a prompt, a key. */
export interface Marks {
  /** As its provider read it. */
  intent: Intent;
  /** Words, figures or any other stretches. */
  answered: readonly Span[];
  /** Why the other wishes are not met: "the library has no such variant". */
  why: string;
  /** The provider made it, and so knows that it holds nothing that is ruled out. */
  isKnownWhole?: boolean;
}

const LONGEST_QUOTE = 80;
const UNKNOWN_PART = "nothing tells whether it has that";

/** The wishes that are left unmarked, in the caller's own words. Neighbours make one wish. */
export function unmetOf({ intent, answered, why, isKnownWhole }: Marks): { wish: string; why: string }[] {
  const isAnswered = (span: Span): boolean => answered.some((mark) => isWithin(span, mark));
  // A word that is said twice is answered once.
  const stems = new Set(intent.words.filter(isAnswered).map((word) => word.stem));
  const left: Span[] = intent.figures.filter((figure) => figure.isWish && !isAnswered(figure));
  let run: (Span & { phrase: number }) | undefined;
  for (const word of intent.words) {
    const isLeft =
      word.isWish && !stems.has(word.stem) && !intent.figures.some((figure) => isWithin(word, figure));
    if (!isLeft) run = word.kind === "filler" ? run : undefined;
    else if (run?.phrase === word.phrase) run.end = word.end;
    else {
      run = { start: word.start, end: word.end, phrase: word.phrase };
      left.push(run);
    }
  }
  const wishes = new Set(left.sort((a, b) => a.start - b.start).map((span) => quote(intent, [span])));
  const unmet = [...wishes].map((wish) => ({ wish, why }));
  const parts = isKnownWhole ? [] : partsRuledOut(intent).filter((part) => !part.every(isAnswered));
  unmet.push(...parts.map((part) => ({ wish: `no ${quote(intent, part)}`, why: UNKNOWN_PART })));
  if (intent.unread) unmet.push({ wish: quote(intent, [intent.unread]), why: "the intent is too long" });
  return unmet;
}

/** "Without a lid" rules out a part, of which a name may say nothing. "Not a bell" rules out the thing itself. */
function partsRuledOut(intent: Intent): Span[][] {
  const parts = new Map<number, Span[]>();
  for (const word of ruledOut(intent)) {
    const negator = intent.words.findLast(
      ({ text, start }) => start <= word.start && (isIn(NEGATING, text) || /^(instead|than)$/.test(text)),
    );
    if (!/^(not|isnt|instead|than)$/.test(negator?.text ?? ""))
      parts.set(word.phrase, [...(parts.get(word.phrase) ?? []), word]);
  }
  return [...parts.values()];
}

/** The caller's own words, from the first of these spans to the last. */
export function quote({ text }: Intent, spans: readonly Span[]): string {
  const { start, end } = spanOf(spans);
  const line = text.slice(start, end).replace(/\s+/g, " ").trim();
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
}
