import { describe, expect, test } from "bun:test";
import { closeServersAfterAll } from "../support/server.ts";
import { declineOf, services, work } from "./stand-ins.ts";

closeServersAfterAll();

const track = (id, title, tags, more) =>
  work(id, title, tags, { category: "music", filetype: "mp32", duration: 150_000, ...more });
const sound = (id, title, seconds, more) =>
  work(id, title, "", { source: "freesound", duration: seconds * 1000, ...more });
const photo = (id, title, width, height, more) => work(id, title, "", { width, height, ...more });
const idOf = (reply) => reply.provenance?.library_key?.replace("openverse:", "");
const queriesOf = (app) => app.asked("openverse").map(({ url }) => url.searchParams.get("q"));
const FORCED = ["--provider", "openverse"];

describe("openverse.music", () => {
  test("freezes a track with its licence, credit and source, and prints one line", async () => {
    const app = await services({ works: [track("1", "Morning", "flamenco instrumental")] });
    const { stdout, stderr } = await app.run(["resolve", "-t", "bgm", "-i", "flamenco music"]);
    expect(stdout).toMatch(
      /^resolved bgm_001 → \.media\/audio\/bgm\/bgm_001\.mp3 \(bgm, [\d.]+s, credit required\)\n$/,
    );
    expect(stderr).toBe("media-use: chose: Morning by A. Maker\n");
    expect(app.ledger()[0]).toMatchObject({
      source: "search",
      description: "Morning by A. Maker",
      provenance: {
        provider: "openverse.music",
        license: "CC-BY-4.0",
        credit: '"Morning" by A. Maker is licensed under CC BY 4.0.',
        source_url: "https://works.example/1",
        download_url: `${app.server.url}/audio/?trackid=1&format=mp32`,
        notice: expect.stringContaining("not endorsed or certified"),
      },
    });
    const [{ url, headers }] = app.asked("openverse");
    expect(Object.fromEntries(url.searchParams)).toMatchObject({ license: "cc0,pdm,by", category: "music" });
    expect(headers["user-agent"]).toStartWith("media-use");
  });

  test("shortens a long intent until the service finds something, in at most three searches", async () => {
    const app = await services({ works: [track("1", "Sunrise", "uplifting ukulele")] });
    const intent = "-gentle uplifting ukulele background music, 90 bpm, for a product launch video";
    expect(idOf(await app.json(["resolve", "-t", "bgm", `--intent=${intent}`]))).toBe("1");
    expect(queriesOf(app)).toEqual([
      "gentle uplifting ukulele product launch",
      "gentle uplifting ukulele",
      "ukulele",
    ]);
  });

  test.each([
    ["relaxing piano", "calm piano", "1"],
    ["calm solo piano under the narration", "piano", "1"],
    ["energetic piano", "calm piano", undefined],
    ["sad piano", "happy piano", undefined],
    ["upbeat product launch music", "upbeat pop", "1"],
  ])("answers %p, given a track tagged %p, with %p", async (intent, tags, id) => {
    const app = await services({ works: [track("1", "Morning", tags)] });
    expect(idOf(await app.resolve("bgm", intent, ...FORCED))).toBe(id);
  });

  test("prefers an instrumental, then gives others for --another without fetching any twice", async () => {
    const works = [
      track("sung", "Tango", "tango vocal"),
      track("plain", "Tango", "tango"),
      track("played", "Night", "tango instrumental"),
    ];
    const app = await services({ works });
    const ids = [idOf(await app.resolve("bgm", "tango"))];
    for (const _ of [1, 2, 3]) ids.push(idOf(await app.resolve("bgm", "tango", "--another", ...FORCED)));
    expect(ids).toEqual(["played", "plain", "sung", undefined]);
    expect(app.asked("audio")).toHaveLength(3);
  });

  test.each([
    ["tango, no vocals", undefined],
    ["instrumental tango", undefined],
    ["vocal-free tango", undefined],
    ["tango without lyrics", undefined],
    ["tango with vocals", "sung"],
  ])("answers %p with %p when the only track is sung", async (intent, id) => {
    const app = await services({ works: [track("sung", "Tango", "tango vocal")] });
    expect(idOf(await app.resolve("bgm", intent, ...FORCED))).toBe(id);
  });

  test("takes any instrumental for a request that names no style", async () => {
    const app = await services({ works: [track("1", "Morning", "instrumental")] });
    expect(idOf(await app.resolve("bgm", "background music"))).toBe("1");
  });

  test("takes the shortest track that covers --duration, or says that none does", async () => {
    const lengths = [30, 400, 70].map((seconds) =>
      track(`${seconds}s`, "Tango", "", { duration: seconds * 1000 }),
    );
    const app = await services({ works: lengths });
    expect(idOf(await app.resolve("bgm", "tango", "--duration", "60"))).toBe("70s");
    const miss = await app.resolve("bgm", "tango", "--duration", "500", ...FORCED);
    expect(declineOf(miss, "openverse.music").reason).toContain("--duration 500");
  });

  test("passes over restrictive licences, odd records and bad files to a usable work", async () => {
    const works = [
      ...["by-nc", "by-sa", "by-nd", "sampling+"].map((license) =>
        track(license, "Tango", "instrumental", { license }),
      ),
      track("odd", "Tango", "", { duration: "long" }),
      track("gone", "Tango", "instrumental", { file: "missing" }),
      track("page", "Tango", "instrumental", { file: "page" }),
      track("free", null, "tango", { license: "cc0", license_version: "1.0", creator: null, genres: null }),
    ];
    const reply = await (await services({ works })).resolve("bgm", "tango");
    expect(reply.provenance).toMatchObject({ library_key: "openverse:free", license: "CC0-1.0" });
  });
});

describe("openverse.sfx", () => {
  const works = [sound("field", "Zamboni", 300), sound("cue", "Zamboni", 4), sound("mid", "Zamboni", 22)];

  test("asks Freesound for what the bundle lacks, and prefers a short cue", async () => {
    const app = await services({ works });
    expect(idOf(await app.resolve("sfx", "zamboni sound effect"))).toBe("cue");
    expect(app.asked("openverse")[0].url.searchParams.has("category")).toBe(false);
  });

  test("keeps near --duration", async () => {
    const app = await services({ works });
    expect(idOf(await app.resolve("sfx", "zamboni", "--duration", "20"))).toBe("mid");
    expect((await app.resolve("sfx", "zamboni", "--duration", "60")).code).toBe("no_match");
  });

  test("refuses a result that only mentions the thing, or has what was ruled out", async () => {
    const app = await services({
      works: [
        sound("1", "Birdsong", 3, { description: "before the zamboni" }),
        sound("2", "Zamboni and shouting", 3),
      ],
    });
    expect((await app.resolve("sfx", "zamboni, no shouting")).code).toBe("no_match");
    expect(app.asked("audio")).toEqual([]);
  });
});

describe("openverse.image", () => {
  test("keeps the setting of a long intent in its first search", async () => {
    const app = await services({
      works: [photo("day", "Tokyo", 900, 600), photo("night", "Tokyo night lights", 900, 600)],
    });
    expect(
      idOf(await app.resolve("image", "wide aerial shot of Tokyo at night, with bright neon lights")),
    ).toBe("night");
    expect(queriesOf(app)).toEqual([expect.stringMatching(/^tokyo night/)]);
  });

  test("names the file by its bytes, and takes one that fills --size", async () => {
    const works = [
      photo("small", "Okapi", 800, 600),
      photo("wide", "Okapi", 4000, 3000),
      photo("tall", "Okapi", 2000, 3000),
    ];
    const app = await services({ works });
    const reply = await app.resolve("image", "photo of an okapi", "--size", "1080x1920");
    expect([idOf(reply), reply.path]).toEqual(["tall", ".media/images/image_001.png"]);
    expect(app.asked("openverse")[0].url.searchParams.get("aspect_ratio")).toBe("tall");
  });

  test.each([
    ["a red sports car", [], photo("1", "Blue sports car", 900, 600, { description: "red" })],
    ["a woman with a dog", [], photo("1", "Woman", 900, 600)],
    ["hot dog", [], photo("1", "Dog", 900, 600)],
    ["photo of an okapi", [], photo("1", "Okapi", 900, 600, { category: "illustration" })],
    ["okapi", [], photo("1", "Okapi", 900, 600, { filetype: "tiff" })],
    [
      "portrait",
      ["--entity", "Ada Lovelace"],
      photo("1", "Portrait", 900, 600, { description: "ada lovelace" }),
    ],
  ])("misses %p rather than give a near thing", async (intent, flags, near) => {
    const app = await services({ works: [near] });
    expect((await app.resolve("image", intent, ...flags, ...FORCED)).code).toBe("no_match");
  });
});

test("doctor shows the notice that Openverse's terms require, and asks no service", async () => {
  const app = await services();
  const { checks } = await app.json(["doctor"]);
  expect(checks.find(({ name }) => name === "openverse").detail).toContain(
    "not endorsed or certified by Openverse",
  );
  expect(app.server.requests).toEqual([]);
});
