import { readFileSync } from "node:fs";
import { join } from "node:path";
import { extname, normalize, parse } from "node:path/posix";
import { lookAt, ownFolder, ownPath, recordedPath } from "../fs/project-paths.ts";
import { createFile, rename } from "../fs/write.ts";
import { MEDIA_EXTENSIONS, MEDIA_TYPES, TYPE_NAMES } from "../media-types.ts";
import { numberedName } from "../numbered-name.ts";

type MediaKind = keyof typeof MEDIA_EXTENSIONS;

export const TRASH = ".media/trash";
/** The folders under `.media` that hold frozen files. Recipes have their shelf. */
export const FROZEN_FOLDERS = TYPE_NAMES.map((type) => MEDIA_TYPES[type].folder.split("/")[0]);

/** What a file's name says that it is. */
export function kindByEnding(path: string): MediaKind | undefined {
  const ending = extname(path).toLowerCase();
  return (Object.keys(MEDIA_EXTENSIONS) as MediaKind[]).find((kind) =>
    MEDIA_EXTENSIONS[kind].includes(ending),
  );
}

export function hasMediaEnding(path: string): boolean {
  return kindByEnding(path) !== undefined;
}

/**
 * Whether a path is one at which frozen files lie, and so ours to move. A stranger's record may give
 * `.media/../index.html`, or the ledger itself.
 */
export function isFrozenPath(path: string): boolean {
  const [top, folder = "", ...rest] = path.split("/");
  if (top !== ".media" || path !== normalize(path) || /\\|\/$/.test(path)) return false;
  return rest.length === 0 ? hasMediaEnding(path) : FROZEN_FOLDERS.includes(folder);
}

export function isPresent(project: string, path: string): boolean {
  const file = recordedPath(project, path);
  return file !== undefined && lookAt(file) !== undefined;
}

/** The plain file at a record's path, if there is one and it may be read. */
export function recordedFile(project: string, path: string): { file: string; size: number } | undefined {
  const file = recordedPath(project, path);
  const stats = file === undefined ? undefined : lookAt(file);
  return file && stats?.isFile() ? { file, size: stats.size } : undefined;
}

/** Under the lock. Moves a file or folder to a name in the trash that is free, and gives that path. */
export function moveToTrash(project: string, path: string): string {
  const trash = ownFolder(project, TRASH);
  if (!isTrashIgnored(project))
    createFile(join(trash, ".gitignore"), "*\n", { tempFolder: join(project, ".media") });
  const { name, ext } = parse(path);
  for (let copy = 1; ; copy++) {
    const free = numberedName(name, ".", copy, ext);
    if (lookAt(join(trash, free))) continue;
    rename(ownPath(project, path), join(trash, free));
    return `${TRASH}/${free}`;
  }
}

/** `.media/.gitignore` may be the user's own. */
function isTrashIgnored(project: string): boolean {
  const rules = join(project, ".media/.gitignore");
  return lookAt(rules)?.isFile() === true && /^\/?trash\/?\r?$/m.test(readFileSync(rules, "utf8"));
}
