// Writes assets/pronunciation/*.br, which are committed because misaki is not an npm package.
// Usage: pip download --no-deps misaki==0.9.4, unzip the wheel, and run
//   bun scripts/pronunciation/build.ts FOLDER/misaki/data
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { dictionary as cmudict } from "cmu-pronouncing-dictionary";
import { guessSounds } from "../../src/providers/voice/text/english/letter-to-sound.ts";
import { flapped, inflected, VOWELS } from "../../src/providers/voice/text/english/sounds.ts";
import type { Table } from "../../src/providers/voice/text/english/tables.ts";
import { type Example, train } from "./train.ts";

const ARPABET = new Map(
  `AA:ɑ AE:æ AH:ʌ AH0:ə AO:ɔ AW:W AY:I EH:ɛ ER:ɜɹ ER0:əɹ EY:A IH:ɪ IY:i OW:O OY:Y UH:ʊ UW:u
  CH:ʧ DH:ð G:ɡ HH:h JH:ʤ NG:ŋ R:ɹ SH:ʃ TH:θ Y:j ZH:ʒ`
    .split(/\s+/)
    .map((each) => each.split(":") as [string, string]),
);
/** One example in so many is kept from training, to measure the model. */
const HELD_OUT = 100;

const [misaki] = process.argv.slice(2);
if (!misaki) throw new Error("Give the folder that holds misaki's us_gold.json.");

/** Only the "gold" dictionaries: the "silver" ones do not say what made them, and read like eSpeak's output. */
function readGold(accent: string): Map<string, string> {
  const entries: Record<string, string | Record<string, string | null>> = JSON.parse(
    readFileSync(join(misaki ?? "", `${accent}_gold.json`), "utf8"),
  );
  return new Map(
    Object.entries(entries).map(([word, entry]) => {
      if (typeof entry === "string") return [word, entry];
      const { DEFAULT, ...others } = entry;
      const variants = Object.entries(others).flatMap(([use, sounds]) => (sounds ? `${use}=${sounds}` : []));
      return [word, [DEFAULT, ...variants].join("|")];
    }),
  );
}

function fromArpabet(phones: string): string {
  const sounds = phones
    .replace(/ #.*/, "")
    .split(" ")
    .map((phone) => {
      const bare = phone.replace(/\d/, "");
      const stress = { 1: "ˈ", 2: "ˌ" }[phone.slice(-1)] ?? "";
      return stress + (ARPABET.get(phone) ?? ARPABET.get(bare) ?? bare.toLowerCase());
    });
  return flapped(
    sounds
      .join("")
      .replace(/ˈ(?=.*ˈ)/g, "ˌ")
      .replace(/ˌ([iO])$/, "$1"),
  );
}

function write(table: Table, rows: Map<string, string>): void {
  const text = [...rows.keys()].sort().map((key) => `${key}\t${rows.get(key)}\n`);
  const file = join(import.meta.dir, `../../assets/pronunciation/${table}.br`);
  writeFileSync(file, brotliCompressSync(text.join("")));
  console.log(`${table}: ${rows.size} rows`);
}

const us = readGold("us");
const usual = (word: string): string | undefined => us.get(word)?.split("|")[0];
const outline = (sounds = ""): string =>
  sounds
    .replace(/[ˈˌ]/g, "")
    .replace(/[ɾʔ]/g, "t")
    .replace(new RegExp(`[${VOWELS}]`, "g"), "a");
const inGold = new Set([...us.keys()].filter((word) => /[a-z]/.test(word)).map((word) => word.toLowerCase()));
const names = new Map(
  Object.entries(cmudict)
    .filter(([word]) => /^[a-z]+(?:'[a-rt-z][a-z]*)?$/.test(word) && !inGold.has(word))
    .map(([word, phones]): Example => [word, fromArpabet(phones)])
    .filter(([word, sounds]) => outline(inflected(word, false, usual)) !== outline(sounds)),
);
const examples = [...[...us.keys()].map((word): Example => [word, usual(word) ?? ""]), ...names]
  .filter(([word]) => /^[A-Za-z][a-z]{2,}$/.test(word))
  .map(([word, sounds]): Example => [word.toLowerCase(), plain(sounds)]);

function plain(sounds: string): string {
  return sounds.replace(/[ɾʔ]/g, "t").replaceAll("ᵊ", "ə").replaceAll("ᵻ", "ɪ");
}

write("us", us);
write("gb", readGold("gb"));
write("names", names);
write("letters", train(examples.filter((_, at) => at % HELD_OUT !== 0)));

const unseen = examples.filter((_, at) => at % HELD_OUT === 0);
const unstressed = (sounds: string): string => plain(sounds).replace(/[ˈˌ]/g, "").replace(/[ɪʌ]/g, "ə");
const right = unseen.filter(([word, sounds]) => unstressed(guessSounds(word)) === unstressed(sounds));
console.log(`${right.length} of ${unseen.length} unseen words are right, but for stress and ə, ɪ, ʌ`);
