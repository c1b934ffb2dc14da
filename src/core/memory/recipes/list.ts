import { statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { hasCode } from "../../errors.ts";
import { isVisible } from "../../fs/entries.ts";
import { globalFolder } from "../../home.ts";
import { notice } from "../../notice.ts";
import { isSkipped, usableStore } from "../../store/team/location.ts";
import type { ListRecipesInput } from "../input.ts";
import { inPersonalTier, type Tier } from "../tiers.ts";
import type { Recipe } from "./recipe-file.ts";
import { Shelf } from "./shelf.ts";

export interface ListedRecipe extends Recipe {
  source: Tier | "above" | "store" | "folder";
  /** One in the team's store has none. */
  dir?: string;
}

/** A recipe that a project can start from. */
export interface FoundRecipe {
  recipe: Recipe;
  source: ListedRecipe["source"];
  /** Its shelf, or else what gives its folder. One from the team's store is first written to `download`. */
  from: Shelf | ((download: string) => Promise<string>);
}

/** The current recipes, newest approval first. Of several with one name, the one that `use` would take. */
export async function listRecipes(input: ListRecipesInput, signal: AbortSignal): Promise<ListedRecipe[]> {
  const found = [
    ...(await recipesElsewhere(input, signal)),
    ...(await recipesOn(new Shelf(input.project), "project")),
  ];
  return [...new Map(found.map((each) => [each.recipe.name, each])).values()]
    .filter(({ recipe }) => !input.workflow || recipe.workflow === input.workflow)
    .sort((a, b) => approvalOf(b) - approvalOf(a))
    .map(({ recipe, source, from }) => ({
      ...recipe,
      source,
      dir: from instanceof Shelf ? from.folderOf(recipe.name) : undefined,
    }));
}

/**
 * The recipes outside a project, or those with one name. The last wins: that of the nearest folder above, or
 * else the later approved of the user's and the team's.
 */
export async function recipesElsewhere(
  { project, "local-only": localOnly }: Pick<ListRecipesInput, "project" | "local-only">,
  signal: AbortSignal,
  name?: string,
): Promise<FoundRecipe[]> {
  const above: FoundRecipe[] = [];
  for (const folder of foldersAbove(project))
    above.unshift(...(await recipesOn(new Shelf(folder), "above", name)));
  if (name && above.length > 0) return above;
  const personal = await inPersonalTier("personal recipes were left out", () =>
    recipesOn(new Shelf(), "user", name),
  );
  const location = await usableStore();
  const team =
    location && !isSkipped(location, localOnly)
      ? await (await import("../../store/team/recipes.ts")).teamRecipes(location, signal, name)
      : [];
  const others = [...team, ...(personal ?? [])];
  return [...others.sort((a, b) => approvalOf(a) - approvalOf(b)), ...above];
}

export async function recipesOn(
  shelf: Shelf,
  source: FoundRecipe["source"],
  only?: string,
): Promise<FoundRecipe[]> {
  await shelf.settle();
  return (only ? [only] : shelf.names()).flatMap((name) => {
    try {
      const recipe = shelf.read(name);
      return recipe ? [{ recipe, source, from: shelf }] : [];
    } catch (error) {
      if (only || !hasCode(error, "invalid_recipe")) throw error;
      notice((error as Error).message);
      return [];
    }
  });
}

function approvalOf({ recipe }: FoundRecipe): number {
  return Date.parse(String(recipe.approved_at)) || 0;
}

/** The mode bit of a folder such as /tmp. */
const STICKY = 0o1000;

/**
 * The folders above a project that have recipes, nearest first, up to the repository's root. Outside a
 * repository the search ends below the home folder, or below one that anyone may write to.
 */
function foldersAbove(project: string): string[] {
  const folders: string[] = [];
  for (let folder = project; !isVisible(join(folder, ".git")) && dirname(folder) !== folder; ) {
    folder = dirname(folder);
    const isPublic = isVisible(folder) && (statSync(folder).mode & STICKY) !== 0;
    if (isPublic || folder === homedir() || folder === dirname(globalFolder())) break;
    if (isVisible(join(folder, ".media/recipes"))) folders.push(folder);
  }
  return folders;
}
