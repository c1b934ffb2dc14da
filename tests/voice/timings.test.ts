import { expect, test } from "bun:test";
import fc from "fast-check";
import { cuesOf, toSrt, toVtt } from "../../src/core/captions.ts";
import { passagesOf, spansOf, tokensOf } from "../../src/providers/voice/kokoro/passages.ts";
import { timingsFrom } from "../../src/providers/voice/timings.ts";

const SEEDED = { seed: 12, numRuns: 200 };
const timed = (text, each = 0.25) =>
  text.split(" ").map((word, at) => ({ word, start: at * each, end: (at + 1) * each }));
const texts = (words) => cuesOf(words).map(({ text }) => text);

test.each([
  ["Ask Dr. Lee. She knows.", ["Ask Dr. Lee.", "She knows."]],
  [
    "When the cut is approved, save it as a recipe and start the next episode from there.",
    ["When the cut is approved,", "save it as a recipe", "and start the next episode from there."],
  ],
  ["欢迎 使用 Acme。 再见。", ["欢迎使用Acme。", "再见。"]],
])("the cues of %j break where a reader would", (text, cues) => {
  expect(texts(timed(text))).toEqual(cues);
});

test("a pause ends a cue", () => {
  expect(texts([...timed("wait for"), { word: "it", start: 2, end: 2.2 }])).toEqual(["wait for", "it"]);
});

test("cues hold every word in order, fit a line, and never overlap", () => {
  const word = fc.stringMatching(/^[a-z]{1,14}[,.]?$/);
  const property = fc.property(fc.array(word, { minLength: 1, maxLength: 80, size: "max" }), (words) => {
    const cues = cuesOf(timed(words.join(" ")), words.length / 4);
    expect(cues.map(({ text }) => text).join(" ")).toBe(words.join(" "));
    for (const [at, { text, start, end }] of cues.entries()) {
      expect(text.length).toBeLessThanOrEqual(42);
      expect(start < end && end <= (cues[at + 1]?.start ?? words.length / 4)).toBe(true);
    }
  });
  fc.assert(property, SEEDED);
});

test("a cue's text stays text", () => {
  const cues = [{ text: "<b> & -->", start: 3661.5, end: 3662 }];
  expect(toVtt(cues)).toBe("WEBVTT\n\n01:01:01.500 --> 01:01:02.000\n&lt;b&gt; &amp; --&gt;\n");
  expect(toSrt(cues)).toBe("1\n01:01:01,500 --> 01:01:02,000\n<\u2060b> & --\u2060>\n");
});

test("passages hold every phoneme in order, within their limit, and each word is timed", () => {
  const word = fc.stringMatching(/^[a-f]{1,60}( [a-f]{1,9})?,?$/, { size: "medium" });
  const sentences = fc.array(fc.array(word, { minLength: 1, maxLength: 30 }), { minLength: 1 });
  const property = fc.property(sentences, (script) => {
    const passages = passagesOf(script, 40);
    const sounds = (parts) => parts.join("").replace(/[ ,]/g, "");
    expect(sounds(passages.flat().map(({ phonemes }) => phonemes))).toBe(sounds(script.flat()));
    expect(Math.max(...passages.map((passage) => tokensOf(passage).length))).toBeLessThanOrEqual(42);
    const spans = passages.flatMap((passage) => spansOf(passage, tokensOf(passage).fill(4)));
    expect(new Set(spans.map(({ word }) => word)).size).toBe(script.flat().length);
  });
  fc.assert(property, SEEDED);
});

test("a long sentence is cut after a clause, and short ones go together", () => {
  const passages = passagesOf([["aaaa", "bbbb,", "cccc", "dddd", "eeee", "ffff."], ["a."], ["b."]], 26);
  expect(passages.map((passage) => passage.map(({ phonemes }) => phonemes).join(" "))).toEqual([
    "aaaa bbbb,",
    "cccc dddd eeee ffff. a. b.",
  ]);
});

test("a service's words time the script's however it splits them, and other words give estimates", () => {
  const words = [
    { shown: "$5", spoken: "five dollars" },
    { shown: "add-on.", spoken: "add-on." },
  ];
  const spans = [
    { start: 0, end: 2 },
    { start: 2, end: 4 },
  ];
  expect(timingsFrom(words, timed("Five dollars add on", 1), 4)).toEqual({ spans, isEstimated: false });
  expect(timingsFrom(words, timed("$5 add-on", 2), 4)).toEqual({ spans, isEstimated: false });
  expect(timingsFrom(words, timed("5 bucks extra", 1), 4)).toMatchObject({
    spans: [{ start: 0 }, {}],
    isEstimated: true,
  });
});
