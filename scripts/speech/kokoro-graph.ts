// Usage: bun scripts/speech/kokoro-graph.ts MODEL.onnx
// Writes assets/kokoro/graph.br: Kokoro's graph, made faster, with its weights left in the published file.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { MODELS } from "../../src/core/models/models.ts";
import { REPOSITORY } from "../packs/sources.ts";
import { FLOAT, Graph, INT64, type Node } from "./graph.ts";

const GENERATOR = "/decoder/decoder/generator";

const file = readFileSync(process.argv[2] ?? "");
if (Bun.CryptoHasher.hash("sha256", file, "hex") !== MODELS.kokoro.sha256) {
  throw new Error("That is not the model that src/core/models/models.ts names.");
}
const graph = new Graph(file);
const named = (ending: RegExp): Node[] => graph.nodes.filter(({ output }) => ending.test(output[0] ?? ""));
const flat = (value: string): string => graph.add("Reshape", [value, graph.integers(-1)]);

/** The export spells each adaptive instance norm as nine passes over the signal. One operator does it. */
function fuseNorms(): void {
  for (const divide of named(/\/(norm\d|adain\d\.\d)\/Div_1_output_0$/)) {
    const [signal = ""] = graph.source(divide.input[0], "Sub").input;
    for (const scale of graph.readers(divide.output[0])) {
      const shift = graph.source(graph.readers(scale.output[0])[0]?.output[0], "Add");
      const inputs = [signal, flat(scale.input[0] ?? ""), flat(shift.input[1] ?? "")];
      graph.replace(shift, graph.add("InstanceNormalization", inputs, { epsilon: 1e-5 }));
    }
  }
}

/** x + sin²(ax)/a is (u + sin²u)/a for u = ax. The norm before takes the a, and the convolution after the 1/a. */
function foldSnakes(): void {
  for (const sine of named(/\/(resblocks|noise_res)\.\d\/Sin(_\d)?_output_0$/)) {
    const [alpha = "", x] = graph.source(sine.input[0], "Mul").input;
    const [signal = "", ...affine] = graph.source(x, "InstanceNormalization").input;
    const [square] = graph.readers(sine.output[0]);
    const [scaled] = graph.readers(square?.output[0]);
    const [sum] = graph.readers(scaled?.output[0]);
    const conv = graph.source(graph.readers(sum?.output[0])[0]?.output[0], "Conv");
    const timesAlpha = affine.map((value) => graph.add("Mul", [value, flat(alpha)]));
    const u = graph.add("InstanceNormalization", [signal, ...timesAlpha], { epsilon: 1e-5 });
    const sin = graph.add("Sin", [u]);
    conv.input[0] = graph.add("Add", [u, graph.add("Mul", [sin, sin])]);
    conv.input[1] = graph.add("Mul", [conv.input[1] ?? "", scaled?.input[0] ?? ""]);
  }
}

/** The runtime's fastest convolution, in blocks of channels, is only for pictures. These are one row high. */
function convolveAsPictures(): void {
  for (const conv of named(/\/convs\d\.\d\/Conv_output_0$/)) {
    const [signal = "", weights = "", bias = ""] = conv.input;
    const [pad = 0, dilation = 1] = ["pads", "dilations"].map((key) =>
      Number(conv.attribute?.find(({ name }) => name === key)?.ints?.[0]),
    );
    const row = graph.integers(2);
    const inputs = [graph.add("Unsqueeze", [signal, row]), graph.add("Unsqueeze", [weights, row]), bias];
    const picture = graph.add("Conv", inputs, { pads: [0, pad, 0, pad], dilations: [1, dilation] });
    graph.replace(conv, graph.add("Squeeze", [picture, row]));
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

/** A native run cannot be cancelled. It can be made to fail, by spoiling a shape that it reads again and again. */
function addCheckpoints(): void {
  const shape = graph.input("checkpoint", INT64, 3);
  for (const sine of graph.nodes.filter(
    ({ opType, output }) => opType === "Sin" && /^added/.test(output[0] ?? ""),
  )) {
    sine.input[0] = graph.add("Reshape", [sine.input[0] ?? "", shape]);
  }
}

fuseNorms();
foldSnakes();
convolveAsPictures();
convolveForSpectrum();
addCheckpoints();
graph.output("frames", FLOAT, "/encoder/Clip_output_0");
writeFileSync(
  join(REPOSITORY, "assets/kokoro/graph.br"),
  brotliCompressSync(graph.encode(MODELS.kokoro.file)),
);
