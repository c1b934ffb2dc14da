import { existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, extname, join, relative, resolve } from "node:path";
import * as v from "valibot";
import { toSrt, toVtt } from "../../core/captions.ts";
import { hasCode, usageError } from "../../core/errors.ts";
import { ownFolder } from "../../core/fs/project-paths.ts";
import { sweep } from "../../core/fs/temp.ts";
import { readText } from "../../core/fs/text.ts";
import { replaceFile } from "../../core/fs/write.ts";
import { jsonText } from "../../core/memory/json-file.ts";
import { providersFor } from "../../core/provider.ts";
import { isLocalOnly, parseRequest, projectFolder } from "../../core/request.ts";
import { requestSchemas } from "../../core/request-fields.ts";
import { PROVIDERS } from "../../providers/registry.ts";
import { LIBRARY_VARIABLE } from "../../providers/sfx/library.ts";
import { flagsOf, HYPERFRAMES_FLAG } from "../request-flags.ts";
import { defineVerb, plural, type Reply, type VerbContext } from "../verb.ts";
import { type Meta, PARTS, type Part, readMeta } from "./meta.ts";
import { captionsOf, HTML_HEADING, htmlOf } from "./page.ts";
import { type AudioRequest, MusicMode, readRequest, Speed } from "./request-file.ts";
import { makeSoundtrack } from "./soundtrack.ts";

const text = (description: string) => v.optional(v.pipe(v.string("takes text"), v.description(description)));

/** What the command line and MCP both take. */
export const AUDIO_FIELDS = {
  ...requestSchemas("project"),
  request: text("The request file (default: audio_request.json in the project)"),
  out: text("The meta file to write (default: audio_meta.json in the project)"),
  only: text("Make only these of tts,bgm,sfx, and keep the rest of the meta file"),
  html: text("Also write the <audio> elements to this file"),
  captions: text("Also write the whole track's captions to this .vtt or .srt file"),
  ...requestSchemas("local-only"),
  provider: text("Speak only with this provider"),
  voice: text("The voice to speak with"),
  ...requestSchemas("lang", "speed"),
  "bgm-mode": text("retrieve, generate or none"),
};
const Input = v.strictObject(AUDIO_FIELDS, "is not known");
type Input = v.InferOutput<typeof Input>;

/** The original's flags for engines that are not here. */
const IDLE_FLAGS = ["style", "tts-model", "seed-seconds", "lyria-recipe"];
const IDLE_FLAG = { type: "string", description: "Accepted, and reported as not honoured" } as const;
const CAPTION_FORMATS: Record<string, typeof toVtt> = { ".vtt": toVtt, ".srt": toSrt };

export const audio = defineVerb({
  description: "Turn a script into a finished soundtrack: voices, music that fits, and cues",
  args: {
    ...flagsOf(AUDIO_FIELDS),
    hyperframes: HYPERFRAMES_FLAG,
    "no-bgm": { type: "boolean", description: "The same as --bgm-mode none" },
    "sfx-lib": { type: "string", description: "A folder of sounds to use in place of the bundled ones" },
    ...Object.fromEntries(IDLE_FLAGS.map((name) => [name, IDLE_FLAG])),
  },
  examples: ["media-use audio --html audio.html --captions captions.vtt", "media-use audio --only sfx"],
  run({ hyperframes, "no-bgm": noBgm, "sfx-lib": library, ...flags }, context) {
    if (library) process.env[LIBRARY_VARIABLE] = resolve(library);
    const given = Object.entries(flags).filter(([name]) => !IDLE_FLAGS.includes(name));
    const input = {
      project: hyperframes,
      ...Object.fromEntries(given),
      ...(noBgm && { "bgm-mode": "none" }),
    };
    return audioReply(input, context, { folder: ".", idleFlags: IDLE_FLAGS.filter((name) => name in flags) });
  },
});

/** Paths are from `folder`, or else from the project. */
export async function audioReply(
  given: unknown,
  { signal }: VerbContext,
  { folder, idleFlags = [] }: { folder?: string; idleFlags?: string[] } = {},
): Promise<Reply> {
  const input = checked(Input, given);
  const project = projectFolder(input.project);
  const pathOf = (path?: string): string | undefined => (path ? resolve(folder ?? project, path) : undefined);
  const requestFile = pathOf(input.request) ?? join(project, "audio_request.json");
  const out = pathOf(input.out) ?? join(project, "audio_meta.json");
  const [html, captions] = [pathOf(input.html), pathOf(input.captions)];
  const parts = partsOf(input.only);
  const request = await withFlags(await readRequest(requestFile), input, project, signal);
  request.ignored.push(...idleFlags.map((name) => ({ wish: `--${name}`, why: "no engine here takes it" })));
  checkOutputs({ request: requestFile, out, html, captions });

  const earlier = readMeta(out, parts.length < PARTS.length);
  const localOnly = isLocalOnly(input["local-only"]);
  const meta = await makeSoundtrack(request, parts, earlier, { project, localOnly, signal });
  if (html) write(project, html, htmlOf(meta));
  if (captions) write(project, captions, formatOf(captions)?.(captionsOf(meta.voices)) ?? "");
  // Last, so that any failure leaves the earlier one.
  write(project, out, jsonText(meta));
  const written = [out, html, captions].flatMap((path) => (path ? relative(folder ?? project, path) : []));
  return {
    json: { ok: true, ...meta, written },
    lines: [`wrote ${written.join(", ")} (${summaryOf(meta)})`],
  };
}

function checked<T>(schema: v.GenericSchema<unknown, T>, given: unknown, flag?: string): T {
  const { success, output, issues } = v.safeParse(schema, given, { abortEarly: true });
  if (success) return output;
  const { message } = issues[0];
  const subject = message.startsWith("--") ? "" : `--${flag ?? v.getDotPath(issues[0])} `;
  throw refusal(subject + message, "See `media-use audio --help`.");
}

function partsOf(only: string = PARTS.join()): Part[] {
  const rule = `takes ${PARTS.join(", ")}`;
  const Parts = v.pipe(v.array(v.picklist(PARTS, rule)), v.nonEmpty(rule));
  return checked(Parts, [...new Set(only.toLowerCase().match(/[^\s,]+/g))], "only");
}

/** A flag overrules the file. */
async function withFlags(
  request: AudioRequest,
  input: Input,
  project: string,
  signal: AbortSignal,
): Promise<AudioRequest> {
  const named = (input.provider || request.provider)?.toLowerCase();
  const provider = named === "auto" ? undefined : named;
  try {
    if (provider) await providersFor(parseRequest({ type: "voice", provider, project }), PROVIDERS, signal);
  } catch (error) {
    if (input.provider || signal.aborted) throw error;
    const problem = `is an ${(error as Error).message}`;
    throw await request.refusal(["provider"], problem, 'Name one of them, or "auto".', "unknown_provider");
  }
  const mode = checked(v.optional(MusicMode), input["bgm-mode"], "bgm-mode");
  return {
    ...request,
    provider,
    voice: input.voice || request.voice,
    lang: input.lang || request.lang,
    speed: checked(v.optional(Speed), input.speed, "speed") ?? request.speed,
    bgm: mode ? { ...request.bgm, mode } : request.bgm,
  };
}

function checkOutputs(paths: { request: string; out: string; html?: string; captions?: string }): void {
  const all = Object.entries(paths).filter(([, path]) => path);
  for (const [flag, path] of all) {
    const [first] = all.find(([, other]) => other === path) ?? [];
    if (first !== flag) throw refusal(`--${flag} and --${first} name the same file`, "Give each its own.");
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
      throw refusal(`--${flag} ${path} is a folder`, "Name a file.");
  }
  const { out, html, captions } = paths;
  if (captions && !formatOf(captions)) {
    const fix = "Write it like --captions captions.vtt.";
    throw refusal("--captions takes a file that ends in .vtt or .srt", fix);
  }
  refuseToLose("html", html, HTML_HEADING);
  if (extname(out) !== ".json") refuseToLose("out", out, "{");
}

function refuseToLose(flag: string, path: string | undefined, ourOpening: string): void {
  const there = path && existsSync(path) ? readText(path).trim() : "";
  if (!there || there.startsWith(ourOpening)) return;
  const message = `--${flag} would write over ${path}, which media-use did not write`;
  throw refusal(message, `Name a new file${flag === "html" ? ", and paste from it" : ""}.`);
}

function refusal(message: string, fix: string): Error {
  return usageError("invalid_argument", message, fix);
}

function formatOf(captions: string): typeof toVtt | undefined {
  return CAPTION_FORMATS[extname(captions).toLowerCase()];
}

function write(project: string, path: string, content: string): void {
  const folder = dirname(path);
  mkdirSync(folder, { recursive: true });
  try {
    // What a kill leaves there, the next command clears away.
    replaceFile(path, content, { durable: true, tempFolder: ownFolder(project, ".media") });
  } catch (error) {
    if (!hasCode(error, "EXDEV")) throw error;
    sweep(folder);
    replaceFile(path, content, { durable: true });
  }
}

function summaryOf({ voices, bgm, sfx, unmet, total_duration_s }: Meta): string {
  const seconds = Math.max(Number(total_duration_s), bgm?.duration_s ?? 0);
  const parts = [plural(voices.length, "line"), bgm ? "music" : "no music", plural(sfx.length, "cue")];
  return `${seconds}s, ${parts.join(", ")}${unmet.length > 0 ? `, ${unmet.length} unmet` : ""}`;
}
