import type { Sounded } from "../script.ts";
import { pronounce, soundsOf, type Use } from "./lexicon.ts";
import { lessStressed, stressed, VOWELS, withS } from "./sounds.ts";
import { lookUp } from "./tables.ts";
import { anyOf, BEFORE_A_LETTER } from "./vocabulary.ts";

const ITEMS =
  /(?:[A-Z]\.)+[A-Z](?:'s)?(?![a-z])|\p{sc=Latin}+(?:'\p{sc=Latin}+)*|[.,;:!?…—()“” -]|[^\p{sc=Latin}.,;:!?…—()“” -]+/gu;
const STOP = /^[.,;:!?…—]$/;
/** What stands among the phonemes as it is. */
const MARK = /^[.,;:!?…—()“” -]$/;
const PLAIN_LETTERS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "th",
  þ: "th",
  ı: "i",
};

const DETERMINER = anyOf("a an the my your our their his her its every each any no another whose");
const BEFORE_A_NOUN =
  anyOf(`of for in on with by from at about into per this these those some new more first last
  world good great best big easy full free daily one two three percent`);
const BEFORE_A_VERB =
  anyOf(`to will can could would should must may might i you we they he she it who let's please
  don't doesn't didn't can't won't cannot never always just then \\w+'ll \\w+'d people \\w{4,}ly`);
const OBJECT = anyOf(
  "a an the my your our their his her its it them us me him this these those every any \\w+thing",
);
const LINKING = anyOf("is are was were be been being am feel feels it's that's we're you're they're i'm");
const BEFORE_A_PAST = anyOf("have has had haven't hasn't \\w+'ve he she already once ever well");

/** What stands around a word: a word in lower case, or "" at a stop. */
interface Around {
  previous: string;
  next: string;
  /** The sounds of the next word. */
  nextSounds: string;
  /** It is a part of what the script shows as one word. */
  isPart: boolean;
}

/** The phonemes of one sentence's words, as `spellOutEnglish` wrote them. */
export function englishPhonemes(spoken: string[], isBritish: boolean): Sounded[] {
  const words = spoken.map((text): string[] => text.match(ITEMS) ?? []);
  const isWord = (item: string): boolean => /^\p{sc=Latin}/u.test(item);
  const chain = words.flat().filter((item) => isWord(item) || STOP.test(item));
  const neighbour = (at: number): string => (isWord(chain[at] ?? "") ? (chain[at] ?? "").toLowerCase() : "");
  let at = chain.length;
  let nextSounds = "";
  // Backwards, since "the" and "to" depend on the sound that follows.
  const sounded = words.toReversed().map((items): Sounded => {
    const isPart = items.filter(isWord).length > 1 && !items.includes("-");
    let phonemes = "";
    let unspoken = "";
    for (const item of items.toReversed()) {
      if (isWord(item) || STOP.test(item)) at--;
      const around = { previous: neighbour(at - 1), next: neighbour(at + 1), nextSounds, isPart };
      const sounds = isWord(item) ? soundsInPlace(item, around, isBritish) : MARK.exec(item)?.[0];
      if (sounds === undefined) unspoken = item.replace(/[¿¡']/g, "") + unspoken;
      else phonemes = sounds.replace("-", " ") + phonemes;
      if (isWord(item) || STOP.test(item)) nextSounds = isWord(item) ? (sounds ?? "") : "";
    }
    // The dictionaries' flap and glottal stop are written otherwise for version 1.0 of the model.
    phonemes = phonemes.replaceAll("ɾ", "T").replaceAll("ʔ", "t").trim();
    return { phonemes, ...(unspoken && { unspoken }) };
  });
  return sounded.reverse();
}

function soundsInPlace(word: string, around: Around, isBritish: boolean): string | undefined {
  const { previous, next, nextSounds, isPart } = around;
  const lower = word.toLowerCase();
  const vowelFollows = new RegExp(`^[ˈˌ${VOWELS}]`).test(nextSounds);
  const isArticle =
    lower === "a" &&
    next !== "" &&
    (word === "a" || !(isPart || BEFORE_A_LETTER.test(previous) || /^(?:and|or|to|is)$/.test(next)));
  if (isArticle) return "ɐ";
  if (word === "I" && !isPart && next) return "ˌI";
  if (/^[A-Za-z](?:\.[A-Z])*(?:'s)?$/.test(word)) return spelled(word, isBritish);
  if (lower === "the") return vowelFollows ? "ði" : "ðə";
  if (next && lower === "to") return vowelFollows ? "tʊ" : "tə";
  if (next && lower === "an") return "ɐn";
  if (next && word === "am") return "ɐm";
  if (lower === "re" && next) return isBritish ? "ɹˌiː" : "ɹˌi";
  if (lower === "in") return next ? "ɪn" : "ˈɪn";
  if (word === "Polish" && previous) return isBritish ? "pˈQlɪʃ" : "pˈOlɪʃ";

  const plain = word
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter.toLowerCase()] ?? letter);
  // A hundred letters are no word, and would take long to guess at.
  if (!/^[a-z']{1,100}$/i.test(plain)) return undefined;
  const uses = usesOf(lower, around);
  return (plain !== word && soundsOf(word, isBritish, "words", uses)) || pronounce(plain, isBritish, uses);
}

function spelled(letters: string, isBritish: boolean): string {
  const names = (letters.replace(/'s$/, "").toUpperCase().match(/[A-Z]/g) ?? []).map((letter) =>
    stressed(lookUp(isBritish ? "gb" : "us", letter) ?? ""),
  );
  const sounds = names.map((name, at) => (at < names.length - 1 ? lessStressed(name) : name)).join("");
  return letters.endsWith("'s") ? withS(sounds, isBritish) : sounds;
}

/** A guess from the neighbours, which tells "record a call" from "a record". */
function usesOf(word: string, { previous, next }: Around): Use[] {
  const final: Use[] = next ? [] : ["None"];
  if (word === "used")
    return next === "to" && !/^(?:is|are|was|were|be|been|being|it's)$/.test(previous) ? ["VBD"] : [];
  if (word === "close" && next === "to") return [];
  if (word === "use" && /^cases?$/.test(next)) return ["NOUN"];
  if (/^w(?:ou|i)nds?$/.test(word)) return /^(?:up|down|around)$/.test(next) ? ["VBD", "VERB"] : [];
  if (word === "that") return next === "" || (previous === "" && LINKING.test(next)) ? ["DT"] : [];
  if (/^(?:re)?read$/.test(word))
    return BEFORE_A_PAST.test(previous) || LINKING.test(previous) ? ["VBD"] : [];
  if (/^lives?$/.test(word)) {
    if (/^(?:go|goes|going|went|now|stream\w*|save[sd]?|saving|change[sd]?|changing)$/.test(previous))
      return [];
    const saysWhere = /^(?:in|on|near|with|without|inside|here|there|longer|forever)$/.test(next);
    if (saysWhere && !LINKING.test(previous) && !DETERMINER.test(previous) && previous !== "of")
      return ["VERB"];
    if (previous === "" && !OBJECT.test(next)) return [];
  }
  const isOwned = /\w's$/.test(previous) && !LINKING.test(previous) && previous !== "let's";
  if (DETERMINER.test(previous) || isOwned) return ["NOUN", "ADJ", ...final];
  if (LINKING.test(previous)) return ["ADJ", ...final];
  if (BEFORE_A_VERB.test(previous)) return ["VERB", ...final];
  if (BEFORE_A_NOUN.test(previous) || next === "of" || LINKING.test(next)) return ["NOUN", ...final];
  const isCommand =
    previous === "" && next !== "" && /^(?:record|present|close|separate|duplicate)$/.test(word);
  return OBJECT.test(next) || isCommand ? ["VERB"] : final;
}
