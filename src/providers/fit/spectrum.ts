/** Samples in one spectrum. */
export const WINDOW = 1024;

const SEMITONES = Array.from({ length: 31 }, (_, at) => at);
/** In semitones from 220 Hz: wide bands in the bass, one a semitone where chords are told, wide again above. */
const EDGES = [-30, -19, -14, -10, -7, -4, -2, ...SEMITONES, 33, 36, 39, 42, 46, 50];
export const BANDS = EDGES.length - 1;

/** Writes the strength of each band of the first `WINDOW` samples, compressed roughly as hearing does. */
export function bandMeter(rate: number): (samples: Float32Array, into: Float32Array) => void {
  const turn = (at: number): number => (2 * Math.PI * at) / WINDOW;
  const cosines = Float64Array.from({ length: WINDOW }, (_, at) => Math.cos(turn(at)));
  const sines = Float64Array.from({ length: WINDOW }, (_, at) => Math.sin(turn(at)));
  const reversed = new Uint16Array(WINDOW);
  for (let at = 1; at < WINDOW; at++)
    reversed[at] = ((reversed[at >> 1] ?? 0) >> 1) | (at & 1 ? WINDOW / 2 : 0);
  const bins = EDGES.map((edge) =>
    Math.min(WINDOW / 2, Math.ceil((220 * 2 ** ((edge - 0.5) / 12) * WINDOW) / rate)),
  );
  const [real, imaginary] = [new Float64Array(WINDOW), new Float64Array(WINDOW)];
  return (samples, into) => {
    for (let at = 0; at < WINDOW; at++)
      real[reversed[at] ?? 0] = (samples[at] ?? 0) * (1 - (cosines[at] ?? 0));
    imaginary.fill(0);
    transform(real, imaginary, cosines, sines);
    for (let band = 0; band < BANDS; band++) {
      let power = 0;
      for (let bin = bins[band] ?? 0; bin < (bins[band + 1] ?? 0); bin++) {
        power += (real[bin] ?? 0) ** 2 + (imaginary[bin] ?? 0) ** 2;
      }
      into[band] = Math.sqrt(Math.sqrt(power));
    }
  };
}

/** The fast Fourier transform, in place, of samples in bit-reversed order. */
function transform(
  real: Float64Array,
  imaginary: Float64Array,
  cosines: Float64Array,
  sines: Float64Array,
): void {
  for (let half = 1; half < WINDOW; half *= 2) {
    for (let offset = 0; offset < half; offset++) {
      const angle = (offset * WINDOW) / (2 * half);
      const cosine = cosines[angle] ?? 0;
      const sine = sines[angle] ?? 0;
      for (let low = offset; low < WINDOW; low += 2 * half) {
        const high = low + half;
        const x = (real[high] ?? 0) * cosine + (imaginary[high] ?? 0) * sine;
        const y = (imaginary[high] ?? 0) * cosine - (real[high] ?? 0) * sine;
        real[high] = (real[low] ?? 0) - x;
        imaginary[high] = (imaginary[low] ?? 0) - y;
        real[low] = (real[low] ?? 0) + x;
        imaginary[low] = (imaginary[low] ?? 0) + y;
      }
    }
  }
}
