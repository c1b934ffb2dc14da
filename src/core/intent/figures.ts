import type { Span } from "./tokens.ts";

/** A wish that has a value. */
export type Figure = Span &
  (
    | { kind: "length"; seconds: number }
    /** A time within the asset, with what happens then: "drop at 4 seconds", "2 second fade". */
    | { kind: "moment"; seconds: number }
    | { kind: "tempo"; bpm: number }
    /** `note` is lower case, as typed: "f#", "b flat". "In a minor key" names none. */
    | { kind: "key"; note?: string; mode: "major" | "minor" }
    | { kind: "meter"; meter: string }
    | { kind: "loop" }
  );

const UNITS = "one two three four five six seven eight nine".split(" ");
const TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const UNDER_A_HUNDRED = `(?:${TENS.join("|")})(?:[ -](?:${UNITS.join("|")}))?|${[...TEENS, ...UNITS].join("|")}`;
const HUNDREDS = `(?:a|${UNITS.join("|")})[ -]hundred(?:(?: and)?[ -](?:${UNDER_A_HUNDRED}))?`;
const SPELLED = `(?:${HUNDREDS}|${UNDER_A_HUNDRED}|half an?)(?=[ -]+(?:second|minute|bpm|beats per))`;
const NUMBER = String.raw`\d{1,5}(?:\.\d{1,3})?|${SPELLED}`;
const RANGE = `(${NUMBER})(?: ?(?:-|–|to) ?(${NUMBER}))?`;

const TEMPO = String.raw`\b${RANGE}[ -]*(?:bpm|beats per minute)|\b(?:bpm|tempo)(?: of| around|:|=)? ?~?${RANGE}\b(?![ -]?(?:sec|min))`;
const TIME = String.raw`\b(${NUMBER})[ -]*(hours?|min(?:ute)?s?|ms|sec(?:ond)?s?|s)\b(?: (?:and )?(\d\d?) ?(?:s|sec(?:ond)?s?)\b)?(?: long\b)?|\b(\d\d?):([0-5]\d)\b`;
/** "In a major launch" names no key. */
const KEY =
  /\b(?:(?:in|of) (?!a m\w+ (?!at |with )[a-z])([a-g](?:[#♯b♭]|[ -](?:sharp|flat))?)|([b-g][#♯b♭]?)) (major|minor)\b(?! key)|\b(major|minor)[ -]key\b/g;
const METER = /\b(?:[34567]\/4|(?:[5679]|12)\/8)\b/g;
const LOOP = /\b(?:seamless(?:ly)?[ -])?loop(?:s|ed|ing|able)?\b(?: seamlessly)?/g;
const BEFORE_A_MOMENT =
  /(?:\b[a-z]+ )?\b(?:at|after|first|last|final|every|by|until|from|the)(?: about| around)? ~?$/;
const AFTER_A_MOMENT = /^ (?:fade(?:[ -](?:in|out))?|tail|mark|in|build)\b(?! [a-g][#♯b♭]? m)/;
/** Decades, a drum machine and the shapes of videos. */
const NO_TIME =
  /^(?:(?:19|20)\d0s|80s(?! long| total)|[79]0s[ -](?!long|bed|loop|track|video|explainer|of|total|at|with|for)[a-z]|808s|9:16|21:10|16:10)/;
const SECONDS_PER: Record<string, number> = { ho: 3600, mi: 60, ms: 0.001 };

/** The figures that a text states, in order. */
export function figuresIn(typed: string): Figure[] {
  // Neither change moves a character, so spans hold for the text as typed.
  const text = typed.replace(/\s/g, " ").replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const figures: Figure[] = [];
  const read = (
    pattern: RegExp,
    figureOf: (found: RegExpExecArray, span: Span) => Figure | undefined,
  ): void => {
    for (const found of text.matchAll(pattern)) {
      const figure = figureOf(found, { start: found.index, end: found.index + found[0].length });
      if (figure) figures.push(figure);
    }
  };
  read(LOOP, (_, span) => ({ ...span, kind: "loop" }));
  read(KEY, ([, afterIn, note = afterIn, keyMode, mode = keyMode], span) => {
    return { ...span, kind: "key", note, mode: mode === "major" ? "major" : "minor" };
  });
  // The patterns with numbers are long, and most intents can do without compiling them.
  if (/\d|second|minute|bpm/.test(text)) {
    read(METER, ([meter], span) => ({ ...span, kind: "meter", meter }));
    read(new RegExp(TIME, "g"), (found, span) => timeOf(found, span, text));
    read(new RegExp(TEMPO, "g"), (found, span) => {
      const tempos = found.slice(1).filter(Boolean).map(amountOf);
      return { ...span, kind: "tempo", bpm: (Math.min(...tempos) + Math.max(...tempos)) / 2 };
    });
  }
  return figures.sort((a, b) => a.start - b.start);
}

function timeOf(found: RegExpExecArray, { start, end }: Span, text: string): Figure | undefined {
  const [, amount, unit = "", more = 0, minutes, rest] = found;
  const seconds = amount
    ? amountOf(amount) * (SECONDS_PER[unit.slice(0, 2)] ?? 1) + Number(more)
    : Number(minutes) * 60 + Number(rest);
  if (NO_TIME.test(text.slice(start, end + 12))) return undefined;
  const [before = ""] = BEFORE_A_MOMENT.exec(text.slice(Math.max(0, start - 32), start)) ?? [];
  const [after = ""] = AFTER_A_MOMENT.exec(text.slice(end, end + 12)) ?? [];
  if (before || after)
    return { kind: "moment", seconds, start: start - before.length, end: end + after.length };
  return seconds > 0 ? { kind: "length", seconds, start, end } : undefined;
}

/** 25 for "25" and for "twenty-five". */
function amountOf(stated: string): number {
  if (/^\d/.test(stated)) return Number(stated);
  if (stated.startsWith("half")) return 0.5;
  const worth = (word: string): number =>
    TENS.includes(word) ? 10 * (TENS.indexOf(word) + 2) : [...UNITS, ...TEENS].indexOf(word) + 1;
  const add = (sum: number, word: string): number =>
    word === "hundred" ? (sum || 1) * 100 : sum + worth(word);
  return stated.split(/[ -]/).reduce(add, 0);
}
