import type { Unmet } from "../../core/ledger/record.ts";
import type { Decline, ListedVoice, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { type Language, languageName, languageOf } from "./language.ts";

export interface Voice {
  /** What `--voice-id` and the record call it. */
  id: string;
  language: Language;
  gender?: string;
  license?: string;
}

/** As `af_heart`: a language letter, a gender and a name. */
const KOKORO_VOICE = /^[abefhijpz][fm]_[a-z]+$/i;
/** As `en_US-ljspeech-medium`, or the file of a model. */
const PIPER_VOICE = /^[a-z]{2,3}_[A-Z]{2}-.+-(x_low|low|medium|high)$|\.onnx$/;

/** Whoever names a local voice does not mean their script to go to a service. */
export function localVoiceIn({ voiceId, another, confirmed }: MediaRequest): string | undefined {
  const id = voiceId ?? (another ? undefined : confirmed?.voice) ?? "";
  return KOKORO_VOICE.test(id) || PIPER_VOICE.test(id) ? id : undefined;
}

export function isNamed({ id }: { id: string }, name: string | undefined): boolean {
  return id.toLowerCase() === name?.toLowerCase();
}

/** As `pt-BR`. */
export function tagOf({ code, region }: Language): string {
  return region ? `${code}-${region.toUpperCase()}` : code;
}

/** A row of `media-use voices`. */
export function listed({ id, language, gender, license }: Voice, ready: boolean): ListedVoice {
  return { id, lang: tagOf(language), gender, license, ready };
}

/** The voices that this request has had, which `--another` passes over. */
export function usedVoices({ had }: ProviderContext): unknown[] {
  return had.map((record) => record.provenance?.voice);
}

/** The script's language, given `--lang` and what the project confirmed. */
export function languageFor(request: MediaRequest): Language {
  return languageOf(request, request.confirmed?.language);
}

export const SEE_VOICES = "`media-use voices` lists the local voices.";

/** The voice that was asked for, or else the project's, or else the first unused one for the script's language. */
export function chooseVoice<V extends Voice>(
  voices: readonly V[],
  request: MediaRequest,
  context: ProviderContext,
): V | Decline {
  const language = languageFor(request);
  const speaksIt = (voice: V): boolean => voice.language.code === language.code;
  if (request.voiceId !== undefined) {
    const named = voices.filter((voice) => isNamed(voice, request.voiceId));
    if (named.length === 0) return { reason: `no voice "${request.voiceId}"`, fix: SEE_VOICES };
    // A voice that is named now outranks a language that was confirmed earlier.
    const stated = languageOf(request);
    return (
      named.find(speaksIt) ??
      named.find((voice) => stated.isGuess || voice.language.code === stated.code) ?? {
        reason: `voice "${request.voiceId}" does not speak ${languageName(stated)}`,
        fix: "Leave out --voice-id, or give the script's language as --lang.",
      }
    );
  }
  const used = usedVoices(context);
  const unused = voices.filter(({ id }) => !used.includes(id));
  const fresh = unused.filter(speaksIt);
  const hasSpeakers = voices.some(speaksIt);
  return (
    unused.find((voice) => isNamed(voice, request.confirmed?.voice) && mayRead(voice, request)) ??
    fresh.find((voice) => language.region && voice.language.region === language.region) ??
    fresh[0] ?? {
      reason: `no ${hasSpeakers ? "other " : ""}voice for ${languageName(language)}`,
      fix: request.lang || hasSpeakers ? undefined : "If the script is in another language, give --lang.",
    }
  );
}

/** A confirmed voice stands for its language too, where the project has confirmed none. */
function mayRead({ language }: Voice, request: MediaRequest): boolean {
  return languageOf(request, request.confirmed?.language ?? tagOf(language)).code === language.code;
}

/** Where a voice that nobody named may not be the right one: in its accent, or for want of a sure language. */
export function doubtAbout(voice: Voice, request: MediaRequest): Unmet[] {
  if (request.voiceId || isNamed(voice, request.confirmed?.voice)) return [];
  const { region, isUnsure } = languageFor(request);
  if (request.lang && region && (voice.language.region ?? region) !== region) {
    return [{ wish: `--lang ${request.lang}`, why: `the nearest voice speaks ${tagOf(voice.language)}` }];
  }
  const why = `it was unsure, and was read as ${languageName(voice.language)}; give --lang`;
  return isUnsure ? [{ wish: "the script's own language", why }] : [];
}
