import { forEachJsonLine, type JsonObject } from "./fs/json-lines.ts";
import { lookAt } from "./fs/project-paths.ts";
import { missesPath } from "./home.ts";
import { Ledger } from "./ledger/ledger.ts";
import { textOf } from "./ledger/record.ts";
import { findEntry } from "./store/home-files.ts";
import { readCacheRows } from "./store/home-ledger.ts";
import { normalise } from "./words.ts";

type Counts = Record<string, number>;

export interface Stats {
  total_resolves: number;
  by_type: Counts;
  by_source: Counts;
  by_provider: Counts;
  by_via: Counts;
  misses: number;
  hit_rate: number | null;
  top_missed_intents: Record<string, { intent: string; count: number }[]>;
  global_cache_assets: number;
  global_cache_disk_bytes: number;
  cross_project_reuse: number;
}

const TOP_MISSES = 5;
const DAY_MS = 24 * 60 * 60 * 1000;

/** With `days`, only that recent a past counts. A line with no date always does. */
export function gatherStats(project: string, days?: number): Stats {
  const since = days === undefined ? Number.NEGATIVE_INFINITY : Date.now() - days * DAY_MS;
  const isRecent = (line: JsonObject): boolean =>
    !(Date.parse(textOf(line.created_at ?? line.ts) ?? "") < since);
  // A later line that describes an asset again, or removes it, is no resolve.
  const lines = Ledger.read(project).records.filter((record) => !record.removed);
  const records = [
    ...new Map(lines.map((record) => [`${record.id} ${record.path}`, record])).values(),
  ].filter(isRecent);
  const misses: JsonObject[] = [];
  forEachJsonLine(missesPath(), (line) => line && isRecent(line) && misses.push(line));
  const cachedSizes = [...new Set(readCacheRows().map((row) => row.sha))].flatMap((sha) => {
    const entry = findEntry(sha);
    return (entry ? lookAt(entry)?.size : undefined) ?? [];
  });
  const attempts = records.length + misses.length;
  return {
    total_resolves: records.length,
    by_type: tally(records.map((record) => record.type)),
    by_source: tally(records.map((record) => record.source ?? "unknown")),
    by_provider: tally(records.map((record) => record.provenance?.provider)),
    by_via: tally(records.map((record) => record.provenance?.via)),
    misses: misses.length,
    hit_rate: attempts === 0 ? null : records.length / attempts,
    top_missed_intents: topMisses(misses),
    global_cache_assets: cachedSizes.length,
    global_cache_disk_bytes: cachedSizes.reduce((sum, size) => sum + size, 0),
    cross_project_reuse: records.filter((record) => record.provenance?.imported_from).length,
  };
}

function tally(values: readonly unknown[]): Counts {
  const counts = new Map<string, number>();
  for (const value of values)
    if (typeof value === "string" && value) counts.set(value, (counts.get(value) ?? 0) + 1);
  return Object.fromEntries(counts);
}

function topMisses(misses: readonly JsonObject[]): Stats["top_missed_intents"] {
  const types = Object.keys(tally(misses.map((miss) => miss.type)));
  return Object.fromEntries(
    types.map((type) => {
      const intents = misses
        .filter((miss) => miss.type === type)
        .map((miss) => normalise(textOf(miss.intent) ?? ""));
      const counted = Object.entries(tally(intents)).map(([intent, count]) => ({ intent, count }));
      return [
        type,
        counted.sort((a, b) => b.count - a.count || (a.intent < b.intent ? -1 : 1)).slice(0, TOP_MISSES),
      ];
    }),
  );
}
