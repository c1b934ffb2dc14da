import type { ArgsDef } from "citty";
import * as v from "valibot";
import { usageError } from "../../core/errors.ts";
import { FIELD_NAMES, requestSchemas } from "../../core/request-fields.ts";
import { AUDIO_FIELDS, audioReply } from "../audio/audio.ts";
import { credits } from "../housekeeping/credits.ts";
import { list } from "../housekeeping/list.ts";
import { verify } from "../housekeeping/verify.ts";
import * as prefs from "../memory/prefs.ts";
import * as recipe from "../memory/recipe.ts";
import { candidatesReply } from "../resolve/candidates.ts";
import { resolveReply } from "../resolve/resolve.ts";
import type { Flags, Reply, Verb, VerbContext } from "../verb.ts";

export interface Tool {
  description: string;
  input: v.GenericSchema;
  readOnly?: true;
  /** It may use the network, or a paid tool. */
  reachesOut?: true;
  /** Checks its own input, as it does for the command line. */
  run(input: Record<string, unknown>, context: VerbContext): Reply | Promise<Reply>;
}

const { project } = requestSchemas("project");

/** The server's own tool, which needs no project. */
export const WAIT: Omit<Tool, "run"> = {
  description: 'Collect the result of a call that answered with the code "pending". It may answer so again.',
  input: v.strictObject({ job: v.pipe(v.string(), v.description("The id that the call gave")) }),
  readOnly: true,
};

/** A verb with one reply, whose arguments are its flags. */
function asTool<Args extends ArgsDef>(verb: Verb<Args>): Pick<Tool, "input" | "run"> {
  const fields = Object.entries(verb.args as ArgsDef).map(([name, { type, description = "" }]) => {
    const schema: v.GenericSchema =
      type === "boolean" ? v.boolean("takes true or false") : v.string("takes text");
    return [name, name === "project" ? project : v.optional(v.pipe(schema, v.description(description)))];
  });
  const input = v.strictObject(Object.fromEntries(fields), "is not known");
  return {
    input,
    async run(given, context) {
      const { success, output, issues } = v.safeParse(input, given);
      if (success) return (await verb.reply(output as Flags<Args>, context)) as Reply;
      const message = `${v.getDotPath(issues[0])} ${issues[0].message}`;
      throw usageError("invalid_argument", message, "See the tool's arguments.");
    },
  };
}

export const TOOLS: Record<string, Tool> = {
  resolve: {
    description:
      "Find or make the media you describe, keep it in the project, and return its record. Use `path`, which is relative to the project. " +
      "A miss names the nearest things on offer. An installed HeyGen or Codex (for voice, video and image) or a paid plugin may " +
      "spend credit: confirm with the user first, or pass local-only. For video, always give `as`.",
    input: v.strictObject(requestSchemas(...FIELD_NAMES)),
    reachesOut: true,
    run: (input, context) => resolveReply(input, context),
  },
  audio: {
    description:
      "Make a whole soundtrack from the project's audio_request.json, which you write first: " +
      '{"lines":[{"id":"01","text":"Meet Acme.","sfx":[{"name":"pop","on":"Acme"}]}],"bgm":{"query":"calm piano"}}. ' +
      "Returns the timings, and with `html` writes the mixed <audio> elements. Paths are from the project. An installed " +
      "HeyGen or paid plugin may spend credit: confirm with the user first, or pass local-only.",
    input: v.strictObject(AUDIO_FIELDS),
    reachesOut: true,
    run: (input, context) => audioReply(input, context),
  },
  candidates: {
    description:
      "List known assets of a type, from this project and the user's others. Call it before a fresh fetch. Import a " +
      "global row with resolve's `reuse`, but never another project's brand mark on a loose match.",
    input: v.strictObject(requestSchemas("type", "intent", "entity", "project")),
    readOnly: true,
    run: (input) => candidatesReply(input),
  },
  list: {
    description: "The project's assets, and the files that use each.",
    ...asTool(list),
    readOnly: true,
  },
  verify: {
    description:
      "Check that the video will render, here and elsewhere, and may be published. Call it before a render, and follow " +
      "each problem's and warning's fix. It changes nothing without `fix`, which mends a clone or a merge.",
    ...asTool(verify),
    reachesOut: true,
  },
  credits: {
    description: "The credit lines to publish with the video. Those under `owed` are required.",
    ...asTool(credits),
    readOnly: true,
  },
  prefs_get: {
    description:
      "The remembered preferences. Recommend a value and name its source; it never skips a question.",
    ...prefs.get.tool,
    readOnly: true,
  },
  prefs_record: {
    description: "Remember an answer that the user confirmed. Never record a default or an inference.",
    ...prefs.record.tool,
  },
  prefs_forget: {
    description: "Drop one remembered preference.",
    ...prefs.forget.tool,
  },
  recipe_list: {
    description: "The approved recipes. Check for a match before the first question about a new video.",
    ...recipe.list.tool,
    readOnly: true,
  },
  recipe_use: {
    description:
      "Start this project from a recipe: installs its frame.md and media, and returns its skeletons and values.",
    ...recipe.use.tool,
  },
  recipe_freeze: {
    description:
      "Keep this video's look, structure and values as a recipe. Offer it once, after final approval.",
    ...recipe.freeze.tool,
  },
};
