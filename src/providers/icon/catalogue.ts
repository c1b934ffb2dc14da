import { splitWords } from "../../core/intent/words.ts";
import type { Entry, Word } from "../matching/match.ts";
import { packRows, type Rows, rowsMatching } from "../shared/rows.ts";

// What the icon and emoji packs hold. Their items are SVG bodies, keyed like the entries.

export const COLLECTIONS = {
  lucide: { title: "Lucide", license: "ISC", style: "outline icon" },
  tabler: { title: "Tabler Icons", license: "MIT", style: "outline icon" },
  filled: { title: "Tabler Icons", license: "MIT", style: "filled icon" },
  emoji: { title: "Fluent Emoji", license: "MIT", style: "colour emoji" },
} as const;
export type Collection = keyof typeof COLLECTIONS;

export interface IconEntry extends Entry {
  /** `COLLECTION:NAME`. */
  key: string;
  /** What it shows, where its name does not say so. */
  shows?: string;
  /** The key of the same icon drawn solid. */
  filled?: string;
}

export interface IconIndex {
  /** For `entriesMatching`. */
  entries: Rows;
  /** Things that only another pack can show. They block a match: a "mountain lion" is no mountain. */
  foreign: string;
  /** The same for two words, by their `pairKey`: a "police car" is not just any car. Commas surround each. */
  foreignPairs: string;
  /** Names that mean something else in almost any company: "close to schools", "community impact". */
  vague: string;
  /** Names of many things. The word before says which, and so may not go unanswered: "safety pin". */
  ambiguous: string;
  /** Names that mean the same after any word, or if also ambiguous, after any but an object: "career growth". */
  general: string;
  /** Words that make no other thing of a name after them: "festival tent". */
  harmless: string;
  /** Those of them that no drawing could show, and that are no wishes: "easy setup". */
  unseen: string;
  /** Words that make no other thing of a name before them: "insurance coverage", "cheese wedge". */
  following: string;
  /** What a thing may do and look the same: "wolf howling". */
  doings: string;
  /** Modifiers that make idioms: "second coat". */
  shifting: string;
  /** Words that change what must be drawn, and so may not go unanswered: "flooded house". */
  states: string;
  /** Things whose names end as those of ideas do: "salad dressing". */
  concrete: string;
}

export interface EmojiIndex extends IconIndex {
  /** Each emoji's key by its characters, without variation selectors. */
  characters: Record<string, string>;
}

export function splitKey(key: string): { collection: Collection; name: string } {
  const [collection, name = ""] = key.split(":");
  return { collection: collection as Collection, name };
}

export function pairKey([first, second]: readonly Word[]): string {
  return `${first?.stem}${first?.phrase === second?.phrase ? " " : " with "}${second?.stem}`;
}

export function depictedBy({ key, shows = "" }: IconEntry): string[] {
  return splitWords(`${splitKey(key).name} ${shows}`);
}

const COLUMNS = ["key", "names", "tags", "traits", "shows", "filled"] as const;

export function packEntries(entries: readonly IconEntry[]): Rows {
  return packRows(entries.map((entry) => COLUMNS.map((column) => String(entry[column] ?? ""))));
}

export function entriesMatching({ entries }: IconIndex, pattern: string): IconEntry[] {
  return rowsMatching(entries, pattern).map(([key = "", names, tags, traits, shows, filled]) => ({
    key,
    names,
    tags,
    traits,
    shows,
    filled,
  }));
}
