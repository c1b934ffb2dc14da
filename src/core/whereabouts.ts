import { realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { projectNotFound, usageError } from "./errors.ts";
import { isVisible, namesIn } from "./fs/entries.ts";
import { globalFolder } from "./home.ts";
import { INDEX_PATH } from "./ledger/index-md.ts";
import { LEDGER_PATH, Ledger } from "./ledger/ledger.ts";
import { notice } from "./notice.ts";
import { shellWord } from "./shell-word.ts";

/** A mistyped `--project`, or the wrong folder, must not pass for a project in which all is well. */
export function readProject(project: string): Ledger {
  if (!statSync(project, { throwIfNoEntry: false })?.isDirectory()) throw projectNotFound(project);
  const ledger = Ledger.read(project);
  if (ledger.records.length === 0) checkEmptyProject(project);
  return ledger;
}

/** Whether the folder's `.media` is the global cache. */
export function isHome(folder: string): boolean {
  return isSameFolder(folder, dirname(globalFolder()));
}

function isSameFolder(a: string, b: string): boolean {
  return isVisible(a) && isVisible(b) && realpathSync(a) === realpathSync(b);
}

/** A project that an earlier release made there has an index, which the cache has not, and it still opens. */
export function refuseCache(project: string): void {
  if (!isHome(project) || isVisible(join(project, INDEX_PATH))) return;
  throw usageError(
    "project_not_found",
    `${project} is the home folder, whose .media is the global cache and no project`,
    "Give the video's own folder as the project, or move the cache with HYPERFRAMES_MEDIA_HOME.",
  );
}

/** For a folder with no records, where a command is about to start a ledger. */
export function checkNewProject(project: string): void {
  refuseCache(project);
  const above = isMarked(project) ? undefined : projectAbove(project);
  if (above)
    notice(
      `starting a second ledger here, inside the project ${above}; for that one, pass --project ${shellWord(above)}`,
    );
}

/** For a folder with no records, where a command would report that all is well. */
function checkEmptyProject(project: string): void {
  refuseCache(project);
  if (isMarked(project)) return;
  const above = projectAbove(project);
  const meant =
    above ??
    namesIn(project)
      .map((name) => join(project, name))
      .find(hasLedger);
  if (!meant) return;
  throw usageError(
    "project_not_found",
    `${project} has no ledger, but the project ${above ? "above" : "below"} it has: ${meant}`,
    `Run the command there, or pass --project ${shellWord(meant)}.`,
  );
}

/** The nearest, within one repository. */
function projectAbove(folder: string): string | undefined {
  const parent = dirname(folder);
  if (parent === folder || isVisible(join(folder, ".git"))) return undefined;
  return hasLedger(parent) ? parent : projectAbove(parent);
}

/** The home folder may hold a cache from before HYPERFRAMES_MEDIA_HOME was set. */
function hasLedger(folder: string): boolean {
  return isVisible(join(folder, LEDGER_PATH)) && !isHome(folder) && !isSameFolder(folder, homedir());
}

/** `hyperframes init` marks a project before it has any media. */
function isMarked(folder: string): boolean {
  return [LEDGER_PATH, "hyperframes.json"].some((name) => isVisible(join(folder, name)));
}
