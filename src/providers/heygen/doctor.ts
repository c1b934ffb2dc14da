import * as v from "valibot";
import { findTool } from "../../core/process/find-tool.ts";
import { quoted, toolFailure } from "../../core/process/outcome.ts";
import { runTool } from "../../core/process/run-tool.ts";
import type { Check } from "../../core/provider.ts";
import { errorRow, row, toolCheck } from "../shared/doctor-rows.ts";
import { ask, ENVIRONMENT, UPDATE } from "./cli.ts";

const OLDEST_VERSION = "0.3.0";
const TIMEOUT_MS = 10_000;
const [VERSION, SIGN_IN] = ["heygen version", "heygen authenticated"];

/** Four providers share these rows, and signing in is checked over the network. */
let underWay: Promise<Check[]> | undefined;

export function heygenChecks(localOnly: boolean, howToInstall: string): Promise<Check[]> {
  underWay ??= runChecks(localOnly, howToInstall).finally(() => {
    underWay = undefined;
  });
  return underWay;
}

async function runChecks(localOnly: boolean, howToInstall: string): Promise<Check[]> {
  const path = findTool("heygen");
  const ifInstalled = async (name: string, subject: string, look: typeof account): Promise<Check> => {
    if (!path) return row(name, false, `${subject} unavailable`, "Install heygen first.");
    return look(path, localOnly).catch((error) => errorRow(name, error, subject));
  };
  return Promise.all([
    toolCheck("heygen", howToInstall),
    ifInstalled(VERSION, VERSION, version),
    ifInstalled(SIGN_IN, "heygen sign-in", account),
  ]);
}

async function version(path: string): Promise<Check> {
  const result = await runTool(path, ["--version"], { timeoutMs: TIMEOUT_MS, env: ENVIRONMENT });
  if (result.status !== 0) throw toolFailure("heygen", result);
  const [number] = /\d{1,9}\.\d{1,9}\.\d{1,9}/.exec(result.stdout) ?? [];
  if (!number) return row(VERSION, true, "heygen states no version number");
  const ok = number.localeCompare(OLDEST_VERSION, "en", { numeric: true }) >= 0;
  return row(VERSION, ok, `heygen v${number}${ok ? "" : ` (need >= v${OLDEST_VERSION})`}`, UPDATE);
}

async function account(path: string, localOnly: boolean): Promise<Check> {
  if (localOnly) return row(SIGN_IN, false, "heygen sign-in not checked under --local-only");
  const Account = v.object({ email: v.nullish(v.string()) });
  const { email } = await ask({ path }, ["auth", "status"], Account, { timeoutMs: TIMEOUT_MS });
  return row(SIGN_IN, true, `heygen authenticated${email ? ` as ${quoted(email)}` : ""}`);
}
