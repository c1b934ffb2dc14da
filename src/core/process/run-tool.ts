import type { ChildProcess, spawn as Spawn } from "node:child_process";
import { basename, join } from "node:path";
import { hasCode, MediaError } from "../errors.ts";
import { decodeText } from "../fs/text.ts";
import { commandBehindShim } from "./find-tool.ts";

const DEFAULT_OUTPUT_BYTES = 16 * 1024 * 1024;
/** Progress bars fill stderr without end, and the cause of a failure comes last. */
const STDERR_TAIL_BYTES = 64 * 1024;
/** How long a program gets to tidy up once asked to stop. */
const GRACE_MS = 500;
const LOOK_EVERY_MS = 10;
const MOST_LOOKS = 30;
const ON_WINDOWS = process.platform === "win32";

export interface ToolOptions {
  signal?: AbortSignal;
  timeoutMs: number;
  /** Chunks are asked for as the program takes them. If making one fails, so does the run. */
  stdin?: string | Uint8Array | AsyncIterable<Uint8Array>;
  /** Laid over this process's environment. Undefined takes a variable away. */
  env?: Record<string, string | undefined>;
  cwd?: string;
  /** The most that stdout may hold; 16 MiB unless given. */
  maxOutputBytes?: number;
  /** Hears stdout as it comes, which a failure would lose. */
  onOutput?(chunk: Buffer): void;
  /** What a failure calls the program, in place of its file's name. */
  name?: string;
}

export interface ToolResult {
  /** Null if a signal from elsewhere ended the program. */
  status: number | null;
  /** As UTF-8. */
  stdout: string;
  stdoutBytes: Uint8Array;
  /** The last 64 KiB. */
  stderr: string;
}

/**
 * Runs the program at `path` (from `findTool`), never through a shell. Any exit status is a result.
 * Throws the signal's reason on an abort, or a MediaError: `timeout`, `limit_exceeded`, or `tool_failed`
 * if it cannot start. However it ends, the program and whatever it started have been stopped.
 */
export async function runTool(
  path: string,
  args: readonly string[],
  options: ToolOptions,
): Promise<ToolResult> {
  const { signal, timeoutMs, maxOutputBytes = DEFAULT_OUTPUT_BYTES, name = basename(path) } = options;
  const { spawn } = await import("node:child_process");
  signal?.throwIfAborted();
  const child = start(spawn, path, args, options);
  const closed = new Promise<void>((resolve) => child.once("close", () => resolve()));
  const stdout: Buffer[] = [];
  let stdoutLength = 0;
  let stderr = Buffer.alloc(0);
  // It keeps the first reason. Output can still pass the limit after the exit.
  const failure = new AbortController();
  const fail = (reason: unknown): void => failure.abort(reason);
  const abort = (): void => fail(signal?.reason);
  const timer = setTimeout(() => fail(timedOut(name, timeoutMs)), timeoutMs);

  signal?.addEventListener("abort", abort);
  child.on("error", (error) => fail(cannotStart(name, error)));
  child.stdout?.on("data", (chunk: Buffer) => {
    stdoutLength += chunk.length;
    if (stdoutLength > maxOutputBytes) return fail(tooMuchOutput(name, maxOutputBytes));
    stdout.push(chunk);
    options.onOutput?.(chunk);
  });
  child.stderr?.on("data", (chunk: Buffer) => {
    stderr = Buffer.concat([stderr, chunk]).subarray(-STDERR_TAIL_BYTES);
  });
  // A program may exit without reading its input; its status says whether that matters.
  child.stdin?.on("error", () => {});
  feed(child, options.stdin).catch(fail);

  await new Promise((finish) => {
    child.once("exit", finish);
    failure.signal.onabort = finish;
  });
  clearTimeout(timer);
  signal?.removeEventListener("abort", abort);
  if (child.pid !== undefined) await stopFamily(child, closed);
  failure.signal.throwIfAborted();
  const stdoutBytes = Buffer.concat(stdout);
  return {
    status: child.exitCode,
    get stdout(): string {
      return decodeText(stdoutBytes);
    },
    stdoutBytes,
    stderr: decodeText(stderr),
  };
}

async function feed({ stdin: pipe }: ChildProcess, input: ToolOptions["stdin"] = ""): Promise<void> {
  if (typeof input === "string" || input instanceof Uint8Array) return void pipe?.end(input || undefined);
  for await (const chunk of input) {
    const isClosed = await new Promise((written) => pipe?.write(chunk, written));
    if (isClosed) return;
  }
  pipe?.end();
}

function start(
  spawn: typeof Spawn,
  path: string,
  args: readonly string[],
  options: ToolOptions,
): ChildProcess {
  const [program, ...first] = ON_WINDOWS && /\.cmd$/i.test(path) ? commandBehindShim(path) : [path];
  const env = Object.entries({ ...process.env, ...options.env }).filter(([, value]) => value !== undefined);
  try {
    return spawn(program, [...first, ...args], {
      cwd: options.cwd,
      env: Object.fromEntries(env),
      // A process group of its own lets one signal reach every descendant.
      detached: !ON_WINDOWS,
      windowsHide: true,
    });
  } catch (error) {
    throw cannotStart(basename(path), error);
  }
}

/** Stops what is left of the program and its descendants. They share its pipes, so `closed` covers them. */
async function stopFamily(child: ChildProcess, closed: Promise<void>): Promise<void> {
  if (ON_WINDOWS) await killTree(child);
  else signalGroup(child, "SIGTERM");
  let timer: ReturnType<typeof setTimeout> | undefined;
  await Promise.race([closed, new Promise((wake) => (timer = setTimeout(wake, GRACE_MS)))]);
  clearTimeout(timer);
  // The looks are counted because an ended process stays in its group until collected, which may be never.
  for (let looks = 0; !ON_WINDOWS && looks < MOST_LOOKS && signalGroup(child, "SIGKILL"); looks++) {
    await new Promise((wake) => setTimeout(wake, LOOK_EVERY_MS));
  }
  // A daemon that left the group may still hold the pipes, which would keep this process alive.
  for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe?.destroy();
}

/** False if the group is empty. */
function signalGroup(child: ChildProcess, signal: NodeJS.Signals): boolean {
  try {
    process.kill(-Number(child.pid), signal);
    return true;
  } catch (error) {
    // macOS says EPERM of a group whose processes have all ended.
    if (hasCode(error, "ESRCH", "EPERM")) return false;
    throw error;
  }
}

async function killTree(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  const taskkill = join(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
  const { spawnSync } = await import("node:child_process");
  spawnSync(taskkill, ["/pid", String(child.pid), "/t", "/f"], { windowsHide: true });
}

/** Whether `runTool` failed before the program could do anything. */
export function neverStarted(error: unknown): error is MediaError {
  return error instanceof MediaError && error.code === "tool_failed" && error.cause !== undefined;
}

function cannotStart(name: string, cause: unknown): MediaError {
  const why = cause instanceof Error && "code" in cause ? ` (${cause.code})` : "";
  return new MediaError("tool_failed", `${name} could not be started${why}`, `Install ${name} again.`, {
    cause,
  });
}

function timedOut(name: string, timeoutMs: number): MediaError {
  return new MediaError("timeout", `${name} did not finish within ${timeoutMs / 1000} s`, "Try again.");
}

function tooMuchOutput(name: string, limit: number): MediaError {
  return new MediaError(
    "limit_exceeded",
    `${name} printed more than the limit of ${limit} bytes`,
    `Check that ${name} works when run by hand.`,
  );
}
