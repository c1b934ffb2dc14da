import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { MediaError, usageError } from "../../errors.ts";
import { remove } from "../../fs/entries.ts";
import { tempPath } from "../../fs/temp.ts";
import { expandHome } from "../../home.ts";
import type { UseRecipeInput } from "../input.ts";
import { readObject } from "../json-file.ts";
import { bundleIn } from "./bundle.ts";
import { type FoundRecipe, listRecipes, recipesElsewhere, recipesOn } from "./list.ts";
import { RECIPE_FILE, type Recipe, readRecipe, recipePart, recipeSlug } from "./recipe-file.ts";
import { Shelf } from "./shelf.ts";

/** The recipe that `--from` or the name means: the project's own, or else the best one elsewhere. */
export async function findRecipe(
  input: UseRecipeInput,
  own: Shelf,
  signal: AbortSignal,
): Promise<FoundRecipe> {
  const name = input.name ? recipeSlug(input.name) : undefined;
  if (input.from !== undefined) return recipeIn(input.from, name);
  if (!name) throw usageError("missing_argument", "--name is required", "Pass --name with a value.");
  const found =
    (await recipesOn(own, "project", name))[0] ?? (await recipesElsewhere(input, signal, name)).at(-1);
  if (found) return found;
  const known = (await listRecipes(input, signal)).map((recipe) => recipe.name);
  throw unknownRecipe(`no recipe named "${name}"`, known);
}

/** `from` is a recipe's folder, or a project. */
async function recipeIn(from: string, name: string | undefined): Promise<FoundRecipe> {
  const folder = resolve(expandHome(from));
  if (from === "" || !statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw usageError(
      "file_not_found",
      `--from ${from} is not a folder`,
      "Give a project, or a recipe's folder.",
    );
  const file = recipePart(folder, RECIPE_FILE);
  if (file) {
    const slug = name ?? recipeSlug(String(readObject(file, "invalid_recipe").name ?? ""));
    return { recipe: readRecipe(folder, slug) as Recipe, source: "folder", from: async () => folder };
  }
  const all = await recipesOn(new Shelf(folder), "folder");
  const [found, other] = all.filter(({ recipe }) => (name ?? recipe.name) === recipe.name);
  if (found && !other) return found;
  const known = all.map(({ recipe }) => recipe.name);
  if (other)
    throw usageError("missing_argument", `${from} has several recipes: ${known.join(", ")}`, "Add --name.");
  throw unknownRecipe(`no recipe ${name ? `named "${name}" ` : ""}in ${from}`, known);
}

function unknownRecipe(message: string, known: readonly string[]): MediaError {
  return new MediaError(
    "unknown_recipe",
    `${message} (${known.length > 0 ? `known: ${known.join(", ")}` : "there are no recipes yet"})`,
    known.length > 0 ? "Use one of those names." : "Freeze one with `media-use recipe freeze --name NAME`.",
  );
}

/** Copies a recipe onto the project's shelf, whose lock must be held. Only `replaces` archives one that is there. */
export async function importRecipe(
  { recipe, source, from }: FoundRecipe,
  own: Shelf,
  replaces: boolean,
): Promise<Recipe> {
  const { name } = recipe;
  const present = own.read(name);
  if (present && (!replaces || JSON.stringify(present) === JSON.stringify(recipe))) return present;
  const download = tempPath(dirname(own.folder));
  // Only the personal shelf is waited for: two projects that took each other's recipes would wait for ever.
  const release =
    source === "user" && from instanceof Shelf && !own.isAlso(from) ? await from.lockIfWritable() : undefined;
  try {
    const folders = from instanceof Shelf ? from.foldersOf(name) : [await from(download)];
    const current = readRecipe(folders[0] ?? "", name) ?? recipe;
    await own.put({ ...bundleIn(folders, current), origin: source === "user" ? "imported" : "received" });
    return current;
  } finally {
    release?.();
    remove(download);
  }
}
