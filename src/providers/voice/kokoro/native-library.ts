import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { isSystemError } from "../../../core/errors.ts";
import { sweep } from "../../../core/fs/temp.ts";
import { replaceFile } from "../../../core/fs/write.ts";
import { globalFolder } from "../../../core/home.ts";

/** The folder in the binary that holds its platform's ONNX Runtime: `contents.json`, and each file as `NAME.br`. */
export const NATIVE_FOLDER = "native";
export const ADDON = "onnxruntime_binding.node";

export interface NativeContents {
  /** Differs between versions and platforms, which may share a home folder. */
  name: string;
  sizes: Record<string, number>;
  /** The files went through `rebaseCalls` before they were compressed. */
  isRebased: boolean;
}

const X64_CALL = 0xe8;

/**
 * Turns each x64 call's distance into an address, in place, or with -1 back again. Calls to one function then
 * read alike, which makes the compressed library a tenth smaller. Any bytes come back as they were.
 */
export function rebaseCalls(code: Buffer, direction: 1 | -1): Buffer {
  for (let at = code.indexOf(X64_CALL); at >= 0 && at + 5 <= code.length; at = code.indexOf(X64_CALL, at + 5))
    code.writeInt32LE((code.readInt32LE(at + 1) + direction * at) | 0, at + 1);
  return code;
}

/** A platform's libraries, from the repository's root. */
export function packagedFolder(platform: string, arch: string): string {
  return `node_modules/onnxruntime-node/bin/napi-v6/${platform}/${arch}`;
}

/**
 * The file to load for the native ONNX Runtime, if this build has one. A library can be loaded only from
 * disk, so it is unpacked once into the home folder or, if that is read-only, for each run into scratch.
 */
export function nativeAddon(scratchFolder: () => string): string | undefined {
  if (process.env.MEDIA_USE_ONNX?.toLowerCase() === "wasm") return undefined;
  const addon = findAddon(scratchFolder);
  return addon !== undefined && switchOffTelemetry() ? addon : undefined;
}

function findAddon(scratchFolder: () => string): string | undefined {
  if (import.meta.filename.endsWith(".ts")) {
    const repository = join(import.meta.dirname, "../../../..");
    const addon = join(repository, packagedFolder(process.platform, process.arch), ADDON);
    return existsSync(addon) ? addon : undefined;
  }
  const embedded = join(import.meta.dirname, NATIVE_FOLDER);
  if (!existsSync(join(embedded, "contents.json"))) return undefined;
  const contents: NativeContents = JSON.parse(readFileSync(join(embedded, "contents.json"), "utf8"));
  for (const place of [() => join(globalFolder(), "runtime", contents.name), scratchFolder]) {
    try {
      return unpack(embedded, contents, place());
    } catch (error) {
      if (!isSystemError(error)) throw error;
    }
  }
  return undefined;
}

/** Each file appears whole, and racing processes write the same bytes, so no lock is needed. */
function unpack(embedded: string, { sizes, isRebased }: NativeContents, folder: string): string {
  for (const [file, size] of Object.entries(sizes)) {
    const path = join(folder, file);
    if (statSync(path, { throwIfNoEntry: false })?.size === size) continue;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    sweep(folder);
    const code = brotliDecompressSync(readFileSync(join(embedded, `${file}.br`)));
    replaceFile(path, isRebased ? rebaseCalls(code, -1) : code, { durable: true });
  }
  return join(folder, ADDON);
}

/**
 * The library reports its use to Microsoft unless the process's environment forbids it. Bun's `process.env`
 * is only a copy of that. Where the real one cannot be changed, the library is not loaded.
 */
function switchOffTelemetry(): boolean {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  if (!process.versions.bun) return true;
  const [name, value] = [Buffer.from("ORT_DISABLE_TELEMETRY\0"), Buffer.from("1\0")];
  try {
    const { dlopen }: typeof import("bun:ffi") = createRequire(import.meta.url)("bun:ffi");
    if (process.platform === "win32") {
      const kernel = dlopen("kernel32.dll", {
        SetEnvironmentVariableA: { args: ["ptr", "ptr"], returns: "i32" },
      });
      return kernel.symbols.SetEnvironmentVariableA(name, value) !== 0;
    }
    const libc = process.platform === "darwin" ? "/usr/lib/libSystem.B.dylib" : "libc.so.6";
    const { symbols } = dlopen(libc, { setenv: { args: ["ptr", "ptr", "i32"], returns: "i32" } });
    return symbols.setenv(name, value, 1) === 0;
  } catch {
    return false;
  }
}
