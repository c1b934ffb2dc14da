import { existsSync } from "node:fs";
import { dirname, isAbsolute, resolve, sep } from "node:path";
import { usageError } from "../../core/errors.ts";
import { namesIn } from "../../core/fs/entries.ts";
import { expandHome } from "../../core/home.ts";
import { isHome } from "../../core/whereabouts.ts";

const PROJECT_FILE =
  /^(\.media|hyperframes\.json|index\.html|(frame|storyboard|brief)\.md|audio_request\.json)$/i;
/** The arguments that name a file. */
const PATH_ARGUMENTS = ["from", "for"];

/** A blank is no path, and nor is a variable that the client was to fill in, such as `${workspaceFolder}`. */
function statedPath(value: unknown): string | undefined {
  return typeof value === "string" && value.trim() && !value.includes("${") ? expandHome(value) : undefined;
}

/** Whether the client must be asked for its folders. */
export function needsRoots(stated: unknown, flag: string | undefined): boolean {
  return !statedPath(flag) && !isAbsolute(statedPath(stated) ?? "");
}

/** A call's input with its project, and with its paths from there. A client starts a server wherever it likes. */
export function locate(
  input: Record<string, unknown>,
  flag: string | undefined,
  roots: string[],
): Record<string, unknown> {
  // The tool refuses what is no text.
  if (typeof (input.project ?? "") !== "string") return input;
  const stated = statedPath(input.project) ?? ".";
  const isInServerFolder =
    resolve(stated) !== process.cwd() && existsSync(stated) && mayBeProject(process.cwd());
  const project =
    isAbsolute(stated) || isInServerFolder ? resolve(stated) : resolve(defaultProject(flag, roots), stated);
  const paths = PATH_ARGUMENTS.flatMap((name) => {
    const path = statedPath(input[name]);
    // Anything else is a URL, an asset's id or a path from the server's folder.
    return path && existsSync(resolve(project, path)) ? [[name, resolve(project, path)]] : [];
  });
  return { ...input, ...Object.fromEntries(paths), project };
}

function defaultProject(flag: string | undefined, roots: string[]): string {
  const named = statedPath(flag);
  if (named) return resolve(named);
  const here = process.cwd();
  const folders = roots.filter(mayBeProject);
  const isInRoots =
    folders.length === 0 || folders.some((root) => (here + sep).startsWith(resolve(root) + sep));
  if (isInRoots && mayBeProject(here) && looksLikeProject(here)) return here;
  const [only, ...others] = folders.length > 1 ? folders.filter(looksLikeProject) : folders;
  if (only && others.length === 0) return only;
  throw usageError(
    "project_not_found",
    folders.length > 1
      ? `the client has several folders open: ${folders.join(", ")}`
      : `no project was named, and the server was started in ${here}, which does not look like one`,
    "Pass `project`, the absolute path of the video's folder, or start the server with --project DIR.",
  );
}

function mayBeProject(folder: string): boolean {
  return dirname(folder) !== folder && !isHome(folder);
}

function looksLikeProject(folder: string): boolean {
  return namesIn(folder).some((name) => PROJECT_FILE.test(name));
}
