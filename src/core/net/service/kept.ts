import { mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import * as v from "valibot";
import { acquire, type Release } from "../../fs/lock.ts";
import { sweep } from "../../fs/temp.ts";
import { replaceFile } from "../../fs/write.ts";

// What is kept here only spares requests, so a home that is read-only, full or damaged fails nothing.

/** What could not be written still holds for the rest of this process. */
const unwritten = new Map<string, unknown>();

export function readKept<T>(path: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  try {
    return v.parse(schema, unwritten.get(path) ?? JSON.parse(readFileSync(path, "utf8")));
  } catch {
    return undefined;
  }
}

export function keep(path: string, value: unknown): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    sweep(dirname(path));
    replaceFile(path, JSON.stringify(value));
    unwritten.delete(path);
  } catch {
    unwritten.set(path, value);
  }
}

/** Waits for this process's turn at a kept file. */
export async function turnAt(path: string, signal?: AbortSignal): Promise<Release> {
  try {
    mkdirSync(dirname(path), { recursive: true });
    return await acquire(`${path}.lock`, signal);
  } catch {
    signal?.throwIfAborted();
    return () => {};
  }
}
