import { type Dirent, readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { hasCode } from "../errors.ts";
import { recordedPath } from "../fs/project-paths.ts";
import {
  type ContentKind,
  MEDIA_EXTENSIONS,
  MEDIA_TYPES,
  type MediaType,
  TYPE_NAMES,
} from "../media-types.ts";
import { wordsOf } from "../words.ts";

/** A file under `assets/` whose name says that it is media. */
export interface OwnFile {
  /** From the project, with `/`. */
  path: string;
  /** Its name in words, without the extension. */
  name: string;
  kind: ContentKind;
}

const KINDS = ["audio", "video", "picture", "font"] as const;
const LEAVES_PROJECT = "it is a link that leaves the project";

/** Walks `assets/` in name order. Hidden files, which include macOS's `._` twins, are no one's media. */
export function scanOwnFiles(project: string, onSkip?: (path: string, why: string) => void): OwnFile[] {
  const files: OwnFile[] = [];
  const walk = (folder: string): void => {
    for (const entry of entriesOf(folder)) {
      const path = `${folder}/${entry.name}`;
      const extension = extname(entry.name);
      const kind = KINDS.find((each) => MEDIA_EXTENSIONS[each].includes(extension.toLowerCase()));
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      if (entry.isDirectory()) walk(path);
      else if (entry.isSymbolicLink() && !recordedPath(project, path)) onSkip?.(path, LEAVES_PROJECT);
      else if (!kind) onSkip?.(path, "it is not a media file");
      else if (entry.isFile() || entry.isSymbolicLink()) {
        files.push({ path, kind, name: entry.name.slice(0, -extension.length).replace(/[-_]/g, " ") });
      }
    }
  };
  const entriesOf = (folder: string): Dirent[] => {
    try {
      return readdirSync(join(project, folder), { withFileTypes: true }).sort((a, b) =>
        a.name < b.name ? -1 : 1,
      );
    } catch (error) {
      if (hasCode(error, "EACCES", "EPERM")) onSkip?.(folder, "it cannot be read");
      else if (!hasCode(error, "ENOENT", "ENOTDIR")) throw error;
      return [];
    }
  };
  if (recordedPath(project, "assets")) walk("assets");
  else onSkip?.("assets", LEAVES_PROJECT);
  return files;
}

/** The types of audio that the words of a path state, the one that `adopt` takes first. */
export function statedAudioTypes(path: string): MediaType[] {
  const words = wordsOf(path);
  return TYPE_NAMES.filter((type) => words.some((word) => MEDIA_TYPES[type].pathWords?.test(word)));
}
