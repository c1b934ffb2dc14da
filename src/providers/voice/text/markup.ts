import { stripVTControlCharacters } from "node:util";
import { MediaError } from "../../../core/errors.ts";

/** What stands between two spaces of a script, once its markup is read. */
export interface Chunk {
  shown: string;
  /** Differs from `shown` only by `[SHOWN](spoken)`. */
  said: string;
  /** No space stood between it and the next. */
  joinsNext?: boolean;
}

/** A paragraph, heading or list item, or the seconds of a pause. */
export type Passage = Chunk[] | number;

const DEFAULT_PAUSE_S = 0.5;
const LONGEST_PAUSE_S = 60;
const ALL_PAUSES_S = 600;
/** A line that stops before this column was ended by its writer, and not by wrapping. */
const SHORT_LINE = 50;

const RULE = /^(?:```.*|~~~.*|[-=*_|: ]{3,}|\[[^\]]+\]: (?:https?:|[./#])\S*)$/;
const LINE_MARKS = /^(?:> ?|#{1,6} |[-*+] (?:\[[ xX]\] )?|[•◦▪●‣] ?|\| ?)+/;
const NUMBERED = /^\d{1,2}[.)] /;
const BRACKETS = /(!?)\[([^[\]]*)\](?:\(((?:[^()]|\([^()]*\))*)\))?/g;
const LINK_TARGET = /^<?(?:[a-z]+:\/\/|mailto:|tel:|[#/]|\.\.?\/)|^(?=\S*(?:\/|\w\.[a-z]{2}))\S*(?: ".*")?$/;
const PAUSE =
  /^ ?(?:(long|short) )?pause(?: ?[:：=]? ?(?:for )?(\d+(?:[.,]\d+)?|\.\d+) ?(ms|milliseconds?|s|secs?|seconds?)?)? ?$/i;
const TAGS = /<\/?(?:b|i|u|em|strong|span|mark|code|a|speak|emphasis|prosody)(?: [^<>]*)?>/gi;
const EMOJI =
  /(?![©®™‼⁉↔])[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]|[\u{e0020}-\u{e007f}✓✗★☆]/gu;
const ENTITIES: Record<string, string> = { amp: "&", nbsp: " ", lt: "<", gt: ">", quot: '"', "#39": "'" };
/** Stands in the text for what a pair of brackets meant. Scripts are cleared of private-use characters first. */
const HELD = /\ue000(\d+)\ue001/g;
/** Writing systems that put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]/u;
/** Such as `acme.io`, `3.5%` or `¥1,200`, which a word breaker would cut apart. */
const SPACED_RUN =
  /(\ue000\d+\ue001|[$¥￥€£#@-]?[\p{sc=Latin}\d](?:[.,:/@'’_&~–+-]{0,3}[\p{sc=Latin}\d%％℃°+#])*)/u;

type Held = Chunk | number;

/** Takes out what is not to be spoken, and cuts the rest into words. */
export function readMarkup(script: string): Passage[] {
  const passages = blocksOf(cleaned(script)).flatMap(readBlock);
  const silence = passages.reduce<number>((sum, each) => sum + (typeof each === "number" ? each : 0), 0);
  if (silence > ALL_PAUSES_S) throw badPause(`the script's pauses add up to more than ${ALL_PAUSES_S} s`);
  return passages;
}

function cleaned(script: string): string {
  return stripVTControlCharacters(script)
    .normalize("NFC")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/\p{Co}|\p{Variation_Selector}|\u20e3|(?![\u200c\u200d])\p{Cf}/gu, "")
    .replace(/<!--(?:(?!<!--).)*?-->/gs, "")
    .replace(/<(?:br|\/?p) ?\/?>/gi, "\n\n")
    .replace(/<break(?: time=["']([^"'<>]*)["'])? ?\/?>/gi, (_, time = "") => `[pause ${time}]`)
    .replace(TAGS, "")
    .replace(/<(https?:[^<>\s]+)>/g, "$1")
    .replace(/&(amp|nbsp|lt|gt|quot|#39);/g, (_, name) => ENTITIES[name] ?? "")
    .replace(EMOJI, " ")
    .replace(/(?<![\p{L}\p{M}])[\u200c\u200d]/gu, "")
    .replace(/(?:(?!\n)[\s\p{Cc}])+/gu, " ");
}

function blocksOf(text: string): string[] {
  const blocks: string[][] = [];
  let previous = "";
  for (const line of text.split("\n").map((each) => each.trim())) {
    const content = RULE.test(line) ? "" : line.replace(LINE_MARKS, "").replace(/ [#|]{1,6}$/, "");
    const startsAnew =
      previous === "" ||
      previous.startsWith("#") ||
      (content !== line && !line.startsWith(">")) ||
      NUMBERED.test(line) ||
      (previous.length < SHORT_LINE && !previous.endsWith(",") && !/^\p{Ll}/u.test(content));
    if (startsAnew) blocks.push([]);
    blocks.at(-1)?.push(content);
    previous = content && line;
  }
  return blocks.map((lines) => lines.join(" "));
}

function readBlock(block: string): Passage[] {
  const held: Held[] = [];
  const hold = (meaning: Held): string => `\ue000${held.push(meaning) - 1}\ue001`;
  const text = withoutEmphasis(
    block.replace(BRACKETS, (whole, bang: string, label: string, target?: string) => {
      if (target === undefined) {
        const seconds = pauseIn(label);
        return seconds === undefined ? whole : `${bang} ${hold(seconds)} `;
      }
      if (LINK_TARGET.test(target.trim())) return bang ? "" : label;
      return bang + (target.trim() && label.trim() ? paired(label, target).map(hold).join(" ") : label);
    }),
  );

  const passages: Passage[] = [[]];
  for (const spaced of text.split(" ").filter(Boolean)) {
    const pieces = piecesOf(spaced);
    for (const [at, piece] of pieces.entries()) {
      const pause = piece.startsWith("\ue000") && held[Number.parseInt(piece.slice(1), 10)];
      if (typeof pause === "number") {
        passages.push(pause, []);
        continue;
      }
      const as = (side: "shown" | "said"): string =>
        piece.replace(HELD, (_, index) => (held[index] as Chunk)[side]);
      const joinsNext = at < pieces.length - 1;
      (passages.at(-1) as Chunk[]).push({ shown: as("shown"), said: as("said"), joinsNext });
    }
  }
  return passages;
}

function withoutEmphasis(text: string): string {
  return text
    .replace(/\\(?=[*_#[\]()`~.!$-])|`|~~/g, "")
    .replace(/\*+/g, (stars, at: number, all: string) =>
      stars === "*" && /\d ?\* ?\d/.test(all.slice(Math.max(0, at - 2), at + 3)) ? stars : "",
    )
    .replace(/_+/g, (bars, at: number, all: string) =>
      /^[a-z\d]{2}$/i.test(all.charAt(at - 1) + all.charAt(at + bars.length)) ? bars : "",
    );
}

/** Shares what is said among the words shown, so that each keeps a timing of its own. */
function paired(label: string, target: string): Chunk[] {
  const shown = withoutEmphasis(label).trim().split(" ");
  const said = withoutEmphasis(target).trim().split(" ");
  if (said.length < shown.length) return [{ shown: shown.join(" "), said: said.join(" ") }];
  const edge = (at: number): number => Math.ceil((at * said.length) / shown.length);
  return shown.map((word, at) => ({ shown: word, said: said.slice(edge(at), edge(at + 1)).join(" ") }));
}

function piecesOf(spaced: string): string[] {
  if (!UNSPACED.test(spaced))
    return spaced.split(/(?<=[^\p{P}](?:[—…，。！？；、]|--|\.\.\.))(?=[\p{L}\d\ue000])/u);
  const breaker = new Intl.Segmenter("zh", { granularity: "word" });
  return spaced.split(SPACED_RUN).flatMap((run, at) => {
    if (at % 2 === 1) return run;
    // The breaker's time grows faster than its input, so it is given a clause at a time.
    const clauses = run.match(/[\p{L}\p{M}]{1,200}|./gu) ?? [];
    return clauses.flatMap((clause) => Array.from(breaker.segment(clause), ({ segment }) => segment));
  });
}

function pauseIn(label: string): number | undefined {
  const [found, length, amount, unit = "s"] = PAUSE.exec(label) ?? [];
  if (!found) {
    if (/^ ?pause[ :=]+-?\.?\d/i.test(label)) throw badPause(`[${label.slice(0, 40)}] is not a pause`);
    return undefined;
  }
  if (!amount) return DEFAULT_PAUSE_S * (length ? (/long/i.test(length) ? 2 : 0.5) : 1);
  const seconds = Number(amount.replace(",", ".")) / (/^m/i.test(unit) ? 1000 : 1);
  if (seconds > LONGEST_PAUSE_S)
    throw badPause(`[${label.slice(0, 40)}] is longer than ${LONGEST_PAUSE_S} s`);
  return seconds;
}

function badPause(message: string): MediaError {
  const fix = "Write a pause as [pause 1.5s] or [pause 500ms]. For a long silence, make two voices.";
  return new MediaError("invalid_argument", message, fix, { exitStatus: 2, details: { final: true } });
}
