import { readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { lookAt } from "../fs/project-paths.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { isFrozen, pathsOf } from "../ledger/record.ts";
import { MEDIA_EXTENSIONS, MEDIA_TYPES, TYPE_NAMES } from "../media-types.ts";
import { FROZEN_FOLDERS, isFrozenPath } from "./frozen-files.ts";

/** Hidden and temporary files, what Windows leaves in a folder, and the original's list of credits. */
const NO_ASSET = /^\.|\.tmp$|^(thumbs\.db|desktop\.ini|credits\.md)$/i;
/** While this lies beside a file, the original is still writing that file. */
const RESERVATION = /\.hf[0-9a-f]{6}\.tmp$/;

/** The files and links among the frozen files that no live record accounts for. */
export function findStrays(project: string, ledger: Ledger): string[] {
  // A user's own file stays where it is when its asset is removed.
  const own = ledger.records.filter((record) => !record.removed && !isFrozen(record));
  const recorded = new Set([...ledger.live(), ...own].flatMap(pathsOf).map(composed));
  const walk = (folder: string): string[] => {
    const entries = readdirSync(join(project, folder), { withFileTypes: true });
    const reserved = new Set(
      entries.filter(({ name }) => RESERVATION.test(name)).map(({ name }) => name.replace(RESERVATION, "")),
    );
    return entries.flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      if (NO_ASSET.test(entry.name) || reserved.has(entry.name) || recorded.has(composed(path))) return [];
      const isOurs = isFrozenPath(path) || (folder === ".media" && FROZEN_FOLDERS.includes(entry.name));
      if (!isOurs || isUsersOwn(path)) return [];
      return entry.isDirectory() ? walk(path) : path;
    });
  };
  return lookAt(join(project, ".media"))?.isDirectory() ? walk(".media").sort() : [];
}

/** Projects kept fonts under `.media` before it froze any. */
function isUsersOwn(path: string): boolean {
  return TYPE_NAMES.some((type) => {
    const { folder, accepts, sharesFolder } = MEDIA_TYPES[type];
    if (!sharesFolder || path.startsWith(`.media/${folder}/${type}_`)) return false;
    const endings = accepts.flatMap((kind) => (kind === "markdown" ? [] : MEDIA_EXTENSIONS[kind]));
    return path.startsWith(`.media/${folder}/`) || endings.includes(extname(path).toLowerCase());
  });
}

/** macOS may list a name in another Unicode form than it was written in. */
function composed(path: string): string {
  return path.normalize("NFC");
}
