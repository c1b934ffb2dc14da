import { parseColor, toHex } from "../../core/color.ts";
import { bare, type Line } from "./prose.ts";

export interface BrandColor {
  name: string;
  hex: string;
}

/** A text value of the design file, with the keys that lead to it. */
export interface Token {
  keys: string[];
  value: string;
}

// The ledger gets a summary; the frozen file holds the rest.
const MOST_COLORS = 64;
const MOST_WORDS_IN_NAME = 5;

const HEX = /^#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})$/i;
/** Neither the anchor of a link nor a character reference is a colour. */
const CODE =
  /(?<!\]\(|[\w&/])#(?:[0-9a-f]{8}|[0-9a-f]{6}|[0-9a-f]{3,4})(?![\w-])|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([^()]{1,60}\)/gi;
const BETWEEN_COLORS = /[·•;,→{]|\s\/\s|\.\s|\sand\s/;
const LINKING_WORDS = /^(?:use|the|our|for|as|is|with)\s+(?:the\s+)?|\s+(?:is|are|of|in|hex)$/gi;

/** Each colour once, under a name of its own. Hex stays as it was typed. */
export function colorsOf(tokens: Token[]): BrandColor[] {
  const colors = new Map<string, string>();
  for (const { keys, value } of tokens) {
    const hex = hexOf(value, keys);
    if (!hex) continue;
    const path = keys.filter((key, at) => at === 0 || !/^(?:hex|value)$/i.test(key));
    const short = path.slice(/^\d+$/.test(path.at(-1) ?? "") ? -2 : -1).join(".");
    const name = [short, path.join("."), `${short}.${colors.size}`].find(
      (each) => (colors.get(each) ?? hex) === hex,
    );
    colors.set(name ?? short, hex);
    if (colors.size === MOST_COLORS) break;
  }
  return [...colors].map(([name, hex]) => ({ name, hex }));
}

/** Other notations count only where they are opaque: the rest are shadows and tints. */
function hexOf(value: string, keys: string[]): string | undefined {
  if (HEX.test(value)) return value;
  const isListed = /^(?:colou?rs?|palette)$/i.test(keys[0] ?? "");
  const stated = (isListed && value.match(CODE)?.[0]) || value;
  if (HEX.test(stated)) return value.startsWith(stated) ? stated : undefined;
  const color = /^\w+\(/.test(stated) && value.startsWith(stated) ? parseColor(stated) : undefined;
  return color?.alpha === 1 ? toHex(color) : undefined;
}

/** Under a heading about colour, every code counts. Elsewhere it needs a label: "issue #123" is no colour. */
export function colorTokensIn(lines: Line[]): Token[] {
  return lines.flatMap(({ text, heading, topic, cells }) => {
    const codes = [...text.matchAll(CODE)];
    return codes.flatMap((code, at): Token[] => {
      const previous = codes[at - 1];
      const before = text.slice(previous ? previous.index + previous[0].length : 0, code.index);
      const after = text.slice(code.index + code[0].length, codes[at + 1]?.index);
      const isLabelled = /[:：|(=][\s*`"']*$/.test(before);
      if (topic !== "color" && !isLabelled && code[0].length < 7) return [];
      const names = cells
        ? cells.filter((cell) => !cell.match(CODE))
        : [before.split(BETWEEN_COLORS).at(-1) ?? "", after.split(BETWEEN_COLORS)[0] ?? ""];
      // In "#111 ink, #fff paper", the words before the second code belong to the first.
      if (!cells && bare(text.slice(0, codes[0]?.index)) === "") names.reverse();
      const name = names.map(nameIn).find(Boolean) ?? (topic === "color" ? nameIn(heading) : undefined);
      return name ? [{ keys: [name], value: code[0] }] : [];
    });
  });
}

/** The label of "Accent (buttons): warm coral", if it is short enough to be a name. */
function nameIn(text: string): string | undefined {
  const [label = ""] = bare(text).split(/[:：(]|\s[—–-]\s/);
  const name = bare(bare(label).replace(LINKING_WORDS, ""));
  return /\p{L}/u.test(name) && name.split(/\s+/).length <= MOST_WORDS_IN_NAME ? name : undefined;
}
