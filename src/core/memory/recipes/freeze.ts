import { readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { MediaError } from "../../errors.ts";
import { namesIn } from "../../fs/entries.ts";
import type { Release } from "../../fs/lock.ts";
import { pathInProject } from "../../fs/project-paths.ts";
import { readText } from "../../fs/text.ts";
import { tidy } from "../../ledger/tidy.ts";
import { fieldKey } from "../../markdown/fields.ts";
import { parseFrontmatter } from "../../markdown/frontmatter.ts";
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
  const framePath = requiredSource(project, FRAME_FILE, "Run the design step, which writes it.");
  const storyboard = readText(requiredSource(project, "STORYBOARD.md", "Write the storyboard first."));
  const briefPath = sourcePath(project, "BRIEF.md");
  const brief = briefPath === undefined ? undefined : readText(briefPath);
  const workflow = workflowOf(brief, input.workflow);
  const media = await packMedia(project, readText(framePath));
  const values = await confirmedValues(project, workflow);
  const blocks = input.blocks?.split(",").flatMap((block) => block.trim() || []) ?? [];

  const files: Bundle["files"] = new Map();
  files.set(FRAME_FILE, readFileSync(framePath)).set(STORYBOARD_SKELETON, storyboardSkeleton(storyboard));
  if (brief !== undefined) files.set(BRIEF_SKELETON, briefSkeleton(brief));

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
    return {
      name: slug,
      origin: "frozen",
      files: files.set(RECIPE_FILE, jsonText(recipe)),
      media: media.files,
    };
  });
  if (media.missing.length > 0) {
    notice(
      `frame.md refers to ${firstFew(media.missing, NAMES_IN_A_WARNING)}: not in the project, so not in the recipe`,
    );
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

/** One of the project's documents, in whichever letter case it was saved. */
function sourcePath(project: string, name: string): string | undefined {
  const matches = namesIn(project).filter((entry) => entry.toLowerCase() === name.toLowerCase());
  const entry = matches.includes(name) ? name : matches[0];
  if (entry === undefined) return undefined;
  const path = join(project, entry);
  if (pathInProject(project, path)?.toLowerCase().endsWith(".md") && statSync(path).isFile()) return path;
  throw new MediaError(
    "unsafe_path",
    `${entry} is not a Markdown file in the project, so nothing was frozen`,
    "Replace the link or folder with the file itself.",
  );
}

function requiredSource(project: string, name: string, fix: string): string {
  const path = sourcePath(project, name);
  if (path !== undefined && statSync(path).size > 0) return path;
  if (path !== undefined) throw new MediaError("missing_recipe_source", `${path} is empty`, fix);
  const documents = namesIn(project).filter((entry) => /\.md$/i.test(entry));
  const found = documents.length > 0 ? `it has ${documents.sort().join(", ")}` : "it has no Markdown file";
  throw new MediaError("missing_recipe_source", `no ${name} to freeze in ${project} (${found})`, fix);
}

function workflowOf(brief: string | undefined, flag: string | undefined): string {
  const { data } = parseFrontmatter(brief ?? "");
  const stated = Object.entries(data).findLast(([key]) => fieldKey(key) === "workflow")?.[1];
  const workflow = (["string", "number"].includes(typeof stated) && String(stated).trim()) || flag;
  if (workflow) return workflow;
  const keys = Object.keys(data);
  const why =
    brief === undefined
      ? "there is no BRIEF.md"
      : `BRIEF.md names none (${keys.length > 0 ? `its frontmatter has ${keys.join(", ")}` : "it has no frontmatter"})`;
  throw new MediaError(
    "missing_workflow",
    `no workflow found: ${why}, and no --workflow was given`,
    "Pass --workflow NAME, or put `workflow: NAME` in the frontmatter of BRIEF.md.",
  );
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
