// Feeds changed copies of good inputs to the parsers that we wrote. A parser may refuse one, but it must not
// crash, take over `--most-ms` of CPU, or grow past 1 GiB.
//
//     bun bench/fuzz.ts [--cases 2000] [--seed 1] [--only svg] [--most-ms 2000] [--scale 1]
//
// `--scale 10` makes the blown-up inputs ten times as long, which shows time that grows faster than the input.
// It needs ffmpeg. Each finding is kept as a file, to be made into a test.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { MediaError } from "../src/core/errors.ts";
import { mutated } from "./fuzz/mutate.ts";
import { TARGETS } from "./fuzz/targets.ts";

const MOST_BYTES = 1024 ** 3;
const HUNG_AFTER_MS = 60_000;

const { values: flags } = parseArgs({
  options: {
    cases: { type: "string", default: "2000" },
    seed: { type: "string", default: "1" },
    "most-ms": { type: "string", default: "2000" },
    scale: { type: "string", default: "1" },
    only: { type: "string" },
    into: { type: "string" },
  },
});

async function fuzz(name: string, folder: string): Promise<number> {
  const target = TARGETS[name] as (typeof TARGETS)[string];
  const corpus = {
    ...target,
    samples: target.samples(folder),
    mostBytes: target.mostBytes * Number(flags.scale),
  };
  const findings = new Set<string>();
  const refusals = new Set<string>();
  let [accepted, blownUp, slowestMs] = [0, 0, 0];
  for (let number = 0; number < Number(flags.cases); number++) {
    const input = mutated(corpus, `${flags.seed} ${number}`);
    if (input.length > corpus.mostBytes / 2) {
      blownUp++;
      // The garbage of earlier cases must not count against this one.
      Bun.gc(true);
    }
    writeFileSync(join(folder, `${name}-last`), input);
    const before = process.cpuUsage();
    let finding: string | undefined;
    try {
      await target.parse(input);
      accepted++;
    } catch (error) {
      if (error instanceof MediaError) refusals.add(error.code);
      else
        finding = String((error as Error).stack)
          .split("\n", 2)
          .join(" ");
    }
    const cpuMs = Math.round(process.cpuUsage(before).user / 1000);
    slowestMs = Math.max(slowestMs, cpuMs);
    if (cpuMs > Number(flags["most-ms"]) * (target.slowness ?? 1))
      finding = `${cpuMs} ms on ${input.length} bytes`;
    if (process.memoryUsage.rss() > MOST_BYTES) finding = "too much memory";
    if (!finding || findings.has(finding)) continue;
    findings.add(finding);
    writeFileSync(join(folder, `${name}-${number}`), input);
    console.log(`${name}-${number}: ${finding}`);
  }
  console.log(
    `${name}: ${flags.cases} cases, ${blownUp} blown up, ${accepted} accepted, slowest ${slowestMs} ms, ` +
      `${findings.size} findings. Refusals: ${[...refusals].join(", ") || "none"}`,
  );
  return findings.size;
}

/** A parser that never returns is stopped from outside, and its last input is the finding. */
async function passesInOwnProcess(name: string, folder: string): Promise<boolean> {
  const args = [import.meta.path, ...process.argv.slice(2), `--only=${name}`, `--into=${folder}`];
  const child = Bun.spawn([process.execPath, ...args], { stdout: "inherit", stderr: "inherit" });
  const watchdog = setInterval(() => {
    if (Date.now() - Bun.file(join(folder, `${name}-last`)).lastModified > HUNG_AFTER_MS)
      child.kill("SIGKILL");
  }, HUNG_AFTER_MS);
  return (await child.exited.finally(() => clearInterval(watchdog))) === 0;
}

if (flags.into && flags.only) process.exit(Math.min(1, await fuzz(flags.only, flags.into)));

const folder = mkdtempSync(join(tmpdir(), "media-use-fuzz-"));
const failed: string[] = [];
for (const name of flags.only ? [flags.only] : Object.keys(TARGETS)) {
  if (!(await passesInOwnProcess(name, folder))) failed.push(name);
}
if (failed.length === 0) rmSync(folder, { recursive: true });
else console.log(`Failed: ${failed.join(", ")}. The inputs are in ${folder}`);
process.exitCode = Math.min(1, failed.length);
