// Times the team's store against SeaweedFS on loopback, beside rclone.
//
//     bun bench/store.ts [--binary dist/media-use] [--only look-up|transfer|large]
//
// It needs what scripts/install-test-tools.sh installs, and GNU time.
import {
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { limiter } from "../src/core/limiter.ts";
import { s3Server, s3Tool } from "../tests/store/s3-server.ts";

const { values: flags } = parseArgs({
  options: {
    binary: { type: "string", default: join(import.meta.dir, "../dist/media-use") },
    only: { type: "string" },
  },
});
const binary = resolve(flags.binary);
const scratch = mkdtempSync(join(tmpdir(), "media-use-store-"));
const server = await s3Server();

function run(command: string[], prefix: string, cwd: string): { seconds: number; mebibytes: number } {
  const [home, report] = [mkdtempSync(join(scratch, "home-")), join(scratch, "peak")];
  const env = { PATH: process.env.PATH, HOME: home, ...server.env(prefix) };
  const started = performance.now();
  const result = Bun.spawnSync(["time", "--format=%M", `--output=${report}`, ...command], { cwd, env });
  const seconds = (performance.now() - started) / 1000;
  if (result.exitCode !== 0) throw new Error(`${command.join(" ")} failed: ${result.stdout}${result.stderr}`);
  return { seconds, mebibytes: Math.round(Number(readFileSync(report, "utf8")) / 1024) };
}

const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
const newFolder = (): string => mkdtempSync(join(scratch, "project-"));

/** Noise, as a WAV file. */
function writeSound(path: string, bytes: number): void {
  const header = Buffer.from(
    "RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x80\xbb\0\0\0\x77\x01\0\x02\0\x10\0data....",
    "latin1",
  );
  header.writeUInt32LE(36 + bytes, 4);
  header.writeUInt32LE(bytes, 40);
  const file = openSync(path, "w");
  writeSync(file, header);
  for (let left = bytes; left > 0; left -= 65_536)
    writeSync(file, crypto.getRandomValues(new Uint8Array(Math.min(left, 65_536))));
  closeSync(file);
}

function projectWith(sizes: number[]): string {
  const [project, sources] = [newFolder(), newFolder()];
  const requests = sizes.map((bytes, at) => {
    writeSound(join(sources, `${at}.wav`), bytes);
    return { type: "sfx", intent: `sound ${at}`, from: join(sources, `${at}.wav`) };
  });
  writeFileSync(join(sources, "batch.json"), JSON.stringify(requests));
  run([binary, "resolve", "--batch", join(sources, "batch.json")], "unused", project);
  rmSync(sources, { recursive: true });
  return project;
}

function cloneOf(project: string): string {
  const clone = newFolder();
  mkdirSync(join(clone, ".media"));
  for (const name of [".media/manifest.jsonl", ".media/index.md"])
    writeFileSync(join(clone, name), readFileSync(join(project, name)));
  return clone;
}

async function lookUp(): Promise<void> {
  const inTurn = limiter(16);
  for (const [prefix, count] of [
    ["small", 1_000],
    ["large", 100_000],
  ] as const) {
    const put = (at: number) =>
      server.call(`/${prefix}/v1/answers/${Bun.SHA256.hash(String(at), "hex")}.json`, {
        method: "PUT",
        body: "",
      });
    await Promise.all(Array.from({ length: count }, (_, at) => inTurn(async () => void (await put(at)))));
  }
  const times = { small: [] as number[], large: [] as number[] };
  for (let round = 0; round < 21; round++) {
    for (const [prefix, list] of Object.entries(times))
      list.push(run([binary, "resolve", "-t", "icon", "-i", "rocket"], prefix, newFolder()).seconds * 1000);
  }
  console.log(
    `A fresh icon: ${median(times.small).toFixed(0)} ms among 1,000 objects, ${median(times.large).toFixed(0)} ms among 100,000`,
  );
}

function transfer(): void {
  const project = projectWith(Array.from({ length: 500 }, (_, at) => 20_000 + (at % 50) * 4_000));
  const rclone = [
    s3Tool("rclone") ?? "rclone",
    "copy",
    "--s3-provider=SeaweedFS",
    "--s3-env-auth",
    `--s3-endpoint=${server.endpoint}`,
  ];
  const rounds = [1, 2, 3, 4, 5].map((round) => [
    run([binary, "store", "push"], `ours-${round}`, project),
    run([...rclone, ".media/audio", `:s3:team/rclone-${round}`], "", project),
    run([binary, "verify", "--fix"], `ours-${round}`, cloneOf(project)),
    run([...rclone, `:s3:team/rclone-${round}`, "."], "", newFolder()),
  ]);
  const [push, up, restore, down] = [0, 1, 2, 3].map((at) =>
    median(rounds.map((round) => round[at]?.seconds ?? 0)).toFixed(2),
  );
  console.log(`500 assets: push ${push} s, rclone ${up} s; restore ${restore} s, rclone ${down} s`);
}

function large(): void {
  const project = projectWith([1e9]);
  const push = run([binary, "store", "push"], "film", project);
  const restore = run([binary, "verify", "--fix"], "film", cloneOf(project));
  for (const [name, { seconds, mebibytes }] of Object.entries({ push, restore }))
    console.log(`1 GB: ${name} ${seconds.toFixed(1)} s, ${mebibytes} MiB`);
}

try {
  for (const [name, measure] of Object.entries({ "look-up": lookUp, transfer, large }))
    if ((flags.only ?? name) === name) await measure();
} finally {
  await server.stop();
  rmSync(scratch, { recursive: true, force: true });
}
