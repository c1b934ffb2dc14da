import { describe, expect, test } from "bun:test";
import { unmetOf } from "../../src/core/intent/unmet.ts";
import { offers, restore } from "../../src/providers/color/grade.ts";
import { LOOKS } from "../../src/providers/color/library.ts";
import { chooseLooks } from "../../src/providers/color/reading/choose.ts";
import { transformFor } from "../../src/providers/color/transform.ts";

const treatmentOf = (intent, type = "lut") => chooseLooks(intent, type).treatments[0];

function through(intent, r, g = r, b = r) {
  const { look, changes, strength } = treatmentOf(intent);
  const color = { r, g, b };
  transformFor([...(look?.stages ?? []), changes], strength)(color);
  return color;
}

function warmth(intent, grey = 0.5) {
  const { r, b } = through(intent, grey);
  return r - b;
}

test("every look answers its own key and names, unchanged", () => {
  for (const look of LOOKS) {
    for (const name of [look.key, ...(look.names?.split(", ") ?? [])]) {
      const { look: found, changes } = treatmentOf(name, "grade") ?? {};
      expect([name, found?.key, changes]).toEqual([name, look.key, {}]);
    }
  }
});

test("no look turns a grey ramp back on itself", () => {
  for (const { key } of LOOKS.filter((look) => look.stages)) {
    const lumas = Array.from({ length: 33 }, (_, step) => through(key, step / 32)).map(
      ({ r, g, b }) => 0.2126 * r + 0.7152 * g + 0.0722 * b,
    );
    expect([key, lumas.every((luma, at) => luma >= (lumas[at - 1] ?? 0) - 1e-9)]).toEqual([key, true]);
  }
});

test.each([
  ["remove the fluorescent green cast", undefined],
  ["restore faded family photos", undefined],
  ["underwater correction", undefined],
  ["fix night footage", "night-lift"],
  ["fix the exposure and add sepia", "sepia"],
])("what is to be mended names no look: %s", (intent, key) => {
  expect(treatmentOf(intent, "grade")?.look?.key).toBe(key);
});

test.each([
  ["hot pink", undefined],
  ["red and gold wedding", undefined],
  ["pink wedding", "pastel-dream"],
  ["moody green", "moody-thriller"],
])("an association gives way to a colour that it lacks: %s", (intent, key) => {
  const treatment = treatmentOf(intent, "grade");
  expect([treatment.look?.key, treatment.description.length > 0]).toEqual([key, true]);
});

describe("described adjustments", () => {
  test.each([
    ["not warm, low contrast", { contrast: -0.2 }],
    ["slightly warm", { temperature: 0.1 }],
    ["very warm slightly dark", { temperature: 0.36, exposure: -0.11 }],
    ["anything but warm", { temperature: -0.1 }],
    ["less warm", { temperature: -0.2 }],
    ["not warm", { temperature: -0.1 }],
    ["warm but not too warm", { temperature: 0.1 }],
    ["neither warm nor saturated, just darker", { exposure: -0.22 }],
    ["cool, not high contrast", { temperature: -0.2 }],
    ["the shot is too dark", { exposure: 0.22 }],
    ["brighten the dark footage", { exposure: 0.22 }],
    ["lift the shadows in this dark scene", { shadows: 0.45 }],
    ["more contrast, no colour shift", { contrast: 0.2 }],
    ["slight saturation bump, mild contrast", { saturation: 0.14, contrast: 0.1 }],
    ["warm, same contrast, keep saturation", { temperature: 0.2 }],
    ["warm midtone push", { temperature: 0.2 }],
    ["too much contrast", { contrast: -0.2 }],
    ["contrast up, saturation down", { contrast: 0.2, saturation: -0.28 }],
    ["Low-Contrast  and DESATURATED!", { contrast: -0.2, saturation: -0.28 }],
    ["dark shadows and soft highlights", { shadows: -0.45, highlights: -0.45 }],
  ])("%s", (intent, changes) => {
    expect(treatmentOf(intent)).toMatchObject({ look: undefined });
    expect(treatmentOf(intent).changes).toEqual(changes);
  });

  test("a colour can go to one end of the picture", () => {
    expect(warmth("cool shadows, warm highlights", 0.2)).toBeLessThan(-0.05);
    expect(warmth("cool shadows, warm highlights", 0.8)).toBeGreaterThan(0.05);
  });

  test("a cast that is to be removed is countered", () => {
    expect(through("remove the green cast", 0.5).g).toBeLessThan(0.5);
  });
});

describe("a look with adjustments", () => {
  test("loses what was refused", () => {
    expect(warmth("vintage")).toBeGreaterThan(0.02);
    expect(warmth("vintage, not warm")).toBeCloseTo(0, 2);
  });

  test("does not get twice what it has already", () => {
    expect(treatmentOf("warm sepia").changes).toEqual({});
  });

  test("can be made black and white", () => {
    const { r, g, b } = through("bleach bypass in black and white", 0.8, 0.3, 0.2);
    expect([g, b]).toEqual([r, r]);
  });

  test("can be subtle", () => {
    expect(warmth("subtle golden hour")).toBeCloseTo(warmth("golden hour") * 0.6, 5);
  });

  test("is dropped when only an association suggested it, and the words say otherwise", () => {
    expect(treatmentOf("morning", "grade").look.key).toBe("warm-daylight");
    expect(treatmentOf("cold morning", "grade").look).toBeUndefined();
  });
});

test("what the footage is for does not hide the look", () => {
  expect(treatmentOf("clean look for an app onboarding walkthrough", "grade").look.key).toBe("clean-studio");
});

test("a negated look is not the answer", () => {
  expect(treatmentOf("no VHS, just black and white", "grade").look.key).toBe("mono-clean");
  expect(treatmentOf("not sepia")).toBeUndefined();
});

test.each([
  "spreadsheet",
  "orange juice",
  "sound of rain",
  "dark footage",
  "S-Log3 to Rec.709, cinematic",
  "",
  "色",
])("%p is a miss with suggestions that resolve", (intent) => {
  const { treatments, decline } = chooseLooks(intent, "lut");
  expect(treatments).toEqual([]);
  expect(decline.nearest.length).toBeGreaterThan(0);
  expect(decline.nearest.map((name) => treatmentOf(name).look.key)).toEqual(decline.nearest);
});

test("a pattern is no LUT, and the miss points at grade", () => {
  expect(chooseLooks("halftone", "lut")).toMatchObject({
    treatments: [],
    decline: { fix: expect.stringContaining("--type grade") },
  });
});

test("a comparative or 'very' goes beyond a look that leans that way already", () => {
  expect(through("moonlight, darker", 0.5).g).toBeLessThan(through("moonlight", 0.5).g);
  expect(warmth("golden hour, very warm")).toBeGreaterThan(warmth("golden hour"));
  expect(treatmentOf("warm golden hour").changes).toEqual({});
});

const gradeFor = async (intent) => (await offers({ type: "grade", intent }, {}).next()).value;

test.each([
  ["camcorder", 0.72],
  ["home-movie-8mm", 0.72],
  ["subtle camcorder", 0.432],
  ["vhs", 1],
])("%s has the renderer's own intensity, or a share of it: %d", async (intent, intensity) => {
  expect((await gradeFor(intent)).grading.intensity).toBe(intensity);
});

test.each(["cinematic", "teal and orange", "bleach bypass"])("%s can have lifted blacks", (look) => {
  expect(treatmentOf(`${look}, lifted blacks`).look.key).toBe(treatmentOf(look).look.key);
  expect(through(`${look}, lifted blacks`, 0.1).g).toBeGreaterThan(Math.max(0.1, through(look, 0.1).g));
});

test("a colour or an effect that is ruled out is not in the look", async () => {
  expect(warmth("cinematic", 0.25)).toBeLessThan(-0.03);
  expect(warmth("cinematic but not teal", 0.25)).toBeGreaterThan(-0.015);
  expect((await gradeFor("vhs without scanlines")).grading).toEqual({
    intensity: 1,
    lut: { src: "", intensity: 1 },
  });
  expect(treatmentOf("halftone, no dots", "grade")).toBeUndefined();
  expect(treatmentOf("noir, not black and white")).toBeUndefined();
});

test.each([
  ["grade", "warm with a vignette", ["vignette"]],
  ["grade", "8mm with grain", []],
  ["lut", "8mm with grain", ["grain"]],
  ["lut", "subtle teal and orange, a bit less saturated, for a promo", []],
])("the %s for %s leaves %j unmet", (type, intent, wishes) => {
  expect(unmetOf(treatmentOf(intent, type).marks).map(({ wish }) => wish)).toEqual(wishes);
});

test.each(["subtle golden hour, darker", "warm, low contrast", "vhs with green shadows"])(
  "the cube for %s is made again without its prompt",
  async (intent) => {
    const { content, provenance } = await gradeFor(intent);
    const again = await Array.fromAsync(restore(JSON.parse(JSON.stringify({ provenance }))));
    expect(again.some((offer) => Buffer.from(offer.content.bytes).equals(content.bytes))).toBe(true);
  },
);
