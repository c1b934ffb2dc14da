import type { ArgsDef } from "citty";
import type * as v from "valibot";
import { parseInput } from "../../core/memory/input.ts";
import { refuseCache } from "../../core/whereabouts.ts";
import { flagsOf, HYPERFRAMES_FLAG } from "../request-flags.ts";
import { defineVerb, PROJECT_FLAG, type Reply, type Verb, type VerbContext } from "../verb.ts";

interface MemoryVerb extends Verb {
  /** Over MCP it takes the same, and does the same. */
  tool: {
    input: v.GenericSchema;
    run(stated: Record<string, unknown>, context: VerbContext): Promise<Reply>;
  };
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
export function defineMemoryVerb<T extends { project: string }>(definition: Definition<T>): MemoryVerb {
  const { input, run, writes, ...help } = definition;
  const { project: _, ...fields } = input.entries;
  const args = { ...flagsOf(fields), ...PROJECT_FLAG, hyperframes: HYPERFRAMES_FLAG };
  const reply: MemoryVerb["tool"]["run"] = async (stated, context) => {
    const checked = parseInput(input, { ...stated, project: stated.project ?? stated.hyperframes });
    if (writes) refuseCache(checked.project);
    return run(checked, context);
  };
  return { ...defineVerb<ArgsDef>({ ...help, args, run: reply }), tool: { input, run: reply } };
}
