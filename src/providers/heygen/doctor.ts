import * as v from "valibot";
import { findTool } from "../../core/process/find-tool.ts";
import { quoted, toolFailure } from "../../core/process/outcome.ts";
import { runTool } from "../../core/process/run-tool.ts";
import type { Check } from "../../core/provider.ts";
import { errorRow, row, toolCheck } from "../shared/doctor-rows.ts";
import { ask, ENVIRONMENT, UPDATE } from "./cli.ts";

const OLDEST_VERSION = "0.3.0";
const TIMEOUT_MS = 10_000;

type Finding = Omit<Check, "name">;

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
  const ifInstalled = async (
    name: string,
    subject: string,
    look: (path: string) => Promise<Finding>,
  ): Promise<Check> => {
    if (!path) return row(name, false, `${subject} unavailable`, "Install heygen first.");
    try {
      return { name, ...(await look(path)) };
    } catch (error) {
      return errorRow(name, error, subject);
    }
  };
  return Promise.all([
    toolCheck("heygen", howToInstall),
    ifInstalled("heygen version", "heygen version", version),
    ifInstalled("heygen authenticated", "heygen sign-in", (path) => account(path, localOnly)),
  ]);
}

async function version(path: string): Promise<Finding> {
  const result = await runTool(path, ["--version"], { timeoutMs: TIMEOUT_MS, env: ENVIRONMENT });
  if (result.status !== 0) throw toolFailure("heygen", result);
  const [number] = /\d{1,9}\.\d{1,9}\.\d{1,9}/.exec(result.stdout) ?? [];
  if (!number) return { ok: true, detail: "heygen states no version number", fix: "" };
  return number.localeCompare(OLDEST_VERSION, "en", { numeric: true }) >= 0
    ? { ok: true, detail: `heygen v${number}`, fix: "" }
    : { ok: false, detail: `heygen v${number} (need >= v${OLDEST_VERSION})`, fix: UPDATE };
}

async function account(path: string, localOnly: boolean): Promise<Finding> {
  if (localOnly) return { ok: false, detail: "heygen sign-in not checked under --local-only", fix: "" };
  const Account = v.object({ email: v.nullish(v.string()) });
  const { email } = await ask({ path }, ["auth", "status"], Account, { timeoutMs: TIMEOUT_MS });
  return { ok: true, detail: `heygen authenticated${email ? ` as ${quoted(email)}` : ""}`, fix: "" };
}
