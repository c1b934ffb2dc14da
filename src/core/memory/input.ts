import { resolve } from "node:path";
import * as v from "valibot";
import { usageError } from "../errors.ts";
import { expandHome } from "../home.ts";
import { LIMITS } from "../limits.ts";

// What the memory operations take, keyed like the long flags. The CLI and MCP both check against these.

export const PREFERENCE_KEYS = [
  "destination",
  "aspect",
  "language",
  "flow",
  "storyboard",
  "voice",
  "style_preset",
] as const;

const text = (flag: string, description: string) =>
  v.pipe(
    v.string(`--${flag} takes text`),
    v.maxLength(LIMITS.intentCharacters, `--${flag} is longer than the limit of 10,000 characters`),
    v.description(description),
    v.trim(),
    v.normalize("NFC"),
  );
const required = (flag: string, description: string) =>
  v.pipe(text(flag, description), v.nonEmpty(`--${flag} is required`));

const project = v.optional(
  v.pipe(v.string("--project takes text"), v.description("The project folder (default: the current one)")),
  ".",
);
const key = required("key", `One of: ${PREFERENCE_KEYS.join(", ")}`);
const presetWorkflow = v.optional(text("workflow", "For style_preset: the workflow that it applies to"));
const name = required("name", "The recipe's name");
const localOnly = v.optional(v.pipe(v.boolean(), v.description("Leave out a team store that is on S3")));

export const GetPreferencesInput = v.object({ project });
export const RecordPreferenceInput = v.object({
  project,
  key,
  value: required("value", "The answer that the user confirmed"),
  workflow: presetWorkflow,
});
export const ForgetPreferenceInput = v.object({
  project,
  key,
  workflow: presetWorkflow,
  user: v.optional(v.pipe(v.boolean(), v.description("Forget the personal default, not the project's"))),
});
export const FreezeRecipeInput = v.object({
  project,
  name,
  workflow: v.optional(text("workflow", "The workflow, if BRIEF.md names none")),
  blocks: v.optional(text("blocks", "The registry blocks that the video uses, separated by commas")),
});
export const ListRecipesInput = v.object({
  project,
  "local-only": localOnly,
  workflow: v.optional(text("workflow", "Only the recipes of this workflow")),
});
export const UseRecipeInput = v.object({
  project,
  name: v.optional(name),
  from: v.optional(
    v.pipe(
      v.string("--from takes text"),
      v.description("Take it from this project, or this recipe's folder"),
    ),
  ),
  "local-only": localOnly,
});

export type GetPreferencesInput = v.InferOutput<typeof GetPreferencesInput>;
export type RecordPreferenceInput = v.InferOutput<typeof RecordPreferenceInput>;
export type ForgetPreferenceInput = v.InferOutput<typeof ForgetPreferenceInput>;
export type FreezeRecipeInput = v.InferOutput<typeof FreezeRecipeInput>;
export type ListRecipesInput = v.InferOutput<typeof ListRecipesInput>;
export type UseRecipeInput = v.InferOutput<typeof UseRecipeInput>;

/** Checks `input`, and makes its project path absolute. */
export function parseInput<Input extends { project: string }>(
  schema: v.GenericSchema<unknown, Input>,
  input: unknown,
): Input {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return { ...parsed.output, project: resolve(expandHome(parsed.output.project)) };
  const [issue] = parsed.issues;
  const flag = `--${String(issue.path?.[0]?.key)}`;
  if (issue.input === undefined || issue.type === "non_empty") {
    throw usageError("missing_argument", `${flag} is required`, `Pass ${flag} with a value.`);
  }
  if (issue.type === "max_length") throw usageError("limit_exceeded", issue.message, "Shorten it.");
  throw usageError("invalid_argument", issue.message, `Correct ${flag}.`);
}
