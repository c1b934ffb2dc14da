import type { Token } from "../tokens.ts";
import { cardinal, digitByDigit, fraction, inPairs, numeral, ordinal, twoDigits } from "./numbers.ts";
import { anyOf, CURRENCIES, MONTHS, SCALES, UNITS } from "./vocabulary.ts";

/** Where a word stands. A neighbour beyond punctuation is "". */
export interface Place {
  previous: string;
  next: string;
  /** For a figure that changes how the next word is said: `$5 million`, `5 kg`. */
  sayNextAs(words: string): void;
  isBritish: boolean;
  token: Token;
}

type Rule = [shape: RegExp, say: (parts: string[], place: Place) => string | undefined];

const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+`;
const MONEY = String.raw`[A-Z]{0,2}\$|[€£¥₹₩₿]`;
const SCALE_WORD = anyOf("thousand million billion trillion");
const BEFORE_A_YEAR = anyOf("in since by until from of year circa around to");
const LABEL = anyOf("room flight route error status http boeing highway seat gate suite apartment");
const COUNTED = /^(?:[a-z]{3,}s|people)$/;
const DAY_HALF = /^([ap])\.?m$/i;
const PLURALS: Record<string, string> = { "foot~": "feet", "inch~": "inches" };

const RULES: Rule[] = [
  [/^(\d{4})([-/])(\d\d)\2(\d\d)$/, ([year, , month, day], place) => date(year, month, day, place)],
  [/^(\d\d?)([-/.])(\d\d?)\2(\d{4}|(?<=\/)\d\d)$/, shortDate],
  [
    /^(\+?)((?:\d{1,3}[-.])?(?:\(?\d{3}\)?[-.])\d{3}[-.]\d{4}|\d{3}-(?!\d\d00)\d{4}|(?<=\+)[\d-]{8,})$/,
    phone,
  ],
  [/^\d{3}$/, (_, { token, next }) => (/^\d{3}-\d{4}$/.test(next) ? digitByDigit(token.text) : undefined)],
  [/^(\d\d?)(?::([0-5]\d))?(?:([ap])\.?m)?$/i, time],
  [/^(16|21|4):(9|3)$/, (sides) => sides.map(Number).map(inPairs).join(" by ")],
  [
    /^(\d+):(\d+)$/,
    ([a = "", b = ""]) => `${numeral(a)} ${a === "1" && b === "1" ? "on" : "to"} ${numeral(b)}`,
  ],
  [
    /^(\d{1,3}(?:,\d{3}){1,3}|\d{1,9})(?:st|nd|rd|th)$/i,
    ([n = ""]) => ordinal(Number(n.replaceAll(",", ""))),
  ],
  [/^([12]\d\d0|[2-9]0)'?s$/, decade],
  [/^(v?)(\d+(?:\.(?:\d+|x))*)$/i, version],
  [
    /^(911|24\/7(?:\/365)?|50\/50|9\/11)$/,
    ([n = ""]) => (n === "911" ? digitByDigit(n) : n.split("/").map(Number).map(inPairs).join(" ")),
  ],
  [/^(\d{1,3}(?:\.\d)?)\/(\d{1,3})$/, ratio],
  [
    /^(\d{1,3})([½⅓⅔¼¾])$/,
    ([whole = "", part = ""]) => {
      const [top, bottom] = part.normalize("NFKC").split("⁄");
      return `${numeral(whole)} and ${fraction(Number(top), Number(bottom)).replace("one", "a")}`;
    },
  ],
  [/^(\d)'(\d\d?)$/, ([feet = "", inches = ""]) => `${numeral(feet)} foot ${numeral(inches)}`],
  [/^(\d{1,4})[x×](\d{1,4})$/, (sides) => sides.map(Number).map(inPairs).join(" by ")],
  [/^(\d{3,4})p$/, ([lines]) => `${inPairs(Number(lines))} P`],
  [/^401\(?k$/i, () => "four oh one K"],
  [/^\d{1,4}$/, dayOrYear],
  [/^(1\d{3}|20\d\d)[-–](\d\d|1\d{3}|20\d\d)$/, (years) => years.map(Number).map(inPairs).join(" to ")],
  [new RegExp(`^([-−–+~≈<>±#]?)(${MONEY})?(${NUMBER})([^-–\\d/+]*)(\\+?)((?:/[a-z]+)*)$`, "i"), quantity],
  [/^([^-–]*\d[^-–]{0,2})[-–]([$€£]?\d[^-–]*)$/, range],
];

/** Undefined for a mix of letters and digits that is no kind of figure. */
export function sayFigure(text: string, place: Place): string | undefined {
  for (const [shape, say] of RULES) {
    const parts = shape.exec(text);
    const words = parts && say(parts.slice(1), { ...place, token: { ...place.token, text } });
    if (words) return words;
  }
  return undefined;
}

export function monthNamed(word: string): string | undefined {
  return word.length < 3
    ? undefined
    : MONTHS.find((name) => [name, name.slice(0, 3)].includes(word.replace(/^Sept$/, "Sep")));
}

function date(year = "", month = "", day = "", { isBritish }: Place): string | undefined {
  const name = MONTHS[Number(month) - 1];
  if (!name || Number(day) > 31 || Number(day) < 1) return undefined;
  const nth = ordinal(Number(day));
  return `${isBritish ? `the ${nth} of ${name}` : `${name} ${nth}`}, ${inPairs(Number(year))}`;
}

function shortDate([a, , b, year]: string[], place: Place): string | undefined {
  const isDayFirst = Number(a) > 12 || (place.isBritish && Number(b) <= 12);
  return isDayFirst ? date(year, b, a, place) : date(year, a, b, place);
}

function phone([plus, number = ""]: string[]): string {
  const groups = number.match(/\d+/g) ?? [];
  const said = groups.map((group) =>
    /^[1-9]00$/.test(group) ? cardinal(Number(group)) : digitByDigit(group),
  );
  return (plus ? "plus " : "") + said.join(", ");
}

function time([hour, minutes, half]: string[], { next, sayNextAs }: Place): string | undefined {
  const halfNext = half ? undefined : DAY_HALF.exec(next)?.[1];
  if (Number(hour) > 24 || !(minutes || half || halfNext)) return undefined;
  if (halfNext) sayNextAs(`${halfNext.toUpperCase()}.M`);
  const onTheHour = half || halfNext ? "" : Number(hour) > 12 ? "hundred" : "o'clock";
  const past = Number(minutes) ? twoDigits(Number(minutes)) : onTheHour;
  return [cardinal(Number(hour)), past, half && `${half.toUpperCase()}.M`].filter(Boolean).join(" ");
}

function decade([years = ""]: string[], { previous, token }: Place): string | undefined {
  // "In 30s" is a time, but "the 30s" a decade.
  const isTime =
    years.length === 2 &&
    !/['’‘]/.test(token.shown) &&
    !/^(?:the|early|late|mid|my|y?our|his|her|their|and)$/i.test(previous);
  return isTime ? undefined : `${inPairs(Number(years)).replace(/y$/, "ie")}s`;
}

function version([v, number = ""]: string[], { previous }: Place): string | undefined {
  const parts = number.split(".");
  const isNamed = /^(?:version|python|node|ios|macos|ubuntu)$/i.test(previous);
  if (!v && !isNamed && parts.length < 3) return undefined;
  const said = parts.map((part) =>
    /x/i.test(part) ? "X" : part === "0" && parts.length === 2 && part === parts[1] ? "oh" : numeral(part),
  );
  return (
    (v ? (parts.length > 1 && !isNamed ? "version " : "V ") : "") +
    said.join(parts.length > 3 ? " dot " : " point ")
  );
}

function ratio([top = "", bottom = ""]: string[], { previous }: Place): string {
  const [a, b] = [Number(top), Number(bottom)];
  const isScore =
    top.includes(".") || a === b || [10, 100].includes(b) || /^(?:rated|scored?s?|step)$/i.test(previous);
  if (isScore) return `${numeral(top)} out of ${numeral(bottom)}`;
  if (a > b || (b > 8 && a > 1)) return `${numeral(top)} ${numeral(bottom)}`;
  return /^\d+$/.test(previous) ? `and ${fraction(a, b).replace("one", "a")}` : fraction(a, b);
}

function dayOrYear(_: string[], { previous, next, token, isBritish }: Place): string | undefined {
  const n = Number(token.text);
  if (n >= 1 && n <= 31 && monthNamed(previous)) return (isBritish ? "the " : "") + ordinal(n);
  if (n >= 1 && n <= 31 && monthNamed(next)) return `${previous === "the" ? "" : "the "}${ordinal(n)} of`;
  if (token.text.startsWith("0") || unitNamed(next)) return undefined;
  if (LABEL.test(previous)) return inPairs(n);
  const counts = COUNTED.test(next) && !BEFORE_A_YEAR.test(previous) && (n < 1900 || n > 2039);
  return n > 1000 && n < 2100 && !counts ? inPairs(n) : undefined;
}

/** A unit that stands apart from its number, where `in` or `V` would be something else. */
function unitNamed(word: string): string | undefined {
  const [unit = "", ...per] = word.split("/");
  const name = /^(?:in|V|L)$/.test(word) ? undefined : UNITS.get(unit);
  return name && name + perUnit(per);
}

function perUnit(units: string[]): string {
  return units.map((unit) => ` per ${counted(UNITS.get(unit) ?? unit, true)}`).join("");
}

function counted(unit: string, isOne: boolean): string {
  return unit.replace(/\w+~/, (word) =>
    isOne ? word.slice(0, -1) : (PLURALS[word] ?? word.replace("~", "s")),
  );
}

const SIGNS: Record<string, string> = {
  "+": "plus",
  "~": "about",
  "≈": "about",
  "<": "under",
  ">": "over",
  "±": "plus or minus",
  "#": "number",
};

function quantity(
  [sign, symbol, number = "", suffix = "", plus, per = ""]: string[],
  place: Place,
): string | undefined {
  const { previous, next, isBritish, sayNextAs, token } = place;
  const [currency, coin] = CURRENCIES.get(symbol ?? "")?.split("/") ?? [];
  // "4K video" and "seat 4B" count nothing.
  const isResolution = /^[248]K$/.test(number + suffix) && !/^[a-z]+s$/.test(next);
  const isName = !symbol && !plus && (LABEL.test(previous) || isResolution);
  const isMeters = suffix === "m" && !symbol && !COUNTED.test(next);
  const scale = isMeters || isName ? undefined : SCALES.get(suffix);
  const unit = currency ?? (/^[x×]$/i.test(suffix) ? "times" : scale ? undefined : UNITS.get(suffix));
  if ((symbol && !currency) || (suffix && !scale && (currency || !unit))) return undefined;

  // "A $5 bill" is "a five dollar bill".
  const describes = /^an?$/i.test(previous) && next !== "";
  const isOne = describes || (number === "1" && !scale && !plus);
  const [, whole = "", cents] =
    (coin && !scale && !SCALE_WORD.test(next) && /^(.*)\.(\d\d)$/.exec(number)) || [];
  let amount = [numeral(number, isBritish), scale, plus && "plus", unit && counted(unit, isOne)];
  if (currency && SCALE_WORD.test(next)) {
    sayNextAs(`${next} ${counted(currency, /^an?$/i.test(previous))}`);
    amount = [numeral(number, isBritish)];
  } else if (currency && coin && cents) {
    const hasWhole = /[1-9]/.test(whole) || cents === "00";
    const major = `${numeral(whole || "0", isBritish)} ${counted(currency, describes || whole === "1")}`;
    const minor = `${cardinal(Number(cents))} ${counted(coin, describes || cents === "01")}`;
    amount = [[hasWhole && major, cents !== "00" && minor].filter(Boolean).join(" and "), plus && "plus"];
  } else if (!unit && !token.after) {
    const unitNext = unitNamed(next);
    if (unitNext) sayNextAs(counted(unitNext, isOne));
  }
  return (
    [sign && (SIGNS[sign] ?? "minus"), ...amount].filter(Boolean).join(" ") + perUnit(per.split("/").slice(1))
  );
}

function range([from = "", to = ""]: string[], place: Place): string | undefined {
  // "$5-10" is "five to ten dollars".
  const [, symbol = "", low = ""] = /^([$€£]?)(.*)$/.exec(from) ?? [];
  const first = sayFigure(low, { ...place, next: "" });
  const second = sayFigure(/^\d/.test(to) ? symbol + to : to, place);
  return first && second && `${first} to ${second}`;
}
