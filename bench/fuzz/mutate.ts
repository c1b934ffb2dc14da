const EXTREMES = [
  "\0\0\0\0",
  "\xff\xff\xff\xff",
  "\x7f\xff\xff\xff",
  "\x01\0\0\0",
  "1e999",
  "-0",
  "99999999999",
  "\r\n",
  "\xe2\x80\xa8",
];

export interface Corpus {
  samples: readonly Buffer[];
  mostBytes: number;
  /** What opens and closes a level in this format. */
  brackets: readonly (readonly [string, string])[];
}

/** One of the samples, changed in up to four ways. The same `seed` gives the same bytes. */
export function mutated({ samples, mostBytes, brackets }: Corpus, seed: string): Buffer {
  let count = 0;
  const draw = (limit: number): number => Bun.hash.xxHash32(`${seed} ${count++}`) % Math.max(1, limit);
  const pick = <T>(items: readonly T[]): T => items[draw(items.length)] as T;
  const pieceOf = (bytes: Buffer, longest: number): Buffer => {
    const start = draw(bytes.length);
    return bytes.subarray(start, start + 1 + draw(longest));
  };
  let bytes = pick(samples);
  for (let changes = 1 + draw(1 + draw(4)); changes > 0; changes--) {
    // Headers lie near the start.
    const at = draw(draw(3) ? bytes.length : Math.min(bytes.length, 96));
    const [head, tail] = [bytes.subarray(0, at), bytes.subarray(at)];
    const overwritten = (piece: Buffer): Buffer[] => [head, piece, tail.subarray(piece.length)];
    const timesFor = (length: number): number =>
      Math.floor(Math.max(0, mostBytes - bytes.length) / Math.max(1, length));
    const changings = [
      () => overwritten(Buffer.of(draw(256))),
      () => overwritten(Buffer.of((tail[0] ?? 0) ^ (1 << draw(3)))),
      () => overwritten(Buffer.from(pick(EXTREMES), "latin1")),
      () => [head, pieceOf(pick(samples), 40), tail],
      () => [head, tail.subarray(draw(24))],
      () => [head],
    ];
    const piece = tail.subarray(0, 1 + draw(1 + draw(40))).toString("latin1");
    const blowUps = [
      // A short piece, repeated to the limit, is what makes a pattern backtrack.
      () => piece.repeat(timesFor(piece.length)),
      // No two alike, so that nothing is remembered and every list grows.
      () => Array.from({ length: timesFor(piece.length + 4) }, (_, at) => at.toString(36)).join(piece),
      () => {
        const [open, close] = pick(brackets) ?? [piece, ""];
        const depth = timesFor(open.length + close.length);
        return open.repeat(depth) + close.repeat(draw(3) ? depth : 0);
      },
    ];
    const parts = draw(16) ? pick(changings)() : [head, Buffer.from(pick(blowUps)(), "latin1"), tail];
    bytes = Buffer.concat(parts).subarray(0, mostBytes);
  }
  return bytes;
}
