import { join } from "node:path";
import * as v from "valibot";
import { MediaError } from "../../core/errors.ts";
import { globalFolder } from "../../core/home.ts";
import { keep, readKept, turnAt } from "../../core/net/service/kept.ts";
import { quoted, readJson, readJsonLines, toolFailure } from "../../core/process/outcome.ts";
import { neverStarted, runTool, type ToolResult } from "../../core/process/run-tool.ts";

const READ_TIMEOUT_MS = 15_000;

/** How long every process keeps away after a rate limit. The CLI does not pass on the service's own figure. */
const PAUSE_MS = 30_000;

export const ENVIRONMENT = {
  // The user's configuration may ask for tables.
  HEYGEN_OUTPUT: "json",
  HEYGEN_NO_ANALYTICS: "1",
  HEYGEN_NO_UPDATE_CHECK: "1",
  // Its retries take three seconds to find that the network is down, and the next provider is waiting.
  HEYGEN_MAX_RETRIES: "0",
};

export const UPDATE = "Run `heygen update`.";
export const SEE_AVATARS = "Take an --avatar-id from `heygen avatar looks list`.";

/** An id that can be passed back to the CLI as an argument. */
export const Id = v.pipe(v.string(), v.regex(/^\w[\w.:-]{0,199}$/));

const Refusal = v.object({ error: v.object({ code: v.string(), message: v.string() }) });

/** The service did not take the request, so it cost nothing. */
export class Refused extends MediaError {}

/** The codes of a request that was found wrong. Any other unknown one may follow an order that was taken. */
const FOUND_WRONG = /invalid|validation|not_found|too_large|policy|usage_error|client_error/;
/** Go's words for a connection that was never made. `network_error` is also one that broke later. */
const NOT_CONNECTED = /dial tcp|proxyconnect|x509:|TLS handshake/;

type Cause = [code: string, reason: string, fix: string];
const SIGNED_OUT: Cause = ["signed_out", "signed out", "Run `heygen auth login`."];
const FORBIDDEN: Cause = [
  "forbidden",
  "not allowed for this account",
  "Check the HeyGen account's plan and key.",
];
const OFFLINE: Cause = ["offline", "offline", "Check the network and try again."];
const RATE_LIMITED: Cause = ["rate_limited", "rate limited", "Try HeyGen again in 30 s."];
const TIMED_OUT: Cause = ["timeout", "timed out", "Check the network and try again."];
const OUTDATED: Cause = ["heygen_cli_outdated", "this heygen is too old", UPDATE];
const NO_AVATAR: Cause = ["avatar_not_found", "no such avatar", SEE_AVATARS];

/** By the CLI's error code, which is stable where its wording is not. */
const CAUSES = new Map<string, Cause>([
  ["auth_error", SIGNED_OUT],
  ["unauthorized", SIGNED_OUT],
  ["insufficient_credit", ["no_credit", "no credit", "Add credit to the HeyGen account."]],
  ["quota_exceeded", ["no_credit", "quota used up", "Wait for the HeyGen quota to renew, or raise it."]],
  ["rate_limit_exceeded", RATE_LIMITED],
  ["rate_limited", RATE_LIMITED],
  ["network_error", OFFLINE],
  ["timeout", TIMED_OUT],
  ["voice_not_found", ["voice_not_found", "no such voice", "Take a --voice-id from `heygen voice list`."]],
  ["avatar_not_found", NO_AVATAR],
]);

/** Runs a heygen command and gives the `data` of its reply. Any failure is a MediaError with its cause. */
export async function ask<T>(
  { path, signal }: { path: string; signal?: AbortSignal },
  args: string[],
  data: v.GenericSchema<unknown, T>,
  { stdin, timeoutMs = READ_TIMEOUT_MS }: { stdin?: string; timeoutMs?: number } = {},
): Promise<T> {
  // The service limits each kind of request apart.
  const pauseFile = join(globalFolder(), "services", `heygen-${args[0]}-${args[1]}-pause.json`);
  const pausedAt = readKept(pauseFile, v.number()) ?? 0;
  if (Math.abs(Date.now() - pausedAt) < PAUSE_MS) throw new Refused(...RATE_LIMITED);

  const result = await runTool(path, args, { signal, timeoutMs, stdin, env: ENVIRONMENT }).catch((error) => {
    throw neverStarted(error) ? new Refused(error.code, error.message, error.fix) : error;
  });
  if (result.status !== 0) {
    const error = failure(result);
    if (error.code === "rate_limited") {
      const release = await turnAt(pauseFile, signal);
      keep(pauseFile, Date.now());
      release();
    }
    throw error;
  }
  const reply = readJson(v.object({ data }), result.stdout);
  if (reply) return reply.data;
  throw new MediaError("bad_reply", "heygen gave a reply that could not be read", UPDATE);
}

function failure(result: ToolResult): MediaError {
  const { error } = readJson(Refusal, result.stderr) ?? readJsonLines(Refusal, result.stderr).at(-1) ?? {};
  const { code = "", message = "" } = error ?? {};
  const cause = causeOf(result, code);
  const isRefusal = cause
    ? cause !== TIMED_OUT && (cause !== OFFLINE || NOT_CONNECTED.test(message))
    : result.status === 2 || FOUND_WRONG.test(code);
  const Failure = isRefusal ? Refused : MediaError;
  if (cause) return new Failure(...cause);
  if (error) return new Failure("service_error", quoted(`${code}: ${message}`), "Try again later.");
  const crash = toolFailure("heygen", result);
  return new Failure(crash.code, crash.message, crash.fix);
}

function causeOf({ status, stderr }: ToolResult, code: string): Cause | undefined {
  // Only the wording tells a command that this version lacks from a value that it refuses.
  if (status === 2 && /unknown (command|flag)/.test(stderr)) return OUTDATED;
  const known = CAUSES.get(code);
  if (known) return known;
  // Both 401 and 403 exit with 3, and keep the service's own code, such as `resource_access_denied`.
  if (status === 3) return code === "" || /auth(?!oriz)|token|api_key/.test(code) ? SIGNED_OUT : FORBIDDEN;
  return status === 4 ? TIMED_OUT : undefined;
}
