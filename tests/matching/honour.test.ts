import { expect, test } from "bun:test";
import { rmSync } from "node:fs";
import { svg, wav } from "../support/media.ts";
import { sandbox } from "../support/sandbox.ts";

const wishes = (reply) => (reply.unmet ?? []).map(({ wish }) => wish);

test("a harmless extra word gives the asset and is reported, on a later hit too", async () => {
  const box = sandbox();
  const args = ["resolve", "-t", "sfx", "-i", "Stone footsteps as the title lands"];
  for (const { status, stderr } of [await box.run(args), await box.run(args)]) {
    expect(status).toBe(0);
    expect(stderr).toMatch(/^media-use: not honoured: Stone \(.*\)\n$/);
  }
});

test.each([
  ["icon", "trash can without lid", ["no lid"]],
  ["icon", "rocket without red", []],
  ["icon", "easy setup", []],
  ["logo", "Coca-Cola logo, not the wordmark", ["no wordmark"]],
  ["logo", "Apple logo, no background", []],
  ["sfx", "crowd cheering without whistles", ["no whistles"]],
  ["sfx", "rain without thunder", []],
  ["sfx", "404 error", []],
  ["sfx", "Slack notification", ["Slack"]],
  ["sfx", "glacier rumbling", ["glacier"]],
  ["grade", "sunset rooftop", []],
  ["grade", "sepia halation", ["halation"]],
])("the %s %p reports %j", async (type, intent, expected) => {
  const reply = await sandbox().resolve(type, intent);
  expect([reply.ok, wishes(reply)]).toEqual([true, expected]);
});

test("an own file does not answer what rules it out, and says what its name lacks", async () => {
  const box = sandbox();
  box.write("assets/sfx/whoosh.wav", wav());
  expect((await box.resolve("sfx", "bell instead of a whoosh")).provenance.library_key).toBe("bell");
  const reply = await box.resolve("sfx", "soft whoosh");
  expect([reply.path, wishes(reply)]).toEqual(["assets/sfx/whoosh.wav", ["soft"]]);
  expect(wishes(await box.resolve("sfx", "whoosh"))).toEqual([]);
  expect(wishes(await box.resolve("sfx", "deep whoosh"))).toEqual(["deep"]);
});

test("a hit by entity reports the wishes of other words, and is not what they rule out", async () => {
  const box = sandbox();
  box.write("GitHub wordmark.svg", svg());
  const own = await box.resolve(
    "logo",
    "GitHub wordmark",
    "-e",
    "github",
    "--from",
    box.path("GitHub wordmark.svg"),
  );
  const red = await box.resolve("logo", "GitHub logo in red", "-e", "github");
  expect([red.id, wishes(red)]).toEqual([own.id, ["red"]]);
  const mark = await box.resolve("logo", "GitHub logo, not the wordmark", "-e", "github");
  expect(mark.description).toBe("GitHub logo, for a light background");
});

test("a miss in another language says first that intents are read in English", async () => {
  const box = sandbox();
  expect((await box.resolve("icon", "monedas")).fix).toStartWith("Intents are read in English");
  expect((await box.resolve("icon", "okapi")).fix).not.toContain("English");
});

test("bundled assets come back by their key, whatever their prompts now mean", async () => {
  const box = sandbox();
  const asked = [
    ["sfx", "soft whoosh"],
    ["icon", "solid red heart", "--size", "96x64"],
    ["icon", "student emoji"],
    ["icon", "GitHub icon"],
    ["logo", "Python logo"],
    ["logo", "white Vercel wordmark"],
  ];
  const paths = [];
  for (const request of asked) paths.push((await box.resolve(...request)).path);
  const before = paths.map(box.bytes);
  for (const path of paths) rmSync(box.path(path));
  box.write(
    ".media/manifest.jsonl",
    box.read(".media/manifest.jsonl").replace(/"prompt":"[^"]*"/g, '"prompt":"okapi"'),
  );
  const elsewhere = sandbox();
  await elsewhere.run(["verify", "--fix", "--project", box.project]);
  expect(paths.map(box.bytes)).toEqual(before);
});
