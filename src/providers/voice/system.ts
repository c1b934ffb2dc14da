import { writeFileSync } from "node:fs";
import { MediaError } from "../../core/errors.ts";
import { findTool } from "../../core/process/find-tool.ts";
import { expectOutput, toolFailure } from "../../core/process/outcome.ts";
import { runTool } from "../../core/process/run-tool.ts";
import {
  type Check,
  type Decline,
  type ListedVoice,
  NOT_INSTALLED,
  type Offers,
  type ProviderContext,
} from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { row } from "../shared/doctor-rows.ts";
import { narrate, scriptOf } from "./narrate.ts";
import { speakingThrough } from "./program.ts";
import { ENGINES, type Engine } from "./system-engines.ts";
import { spokenText, wordsIn } from "./text/script.ts";
import { chooseVoice, listed, SEE_VOICES, type Voice } from "./voices.ts";

const INSTALL = "For a draft voice, install flite (English) or espeak-ng (most languages).";
const LIST_TIMEOUT_MS = 15_000;

type Installed = Engine & { path: string };

export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  const declines: Decline[] = [];
  for (const engine of installedEngines()) {
    try {
      declines.push(yield* speakWith(engine, request, context));
    } catch (error) {
      if (!(error instanceof MediaError) || error.details.final || context.signal.aborted) throw error;
      declines.push({ code: error.code, reason: error.message, fix: error.fix });
    }
  }
  // An engine that has the named voice knows more than one that lacks it.
  const decline =
    declines.find(({ code }) => code) ??
    declines.findLast(({ fix }) => fix && fix !== SEE_VOICES) ??
    declines.at(-1);
  if (!decline) return { reason: NOT_INSTALLED, fix: INSTALL };
  return decline.code || findTool("espeak-ng")
    ? decline
    : { ...decline, fix: "Install espeak-ng, which has more voices." };
}

export async function voices(signal: AbortSignal): Promise<ListedVoice[]> {
  // A broken engine has no voices, and a resolve says why.
  const lists = installedEngines().map((engine) => voicesOf(engine, signal).catch(() => []));
  return (await Promise.all(lists)).flat().map((voice) => listed(voice, true));
}

export function checks(): Check[] {
  const programs = installedEngines().map(({ program }) => program);
  const ok = programs.length > 0;
  const detail = ok ? `${programs.join(", ")} found on PATH` : "say, flite and espeak-ng not found";
  return [row("system voice", ok, detail, INSTALL)];
}

function installedEngines(): Installed[] {
  return ENGINES.flatMap((engine) => {
    const path = (engine.platform ?? process.platform) === process.platform && findTool(engine.program);
    return path ? { ...engine, path } : [];
  });
}

async function* speakWith(engine: Installed, request: MediaRequest, context: ProviderContext): Offers {
  const { program, restricted } = engine;
  const voice = chooseVoice(await voicesOf(engine, context.signal), request, context);
  if ("reason" in voice) return voice;
  const script = scriptOf(request, voice.language);
  // espeak-ng takes a control character as the start of a command.
  const prepare = (text: string): string | undefined =>
    engine.prepare(text.replace(/\p{Cc}/gu, " "), voice.language);
  if (prepare(spokenText(wordsIn(script))) === undefined) {
    const fix = "Spell the script out as it sounds (Japanese in kana), or use a natural voice.";
    return { reason: `${program} cannot read part of the script`, fix };
  }

  const speak = speakingThrough(engine, context, async (take) => {
    const run = async (text: string, args: string[]): Promise<string> => {
      writeFileSync(take.textFile, `${text}\n`);
      const result = await take.run(args);
      expectOutput(program, result, take.file);
      return result.stdout;
    };
    const printed = await run(prepare(take.text) ?? "", engine.speakArgs(voice, take));
    const words = take.words.map(({ spoken }) => prepare(spoken) ?? "");
    return engine.spansOf?.(printed, words, take, run);
  });
  return yield* narrate({ engine: program, script, speak, restricted, draft: true }, voice, request, context);
}

async function voicesOf(engine: Installed, signal: AbortSignal): Promise<Voice[]> {
  const listing = await runTool(engine.path, engine.listArgs, { signal, timeoutMs: LIST_TIMEOUT_MS });
  if (listing.status !== 0) throw toolFailure(engine.program, listing);
  return engine.voices(listing.stdout);
}
