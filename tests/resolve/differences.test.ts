import { expect, test } from "bun:test";
import { png, wav } from "../support/media.ts";
import { sandbox } from "../support/sandbox.ts";

const resolve = (box, type, intent, ...flags) => box.run(["resolve", "-t", type, "-i", intent, ...flags]);

test("a length that the file does not have is reported, at every hit too", async () => {
  const box = sandbox();
  const file = box.write("six.wav", wav({ seconds: 6 }));
  const first = await box.resolve("bgm", "theme", "--from", file, "--duration", "30");
  expect(first.unmet).toEqual([{ wish: "--duration 30", why: expect.stringMatching(/6 s.*--fit/) }]);
  const again = await resolve(box, "bgm", "theme", "--duration", "30");
  expect([again.status, again.stdout]).toEqual([0, `resolved bgm_001 → ${first.path} (bgm, 6s)\n`]);
  expect(again.stderr).toBe(`media-use: not honoured: --duration 30 (${first.unmet[0].why})\n`);
  expect(await box.resolve("bgm", "other", "--from", file, "--duration", "6")).not.toHaveProperty("unmet");
});

test("a size that the file does not have is reported", async () => {
  const box = sandbox();
  const file = box.write("hero.png", png({ width: 32, height: 16 }));
  expect((await box.resolve("image", "hero", "--from", file, "--size", "64x32")).unmet).toEqual([
    { wish: "--size 64x32", why: "it is 32×16" },
  ]);
  expect(await box.resolve("logo", "github", "--size", "400")).not.toHaveProperty("unmet");
});

test("a flag that the type cannot use is reported, and makes no new asset", async () => {
  const box = sandbox();
  const first = await box.resolve("sfx", "whoosh", "--lang", "en", "--variant", "dark");
  expect(first.unmet.map(({ wish }) => wish)).toEqual(["--variant dark", "--lang en"]);
  expect(first.provenance).not.toHaveProperty("options");
  const plain = await box.resolve("sfx", "whoosh");
  expect([plain.id, plain.unmet, box.ledger().length]).toEqual([first.id, undefined, 1]);
});

test("a batch's defaults pass in silence, and a line's own idle flag names its asset", async () => {
  const stdin = '{"type":"sfx","intent":"whoosh"}\n{"type":"sfx","intent":"pop","color":"red"}';
  const { stderr, status } = await sandbox().run(["resolve", "--batch", "-", "--lang", "en"], { stdin });
  expect(status).toBe(0);
  expect(stderr).toBe("media-use: not honoured: --color red (--type sfx does not use it; sfx_002)\n");
});

test("an option that the provider cannot use is recorded, and goes with the asset to the next project", async () => {
  const box = sandbox();
  const unmet = [{ wish: "--variant dark", why: "bundled.icon cannot use it" }];
  expect(await box.resolve("icon", "rocket", "--variant", "dark")).toMatchObject({ unmet });
  expect(await box.sibling("next").resolve("icon", "rocket", "--variant", "dark")).toMatchObject({
    _source: "reused",
    unmet,
  });
});

test("colours are compared by meaning, also after --another", async () => {
  const box = sandbox();
  const ids = async () => {
    const replies = [];
    for (const color of ["white", "#FFF", "#ffffff", "rgb(255 255 255)"])
      replies.push(await box.resolve("icon", "star", "--color", color));
    return [...new Set(replies.map(({ id }) => id))];
  };
  expect(await ids()).toEqual(["icon_001"]);
  await box.resolve("icon", "star", "--color", "#fff", "--another");
  expect(await ids()).toEqual(["icon_002"]);
  expect((await box.resolve("icon", "star", "--color", "#fffffe")).id).toBe("icon_003");
});

test("a catalogue says what it chose, unless the request names it", async () => {
  const box = sandbox();
  expect((await resolve(box, "sfx", "soft clicks")).stderr).toBe("");
  const { stderr } = await resolve(box, "icon", "security");
  expect(stderr).toBe(`media-use: chose: ${box.ledger().at(-1).description}\n`);
  expect((await resolve(box, "icon", "security")).stderr).toBe("");
});

test("a miss leads with what can help here, and names no tool for another machine", async () => {
  const box = sandbox();
  const { fix } = await box.resolve("image", "photo of a harbour crane");
  expect(fix.indexOf("--local-only")).toBeLessThan(fix.indexOf("--from"));
  if (process.platform !== "darwin") expect(fix).not.toContain("Apple Silicon");
});

test("another project's asset for the same entity says what it lacks of these words", async () => {
  const box = sandbox();
  await box.resolve("logo", "GitHub logo", "-e", "github");
  const next = box.sibling("next");
  for (const _source of ["reused", "cached"]) {
    const got = await next.resolve("logo", "GitHub logo in red", "-e", "github");
    expect(got).toMatchObject({ _source, unmet: [{ wish: "red" }] });
  }
});
