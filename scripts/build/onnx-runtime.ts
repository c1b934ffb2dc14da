import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { replaceFile } from "../../src/core/fs/write.ts";
import {
  ADDON,
  NATIVE_FOLDER,
  type NativeContents,
  packagedFolder,
  rebaseCalls,
} from "../../src/providers/voice/kokoro/native-library.ts";
import { versionOf } from "../packs/credits.ts";
import { packagePath, REPOSITORY } from "../packs/sources.ts";

/** By Bun's name for a platform: Node's names, and the library. The others, musl too, get only WebAssembly. */
const NATIVE: Record<string, [platform: string, arch: string, library: string]> = {
  "linux-x64": ["linux", "x64", "libonnxruntime.so.1"],
  "linux-arm64": ["linux", "arm64", "libonnxruntime.so.1"],
  "darwin-arm64": ["darwin", "arm64", "libonnxruntime.1.dylib"],
  "windows-x64": ["win32", "x64", "onnxruntime.dll"],
};

/** Level 9 is several times as quick, and leaves the binary 2 MB larger. */
const BROTLI_LEVEL = 11;

/** Compressing a library takes many seconds, so the result is kept. */
function cacheFolder(name: string): string {
  const folder = packagePath(`.cache/media-use/brotli-${BROTLI_LEVEL}/${name}`);
  mkdirSync(folder, { recursive: true });
  return folder;
}

function compress(from: string, to: string, isRebased = false): void {
  if (existsSync(to)) return;
  const code = readFileSync(from);
  const params = { [constants.BROTLI_PARAM_QUALITY]: BROTLI_LEVEL, [constants.BROTLI_PARAM_LGWIN]: 24 };
  replaceFile(to, brotliCompressSync(isRebased ? rebaseCalls(code, 1) : code, { params }));
}

/** Writes the runtime that every build has into assets/. */
export function buildWasm(): void {
  const kept = join(cacheFolder(`onnxruntime-${versionOf("onnxruntime-web")}-wasm`), "wasm.br");
  compress(packagePath("onnxruntime-web/dist/ort-wasm-simd-threaded.wasm"), kept);
  replaceFile(join(REPOSITORY, "assets/onnxruntime/wasm.br"), readFileSync(kept));
}

/** The folders to embed for a platform's native runtime: one, or none. */
export function nativeFolders(target: string = thisPlatform()): string[] {
  const [platform, arch, library] = NATIVE[target.replace(/^bun-/, "")] ?? [];
  if (!platform || !arch || !library) return [];
  const name = `onnxruntime-${versionOf("onnxruntime-node")}-${platform}-${arch}`;
  const isRebased = arch === "x64";
  const folder = cacheFolder(`${name}${isRebased ? "-rebased" : ""}/${NATIVE_FOLDER}`);
  const contents: NativeContents = { name, sizes: {}, isRebased };
  for (const file of [library, ADDON]) {
    const path = join(REPOSITORY, packagedFolder(platform, arch), file);
    compress(path, join(folder, `${file}.br`), isRebased);
    contents.sizes[file] = statSync(path).size;
  }
  replaceFile(join(folder, "contents.json"), JSON.stringify(contents));
  return [folder];
}

function thisPlatform(): string {
  return `${process.platform === "win32" ? "windows" : process.platform}-${process.arch}`;
}
