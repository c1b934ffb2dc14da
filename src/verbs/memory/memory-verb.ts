import type { ArgsDef } from "citty";
import type * as v from "valibot";
import { parseInput } from "../../core/memory/input.ts";
import { refuseCache } from "../../core/whereabouts.ts";
import { flagOf } from "../request-flags.ts";
import { defineVerb, PROJECT_FLAG, type Reply, type Verb, type VerbContext } from "../verb.ts";

export interface MemoryVerb extends Verb {
  /** What it takes, on the command line and over MCP alike. */
  input: v.GenericSchema;
  reply(stated: Record<string, unknown>, context: VerbContext): Promise<Reply>;
}

interface Definition<Input> {
  description: string;
  input: v.GenericSchema<unknown, Input> & { entries: v.ObjectEntries };
  examples?: string[];
  /** It changes the project, so the home folder will not do for one. */
  writes?: true;
  run(input: Input, context: VerbContext): Promise<Reply>;
}

/** A verb whose flags are the fields of its input, and which is run only on checked input. */
export function defineMemoryVerb<Input extends { project: string }>(
  definition: Definition<Input>,
): MemoryVerb {
  const { input, run, writes, ...help } = definition;
  const { project: _, ...fields } = input.entries;
  const args = {
    ...Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, flagOf(field)])),
    ...PROJECT_FLAG,
    // Existing video workflows name the project so.
    hyperframes: { type: "string", description: "The same as --project" },
  } as const;
  const reply: MemoryVerb["reply"] = async (stated, context) => {
    const checked = parseInput(input, { ...stated, project: stated.project ?? stated.hyperframes });
    if (writes) refuseCache(checked.project);
    return run(checked, context);
  };
  return { ...defineVerb<ArgsDef>({ ...help, args, run: reply }), input, reply };
}
