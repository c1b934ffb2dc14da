/** An address that a page, a stylesheet or a script would load. */
export interface Link {
  url: string;
  /** What its place says that it loads. Elsewhere, only its ending can say. */
  loads?: "script" | "stylesheet" | "media";
  /** It stands where `hyperframes publish` looks for the files to pack. */
  isPlain: boolean;
}

export interface Source {
  links: Link[];
  /** Scripts and data, in which a name may be put together. Comments and prose are left out. */
  code: string[];
}

const PAGE = /\.(html?|xhtml|svg|vue|svelte|astro)$/i;
const STYLESHEET = /\.(s?css|less)$/i;
const SCRIPT = /\.[cm]?[jt]sx?$/i;

const MARKUP =
  /<!--[\s\S]*?(?:-->|$)|<(\/?)([a-z][\w:-]*)(?=[\s/>])([^<>"']*(?:(?:"[^"]*"|'[^']*')[^<>"']*){0,200})>/gi;
const ATTRIBUTE = /([^\s=/"']+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;
const MAY_LOAD = /src|href|poster|data|style|\s(on\w+|:\w+)=/i;
const RAW_TEXT = /^(script|style|textarea|title|xmp)$/;
const CSS =
  /\/\*[\s\S]*?(?:\*\/|$)|@namespace[^;]*|(@import\s*)?(?:url\(\s*(?:"([^"\n]*)"|'([^'\n]*)'|([^\s"'()]*))\s*\)|"([^"\n]*)"|'([^'\n]*)')|(?<![:\w])\/\/.*/gi;
/** A comment, a string, or a regular expression, whose quotes and slashes start neither. */
const TOKEN =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\\.|"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"|'[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'|`[^`\\]*(?:\\[\s\S][^`\\]*)*`|\/(?<=[=(,:!&|?]\s?\/)(?:\\.|\[[^\]\n]{0,99}\]|[^/\\\n[]){1,200}\//g;
/** The code inside a template literal, which may choose between two whole paths. */
const PLACEHOLDER = /\$\{([^{}]*)\}/g;
const BEFORE_MODULE = /\b(?:from|import|importScripts)\s*\(?\s*$/;
const BEFORE_MEDIA = /(?:\.(?:src|poster)\s*=|\bnew Audio\()\s*$/;
const BEFORE_ORDINARY_LINK =
  /(?:\bopen\(|(?:\blocation(?:\.href)?|\.(?:textContent|innerText))\s*=|<a\s[^<>]*href=\{?|source_url\W*|credit\W*)\s*$/;
const ADDRESS = /^(?:(?:https?:)?\/\/\S+|[^\s<>"'{}/]*\/[^<>"'{}\n]*\.\w{2,5}(?:[?#]\S*)?|[\w.-]+\.json)$/;
const LONGEST_ADDRESS = 2048;

function isAddress(text: string): boolean {
  return text.length <= LONGEST_ADDRESS && ADDRESS.test(text);
}

export function isSource(path: string): boolean {
  return PAGE.test(path) || STYLESHEET.test(path) || SCRIPT.test(path);
}

/** What a file loads. It reads as leniently as a browser, and in one pass. */
export function readSource(path: string, text: string): Source {
  const source: Source = { links: [], code: [] };
  if (PAGE.test(path)) readMarkup(source, text, /\.html?$/.test(path));
  else if (STYLESHEET.test(path)) readStyles(source, text, path.endsWith(".css"));
  else readScript(source, text);
  return source;
}

function readMarkup(source: Source, text: string, isPlain: boolean): void {
  const markup = new RegExp(MARKUP);
  // The packer does not look inside a template, which is what a sub-composition is.
  let templates = 0;
  for (let match = markup.exec(text); match; match = markup.exec(text)) {
    const [, slash, name = "", written = ""] = match;
    const tag = name.toLowerCase();
    if (tag === "template") templates = Math.max(0, templates + (slash ? -1 : 1));
    if (slash || !tag || !(RAW_TEXT.test(tag) || MAY_LOAD.test(written))) continue;
    const isSeen = isPlain && templates === 0;
    const attributes = new Map(
      [...written.matchAll(ATTRIBUTE)].map(([, key = "", ...values]) => [key, unescaped(values.join(""))]),
    );
    readTag(source, tag, attributes, isSeen);
    if (!RAW_TEXT.test(tag) || written.endsWith("/")) continue;
    const type = attributeOf(attributes, "type");
    const isMarkup = tag === "script" && /html|template/.test(type);
    // It is read where it stands if nothing would differ, so that nesting costs no stack and no second pass.
    if (isMarkup && !isPlain) continue;
    const closing = new RegExp(`</${tag}`, "gi");
    closing.lastIndex = markup.lastIndex;
    const end = closing.exec(text)?.index ?? text.length;
    const content = text.slice(markup.lastIndex, end);
    if (tag === "style") readStyles(source, content, isSeen);
    else if (isMarkup) readMarkup(source, content, false);
    else if (tag === "script" && !/plain|markdown|ld\+json/.test(type))
      readScript(source, content, type === "importmap" ? "script" : undefined);
    markup.lastIndex = end;
  }
}

/** The map keeps each name as written, since the packer knows only the lower case. */
function attributeOf(attributes: Map<string, string>, name: string): string {
  return [...attributes].find(([written]) => written.toLowerCase() === name)?.[1].toLowerCase() ?? "";
}

function readTag(source: Source, tag: string, attributes: Map<string, string>, isSeen: boolean): void {
  for (const [written, value] of attributes) {
    const name = written.toLowerCase();
    const add = (url: string, loads: Link["loads"]): void => {
      source.links.push({
        url: url.trim(),
        loads,
        isPlain: isSeen && /^(src|href|poster|srcset)$/.test(written),
      });
    };
    if (name === "style") readStyles(source, value, isSeen);
    else if (name === "srcset")
      for (const [, url = ""] of value.matchAll(/([^\s,]\S*?)(?:,(?=\s)|\s[^,]*|$)/g)) add(url, "media");
    else if (name === "src")
      add(value, tag === "script" ? "script" : /frame$/.test(tag) ? undefined : "media");
    else if (name === "poster" || (name === "data" && tag === "object")) add(value, "media");
    else if (/^(xlink:)?href$/.test(name) && /^(image|use|feimage)$/.test(tag)) add(value, "media");
    else if (name === "href" && tag === "link") {
      const rel = attributeOf(attributes, "rel");
      if (/stylesheet/.test(rel)) add(value, "stylesheet");
      else if (/preload|prefetch$|icon/.test(rel) && !/dns/.test(rel)) add(value, undefined);
    } else if (/^(data-|on|:)/.test(name)) {
      if (isAddress(value)) add(value, undefined);
      else if (/["'`]/.test(value) || !/\s/.test(value)) readScript(source, value);
    }
  }
}

function readStyles(source: Source, text: string, isPlain: boolean): void {
  for (const [whole, imported, ...values] of text.matchAll(CSS)) {
    const url = values.join("").trim();
    const isUrl = /^(@import\s*)?url\(/i.test(whole);
    if (url && (isUrl || imported || isAddress(url))) {
      const loads = imported ? "stylesheet" : isUrl ? "media" : undefined;
      source.links.push({ url, loads, isPlain: isPlain && isUrl });
    }
  }
}

function readScript(source: Source, text: string, loads?: Link["loads"]): void {
  const code = text.replace(TOKEN, (token: string, at: number) => {
    if (!/^["'`]/.test(token)) return " ";
    if (!/[/.]/.test(token)) return isSentence(token) ? '""' : token;
    const value = token.slice(1, -1).replace(/\\(["'/])/g, "$1");
    if (isAddress(value) && !/[*$]/.test(value)) {
      const before = text.slice(Math.max(0, at - 80), at);
      const place = BEFORE_MODULE.test(before) ? "script" : BEFORE_MEDIA.test(before) ? "media" : loads;
      if (!BEFORE_ORDINARY_LINK.test(before)) source.links.push({ url: value, loads: place, isPlain: false });
      return '""';
    }
    if (token.startsWith("`"))
      for (const [, inner = ""] of value.matchAll(PLACEHOLDER)) readScript(source, inner);
    if (/<[a-z][^<>=]*=/i.test(value)) readMarkup(source, value, false);
    else if (/url\(/i.test(value)) readStyles(source, value, false);
    else if (/^\s*[{[]\s*["{]/.test(value)) readScript(source, value);
    return isSentence(value) ? '""' : token;
  });
  source.code.push(code);
}

/** A sentence uses nothing, but markup and file names have spaces too. */
function isSentence(text: string): boolean {
  return /\w \w+ \w/.test(text) && !/[<(${]|\.\w{3,4}$/.test(text);
}

function unescaped(value: string): string {
  const characters: Record<string, string> = { quot: '"', "#34": '"', apos: "'", "#39": "'", amp: "&" };
  return value.replace(/&(quot|apos|amp|#3[49]);/g, (_, name: string) => characters[name] ?? "");
}
