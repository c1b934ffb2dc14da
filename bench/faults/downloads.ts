import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, watch } from "node:fs";
import { basename, join } from "node:path";
import type { Draw } from "./commands.ts";
import { holdsLock, isTempOf, launch } from "./process.ts";
import { linesIn, type World } from "./world.ts";

/** The real weights, since the product takes no bytes with another hash. */
export interface Weights {
  file: string;
  bytes: number;
}

interface Scorer {
  count(what: string): void;
  fault(what: string): void;
}

/** Asked at each change in the model's folder. */
type IsDue = (name: string, pid: number) => boolean;

const AT_ONCE = 3;
const PATIENCE_MS = 120_000;

export function weightsIn(modelsFolder: string): Weights {
  const file = join(modelsFolder, "kokoro/model.onnx");
  return { file, bytes: statSync(file).size };
}

/** One download from a loopback server, handed on from each killed process to the next. */
export class Download {
  private readonly program: readonly string[];
  private readonly world: World;
  private readonly weights: Weights;
  private readonly scorer: Scorer;
  private readonly folder: string;
  private readonly model: string;
  private readonly part: string;

  constructor(program: readonly string[], world: World, weights: Weights, scorer: Scorer) {
    this.program = program;
    this.world = world;
    this.weights = weights;
    this.scorer = scorer;
    this.folder = join(world.folder, "models/kokoro");
    this.model = join(this.folder, basename(weights.file));
    this.part = `${this.model}.part`;
  }

  async play(drawsFor: (lane: number) => Draw): Promise<void> {
    const { folder, model, scorer } = this;
    mkdirSync(folder, { recursive: true });
    await using hub = Bun.serve({ hostname: "127.0.0.1", port: 0, fetch: (request) => this.answer(request) });
    const playLane = async (draw: Draw): Promise<void> => {
      for (let left = 2 + draw(8); left > 0 && !existsSync(model); left--)
        await this.pull(hub.url.origin, this.drawStrike(draw));
    };
    await Promise.all(Array.from({ length: AT_ONCE }, (_, lane) => playLane(drawsFor(lane))));
    await this.pull(hub.url.origin);
    const leftOvers = readdirSync(folder).filter((name) => name !== basename(model));
    for (const name of leftOvers) scorer.fault(`${name} is left over`);
    const isRight = existsSync(model) && readFileSync(model).equals(readFileSync(this.weights.file));
    if (!isRight) scorer.fault("the model has the wrong bytes");
    else if (leftOvers.length === 0) rmSync(folder, { recursive: true });
    scorer.count("downloads");
  }

  private answer(request: Request): Response {
    const { file, bytes } = this.weights;
    const from = Number(/\d+/.exec(request.headers.get("range") ?? "0"));
    const kept = Number(new URL(request.url).pathname.split("/")[1]);
    if (from < kept) this.scorer.fault(`it went back from byte ${kept} to ${from}`);
    if (from === 0) return new Response(Bun.file(file));
    this.scorer.count("downloads resumed");
    const headers = { "content-range": `bytes ${from}-${bytes - 1}/${bytes}` };
    return new Response(Bun.file(file).slice(from), { status: 206, headers });
  }

  private drawStrike(draw: Draw): IsDue {
    const { model, part, weights } = this;
    const mark = Math.min(weights.bytes, sizeOf(part) + draw(weights.bytes >> 1));
    let writes = draw(3) === 0 ? 1 + draw(12) : Infinity;
    return (name, pid) =>
      name === basename(model) ||
      (name === basename(part) && sizeOf(part) >= mark) ||
      (isTempOf(pid, name) && --writes === 0);
  }

  private async pull(hub: string, isDue?: IsDue): Promise<void> {
    const { folder, model, scorer, world } = this;
    const env = {
      ...world.environment,
      MEDIA_USE_LOCAL_ONLY: "0",
      MEDIA_USE_MODELS_DIR: join(folder, ".."),
      // The address tells the server how much was there before this process began.
      HF_ENDPOINT: `${hub}/${sizeOf(this.part)}`,
    };
    const { child, ended } = launch(this.program, { args: ["models", "pull", "kokoro"] }, world.folder, env);
    const pid = child.pid as number;
    const patience = setTimeout(() => child.kill("SIGKILL"), PATIENCE_MS);
    let place: string | undefined;
    const watcher = watch(folder, (_, name) => {
      if (place || !isDue?.(name ?? "", pid)) return;
      child.kill("SIGKILL");
      place = this.placeOf(pid);
    });
    const { stdout, stderr, wasSignalled } = await ended;
    clearTimeout(patience);
    watcher.close();

    if (existsSync(model) && sizeOf(model) !== this.weights.bytes) scorer.fault("half a model has its name");
    if (/damaged/.test(stderr)) scorer.fault(stderr);
    if (wasSignalled && place)
      for (const what of ["kills", `kills of a download, ${place}`]) scorer.count(what);
    else if (wasSignalled) scorer.fault("it hung or crashed");
    else if (!linesIn(stdout)[0]?.ok || !existsSync(model)) scorer.fault(`it failed: ${stdout}${stderr}`);
  }

  private placeOf(pid: number): string {
    if (!holdsLock(pid, `${this.model}.lock`)) return "without its lock";
    if (existsSync(this.model)) return "with the model in place";
    return sizeOf(this.part) === this.weights.bytes ? "with every byte fetched" : "while fetching";
  }
}

function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}
