const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const SCALES = ["thousand", "million", "billion", "trillion"];
const ORDINALS: Record<string, string> = {
  one: "first",
  two: "second",
  three: "third",
  five: "fifth",
  eight: "eighth",
  nine: "ninth",
  twelve: "twelfth",
};

/** Below a thousand trillion. The British say "a hundred and five". */
export function cardinal(n: number, isBritish = false): string {
  if (n < 20) return SMALL[n] ?? "";
  if (n < 100) return TENS[Math.floor(n / 10) - 2] + (n % 10 ? ` ${SMALL[n % 10]}` : "");
  const scale = Math.floor((String(n).length - 1) / 3);
  const size = scale ? 1000 ** scale : 100;
  const rest = n % size;
  const head = `${cardinal(Math.floor(n / size), isBritish)} ${SCALES[scale - 1] ?? "hundred"}`;
  return rest ? `${head}${isBritish && rest < 100 ? " and" : ""} ${cardinal(rest, isBritish)}` : head;
}

export function ordinal(n: number): string {
  return cardinal(n).replace(/\w+$/, (last) => ORDINALS[last] ?? `${last.replace(/y$/, "ie")}th`);
}

export function digitByDigit(digits: string): string {
  return Array.from(digits.replace(/\D/g, ""), (digit) => SMALL[Number(digit)]).join(" ");
}

/** As years and model numbers are said: "nineteen oh five", "three sixty". */
export function inPairs(n: number): string {
  if (n < 100 || n > 9999 || (n > 999 && n % 1000 < 10)) return cardinal(n);
  return `${cardinal(Math.floor(n / 100))} ${n % 100 ? twoDigits(n % 100) : "hundred"}`;
}

export function twoDigits(n: number): string {
  return (n < 10 ? "oh " : "") + cardinal(n);
}

/** Such as `1,200.05`, `.5` or `007`. */
export function numeral(written: string, isBritish = false): string {
  const [whole = "", fraction] = written.replaceAll(",", "").split(".");
  const isCode = /^0\d/.test(whole) || whole.length > (written.includes(",") ? 15 : 9);
  const head = isCode ? digitByDigit(whole) : whole && cardinal(Number(whole), isBritish);
  return fraction ? `${head} point ${digitByDigit(fraction)}`.trim() : head;
}

export function fraction(top: number, bottom: number): string {
  if (bottom === 2) return top === 1 ? "one half" : `${cardinal(top)} halves`;
  return `${cardinal(top)} ${bottom === 4 ? "quarter" : ordinal(bottom)}${top === 1 ? "" : "s"}`;
}
