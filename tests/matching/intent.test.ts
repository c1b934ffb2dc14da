import { expect, test } from "bun:test";
import { readIntent, ruledOut, withoutRuledOut } from "../../src/core/intent/intent.ts";
import { isEvidentlyNotEnglish } from "../../src/core/intent/language.ts";
import { unmetOf } from "../../src/core/intent/unmet.ts";

test.each([
  ["bell instead of a whoosh", "whoosh"],
  ["no drums, bass or vocals, warm", "drums bass vocals"],
  ["no drums, warm", "drums"],
  ["drum-free beat", "drum"],
  ["not too loud click", "loud"],
  ["no bass for the intro", "bass"],
  ["pop, not in a minor key", "minor key"],
])("%p rules out %p", (text, words) => {
  expect(
    ruledOut(readIntent(text))
      .map((word) => word.text)
      .join(" "),
  ).toBe(words);
});

test.each([
  ["piano, 1:30", { kind: "length", seconds: 90 }, "1:30"],
  ["İ Twenty-Five seconds", { kind: "length", seconds: 25 }, "Twenty-Five seconds"],
  ["300ms whoosh", { kind: "length", seconds: 0.3 }, "300ms"],
  ["intro then drop at 4 seconds", { kind: "moment", seconds: 4 }, "drop at 4 seconds"],
  ["beat at 90-100 BPM", { kind: "tempo", bpm: 95 }, "90-100 BPM"],
  ["piano in F# minor", { kind: "key", note: "f#", mode: "minor" }, "in F# minor"],
  ["not in a minor key", { kind: "key", mode: "minor", ruledOut: true }, "minor key"],
  ["rain, seamless loop", { kind: "loop" }, "seamless loop"],
])("%p states %j", (text, expected, typed) => {
  const { figures } = readIntent(text);
  expect(figures).toMatchObject([expected]);
  expect(text.slice(figures[0].start, figures[0].end)).toBe(typed);
});

test.each([
  ["Rusty, CRÉAKY bell", ["Rusty", "CRÉAKY"]],
  ["bell with a long tail", ["long tail"]],
  ["bell in a cave", ["cave"]],
  ["bell for 30 seconds", ["30 seconds"]],
  ["a nice clean bell on the cut, as the title lands, for a 30 second fintech promo, not a gong", []],
  ["bell without a long tail", ["no long tail"]],
])("with only the bell answered, %p leaves %j", (text, wishes) => {
  const intent = readIntent(text);
  const answered = intent.words.filter((word) => word.text === "bell");
  expect(unmetOf({ intent, answered, why: "" }).map(({ wish }) => wish)).toEqual(wishes);
});

test("what lies past the limit of words is reported", () => {
  const intent = readIntent(`${"bell ".repeat(160)}but quiet`);
  expect(unmetOf({ intent, answered: intent.words, why: "" })).toEqual([
    { wish: "but quiet", why: "the intent is too long" },
  ]);
});

test("a search engine is not sent what is ruled out", () => {
  expect(withoutRuledOut(readIntent("Temple bell instead of a whoosh"))).toBe("Temple bell");
  expect(withoutRuledOut(readIntent("no-vocals piano"))).toBe("piano");
});

test("an intent is evidently not English by its script, accents, small words or endings", () => {
  const foreign = [
    "monedas",
    "icono de candado",
    "购物车图标",
    "звук дождя",
    "música alegre",
    "Regen und Donner",
  ];
  const english = ["okapi", "café ambience", "tornado siren", "kitchen timer", "photo of São Paulo", "🚀"];
  expect([...foreign, ...english].filter(isEvidentlyNotEnglish)).toEqual(foreign);
});
