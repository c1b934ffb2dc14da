import { MediaError } from "../errors.ts";
import { publicForm } from "../net/public-form.ts";
import { firstFew, notice } from "../notice.ts";
import { escapeAttribute, escapeText, Output } from "./svg/output.ts";
import { type Attributes, localName, readSvg, type SvgVisitor } from "./svg/read.ts";
import { cleanCss } from "./svg/references.ts";
import { cleanAttribute, isActiveComment, isActiveElement, isActiveInstruction } from "./svg/rules.ts";

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
const XLINK_NAMESPACE = "http://www.w3.org/1999/xlink";
const EMBEDDED_SVG = /^data:image\/svg\+xml([^,]*),/i;
const MAX_EMBEDDING = 2;
const SHAPE = /^(path|rect|circle|ellipse|line|polyline|polygon|text|foreignobject)$/;

/**
 * Takes scripts, event handlers and outside references out of an SVG, and declares the namespaces that it
 * needs to show in an `<img>`. One that needs nothing comes back as the same array. `name` is for messages.
 */
export function cleanSvg(bytes: Uint8Array, name = "the file", cleaner = new Cleaner(0)): Uint8Array {
  const isPrologSound = readSvg(bytes, name, cleaner);
  return cleaner.changed || !isPrologSound ? cleaner.output.bytes() : bytes;
}

/** The same for a file that is being frozen: says what was taken out, and refuses it if that was all it showed. */
export function cleanSvgAndTell(bytes: Uint8Array, name: string): Uint8Array {
  const cleaner = new Cleaner(0);
  const cleaned = cleanSvg(bytes, name, cleaner);
  if (cleaner.removed.size === 0) return cleaned;
  const removed = firstFew([...cleaner.removed]);
  const fix = "Export it with pictures embedded and text as outlines, or use a PNG.";
  if (!cleaner.draws)
    throw new MediaError(
      "invalid_svg",
      `${name} shows nothing without ${removed}, which a frozen SVG cannot keep`,
      fix,
    );
  notice(`took out of ${name}: ${removed}. If it now looks wrong: ${fix}`);
  return cleaned;
}

/** Writes a document again from what the parser understood of it, and notes whether anything was left out. */
class Cleaner implements SvgVisitor {
  changed = false;
  /** What would have run or loaded a file, in words for the user. */
  readonly removed = new Set<string>();
  /** Whether anything that was kept puts colour on the page. */
  draws = false;
  readonly output = new Output();
  readonly #embedding: number;
  /** The prefixes that each open element declares, and how many declarations of each are in force. */
  readonly #scopes: string[][] = [];
  readonly #prefixes = new Map([["xml", 1]]);
  /** How deep the walk is inside an element that is being left out. */
  #skipping = 0;
  /** How many open elements only cut others to shape. */
  #clipping = 0;
  /** The open style sheet. It is judged whole, since comments and CDATA can split a keyword. */
  #css: string | undefined;

  constructor(embedding: number) {
    this.#embedding = embedding;
  }

  open(name: string, attributes: Attributes, isEmpty: boolean): void {
    if (this.#scopes.length === 0) this.#declare(attributes, namespaceAttribute(name), SVG_NAMESPACE);
    const isUnwanted =
      this.#skipping > 0 ||
      this.#css !== undefined ||
      !this.#isBound(name, attributes) ||
      (this.#scopes.length > 0 && isActiveElement(name, attributes));
    if (isUnwanted) {
      if (this.#skipping === 0 && isActiveElement(name, attributes)) this.removed.add(`<${name}>`);
      this.#skipping++;
      this.changed = true;
      return;
    }
    if ("xlink:href" in attributes && !this.#isBound("xlink:href", attributes)) {
      this.#declare(attributes, "xmlns:xlink", XLINK_NAMESPACE);
    }
    const local = localName(name);
    if (local === "clippath" || local === "mask") this.#clipping++;
    // A shape with a pattern or a gradient shows only what that holds.
    const isPainted = SHAPE.test(local) && (!attributes.fill?.startsWith("url(") || "stroke" in attributes);
    if (this.#clipping === 0 && (isPainted || local === "stop")) this.draws = true;
    const declared: string[] = [];
    this.output.write(`<${name}`);
    for (const key in attributes) {
      if (key.startsWith("xmlns:")) declared.push(key.slice("xmlns:".length));
      const value = attributes[key] ?? "";
      const kept = this.#isBound(key, attributes) ? this.#cleanValue(name, key, value) : undefined;
      if (kept !== value) this.changed = true;
      if (kept !== value && this.#isBound(key, attributes))
        this.removed.add(addressIn(key, value) ?? `the attribute ${key}`);
      if (kept && local === "image" && localName(key) === "href") this.draws = true;
      if (kept !== undefined) this.output.write(` ${key}="${escapeAttribute(kept)}"`);
    }
    this.output.write(isEmpty ? "/>" : ">");
    this.#scopes.push(declared);
    this.#count(declared, 1);
    if (local === "style") this.#css = "";
  }

  close(name: string, isEmpty: boolean): void {
    if (this.#skipping > 0) {
      this.#skipping--;
      return;
    }
    if (this.#css !== undefined) {
      const css = cleanCss(this.#css);
      if (css !== this.#css) {
        this.changed = true;
        this.removed.add(addressIn("style", this.#css) ?? "what its style sheet loads");
      }
      this.#css = undefined;
      this.text(css, false);
    }
    if (/^(clippath|mask)$/.test(localName(name))) this.#clipping--;
    this.#count(this.#scopes.pop() ?? [], -1);
    if (!isEmpty) this.output.write(`</${name}>`);
  }

  text(text: string, isCdata: boolean): void {
    if (this.#skipping > 0) return;
    // In places HTML knows no CDATA, and would take this for tags.
    if (isCdata && /<[a-z/]/i.test(text)) this.changed = true;
    if (this.#css === undefined) this.output.write(escapeText(text));
    else this.#css += text;
  }

  comment(text: string): void {
    this.#writeUnless(isActiveComment(text), `<!--${text}-->`);
  }

  instruction(target: string, body: string): void {
    if (target === "xml-stylesheet") this.removed.add("a linked style sheet");
    this.#writeUnless(isActiveInstruction(target, body), `<?${target} ${body}?>`);
  }

  #writeUnless(isActive: boolean, markup: string): void {
    if (isActive) this.changed = true;
    else if (this.#skipping === 0) this.output.write(markup);
  }

  #cleanValue(element: string, name: string, value: string): string | undefined {
    const isEmbeddedSvg = EMBEDDED_SVG.test(value) && localName(name) === "href";
    return isEmbeddedSvg && localName(element) === "image"
      ? cleanEmbedded(value, this.#embedding + 1)
      : cleanAttribute(name, value);
  }

  #declare(attributes: Attributes, name: string, namespace: string): void {
    if (attributes[name] !== namespace) this.changed = true;
    attributes[name] = namespace;
  }

  /** One undeclared prefix, as is left when markup is copied out of a page, stops a browser drawing anything. */
  #isBound(name: string, attributes: Attributes): boolean {
    if (!name.includes(":") || name.startsWith("xmlns:")) return true;
    return namespaceAttribute(name) in attributes || Boolean(this.#prefixes.get(name.split(":", 1)[0] ?? ""));
  }

  #count(prefixes: string[], step: number): void {
    for (const prefix of prefixes) this.#prefixes.set(prefix, (this.#prefixes.get(prefix) ?? 0) + step);
  }
}

/** The first outside address in an attribute or a style sheet, without any secret that it holds. */
function addressIn(attribute: string, value: string): string | undefined {
  const address = /^(href|src)$/.test(localName(attribute))
    ? value
    : /(?:url\( ?["']?|@import ?["'])(?!#|data:)([^\s"'()]+)/i.exec(value)?.[1];
  return address && `the link to ${publicForm(address.slice(0, 500)).slice(0, 80)}`;
}

function namespaceAttribute(name: string): string {
  return name.includes(":") ? `xmlns:${name.slice(0, name.indexOf(":"))}` : "xmlns";
}

/** draw.io embeds its shapes as SVG pictures, which are held to the same rules. */
function cleanEmbedded(url: string, embedding: number): string | undefined {
  if (embedding > MAX_EMBEDDING) return undefined;
  const [heading = "", parameters = ""] = EMBEDDED_SVG.exec(url) ?? [];
  try {
    const body = decodeURIComponent(url.slice(heading.length));
    const bytes = Buffer.from(body, /;base64$/i.test(parameters) ? "base64" : "utf8");
    const cleaned = cleanSvg(bytes, "an embedded picture", new Cleaner(embedding));
    return cleaned === bytes ? url : `data:image/svg+xml;base64,${Buffer.from(cleaned).toString("base64")}`;
  } catch (error) {
    if (error instanceof MediaError || error instanceof URIError) return undefined;
    throw error;
  }
}
