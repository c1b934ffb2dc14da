import { toMediaError } from "../../core/errors.ts";
import { findTool } from "../../core/process/find-tool.ts";
import type { Check } from "../../core/provider.ts";

/** `fix` is shown only if the check failed. */
export function row(name: string, ok: boolean, detail: string, fix = ""): Check {
  return { name, ok, detail, fix: ok ? "" : fix };
}

/** For a check that threw. `subject` leads a message that would not say by itself what it is about. */
export function errorRow(name: string, error: unknown, subject?: string): Check {
  const { message, fix } = toMediaError(error);
  return row(name, false, subject ? `${subject}: ${message}` : message, fix);
}

export function toolCheck(program: string, howToInstall: string): Check {
  const ok = findTool(program) !== undefined;
  return row(`${program} on PATH`, ok, `${program} ${ok ? "found on PATH" : "not found"}`, howToInstall);
}
