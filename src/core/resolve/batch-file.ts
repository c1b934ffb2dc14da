import { createReadStream, statSync } from "node:fs";
import { addAbortSignal } from "node:stream";
import { MediaError, usageError } from "../errors.ts";
import { checkedText, refuseOtherEncodings } from "../fs/text.ts";
import { interruption } from "../interruption.ts";
import { LIMITS } from "../limits.ts";

/** One request as the file states it, or why its line could not be read. */
export interface BatchItem {
  /** "line 3" or "item 3". */
  place: string;
  stated: unknown;
}

const FORM = 'Write one request a line, like {"type":"sfx","intent":"whoosh"}.';

/** Reads JSON Lines or a JSON array, from a file or (for "-") standard input. */
export async function readBatch(source: string): Promise<BatchItem[]> {
  const [bytes, name] = [await bytesOf(source), source === "-" ? "the batch" : source];
  const text = checkedText(bytes, name);
  refuseOtherEncodings(bytes, name);
  const items = text.trimStart().startsWith("[") ? arrayItems(text) : lineItems(text);
  if (items.length > LIMITS.batchRequests) throw tooMany();
  if (items.length === 0) throw usageError("invalid_batch", "the batch holds no requests", FORM);
  return items;
}

async function bytesOf(source: string): Promise<Buffer> {
  if (source !== "-" && statSync(source || ".", { throwIfNoEntry: false })?.isDirectory() !== false) {
    throw usageError(
      "file_not_found",
      `batch file not found: ${source}`,
      "Give --batch a file, or - for standard input.",
    );
  }
  const chunks: Buffer[] = [];
  let length = 0;
  const stream = source === "-" ? process.stdin : createReadStream(source);
  for await (const chunk of addAbortSignal(interruption.signal, stream)) {
    length += chunk.length;
    if (length > LIMITS.textBytes) throw tooMany();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function arrayItems(text: string): BatchItem[] {
  const parsed = parse(text);
  if (parsed instanceof MediaError) throw parsed;
  return (parsed as unknown[])
    .slice(0, LIMITS.batchRequests + 1)
    .map((stated, index) => ({ place: `item ${index + 1}`, stated }));
}

function lineItems(text: string): BatchItem[] {
  const items: BatchItem[] = [];
  let number = 1;
  // Each match is a line with content, and the blank ones before it.
  for (const [, blank = "", line = ""] of text.trimEnd().matchAll(/(\s*)(\S[^\r\n]*)/gy)) {
    number += blank.length - blank.replaceAll("\n", "").length;
    // A comma at the end of a line is left over from writing an array.
    items.push({ place: `line ${number}`, stated: parse(line.trimEnd().replace(/,$/, "")) });
    if (items.length > LIMITS.batchRequests) break;
  }
  if (items.length > 1 && items[0]?.stated instanceof MediaError) {
    const whole = parse(text);
    // One request, printed over several lines.
    if (!(whole instanceof MediaError)) return [{ place: "item 1", stated: whole }];
  }
  return items;
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    return usageError("invalid_batch", `the batch is not valid JSON: ${(error as Error).message}`, FORM);
  }
}

function tooMany(): MediaError {
  return usageError(
    "limit_exceeded",
    "a batch holds at most 1,000 requests (and 16 MiB)",
    "Split it into several.",
  );
}
