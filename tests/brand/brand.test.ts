import { expect, test } from "bun:test";
import { offers } from "../../src/providers/brand/provider.ts";
import { sandbox } from "../support/sandbox.ts";

const FLAT = '---\naccent: "#FF5500"\nink: #111\nfont: Inter\nlogo: assets/logo.svg\n---\n# Our look\n';
const FLAT_TOKENS = {
  colors: [
    { name: "accent", hex: "#FF5500" },
    { name: "ink", hex: "#111" },
  ],
  font: "Inter",
  logo: "assets/logo.svg",
};

async function tokensOf(text, box = sandbox()) {
  box.write("frame.md", text);
  return (await offers({ project: box.project }).next()).value.provenance;
}

test.each([
  ["frame.md", FLAT],
  ["DESIGN.md", `\ufeff${FLAT.replaceAll("\n", "\r\n")}`],
])("%s is frozen as it is, with its tokens", async (file, text) => {
  const box = sandbox();
  box.write(file, text);
  const reply = await box.resolve("brand", "our brand");
  expect(reply).toMatchObject({
    source: "local",
    path: ".media/images/brand_001.md",
    provenance: { provider: "design_spec", file, ...FLAT_TOKENS },
  });
  expect(box.bytes(reply.path)).toEqual(box.bytes(file));
});

test("a project with no design file is a miss that says what to add", async () => {
  const reply = await sandbox().resolve("brand", "our brand");
  expect(reply.code).toBe("no_match");
  expect(JSON.stringify(reply)).toContain("frame.md");
});

test("nested YAML gives every colour a name of its own", async () => {
  const tokens = await tokensOf(`---
colors:
  light: { paper: "#fff" }
  dark: { paper: "#000" }
  chart: ["#123456"]
  named:
    - { name: coral, hex: "#ff7f50" }
typography:
  sizes: { body: 24px }
  primary_stack: '"Inter", sans-serif'
logo: { clear_space: 2x, src: brand/mark.png }
---`);
  expect(tokens.colors.map(({ name }) => name)).toEqual(["paper", "colors.dark.paper", "chart.0", "coral"]);
  expect(tokens).toMatchObject({ font: '"Inter", sans-serif', logo: "brand/mark.png" });
});

test("a type ramp aligned without a space after the colon still gives its font", async () => {
  const ramp =
    '---\ntypography:\n  body:    { fontFamily: "Archivo" }\n  headline:{ fontFamily: "Anton" }\n---';
  expect((await tokensOf(ramp)).font).toBe("Archivo");
});

test("without frontmatter, labelled lines are read", async () => {
  const prose =
    "# Our look\n\nTypography: bold and loud\n\n- **accent**: `#FF5500` for buttons\n| ink | #111 |\nFont: Inter\n\n![logo](assets/logo.svg)\n";
  expect(await tokensOf(prose)).toMatchObject(FLAT_TOKENS);
});

test("prose alone is frozen with no tokens", async () => {
  expect(await tokensOf("Keep it calm.\n")).toMatchObject({ colors: [], font: null, logo: null });
});

test("the logo never brings a local path or a secret into the ledger", async () => {
  const box = sandbox();
  const logoOf = async (logo) => (await tokensOf(`---\nlogo: ${logo}\n---`, box)).logo;
  expect(await logoOf(box.write("assets/logo.svg", "<svg/>"))).toBe("assets/logo.svg");
  expect(await logoOf("https://ann:pw@example.com/logo.svg?token=1")).toBe("https://example.com/logo.svg");
  for (const outside of [
    "/home/ann/logo.svg",
    "C:\\Users\\ann\\logo.svg",
    "~/logo.svg",
    "file:///logo.svg",
  ]) {
    expect(await logoOf(outside)).toBeNull();
  }
});

const named = (colors) => colors.map(({ name, hex }) => `${name}=${hex}`);

test.each([
  [
    "## Palette\n- Milk white `#FFF9F0` · pond `#BBDDEE`\n- Accent plum `#803060` / leaf `#4A4`",
    ["Milk white=#FFF9F0", "pond=#BBDDEE", "Accent plum=#803060", "leaf=#4A4"],
  ],
  ["## Colours\n- `#101014` - stage\n- #eee — paper, #222 ink", ["stage=#101014", "paper=#eee", "ink=#222"]],
  [
    "## Colors\n| Hex | Name |\n|---|---|\n| `#123456` | Sea |\n| rgb(255, 0, 0) | Alarm |",
    ["Sea=#123456", "Alarm=#ff0000"],
  ],
  [
    "```css\n:root { --bg: #000; --glow: rgba(0, 0, 0, 0.2); --fg: #fafafa; }\n```",
    ["bg=#000", "fg=#fafafa"],
  ],
  ["## Colors\n- Ink (#111)\n### Don't\n- pure red `#ff0000`\n## Motion\n- Flash: #ffffff", ["Ink=#111"]],
  ["See issue #123, the [feed](#feed) and PR #4567.", []],
])("colours are read from %j", async (text, expected) => {
  expect(named((await tokensOf(text)).colors)).toEqual(expected);
});

test.each([
  ["## Type\n- Display: **Baloo\u00a02** (800) for headlines\n- Voice: **Kalam**", ["Baloo 2", "Kalam"]],
  ["## Typography\n- Display/body:\u00a0Manrope, system-ui, sans-serif\n- Sizes: Large, 96px", ["Manrope"]],
  [
    "### Font Families\n| Token | Stack |\n|---|---|\n| `--font-title` | `'Bitter', serif` |\n### Menu\n- Font: `var(--font-code)`; small",
    ["Bitter"],
  ],
  ["## Fonts\n| Family | Use |\n|---|---|\n| Space Grotesk | Titles |", ["Space Grotesk"]],
  ["## Typography\n- **DM Serif Display** — headlines\n- Inter for body text", ["DM Serif Display", "Inter"]],
  ["## Typography\nHeadlines are set in **Fraunces**. Body copy uses Lato.", ["Fraunces", "Lato"]],
  [
    "**Typography**\n- **Headings:** Archivo Black\n- **Body:** Open Sans Regular 16px",
    ["Archivo Black", "Open Sans"],
  ],
  ["```css\nh1 { font-family: 'Oswald', sans-serif; font-weight: 700; }\n```", ["Oswald"]],
  [
    "## Typography\n- Headings: Bold, uppercase\n- Body: Large and calm\n- Font: system-ui\n- Never use Papyrus",
    [],
  ],
  ["---\nfont: var(--brand)\ntypography:\n  body: 16px\n  heading: sans-serif\n---", []],
])("fonts are read from %j", async (text, expected) => {
  const { font, fonts } = await tokensOf(text);
  expect(fonts.map(({ family }) => family)).toEqual(expected);
  expect(font).toBe(expected[0] ?? null);
});
