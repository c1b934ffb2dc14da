import type { Intent, Span } from "./intent.ts";
import { isWithin, spanOf } from "./tokens.ts";

/** What an offer answered of the intent. An offer without marks took all of it: a script, a prompt, a key. */
export interface Marks {
  /** As its provider read it. */
  intent: Intent;
  /** Words, figures or any other stretches. */
  answered: readonly Span[];
  /** Why the other wishes are not met: "the library has no such variant". */
  why: string;
}

const LONGEST_QUOTE = 80;

/** The wishes that are left unmarked, in the caller's own words. Neighbours make one wish. */
export function unmetOf({ intent, answered, why }: Marks): { wish: string; why: string }[] {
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
  return intent.unread
    ? [...unmet, { wish: quote(intent, [intent.unread]), why: "the intent is too long" }]
    : unmet;
}

/** The caller's own words, from the first of these spans to the last. */
export function quote({ text }: Intent, spans: readonly Span[]): string {
  const { start, end } = spanOf(spans);
  const line = text.slice(start, end).replace(/\s+/g, " ").trim();
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
}
