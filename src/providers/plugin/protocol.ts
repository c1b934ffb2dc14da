// What a plugin prints. docs/plugins.md is the reference.
import * as v from "valibot";
import { MediaError } from "../../core/errors.ts";
import { MEDIA_TYPES, TYPE_NAMES } from "../../core/media-types.ts";
import { quoted, readJson, readJsonLines } from "../../core/process/outcome.ts";

/** A grade is more than a file, and a brand is the project's own. */
export const PLUGIN_TYPES = TYPE_NAMES.filter(
  (type) => !MEDIA_TYPES[type].graded && !MEDIA_TYPES[type].projectOnly,
);

/** Many languages print null for what is absent. */
const maybe = <T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T | undefined> =>
  v.pipe(
    v.nullish(schema, null),
    v.transform((value) => value ?? undefined),
  );
/** It goes into the ledger, and onto a terminal. */
const Line = v.pipe(
  v.string(),
  v.transform((text) =>
    text
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .slice(0, 1_000),
  ),
);
const Timing = v.object({ word: v.string(), start: v.number(), end: v.number() });
// Odd timings are no reason to lose speech that has been paid for.
const Timings = v.fallback(v.array(Timing), []);

export const Description = v.object({
  protocol: v.literal(1),
  types: v.pipe(v.array(v.picklist(PLUGIN_TYPES)), v.nonEmpty()),
  reach: v.picklist(["tool", "network", "paid"]),
  after: maybe(v.string()),
  honours: maybe(v.array(v.string())),
  voices: maybe(v.boolean()),
});
export type Description = v.InferOutput<typeof Description>;

export const PluginOffer = v.pipe(
  v.object({
    file: maybe(v.string()),
    url: maybe(v.pipe(v.string(), v.url())),
    description: Line,
    license: maybe(Line),
    credit: maybe(Line),
    source_url: maybe(Line),
    restricted: maybe(Line),
    id: maybe(Line),
    voice: maybe(Line),
    tags: maybe(v.array(v.string())),
    words: Timings,
    sentences: Timings,
    unmet: maybe(v.array(v.object({ wish: Line, why: Line }))),
  }),
  v.check(({ file, url }) => !file !== !url, "an offer has either a file or a url"),
);
export type PluginOffer = v.InferOutput<typeof PluginOffer>;

export const Declined = v.object({ declined: Line, code: maybe(Line), fix: maybe(Line) });

export const Voice = v.object({ id: Line, lang: Line, gender: maybe(Line), license: maybe(Line) });

/** What a plugin printed: a value on each line or, as `jq` prints by default, one value over many. */
export function printed<T>(schema: v.GenericSchema<unknown, T>, stdout: string): T[] {
  const whole = readJson(schema, stdout);
  return whole === undefined ? readJsonLines(schema, stdout) : [whole];
}

export function mendingOf(path: string): string {
  return `Mend or remove ${path}, or add .off to its name.`;
}

/** The failure for output that does not fit `schema`, with the first thing that is wrong. */
export function badReply(schema: v.GenericSchema, text: string, path: string): MediaError {
  const [issue] = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text).issues ?? [];
  const problem =
    issue && issue.type !== "parse_json"
      ? `printed JSON that does not fit (${quoted([v.getDotPath(issue), issue.message].filter(Boolean).join(": "))})`
      : `printed ${text.trim() ? `"${quoted(text)}"` : "nothing"}, which is not JSON`;
  return new MediaError("bad_reply", problem, mendingOf(path));
}
