// Builds a whole release. `npm run test:shipping` runs this, on x64 Linux with Ruby, qemu-user and unzip.
import { beforeAll, describe, expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expectMainJob, NODE_PATH, NPM, output, VERSION } from "../package/support.ts";
import { repository, sandbox, scratchFolder } from "../support/sandbox.ts";

const BASE_URL = `https://example.com/media-use/releases/download/v${VERSION}`;
/** What `file` must say of each platform's binary. */
const KINDS = {
  "darwin-arm64": /Mach-O 64-bit arm64/,
  "darwin-x64": /Mach-O 64-bit x86_64/,
  "linux-arm64": /ELF .*aarch64.*ld-linux/,
  "linux-arm64-musl": /ELF .*aarch64.*ld-musl/,
  "linux-x64": /ELF .*x86-64.*ld-linux/,
  "linux-x64-musl": /ELF .*x86-64.*ld-musl/,
  "windows-x64": /PE32\+ .*\(console\).*x86-64/,
};

const release = scratchFolder();
const unpacked = scratchFolder();
const folderOf = (platform) => join(unpacked, `media-use-${VERSION}-${platform}`);
const archives = () => readdirSync(release).filter((name) => /\.(zip|tar\.gz)$/.test(name));

beforeAll(async () => {
  await output([NPM, "run", "release", "--", "--url", `${BASE_URL}/`, "--out", release], { cwd: repository });
  for (const name of archives()) {
    const unpack = name.endsWith(".zip") ? ["unzip", "-q"] : ["tar", "-xzf"];
    await output([...unpack, join(release, name)], { cwd: unpacked });
  }
});

describe("a release", () => {
  test("lists the true checksum of every archive", async () => {
    const report = await output(["sha256sum", "--check", "--strict", "SHA256SUMS"], { cwd: release });
    expect(report.trim().split("\n").sort()).toEqual(
      archives()
        .map((name) => `${name}: OK`)
        .sort(),
    );
    expect(archives()).toHaveLength(Object.keys(KINDS).length);
  });

  test.each(Object.entries(KINDS))(
    "holds a %s binary, the licence, the notices and the plugins",
    async (platform, kind) => {
      const cwd = folderOf(platform);
      const binary = platform.startsWith("windows") ? "media-use.exe" : "media-use";
      expect(readdirSync(cwd).sort()).toEqual(["LICENSE", "THIRD-PARTY-NOTICES.md", binary, "plugins"]);
      expect(readdirSync(join(cwd, "plugins")).sort()).toEqual(["edge.mjs", "elevenlabs.mjs", "pexels.mjs"]);
      expect(await output(["file", binary], { cwd })).toMatch(kind);
      expect(readFileSync(join(cwd, "THIRD-PARTY-NOTICES.md"), "utf8")).toContain("JavaScriptCore");
    },
  );

  test("runs the main job on linux-x64, with an empty PATH", async () => {
    await expectMainJob(sandbox(), [join(folderOf("linux-x64"), "media-use")]);
  });

  test("passes the workflow's trial on linux-arm64, under qemu-user", async () => {
    const qemu = ["qemu-aarch64-static", "-L", "/usr/aarch64-linux-gnu"];
    const trial = [
      "sh",
      "scripts/release/try-binary.sh",
      ...qemu,
      join(folderOf("linux-arm64"), "media-use"),
    ];
    expect(await output(trial, { cwd: repository })).toContain("resolved bgm_001");
  });
});

describe("the formula, in a stand-in for Homebrew", () => {
  const brew = async (...args) => {
    const command = ["ruby", "-w", join(import.meta.dir, "homebrew.rb"), release, ...args];
    return JSON.parse(await output(command, { cwd: release, env: { PATH: NODE_PATH, LANG: "C.UTF-8" } }));
  };

  test.each([
    ["macos", "arm", "darwin-arm64"],
    ["macos", "intel", "darwin-x64"],
    ["linux", "arm", "linux-arm64"],
    ["linux", "intel", "linux-x64"],
  ])("gives %s on %s its own archive and checksum", async (system, cpu, platform) => {
    expect((await brew(system, cpu)).url).toBe(`${BASE_URL}/media-use-${VERSION}-${platform}.tar.gz`);
  });

  test("installs, and passes its own test", async () => {
    expect(await brew("linux", "intel", "test")).toMatchObject({
      version: VERSION,
      homepage: "https://example.com/media-use",
      license: "Apache-2.0",
    });
  });
});
