import type { Span } from "./speech.ts";

/**
 * flite prints when each phone ends, but not where words end. `alone` is its phones for the same words, one
 * utterance each, which tells how many each has. Undefined if the two disagree.
 */
export function fliteSpans(timed: string, alone: string, wordCount: number): Span[] | undefined {
  const phones: Span[] = [];
  let offset = 0;
  // A line is an utterance, and its clock starts at zero.
  for (const line of timed.split("\n")) {
    let start = offset;
    for (const [, phone, seconds] of line.matchAll(/(\S+):([\d.]+)/g)) {
      const end = offset + Number(seconds);
      if (phone !== "pau") phones.push({ start, end });
      start = end;
    }
    offset = start;
  }
  const counts = alone
    .trim()
    .split("\n")
    .map((line) => line.split(" ").filter((phone) => phone && phone !== "pau").length);
  if (counts.length !== wordCount || counts.reduce((a, b) => a + b) !== phones.length) return undefined;
  let taken = 0;
  return counts.map((count) => {
    const first = count > 0 ? phones[taken] : undefined;
    taken += count;
    const end = phones[taken - 1]?.end ?? 0;
    return { start: first?.start ?? end, end };
  });
}
