import {
  asCharacter,
  CONTEXT_LENGTH,
  FIRST_PAIR,
  WORD_EDGE,
} from "../../src/providers/voice/text/english/letter-to-sound.ts";

export type Example = [word: string, sounds: string];

const ROUNDS = 5;
/** A letter's sound that is rarer than this is a mistake, or a foreign spelling. */
const RAREST_PAIR = 12;
const DISCOUNT = 0.85;

/** The rows of the letter-to-sound model, whose format letter-to-sound.ts describes. */
export function train(examples: Example[]): Map<string, string> {
  const aligned = align(examples);
  const counts = tally(aligned.flat());
  const pairs = [...counts.keys()].filter((pair) => (counts.get(pair) ?? 0) >= RAREST_PAIR).sort();
  const codes = new Map(pairs.map((pair, at) => [pair, String.fromCharCode(FIRST_PAIR + at)]));
  const words = aligned
    .filter((word) => word.every((pair) => codes.has(pair)))
    .map((word) => [WORD_EDGE, ...word.map((pair) => codes.get(pair)).reverse(), WORD_EDGE].join(""));
  return new Map([["#", pairs.join(" ")], ...kneserNey(words)]);
}

function tally(items: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Gives each letter none, one or two of its word's sounds, learning in rounds which go together. */
function align(examples: Example[]): string[][] {
  const words = examples.map(([word, sounds]) => ({ word, units: sounds.match(/[ˈˌ]?./gu) ?? [] }));
  // Words with as many sounds as letters are a fair first guess.
  let aligned = words
    .filter(({ word, units }) => word.length === units.length)
    .map(({ word, units }) => units.map((unit, at) => word[at] + unit));
  for (let round = 1; round <= ROUNDS; round++) {
    const all = aligned.flat();
    const costs = new Map([...tally(all)].map(([pair, count]) => [pair, Math.log(all.length / count)]));
    const unseen = round === 1 ? [6, 14, 12] : [16, 16, 16];
    aligned = words
      .filter((_, at) => round === ROUNDS || at % 4 === 0)
      .map(({ word, units }) => bestPath(word, units, (pair, size) => costs.get(pair) ?? unseen[size] ?? 0))
      .filter((path) => path.length > 0);
  }
  return aligned;
}

function bestPath(word: string, units: string[], costOf: (pair: string, size: number) => number): string[] {
  type Step = { cost: number; pair: string; from?: Step };
  let reached: (Step | undefined)[] = [{ cost: 0, pair: "" }];
  for (const letter of word) {
    const next: (Step | undefined)[] = [];
    for (const [at, from] of reached.entries()) {
      let pair = letter;
      for (let size = 0; from && size <= 2 && at + size <= units.length; pair += units[at + size++]) {
        const cost = from.cost + costOf(pair, size);
        if (cost < (next[at + size]?.cost ?? Infinity) - 1e-9) next[at + size] = { cost, pair, from };
      }
    }
    reached = next;
  }
  const path: string[] = [];
  for (let step = reached[units.length]; step?.from; step = step.from) path.unshift(step.pair);
  return path;
}

function* kneserNey(words: string[]): Generator<[string, string]> {
  let longer: string[] = [];
  for (let length = CONTEXT_LENGTH; length >= 0; length--) {
    // A shorter sequence counts once for each longer one that ends in it, and for each word that it begins.
    const grams = longer.map((gram) => gram.slice(1));
    for (const word of words) {
      const last = length === CONTEXT_LENGTH ? word.length - length - 1 : 0;
      for (let at = 0; at <= last && at + length < word.length; at++)
        grams.push(word.slice(at, at + length + 1));
    }
    const counts = tally(grams);
    longer = [...counts.keys()];
    for (const [context, next] of Map.groupBy(counts, ([gram]) => gram.slice(0, -1))) {
      const total = next.reduce((sum, [, count]) => sum + count, 0);
      // A context seen once says little, and such contexts are most of the model.
      if (total < (length > 3 ? 3 : 2)) continue;
      const chances = next.map(([gram, count]) => gram.slice(-1) + asCharacter((count - DISCOUNT) / total));
      yield [`>${context}`, asCharacter((DISCOUNT * next.length) / total) + chances.sort().join("")];
    }
  }
}
