import { basename, join } from "node:path";
import { homeFaults, projectFaults, settledProjectFaults } from "./checks.ts";
import { type Command, type Draw, derive, drawCommand } from "./commands.ts";
import { Download, type Weights } from "./downloads.ts";
import { runProcess, type Strike } from "./process.ts";
import { hashOf, type Line, linesIn, type Project, textAt, World } from "./world.ts";

export interface TrialOptions {
  /** The program under test, and its first arguments. */
  command: readonly string[];
  /** An empty folder to work in. */
  folder: string;
  /** The trial ends with the round in which this many kills have landed, or with the first fault. */
  kills: number;
  seed: number;
  /** How many run at once. */
  processes: number;
  /** Without them, no download is tried. */
  weights?: Weights;
}

export interface TrialResult {
  faults: string[];
  tally: Map<string, number>;
}

const COMMANDS_PER_PROCESS = 3;
/** Then the projects are new, since the first commit in each is a case of its own. */
const ROUNDS_PER_WORLD = 8;
/** A download costs as much as several rounds. */
const ROUNDS_PER_DOWNLOAD = 48;
/** One that changes nothing itself, so that it does not hide what it should have cleared away. */
const NEXT_RUN: Command = { args: ["resolve", "-t", "sfx", "-i", "qqzz"], mayFail: ["no_match"] };
const SETTLING: Command[] = [
  { args: ["recipe", "freeze", "--name", "settle", "--workflow", "promo"] },
  { args: ["prefs", "record", "--key", "aspect", "--value", "16:9"] },
  { args: ["verify", "--fix"] },
];

export async function runTrial(options: TrialOptions): Promise<TrialResult> {
  const result: TrialResult = { faults: [], tally: new Map() };
  const isOver = (): boolean => result.faults.length > 0 || (result.tally.get("kills") ?? 0) >= options.kills;
  for (let round = 0; !isOver(); ) {
    const world = new World(join(options.folder, `from-round-${round}`));
    do await new Round(options, world, round++, result).play();
    while (round % ROUNDS_PER_WORLD !== 0 && !isOver());
  }
  return result;
}

class Round {
  private readonly options: TrialOptions;
  private readonly world: World;
  private readonly number: number;
  private readonly result: TrialResult;

  constructor(options: TrialOptions, world: World, number: number, result: TrialResult) {
    this.options = options;
    this.world = world;
    this.number = number;
    this.result = result;
  }

  async play(): Promise<void> {
    const { world, options } = this;
    if (options.weights && this.number % ROUNDS_PER_DOWNLOAD === 0) await this.download(options.weights);
    await Promise.all(Array.from({ length: options.processes }, (_, lane) => this.playLane(lane)));
    await Promise.all(world.projects.map((project) => this.check(project)));
    // The store is swept by its next writer, and the temporary folder by the next request that needs it.
    const project = world.projects[0] as Project;
    await this.run({ args: ["store", "status"] }, project);
    await this.run(derive({ world, project, draw: () => 0, unique: `r${this.number}end` }), project);
    for (const fault of homeFaults(world)) this.fault("home", fault);
    this.count("rounds");
  }

  private download(weights: Weights): Promise<void> {
    return new Download(this.options.command, this.world, weights, {
      count: (what) => this.count(what),
      fault: (what) => this.fault("download", what),
    }).play((lane) => drawsFrom(`${this.options.seed} r${this.number}download${lane}`));
  }

  private async check(project: Project): Promise<void> {
    const name = basename(project.folder);
    await this.run(NEXT_RUN, project);
    for (const fault of projectFaults(project)) this.fault(name, fault);
    for (const command of SETTLING) await this.run(command, project);
    for (const fault of settledProjectFaults(project)) this.fault(name, fault);
  }

  private async playLane(lane: number): Promise<void> {
    const { world } = this;
    for (let step = 0; step < COMMANDS_PER_PROCESS; step++) {
      const unique = `r${this.number}l${lane}s${step}`;
      const draw = drawsFrom(`${this.options.seed} ${unique}`);
      // Half of the commands go to the first project, so that its lock is fought over.
      const project = world.projects[draw(2) * (1 + draw(world.projects.length - 1))] as Project;
      const strike = drawStrike(draw);
      const command = drawCommand({ world, project, draw, unique });
      this.count("commands");
      if (await this.run(command, project, strike)) this.count(`kills of ${command.kind}`);
    }
  }

  /** Whether the command was killed. */
  private async run(command: Command, project: Project, strike?: Strike): Promise<boolean> {
    const ending = await runProcess(this.options.command, command, { world: this.world, project, strike });
    const fault = (what: string): void =>
      this.fault(basename(project.folder), `${command.args.join(" ")}: ${what}`);
    const replies = linesIn(ending.stdout);
    if (ending.timedOut) fault("it hung or crashed");
    else if (!ending.killed && replies.length === 0) fault(`it printed no reply: ${ending.stderr}`);
    for (const reply of replies) {
      const isFair = command.mayFail?.includes(reply.code ?? "") || missesRemovedAsset(reply, project);
      const wrong = reply.ok === false ? !isFair && JSON.stringify(reply) : command.note?.(reply);
      if (wrong) fault(wrong);
      if (reply.ok) this.count("successes printed");
    }
    if (ending.suspended) {
      command.noteStall?.();
      this.count("holders suspended until their lock was stale");
    }
    if (ending.killed) for (const what of ["kills", `kills ${ending.killed}`]) this.count(what);
    return ending.killed !== undefined;
  }

  private count(what: string): void {
    this.result.tally.set(what, (this.result.tally.get(what) ?? 0) + 1);
  }

  private fault(where: string, what: string): void {
    this.result.faults.push(`round ${this.number}, ${where}: ${what}`);
  }
}

/** A command of two commits can lose its first asset to a removal between them, and must then say so. */
function missesRemovedAsset({ code, error = "" }: Line, project: Project): boolean {
  if (code !== "asset_missing") return false;
  const ledger = linesIn(textAt(project.path(".media/manifest.jsonl")));
  return ledger.some(({ id, removed }) => removed && error.startsWith(`${id} `));
}

/** A third of the strikes find nothing to hit, so about half of the commands still run to their end. */
function drawStrike(draw: Draw): Strike | undefined {
  const roll = draw(20);
  if (roll < 2) return { action: "kill", afterMs: draw(150) };
  if (roll < 10) return { action: "kill", afterWrites: 1 + draw(1 + draw(24)) };
  if (roll < 15) return { action: "kill", inCommit: true };
  return roll < 17 ? { action: "suspend", inCommit: true } : undefined;
}

/** Each command has a sequence of its own, so that it does not depend on which process ends first. */
function drawsFrom(seed: string): Draw {
  let count = 0;
  return (limit) => Number.parseInt(hashOf(`${seed} ${count++}`).slice(0, 8), 16) % limit;
}
