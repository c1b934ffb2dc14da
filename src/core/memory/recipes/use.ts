import { isUtf8 } from "node:buffer";
import { readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { lookAt, ownFolder } from "../../fs/project-paths.ts";
import { readText } from "../../fs/text.ts";
import { createFile, replaceFile } from "../../fs/write.ts";
import { textOf } from "../../ledger/record.ts";
import { tidy } from "../../ledger/tidy.ts";
import { firstFew, notice } from "../../notice.ts";
import type { UseRecipeInput } from "../input.ts";
import { adoptNarrator } from "../preferences/preferences.ts";
import { inPersonalTier } from "../tiers.ts";
import { findRecipe, importRecipe } from "./import.ts";
import { findMentions, NAMES_IN_A_WARNING, replaceMentions, unanswered } from "./media/mentions.ts";
import { type PlacedMedia, type UnpackedMedia, unpackMedia } from "./media/unpack.ts";
import { placeFile } from "./place-file.ts";
import {
  AS_FROZEN,
  BRIEF_SKELETON,
  FRAME_FILE,
  type Recipe,
  recipePart,
  requiredPart,
  STORYBOARD_SKELETON,
} from "./recipe-file.ts";
import { Shelf } from "./shelf.ts";

const BACKUP_FILE = "frame.backup.md";

export interface UsedRecipe {
  recipe: Recipe;
  dir: string;
  frameSpecPath: string;
  skeletonPath: string;
  briefSkeletonPath?: string;
  /** Where the project's earlier, different `frame.md` is now. */
  backupPath?: string;
  /** The media that came with the recipe. */
  media?: PlacedMedia[];
}

/** Starts the project from a recipe. One that is not yet the project's own is imported first. */
export async function useRecipe(input: UseRecipeInput, signal: AbortSignal): Promise<UsedRecipe> {
  const { project } = input;
  const own = new Shelf(project);
  const found = await findRecipe(input, own, signal);
  const slug = found.recipe.name;
  await tidy(project);
  const release = await own.lock();
  try {
    const recipe = await importRecipe(found, own, input.from !== undefined);
    const dir = own.folderOf(slug);
    const template = requiredPart(dir, FRAME_FILE);
    // Refuses UTF-16, and a file past the limit.
    readText(template);
    const folders = [own, new Shelf()].flatMap((shelf) => shelf.foldersOf(slug));
    const media = await unpackMedia(project, recipe, folders);
    const backupPath = await installFrame(project, followed(template, FRAME_FILE, media));
    for (const name of [STORYBOARD_SKELETON, BRIEF_SKELETON]) adaptSkeleton(project, dir, name, media);
    await inPersonalTier("the recipe's language and voice were not adopted", () =>
      adoptNarrator(project, { language: textOf(recipe.language), voice: textOf(recipe.voice) }),
    );
    return {
      recipe,
      dir,
      frameSpecPath: FRAME_FILE,
      skeletonPath: `.media/recipes/${slug}/${STORYBOARD_SKELETON}`,
      briefSkeletonPath: recipePart(dir, BRIEF_SKELETON) && `.media/recipes/${slug}/${BRIEF_SKELETON}`,
      backupPath,
      media: media.placed.length > 0 ? media.placed : undefined,
    };
  } finally {
    release();
  }
}

/** A text of the recipe, with its references changed to this project's copies. Every other byte stays. */
function followed(file: string, name: string, media: UnpackedMedia): Buffer {
  const bytes = readFileSync(file);
  const encoding = isUtf8(bytes) ? "utf8" : "latin1";
  const text = bytes.toString(encoding);
  const mentions = findMentions(text, (typed) => media.newMentions.get(typed));
  const missing = unanswered(mentions);
  if (missing.length > 0) {
    const names = firstFew(missing, NAMES_IN_A_WARNING);
    notice(`${name} refers to ${names}, which the recipe does not hold. Check each reference.`);
  }
  return Buffer.from(replaceMentions(text, mentions), encoding);
}

/** Workflows read a skeleton where it lies, so it is changed there, and the frozen text is kept beside it. */
function adaptSkeleton(project: string, folder: string, name: string, media: UnpackedMedia): void {
  const path = recipePart(folder, name);
  if (!path) return;
  const adapted = followed(recipePart(folder, AS_FROZEN + name) ?? path, name, media);
  const present = readFileSync(path);
  if (adapted.equals(present)) return;
  const options = { durable: true, tempFolder: ownFolder(project, ".media") };
  createFile(join(folder, AS_FROZEN + name), present, options);
  replaceFile(path, adapted, options);
}

/** Gives the path of the backup, if the project had a different `frame.md`. */
async function installFrame(project: string, content: Buffer): Promise<string | undefined> {
  const path = join(project, FRAME_FILE);
  if (lookAt(path)?.isSymbolicLink())
    notice(
      `frame.md was a link, and is now the recipe's file; ${readlinkSync(path)}, which it led to, is unchanged`,
    );
  const exists = lookAt(path)?.isFile();
  if (exists && content.equals(readFileSync(path))) return undefined;
  const backupPath = exists ? await placeFile(project, BACKUP_FILE, path) : undefined;
  replaceFile(path, content, { durable: true, tempFolder: ownFolder(project, ".media") });
  return backupPath;
}
