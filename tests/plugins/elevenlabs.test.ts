import { expect, test } from "bun:test";
import { json } from "node:stream/consumers";
import { encoded } from "../support/media.ts";
import { sandbox } from "../support/sandbox.ts";
import { closeServersAfterAll, serve, status } from "../support/server.ts";
import { declineOf } from "../tools/outcomes.ts";
import { install } from "./support.ts";

closeServersAfterAll();
const AUDIO = encoded("mp3");
const ONLY = ["--provider", "plugin.elevenlabs"];
const VOICES = [
  { voice_id: "english", name: "Sarah - Mature", labels: { language: "en", gender: "female" } },
  {
    voice_id: "brazilian",
    name: "Rui",
    labels: { language: "pt" },
    verified_languages: [{ language: "pt", locale: "pt-BR" }],
  },
];
const refusal = (code, reason) =>
  Response.json({ detail: { status: reason, message: reason } }, { status: code });

async function elevenlabs({ tier = "creator", key = "key", fails } = {}) {
  const orders = [];
  const server = await serve(async (url, request) => {
    const path = url.pathname.replace("/elevenlabs", "");
    if (path === url.pathname) return status(404);
    if (request.headers["xi-api-key"] !== "key") return refusal(401, "invalid_api_key");
    if (path === "/v1/user/subscription") return tier ? { tier } : refusal(401, "missing_permissions");
    const page = Number(url.searchParams.get("next_page_token"));
    if (path === "/v2/voices") return { voices: [VOICES[page]], has_more: page === 0, next_page_token: "1" };
    const body = await json(request);
    orders.push({ path, ...body });
    if (fails) return fails(request);
    if (url.searchParams.get("output_format") !== "mp3_44100_128") return status(403);
    if (!path.endsWith("/with-timestamps")) return AUDIO;
    if (!VOICES.some(({ voice_id }) => path.includes(`/${voice_id}/`)))
      return refusal(400, "voice_not_found");
    const characters = [...body.text];
    const times = (offset) => characters.map((_, at) => (at + offset) / 20);
    const alignment = {
      characters,
      character_start_times_seconds: times(0),
      character_end_times_seconds: times(1),
    };
    return { audio_base64: AUDIO.toString("base64"), alignment };
  });
  return { orders, box: install(sandbox({ env: { ...server.env, ELEVENLABS_API_KEY: key } }), "elevenlabs") };
}

test("a voice of the script's language speaks it, with word timings", async () => {
  const { box, orders } = await elevenlabs();
  const reply = await box.resolve("voice", "Bom dia, Ana", "--lang", "pt-BR", "--speed", "1.1");
  expect(orders).toEqual([
    {
      path: "/v1/text-to-speech/brazilian/with-timestamps",
      text: "Bom dia, Ana",
      model_id: "eleven_multilingual_v2",
      voice_settings: { speed: 1.1 },
    },
  ]);
  expect(reply.provenance).toMatchObject({ voice: "brazilian", timings: "engine" });
  expect([reply.unmet, reply.provenance.restricted]).toEqual([undefined, undefined]);
  expect(JSON.parse(box.read(reply.word_timings))[1]).toEqual({ word: "dia,", start: 0.2, end: 0.4 });
  expect((await box.resolve("voice", "Hello", "--voice-id", "sarah")).provenance.voice).toBe("english");
  expect((await box.json(["voices", "--lang", "pt"])).voices).toContainEqual({
    id: "brazilian",
    provider: "plugin.elevenlabs",
    lang: "pt",
    ready: true,
  });
});

test("music and effects are ordered at their length, but not a sound that is bundled", async () => {
  const { box, orders } = await elevenlabs();
  expect((await box.resolve("sfx", "whoosh")).provenance.provider).toBe("bundled.sfx");
  await box.resolve("sfx", "a kraken gargling", "--duration", "2");
  await box.resolve("bgm", "80s synth, no vocals");
  await box.resolve("bgm", "pop with vocals", "--duration", "12.5");
  expect(orders).toEqual([
    { path: "/v1/sound-generation", text: "a kraken gargling", duration_seconds: 2 },
    { path: "/v1/music", prompt: "80s synth, no vocals", music_length_ms: 30_000, force_instrumental: true },
    { path: "/v1/music", prompt: "pop with vocals", music_length_ms: 12_500, force_instrumental: false },
  ]);
});

test.each(["free", null])("the terms of plan %p reach the resolve line and credits", async (tier) => {
  const { box } = await elevenlabs({ tier });
  const { stdout, stderr } = await box.run(["resolve", "-t", "voice", "-i", "Hello"]);
  expect(stderr).toMatch(/restricted: .*forbids commercial use/);
  box.write("index.html", `<audio src="${/\.media\S+/.exec(stdout)[0]}"></audio>`);
  expect(JSON.stringify(await box.json(["credits"]))).toContain("forbids commercial use");
});

test.each([
  ["signed_out", { key: "" }, [], 0],
  ["signed_out", { key: "wrong" }, [], 0],
  ["limit_exceeded", {}, ["--speed", "1.5"], 0],
  ["voice_not_found", {}, ["--voice-id", "nobody"], 2],
  ["no_credit", { fails: () => refusal(401, "quota_exceeded") }, [], 2],
  ["rate_limited", { fails: () => refusal(429, "too_many_concurrent_requests") }, [], 2],
  ["unconfirmed", { fails: () => status(502) }, [], 1],
  ["unconfirmed", { fails: (request) => void request.socket.destroy() }, [], 1],
])("asked twice, it declines as %s (%#)", async (code, service, flags, count) => {
  const { box, orders } = await elevenlabs(service);
  for (const _ of [1, 2])
    expect(declineOf(await box.resolve("voice", "Hello", ...flags, ...ONLY)).code).toBe(code);
  expect(orders).toHaveLength(count);
});
