#!/usr/bin/env node
import { MediaError, toMediaError } from "./core/errors.ts";
import { interruption } from "./core/interruption.ts";
import { logger, oneLine, STDOUT, writeToTerminal } from "./core/notice.ts";
import { dispatch } from "./verbs/dispatch.ts";
import { failureReply, type Reply } from "./verbs/verb.ts";

const SIGNAL_STATUS = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 };
/** How long interrupted work may take to stop its child processes and delete its files. */
const GRACE_MS = 5_000;

const argv = process.argv.slice(2);
const json = argv.includes("--json");

function print(replies: Reply[]): number {
  const lines = replies.flatMap((reply) => (json ? JSON.stringify(reply.json) : reply.lines.map(oneLine)));
  try {
    writeToTerminal(STDOUT, lines.map((line) => `${line}\n`).join(""));
  } catch (error) {
    return complain(failureReply(toMediaError(error)));
  }
  return Math.max(0, ...replies.map(({ status = 0 }) => status));
}

function complain(failure: Reply): number {
  for (const line of json ? [JSON.stringify(failure.json)] : failure.lines) logger().error(line);
  return failure.status ?? 1;
}

async function main(): Promise<void> {
  for (const [name, exitStatus] of Object.entries(SIGNAL_STATUS)) {
    process.on(name, () => {
      interruption.abort(
        new MediaError("interrupted", "interrupted", "Run the command again.", { exitStatus }),
      );
      setTimeout(() => process.exit(exitStatus), GRACE_MS);
    });
  }

  try {
    process.exit(print([await dispatch(argv, { signal: interruption.signal })].flat()));
  } catch (error) {
    const cause = error instanceof MediaError ? error : (interruption.signal.reason ?? error);
    const failure = failureReply(toMediaError(cause));
    process.exit(json ? print([failure]) : complain(failure));
  }
}

// The binary is its own runtime for an `.mjs` plugin, which handles signals and exits as it likes.
if (argv[0] === "--as-plugin") await (await import("./providers/plugin/run.ts")).becomePlugin(argv.slice(1));
else await main();
