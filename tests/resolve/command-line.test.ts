import { expect, test } from "bun:test";
import { join } from "node:path";
import { sandboxWithSounds } from "../support/library.ts";
import { readJsonLines, sandbox } from "../support/sandbox.ts";

test("a resolve prints one line, and nothing on stderr", async () => {
  const box = sandboxWithSounds();
  expect(await box.run(["resolve", "-t", "sfx", "-i", "whoosh"])).toMatchObject({
    status: 0,
    stdout: "resolved sfx_001 → .media/audio/sfx/sfx_001.wav (sfx, 0.5s)\n",
    stderr: "",
  });
  expect(box.read(".media/index.md")).toBe(
    "# .media · 1 asset\n\n" +
      "id       type   dur   dims   path                          description\n" +
      "sfx_001  sfx    0.5s  —      .media/audio/sfx/sfx_001.wav  whoosh\n",
  );
});

test("the JSON reply is the ledger's record, with ok and _source", async () => {
  const box = sandboxWithSounds();
  const reply = await box.resolve("sfx", "whoosh");
  expect(reply).toEqual({ ok: true, ...box.ledger()[0], _source: "bundled" });
  expect(reply.provenance).toMatchObject({
    provider: "bundled.sfx",
    prompt: "whoosh",
    library_key: "whoosh",
  });
});

test.each([
  [["resolve", "-t", "sfx", "-i", "x", "--loud"], "unknown_flag"],
  [["resolve", "-t", "sound", "-i", "x"], "unknown_type"],
  [["resolve", "-i", "x"], "missing_argument"],
  [["resolve", "-t", "sfx"], "missing_argument"],
  [["resolve", "-t", "sfx", "-i", "  "], "missing_argument"],
  [["resolve", "-t", "sfx", "--intent"], "missing_argument"],
  [["resolve", "-t", "sfx", "-i", "soft", "click"], "invalid_argument"],
  [["resolve", "-t", "sfx", "-i", "x", "--provider", "bundle"], "unknown_provider"],
  [["resolve", "-t", "sfx", "-i", "x", "--duration", "soon"], "invalid_argument"],
  [["resolve", "-t", "image", "-i", "x", "--size", "0x10"], "invalid_argument"],
  [["resolve", "-t", "sfx", "-i", "x", "--source", "generated"], "invalid_argument"],
  [["resolve", "-t", "sfx", "-i", "x".repeat(10_001)], "limit_exceeded"],
  [["resolve", "-t", "sfx", "--from", "nothing.mp3"], "file_not_found"],
  [["resolve", "-t", "sfx", "--from", ""], "file_not_found"],
  [["resolve", "-t", "sfx", "--from", "."], "not_a_file"],
  [["resolve", "-t", "lut", "--params", "{contrast"], "invalid_params"],
  [["resolve", "--adopt", "--type", "bogus", "--from", "nope"], "unknown_type"],
  [["resolve", "--doctor", "--size", "big"], "invalid_argument"],
  [["resolve", "--stats", "--params", "{"], "invalid_params"],
  [["resolve", "--candidates", "--type", "bogus"], "unknown_type"],
  [["remove"], "missing_argument"],
  [["resolve", "--adopt", "--stats"], "invalid_argument"],
  [["resolve", "-t", "sfx", "-i", "pop", "--days", "3"], "invalid_argument"],
  [["stats", "--days", "-3"], "invalid_argument"],
  [["fetch"], "unknown_command"],
])("wrong usage %# exits 2 with a code and a fix, and writes nothing", async (args, code) => {
  const box = sandbox();
  const { status, stdout, stderr } = await box.run([...args, "--json"]);
  expect({ status, stderr }).toEqual({ status: 2, stderr: "" });
  expect(JSON.parse(stdout)).toEqual({
    ok: false,
    code,
    error: expect.any(String),
    fix: expect.stringMatching(/\w/),
  });
  expect(box.exists(".media")).toBe(false);
});

test.each(["--adopt", "--doctor", "--stats", "--candidates"])(
  "%s accepts valid flags that it does not use",
  async (mode) => {
    const idle = ["--type", "sfx", "--intent", "pop", "--duration", "3", "--local-only"];
    expect((await sandbox().run(["resolve", mode, ...idle])).status).toBe(0);
  },
);

test("without --json a failure goes to stderr alone", async () => {
  const { status, stdout, stderr } = await sandbox().run(["resolve", "--loud"]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toBe("error: unknown flag: --loud\nfix: See `media-use resolve --help`.\n");
});

test.each(["--no-vocals please", "-5 degrees"])("the intent %p is a value, not a flag", async (intent) => {
  const reply = await sandboxWithSounds().resolve("sfx", intent);
  expect(reply.error).toBe(`no provider could resolve sfx: "${intent}"`);
});

test("a miss says why each provider declined, and is logged", async () => {
  const box = sandboxWithSounds();
  const { status, stdout } = await box.run(["resolve", "-t", "sfx", "-i", "a goat bleating", "--json"]);
  const reply = JSON.parse(stdout);
  expect([status, reply.code]).toEqual([1, "no_match"]);
  expect(reply.declined.map(({ provider }) => provider)).toEqual([
    "heygen.audio.sounds",
    "bundled.sfx",
    "openverse.sfx",
  ]);
  expect(reply.fix).toContain("drop --local-only");
  expect(readJsonLines(join(box.home, ".media/misses.jsonl"))).toEqual([
    {
      ts: expect.any(String),
      type: "sfx",
      intent: "a goat bleating",
      provider_override: false,
      local_only: true,
    },
  ]);
  expect(box.exists(".media")).toBe(false);
});

test("--local-only binds a forced network provider", async () => {
  const reply = await sandbox().resolve("sfx", "rain", "--provider", "openverse", "--local-only");
  expect(reply.declined).toEqual([
    { provider: "openverse.sfx", reason: expect.any(String), code: "local_only" },
  ]);
});

test("help lists the verbs, and each flag of a verb", async () => {
  const box = sandbox();
  expect((await box.run(["--help"])).stdout).toMatch(/resolve +Find or make the media/);
  const { status, stdout } = await box.run(["resolve", "--help"]);
  expect(status).toBe(0);
  for (const flag of ["--type", "--from", "--reuse", "--another", "--batch", "--json"])
    expect(stdout).toContain(flag);
});

test("doctor passes with no outside tool, and changes nothing", async () => {
  const box = sandbox();
  const report = await box.json(["resolve", "--doctor"]);
  expect(report.ok).toBe(true);
  expect(report.checks.find(({ name }) => name.startsWith("ffmpeg"))).toMatchObject({
    ok: false,
    fix: expect.stringMatching(/ffmpeg/),
  });
  expect(box.exists(".media")).toBe(false);
});

test("a damaged sound library fails doctor, and is named by a resolve", async () => {
  const box = sandbox({ env: { HYPERFRAMES_MEDIA_USE_SFX_DIR: "/nonexistent" } });
  expect((await box.run(["doctor"])).status).toBe(1);
  expect((await box.resolve("sfx", "whoosh")).code).toBe("bundled_sfx_assets_missing");
});

test("stats counts resolves, misses and reuse", async () => {
  const box = sandboxWithSounds();
  const { bytes } = await box.sibling().resolve("sfx", "whoosh");
  await box.resolve("sfx", "whoosh");
  await box.resolve("sfx", "Goat");
  await box.resolve("sfx", "goat ");
  box.write(
    ".media/manifest.jsonl",
    `${box.read(".media/manifest.jsonl")}{"id":"a","type":"bgm","created_at":"2001-01-01"}\n`,
  );
  expect(await box.json(["stats", "--days", "7"])).toEqual({
    total_resolves: 1,
    by_type: { sfx: 1 },
    by_source: { bundled: 1 },
    by_provider: { "bundled.sfx": 1 },
    by_via: {},
    misses: 2,
    hit_rate: 1 / 3,
    top_missed_intents: { sfx: [{ intent: "goat", count: 2 }] },
    global_cache_assets: 1,
    global_cache_disk_bytes: bytes,
    cross_project_reuse: 1,
  });
  expect((await box.json(["resolve", "--stats"])).total_resolves).toBe(2);
});
