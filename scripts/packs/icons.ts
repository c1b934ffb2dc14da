import { readdirSync } from "node:fs";
import { parseColor } from "../../src/core/color.ts";
import { isIn } from "../../src/core/intent/english.ts";
import { readIntent } from "../../src/core/intent/intent.ts";
import {
  type IconEntry,
  type IconIndex,
  packEntries,
  pairKey,
  splitKey,
} from "../../src/providers/icon/catalogue.ts";
import { ABSTRACT, ICON_VOCABULARY } from "../../src/providers/icon/vocabulary.ts";
import { brandKey } from "../../src/providers/logo/brand-name.ts";
import type { EmojiWords } from "./emoji.ts";
import { ICON_CONCEPTS } from "./icon-concepts.ts";
import { type Described, inWords, toEntries } from "./icon-entries.ts";
import { FALSE_NAMES, LACKED_PAIRS, NAME_PARTS, NEIGHBOUR_WORDS } from "./icon-words.ts";
import { type Pack, packagePath, readPackageJson, readPackageText } from "./sources.ts";

type Shapes = [element: string, attributes: Record<string, string>][];
type Drawings = Record<string, Shapes>;

/** A word that ends more names than this is a badge on other icons: `-off`, `-plus`, `-cog`. */
const MOST_USES_OF_A_SUBJECT = 8;

/** Tabler files icons under a first word that nobody says: `device-tv`, `building-castle`. */
const GROUP = /^(device|building|mood|ball|currency|player|play|gender|file[ -]type)[ -]/;

/** `emoji` and `brands` say what the other packs show, which an icon's tags must not claim. */
export function iconPack(
  { described: emoji, names }: EmojiWords,
  brands: Set<string>,
): Pack<IconIndex, string> {
  const lucide = readPackageJson<Drawings>("lucide-static/icon-nodes.json");
  const tabler = withoutBrands(readPackageJson<Drawings>("@tabler/icons/tabler-nodes-outline.json"));
  const filled = withoutBrands(readPackageJson<Drawings>("@tabler/icons/tabler-nodes-filled.json"));
  const items = new Map(
    Object.entries({ lucide, tabler, filled }).flatMap(([collection, drawings]) =>
      Object.entries(drawings).map(([name, shapes]) => [`${collection}:${name}`, toMarkup(shapes)] as const),
    ),
  );
  const described = [...describeLucide(lucide), ...describeTabler(tabler)].map((icon) => {
    const twin = icon.names.map((name) => name.replaceAll(" ", "-")).find((name) => name in filled);
    const { collection } = splitKey(icon.key);
    const names = icon.names.map((name) => (FALSE_NAMES.includes(name) ? `${collection} ${name}` : name));
    return { ...icon, names, aliases: icon.names.flatMap(reworded), filled: twin && `filled:${twin}` };
  });

  // A database is tagged "elephant" and "postgres", and shows neither, as a trident is no "spear": only
  // an idea may find an icon by tag. Both packages must give it, since one tags its bridge "clearance".
  const things = new Set(emoji.map(({ names }) => names[0] ?? ""));
  const namesakes = Map.groupBy(described, ({ key }) => splitKey(key).name);
  const mayFindByTag = ({ key }: Described, tag: string): boolean =>
    ABSTRACT.test(tag) &&
    !things.has(tag) &&
    !brands.has(brandKey(tag)) &&
    namesakes.get(splitKey(key).name)?.filter(({ tags }) => tags.includes(tag)).length === 2;
  const entries = withProhibitions(toEntries(described, ICON_CONCEPTS, mayFindByTag));
  const named = new Set(entries.flatMap(({ names }) => String(names ?? "").split(/[ ,]/)));
  const foreign = [...things, ...countries()].filter(
    (thing) => !thing.includes(" ") && !named.has(thing) && !parseColor(thing),
  );
  return {
    items,
    index: {
      entries: packEntries(entries),
      foreign: foreign.join(","),
      foreignPairs: `,${foreignPairs(names, entries).join(",")},`,
      ...NEIGHBOUR_WORDS,
    },
  };
}

/** A crossed-out icon forbids whatever the plain one is called: `camera-off` is "no photography". */
function withProhibitions(entries: IconEntry[]): IconEntry[] {
  const namesIn = ({ names = "" }: IconEntry): string[] => String(names).split(",").filter(Boolean);
  const taken = new Set(entries.flatMap(namesIn));
  const namesakes = Map.groupBy(entries, ({ key }) => splitKey(key).name);
  return entries.map((entry) => {
    const [, plain = ""] = /^\w+:(.*)-off$/.exec(entry.key) ?? [];
    const added = (namesakes.get(plain) ?? [])
      .flatMap(namesIn)
      .filter((name) => !isIn(NEIGHBOUR_WORDS.vague, name) && name.split(" ").length < 3)
      .map((name) => `no ${name}`)
      .filter((name) => !taken.has(name));
    for (const name of added) taken.add(name);
    return added.length > 0 ? { ...entry, names: [...namesIn(entry), ...added].join(",") } : entry;
  });
}

/** Names of two nouns that no icon has, most of them an emoji's: "police car", "nest with eggs". */
function foreignPairs(emojiNames: string[], icons: IconEntry[]): string[] {
  const pairOf = (name: string): string[] => {
    const { words } = readIntent(name, ICON_VOCABULARY);
    const nouns = words.filter(({ kind }) => kind !== "filler");
    const isPair = nouns.length === 2 && nouns.every(({ kind }) => kind === "thing");
    // A "woman running" is well shown by any runner.
    const isDeed = nouns.some(({ text }) => text.endsWith("ing"));
    return isPair && !isDeed && nouns[1]?.role !== "placement" ? [pairKey(nouns)] : [];
  };
  const drawn = new Set(icons.flatMap(({ names = "" }) => String(names).split(",")).flatMap(pairOf));
  return [...new Set([...emojiNames.flatMap(pairOf), ...LACKED_PAIRS])].filter((pair) => !drawn.has(pair));
}

/** A "map of India" is no folded map. */
function countries(): string[] {
  const names = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const all = letters.flatMap((first) => letters.flatMap((second) => names.of(first + second) ?? []));
  return [...new Set(all.map(inWords))];
}

/** Tabler's brand icons are redrawn, and logos never are. */
function withoutBrands(drawings: Drawings): Drawings {
  return Object.fromEntries(Object.entries(drawings).filter(([name]) => !name.startsWith("brand-")));
}

function toMarkup(shapes: Shapes): string {
  const pairs = (attributes: Record<string, string>): string[] =>
    Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  return shapes.map(([element, attributes]) => `<${element} ${pairs(attributes).join(" ")}/>`).join("");
}

function describeLucide(drawings: Drawings): Described[] {
  const tags = readPackageJson<Record<string, string[]>>("lucide-static/tags.json");
  const drawingOf = (name: string): string =>
    readPackageText(`lucide-static/icons/${name}.svg`).replace(/^[\s\S]*?<svg[^>]*>/, "");
  // A former name is a file that repeats a current icon's drawing.
  const files = readdirSync(packagePath("lucide-static/icons")).map((file) => file.replace(/\.svg$/, ""));
  const formerNames = Map.groupBy(files.filter((name) => !(name in drawings)).sort(), drawingOf);
  return plainestFirst(drawings).map((name) => ({
    key: `lucide:${name}`,
    names: [name, ...(formerNames.get(drawingOf(name)) ?? [])].flatMap(namesOf),
    tags: (tags[name] ?? []).map(inWords).filter(Boolean),
  }));
}

function describeTabler(drawings: Drawings): Described[] {
  const details = readPackageJson<Record<string, { tags: unknown[] }>>("@tabler/icons/icons.json");
  const byLastWord = Map.groupBy(Object.keys(drawings), (name) => name.split("-").at(-1));
  // Without its group, `building-cog` would pass for a cog.
  const ungrouped = (words: string): string => {
    const rest = words.replace(GROUP, "");
    return (byLastWord.get(rest)?.length ?? 0) > MOST_USES_OF_A_SUBJECT ? words : rest;
  };
  return plainestFirst(drawings).map((name) => {
    const names = namesOf(name);
    // Thousands are another icon plus a badge, and their tags would only repeat that icon's.
    const isBadged = name.replace(/-[^-]+$/, "") in drawings && name.includes("-");
    return {
      key: `tabler:${name}`,
      names: [...new Set([...names, ...names.map(ungrouped)])],
      tags: isBadged ? [] : (details[name]?.tags ?? []).map((tag) => inWords(String(tag))).filter(Boolean),
    };
  });
}

function plainestFirst(drawings: Drawings): string[] {
  return Object.keys(drawings).sort((a, b) => a.split("-").length - b.split("-").length);
}

function namesOf(name: string): string[] {
  const words = inWords(name);
  const [, crossedOut] = /^(.*) off$/.exec(words) ?? [];
  if (crossedOut) return [words, `no ${crossedOut}`];
  const plain = words
    .replace(/ \d$/, "")
    .replace("exclamation point", "alert")
    .replace("question mark", "question");
  return [...new Set([words, plain])];
}

/** A compound name with one of its parts said another way. */
function reworded(name: string): string[] {
  return Object.entries(NAME_PARTS).flatMap(([part, others]) =>
    name !== part && ` ${name} `.includes(` ${part} `)
      ? others.map((other) => ` ${name} `.replace(` ${part} `, ` ${other} `).trim())
      : [],
  );
}
