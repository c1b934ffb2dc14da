import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { MediaError } from "../../core/errors.ts";
import { globalFolder } from "../../core/home.ts";
import { toolFailure } from "../../core/process/outcome.ts";
import { runTool, type ToolOptions, type ToolResult } from "../../core/process/run-tool.ts";
import { openScratch } from "../../core/resolve/offers.ts";
import { type PluginFile, pluginFiles } from "./files.ts";
import { mendingOf } from "./protocol.ts";

/** The timings of the longest script take a quarter of this. */
const MOST_OUTPUT_BYTES = 1024 * 1024;
/** JavaScript runtimes follow an error with its stack and their own version. */
const CAUSE = /^\s*(error|\w*Error)\b.*: .*/gm;

/** `cwd` must be an empty folder of ours, so that no runtime finds a project's settings there. */
export function runPlugin(
  plugin: PluginFile,
  verb: "describe" | "offer" | "voices",
  options: ToolOptions & { cwd: string },
): Promise<ToolResult> {
  const [program, args] = plugin.isModule ? [process.execPath, hostArgs(plugin)] : [plugin.path, []];
  // The variable may hold a relative path.
  const env = process.env.HYPERFRAMES_MEDIA_HOME ? { HYPERFRAMES_MEDIA_HOME: dirname(globalFolder()) } : {};
  const settings = { ...options, env, name: "it", maxOutputBytes: MOST_OUTPUT_BYTES };
  return runTool(program, [...args, verb], settings);
}

/** Runs a verb that takes no request and leaves no file. */
export async function questionPlugin(
  plugin: PluginFile,
  verb: "describe" | "voices",
  options: Pick<ToolOptions, "signal" | "timeoutMs">,
): Promise<ToolResult> {
  const scratch = openScratch();
  return runPlugin(plugin, verb, { ...options, cwd: scratch.folder() }).finally(scratch.remove);
}

function hostArgs({ name, path }: PluginFile): string[] {
  // The binary's runtime is trimmed of Bun's command line, so BUN_BE_BUN is of no use.
  if (/^(\/\$bunfs|B:[\\/]~BUN)/.test(import.meta.dirname)) return ["--as-plugin", name];
  if (process.versions.bun) return ["--no-env-file", "--no-install", path];
  if (process.versions.deno) return ["run", "--allow-all", "--no-config", "--no-lock", "--quiet", path];
  return [path];
}

/** For `--as-plugin`. It takes a name, never a path, so that allowing media-use does not allow any code to run. */
export async function becomePlugin([name, ...args]: string[]): Promise<void> {
  const plugin = pluginFiles().find((file) => file.name === name && file.isModule);
  if (!plugin) {
    console.error(`error: there is no such .mjs plugin: ${name}`);
    process.exit(2);
  }
  process.argv.splice(1, Number.POSITIVE_INFINITY, plugin.path, ...args);
  await import(pathToFileURL(plugin.path).href);
}

export function crashOf({ path }: PluginFile, result: ToolResult): MediaError {
  const stderr = stripVTControlCharacters(result.stderr).match(CAUSE)?.at(-1) ?? result.stderr;
  const { code, message } = toolFailure("it", { ...result, stderr });
  return new MediaError(code, message, mendingOf(path));
}
