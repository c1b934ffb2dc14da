import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { type Browser, chromium, type Page } from "playwright-core";
import { requireColor, toOklch } from "../../src/core/color.ts";
import { cleanSvg } from "../../src/core/content/clean-svg.ts";
import { unmetOf } from "../../src/core/intent/unmet.ts";
import { parseRequest } from "../../src/core/request.ts";
import { offers, restore } from "../../src/providers/background/provider.ts";
import { STYLES } from "../../src/providers/background/styles.ts";
import { sandbox } from "../support/sandbox.ts";

async function ask(intent, flags = {}) {
  return (await offers(parseRequest({ type: "image", intent, ...flags }), { had: [] }).next()).value;
}
const svgOf = (offer) => Buffer.from(offer.content.bytes).toString();

describe("choosing", () => {
  test.each([
    ["#ff5a26 background with concentric rings", true],
    ["dot grid on #ff5a26", true],
    ["hexagon pattern on a #ff5a26 background", true],
    ["#ff5a26 dots background", false],
    ["dot grid in #ff5a26", false],
  ])("in %s, the colour is the ground: %p", async (intent, isGround) => {
    const [ground, ...marks] = (await ask(intent)).provenance.colors;
    expect([ground === "#ff5a26", marks.includes("#ff5a26")]).toEqual([isGround, !isGround]);
  });

  test.each([
    ["plain navy gradient", {}, "navy"],
    ["pale pink to lavender gradient", {}, "pale pink and lavender"],
    ["gradient, not red", { color: "#1fae5e" }, "green"],
    ["#ff7a00 background", {}, "orange"],
    ["chalkboard", {}, "dark green"],
    ["paper texture", {}, "cream"],
    ["sunset gradient", {}, "sunset colours: dark purple, pink and orange"],
  ])("%s with %j is described as in %s", async (intent, flags, colors) => {
    expect((await ask(intent, flags)).description).toContain(`, in ${colors};`);
  });

  test.each([
    ["diagonal speed lines", "stripes"],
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
    ["halftone dot ground", "halftone"],
    ["chalkboard", "chalkboard"],
    ["warm linen texture", "linen"],
    ["light leak overlay", "light-leak"],
    ["canvas grain to break up flat colour", "grain"],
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
    "linen shirt",
    "blackboard with equations",
    "渐变背景的猫",
  ])("%s passes on", async (intent) => {
    expect((await ask(intent)).reason).toStartWith("draws only abstract backdrops");
  });

  test.each([
    ["dark navy gradient with subtle gold dots, top to bottom, for a fintech promo", []],
    ["9:16 gradient in warm cream", []],
    ["animated gradient, y2k feel", ["animated", "y2k"]],
    ["gradient like a forest", ["forest"]],
    ["red glow in the top left corner", ["top left"]],
    ["paper texture, pink and green", ["green"]],
  ])("%s leaves %j unmet", async (intent, wishes) => {
    expect(unmetOf((await ask(intent)).marks).map(({ wish }) => wish)).toEqual(wishes);
  });

  test("a shape in the intent sets the size", async () => {
    expect((await ask("9:16 gradient")).facts).toMatchObject({ width: 1080, height: 1920 });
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

describe("drawing again", () => {
  const restored = async (record) => (await Array.fromAsync(restore(record))).map(svgOf);

  test("needs the record, and not its prompt", async () => {
    for (const { key } of STYLES) {
      const offer = await ask(`subtle vertical ${key} background in dark teal and gold`, { size: "900x500" });
      const record = JSON.parse(JSON.stringify({ ...offer.facts, provenance: offer.provenance }));
      expect(await restored(record)).toEqual([svgOf(offer)]);
    }
  });

  test.each([
    ["layered blue waves background", "waves", ["#353cbd", "#2868f0", "#3e9bfc"], "7733fa554135"],
    ["warm paper texture", "paper", ["#ee5a5a"], "6ce2670b0e5f"],
    ["light leak overlay", "glow", ["#00121b", "#0b6e8a", "#14b0a0", "#6fd48a"], "0c0e9c64123f"],
    ["background gradient, no purple", "gradient", ["#6d3af0", "#e8488c", "#ffa062"], "386ea73afdec"],
    ["plain navy gradient behind text", "solid", ["#000080"], "8ffb885286b6"],
    ["pink watercolour wash", "gradient", ["#c2569b", "#f874b0", "#ffb7c8"], "a041f5172745"],
    ["red and white stripes", "stripes", ["#ffffff", "#e02d3c", "#ff6e52", "#c6153c"], "c747beb8b771"],
  ])("gives the bytes that 0.1.0 froze for %s", async (prompt, library_key, colors, hash) => {
    const drawn = await restored({ width: 1920, height: 1080, provenance: { prompt, library_key, colors } });
    expect(drawn.slice(0, 8).map((svg) => Bun.SHA256.hash(svg, "hex").slice(0, 12))).toContain(hash);
  });
});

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

  test("a mood only tints a material, and calm is quiet", async () => {
    for (const intent of ["warm paper texture", "soft warm grain texture", "warm linen texture"]) {
      const { l, c, h } = mean(await pixels(intent));
      expect([intent, l > 0.8, c < 0.06, h > 60 && h < 100]).toEqual([intent, true, true, true]);
    }
    expect(mean(await pixels("calm background for a meditation app")).c).toBeLessThan(0.05);
  }, 30_000);

  test("a soft colour is pale, a green chalkboard dark, and two-colour stripes solid", async () => {
    expect(mean(await pixels("soft blue gradient")).l).toBeGreaterThan(0.8);
    expect(mean(await pixels("green chalkboard")).l).toBeLessThan(0.4);
    const stripes = await pixels("red and white circus stripes");
    const shareOf = (isIt) => stripes.filter(isIt).length / stripes.length;
    expect(
      [shareOf(({ r, g }) => r > 200 && g < 80), shareOf(({ g }) => g > 220)].every((share) => share > 0.3),
    ).toBe(true);
  }, 30_000);

  test("a light leak is warm, and comes from an edge", async () => {
    const row = (await pixels("light leak overlay")).slice(70 * 320, 71 * 320);
    const edge = row[0].alpha > row[319].alpha ? row[0] : row[319];
    expect(edge.alpha).toBeGreaterThan(3 * row[160].alpha);
    expect(edge.r - edge.b).toBeGreaterThan(60);
  });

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

test("a colour that is ruled out is not among the stock colours", async () => {
  for (const [name, hue] of Object.entries({ purple: 300, blue: 262, pink: 350, green: 150, orange: 52 })) {
    for (const style of ["gradient", "mesh gradient", "bokeh", "confetti background", "aurora gradient"]) {
      const { provenance } = await ask(`${style} without ${name}`);
      const near = provenance.colors
        .map((hex) => toOklch(requireColor(hex)))
        .filter(({ c, h }) => c > 0.05 && Math.abs(((h - hue + 540) % 360) - 180) < 20);
      expect([style, name, near]).toEqual([style, name, []]);
    }
  }
});

describe("on brand", () => {
  const design = (canvas, accent) =>
    `---\ncolors:\n  canvas: "${canvas}"\n  text: "#ffffff"\n  accent: "${accent}"\n---\n`;
  const INTENT = "on-brand gradient background";

  test("a backdrop follows the design file as it comes and changes", async () => {
    const box = sandbox();
    expect((await box.resolve("image", INTENT)).unmet).toMatchObject([{ wish: "on-brand" }]);
    box.write("frame.md", design("#0a1f44", "#14b8a6"));
    const first = await box.resolve("image", INTENT);
    expect(first.provenance.colors).toEqual(["#0a1f44", "#14b8a6"]);
    expect(first.unmet).toBeUndefined();
    expect((await box.resolve("image", INTENT)).id).toBe(first.id);
    expect((await box.resolve("image", "brand teal gradient")).provenance.colors).toContain("#14b8a6");
    box.write("frame.md", design("#301008", "#ff5a1f"));
    expect((await box.resolve("image", INTENT)).provenance.colors).toEqual(["#301008", "#ff5a1f"]);
  }, 60_000);

  test("another project does not get it from the global cache", async () => {
    const box = sandbox();
    box.write("frame.md", design("#0a1f44", "#14b8a6"));
    await box.resolve("image", INTENT);
    box.write("other/notes.txt", "");
    const other = await box.resolve("image", INTENT, "--project", "other");
    expect(other.provenance.colors).not.toContain("#14b8a6");
  }, 30_000);
});
