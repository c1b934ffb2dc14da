import { isUtf8 } from "node:buffer";
import { createWriteStream, mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, sep, win32 } from "node:path";
import { pipeline } from "node:stream/promises";
import * as v from "valibot";
import { MediaError } from "../../errors.ts";
import { hashBytes, hashFile } from "../../fs/hash.ts";
import { addToGroup } from "../../group.ts";
import { LIMITS } from "../../limits.ts";
import { jsonText } from "../../memory/json-file.ts";
import type { FoundRecipe } from "../../memory/recipes/list.ts";
import { carriedBy, MEDIA_FOLDER, RECIPE_FILE, type Recipe } from "../../memory/recipes/recipe-file.ts";
import type { Bundle } from "../../memory/recipes/shelf.ts";
import { notice } from "../../notice.ts";
import { openBucket, PATIENT_SECONDS, TeamAccess } from "./access.ts";
import { type Bucket, collect } from "./bucket.ts";
import { fileName, RECIPES, Sha256 } from "./layout.ts";
import type { StoreLocation } from "./location.ts";
import { pauseOf } from "./pause.ts";
import { uploadFile } from "./upload.ts";

/** One version of a recipe: its `recipe.json`, and the hash of each of its other files by its path in the folder. */
const Version = v.object({
  recipe: v.looseObject({}),
  files: v.record(v.pipe(v.string(), v.regex(/^(?:[a-z-]+\.md|media\/[0-9a-f]{16}\.\w+)$/)), Sha256),
});
type Version = v.InferOutput<typeof Version>;

interface StoredRecipe extends Version {
  recipe: Recipe;
}

const VERSION_NAME = /^([^/\\.@][^/\\@]*)\/([1-9]\d{0,8})\.json$/;

/** Gives the recipe the store's next version number, unless the store has this very one. */
export async function pushRecipe(
  bucket: Bucket,
  bundle: Bundle,
  recipe: Recipe,
): Promise<{ version: number; isNew: boolean }> {
  const { name } = bundle;
  const withoutLocalPaths = localPathRemover(recipe);
  const files: Version["files"] = {};
  for (const [part, content] of bundle.files) {
    if (part === RECIPE_FILE) continue;
    const frozen = Buffer.from(content);
    const encoding = isUtf8(frozen) ? "utf8" : "latin1";
    const bytes = Buffer.from(withoutLocalPaths(frozen.toString(encoding)), encoding);
    files[part] = await hashBytes(bytes);
    await uploadFile(bucket, files[part], bytes);
  }
  for (const [part, file] of bundle.media) {
    const sha256 = await hashFile(file);
    files[`${MEDIA_FOLDER}/${part}`] = sha256;
    await uploadFile(bucket, sha256, file);
  }
  const { source_project: _, ...shared } = recipe;
  const media = carriedBy(recipe).map((item) => ({
    ...item,
    mentions: item.mentions.map(withoutLocalPaths),
  }));
  const identity = (version: Version): string => JSON.stringify([version.recipe.approved_at, version.files]);

  const taken = (await versionsIn(bucket, `${name}/`)).get(name) ?? [];
  const isOurs = async (version: number): Promise<boolean> => {
    const other = await readVersion(bucket, name, version);
    return other !== undefined && identity(other) === identity({ recipe, files });
  };
  for (const version of taken) if (await isOurs(version)) return { version, isNew: false };
  for (let version = (taken[0] ?? 0) + 1; ; version++) {
    const text = JSON.stringify({
      recipe: { ...shared, version, ...(media.length > 0 && { media }) },
      files,
    });
    if (await bucket.create(`${RECIPES}${name}/${version}.json`, Buffer.from(text)))
      return { version, isNew: true };
    if (await isOurs(version)) return { version, isNew: false };
  }
}

let isLeftOutTold = false;

/** The team's recipes, or the one that is named. A store that fails has none. */
export async function teamRecipes(
  location: StoreLocation,
  signal: AbortSignal,
  only?: string,
): Promise<FoundRecipe[]> {
  const pause = await pauseOf(location);
  const stored = await new TeamAccess(location, { signal }).attempt("read", (bucket) =>
    storedRecipes(bucket, only),
  );
  // In silence, an older recipe of the user's own would pass for the team's.
  if (pause?.of === "everything" && !isLeftOutTold)
    notice(`the team's recipes were left out: ${pause.cause}. \`media-use store status\` tries it again.`);
  isLeftOutTold = !stored;
  return (stored ?? []).map((each) => ({
    recipe: each.recipe,
    source: "store",
    from: async (folder) => fetchRecipe(await openBucket(location, signal, PATIENT_SECONDS), each, folder),
  }));
}

/** The newest sound version of each. */
async function storedRecipes(bucket: Bucket, only?: string): Promise<StoredRecipe[]> {
  const newest = [...(await versionsIn(bucket, only ? `${only}/` : ""))].map(async ([name, versions]) => {
    for (const version of versions) {
      const found = await readVersion(bucket, name, version);
      if (found) return { ...found, recipe: { ...found.recipe, name, version } };
    }
    return [];
  });
  return (await Promise.all(newest)).flat();
}

/** Writes a stored recipe out as a recipe's folder, checking each file against its hash. */
async function fetchRecipe(bucket: Bucket, { recipe, files }: StoredRecipe, folder: string): Promise<string> {
  for (const [part, sha256] of Object.entries(files)) {
    const path = join(folder, part);
    const chunks = await bucket.read(fileName(sha256));
    mkdirSync(dirname(path), { recursive: true });
    if (chunks) await pipeline(chunks, createWriteStream(path));
    if (chunks && (await hashFile(path)) === sha256) continue;
    const message = `the team's store has no sound copy of ${part} of the recipe "${recipe.name}"`;
    throw new MediaError(
      "invalid_recipe",
      message,
      `Delete ${fileName(sha256)} there, and have its author push it again.`,
    );
  }
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, RECIPE_FILE), jsonText(recipe));
  return folder;
}

/** Each recipe's version numbers, highest first. */
async function versionsIn(bucket: Bucket, prefix: string): Promise<Map<string, number[]>> {
  const versions = new Map<string, number[]>();
  for (const object of await bucket.list(RECIPES + prefix)) {
    const [, name, number] = VERSION_NAME.exec(object.slice(RECIPES.length)) ?? [];
    if (name) addToGroup(versions, name, Number(number));
  }
  for (const numbers of versions.values()) numbers.sort((a, b) => b - a);
  return versions;
}

async function readVersion(bucket: Bucket, name: string, version: number): Promise<Version | undefined> {
  const chunks = await bucket.read(`${RECIPES}${name}/${version}.json`);
  const bytes = chunks && (await collect(chunks, LIMITS.textBytes));
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), Version), bytes?.toString());
  return parsed.success ? parsed.output : undefined;
}

/**
 * A design may name its media by a path of its author's machine. The path within the project serves as well.
 * Any other path in the home folder loses the user's name.
 */
function localPathRemover(recipe: Recipe): (text: string) => string {
  const pairs = carriedBy(recipe).flatMap(({ mentions, path }) =>
    mentions.flatMap((typed) =>
      path && win32.isAbsolute(typed) && typed !== `/${path}` ? { typed, path } : [],
    ),
  );
  // A home such as /root or /app names nobody, and may be part of any address.
  if (homedir().split(sep).length > 2) pairs.push({ typed: homedir() + sep, path: `~${sep}` });
  return (text) => pairs.reduce((rest, { typed, path }) => rest.split(typed).join(path), text);
}
