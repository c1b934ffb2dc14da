import { existsSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import * as v from "valibot";
import { namesIn } from "../../core/fs/entries.ts";
import { globalFolder } from "../../core/home.ts";
import { findTool } from "../../core/process/find-tool.ts";
import { expectOutput, readJson } from "../../core/process/outcome.ts";
import {
  type Check,
  type ListedVoice,
  NOT_INSTALLED,
  type Offers,
  type ProviderContext,
} from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { row, toolCheck } from "../shared/doctor-rows.ts";
import { type Language, parseLanguage } from "./language.ts";
import { narrate, scriptOf } from "./narrate.ts";
import { speakingThrough } from "./program.ts";
import { chooseVoice, languageFor, listed, type Voice } from "./voices.ts";

const INSTALL = "For more voices, run `pip install piper-tts`.";
/** Trained from scratch on LJ Speech, which is in the public domain. Many other voices restrict commercial use. */
const RECOMMENDED = "en_US-ljspeech-medium";
const LESSAC_TERMS = "the recordings behind this voice are licensed for research; see its MODEL_CARD";
/** Piper's own default runs one sentence into the next. */
const SENTENCE_GAP_SECONDS = "0.2";
const ENVIRONMENT = { PYTHONIOENCODING: "utf-8", ORT_DISABLE_TELEMETRY: "1" };

const Config = v.object({
  language: v.optional(v.object({ code: v.string() })),
  espeak: v.optional(v.object({ voice: v.string() })),
  inference: v.optional(v.object({ length_scale: v.optional(v.number()) })),
});

interface PiperVoice extends Voice {
  model: string;
  /** The voice's own pace, which `--length_scale` replaces. */
  lengthScale: number;
}

export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  const path = findTool("piper");
  if (!path) return { reason: NOT_INSTALLED, fix: INSTALL };
  const named = namedVoice(request);
  const choices = named ? [named] : installedVoices();
  if (choices.length === 0)
    return { code: "weights_missing", reason: "no voice is downloaded", fix: howToGetAVoice() };
  const voice = chooseVoice(choices, { ...request, voiceId: named?.id ?? request.voiceId }, context);
  if ("reason" in voice) return voice;

  const speak = speakingThrough({ program: "piper", path }, context, async ({ text, file, speed, run }) => {
    // Piper speaks any flag that it does not know, so these are spelt as every version takes them.
    const args = ["--model", voice.model, "--output_file", file, "--sentence_silence", SENTENCE_GAP_SECONDS];
    if (speed !== 1) args.push("--length_scale", (voice.lengthScale / speed).toFixed(3));
    expectOutput("piper", await run(args, { stdin: `${text}\n`, env: ENVIRONMENT }), file);
    return undefined;
  });
  const script = scriptOf(request, voice.language);
  const restricted = voice.id.includes("-lessac-") ? LESSAC_TERMS : undefined;
  return yield* narrate({ engine: "piper", script, speak, restricted }, voice, request, context);
}

export function voices(): ListedVoice[] {
  const isInstalled = findTool("piper") !== undefined;
  return installedVoices().map((voice) => listed(voice, isInstalled));
}

export function checks(): Check[] {
  const tool = toolCheck("piper", INSTALL);
  if (!tool.ok) return [tool];
  const names = installedVoices().map(({ id }) => id);
  const detail = `piper voices: ${names.join(", ") || "none"}`;
  return [tool, row("piper voices", names.length > 0, detail, howToGetAVoice())];
}

function voiceFolder(): string {
  return resolve(process.env.MEDIA_USE_PIPER_VOICES || join(globalFolder(), "piper"));
}

function howToGetAVoice(): string {
  const command = `python3 -m piper.download_voices ${RECOMMENDED} --data-dir "${voiceFolder()}"`;
  return `Run \`${command}\`, or set MEDIA_USE_PIPER_VOICES to the folder that holds your voices.`;
}

function installedVoices(): PiperVoice[] {
  const folder = voiceFolder();
  return namesIn(folder)
    .filter((name) => name.endsWith(".onnx"))
    .sort()
    .flatMap((name) => voiceAt(join(folder, name)) ?? []);
}

/** As with Piper itself, a voice may be named by its file, or lie in the current folder. */
function namedVoice(request: MediaRequest): PiperVoice | undefined {
  if (request.voiceId === undefined) return undefined;
  return voiceAt(resolve(`${request.voiceId.replace(/\.onnx$/, "")}.onnx`), languageFor(request));
}

/** A voice that states no language is of use only where one can be assumed. */
function voiceAt(model: string, assumed?: Language): PiperVoice | undefined {
  if (!existsSync(model) || !existsSync(`${model}.json`)) return undefined;
  const id = basename(model, ".onnx");
  const config = readJson(Config, readFileSync(`${model}.json`, "utf8"));
  const language =
    parseLanguage(config?.language?.code ?? config?.espeak?.voice ?? id.split("-")[0] ?? "") ?? assumed;
  const license = id === RECOMMENDED ? "public domain" : undefined;
  return language && { id, language, license, model, lengthScale: config?.inference?.length_scale ?? 1 };
}
