import { expect, test } from "bun:test";
import { readSource } from "../../src/core/housekeeping/pages/links.ts";

// Shapes that `bun bench/fuzz.ts` found.

test("script templates nested past the depth of the stack are read, as hidden from the packer", () => {
  const nested = '<script type="text/html">'.repeat(100_000);
  expect(readSource("a.html", `${nested}<img src="a.png"></script><img src="b.png">`).links).toEqual([
    { url: "a.png", loads: "media", isPlain: false },
    { url: "b.png", loads: "media", isPlain: true },
  ]);
});
