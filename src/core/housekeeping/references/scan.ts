import { checkpoint } from "../../interruption.ts";
import { type AssetRecord, textOf } from "../../ledger/record.ts";
import { notice } from "../../notice.ts";
import { AssetFinder } from "./finder.ts";
import { type ProjectFile, passagesOf, projectFiles } from "./project-text.ts";
import { fold } from "./spellings.ts";

/** For each asset in use, what refers to it: files of the project, and grades by their id. */
export type Uses = ReadonlyMap<AssetRecord, ReadonlySet<string>>;

/** Sees each passage of the scan, and the assets that it refers to, so that no file is read twice. */
export type Reader = (
  path: string,
  text: string,
  used: ReadonlySet<AssetRecord>,
  finder: AssetFinder,
) => void;

/** Which of the assets the project refers to. When in doubt, an asset is in use. */
export async function findUses(
  project: string,
  assets: readonly AssetRecord[],
  { files, reader }: { files?: readonly ProjectFile[]; reader?: Reader } = {},
): Promise<Uses> {
  const uses = new Map<AssetRecord, Set<string>>();
  if (assets.length === 0 && !reader) return uses;
  const note = (user: string, used: Iterable<AssetRecord>): void => {
    for (const asset of used) uses.set(asset, (uses.get(asset) ?? new Set<string>()).add(user));
  };
  const finder = new AssetFinder(assets);
  for (const file of files ?? (await projectFiles(project))) {
    for (const text of passagesOf(project, file)) {
      await checkpoint();
      if (text === undefined) {
        notice(`${file.path} cannot be read, so every asset counts as in use`);
        note(file.path, assets);
        continue;
      }
      const used = finder.usedIn(file.path, text);
      note(file.path, used);
      reader?.(file.path, text, used, finder);
    }
  }
  for (const grade of assets) {
    const lut = textOf(grade.grading?.lut?.src);
    if (lut && lut !== grade.path && grade.id !== grade.path)
      for (const group of finder.named(fold(lut))) note(grade.id, group);
  }
  return uses;
}

export function usersOf(uses: Uses, asset: AssetRecord): string[] {
  return [...(uses.get(asset) ?? [])].sort();
}
