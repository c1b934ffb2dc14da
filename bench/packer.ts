// Compares verify's `unpublished`, and its fix, with the packer of an installed hyperframes. Nothing is sent.
//   bun bench/packer.ts node_modules/hyperframes
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { checkReadiness } from "../src/core/housekeeping/readiness.ts";
import { Ledger } from "../src/core/ledger/ledger.ts";
import { ASSETS, PUBLISHING } from "../tests/housekeeping/publishing-cases.ts";

const dist = resolve(process.argv[2] ?? "node_modules/hyperframes", "dist");
const chunk = readdirSync(dist).find(
  (name) =>
    name.endsWith(".js") && readFileSync(join(dist, name), "utf8").includes("function buildPublishFileMap("),
);
if (!chunk) throw new Error(`${dist} holds no packer`);
const { buildPublishFileMap } = await import(join(dist, chunk));

for (const { name, files, needs } of PUBLISHING) {
  const project = mkdtempSync(join(tmpdir(), "media-use-packer-"));
  const write = (path: string, content: string): void => {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), content);
  };
  const records = Object.entries(ASSETS).map(([id, path]) => ({ id, type: id.split("_")[0], path }));
  for (const { path } of records) write(path, "media");
  write(".media/manifest.jsonl", records.map((record) => JSON.stringify(record)).join("\n"));
  for (const [path, content] of Object.entries({ "index.html": "", ...files })) write(path, content);
  const lacking = (): string[] => needs.filter((path) => !buildPublishFileMap(project).has(path));

  const { warnings } = await checkReadiness(project, Ledger.read(project));
  const told = warnings.filter(({ kind }) => kind === "unpublished");
  const agrees = told.map(({ path }) => path).join() === lacking().join();
  write(
    ".hyperframesignore",
    [...(told[0]?.fix ?? "").matchAll(/`(.*?)`/g)].map(([, line]) => line).join("\n"),
  );
  const isMended = lacking().length === 0 && !buildPublishFileMap(project).has(".media/manifest.jsonl");
  console.log(`${agrees && isMended ? "ok   " : "WRONG"} ${name}: ${told.length} left out`);
  if (!agrees || !isMended) process.exitCode = 1;
  rmSync(project, { recursive: true });
}
