import { AsyncLocalStorage } from "node:async_hooks";
import {
  type CallToolResult,
  fromJsonSchema,
  type JsonSchemaValidatorResult,
  type jsonSchemaValidator,
  McpServer,
} from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { toJsonSchema } from "@valibot/to-json-schema";
import { toMediaError } from "../../core/errors.ts";
import { onNotice } from "../../core/notice.ts";
import { VERSION } from "../../core/version.ts";
import { failureReply, type Reply } from "../verb.ts";
import { TOOLS, type Tool } from "./tools.ts";

/** A model never sees a server's stderr, so each call's hints and warnings go into its own result. */
const noticesOfCall = new AsyncLocalStorage<string[]>();

/** The tools check their own input, so that a mistake gets the same code and fix as on the command line. */
const UNCHECKED: jsonSchemaValidator = {
  getValidator:
    <T>() =>
    (data: unknown): JsonSchemaValidatorResult<T> => ({
      valid: true,
      data: data as T,
      errorMessage: undefined,
    }),
};

/** Serves until the client closes stdin or the process is interrupted, then lets running calls clean up. */
export async function serve(project: string | undefined, interruption: AbortSignal): Promise<void> {
  onNotice((message) => noticesOfCall.getStore()?.push(message));
  const running = new Set<Promise<unknown>>();
  const connection = serveStdio(() => {
    const server = new McpServer({ name: "media-use", version: VERSION });
    for (const [name, tool] of Object.entries(TOOLS)) {
      const schema = toJsonSchema(tool.input, { errorMode: "ignore", target: "draft-2020-12" });
      const inputSchema = fromJsonSchema<Record<string, unknown>>(
        schema as Record<string, unknown>,
        UNCHECKED,
      );
      const annotations = {
        readOnlyHint: tool.readOnly === true,
        openWorldHint: name === "resolve" || name === "audio",
      };
      server.registerTool(
        name,
        { description: tool.description, inputSchema, annotations },
        (input, { mcpReq }) => {
          const result = call(tool, { project, ...input }, mcpReq.signal);
          running.add(result);
          return result.finally(() => running.delete(result));
        },
      );
    }
    return server;
  });
  await new Promise((stop) => {
    process.stdin.once("end", stop).once("close", stop);
    interruption.addEventListener("abort", stop);
  });
  await connection.close();
  await Promise.all(running);
}

async function call(
  tool: Tool,
  input: Record<string, unknown>,
  signal: AbortSignal,
): Promise<CallToolResult> {
  const notices: string[] = [];
  let reply: Reply;
  try {
    reply = await noticesOfCall.run(notices, () => tool.run(input, { signal }));
  } catch (error) {
    reply = failureReply(toMediaError(error));
  }
  const text = JSON.stringify(reply.json);
  return {
    content: [text, ...notices].map((each) => ({ type: "text", text: each })),
    // Older revisions of the protocol take only an object here.
    ...(!Array.isArray(reply.json) && { structuredContent: JSON.parse(text) }),
    isError: Boolean(reply.status),
  };
}
