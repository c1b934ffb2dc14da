import type { MediaFacts } from "../ledger/record.ts";

// A frozen font is one stylesheet that holds its faces, so that it is one file to hash, link and publish.

export interface Face {
  family: string;
  style: "normal" | "italic";
  /** The least and the most, which differ in a variable font. */
  weight: [number, number];
  /** Percentages of the normal width, where it is not just that. */
  stretch?: [number, number];
  /** As `unicode-range` takes it, for a file that holds a part of the font. */
  range?: string;
  bytes: Uint8Array;
}

export const SHEET_OPENING = "/* media-use font */";

const MEDIA_TYPES: Record<string, string> = { wOF2: "woff2", wOFF: "woff", OTTO: "otf" };
/**
 * HyperFrames takes a linked stylesheet's family as supplied only if a `url()` of it names something in the
 * project. Otherwise it puts its own cut of the family on top, or fetches one. A browser never gets this far.
 */
const AFTER_DATA = "), url(./); }";
/** `block`, because a frame that is drawn before the font has loaded must not show another. */
const RULE =
  /^@font-face \{ font-family: "((?:[^"\\]|\\[0-9a-f]{6})*)"; font-style: (normal|italic); font-weight: (\d+)(?: (\d+))?;(?: font-stretch: ([\d.]+)% ([\d.]+)%;)? font-display: block;(?: unicode-range: ([U+\dA-Fa-f?, -]+);)? src: url\(data:font\/\w+;base64,$/;

export function sheetOf(faces: readonly Face[]): string {
  return `${[SHEET_OPENING, ...faces.map(ruleOf)].join("\n")}\n`;
}

function ruleOf({ family, style, weight, stretch, range, bytes }: Face): string {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const descriptors = [
    `font-family: "${family.replace(/[^\w .+&\u00a0-\uffff-]/g, escaped)}"`,
    `font-style: ${style}`,
    `font-weight: ${[...new Set(weight)].join(" ")}`,
    stretch && `font-stretch: ${stretch[0]}% ${stretch[1]}%`,
    "font-display: block",
    range && `unicode-range: ${range}`,
    `src: url(data:font/${MEDIA_TYPES[file.toString("latin1", 0, 4)] ?? "ttf"};base64,${file.toString("base64")}`,
  ];
  return `@font-face { ${descriptors.filter(Boolean).join("; ")}${AFTER_DATA}`;
}

/** A name stays a name, also where the stylesheet is pasted into a `<style>`. */
function escaped(character: string): string {
  return `\\${character.charCodeAt(0).toString(16).padStart(6, "0")}`;
}

/** The faces of a stylesheet that `sheetOf` wrote. Undefined if it holds anything else, or is cut short. */
export function facesIn(sheet: string): Face[] | undefined {
  const faces: Face[] = [];
  for (const line of sheet.trimEnd().split(/\r?\n/).slice(1)) {
    const start = line.lastIndexOf(",", line.length - AFTER_DATA.length) + 1;
    const [, name, style, least, most = least, narrowest, widest, range] =
      RULE.exec(line.slice(0, start)) ?? [];
    const data = line.slice(start, -AFTER_DATA.length);
    if (name === undefined || !line.endsWith(AFTER_DATA) || /[^\w+/=]/.test(data)) return undefined;
    faces.push({
      family: name.replace(/\\(\w{6})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))),
      style: style as Face["style"],
      weight: [Number(least), Number(most)],
      stretch: narrowest ? [Number(narrowest), Number(widest)] : undefined,
      range,
      bytes: Buffer.from(data, "base64"),
    });
  }
  return faces.length > 0 ? faces : undefined;
}

export function factsOf(faces: readonly Face[]): Required<Pick<MediaFacts, "family" | "weights" | "styles">> {
  const styles = ["normal", "italic"].filter((each) => faces.some(({ style }) => style === each));
  return { family: faces[0]?.family ?? "", weights: weightsOf(faces), styles };
}

export function weightsOf(faces: readonly Face[]): number[] {
  const hundreds = [100, 200, 300, 400, 500, 600, 700, 800, 900];
  const all = faces.flatMap(({ weight: [least, most] }) => [
    least,
    ...hundreds.filter((weight) => weight > least && weight < most),
    most,
  ]);
  return [...new Set(all)].sort((a, b) => a - b);
}
