import { defineCommand } from "citty";
import { FreezeRecipeInput, ListRecipesInput, UseRecipeInput } from "../../core/memory/input.ts";
import { listRecipes } from "../../core/memory/recipes/list.ts";
import { RECIPE_VALUES } from "../../core/memory/recipes/recipe-file.ts";
import { type UsedRecipe, useRecipe } from "../../core/memory/recipes/use.ts";
import type { Reply } from "../verb.ts";
import { defineMemoryVerb } from "./memory-verb.ts";

export const freeze = defineMemoryVerb({
  description: "Keep this video's look, structure and values under a name",
  input: FreezeRecipeInput,
  writes: true,
  examples: ["media-use recipe freeze --name weekly-promo"],
  async run(input) {
    // Only a freeze needs the YAML parser.
    const { freezeRecipe } = await import("../../core/memory/recipes/freeze.ts");
    const frozen = await freezeRecipe(input);
    const { slug, version, workflow, dir } = frozen;
    const lines = [`froze recipe ${slug} (v${version}, ${workflow}) → ${dir}`];
    if (frozen.workflowOverridden)
      lines.push(`  (BRIEF.md says "${workflow}" — the --workflow flag was ignored)`);
    if (!frozen.briefSkeleton) lines.push("  (no BRIEF.md in the project — brief skeleton skipped)");
    return { json: { ok: true, ...frozen }, lines };
  },
});

export const list = defineMemoryVerb({
  description: "List the project's recipes, those of the folders above, yours and the team's",
  input: ListRecipesInput,
  async run(input, { signal }) {
    const recipes = await listRecipes(input, signal);
    const lines = recipes.map(
      ({ name, version, workflow, source, approved_at }) =>
        `${name}  v${version}  ${workflow}  (${source}; approved ${String(approved_at ?? "?").slice(0, 10)})`,
    );
    return { json: recipes, lines: lines.length > 0 ? lines : ["no recipes yet"] };
  },
});

export const use = defineMemoryVerb({
  description: "Start this project from a recipe",
  input: UseRecipeInput,
  writes: true,
  examples: ["media-use recipe use --name weekly-promo"],
  async run(input, { signal }) {
    const used = await useRecipe(input, signal);
    const values = RECIPE_VALUES.filter((key) => used.recipe[key]).map(
      (key) => `  ${key}: ${used.recipe[key]}`,
    );
    return usedReply("using", used, values);
  },
});

export const recipe = defineCommand({
  meta: { description: "Freeze an approved video as a recipe, or start from one" },
  subCommands: { freeze, list, use },
});

/** `resolve --type recipe`. */
export async function resolveRecipe(input: UseRecipeInput, signal: AbortSignal): Promise<Reply> {
  return usedReply("resolved", await useRecipe(input, signal), []);
}

function usedReply(action: string, used: UsedRecipe, values: string[]): Reply {
  const { name, version, workflow } = used.recipe;
  const lines = [
    `${action} recipe ${name} (v${version}, ${workflow})`,
    `  frame spec → ${used.frameSpecPath} (copied over)`,
    `  storyboard skeleton → ${used.skeletonPath}`,
  ];
  if (used.briefSkeletonPath) lines.push(`  brief skeleton → ${used.briefSkeletonPath}`);
  // What the original does not print comes last, so that its lines keep their places.
  lines.push(...values);
  if (used.backupPath) lines.push(`  backup of the earlier frame.md → ${used.backupPath}`);
  for (const { from, id, path } of used.media ?? []) lines.push(`  media ${from} → ${path ?? id}`);
  return { json: { ok: true, ...used }, lines };
}
