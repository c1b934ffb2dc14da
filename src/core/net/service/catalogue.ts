import * as v from "valibot";
import { type Call, fetchJson } from "./client.ts";
import { keep, readKept, turnAt } from "./kept.ts";
import { type Service, serviceFile } from "./service.ts";

/** A copy is fresh for a day. An older one still serves when the service does not. */
const FRESH_FOR_MS = 24 * 3_600_000;

/** The requests of a batch share one fetch, even where the home cannot hold a lock. */
const fetching = new Map<string, Promise<unknown>>();

/** A service's whole list, kept on disk. `schema` must accept its own output. */
export async function fetchCatalogue<T>(
  service: Service,
  path: string,
  schema: v.GenericSchema<unknown, T>,
  call: Call,
): Promise<T> {
  const file = serviceFile(service, "catalogue");
  const readCopy = (): { fetchedAt: number; entries: T } | undefined =>
    readKept(file, v.object({ fetchedAt: v.number(), entries: schema }));
  const isFresh = (fetchedAt: number): boolean => Math.abs(Date.now() - fetchedAt) < FRESH_FOR_MS;

  async function refresh(): Promise<T> {
    const asked = performance.now();
    const release = await turnAt(file, call.signal);
    const copy = readCopy();
    try {
      if (copy && isFresh(copy.fetchedAt)) return copy.entries;
      // A long wait that left no copy means that the fetch before failed. Those in line need not fail in turn.
      if (performance.now() - asked > 500) release();
      const entries = await fetchJson(service, path, schema, call);
      keep(file, { fetchedAt: Date.now(), entries });
      return entries;
    } catch (error) {
      if (!copy || call.signal.aborted) throw error;
      return copy.entries;
    } finally {
      release();
    }
  }

  const copy = readCopy();
  if (copy && isFresh(copy.fetchedAt)) return copy.entries;
  const shared = fetching.get(file) ?? refresh().finally(() => fetching.delete(file));
  fetching.set(file, shared);
  return shared as Promise<T>;
}
