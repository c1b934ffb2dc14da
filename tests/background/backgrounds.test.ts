import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { type Browser, chromium, type Page } from "playwright-core";
import { toOklch } from "../../src/core/color.ts";
import { cleanSvg } from "../../src/core/content/clean-svg.ts";
import { parseRequest } from "../../src/core/request.ts";
import { offers } from "../../src/providers/background/provider.ts";
import { STYLES } from "../../src/providers/background/styles.ts";
import { sandbox } from "../support/sandbox.ts";

async function ask(intent, flags = {}) {
  return (await offers(parseRequest({ type: "image", intent, ...flags }), { had: [] }).next()).value;
}
const svgOf = (offer) => Buffer.from(offer.content.bytes).toString();

describe("choosing", () => {
  test.each([
    ["Teal-to-blue GRADIENT", "gradient"],
    ["blurry colourful blobs behind a glass card", "mesh-gradient"],
    ["dot grid", "dots"],
    ["navy gradient with gold dots and grain", "gradient+dots+grain"],
    ["gradient with lots of negative space, no grain", "gradient"],
    ["backdrop for the star rating grid", "gradient"],
    ["white background", "solid"],
    ["dark background, no gradient", "solid"],
    ["tiny stars on black", "stars"],
    ["fintech gradient, y2k feel", "gradient"],
  ])("%s draws %s", async (intent, key) => {
    expect((await ask(intent)).provenance.library_key).toBe(key);
  });

  test.each([
    "waves",
    "ocean waves background",
    "five gold stars",
    "a violinist with bokeh",
    "gradient background with a sailboat",
    "gradient descent",
    "wood grain texture",
    "snow background",
    "snowy white background",
    "sunset background",
    "渐变背景的猫",
  ])("%s passes on", async (intent) => {
    expect((await ask(intent)).reason).toStartWith("draws only abstract backdrops");
  });

  test("what a miss names as nearest resolves", async () => {
    const { nearest } = await ask("waves");
    expect(nearest).not.toBeEmpty();
    for (const intent of nearest) expect((await ask(intent)).content).toBeDefined();
  });
});

test.each(["1x1", "16384x1", "1080x1920", "16384x16384"])(
  "every style is a small, clean SVG at %s",
  async (size) => {
    for (const { key } of STYLES) {
      const offer = await ask(`${key} background`, { size });
      expect(offer.provenance.library_key).toBe(key);
      expect(svgOf(offer)).not.toMatch(/NaN|Infinity|undefined|href|url\([^#]/);
      expect(offer.content.bytes.length).toBeLessThan(400_000);
      expect(Buffer.from(cleanSvg(offer.content.bytes)).toString()).toBe(svgOf(offer));
    }
  },
);

describe("in Chromium", () => {
  let browser: Browser;
  let page: Page;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: Bun.which("chromium") });
    page = await browser.newPage();
  }, 60_000);
  afterAll(() => browser?.close());

  /** The pixels of an <img> of the background, 320 by 180, in reading order. */
  async function pixels(intent, flags) {
    const channels = await page.evaluate(
      async (svg) => {
        const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
        await image.decode();
        const context = new OffscreenCanvas(320, 180).getContext("2d");
        context.drawImage(image, 0, 0, 320, 180);
        return context.getImageData(0, 0, 320, 180).data.join();
      },
      svgOf(await ask(intent, flags)),
    );
    const values = channels.split(",").map(Number);
    return Array.from({ length: 320 * 180 }, (_, at) => {
      const [r, g, b, alpha] = values.slice(at * 4, at * 4 + 4);
      return { r, g, b, alpha };
    });
  }
  const mean = (all) => {
    const [r, g, b] = ["r", "g", "b"].map(
      (name) => all.reduce((sum, each) => sum + each[name], 0) / all.length,
    );
    return toOklch({ r, g, b });
  };

  test("every style fills the frame and shows more than one colour", async () => {
    for (const { key } of STYLES.filter((style) => style.key !== "solid")) {
      const all = await pixels(`${key} background`);
      expect(
        all.every(({ alpha }) => alpha === 255),
        key,
      ).toBe(true);
      expect(new Set(all.map(({ r, g, b }) => r + g + b)).size, key).toBeGreaterThan(4);
    }
  }, 60_000);

  test("tone and colour are those asked for", async () => {
    const purple = mean(await pixels("dark purple gradient"));
    expect(purple.l).toBeLessThan(0.4);
    expect(purple.h).toBeWithin(280, 330);
    expect(mean(await pixels("pastel mesh gradient")).l).toBeGreaterThan(0.82);
    expect(mean(await pixels("white grid on navy")).l).toBeLessThan(0.4);
    expect(mean(await pixels("navy grid on white")).l).toBeGreaterThan(0.88);
    expect(mean(await pixels("gradient", { color: "#e02020" })).h).toBeWithin(15, 45);
    expect(mean(await pixels("green gradient, no purple")).h).toBeWithin(130, 170);
    expect((await pixels("solid background", { color: "#123456" }))[0]).toEqual({
      r: 18,
      g: 52,
      b: 86,
      alpha: 255,
    });
  }, 30_000);

  test("a gradient runs from its first colour to its last, in the direction asked for", async () => {
    const all = await pixels("#ff0000 to #0000ff gradient, top to bottom");
    expect(all[319].r).toBeGreaterThan(245);
    expect(all.at(-320).b).toBeGreaterThan(245);
  });

  test("an overlay can be seen through", async () => {
    const all = await pixels("white grid overlay");
    expect(all.filter(({ alpha }) => alpha === 0).length).toBeGreaterThan(all.length / 3);
    expect(all.find(({ alpha }) => alpha > 10).r).toBeGreaterThan(240);
  });
});

describe("through the command", () => {
  test("a request gives the same bytes on any machine, and --another gives others", async () => {
    const [one, other] = [sandbox(), sandbox()];
    const [first, same] = await Promise.all(
      [one, other].map((each) => each.resolve("image", "bokeh", "--size", "1080x1920")),
    );
    const another = await one.resolve("image", "bokeh", "--size", "1080x1920", "--another");
    expect(first).toMatchObject({ source: "generated", width: 1080, height: 1920 });
    expect(other.read(same.path)).toBe(one.read(first.path));
    expect(one.read(another.path)).not.toBe(one.read(first.path));
  }, 30_000);

  test("a --color that is no colour is a usage error", async () => {
    const { status, stderr } = await sandbox().run([
      "resolve",
      "--type",
      "image",
      "--intent",
      "gradient",
      "--color",
      "blurple",
    ]);
    expect(status).toBe(2);
    expect(stderr).toContain('"blurple" is not a colour');
  });
});

test("a dark colour beside a light is its sky, and the other colours shine", async () => {
  const { provenance } = await sandbox().resolve("image", "midnight navy aurora with #ff66aa");
  expect(provenance.colors).toContain("#ff66aa");
});
