import { readFileSync } from "node:fs";
import { basename } from "node:path";
import {
  AS_FROZEN,
  BRIEF_SKELETON,
  carriedBy,
  FRAME_FILE,
  mediaCopy,
  RECIPE_FILE,
  type Recipe,
  recipePart,
  requiredPart,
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
  for (const { file, companions = {} } of carriedBy(recipe)) {
    for (const name of [file, ...Object.values(companions)]) {
      const copy = mediaCopy(folders, name);
      if (copy) bundle.media.set(basename(copy), copy);
    }
  }
  return bundle;
}
