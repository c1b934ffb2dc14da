import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { replaceFile } from "../../src/core/fs/write.ts";
import {
  indexFile,
  type PackName,
  SHARD_COUNTS,
  shardFile,
  shardOf,
} from "../../src/providers/shared/pack.ts";
import { credits, SOURCE_PACKAGES, versionOf } from "./credits.ts";
import { emojiPack } from "./emoji.ts";
import { iconPack } from "./icons.ts";
import { logoPack } from "./logos.ts";
import { type Pack, REPOSITORY } from "./sources.ts";

const FOLDER = join(REPOSITORY, "assets/packs");
const STAMP = join(FOLDER, "inputs.sha256");
const PACK_NAMES = Object.keys(SHARD_COUNTS) as PackName[];
/** The code that decides what the packs hold. */
const CODE = [
  "scripts/packs/*.ts",
  "src/providers/shared/pack.ts",
  "src/core/color.ts",
  "src/core/intent/{english,intent,tokens,words}.ts",
  "src/providers/icon/{catalogue,vocabulary}.ts",
  "src/providers/logo/{aliases,brand-name}.ts",
];
/** Levels 10 and 11 save a tenth more, and take twenty times as long. */
const BROTLI_LEVEL = 9;

/** Writes assets/packs/ from the npm packages, unless it was already written from the same inputs. */
export async function buildPacks(): Promise<void> {
  const stamp = hashOfInputs();
  if (isComplete() && readFileSync(STAMP, "utf8") === stamp) return;

  const logos = await logoPack();
  const emoji = emojiPack();
  const icons = iconPack(emoji.described, new Set(Object.keys(logos.index.names)));
  writePack("logos", logos);
  writePack("emoji", emoji);
  writePack("icons", icons);
  writeFileSync(join(FOLDER, "CREDITS.md"), credits(logos.items.values()));
  writeFileSync(STAMP, stamp);
}

function hashOfInputs(): string {
  const hash = createHash("sha256");
  for (const name of [...SOURCE_PACKAGES, "@resvg/resvg-wasm"]) hash.update(`${name}@${versionOf(name)}`);
  for (const file of CODE.flatMap((pattern) => [...new Bun.Glob(pattern).scanSync(REPOSITORY)].sort())) {
    hash.update(readFileSync(join(REPOSITORY, file)));
  }
  return hash.digest("hex");
}

function shardsOf(pack: PackName): number[] {
  return [...Array(SHARD_COUNTS[pack]).keys()];
}

function isComplete(): boolean {
  const files = PACK_NAMES.flatMap((pack) => [
    indexFile(pack),
    ...shardsOf(pack).map((at) => shardFile(pack, at)),
  ]);
  return existsSync(STAMP) && [...files, "CREDITS.md"].every((file) => existsSync(join(FOLDER, file)));
}

function writePack(pack: PackName, { index, items }: Pack): void {
  const shards = Map.groupBy(items, ([key]) => shardOf(pack, key));
  for (const shard of shardsOf(pack)) {
    writeCompressed(shardFile(pack, shard), Object.fromEntries(shards.get(shard) ?? []));
  }
  writeCompressed(indexFile(pack), index);
}

function writeCompressed(file: string, content: unknown): void {
  const path = join(FOLDER, file);
  const params = { [constants.BROTLI_PARAM_QUALITY]: BROTLI_LEVEL };
  mkdirSync(dirname(path), { recursive: true });
  replaceFile(path, brotliCompressSync(JSON.stringify(content), { params }));
}

if (import.meta.main) await buildPacks();
