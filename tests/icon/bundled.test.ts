import { expect, test } from "bun:test";
import { cleanSvg } from "../../src/core/content/clean-svg.ts";
import * as provider from "../../src/providers/icon/bundled.ts";
import * as lastResort from "../../src/providers/icon/last-resort.ts";
import { sandbox } from "../support/sandbox.ts";
import { firstAnswer, itemsOf, visibleShare } from "./support.ts";

const ask = (intent, more = {}) => firstAnswer(provider, { type: "icon", intent, ...more });

test("an icon is frozen offline in the colour and size asked for", async () => {
  const box = sandbox();
  const reply = await box.resolve("icon", "rocket", "--color", "rgb(0 170 255)", "--size", "96x64");
  expect(reply).toMatchObject({
    description: "rocket outline icon",
    width: 96,
    height: 64,
    transparent: true,
    provenance: { provider: "bundled.icon", library_key: "rocket", license: "ISC" },
  });
  expect(box.read(reply.path)).toMatch(/^<svg [^>]*width="96" height="64"[^>]*stroke="#00aaff"/);
});

test("a --color that is no colour is a usage error, and nothing is recorded", async () => {
  const box = sandbox();
  const { status, stderr } = await box.run(["resolve", "-t", "icon", "-i", "star", "--color", 'red" x="1']);
  expect(status).toBe(2);
  expect(stderr).toContain("is not a colour");
  expect(box.ledger()).toEqual([]);
});

test("--another gives a different icon for the same idea", async () => {
  const box = sandbox();
  const first = await box.resolve("icon", "security");
  const second = await box.resolve("icon", "security", "--another");
  expect([first, second].map(({ provenance }) => provenance.library_key)).toEqual(["shield-check", "shield"]);
});

test.each([
  ["an icon for growth", "trending-up"],
  ["AI", "sparkles"],
  ["teamwork", "users"],
  ["Magnifying Glasses", "search"],
  ["shield with a checkmark", "shield-check"],
  ["no wifi", "wifi-off"],
  ["usb drive", "device-usb"],
  ["user without a circle", "user"],
  ["share arrow", "share-2"],
  ["feature icon: lightning", "zap"],
  ["rocket icon startup growth", "rocket"],
  ["cactus", "cactus"],
  ["yoga class", "yoga"],
  ["letter A", "letter-a"],
  ["incoming call", "phone-incoming"],
  ["speech bubble with a heart", "message-circle-heart"],
  ["flooded house", "flood"],
  ["house on fire", "home-flame"],
  ["ten year guarantee badge", "badge-check"],
  ["hand with a leaf", "leaf"],
  ["pie chart of results", "chart-pie"],
  ["handwritten letter", "mail"],
  ["free wifi", "wifi"],
  ["wedding rings", "circles-relation"],
  ["lucide dock", "dock"],
  ["fire emoji", "fire"],
  ["mind blown emoji", "exploding-head"],
  ["👍🏽", "thumbs-up"],
  ["❤️", "red-heart"],
  ["GitHub icon", "github"],
])("%p is %p", async (intent, key) => {
  expect((await ask(intent)).provenance.library_key).toBe(key);
});

test.each([
  "okapi",
  "person yodelling",
  "vending machine",
  "map of India",
  "mountain lion",
  "hot dog",
  "dog sled",
  "network switch",
  "rolling pin",
  "paper towel",
  "dog tags",
  "food processor",
  "log cabin",
  "coffee beans",
  "deck chair",
  "layers of the earth",
  "bicycle chain",
  "lock, but not a padlock",
  "sand dollar",
  "baby car seat",
  "baseball bat",
  "box of tissues",
  "spear",
  "manatee swimming",
  "penguin",
  "postgres",
  "icon",
])("%p is a miss", async (intent) => {
  expect((await ask(intent)).reason).toStartWith("no icon");
});

test.each([
  ["a state", "sinking ship"],
  ["a state", "tractor crossed out"],
  ["a state", "car on fire"],
  ["an absence", "fragrance free"],
  ["what a carrier means", "zigzag arrow"],
  ["a deed", "child reading"],
  ["the company of a word that it only stands for", "social distancing"],
  ["a doer", "cell dividing"],
  ["a thing that ends like an idea", "musical instrument"],
  ["the kind of an ambiguous thing", "insulin pen"],
  ["the kind of an ambiguous thing", "donation tank"],
  ["an ending", "fasting"],
  ["the lack of an ending", "drain"],
  ["the everyday sense", "Mars"],
  ["the everyday sense", "dock"],
  ["a part that an emoji has", "nest with eggs"],
])("no plain icon drops %s: %p", async (_, intent) => {
  expect((await ask(intent)).reason).toStartWith("no icon");
});

test.each([
  ["a general name takes any word before it", "materials checklist", "list-checks"],
  ["a general name takes any word before it", "career growth", "trending-up"],
  ["a general name takes a badge", "warranty badge", "shield-check"],
  ["a name of two words takes an idea", "budget pie chart", "chart-pie"],
  ["a long name takes what is no object", "expanding universe", "universe"],
  ["a harmless word comes before", "festival tent", "tent"],
  ["a harmless word follows", "passport required", "book-user"],
  ["a thing does what it always does", "steaming mug", "mug"],
  ["the drawing shows the word", "open storybook", "book-open"],
  ["a shade is no idiom", "light blue bag", "shopping-bag"],
  ["a vague name is alone", "big red close", "x"],
  ["a vague name is called a sign", "check mark for success", "check"],
  ["a vague name is given a use", "play for the intro", "play"],
  ["another name is forbidden", "no photography", "camera-off"],
  ["another name is forbidden", "no caffeine allowed", "coffee-off"],
])("an icon is given when %s: %p", async (_, intent, key) => {
  expect((await ask(intent)).provenance.library_key).toBe(key);
});

test.each([
  ["a vague name with a noun", "community impact"],
  ["a vague name with a placement", "check on the neighbours"],
  ["a vague name with a number", "sleeps four"],
  ["a vague name that is a verb", "report your find"],
  ["a vague name with an ending", "energy saving tips"],
  ["an unknown word before a name", "fighter plane"],
  ["a harmless word before an ambiguous name", "camping gear"],
  ["a modifier that makes an idiom", "second coat"],
  ["a modifier that follows", "street light"],
  ["an object before a general but ambiguous name", "algae growth"],
  ["an object that places an ambiguous name", "message in a bottle"],
  ["a tag that follows", "fish food"],
  ["a last word that is no style", "match point"],
  ["a name in another order", "soap dish"],
  ["more than what is forbidden", "no parking fees"],
  ["a listed pair", "spinning wheel"],
  ["a word on a button", "plastic free"],
])("neither an icon nor an emoji answers %s: %p", async (_, intent) => {
  expect((await ask(intent)).reason).toStartWith("no icon");
  expect((await firstAnswer(lastResort, { type: "icon", intent })).reason).toBeString();
});

test.each([
  ["copy link", "copy"],
  ["download report", "download"],
  ["delete image", "trash"],
  ["data export", "file-export"],
  ["payment success", "circle-check"],
])("%s gets the sign of the deed", async (intent, key) => {
  expect((await ask(intent)).provenance.library_key).toBe(key);
});

test("a colour inks the icon even where it is part of a name", async () => {
  const answers = await Promise.all(
    ["green leaf", "gold medal", "chocolate bar"].map((intent) => ask(intent)),
  );
  expect(answers.map(({ provenance }) => provenance.color)).toEqual([
    "#008000",
    "#ffd700",
    (await ask("leaf")).provenance.color,
  ]);
});

test("no pennant passes for a country's flag, and no emoji has a colour that is ruled out", async () => {
  for (const intent of ["Spain flag emoji", "French flag", "flag of Spain", "fire emoji without orange"])
    expect((await ask(intent)).svg).toBeUndefined();
});

test("the emoji of exactly the thing is a last resort, which is reported and restored", async () => {
  const box = sandbox();
  const reply = await box.resolve("icon", "giraffe");
  expect(reply).toMatchObject({
    description: "giraffe colour emoji",
    provenance: { provider: "bundled.emoji" },
    unmet: [{ wish: "a plain icon", why: "none was found, so this is a colour emoji" }],
  });
  const frozen = box.read(reply.path);
  const { value } = await lastResort.restore(box.ledger()[0]).next();
  expect(value.content.bytes.toString()).toBe(frozen);
});

test.each(
  [
    ["outline giraffe"],
    ["solid giraffe"],
    ["blue giraffe"],
    ["giraffe", { color: "blue" }],
    ["giraffe, no emoji"],
    ["giraffe feeder"],
    ["sea lion"],
    ["basketball hoop"],
  ].map(([intent, more = {}]) => [intent, more]),
)("no emoji stands in for %p %j", async (intent, more) => {
  expect((await firstAnswer(lastResort, { type: "icon", intent, ...more })).reason).toBeString();
});

test("bundled.icon gives emoji only when asked, and a miss suggests one in words that resolve", async () => {
  expect((await ask("fire, no emoji")).provenance.collection).toBe("Lucide");
  const [suggestion] = (await ask("giraffe")).nearest;
  expect((await ask(suggestion)).description).toBe("giraffe colour emoji");
});

test.each(["rocket", "solid heart", "palette", "fire emoji"])(
  "%p shows on white and on black",
  async (intent) => {
    const { svg } = await ask(intent);
    expect(svg).not.toContain("currentColor");
    for (const page of ["white", "black"]) expect(visibleShare(svg, page)).toBeGreaterThan(0.1);
  },
);

test.each([
  ["red heart", "#ff0000"],
  ["coral heart", "#ff7f50"],
  ["heart in #0AF", "#00aaff"],
  ["white rocket on a blue background", "#ffffff"],
  ["rocket for a dark background", "#ffffff"],
  ["rocket on a blue background", "#71717a"],
  ["rocket, light  blue background", "#71717a"],
  ["bell with a red dot", "#71717a"],
  ["rocket without red", "#71717a"],
  ["rocket, not grey", "#000000"],
  ["dark mode icon", "#71717a"],
  ["chocolate bar", "#71717a"],
  ["hourglass with sand running out", "#71717a"],
])("%p is drawn in %s", async (intent, color) => {
  expect((await ask(intent)).svg).toContain(`stroke="${color}"`);
});

test("--color outranks a colour in the intent, and is reported for an emoji", async () => {
  expect((await ask("red heart", { color: "blue" })).svg).toContain('stroke="#0000ff"');
  expect((await ask("heart emoji", { color: "blue" })).unmet).toEqual([
    { wish: "--color blue", why: "emoji keep their own colours" },
  ]);
});

test("every packed icon and emoji is well-formed and freezes unchanged, and none is a redrawn brand", () => {
  const items = [...itemsOf("icons"), ...itemsOf("emoji")];
  const unfit = items.filter(([key, body]) => {
    const bytes = Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg">${body}</svg>`);
    return key.includes(":brand-") || cleanSvg(bytes, key) !== bytes;
  });
  expect(items.length).toBeGreaterThan(8000);
  expect(unfit.map(([key]) => key)).toEqual([]);
});

test("doctor finds the three packs intact", async () => {
  const { checks } = await sandbox().json(["doctor"]);
  const packs = checks.filter(({ name }) => /^bundled (icons|emoji|logos)$/.test(name));
  expect(packs.map(({ ok }) => ok)).toEqual([true, true, true]);
});
