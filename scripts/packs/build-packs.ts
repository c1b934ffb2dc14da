import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { replaceFile } from "../../src/core/fs/write.ts";
import {
  indexFile,
  type PackName,
  SHARD_COUNTS,
  shardFile,
  shardOf,
} from "../../src/providers/shared/pack.ts";
import { credits, PLACE_SOURCES, placeCredits, SOURCE_PACKAGES, versionOf } from "./credits.ts";
import { emojiPack } from "./emoji.ts";
import { FAMILIES } from "./fonts/families.ts";
import { fontCredits, fontPack, letterPack, packageOf } from "./fonts/fonts.ts";
import { iconPack } from "./icons.ts";
import { logoPack } from "./logos.ts";
import { flagPack } from "./places/flags.ts";
import { mapPack } from "./places/maps.ts";
import { type Pack, REPOSITORY } from "./sources.ts";

const FOLDER = join(REPOSITORY, "assets/packs");
/** The code that decides what the packs of icons, emoji and logos hold. */
const CODE = [
  "scripts/packs/*.ts",
  "src/providers/shared/{pack,rows}.ts",
  "src/core/color.ts",
  "src/core/intent/{english,intent,tokens,words}.ts",
  "src/providers/icon/{catalogue,vocabulary}.ts",
  "src/providers/logo/{aliases,brand-name}.ts",
];

/** Packs that are made together, and again only when their own inputs change. */
interface Group {
  packs: PackName[];
  packages: string[];
  code: string[];
  /** Where its stamp and its CREDITS.md go. */
  folder: string;
  /** Gives the credits. */
  write(): Promise<string>;
}

const GROUPS: Group[] = [
  {
    packs: ["icons", "emoji", "logos"],
    packages: [...SOURCE_PACKAGES, "@resvg/resvg-wasm"],
    code: CODE,
    folder: FOLDER,
    async write(): Promise<string> {
      const logos = await logoPack();
      const emoji = emojiPack();
      writePack("logos", logos);
      writePack("emoji", emoji);
      writePack("icons", iconPack(emoji, logos.names));
      return credits(logos.items.values());
    },
  },
  {
    packs: ["fonts", "letters"],
    packages: [...FAMILIES.map(([id]) => packageOf(id)), "cldr-misc-full"],
    code: ["scripts/packs/fonts/*.ts", "src/core/content/font-sheet.ts", "src/providers/font/letters.ts"],
    folder: join(FOLDER, "fonts"),
    async write(): Promise<string> {
      const fonts = fontPack();
      writePack("fonts", fonts);
      writePack("letters", letterPack());
      return fontCredits(fonts.index);
    },
  },
  {
    packs: ["flags", "maps"],
    packages: PLACE_SOURCES.map(({ name }) => name),
    code: ["scripts/packs/places/*.ts"],
    folder: join(FOLDER, "maps"),
    async write(): Promise<string> {
      writePack("flags", flagPack());
      writePack("maps", mapPack());
      return placeCredits();
    },
  },
];

/** Writes assets/packs/ from the npm packages, but for what was already written from the same inputs. */
export async function buildPacks(): Promise<void> {
  for (const group of GROUPS) {
    const [stampFile, creditsFile] = [join(group.folder, "inputs.sha256"), join(group.folder, "CREDITS.md")];
    const stamp = hashOfInputs(group);
    const files = [stampFile, creditsFile, ...group.packs.flatMap(filesOf)];
    if (files.every(existsSync) && readFileSync(stampFile, "utf8") === stamp) continue;
    writeFileSync(creditsFile, await group.write());
    writeFileSync(stampFile, stamp);
  }
}

function hashOfInputs({ packs, packages, code }: Group): string {
  const hash = createHash("sha256").update(packs.flatMap(shardsOf).join());
  for (const name of packages) hash.update(`${name}@${versionOf(name)}`);
  for (const file of code.flatMap((pattern) => [...new Bun.Glob(pattern).scanSync(REPOSITORY)].sort())) {
    hash.update(readFileSync(join(REPOSITORY, file)));
  }
  return hash.digest("hex");
}

function shardsOf(pack: PackName): number[] {
  return [...Array(SHARD_COUNTS[pack]).keys()];
}

function filesOf(pack: PackName): string[] {
  return [indexFile(pack), ...shardsOf(pack).map((at) => shardFile(pack, at))].map((file) =>
    join(FOLDER, file),
  );
}

function writePack(pack: PackName, { index, items }: Pack): void {
  const shards = Map.groupBy(items, ([key]) => shardOf(pack, key));
  for (const shard of shardsOf(pack)) {
    writeCompressed(shardFile(pack, shard), Object.fromEntries(shards.get(shard) ?? []));
  }
  writeCompressed(indexFile(pack), index);
  // Files of an earlier layout would be embedded too.
  const current = new Set(filesOf(pack));
  for (const file of new Bun.Glob("*.{br,gz}").scanSync({ cwd: join(FOLDER, pack), absolute: true }))
    if (!current.has(file)) rmSync(file);
}

function writeCompressed(file: string, content: unknown): void {
  const path = join(FOLDER, file);
  mkdirSync(dirname(path), { recursive: true });
  replaceFile(path, Bun.gzipSync(JSON.stringify(content), { library: "libdeflate", level: 12 }));
}

if (import.meta.main) await buildPacks();
