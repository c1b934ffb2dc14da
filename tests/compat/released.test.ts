// A project and a home as a release wrote them, and what that release then answered.
import { expect, test } from "bun:test";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { wav } from "../support/media.ts";
import { sandbox } from "../support/sandbox.ts";
import { fileServer, installHeygen, ONLINE } from "../tools/heygen.ts";
import {
  batchOf,
  COMMANDS,
  fieldsOf,
  jsonLines,
  OWED,
  READINGS,
  RELEASE,
  REQUESTS,
  unpack,
} from "./scenario.ts";

const released = JSON.parse(readFileSync(`${RELEASE}.replies.json`, "utf8"));
const owed = wav({ hertz: 300 });
const url = fileServer({ owed });
const hashOf = (box, path) => (box.exists(path) ? Bun.SHA256.hash(box.bytes(path), "hex") : "missing");

test("every request still hits, with the same line and fields, and the ledger stays as it is", async () => {
  const box = unpack(sandbox());
  const ledger = box.read(".media/manifest.jsonl");
  expect((await batchOf(box, REQUESTS)).stdout.trimEnd().split("\n")).toEqual(released.lines);
  expect(jsonLines((await batchOf(box, REQUESTS, "--json")).stdout)).toMatchObject(released.hits);
  expect(box.read(".media/manifest.jsonl")).toBe(ledger);
});

test("the global cache still answers the next project, word timings included", async () => {
  const first = unpack(sandbox());
  const box = first.sibling("next");
  const shared = (_, at) => released.reused[at];
  const replies = jsonLines((await batchOf(box, REQUESTS.filter(shared), "--json")).stdout);
  const looks = REQUESTS.filter(shared).map((request, at) => ({
    request,
    reply: replies[at],
    was: released.hits.filter(shared)[at],
  }));
  for (const { request, reply, was } of looks) {
    expect({ request, source: reply._source }).toEqual({
      request,
      source: expect.stringMatching(/^(reused|cached)$/),
    });
    // Two spellings of one option are now one request, which either of their assets may answer.
    if (!request.color) expect({ request, sha256: reply.sha256 }).toEqual({ request, sha256: was.sha256 });
    if (was.word_timings) expect(box.read(reply.word_timings)).toBe(first.read(was.word_timings));
  }
});

test.each([
  ["verify --fix", (box) => box.run(["verify", "--fix"])],
  ["asking again", (box) => batchOf(box, REQUESTS)],
])("deleted files that were bundled or generated come back byte for byte by %s", async (_, mend) => {
  const box = unpack(sandbox());
  const made = box
    .ledger()
    .filter(
      ({ path, sha256, source, provenance }) =>
        sha256 &&
        path?.startsWith(".media/") &&
        source !== "ingested" &&
        !provenance.provider.startsWith("heygen"),
    );
  expect(new Set(made.map(({ type }) => type))).toEqual(
    new Set(["sfx", "bgm", "icon", "logo", "image", "brand", "grade", "lut"]),
  );
  for (const { path } of made) rmSync(box.path(path));
  rmSync(join(box.home, ".media"), { recursive: true });
  await mend(box);
  const table = (hash) =>
    Object.fromEntries(made.map((each) => [`${each.id} ${each.provenance.prompt}`, hash(each)]));
  expect(table(({ path }) => hashOf(box, path))).toEqual(table(({ sha256 }) => sha256));
});

test("commands that read print the lines that they printed", async () => {
  const box = unpack(sandbox());
  for (const line of READINGS) expect((await box.run(line.split(" "))).stdout).toBe(released.readings[line]);
});

test("every command keeps its exit status, its code and each JSON field", async () => {
  const box = unpack(sandbox());
  for (const line of COMMANDS) {
    const { status, stdout } = await box.run([...line.split(" "), "--json"]);
    const reply = JSON.parse(stdout);
    const { fields, ...outcome } = released.commands[line];
    const present = new Set(fieldsOf(reply));
    const lost = fields.filter((field) => !present.has(field));
    expect({ line, status, code: reply.code, lost }).toEqual({ line, ...outcome, lost: [] });
  }
});

test("personal preferences and recipes reach the next project, with the recipe's media", async () => {
  const first = unpack(sandbox());
  const box = first.sibling("next");
  expect((await box.json(["prefs", "get"])).aspect).toMatchObject({ value: "9:16", source: "user" });
  const { media } = await box.json(["recipe", "use", "--name", "weekly"]);
  expect(box.read(media[0].path)).toBe(first.read(media[0].from));
  expect(box.read("frame.md")).toContain(media[0].path);
});

test("a receipt is collected, and nothing is paid for again", async () => {
  const box = unpack(sandbox({ env: ONLINE }), new URL(url("")).origin);
  // A speech's link lasts a day, and the recording is older than that.
  const receipts = join(box.home, ".media/receipts");
  for (const file of readdirSync(receipts).map((name) => join(receipts, name)))
    writeFileSync(file, readFileSync(file, "utf8").replace(/(?<="boughtAt":)\d+/, Date.now()));
  const heygen = installHeygen(box, { "voice list": { data: [{ voice_id: "first" }] } });
  const reply = await box.resolve(...OWED, "--provider", "heygen");
  expect(box.bytes(reply.path)).toEqual(owed);
  expect(heygen.calls("voice speech")).toEqual([]);
});
