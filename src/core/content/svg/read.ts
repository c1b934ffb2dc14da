import { SaxesParser } from "saxes";
import { MediaError } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";

export type Attributes = Record<string, string>;

export interface SvgVisitor {
  open(name: string, attributes: Attributes, isEmpty: boolean): void;
  close?(name: string, isEmpty: boolean): void;
  text?(text: string, isCdata: boolean): void;
  comment?(text: string): void;
  instruction?(target: string, body: string): void;
}

/** Chromium draws no deeper document, and each open element costs memory. */
const MAX_DEPTH = 5000;

const DECLARED_ENCODING = /^\s*<\?xml\s[^>]*encoding\s*=\s*["'](?!utf-?16)([\w-]+)/i;
/** A blank line before the declaration is easily typed, and makes browsers give up. */
const LATE_DECLARATION = /^(\s+)<\?xml\s[^>]*>/;
const BARE_AMPERSAND = /&(?![#\w.:-]+;)/;

export function localName(name: string): string {
  return name.slice(name.lastIndexOf(":") + 1).toLowerCase();
}

/** Walks an SVG, with its entities replaced. Returns whether its prolog is fit to keep as it is. */
export function readSvg(bytes: Uint8Array, name: string, visitor: SvgVisitor): boolean {
  // Its own handling of namespaces costs time in proportion to the depth, for every element.
  const parser = new SaxesParser({ xmlns: false, defaultXMLVersion: "1.0", forceXMLVersion: true });
  const refuse = (code: string, problem: string, fix: string): never => {
    throw new MediaError(code, `${name} cannot be read as SVG: ${problem}`, fix);
  };
  const malformed = (problem: string, line = parser.line): never =>
    refuse("invalid_svg", `line ${line}: ${problem}`, "Correct that line, or export the picture again.");
  const tooLarge = (problem: string): never =>
    refuse("limit_exceeded", problem, "Simplify it, or export a PNG.");
  if (bytes.length > LIMITS.textBytes) tooLarge("it is larger than the limit of 16 MiB");

  const saved = decode(bytes, name);
  const text = saved.replace(LATE_DECLARATION, "$1");
  let isPrologSound = text.length === saved.length;
  let depth = 0;
  let expanded = text.length;
  /** Where the last start tag, comment or CDATA section ended. */
  let understood = 0;

  parser.on("error", (error) => {
    // The parser reads on from a bare & to the next semicolon, which may be many lines later.
    const ampersand = text.slice(understood, parser.position).search(BARE_AMPERSAND);
    if (ampersand < 0) malformed(error.message.replace(/^\d+:\d+: |\.$/g, ""));
    malformed("& must be written &amp;", text.slice(0, understood + ampersand).split(/\r\n?|\n/).length);
  });
  parser.on("doctype", (declaration) => {
    const { entities, isPlain } = readDoctype(declaration);
    isPrologSound &&= isPlain;
    for (const [entity, value] of entities) {
      Object.defineProperty(parser.ENTITIES, entity, {
        get(): string {
          expanded += value.length;
          return expanded > 2 * LIMITS.textBytes ? tooLarge("its entities expand past 32 MiB") : value;
        },
      });
    }
  });
  parser.on("opentag", (tag) => {
    if (depth === 0 && !/(^|:)svg$/.test(tag.name)) malformed(`it starts with <${tag.name}>, not <svg>`);
    if (++depth > MAX_DEPTH) tooLarge(`it is nested past the limit of ${MAX_DEPTH} elements`);
    understood = parser.position;
    visitor.open(tag.name, tag.attributes, tag.isSelfClosing);
  });
  parser.on("closetag", (tag) => {
    depth--;
    visitor.close?.(tag.name, tag.isSelfClosing);
  });
  parser.on("text", (content) => visitor.text?.(content, false));
  parser.on("cdata", (content) => {
    understood = parser.position;
    visitor.text?.(content, true);
  });
  parser.on("comment", (content) => {
    understood = parser.position;
    visitor.comment?.(content);
  });
  parser.on("processinginstruction", ({ target, body }) => visitor.instruction?.(target, body));
  parser.write(text).close();
  return isPrologSound;
}

/** Illustrator declares ISO-8859-1. */
function decode(bytes: Uint8Array, name: string): string {
  const encoding = DECLARED_ENCODING.exec(String.fromCharCode(...bytes.subarray(0, 200)))?.[1] ?? "UTF-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new MediaError("not_utf8", `${name} cannot be read as ${encoding}`, "Save it as UTF-8.", { cause });
  }
}

interface Doctype {
  /** One that would load a file, hold markup or expand into others stands for nothing. */
  entities: Map<string, string>;
  /** It names at most the W3C's own DTD, which no browser fetches, and declares only plain text. */
  isPlain: boolean;
}

const ENTITY = /<!ENTITY\s+([^\s%"'<>]+)\s+(?:"([^"]*)"\s*|'([^']*)'\s*|(?:SYSTEM|PUBLIC)\s[^<>]*)>/g;
const PLAIN_HEADING =
  /^svg( PUBLIC ["'][\w ./-]*["'] ["']https?:\/\/www\.w3\.org\/[\w./-]*["'])?( ?\[ ?\])?$/;
const PREDEFINED = ["amp", "lt", "gt", "quot", "apos"];

/** `declaration` is what stands between `<!DOCTYPE` and its `>`. */
function readDoctype(declaration: string): Doctype {
  const entities = new Map<string, string>();
  let allPlain = true;
  const rest = declaration.replace(ENTITY, (_, name: string, double?: string, single?: string) => {
    const value = (double ?? single)?.replace(/&#(x[\da-f]{1,4}|\d{1,4});/gi, (_, code: string) =>
      String.fromCharCode(Number(`0${code}`)),
    );
    const isText = value !== undefined && !/[<&]|[^\t\n\r -\ufffd]/.test(value);
    // Browsers keep the first of two declarations.
    const isNew = !entities.has(name) && !PREDEFINED.includes(name);
    if (isNew) entities.set(name, isText ? value : "");
    allPlain &&= isText && isNew;
    return " ";
  });
  return { entities, isPlain: allPlain && PLAIN_HEADING.test(rest.replace(/\s+/g, " ").trim()) };
}
