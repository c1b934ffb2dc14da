import { expect, test } from "bun:test";
import { parseArgs as nodeParseArgs } from "node:util";
import fc from "fast-check";
import { parseArgs } from "../../scripts/build/parse-args.ts";

test("the binary's parser reads a checked command line as Node's does", () => {
  const options = {
    intent: { type: "string" },
    out: { type: "string", default: "a.json" },
    fit: { type: "boolean" },
  };
  const text = fc.string({ unit: fc.constantFrom("-", "=", "a", " ", "\n", "é") });
  const flag = fc.oneof(
    fc.constant("--fit"),
    fc.tuple(fc.constantFrom("--intent", "--out"), text).map((pair) => pair.join("=")),
  );
  const property = fc.property(fc.array(flag), fc.array(text), (flags, words) => {
    const config = { args: [...flags, "--", ...words], options, allowPositionals: true, strict: false };
    const { values, positionals } = nodeParseArgs(config);
    expect(parseArgs(config)).toEqual({ values: { ...values }, positionals });
  });
  fc.assert(property, { seed: 1 });
});
