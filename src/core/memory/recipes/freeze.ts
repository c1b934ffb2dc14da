import { basename } from "node:path";
import type { Release } from "../../fs/lock.ts";
import { decodeText } from "../../fs/text.ts";
import { tidy } from "../../ledger/tidy.ts";
import { firstFew, notice } from "../../notice.ts";
import type { FreezeRecipeInput } from "../input.ts";
import { jsonText } from "../json-file.ts";
import { getPreferences } from "../preferences/preferences.ts";
import { inPersonalTier } from "../tiers.ts";
import { NAMES_IN_A_WARNING } from "./media/mentions.ts";
import { packMedia } from "./media/pack.ts";
import {
  BRIEF_SKELETON,
  FRAME_FILE,
  RECIPE_FILE,
  RECIPE_VALUES,
  recipeSlug,
  STORYBOARD_SKELETON,
} from "./recipe-file.ts";
import { type Bundle, Shelf } from "./shelf.ts";
import { briefSkeleton, storyboardSkeleton } from "./skeleton.ts";
import { sourcesIn } from "./sources.ts";

export interface FrozenRecipe {
  id: string | undefined;
  slug: string;
  version: number;
  dir: string;
  briefSkeleton: boolean;
  workflow: string;
  /** `BRIEF.md` names another workflow than the one that was passed, and won. */
  workflowOverridden: boolean;
}

/** Freezes the project's approved look and structure under a name, in both tiers. */
export async function freezeRecipe(input: FreezeRecipeInput): Promise<FrozenRecipe> {
  const { project } = input;
  const slug = recipeSlug(input.name);
  const { frame, storyboard, brief, workflow } = sourcesIn(project, input.workflow);
  const skeleton = storyboardSkeleton(storyboard);
  const texts = new Map([[STORYBOARD_SKELETON, skeleton.text]]);
  if (brief !== undefined) texts.set(BRIEF_SKELETON, briefSkeleton(brief));
  const media = await packMedia(project, [decodeText(frame), ...texts.values()].join("\n"));
  const values = await confirmedValues(project, workflow);
  const blocks = input.blocks?.split(",").flatMap((block) => block.trim() || []) ?? [];
  const files = new Map<string, string | Uint8Array>([[FRAME_FILE, frame], ...texts]);

  const { id, version } = await shelve(project, slug, (version) => {
    const recipe = {
      version,
      name: slug,
      workflow,
      approved_at: new Date().toISOString(),
      source_project: basename(project),
      ...values,
      blocks: blocks.length > 0 ? blocks : undefined,
      media: media.items.length > 0 ? media.items : undefined,
    };
    files.set(RECIPE_FILE, jsonText(recipe));
    return { name: slug, origin: "frozen", files, media: media.files };
  });
  if (skeleton.frames === 0)
    notice(
      `no frames were found in STORYBOARD.md, so its skeleton keeps this video's words. Head each one like "## Frame 1"`,
    );
  if (media.missing.length > 0) {
    const names = firstFew(media.missing, NAMES_IN_A_WARNING);
    notice(`frame.md or a skeleton refers to ${names}: not in the project, so not in the recipe`);
  }
  return {
    id,
    slug,
    version,
    dir: new Shelf(project).folderOf(slug),
    briefSkeleton: brief !== undefined,
    workflow,
    workflowOverridden: Boolean(input.workflow) && input.workflow !== workflow,
  };
}

/** Holds both shelves' locks, the project's first, so that a version number means one thing in both. */
async function shelve(
  project: string,
  name: string,
  bundleFor: (version: number) => Bundle,
): Promise<{ id: string | undefined; version: number }> {
  const leftOut = "frozen for this project only";
  const [own, personal] = [new Shelf(project), new Shelf()];
  await tidy(project);
  const releaseOwn = await own.lock();
  let releasePersonal: Release | undefined;
  try {
    let highest = own.highestVersion(name);
    await inPersonalTier(leftOut, async () => {
      if (own.isAlso(personal)) return;
      try {
        releasePersonal = await personal.lock();
      } finally {
        highest = Math.max(highest, personal.highestVersion(name));
      }
    });
    const version = highest + 1;
    const bundle = bundleFor(version);
    const id = await own.put(bundle);
    if (releasePersonal) await inPersonalTier(leftOut, () => personal.put(bundle));
    return { id, version };
  } finally {
    releasePersonal?.();
    releaseOwn();
  }
}

async function confirmedValues(
  project: string,
  workflow: string,
): Promise<Record<string, string | undefined>> {
  const preferences = await getPreferences({ project });
  return Object.fromEntries(
    RECIPE_VALUES.map((key) => [key, (preferences[`${key}.${workflow}`] ?? preferences[key])?.value]),
  );
}
