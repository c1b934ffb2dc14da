import { expect, test } from "bun:test";
import { hotlinkFix } from "../../src/core/housekeeping/pages/hotlinks.ts";
import { checkReadiness } from "../../src/core/housekeeping/readiness.ts";
import { Ledger } from "../../src/core/ledger/ledger.ts";
import { sandbox } from "../support/sandbox.ts";
import { frozen, kinds, writeLedger } from "./project.ts";
import { PUBLISHING } from "./publishing-cases.ts";

const GONE = ".media/images/gone.png";
const FAR = "https://example.org/a.png";

async function findingsIn(file, content) {
  const box = sandbox();
  box.write(file, content);
  const { dangling, warnings } = await checkReadiness(box.project, Ledger.read(box.project));
  return [...dangling, ...warnings].map(({ kind, path, url }) => `${kind} ${path ?? url}`);
}

const LOADS = [
  ["a.html", '<img src="@">'],
  ["a.html", "<IMG\r\n alt='a > b' SRC=@>"],
  ["a.html", '\ufeff<video poster="@"></video>'],
  ["a.html", '<img srcset="data:image/png;base64,AA 1x, @ 2x">'],
  ["a.html", '<svg><title/><image xlink:href="@"/></svg>'],
  ["a.html", '<p style="background: url(&quot;@&quot;)">'],
  ["a.html", `<img data-color-grading='{"lut":{"src":"@"}}'>`],
  ["a.html", "<script>// it's\nimg.src = '@'</script>"],
  ["scenes/a.html", "<template><style>a { background: url(@) }</style></template>"],
  ["a.html", '<LINK REL="Stylesheet" HREF="@">'],
  ["a.css", "a { background: image-set('@' 1x) }"],
  ["a.js", 'text.replace(/["\']/g, ""); load("@")'],
  ["a.js", 'box.innerHTML = `<p>Hi</p><img src="@">`'],
  ["a.js", "load(`$" + '{isDark ? "@" : other}`)'],
  ["a.tsx", 'export const A = () => <img src="@" />'],
];

test.each(LOADS)("%s loads what it names in %j", async (file, content) => {
  expect(await findingsIn(file, content.replace("@", GONE))).toEqual([`dangling ${GONE}`]);
  expect(await findingsIn(file, content.replace("@", FAR))).toEqual([`hotlink ${FAR}`]);
});

test.each([
  ["a.md", '![](@) <img src="@">'],
  ["a.json", '{"path": "@"}'],
  ["a.html", '<!-- <img src="@"> -->'],
  ["a.html", '<p>It\'s at @, or "@".</p><code>&lt;img src="@"&gt;</code><textarea><img src="@"></textarea>'],
  ["a.html", '<a href="@" title="@">source</a><meta property="og:image" content="@">'],
  [
    "a.html",
    '<link rel="preconnect" href="https://fonts.googleapis.com"><svg xmlns="http://www.w3.org/2000/svg">',
  ],
  ["a.css", "/* url(@) */ @namespace svg url(http://www.w3.org/2000/svg);"],
  ["a.js", '// load("@")\n/* "@" */ say("see @ for more"); window.open("@")'],
  [
    "a.js",
    'load(".media/images/" + name + ".png"); load(`.media/images/$' +
      "{n}.png`); go('https://example.org/docs')",
  ],
  ["a.js", 'label.textContent = "@"; show("https://www.npmjs.com/package/chart.js")'],
  ["a.js", 'const links = ["https://github.com/mrdoob/three.js", "https://github.com/a/b/blob/main/c.png"]'],
  ["dist/a.html", '<img src="@">'],
  [".hyperframes/backup/index.html", '<img src="@">'],
  ["capture/extracted/page.html", '<img src="@">'],
  ["venv/lib/python3.12/site-packages/a/b.html", '<img src="@">'],
])("%s raises no alarm for %j", async (file, content) => {
  for (const address of [GONE, FAR])
    expect(
      await findingsIn(file, content.replaceAll("@ ", `${address} `).replace(/@(?!n)/g, address)),
    ).toEqual([]);
});

test.each([
  [
    "https://fonts.googleapis.com/css2?family=Space+Grotesk:wght@400;700&family=Lora",
    /--type font --intent .Space Grotesk.*--intent Lora`/,
  ],
  ["//fonts.googleapis.com/css?family=Inter:400|Lora", /--intent Inter.*--intent Lora/],
  ["https://example.org/a.mp3", /--type bgm --from .?https:/],
  ["https://example.org/gsap.min.js", /vendor\/gsap.min.js/],
])("the fix for %s", (url, fix) => {
  expect(hotlinkFix(url, undefined)).toMatch(fix);
});

test.each(PUBLISHING)("publishing $name", async ({ files, leftOut }) => {
  const box = sandbox();
  const provenance = { license: "CC0-1.0" };
  writeLedger(
    box,
    frozen(box, "icon_001", "svg", "<svg/>", { provenance }),
    frozen(box, "lut_001", "cube", "LUT", { provenance }),
  );
  for (const [path, content] of Object.entries({ "index.html": "", ...files })) box.write(path, content);
  const warnings = async () => (await checkReadiness(box.project, Ledger.read(box.project))).warnings;
  const found = await warnings();
  expect(found.map(({ kind, path }) => `${kind} ${path}`)).toEqual(
    leftOut.map((path) => `unpublished ${path}`),
  );
  if (found.length === 0) return;
  box.write(
    ".hyperframesignore",
    [...found[0].fix.matchAll(/`(.*?)`/g)].map(([, line]) => line).join("\r\n"),
  );
  expect(await warnings()).toEqual([]);
});

test("a dangling path fails, a warning fails only with --strict, and warnings stay strings", async () => {
  const box = sandbox();
  const voice = frozen(box, "voice_001", "wav", "a", {
    provenance: { draft: true, restricted: "for personal use" },
  });
  const [own, spare] = ["image_001", "image_002"].map((id) => frozen(box, id, "png", id));
  writeLedger(box, voice, own, spare);
  box.write("index.html", `<audio src="${voice.path}"></audio><img src="${own.path}">`);
  const lenient = await box.json(["verify", "--fix"]);
  expect(lenient).toMatchObject({
    ok: true,
    warnings: [/^draft: voice_001/, /^restricted: .*personal use/, /^terms_unknown: image_001/].map((line) =>
      expect.stringMatching(line),
    ),
  });
  expect(await box.run(["verify", "--strict"])).toMatchObject({
    status: 1,
    stdout: "3 warnings among 3 assets\n",
  });
  box.write("scenes/a.html", '<audio src="../.media/audio/voice/voice_009.wav">');
  expect(kinds(await box.json(["verify"]))).toEqual(["dangling .media/audio/voice/voice_009.wav"]);
});

test.each([
  ["a.html", `<a ${"word ".repeat(100_000)}`],
  ["a.html", `<img data-x="${"AB/+".repeat(200_000)}">`],
  ["a.js", `"${'\\"a b c '.repeat(100_000)}`],
  ["a.js", `x = "${"AB/+".repeat(200_000)}"`],
])("a long or broken stretch of %s does not hide what follows it (%#)", async (file, content) => {
  const load = file === "a.js" ? `load("${GONE}")` : `<img src="${GONE}">`;
  expect(await findingsIn(file, `${content}\n${load}`)).toEqual([`dangling ${GONE}`]);
});

test("a picture with no ending is a hotlink, whose fix does not hand its address to --from", async () => {
  const photo = "https://example.org/photo-15?w=1920";
  expect(await findingsIn("a.js", `hero.src = "${photo}"`)).toEqual([`hotlink ${photo}`]);
  expect(hotlinkFix(photo, "media")).toMatch(/^Download it.*--from FILE/);
  expect(hotlinkFix("https://example.org/en.vtt", "media")).toContain("vendor/en.vtt");
});

test("a page with megabytes inlined is read as one", async () => {
  const inlined = "A".repeat(1_500_000);
  const page = `<!-- ${inlined} <img src="${FAR}"> --><script>a = "${inlined}"; load("${GONE}")</script>`;
  expect(await findingsIn("a.html", page)).toEqual([`dangling ${GONE}`]);
});
