import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { BuildConfig, BunPlugin } from "bun";
import { FEW_CHUNKS } from "./few-chunks.ts";
import { buildWasm, nativeFolders } from "./onnx-runtime.ts";

export const REPOSITORY: string = join(import.meta.dir, "../..");

const ENTRY_POINTS = ["src/cli.ts", "src/providers/voice/kokoro/kokoro-worker.ts"];

/** The absolute paths of the source files that left code in a build. */
export type BundledFiles = string[];

/** The program and the AWS library read nothing else from their package.json, and would otherwise carry all of it. */
const VERSION_ONLY: BunPlugin = {
  name: "version-only",
  setup(build): void {
    build.onLoad({ filter: /package\.json$/ }, async ({ path }) =>
      path === join(REPOSITORY, "package.json") || path.includes("@aws-sdk")
        ? { loader: "json", contents: JSON.stringify({ version: (await Bun.file(path).json()).version }) }
        : undefined,
    );
  },
};

/** Bun asks no plugin to resolve a built-in module, so the import itself is rewritten. */
const QUICK_PARSE_ARGS: BunPlugin = {
  name: "quick-parse-args",
  setup(build): void {
    build.onLoad({ filter: /[\\/]citty[\\/]dist[\\/]index\.mjs$/ }, async ({ path }) => {
      const ours = JSON.stringify(join(import.meta.dir, "parse-args.ts"));
      return { loader: "js", contents: (await Bun.file(path).text()).replace('"node:util"', () => ours) };
    });
  },
};

/** Most runs say nothing on stderr. Bun gives a `require` its own chunk, which is loaded at the call. */
const LATE_CONSOLA: BunPlugin = {
  name: "late-consola",
  setup(build): void {
    build.onResolve({ filter: /^consola\/core$/ }, ({ path }) => ({ path, namespace: "late-consola" }));
    build.onLoad({ filter: /./, namespace: "late-consola" }, ({ path }) => {
      const module = JSON.stringify(Bun.resolveSync(path, REPOSITORY));
      return {
        loader: "js",
        contents: `export const createConsola = (options) => require(${module}).createConsola(options);`,
      };
    });
  },
};

/** For a server, Bun takes the CommonJS build of the AWS packages, from which nothing unused can be dropped. */
const AWS_AS_MODULES: BunPlugin = {
  name: "aws-as-modules",
  setup(build): void {
    build.onResolve({ filter: /^@(aws-sdk|aws|smithy)\// }, ({ path, resolveDir }) => {
      const module = Bun.resolveSync(path, resolveDir).replace("dist-cjs", "dist-es");
      return existsSync(module) ? { path: module } : undefined;
    });
  },
};

/** The package's `bin`: `cli.js` and its chunks, which read the assets from the folder above. */
export function buildBundle(folder: string): Promise<BundledFiles> {
  mkdirSync(folder, { recursive: true });
  for (const old of new Bun.Glob("chunk-*.js").scanSync({ cwd: folder, absolute: true })) rmSync(old);
  return build({ target: "node", outdir: resolve(folder) });
}

/** One file with the runtime and the assets inside, for this machine unless `target` names another. */
export async function buildBinary(file: string, target?: Bun.Build.CompileTarget): Promise<BundledFiles> {
  const scratch = mkdtempSync(join(tmpdir(), "media-use-build-"));
  try {
    return await compileBinary(file, target, await profiles(scratch));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** Which functions the commonest runs use. Bun lays their bytecode out together, which saves each about 1 ms. */
async function profiles(scratch: string): Promise<string[]> {
  const binary = join(scratch, "media-use.exe");
  await compileBinary(binary);
  const profileOf = (name: string, type: string, intent: string): string => {
    const args = ["resolve", "--type", type, "--intent", intent, "--local-only"];
    const env = { HYPERFRAMES_MEDIA_HOME: scratch, BUN_BYTECODE_ORDER_OUT: join(scratch, name) };
    execFileSync(binary, [...args, "--project", join(scratch, "project")], { env, stdio: "pipe" });
    return env.BUN_BYTECODE_ORDER_OUT;
  };
  const fresh = profileOf("fresh", "sfx", "whoosh");
  return [profileOf("repeat", "sfx", "whoosh"), fresh, profileOf("icon", "icon", "a red rocket")];
}

function compileBinary(
  file: string,
  target?: Bun.Build.CompileTarget,
  bytecodeOrder?: string[],
): Promise<BundledFiles> {
  mkdirSync(dirname(file), { recursive: true });
  const compile = {
    ...(target && { target }),
    outfile: resolve(file),
    bytecodeOrder,
    // Most runs end before machine code could pay for its compiling. Hot loops still get it, a little later.
    jitPolicy: 8,
    assets: [join(REPOSITORY, "assets"), ...nativeFolders(target)],
    // Otherwise the binary reads a stranger's `.env`, and runs the preload in their `bunfig.toml`.
    autoloadDotenv: false,
    autoloadBunfig: false,
    // Drops the runtime's unused parts and translations: 76 MB. Word breaking in other scripts stays.
    trim: { locales: ["en"] },
  };
  // `aot` would save 13 MB more, but renders a music bed four times more slowly.
  return build({
    target: "bun",
    bytecode: true,
    compile,
    plugins: [QUICK_PARSE_ARGS, LATE_CONSOLA, FEW_CHUNKS],
  });
}

async function build(options: Partial<BuildConfig>): Promise<BundledFiles> {
  buildWasm();
  const { metafile } = await Bun.build({
    entrypoints: ENTRY_POINTS.map((file) => join(REPOSITORY, file)),
    // Side by side, so that the program finds its thread's code next to its own.
    naming: { entry: "[name].js", chunk: "chunk-[hash].js" },
    // With bytecode the default is CommonJS, and that binary crashes.
    format: "esm",
    minify: true,
    // Keeps what a verb does not use out of its start-up.
    splitting: true,
    metafile: true,
    ...options,
    plugins: [VERSION_ONLY, AWS_AS_MODULES, ...(options.plugins ?? [])],
  });
  if (!metafile) throw new Error("Bun did not say what it bundled");
  return Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .map(([file]) => resolve(file));
}
