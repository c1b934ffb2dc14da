import { type Intent, readIntent } from "../../core/intent/intent.ts";
import { listHas, splitWords, stem } from "../../core/intent/words.ts";
import type { Offers, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { COLORS, PICTURE_WORDS } from "../shared/picture-words.ts";
import { type Size, sizeIfEnough, sizeText } from "../shared/size.ts";
import type { Work } from "./api.ts";
import { offersFor, type Search, stemsOf } from "./search.ts";

export { checks } from "./api.ts";

/** What browsers show. A work without a stated type is judged by its bytes. */
const SHOWABLE = /^(|jpe?g|png|webp|gif|svg|avif)$/i;
/** Where Openverse's class `large` begins. */
const LARGE_PIXELS = 1600 * 900;
const FRAME = { width: 1920, height: 1080 };

export function offers(request: MediaRequest, context: ProviderContext): Offers {
  const { size, entity = "" } = request;
  const stated = readIntent(request.intent, PICTURE_WORDS);
  const intent = stated.head ? stated : readIntent(entity);
  const colors = intent.subject.filter((word) => listHas(COLORS, word.stem)).map(({ text }) => text);
  const required = [...splitWords(entity), ...colors];
  // "A woman with a dog" is about both, whereas a longer subject says enough by itself.
  const companions = intent.words.filter(
    (word) => intent.subject.length === 1 && word.role === "detail" && word.kind === "thing",
  );
  const kind = kindAskedFor(stated);
  const objection = (work: Work): string | undefined => {
    const stems = stemsOf(work);
    const has = (word: string): boolean => stems.includes(stem(word));
    const lacking =
      required.find((word) => !has(word)) ??
      (companions.some(({ text }) => has(text)) ? undefined : companions[0]?.text);
    if (lacking) return `the word "${lacking}"`;
    if (!SHOWABLE.test(work.filetype)) return "the need for a format that browsers show";
    if (kind && work.category && (work.category === "photograph") !== (kind === "photograph")) {
      return `the wish for a ${kind}`;
    }
    return size && !covers(work, size) ? `--size ${sizeText(size)}` : undefined;
  };
  const merit = ({ width, height }: Work): number =>
    Math.min(1, (width ?? 0) / (size ?? FRAME).width, (height ?? 0) / (size ?? FRAME).height);
  const filters = size && {
    aspect_ratio: shapeOf(size) === "square" ? undefined : shapeOf(size),
    size: size.width * size.height >= LARGE_PIXELS ? "large" : undefined,
  };
  const search: Search = { media: "images", noun: "picture", intent, required, filters, objection, merit };
  return offersFor(search, request, context);
}

function kindAskedFor({ words }: Intent): "photograph" | "drawing" | undefined {
  const [kind] = words.filter(
    ({ stem, role }) => role !== "negated" && /^(photo|photograph|illustration|draw)$/.test(stem),
  );
  return kind && (kind.stem.startsWith("photo") ? "photograph" : "drawing");
}

/** Whether the picture fills the size without being enlarged, and without losing most of itself to the crop. */
function covers(work: Work, size: Size): boolean {
  const own = sizeIfEnough(work, size);
  return own !== undefined && (shapeOf(size) === "square" || shapeOf(size) === shapeOf(own));
}

function shapeOf({ width, height }: Size): "wide" | "tall" | "square" {
  if (width === height) return "square";
  return width > height ? "wide" : "tall";
}
