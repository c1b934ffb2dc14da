import { expect, test } from "bun:test";
import { symlinkSync } from "node:fs";
import { findUses, usersOf } from "../../src/core/housekeeping/references/scan.ts";
import { sandbox, scratchFolder, writeFile } from "../support/sandbox.ts";

const PATH = ".media/audio/sfx/sfx_001.mp3";
const ASSETS = [
  { id: "sfx_001", type: "sfx", path: PATH },
  { id: "sfx_012", type: "sfx", path: ".media/audio/sfx/sfx_012.mp3" },
  { id: "bgm_001", type: "bgm", path: "assets/Café & tea (1).mp3" },
  { id: "voice_001", type: "voice", path: "assets/narration.wav" },
  { id: "image_001", type: "image", path: "assets/a/logo.png" },
  { id: "image_002", type: "image", path: "assets/b/logo.png" },
  { id: "hero", type: "image", path: ".media/images/首页.jpg" },
  { id: "grade_001", type: "grade", grading: { preset: "warm-daylight" } },
];

async function usedIds(box, assets = ASSETS) {
  const uses = await findUses(box.project, assets);
  return assets
    .filter((asset) => uses.has(asset))
    .map(({ id }) => id)
    .join(" ");
}

const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["a relative path", "a/b/c/scene.html", `<audio src="../../../${PATH}?v=2#t=1">`, "sfx_001"],
  ["another letter case", "a.CSS", `url(${PATH.toUpperCase()})`, "sfx_001"],
  ["a URL-encoded path", "a.html", 'src="assets%2FCaf%C3%A9%20%26%20tea%20%281%29.mp3"', "bgm_001"],
  ["HTML entities", "a.html", 'src="assets&#x2F;Caf&eacute; &amp; tea &#40;1).mp3"', "bgm_001"],
  [
    "JSON escapes",
    "a.json",
    String.raw`["assets\/Caf\u00e9 \u0026 tea (1).mp3", "\u9996\u9875.jpg"]`,
    "bgm_001 hero",
  ],
  [
    "JSON inside an attribute",
    "a.html",
    String.raw`"[&quot;Caf\u00e9%20&amp;%20tea (1).mp3&quot;]"`,
    "bgm_001",
  ],
  ["CSS escapes", "a.css", String.raw`url(assets/Caf\e9 \ &\ tea\ \(1\).mp3)`, "bgm_001"],
  ["a Markdown escape", "a.md", String.raw`Use sfx\_001 here`, "sfx_001"],
  ["decomposed accents", "a.html", "Café & tea (1).mp3".normalize("NFD"), "bgm_001"],
  ["backslashes", "a.bat", String.raw`play assets\narration.wav`, "voice_001"],
  ["an id in a script", "a.ts", 'play(base + ["sfx_012"][0] + ".mp3")', "sfx_012"],
  ["an id that a script completes", "a.js", `play(\`sfx_00\${n}\`)`, "sfx_001"],
  ["an id that a script builds", "a.js", 'play("sfx_" + pad(n))', "sfx_001 sfx_012"],
  ["a folder that a script completes", "a.js", `show(\`./.media/images/\${name}.jpg\`)`, "hero"],
  ["a folder in a constant", "a.js", 'const DIR = ".media/images/"; img.src = DIR + name + ".png"', "hero"],
  ["a folder joined from its parts", "a.mjs", 'path.join(root, ".media", "images", name)', "hero"],
  ["a folder joined in Python", "a.py", 'Path(".media") / "audio" / name', "sfx_001 sfx_012"],
  ["one file joined from its parts", "a.js", 'join("assets", "narration.wav")', "voice_001"],
  ["a glob", "a.ts", 'import.meta.glob("./.media/**/*.png")', "sfx_001 sfx_012 hero"],
  ["a folder that a shell copies", "a.sh", "cp -r .media/audio/sfx out", "sfx_001 sfx_012"],
  ["a folder of the user's own", "a.js", "const base = 'assets/a/';", "image_001"],
  ["a folder in settings", "a.json", '{"pictures": ".media/images"}', "hero"],
  ["no folder that settings exclude", "tsconfig.json", '{"exclude": [".media", "assets/**"]}', ""],
  ["no folder in an ignore file", ".hyperframesignore", "!/.media/images/", ""],
  ["no folder in a word or a property", "a.js", "const assets = window.media; // our assets", ""],
  ["a free-form id", "a.yaml", "cover: hero", "hero"],
  ["an inline grade's preset", "a.html", `data-color-grading='{"preset":"warm-daylight"}'`, "grade_001"],
  ["one of two namesakes", "a.html", "assets/b/logo.png", "image_002"],
  ["either of two namesakes", "a.html", "logo.png", "image_001 image_002"],
  ["a recipe", ".media/recipes/promo/frame.md", PATH, "sfx_001"],
  ["UTF-16", "a.html", utf16("\ufeff首页.jpg"), "hero"],
  ["big-endian UTF-16", "a.html", utf16("\ufeff首页.jpg").swap16(), "hero"],
  ["UTF-16 with no mark", "a.html", utf16(PATH), "sfx_001"],
  ["a name across two chunks of a large file", "a.js", `${" ".repeat(3 * 2 ** 20 - 4)}sfx_001`, "sfx_001"],
  ["no longer id or name", "a.html", "sfx_0010 xsfx_001 old-logo.png heroes logo.pngs", ""],
  ["no example in prose", "README.md", "Files are at .media/images/{id}.jpg", ""],
  ["nothing in node_modules", "a/node_modules/b/a.js", PATH, ""],
  ["nothing in .git", ".git/COMMIT_EDITMSG", PATH, ""],
  ["nothing in the rest of .media", ".media/gallery.html", PATH, ""],
  ["nothing in an agent's skills", ".claude/skills/media-use/SKILL.md", PATH, ""],
])("the scan finds %s", async (_, file, content, ids) => {
  const box = sandbox();
  box.write(file, content);
  expect(await usedIds(box)).toBe(ids);
});

test("a grade keeps the LUT that it names, but not its own", async () => {
  const withLut = (id, src, path) => ({ id, type: "grade", path, grading: { lut: { src } } });
  const lut = { id: "lut_001", type: "lut", path: ".media/luts/lut_001.cube" };
  const own = ".media/luts/grade_002.cube";
  const uses = await findUses(sandbox().project, [
    lut,
    withLut("grade_001", lut.path),
    withLut("grade_002", own, own),
  ]);
  expect([uses.size, usersOf(uses, lut)]).toEqual([1, ["grade_001"]]);
});

test("a link to an asset uses it, linked scenes are read, and a loop of links ends", async () => {
  const box = sandbox();
  const shared = scratchFolder();
  writeFile(`${shared}/scene.html`, "sfx_012");
  symlinkSync(PATH, box.path("intro.mp3"));
  symlinkSync(shared, box.path("scenes"));
  symlinkSync(shared, `${shared}/again`);
  symlinkSync("..", box.path("up"));
  expect(await usedIds(box)).toBe("sfx_001 sfx_012");
});
