// Runs our binary, an empty one and the original's script in turn on the same work, and prints times and ratios.
//
//     bun bench/speed.ts [--binary dist/media-use] [--against BINARY] [--only PATTERN] [--passes 3]
//
// It needs ffmpeg and GNU time, and fetches the npm package `hyperframes` for the original,
// which it runs offline with a scratch home. `--against` puts another build of ours in the original's place.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { type Place, WORKLOADS, type Workload } from "./speed/workloads.ts";

/** One program on one workload. */
interface Trial {
  command: string[];
  place: Place;
  peakMebibytes: number;
  /** Milliseconds, one for each pass. */
  medians: number[];
}

interface Row {
  workload: Workload;
  ours: Trial;
  empty: Trial;
  theirs?: Trial;
}

const ORIGINAL = "hyperframes@0.9.84";

const { values: flags } = parseArgs({
  options: {
    binary: { type: "string", default: join(import.meta.dir, "../dist/media-use") },
    against: { type: "string" },
    only: { type: "string", default: "" },
    passes: { type: "string", default: "3" },
  },
});
const scratch = mkdtempSync(join(tmpdir(), "media-use-speed-"));

/** Gives the wall time in milliseconds. */
function run(command: string[], place?: Place): number {
  const home = place && { HOME: place.home, HYPERFRAMES_MEDIA_HOME: place.home, DO_NOT_TRACK: "1" };
  const options = { cwd: place?.project ?? scratch, env: { ...process.env, ...home } };
  const started = performance.now();
  const { exitCode, stdout, stderr } = Bun.spawnSync(command, options);
  if (exitCode !== 0) throw new Error(`${command.join(" ")} failed: ${stdout}${stderr}`);
  return performance.now() - started;
}

function fetchOriginal(): string[] {
  run(["npm", "pack", "--silent", ORIGINAL]);
  run(["tar", "-xzf", `${ORIGINAL.replace("@", "-")}.tgz`]);
  return ["node", join(scratch, "package/dist/skills/media-use/scripts/resolve.mjs")];
}

function buildEmptyBinary(): string[] {
  writeFileSync(join(scratch, "empty.ts"), "");
  const options = ["--compile", "--bytecode", "--format=esm", "--trim", "--outfile=empty"];
  run([process.execPath, "build", ...options, "empty.ts"]);
  return [join(scratch, "empty")];
}

/** Warms the caches with one run. That goes through GNU time: a direct child's peak would count our memory too. */
function startTrial(program: string[], { args, runs, prepare, reset }: Omit<Workload, "name">): Trial {
  const root = mkdtempSync(join(scratch, "work-"));
  const place = { root, project: join(root, "project"), home: join(root, "home") };
  for (const folder of [place.project, place.home]) mkdirSync(folder);
  prepare?.(place);
  reset?.(place);
  const [command, report] = [[...program, ...args, "--local-only"], join(root, "peak")];
  const time = run(["time", "--format=%M", `--output=${report}`, ...command], place);
  const peakMebibytes = Math.round(Number(readFileSync(report, "utf8")) / 1024);
  return { command, place, peakMebibytes, medians: runs === 0 ? [time] : [] };
}

function startRow(workload: Workload, empty: string[], original?: string[]): Row {
  const trialOf = (binary: string): Trial =>
    startTrial([resolve(binary), workload.verb ?? "resolve"], workload);
  const row: Row = {
    workload,
    ours: trialOf(flags.binary),
    empty: startTrial(empty, { args: [], runs: workload.runs }),
  };
  if (original && !workload.oursOnly) row.theirs = startTrial(original, workload);
  try {
    if (flags.against) row.theirs = trialOf(flags.against);
  } catch (error) {
    console.error(`The other build cannot do "${workload.name}": ${String(error).slice(0, 300)}`);
  }
  return row;
}

/** The programs take turns, so that a busy moment falls on all. */
function measurePass({ workload, ours, empty, theirs }: Row): void {
  const times = new Map([empty, ours, ...(theirs ? [theirs] : [])].map((trial) => [trial, [] as number[]]));
  for (let round = 0; round < workload.runs; round++) {
    for (const [trial, own] of times) {
      if (trial !== empty) workload.reset?.(trial.place);
      own.push(run(trial.command, trial.place));
    }
  }
  for (const [trial, own] of times) if (own.length > 0) trial.medians.push(median(own));
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

function range(values: number[], unit: string): string {
  const ends = [Math.min(...values), Math.max(...values)];
  const texts = ends.map((end) => end.toFixed(end < 2 ? 2 : end < 30 ? 1 : 0));
  return `${[...new Set(texts)].join("–")}${unit}`;
}

function cellsOf({ workload, ours, empty, theirs }: Row): string[] {
  const ratio = (a: Trial, b: Trial): string => {
    const ratios = a.medians.map((time, pass) => time / (b.medians[pass] as number));
    // The more passes, the wider the range, and the surer the median.
    return range(ratios, "×") + (ratios.length > 3 ? ` (median ${median(ratios).toFixed(2)})` : "");
  };
  return [
    workload.name,
    range(ours.medians, " ms"),
    workload.runs > 0 ? ratio(ours, empty) : "—",
    `${ours.peakMebibytes} MiB`,
    ...(theirs
      ? [range(theirs.medians, " ms"), ratio(theirs, ours), `${theirs.peakMebibytes} MiB`]
      : ["—", "—", "—"]),
  ];
}

try {
  const workloads = WORKLOADS.filter(({ name }) => new RegExp(flags.only, "i").test(name));
  const needsOriginal = !flags.against && workloads.some(({ oursOnly }) => !oursOnly);
  const [empty, original] = [buildEmptyBinary(), needsOriginal ? fetchOriginal() : undefined];
  const rows = workloads.map((workload) => startRow(workload, empty, original));
  for (let pass = 0; pass < Number(flags.passes); pass++) rows.forEach(measurePass);

  const rival = flags.against ? "The other build" : "The original";
  console.log(`| Work | media-use | In empty binaries | Peak | ${rival} | Faster by | Its peak |`);
  console.log("|---|--:|--:|--:|--:|--:|--:|");
  for (const row of rows) console.log(`| ${cellsOf(row).join(" | ")} |`);
  const floors = rows.flatMap((row) => (row.workload.runs > 0 ? row.empty.medians : []));
  const load = loadavg()[0]?.toFixed(1);
  console.log(`\nAn empty binary took ${median(floors).toFixed(1)} ms. The load average was ${load}.`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
