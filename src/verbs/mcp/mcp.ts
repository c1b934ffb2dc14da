import { usageError } from "../../core/errors.ts";
import { requestFlags } from "../request-flags.ts";
import { defineVerb } from "../verb.ts";

const LONGEST_WAIT = 86_400;

export const mcp = defineVerb({
  description: "Serve resolve, the checks, preferences and recipes over MCP",
  args: {
    ...requestFlags("project", "local-only"),
    wait: {
      type: "string",
      description: "Seconds until a long call answers with a job to wait for; 0 is never",
    },
  },
  examples: ["claude mcp add media-use -- media-use mcp"],
  async run(flags, { signal }) {
    if (flags["local-only"]) process.env.MEDIA_USE_LOCAL_ONLY = "1";
    const wait = flags.wait === undefined ? undefined : Number(flags.wait);
    if (wait !== undefined && !(wait >= 0 && wait <= LONGEST_WAIT)) {
      throw usageError(
        "invalid_argument",
        `--wait takes 0 to ${LONGEST_WAIT} seconds`,
        "For example: --wait 50",
      );
    }
    await (await import("./server.ts")).serve({ project: flags.project, wait }, signal);
    return [];
  },
});
