/**
 * Kokoro's English phonemes are IPA, with one letter for each diphthong: A (day), I (my), O (go), Q (British
 * go), W (now) and Y (boy). A stress mark stands right before its vowel.
 */
export const VOWELS = "AIOQWYaiuæɑɒɔəɛɜɪʊʌᵻᵊɐ";

const NO_VOWEL_NEXT = `(?![ˈˌ${VOWELS}])`;
const FLAPPED_T = new RegExp(`(?<=[${VOWELS}ɹ])t(?=[iəᵊᵻɪO])(?![əᵊ]n)`, "g");
const TO_BRITISH: [RegExp, string][] = [
  [/ɑɹ(?=[iəɪO])/g, "ɒɹ"],
  [/ɑ(?=ɹ|$)|[ɔɜ]|(?<=[ˈˌ])i|u/g, "$&ː"],
  [/ɑ(?!ː)/g, "ɒ"],
  [new RegExp(`ɛɹ${NO_VOWEL_NEXT}`, "g"), "ɛː"],
  [new RegExp(`([ɪʊ])ɹ${NO_VOWEL_NEXT}`, "g"), "$1ə"],
  [new RegExp(`ɹ${NO_VOWEL_NEXT}`, "g"), ""],
  [/O/g, "Q"],
  [/æ/g, "a"],
  [/[ɾʔ]/g, "t"],
  [/ᵻ/g, "ɪ"],
];

/** For a word that only an American dictionary knows. */
export function asBritish(american: string): string {
  return TO_BRITISH.reduce((sounds, [from, to]) => sounds.replace(from, to), american);
}

/** The American `t` of "water". */
export function flapped(sounds: string): string {
  return sounds.replace(FLAPPED_T, "ɾ");
}

/** For the lesser part of a compound. */
export function lessStressed(sounds: string): string {
  return sounds.includes("ˈ") ? sounds.replaceAll("ˌ", "").replaceAll("ˈ", "ˌ") : sounds;
}

export function stressed(sounds: string): string {
  if (sounds.includes("ˈ")) return sounds;
  return sounds.includes("ˌ") ? sounds.replace("ˌ", "ˈ") : sounds.replace(new RegExp(`[${VOWELS}]`), "ˈ$&");
}

/** With the `s` of a plural or a possessive. */
export function withS(stem: string, isBritish: boolean): string {
  if (/[szʃʒʧʤ]$/.test(stem)) return stem + (isBritish ? "ɪz" : "ᵻz");
  return stem + (/[ptkfθ]$/.test(stem) ? "s" : "z");
}

/** The word as a regular form of a stem that `find` knows. */
export function inflected(
  word: string,
  isBritish: boolean,
  find: (stem: string, ending: string) => string | undefined,
): string | undefined {
  const [, base = "", ending] = /^(.{2,}?)((?<!s)s|ed|ing)$/.exec(word) ?? [];
  if (!ending) return undefined;
  const stem = stemsOf(base, ending)
    .filter((each) => each.length > 2)
    .map((each) => find(each, ending))
    .find(Boolean);
  if (!stem) return undefined;
  if (ending === "s") return withS(stem, isBritish);
  if (ending === "ed" && !/[td]$/.test(stem)) return stem + (/[pkfθʃsʧ]$/.test(stem) ? "t" : "d");
  if (isBritish)
    return stem + (ending === "ed" ? "ɪd" : /r+e?$/.test(base) && /[əː]$/.test(stem) ? "ɹɪŋ" : "ɪŋ");
  return stem.slice(0, -2) + flapped(stem.slice(-2) + (ending === "ed" ? "ᵻd" : "ɪŋ"));
}

function stemsOf(base: string, ending: string): string[] {
  if (ending === "s") return [base, base.replace(/ie$/, "y"), base.replace(/(?<=[sxzho])e$/, "")];
  const undoubled = base.replace(/(.)\1$/, "$1").replace(/i$/, "y");
  // "hoping" is of "hope", but "singing" of "sing".
  return /[^aeiou][aeiouy][^aeiouwxy]$/.test(base) ? [`${base}e`, base] : [base, `${base}e`, undoubled];
}
