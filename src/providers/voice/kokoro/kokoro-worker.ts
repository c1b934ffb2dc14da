// The thread that runs the model. A run blocks its thread, and the main one must hear Ctrl-C and keep its locks fresh.
import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { brotliDecompressSync } from "node:zlib";
import type { InferenceSession, Tensor } from "onnxruntime-web/wasm";
import { readEmbedded } from "../../../core/embedded.ts";
import { graphFor, readOnDemand, WEIGHTS_PLACEHOLDER } from "./weights.ts";

export interface Setup {
  weights: string;
  addon: string | undefined;
  /** A shape that the graph reads again and again. Whoever spoils it ends the run. */
  checkpoint: BigInt64Array;
}

export interface Input {
  tokens: number[];
  style: Float32Array;
  speed: number;
}

export interface Output {
  samples: Float32Array;
  /** How long each token lasts. */
  frames: Float32Array;
}

interface Session {
  run(feeds: Record<string, Tensor>): Promise<InferenceSession.ReturnType>;
  release(): unknown;
}

/** What we use of onnxruntime-node's addon. Its JavaScript can load it only from inside its package. */
interface Addon {
  initOrtOnce(logLevel: number, tensor: typeof Tensor, isMainThread: boolean): void;
  InferenceSession: new () => {
    loadModel(buffer: ArrayBufferLike, offset: number, length: number, options: object): unknown;
    dispose(): void;
    run(feeds: object, fetches: object, options: object): InferenceSession.ReturnType;
  };
}

const ONLY_FATAL_ERRORS = 4;
/** Beyond this, threads wait for memory and for each other. */
const MOST_THREADS = 8;

const { weights, addon: addonPath, checkpoint }: Setup = workerData;
// Deno gives a thread a location without an origin, on which the package fails as it loads.
Object.defineProperty(globalThis, "location", { value: undefined });
const ort = await import("onnxruntime-web/wasm");

function loadAddon(path: string): Addon | undefined {
  try {
    return createRequire(path)(path);
  } catch {
    // An old C library, a missing C++ one, or a disk that may hold no programs.
    return undefined;
  }
}

async function openNative(addon: Addon): Promise<Session> {
  addon.initOrtOnce(ONLY_FATAL_ERRORS, ort.Tensor, false);
  const session = new addon.InferenceSession();
  // The runtime maps the weights from their folder, but follows no link out of it.
  const real = realpathSync(weights);
  const graph = graphFor(basename(real));
  const settings = {
    model_external_initializers_file_folder_path: dirname(real),
    // By default, idle threads spin for so long that they slow whatever else the machine is doing.
    intra_op: { spin_duration_us: "300" },
  };
  await session.loadModel(graph.buffer, graph.byteOffset, graph.length, {
    intraOpNumThreads: Math.min(navigator.hardwareConcurrency, MOST_THREADS),
    // Such a plan serves only inputs of one length.
    enableMemPattern: false,
    extra: { session: settings },
  });
  return {
    run: async (feeds) => session.run(feeds, { waveform: null, frames: null }, {}),
    release: () => session.dispose(),
  };
}

async function openWasm(): Promise<Session> {
  ort.env.logLevel = "fatal";
  ort.env.wasm.numThreads = 1;
  ort.env.wasm.wasmBinary = brotliDecompressSync(readEmbedded("onnxruntime/wasm.br"));
  return ort.InferenceSession.create(graphFor(WEIGHTS_PLACEHOLDER), {
    logSeverityLevel: ONLY_FATAL_ERRORS,
    externalData: [{ path: WEIGHTS_PLACEHOLDER, data: readOnDemand(weights) }],
  });
}

const addon = addonPath === undefined ? undefined : loadAddon(addonPath);
const opening = addon ? openNative(addon) : openWasm();
opening.catch(() => {});

async function speak({ tokens, style, speed }: Input): Promise<Output> {
  const { waveform, frames } = await (await opening).run({
    input_ids: new ort.Tensor("int64", BigInt64Array.from(tokens, BigInt), [1, tokens.length]),
    style: new ort.Tensor("float32", style, [1, style.length]),
    speed: new ort.Tensor("float32", [speed], [1]),
    checkpoint: new ort.Tensor("int64", checkpoint, [checkpoint.length]),
  });
  return {
    samples: waveform?.data as Float32Array,
    frames: frames?.data as Float32Array,
  };
}

parentPort?.on("message", async (input: Input | "close") => {
  if (input === "close") {
    await opening.then((session) => session.release()).catch(() => {});
    return parentPort?.close();
  }
  parentPort?.postMessage(
    await speak(input).catch((error) => ({ failure: String(error?.message ?? error) })),
  );
});
