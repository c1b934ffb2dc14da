import { expect, test } from "bun:test";
import fc from "fast-check";
import { wordCounter, wordsOf } from "../../src/core/words.ts";

test("counting words agrees with splitting the text", () => {
  const piece = fc.constantFrom("pop", "POP", "Hit", "c", "2", " ", "-", "+", "#", "é", "音", "\n");
  const text = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(text, text, (asked, known) => {
      const words = [...new Set(wordsOf(asked))];
      const shared = words.filter((word) => wordsOf(known).includes(word));
      expect(wordCounter(words)(known)).toBe(shared.length);
    }),
    { seed: 1, numRuns: 5000 },
  );
});
