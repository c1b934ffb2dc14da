// Makes the fixture with a released binary. It is never made again with a later one.
// Usage: MEDIA_USE_TEST_RUNTIME=/path/to/media-use bun test --timeout 120000 ./tests/compat/record.ts
import { expect, test } from "bun:test";
import { writeFileSync } from "node:fs";
import { approvedVideo, freeze, record } from "../memory/video.ts";
import { encoded, png, svg, wav } from "../support/media.ts";
import { sandbox } from "../support/sandbox.ts";
import { fileServer, installHeygen, ONLINE } from "../tools/heygen.ts";
import {
  batchOf,
  COMMANDS,
  fieldsOf,
  jsonLines,
  OWED,
  pack,
  READINGS,
  RELEASE,
  REQUESTS,
  unpack,
} from "./scenario.ts";

const url = fileServer({ hello: wav({ hertz: 200 }), dia: wav({ hertz: 250 }) });
const FRAME =
  '---\ncolors:\n  primary: "#0a2540"\ntypography:\n  body:\n    fontFamily: Inter\n---\n\n# Look\n\n![](.media/images/logo_001.svg)\n';
const CUBE = "LUT_3D_SIZE 2\n0 0 0\n.9 0 0\n0 1 0\n.9 1 0\n0 0 1\n.9 0 1\n0 1 1\n.9 1 1\n";

test("record", async () => {
  const box = approvedVideo(sandbox(), FRAME);
  const own = {
    "in/theme.wav": wav({ hertz: 400 }),
    "in/acme.svg": svg({ body: "<script>1</script>" }),
    "in/hero.png": png(),
    "in/chart #1.png": png({ seed: 1, alpha: true }),
    "in/demo.mp4": encoded("mp4"),
    "in/look.cube": CUBE,
    "assets/sfx/zither-pluck.wav": wav({ hertz: 500 }),
    "assets/images/okapi.png": png({ seed: 2 }),
    "index.html": '<audio src=".media/audio/bgm/bgm_002.wav"></audio>',
  };
  for (const [path, content] of Object.entries(own)) box.write(path, content);

  const words = [
    { word: "Hello", start: 0, end: 0.1 },
    { word: "there", start: 0.1, end: 0.2 },
  ];
  const speech = (name, more) => ({ data: { audio_url: url(name), duration: 0.25, ...more } });
  installHeygen(box, {
    "voice list": { data: [{ voice_id: "first" }] },
    "voice speech create": [speech("hello", { word_timestamps: words }), speech("dia"), speech("owed")],
  });
  const ask = (request) =>
    box.run(["resolve", "--batch", "-"], {
      stdin: JSON.stringify([request]),
      env: request.type === "voice" ? ONLINE : {},
    });
  for (const request of REQUESTS) expect(await ask(request)).toMatchObject({ status: 0 });
  expect((await ask({ type: OWED[0], intent: OWED[1] })).status).toBe(1);
  await box.resolve("sfx", "xyzzy");
  box.write("../other/index.html", "");
  for (const project of [".", "../other"]) await record(box, "aspect", "9:16", "--project", project);
  expect((await freeze(box)).ok).toBe(true);
  writeFileSync(`${RELEASE}.files.json.br`, pack(box, new URL(url("")).origin));

  const copy = unpack(sandbox());
  const replies = {
    lines: (await batchOf(copy, REQUESTS)).stdout.trimEnd().split("\n"),
    hits: jsonLines((await batchOf(copy, REQUESTS, "--json")).stdout),
    reused: jsonLines((await batchOf(copy.sibling("next"), REQUESTS, "--json")).stdout).map(
      (reply) => reply._source === "reused",
    ),
    readings: {},
    commands: {},
  };
  const reader = unpack(sandbox());
  for (const line of READINGS) replies.readings[line] = (await reader.run(line.split(" "))).stdout;
  for (const line of COMMANDS) {
    const { status, stdout } = await reader.run([...line.split(" "), "--json"]);
    const reply = JSON.parse(stdout);
    replies.commands[line] = { status, code: reply.code, fields: fieldsOf(reply) };
  }
  writeFileSync(`${RELEASE}.replies.json`, `${JSON.stringify(replies, null, 2)}\n`);
});
