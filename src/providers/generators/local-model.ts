import { join } from "node:path";
import { hasCode, MediaError } from "../../core/errors.ts";
import { notice } from "../../core/notice.ts";
import { findTool } from "../../core/process/find-tool.ts";
import { expectOutput } from "../../core/process/outcome.ts";
import { runTool } from "../../core/process/run-tool.ts";
import {
  type Check,
  type Decline,
  NOT_INSTALLED,
  type Offers,
  type ProviderContext,
} from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { errorRow, row, toolCheck } from "../shared/doctor-rows.ts";
import type { Size } from "../shared/size.ts";
import { planCrop, roundUp } from "./crop.ts";
import { freeGigabytes, isDownloaded } from "./machine.ts";
import { promptOf } from "./prompt.ts";

export interface Model {
  id: string;
  program: string;
  args: string[];
  /** Every Hugging Face repository that a run loads. */
  repositories: string[];
  memoryGigabytes: number;
  downloadGigabytes: number;
}

/** A family of diffusion models, run by programs that take the same prompt, size, seed and output flags. */
export interface Generator {
  /** As `--provider` takes it. */
  name: string;
  howToInstall: string;
  /** Best first; the last needs the least memory. */
  models: [...Model[], Model];
  outputName: string;
  defaultSize: Size;
  /** Sides are multiples of this. */
  step: number;
  /** Where the models' licence restricts publishing. */
  restricted?: string;
}

const FIRST_SEED = 42;
const TIMEOUT_MS = 60 * 60_000;
const TIMEOUT_WITH_DOWNLOAD_MS = 6 * TIMEOUT_MS;

type Installed = Model & { path: string };

function installedModels(generator: Generator): Installed[] {
  return generator.models.flatMap((model) => {
    const path = findTool(model.program);
    return path ? { ...model, path } : [];
  });
}

/** Undefined if a program is installed. They run on Apple Silicon, so elsewhere installing one is no fix. */
export function ifAbsent(generator: Generator): Decline | undefined {
  if (installedModels(generator).length > 0) return undefined;
  const canRun = process.platform === "darwin" && process.arch === "arm64";
  return { reason: NOT_INSTALLED, fix: canRun ? generator.howToInstall : undefined };
}

/** Generates with the best downloaded model that fits free memory, and with the next if that one fails. */
export async function* generate(
  generator: Generator,
  request: MediaRequest,
  context: ProviderContext,
  moreArgs: string[] = [],
): Offers {
  const size = roundUp(request.size ?? generator.defaultSize, generator.step);
  const crop = await planCrop(request.size, size, context);
  const fitting = await modelsThatFit(generator);
  const ready = fitting.filter(hasWeights);
  const lightest = fitting.slice(-1);
  if (ready.length === 0) {
    // The program would fetch many gigabytes by itself, which only a user who names it has asked for.
    const about = `about ${lightest[0]?.downloadGigabytes} GB`;
    if (request.provider === undefined || request.localOnly) {
      const fix = `Run once with --provider ${generator.name} and the network on, to download it (${about}).`;
      return { code: "weights_missing", reason: "its model is not downloaded", fix };
    }
    notice(`${generator.name} may now download its model (${about})`);
  }

  const usedSeeds = context.had.map((record) => record.provenance?.seed);
  let seed = FIRST_SEED;
  while (usedSeeds.includes(seed)) seed++;
  const args = [`--prompt=${promptOf(request)}`, ...moreArgs, "--seed", String(seed)];
  args.push("--width", String(size.width), "--height", String(size.height));

  let decline: Decline = { reason: "no other model" };
  for (const model of ready.length > 0 ? ready : lightest) {
    try {
      const file = await run(model, args, generator.outputName, context);
      yield {
        content: { file: await crop(file) },
        source: "generated",
        description: request.intent,
        provenance: { model: model.id, seed, restricted: generator.restricted },
      };
    } catch (error) {
      if (!(error instanceof MediaError && hasCode(error, "tool_failed"))) throw error;
      decline = { code: error.code, reason: error.message, fix: error.fix };
    }
  }
  return decline;
}

export async function generatorChecks(generator: Generator): Promise<Check[]> {
  const { name, models, howToInstall } = generator;
  const installed = installedModels(generator);
  const tool = toolCheck((installed.at(-1) ?? models.at(-1))?.program ?? name, howToInstall);
  if (!tool.ok) return [tool];
  const subject = `${name} model`;
  try {
    const fitting = await modelsThatFit(generator);
    const best = fitting.find(hasWeights);
    if (best) return [tool, row(subject, true, `${subject}: ${best.id}`)];
    const size = fitting.at(-1)?.downloadGigabytes;
    const fix = `Resolve once with --provider ${name} (downloads about ${size} GB).`;
    return [tool, row(subject, false, `${subject}: not downloaded`, fix)];
  } catch (error) {
    if (!(error instanceof MediaError)) throw error;
    return [tool, errorRow(subject, error, subject)];
  }
}

function hasWeights(model: Model): boolean {
  return model.repositories.every(isDownloaded);
}

/** Never empty: it throws if there is no room for any. */
async function modelsThatFit(generator: Generator): Promise<Installed[]> {
  const installed = installedModels(generator);
  const free = await freeGigabytes();
  const fitting = installed.filter(({ memoryGigabytes }) => memoryGigabytes <= free);
  if (fitting.length > 0) return fitting;
  const message = `needs ${installed.at(-1)?.memoryGigabytes} GB of free memory, and ${free.toFixed(1)} GB is free`;
  throw new MediaError("not_enough_memory", message, "Close other programs and try again.");
}

async function run(
  model: Installed,
  args: string[],
  output: string,
  context: ProviderContext,
): Promise<string> {
  // In an empty folder, a repository's name cannot be taken for a folder of the project. The output's
  // name is relative because mflux reads braces anywhere in that path as a template.
  const cwd = context.scratchFolder();
  const isReady = hasWeights(model);
  const result = await runTool(model.path, [...model.args, ...args, "--output", output], {
    signal: context.signal,
    timeoutMs: isReady ? TIMEOUT_MS : TIMEOUT_WITH_DOWNLOAD_MS,
    cwd,
    env: { HF_HUB_DISABLE_TELEMETRY: "1", ...(isReady && { HF_HUB_OFFLINE: "1" }) },
  });
  expectOutput(model.program, result, join(cwd, output));
  return join(cwd, output);
}
