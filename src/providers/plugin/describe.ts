import { join } from "node:path";
import * as v from "valibot";
import { toMediaError } from "../../core/errors.ts";
import { globalFolder } from "../../core/home.ts";
import { keep, readKept, turnAt } from "../../core/net/service/kept.ts";
import { neverStarted } from "../../core/process/run-tool.ts";
import type { Decline } from "../../core/provider.ts";
import type { PluginFile } from "./files.ts";
import { badReply, Description, printed } from "./protocol.ts";
import { crashOf, questionPlugin } from "./run.ts";

const TIMEOUT_MS = 10_000;
/** A plugin that hangs must not hold up every request, and one that failed on a busy day must come back. */
const FAILURE_LIFE_MS = 10 * 60_000;

const Failure = v.object({ reason: v.string(), code: v.string(), fix: v.string() });
const Kept = v.object({ stamp: v.string(), at: v.number(), answer: v.union([Description, Failure]) });

/** What the plugin says of itself, or why it says nothing. It is run only if its file has changed. */
export async function describe(
  plugin: PluginFile,
  signal: AbortSignal,
  afresh: boolean,
): Promise<Description | Decline> {
  if (!plugin.canRun) {
    const fix = `Run \`chmod +x\` on ${plugin.path}, or use an .mjs file.`;
    return { reason: "its file is not executable", fix };
  }
  const path = join(globalFolder(), "services", `${plugin.name}.json`);
  const remembered = (): Description | Decline | undefined => {
    const kept = afresh ? undefined : readKept(path, Kept);
    if (kept?.stamp !== plugin.stamp) return undefined;
    const holds = "types" in kept.answer || Math.abs(Date.now() - kept.at) < FAILURE_LIFE_MS;
    return holds ? kept.answer : undefined;
  };
  const known = remembered();
  if (known) return known;
  const release = await turnAt(path, signal);
  try {
    const meanwhile = remembered();
    if (meanwhile) return meanwhile;
    const answer = await ask(plugin, signal);
    keep(path, { stamp: plugin.stamp, at: Date.now(), answer });
    return answer;
  } finally {
    release();
  }
}

async function ask(plugin: PluginFile, signal: AbortSignal): Promise<Description | Decline> {
  try {
    const result = await questionPlugin(plugin, "describe", { signal, timeoutMs: TIMEOUT_MS });
    if (result.status !== 0) throw crashOf(plugin, result);
    const description = printed(Description, result.stdout)[0];
    if (description) return description;
    throw badReply(Description, result.stdout, plugin.path);
  } catch (error) {
    signal.throwIfAborted();
    const { code, message } = toMediaError(error);
    // The system blames the script itself, as "not found", for the program that its first line names.
    const firstLine =
      "A script starts with #! and a program that is installed, and has LF line endings, not CRLF. ";
    const fix = `${neverStarted(error) ? firstLine : ""}Mend or remove ${plugin.path}; \`media-use doctor\` asks it again.`;
    return { code, reason: `asked to describe itself: ${message}`, fix };
  }
}
