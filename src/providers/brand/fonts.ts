import type { Token } from "./colors.ts";
import { bare, type Line } from "./prose.ts";

export interface BrandFont {
  /** What the file uses it for, in its own words: "Display", "body". */
  role: string;
  family: string;
}

const FONT_KEY = /^(?:fonts?|typefaces?|typography)$|(?:font|family|typeface|stack)$|^font[-_]/i;
const SAYS_FONT = /\b(?:fonts?|typefaces?|family|stack)\b|fontfamily|字体|フォント/i;
const ROLE =
  /\b(?:primary|secondary|main|body|text|copy|sans|serif|mono(?:space)?|code|data|ui|h[1-6]|head(?:ing|line|er)s?|display|hero|(?:sub)?titles?|captions?|labels?|accent|numbers|numerals|quotes?|script|name)\b/i;
/** A label that is about something other than which font it is. */
const MEASURE =
  /size|scale|weight|height|leading|spacing|tracking|case|colou?r|style|align|fallback|load|file/i;
const NO_FAMILY =
  /^(?:(?:sans|serif|sans[- ]serif|mono(?:space)?|cursive|fantasy|system(?:[- ]\w+)?|ui-[\w-]+|BlinkMacSystemFont|inherit|none|default|tbd|todo|n\/a|same|all|caps|upper(?:case)?|lower(?:case)?|sentence|title|case|large|small|big|huge|tight|loose|clean|modern|white|black|heavy|thin|centered|left|condensed|geometric|rounded|use|always|only|google|fonts?|family)(?: |$))+$/i;
const WEIGHTS =
  /(?:(?:^|\s+)(?:(?:semi|extra)[- ]?)?(?:regular|bold|medium|light|italic|[1-9]00|[\d.]+(?:px|pt|r?em)))+$/i;
const MARKED = /^(?:\*\*|[`"'“])+([^*`"'“”,;:]+)/;
/** Capitalised words, up to where a name can end: "Large and loud" names nothing. */
const CAPITALISED =
  /^[\p{Lu}\p{Lo}][\p{L}\p{N}+-]*(?: [\p{Lu}\p{Lo}\p{N}][\p{L}\p{N}+-]*){0,5}(?=\s*(?:$|[,;.(（/·—–*`+]|-\s)|\s(?:for|at|in|from|with|or|only|weight|regular|bold|semibold|medium|light)\b)/u;
const IN_SENTENCE = /\b(?:uses?|set in|is|are|in)\s+(?=[*`"“\p{Lu}])/u;

/** The fonts of the frontmatter, each with the value that states it, such as a whole CSS stack. */
export function fontsOf(tokens: Token[]): (BrandFont & { stated: string })[] {
  return tokens.flatMap(({ keys, value }) => {
    const [key = "", parent = ""] = keys.toReversed();
    const listed = FONT_KEY.test(parent) && (ROLE.test(key.replaceAll("_", " ")) || /^\d+$/.test(key));
    // A component's `typography` describes its text.
    const isOther = MEASURE.test(key) || (key === "typography" && parent !== "");
    const family = (FONT_KEY.test(key) || listed) && !isOther && familyIn(value, true);
    const role = /^(?:font[-_]?)?family$|^(?:font|name|\d+)$/i.test(key) ? parent || key : key;
    return family ? [{ role, family, stated: value }] : [];
  });
}

export function fontsIn(lines: Line[]): BrandFont[] {
  return lines.flatMap((line) =>
    line.cells ? fontInRow(line) : line.text.split(/[;·{]|\.\s/).flatMap((part) => fontInClause(part, line)),
  );
}

function fontInRow({ cells = [], columns, topic }: Line): BrandFont[] {
  if (cells === columns) return [];
  const column = columns?.findIndex((each) => SAYS_FONT.test(each) && !MEASURE.test(each)) ?? -1;
  if (column < 0) return labelled(cells[0] ?? "", cells[1] ?? "", topic);
  const family = familyIn(cells[column] ?? "");
  const role = bare(cells[column === 0 ? 1 : 0] ?? "");
  return family ? [{ role, family }] : [];
}

/** "Display: Fredoka", "**Inter** for body text" or "Headlines are set in **Lora**". */
function fontInClause(clause: string, { heading, topic }: Line): BrandFont[] {
  const [, label = "", value = ""] = /^([^:：]{1,60})[:：](?:\*\*(?=\s))?(.*)$/s.exec(clause) ?? [];
  const found = labelled(label, value, topic);
  if (found.length > 0 || MEASURE.test(label)) return found;
  if (topic !== "type" && !SAYS_FONT.test(clause)) return [];
  const [lead = "", rest = ""] = clause.split(IN_SENTENCE);
  const first = topic === "type" ? familyIn(clause.replace(/[:：]/, ",")) : undefined;
  // "Body copy" starts with a role, whereas "DM Serif Display" only holds one.
  const family = first && first.search(ROLE) !== 0 ? first : familyIn(rest);
  const role = ROLE.exec(family === first ? clause.replace(first ?? "", "") : lead) ?? ROLE.exec(heading);
  const standsAlone = SAYS_FONT.test(lead) || (SAYS_FONT.test(heading) && bare(clause) === family);
  return family && (role || standsAlone) ? [{ role: role?.[0] ?? "font", family }] : [];
}

function labelled(label: string, value: string, topic: Line["topic"]): BrandFont[] {
  const role = bare(label.replace(/\(.*/, ""));
  const isAboutFont =
    SAYS_FONT.test(role) || (topic === "type" && (ROLE.test(role) || MARKED.test(value.trim())));
  const family = isAboutFont && !MEASURE.test(role) && familyIn(value, /^(?:font|typeface)$/i.test(role));
  return family ? [{ role, family }] : [];
}

/** The family that a value starts with. Only under a key that says "font" may it be in lower case. */
function familyIn(value: string, anyCase = false): string | undefined {
  const text = value.trim();
  const marked = MARKED.exec(text)?.[1];
  const plain = anyCase ? /^\p{Ll}[\p{L}\p{N} ]*(?=,|$)/u.exec(text)?.[0] : undefined;
  const written = marked ?? CAPITALISED.exec(text)?.[0] ?? plain ?? "";
  const family = written
    .replace(/\s\(.*/, "")
    .trim()
    .replace(WEIGHTS, "");
  const shape = anyCase ? /^\p{L}[\p{L}\p{N} +&-]*$/u : /^[\p{Lu}\p{Lo}][\p{L}\p{N} +&-]*$/u;
  const isPhrase = family.split(" ").length > 5 || /\s(?:and|the|a|with|but)\s/.test(family);
  return shape.test(family) && !NO_FAMILY.test(family) && !isPhrase ? family : undefined;
}
