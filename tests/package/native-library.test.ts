import { expect, test } from "bun:test";
import fc from "fast-check";
import { rebaseCalls } from "../../src/providers/voice/kokoro/native-library.ts";

test("two calls to one function read alike once rebased", () => {
  const code = rebaseCalls(Buffer.from("e80001000090e8fa000000", "hex"), 1);
  expect(code.toString("hex")).toBe("e80001000090e800010000");
});

test("any bytes come back as they were", () => {
  const byte = fc.oneof(fc.constantFrom(0xe8, 0xff, 0x7f), fc.nat(255));
  fc.assert(
    fc.property(fc.array(byte, { maxLength: 200, size: "max" }), (bytes) => {
      expect([...rebaseCalls(rebaseCalls(Buffer.from(bytes), 1), -1)]).toEqual(bytes);
    }),
    { seed: 1 },
  );
});
