import { expect, test } from "bun:test";
import { jsonLines, sandboxWithSounds } from "../support/library.ts";

const sfx = (intent, more) => ({ type: "sfx", intent, ...more });
const repliesOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test("a batch gives what one request after another would, in input order", async () => {
  const box = sandboxWithSounds();
  const stdin = jsonLines(
    sfx("riser"),
    sfx("whoosh"),
    sfx("pop"),
    sfx("Riser"),
    sfx("whoosh", { another: true }),
    sfx("whoosh"),
  );
  const result = await box.run(["resolve", "--batch", "-", "--json"], { stdin });
  expect([result.status, result.stderr]).toEqual([0, "media-use: chose: whoosh short (sfx_004)\n"]);
  expect(repliesOf(result).map(({ id, _source }) => `${id} ${_source}`)).toEqual([
    "sfx_001 bundled",
    "sfx_002 bundled",
    "sfx_003 bundled",
    "sfx_001 cached",
    "sfx_004 bundled",
    "sfx_004 cached",
  ]);
});

test("each bad line gets one line of its own, and the rest resolve", async () => {
  const box = sandboxWithSounds();
  const stdin = `{"type":"sfx",\n${jsonLines(sfx("pop"), sfx("goat"), sfx("pop", { loud: true }), null, sfx("pop", { size: "big" }), sfx("chime"))}`;
  const result = await box.run(["resolve", "--batch", "-", "--json"], { stdin });
  expect(result.status).toBe(1);
  expect(repliesOf(result).map((reply) => reply.id ?? reply.code)).toEqual([
    "invalid_batch",
    "sfx_001",
    "no_match",
    "invalid_argument",
    "invalid_argument",
    "invalid_argument",
    "sfx_002",
  ]);
  const lines = (await box.run(["resolve", "--batch", "-"], { stdin })).stdout.trimEnd().split("\n");
  expect(lines).toHaveLength(7);
  expect(lines[3]).toStartWith("error: unknown request key: loud (line 4)");
});

test.each([
  ["an array", JSON.stringify([sfx("pop"), sfx("chime")], null, 2)],
  [
    "a BOM, CRLF and blank lines",
    `\ufeff${JSON.stringify(sfx("pop"))}\r\n\r\n ${JSON.stringify(sfx("chime"))} \r\n`,
  ],
  [
    "other spellings of keys",
    jsonLines({ Type: "sfx", INTENT: "pop", local_only: true }, sfx("chime", { entity: null })),
  ],
])("a batch file may have %s", async (_, text) => {
  const box = sandboxWithSounds();
  box.write("needs.jsonl", text);
  const replies = repliesOf(await box.run(["resolve", "--batch", "needs.jsonl", "--json"]));
  expect(replies.map((reply) => reply.provenance.library_key)).toEqual(["pop", "chime"]);
});

test.each([
  ["over 1,000 requests", jsonLines(...Array(1001).fill(sfx("pop"))), "limit_exceeded"],
  ["UTF-16", Buffer.from(`\ufeff${jsonLines(sfx("pop"))}`, "utf16le"), "not_utf8"],
  ["nothing", "\n", "invalid_batch"],
])("a batch of %s is refused whole", async (_, stdin, code) => {
  const box = sandboxWithSounds();
  expect((await box.json(["resolve", "--batch", "-"], { stdin })).code).toBe(code);
  expect(box.exists(".media")).toBe(false);
});
