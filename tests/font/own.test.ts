import { expect, test } from "bun:test";
import { rmSync } from "node:fs";
import { png } from "../support/media.ts";
import { sandbox } from "../support/sandbox.ts";
import { packaged, poppins, trueType, wishesOf } from "./support.ts";

const ingest = (box, name, bytes, ...flags) =>
  box.json(["resolve", "--type", "font", "--from", box.write(`../${name}`, bytes), ...flags]);

test.each([
  ["a.woff2", poppins("latin-600-italic"), { family: "Poppins", weights: [600], styles: ["italic"] }],
  ["a.woff", poppins("latin-400-normal", "woff"), { family: "Poppins", weights: [400], styles: ["normal"] }],
  ["misnamed.otf", trueType("latin-700-normal"), { family: "Acmeish", weights: [700] }],
  [
    "variable.woff2",
    packaged("@fontsource-variable/space-grotesk/files/space-grotesk-latin-wght-normal.woff2"),
    { family: "Space Grotesk", weights: [300, 400, 500, 600, 700] },
  ],
])("%s becomes a stylesheet that holds it", async (name, bytes, facts) => {
  const box = sandbox();
  expect(await ingest(box, name, bytes)).toMatchObject({ path: ".media/fonts/font_001.css", ...facts });
  expect(box.read(".media/fonts/font_001.css")).toContain(bytes.toString("base64"));
  expect((await ingest(box, name, bytes)).id).toBe("font_001");
});

test.each([
  [
    "half.woff2",
    poppins("latin-400-normal").subarray(0, 4000),
    "starts as a WOFF2 font, but it is cut short",
  ],
  [
    "half.ttf",
    trueType("latin-400-normal").subarray(0, 9000),
    "starts as a TrueType font, but it is cut short",
  ],
  [
    "noise.woff2",
    Buffer.from(poppins("latin-400-normal")).fill(7, 100),
    "starts as a WOFF2 font, but its name",
  ],
  ["picture.ttf", png({ width: 4, height: 4 }), "is a PNG picture, but font needs a font"],
  ["fonts.css", "@import url(https://example.com/a.css);", "is plain text, not a font"],
  [
    "ours.css",
    "/* media-use font */\n@import url(https://example.com/a.css);",
    "starts as a font's stylesheet",
  ],
])("%s is refused by name", async (name, bytes, message) => {
  const box = sandbox();
  expect((await ingest(box, name, bytes)).error).toStartWith(`${name} ${message}`);
  expect(box.ledger()).toEqual([]);
});

test("a family's name gathers the user's files, adopted, ingested or neither, ahead of a bundled family", async () => {
  const box = sandbox();
  box.write("assets/fonts/a.woff2", poppins("latin-400-normal"));
  box.write("assets/fonts/a.woff", poppins("latin-400-normal", "woff"));
  box.write("assets/fonts/a-ext.woff2", poppins("latin-ext-400-normal"));
  await box.run(["adopt"]);
  expect(box.ledger()[0]).toMatchObject({
    type: "font",
    path: "assets/fonts/a-ext.woff2",
    family: "Poppins",
  });
  await ingest(box, "bold.woff2", poppins("latin-700-normal"), "--license", "OFL-1.1");
  box.write("assets/light.woff2", poppins("latin-300-normal"));

  const reply = await box.resolve("font", "Poppins italic", "--lang", "pl");
  expect(reply).toMatchObject({
    weights: [300, 400, 700],
    provenance: { provider: "project.font", license: "OFL-1.1" },
  });
  expect(wishesOf(reply)).toEqual(["italic"]);
  expect(box.read(reply.path).match(/@font-face/g)).toHaveLength(4);
  expect((await box.sibling("other").resolve("font", "Poppins italic", "--lang", "pl")).source).toBe(
    "bundled",
  );

  rmSync(box.path(reply.path));
  await box.run(["verify", "--fix"]);
  expect(box.exists(reply.path)).toBe(true);
  rmSync(box.path("assets/fonts/a.woff2"));
  expect((await box.resolve("font", "Poppins")).code).toBe("asset_missing");
});

test("fonts that a user keeps under .media are left alone", async () => {
  const box = sandbox();
  const files = [".media/fonts/Brand.woff2", ".media/fonts/OFL.txt", ".media/Brand.woff2"];
  for (const file of files) box.write(file, file.endsWith("txt") ? "terms" : poppins("latin-400-normal"));
  await box.resolve("font", "Lato");
  expect((await box.run(["verify"])).status).toBe(0);
  await box.run(["verify", "--fix"]);
  await box.run(["prune", "--yes"]);
  expect(files.filter(box.exists)).toEqual(files);
});

test("an adopted family that a recipe carried answers to its name", async () => {
  const box = sandbox();
  box.write("assets/own.woff2", poppins("latin-400-normal"));
  const font = await box.resolve("font", "Poppins");
  box.write("frame.md", `Link ${font.path}\n`);
  box.write("STORYBOARD.md", "## Frame 1\n- scene: a\n");
  await box.run(["recipe", "freeze", "--name", "weekly", "--workflow", "promo"]);
  const next = box.sibling("next");
  await next.run(["recipe", "use", "--name", "weekly"]);
  expect((await next.resolve("font", "Poppins for the title")).sha256).toBe(font.sha256);
});

test("a recipe carries a font with its licence, a font file as it is, and no other stylesheet", async () => {
  const box = sandbox();
  await box.resolve("font", "Anton");
  const font = await box.resolve("font", "Lora");
  box.write("assets/own.woff2", poppins("latin-400-normal"));
  box.write("assets/font_009.css", "body { display: none }");
  await box.run(["adopt"]);
  box.write("frame.md", `Link ${font.path}, url(assets/own.woff2) and assets/font_009.css\n`);
  box.write("STORYBOARD.md", "## Frame 1\n- scene: a\n");
  expect((await box.run(["recipe", "freeze", "--name", "weekly", "--workflow", "promo"])).status).toBe(0);

  const next = box.sibling("next");
  await next.run(["recipe", "use", "--name", "weekly"]);
  expect(next.read("frame.md")).toStartWith("Link .media/fonts/font_001.css, url(assets/own.woff2)");
  const carried = next.ledger().find(({ type }) => type === "font");
  expect(carried).toMatchObject({ family: "Lora", sha256: font.sha256, provenance: { license: "OFL-1.1" } });
  expect(next.read(carried.license_text)).toBe(box.read(font.license_text));
  expect(["assets/own.woff2", "assets/font_009.css"].map(next.exists)).toEqual([true, false]);
});
