import { MEDIA_EXTENSIONS, TYPE_NAMES } from "../../../media-types.ts";

/** Only files with these endings travel, so a recipe can neither pick up secrets nor plant code. */
const CARRIED_EXTENSIONS = Object.values(MEDIA_EXTENSIONS).flat();
/** A frozen font travels too, under its id or its hash. It is checked as it comes in, and no other stylesheet passes. */
const FONT_SHEET = /(?:^|\/)(?:font_\d{3,}|[0-9a-f]{16})\.css$/;

/** The end of a file name, or an asset's id. */
const REFERENCE_END = new RegExp(
  `(?:${CARRIED_EXTENSIONS.map((ending) => `\\${ending}`).join("|")}|(?<=font)_\\d{3,}\\.css|(?<=[a-z])_\\d{3,})(?![\\w/-]|\\.\\w)`,
  "gi",
);
const PATH_CHARACTER = /[\w./\\%~@-]/;
const NON_ASCII_LETTERS = /^[^\P{L}A-Za-z]{2}$/u;
const ASSET_NAME = new RegExp(`^(?:${TYPE_NAMES.join("|")}|recipe)_\\d`);
const LONGEST_PATH = 300;
/** How many unanswered mentions a warning names. */
export const NAMES_IN_A_WARNING = 10;

export interface Mention<Target> {
  start: number;
  /** As it is written in the text. */
  typed: string;
  /** Undefined when nothing answers to it. */
  target: Target | undefined;
}

export function isCarried(path: string): boolean {
  return FONT_SHEET.test(path) || CARRIED_EXTENSIONS.some((ending) => path.toLowerCase().endsWith(ending));
}

/**
 * Every file name, path and id in `text`, web addresses aside. Paths stand in prose, YAML, CSS and links, and
 * may hold spaces, so no syntax says where one starts: it is the longest stretch that `lookUp` knows.
 */
export function findMentions<Target>(
  text: string,
  lookUp: (typed: string) => Target | undefined,
): Mention<Target>[] {
  const mentions: Mention<Target>[] = [];
  let previousEnd = 0;
  for (const match of text.matchAll(REFERENCE_END)) {
    const end = match.index + match[0].length;
    const starts = possibleStarts(text, Math.max(previousEnd, end - LONGEST_PATH), match.index);
    const inAddress = /:\/\/[^\s"'()<>[\]]*$/.test(text.slice(Math.max(0, end - LONGEST_PATH), end));
    let found: Mention<Target> | undefined;
    for (const start of inAddress ? [] : starts) {
      const typed = text.slice(start, end);
      found = { start, typed, target: lookUp(typed) };
      if (found.target !== undefined) break;
    }
    if (found) mentions.push(found);
    // `shots/take_001 final.png` goes on after what looked like an id.
    if (found?.target !== undefined || match[0].startsWith(".")) previousEnd = end;
  }
  return mentions;
}

/** The paths and assets that nothing answers to. A lone `poster.png` is more likely an example than a file. */
export function unanswered(mentions: readonly Mention<unknown>[]): string[] {
  const names = mentions.filter(({ target }) => target === undefined).map(({ typed }) => typed);
  return [...new Set(names)].filter(
    (name) => ASSET_NAME.test(name) || (/[/\\]/.test(name) && isCarried(name)),
  );
}

/** Replaces all at once, so that `logo_001 → logo_002` and `logo_002 → logo_003` do not chain. */
export function replaceMentions(text: string, mentions: readonly Mention<string>[]): string {
  let result = "";
  let copied = 0;
  for (const { start, typed, target } of mentions) {
    if (target === undefined) continue;
    result += text.slice(copied, start) + target;
    copied = start + typed.length;
  }
  return result + text.slice(copied);
}

/** The word starts in `from…to` that are on the same line as `to`, earliest first. */
function possibleStarts(text: string, from: number, to: number): number[] {
  const starts: number[] = [];
  for (let index = to - 1; index >= from && !/[\r\n"`<>|*]/.test(text.charAt(index)); index--) {
    const [before, first] = [text.charAt(index - 1), text.charAt(index)];
    const midWord = PATH_CHARACTER.test(before) || NON_ASCII_LETTERS.test(before + first);
    if (!midWord && first !== " ") starts.push(index);
  }
  return starts.reverse();
}
