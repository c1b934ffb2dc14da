import { usageError } from "../../core/errors.ts";
import { RECIPE_TYPE } from "../../core/ledger/record.ts";
import { type MediaRequest, parseRequest, projectFolder } from "../../core/request.ts";
import { FIELD_NAMES, parseStated } from "../../core/request-fields.ts";
import { resolveOne } from "../../core/resolve/resolve.ts";
import { PROVIDERS } from "../../providers/registry.ts";
import { resolvedReply } from "../asset-reply.ts";
import { requestFlags } from "../request-flags.ts";
import { defineVerb, type Reply, type VerbContext } from "../verb.ts";

export const resolve = defineVerb({
  description: "Find or make the media you describe, and keep it in the project",
  args: {
    ...requestFlags(...FIELD_NAMES),
    batch: {
      type: "string",
      description: "Resolve the requests in this JSON Lines or JSON file; - is stdin",
    },
    candidates: { type: "boolean", description: "List known assets to reuse, and change nothing" },
    "dry-run": { type: "boolean", description: "The same as --candidates" },
    analyze: {
      type: "boolean",
      description: "With --type grade --for: print the measurement, and record nothing",
    },
    adopt: { type: "boolean", description: "Record the media files under assets/" },
    doctor: { type: "boolean", description: "Check the bundled libraries and the optional tools" },
    stats: { type: "boolean", description: "Count resolves, misses and the global cache" },
    days: { type: "string", description: "With --stats: only the last N days" },
  },
  examples: [
    'media-use resolve --type sfx --intent "whoosh"',
    'media-use resolve --type bgm --intent "calm piano" --duration 20',
    "media-use resolve --type logo --entity github --variant dark",
    'media-use resolve --type image --from ~/hero.jpg --intent "hero shot"',
    "media-use resolve --batch needs.jsonl --json",
  ],
  async run(flags, context) {
    const { batch, candidates, "dry-run": dryRun, analyze, adopt, doctor, stats, days, ...stated } = flags;
    const listing = candidates || dryRun;
    if ([batch !== undefined, listing, analyze, adopt, doctor, stats].filter(Boolean).length > 1) {
      const message = "give only one of --batch, --candidates, --analyze, --adopt, --doctor and --stats";
      throw usageError("invalid_argument", message, "Run them one after another.");
    }
    if (days !== undefined && !stats)
      throw usageError("invalid_argument", "--days goes with --stats", "Add --stats, or leave --days out.");
    if (adopt || doctor || stats) checkIdleFlags(stated);
    if (adopt) return (await import("./adopt.ts")).adopt.reply(flags, context);
    if (doctor) return (await import("../doctor.ts")).doctor.reply(flags, context);
    if (stats) return (await import("../stats.ts")).stats.reply(flags, context);
    if (batch !== undefined) return (await import("./batch.ts")).batchReplies(batch, stated, context);
    if (listing) return (await import("./candidates.ts")).candidatesReply(stated);
    if (analyze) return analyzeReply(parseRequest(stated), context);
    return resolveReply(stated, context);
  },
});

export async function resolveReply(input: Record<string, unknown>, { signal }: VerbContext): Promise<Reply> {
  if (input.type !== RECIPE_TYPE || input.from !== undefined || input.reuse !== undefined) {
    return resolvedReply(await resolveOne(parseRequest(input), { providers: PROVIDERS, signal }));
  }
  const { entity, intent, project, "local-only": localOnly } = parseStated(input);
  const name = entity?.trim() || intent?.trim();
  if (!name)
    throw usageError(
      "missing_argument",
      "--type recipe needs --entity <name>",
      "See `media-use recipe list`.",
    );
  (await import("../../core/whereabouts.ts")).refuseCache(projectFolder(project));
  return (await import("../memory/recipe.ts")).resolveRecipe(
    { project: projectFolder(project), name, "local-only": localOnly },
    signal,
  );
}

/** A flag that has no effect is accepted, but not a value that could never be right. */
function checkIdleFlags({ type, duration, size, params }: Record<string, unknown>): void {
  if (type !== undefined) parseStated({ type });
  parseRequest({ type: "lut", duration, size, params });
}

async function analyzeReply(request: MediaRequest, { signal }: VerbContext): Promise<Reply> {
  if (!request.for) {
    const example = "media-use resolve --type grade --for clip.mp4 --analyze";
    throw usageError(
      "missing_argument",
      "--analyze requires --type grade and --for <media>",
      `For example: ${example}`,
    );
  }
  const { analyzeMedia, describeAnalysis } = await import("../../providers/color/analyze.ts");
  const analysis = await analyzeMedia(request.for, signal);
  return {
    json: { ok: true, type: "grade-analysis", ...analysis },
    lines: describeAnalysis(request.for, analysis).split("\n"),
  };
}
