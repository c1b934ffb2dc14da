import { MediaError } from "../../core/errors.ts";
import { type Intent, isWanted, readIntent, ruledOut, type Vocabulary } from "../../core/intent/intent.ts";
import { quote } from "../../core/intent/unmet.ts";
import { says, synonymsOf } from "../../core/intent/words.ts";
import type { AssetRecord } from "../../core/ledger/record.ts";
import { type Check, type Decline, NOT_ITS_KIND, type Offer, type Offers } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import {
  keyOf,
  namedPlaces,
  nameOf,
  otherThings,
  type PlaceIndex,
  placeTerms,
  titleOf,
} from "../map/places.ts";
import { checkPack, readIndex, readItem } from "../shared/pack.ts";
import type { Size } from "../shared/size.ts";

/** What goes inside the `<svg>`, at 4:3 and at 1:1. */
export interface Flag {
  wide: string;
  square: string;
}

type Shape = "wide" | "square" | "round";

const SHAPES: Record<Shape, Size & { outline: string }> = {
  wide: { width: 640, height: 480, outline: `<rect width="640" height="480"/>` },
  square: { width: 512, height: 512, outline: `<rect width="512" height="512"/>` },
  round: { width: 512, height: 512, outline: `<circle cx="256" cy="256" r="256"/>` },
};

/** Two letters of a country's code, or a black flag with the code of one of its parts. */
const EMOJI = /[\u{1f1e6}-\u{1f1ff}]{2}|(?<=\u{1f3f4})[\u{e0061}-\u{e007a}]{5}/gu;
const SAYS_FLAG = /\bflags?\b|\btricolou?r|union jack|stars and stripes/i;

const VOCABULARY: Vocabulary = {
  filler: `flag icon emoji svg png vector image picture graphic national country official symbol badge tricolor
    tricolour flat rectangular rectangle color colour full`,
  modifiers: "square wave flying fluttering animated glossy 3d outline monochrome",
  context: "small tiny large big next",
  synonyms: synonymsOf({ round: "circle, circular, roundel" }),
  terms: placeTerms,
};

export async function* offers({ intent: text, size }: MediaRequest): Offers {
  const typed = (text.match(EMOJI) ?? []).map(codeOfEmoji);
  if (typed.length === 0 && !SAYS_FLAG.test(text)) return { reason: NOT_ITS_KIND };
  const intent = readIntent(text, VOCABULARY);
  const places = namedPlaces(intent);
  const named = places.filter(({ word }) => isWanted(word)).flatMap(({ codes }) => codes);
  const codes = [...new Set([...typed, ...named].map((code) => (code === "europe" ? "EU" : code)))];
  const declined = unfit(intent, codes);
  if (declined) return declined;

  const shaping = intent.words.filter((word) => isWanted(word) && says([word], "round square")).slice(0, 1);
  const shape = shaping[0]?.text === "round" ? "round" : shaping[0]?.text === "square" ? "square" : "wide";
  yield {
    ...flagOffer(codes[0] ?? "", shape, size),
    marks: {
      intent,
      answered: [...places.map(({ word }) => word), ...shaping],
      why: "a flag is flat, and keeps its own design",
    },
  };
  return { reason: "a country has one flag" };
}

export async function* restore({ provenance, width, height }: AssetRecord): Offers {
  const [code, shape] = [String(provenance?.country), String(provenance?.shape)];
  if (Object.hasOwn(SHAPES, shape) && hasFlag(code) && width && height)
    yield flagOffer(code, shape as Shape, { width, height });
  return { reason: "no such flag" };
}

export function checks(): Check[] {
  return [checkPack("flags")];
}

function unfit(intent: Intent, codes: string[]): Decline | undefined {
  const places = namedPlaces(intent);
  const others = otherThings(intent, places);
  const flagless = codes.find((code) => !hasFlag(code));
  if (codes.length === 0) return { reason: NOT_ITS_KIND };
  if (others.length > 0)
    return { reason: `no flag for "${quote(intent, [...others, ...places.map(({ word }) => word)])}"` };
  if (flagless) return { reason: `no flag for ${titleOf(flagless)}` };
  if (codes.length > 1) {
    // The next provider would answer with a blank flag.
    const nearest = codes.map((code) => `flag of ${nameOf(code)}`);
    const message = `"${quote(intent, [{ start: 0, end: intent.text.length }])}" may mean ${codes.length} flags`;
    throw new MediaError("no_match", message, `Ask for one at a time: ${nearest.join(", ")}.`, {
      details: { final: true, nearest },
    });
  }
  // A flag without its eagle is another flag.
  const absent = ruledOut(intent).filter(
    (word) =>
      word.kind === "thing" &&
      !says([word], "pole border shadow text") &&
      !places.some((place) => place.word === word),
  );
  return absent.length > 0
    ? { reason: `a flag cannot be drawn without "${quote(intent, absent)}"` }
    : undefined;
}

function hasFlag(code: string): boolean {
  return code === code.toUpperCase() && Object.hasOwn(readIndex<PlaceIndex>("flags").titles, code);
}

function codeOfEmoji(emoji: string): string {
  const offset = (point: number): number => point - (point > 0xe0000 ? 0xe0061 : 0x1f1e6);
  const letters = String.fromCharCode(...[...emoji].map((each) => 65 + offset(each.codePointAt(0) ?? 0)));
  return letters.replace(/^(..)(.+)/, "$1-$2");
}

function flagOffer(code: string, shape: Shape, asked?: Size): Offer {
  const { outline, ...canvas } = SHAPES[shape];
  const size = asked ?? canvas;
  const body = readItem<Flag>("flags", code)[shape === "wide" ? "wide" : "square"];
  // Many flags are drawn past their edges, which a larger frame would show.
  const edge = `flag-${code.toLowerCase()}-${shape}`;
  const root = `xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}" viewBox="0 0 ${canvas.width} ${canvas.height}"`;
  const svg = `<svg ${root}><clipPath id="${edge}">${outline}</clipPath><g clip-path="url(#${edge})">${body}</g></svg>\n`;
  return {
    content: { bytes: Buffer.from(svg) },
    source: "bundled",
    description: `${shape === "wide" ? "" : `${shape} `}flag of ${nameOf(code)}`,
    provenance: {
      library_key: keyOf([code]),
      country: code,
      shape,
      collection: "flag-icons",
      license: "MIT",
    },
    isClean: true,
    facts: {
      ...size,
      transparent:
        shape === "round" || code === "NP" || size.width * canvas.height !== size.height * canvas.width,
    },
  };
}
