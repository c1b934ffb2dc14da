import { findDesignFile } from "../../core/design-file.ts";
import { readText } from "../../core/fs/text.ts";
import { parseFrontmatter } from "../../core/markdown/frontmatter.ts";
import { type BrandColor, colorsOf, colorTokensIn, type Token } from "./colors.ts";
import { type BrandFont, fontsIn, fontsOf } from "./fonts.ts";
import { bare, type Line, LONGEST_LINE, linesOf } from "./prose.ts";

export interface Summary {
  colors: BrandColor[];
  /** The main font: as the frontmatter states it, or the first family that the prose names. */
  font?: string;
  /** The main one first. A family comes once for each role. */
  fonts: BrandFont[];
  /** A path or a URL, as the file states it. */
  logo?: string;
}

const MOST_FONTS = 32;

/** What the project's `frame.md` or `design.md` states, if it has one. */
export function readBrand(project: string): Summary | undefined {
  const file = findDesignFile(project);
  return file === undefined ? undefined : summarise(readText(file));
}

/** The frontmatter is the spec. The prose is read only for what it leaves out. */
export function summarise(text: string): Summary {
  const { data, body } = parseFrontmatter(text);
  const tokens = tokensOf(data, []);
  const lines = linesOf(body);
  const palette = lines.filter(({ topic }) => topic === "color");
  const colors = [tokens, colorTokensIn(palette), colorTokensIn(lines)].map(colorsOf);
  const stated = fontsOf(tokens).sort((a, b) => Number(b.role === "font") - Number(a.role === "font"));
  const fonts = stated.length > 0 ? stated : fontsIn(lines);
  const distinct = new Map(fonts.map(({ role, family }) => [`${role}:${family}`, { role, family }]));
  return {
    colors: colors.find((found) => found.length > 0) ?? [],
    font: stated[0]?.stated ?? fonts[0]?.family,
    fonts: [...distinct.values()].slice(0, MOST_FONTS),
    logo: logoOf(tokens) ?? logoOf(lines.flatMap(labelledValue)),
  };
}

function tokensOf(value: unknown, keys: string[]): Token[] {
  if (typeof value === "string") return value.length > LONGEST_LINE ? [] : [{ keys, value: value.trim() }];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    // An item such as `{name: accent, hex: "#f00"}` goes by its name, not its place in the list.
    const named = Array.isArray(value) && typeof inner?.name === "string" ? inner.name.slice(0, 60) : key;
    return tokensOf(inner, [...keys, named]);
  });
}

/** Lines such as "**Logo**: `assets/logo.svg`", "| Logo | mark.png |" and "![logo](assets/logo.svg)". */
function labelledValue({ text }: Line): Token[] {
  const line = text.replace(/[*`]/g, "").replace(/^\|/, "");
  const [, key, value] =
    /!\[([^\]]*)\]\(([^)\s]+)/.exec(line) ?? /^([^:|#(]{1,60})[:|]([^|]+)/.exec(line) ?? [];
  // In prose, "Logo: top left, with room around it" names no file.
  const file = value
    ?.trim()
    .match(/^https?:\S+|(?:^[\w ./\\:~-]*|\S*)\.(?:svg|png|jpe?g|webp|avif|gif|ico)\b/i)?.[0];
  return key && file ? [{ keys: [bare(key)], value: file }] : [];
}

function logoOf(tokens: Token[]): string | undefined {
  const logos = tokens.filter(({ keys }) => keys.some((key) => /(?:^|[\s_-])logos?(?:$|[\s_-])/i.test(key)));
  const plain = logos.find(({ keys, value }) => /^logo$/i.test(keys.join()) && !value.startsWith("#"));
  return (plain ?? logos.find(({ value }) => /\.(?:svg|png|jpe?g|webp|avif|gif|ico)(?:\?|$)/i.test(value)))
    ?.value;
}
