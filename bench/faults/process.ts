import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, utimesSync, watch } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { Command } from "./commands.ts";
import type { Project, World } from "./world.ts";

/**
 * When to strike. Most of a run is start-up, which a timer mostly hits. So most strikes follow the process's
 * own writes instead: its temporary files have its id in their names.
 */
export type Strike = { action: "kill" | "suspend" } & (
  | { afterMs: number }
  | { afterWrites: number }
  | { inCommit: true }
);

export interface Ending {
  stdout: string;
  stderr: string;
  /** Where a strike landed, if one did. */
  killed?: string;
  suspended?: boolean;
  timedOut: boolean;
}

/** Less than the 15 s after which any lock goes stale, so that a wait for a dead one shows. */
const PATIENCE_MS = 13_000;
const SUSPENDED_MS = 400;

export function launch(
  program: readonly string[],
  { args, stdin }: Command,
  cwd: string,
  env: Record<string, string>,
): { child: ChildProcess; ended: Promise<{ stdout: string; stderr: string; wasSignalled: boolean }> } {
  const child = spawn(program[0] as string, [...program.slice(1), ...args, "--json"], { cwd, env });
  child.stdin.on("error", () => {}).end(stdin);
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]).then(
    ([stdout, stderr, [, signal]]) => ({ stdout, stderr, wasSignalled: signal !== null }),
  );
  return { child, ended };
}

export async function runProcess(
  program: readonly string[],
  command: Command,
  { world, project, strike }: { world: World; project: Project; strike?: Strike },
): Promise<Ending> {
  const media = project.path(".media");
  const { child, ended } = launch(program, command, project.folder, world.environment);
  const pid = child.pid as number;
  const patience = setTimeout(() => child.kill("SIGKILL"), PATIENCE_MS);

  let suspended = false;
  let struck = false;
  let place: string | undefined;
  const land = (): void => {
    if (struck) return;
    struck = true;
    child.kill(strike?.action === "kill" ? "SIGKILL" : "SIGSTOP");
    if (strike?.action === "kill") place = placeOf(pid, media);
    else {
      suspended = ageLock(pid, media);
      setTimeout(() => child.kill("SIGCONT"), SUSPENDED_MS);
    }
  };
  let writes = 0;
  const onChange = (_: string, name: string | null): void => {
    if (!strike || !isTempOf(pid, name ?? "")) return;
    if ("afterWrites" in strike ? ++writes >= strike.afterWrites : name?.includes("-journal-")) land();
  };
  const timer = strike && "afterMs" in strike ? setTimeout(land, strike.afterMs) : undefined;
  const watched =
    strike && !timer
      ? [media, join(world.home, ".media"), join(world.home, ".media/work"), join(world.folder, "store/work")]
      : [];
  const watchers = watched.map((folder) => watch(folder, onChange));

  const { stdout, stderr, wasSignalled } = await ended;
  for (const each of [timer, patience]) clearTimeout(each);
  for (const watcher of watchers) watcher.close();
  // A signal that came after the process had ended does not count.
  const killed = wasSignalled ? place : undefined;
  return { stdout, stderr, suspended, killed, timedOut: wasSignalled && !killed };
}

export function isTempOf(pid: number, name: string): boolean {
  return new RegExp(`^\\.mu-${pid}[_-]`).test(name);
}

function placeOf(pid: number, media: string): string {
  const temps = readdirSync(media).filter((name) => isTempOf(pid, name));
  if (temps.some((name) => name.includes("-journal-"))) return "inside a commit, with its journal written";
  if (holdsLock(pid, join(media, ".lock"))) return "elsewhere under the project's lock";
  return temps.length > 0 ? "with files staged" : "at another point";
}

export function holdsLock(pid: number, lock: string): boolean {
  try {
    return JSON.parse(readFileSync(lock, "utf8")).pid === pid;
  } catch {
    return false;
  }
}

/** Makes a short suspension look like one of 16 s. False if the process was not holding the lock. */
function ageLock(pid: number, media: string): boolean {
  // A signal takes a moment to arrive.
  Bun.sleepSync(5);
  if (!holdsLock(pid, join(media, ".lock"))) return false;
  const past = new Date(Date.now() - 16_000);
  try {
    utimesSync(join(media, ".lock"), past, past);
    return true;
  } catch {
    return false;
  }
}
