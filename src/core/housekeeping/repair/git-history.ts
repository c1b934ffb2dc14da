import { devNull } from "node:os";
import { MediaError } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import { findTool } from "../../process/find-tool.ts";
import { runTool } from "../../process/run-tool.ts";
import type { RestoreContext } from "../../resolve/restore.ts";

/**
 * A stranger's `.git/config` can name programs to run. Only `rev-list` and `cat-file blob` are used, which
 * apply no filter, text conversion or signature check; these settings close the ways that remain.
 */
const SAFE_FLAGS = [
  ...["--no-pager", "--literal-pathspecs", "--no-replace-objects"],
  ...["-c", "core.fsmonitor=false", "-c", `core.hooksPath=${devNull}`],
];
/** A partial clone would fetch what it lacks, through whatever command its remote names. */
const NO_FETCHING = { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none", GIT_TERMINAL_PROMPT: "0" };
/** The other side of an operation in progress may be on no branch. */
const IN_PROGRESS = ["MERGE_HEAD", "REBASE_HEAD", "CHERRY_PICK_HEAD", "ORIG_HEAD"];
const MOST_REVISIONS = 50;
const TIMEOUT_MS = 60_000;

/**
 * The commits that changed a path, those left behind by a rebase included, and then the two sides of an
 * unresolved conflict, as `:2` and `:3`.
 */
export async function revisionsOf(path: string, context: RestoreContext): Promise<string[]> {
  const everywhere = ["--all", "--reflog", "--full-history", "--ignore-missing", ...IN_PROGRESS];
  const listed = await git(["rev-list", `--max-count=${MOST_REVISIONS}`, ...everywhere, "--", path], context);
  return listed ? [...(listed.toString().match(/^[0-9a-f]+$/gm) ?? []), ":2", ":3"] : [];
}

export function fileAt(revision: string, path: string, context: RestoreContext): Promise<Buffer | undefined> {
  return git(["cat-file", "blob", `${revision}:./${path}`], context);
}

/** What git prints. Without git or a repository, that is nothing. */
async function git(args: string[], { project, signal }: RestoreContext): Promise<Buffer | undefined> {
  const program = findTool("git");
  if (!program) return undefined;
  try {
    const { status, stdoutBytes } = await runTool(program, [...SAFE_FLAGS, ...args], {
      cwd: project,
      env: NO_FETCHING,
      signal,
      timeoutMs: TIMEOUT_MS,
      maxOutputBytes: LIMITS.downloadBytes,
    });
    return status === 0 ? Buffer.from(stdoutBytes) : undefined;
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof MediaError) return undefined;
    throw error;
  }
}
