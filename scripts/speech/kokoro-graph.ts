// Usage: bun scripts/speech/kokoro-graph.ts MODEL.onnx
// Writes assets/kokoro/graph.br: Kokoro's graph, made faster, with its weights left in the published file.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { MODELS } from "../../src/core/models/models.ts";
import { WEIGHTS_PLACEHOLDER } from "../../src/providers/voice/kokoro/weights.ts";
import { REPOSITORY } from "../packs/sources.ts";
import { FLOAT, Graph, INT64, type Node } from "./graph.ts";

const GENERATOR = "/decoder/decoder/generator";

const file = readFileSync(process.argv[2] ?? "");
if (Bun.CryptoHasher.hash("sha256", file, "hex") !== MODELS.kokoro.sha256) {
  throw new Error("That is not the model that src/core/models/models.ts names.");
}
const graph = new Graph(file);
const named = (ending: RegExp): Node[] => graph.nodes.filter(({ output }) => ending.test(output[0] ?? ""));
const next = (node: Node, opType: string): Node =>
  graph.source(graph.readers(node.output[0])[0]?.output[0], opType);

/**
 * The export spells each adaptive instance norm as nine passes over the signal. One operator does it.
 * Gives each norm's last node, and a function that makes the same norm, times a factor for each channel.
 */
function adaptiveNorms(): { last: Node; fused(factors?: string): string }[] {
  const divisions = named(/\/(norm\d|adain\d\.\d)\/Div_1_output_0$/);
  return divisions.flatMap((divide) =>
    graph.readers(divide.output[0]).map((scale) => {
      const last = next(scale, "Add");
      // A dense layer turns the style into the scales, less 1, and then the shifts.
      const dense = graph.source(
        graph.source(graph.source(last.input[1], "Slice").input[0], "Unsqueeze").input[0],
        "Gemm",
      );
      const [style = "", weights = "", bias = ""] = dense.input;
      const ones = graph.floats(bias).map((_, at, all) => Number(at < all.length / 2));
      const fused = (factors?: string): string => {
        const [signal = ""] = graph.source(divide.input[0], "Sub").input;
        const inputs = [style, weights, graph.add("Add", [bias, graph.constant(ones)])];
        let affine = graph.add("Reshape", [graph.add("Gemm", inputs, { transB: 1 }), graph.integers(-1)]);
        if (factors)
          affine = graph.add("Mul", [affine, graph.add("Concat", [factors, factors], { axis: 0 })]);
        return graph.add("InstanceNormalization", [signal, ...graph.halves(affine)], { epsilon: 1e-5 });
      };
      return { last, fused };
    }),
  );
}

/** In the vocoder, each norm leads to a snake, x + sin²(ax)/a, and that to a convolution. */
function fuseLayers(): void {
  // A native run cannot be cancelled. It can be made to fail, by spoiling a shape that each layer reads.
  const checkpoint = graph.input("checkpoint", INT64);
  const row = graph.integers(2);
  for (const { last, fused } of adaptiveNorms()) {
    if (!last.output[0]?.startsWith(GENERATOR)) {
      graph.replace(last, fused());
      continue;
    }
    const timesAlpha = graph.readers(last.output[0]).find(({ opType }) => opType === "Mul") as Node;
    const overAlpha = next(next(next(timesAlpha, "Sin"), "Pow"), "Mul");
    const conv = next(next(overAlpha, "Add"), "Conv");
    // The snake is (u + sin²u)/a for u = ax. The norm takes the a, and the convolution's weights the 1/a.
    const norm = fused(graph.reshaped(timesAlpha.input[0], ([, channels = 0]) => [channels]));
    // The runtime's fastest convolution, in blocks of channels, is only for pictures. These are one row high.
    const u = graph.add("Unsqueeze", [graph.add("Reshape", [norm, checkpoint]), row]);
    const sine = graph.add("Sin", [u]);
    const snake = graph.add("Add", [u, graph.add("Mul", [sine, sine])]);
    const [weights, inverse] = [conv.input[1], overAlpha.input[0]].map((name) =>
      graph.reshaped(name, (dims) => dims.toSpliced(2, 0, 1)),
    ) as [string, string];
    const [pad = 0, dilation = 1] = ["pads", "dilations"].map((key) =>
      Number(conv.attribute?.find(({ name }) => name === key)?.ints?.[0]),
    );
    const inputs = [snake, graph.add("Mul", [weights, inverse]), conv.input[2] ?? ""];
    const picture = graph.add("Conv", inputs, { pads: [0, pad, 0, pad], dilations: [1, dilation] });
    graph.replace(conv, graph.add("Squeeze", [picture, row]));
  }
}

/** A fifth of the nodes only work out these constants, and each node slows the loading. */
function fixAttentionShapes(): void {
  const [heads, size] = [12, 64];
  for (const reshape of named(/\/attention(_\d+)?\/Reshape(_\d)?_output_0$/)) {
    const joinsHeads = reshape.output[0]?.endsWith("Reshape_3_output_0");
    reshape.input[1] = graph.integers(0, 0, ...(joinsHeads ? [heads * size] : [heads, size]));
  }
  for (const scale of named(/\/attention(_\d+)?\/Sqrt_1_output_0$/)) {
    graph.replace(scale, graph.constant(Float32Array.of(size ** -0.25)));
  }
}

/** The runtime's STFT is slow for a window of 20 samples. A convolution with each frequency is the same sum. */
function convolveForSpectrum(): void {
  const stft = graph.source(`${GENERATOR}/STFT_output_0`, "STFT");
  const window = graph.floats(stft.input[2]);
  const bins = window.length / 2 + 1;
  const signal = graph.add("Unsqueeze", [stft.input[0] ?? "", graph.integers(1)]);
  const parts = { Gather_4: Math.cos, Gather_5: (angle: number) => -Math.sin(angle) };
  for (const [part, wave] of Object.entries(parts)) {
    const weights = Float32Array.from({ length: bins * window.length }, (_, at) => {
      const [bin, sample] = [Math.floor(at / window.length), at % window.length];
      return (
        ((window[sample] ?? 0) * Math.round(1e12 * wave((2 * Math.PI * bin * sample) / window.length))) / 1e12
      );
    });
    const sum = graph.add("Conv", [signal, graph.constant(weights, [bins, 1, window.length])], {
      strides: [5],
    });
    // The phase is the arctangent of one part over the other, so they must never both be zero.
    const nonZero = graph.add("Add", [sum, graph.constant(Float32Array.of(1e-20))]);
    graph.replace(graph.source(`${GENERATOR}/${part}_output_0`, "Gather"), nonZero);
  }
}

fuseLayers();
fixAttentionShapes();
// Given shapes, the runtime spends a second of loading in search of buffers of equal size, and finds few.
graph.forgetShapeOf("input_ids");
convolveForSpectrum();
graph.output("frames", FLOAT, "/encoder/Clip_output_0");
writeFileSync(
  join(REPOSITORY, "assets/kokoro/graph.br"),
  brotliCompressSync(graph.encode(WEIGHTS_PLACEHOLDER)),
);
