// In the binary, citty gets this in place of `node:util`, which takes Bun 1 ms to load: a tenth of a repeat resolve.

type Values = Record<string, string | boolean | undefined>;

/** Node's `parseArgs`, for the one spelling that `checkArgv` hands on: `--flag --name=value -- word …`. */
export function parseArgs(config: {
  args: string[];
  options?: Record<string, { default?: string | boolean }>;
}): { values: Values; positionals: string[] } {
  const { args, options = {} } = config;
  const end = args.indexOf("--");
  const values: Values = {};
  for (const [name, option] of Object.entries(options))
    if (option.default !== undefined) values[name] = option.default;
  for (const word of args.slice(0, end)) {
    const equals = word.indexOf("=");
    if (equals < 0) values[word.slice(2)] = true;
    else values[word.slice(2, equals)] = word.slice(equals + 1);
  }
  return { values, positionals: args.slice(end + 1) };
}
