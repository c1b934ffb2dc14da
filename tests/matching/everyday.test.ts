import { expect, test } from "bun:test";
import { sandbox } from "../support/sandbox.ts";

test.each([
  ["police car", "police-car", "bundled.emoji"],
  ["checkered finish flag", "chequered-flag", "bundled.emoji"],
  ["roaring lion", "lion", "bundled.emoji"],
  ["rental car", "car", "bundled.icon"],
  ["gear cog", "settings", "bundled.icon"],
])("the icon %p is %p from %s", async (intent, library_key, provider) => {
  const { provenance } = await sandbox().resolve("icon", intent);
  expect(provenance).toMatchObject({ library_key, provider });
});

test.each(["neem branch", "fire station", "ink bottle", "dog toy"])("%p is no plain icon", async (intent) => {
  const { code } = await sandbox().json(["resolve", "-t", "icon", "-i", intent, "--local-only"]);
  expect(code).toBe("no_match");
});

test("a word for the subject does not hide a font's description", async () => {
  const { description, unmet } = await sandbox().resolve("font", "heavy campaign poster headline");
  expect(description).toContain("poster");
  expect(unmet.map(({ wish }) => wish)).toEqual(["campaign"]);
});

test("a bed says what it suits, unless it was turned to the other mode", async () => {
  const describe = async (intent) => (await sandbox().resolve("bgm", intent, "--duration", "4")).description;
  expect(await describe("romantic wedding music")).toContain("for a wedding");
  expect(await describe("lofi")).toContain("cozy");
  expect(await describe("lofi in A minor")).not.toContain("cozy");
});

test("a kind of letter counts for more than a theme", async () => {
  const { description } = await sandbox().resolve("font", "handwritten recipe card");
  expect(description).toContain("handwriting");
});

test("a brand's trade is no part of its name", async () => {
  expect((await sandbox().resolve("logo", "Emirates airline")).provenance.library_key).toBe("emirates");
});

test('"type" is lettering, not a typewriter', async () => {
  const { description } = await sandbox().resolve("font", "heavy poster type");
  expect(description).toContain("poster");
});

test("a British spelling is read as the American one", async () => {
  const box = sandbox();
  const ask = (intent) => box.json(["resolve", "-t", "image", "-i", intent, "--local-only"]);
  expect((await ask("watercolour paper")).provenance.library_key).toBe("paper");
  expect((await ask("blue watercolour wash")).code).toBe("no_match");
});

test.each([
  "dishwasher",
  "window opening",
  "drawer sliding open",
  "plane crash",
  "pencil drop",
  "shutters rattling",
  "camera drone",
])("no other sound stands in for %p", async (intent) => {
  const { code } = await sandbox().json(["resolve", "-t", "sfx", "-i", intent, "--local-only"]);
  expect(code).toBe("no_match");
});

test.each([
  ["sfx", "browser window opening", "ui-open"],
  ["sfx", "drawer slides open", "slide-soft"],
  ["sfx", "building collapse", "rockfall"],
  ["sfx", "tribal drum hit", "drum-taiko"],
  ["font", "art deco poster", "poiret-one"],
])("the %s %p is %p", async (type, intent, key) => {
  expect((await sandbox().resolve(type, intent)).provenance.library_key).toBe(key);
});

test("an occasion does not stand in for a thing that is forbidden", async () => {
  const { provenance } = await sandbox().resolve("icon", "no phone before bedtime");
  expect(provenance.library_key).toBe("phone-off");
});

test.each([
  ["plain navy gradient", "gradient"],
  ["plain navy background", "solid"],
])("the backdrop %p is a %s", async (intent, style) => {
  expect((await sandbox().resolve("image", intent)).provenance.library_key).toBe(style);
});
