// Runtimes differ in the last bit of a power or a sine. Rounding those to 32 bits keeps a bed's bytes the same.

/** A ratio of pitches, or a time in seconds. */
export function fromCents(cents: number): number {
  return Math.fround(2 ** (cents / 1200));
}

export function hertzOf(cents: number): number {
  return 440 * fromCents(cents - 6900);
}

/** The gain that is left after an attenuation. */
export function fromCentibels(centibels: number): number {
  return Math.fround(Math.exp((-Math.LN10 / 200) * centibels));
}

export function sine(angle: number): number {
  return Math.fround(Math.sin(angle));
}

/** A triangle wave from -1 to 1 that starts at 0, rising. */
export function triangle(turns: number): number {
  const phase = turns + 0.25;
  return 1 - 4 * Math.abs(phase - Math.floor(phase) - 0.5);
}

/** Adds so many frames at a gain that glides. It takes four at a time, which is nearly twice as fast. */
export function mix(
  source: Float32Array,
  from: number,
  sum: Float32Array,
  to: number,
  frames: number,
  firstGain: number,
  lastGain: number,
): void {
  const step = (4 * (lastGain - firstGain)) / frames;
  // `| 0` tells the compiler that these are whole numbers. Otherwise it converts and checks them at every frame.
  const end = (to + frames) | 0;
  for (let read = from | 0, at = to | 0, gain = firstGain; at < end; read += 4, at += 4, gain += step) {
    sum[at] = (sum[at] ?? 0) + gain * (source[read] ?? 0);
    sum[at + 1] = (sum[at + 1] ?? 0) + gain * (source[read + 1] ?? 0);
    sum[at + 2] = (sum[at + 2] ?? 0) + gain * (source[read + 2] ?? 0);
    sum[at + 3] = (sum[at + 3] ?? 0) + gain * (source[read + 3] ?? 0);
  }
}
