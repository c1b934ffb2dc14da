import * as v from "valibot";
import { usageError } from "./errors.ts";
import { RECIPE_TYPE } from "./ledger/record.ts";
import { LIMITS } from "./limits.ts";
import { TYPE_NAMES } from "./media-types.ts";

/** `--type recipe` is the original's way to say `recipe use`. */
const TYPE_CHOICES = [...TYPE_NAMES, RECIPE_TYPE] as const;

/** A schema is made only when its field is given: making them all would be a tenth of a repeat resolve. */
interface Field<Value> {
  description: string;
  isToggle?: true;
  schema(flag: string): v.GenericSchema<Value>;
}

const text = (description: string): Field<string> => ({
  description,
  schema: (flag) =>
    v.pipe(v.string(`--${flag} takes text`), v.maxLength(2 * LIMITS.intentCharacters, tooLong(flag))),
});
const figure = (takes: string, description: string): Field<number | string> => ({
  description,
  schema: (flag) => v.union([v.number(), v.string()], `--${flag} takes ${takes}`),
});
const toggle = (description: string): Field<boolean> & { isToggle: true } => ({
  description,
  isToggle: true,
  schema: (flag) => v.boolean(`--${flag} is true or false`),
});

export function tooLong(flag: string): string {
  return `--${flag} is longer than the limit of 10,000 characters`;
}

/** A request as a user states it, keyed like the long flags. The CLI, batches and MCP all use this. */
export const REQUEST_FIELDS = {
  type: {
    description: `What kind of media: ${TYPE_CHOICES.join(", ")}`,
    schema: () =>
      v.picklist(TYPE_CHOICES, ({ input }) =>
        input === undefined ? "--type is required" : `unknown media type: ${String(input)}`,
      ),
  },
  intent: text("What you need. For voice and avatar video, the script"),
  entity: text("The brand, person or thing it stands for. A logo needs only this"),
  project: text("The project folder (default: the current one)"),
  "local-only": toggle("Use no network at all"),
  provider: text("Use only this provider, and reuse nothing"),
  another: toggle("Get a different asset for the same request"),
  from: text("Ingest this file or direct URL, or start from the asset with this id"),
  source: text("With --from: generated, search or bundled. A project file then stays in place"),
  license: text("With --from: the file's licence, as an SPDX id"),
  credit: text("With --from: the credit line that the file needs"),
  reuse: text("Import this sha, or its prefix, from the global cache"),
  variant: text("Logo artwork: wordmark, mono, light or dark (named for the background)"),
  "voice-id": text("The voice to speak with"),
  "avatar-id": text("The avatar to present a video"),
  as: text("For video: the intent is a scene to show, or a script for an avatar to speak"),
  speed: figure("a number", "For voice: the pace, from 0.5 to 2"),
  duration: figure("seconds", "Length in seconds"),
  fit: toggle("Cut or repeat music or ambience to exactly --duration"),
  loop: toggle("Make a sound's end run into its start"),
  loudness: figure("LUFS", "Set a sound's level, in LUFS, such as -16"),
  size: figure("WIDTHxHEIGHT", "Size in pixels: WIDTHxHEIGHT, or one side of a square"),
  color: text("A CSS colour"),
  lang: text("A language tag, such as en or pt-BR"),
  params: {
    description: "For lut and grade: the adjustments, as a JSON object",
    schema: () => v.union([v.string(), v.record(v.string(), v.unknown())], "--params takes a JSON object"),
  },
  for: text("For grade: the picture or video to measure a correction from"),
} satisfies Record<string, Field<unknown>>;

export type FieldName = keyof typeof REQUEST_FIELDS;
export const FIELD_NAMES = Object.keys(REQUEST_FIELDS) as FieldName[];

type SchemaOf<Name extends FieldName> = ReturnType<(typeof REQUEST_FIELDS)[Name]["schema"]>;
type Schemas<Names extends FieldName> = {
  [Name in Names]: Name extends "type" ? SchemaOf<Name> : v.OptionalSchema<SchemaOf<Name>, undefined>;
};
export type StatedRequest = v.InferOutput<v.StrictObjectSchema<Schemas<FieldName>, undefined>>;

/** Those fields as the entries of an object's schema. Only `type` is required. */
export function requestSchemas<Names extends FieldName>(...names: Names[]): Schemas<Names> {
  const entries = names.map((name) => {
    const field: Field<unknown> = REQUEST_FIELDS[name];
    const schema = v.pipe(field.schema(name), v.description(field.description));
    return [name, name === "type" ? schema : v.optional(schema)];
  });
  return Object.fromEntries(entries);
}

export function parseStated(input: unknown): StatedRequest {
  const given = FIELD_NAMES.filter((name) => name === "type" || name in Object(input));
  const schema = v.strictObject(requestSchemas(...given), (issue) => {
    const key = issue.path?.[0]?.key;
    if (key === undefined) return "a request is a JSON object";
    return key === "type" ? "--type is required" : `unknown request key: ${String(key)}`;
  });
  const parsed = v.safeParse(schema, input, { abortEarly: true });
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
