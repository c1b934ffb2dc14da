import { isIn, padded } from "../../core/intent/english.ts";
import type { Check, Decline, Offers } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { brandAskedFor, brandKey } from "../logo/brand-name.ts";
import { askedColor, withoutColorCodes } from "../shared/css-color.ts";
import { checkPack, readIndex } from "../shared/pack.ts";
import { type EmojiIndex, type IconEntry, type IconIndex, splitKey } from "./catalogue.ts";
import { iconOffer } from "./draw.ts";
import { type Finding, findIcons } from "./find.ts";
import { colorStatedIn } from "./stated-color.ts";
import { ASKS_FOR_EMOJI } from "./vocabulary.ts";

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

export async function* offers(request: MediaRequest): Offers {
  const { intent, size } = request;
  const givenColor = askedColor(request);
  if (isIn(APP_ICONS, brandKey(brandAskedFor(request)))) {
    return yield* (await import("../logo/bundled.ts")).offers(request);
  }
  if (typedEmoji(intent) || ASKS_FOR_EMOJI.test(intent)) return yield* emojiOffers(request);

  const text = withoutColorCodes(intent);
  const finding = findIcons(text, readIndex<IconIndex>("icons"));
  const wantsFilled = /\b(filled|solid)\b/i.test(intent);
  for (const { entry, named } of finding.fitting) {
    const depicted = `${splitKey(entry.key).name} ${entry.shows ?? ""} ${named.at(-1)?.text}`.split(/[ -]/);
    const color = givenColor ?? colorStatedIn(intent, depicted);
    yield iconOffer({ key: (wantsFilled && entry.filled) || entry.key, shows: entry.shows, color, size });
  }
  if (finding.fitting.length > 0) return { reason: "no other icon fits" };
  const emoji = findIcons(text, readIndex<EmojiIndex>("emoji")).fitting.filter(({ byTag }) => !byTag);
  return miss("icon", {
    ...finding,
    nearest: [...emoji.slice(0, 1).map(({ entry }) => entry), ...finding.nearest],
  });
}

export function checks(): Check[] {
  return [checkPack("icons"), checkPack("emoji")];
}

async function* emojiOffers({ intent, color, size }: MediaRequest): Offers {
  if (color !== undefined) {
    return { reason: "emoji keep their own colours", fix: "Leave out --color, or ask for a plain icon." };
  }
  const typed = typedEmoji(intent);
  if (typed) yield iconOffer({ key: typed, size });
  const finding = findIcons(intent, readIndex<EmojiIndex>("emoji"));
  for (const { entry } of finding.fitting) yield iconOffer({ key: entry.key, shows: entry.shows, size });
  return typed || finding.fitting.length > 0 ? { reason: "no other emoji fits" } : miss("emoji", finding);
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
