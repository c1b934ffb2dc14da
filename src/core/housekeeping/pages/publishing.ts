import { existsSync } from "node:fs";
import { join } from "node:path";
import ignore from "ignore";
import { readText } from "../../fs/text.ts";
import { hasMediaEnding } from "../frozen-files.ts";
import type { Pages } from "./pages.ts";

// The rules of the packer in hyperframes 0.9.84. It takes every file that its ignore rules leave, and besides
// those, the files that a packed page or stylesheet names plainly.

export const IGNORE_FILE = ".hyperframesignore";
const IGNORED_BY_DEFAULT = ["/renders/", "/snapshots/", ".*"];
const NEVER_PACKED = /(^|\/)(\.git|node_modules|dist|\.next|coverage)\//;

/** The files that a published page needs and would lack, each with the pages that need it. */
export function leftOutByPublish(project: string, pages: Pages): Map<string, string[]> {
  const leftOut = new Map<string, string[]>();
  if (!existsSync(join(project, "index.html"))) return leftOut;
  const rules = ignore({ allowRelativePaths: true }).add(IGNORED_BY_DEFAULT);
  if (existsSync(join(project, IGNORE_FILE))) rules.add(readText(join(project, IGNORE_FILE)));
  const isWalked = (path: string): boolean => !NEVER_PACKED.test(path) && !rules.ignores(path);
  for (const [path, namers] of pages.needed) {
    if (isWalked(path) || (isTakenByName(path) && [...(pages.plain.get(path) ?? [])].some(isWalked)))
      continue;
    const needers = [...namers].filter(isWalked);
    if (needers.length > 0) leftOut.set(path, needers);
  }
  return leftOut;
}

/** From a hidden folder it takes only what a browser loads itself: no LUT, captions or timings. */
function isTakenByName(path: string): boolean {
  if (NEVER_PACKED.test(path)) return false;
  return (
    !/(^|\/)\./.test(path) || /\.(css|js)$/.test(path) || (hasMediaEnding(path) && !path.endsWith(".cube"))
  );
}

/**
 * The lines that make the packer take these files. The ledger, the trash and the preferences stay private.
 * They must name every folder in use, since they override any earlier lines for `.media`.
 */
export function ignoreLinesFor(paths: readonly string[]): string[] {
  const entries = paths.flatMap((path) => /^\.media\/[^/]+\/?/.exec(path)?.[0] ?? []);
  return ["!/.media/", "/.media/*", ...[...new Set(entries)].sort().map((entry) => `!/${entry}`)];
}
