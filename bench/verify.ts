// Times verify on a large project, and fails past the budget.
//   bun bench/verify.ts [BINARY] [FILES]
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { renderIndex } from "../src/core/ledger/index-md.ts";

const BUDGET = { seconds: 5, mebibytes: 150 };
const ASSETS = 1_000;
const RUNS = 3;
const [binary = "dist/media-use", files = "50000"] = process.argv.slice(2);

const root = mkdtempSync(join(tmpdir(), "media-use-verify-"));
const project = join(root, "project");
function write(path: string, content: string): void {
  mkdirSync(dirname(join(project, path)), { recursive: true });
  writeFileSync(join(project, path), content);
}

const records = Array.from({ length: ASSETS }, (_, at) => {
  const id = `image_${String(at + 1).padStart(3, "0")}`;
  const path = `.media/images/${id}.png`;
  write(path, id);
  const sha256 = createHash("sha256").update(id).digest("hex");
  return { id, type: "image", path, sha256, bytes: id.length, provenance: { license: "CC0-1.0" } };
});
write(".media/manifest.jsonl", records.map((record) => `${JSON.stringify(record)}\n`).join(""));
write(".media/index.md", renderIndex(records));
write("index.html", "");

/** Each is about 2 kB, and names one asset. */
const KINDS: Record<string, (path: string) => string> = {
  html: (path) =>
    `<img src="${path}">\n${'<p class="line">See <a href="https://example.org/">this</a> &amp; that.</p>\n'.repeat(26)}`,
  js: (path) =>
    `load("${path}");\n${'timeline.to("#title", { opacity: 1, ease: "power2.out" }, 0.5); // fade in\n'.repeat(26)}`,
  css: (path) =>
    `a { background: url(${path}) }\n${".title { font: 700 48px/1.2 'Inter', sans-serif; color: #123456; margin: 0 }\n".repeat(26)}`,
  md: (path) =>
    `${path}\n${"The scene opens on the product, and the music rises under the first line.\n".repeat(26)}`,
  png: () => "\0".repeat(2_000),
};
const kinds = Object.entries(KINDS);
for (let at = 0; at < Number(files); at++) {
  const [ending, textOf] = kinds[at % kinds.length] as (typeof kinds)[number];
  write(
    `scenes/${Math.floor(at / 100)}/${at}.${ending}`,
    textOf(records[Math.floor(at / kinds.length) % ASSETS]?.path ?? ""),
  );
}

const runs = Array.from({ length: RUNS }, () => {
  const started = performance.now();
  const { exitCode, stdout, resourceUsage } = Bun.spawnSync([resolve(binary), "verify"], {
    cwd: project,
    env: { HOME: root },
  });
  if (exitCode !== 0) throw new Error(`verify failed: ${stdout}`);
  const seconds = (performance.now() - started) / 1000;
  return {
    seconds,
    cpu: Number(resourceUsage.cpuTime.total) / 1e6,
    mebibytes: resourceUsage.maxRSS / 2 ** 20,
  };
});
rmSync(root, { recursive: true });

const { seconds, cpu } = runs.sort((a, b) => a.seconds - b.seconds)[
  Math.floor(RUNS / 2)
] as (typeof runs)[number];
const mebibytes = Math.max(...runs.map((run) => run.mebibytes));
console.log(
  `verify, ${files} files: ${seconds.toFixed(1)} s (${cpu.toFixed(1)} s of CPU), ${Math.round(mebibytes)} MiB`,
);
if (seconds > BUDGET.seconds || mebibytes > BUDGET.mebibytes) process.exitCode = 1;
