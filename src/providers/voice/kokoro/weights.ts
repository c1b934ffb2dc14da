import { closeSync, openSync, readSync, statSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import { readEmbedded } from "../../../core/embedded.ts";

/** What the embedded graph calls the file of its weights. It leaves room for the real name. */
export const WEIGHTS_PLACEHOLDER = "w".repeat(200);

/**
 * The graph that scripts/speech/kokoro-graph.ts wrote, for weights of this name, such as a link's target in a
 * Hugging Face cache. The name is padded to `.///NAME`, so that no length in the graph changes.
 */
export function graphFor(fileName: string): Buffer {
  const graph = brotliDecompressSync(readEmbedded("kokoro/graph.br")).toString("latin1");
  if (fileName === WEIGHTS_PLACEHOLDER) return Buffer.from(graph, "latin1");
  const path = `.${Buffer.from(fileName)
    .toString("latin1")
    .padStart(WEIGHTS_PLACEHOLDER.length - 1, "/")}`;
  return Buffer.from(graph.split(WEIGHTS_PLACEHOLDER).join(path), "latin1");
}

/** WebAssembly takes a file only as an array, of which it copies one part at a time. This spares holding all 326 MB. */
export function readOnDemand(path: string): Uint8Array {
  let buffer = Buffer.alloc(0);
  const subarray = (from: number, to: number): Uint8Array => {
    if (buffer.length < to - from) buffer = Buffer.allocUnsafe(to - from);
    const descriptor = openSync(path, "r");
    try {
      return buffer.subarray(0, readSync(descriptor, buffer, 0, to - from, from));
    } finally {
      closeSync(descriptor);
    }
  };
  const byteLength = statSync(path).size;
  return Object.defineProperties(new Uint8Array(), {
    byteLength: { value: byteLength },
    subarray: { value: subarray },
  });
}
