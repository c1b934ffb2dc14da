import * as v from "valibot";
import { usageError } from "./errors.ts";
import { RECIPE_TYPE } from "./ledger/record.ts";
import { LIMITS } from "./limits.ts";
import { TYPE_NAMES } from "./media-types.ts";

/** `--type recipe` is the original's way to say `recipe use`. */
const TYPE_CHOICES = [...TYPE_NAMES, RECIPE_TYPE] as const;

const text = (flag: string, description: string) =>
  v.optional(
    v.pipe(
      v.string(`--${flag} takes text`),
      v.maxLength(2 * LIMITS.intentCharacters, tooLong(flag)),
      v.description(description),
    ),
  );
const figure = (flag: string, takes: string, description: string) =>
  v.optional(
    v.pipe(v.union([v.number(), v.string()], `--${flag} takes ${takes}`), v.description(description)),
  );
const toggle = (flag: string, description: string) =>
  v.optional(v.pipe(v.boolean(`--${flag} is true or false`), v.description(description)));

export function tooLong(flag: string): string {
  return `--${flag} is longer than the limit of 10,000 characters`;
}

/** A request as a user states it, keyed like the long flags. The CLI, batches and MCP all use this. */
export const REQUEST_FIELDS = {
  type: v.pipe(
    v.picklist(TYPE_CHOICES, ({ input }) =>
      input === undefined ? "--type is required" : `unknown media type: ${String(input)}`,
    ),
    v.description(`What kind of media: ${TYPE_CHOICES.join(", ")}`),
  ),
  intent: text("intent", "What you need. For voice and avatar video, the script"),
  entity: text("entity", "The brand, person or thing it stands for. A logo needs only this"),
  project: text("project", "The project folder (default: the current one)"),
  "local-only": toggle("local-only", "Use no network at all"),
  provider: text("provider", "Use only this provider, and reuse nothing"),
  another: toggle("another", "Get a different asset for the same request"),
  from: text("from", "Ingest this file or direct URL, or start from the asset with this id"),
  source: text("source", "With --from: generated, search or bundled. A project file then stays in place"),
  license: text("license", "With --from: the file's licence, as an SPDX id"),
  credit: text("credit", "With --from: the credit line that the file needs"),
  reuse: text("reuse", "Import this sha, or its prefix, from the global cache"),
  variant: text("variant", "Logo artwork: wordmark, mono, light or dark (named for the background)"),
  "voice-id": text("voice-id", "The voice to speak with"),
  "avatar-id": text("avatar-id", "The avatar to present a video"),
  as: text("as", "For video: the intent is a scene to show, or a script for an avatar to speak"),
  speed: figure("speed", "a number", "For voice: the pace, from 0.5 to 2"),
  duration: figure("duration", "seconds", "Length in seconds"),
  fit: toggle("fit", "Cut or repeat music or ambience to exactly --duration"),
  loop: toggle("loop", "Make a sound's end run into its start"),
  loudness: figure("loudness", "LUFS", "Set a sound's level, in LUFS, such as -16"),
  size: figure("size", "WIDTHxHEIGHT", "Size in pixels: WIDTHxHEIGHT, or one side of a square"),
  color: text("color", "A CSS colour"),
  lang: text("lang", "A language tag, such as en or pt-BR"),
  params: v.optional(
    v.pipe(
      v.union([v.string(), v.record(v.string(), v.unknown())], "--params takes a JSON object"),
      v.description("For lut and grade: the adjustments, as a JSON object"),
    ),
  ),
  for: text("for", "For grade: the picture or video to measure a correction from"),
};

const StatedRequest = v.strictObject(REQUEST_FIELDS, (issue) => {
  const key = issue.path?.[0]?.key;
  if (key === undefined) return "a request is a JSON object";
  return key === "type" ? "--type is required" : `unknown request key: ${String(key)}`;
});
export type StatedRequest = v.InferOutput<typeof StatedRequest>;

export function parseStated(input: unknown): StatedRequest {
  const parsed = v.safeParse(StatedRequest, input, { abortEarly: true });
  if (!parsed.success) throw refusal(parsed.issues[0]);
  return parsed.output;
}

function refusal(issue: v.BaseIssue<unknown>): Error {
  if (issue.type === "max_length") return usageError("limit_exceeded", issue.message, "Shorten it.");
  if (issue.path?.[0]?.key === "type") {
    const code = issue.input === undefined ? "missing_argument" : "unknown_type";
    return usageError(
      code,
      `${issue.message} (known: ${TYPE_CHOICES.join(", ")})`,
      "Pass one of them as --type.",
    );
  }
  return usageError("invalid_argument", issue.message, "See `media-use resolve --help`.");
}
