import { EXTRA_WORDS } from "./extra-words.ts";
import { guessSounds } from "./letter-to-sound.ts";
import { asBritish, inflected, lessStressed, stressed, withS } from "./sounds.ts";
import { lookUp } from "./tables.ts";

/** How a word is used, where that changes its sound. `None` is before a stop, and `VBD` the past tense. */
export type Use = "NOUN" | "VERB" | "ADJ" | "VBD" | "DT" | "None";

const LONGEST_WORD = 30;
const PREFIX = /^(re|un|de|pre|non|multi|auto|co|anti|micro|mega|hyper|over|sub)(.{4,})$/;
const PREFIXES: Record<string, string> = {
  re: "ɹˌi",
  de: "dˌi",
  pre: "pɹˌi",
  un: "ˌʌn",
  co: "kˌO",
  multi: "mˌʌlti",
};
const SUFFIX = /^(.{4,}?)(less|ness|ful|ly|ify|able|ers?)$/;
const SUFFIXES: Record<string, string> = {
  less: "ləs",
  ness: "nəs",
  ful: "fəl",
  ly: "li",
  ify: "əfˌI",
  able: "əbᵊl",
  er: "əɹ",
  ers: "əɹz",
};
const CLITICS: Record<string, string> = { ll: "əl", d: "d", ve: "əv", re: "əɹ" };

export function isListed(word: string): boolean {
  return entryOf(word, false) !== undefined;
}

/** Capitals that are said as a word, as `NASA` is. */
export function isAcronym(capitals: string): boolean {
  if (EXTRA_WORDS.has(capitals.toLowerCase()) && capitals.length > 2) return true;
  return (capitals.length > 2 || capitals === "OK") && lookUp("us", capitals) !== undefined;
}

/** From the dictionary of `words` alone, or from that of `names` too. */
export function soundsOf(
  word: string,
  isBritish: boolean,
  among: "words" | "names",
  uses: Use[] = [],
): string | undefined {
  const listed = (key: string, wanted: Use[]): string | undefined => {
    const [usual, ...others] = entryOf(key, isBritish)?.split("|") ?? [];
    const variant = wanted.map((use) => others.find((other) => other.startsWith(`${use}=`))).find(Boolean);
    return variant?.split("=")[1] ?? usual;
  };
  const named = (key: string): string | undefined => {
    const sounds = among === "names" ? lookUp("names", key) : undefined;
    return sounds && isBritish ? asBritish(sounds) : sounds;
  };
  const lower = word.toLowerCase();
  const stem = (key: string, ending: string): string | undefined => {
    const sounds = listed(key, ending === "s" ? uses : ["VERB"]);
    return sounds && stressed(sounds);
  };
  return (
    listed(word, uses) ??
    named(lower) ??
    inflected(lower, isBritish, stem) ??
    inflected(lower, isBritish, named)
  );
}

/** Any word in the letters a to z and apostrophes. */
export function pronounce(word: string, isBritish: boolean, uses: Use[] = []): string {
  const known = soundsOf(word, isBritish, "names", uses);
  if (known) return known;
  const local = (american: string): string => (isBritish ? asBritish(american) : american);
  const lower = word.toLowerCase();
  if (word.length > LONGEST_WORD) {
    return (lower.match(/[a-z]{1,12}/g) ?? []).map((part) => pronounce(part, isBritish)).join(" ");
  }
  const [, host, clitic = ""] = /^(.+)'(s|ll|d|ve|re)$/.exec(word) ?? [];
  if (host) {
    const sounds = pronounce(host, isBritish, ["NOUN"]);
    return clitic === "s" ? withS(sounds, isBritish) : sounds + local(CLITICS[clitic] ?? "");
  }
  const letters = lower.replaceAll("'", "");
  return fromParts(letters, isBritish, local) ?? local(guessSounds(letters));
}

/** New names are mostly made of old words: "Zendesk", "unsend", "Shipify". */
function fromParts(word: string, isBritish: boolean, local: (sounds: string) => string): string | undefined {
  const part = (text = ""): string | undefined => {
    const sounds = /[aeiouy]/.test(text) ? soundsOf(text, isBritish, "words") : undefined;
    return sounds && stressed(sounds);
  };
  const [, prefix = "", rest] = PREFIX.exec(word) ?? [];
  const start = PREFIXES[prefix] ? local(PREFIXES[prefix]) : part(prefix);
  if (start && part(rest)) return lessStressed(start) + part(rest);
  const [, base, suffix = ""] = SUFFIX.exec(word) ?? [];
  const stem = base && (part(base) ?? part(`${base}e`));
  if (stem) return stem + local(SUFFIXES[suffix] ?? "");
  for (let cut = word.length - 3; cut >= 3 && word.length >= 7; cut--) {
    const [head, tail] = [part(word.slice(0, cut)), part(word.slice(cut))];
    if (head && tail) return head + lessStressed(tail);
  }
  return undefined;
}

function entryOf(word: string, isBritish: boolean): string | undefined {
  const lower = word.toLowerCase();
  const extra = EXTRA_WORDS.get(word) ?? EXTRA_WORDS.get(lower);
  if (extra) return isBritish ? extra.replace(/(?<=^|=)[^|=]+(?=\||$)/g, asBritish) : extra;
  // A capital at the start of a sentence says nothing, so "Polish your work" is not of Poland.
  const spellings = new Set([
    word === word.toUpperCase() ? word : lower,
    lower,
    lower.replace(/^./, (first) => first.toUpperCase()),
  ]);
  for (const spelling of spellings) {
    const entry = lookUp(isBritish ? "gb" : "us", spelling);
    if (entry) return entry;
  }
  const american = isBritish ? entryOf(word, false)?.split("|")[0] : undefined;
  return american && asBritish(american);
}
