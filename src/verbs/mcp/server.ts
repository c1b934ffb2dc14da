import { fileURLToPath } from "node:url";
import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  fromJsonSchema,
  inputRequired,
  inputResponse,
  type jsonSchemaValidator,
  McpServer,
  type ServerContext,
  type StandardSchemaWithJSON,
  type ToolCallback,
} from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { toJsonSchema } from "@valibot/to-json-schema";
import { toMediaError } from "../../core/errors.ts";
import { VERSION } from "../../core/version.ts";
import { failureReply, type Reply } from "../verb.ts";
import { Jobs, type Waiter } from "./jobs.ts";
import { locate, needsRoots } from "./project.ts";
import { TOOLS, type Tool, WAIT } from "./tools.ts";

interface ServerOptions {
  project?: string;
  /** Seconds until a call gets a job's id in place of its result; 0 is never. */
  wait?: number;
}

type Input = Record<string, unknown>;
type Call = ToolCallback<StandardSchemaWithJSON<Input>>;

/** Clients that hear no progress commonly give up after a minute. */
const SILENT_WAIT_SECONDS = 50;
const PROJECT_DESCRIPTION = "The absolute path of the video's folder (default: the open project)";
const ROOTS_TIMEOUT_MS = 5_000;

/** The tools check their own input, so that a mistake gets the same code and fix as on the command line. */
const UNCHECKED: jsonSchemaValidator = {
  getValidator: () => (data) => ({ valid: true, data: data as never, errorMessage: undefined }),
};

/** Serves until the client closes stdin or the process is interrupted, then lets running calls clean up. */
export async function serve(options: ServerOptions, interruption: AbortSignal): Promise<void> {
  const jobs = new Jobs();
  const connection = serveStdio(() => createServer(options, jobs));
  await new Promise((stop) => {
    process.stdin.once("end", stop).once("close", stop);
    interruption.addEventListener("abort", stop);
  });
  await connection.close();
  await jobs.stopAll();
}

function createServer({ project, wait }: ServerOptions, jobs: Jobs): McpServer {
  const server = new McpServer({ name: "media-use", version: VERSION });
  for (const [name, tool] of Object.entries(TOOLS)) {
    register(server, name, tool, async (input, context) => {
      const roots = needsRoots(input.project, project) ? await rootsOf(server, context) : [];
      if (!roots) return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });
      const job = jobs.start(name, (signal) => tool.run(locate(input, project, roots), { signal }));
      return resultOf(await jobs.wait(job, waiterOf(context, wait)));
    });
  }
  register(server, "wait", WAIT, async ({ job }, context) => {
    try {
      return resultOf(await jobs.wait(jobs.find(job), waiterOf(context, wait)));
    } catch (error) {
      return resultOf({ reply: failureReply(toMediaError(error)), hints: [] });
    }
  });
  return server;
}

function register(server: McpServer, name: string, tool: Omit<Tool, "run">, call: Call): void {
  const { description, input, readOnly, reachesOut } = tool;
  const schema = toJsonSchema(input, { errorMode: "ignore", target: "draft-2020-12" });
  // A model knows its own folder, and not the server's.
  if (schema.properties?.project)
    schema.properties.project = { type: "string", description: PROJECT_DESCRIPTION };
  const inputSchema = fromJsonSchema<Input>(schema as Input, UNCHECKED);
  const annotations = { readOnlyHint: readOnly === true, openWorldHint: reachesOut === true };
  server.registerTool(name, { description, inputSchema, annotations }, call);
}

/** The client's folders. Undefined if they must be asked for in the result, as revisions since 2026-07-28 have it. */
async function rootsOf({ server }: McpServer, { mcpReq }: ServerContext): Promise<string[] | undefined> {
  const declared = (mcpReq.envelope as Record<string, { roots?: object }> | undefined)?.[
    CLIENT_CAPABILITIES_META_KEY
  ];
  if (!(declared ?? server.getClientCapabilities())?.roots) return [];
  if (declared && !mcpReq.inputResponses) return undefined;
  const answer: { kind?: string; roots?: { uri: string }[] } = declared
    ? inputResponse(mcpReq.inputResponses, "roots")
    : await server.listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS }).catch(() => ({}));
  return (answer.roots ?? []).flatMap(({ uri }) => {
    try {
      return fileURLToPath(uri);
    } catch {
      // A folder of another machine.
      return [];
    }
  });
}

function waiterOf({ mcpReq }: ServerContext, wait: number | undefined): Waiter {
  const { signal, notify, _meta } = mcpReq;
  const progressToken = _meta?.progressToken;
  if (progressToken === undefined) return { signal, seconds: wait ?? SILENT_WAIT_SECONDS };
  const report: Waiter["report"] = (message, progress) => {
    const params = { progressToken, progress, message };
    // A client that has gone needs no report.
    notify({ method: "notifications/progress", params }).catch(() => {});
  };
  return { signal, seconds: wait, report };
}

/** Some clients show a model only `content`, and others only `structuredContent`, so the hints are in both. */
function resultOf({ reply, hints }: { reply: Reply; hints: string[] }): CallToolResult {
  const text = JSON.stringify(reply.json);
  return {
    content: [text, ...hints].map((each) => ({ type: "text", text: each })),
    // Older revisions of the protocol take only an object here.
    ...(!Array.isArray(reply.json) && {
      structuredContent: { ...JSON.parse(text), ...(hints.length > 0 && { hints }) },
    }),
    isError: Boolean(reply.status),
  };
}
