import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lookAt, ownFolder } from "../../fs/project-paths.ts";
import { readText } from "../../fs/text.ts";
import { replaceFile } from "../../fs/write.ts";
import { textOf } from "../../ledger/record.ts";
import { tidy } from "../../ledger/tidy.ts";
import { firstFew, notice } from "../../notice.ts";
import type { UseRecipeInput } from "../input.ts";
import { adoptNarrator } from "../preferences/preferences.ts";
import { inPersonalTier } from "../tiers.ts";
import { cargoOf, requiredPart } from "./bundle.ts";
import { findRecipe, importRecipe } from "./import.ts";
import { NAMES_IN_A_WARNING } from "./media/mentions.ts";
import { type PlacedMedia, unpackMedia } from "./media/unpack.ts";
import { placeFile } from "./place-file.ts";
import { BRIEF_SKELETON, FRAME_FILE, type Recipe, recipePart, STORYBOARD_SKELETON } from "./recipe-file.ts";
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
    const text = readText(template);
    const cargo = cargoOf(
      recipe,
      [own, new Shelf()].flatMap((shelf) => shelf.foldersOf(slug)),
    );
    const { frame, placed, missing } = await unpackMedia(project, slug, text, cargo);
    const backupPath = await installFrame(project, withText(readFileSync(template), text, frame));
    await inPersonalTier("the recipe's language and voice were not adopted", () =>
      adoptNarrator(project, { language: textOf(recipe.language), voice: textOf(recipe.voice) }),
    );
    if (missing.length > 0) {
      notice(
        `frame.md refers to ${firstFew(missing, NAMES_IN_A_WARNING)}, which the recipe does not hold. Check each reference.`,
      );
    }
    return {
      recipe,
      dir,
      frameSpecPath: FRAME_FILE,
      skeletonPath: `.media/recipes/${slug}/${STORYBOARD_SKELETON}`,
      briefSkeletonPath: recipePart(dir, BRIEF_SKELETON) && `.media/recipes/${slug}/${BRIEF_SKELETON}`,
      backupPath,
      media: placed.length > 0 ? placed : undefined,
    };
  } finally {
    release();
  }
}

/** The file's bytes with `text`, its decoded form, changed to `rewritten`. A byte-order mark stays. */
function withText(bytes: Buffer, text: string, rewritten: string): Buffer {
  if (rewritten === text) return bytes;
  return Buffer.from(bytes.toString("utf8", 0, 3) === "\ufeff" ? `\ufeff${rewritten}` : rewritten);
}

/** Gives the path of the backup, if the project had a different `frame.md`. */
async function installFrame(project: string, content: Buffer): Promise<string | undefined> {
  const path = join(project, FRAME_FILE);
  // A link is replaced, which leaves the file that it pointed at as it was.
  const exists = lookAt(path)?.isFile();
  if (exists && content.equals(readFileSync(path))) return undefined;
  const backupPath = exists ? await placeFile(project, BACKUP_FILE, path) : undefined;
  replaceFile(path, content, { durable: true, tempFolder: ownFolder(project, ".media") });
  return backupPath;
}
