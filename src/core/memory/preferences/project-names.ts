import { readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { isVisible } from "../../fs/entries.ts";
import type { JsonObject } from "../../fs/json-lines.ts";
import { lookAt } from "../../fs/project-paths.ts";
import { globalFolder } from "../../home.ts";
import { numberedName } from "../../numbered-name.ts";
import { readObject, updateObject } from "../json-file.ts";

// Preferences name the projects that confirmed them, and get committed. So a project goes by its folder's
// name, and only the personal `projects.json` knows which path has `video` and which `video~2`.

function readRegistry(path: string): JsonObject & { projects: JsonObject } {
  const file = readObject(path, "invalid_preferences", ["projects"]);
  return { version: 1, ...file, projects: (file.projects ?? {}) as JsonObject };
}

/** The project's name, which is given out now if it has none. */
export function claimProjectName(project: string): Promise<string> {
  const path = inMainWorktree(realpathSync(project));
  return updateObject(join(globalFolder(), "projects.json"), readRegistry, ({ projects }) => {
    const known = projects[path];
    if (typeof known === "string") return known;
    const taken = new Set(Object.values(projects));
    const folder = basename(path).normalize("NFC");
    let name = folder;
    for (let count = 2; taken.has(name); count++) name = numberedName(folder, "~", count);
    projects[path] = name;
    return name;
  });
}

/** A git worktree is the same project on another branch, and must not count as a second one. */
function inMainWorktree(project: string): string {
  let root = project;
  while (!isVisible(join(root, ".git")) && dirname(root) !== root) root = dirname(root);
  const isPointer = isVisible(join(root, ".git")) && lookAt(join(root, ".git"))?.isFile();
  const pointer = isPointer ? readFileSync(join(root, ".git"), "utf8") : "";
  // A submodule's pointer has no `worktrees` in it.
  const [, repository] = /^gitdir: (.+)[\\/]worktrees[\\/][^\\/]+\s*$/.exec(pointer) ?? [];
  return repository ? join(dirname(resolve(root, repository)), relative(root, project)) : project;
}
