import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { until } from "./processes.ts";
import { readJsonLines, writeFile } from "./sandbox.ts";

/**
 * Puts a program called `name` on a sandbox's PATH. `behave` is copied into it as text, so it can use
 * nothing but its argument:
 *
 * - `args`, `stdin`, and `flag("--name")`, which reads both `--name=value` and `--name value`;
 * - `data`, as given here, and `earlier`, the calls before this one;
 * - `fs` and `path`; `print(value)`, as JSON; `exit(status, stderr)`; `sleep(ms)`;
 * - `hang()`, which starts a child, notes both process ids, and never ends.
 */
export function standIn(box, name, behave, data = {}, folder = box.bin) {
  const log = join(box.root, `${name}.calls`);
  const hung = join(box.root, `${name}.hung`);
  const program = `(${run})(${behave}, ${JSON.stringify({ log, hung, data })}, require("fs"), require("path"))`;
  const path = writeFile(join(folder, name), `#!${process.execPath}\n${program}\n`, { mode: 0o755 });
  return {
    path,
    /** Each is `{args, stdin, env, cwd}`. With `words`, only the calls that start with them. */
    calls: (words = "") => readJsonLines(log).filter(({ args }) => args.join(" ").startsWith(words)),
    /** Waits for `hang()`, and gives the ids of the program and its child. */
    async hanging() {
      await until(() => readJsonLines(hung).length > 0);
      return readJsonLines(hung)[0];
    },
  };
}

async function run(behave, { log, hung, data }, fs, path) {
  const args = process.argv.slice(2);
  const stdin = fs.readFileSync(0, "utf8");
  const lines = fs.existsSync(log) ? fs.readFileSync(log, "utf8").split("\n").filter(Boolean) : [];
  fs.appendFileSync(log, `${JSON.stringify({ args, stdin, env: process.env, cwd: process.cwd() })}\n`);
  const text = (value) => (typeof value === "string" ? value : `${JSON.stringify(value)}\n`);
  await behave({
    args,
    stdin,
    data,
    fs,
    path,
    earlier: lines.map((line) => JSON.parse(line)),
    flag: (name) =>
      args.find((arg) => arg.startsWith(`${name}=`))?.slice(name.length + 1) ??
      (args.includes(name) ? args[args.indexOf(name) + 1] : undefined),
    print: (value) => fs.writeFileSync(1, text(value)),
    exit(status, stderr = "") {
      fs.writeFileSync(2, text(stderr));
      process.exit(status);
    },
    sleep: (ms) => Bun.sleep(ms),
    hang() {
      const child = Bun.spawn(["/bin/sleep", "300"], { stdio: ["ignore", "inherit", "inherit"] });
      fs.appendFileSync(hung, `${JSON.stringify([process.pid, child.pid])}\n`);
      return Bun.sleep(300_000);
    },
  });
}

/** Puts this machine's own programs on a sandbox's PATH. */
export function lend(box, ...names) {
  for (const name of names) {
    const path = Bun.which(name);
    if (!path) throw new Error(`These tests need ${name}.`);
    symlinkSync(path, join(box.bin, name));
  }
}
