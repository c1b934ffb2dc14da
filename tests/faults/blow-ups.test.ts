import { expect, test } from "bun:test";
import { readTracks } from "../../src/core/content/container.ts";
import { openSource } from "../../src/core/content/source.ts";
import { readSource } from "../../src/core/housekeeping/pages/links.ts";
import { encoded } from "../support/media.ts";

// Shapes that `bun bench/fuzz.ts` found.

test("script templates nested past the depth of the stack are read, as hidden from the packer", () => {
  const nested = '<script type="text/html">'.repeat(100_000);
  expect(readSource("a.html", `${nested}<img src="a.png"></script><img src="b.png">`).links).toEqual([
    { url: "a.png", loads: "media", isPlain: false },
    { url: "b.png", loads: "media", isPlain: true },
  ]);
});

test("a WebM with more tiny elements than the cache holds is read in large pieces", async () => {
  const voids = Buffer.alloc(12 * 100_000, Buffer.from([0xec, 0x8a, ...Array(10).fill(0)]));
  const source = openSource({ bytes: Buffer.concat([encoded("webm"), voids]) });
  let reads = 0;
  const counted = {
    ...source,
    read(start, length) {
      if (++reads > 100) throw new Error("too many reads");
      return source.read(start, length);
    },
  };
  expect((await readTracks(counted)).facts).toMatchObject({ width: 64, height: 48 });
});
