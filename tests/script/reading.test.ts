import { expect, test } from "bun:test";
import fc from "fast-check";
import { readScript, shownText, spokenText } from "../../src/providers/voice/text/script.ts";

const sentencesOf = (text, code = "en", region = undefined) => readScript(text, { code, region }).sentences;
const wordsOf = (...args) => sentencesOf(...args).flatMap(({ words }) => words);
const shown = (...args) => wordsOf(...args).map((word) => word.shown);
const said = (...args) => spokenText(wordsOf(...args));

test.each([
  ["Welcome to the **launch**. It is *fast*.", "Welcome to the launch. It is fast."],
  ["# Title\n\n- _one_\n- `two`\n> ~~three~~\n---", "Title. one. two. three."],
  ["See [the docs](https://acme.io/a_(b)) or [this](docs/a.md). ![chart](a.png)", "See the docs or this."],
  ["Ship 🚀 it 👩🏽‍💻 now 🇪🇸 ❤️!", "Ship it now!"],
  ["<b>Bold</b> &amp; plain<!-- note -->", "Bold and plain."],
  ["Please [pause the video] now.", "Please (pause the video) now."],
])("the marks of %j are not spoken", (script, words) => {
  expect(said(script)).toBe(words);
});

test("a script as Windows saves it reads as a clean one", () => {
  const clean = "# Café\nIt's here. [pause 1s] Go.";
  const saved = `\ufeff${clean.normalize("NFD").replace("\n", " \r\n\r\n").replace(" h", "\u00a0h")}\r\n`;
  expect(sentencesOf(saved)).toEqual(sentencesOf(clean));
  expect(said("It’s “here”")).toBe(said(`It's "here"`));
});

test.each([
  ["[pause 1.5s]", 1.5],
  ["[pause: 1.5s]", 1.5],
  ["[PAUSE 1,5 seconds]", 1.5],
  ["[pause 500ms]", 0.5],
  ["[pause]", 0.5],
  ["[pause 1s][pause 2s]", 3],
  ['<break time="2s"/>', 2],
])("%s is silence", (mark, seconds) => {
  const { pause, sentences } = readScript(`${mark}Wait${mark}for it.`, { code: "en" });
  expect([pause, ...sentences.map((each) => each.pause)]).toEqual([seconds, seconds, 0]);
  expect(sentences.map(({ words }) => shownText(words))).toEqual(["Wait", "for it."]);
});

test.each([
  ["[pause 61s]", "longer than 60 s"],
  ["[pause -1s]", "not a pause"],
  ["[pause 2 fortnights]", "not a pause"],
  ["[pause 60s]".repeat(11), "add up"],
])("%s is refused", (mark, message) => {
  expect(() => sentencesOf(`Hi ${mark}`)).toThrow(message);
});

test("one text is shown and another said", () => {
  expect(wordsOf("[SQL](sequel)'s [New York](big apple),").map((word) => [word.shown, word.spoken])).toEqual([
    ["SQL's", "sequel's"],
    ["New", "big"],
    ["York,", "apple,"],
  ]);
});

test("words keep their punctuation, one entry each", () => {
  expect(shown('"Only $5 million" — wow—really?')).toEqual(['"Only', "$5", 'million" —', "wow—", "really?"]);
  expect(shown("欢迎使用Acme，只需¥99。", "zh")).toEqual(["欢迎", "使用", "Acme，", "只需", "¥99。"]);
  expect(shown("Déjà 10 000 clients !", "fr")).toEqual(["Déjà", "10 000", "clients !"]);
});

test.each([
  ["Dr. Lee met John F. Kennedy at 5 p.m. today. Then he left.", "en", 2],
  ["We sell in the U.S. It is big. The U.S. Army knows.", "en", 3],
  ['Wait... what? "Go!" she said.', "en", 2],
  ["A long line that an editor has wrapped just before the name\nAcme goes on.", "en", 1],
  ["Hola, Sr. López. ¿Qué tal?", "es", 2],
  ["你好。再见！", "zh", 2],
])("the sentences of %j", (script, code, count) => {
  expect(sentencesOf(script, code)).toHaveLength(count);
});

test.each([
  ["1,200,305", "one million two hundred thousand three hundred five"],
  ["-0.25", "minus zero point two five"],
  ["the 22nd", "the twenty second"],
  ["in 1905", "in nineteen oh five"],
  ["2048 tokens", "two thousand forty eight tokens"],
  ["the 1990s", "the nineteen nineties"],
  ["Jan. 5, 2007", "January fifth, two thousand seven"],
  ["2025-03-08", "March eighth, twenty twenty five"],
  ["9:05am", "nine oh five A.M"],
  ["$1.50", "one dollar and fifty cents"],
  ["a $5 bill", "a five dollar bill"],
  ["$3 million", "three million dollars"],
  ["€2.5B", "two point five billion euros"],
  ["$5-10/mo", "five to ten dollars per month"],
  ["10–20%", "ten to twenty percent"],
  ["v1.12.0", "version one point twelve point zero"],
  ["(415) 555-0123", "(four one five) five five five, zero one two three"],
  ["1 ft or 6 ft", "one foot or six feet"],
  ["100MB/s", "one hundred megabytes per second"],
  ["2 3/4 cups", "two and three quarters cups"],
  ["Mon–Fri, 7am–9pm", "Monday to Friday, seven A.M to nine P.M"],
  ["seat 4B in the mid-2020s", "seat four B in the mid twenty twenties"],
  ["Louis XIV", "Louis the fourteenth"],
  ["jo@acme.io", "jo at acme dot I.O"],
  ["https://acme.com/go", "acme dot com slash go"],
  ["AWS and NASA APIs", "A.W.S and nasa A.P.I's"],
  ["GET IT NOW", "get it now"],
  ["getUserID", "get User I.D"],
  ["St. Paul on Elm St", "Saint Paul on Elm Street"],
  ["C++ & C#", "C plus plus and C sharp"],
])("%s is read out", (script, words) => {
  expect(said(script)).toBe(`${words}.`);
});

test("the British read dates and hundreds their way", () => {
  expect(said("105 on 03/04/2025", "en", "gb")).toBe(
    "one hundred and five on the third of April, twenty twenty five.",
  );
});

test.each([
  ["2025年3月8日", "二零二五年三月八日"],
  ["10010", "一万零一十"],
  ["2个", "两个"],
  ["第2个", "第二个"],
  ["3.5%", "百分之三点五"],
  ["$5万", "五万美元"],
  ["-5℃", "零下五摄氏度"],
  ["14:05", "十四点零五分"],
])("%s is read out in Mandarin", (script, words) => {
  expect(said(script, "zh")).toBe(`${words}.`);
});

test("every letter and digit of a text without markup is shown, in order", () => {
  const unit = fc.constantFrom(..."abAZé019好 \n.,:!?-—'\"$%/()。");
  const kept = (text) => text.replace(/[^\p{L}\d]/gu, "");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40 }), fc.constantFrom("en", "zh", "fr"), (text, code) => {
      expect(kept(shown(text, code).join(""))).toBe(kept(text));
    }),
    { seed: 1, numRuns: 500 },
  );
});
