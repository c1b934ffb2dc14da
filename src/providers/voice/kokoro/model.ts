import { once } from "node:events";
import { extname, join } from "node:path";
import { Worker } from "node:worker_threads";
import { MediaError } from "../../../core/errors.ts";
import { MODELS, pathOf } from "../../../core/models/models.ts";
import type { ProviderContext } from "../../../core/provider.ts";
import type { Input, Output, Setup } from "./kokoro-worker.ts";
import { nativeAddon } from "./native-library.ts";

/** A server gives the model's memory back after this long without a script. */
const IDLE_MS = 60_000;

interface Thread {
  worker: Worker;
  setup: Setup;
  idleTimer?: ReturnType<typeof setTimeout>;
}

/** Kept for the next line. Requests take turns at a `tool` provider, so it has one caller at a time. */
let thread: Thread | undefined;

/** Starts to load the model, if it is not loaded, so that the caller can prepare its text meanwhile. */
export function warmUp({ scratchFolder }: ProviderContext): Thread {
  if (thread) return thread;
  const checkpoint = new BigInt64Array(new SharedArrayBuffer(3 * BigInt64Array.BYTES_PER_ELEMENT));
  const setup: Setup = { weights: pathOf(MODELS.kokoro), addon: nativeAddon(scratchFolder), checkpoint };
  const file = extname(import.meta.filename) === ".ts" ? "kokoro-worker.ts" : "kokoro-worker.js";
  const worker = new Worker(join(import.meta.dirname, file), { workerData: setup });
  const started: Thread = { worker, setup };
  worker.on("error", () => stop(started)).unref();
  thread = started;
  return started;
}

export async function runModel(input: Input, context: ProviderContext): Promise<Output> {
  const { signal } = context;
  signal.throwIfAborted();
  const running = warmUp(context);
  const { worker } = running;
  clearTimeout(running.idleTimer);
  worker.ref();
  try {
    worker.postMessage(input);
    const [reply] = (await once(worker, "message", { signal })) as [Output | { failure: string }];
    if ("failure" in reply) throw new Error(reply.failure);
    running.idleTimer = setTimeout(() => stop(running), IDLE_MS);
    running.idleTimer.unref?.();
    return reply;
  } catch (cause) {
    stop(running);
    signal.throwIfAborted();
    const fix =
      "Check that 1 GB of memory is free. MEDIA_USE_ONNX=wasm runs it in a slower, more portable way.";
    throw new MediaError("model_failed", `the model failed: ${(cause as Error).message}`, fix, { cause });
  } finally {
    worker.unref();
  }
}

function stop(stopping: Thread): void {
  if (thread === stopping) thread = undefined;
  const { worker, setup } = stopping;
  if (setup.addon === undefined) return void worker.terminate();
  // Terminating a thread inside the library aborts the process. No tensor has this shape, so its run fails
  // within one layer, and then it can leave by itself.
  setup.checkpoint.fill(-1n);
  worker.postMessage("close");
}
