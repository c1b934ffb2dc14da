// ElevenLabs for media-use: voices with word timings, sound effects and music. It spends credit.
// Copy it to ~/.media/providers/, and set ELEVENLABS_API_KEY.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const BASE = process.env.MEDIA_USE_ELEVENLABS_URL || "https://api.elevenlabs.io";
const KEY = process.env.ELEVENLABS_API_KEY?.trim();
const MULTILINGUAL =
  /^(ar|bg|cs|da|de|el|en|es|fi|fil|fr|hi|hr|id|it|ja|ko|ms|nl|pl|pt|ro|ru|sk|sv|ta|tr|uk|zh)$/;
const ONLY_FLASH = /^(hu|no|vi)$/;
const FREE_TERMS = `ElevenLabs' free plan forbids commercial use, and needs "elevenlabs.io" in the title`;
/** By the reply's own status: the first three all come as HTTP 400 or 401. */
const REFUSALS = {
  invalid_api_key: ["signed_out", "Check ELEVENLABS_API_KEY."],
  quota_exceeded: ["no_credit", "Add credit to the ElevenLabs account."],
  voice_not_found: ["voice_not_found", "Take a --voice-id from `media-use voices`."],
  401: ["forbidden", "Check the key's permissions."],
  402: ["forbidden", "It needs a paid ElevenLabs plan."],
  403: ["forbidden", "Check the key's permissions."],
  429: ["rate_limited", "Try again in a moment."],
};

const print = (value) => console.log(JSON.stringify(value));

function decline(declined, code, fix) {
  throw { declined, code, fix };
}

/** A call with a body is an order, which may have been billed unless it was refused. */
async function call(path, body) {
  if (!KEY) decline("no API key", "signed_out", "Set ELEVENLABS_API_KEY.");
  let response, bytes;
  try {
    response = await fetch(`${BASE}${path}${body ? "?output_format=mp3_44100_128" : ""}`, {
      method: body ? "POST" : "GET",
      headers: {
        "xi-api-key": KEY,
        "content-type": "application/json",
        "user-agent": "media-use-elevenlabs",
        // Deno sends a call again when a connection that it reused breaks, which could be billed twice.
        connection: "close",
      },
      body: body && JSON.stringify(body),
      redirect: "error",
      signal: body ? undefined : AbortSignal.timeout(15_000),
    });
    bytes = Buffer.from(await response.arrayBuffer());
  } catch {
    if (body) decline("the connection broke during the order", "unconfirmed");
    decline("offline", "offline", "Check the network and try again.");
  }
  if (response.ok) return bytes;
  const { detail } = await new Response(bytes).json().catch(() => ({}));
  const other = body && response.status >= 500 ? "unconfirmed" : "service_error";
  const [code, fix] = REFUSALS[detail?.status] ?? REFUSALS[response.status] ?? [other];
  decline(detail?.message ?? detail?.[0]?.msg ?? `HTTP ${response.status}`, code, fix);
}

async function voices(token) {
  const page = JSON.parse(
    await call(
      `/v2/voices?${new URLSearchParams({ page_size: 100, ...(token && { next_page_token: token }) })}`,
    ),
  );
  return [
    ...page.voices,
    ...(page.has_more && page.next_page_token ? await voices(page.next_page_token) : []),
  ];
}

function languagesOf({ labels, verified_languages }) {
  const verified = (verified_languages ?? []).map(({ locale, language }) => locale ?? language);
  return [...new Set([labels?.language ?? "en", ...verified])];
}

async function chooseVoice({ "voice-id": named, project_voice, lang = "en", had = [] }) {
  if (/^[a-z0-9]{20}$/i.test(named ?? "")) return named;
  const all = await voices();
  // A name is followed by a description: "Sarah - Mature, Reassuring".
  const called = (name) =>
    all.find(
      (voice) => voice.voice_id === name || voice.name?.split(" - ")[0].toLowerCase() === name?.toLowerCase(),
    );
  if (named) return called(named)?.voice_id ?? named;
  const unused = all.filter(({ voice_id }) => !had.some(({ voice }) => voice === voice_id));
  const speaking = (tag) =>
    unused.find((voice) => languagesOf(voice).some((own) => `${own}-`.startsWith(`${tag}-`)));
  const voice =
    (project_voice && called(project_voice)) || speaking(lang) || speaking(lang.split("-")[0]) || unused[0];
  return (
    voice?.voice_id ?? decline("no voice to use", "voice_not_found", "Add one to the ElevenLabs account.")
  );
}

/** The service times each character. Chinese and Japanese have no spaces, so there each stays by itself. */
function wordsOf(alignment) {
  const words = [];
  let open;
  for (const [at, character] of (alignment?.characters ?? []).entries()) {
    const [start, end] = [
      alignment.character_start_times_seconds[at],
      alignment.character_end_times_seconds[at],
    ];
    if (open && character.trim()) Object.assign(open, { word: open.word + character, end });
    else if (character.trim()) words.push({ word: character, start, end });
    open = /[\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(character) ? undefined : words.at(-1);
  }
  return words;
}

/** Each kind checks the request, and gives the step that pays. */
const ORDERS = {
  voice(request) {
    const { intent: text, lang = "en", speed, duration } = request;
    const language = lang.split("-")[0].replace("nb", "no");
    const isFlash = ONLY_FLASH.test(language);
    if (!isFlash && !MULTILINGUAL.test(language)) decline(`no voice for ${lang}`);
    if (duration) decline("cannot know the length before paying", undefined, "Leave out --duration.");
    if (speed < 0.7 || speed > 1.2) decline("takes a --speed from 0.7 to 1.2", "limit_exceeded");
    if ([...text].length > 10_000)
      decline("speaks at most 10,000 characters", "limit_exceeded", "Split the script.");
    const model = isFlash
      ? { model_id: "eleven_flash_v2_5", language_code: language }
      : { model_id: "eleven_multilingual_v2" };
    return async () => {
      const id = await chooseVoice(request);
      const body = { text, ...model, voice_settings: speed && { speed } };
      const reply = JSON.parse(
        await call(`/v1/text-to-speech/${encodeURIComponent(id)}/with-timestamps`, body),
      );
      return { audio: Buffer.from(reply.audio_base64, "base64"), voice: id, words: wordsOf(reply.alignment) };
    };
  },
  sfx({ intent: text, duration }) {
    if (duration < 0.5 || duration > 30) decline("makes effects of 0.5 to 30 s", "limit_exceeded");
    const body = { text, duration_seconds: duration, loop: /\bloop/i.test(text) || undefined };
    return async () => ({ audio: await call("/v1/sound-generation", body) });
  },
  bgm({ intent: prompt, duration, keywords = [] }) {
    if (duration < 3 || duration > 600) decline("makes music of 3 to 600 s", "limit_exceeded");
    const isSung = keywords.some((word) => /^(vocals?|sung|singers?|singing|lyrics|choir|rap)$/i.test(word));
    // Left to itself the model may write, and bill, several minutes.
    const seconds =
      duration ??
      (/\d\s*-?\s*(s|secs?|seconds?|mins?|minutes?)\b/i.test(prompt.replace(/\b\d*0s\b/g, ""))
        ? undefined
        : 30);
    const body = {
      prompt,
      music_length_ms: seconds && Math.round(seconds * 1000),
      force_instrumental: !isSung,
    };
    return async () => ({ audio: await call("/v1/music", body) });
  },
};

/** It also shows that the service can be reached, before anything is ordered. */
async function terms() {
  try {
    const { tier } = JSON.parse(await call("/v1/user/subscription"));
    if (tier !== "free") return { license: "ElevenLabs paid plan" };
    return { license: "ElevenLabs free plan", credit: "Made with elevenlabs.io", restricted: FREE_TERMS };
  } catch (error) {
    if (["offline", "signed_out"].includes(error.code)) throw error;
    return { restricted: `The key could not read its plan, and ${FREE_TERMS}` };
  }
}

const VERBS = {
  describe() {
    const honours = ["voice-id", "lang", "speed"];
    // A sound that is bundled costs nothing. Voices and music have no such provider, so there it comes first.
    print({
      protocol: 1,
      types: Object.keys(ORDERS),
      reach: "paid",
      after: "bundled.sfx",
      honours,
      voices: true,
    });
  },
  async voices() {
    for (const voice of await voices()) {
      for (const lang of languagesOf(voice))
        print({ id: voice.voice_id, lang, gender: voice.labels?.gender });
    }
  },
  async offer() {
    const request = JSON.parse(readFileSync(0, "utf8"));
    const order = ORDERS[request.type](request);
    const stated = await terms();
    const { audio, ...more } = await order();
    const file = join(request.out_dir, "audio.mp3");
    writeFileSync(file, audio);
    print({ file, description: request.intent, ...stated, ...more });
  },
};

try {
  await VERBS[process.argv[2]]();
} catch (error) {
  if (!error.declined) throw error;
  print(error);
}
