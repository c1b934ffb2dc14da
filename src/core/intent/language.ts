import { isIn, padded } from "./english.ts";

/** Small words of Spanish, Portuguese, French, Italian, German and Dutch that English lacks. */
const SMALL_WORDS = padded(`de del della di du des el la las los le les un una une um uma et con avec para
por che que der das ein eine einer und mit für ohne von het een voor zonder`);
/** Endings and clusters of letters that are common in those languages, and next to unknown in English. */
const FOREIGN_SPELLING =
  /[a-z]{3}(cion(es)?|zion[ei]|[ae]d[ao]s?|id[ao]s?|i?ent[ao]s?|er[ao]s|[ae]ll[oe]s|[ie]ett[ao]|uvia|eaux|eur|ungen|[hk]eit|chen)$|^(ll|pf|zw|schl|schw)|ij|ao$/;
const LOANWORDS =
  padded(`café cafe résumé naïve cliché déjà piñata jalapeño façade crème fiancé pokémon avocado
tornado torpedo bravado tuxedo armada cicada cicadas amateur chauffeur kitchen cameras llama magenta memento`);
const LETTER_BEYOND_ASCII = /[\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff\u3040-\ud7ff]/;

/** Judged by script, accents, small words and endings. Many a lone foreign word passes for English. */
export function isEvidentlyNotEnglish(text: string): boolean {
  const words = text
    .normalize("NFC")
    .toLowerCase()
    .split(/[\s!-@]+/)
    .filter(Boolean);
  const foreign = words.filter(
    (word) =>
      !isIn(LOANWORDS, word) &&
      (LETTER_BEYOND_ASCII.test(word) || FOREIGN_SPELLING.test(word) || isIn(SMALL_WORDS, word)),
  );
  const isEnglish = words.some((word) => isIn(" the of for with and ", word));
  return foreign.length > 0 && !isEnglish && 4 * foreign.length >= words.length;
}
