import { statSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import * as v from "valibot";
import { MediaError } from "../errors.ts";
import { oneLine } from "../notice.ts";
import type { ToolResult } from "./run-tool.ts";

const LONGEST_QUOTE = 200;

/** What `text` holds, if it is JSON of this shape. */
export function readJson<T>(schema: v.GenericSchema<unknown, T>, text: string): T | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return parsed.success ? parsed.output : undefined;
}

/** The lines of `text` that are JSON of this shape. Tools put warnings and events between them. */
export function readJsonLines<T>(schema: v.GenericSchema<unknown, T>, text: string): T[] {
  return text
    .split("\n")
    .filter((line) => line.trimStart().startsWith("{"))
    .flatMap((line) => readJson(schema, line) ?? []);
}

/** A tool's own words, short enough for a miss. */
export function quoted(text: string): string {
  const line = oneLine(
    stripVTControlCharacters(text)
      .trim()
      .slice(0, LONGEST_QUOTE + 1),
  );
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
}

/** A traceback ends with its cause, so the last line says the most. */
export function toolFailure(name: string, { status, stderr }: ToolResult): MediaError {
  const lastLine = stderr.split(/[\r\n]/).findLast((line) => line.trim() !== "");
  const ending = status === null ? "was killed" : `exited with status ${status}`;
  return new MediaError(
    "tool_failed",
    `${name} ${ending}${lastLine ? `: ${quoted(lastLine)}` : ""}`,
    `Check that ${name} works when run by hand.`,
  );
}

/** Throws unless the tool succeeded and wrote `file`. Some exit with 0 after a failed save. */
export function expectOutput(name: string, result: ToolResult, file: string): void {
  if (result.status !== 0) throw toolFailure(name, result);
  if (statSync(file, { throwIfNoEntry: false })?.size) return;
  throw new MediaError("tool_failed", `${name} wrote no file`, `Check that ${name} works when run by hand.`);
}
