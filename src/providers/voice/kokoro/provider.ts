import { MediaError, toMediaError } from "../../../core/errors.ts";
import { damageTo, howToPull, MODELS, stateOf } from "../../../core/models/models.ts";
import type { Check, Decline, ListedVoice, Offers, ProviderContext } from "../../../core/provider.ts";
import type { MediaRequest } from "../../../core/request.ts";
import { row } from "../../shared/doctor-rows.ts";
import { narrate, scriptOf } from "../narrate.ts";
import { missingFor } from "../text/phonemes.ts";
import { chooseVoice, isNamed, languageFor, listed } from "../voices.ts";
import { findHyperframes, INSTALL_HYPERFRAMES, throughHyperframes } from "./hyperframes.ts";
import { ENGINE, speakerFor } from "./speaker.ts";
import { kokoroVoices } from "./voices.ts";

const MODEL = MODELS.kokoro;
/** A failed download is not tried again for each line of a batch, which would also change its narrator. */
const RETRY_AFTER_MS = 60_000;

let failedPull: { decline: Decline; at: number } | undefined;

export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  const voice = chooseVoice(kokoroVoices(), request, context);
  if ("reason" in voice) return voice;
  if (await isLeftToAnotherEngine(request, context))
    return { reason: `no voice "${request.confirmed?.voice}"` };
  const script = scriptOf(request, voice.language);
  const obstacle = missingFor(voice.language) ?? (await readyWeights(request.localOnly, context.signal));
  if (!obstacle) {
    return yield* narrate(await speakerFor(script, voice, context), voice, request, context);
  }
  const decline = { ...obstacle, fix: obstacle.fix ?? INSTALL_HYPERFRAMES };
  const hyperframes = findHyperframes({ mayDownload: !request.localOnly });
  if (!hyperframes) return decline;
  try {
    const speak = throughHyperframes(hyperframes, voice, context);
    return yield* narrate({ engine: ENGINE, script, speak }, voice, request, context);
  } catch (error) {
    // Most who have hyperframes never set up its Python, and are better told what stopped our own Kokoro.
    if (findHyperframes({ mayDownload: false }) || context.signal.aborted) throw error;
    return decline;
  }
}

export async function voices(): Promise<ListedVoice[]> {
  const hasWeights = (await stateOf(MODEL)) === "ready";
  const hasHyperframes = findHyperframes({ mayDownload: false }) !== undefined;
  return kokoroVoices().map((voice) =>
    listed(voice, hasHyperframes || (hasWeights && !missingFor(voice.language))),
  );
}

export async function checks(): Promise<Check[]> {
  const state = await stateOf(MODEL, { afresh: true });
  const detail = { ready: "downloaded", missing: "not downloaded", damaged: "damaged" }[state];
  return [row("kokoro model", state === "ready", `kokoro model ${detail}`, howToPull(MODEL))];
}

/** Fetches the weights if it must and may. Gives what stands in the way, if anything does. */
async function readyWeights(localOnly: boolean, signal: AbortSignal): Promise<Decline | undefined> {
  const state = await stateOf(MODEL);
  if (state === "ready") return undefined;
  const { code, message: reason, fix } = state === "missing" ? notDownloaded() : damageTo(MODEL);
  if (localOnly) return { code, reason, fix };
  if (failedPull && Date.now() - failedPull.at < RETRY_AFTER_MS) return failedPull.decline;
  try {
    await (await import("../../../core/models/pull.ts")).pull(MODEL, { signal, localOnly });
    return undefined;
  } catch (error) {
    signal.throwIfAborted();
    const { code, message, fix } = toMediaError(error);
    failedPull = { decline: { code, reason: `${reason}: ${message}`, fix }, at: Date.now() };
    return failedPull.decline;
  }
}

function notDownloaded(): MediaError {
  return new MediaError("weights_missing", "its model is not downloaded", howToPull(MODEL));
}

/** Kokoro is asked first, and would otherwise speak in place of the voice that the project chose. */
async function isLeftToAnotherEngine(request: MediaRequest, context: ProviderContext): Promise<boolean> {
  const name = request.confirmed?.voice;
  if (!name || request.provider || request.another || kokoroVoices().some((each) => isNamed(each, name)))
    return false;
  const engines = await Promise.all([import("../piper.ts"), import("../system.ts")]);
  const theirs = (await Promise.all(engines.map((engine) => engine.voices(context.signal)))).flat();
  const { code } = languageFor(request);
  return theirs.some((each) => each.ready && isNamed(each, name) && each.lang.split("-")[0] === code);
}
