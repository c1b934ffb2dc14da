import { type EmojiIndex, packEntries } from "../../src/providers/icon/catalogue.ts";
import { EMOJI_CONCEPTS } from "./icon-concepts.ts";
import { type Described, inWords, toEntries } from "./icon-entries.ts";
import { LACKED_PAIRS, NEIGHBOUR_WORDS } from "./icon-words.ts";
import { type Pack, readPackageJson } from "./sources.ts";

interface IconifySet {
  icons: Record<string, { body: string; hidden?: boolean }>;
  aliases: Record<string, { parent: string; hFlip?: boolean }>;
}

/** What the emoji show: as their package says, and under every name that finds one. */
export interface EmojiWords {
  described: Described[];
  names: string[];
}

const SKIN_TONE = /-(medium-light|medium-dark|light|medium|dark)$/;

export function emojiPack(): Pack<EmojiIndex, string> & EmojiWords {
  const icons = readDrawings();
  const codes = readPackageJson<Record<string, string>>("@iconify-json/fluent-emoji-flat/chars.json");
  const keywords = readPackageJson<Record<string, string[]>>("emojilib/dist/emoji-en-US.json");
  const isTone = (name: string): boolean =>
    SKIN_TONE.test(name) && name.replace(SKIN_TONE, "-medium-dark") in icons;
  const kept = Object.entries(icons).filter(([name, icon]) => !isTone(name) && !icon.hidden);
  const items = new Map(kept.map(([name, { body }]) => [`emoji:${name}`, body]));

  const characters: Record<string, string> = {};
  for (const [code, name] of Object.entries(codes)) {
    const text = String.fromCodePoint(...code.split("-").map((point) => Number.parseInt(point, 16)));
    if (items.has(`emoji:${name}`)) characters[withoutSelectors(text)] = `emoji:${name}`;
  }
  const tags = new Map(
    Object.entries(keywords).map(([text, words]) => [characters[withoutSelectors(text)], words.map(inWords)]),
  );
  const described = kept.map(([name]): Described => {
    const key = `emoji:${name}`;
    return { key, names: namesOf(name), tags: tags.get(key)?.filter((tag) => tag.length > 2) ?? [] };
  });
  // "Dog face" also answers to "dog", so the one that is just "dog" must claim it first.
  described.sort((a, b) => a.key.split("-").length - b.key.split("-").length);
  const entries = toEntries(described, EMOJI_CONCEPTS, () => true);
  return {
    items,
    index: {
      entries: packEntries(entries),
      characters,
      foreign: "",
      foreignPairs: `,${LACKED_PAIRS.join(",")},`,
      ...NEIGHBOUR_WORDS,
    },
    described,
    names: entries.flatMap(({ names = "" }) => String(names).split(",")),
  };
}

/** The set stores an emoji that mirrors another as an alias of it. */
function readDrawings(): IconifySet["icons"] {
  const { icons, aliases } = readPackageJson<IconifySet>("@iconify-json/fluent-emoji-flat/icons.json");
  for (const [name, { parent, hFlip }] of Object.entries(aliases)) {
    if (hFlip) icons[name] = { body: `<g transform="matrix(-1 0 0 1 32 0)">${icons[parent]?.body}</g>` };
  }
  return icons;
}

function withoutSelectors(text: string): string {
  return text.replaceAll("\ufe0f", "");
}

function namesOf(name: string): string[] {
  const words = inWords(name);
  return [...new Set([words, words.replace(/^(face with|person) |(?<!hat) (face|button|symbol)$/, "")])];
}
