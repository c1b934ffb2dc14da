import { type Intent, isWanted, readIntent, ruledOut } from "../../core/intent/intent.ts";
import { MEDIA_TYPES } from "../../core/media-types.ts";
import { OPTIONS, optionNamesIn } from "../../core/options.ts";
import type { ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { PICTURE_WORDS } from "../shared/picture-words.ts";
import { sizeText } from "../shared/size.ts";
import { scriptOf } from "../voice/narrate.ts";
import { spokenText, wordsIn } from "../voice/text/script.ts";
import { languageFor, tagOf } from "../voice/voices.ts";

/** The intent of a request that is no script. */
export function readingOf({ type, intent }: MediaRequest): Intent {
  return readIntent(intent, MEDIA_TYPES[type].accepts.includes("audio") ? undefined : PICTURE_WORDS);
}

/** What a plugin reads on stdin, but for `out_dir`: a line of a batch, and what we have made of it. */
export function statedFor(request: MediaRequest, { had }: ProviderContext): Record<string, unknown> {
  const { type, intent, entity, provider, another, localOnly, size } = request;
  const options = optionNamesIn(request).map((name) => [OPTIONS[name].flag, request[OPTIONS[name].field]]);
  return {
    type,
    intent,
    entity,
    provider,
    another: another || undefined,
    "local-only": localOnly || undefined,
    ...Object.fromEntries(options),
    size: size && sizeText(size),
    had: had.map(({ provenance }) => ({ id: provenance?.library_key, voice: provenance?.voice })),
    ...(MEDIA_TYPES[type].narrated ? forSpeech(request) : forSearch(request)),
  };
}

function forSpeech(request: MediaRequest): object {
  const { intent, lang, voiceId, confirmed, another } = request;
  const language = languageFor(request);
  const words = wordsIn(scriptOf(request, language));
  const hasMarks = words.map(({ shown }) => shown).join(" ") !== intent.trim().replace(/\s+/g, " ");
  return {
    intent: hasMarks ? spokenText(words) : intent,
    // A voice that is named overrules a guess at the language.
    lang: voiceId && !lang && language.isGuess ? undefined : tagOf(language),
    project_voice: another ? undefined : confirmed?.voice,
  };
}

function forSearch(request: MediaRequest): object {
  const intent = readingOf(request);
  const wanted = intent.words.filter((word) => isWanted(word) && !word.isUse);
  return { keywords: wanted.map(({ text }) => text), ruled_out: ruledOut(intent).map(({ text }) => text) };
}
