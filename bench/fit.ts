// Times fitting, and prints the peak memory and the size of each result.
//
//     bun bench/fit.ts [--binary dist/media-use] [--only PATTERN] [--runs 3]
//
// It needs ffmpeg and GNU time. The source is a generated bed of 40 s at 44.1 kHz, handed over as a
// plain file, so that its tempo is not known.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";

const { values: flags } = parseArgs({
  options: {
    binary: { type: "string", default: join(import.meta.dir, "../dist/media-use") },
    only: { type: "string", default: "" },
    runs: { type: "string", default: "3" },
  },
});
const scratch = mkdtempSync(join(tmpdir(), "media-use-fit-"));
const env = {
  ...process.env,
  HYPERFRAMES_MEDIA_HOME: join(scratch, "home"),
  MEDIA_USE_LOCAL_ONLY: "1",
};

const WORK: [name: string, source: string, flags: string][] = [
  ["40 s to 1 minute", "short.wav", "--fit --duration 60"],
  ["4 minutes to 3", "long.wav", "--fit --duration 180"],
  ["40 s to 3 minutes", "short.wav", "--fit --duration 180"],
  ["40 s to a loop of 3 minutes at -14 LUFS", "short.wav", "--loop --duration 180 --loudness -14"],
  ["40 s to 30 minutes", "short.wav", "--fit --duration 1800"],
  ["40 s to an hour", "short.wav", "--fit --duration 3600"],
];

function run(command: string[]): string {
  const { exitCode, stdout, stderr } = Bun.spawnSync(command, { cwd: scratch, env });
  if (exitCode !== 0) throw new Error(`${command.join(" ")} failed: ${stdout}${stderr}`);
  return stdout.toString();
}

function makeSources(): void {
  const bed = ["resolve", "--type", "bgm", "--intent", "upbeat pop", "--duration", "40", "--json"];
  const { path } = JSON.parse(run([resolve(flags.binary), ...bed]));
  run(["ffmpeg", "-v", "error", "-i", path, "-ar", "44100", "short.wav"]);
  run(["ffmpeg", "-v", "error", "-stream_loop", "5", "-i", "short.wav", "long.wav"]);
}

function measure(
  source: string,
  options: string,
): { seconds: number; cpu: number; peak: number; bytes: number } {
  const project = mkdtempSync(join(scratch, "project-"));
  const command = [
    resolve(flags.binary),
    "resolve",
    "--type",
    "bgm",
    "--project",
    project,
    "--json",
    "--from",
  ];
  const { id } = JSON.parse(run([...command, source]));
  const { bytes } = JSON.parse(
    run(["time", "-f", "%e %U %S %M", "-o", "report", ...command, id, ...options.split(" ")]),
  );
  const [seconds = 0, user = 0, system = 0, kibibytes = 0] = readFileSync(join(scratch, "report"), "utf8")
    .split(" ")
    .map(Number);
  rmSync(project, { recursive: true });
  return { seconds, cpu: user + system, peak: kibibytes / 1024, bytes };
}

try {
  makeSources();
  console.log("| Work | Wall time | CPU time | Peak memory | Result |\n|---|--:|--:|--:|--:|");
  for (const [name, source, options] of WORK.filter(([each]) => new RegExp(flags.only).test(each))) {
    const runs = Array.from({ length: Number(flags.runs) }, () => measure(source, options));
    const median = runs.sort((a, b) => a.seconds - b.seconds)[runs.length >> 1];
    if (!median) continue;
    const { seconds, cpu, peak, bytes } = median;
    const cells = [
      `${seconds.toFixed(2)} s`,
      `${cpu.toFixed(1)} s`,
      `${Math.round(peak)} MiB`,
      `${(bytes / 1e6).toFixed(1)} MB`,
    ];
    console.log(`| ${name} | ${cells.join(" | ")} |`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
