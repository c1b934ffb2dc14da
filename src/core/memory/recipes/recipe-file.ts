import { join } from "node:path";
import * as v from "valibot";
import { MediaError, usageError } from "../../errors.ts";
import type { JsonObject } from "../../fs/json-lines.ts";
import { lookAt } from "../../fs/project-paths.ts";
import { COMPANION_ROLES } from "../../ledger/record.ts";
import { TYPE_NAMES } from "../../media-types.ts";
import { readObject } from "../json-file.ts";
import { isCarried } from "./media/mentions.ts";

export const RECIPE_FILE = "recipe.json";
export const FRAME_FILE = "frame.md";
export const STORYBOARD_SKELETON = "storyboard-skeleton.md";
export const BRIEF_SKELETON = "brief-skeleton.md";
/** Starts the name under which a skeleton is kept as it was, once its references are changed to suit a project. */
export const AS_FROZEN = ".frozen-";
export const MEDIA_FOLDER = "media";

/** The confirmed answers that a recipe keeps. */
export const RECIPE_VALUES = ["destination", "aspect", "language", "voice", "style_preset"] as const;

/** `recipe.json`. It comes with a project, so apart from the name any field may hold anything. */
export interface Recipe extends JsonObject {
  name: string;
}

/** A path below the project, outside every hidden folder but `.media`. */
const PROJECT_PATH = /^(?:\.media\/)?(?:[^./\\:\0][^/\\:\0]*(?:\/|$))+$/;

/** One of the things that `frame.md` or a skeleton refers to: a file, an asset with its file, or an inline grade. */
const CarriedItem = v.object({
  /** Each way in which they name it. */
  mentions: v.array(v.string()),
  /** Its name in the recipe's media folder, which comes from its content. */
  file: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-f]{16}\.\w+$/), v.check(isCarried))),
  /** The names of its companions there, by role. */
  companions: v.optional(
    v.record(v.picklist(COMPANION_ROLES), v.pipe(v.string(), v.regex(/^[0-9a-f]{16}\.txt$/))),
  ),
  /** Where it was in the project that was frozen. */
  path: v.optional(v.pipe(v.string(), v.regex(PROJECT_PATH), v.check(isCarried))),
  /** What the ledger said of it. */
  asset: v.optional(
    v.object({
      id: v.optional(v.string()),
      type: v.picklist(TYPE_NAMES),
      source: v.optional(v.string()),
      description: v.optional(v.string()),
      entity: v.optional(v.string()),
      loudness: v.optional(v.number()),
      grading: v.optional(v.looseObject({})),
      provenance: v.optional(v.looseObject({})),
    }),
  ),
});
export type CarriedItem = v.InferOutput<typeof CarriedItem>;

/** Undefined when `folder` holds no recipe. Throws when it holds one that does not parse. */
export function readRecipe(folder: string, name: string): Recipe | undefined {
  const path = recipePart(folder, RECIPE_FILE);
  if (path === undefined) return undefined;
  const recipe = readObject(path, "invalid_recipe");
  // The folder's name is the one that `use` takes, also after someone has renamed or copied it.
  if (typeof recipe.name === "string") return { ...recipe, name };
  throw new MediaError("invalid_recipe", `${path} names no recipe`, "Restore the file, or freeze it again.");
}

/** The path of one of a recipe's files. Undefined unless it is a real file, reached through no link. */
export function recipePart(folder: string, ...parts: string[]): string | undefined {
  let path = folder;
  for (const part of parts) {
    if (!lookAt(path)?.isDirectory()) return undefined;
    path = join(path, part);
  }
  return lookAt(path)?.isFile() ? path : undefined;
}

export function requiredPart(folder: string, name: string): string {
  const path = recipePart(folder, name);
  if (path !== undefined) return path;
  const message = `${join(folder, name)} is missing or is a link`;
  throw new MediaError("invalid_recipe", message, "Restore the file, or freeze the recipe again.");
}

/** The original imports a recipe without its media. Files are named by content, so any version's copy will do. */
export function mediaCopy(folders: readonly string[], name: string | undefined): string | undefined {
  return name && folders.map((folder) => recipePart(folder, MEDIA_FOLDER, name)).find(Boolean);
}

export function asCarriedItem(value: unknown): CarriedItem | undefined {
  const parsed = v.safeParse(CarriedItem, value);
  return parsed.success ? parsed.output : undefined;
}

export function carriedBy(recipe: Recipe): CarriedItem[] {
  const items: unknown[] = Array.isArray(recipe.media) ? recipe.media : [];
  return items.flatMap((item) => asCarriedItem(item) ?? []);
}

/** File names hold 255 bytes, and an archive adds `@vN`. */
const LONGEST_NAME_BYTES = 200;

/** The name as a folder: lower case, with the letters and digits of any script, and `-` between words. */
export function recipeSlug(name: string): string {
  const slug = name
    .toLowerCase()
    .normalize("NFC")
    .replace(/[\s_]+/g, "-")
    // Marks spell words in Devanagari and Thai, but after anything other than a letter they style an emoji.
    .replace(/(\p{L}\p{M}*|[\p{N}-])|./gsu, "$1")
    .replace(/-+/g, "-")
    .replace(/^-|-$/g, "");
  if (slug === "") {
    throw usageError(
      "invalid_argument",
      `recipe name "${name}" has no usable characters`,
      "Use letters or digits.",
    );
  }
  if (Buffer.byteLength(slug) > LONGEST_NAME_BYTES) {
    throw usageError(
      "limit_exceeded",
      `the recipe name is longer than the limit of ${LONGEST_NAME_BYTES} bytes`,
      "Shorten it.",
    );
  }
  return slug;
}
