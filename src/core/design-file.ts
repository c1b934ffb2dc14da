import { join } from "node:path";
import { namesIn } from "./fs/entries.ts";
import { hashFile } from "./fs/hash.ts";
import { isSameText } from "./fs/line-endings.ts";
import { pathInProject } from "./fs/project-paths.ts";

/** The absolute path of the project's `frame.md`, else of its `design.md`, in any letter case. */
export function findDesignFile(project: string): string | undefined {
  const names = namesIn(project).sort().reverse();
  return ["frame.md", "design.md"]
    .flatMap((wanted) => names.filter((name) => name.toLowerCase() === wanted))
    .map((name) => join(project, name))
    .find((path) => pathInProject(project, path) !== undefined);
}

/** What an asset that follows the design records, so that it stops answering once the design changes or appears. */
export async function designHash(project: string): Promise<string> {
  const file = findDesignFile(project);
  return file ? hashFile(file) : "none";
}

/** Whether the design is still the one with this hash. */
export async function isCurrentDesign(project: string, recorded: unknown): Promise<boolean> {
  const file = findDesignFile(project);
  return file ? isSameText(file, recorded) : recorded === "none";
}
