import { readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { MediaError } from "../../errors.ts";
import { namesIn } from "../../fs/entries.ts";
import { pathInProject } from "../../fs/project-paths.ts";
import { readText, refuseOtherEncodings } from "../../fs/text.ts";
import { fieldKey } from "../../markdown/fields.ts";
import { parseFrontmatter } from "../../markdown/frontmatter.ts";
import { FRAME_FILE } from "./recipe-file.ts";

/** What a recipe is frozen from. */
export interface Sources {
  frame: Buffer;
  storyboard: string;
  brief?: string;
  workflow: string;
}

/** Throws once for all that the project lacks. */
export function sourcesIn(project: string, workflowFlag: string | undefined): Sources {
  const [framePath, storyboardPath, briefPath] = [FRAME_FILE, "STORYBOARD.md", "BRIEF.md"].map((name) =>
    sourcePath(project, name),
  );
  const brief = briefPath && documentAt(briefPath);
  const workflow = workflowOf(brief, workflowFlag);
  const lacks = [
    ...lackOf(project, FRAME_FILE, framePath, "Run the design step, which writes frame.md."),
    ...lackOf(project, "STORYBOARD.md", storyboardPath, "Write the storyboard."),
    ...(workflow instanceof MediaError ? [workflow] : []),
  ];
  if (lacks[0]) {
    throw new MediaError(
      lacks[0].code,
      lacks.map(({ message }) => message).join("; "),
      lacks.map(({ fix }) => fix).join(" "),
    );
  }
  documentAt(framePath as string);
  return {
    frame: readFileSync(framePath as string),
    storyboard: documentAt(storyboardPath as string),
    brief,
    workflow: workflow as string,
  };
}

function documentAt(path: string): string {
  const text = readText(path);
  refuseOtherEncodings(readFileSync(path), basename(path));
  return text;
}

/** One of the project's documents, in whichever letter case it was saved. */
function sourcePath(project: string, name: string): string | undefined {
  const matches = namesIn(project).filter((entry) => entry.toLowerCase() === name.toLowerCase());
  const entry = matches.includes(name) ? name : matches[0];
  if (entry === undefined) return undefined;
  const path = join(project, entry);
  if (pathInProject(project, path)?.toLowerCase().endsWith(".md") && statSync(path).isFile()) return path;
  throw new MediaError(
    "unsafe_path",
    `${entry} is not a Markdown file in the project, so nothing was frozen`,
    "Replace the link or folder with the file itself.",
  );
}

function lackOf(project: string, name: string, path: string | undefined, fix: string): MediaError[] {
  if (path !== undefined)
    return statSync(path).size > 0 ? [] : [new MediaError("missing_recipe_source", `${path} is empty`, fix)];
  const documents = namesIn(project).filter((entry) => /\.md$/i.test(entry));
  const found = documents.length > 0 ? `it has ${documents.sort().join(", ")}` : "it has no Markdown file";
  return [new MediaError("missing_recipe_source", `no ${name} to freeze in ${project} (${found})`, fix)];
}

function workflowOf(brief: string | undefined, flag: string | undefined): string | MediaError {
  const { data } = parseFrontmatter(brief ?? "");
  const stated = Object.entries(data).findLast(([key]) => fieldKey(key) === "workflow")?.[1];
  const workflow = (["string", "number"].includes(typeof stated) && String(stated).trim()) || flag;
  if (workflow) return workflow;
  const keys = Object.keys(data);
  const why =
    brief === undefined
      ? "there is no BRIEF.md"
      : `BRIEF.md names none (${keys.length > 0 ? `its frontmatter has ${keys.join(", ")}` : "it has no frontmatter"})`;
  return new MediaError(
    "missing_workflow",
    `no workflow found: ${why}, and no --workflow was given`,
    "Pass --workflow NAME, or put `workflow: NAME` in the frontmatter of BRIEF.md.",
  );
}
