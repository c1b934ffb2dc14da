import { expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { choose } from "../../src/providers/font/choose.ts";
import { TAGS } from "../../src/providers/font/vocabulary.ts";
import { wantedFont } from "../../src/providers/font/wanted.ts";
import { readIndex } from "../../src/providers/shared/pack.ts";
import { sandbox } from "../support/sandbox.ts";
import { batch, trueType, wishesOf } from "./support.ts";

const familiesFor = async (requests, box = sandbox()) =>
  (await batch(box, "font", requests)).map((reply) => reply.family ?? reply.code);

test("a font is one stylesheet, with its licence beside it", async () => {
  const box = sandbox();
  const { stdout, stderr } = await box.run(["resolve", "--type", "font", "--intent", "Space Grotesk"]);
  expect([stdout, stderr]).toEqual(["resolved font_001 → .media/fonts/font_001.css (font)\n", ""]);
  const [record] = box.ledger();
  expect(record).toMatchObject({
    family: "Space Grotesk",
    weights: [300, 400, 500, 600, 700],
    styles: ["normal"],
  });
  expect(box.read(record.license_text)).toContain("SIL Open Font License");
  box.write("index.html", `<link rel="stylesheet" href="${record.path}">`);
  expect((await box.run(["credits"])).stdout).toBe("Space Grotesk typeface (OFL-1.1)\n");
});

test("every bundled family answers to its own name, and has only tags that can be asked for", async () => {
  const families = readIndex("fonts");
  expect(families.length).toBeGreaterThanOrEqual(80);
  const replies = await batch(
    sandbox(),
    "font",
    families.map(({ family }) => family),
  );
  expect(replies.map(({ family, unmet }) => [family, unmet])).toEqual(
    families.map(({ family }) => [family, undefined]),
  );
  const tags = families.flatMap(({ tags }) => tags.split(" "));
  expect(new Set(tags)).toEqual(new Set([...TAGS, "bold", "thin", "italic"]));
});

test("a name never gets a look-alike", async () => {
  const names = [
    "Inter Tight",
    "Roboto Mono",
    "Nunito Sans",
    "barlow condensed",
    "Clear Sans",
    "Source Sans 3",
    "Google Sans",
    "Playfair",
    "Comic Sans",
  ];
  expect(await familiesFor(names)).toEqual(names.map(() => "no_match"));
  const [helvetica, alike] = await batch(sandbox(), "font", ["helvetica neue bold", "something like Futura"]);
  expect(helvetica).toMatchObject({ code: "no_match", nearest: ["Inter"] });
  expect(alike.family).toBe("Jost");
});

test("no open family of several words is taken for a description", async () => {
  const list = readFileSync(join(import.meta.dirname, "../../assets/words/families.txt"), "utf8");
  const names = list.split("\n").filter((name) => name.includes(" "));
  const families = readIndex("fonts");
  const others = [];
  for (const name of [...names, "share tech mono", "old standard tt", "covered by your grace, bold"]) {
    const { fitting = [] } = choose(await wantedFont({ intent: name }), families);
    others.push(...fitting.filter(({ family }) => family !== name).map(({ family }) => [name, family]));
  }
  expect(names.length).toBeGreaterThan(1000);
  expect(others).toEqual([]);
});

test("a description gets a family of that kind, and none that it rules out", async () => {
  const asked = {
    "elegant serif for headlines": "Playfair Display",
    "elegant serif, not Playfair Display": "EB Garamond",
    "handwritten font for a menu": "Caveat",
    "monospace for code": "JetBrains Mono",
    "bold condensed sans": "Oswald",
    "'Lato', system-ui, sans-serif": "Lato",
    "font for a lobster restaurant": "Fraunces",
    "doctor's messy handwriting": "Caveat",
    "ff meta serif": "no_match",
    "acme serif": "no_match",
    "luxurious script": "Great Vibes",
    "beauty salon signature": "Sacramento",
    "digital timer digits": "DSEG7 Classic",
    "art nouveau": "no_match",
  };
  expect(await familiesFor(Object.keys(asked))).toEqual(Object.values(asked));
});

test("weights, italics and looks that a family lacks are unmet", async () => {
  const asked = [
    "Bebas Neue bold",
    "Oswald 300 and 900 italic",
    "Inter semi-bold italic",
    "Lora, futuristic",
  ];
  const replies = await batch(sandbox(), "font", asked);
  expect(replies.map(wishesOf)).toEqual([["bold"], ["900", "italic"], [], ["futuristic"]]);
});

test("a language requires its letters", async () => {
  const inScript = ["ru", "el", "ar", "he", "hi", "th"].map((lang) => ({ intent: "sans serif", lang }));
  expect(await familiesFor(inScript)).toEqual([
    "Inter",
    "Inter",
    "Noto Sans Arabic",
    "Heebo",
    "Noto Sans Devanagari",
    "Noto Sans Thai",
  ]);
  const others = [
    { intent: "Poppins", lang: "pl" },
    { intent: "Poppins", lang: "vi" },
    { intent: "Lora", lang: "sr-Latn" },
    { intent: "Lora", lang: "sr" },
    "font for Thai subtitles",
    "Japanese font",
  ];
  expect(await familiesFor(others)).toEqual([
    "Poppins",
    "no_match",
    "Lora",
    "no_match",
    "Noto Sans Thai",
    "no_match",
  ]);
});

test("the brand font follows the design file", async () => {
  const box = sandbox();
  expect((await box.resolve("font", "brand font")).fix).toContain("frame.md");
  box.write("frame.md", "## Type\n- Body: Lora, serif\n- Display: **Anton**\n");
  expect(await familiesFor(["brand font", "our headline font"], box)).toEqual(["Lora", "Anton"]);
  box.write("frame.md", "---\nfont: Gotham, Montserrat, sans-serif\n---\n");
  expect(await box.resolve("font", "brand font")).toMatchObject({
    code: "no_match",
    nearest: ["Montserrat"],
  });
});

test("a lost font comes back, and a clone that converts line endings keeps its hashes", async () => {
  const box = sandbox();
  await box.resolve("sfx", "whoosh");
  const { path, license_text } = await box.resolve("font", "Lato");
  for (const lost of [box.path(path), box.path(license_text), join(box.home, ".media")])
    rmSync(lost, { recursive: true, force: true });
  await box.run(["verify", "--fix"]);
  const git = (...args) =>
    spawnSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...args], { cwd: box.project });
  git("init");
  git("add", "-A");
  git("commit", "-m", "media");
  git("clone", "-c", "core.autocrlf=true", ".", "../clone");
  expect(box.read("../clone/.media/index.md")).toContain("\r\n");
  for (const file of [path, license_text]) expect(box.bytes(`../clone/${file}`)).toEqual(box.bytes(file));
  expect((await box.run(["verify"], { cwd: box.path("../clone") })).status).toBe(0);
});

test("Chromium draws the frozen faces offline, at two weights, in Polish and Vietnamese", async () => {
  const box = sandbox();
  const bundled = await box.resolve("font", "Space Grotesk");
  const own = await box.json([
    "resolve",
    "--type",
    "font",
    "--from",
    box.write("../own.ttf", trueType("latin-700-normal", '";}</a\\')),
  ]);
  const lines = [400, 700].map(
    (weight) => `<span style="font: ${weight} 40px 'Space Grotesk'">Zażółć gęślą jaźń, Tiếng Việt</span>`,
  );
  const links = [bundled, own].map(({ path }) => `<link rel="stylesheet" href="${path}">`);
  box.write("index.html", `<meta charset="utf-8">${links.join("")}${lines.join("<br>")}<b>Own</b>`);
  const browser = await chromium.launch({
    executablePath: Bun.which("chromium"),
    args: ["--host-resolver-rules=MAP * ~NOTFOUND"],
  });
  try {
    const page = await browser.newPage();
    await page.goto(`file://${box.path("index.html")}`);
    const widths = await page.evaluate(async (family) => {
      document.querySelector("b").style.fontFamily = CSS.escape(family);
      document.body.getBoundingClientRect();
      await document.fonts.ready;
      return [...document.querySelectorAll("span")].map((span) => span.getBoundingClientRect().width);
    }, own.family);
    expect(widths[0]).not.toBe(widths[1]);
    const session = await page.context().newCDPSession(page);
    const { root } = await session.send("DOM.getDocument");
    await session.send("CSS.enable");
    const { nodeIds } = await session.send("DOM.querySelectorAll", {
      nodeId: root.nodeId,
      selector: "span, b",
    });
    const used = await Promise.all(
      nodeIds.map((nodeId) => session.send("CSS.getPlatformFontsForNode", { nodeId })),
    );
    expect(used.map(({ fonts }) => fonts.length > 0 && fonts.every((font) => font.isCustomFont))).toEqual([
      true,
      true,
      true,
    ]);
    expect(box.read(own.path)).not.toContain("<");
  } finally {
    await browser.close();
  }
});
