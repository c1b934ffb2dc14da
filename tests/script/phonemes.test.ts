import { expect, test } from "bun:test";
import fc from "fast-check";
import { parseLanguage } from "../../src/providers/voice/language.ts";
import { missingFor, phonemize } from "../../src/providers/voice/text/phonemes.ts";
import { readScript } from "../../src/providers/voice/text/script.ts";

async function wordsOf(text, tag = "en") {
  const language = parseLanguage(tag);
  const sentences = await phonemize(readScript(text, language), language, new AbortController().signal);
  return sentences.flatMap(({ words }) => words);
}
const soundsOf = async (text, tag) => (await wordsOf(text, tag)).map((word) => word.phonemes);

test.each([
  ["the apple, the pear", "the", ["ði", "ðə"]],
  ["a plan, Plan A works", "a", ["ɐ", "ˈA"]],
  ["Record a record now", "record", ["ɹəkˈɔɹd", "ɹˈɛkəɹd"]],
  ["We live here and go live now", "live", ["lˈɪv", "lˈIv"]],
  ["I read what she has read today", "read", ["ɹˈid", "ɹˈɛd"]],
])("in %j, each %j has its own sound", async (text, word, sounds) => {
  const same = (await wordsOf(text)).filter(({ shown }) => shown.toLowerCase() === word);
  expect(same.map(({ phonemes }) => phonemes)).toEqual(sounds);
});

test.each([
  ["AWS", "en", "ˌAdˌʌbᵊljuˈɛs"],
  ["NASA", "en", "nˈæsə"],
  ["water", "en", "wˈɔTəɹ"],
  ["water", "en-GB", "wˈɔːtə"],
  ["Stripe's", "en", "stɹˈIps"],
  ["Flowbase", "en", "flˈObˌAs"],
  ["Veltrix", "en", "vˈɛltɹɪks"],
  ["Lumora", "en-GB", "luːmˈɔːɹə"],
  ["你好", "zh", "ni↗xau↓"],
  ["银行", "zh", "i↗nxa↗ŋ"],
  ["行走", "zh", "ɕi↗ŋʦou↓"],
  ["只需", "zh", "ꭧɨ↓ɕy→"],
  ["重置", "zh", "ꭧʰʊ↗ŋꭧɨ↘"],
  ["不要", "zh", "pu↗jau↘"],
  ["一起", "zh", "i↘ʨʰi↓"],
  ["慢慢地走", "zh", "ma↘nma↘ntɤʦou↓"],
  ["用App", "zh", "jʊ↘ŋˈæp"],
])("%s in %s is %s", async (text, tag, sounds) => {
  expect((await soundsOf(text, tag)).join("")).toBe(`${sounds}.`);
});

test("what cannot be said is marked", async () => {
  const words = await wordsOf(`Say Привет to ${"w".repeat(120)} and x∮y`);
  expect(words.map(({ unspoken }) => unspoken?.slice(0, 6))).toEqual([
    undefined,
    "Привет",
    undefined,
    expect.any(String),
    undefined,
    "∮",
  ]);
});

test("espeak-ng's phonemes go to their own words, with their liaisons", async () => {
  expect(missingFor({ code: "fr" })).toBeUndefined();
  const [les, amis, , number, ans] = await soundsOf("Les amis ont 125 ans.", "fr");
  expect([les, amis, ans]).toEqual(["lez", "amˈi", "ˈɑ̃."]);
  expect(number).toStartWith("s");
});

test.each([
  ["es", "¿Hola, qué tal? Son 25 €."],
  ["it", "Ciao, l'app è qui."],
  ["pt-BR", "Olá, São Paulo!"],
  ["hi", "नमस्ते, आपका स्वागत है।"],
])("every word of %s is sounded", async (tag, text) => {
  const words = await wordsOf(text, tag);
  expect(words.map(({ shown, unspoken }) => unspoken ?? shown)).toEqual(text.split(" "));
  expect(words.filter(({ unspoken }) => unspoken)).toEqual([]);
});

test("a language without a front end is declined", () => {
  expect(missingFor({ code: "ja" })?.reason).toBe("cannot read Japanese");
});

test("figures and Latin letters can always be said, in any mix", async () => {
  const unit = fc.constantFrom(..."aesxkmAIVéß0125 .,:-'$%/#+");
  await fc.assert(
    fc.asyncProperty(
      fc.string({ unit, maxLength: 16 }),
      fc.constantFrom("en", "en-GB", "zh"),
      async (text, tag) => {
        for (const { spoken, unspoken } of await wordsOf(text, tag)) {
          expect(spoken).not.toMatch(/\d|undefined|NaN/);
          expect(unspoken).toBeUndefined();
        }
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
