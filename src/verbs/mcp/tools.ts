import * as v from "valibot";
import { REQUEST_FIELDS } from "../../core/request.ts";
import { AUDIO_FIELDS, audioReply } from "../audio/audio.ts";
import * as prefs from "../memory/prefs.ts";
import * as recipe from "../memory/recipe.ts";
import { candidatesReply } from "../resolve/candidates.ts";
import { resolveReply } from "../resolve/resolve.ts";
import type { Reply, VerbContext } from "../verb.ts";

export interface Tool {
  description: string;
  input: v.GenericSchema;
  readOnly?: true;
  /** Checks its own input, as it does for the command line. */
  run(input: Record<string, unknown>, context: VerbContext): Reply | Promise<Reply>;
}

const { type, intent, entity, project } = REQUEST_FIELDS;

export const TOOLS: Record<string, Tool> = {
  resolve: {
    description:
      "Find or make the media you describe, keep it in the project, and return its record. Use `path`, which is relative to the project. " +
      "A miss names the nearest things on offer. For voice, video and image, an installed HeyGen or Codex may spend " +
      "credit: confirm with the user first, or pass local-only.",
    input: v.strictObject(REQUEST_FIELDS),
    run: (input, context) => resolveReply(input, context),
  },
  audio: {
    description:
      "Make a whole soundtrack from the project's audio_request.json, which you write first: " +
      '{"lines":[{"id":"01","text":"Meet Acme.","sfx":[{"name":"pop","on":"Acme"}]}],"bgm":{"query":"calm piano"}}. ' +
      "Returns the timings, and with `html` writes the mixed <audio> elements. Paths are from the project. An installed " +
      "HeyGen may spend credit: confirm with the user first, or pass local-only.",
    input: v.strictObject(AUDIO_FIELDS),
    run: (input, context) => audioReply(input, context),
  },
  candidates: {
    description:
      "List known assets of a type, from this project and the user's others. Call it before a fresh fetch. Import a " +
      "global row with resolve's `reuse`, but never another project's brand mark on a loose match.",
    input: v.strictObject({ type, intent, entity, project }),
    readOnly: true,
    run: (input) => candidatesReply(input),
  },
  prefs_get: {
    description:
      "The remembered preferences. Recommend a value and name its source; it never skips a question.",
    input: prefs.get.input,
    readOnly: true,
    run: prefs.get.reply,
  },
  prefs_record: {
    description: "Remember an answer that the user confirmed. Never record a default or an inference.",
    input: prefs.record.input,
    run: prefs.record.reply,
  },
  prefs_forget: {
    description: "Drop one remembered preference.",
    input: prefs.forget.input,
    run: prefs.forget.reply,
  },
  recipe_list: {
    description: "The approved recipes. Check for a match before the first question about a new video.",
    input: recipe.list.input,
    readOnly: true,
    run: recipe.list.reply,
  },
  recipe_use: {
    description:
      "Start this project from a recipe: installs its frame.md and media, and returns its skeletons and values.",
    input: recipe.use.input,
    run: recipe.use.reply,
  },
  recipe_freeze: {
    description:
      "Keep this video's look, structure and values as a recipe. Offer it once, after final approval.",
    input: recipe.freeze.input,
    run: recipe.freeze.reply,
  },
};
