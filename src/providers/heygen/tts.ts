import * as v from "valibot";
import { MediaError, toMediaError } from "../../core/errors.ts";
import { findTool } from "../../core/process/find-tool.ts";
import type { Offers, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { WebLink } from "../shared/open-catalogues.ts";
import { languageOf } from "../voice/language.ts";
import { isLocalVoice, usedVoices } from "../voice/voices.ts";
import { ask, type Heygen, WRITE_TIMEOUT_MS } from "./cli.ts";
import { NOT_INSTALLED } from "./install.ts";
import { checkMaySpend, collect, receiptFor } from "./receipt.ts";
import { defaultVoice } from "./voices.ts";

export { checks } from "./install.ts";

const LONGEST_SCRIPT = 5_000;
/** Speech can be had only from its signed link. After this long, that is taken to have expired. */
const LINK_LIFE_MS = 24 * 3_600_000;

const Timing = v.object({ word: v.string(), start: v.number(), end: v.number() });
// Odd timings are no reason to lose audio that has been paid for.
const Speech = v.object({ audio_url: WebLink, word_timestamps: v.fallback(v.array(Timing), []) });
const Purchase = v.object({ ...Speech.entries, voice: v.string(), boughtAt: v.number() });

export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  const path = findTool("heygen");
  if (!path) return NOT_INSTALLED;
  if (isLocalVoice(request.voiceId)) return { reason: `no voice "${request.voiceId}"` };
  if (request.duration) {
    return { reason: "cannot know the length before paying", fix: "Leave out --duration." };
  }
  if ([...request.intent].length > LONGEST_SCRIPT) {
    return { code: "limit_exceeded", reason: "speaks at most 5,000 characters", fix: "Split the script." };
  }

  const receipt = await receiptFor(request, context.had, Purchase);
  const earlier = receipt.outstanding;
  const speech =
    earlier && Date.now() - earlier.boughtAt < LINK_LIFE_MS
      ? earlier
      : await buy({ path, signal: context.signal }, request, context);
  const isKept = receipt.keep(speech);
  // The service marks the two ends of the audio as if they were words.
  const words = speech.word_timestamps.filter(({ word }) => !/^<(start|end)>$/.test(word.trim()));
  try {
    const { file, sha256 } = await collect(speech.audio_url, request, context);
    receipt.keep(speech, sha256);
    yield {
      content: { file },
      source: "generated",
      description: request.intent,
      provenance: { voice: speech.voice },
      companions: { word_timings: words.length > 0 ? `${JSON.stringify(words)}\n` : undefined },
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

async function buy(
  heygen: Heygen,
  request: MediaRequest,
  context: ProviderContext,
): Promise<v.InferOutput<typeof Purchase>> {
  checkMaySpend(request);
  const language = languageOf(request);
  const voice = request.voiceId ?? (await defaultVoice(heygen, language, usedVoices(context)));
  const args = ["voice", "speech", "create", `--text=${request.intent}`, `--voice-id=${voice}`];
  // Left to itself, the service tells the language from the text.
  if (request.lang) args.push(`--language=${language.code}`);
  return {
    ...(await ask(heygen, args, Speech, { timeoutMs: WRITE_TIMEOUT_MS })),
    voice,
    boughtAt: Date.now(),
  };
}
