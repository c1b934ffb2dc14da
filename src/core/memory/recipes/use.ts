import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { MediaError } from "../../errors.ts";
import { lookAt, ownFolder } from "../../fs/project-paths.ts";
import { readText } from "../../fs/text.ts";
import { replaceFile } from "../../fs/write.ts";
import { textOf } from "../../ledger/record.ts";
import { tidy } from "../../ledger/tidy.ts";
import { firstFew, notice } from "../../notice.ts";
import type { UseRecipeInput } from "../input.ts";
import { adoptNarrator } from "../preferences/preferences.ts";
import { inPersonalTier } from "../tiers.ts";
import { listRecipes } from "./list.ts";
import { NAMES_IN_A_WARNING } from "./media/mentions.ts";
import { type Cargo, type PlacedMedia, unpackMedia } from "./media/unpack.ts";
import { placeFile } from "./place-file.ts";
import {
  BRIEF_SKELETON,
  carriedBy,
  FRAME_FILE,
  MEDIA_FOLDER,
  RECIPE_FILE,
  type Recipe,
  recipePart,
  recipeSlug,
  STORYBOARD_SKELETON,
} from "./recipe-file.ts";
import { type Bundle, Shelf } from "./shelf.ts";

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

/** Starts the project from a recipe: its own, or else the personal one, which is imported first. */
export async function useRecipe({ project, name }: UseRecipeInput): Promise<UsedRecipe> {
  const slug = recipeSlug(name);
  const [own, personal] = [new Shelf(project), new Shelf()];
  await own.settle();
  if (!own.read(slug)) {
    await personal.settle();
    if (!personal.read(slug)) throw await unknownRecipe(project, slug);
  }
  await tidy(project);
  const release = await own.lock();
  try {
    const recipe = own.read(slug) ?? (await importRecipe(slug, personal, own));
    const dir = own.folderOf(slug);
    const template = requiredPart(dir, FRAME_FILE);
    const text = readText(template);
    const { frame, placed, missing } = await unpackMedia(project, slug, text, cargoOf(recipe, own, personal));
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

async function importRecipe(name: string, personal: Shelf, own: Shelf): Promise<Recipe> {
  const release = own.isAlso(personal) ? undefined : await personal.lockIfWritable();
  try {
    const folder = personal.folderOf(name);
    const bundle: Bundle = { name, origin: "imported", files: new Map(), media: new Map() };
    for (const part of [RECIPE_FILE, FRAME_FILE, STORYBOARD_SKELETON]) {
      bundle.files.set(part, readFileSync(requiredPart(folder, part)));
    }
    const brief = recipePart(folder, BRIEF_SKELETON);
    if (brief) bundle.files.set(BRIEF_SKELETON, readFileSync(brief));
    const recipe = personal.read(name) as Recipe;
    for (const { copy, companionCopies } of cargoOf(recipe, personal)) {
      for (const file of [copy, ...Object.values(companionCopies)])
        if (file) bundle.media.set(basename(file), file);
    }
    await own.put(bundle);
    return recipe;
  } finally {
    release?.();
  }
}

/** The original imports a recipe without its media. Files are named by content, so any version's copy will do. */
function cargoOf(recipe: Recipe, ...shelves: Shelf[]): Cargo[] {
  const findCopy = (file: string): string | undefined => {
    for (const shelf of shelves) {
      for (const folder of shelf.foldersOf(recipe.name)) {
        const copy = recipePart(folder, MEDIA_FOLDER, file);
        if (copy) return copy;
      }
    }
    return undefined;
  };
  return carriedBy(recipe).map((item) => ({
    ...item,
    copy: item.file && findCopy(item.file),
    companionCopies: Object.fromEntries(
      Object.entries(item.companions ?? {}).map(([role, name]) => [role, findCopy(name)]),
    ),
  }));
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

function requiredPart(folder: string, name: string): string {
  const path = recipePart(folder, name);
  if (path !== undefined) return path;
  throw new MediaError(
    "invalid_recipe",
    `${join(folder, name)} is missing or is a link`,
    "Restore the file, or freeze the recipe again.",
  );
}

async function unknownRecipe(project: string, name: string): Promise<MediaError> {
  const known = (await listRecipes({ project })).map((recipe) => recipe.name);
  return new MediaError(
    "unknown_recipe",
    `no recipe named "${name}" (${known.length > 0 ? `known: ${known.join(", ")}` : "there are no recipes yet"})`,
    known.length > 0 ? "Use one of those names." : "Freeze one with `media-use recipe freeze --name NAME`.",
  );
}
