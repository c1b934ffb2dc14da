import { expect, test } from "bun:test";
import fc from "fast-check";
import { colorsIn, fromOklch, parseColor, requireColor, toHex, toOklch } from "../../src/core/color.ts";

test.each([
  ["RebeccaPurple", "#663399"],
  [" light blue ", "#add8e6"],
  ["#0AF", "#00aaff"],
  ["0af", "#00aaff"],
  ["#00aaff80", "#00aaff80"],
  ["rgb(0, 170, 255)", "#00aaff"],
  ["rgba(100% 0% 0% / 50%)", "#ff000080"],
  ["rgb(300 -4 0)", "#ff0000"],
  ["hsl(200deg 100% 50%)", "#00aaff"],
  ["hsl(-0.5turn, 100%, 25%)", "#008080"],
  ["oklch(62.8% 0.2577 29.23)", "#ff0000"],
  ["transparent", "#00000000"],
  ["lab(50 40 60)", "#bf5700"],
  ["hwb(200 0% 0%)", "#00aaff"],
  ["color(srgb 1 0 0)", "#ff0000"],
  ["hsl(200, 100, 50)", "#00aaff"],
  ["rgba(0,170,255,.5)", "#00aaff80"],
])("%s is the colour %s", (text, expected) => {
  expect(toHex(requireColor(text))).toBe(expected);
});

test.each([
  "",
  "constructor",
  "#12345",
  "rgb(1,2)",
  "rgb(a,b,c)",
  "rgb(1px 2px 3px)",
  "color()",
  'red" onload="x',
  "url(#a)",
  "var(--brand)",
])("%p is refused as a usage error", (text) => {
  expect(parseColor(text)).toBeUndefined();
  expect(() => requireColor(text)).toThrow(
    expect.objectContaining({ code: "invalid_argument", exitStatus: 2 }),
  );
});

test("the colours in a sentence are found in order, and words that spell hex are not", () => {
  const found = colorsIn("Dark Purple fade, a decade of #0af, off-white and rgb(1, 2, 3)");
  expect(found.map(({ words }) => words)).toEqual(["dark purple", "#0af", "off white", "rgb(1, 2, 3)"]);
});

test("every sRGB colour comes back from OKLCH unchanged", () => {
  const channel = fc.integer({ min: 0, max: 255 });
  fc.assert(
    fc.property(fc.record({ r: channel, g: channel, b: channel }), (rgb) => {
      expect(toHex(fromOklch(toOklch(rgb)))).toBe(toHex(rgb));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
