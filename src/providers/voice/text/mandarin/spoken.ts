import { spellOutWord } from "../english/spoken.ts";
import { table } from "../english/vocabulary.ts";
import type { Token } from "../tokens.ts";

const DIGITS = "零一二三四五六七八九";
const PLACES: [size: number, name: string][] = [
  [1e8, "亿"],
  [1e4, "万"],
  [1000, "千"],
  [100, "百"],
  [10, "十"],
];
const LONGEST_FIGURE = 40;
const CURRENCIES = table("¥=元, $=美元, €=欧元, £=英镑");
const UNITS =
  table(`°C=摄氏度, °F=华氏度, °=度, m²|㎡=平方米, km=公里, m=米, cm=厘米, mm=毫米, kg=公斤, g=克, mg=毫克, ml|mL=毫升,
  L=升, ms=毫秒, s=秒, min=分钟, h=小时, km/h=公里每小时, Hz=赫兹, W=瓦, kW=千瓦, mAh=毫安时, x|×=倍, w=万, +=多`);
const SYMBOLS = table(
  "+=加, ==等于, ×|*=乘, ÷=除以, &=和, ~=到, ≈=约等于, <=小于, >=大于, %=百分号, @=at, /=每, #=井号",
);
/** Before these, two is 两 and not 二. */
const MEASURE =
  /^(?:[个個位名只条條张張本件台次种種天周岁歲倍款项項家份步点點万萬亿億千百块塊元人米秒]|年(?!级)|小时|分钟|公[里斤])/;
const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?`;

interface Place {
  previous: string;
  next: string;
}

const RULES: [shape: RegExp, say: (parts: string[], place: Place) => string | false][] = [
  [
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/,
    ([y = "", m, d]) => `${digits(y)}年${cardinal(Number(m))}月${cardinal(Number(d))}日`,
  ],
  [/^([01]?\d|2[0-4]):([0-5]\d)(?::([0-5]\d))?$/, time],
  [/^(\d+):(\d+)$/, (sides) => sides.map(numeral).join("比")],
  [
    /^(1[3-9]\d{9}|\d{3,4}-\d{3,4}-\d{4}|0\d{2,3}-\d{7,8})$/,
    ([n = ""]) => n.split("-").map(digits).join(",").replaceAll("一", "幺"),
  ],
  [
    /^((?:1\d|20)\d\d)(?:[-–~](\d{4}))?$/,
    ([from = "", to], { next }) => next.startsWith("年") && digits(from) + (to ? `到${digits(to)}` : ""),
  ],
  [
    /^(\d{1,3})\/(\d{1,4})$/,
    ([top = "", bottom = ""]) =>
      Number(top) < Number(bottom)
        ? `${numeral(bottom)}分之${numeral(top)}`
        : `${numeral(top)} ${numeral(bottom)}`,
  ],
  [/^([vV]?)(\d+(?:\.\d+){2,})$/, ([v, n = ""]) => (v ? "V " : "") + n.split(".").map(numeral).join("点")],
  [new RegExp(`^([-−]?)([¥$€£]?)(${NUMBER})(%?)(?:[-–~](${NUMBER}))?(\\D*)$`), quantity],
];

/** Writes figures out in characters, and English words as English. */
export function spellOutMandarin(tokens: Token[]): void {
  const written = tokens.map(({ text }) => text);
  for (const [at, token] of tokens.entries()) {
    const next = tokens[at + 1];
    const place = { previous: written[at - 1] ?? "", next: token.after ? "" : (written[at + 1] ?? "") };
    // "$5万" is said 五万美元.
    const [, symbol = "", amount] = /^([¥$€£])(\d.*)$/.exec(token.text) ?? [];
    if (next && amount && /^[万萬亿億]/.test(place.next)) {
      token.text = amount;
      next.text = next.text.replace(
        /^[万萬亿億]+(?:美?元)?/,
        (scale) => scale.replace(/美?元/, "") + CURRENCIES.get(symbol),
      );
    } else if (amount && /^(?:美?元|块)/.test(place.next)) token.text = amount;
    const unit = /^\d[\d.,]*$/.test(place.previous) ? UNITS.get(token.text) : undefined;
    token.text = unit ?? token.text.replace(/[^\p{sc=Han} ]+/gu, (run) => say(run, place));
  }
}

function say(text: string, place: Place): string {
  for (const [shape, sayIt] of text.length <= LONGEST_FIGURE ? RULES : []) {
    const parts = shape.exec(text);
    const said = parts && sayIt(parts.slice(1), place);
    if (said) return said;
  }
  const saySign = (sign: string): string =>
    SYMBOLS.get(sign) ?? CURRENCIES.get(sign) ?? sign.replace(/\p{P}/u, ",");
  return text
    .replace(/\d+(?:\.\d+)?/g, (number) => ` ${numeral(number)} `)
    .replace(/[^\p{sc=Han} ]+/gu, (run) =>
      /[a-z]/i.test(run) ? spellOutWord(run) : run.replace(/./g, saySign),
    )
    .trim();
}

function digits(written: string): string {
  return written.replace(/\d/g, (digit) => DIGITS.charAt(Number(digit)));
}

function cardinal(n: number, isInner = false): string {
  const [size, name] = PLACES.find(([each]) => n >= each) ?? [];
  if (!size) return DIGITS.charAt(n);
  const count = Math.floor(n / size);
  const rest = n % size;
  const head =
    count === 1 && size === 10 && !isInner ? "" : count === 2 && size > 100 ? "两" : cardinal(count, isInner);
  return head + name + (rest ? (rest < size / 10 ? "零" : "") + cardinal(rest, true) : "");
}

function numeral(written: string): string {
  const [whole = "", fraction] = written.replaceAll(",", "").split(".");
  const head = /^0\d/.test(whole) || whole.length > 12 ? digits(whole) : cardinal(Number(whole));
  return fraction ? `${head}点${digits(fraction)}` : head;
}

function time([hour, minutes, seconds]: string[]): string {
  const past = (n: number, name: string): string => (n ? (n < 10 ? "零" : "") + cardinal(n) + name : "");
  return `${Number(hour) === 2 ? "两" : cardinal(Number(hour))}点${past(Number(minutes), "分")}${past(Number(seconds), "秒")}`;
}

function quantity(
  [minus, symbol = "", from = "", percent, to, suffix = ""]: string[],
  { previous, next }: Place,
): string | false {
  const isPercent = percent || suffix === "%";
  const unit = CURRENCIES.get(symbol) ?? UNITS.get(suffix) ?? "";
  if (suffix && suffix !== "%" && !UNITS.has(suffix)) return false;
  const counts = !isPercent && !previous.endsWith("第") && MEASURE.test(unit || UNITS.get(next) || next);
  const amounts = (to ? [from, to] : [from]).map((n) => (n === "2" && counts ? "两" : numeral(n)));
  const sign = minus ? (unit.endsWith("度") ? "零下" : "负") : "";
  return sign + (isPercent ? "百分之" : "") + amounts.join("到") + unit;
}
