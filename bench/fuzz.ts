// Feeds changed copies of good inputs to the parsers that we wrote. A parser may refuse one, but it must not
// crash, take over two seconds of CPU, or grow past 1 GiB.
//
//     bun bench/fuzz.ts [--cases 2000] [--seed 1] [--only svg]
//
// It needs ffmpeg. Each finding is kept as a file, to be made into a test.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { MediaError } from "../src/core/errors.ts";
import { mutated } from "./fuzz/mutate.ts";
import { TARGETS } from "./fuzz/targets.ts";

const MOST_CPU_MS = 2000;
const MOST_BYTES = 1024 ** 3;
/** A parser that never returns is stopped from outside, and its last input is the finding. */
const HUNG_AFTER_MS = 600_000;

const { values: flags } = parseArgs({
  options: {
    cases: { type: "string", default: "2000" },
    seed: { type: "string", default: "1" },
    only: { type: "string" },
    into: { type: "string" },
  },
});

async function fuzz(name: string, folder: string): Promise<number> {
  const target = TARGETS[name] as (typeof TARGETS)[string];
  const samples = target.samples();
  const findings = new Set<string>();
  for (let number = 0; number < Number(flags.cases); number++) {
    const input = mutated(samples, target.mostBytes, `${flags.seed} ${number}`);
    writeFileSync(join(folder, `${name}-last`), input);
    const before = process.cpuUsage();
    let finding: string | undefined;
    try {
      await target.parse(input);
    } catch (error) {
      if (!(error instanceof MediaError))
        finding = String((error as Error).stack)
          .split("\n", 2)
          .join(" ");
    }
    if (process.cpuUsage(before).user / 1000 > MOST_CPU_MS) finding = `slow on ${input.length} bytes`;
    if (process.memoryUsage.rss() > MOST_BYTES) finding = "too much memory";
    if (!finding || findings.has(finding)) continue;
    findings.add(finding);
    writeFileSync(join(folder, `${name}-${number}`), input);
    console.log(`${name}-${number}: ${finding}`);
  }
  console.log(`${name}: ${flags.cases} cases, ${findings.size} findings`);
  return findings.size;
}

if (flags.into && flags.only) process.exit(Math.min(1, await fuzz(flags.only, flags.into)));

const folder = mkdtempSync(join(tmpdir(), "media-use-fuzz-"));
const failed = Object.keys(TARGETS).filter((name) => {
  if ((flags.only ?? name) !== name) return false;
  const args = [
    import.meta.path,
    `--cases=${flags.cases}`,
    `--seed=${flags.seed}`,
    `--only=${name}`,
    `--into=${folder}`,
  ];
  return !Bun.spawnSync([process.execPath, ...args], {
    stdout: "inherit",
    stderr: "ignore",
    timeout: HUNG_AFTER_MS,
  }).success;
});
if (failed.length === 0) rmSync(folder, { recursive: true });
else console.log(`Failed: ${failed.join(", ")}. The inputs are in ${folder}`);
process.exitCode = Math.min(1, failed.length);
