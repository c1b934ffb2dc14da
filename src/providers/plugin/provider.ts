import { existsSync, realpathSync, statSync } from "node:fs";
import { resolve, sep } from "node:path";
import { MediaError, toMediaError } from "../../core/errors.ts";
import { splitWords, stem } from "../../core/intent/words.ts";
import { MEDIA_TYPES } from "../../core/media-types.ts";
import { publicForm } from "../../core/net/public-form.ts";
import { notice } from "../../core/notice.ts";
import { optionNamesIn, unhonoured } from "../../core/options.ts";
import { quoted } from "../../core/process/outcome.ts";
import type { ListedVoice, Offer, Offers, ProviderContext, ProviderModule } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { resultFit } from "../matching/search.ts";
import { row } from "../shared/doctor-rows.ts";
import { hasHad } from "../shared/open-catalogues.ts";
import { collect } from "../shared/receipt.ts";
import { scriptOf } from "../voice/narrate.ts";
import { doubtAbout, languageFor, localVoiceIn, tagOf } from "../voice/voices.ts";
import { askPlugin, type Plugin } from "./ask.ts";
import { Declined, type Description, type PluginOffer, printed, Voice } from "./protocol.ts";
import { readingOf } from "./request.ts";
import { crashOf, questionPlugin } from "./run.ts";

const VOICES_TIMEOUT_MS = 30_000;

export function providerOf(plugin: Plugin, { types, after, voices }: Description): ProviderModule {
  const { name, reach } = plugin;
  const detail = `${name}: ${types.join(", ")} (${reach}${after ? `, after ${quoted(after)}` : ""})`;
  return {
    offers: (request, context) => offers(plugin, request, context),
    checks: () => [row(name, true, detail)],
    voices: (signal) => (voices ? voicesOf(plugin, signal) : []),
  };
}

async function* offers(plugin: Plugin, request: MediaRequest, context: ProviderContext): Offers {
  const local = plugin.reach !== "tool" && localVoiceIn(request);
  if (local) return { reason: `no voice "${local}"` };
  if (request.as && !request.provider && !plugin.honours.includes("as")) {
    const fix = `If it does take a ${request.as}, add --provider ${plugin.name}.`;
    return { reason: "does not say whether it takes a scene or a script", fix };
  }

  const { folder, offers, decline, receipt } = await askPlugin(plugin, request, context);
  try {
    for (const stated of offers) {
      if (stated.id && hasHad(context, stated.id)) continue;
      const marks = stated.tags && marksFor(stated, stated.tags, request);
      if (stated.tags && !marks) continue;
      const content = stated.file ? { file: fileIn(folder, stated.file) } : { url: stated.url ?? "" };
      const offer = { ...offerOf(plugin, stated, request), content, marks, onRecorded: receipt?.discard };
      yield MEDIA_TYPES[request.type].narrated
        ? await asSpeech(plugin, offer, stated, request, context)
        : offer;
    }
  } catch (error) {
    const { code, message, fix } = toMediaError(error);
    throw new MediaError(code, message, (receipt && decline.fix) || fix);
  }
  return decline;
}

function offerOf(plugin: Plugin, stated: PluginOffer, request: MediaRequest): Offer {
  const { description, license, credit, restricted, id, voice, unmet = [] } = stated;
  const source_url = stated.source_url && publicForm(stated.source_url);
  const { name, reach, honours } = plugin;
  const isFound = reach === "network" && !MEDIA_TYPES[request.type].narrated;
  return {
    source: isFound ? "search" : "generated",
    description: description || request.intent,
    // The reach is recorded because the asset outlives the plugin.
    provenance: { reach, library_key: id, voice, license, credit, source_url, restricted },
    unmet: [...unmet, ...unhonoured(request, honours, `${name} does not say that it honours it`)],
    honours: optionNamesIn(request),
  };
}

/** Judges a search result by its own words, as for a built-in catalogue. Undefined if it shows something else. */
function marksFor({ description }: PluginOffer, tags: string[], request: MediaRequest): Offer["marks"] {
  const intent = readingOf(request);
  const stems = [description, ...tags].flatMap(splitWords).map(stem);
  const isOfEntity = splitWords(request.entity ?? "").every((word) => stems.includes(stem(word)));
  if (!isOfEntity || resultFit(intent, [description, ...tags]) === 0) return undefined;
  const answered = intent.words.filter((word) => stems.includes(word.stem));
  return { intent, answered, why: "its title and tags do not say so" };
}

function fileIn(folder: string, file: string): string {
  const path = resolve(folder, file);
  const fix = "Have the plugin write its file into out_dir.";
  if (!existsSync(path))
    throw new MediaError("no_output", `offered "${quoted(file)}", which is not there`, fix);
  const real = realpathSync(path);
  if (real.startsWith(folder + sep) && statSync(real).isFile()) return real;
  throw new MediaError("bad_reply", `offered "${quoted(file)}", which is no file inside out_dir`, fix);
}

async function asSpeech(
  { honours }: Plugin,
  offer: Offer & { content: { file: string } | { url: string } },
  { words, sentences, voice = "" }: PluginOffer,
  request: MediaRequest,
  context: ProviderContext,
): Promise<Offer> {
  const { fromRecording } = await import("../voice/recording.ts");
  const language = languageFor(request);
  const source =
    "file" in offer.content ? offer.content.file : await collect(offer.content.url, request, context);
  const takesLang = honours.includes("lang");
  const heard = words.length > 0 ? words : sentences;
  const script = scriptOf(request, language);
  const { timings, unmet, ...recording } = await fromRecording(script, source, heard, context);
  const doubts = takesLang ? doubtAbout({ id: voice, language }, request) : [];
  const lang = takesLang ? tagOf(language) : undefined;
  return {
    ...offer,
    ...recording,
    unmet: [...(offer.unmet ?? []), ...unmet, ...doubts],
    provenance: { ...offer.provenance, lang, timings: heard === words ? timings : "estimated" },
  };
}

async function voicesOf(plugin: Plugin, signal: AbortSignal): Promise<ListedVoice[]> {
  try {
    const result = await questionPlugin(plugin, "voices", { signal, timeoutMs: VOICES_TIMEOUT_MS });
    const [declined] = printed(Declined, result.stdout);
    if (declined) throw new Error(declined.declined);
    if (result.status !== 0) throw crashOf(plugin, result);
    return printed(Voice, result.stdout).map((voice) => ({ ...voice, ready: true }));
  } catch (error) {
    signal.throwIfAborted();
    notice(`left out the voices of ${plugin.name}: ${toMediaError(error).message}`);
    return [];
  }
}
