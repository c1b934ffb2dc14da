import { requestFlags } from "../request-flags.ts";
import { defineVerb } from "../verb.ts";

export const mcp = defineVerb({
  description: "Serve resolve, candidates, preferences and recipes over MCP",
  args: requestFlags("project", "local-only"),
  examples: ["claude mcp add media-use -- media-use mcp"],
  async run(flags, { signal }) {
    if (flags["local-only"]) process.env.MEDIA_USE_LOCAL_ONLY = "1";
    await (await import("./server.ts")).serve(flags.project, signal);
    return [];
  },
});
