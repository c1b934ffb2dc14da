import * as v from "valibot";
import { MediaError, toMediaError } from "../../core/errors.ts";
import type { Offers, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { WebLink } from "../shared/open-catalogues.ts";
import { collect, type Receipt } from "../shared/receipt.ts";
import { scriptOf } from "../voice/narrate.ts";
import { fromRecording } from "../voice/recording.ts";
import { spokenText, wordsIn } from "../voice/text/script.ts";
import { languageFor, localVoiceIn, tagOf, usedVoices } from "../voice/voices.ts";
import { findHeygen, type Heygen, NOT_INSTALLED } from "./install.ts";
import { buy, checkMaySpend, defaultVoice, heygenReceipt } from "./purchase.ts";

export { checks } from "./install.ts";

const LONGEST_SCRIPT = 5_000;
/** Speech can be had only from its signed link. After this long, that is taken to have expired. */
const LINK_LIFE_MS = 24 * 3_600_000;
/** A confirmed voice is free text. Only what looks like one of the service's ids is sent. */
const VOICE_ID = /^[\w-]{20,}$/;

const Timing = v.object({ word: v.string(), start: v.number(), end: v.number() });
// Odd timings are no reason to lose audio that has been paid for.
const Speech = v.object({ audio_url: WebLink, word_timestamps: v.fallback(v.array(Timing), []) });
const Purchase = v.object({ ...Speech.entries, voice: v.string(), boughtAt: v.number() });
type Purchase = v.InferOutput<typeof Purchase>;

export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  const heygen = findHeygen(context);
  if (!heygen) return NOT_INSTALLED;
  const local = localVoiceIn(request);
  if (local) return { reason: `no voice "${local}"` };
  if (request.duration) {
    return { reason: "cannot know the length before paying", fix: "Leave out --duration." };
  }
  const language = languageFor(request);
  const script = scriptOf(request, language);
  const text = spokenText(wordsIn(script));
  if ([...text].length > LONGEST_SCRIPT) {
    return { code: "limit_exceeded", reason: "speaks at most 5,000 characters", fix: "Split the script." };
  }

  const receipt = await heygenReceipt(request, context, Purchase);
  const earlier = receipt.outstanding;
  const isLive = earlier && Date.now() - earlier.boughtAt < LINK_LIFE_MS;
  const speech = isLive ? earlier : await buySpeech(heygen, text, request, receipt);
  const isKept = receipt.keep(speech);
  // The service marks the two ends of the audio as if they were words.
  const words = speech.word_timestamps.filter(({ word }) => !/^<(start|end)>$/.test(word.trim()));
  try {
    const collected = await collect(speech.audio_url, request, context);
    const { timings, ...recording } = await fromRecording(script, collected, words, context);
    yield {
      ...recording,
      source: "generated",
      description: request.intent,
      provenance: { voice: speech.voice, lang: tagOf(language), timings },
      onRecorded: receipt.discard,
    };
    throw new MediaError("bad_reply", "its file could not be used", "");
  } catch (error) {
    const { code, message } = toMediaError(error);
    const fix = isKept
      ? `Add --provider heygen to fetch it again at no cost, or delete ${receipt.path} to pay for a new one.`
      : "Check the network before trying again, which pays again.";
    throw new MediaError(code, `the speech was paid for, but: ${message}`, fix);
  }
}

async function buySpeech(
  heygen: Heygen,
  text: string,
  request: MediaRequest,
  receipt: Receipt<Purchase>,
): Promise<Purchase> {
  const unconfirmed = (cause: string): MediaError =>
    new MediaError(
      "unconfirmed",
      `the speech never came, but may have been paid for (${cause})`,
      `It is not ordered again: delete ${receipt.path} to pay for a new one.`,
    );
  if (receipt.isUnconfirmed) throw unconfirmed("an earlier run ordered it");
  checkMaySpend(request);
  const language = languageFor(request);
  const used = usedVoices(heygen);
  const confirmed = [request.confirmed?.voice].find((id) => VOICE_ID.test(id ?? "") && !used.includes(id));
  const voice = request.voiceId ?? confirmed ?? (await defaultVoice(heygen, language, used));
  const args = ["voice", "speech", "create", `--text=${text}`, `--voice-id=${voice}`];
  // Left to itself, the service tells the language from the text.
  if (language.region) args.push(`--locale=${tagOf(language)}`);
  else if (request.lang || request.confirmed?.language) args.push(`--language=${language.code}`);
  if (request.speed) args.push(`--speed=${request.speed}`);
  const speech = await buy(heygen, { args, reply: Speech, receipt, unconfirmed });
  return { ...speech, voice, boughtAt: Date.now() };
}
