import { namesIn } from "../fs/entries.ts";
import { ownPath } from "../fs/project-paths.ts";
import { rulesOf } from "../media-types.ts";
import type { Ledger } from "./ledger.ts";

/** A recipe is the only other thing that we give an id. */
export function folderOf(type: string): string {
  return `.media/${rulesOf(type).folder ?? "recipes"}`;
}

/**
 * The highest number that an id of this type has had. File names count too: the original reserves an id
 * with a temporary file, and records it later. Ids of over nine digits are ignored, as the original does.
 */
export function highestNumber(
  project: string,
  ledger: Ledger,
  type: string,
  promised: readonly string[] = [],
): number {
  const pattern = new RegExp(`^${type}_(\\d{1,9})(?!\\d)`, "i");
  const folder = `${folderOf(type)}/`;
  const names = [
    ...promised,
    ...namesIn(ownPath(project, folderOf(type))),
    ...ledger.records.flatMap(({ id, path }) =>
      path?.startsWith(folder) ? [id, path.slice(folder.length)] : id,
    ),
  ];
  return names.reduce((highest, name) => Math.max(highest, Number(pattern.exec(name)?.[1] ?? 0)), 0);
}

export function formatId(type: string, number: number): string {
  return `${type}_${String(number).padStart(3, "0")}`;
}
