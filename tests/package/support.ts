import { expect } from "bun:test";
import { execFile, execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildPacks } from "../../scripts/packs/build-packs.ts";
import { png } from "../support/media.ts";
import { repository, scratchFolder, writeFile } from "../support/sandbox.ts";

export const DENO = join(repository, "node_modules/deno/deno");
export const BUNX = join(repository, "node_modules/.bin/bunx");
export const NPM = Bun.which("npm");
export const NPX = Bun.which("npx");
export const { version: VERSION } = JSON.parse(readFileSync(join(repository, "package.json"), "utf8"));

/** The machine's Node and npm, and none of this checkout's tools. */
export const NODE_PATH = [dirname(Bun.which("node")), dirname(NPM), "/usr/bin", "/bin"].join(":");

/** The user's settings for npm stay. Those that `npm test` adds, which name this checkout, go. */
export const USER_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache)$)|INIT_CWD$)/.test(name),
    ),
  ),
  PATH: NODE_PATH,
};

export function run([program, ...args], { cwd, env = USER_ENV }) {
  return new Promise((resolve) => {
    execFile(program, args, { cwd, env, maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    ).stdin.end();
  });
}

/** What a command that must succeed prints. */
export async function output(command, options) {
  const { status, stdout, stderr } = await run(command, options);
  if (status !== 0) throw new Error(`${command.join(" ")} ended with ${status}\n${stdout}${stderr}`);
  return stdout;
}

/** What a clone would hold if the working tree were committed. */
export function copyOfCheckout() {
  const copy = scratchFolder();
  const listing = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: repository,
  });
  for (const file of String(listing).split("\0").filter(Boolean)) {
    if (existsSync(join(repository, file))) cpSync(join(repository, file), join(copy, file));
  }
  return copy;
}

/** Packs a copy, since `npm pack` builds, and other tests are running what is in dist/. */
export async function packTarball() {
  const copy = copyOfCheckout();
  await buildPacks();
  cpSync(join(repository, "assets/packs"), join(copy, "assets/packs"), { recursive: true });
  symlinkSync(join(repository, "node_modules"), join(copy, "node_modules"));
  await output([NPM, "pack"], { cwd: copy });
  return join(copy, `media-use-${VERSION}.tgz`);
}

/** Gives the folder of the package, installed in the project of `box`. */
export async function installInProject(box, source, ...flags) {
  box.write("package.json", "{}");
  await output([NPM, "install", "--no-audit", ...flags, source], { cwd: box.project });
  return box.path("node_modules/media-use");
}

/** One request for each embedded library, with the provider that must answer it. */
const NEEDS = [
  ["bundled.sfx", { type: "sfx", intent: "whoosh" }],
  ["generated.bed", { type: "bgm", intent: "calm piano", duration: 4 }],
  ["bundled.icon", { type: "icon", intent: "rocket" }],
  ["bundled.icon", { type: "icon", intent: "party popper emoji" }],
  ["bundled.logo", { type: "logo", entity: "github" }],
  ["generated.background", { type: "image", intent: "dark blue gradient background" }],
  ["cube_lut.library", { type: "lut", intent: "teal and orange" }],
  ["bundled.font", { type: "font", intent: "Space Grotesk" }],
  ["bundled.flag", { type: "icon", intent: "flag of Spain" }],
  ["generated.map", { type: "image", intent: "map of Spain" }],
  ["design_spec", { type: "brand", intent: "brand" }],
];

/** `command` resolves from every embedded library, ingests a file, and then finds its own records again. */
export async function expectMainJob(box, command, env = {}) {
  const options = { cwd: box.project, env: { ...box.environment, ...env } };
  box.write("design.md", '---\ncolors:\n  primary: "#112233"\n---\n');
  writeFile(box.path("shots/hero.png"), png({ width: 40, height: 30 }));
  box.write("needs.jsonl", NEEDS.map(([, need]) => JSON.stringify(need)).join("\n"));

  await output([...command, "resolve", "--batch", "needs.jsonl"], options);
  await output([...command, "resolve", "--type", "image", "--from", "shots/hero.png"], options);
  const repeat = await output([...command, "resolve", "--type", "sfx", "--intent", "whoosh"], options);

  const records = box.ledger();
  expect(repeat).toStartWith("resolved sfx_001 → .media/audio/sfx/sfx_001.mp3 (");
  expect(records.slice(0, -1).map(({ provenance }) => provenance.provider)).toEqual(
    NEEDS.map(([provider]) => provider),
  );
  expect(records.at(-1)).toMatchObject({ id: "image_003", width: 40, height: 30 });
  // Runtimes differ in how they read and write samples, and a silent bed is still a valid WAV file.
  expect(new Set(box.bytes(".media/audio/bgm/bgm_001.wav")).size).toBe(256);
  for (const { path, sha256 } of records) {
    expect(Bun.CryptoHasher.hash("sha256", box.bytes(path), "hex")).toBe(sha256);
  }
}
