import { copyFileSync, mkdirSync, statSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { hasCode } from "../../errors.ts";
import { remove } from "../../fs/entries.ts";
import { hashFile } from "../../fs/hash.ts";
import { isSameText } from "../../fs/line-endings.ts";
import { lookAt, ownFolder, ownPath } from "../../fs/project-paths.ts";
import { tempPath } from "../../fs/temp.ts";
import { publishExclusively } from "../../fs/write.ts";
import { recordedFile } from "../../housekeeping/frozen-files.ts";
import { numberedName } from "../../numbered-name.ts";

/** Whether the project has a file at `path` with the same bytes as `source`, but for git's line endings. */
export async function holdsSame(project: string, path: string, source: string): Promise<boolean> {
  const found = recordedFile(project, path);
  if (!found) return false;
  const { file, size } = found;
  const sha256 = await hashFile(source);
  return (size === statSync(source).size && (await hashFile(file)) === sha256) || isSameText(file, sha256);
}

/**
 * Copies `source` to `wanted` in the project, or to `NAME-2.EXT` and so on where other content has that name.
 * Gives the path that holds the bytes. Nothing is overwritten, and a repeat adds nothing.
 */
export async function placeFile(project: string, wanted: string, source: string): Promise<string> {
  const path = avoidingLinks(project, wanted);
  const extension = extname(path);
  for (let count = 1; ; count++) {
    const free = numberedName(path.slice(0, -extension.length), "-", count, extension);
    if (await holdsSame(project, free, source)) return free;
    if (lookAt(join(project, free))) continue;
    const temp = tempPath(ownFolder(project, ".media"));
    try {
      copyFileSync(source, temp);
      mkdirSync(join(project, dirname(path)), { recursive: true });
      publishExclusively(temp, join(project, free));
    } finally {
      remove(temp);
    }
    return free;
  }
}

/** Nothing is written through a link: such a file goes to the top of the project instead. */
function avoidingLinks(project: string, path: string): string {
  try {
    ownPath(project, path);
    return path;
  } catch (error) {
    if (hasCode(error, "unsafe_path")) return basename(path);
    throw error;
  }
}
