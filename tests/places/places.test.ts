import { expect, test } from "bun:test";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { cleanSvg } from "../../src/core/content/clean-svg.ts";
import { offers } from "../../src/providers/flag/provider.ts";
import { drawMap } from "../../src/providers/map/draw.ts";
import { readIndex } from "../../src/providers/shared/pack.ts";
import { batch, wishesOf } from "../font/support.ts";
import { sandbox } from "../support/sandbox.ts";

const idsIn = (svg) => [...svg.matchAll(/ id="([^"]*)"/g)].map(([, id]) => id);
const elementOf = (svg, code) => new RegExp(`<path id="${code}"[^>]*>`).exec(svg)?.[0];

/** The share of the picture's width or height that a country spans, and its longest straight edge. */
function measure(svg, code, size) {
  const rings = / d="(.*)"/.exec(elementOf(svg, code))[1].split("M").slice(1);
  const points = rings.map((ring) =>
    ring
      .replace("Z", "")
      .split("L")
      .map((point) => point.split(",").map(Number)),
  );
  const span = (axis) =>
    Math.max(...points.flat().map((point) => point[axis])) -
    Math.min(...points.flat().map((point) => point[axis]));
  const edges = points.flatMap((ring) =>
    ring.slice(1).map(([x, y], at) => Math.hypot(x - ring[at][0], y - ring[at][1])),
  );
  return {
    fills: Math.max(span(0) / size.width, span(1) / size.height),
    longest: Math.max(...edges) / size.width,
  };
}

test("a flag is found by name, adjective, code or emoji, and other flags stay icons", async () => {
  const asked = {
    "Spain flag emoji": "ES",
    "French flag": "FR",
    "🇧🇷": "BR",
    "🏴󠁧󠁢󠁳󠁣󠁴󠁿": "GB-SCT",
    "DEU flag": "DE",
    "flag es": "ES",
    "U.S. flag": "US",
    "Trinidad & Tobago flag": "TT",
    "flag of Papua New Guinea": "PG",
    "Italian flag, not the Irish one": "IT",
    "red flag": "bundled.icon",
    "finish flag": "bundled.emoji",
    "flag in red": "bundled.icon",
    "flag icon for a film about Spain": "bundled.icon",
    "Congo flag": "no_match",
    "New Mexico flag": "no_match",
  };
  const replies = await batch(sandbox(), "icon", Object.keys(asked));
  expect(replies.map(({ code, provenance }) => code ?? provenance.country ?? provenance.provider)).toEqual(
    Object.values(asked),
  );
});

test("every flag answers to its name, is safe as it is, and shares no id with another", async () => {
  const ids = [];
  const places = Object.entries(readIndex("flags").titles).filter(([code]) => code === code.toUpperCase());
  expect(places.length).toBeGreaterThan(249);
  for (const [code, title] of places) {
    for (const shape of ["", "round "]) {
      const { value } = await offers({ intent: `${shape}flag of ${title}` }).next();
      expect([title, value.provenance?.country]).toEqual([title, code]);
      const svg = value.content.bytes.toString();
      expect(cleanSvg(value.content.bytes, title) === value.content.bytes).toBe(true);
      const own = idsIn(svg);
      expect([...svg.matchAll(/(?:href="|url\()#([^")]*)/g)].filter(([, id]) => !own.includes(id))).toEqual(
        [],
      );
      ids.push(...own);
    }
  }
  expect(new Set(ids).size).toBe(ids.length);
});

test("a map has an element for each country, in the colours and size that were asked for", async () => {
  const box = sandbox();
  const [spain, europe, world, pinned] = await batch(box, "image", [
    { intent: "map of Spain", color: "navy", size: "600x800" },
    "map of Europe with Germany in #ff0000 and Malta in #00ff00",
    "world map without Antarctica",
    "dotted map of Italy showing Rome",
  ]);
  expect(spain).toMatchObject({ width: 600, height: 800, description: "map of Spain, without far islands" });
  expect(spain.provenance.borders).toContain("Natural Earth");
  expect(idsIn(box.read(spain.path))).toEqual(["ES"]);
  expect(elementOf(box.read(spain.path), "ES")).toContain('fill="#000080"');
  const fills = ["DE", "MT", "FR"].map(
    (code) => /fill="(.*?)"/.exec(elementOf(box.read(europe.path), code))?.[1],
  );
  expect(fills).toEqual(["#ff0000", "#00ff00", undefined]);
  expect(new Set(idsIn(box.read(world.path)))).toEqual(
    new Set(Object.keys(readIndex("maps")).filter((code) => code !== "AQ")),
  );
  expect([spain, europe, world, pinned].map(wishesOf)).toEqual([[], [], [], ["Rome"]]);
  expect(box.read(pinned.path)).toContain("<mask");
});

test("a map need not be called one, and what it is for is no place", async () => {
  const asked = [
    "Africa continent silhouette",
    "Ukraine and neighbouring countries",
    "Morocco travel map",
    "map of Peru with dotted borders",
  ];
  const replies = await batch(sandbox(), "image", asked);
  expect(replies.map((reply) => [reply.description, wishesOf(reply)])).toEqual([
    ["map of Africa", []],
    ["map of Ukraine, with the land around", []],
    ["map of Morocco", ["travel"]],
    ["map of Peru", ["dotted"]],
  ]);
});

test("any other place is a miss", async () => {
  const places = [
    "Texas",
    "Paris, France",
    "New Mexico",
    "Georgia, USA",
    "England",
    "Southeast Asia",
    "northern Italy",
    "the Congo",
    "Spain without Catalonia",
    "Italy with regions",
  ];
  const replies = await batch(
    sandbox(),
    "image",
    places.map((place) => `map of ${place}`),
  );
  expect(replies.map(({ code }) => code)).toEqual(places.map(() => "no_match"));
});

test("every country fills its frame or is a dot, and none is torn at the date line", () => {
  const size = { width: 1600, height: 900 };
  const world = drawMap({ region: "world", picked: {}, land: "#888888" }, size).svg;
  expect(cleanSvg(Buffer.from(world)).toString()).toBe(world);
  for (const code of Object.keys(readIndex("maps"))) {
    const { svg, region } = drawMap({ picked: { [code]: null }, land: "#888888" }, size);
    if (region) expect(elementOf(svg, code)).toContain('fill="#e4572e"');
    else expect([code, measure(svg, code, size).fills > 0.85]).toEqual([code, true]);
    if (!["RU", "FJ", "US", "NZ"].includes(code)) continue;
    for (const each of [svg, world])
      expect([code, measure(each, code, size).longest < 0.15]).toEqual([code, true]);
  }
});

test("a lost flag or map is made again from its record, whatever its prompt", async () => {
  const box = sandbox();
  const replies = [
    await box.resolve("icon", "round flag of Japan", "--size", "90x90"),
    await box.resolve("image", "Africa map with Kenya in teal"),
  ];
  const reworded = box
    .ledger()
    .map((line) => JSON.stringify({ ...line, provenance: { ...line.provenance, prompt: "x" } }));
  box.write(".media/manifest.jsonl", `${reworded.join("\n")}\n`);
  for (const lost of [box.path(".media/images"), join(box.home, ".media")])
    rmSync(lost, { recursive: true, force: true });
  await box.run(["verify", "--fix"]);
  expect(replies.map(({ path }) => box.exists(path))).toEqual([true, true]);
});
