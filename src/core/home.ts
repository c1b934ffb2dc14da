import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** `~/.media`: the global cache, personal memory and what providers keep between runs. */
export function globalFolder(): string {
  return join(resolve(process.env.HYPERFRAMES_MEDIA_HOME || homedir()), ".media");
}

/** Temporary files and claims. They have a folder of their own, since the cache may hold 100,000 entries. */
export function globalWorkFolder(): string {
  return join(globalFolder(), "work");
}

export function missesPath(): string {
  return join(globalFolder(), "misses.jsonl");
}

/** Only a shell expands `~`, and not in quotes, after `=` or in an agent's settings. */
export function expandHome(path: string): string {
  return /^~([\\/]|$)/.test(path) ? join(homedir(), path.slice(1)) : path;
}
