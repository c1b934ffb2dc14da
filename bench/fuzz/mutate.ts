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

/** One of the samples, changed in up to four ways. The same `seed` gives the same bytes. */
export function mutated(samples: readonly Buffer[], mostBytes: number, seed: string): Buffer {
  let count = 0;
  const draw = (limit: number): number => Bun.hash.xxHash32(`${seed} ${count++}`) % Math.max(1, limit);
  const pick = <T>(items: readonly T[]): T => items[draw(items.length)] as T;
  const pieceOf = (bytes: Buffer, longest: number): Buffer => {
    const start = draw(bytes.length);
    return bytes.subarray(start, start + 1 + draw(longest));
  };
  let bytes = pick(samples);
  for (let changes = 1 + draw(4); changes > 0; changes--) {
    // Headers lie near the start.
    const at = draw(draw(2) ? bytes.length : Math.min(bytes.length, 96));
    const [head, tail] = [bytes.subarray(0, at), bytes.subarray(at)];
    const overwritten = (piece: Buffer): Buffer[] => [head, piece, tail.subarray(piece.length)];
    const ways = [
      () => overwritten(Buffer.of(draw(256))),
      () => overwritten(Buffer.from(pick(EXTREMES), "latin1")),
      () => [head, pieceOf(pick(samples), 40), tail],
      () => [head, tail.subarray(draw(24))],
      () => [head],
      // A short piece, repeated to the limit, is what makes a pattern backtrack.
      () =>
        draw(4) === 0 && tail.length > 0
          ? [head, Buffer.alloc(mostBytes - 500, tail.subarray(0, 1 + draw(12))), tail]
          : [bytes],
    ];
    bytes = Buffer.concat(pick(ways)()).subarray(0, mostBytes);
  }
  return bytes;
}
