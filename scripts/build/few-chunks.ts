import { join, resolve } from "node:path";
import type { BunPlugin } from "bun";

const SOURCE = join(import.meta.dir, "../../src");
const NAMESPACE = "few-chunks";

/** What a repeat resolve loads, and then what a fresh sound does. */
const COMMON = [
  "verbs/resolve/resolve.ts",
  "core/version.ts",
  "core/resolve/steps/fresh.ts",
  "core/resolve/enter.ts",
  "core/content/inspect.ts",
  "core/store/access.ts",
  "core/whereabouts.ts",
  "providers/plugin/files.ts",
  "providers/sfx/provider.ts",
];
/** What any other request loads, to read its intent. */
const READING = [
  "core/intent/unmet.ts",
  "providers/matching/match.ts",
  "providers/shared/rows.ts",
  "providers/shared/size.ts",
];

/**
 * Modules share a chunk only if the same `import()`s reach them, which gives nearly each its own, and each chunk
 * costs start-up time. So every `import()` of our code is made to reach all the common modules: they then
 * form one chunk for a repeat, one more for a sound by its name, and a third for the rest.
 */
export const FEW_CHUNKS: BunPlugin = {
  name: NAMESPACE,
  setup(build): void {
    build.onResolve({ filter: /^\..*\.ts$/ }, ({ path, kind, resolveDir }) =>
      kind === "dynamic-import" ? { path: resolve(resolveDir, path), namespace: NAMESPACE } : undefined,
    );
    build.onLoad({ filter: /./, namespace: NAMESPACE }, ({ path }) => {
      const isCommon = COMMON.some((file) => join(SOURCE, file) === path);
      const imports = (isCommon ? COMMON : [...COMMON, ...READING]).map(
        (file) => `import ${JSON.stringify(join(SOURCE, file))};`,
      );
      return { loader: "js", contents: `${imports.join("")} export * from ${JSON.stringify(path)};` };
    });
  },
};
