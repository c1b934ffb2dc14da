import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { MediaError } from "../../errors.ts";
import type { Cargo } from "./media/unpack.ts";
import {
  AS_FROZEN,
  BRIEF_SKELETON,
  carriedBy,
  FRAME_FILE,
  MEDIA_FOLDER,
  RECIPE_FILE,
  type Recipe,
  recipePart,
  STORYBOARD_SKELETON,
} from "./recipe-file.ts";
import type { Bundle } from "./shelf.ts";

/** The recipe in the first of these folders. The others hold its earlier versions. */
export function bundleIn(folders: readonly string[], recipe: Recipe): Bundle {
  const [folder = ""] = folders;
  const bundle: Bundle = { name: recipe.name, origin: "imported", files: new Map(), media: new Map() };
  const optional = recipePart(folder, BRIEF_SKELETON) ? [BRIEF_SKELETON] : [];
  for (const part of [RECIPE_FILE, FRAME_FILE, STORYBOARD_SKELETON, ...optional]) {
    bundle.files.set(part, readFileSync(recipePart(folder, AS_FROZEN + part) ?? requiredPart(folder, part)));
  }
  for (const { copy, companionCopies } of cargoOf(recipe, folders)) {
    for (const file of [copy, ...Object.values(companionCopies)])
      if (file) bundle.media.set(basename(file), file);
  }
  return bundle;
}

/** The original imports a recipe without its media. Files are named by content, so any version's copy will do. */
export function cargoOf(recipe: Recipe, folders: readonly string[]): Cargo[] {
  const findCopy = (file: string): string | undefined =>
    folders.map((folder) => recipePart(folder, MEDIA_FOLDER, file)).find(Boolean);
  return carriedBy(recipe).map((item) => ({
    ...item,
    copy: item.file && findCopy(item.file),
    companionCopies: Object.fromEntries(
      Object.entries(item.companions ?? {}).map(([role, name]) => [role, findCopy(name)]),
    ),
  }));
}

export function requiredPart(folder: string, name: string): string {
  const path = recipePart(folder, name);
  if (path !== undefined) return path;
  throw new MediaError(
    "invalid_recipe",
    `${join(folder, name)} is missing or is a link`,
    "Restore the file, or freeze the recipe again.",
  );
}
