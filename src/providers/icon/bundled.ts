import { askedColor } from "../../core/color.ts";
import { isIn, padded } from "../../core/intent/english.ts";
import type { Intent, Span } from "../../core/intent/intent.ts";
import { quote } from "../../core/intent/unmet.ts";
import { listHas } from "../../core/intent/words.ts";
import { type AssetRecord, textOf } from "../../core/ledger/record.ts";
import { flagText } from "../../core/options.ts";
import type { Check, Decline, Offers, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { brandAskedFor, brandKey } from "../logo/brand-name.ts";
import { inkingOf, showsColor } from "../shared/ink.ts";
import { checkPack, readIndex, readItem } from "../shared/pack.ts";
import { recordedSize } from "../shared/size.ts";
import {
  COLLECTIONS,
  depictedBy,
  type EmojiIndex,
  type IconEntry,
  type IconIndex,
  splitKey,
} from "./catalogue.ts";
import { iconOffer, inkFor } from "./draw.ts";
import { asksForEmoji, type Finding, findIcons, readIconIntent } from "./find.ts";
import { CARRIERS, NEVER_DRAWN } from "./vocabulary.ts";

/** The blocks that hold emoji, as ranges: a Unicode property class takes milliseconds to compile. */
const EMOJI_CHARACTERS = /[\u{1f1e6}-\u{1f1ff}]{2}|[\u2300-\u2bff\u{1f000}-\u{1faff}](?:\u200d.)*/u;
const SKIN_TONES_AND_SELECTORS = /[\u{1f3fb}-\u{1f3ff}]|\ufe0f/gu;
/** Brands whose mark people call an icon, and whose name is no ordinary word. */
const APP_ICONS =
  padded(`airbnb airtable anthropic aws bluesky canva chatgpt claude deepseek discord docker dropbox facebook
  figma firefox github gitlab gmail google googlecalendar googlechrome googledocs googledrive googlemaps
  googlesheets hubspot instagram javascript jira kubernetes linkedin linux microsoft n8n netflix nodejs notion npm
  nvidia openai paypal pinterest postgresql python reddit salesforce shopify slack snapchat spotify supabase
  telegram tiktok trello twitch twitter typescript vercel vimeo vscode wechat whatsapp wordpress youtube zapier`);

const OWN_COLORS = "emoji keep their own colours";

interface Search {
  text: string;
  intent: Intent;
  finding: Finding;
}

/** A batch often asks for one icon in many colours or sizes. */
let lastSearch: Search | undefined;

export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  const givenColor = askedColor(request);
  if (isIn(APP_ICONS, brandKey(brandAskedFor(request)))) {
    return yield* (await import("../logo/bundled.ts")).offers(request, context);
  }
  if (typedEmoji(request.intent) || asksForEmoji(request.intent)) return yield* emojiOffers(request, context);

  const { intent, finding } = search(request.intent);
  const { unseen } = readIndex<IconIndex>("icons");
  // "Not outline" asks for a filled icon, as "solid" does.
  const fill = intent.words.find(({ stem, role }) =>
    listHas(role === "negated" ? "outline" : "filled solid", stem),
  );
  for (const { entry, named, answered } of finding.fitting) {
    if (fill?.role === "negated" && !entry.filled) continue;
    const last = intent.words.findLast((word) => named.includes(word));
    const inking = inkingOf(intent, [...depictedBy(entry), last?.text ?? ""]);
    const color = givenColor ?? inkFor(inking);
    if (!color) return { reason: "every plain colour is ruled out", fix: "Name one with --color." };
    const key = (fill && entry.filled) || entry.key;
    const implied = intent.words.filter((word) =>
      word.role === "negated"
        ? listHas(NEVER_DRAWN, word.stem) || named.some(({ phrase }) => phrase === word.phrase)
        : intent.subject.includes(word) && (listHas(CARRIERS, word.stem) || listHas(unseen, word.stem)),
    );
    const inked = inking.ink?.color === color ? [inking.ink] : [];
    yield {
      ...iconOffer({ key, shows: entry.shows, color, size: request.size }),
      marks: {
        intent,
        answered: [...answered, ...implied, ...inking.ground, ...inking.refusedInks, ...inked],
        why: `the nearest icon is ${asIntent(entry)}`,
      },
      unmet:
        fill && !entry.filled ? [{ wish: quote(intent, [fill]), why: "it comes only as an outline" }] : [],
    };
  }
  if (finding.fitting.length > 0) return { reason: "no other icon fits" };
  const emojiIndex = readIndex<EmojiIndex>("emoji");
  const { fitting } = findIcons(readIconIntent(request.intent, emojiIndex.foreign), emojiIndex);
  const emoji = fitting.filter(({ byTag }) => !byTag).map(({ entry }) => entry);
  return miss("icon", { ...finding, nearest: [...emoji.slice(0, 1), ...finding.nearest] });
}

function search(text: string): Search {
  if (lastSearch?.text !== text) {
    const index = readIndex<IconIndex>("icons");
    const intent = readIconIntent(text, index.foreign);
    lastSearch = { text, intent, finding: findIcons(intent, index) };
  }
  return lastSearch;
}

export async function* restore(record: AssetRecord): Offers {
  const { library_key: name, collection, color, trademark } = record.provenance ?? {};
  if (trademark) return yield* (await import("../logo/bundled.ts")).restore(record);
  for (const [prefix, { title, style }] of Object.entries(COLLECTIONS)) {
    if (title !== collection || !record.description?.includes(style)) continue;
    const drawing = { key: `${prefix}:${name}`, color: textOf(color), size: recordedSize(record) };
    yield iconOffer(drawing);
    // The first release kept the collection's own ids.
    yield iconOffer(drawing, (svg) => svg);
  }
  return { reason: "no such icon" };
}

export function checks(): Check[] {
  return [checkPack("icons"), checkPack("emoji")];
}

async function* emojiOffers({ intent: text, color, size }: MediaRequest, { had }: ProviderContext): Offers {
  const unmet = color === undefined ? [] : [{ wish: flagText("color", color), why: OWN_COLORS }];
  const index = readIndex<EmojiIndex>("emoji");
  const intent = readIconIntent(text, index.foreign);
  const finding = findIcons(intent, index);
  const key = typedEmoji(text);
  const typed = key
    ? [finding.fitting.find(({ entry }) => entry.key === key) ?? { entry: { key }, answered: [] }]
    : [];
  const fitting: { entry: IconEntry; answered: Span[] }[] = [...typed, ...finding.fitting];
  let reason = "no other emoji fits";
  for (const { entry, answered } of fitting) {
    if (had.some(({ provenance }) => provenance?.library_key === splitKey(entry.key).name)) continue;
    const { ink, ruledOut, refusedInks, ground } = inkingOf(intent, []);
    const shows = (each: string): boolean => showsColor(readItem<string>("emoji", entry.key), each);
    const marked = [...answered, ...ground, ...refusedInks, ...(ink && shows(ink.color) ? [ink] : [])];
    const marks = { intent, answered: marked, why: `the nearest is the ${asIntent(entry)}` };
    if (ruledOut.some(shows)) reason = OWN_COLORS;
    else yield { ...iconOffer({ key: entry.key, shows: entry.shows, size }), marks, unmet };
  }
  if (fitting.length === 0) return miss("emoji", finding);
  return { reason, fix: reason === OWN_COLORS ? "Ask for a plain icon, which takes any colour." : undefined };
}

/** The key of the first emoji that the intent holds as a character. */
function typedEmoji(intent: string): string | undefined {
  const [typed] = EMOJI_CHARACTERS.exec(intent.replace(SKIN_TONES_AND_SELECTORS, "")) ?? [];
  return typed && readIndex<EmojiIndex>("emoji").characters[typed];
}

function miss(kind: string, { unknown, nearest }: Finding): Decline {
  return {
    reason: unknown.length > 0 ? `no ${kind} for "${unknown.slice(0, 4).join(" ")}"` : `no ${kind} fits`,
    nearest: [...new Set(nearest.map(asIntent))],
  };
}

function asIntent({ key }: IconEntry): string {
  const { collection, name } = splitKey(key);
  return `${name.replaceAll("-", " ")}${collection === "emoji" ? " emoji" : ""}`;
}
