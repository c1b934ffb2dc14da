import { readIntent } from "../../src/core/intent/intent.ts";
import { type IconEntry, splitKey } from "../../src/providers/icon/catalogue.ts";
import { ICON_VOCABULARY } from "../../src/providers/icon/vocabulary.ts";

/** An icon as its package describes it. */
export interface Described {
  key: string;
  /** Its name in words first, then other names that are sure to mean it. */
  names: string[];
  /** Names that it has only if no other icon does. */
  aliases?: string[];
  tags: string[];
  filled?: string;
}

interface Concept {
  key: string;
  shows: string;
  phrases: string[];
}

/** A tag that more kinds of icon than this share is a theme ("food", "ui"), and does not say which to show. */
const MOST_KINDS_PER_TAG = 2;

/** One tag such as "÷" would double the memory of the whole index, and the time to read it. */
const isAscii = (tag: string): boolean => /^[ -~]*$/.test(tag);

/** A phrase as the matcher will read it in a request, with synonyms replaced. */
export function inWords(text: string): string {
  const { words } = readIntent(text.replaceAll("-", " "), { synonyms: ICON_VOCABULARY.synonyms });
  return words.map((word) => word.text).join(" ");
}

/**
 * Entries for the matcher, those of the concept table first. Each phrase is the name of one entry, the
 * first to claim it. The packages' tags are noisy, so most only choose among icons that a name has found.
 */
export function toEntries(
  icons: Described[],
  conceptTable: string,
  mayFindByTag: (icon: Described, tag: string) => boolean,
): IconEntry[] {
  const byKey = new Map(icons.map((icon) => [icon.key, icon]));
  const concepts = readConcepts(conceptTable, splitKey(icons[0]?.key ?? "").collection, byKey);
  const owners = new Map<string, string>();
  const claims = [
    ...concepts.values(),
    ...icons.map(({ key, names }) => ({ key, phrases: names })),
    ...icons.map(({ key, aliases = [] }) => ({ key, phrases: aliases })),
  ];
  for (const { key, phrases } of claims) {
    for (const phrase of phrases) if (!owners.has(phrase)) owners.set(phrase, key);
  }
  const kinds = kindsByTag(icons);
  const ordered = new Set([...[...concepts.keys()].flatMap((key) => byKey.get(key) ?? []), ...icons]);

  return [...ordered].map((icon) => {
    const { key, filled } = icon;
    const concept = concepts.get(key);
    const aliases = (icon.aliases ?? []).filter((alias) => owners.get(alias) === key);
    const phrases = [...new Set([...icon.names, ...(concept?.phrases ?? []), ...aliases])];
    const tags = [...new Set(icon.tags)].filter((tag) => isAscii(tag) && !phrases.includes(tag));
    const finds = (tag: string): boolean =>
      !owners.has(tag) && (kinds.get(tag)?.size ?? 0) <= MOST_KINDS_PER_TAG && mayFindByTag(icon, tag);
    const list = (items: string[]): string | undefined => items.join(",") || undefined;
    return {
      key,
      names: list(phrases.filter((phrase) => owners.get(phrase) === key)),
      tags: list([...phrases.filter((phrase) => owners.get(phrase) !== key), ...tags.filter(finds)]),
      traits: list(tags.filter((tag) => !finds(tag))),
      shows: concept && concept.shows !== splitKey(key).name.replaceAll("-", " ") ? concept.shows : undefined,
      filled,
    };
  });
}

/** For each tag, the kinds of icon that carry it. An icon's kind is the first word of its name. */
function kindsByTag(icons: Described[]): Map<string, Set<string>> {
  const kinds = new Map<string, Set<string>>();
  for (const { names, tags } of icons) {
    for (const tag of tags) kinds.set(tag, (kinds.get(tag) ?? new Set()).add(names[0]?.split(" ")[0] ?? ""));
  }
  return kinds;
}

function readConcepts(
  table: string,
  collection: string,
  icons: Map<string, Described>,
): Map<string, Concept> {
  const concepts = new Map<string, Concept>();
  for (const line of table.trim().split("\n")) {
    const [name = "", list = ""] = line.split(" = ");
    const key = name.includes(":") ? name : `${collection}:${name}`;
    if (!icons.has(key)) throw new Error(`icon-concepts.ts names ${key}, which its package lacks`);
    const phrases = list.split(", ");
    concepts.set(key, { key, shows: phrases[0] ?? "", phrases: phrases.map(inWords) });
  }
  return concepts;
}
