import { fieldKey, withoutFields } from "../../markdown/fields.ts";
import { frontmatterEntries, splitFrontmatter } from "../../markdown/frontmatter.ts";
import { type Section, sectionsOf } from "../../markdown/sections.ts";
import { frameSettings, hasFrameFields } from "./frame-settings.ts";

/** What one video says and to whom. A storyboard without frontmatter states these in its body. */
const SUBJECT_KEYS =
  `message audience angle title topic subject product tagline headline hook thesis premise goal cta
  call_to_action key_message takeaway summary`.split(/\s+/);
const STORYBOARD_RUN_KEYS = [...SUBJECT_KEYS, "mode"];
const BRIEF_RUN_KEYS = [...SUBJECT_KEYS, "flow", "storyboard", "url", "source"];

/** The renderer's rule for a second- or third-level heading, but also behind a number, an emoji or bold. */
const FRAME_TITLE = /^\P{L}*(?:frame|beat|scene)(?!\p{L})/iu;
const NUMBERED_FRAME_TITLE = /^\P{L}*(?:frame|beat|scene|shot|slide|sc\.?)[ #_-]{0,2}\d/iu;
const SHORT_FRAME_TITLE = /^\P{L}*s\d+(?![\p{L}\d])/iu;
/** A heading over all the frames: "Scene-by-scene", "Beat sheet". */
const LIST_TITLE =
  /^\P{L}*(?:frame|beat|scene)[ -](?:by|list|sheet|breakdown|plan|outline|map|order|sequence|details)\b/iu;
/** "(0–4s)", "0:04 - 0:09", "[00:12]". */
const TIMED_TITLE =
  /(?<![\d.:])\d{1,3}(?:\.\d+)?\s?s?\s?(?:[-–—→]|to)\s?\d{1,3}(?:\.\d+)?\s?s(?:ec\w*)?\b|^\W*\d\d?:\d\d\b|\d:\d\d\s?[-–—→]\s?\d\d?:\d\d/i;
/** "1. Opening", "Act II", "Escena 3", "第1幕". Other sections are numbered so too, so it is a last resort. */
const COUNTED_TITLE = /^\P{L}*(?:\d|\p{L}+[ #.]{0,2}(?:\d|[IVX]{1,4}\b))/u;

interface Part {
  section: Section;
  /** For a frame: its own lines, then those of each section below it. */
  frameText?: string[][];
}

/** A storyboard's structure without its words. If no frames are found in it, its words stay. */
export function storyboardSkeleton(storyboard: string): { text: string; frames: number } {
  const { head, body } = reusableHead(storyboard, STORYBOARD_RUN_KEYS);
  const sections = sectionsOf(
    body,
    (title) => NUMBERED_FRAME_TITLE.test(title) || SHORT_FRAME_TITLE.test(title),
  );
  const isFrame = ({ frameText }: Part): boolean => frameText !== undefined;
  let parts = outline(sections, isOneFrame);
  if (!parts.some(isFrame))
    parts = outline(sections, ({ level, title }) => level > 1 && COUNTED_TITLE.test(title));
  const lines = parts.flatMap(({ section, frameText }) =>
    frameText
      ? blankFrame(section, frameText.flat())
      : [...section.heading, ...withoutSubject(section.lines)],
  );
  return { text: joinLines([...head, ...lines]), frames: parts.filter(isFrame).length };
}

/** A brief's reusable frontmatter, and a fill-in under the heading of each section. */
export function briefSkeleton(brief: string): string {
  const { head, body } = reusableHead(brief, BRIEF_RUN_KEYS);
  // The first level is the brief's title, which names the video.
  const sections = sectionsOf(body).filter(({ level }) => level > 1);
  const topLevel = sections.reduce((top, { level }) => Math.min(top, level), 6);
  const blanks = sections
    .filter(({ level }) => level === topLevel)
    .flatMap(({ heading, title }) => ["", ...heading, "", `<fill in: this video's ${title.toLowerCase()}>`]);
  return joinLines([...head, ...blanks]);
}

/** The sections of a storyboard. A frame takes in the sections below it, which are part of its prose. */
function outline(sections: readonly Section[], isOne: (section: Section) => boolean): Part[] {
  const parts: Part[] = [];
  let outermostFrameLevel = Number.POSITIVE_INFINITY;
  /** The level of the frames under a heading such as "Scene-by-scene". */
  let listedLevel = 0;
  for (const [at, section] of sections.entries()) {
    const { level, title } = section;
    const isNested = level > outermostFrameLevel;
    const nextLevel = sections[at + 1]?.level ?? 0;
    if (level < listedLevel) listedLevel = 0;
    if (nextLevel > level && !isNested && LIST_TITLE.test(title)) {
      listedLevel = nextLevel;
      outermostFrameLevel = Number.POSITIVE_INFINITY;
      parts.push({ section: { ...section, lines: [""] } });
      continue;
    }
    const isFrame =
      ((level === 2 || level === 3) && FRAME_TITLE.test(title)) ||
      (!isNested && level > 0 && (level === listedLevel || isOne(section)));
    if (isFrame) parts.push({ section, frameText: [section.lines] });
    else if (isNested) parts.at(-1)?.frameText?.push(section.lines);
    else parts.push({ section });
    if (!isNested) outermostFrameLevel = isFrame ? section.level : Number.POSITIVE_INFINITY;
  }
  return parts;
}

/** Whether a heading is plainly that of one frame: by its number, its time, or the fields below it. */
function isOneFrame({ level, title, lines }: Section): boolean {
  return (
    NUMBERED_FRAME_TITLE.test(title) ||
    (level > 1 && (SHORT_FRAME_TITLE.test(title) || TIMED_TITLE.test(title) || hasFrameFields(lines)))
  );
}

function blankFrame({ heading, title }: Section, lines: string[]): string[] {
  const name = (/\s[—–-]\s(.+)/.exec(title)?.[1] ?? title).replaceAll("*", "").trim();
  return [...heading, "", ...frameSettings(lines), "", `<fill in: this video's words for "${name}">`, ""];
}

function withoutSubject(lines: string[]): string[] {
  return withoutFields(lines, ({ key }) => SUBJECT_KEYS.includes(key));
}

/** The frontmatter, fences included, without the entries named in `runKeys`; and the rest of the text. */
function reusableHead(text: string, runKeys: string[]): { head: string[]; body: string } {
  // Text pasted from a web page has no-break spaces, which would hide its headings and fields.
  const { frontmatter, body } = splitFrontmatter(text.replaceAll("\u00a0", " "));
  if (frontmatter === undefined) return { head: [], body };
  // Where the closing fence was forgotten, a later rule has been taken for it.
  const overrun = frontmatter.search(/^#{2,3} /m);
  const kept: string[][] = [];
  let dropping = false;
  for (const { key, lines } of frontmatterEntries(
    overrun < 0 ? frontmatter : frontmatter.slice(0, overrun),
  )) {
    // A sentence wrapped without indentation can look like a key: `and then: more"`.
    const isWrapped = /\s/.test(key) || lines.join("").split('"').length % 2 === 0;
    dropping = runKeys.includes(fieldKey(key)) || (dropping && isWrapped);
    if (!dropping) kept.push(withoutSubject(lines));
  }
  return {
    head: ["---", ...kept.flat().filter((line) => line.trim() !== ""), "---", ""],
    body: overrun < 0 ? body : `${frontmatter.slice(overrun)}\n---\n${body}`,
  };
}

function joinLines(lines: string[]): string {
  const text = lines.map((line) => line.trimEnd()).join("\n");
  return `${text.replace(/\n{3,}/g, "\n\n").trim()}\n`;
}
