import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dirname, extname, normalize, parse } from "node:path/posix";
import { lookAt, ownFolder, ownPath, recordedPath } from "../fs/project-paths.ts";
import { createFile, rename } from "../fs/write.ts";
import { Ledger } from "../ledger/ledger.ts";
import { pathsOf } from "../ledger/record.ts";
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

/** Out of the trash, to the path that a file or folder had. */
export interface Move {
  from: string;
  to: string;
}

/** Another run may have been quicker. */
export function moveFromTrash(project: string, { from, to }: Move): void {
  ownFolder(project, dirname(to));
  if (!isPresent(project, to)) rename(ownPath(project, from), ownPath(project, to));
}

/**
 * Under the lock. Moves files that no live record names, and gives each one's way back. A run that stalls
 * here loses the lock, and a file may be recorded meanwhile, so the ledger is read again afterwards.
 */
export function trashUnrecorded(project: string, paths: readonly string[]): Move[] {
  const moves = paths.map((to) => ({ from: moveToTrash(project, to), to }));
  const recorded = new Set(moves.length > 0 ? Ledger.read(project).live().flatMap(pathsOf) : []);
  for (const move of moves) if (recorded.has(move.to)) moveFromTrash(project, move);
  return moves.filter(({ to }) => !recorded.has(to));
}

/** `.media/.gitignore` may be the user's own. */
function isTrashIgnored(project: string): boolean {
  const rules = join(project, ".media/.gitignore");
  return lookAt(rules)?.isFile() === true && /^\/?trash\/?\r?$/m.test(readFileSync(rules, "utf8"));
}
