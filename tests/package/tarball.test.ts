import { beforeAll, describe, expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { png } from "../support/media.ts";
import { repository, sandbox, scratchFolder } from "../support/sandbox.ts";
import { closeServersAfterAll, serve } from "../support/server.ts";
import {
  BUNX,
  DENO,
  expectMainJob,
  installInProject,
  NODE_PATH,
  NPM,
  NPX,
  output,
  packTarball,
  run,
} from "./support.ts";

closeServersAfterAll();

let tarball = "";
let installed = "";

beforeAll(async () => {
  tarball = await packTarball();
  installed = await installInProject(sandbox(), tarball, "--offline");
});

describe("the packed tarball", () => {
  test("holds every asset, the licence and the notices, and neither source nor binary", () => {
    const assetsIn = (folder) => readdirSync(join(folder, "assets"), { recursive: true }).sort();
    expect(assetsIn(installed)).toEqual(assetsIn(repository));
    expect(
      readdirSync(installed)
        .filter((name) => name !== "README.md")
        .sort(),
    ).toEqual(["LICENSE", "assets", "dist", "docs", "package.json", "plugins"]);
    expect(readdirSync(join(installed, "dist")).filter((name) => !name.endsWith(".js"))).toEqual([
      "THIRD-PARTY-NOTICES.md",
    ]);
  });

  test("brings no other package with it", () => {
    expect(readdirSync(join(installed, "..")).filter((name) => !name.startsWith("."))).toEqual(["media-use"]);
  });

  test("carries the version, and nothing else from package.json or the builder's machine", async () => {
    const code = readdirSync(join(installed, "dist"))
      .map((name) => readFileSync(join(installed, "dist", name), "utf8"))
      .join("");
    expect(["devDependencies", join(repository, "/")].filter((text) => code.includes(text))).toEqual([]);
    const printed = await output(["node", join(installed, "dist/cli.js"), "--version"], { cwd: installed });
    expect(tarball).toEndWith(`media-use-${printed.trim()}.tgz`);
  });

  test.each([
    ["npx", [NPX, "--offline", "--no", "--"], NODE_PATH],
    ["bunx", [BUNX, "--no-install"], NODE_PATH],
    ["bunx on a machine with no Node", [BUNX, "--no-install"], ""],
  ])("runs the main job through %s", async (_, runner, PATH) => {
    const box = sandbox();
    await installInProject(box, tarball, "--offline");
    await expectMainJob(box, [...runner, "media-use"], { PATH: PATH || box.bin });
  });

  test("runs the main job once installed globally", async () => {
    const prefix = scratchFolder();
    await output([NPM, "install", "--global", "--offline", `--prefix=${prefix}`, tarball], { cwd: prefix });
    await expectMainJob(sandbox(), [join(prefix, "bin/media-use")], { PATH: NODE_PATH });
  });
});

describe("the Deno permissions in docs/install.md", () => {
  const manual = readFileSync(join(repository, "docs/install.md"), "utf8");
  /** The flags in the table's row that starts with `label`. */
  const flagsFor = (label) =>
    manual
      .split("\n")
      .find((line) => line.startsWith(`| ${label}`))
      .match(/--allow-[^\s`]+/g);
  const deno = (flags) => [DENO, "run", "--no-prompt", ...flags, join(installed, "dist/cli.js")];
  const offline = flagsFor("Offline");

  async function statusOf(flags, args, env = {}) {
    const box = sandbox({ env: { ...env, HYPERFRAMES_MEDIA_HOME: "" } });
    return (await run([...deno(flags), ...args], { cwd: box.project, env: box.environment })).status;
  }

  /** The command works with all of `needed`, and fails without any one of them. */
  async function expectLeast(base, needed, args, env) {
    expect(await statusOf([...base, ...needed], args, env)).toBe(0);
    for (const flag of needed) {
      const status = await statusOf([...base, ...needed.filter((each) => each !== flag)], args, env);
      expect({ flag, status }).not.toEqual({ flag, status: 0 });
    }
  }

  test("run the main job offline", async () => {
    await expectMainJob(sandbox(), deno(offline), { HYPERFRAMES_MEDIA_HOME: "" });
  });

  test("run it with files limited to the project, the cache, temporary files and the package", async () => {
    const box = sandbox();
    const writable = `.,${join(box.home, ".media")},${box.temp}`;
    const others = offline.filter((flag) => !/read|write/.test(flag));
    await expectMainJob(
      box,
      deno([...others, `--allow-read=${writable},${installed}`, `--allow-write=${writable}`]),
    );
  });

  test("are all needed to resolve a sound", async () => {
    await expectLeast([], offline, ["resolve", "--type", "sfx", "--intent", "whoosh"]);
  });

  test("are all needed to download", async () => {
    const site = await serve(() => png());
    const args = ["resolve", "--type", "image", "--from", `${site.url}/hero.png`];
    await expectLeast(offline, flagsFor("Network"), args, site.env);
  });

  test("are all needed to speak with an installed voice", async () => {
    const args = ["resolve", "--type", "voice", "--intent", "Hello there", "--provider", "system.tts"];
    await expectLeast(offline, flagsFor("Tools"), args, { PATH: NODE_PATH });
  });
});
