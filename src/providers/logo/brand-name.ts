import { isIn } from "../../core/intent/english.ts";
import { readIntent, withoutRuledOut } from "../../core/intent/intent.ts";
import type { MediaRequest } from "../../core/request.ts";
import { BRAND_ALIASES } from "./aliases.ts";
import { DEPICTED, LEADING_FILLER, LOGO_WORDS, LOOKS, TRAILING_FILLER } from "./filler.ts";

type Asked = Pick<MediaRequest, "intent" | "entity">;

/** Where a name that follows the word "logo" ends: "logo of Stripe for the pricing scene". */
const CLAUSE_START = /^(for|on|in|as|at|with|to)$/i;
/** No brand has a longer name, and the readings of a whole paragraph would be many. */
const MOST_WORDS = 12;

/** The brand asked for: the entity if given, else the intent without its filler. Empty if it names none. */
export function brandAskedFor(request: Asked): string {
  return request.entity ?? peeled(request).at(-1) ?? "";
}

/**
 * Ways to read the brand's name, the most literal first, since filler can be part of a name:
 * "the Cash App logo" gives "the Cash App logo", "the Cash App", "Cash App", "the Cash" and "Cash".
 */
export function brandReadings(request: Asked): string[] {
  const readings = peeled(request);
  if (readings.length === 0) return request.entity ? [request.entity] : [];
  const owners = readings.map((reading) => reading.replace(/['’]s$/i, ""));
  return [...new Set([request.entity ?? request.intent, ...readings, ...owners])];
}

/** Equal for spellings of one name (`Vue.js`, `vuejs`; `AT&T`, `at and t`); `c`, `c++` and `c#` differ. */
export function brandKey(name: string): string {
  // Nearly every name is plain, and a Unicode class takes a millisecond to compile.
  if (/^[\w -]*$/.test(name)) return name.toLowerCase().replace(/[ _-]/g, "");
  return name
    .replace(/[®™©]/g, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/^\.(?=\p{L})/u, "dot")
    .replaceAll("+", "plus")
    .replace(/[#♯]/g, "sharp")
    .replaceAll("&", "and")
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, "");
}

/** The name that catalogues use for a nickname (`k8s` gives "Kubernetes"); any other name as it is. */
export function officialName(name: string): string {
  const key = brandKey(name);
  return Object.hasOwn(BRAND_ALIASES, key) ? (BRAND_ALIASES[key] ?? name) : name;
}

/** Equal for a brand's name, its other spellings and its nicknames. */
export function officialKey(name: string): string {
  return brandKey(officialName(name));
}

/** Whether two names are one brand's. */
export function isSameBrand(one: string, other: string): boolean {
  const key = officialKey(one);
  return key !== "" && key === officialKey(other);
}

/** The name with ever more filler taken off its ends. */
function peeled({ intent, entity }: Asked): string[] {
  const describes = (list: string, word: string): boolean => entity === undefined && isIn(list, word);
  const leads = (word: string): boolean => isAnyCase(LEADING_FILLER, word) || describes(LOOKS, word);
  const isFiller = (word: string): boolean => isAnyCase(TRAILING_FILLER, word) || describes(LOOKS, word);
  const name = partThatNames(wordsOf(entity ?? wantedPart(intent)), (word) => leads(word) || isFiller(word));
  if (name.length > MOST_WORDS) return [name.join(" ")];
  const first = name.findIndex((word) => !leads(word));
  // A nickname may repeat the name: "Bitcoin BTC".
  const addsNothing = (word: string): boolean =>
    describes(DEPICTED, word) || isSameBrand(word, name[first] ?? "");
  const last = name.findLastIndex((word, at) => !isFiller(word) && !(at > first && addsNothing(word)));
  if (first < 0 || last < first) return [];
  const readings: string[] = [];
  for (let end = name.length; end > last; end--) {
    for (let start = 0; start <= first; start++) readings.push(name.slice(start, end).join(" "));
  }
  return readings;
}

/** "The X logo, not the Twitter bird". A name may hold a negation too: "Doctors Without Borders", "Nothing". */
function wantedPart(text: string): string {
  const intent = readIntent(text);
  const isInName = intent.words.some(
    ({ start, role }, at) =>
      start > 0 &&
      role !== "negated" &&
      intent.words[at + 1]?.role === "negated" &&
      /^[A-Z][a-z]/.test(text.slice(start)),
  );
  return (isInName ? text : withoutRuledOut(intent)) || text;
}

function isAnyCase(list: string, word: string): boolean {
  return isIn(list, word.toLowerCase().replace(/[.!?]$/, ""));
}

function wordsOf(text: string): string[] {
  return text
    .replace(/^https?:\/\/(?:www\.)?([^/\s]+)\/?$|\.(?:svg|png)$/i, "$1")
    .replace(/の?(ロゴ|标志|图标|로고)$/, " $1")
    .replace(/(?<=.)(\([^()]*\)|\[[^[\]]*\])/g, " ")
    .replace(/["“”,:;—–]|[-_](?=(logo|icon|mark|wordmark)\b)/gi, " ")
    .replace(/\bword mark\b/i, "wordmark")
    .split(/\s+/)
    .filter(Boolean);
}

/** The words before "logo" or, where those are only filler, the words after it. */
function partThatNames(words: string[], isFiller: (word: string) => boolean): string[] {
  const at = words.findIndex((word) => isAnyCase(LOGO_WORDS, word));
  if (at < 0) {
    // "Visa for the checkout" has a use, where "Habitat for Humanity" and "Go to market" are all name.
    const use = words.findIndex((word, index) => index > 0 && word !== "to" && CLAUSE_START.test(word));
    const isUse = use > 0 && /^[A-Z]/.test(words[0] ?? "") && !/[A-Z]/.test(words.slice(use).join(""));
    return isUse ? words.slice(0, use) : words;
  }
  const before = words.slice(0, at);
  if (!before.every(isFiller)) return before;
  const after = words.slice(at).filter((word) => !isAnyCase(LOGO_WORDS, word));
  const end = after.findIndex((word, index) => index > 0 && CLAUSE_START.test(word));
  return end < 0 ? after : after.slice(0, end);
}
