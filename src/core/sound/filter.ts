import type { Chunk } from "./sound.ts";

export type Coefficients = readonly [b0: number, b1: number, b2: number, a1: number, a2: number];

/** In silence a filter's state would decay into subnormal numbers, which are a hundred times slower. */
export function unlessNegligible(state: number): number {
  return Math.abs(state) < 1e-30 ? 0 : state;
}

/** Filters in place, and carries its state from one chunk to the next. */
export function biquad(coefficients: Coefficients): (chunk: Chunk) => void {
  // Taken from a plain array, they would be unboxed again at every sample.
  const weights = Float64Array.from(coefficients);
  const states: Float64Array[] = [];
  return (chunk) => {
    for (const [channel, samples] of chunk.entries()) {
      states[channel] ??= new Float64Array(2);
      run(weights, samples, states[channel]);
    }
  };
}

function run(weights: Float64Array, samples: Float32Array, state: Float64Array): void {
  let first = state[0] ?? 0;
  let second = state[1] ?? 0;
  for (let at = 0; at < samples.length; at++) {
    const input = samples[at] ?? 0;
    const output = (weights[0] ?? 0) * input + first;
    first = (weights[1] ?? 0) * input - (weights[3] ?? 0) * output + second;
    second = (weights[2] ?? 0) * input - (weights[4] ?? 0) * output;
    samples[at] = output;
  }
  state.set([first, second].map(unlessNegligible));
}

/** The same filter for another sample rate, by the bilinear transform. It agrees exactly at `hertz`. */
export function atRate(
  [b0, b1, b2, a1, a2]: Coefficients,
  hertz: number,
  from: number,
  to: number,
): Coefficients {
  const ratio = Math.tan((Math.PI * hertz) / from) / Math.tan((Math.PI * hertz) / to);
  const k = (1 - ratio) / (1 + ratio);
  const warp = (c0: number, c1: number, c2: number): [number, number, number] => [
    c0 + c1 * k + c2 * k * k,
    2 * k * (c0 + c2) + c1 * (1 + k * k),
    c0 * k * k + c1 * k + c2,
  ];
  const [b, a] = [warp(b0, b1, b2), warp(1, a1, a2)];
  return [b[0] / a[0], b[1] / a[0], b[2] / a[0], a[1] / a[0], a[2] / a[0]];
}
