import { usageError } from "../core/errors.ts";
import { gatherStats } from "../core/stats.ts";
import { defineVerb, PROJECT_FLAG, projectOf } from "./verb.ts";

export const stats = defineVerb({
  description: "Count resolves, misses and the global cache",
  args: { ...PROJECT_FLAG, days: { type: "string", description: "Count only the last N days" } },
  run(flags) {
    const days = flags.days === undefined ? undefined : Number(flags.days);
    if (days !== undefined && !(days > 0)) {
      throw usageError(
        "invalid_argument",
        `--days "${flags.days}" is not a number of days`,
        "Write it like --days 30.",
      );
    }
    const report = gatherStats(projectOf(flags), days);
    const counts = (title: string, values: Record<string, number>): string[] =>
      section(
        title,
        Object.entries(values).map(([name, count]) => `${name}: ${count}`),
      );
    const missed = Object.entries(report.top_missed_intents).flatMap(([type, misses]) =>
      section(
        type,
        misses.map(({ count, intent }) => `${count}  ${intent}`),
      ),
    );
    return {
      json: report,
      lines: [
        "media-use stats",
        `total resolves: ${report.total_resolves}`,
        `misses: ${report.misses}`,
        `hit rate: ${report.hit_rate === null ? "n/a" : `${Math.round(report.hit_rate * 100)}%`}`,
        ...counts("by type", report.by_type),
        ...counts("by source", report.by_source),
        ...counts("by provider", report.by_provider),
        ...counts("by via", report.by_via),
        `global cache assets: ${report.global_cache_assets}`,
        `global cache disk: ${report.global_cache_disk_bytes} bytes`,
        `cross-project reuse: ${report.cross_project_reuse}`,
        ...section("top missed intents", missed),
      ],
    };
  },
});

function section(title: string, lines: string[]): string[] {
  return [`${title}:`, ...(lines.length > 0 ? lines : ["none"]).map((line) => `  ${line}`)];
}
