import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lookAt } from "../fs/project-paths.ts";
import { decodeText } from "../fs/text.ts";
import { checkpoint } from "../interruption.ts";
import { type FileState, firstDamage, hasPath } from "../ledger/file-state.ts";
import { INDEX_PATH, renderIndex } from "../ledger/index-md.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { type AssetRecord, textOf } from "../ledger/record.ts";
import { shellWord } from "../shell-word.ts";
import { type Clash, fileClashes, findClashes } from "./clashes.ts";
import { findStrays } from "./strays.ts";

export interface Problem {
  kind: Exclude<FileState, "intact"> | "clash" | "stray" | "stale_index" | "dangling";
  id?: string;
  path?: string;
  /** The files that name what is dangling, or warned of. */
  used_by?: string[];
  message: string;
  /** What a person can do where `--fix` cannot help. */
  fix: string;
}

export interface Damage {
  asset: AssetRecord & { path: string };
  /** The asset's file, or a companion. */
  path: string;
  state: Exclude<FileState, "intact">;
}

/** Everything that is wrong with a project's media. It changes nothing. */
export async function findProblems(project: string, ledger: Ledger, signal: AbortSignal): Promise<Problem[]> {
  return [
    ...findClashes(ledger).map(clashProblem),
    ...(await findDamage(project, ledger, signal)).map(damageProblem),
    ...findStrays(project, ledger).map((path) => strayProblem(project, path)),
    ...(isIndexStale(project, ledger) ? [STALE_INDEX] : []),
  ];
}

/** The files that are not as recorded. A file in a clash has no one record to be compared with. */
export async function findDamage(project: string, ledger: Ledger, signal: AbortSignal): Promise<Damage[]> {
  const clashing = new Set(fileClashes(ledger).flat());
  const damage: Damage[] = [];
  for (const asset of ledger.live().filter(hasPath)) {
    await checkpoint(signal);
    if (clashing.has(asset)) continue;
    const first = await firstDamage(project, asset);
    if (first) damage.push({ asset, ...first });
  }
  return damage;
}

export function isIndexStale(project: string, ledger: Ledger): boolean {
  const file = join(project, INDEX_PATH);
  const stats = lookAt(file);
  if (!stats) return ledger.records.length > 0;
  if (!stats.isFile()) return true;
  // Git may change the line endings, and the original leaves an inline grade's path blank.
  const cells = (index: string): string => index.replace(/[ \r—]+/g, " ").replaceAll(" \n", "\n");
  return cells(decodeText(readFileSync(file))) !== cells(renderIndex(ledger.live()));
}

const STALE_INDEX: Problem = {
  kind: "stale_index",
  path: INDEX_PATH,
  message: `${INDEX_PATH} does not match the ledger`,
  fix: "Delete it, and run `media-use verify --fix`.",
};

function clashProblem(clash: Clash): Problem {
  const [{ id, path }] = clash;
  const sides = clash.map((side) => `"${textOf(side.description) ?? side.path ?? side.id}"`);
  return {
    kind: "clash",
    id,
    path,
    message: `a merge left ${clash.length} assets under ${id}: ${sides.join(" and ")}`,
    fix: "Retire one of them with `media-use remove PATH`.",
  };
}

function damageProblem({ asset, path, state }: Damage): Problem {
  const retire = `\`media-use remove ${shellWord(asset.id)}\``;
  const keep = `\`media-use resolve --type ${shellWord(asset.type)} --from ${shellWord(path)}\``;
  const wording: Record<Damage["state"], [string, string]> = {
    missing: ["is missing", `Put the file back, or retire the asset with ${retire}.`],
    changed: [
      "has changed since it was recorded",
      `Put the recorded file back, or keep this one as a new asset with ${keep} and then ${retire}.`,
    ],
    lfs_pointer: ["is a Git LFS pointer, not the asset", "Run `git lfs pull`."],
    unsafe: ["leaves the project or passes through a link", `Put a real file there, or run ${retire}.`],
  };
  const [what, fix] = wording[state];
  return { kind: state, id: asset.id, path, message: `${asset.id}: ${path} ${what}`, fix };
}

function strayProblem(project: string, path: string): Problem {
  return lookAt(join(project, path))?.isSymbolicLink()
    ? { kind: "unsafe", path, message: `${path} is a link`, fix: "Replace it with a real file or folder." }
    : { kind: "stray", path, message: `${path} is not in the ledger`, fix: "Move it out of .media." };
}
