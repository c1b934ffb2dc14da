import { spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";

export const repository = join(import.meta.dir, "../..");
export const scratchRoot = realpathSync(mkdtempSync(join(tmpdir(), "media-use-test-")));

const bundle = join(repository, "dist/cli.js");
const RUNTIMES = {
  source: () => [process.execPath, join(repository, "src/cli.ts")],
  binary: () => [join(repository, "dist/media-use")],
  bun: () => [process.execPath, bundle],
  node: () => [Bun.which("node"), bundle],
  deno: () => [join(repository, "node_modules/deno/deno"), "run", "--allow-all", bundle],
};

/** MEDIA_USE_TEST_RUNTIME chooses what the black-box tests run: one of these, or the path of a binary. */
export const runtime = process.env.MEDIA_USE_TEST_RUNTIME ?? "source";
export const command = isAbsolute(runtime) ? [runtime] : RUNTIMES[runtime]();

export function scratchFolder() {
  return mkdtempSync(join(scratchRoot, "t-"));
}

export function writeFile(path, content, options = {}) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, options);
  return path;
}

export function readJsonLines(path) {
  if (!existsSync(path)) return [];
  return readFileSync(path, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/**
 * A project with a scratch home, and a PATH that holds only `bin`. It is offline unless a test passes
 * `MEDIA_USE_LOCAL_ONLY: "0"`, and then each network provider of the type must point at a loopback server.
 */
export function sandbox({ home = scratchFolder(), env = {}, name = "project" } = {}) {
  const root = scratchFolder();
  const project = join(root, name);
  const bin = join(root, "bin");
  const temp = join(root, "tmp");
  for (const folder of [project, bin, temp]) mkdirSync(folder, { recursive: true });
  const environment = {
    PATH: bin,
    HOME: home,
    TMPDIR: temp,
    HYPERFRAMES_MEDIA_HOME: home,
    MEDIA_USE_LOCAL_ONLY: "1",
    // No address, so that no test downloads a model by accident.
    HF_ENDPOINT: "nowhere",
    BUN_RUNTIME_TRANSPILER_CACHE_PATH: "0",
    DENO_DIR: join(scratchRoot, "deno"),
    DENO_NO_UPDATE_CHECK: "1",
    ...env,
  };

  /** Starts media-use in the project. `done` gives `{status, signal, stdout, stderr}`. */
  function start(args, options = {}) {
    const [program, ...rest] = [...(options.prefix ?? []), ...command, ...args];
    const child = spawn(program, rest, {
      cwd: options.cwd ?? project,
      env: { ...environment, ...options.env },
    });
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"]) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        output[stream] += text;
      });
    }
    child.stdin.on("error", () => {}).end(options.stdin ?? "");
    const done = new Promise((resolve, reject) => {
      child.on("error", reject).on("close", (status, signal) => resolve({ status, signal, ...output }));
    });
    return { child, done };
  }
  const run = (args, options) => start(args, options).done;
  const json = async (args, options) => JSON.parse((await run([...args, "--json"], options)).stdout);

  return {
    root,
    project,
    home,
    bin,
    temp,
    environment,
    start,
    run,
    json,
    /** The JSON reply to `resolve --type TYPE --intent INTENT …`. */
    resolve: (type, intent, ...flags) => json(["resolve", "--type", type, "--intent", intent, ...flags]),
    path: (path) => join(project, path),
    write: (path, content) => writeFile(join(project, path), content),
    read: (path) => readFileSync(join(project, path), "utf8"),
    bytes: (path) => readFileSync(join(project, path)),
    exists: (path) => existsSync(join(project, path)),
    ledger: () => readJsonLines(join(project, ".media/manifest.jsonl")),
    globalLedger: () => readJsonLines(join(home, ".media/manifest.jsonl")),
    /** Another project of the same user. */
    sibling: (siblingName) => sandbox({ home, env, name: siblingName }),
  };
}
