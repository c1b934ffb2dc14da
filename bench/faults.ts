// Runs every writing verb from many processes, kills some, and checks that nothing was lost.
//
//     bun bench/faults.ts [--kills 1000] [--seed 1] [--processes 8] [--binary dist/media-use] [--models <folder>]
//
// `--models` names a models folder that holds Kokoro, and adds downloads of it from a loopback server.
// The seed fixes the commands and the kill points. How the processes interleave is up to the system.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { weightsIn } from "./faults/downloads.ts";
import { runTrial } from "./faults/trial.ts";

const { values } = parseArgs({
  options: {
    kills: { type: "string", default: "100" },
    seed: { type: "string", default: "1" },
    processes: { type: "string", default: "8" },
    models: { type: "string" },
    binary: { type: "string", default: join(import.meta.dir, "../dist/media-use") },
  },
});
const [kills, seed, processes] = [values.kills, values.seed, values.processes].map((text) => {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`not a whole number above zero: ${text}`);
  return Number(text);
}) as [number, number, number];

const folder = mkdtempSync(join(tmpdir(), "media-use-faults-"));
const { faults, tally } = await runTrial({
  command: [resolve(values.binary)],
  folder,
  kills,
  seed,
  processes,
  weights: values.models ? weightsIn(values.models) : undefined,
});

for (const [what, count] of [...tally].sort()) console.log(`${String(count).padStart(7)}  ${what}`);
if (faults.length === 0) {
  console.log("no faults");
  rmSync(folder, { recursive: true });
} else {
  console.log(`${faults.join("\n")}\nThe projects are kept in ${folder}`);
  process.exitCode = 1;
}
