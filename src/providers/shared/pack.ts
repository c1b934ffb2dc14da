import { readEmbedded } from "../../core/embedded.ts";
import { MediaError } from "../../core/errors.ts";
import type { Check } from "../../core/provider.ts";

// Loading `node:zlib` takes Bun 5 ms, a tenth of a fresh icon. Brotli would save 8%, but Bun has it only there.
// biome-ignore lint/style/noRestrictedGlobals: the portable twin is on the same line.
const { gunzipSync } = typeof Bun === "undefined" ? await import("node:zlib") : Bun;

/**
 * A pack is a folder of gzipped JSON under assets/packs/: an index to search, and its items,
 * spread over shards by key so that a resolve unpacks a small part. scripts/packs/ writes them.
 */
export const SHARD_COUNTS = {
  icons: 32,
  emoji: 16,
  logos: 128,
  fonts: 127,
  letters: 0,
  flags: 16,
  maps: 32,
} as const;
export type PackName = keyof typeof SHARD_COUNTS;

export const indexFile = (pack: PackName): string => `${pack}/index.gz`;
export const shardFile = (pack: PackName, shard: number): string => `${pack}/${shard}.gz`;

export function shardOf(pack: PackName, key: string): number {
  let hash = 0;
  for (let at = 0; at < key.length; at++) hash = (hash * 31 + key.charCodeAt(at)) % 65_521;
  return hash % SHARD_COUNTS[pack];
}

/** Kept for the rest of a batch. */
const indexes = new Map<PackName, unknown>();
let lastShard: { file: string; items: Record<string, unknown> } | undefined;

export function readIndex<Index>(pack: PackName): Index {
  if (!indexes.has(pack)) indexes.set(pack, readPackFile(indexFile(pack)));
  return indexes.get(pack) as Index;
}

/** `key` comes from the pack's index. */
export function readItem<Item>(pack: PackName, key: string): Item {
  const file = shardFile(pack, shardOf(pack, key));
  if (lastShard?.file !== file) lastShard = { file, items: readPackFile(file) };
  const item = lastShard.items[key];
  if (item === undefined) throw damaged(file);
  return item as Item;
}

/** The row for `doctor`, which unpacks every shard. */
export function checkPack(pack: PackName): Check {
  const row = { name: `bundled ${pack}`, required: true };
  try {
    readPackFile(indexFile(pack));
    let count = 0;
    for (let shard = 0; shard < SHARD_COUNTS[pack]; shard++) {
      count += Object.keys(readPackFile<object>(shardFile(pack, shard))).length;
    }
    return { ...row, ok: true, detail: `${count} entries`, fix: "" };
  } catch (error) {
    if (!(error instanceof MediaError)) throw error;
    return { ...row, ok: false, detail: error.message, fix: error.fix };
  }
}

function readPackFile<Content>(file: string): Content {
  try {
    return JSON.parse(new TextDecoder().decode(gunzipSync(readEmbedded(`packs/${file}`))));
  } catch (error) {
    throw damaged(file, error);
  }
}

function damaged(file: string, cause?: unknown): MediaError {
  return new MediaError(
    "bundled_pack_missing",
    `the bundled file packs/${file} is missing or damaged`,
    "Reinstall media-use or, in a checkout, run `npm run build`.",
    { cause },
  );
}
