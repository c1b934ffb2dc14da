import { readProject } from "../../core/housekeeping/inventory.ts";
import type { Repair } from "../../core/housekeeping/repair/settle-strays.ts";
import { findProblems } from "../../core/housekeeping/verify.ts";
import { LEDGER_PATH } from "../../core/ledger/ledger.ts";
import { notice } from "../../core/notice.ts";
import { localOnlyByDefault } from "../../core/request.ts";
import { PROVIDERS } from "../../providers/registry.ts";
import { defineVerb, PROJECT_FLAG, plural, projectOf } from "../verb.ts";

export const verify = defineVerb({
  description: "Check the files against the ledger; --fix mends a clone or a merge",
  args: {
    ...PROJECT_FLAG,
    fix: { type: "boolean", description: "Restore files, separate clashes and rewrite the index" },
    "local-only": { type: "boolean", description: "Download nothing" },
  },
  examples: ["media-use verify", "git merge feature; media-use verify --fix"],
  async run(flags, { signal }) {
    const project = projectOf(flags);
    let fixed: Repair[] = [];
    if (flags.fix) {
      const { repair } = await import("../../core/housekeeping/repair/repair.ts");
      const localOnly = flags["local-only"] || localOnlyByDefault();
      fixed = await repair({ project, signal, localOnly, providers: PROVIDERS });
    }
    const ledger = readProject(project);
    const problems = await findProblems(project, ledger, signal);
    const assets = ledger.live().length;
    const warnings =
      ledger.skippedLines > 0
        ? [`skipped ${plural(ledger.skippedLines, "line")} of ${LEDGER_PATH} with no record`]
        : [];
    for (const warning of warnings) notice(warning);

    const report = { assets, problems, fixed, warnings };
    const done = fixed.flatMap(({ message, check_references: files = [] }) => [
      message,
      ...(files.length > 0 ? [`  check which of the two is meant in: ${files.join(", ")}`] : []),
    ]);
    if (problems.length === 0)
      return { json: { ok: true, ...report }, lines: [...done, `verified ${plural(assets, "asset")}`] };

    const error = `${plural(problems.length, "problem")} among ${plural(assets, "asset")}`;
    const fix = flags.fix ? "See each problem's fix." : "Run `media-use verify --fix`.";
    const found = problems.flatMap((problem) => [
      `${problem.kind}: ${problem.message}`,
      ...(flags.fix || problem.kind === "lfs_pointer" ? [`  ${problem.fix}`] : []),
    ]);
    return {
      json: { ok: false, error, code: "verify_failed", fix, ...report },
      lines: [...done, ...found, flags.fix ? error : `${error}. ${fix}`],
      status: 1,
    };
  },
});
