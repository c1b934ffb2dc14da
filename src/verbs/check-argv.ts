import type { ArgDef, ArgsDef, CommandDef, StringArgDef, SubCommandsDef } from "citty";
import { usageError } from "../core/errors.ts";

export const COMMON_FLAGS = {
  json: { type: "boolean", description: "Print one JSON object on one line" },
  help: { type: "boolean", alias: "h", description: "Show this help" },
} as const satisfies ArgsDef;

/** "-5 degrees" and "--no-vocals please" are values; "--json" after a flag means that its value is missing. */
const LOOKS_LIKE_FLAG = /^(--[a-z][\w-]*(=|$)|-[a-z]$)/i;

/** `--name`, `--name=value`, `-n` or `-nvalue`. */
const FLAG = /^(?:--([^=]+)(?:=(.*))?|-([^-])(.+)?)$/s;

interface Invocation {
  command: CommandDef;
  /** Such as "media-use prefs get". */
  name: string;
  /** Spelt `--flag=value … -- word …`, which cannot be misread. */
  rawArgs: string[];
  /** Those that the spelling leaves open: a positional, and defaults. citty respells each that it gets, slowly. */
  used: ArgsDef;
  help: boolean;
}

/** Refuses what citty would let through: an unknown flag, a stray word, a flag swallowed as a value. */
export async function checkArgv(
  command: CommandDef,
  argv: string[],
  name = "media-use",
): Promise<Invocation> {
  const verbs = command.subCommands as SubCommandsDef | undefined;
  if (!verbs) return { command, name, ...checkFlags(argv, command.args as ArgsDef, name) };
  // The original takes `prefs --hyperframes DIR get` too, so the verb need not come first.
  const position = argv[0]?.startsWith("-") ? argv.findIndex((word) => Object.hasOwn(verbs, word)) : 0;
  const word = argv[position];
  const verb = word !== undefined && Object.hasOwn(verbs, word) ? verbs[word] : undefined;
  if (verb) {
    const rest = argv.filter((_, at) => at !== position);
    return checkArgv(await (typeof verb === "function" ? verb() : verb), rest, `${name} ${word}`);
  }
  if (word === undefined && (argv.includes("--help") || argv.includes("-h")))
    return { command, name, rawArgs: [], used: {}, help: true };
  const problem = word === undefined ? `${name} needs a command` : `unknown command: ${word}`;
  throw usageError(
    "unknown_command",
    `${problem} (known: ${Object.keys(verbs).join(", ")})`,
    `See \`${name} --help\`.`,
  );
}

function checkFlags(argv: string[], args: ArgsDef, command: string): Omit<Invocation, "command" | "name"> {
  const table: ArgsDef = { ...args, ...COMMON_FLAGS };
  const used: ArgsDef = {};
  let positional: string | undefined;
  for (const name in table) {
    const arg = table[name] as ArgDef;
    if (arg.type === "positional") positional = name;
    if (name === positional || arg.default !== undefined) used[name] = arg;
  }
  const seeHelp = `See \`${command} --help\`.`;
  const flags: string[] = [];
  const words: string[] = [];
  const rest = argv.values();
  for (const word of rest) {
    const [isFlag, long, longValue, short, shortValue] = FLAG.exec(word) ?? [];
    if (!isFlag) {
      words.push(...(word === "--" ? rest : [word]));
      continue;
    }
    const typed = long ? `--${long}` : `-${short}`;
    const name = long ?? Object.keys(table).find((each) => (table[each] as StringArgDef).alias === short);
    if (!name || name === positional || !Object.hasOwn(table, name))
      throw usageError("unknown_flag", `unknown flag: ${typed}`, seeHelp);
    const attached = longValue ?? shortValue;
    if (table[name]?.type !== "boolean")
      flags.push(`--${name}=${attached ?? valueAfter(typed, name, rest.next().value)}`);
    else if (attached === undefined) flags.push(`--${name}`);
    else throw usageError("invalid_argument", `${typed} takes no value`, seeHelp);
  }
  const help = flags.includes("--help");
  if (!positional && words.length > 0)
    throw usageError(
      "invalid_argument",
      `unexpected argument: ${words[0]}`,
      `Quote a value that has spaces. ${seeHelp}`,
    );
  if (positional && used[positional]?.required !== false && words.length === 0 && !help)
    throw usageError("missing_argument", `${command} needs ${positional.toUpperCase()}`, seeHelp);
  return { rawArgs: [...flags, "--", ...words], used, help };
}

function valueAfter(typed: string, name: string, next: string | undefined): string {
  if (next !== undefined && !LOOKS_LIKE_FLAG.test(next)) return next;
  const fix = `Give one. A value that looks like a flag is written --${name}=VALUE.`;
  throw usageError("missing_argument", `${typed} needs a value`, fix);
}
