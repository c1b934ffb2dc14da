import { resolve } from "node:path";
import { type ArgsDef, type CommandDef, defineCommand } from "citty";
import { type MediaError, usageError } from "../core/errors.ts";
import { expandHome } from "../core/home.ts";

/** What a verb has to say, in both forms. The caller prints one of them. */
export interface Reply {
  json: object;
  /** One entry a line. Line breaks and control characters within an entry are made harmless. */
  lines: string[];
  /** The exit status, where it is not 0. */
  status?: number;
}

/** The flags that were given, by long name. A positional takes every remaining word. */
export type Flags<Args extends ArgsDef> = {
  [Name in keyof Args]?: Args[Name] extends { type: "boolean" }
    ? boolean
    : Args[Name] extends { type: "positional" }
      ? string[]
      : string;
};

export interface VerbContext {
  /** Aborted by Ctrl-C. */
  signal: AbortSignal;
}

interface Definition<Args extends ArgsDef> {
  description: string;
  /** Every verb also takes `--json` and `--help`. */
  args: Args;
  /** Whole command lines, for `--help`. */
  examples?: string[];
  /** A list is one reply per request of a batch. */
  run(flags: Flags<Args>, context: VerbContext): Reply | Reply[] | Promise<Reply | Reply[]>;
}

/** A citty command. `reply` runs it without a command line, for another verb or for MCP. */
export type Verb<Args extends ArgsDef = ArgsDef> = CommandDef<Args> & {
  examples?: string[];
  reply: Definition<Args>["run"];
};

export function defineVerb<const Args extends ArgsDef>(definition: Definition<Args>): Verb<Args> {
  const { description, args, examples, run: reply } = definition;
  const command = defineCommand({
    meta: { description },
    args,
    run({ args: parsed, data }) {
      // citty also files each value under its aliases.
      // It reads `--no-bgm` as `bgm: false`.
      const given = Object.entries(parsed)
        .map(([name, value]): [string, unknown] =>
          value === false && `no-${name}` in args ? [`no-${name}`, true] : [name, value],
        )
        .filter(([name]) => Object.hasOwn(args, name));
      const flags = given.map(([name, value]) => [
        name,
        args[name]?.type === "positional" ? parsed._ : value,
      ]);
      return reply(Object.fromEntries(flags), data);
    },
  });
  return { ...command, examples, reply };
}

export const PROJECT_FLAG = {
  project: { type: "string", alias: "p", description: "The project folder (default: the current one)" },
} as const;

export function projectOf(flags: { project?: string }): string {
  return resolve(expandHome(flags.project ?? "."));
}

export function missingFlag(flag: string, example: string): MediaError {
  return usageError("missing_argument", `${flag} is required`, `For example: media-use ${example}`);
}

export function failureReply(error: MediaError): Reply {
  const { message, code, fix, details, exitStatus } = error;
  const { final: _, ...shown } = details;
  return {
    json: { ok: false, error: message, code, fix, ...shown },
    lines: [`error: ${message}`, ...`fix: ${fix}`.split("\n")],
    status: exitStatus,
  };
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
