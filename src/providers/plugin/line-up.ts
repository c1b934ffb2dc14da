import type { MediaType } from "../../core/media-types.ts";
import { OPTIONS, type OptionName } from "../../core/options.ts";
import { type Decline, isNamedBy, type Provider, type ProviderTable } from "../../core/provider.ts";
import { row } from "../shared/doctor-rows.ts";
import { describe } from "./describe.ts";
import type { PluginFile } from "./files.ts";
import { type Description, PLUGIN_TYPES } from "./protocol.ts";

interface PluginProvider extends Provider {
  types: readonly MediaType[];
  after?: string;
}

/** The built-in providers, with each plugin in its place. */
export async function lineUp(
  builtIn: ProviderTable,
  files: readonly PluginFile[],
  signal: AbortSignal,
  afresh: boolean,
): Promise<ProviderTable> {
  const plugins = await Promise.all(
    files.map(async (file) => {
      const answer = await describe(file, signal, afresh);
      return "types" in answer ? working(file, answer) : broken(file, answer);
    }),
  );
  const table = { ...builtIn };
  for (const type of PLUGIN_TYPES) {
    const ofType = plugins.filter(({ types }) => types.includes(type));
    table[type] = inOrder(builtIn[type], ofType);
  }
  return table;
}

/** A plugin comes first, unless the type has the provider that it follows. */
function inOrder(builtIn: readonly Provider[], plugins: readonly PluginProvider[]): Provider[] {
  const leaderOf = (plugin: PluginProvider): Provider | undefined =>
    [...plugins, ...builtIn].findLast(
      (other) => other !== plugin && plugin.after && isNamedBy(plugin.after, other.name),
    );
  const followersOf = (leader?: Provider): Provider[] =>
    plugins.filter((plugin) => leaderOf(plugin) === leader).flatMap(withFollowers);
  const withFollowers = (provider: Provider): Provider[] => [provider, ...followersOf(provider)];
  // Plugins that follow each other in a ring are reached by neither of the first two.
  return [...new Set([...followersOf(), ...builtIn.flatMap(withFollowers), ...plugins])];
}

function working(file: PluginFile, description: Description): PluginProvider {
  const { types, reach, after, honours: flags = [] } = description;
  // Fitting is always ours, so that its promises hold.
  const honours = (Object.keys(OPTIONS) as OptionName[]).filter(
    (name) => flags.includes(OPTIONS[name].flag) && !OPTIONS[name].derived,
  );
  const load: Provider["load"] = async () =>
    (await import("./provider.ts")).providerOf({ ...file, reach, honours }, description);
  return { name: file.name, reach, honours, types, after, load };
}

/** Its types are not known, so it declines them all, which tells the user. */
function broken({ name }: PluginFile, decline: Decline): PluginProvider {
  const load: Provider["load"] = async () => ({
    // biome-ignore lint/correctness/useYield: it has nothing to offer
    async *offers() {
      return decline;
    },
    checks: () => [row(name, false, `${name}: ${decline.reason}`, decline.fix)],
  });
  return { name, reach: "tool", honours: [], types: PLUGIN_TYPES, load };
}
