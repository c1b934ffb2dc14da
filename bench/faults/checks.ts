import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { RECIPE } from "./commands.ts";
import { entriesUnder, hashAt, type Line, linesIn, type Project, textAt, type World } from "./world.ts";

const LEFT_OVER = /\.tmp$|\.lock(\.break)*$/;
const UNFINISHED_RECIPE = /^recipes\/\.[^/]*$/;
const FROZEN = /^(audio|fonts|images|luts|video)\/(?!\.git)/;

/** What must hold for a project after a round, once any one command has run in it. Yields each fault. */
export function* projectFaults(project: Project): Generator<string> {
  const text = textAt(project.path(".media/manifest.jsonl"));
  if (!text.startsWith(project.ledgerText)) yield "the ledger has changed other than by appending";
  project.ledgerText = text;
  const lines = linesIn(text);
  const states = new Map(lines.map((line) => [line.path ?? line.id, line]));
  const live = [...states.values()].filter((line) => !line.removed);

  const assets = new Map<string | undefined, string>();
  for (const line of lines) {
    if ((assets.get(line.id) ?? identity(line)) !== identity(line)) yield `${line.id} names two assets`;
    assets.set(line.id, identity(line));
  }
  for (const reply of project.printed) {
    if (assets.get(reply.id) !== identity(reply))
      yield `${reply.id} was printed, but is not in the ledger so`;
  }
  const companions = lines.flatMap(companionsOf);
  const trash = project.path(".media/trash");
  const trashed = new Set(
    (existsSync(trash) ? readdirSync(trash) : []).map((name) => hashAt(join(trash, name))),
  );
  for (const { id = "", path, sha256, removed } of states.values()) {
    if (removed && !project.mayBeRemoved.has(id)) yield `${id} was removed, and nobody asked for that`;
    if (!removed && project.removed.has(id) && !project.mayBeRestored.has(id))
      yield `${id} is still there after its removal`;
    if (!path || !sha256) continue;
    for (const file of [{ path, sha256 }, ...companions.filter((companion) => companion.id === id)]) {
      const isKept = hashAt(project.path(file.path)) === file.sha256 || (removed && trashed.has(file.sha256));
      if (!isKept) yield `${id} has lost the bytes of ${file.path}`;
    }
  }

  const rows = textAt(project.path(".media/index.md")).split("\n").slice(3, -1);
  const [indexed, expected] = [rows.map((row) => row.split(" ")[0]), live.map(({ id }) => id)];
  if (String(indexed.sort()) !== String(expected.sort())) yield "the index does not match the ledger";

  for (const { path, isFile } of entriesUnder(project.path(".media"))) {
    const isRecorded =
      states.has(`.media/${path}`) || companions.some((each) => each.path === `.media/${path}`);
    const isStray = isFile && FROZEN.test(path) && !isRecorded;
    if (isStray || LEFT_OVER.test(path)) yield `.media/${path} is left over`;
  }
  for (const name of readdirSync(project.folder)) if (LEFT_OVER.test(name)) yield `${name} is left over`;
  const meta = textAt(project.path("audio_meta.json"));
  if (existsSync(project.path("audio_meta.json")) && !meta.endsWith("}\n"))
    yield "the meta file is cut short";
}

function companionsOf(line: Line): { id?: string; path: string; sha256: string }[] {
  return Object.entries(line.companions ?? {}).map(([role, sha256]) => ({
    id: line.id,
    path: String((line as Record<string, unknown>)[role]),
    sha256,
  }));
}

/** A killed freeze is finished by the next recipe command, and a killed removal by `verify --fix`. */
export function* settledProjectFaults(project: Project): Generator<string> {
  const lines = linesIn(textAt(project.path(".media/manifest.jsonl")));
  const states = new Map(lines.map((line) => [line.path, line]));
  for (const { path } of entriesUnder(project.path(".media"))) {
    if (UNFINISHED_RECIPE.test(path) || states.get(`.media/${path}`)?.removed)
      yield `.media/${path} is left over`;
  }
  yield* memoryFaults(project, lines);
}

function identity({ type, path, sha256, grading }: Line): string {
  return JSON.stringify(path ? [type, path, sha256] : [type, grading]);
}

function* memoryFaults(project: Project, lines: Line[]): Generator<string> {
  const { preferences = {} } = JSON.parse(textAt(project.path(".media/preferences.json")) || "{}");
  for (const [key, value] of project.preferences) {
    if (preferences[key]?.value !== value) yield `the preference ${key} is not ${value ?? "forgotten"}`;
  }
  const shelved = versionsOn(project.path(".media/recipes"));
  for (const version of project.recipeVersions) {
    const isRecorded = lines.some((line) => line.type === "recipe" && line.provenance?.version === version);
    if (!isRecorded || !shelved.includes(version)) yield `version ${version} of the recipe is lost`;
  }
}

/** Once a recipe has been frozen and a preference recorded. */
export function* homeFaults({ home, folder, projects }: World): Generator<string> {
  const media = join(home, ".media");
  for (const { path, isFile } of entriesUnder(media)) {
    if (LEFT_OVER.test(path) || UNFINISHED_RECIPE.test(path)) yield `${path} is left over`;
    const [, sha] = /^mu-v1-(\w+)\/[^.]/.exec(path) ?? [];
    if (!sha || !isFile) continue;
    const isWhole = existsSync(join(media, `mu-v1-${sha}/.hf-complete`));
    if (!isWhole || !hashAt(join(media, path))?.startsWith(sha)) yield `the cache's ${path} is damaged`;
  }
  for (const { path, isFile } of entriesUnder(join(folder, "store"))) {
    const file = join(folder, "store", path);
    if (LEFT_OVER.test(path)) yield `the store's ${path} is left over`;
    else if (isFile && path.startsWith("v1/files/") && hashAt(file) !== basename(path))
      yield `the store's ${path} is damaged`;
    else if (isFile && path.startsWith("v1/recipes/")) {
      const files = Object.values<string>(JSON.parse(textAt(file)).files);
      if (!files.every((sha) => existsSync(join(folder, "store/v1/files", sha))))
        yield `the store's ${path} lacks a file`;
    }
  }
  for (const name of readdirSync(join(folder, "tmp"))) yield `${name} is left over in the temporary folder`;
  const shelved = versionsOn(join(media, "recipes"));
  const printed = projects.flatMap(({ recipeVersions }) => recipeVersions);
  if (new Set(printed).size < printed.length) yield "two freezes were given one version";
  for (const version of printed) {
    if (!shelved.includes(version)) yield `version ${version} of the recipe is lost`;
  }
}

function versionsOn(shelf: string): number[] {
  return (existsSync(shelf) ? readdirSync(shelf) : [])
    .filter((name) => name.startsWith(RECIPE))
    .map((name) => JSON.parse(textAt(join(shelf, name, "recipe.json")) || "{}").version);
}
