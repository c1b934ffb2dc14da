// Scores the answers to labelled requests: right, missed and wrong, per type.
//
//     bun bench/quality.ts [--type TYPE] [--every N] [--floor PERCENT] [--verbose] [--binary FILE] [FILE.jsonl…]
//
// docs/matching.md gives the format of a request.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import * as v from "valibot";
import { readText } from "../src/core/fs/text.ts";
import type { Grading, Unmet } from "../src/core/ledger/record.ts";
import { MEASURERS, type Measures } from "./quality/measures.ts";

const Labelled = v.object({
  type: v.string(),
  intent: v.string(),
  entity: v.optional(v.string()),
  accept: v.array(v.string()),
  /** More flags, and files for the project. */
  flags: v.optional(v.record(v.string(), v.string())),
  files: v.optional(v.record(v.string(), v.string())),
  /** For each measure, its value or its range. */
  expect: v.optional(v.record(v.string(), v.union([v.string(), v.tuple([v.number(), v.number()])]))),
});
type Labelled = v.InferOutput<typeof Labelled>;

interface Reply {
  ok: boolean;
  code?: string;
  error?: string;
  description?: string;
  provenance?: { library_key?: string };
  path?: string;
  grading?: Grading;
  unmet?: Unmet[];
  measures?: Measures;
}

interface Outcome {
  request: Labelled;
  verdict: "right" | "missed" | "wrong" | "refused" | "failed";
  answer: string;
}

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    type: { type: "string" },
    verbose: { type: "boolean" },
    binary: { type: "string" },
    every: { type: "string", default: "1" },
    floor: { type: "string" },
  },
});
const [program = "", ...programArgs] = flags.binary
  ? [resolve(flags.binary)]
  : [process.execPath, join(import.meta.dirname, "../src/cli.ts")];

function readRequests(file: string): Labelled[] {
  return readText(file)
    .split("\n")
    .flatMap((line, index) => {
      try {
        return line.trim() === "" ? [] : [v.parse(Labelled, JSON.parse(line))];
      } catch (error) {
        console.error(`${file}:${index + 1}: ${(error as Error).message}`);
        return process.exit(2);
      }
    });
}

/** Each request gets a project and a home of its own, so that nothing is reused, and an empty PATH. */
async function ask({ type, intent, entity, flags, files = {}, expect }: Labelled): Promise<Reply> {
  const home = mkdtempSync(join(tmpdir(), "media-use-quality-"));
  const cwd = join(home, "project");
  mkdirSync(cwd);
  const args = ["resolve", "--json", "--local-only", `--type=${type}`, `--intent=${intent}`];
  if (entity !== undefined) args.push(`--entity=${entity}`);
  args.push(...Object.entries(flags ?? {}).map(([name, value]) => `--${name}=${value}`));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const env = { HOME: home, HYPERFRAMES_MEDIA_HOME: home, PATH: "" };
  const [stdout, stderr] = await new Promise<string[]>((done) => {
    execFile(program, [...programArgs, ...args], { cwd, env }, (error, out, err) =>
      done([out, err || String(error)]),
    );
  });
  const reply: Reply = stdout ? JSON.parse(stdout) : { ok: false, error: stderr };
  if (reply.ok && expect) {
    const measured = await MEASURERS[type]?.({ ...reply, file: reply.path && join(cwd, reply.path) });
    reply.measures = { ...measured, unmet: (reply.unmet ?? []).map(({ wish }) => wish).join(", ") };
  }
  rmSync(home, { recursive: true, force: true });
  return reply;
}

/** The measures that are not as expected. A range that runs backwards wraps round, as hues do. */
function faultsOf({ expect = {} }: Labelled, measures: Measures = {}): string[] {
  return Object.entries(expect).flatMap(([name, wanted]) => {
    const value = measures[name];
    const [above, below] = [Number(value) >= Number(wanted[0]), Number(value) <= Number(wanted[1])];
    const holds =
      typeof wanted === "string" ? value === wanted : wanted[0] > wanted[1] ? above || below : above && below;
    return holds
      ? []
      : `${name} is ${typeof value === "number" ? value.toFixed(3) : value}, not ${JSON.stringify(wanted)}`;
  });
}

function judge(request: Labelled, reply: Reply): Outcome {
  if (!reply.ok) {
    const miss = request.accept.length > 0 ? "missed" : "refused";
    return { request, verdict: reply.code === "no_match" ? miss : "failed", answer: reply.error ?? "" };
  }
  const answer = `${reply.provenance?.library_key ?? ""}: ${reply.description ?? ""}`;
  const spaced = (text: string): string => ` ${text.toLowerCase().replace(/[^\p{L}\p{N}#+&]+/gu, " ")} `;
  const isRight = request.accept.some((word) => spaced(answer).includes(spaced(word)));
  const faults = faultsOf(request, reply.measures);
  return {
    request,
    verdict: isRight && faults.length === 0 ? "right" : "wrong",
    answer: [answer, ...faults].join("; "),
  };
}

/** Right and missed are shares of the answerable requests; wrong is a share of all of them. */
function row(label: string, outcomes: Outcome[]): string[] {
  const count = (verdict: Outcome["verdict"]): number =>
    outcomes.filter((one) => one.verdict === verdict).length;
  const share = (part: number, whole: number): string =>
    `${part} (${((100 * part) / (whole || 1)).toFixed(1)}%)`;
  const answerable = outcomes.filter(({ request }) => request.accept.length > 0).length;
  return [
    label,
    String(answerable),
    share(count("right"), answerable),
    share(count("missed"), answerable),
    share(count("wrong"), outcomes.length),
    `${count("refused")} of ${outcomes.length - answerable}`,
  ];
}

const folder = join(import.meta.dirname, "requests");
const tunedOn = readdirSync(folder).filter((name) => name.endsWith(".jsonl"));
const files = positionals.length > 0 ? positionals : tunedOn.map((name) => join(folder, name));
const requests = files
  .flatMap((file) =>
    readRequests(file).filter(({ expect }, line) => expect || line % Number(flags.every) === 0),
  )
  .filter(({ type }) => type === (flags.type ?? type));
const outcomes: Outcome[] = [];
const queue = requests.entries();
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (const [index, request] of queue) outcomes[index] = judge(request, await ask(request));
  }),
);

for (const { request, verdict, answer } of outcomes) {
  if (
    verdict === "failed" ||
    ((flags.verbose || flags.floor) && (verdict === "missed" || verdict === "wrong"))
  ) {
    console.log(
      `${verdict} ${request.type} "${request.intent}"${verdict === "missed" ? "" : ` → ${answer}`}`,
    );
  }
}
const byType = [...new Set(requests.map(({ type }) => type))].map((type) =>
  row(
    type,
    outcomes.filter(({ request }) => request.type === type),
  ),
);
const head = ["type", "answerable", "right", "missed", "wrong", "unanswerable refused"];
for (const cells of [head, ...byType, row("all", outcomes)]) {
  console.log(
    cells
      .map((cell) => cell.padEnd(14))
      .join("")
      .trimEnd(),
  );
}
if (requests.length === 0 || outcomes.some(({ verdict }) => verdict === "failed")) process.exitCode = 1;

for (const type of flags.floor ? new Set(requests.map((request) => request.type)) : []) {
  const own = outcomes.filter(({ request }) => request.type === type);
  const bad = own.filter(({ verdict }) => verdict !== "right" && verdict !== "refused");
  if (
    100 * (1 - bad.length / own.length) >= Number(flags.floor) &&
    !bad.some(({ request }) => request.expect)
  )
    continue;
  console.error(`${type} is below the floor of ${flags.floor}%, or a result is not as expected`);
  process.exitCode = 1;
}
