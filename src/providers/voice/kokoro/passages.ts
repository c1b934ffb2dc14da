import type { Span } from "../speech.ts";

/** A symbol's place is its token. `_` marks the places that have none; token 0 opens and closes an input. */
const VOCABULARY =
  '_;:,.!?__—…"()“” \u0303ʣʥʦʨᵝꭧAI_____O_Q_ST__W_Yᵊabcdef_hijklmnopqrstuvwxyzɑɐɒæ__βɔɕç_ɖðʤə_ɚɛɜ__ɟ_ɡ______ɥ_ɨɪʝ______ɯɰŋɳɲɴø_ɸθœ__ɹ_ɾɻ_ʁɽʂʃʈʧ_ʊʋ_ʌɣɤ_χʎ___ʒʔ_______ˈˌː___ʰ_ʲ____↓_→↗↘___ᵻ';
const PUNCTUATION = /[;:,.!?—…"()“”]/;
const FRAME_SECONDS = 0.025;
/** A sound is heard this long before its token's frames begin. bench/speech/ checks it. */
const LEAD_SECONDS = 0.05;

/** Phonemes without a space, and the word that they belong to. A number or an address has several. */
interface Piece {
  phonemes: string;
  word: number;
  /** The seconds of silence after it, if a passage ends here. */
  gap: number;
}

/** What the model is given at once. */
export type Passage = Piece[];

const GAPS = { sentence: 0.45, clause: 0.22, word: 0.1 };

/** Runs of whole sentences with at most `longest` symbols. A longer sentence is cut after a clause, or else a word. */
export function passagesOf(sentences: readonly (readonly string[])[], longest: number): Passage[] {
  const passages: Passage[] = [];
  let word = 0;
  for (const sentence of sentences) {
    const pieces = sentence.flatMap((phonemes) => piecesOf(phonemes, word++, longest));
    const last = pieces.at(-1);
    if (!last) continue;
    last.gap = GAPS.sentence;
    const open = passages.at(-1);
    if (open && textOf([...open, ...pieces]).length <= longest) open.push(...pieces);
    else passages.push(...halved(pieces, longest));
  }
  return passages.filter((passage) => passage.some(({ phonemes }) => soundsIn(phonemes) !== undefined));
}

export function tokensOf(passage: Passage): number[] {
  return [0, ...[...textOf(passage)].map((symbol) => VOCABULARY.indexOf(symbol)), 0];
}

/** When each piece that has a sound is heard, from how many frames the model gave each token. */
export function spansOf(passage: Passage, frames: ArrayLike<number>): (Span & { word: number })[] {
  const starts = [-LEAD_SECONDS];
  for (let token = 0; token < frames.length; token++) {
    starts.push((starts[token] ?? 0) + (frames[token] ?? 0) * FRAME_SECONDS);
  }
  const timeOf = (token: number): number => Math.max(0, starts[token] ?? 0);
  let first = 1;
  return passage.flatMap(({ phonemes, word }) => {
    const [sounds, at] = [soundsIn(phonemes), first];
    first += phonemes.length + 1;
    if (!sounds) return [];
    // The space after a word is spoken through, so one word ends where the next begins.
    const to = sounds.to === phonemes.length ? sounds.to + 1 : sounds.to;
    return { word, start: timeOf(at + sounds.from), end: timeOf(at + to) };
  });
}

function textOf(passage: Passage): string {
  return passage.map(({ phonemes }) => phonemes).join(" ");
}

/** Where the phonemes lie between the punctuation at their edges. */
function soundsIn(phonemes: string): { from: number; to: number } | undefined {
  const isSound = [...phonemes].map((symbol) => !PUNCTUATION.test(symbol));
  return isSound.includes(true)
    ? { from: isSound.indexOf(true), to: isSound.lastIndexOf(true) + 1 }
    : undefined;
}

function piecesOf(phonemes: string, word: number, longest: number): Piece[] {
  const known = [...phonemes].filter((symbol) => VOCABULARY.indexOf(symbol) > 0).join("");
  return (known.match(new RegExp(`[^ ]{1,${longest}}`, "g")) ?? []).map((piece) => ({
    phonemes: piece,
    word,
    gap: /[,;:—…]["”)]*$/.test(piece) ? GAPS.clause : GAPS.word,
  }));
}

function halved(pieces: Piece[], longest: number): Passage[] {
  const { length } = textOf(pieces);
  if (length <= longest) return [pieces];
  let [best, least, before] = [1, Number.POSITIVE_INFINITY, 0];
  for (const [at, { phonemes, word, gap }] of pieces.slice(0, -1).entries()) {
    before += phonemes.length + 1;
    const awkwardness = gap === GAPS.clause ? 0 : pieces[at + 1]?.word === word ? 0.5 : 0.4;
    const cost = Math.abs(before / length - 0.5) + awkwardness;
    if (cost < least) [best, least] = [at + 1, cost];
  }
  return [...halved(pieces.slice(0, best), longest), ...halved(pieces.slice(best), longest)];
}
