import { statSync } from "node:fs";
import { join, parse } from "node:path";
import { isSystemError } from "../../core/errors.ts";
import { namesIn } from "../../core/fs/entries.ts";
import { globalFolder } from "../../core/home.ts";
import { isProgram } from "../../core/process/find-tool.ts";

export interface PluginFile {
  /** As `plugin.NAME`. */
  name: string;
  path: string;
  /** It changes when the file does. */
  stamp: string;
  /** An `.mjs` file, which our own runtime runs. */
  isModule: boolean;
  canRun: boolean;
}

/** What editors and downloads leave beside a file, and the names that switch a plugin off. */
const LEFT_OVER = /^[.#]|~$|\.(bak|orig|old|swp|tmp|part|disabled|off)$/i;
/** Some file systems call every file executable. */
const DATA = /\.(md|txt|json|ya?ml|toml|env|key|log|ini)$/i;
const SCRIPT = /^(|\.(sh|py|rb|pl|js|cjs|ts))$/i;

/** The plugins in the user's folder, by name. Of two files with one name, the first that can run counts. */
export function pluginFiles(): PluginFile[] {
  const folder = join(globalFolder(), "providers");
  const files = (unlessUnreadable(() => namesIn(folder)) ?? [])
    .filter((name) => !LEFT_OVER.test(name) && !DATA.test(name))
    .sort()
    .flatMap((name) => unlessUnreadable(() => pluginAt(join(folder, name))) ?? [])
    .sort((a, b) => Number(b.canRun) - Number(a.canRun));
  return files.filter((file) => files.find(({ name }) => name === file.name) === file);
}

function pluginAt(path: string): PluginFile | undefined {
  const stats = statSync(path);
  const { name, ext } = parse(path);
  const isModule = ext.toLowerCase() === ".mjs";
  const canRun = isModule || (process.platform === "win32" ? /\.(exe|com|cmd)$/i.test(ext) : isProgram(path));
  if (!stats.isFile() || !(canRun || SCRIPT.test(ext))) return undefined;
  const stamp = [path, stats.size, stats.mtimeMs, stats.ctimeMs].join(" ");
  return { name: `plugin.${name.toLowerCase().replace(/\s+/g, "-")}`, path, stamp, isModule, canRun };
}

/** A dangling link, or a home that cannot be read, must not fail every request. */
function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isSystemError(error)) return undefined;
    throw error;
  }
}
