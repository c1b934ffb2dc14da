import { type CommandDef, defineCommand, renderUsage, runCommand } from "citty";
import { VERSION } from "../core/version.ts";
import { COMMON_FLAGS, checkArgv } from "./check-argv.ts";
import { resolve } from "./resolve/resolve.ts";
import type { Reply, VerbContext } from "./verb.ts";

/** A verb loads only when it is run. `resolve` nearly always is. */
const MEDIA_USE = defineCommand({
  meta: { description: "Media files for agents that author HTML video" },
  subCommands: {
    resolve,
    audio: async () => (await import("./audio/audio.ts")).audio,
    candidates: async () => (await import("./resolve/candidates.ts")).candidates,
    adopt: async () => (await import("./resolve/adopt.ts")).adopt,
    prefs: async () => (await import("./memory/prefs.ts")).prefs,
    recipe: async () => (await import("./memory/recipe.ts")).recipe,
    list: async () => (await import("./housekeeping/list.ts")).list,
    verify: async () => (await import("./housekeeping/verify.ts")).verify,
    remove: async () => (await import("./housekeeping/remove.ts")).remove,
    restore: async () => (await import("./housekeeping/remove.ts")).restore,
    prune: async () => (await import("./housekeeping/remove.ts")).prune,
    credits: async () => (await import("./housekeeping/credits.ts")).credits,
    gallery: async () => (await import("./housekeeping/gallery.ts")).gallery,
    cache: async () => (await import("./housekeeping/cache.ts")).cache,
    voices: async () => (await import("./voices.ts")).voices,
    models: async () => (await import("./models.ts")).models,
    store: async () => (await import("./store.ts")).store,
    doctor: async () => (await import("./doctor.ts")).doctor,
    stats: async () => (await import("./stats.ts")).stats,
    skill: async () => (await import("./skill.ts")).skill,
    mcp: async () => (await import("./mcp/mcp.ts")).mcp,
  },
});

/** Finds the verb that argv names and runs it. */
export async function dispatch(argv: string[], context: VerbContext): Promise<Reply | Reply[]> {
  if (argv[0] === "--version" || argv[0] === "-v")
    return { json: { ok: true, version: VERSION }, lines: [VERSION] };
  const words = argv[0] === "help" ? [...argv.slice(1), "--help"] : argv;
  const { command, name, rawArgs, used, help } = await checkArgv(MEDIA_USE, words);
  if (help) return helpReply(command, name);
  // Run from the top, citty would drop the verb's data and its result.
  return (await runCommand({ ...command, args: used }, { rawArgs, data: context })).result as Reply | Reply[];
}

async function helpReply(command: CommandDef & { examples?: string[] }, name: string): Promise<Reply> {
  const { stripVTControlCharacters } = await import("node:util");
  const { OPENVERSE_NOTICE } = await import("../providers/openverse/notice.ts");
  const args = command.args && { ...command.args, ...COMMON_FLAGS };
  const usage = await renderUsage({ ...command, meta: { ...command.meta, name }, args });
  const examples = command.examples
    ? ["", "EXAMPLES", "", ...command.examples.map((each) => `  ${each}`)]
    : [];
  const lines = [
    ...stripVTControlCharacters(usage).trimEnd().split("\n"),
    ...examples,
    "",
    OPENVERSE_NOTICE,
  ].map((line) => line.trimEnd());
  return { json: { ok: true, help: lines.join("\n") }, lines };
}
