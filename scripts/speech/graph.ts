import { createRequire } from "node:module";
import type { onnx } from "../../node_modules/onnxruntime-web/lib/onnxjs/ort-schema/protobuf/onnx.d.ts";
import { packagePath } from "../packs/sources.ts";

const { ModelProto }: typeof onnx = createRequire(import.meta.url)(
  packagePath("onnxruntime-web/lib/onnxjs/ort-schema/protobuf/onnx.js"),
).onnx;

export type Node = onnx.INodeProto & { opType: string; input: string[]; output: string[] };

/** From ONNX's TensorProto.DataType, AttributeProto.AttributeType and TensorProto.DataLocation. */
export const FLOAT = 1;
export const INT64 = 7;
const ATTRIBUTE = { float: 1, int: 2, ints: 7 };
const EXTERNAL = 1;
/** Shapes and indices must be in the graph itself, for the runtime to infer shapes. */
const LARGEST_INLINE_BYTES = 256;

/** An ONNX model whose nodes can be replaced. Values go by their names. */
export class Graph {
  readonly nodes: Node[];
  readonly #file: Buffer;
  readonly #model: onnx.ModelProto;
  readonly #graph: onnx.GraphProto;
  #count = 0;

  constructor(file: Buffer) {
    this.#file = file;
    this.#model = ModelProto.decode(file);
    this.#graph = this.#model.graph as onnx.GraphProto;
    this.nodes = this.#graph.node as Node[];
  }

  /** The node that computes a value, which must be of that kind. */
  source(value: string | undefined, opType: string): Node {
    const node = this.nodes.find(({ output }) => output.includes(value ?? ""));
    if (node?.opType !== opType) throw new Error(`${value} comes from ${node?.opType}, not ${opType}`);
    return node;
  }

  readers(value: string | undefined): Node[] {
    return this.nodes.filter(({ input }) => input.includes(value ?? ""));
  }

  floats(name: string | undefined): Float32Array {
    return new Float32Array(Uint8Array.from(this.#tensor(name).rawData ?? []).buffer);
  }

  /** The same weights in another shape. */
  reshaped(name: string | undefined, reshape: (dims: number[]) => number[]): string {
    const tensor = this.#tensor(name);
    const copy = { ...tensor, name: this.#newName(), dims: reshape((tensor.dims ?? []).map(Number)) };
    this.#graph.initializer.push(copy);
    return copy.name;
  }

  constant(values: Float32Array | BigInt64Array, dims: number[] = [values.length]): string {
    const name = this.#newName();
    const dataType = values instanceof Float32Array ? FLOAT : INT64;
    this.#graph.initializer.push({ name, dims, dataType, rawData: new Uint8Array(values.buffer) });
    return name;
  }

  integers(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  /** Adds a node, and gives its value. */
  add(opType: string, input: string[], attributes: Record<string, number | number[]> = {}): string {
    const output = this.#newName();
    const attribute = Object.entries(attributes).map(([name, value]) => {
      if (Array.isArray(value)) return { name, type: ATTRIBUTE.ints, ints: value };
      return Number.isInteger(value)
        ? { name, type: ATTRIBUTE.int, i: value }
        : { name, type: ATTRIBUTE.float, f: value };
    });
    this.nodes.push({ opType, input, output: [output], attribute });
    return output;
  }

  /** The two halves of a vector. */
  halves(value: string): [string, string] {
    const output: [string, string] = [this.add("Split", [value], { num_outputs: 2 }), this.#newName()];
    this.source(output[0], "Split").output = output;
    return output;
  }

  /** Whatever read the node's value reads this one instead. */
  replace(node: Node, value: string): void {
    for (const reader of this.readers(node.output[0])) {
      reader.input = reader.input.map((name) => (name === node.output[0] ? value : name));
    }
  }

  input(name: string, elemType: number): string {
    this.#graph.input.push({ name, type: { tensorType: { elemType } } });
    return name;
  }

  forgetShapeOf(input: string): void {
    delete this.#graph.input.find(({ name }) => name === input)?.type?.tensorType?.shape;
  }

  output(name: string, elemType: number, value: string): void {
    this.nodes.push({ opType: "Identity", input: [value], output: [name] });
    this.#graph.output.push({ name, type: { tensorType: { elemType } } });
  }

  /** The model without dead nodes, and with each weight as its place in the file that it was read from. */
  encode(location: string): Uint8Array {
    const sources = new Map(this.nodes.flatMap((node) => node.output.map((name) => [name, node] as const)));
    const live = new Set<Node>();
    const visit = (name: string): void => {
      const node = name ? sources.get(name) : undefined;
      if (!node || live.has(node)) return;
      node.input.forEach(visit);
      live.add(node);
    };
    for (const { name } of this.#graph.output) visit(name ?? "");
    const used = new Set([...live].flatMap(({ input }) => input));
    const initializer = this.#graph.initializer
      .filter(({ name }) => used.has(name ?? ""))
      .map((tensor) => this.#byReference(tensor, location));
    const graph = { ...this.#graph, node: [...live], initializer, valueInfo: [] };
    return ModelProto.encode({ ...this.#model, graph }).finish();
  }

  #byReference(tensor: onnx.ITensorProto, location: string): onnx.ITensorProto {
    const { name, dims, dataType, rawData } = tensor;
    if (rawData?.buffer !== this.#file.buffer || rawData.length <= LARGEST_INLINE_BYTES) return tensor;
    const place = { location, offset: rawData.byteOffset - this.#file.byteOffset, length: rawData.length };
    const externalData = Object.entries(place).map(([key, value]) => ({ key, value: String(value) }));
    return { name, dims, dataType, dataLocation: EXTERNAL, externalData };
  }

  #tensor(name: string | undefined): onnx.ITensorProto {
    const tensor = this.#graph.initializer.find((each) => each.name === name);
    if (!tensor) throw new Error(`${name} is no constant`);
    return tensor;
  }

  #newName(): string {
    return `added_${this.#count++}`;
  }
}
