import { flapped, stressed } from "./sounds.ts";
import { lookUp } from "./tables.ts";

/**
 * The model is an n-gram over pairs of a letter and its sound, read from a word's end, where English
 * decides its stress. Each pair is one character. The row `#` lists the pairs. Every other row has as its key
 * the pairs just read, and holds the weight of the shorter key, then each next pair with its probability.
 */
export const CONTEXT_LENGTH = 5;
export const WORD_EDGE = "$";
export const FIRST_PAIR = 0x30;
/** A probability is one character: its negative logarithm, in steps of a quarter. */
export const asCharacter = (chance: number): string =>
  String.fromCharCode(0x21 + Math.min(90, Math.round(-4 * Math.log(chance))));
const asChance = (code: number): number => Math.exp((0x21 - code) / 4);

const BEAM_WIDTH = 16;

interface Guess {
  context: string;
  sounds: string;
  cost: number;
}

let pairsByLetter: Map<string, [pair: string, sound: string][]> | undefined;

/** How an American would say a word, in the letters a to z, that they had never seen. */
export function guessSounds(word: string): string {
  pairsByLetter ??= readPairs();
  let beam: Guess[] = [{ context: WORD_EDGE, sounds: "", cost: 0 }];
  for (const letter of [...word].reverse()) {
    const longer: Guess[] = [];
    for (const { context, sounds, cost } of beam) {
      const chances = chancesAfter(context);
      for (const [pair, sound] of pairsByLetter.get(letter) ?? []) {
        if (sound.includes("ˈ") && sounds.includes("ˈ")) continue;
        longer.push({
          context: (context + pair).slice(-CONTEXT_LENGTH),
          sounds: sound + sounds,
          cost: cost - Math.log(chances(pair)),
        });
      }
    }
    beam = longer.sort((a, b) => a.cost - b.cost).slice(0, BEAM_WIDTH);
  }
  const total = ({ context, sounds, cost }: Guess): number =>
    cost - Math.log(chancesAfter(context)(WORD_EDGE)) + (sounds.includes("ˈ") ? 0 : 10);
  return flapped(stressed(beam.reduce((a, b) => (total(b) < total(a) ? b : a)).sounds));
}

function chancesAfter(context: string): (pair: string) => number {
  const rows: string[] = [];
  for (let from = context.length; from >= 0; from--) {
    const row = lookUp("letters", `>${context.slice(from)}`);
    if (row === undefined) break;
    rows.push(row);
  }
  return (pair) =>
    rows.reduce((shorter, row) => {
      let at = row.indexOf(pair, 1);
      while (at > 0 && at % 2 === 0) at = row.indexOf(pair, at + 1);
      return shorter * asChance(row.charCodeAt(0)) + (at > 0 ? asChance(row.charCodeAt(at + 1)) : 0);
    }, 1e-3);
}

function readPairs(): Map<string, [string, string][]> {
  const pairs = new Map<string, [string, string][]>();
  for (const [at, each] of (lookUp("letters", "#") ?? "").split(" ").entries()) {
    const letter = each.charAt(0);
    pairs.set(letter, [...(pairs.get(letter) ?? []), [String.fromCharCode(FIRST_PAIR + at), each.slice(1)]]);
  }
  return pairs;
}
