import { sectionsOf } from "../../core/markdown/sections.ts";

/** A line of a design file's body, with what its headings say that it is about. */
export interface Line {
  /** Without its bullet. */
  text: string;
  /** The heading right above it. */
  heading: string;
  topic?: "color" | "type";
  /** For a row of a table: its cells, and the headings of their columns. */
  cells?: string[];
  columns?: string[];
}

export const LONGEST_LINE = 400;

const TOPICS = {
  color: /colou?r|palette|paleta|couleur|farbe|\bcores\b|色|색/i,
  type: /typo|tipogra|\btype\b|typeface|font|fuente|schrift|lettering|字体|字體|フォント|글꼴/i,
};
/** What follows such words is what the brand is not. */
const FORBIDS = /^\W*(?:don['’]?ts?|do not|avoid|never|banned|forbidden|what not|anti-|deprecated|no\s)/i;
const BULLET = /^[\s>]*(?:(?:[-*+•–]|\d{1,3}[.)])\s+)?/;
const TABLE_RULE = /^[\s|:-]*-[\s|:-]*$/;

/** The lines that may state a token. A line takes the topic of the nearest heading or lead-in that has one. */
export function linesOf(body: string): Line[] {
  let above: { level: number; title: string }[] = [];
  return sectionsOf(body.replace(/<!--[\s\S]*?(?:-->|$)/g, "")).flatMap(({ level, title, lines }) => {
    above = [{ level, title }, ...above.filter((heading) => heading.level < level)];
    if (above.some((heading) => FORBIDS.test(heading.title))) return [];
    let topic = above.map((heading) => topicOf(heading.title)).find(Boolean);
    let columns: string[] | undefined;
    let forbidden = false;
    return lines.flatMap((typed, at): Line[] => {
      const text = typed.replaceAll("\u00a0", " ").replace(BULLET, "").trim();
      if (text.length > LONGEST_LINE || TABLE_RULE.test(text)) return [];
      if (/^(?:\*\*[^*]{1,30}\*\*:?|[^:|]{1,30}:)$/.test(text)) {
        topic = topicOf(text) ?? topic;
        forbidden = FORBIDS.test(text);
      }
      if (forbidden || FORBIDS.test(text)) return [];
      const cells = text.includes("|") ? text.replace(/^\||\|$/g, "").split("|") : undefined;
      const next = lines[at + 1] ?? "";
      const headsTable = next.length <= LONGEST_LINE && next.includes("|") && TABLE_RULE.test(next);
      if (headsTable || !cells) columns = cells;
      return [{ text, heading: title, topic, cells, columns }];
    });
  });
}

function topicOf(title: string): Line["topic"] {
  return TOPICS.color.test(title) ? "color" : TOPICS.type.test(title) ? "type" : undefined;
}

/** A name without Markdown's marks, or the punctuation around it. */
export function bare(text: string): string {
  return text.replace(/[*`]/g, "").replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, "");
}
