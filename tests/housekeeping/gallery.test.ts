import { afterAll, beforeAll, expect, test } from "bun:test";
import { rmSync } from "node:fs";
import { type Browser, chromium } from "playwright-core";
import { encoded, ffmpeg, png, svg, wav } from "../support/media.ts";
import { command, sandbox } from "../support/sandbox.ts";
import { frozen, writeLedger } from "./project.ts";

const MARKUP = `"><img src=x onerror="document.title='ran'"></script><b>&amp;`;
const INVERTING_CUBE = "LUT_3D_SIZE 2\n1 1 1\n0 1 1\n1 0 1\n0 0 1\n1 1 0\n0 1 0\n1 0 0\n0 0 0\n";

let browser: Browser;
beforeAll(async () => {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
  browser = await chromium.launch({ executablePath: Bun.which("chromium"), args });
});
afterAll(() => browser.close());

async function open(box) {
  const { url } = await box.json(["gallery"]);
  const page = await (
    await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] })
  ).newPage();
  const [requests, errors] = [[], []];
  page.on("request", (request) => requests.push(request.url()));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(url);
  const card = (id) => page.locator("article", { has: page.locator("h2", { hasText: id }) });
  const shown = () => page.$$eval("article:not([hidden]) h2", (all) => all.map((h) => h.firstChild.data));
  return { page, requests, errors, card, shown };
}

test("the page shows, plays, filters and copies from file://, and users' text stays text", async () => {
  const box = sandbox({ name: "<b>film" });
  const odd = "assets/50% #1 é?.png";
  writeLedger(
    box,
    frozen(box, "image_001", "png", png({ width: 40 }), { path: odd, description: MARKUP, license: MARKUP }),
    frozen(box, "icon_001", "svg", svg(), { description: "Café sign" }),
    frozen(box, "sfx_001", "wav", wav({ seconds: 5 }), { provenance: { license: "CC-BY-4.0" } }),
    frozen(box, "video_001", "webm", encoded("webm")),
    { id: "image_002", type: MARKUP, path: "../outside.png", description: { odd: true }, grading: 3 },
  );
  box.write("index.html", "sfx_001");
  const { page, requests, errors, card, shown } = await open(box);

  await page.waitForFunction(() => document.querySelector("img").naturalWidth === 40);
  await page.waitForFunction(() => document.querySelector("video").videoWidth === 64);
  expect(await card("image_001").locator("dd").first().textContent()).toBe(MARKUP);
  expect([await page.title(), await page.locator("b").count()]).toEqual(["<b>film · media", 0]);
  expect(await card("icon_001").locator("img").count()).toBe(2);
  expect(await card("sfx_001").locator(".tag").allTextContents()).toEqual([
    "used",
    "CC-BY-4.0",
    "credit required",
  ]);

  await card("sfx_001").locator(".play").click();
  await page.waitForFunction(() => document.querySelector("audio").currentTime > 0);
  await card("image_001").getByText("Copy path").click();
  await card("image_001").getByText("Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(odd);

  await page.fill("#filter", "SIGN cafe");
  expect(await shown()).toEqual(["icon_001"]);
  await page.fill("#filter", "");
  await page.locator("nav").getByText("Used", { exact: true }).click();
  expect(await shown()).toEqual(["sfx_001"]);
  expect(requests.filter((url) => !/^(file|data):/.test(url) || url.includes("outside"))).toEqual([]);
  expect(errors).toEqual([]);
});

test("a look is applied to the test picture, or said to be impossible to show", async () => {
  const box = sandbox();
  const preset = (id, name) => ({ id, type: "grade", grading: { preset: name, intensity: 1 } });
  writeLedger(
    box,
    preset("grade_001", "neutral"),
    preset("grade_002", "mono-clean"),
    preset("grade_003", "editorial-halftone"),
    frozen(box, "lut_001", "cube", INVERTING_CUBE),
    frozen(box, "lut_002", "cube", "broken"),
  );
  const { card } = await open(box);
  const sky = (id) =>
    card(id)
      .locator("img")
      .evaluate(async (picture) => {
        await picture.decode();
        const context = new OffscreenCanvas(1, 1).getContext("2d");
        context.drawImage(picture, 0, 0);
        return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
      });
  const plain = await sky("grade_001");
  expect(new Set(plain).size).toBe(3);
  expect(new Set(await sky("grade_002")).size).toBe(1);
  expect(await sky("lut_001")).toEqual(plain.map((level) => 255 - level));
  expect(await card("grade_003").textContent()).toContain("Only the renderer");
  expect(await card("lut_002").textContent()).toContain("cannot be read");
});

test("of 1,000 assets, only those near the screen are loaded", async () => {
  const box = sandbox();
  const records = Array.from({ length: 1000 }, (_, n) =>
    n % 2
      ? frozen(box, `sfx_${n}`, "wav", wav({ seconds: 0.01 }))
      : frozen(box, `image_${n}`, "png", png({ seed: n })),
  );
  writeLedger(box, ...records);
  const { page, requests, card, shown } = await open(box);
  expect(await shown()).toHaveLength(1000);
  expect(requests.length).toBeLessThan(150);
  await page.fill("#filter", "image_998");
  expect(await shown()).toEqual(["image_998"]);
  await card("image_998")
    .locator("img")
    .first()
    .evaluate((picture) => picture.decode());
});

test("takes stand together with what was asked and not honoured, and the copied command gives another", async () => {
  const box = sandbox();
  const intent = "-whoosh, it's $HOME";
  const ask = (...flags) =>
    box.json(["resolve", "-t", "sfx", `--intent=${intent}`, "--duration", "9", ...flags]);
  await ask();
  await box.resolve("sfx", "pop");
  await ask("--another");
  const { page, card, shown, errors } = await open(box);
  expect(await shown()).toEqual(["sfx_003", "sfx_001", "sfx_002"]);
  expect(await page.locator(".takes .tag", { hasText: "take" }).allTextContents()).toEqual([
    "current take",
    "earlier take",
  ]);
  expect(await card("sfx_003").textContent()).toMatch(
    /Asked -whoosh, it's \$HOME --duration 9.*Not honoured --duration 9/s,
  );

  const copied = await card("sfx_003").getByText("for another").getAttribute("data-copy");
  const script = copied.replace("media-use", '"$@"');
  await Bun.spawn(["/bin/sh", "-c", script, "sh", ...command], { cwd: box.project, env: box.environment })
    .exited;
  expect((await ask()).id).toBe("sfx_004");
  const reworded = await box.resolve("sfx", "a pop", "--another");
  expect(box.ledger().filter(({ sha256 }) => sha256 === reworded.sha256)).toHaveLength(1);

  await card("sfx_002")
    .getByText(/^peak [\d.]+ s$/)
    .waitFor();
  const heights = (await card("sfx_002").locator("path").getAttribute("d"))
    .match(/(?<=v)[\d.]+/g)
    .map(Number);
  expect([heights.length, Math.max(...heights), heights.at(-1) < 20]).toEqual([64, 102, true]);
  expect(errors).toEqual([]);
});

test("fonts, colours and credits are shown, and every word of a card can be filtered by", async () => {
  const box = sandbox();
  box.write("frame.md", "- Primary: #0b3d91\n- Accent: #fc3d21\n- Font: Lora\n");
  const song = box.write("song.wav", wav({ seconds: 4 }));
  await box.resolve("bgm", "theme", "--from", song, "--credit", "Tune by Zoë Brandt");
  await box.resolve("brand", "ours");
  await box.resolve("font", "Lora");
  await box.resolve("icon", "rocket");
  box.write("index.html", "bgm_001 icon_001");
  const { page, card, shown, errors } = await open(box);
  await page.waitForFunction(() =>
    [...document.fonts].some(({ family, status }) => family.includes("Lora") && status === "loaded"),
  );
  expect(
    await card("brand_001")
      .locator("rect")
      .evaluateAll((all) => all.map((rect) => rect.getAttribute("fill"))),
  ).toEqual(["#0b3d91", "#fc3d21"]);
  const { stdout } = await box.run(["credits"]);
  expect(await page.getByText("Copy credits").getAttribute("data-copy")).toBe(stdout.trimEnd());
  expect(await page.locator("aside .tag").allTextContents()).toEqual(["required", "courtesy"]);
  for (const words of ["zoe brandt", "bgm_001.wav", "credit required"]) {
    await page.fill("#filter", words);
    expect(await shown()).toEqual(["bgm_001"]);
  }

  await card("bgm_001").locator(".seek").fill("0.5");
  await page.waitForFunction(() => document.querySelector("audio").currentTime === 2);
  await page.fill("#filter", "rocket");
  await card("icon_001").getByLabel("Enlarge").press("Enter");
  expect((await page.locator("dialog img").boundingBox()).height).toBeGreaterThan(500);
  await page.keyboard.press("Escape");
  await page.setViewportSize({ width: 360, height: 700 });
  await page.fill("#filter", "");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(errors).toEqual([]);
});

test("a sound that was deleted is told from a video that cannot be decoded", async () => {
  const box = sandbox();
  const sound = frozen(box, "sfx_001", "wav", wav());
  writeLedger(
    box,
    sound,
    frozen(box, "video_001", "mp4", ffmpeg("-f lavfi -i testsrc=size=64x48:duration=1 -c:v mpeg4", "mp4")),
  );
  const { card } = await open(box);
  rmSync(box.path(sound.path));
  await card("sfx_001").locator(".play").click();
  const fault = (id) => card(id).locator("[data-fault]").getAttribute("data-fault");
  expect([await fault("sfx_001"), await fault("video_001")]).toEqual([
    expect.stringContaining("missing"),
    expect.stringContaining("cannot play"),
  ]);
});

test("a WAV file that is cut short has its card like any other", async () => {
  const box = sandbox();
  writeLedger(box, frozen(box, "sfx_001", "wav", wav().subarray(0, 500)));
  expect(await (await open(box)).shown()).toEqual(["sfx_001"]);
});

test("a copy of a credited file has its credit on the page, as in `credits`", async () => {
  const box = sandbox();
  const provenance = { license: "CC-BY-4.0", credit: "Theme by Ann" };
  writeLedger(
    box,
    frozen(box, "bgm_001", "wav", wav(), { provenance }),
    frozen(box, "bgm_002", "wav", wav()),
  );
  box.write("index.html", `<audio src="${box.ledger()[1].path}"></audio>`);
  const { page, card } = await open(box);
  expect(await card("bgm_002").textContent()).toContain("credit required");
  expect(await page.locator("#credits").textContent()).toContain("Theme by Ann");
});
