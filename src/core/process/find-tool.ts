import { accessSync, constants, existsSync, readFileSync, statSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join } from "node:path";
import { MediaError } from "../errors.ts";

/** `.cmd` is what npm installs a command as; `runTool` starts the script behind it. */
const WINDOWS_ENDINGS = [".exe", ".com", ".cmd"];

/** The path of an installed program, found on PATH without starting anything. */
export function findTool(name: string): string | undefined {
  const endings = process.platform === "win32" ? WINDOWS_ENDINGS : [""];
  for (const entry of (process.env.PATH ?? "").split(delimiter)) {
    const folder = entry.replace(/^"(.*)"$/, "$1");
    // An empty or relative entry means the current folder, which may be a stranger's project.
    if (!isAbsolute(folder)) continue;
    const found = endings.map((ending) => join(folder, name + ending)).find(isProgram);
    if (found) return found;
  }
  return undefined;
}

export function isProgram(path: string): boolean {
  // Nearly every candidate is missing, and an exception would cost more than the look.
  if (!existsSync(path)) return false;
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** How npm, pnpm and Yarn name the target of a `.cmd` shim, from the shim's own folder. */
const SHIM_TARGET = /"%~?dp0%?\\([^"\r\n]+)"\s+%\*/;

/**
 * The program and first arguments behind a Windows `.cmd` shim. Only cmd.exe can run the shim itself,
 * and it would read `&` or `%` in an argument as its own syntax.
 */
export function commandBehindShim(shim: string): [string, ...string[]] {
  const target = SHIM_TARGET.exec(readFileSync(shim, "utf8"))?.[1];
  const path = target && join(dirname(shim), ...target.split("\\"));
  if (path && /\.exe$/i.test(path)) return [path];
  const node = findTool("node");
  if (path && node) return [node, path];
  throw new MediaError(
    "tool_failed",
    `${basename(shim)} can be run only through a shell`,
    "Put the program's .exe on PATH, or install it with npm.",
  );
}
