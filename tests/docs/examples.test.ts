import { expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { shellWord } from "../../src/core/shell-word.ts";
import { command, repository, sandbox, writeFile } from "../support/sandbox.ts";

const PAGES = ["README.md", ...readdirSync(join(repository, "docs")).map((name) => `docs/${name}`)]
  .filter((page) => page.endsWith(".md"))
  .map((page) => [page, readFileSync(join(repository, page), "utf8")]);

/** A shell in a new project, with media-use on its PATH. */
function shell(prepare = (_) => {}) {
  const box = sandbox();
  prepare(box);
  const script = `#!/bin/sh\nexec ${command.map(shellWord).join(" ")} "$@"\n`;
  writeFile(join(box.bin, "media-use"), script, { mode: 0o755 });
  return (line) =>
    spawnSync("/bin/sh", ["-c", line], { cwd: box.project, env: box.environment, encoding: "utf8" });
}

test.each(PAGES.filter(([, text]) => text.includes("```console")))(
  "each console example in %s runs, and prints what it shows",
  (_, text) => {
    const run = shell();
    for (const [, block] of text.matchAll(/```console\n(.*?)```/gs)) {
      for (const step of block.split(/^\$ /m).slice(1)) {
        const [line, ...shown] = step.trimEnd().split("\n");
        const { status, stdout } = run(line);
        expect({ line, status }).toEqual({ line, status: 0 });
        if (shown.length > 0) expect(stdout.trimEnd().split("\n")).toEqual(shown);
      }
    }
  },
);

test("the README's first command prints the line below it, in a clone", () => {
  const [, line, shown] = /dist\/(media-use resolve .*)\n```\n\n {4}(.*)/.exec(PAGES[0][1]);
  // A clone has an `assets/` of its own, which a request in that folder would take for the user's files.
  expect(
    shell((box) => cpSync(join(repository, "assets/sfx"), box.path("assets/sfx"), { recursive: true }))(line)
      .stdout,
  ).toBe(`${shown}\n`);
});

/** As GitHub makes them from the headings. */
function anchorsIn(file) {
  const headings = readFileSync(file, "utf8").match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test.each(PAGES)("each link in %s leads to a file, and to the heading that it names", (page, text) => {
  const targets = text.replace(/```.*?```|`[^`\n]*`/gs, "").match(/(?<=\]\()(?!https?:)[^)]+/g) ?? [];
  const dead = targets.filter((target) => {
    const [path, anchor] = target.split("#");
    const file = path ? join(repository, dirname(page), path) : join(repository, page);
    return !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor));
  });
  expect(dead).toEqual([]);
});
