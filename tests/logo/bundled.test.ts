import { expect, test } from "bun:test";
import { cleanSvg } from "../../src/core/content/clean-svg.ts";
import { NAMESAKES } from "../../src/providers/logo/aliases.ts";
import { inked, sized } from "../../src/providers/logo/artwork.ts";
import * as provider from "../../src/providers/logo/bundled.ts";
import { showsColor } from "../../src/providers/shared/ink.ts";
import { firstAnswer, itemsOf, visibleShare } from "../icon/support.ts";
import { sandbox } from "../support/sandbox.ts";

const ask = (intent, more = {}) => firstAnswer(provider, { type: "logo", intent, ...more });
const brands = itemsOf("logos").map(([, brand]) => brand);
const POPULAR =
  "OpenAI Anthropic Apple Google Microsoft AWS Slack LinkedIn Vercel GitHub X TikTok Notion".split(" ");

test("a logo is frozen offline with its licence and a trademark note", async () => {
  const box = sandbox();
  const reply = await box.json(["resolve", "--type", "logo", "--entity", "k8s", "--size", "200"]);
  expect(reply).toMatchObject({
    path: ".media/images/logo_001.svg",
    description: "Kubernetes logo, for a light background",
    width: 200,
    height: 200,
    provenance: { provider: "bundled.logo", library_key: "kubernetes", license: expect.any(String) },
  });
  expect(reply.provenance.trademark).toContain("remains a trademark");
  expect(visibleShare(box.read(reply.path), "white")).toBeGreaterThan(0.3);
});

test.each([
  ["postgres", "PostgreSQL"],
  ["c", "C"],
  ["c++", "C++"],
  ["C# logo", "C#"],
  ["McDonald's logo", "McDonald's"],
  ["Spotify's logo", "Spotify"],
  ["the Cash App logo", "Cash App"],
  ["Dark Reader logo", "Dark Reader"],
  ["AWS Lambda logo", "AWS Lambda"],
  ["Visa for accepted payments", "Visa"],
  ["Formula 1 logo", "F1"],
  ["BMW roundel", "BMW"],
])("%p is the mark of %p", async (intent, title) => {
  expect((await ask(intent)).description).toBe(`${title} logo, for a light background`);
});

test.each([
  "Apple Valley Dental",
  "Google Plumbing logo",
  "Target for Kids",
  "Go to market",
  "Signal to noise",
  "our company logo",
  "Templates logo",
  "constructor",
])("%p is a miss", async (intent) => {
  expect((await ask(intent)).reason).toMatch(/no brand/);
});

test("a misspelt brand is suggested and not served", async () => {
  expect(await ask("Spotfiy logo")).toMatchObject({ svg: undefined, nearest: ["Spotify logo"] });
});

test.each(POPULAR)("%s shows on white by default, and on black as the dark variant", async (name) => {
  expect(visibleShare((await ask(name)).svg, "white")).toBeGreaterThan(0.12);
  expect(visibleShare((await ask(name, { variant: "dark" })).svg, "black")).toBeGreaterThan(0.12);
});

test("a household name never gets its lesser namesake, which has a name of its own", async () => {
  const box = sandbox();
  const asked = [...NAMESAKES.keys(), "Hermès logo", ...NAMESAKES.values(), "monster.com"];
  const answers = [];
  for (const intent of asked) {
    const reply = await box.json(["resolve", "--type", "logo", "--intent", intent, "--local-only"]);
    answers.push(reply.description?.split(" logo")[0] ?? reply.code);
  }
  expect(answers).toEqual([
    ...Array(NAMESAKES.size + 1).fill("no_match"),
    ...NAMESAKES.values(),
    "Monster Jobs",
  ]);
});

test("a wordmark is wide, and there is one for each background", async () => {
  const [light, dark] = [await ask("OpenAI", { variant: "wordmark" }), await ask("OpenAI wordmark on black")];
  expect(light.facts.width).toBeGreaterThan(3 * light.facts.height);
  expect(visibleShare(light.svg, "white")).toBeGreaterThan(0.1);
  expect(visibleShare(dark.svg, "black")).toBeGreaterThan(0.1);
});

test("a white logo is all white, unless an entity makes it the brand's default", async () => {
  const { svg } = await ask("white Spotify logo");
  expect(visibleShare(svg, "white")).toBe(0);
  expect(visibleShare(svg, "black")).toBeGreaterThan(0.3);
  expect((await ask("white Spotify logo", { entity: "spotify" })).svg).toBe((await ask("Spotify")).svg);
});

test("a variant that a brand lacks is declined with those that it has", async () => {
  expect((await ask("Nike", { variant: "wordmark" })).reason).toBe(
    "Nike has no wordmark artwork (it has: light, dark, mono)",
  );
  expect((await ask("Nike", { variant: "sparkly" })).reason).toContain("no sparkly artwork");
});

test("--color prints the one-colour mark, and never repaints a colourful one", async () => {
  expect((await ask("GitHub", { color: "tomato" })).svg).toContain('fill="#ff6347"');
  expect(await ask("Microsoft", { color: "tomato" })).toMatchObject({
    svg: (await ask("Microsoft")).svg,
    unmet: [{ wish: "--color tomato", why: "Microsoft has no one-colour artwork" }],
  });
});

test("what is ruled out stays out, or the request misses", async () => {
  expect((await ask("GitHub logo, not the wordmark")).description).toBe(
    "GitHub logo, for a light background",
  );
  expect((await ask("the X logo, not the Twitter bird")).provenance.library_key).toBe("x");
  expect(showsColor((await ask("YouTube logo")).svg, "#ff0000")).toBe(true);
  expect(showsColor((await ask("YouTube logo without red")).svg, "#ff0000")).toBe(false);
  expect((await ask("Google logo, not in colour")).provenance.color).toMatch(/^#0+$/);
  expect((await ask("Twitter logo without the bird")).reason).toContain("cannot take the bird out");
});

test("two marks share no id, and each finds its own", async () => {
  const marks = [(await ask("Python")).svg, (await ask("Kotlin")).svg];
  const ids = marks.map((svg) => svg.match(/(?<= id=")[^"]+/g));
  expect(ids[0].filter((id) => ids[1].includes(id))).toEqual([]);
  for (const [at, svg] of marks.entries())
    expect(ids[at]).toEqual(expect.arrayContaining(svg.match(/(?<=url\(#)[^)]+/g)));
});

test("a mark that 0.1.0 froze is restored with its old ids", async () => {
  const record = {
    sha256: "dea75f2529d347e8f47fa8dbe304fa93e311b983cd3fd7e9764ffa2f0cee3ace",
    width: 512,
    height: 512,
    provenance: { library_key: "python", trademark: "yes" },
  };
  expect((await provider.restore(record).next()).value.content.bytes.toString()).toContain(' id="a"');
});

test("a mark whose terms ask for a credit comes with one", async () => {
  expect((await ask("Rust")).provenance).toMatchObject({
    license: "CC-BY-SA-4.0",
    credit: expect.stringContaining("Rust logo"),
  });
});

test("a mark whose terms forbid passing it on is not packed, and the miss says so", async () => {
  const labels = new Set(brands.flatMap(({ artworks }) => artworks.map(({ license }) => license)));
  expect(
    [...labels].filter((label) => /NC|GPL|fair|trademark|brand|propr|unknown|custom/i.test(label)),
  ).toEqual([]);
  expect((await ask("Walmart")).reason).toContain("do not allow bundling");
});

test("every packed mark is well-formed and freezes unchanged", () => {
  const changed = brands.filter(({ title, artworks }) =>
    artworks.some(({ svg, takesInk }) => {
      const bytes = Buffer.from(sized(takesInk ? inked(svg, "#fff") : svg, { width: 9, height: 9 }));
      return cleanSvg(bytes, title) !== bytes;
    }),
  );
  expect(brands.length).toBeGreaterThan(5000);
  expect(changed.map(({ title }) => title)).toEqual([]);
});
