import { expect, test } from "bun:test";
import { sandbox } from "../support/sandbox.ts";
import { closeServersAfterAll, serve, status } from "../support/server.ts";
import { packaged, poppins, wishesOf } from "./support.ts";

closeServersAfterAll();

const { latin, "latin-ext": extended } = JSON.parse(packaged("@fontsource/poppins/unicode.json"));
const LATIN = { subsets: ["latin", "latin-ext"], unicodeRange: { "latin-ext": extended, latin } };
const SLICED = {
  unicodeRange: { "[0]": "U+3041-3096", "[1]": "U+4e00-4e10, U+4e2d", latin },
  subsets: ["japanese", "latin"],
};
const FONTS = [
  { id: "barlow", family: "Barlow", weights: [400, 700], styles: ["italic", "normal"], ...LATIN },
  { id: "barlow-condensed", family: "Barlow Condensed", weights: [400], ...LATIN },
  { id: "mincho", family: "Mincho", category: "serif", weights: [300, 400, 700, 900], ...SLICED },
  { id: "noto-sans-jp", family: "Noto Sans JP", weights: [100, 400, 900], variable: true, ...SLICED },
  {
    id: "uncut",
    family: 'Uncut "}</style>',
    weights: [400],
    subsets: ["latin"],
    unicodeRange: {},
    type: "other",
  },
].map((font) => ({
  styles: ["normal"],
  variable: false,
  category: "sans-serif",
  defSubset: "latin",
  type: "google",
  ...font,
}));

/** The API lists every weight in every style, whether or not its file exists. Each font is Poppins here. */
async function fontsource(tamper = () => undefined) {
  const server = await serve((url) => {
    const path = url.pathname;
    if (tamper(path)) return tamper(path);
    if (path === "/fontsource/v1/fonts") return FONTS.map(({ unicodeRange, ...listed }) => listed);
    const font = FONTS.find(({ id }) => new RegExp(`/${id}(:vf)?(@5\\.1\\.0/|$)`).test(path));
    if (!font) return status(404);
    if (path.startsWith("/fontsource/v1/fonts/"))
      return { ...font, license: "OFL-1.1", npmVersion: "5.1.0", version: "v12" };
    if (path === `/fontsource-cdn/npm/@fontsource/${font.id}@5.1.0/LICENSE`)
      return Buffer.from(`Terms of ${font.id}`);
    const [, vf, subset, weight, style] =
      /^\/fontsource-cdn\/fontsource\/fonts\/[\w-]+(:vf)?@[\d.]+\/(.+)-(\w+)-(\w+)\.woff2$/.exec(path) ?? [];
    const exists = vf ? font.variable && weight === "wght" : font.weights.includes(Number(weight));
    if (!exists || `${weight} ${style}` === "700 italic" || !/^(\d+|latin|latin-ext)$/.test(subset))
      return status(404);
    return poppins(`${subset === "latin-ext" ? subset : "latin"}-${vf ? 400 : weight}-${style}`);
  });
  return { server, box: sandbox({ env: server.env }) };
}

test("a family that is not bundled is fetched at a pinned version, and then shared", async () => {
  const { server, box } = await fontsource();
  const reply = await box.resolve("font", "Barlow 500");
  expect(reply).toMatchObject({
    family: "Barlow",
    weights: [400, 700],
    styles: ["normal", "italic"],
    provenance: { provider: "fontsource", license: "OFL-1.1", version: "5.1.0" },
  });
  expect(wishesOf(reply)).toEqual(["500"]);
  expect(box.read(reply.path).match(/unicode-range/g)).toHaveLength(6);
  expect(box.read(reply.license_text)).toBe("Terms of barlow");
  const asked = server.requests.length;
  const again = await box.sibling("other").resolve("font", "Barlow 500");
  expect(again).toMatchObject({
    _source: "reused",
    family: "Barlow",
    sha256: reply.sha256,
    license_text: reply.license_text,
  });
  expect(server.requests).toHaveLength(asked);
  expect((await box.resolve("font", "barlow condensed")).family).toBe("Barlow Condensed");
});

test("a sliced family comes as its variable files, or in few fixed weights", async () => {
  const { box } = await fontsource();
  const sans = await box.resolve("font", "clean sans", "--lang", "ja");
  expect(sans.family).toBe("Noto Sans JP");
  expect(box.read(sans.path).match(/font-weight: 100 900;/g)).toHaveLength(3);
  expect(await box.resolve("font", "Japanese serif, light")).toMatchObject({
    family: "Mincho",
    weights: [300, 400, 700],
  });
});

test("a name, a language or a look that it cannot give is a miss", async () => {
  const { box } = await fontsource();
  for (const args of [
    ["Barlow Expanded"],
    ["Helvetica"],
    ["Barlow", "--lang", "vi"],
    ["Barlow", "--lang", "ko"],
    ["stencil serif"],
  ]) {
    expect([args, (await box.resolve("font", ...args)).code]).toEqual([args, "no_match"]);
  }
});

test("a brand font is not shared under the words that asked for it", async () => {
  const { box } = await fontsource();
  box.write("design.md", "Font: Barlow\n");
  expect((await box.resolve("font", "brand font")).family).toBe("Barlow");
  expect((await box.sibling("other").resolve("font", "brand font")).code).toBe("no_match");
});

test("a family's name stays text", async () => {
  const { box } = await fontsource();
  const reply = await box.resolve("font", "Uncut style");
  expect(reply.family).toBe('Uncut "}</style>');
  expect(box.read(reply.path)).not.toContain("<");
});

test.each([
  ["a missing slice", (path) => path.includes("/1-") && status(404), "service_error"],
  [
    "a file that is cut short",
    (path) => path.includes("/1-") && poppins("latin-400-normal").subarray(0, 900),
    "corrupt_file",
  ],
  [
    "a page in place of a file",
    (path) => path.includes("/1-") && Buffer.from("<html>".repeat(40)),
    "corrupt_file",
  ],
  ["the rate limit", () => status(429), "rate_limited"],
])("%s freezes nothing", async (_, tamper, code) => {
  const { box } = await fontsource(tamper);
  expect((await box.resolve("font", "Noto Sans JP")).declined.at(-1)).toMatchObject({
    provider: "fontsource",
    code,
  });
  expect(box.ledger()).toEqual([]);
});
