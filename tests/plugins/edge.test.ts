import { expect, test } from "bun:test";
import { join } from "node:path";
import { wav } from "../support/media.ts";
import { sandbox, scratchFolder, writeFile } from "../support/sandbox.ts";
import { standIn } from "../support/stand-in.ts";
import { declineOf } from "../tools/outcomes.ts";
import { install } from "./support.ts";

const SPEECH = writeFile(join(scratchFolder(), "speech"), wav({ seconds: 3 }));
const NAMES = [
  "en-US-EmmaMultilingualNeural",
  "es-AR-ElenaNeural",
  "es-ES-ElviraNeural",
  "es-MX-DaliaNeural",
];

/** As edge-tts 7.3.1. */
function edgeTts({ args, flag, data, fs, print, exit }) {
  const raise = (last) => exit(1, `Traceback (most recent call last):\n  File "util.py"\n${last}\n`);
  if (args.some((arg) => /^-\d/.test(arg)))
    exit(2, "edge-tts: error: argument --rate: expected one argument");
  if (data.raises) raise(data.raises);
  const rows = data.names.map((name) => `${name}  Female    General   Friendly, Positive\n`);
  if (args.includes("--list-voices")) return print(`Name  Gender\n----  ------\n${rows.join("")}`);
  if (!/^[+-]\d+%$/.test(flag("--rate"))) raise("ValueError: Invalid rate");
  if (!data.names.includes(flag("--voice")))
    raise("edge_tts.exceptions.NoAudioReceived: No audio was received.");
  fs.copyFileSync(data.speech, flag("--write-media"));
  const sentences = fs.readFileSync(flag("--file"), "utf8").split(/(?<=\.) /);
  const cues = sentences.map((text, at) => `${at + 1}\n00:00:0${at},100 --> 00:00:0${at},900\n${text}\n\n`);
  fs.writeFileSync(flag("--write-subtitles"), cues.join(""));
}

function withEdge(data = {}) {
  const box = install(sandbox({ env: { MEDIA_USE_LOCAL_ONLY: "0" } }), "edge");
  return {
    box,
    tool: data.absent || standIn(box, "edge-tts", edgeTts, { names: NAMES, speech: SPEECH, ...data }),
  };
}

test("words are placed within the sentences that the service times, and are called estimates", async () => {
  const { box, tool } = withEdge();
  const reply = await box.resolve("voice", "Hello there. Good day.", "--speed", "0.8");
  expect(reply.provenance).toMatchObject({ provider: "plugin.edge", voice: NAMES[0], timings: "estimated" });
  expect(reply.unmet).toBeUndefined();
  expect(JSON.parse(box.read(reply.word_timings))).toMatchObject([
    { start: 0.1 },
    { end: 0.9 },
    { word: "Good", start: 1.1 },
    { end: 1.9 },
  ]);
  expect(tool.calls()[0].args).toContain("--rate=-20%");
});

test("the voice is of the language and region, and `voices` lists them unless offline", async () => {
  const { box, tool } = withEdge();
  expect((await box.resolve("voice", "Hola", "--lang", "es-MX")).provenance.voice).toBe("es-MX-DaliaNeural");
  expect((await box.resolve("voice", "Hola", "--lang", "es")).provenance.voice).toBe("es-ES-ElviraNeural");
  const { voices } = await box.json(["voices", "--lang", "es-AR"]);
  expect(voices).toContainEqual({
    id: NAMES[1],
    provider: "plugin.edge",
    lang: "es-AR",
    gender: "female",
    ready: true,
  });
  await box.run(["voices", "--local-only"]);
  expect(tool.calls("--list-voices")).toHaveLength(3);
});

test.each([
  ["tool_failed", { absent: true }, []],
  ["no_output", {}, ["--voice-id", "en-US-NobodyNeural"]],
  ["offline", { raises: "aiohttp.client_exceptions.ClientConnectorDNSError: Cannot connect to host" }, []],
  [
    "forbidden",
    { raises: "aiohttp.client_exceptions.WSServerHandshakeError: 403, message='Invalid response status'" },
    [],
  ],
])("it declines as %s", async (code, data, flags) => {
  const reply = await withEdge(data).box.resolve("voice", "Hello", "--provider", "plugin.edge", ...flags);
  expect(declineOf(reply).code).toBe(code);
});
