import { expect, test } from "bun:test";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { nameScorer } from "../../src/core/own-files/name-match.ts";
import { sandboxWithSounds } from "../support/library.ts";
import { encoded, png, svg, wav } from "../support/media.ts";
import { sandbox, writeFile } from "../support/sandbox.ts";

test.each([
  [{ intent: "whoosh" }, "who", false],
  [{ intent: "fast whoosh" }, "whoosh 02", true],
  [{ intent: "soft thud" }, "click soft", false],
  [{ intent: "something gentle" }, "gentle", true],
  [{ intent: "Globex logo" }, "acme logo", false],
  [{ intent: "blue background music" }, "blue background music", false],
  [{ intent: "no whoosh, just a bell" }, "whoosh", false],
  [{ intent: "no whoosh, just a bell" }, "bell", true],
  [{ intent: "chime as the title lands" }, "title", false],
  [{ intent: "bell instead of a whoosh" }, "whoosh", false],
  [{ intent: "theme without vocals" }, "theme vocals", false],
  [{ intent: "theme without vocals" }, "theme no vocals", true],
  [{ intent: "natural ambient music" }, "lead natural", false],
  [{ intent: "natural music" }, "lead natural", false],
  [{ intent: "door slam" }, "door bell", false],
  [{ intent: "hero shot" }, "HeroShot", true],
  [{ type: "logo", intent: "team logo", entity: "acme corp" }, "AcmeCorp", true],
  [{ type: "logo", intent: "GitHub logo" }, "GitHub mark white", true],
  [{ type: "logo", intent: "apple", entity: "apple" }, "apple pie", false],
  [{ type: "logo", intent: "x", entity: "x" }, "x logo", true],
  [{ type: "logo", intent: "google maps logo" }, "google drive logo", false],
  [{ type: "icon", intent: "hard drive" }, "google drive", false],
  [{ type: "icon", intent: "rocket" }, "rocket ship", true],
  [{ type: "image", intent: "team photo", entity: "acme" }, "acme logo", false],
  [{ type: "image", intent: "team photo", entity: "acme" }, "acme team", true],
  [{ intent: "scene 2" }, "scene 1", false],
  [{ intent: "scene 2" }, "scene 02", true],
  [{ intent: "30 second theme" }, "theme 1", true],
  [{ intent: "thumbs down" }, "thumbs up", false],
  [{ intent: "switch on" }, "switch off", false],
  [{ intent: "team logo", entity: "acme" }, "team", false],
  [{ intent: "language logo", entity: "c" }, "c++ logo", false],
  [{ intent: "acme", variant: "dark" }, "acme", false],
  [{ intent: "звук грома Гроза" }, "гроза", true],
  [{ intent: "海边的日落" }, "日落", true],
])("for %j the name %p answers: %p", (request, name, answers) => {
  expect(nameScorer(request)(name) > 0).toBe(answers);
});

test("the file with the best overlap is recorded in place, once", async () => {
  const box = sandbox();
  box.write("assets/sfx/door-bell.wav", wav());
  box.write("assets/sfx/door-slam #2.wav", wav({ hertz: 100 }));
  expect(await box.resolve("sfx", "door slam")).toMatchObject({
    path: "assets/sfx/door-slam #2.wav",
    src: "assets/sfx/door-slam%20%232.wav",
    _source: "existing",
  });
  expect(await box.resolve("sfx", "a heavy slam")).toMatchObject({ id: "sfx_001", _source: "cached" });
  expect(box.globalLedger()).toEqual([]);
});

test("a file answers only the types that suit it", async () => {
  const box = sandbox();
  box.write("assets/music/zorblax.wav", wav());
  box.write("assets/voice/welcome.wav", wav());
  box.write("assets/zorblax.jpg", encoded("jpg"));
  box.write("assets/quuxly.png", png());
  expect((await box.resolve("sfx", "zorblax")).code).toBe("no_match");
  expect((await box.resolve("voice", "Welcome")).code).toBe("no_match");
  expect((await box.resolve("logo", "zorblax")).code).toBe("no_match");
  expect((await box.resolve("logo", "quuxly")).path).toBe("assets/quuxly.png");
});

test("adopt records each media file by its path and content, and names what it skips", async () => {
  const box = sandbox();
  const files = {
    "Sounds/big_hit.WAV": wav({ seconds: 1 }),
    "clip.mp4": encoded("mp4"),
    "grid.svg": svg(),
    "narration/one.wav": wav(),
    "photo.png": png(),
    "theme.wav": wav(),
    "empty.mp3": "",
    "page.mp3": "<html></html>",
    "notes.txt": "notes",
    ".DS_Store": "x",
  };
  for (const [name, content] of Object.entries(files)) box.write(`assets/${name}`, content);
  symlinkSync(writeFile(join(box.root, "outside.wav"), wav()), box.path("assets/link.wav"));
  const { stdout, stderr } = await box.run(["resolve", "--adopt"]);
  expect(stdout.split("\n")).toEqual([
    "adopted 6 assets from assets/",
    "  sfx_001 → assets/Sounds/big_hit.WAV (sfx)",
    "  video_001 → assets/clip.mp4 (video)",
    "  icon_001 → assets/grid.svg (icon)",
    "  voice_001 → assets/narration/one.wav (voice)",
    "  image_001 → assets/photo.png (image)",
    "  bgm_001 → assets/theme.wav (bgm)",
    "",
  ]);
  expect(stderr.match(/assets\/\S+(?=:)/g).sort()).toEqual([
    "assets/empty.mp3",
    "assets/link.wav",
    "assets/notes.txt",
    "assets/page.mp3",
  ]);
  expect(box.ledger()[0]).toMatchObject({
    source: "existing",
    description: "big hit",
    duration: 1,
    provenance: { provider: "local", adopted: true },
  });
  expect(await box.json(["adopt"])).toEqual({ ok: true, adopted: 0, assets: [] });
  expect(box.globalLedger()).toEqual([]);
});

test("what the ledger says of a file outranks its name", async () => {
  const box = sandbox();
  box.write("assets/zorblax.wav", wav());
  box.write("assets/zorblax-dark.svg", svg());
  await box.resolve("voice", "Welcome.", "--from", "assets/zorblax.wav", "--source", "generated");
  expect((await box.resolve("sfx", "zorblax")).code).toBe("no_match");
  expect((await box.resolve("logo", "zorblax", "--variant", "dark")).path).toBe("assets/zorblax-dark.svg");
  expect((await box.resolve("logo", "zorblax")).code).toBe("no_match");
});

test("--another does not give the bytes of the user's own file", async () => {
  const box = sandboxWithSounds();
  box.write("assets/sfx/whoosh.wav", readFileSync(join(box.library, "whoosh.wav")));
  await box.run(["adopt"]);
  expect((await box.resolve("sfx", "whoosh", "--another")).provenance.library_key).toBe("whoosh-short");
});
