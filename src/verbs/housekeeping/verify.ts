import { groupBy } from "../../core/group.ts";
import { checkReadiness, type Warning } from "../../core/housekeeping/readiness.ts";
import type { Repair } from "../../core/housekeeping/repair/settle-strays.ts";
import { findProblems } from "../../core/housekeeping/verify.ts";
import { LEDGER_PATH, type Ledger } from "../../core/ledger/ledger.ts";
import { notice } from "../../core/notice.ts";
import { isLocalOnly } from "../../core/request.ts";
import { readProject } from "../../core/whereabouts.ts";
import { PROVIDERS } from "../../providers/registry.ts";
import { defineVerb, PROJECT_FLAG, plural, projectOf } from "../verb.ts";

const MOST_TOLD = 10;

export const verify = defineVerb({
  description: "Check that the video will render and may be published; --fix mends a clone or a merge",
  args: {
    ...PROJECT_FLAG,
    fix: { type: "boolean", description: "Restore files, separate clashes and rewrite the index" },
    strict: { type: "boolean", description: "Exit 1 for a warning too" },
    "local-only": { type: "boolean", description: "Download nothing" },
  },
  examples: ["media-use verify --strict", "git merge feature; media-use verify --fix"],
  async run(flags, { signal }) {
    const project = projectOf(flags);
    let fixed: Repair[] = [];
    if (flags.fix) {
      const { repair } = await import("../../core/housekeeping/repair/repair.ts");
      const localOnly = isLocalOnly(flags["local-only"]);
      fixed = await repair({ project, signal, localOnly, providers: PROVIDERS });
    }
    const ledger = readProject(project);
    const damage = await findProblems(project, ledger, signal);
    const readiness = await checkReadiness(project, ledger);
    const problems = [...damage, ...readiness.dangling];
    const warnings = [...ledgerWarnings(project, ledger), ...readiness.warnings];
    const assets = ledger.live().length;
    tell(warnings);

    const report = {
      assets,
      problems,
      fixed,
      warnings: warnings.map(warningLine),
      warning_details: warnings,
    };
    const done = fixed.flatMap(({ message, check_references: files = [] }) => [
      message,
      ...(files.length > 0 ? [`  check which of the two is meant in: ${files.join(", ")}`] : []),
    ]);
    const failing = problems.length > 0 ? problems : flags.strict ? warnings : [];
    if (failing.length === 0) {
      return { json: { ok: true, ...report }, lines: [...done, `verified ${plural(assets, "asset")}`] };
    }

    const noun = problems.length > 0 ? "problem" : "warning";
    const error = `${plural(failing.length, noun)} among ${plural(assets, "asset")}`;
    const canMend = !flags.fix && damage.length > 0;
    const fix = canMend ? "Run `media-use verify --fix`." : `See each ${noun}'s fix.`;
    const found = problems.flatMap(({ kind, message, fix }, at) => [
      `${kind}: ${message}`,
      ...(flags.fix || kind === "lfs_pointer" || (kind === "dangling" && fix !== problems[at + 1]?.fix)
        ? [`  ${fix}`]
        : []),
    ]);
    return {
      json: { ok: false, error, code: "verify_failed", fix, ...report },
      lines: [...done, ...found, canMend ? `${error}. ${fix}` : error],
      status: 1,
    };
  },
});

function ledgerWarnings(project: string, { records, skippedLines }: Ledger): Warning[] {
  if (skippedLines > 0) {
    const message = `skipped ${plural(skippedLines, "line")} of ${LEDGER_PATH} with no record`;
    return [{ kind: "skipped_lines", path: LEDGER_PATH, message, fix: "Mend or delete those lines." }];
  }
  const fix = "If that is not the project, pass --project.";
  return records.length > 0
    ? []
    : [{ kind: "no_ledger", message: `no asset was ever recorded in ${project}`, fix }];
}

function warningLine({ kind, message, fix }: Warning): string {
  return kind === "skipped_lines" ? message : `${kind}: ${message}. ${fix}`;
}

/** An agent reads all of stderr, so it gets a few of each kind. */
function tell(warnings: readonly Warning[]): void {
  for (const [kind, alike] of groupBy(warnings, (warning) => warning.kind)) {
    for (const warning of alike.slice(0, MOST_TOLD)) notice(warningLine(warning));
    if (alike.length > MOST_TOLD) notice(`${kind}: ${alike.length - MOST_TOLD} more, which --json lists`);
  }
}
