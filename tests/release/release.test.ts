import { beforeAll, describe, expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildBundle } from "../../scripts/build/compile.ts";
import { notices } from "../../scripts/build/notices.ts";
import { buildPacks } from "../../scripts/packs/build-packs.ts";
import { formula } from "../../scripts/release/formula.ts";
import { parseOptions } from "../../scripts/release/options.ts";
import { PLATFORMS } from "../../scripts/release/platforms.ts";
import { VERSION } from "../../src/core/version.ts";
import { run } from "../package/support.ts";
import { repository, scratchFolder, writeFile } from "../support/sandbox.ts";

describe("the release command", () => {
  test.each([
    [[], "--url is required"],
    [["--url", "example.com/v1"], "must be an https URL"],
    [["--url", "http://example.com/v1"], "must be an https URL"],
    [["--url", "https://me:secret@example.com/v1"], "must hold no sign-in"],
    [["--url", "https://example.com/v1?token=secret"], "no query or fragment"],
    [["--ulr", "https://example.com/v1"], "--ulr"],
  ])("refuses %j, and writes nothing", async (args, message) => {
    const out = scratchFolder();
    const command = [process.execPath, "scripts/release/release.ts", "--out", out, ...args];
    const { status, stderr } = await run(command, { cwd: repository });
    expect(status).toBe(2);
    expect(stderr).toContain(message);
    expect(stderr).not.toContain("secret");
    expect(readdirSync(out)).toEqual([]);
  });

  test.each([
    ["https://example.com/me/media-use/releases/download/v1/", "https://example.com/me/media-use"],
    ["https://example.com/files/v1", "https://example.com/files/v1"],
  ])("takes the homepage of %s to be %s", (url, homepage) => {
    expect(parseOptions(["--url", url]).homepage).toBe(homepage);
  });
});

describe("the formula", () => {
  const checksums = new Map(PLATFORMS.map((platform) => [platform, "0".repeat(64)]));

  test("has a description that Homebrew's audit allows", () => {
    const [, desc] = /desc "(.*)"/.exec(formula({ url: "u", homepage: "h", checksums }));
    expect(desc.length).toBeLessThan(80);
    expect(desc).not.toMatch(/^(an?|the|media.?use)\s|\.$/i);
  });

  test.each([
    [`https://github.com/me/media-use/releases/download/v${VERSION}`, false],
    ["https://github.com/me/media-use/releases/download/nightly", true],
    [`https://example.com/files/v${VERSION}`, true],
  ])("states its version only where Homebrew cannot scan it: %s", (url, isStated) => {
    expect(formula({ url, homepage: "h", checksums }).includes(`\n  version "${VERSION}"\n`)).toBe(isStated);
  });

  test("keeps a URL as text", () => {
    const text = formula({ url: "u", homepage: 'https://example.com/#{1}"', checksums });
    expect(text).toContain(String.raw`homepage "https://example.com/\#{1}\""`);
  });
});

describe("the notices", () => {
  let text = "";
  beforeAll(async () => {
    await buildPacks();
    text = notices(await buildBundle(scratchFolder()), { withRuntime: true });
  });

  test("name what is bundled, directly or not, and no tool that only builds or tests", () => {
    const names = [...text.matchAll(/^### (\S+) \d/gm)].map(([, name]) => name);
    expect(names).toEqual(expect.arrayContaining(["citty", "ofetch", "destr", "xmlchars"]));
    expect(names.filter((name) => ["typescript", "fast-check", "tar", "deno"].includes(name))).toEqual([]);
  });

  test("say where the source of MPL-2.0 code is, and give its terms", () => {
    expect(text).toMatch(/### mediabunny .*\n\nLicence: MPL-2\.0.*<https:\/\/github\.com\/\S+\/mediabunny>/);
    expect(text).toContain("Mozilla Public License Version 2.0");
  });

  test("credit the runtime and each media library", () => {
    for (const credit of ["JavaScriptCore", "Frank Wen", "Lucide", "sonic-pi-samples"]) {
      expect(text.includes(credit), credit).toBe(true);
    }
  });

  test("stop the build at a licence that nobody has accepted", () => {
    const folder = join(scratchFolder(), "node_modules/@scope/strict");
    writeFile(join(folder, "package.json"), '{"name":"@scope/strict","version":"1.0.0","license":"GPL-3.0"}');
    expect(() => notices([join(folder, "lib/index.js")], { withRuntime: false })).toThrow(
      "@scope/strict is bundled and states GPL-3.0",
    );
  });
});
