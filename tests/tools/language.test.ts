import { expect, test } from "bun:test";
import { languageOf } from "../../src/providers/voice/language.ts";

test.each([
  ["Ship faster.", "en"],
  ["42", "en"],
  ["Los Angeles, Las Vegas", "en"],
  ["Welcome to 東京", "en"],
  ["Die hard fans love the Tour de France", "en"],
  ["Bienvenue dans notre boutique", "fr"],
  ["Willkommen zu unserem Kanal", "de"],
  ["Olá, você está em casa", "pt"],
  ["Xin chào, chào mừng bạn đến với sản phẩm mới.", "vi"],
  ["Dos and don'ts: do less at acme.com", "en"],
  ["用 GitHub Actions 部署 Kubernetes", "zh"],
  ["MacBook Proの新機能", "ja"],
  ["欢迎使用 iPhone", "zh"],
  ["안녕하세요", "ko"],
  ["Привіт, світе", "uk"],
  ["مرحبا بكم", "ar"],
  ["नमस्ते दुनिया", "hi"],
  ["გამარჯობა", "und"],
])("%j is taken for %s", (intent, code) => {
  expect(languageOf({ intent }).code).toBe(code);
});

test.each(["pt-BR", "PT-br", "pt_BR"])("--lang %s is Brazilian Portuguese", (lang) => {
  expect(languageOf({ intent: "Oi", lang })).toEqual({ code: "pt", region: "br" });
});

test("a language that is often written in two systems may use either", () => {
  expect(languageOf({ intent: "Dobar dan", lang: "sr" }).code).toBe("sr");
});

test("--lang must be a tag, and one that the script could be in", () => {
  expect(() => languageOf({ intent: "Hello", lang: "English" })).toThrow("not a language tag");
  expect(() => languageOf({ intent: "こんにちは", lang: "en" })).toThrow("not written in English");
});

test.each([
  ["Cacao, vainilla, miel.", true],
  ["Karibu kwenye bidhaa yetu mpya", true],
  ["Hola.", true],
  ["Merci!", true],
  ["Hello.", undefined],
  ["Go.", undefined],
  ["Launch day.", undefined],
  ["Meet Zorblax.", undefined],
  ["Figma, Vercel, Supabase, Zyntra.", undefined],
])("whether the language of %j is unsure", (intent, isUnsure) => {
  expect(languageOf({ intent }).isUnsure).toBe(isUnsure);
});

test.each([
  ["Cacao, vainilla, miel.", "es-MX", { code: "es", region: "mx" }],
  ["Welcome to the launch.", "es-MX", { code: "en" }],
  ["Добре дошли", "bg", { code: "bg" }],
  ["你好世界", "en", { code: "zh" }],
])("%j in a project that confirmed %s", (intent, confirmed, language) => {
  expect(languageOf({ intent }, confirmed)).toMatchObject(language);
});
