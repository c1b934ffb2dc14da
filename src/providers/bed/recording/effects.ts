import { triangle } from "./arithmetic.ts";
import { SAMPLE_RATE } from "./timing.ts";

/** Adds what it makes of `input` to both sides. `first` counts the frames that it has had before. */
export type Effect = (input: Float32Array, left: Float32Array, right: Float32Array, first: number) => void;

/** An effect remembers in a ring of over a second, which wraps by a mask. */
const MASK = 0xffff;
/** Keeps feedback from decaying into subnormal numbers, which are a hundred times slower. */
const FLOOR = 1e-20;

/** What the ring held `delay` frames before `frame`, which need not be a whole number. */
function between(ring: Float32Array, frame: number, delay: number): number {
  const whole = delay | 0;
  const near = ring[(frame - whole) & MASK] ?? 0;
  return near + (delay - whole) * ((ring[(frame - whole - 1) & MASK] ?? 0) - near);
}

/** Repeats at a dotted eighth, or at half or twice that to stay between 0.2 and 1 s. */
export function echo(bpm: number): Effect {
  const exact = (0.75 * 60) / bpm;
  const delay = Math.round(SAMPLE_RATE * (exact > 1 ? exact / 2 : exact < 0.2 ? exact * 2 : exact));
  const line = new Float32Array(delay);
  return (input, left, right, first) => {
    for (
      let at = 0, place = first % delay;
      at < input.length;
      at++, place = place + 1 < delay ? place + 1 : 0
    ) {
      const heard = line[place] ?? 0;
      line[place] = (input[at] ?? 0) + 0.24 * heard + FLOOR;
      left[at] = (left[at] ?? 0) + 0.84 * heard;
      right[at] = (right[at] ?? 0) + 0.84 * heard;
    }
  };
}

/** A copy on each side, about 18 ms late, which drift in opposite directions. */
export function chorus(): Effect {
  const ring = new Float32Array(MASK + 1);
  return (input, left, right, first) => {
    for (let at = 0; at < input.length; at++) {
      const frame = first + at;
      const drift = 90 * triangle(frame * (0.366 / SAMPLE_RATE) + 0.25);
      ring[frame & MASK] = input[at] ?? 0;
      left[at] = (left[at] ?? 0) + 0.655 * between(ring, frame, 846 + drift);
      right[at] = (right[at] ?? 0) + 0.655 * between(ring, frame, 846 - drift);
    }
  };
}

/**
 * The plate of Dattorro's "Effect Design, Part 1": four all-pass filters that diffuse the input, and a tank of
 * two halves that feed each other. `size` is from 0 to 1.
 */
export function reverb(size: number): Effect {
  const decay = 0.336 + 0.307 * size;
  const ring = new Float32Array(MASK + 1);
  return (input, left, right, first) => {
    // A plate has little above 12 kHz, so it runs at half the rate.
    for (let at = 0; at < input.length; at += 2) {
      const now = (first + at) >> 1;
      feedPlate(ring, now, 0.5 * ((input[at] ?? 0) + (input[at + 1] ?? 0)) + FLOOR, decay);
      addPair(ring, now - LEFT_OUT, 0.186 * leftOfPlate(ring, now), left, at);
      addPair(ring, now - RIGHT_OUT, 0.186 * rightOfPlate(ring, now), right, at);
    }
  };
}

// The lines lie end to end in one ring. Each of these is how far back a line starts, and where the one before ends.
const [IN_1, IN_2, IN_3, IN_4] = [0, 114, 201, 507];
const [A_SWAY, A_FIRST, A_PASS, A_LAST] = [731, 1273, 4864, 6316];
const [B_SWAY, B_FIRST, B_PASS, B_LAST, END] = [9316, 10048, 13449, 15591, 18142];
const [LEFT_OUT, RIGHT_OUT] = [END, END + 4];

function feedPlate(ring: Float32Array, now: number, input: number, decay: number): void {
  let spread = allPass(ring, now - IN_1, tap(ring, now - IN_2 + 1), 0.75, input);
  spread = allPass(ring, now - IN_2, tap(ring, now - IN_3 + 1), 0.75, spread);
  spread = allPass(ring, now - IN_3, tap(ring, now - IN_4 + 1), 0.625, spread);
  spread = allPass(ring, now - IN_4, tap(ring, now - A_SWAY + 1), 0.625, spread);
  // Two lines sway in length, so that the tank does not ring at fixed pitches. That also damps the highs.
  const swayA = between(ring, now, A_FIRST - 19 + 17 * triangle(now / SAMPLE_RATE));
  const swayB = between(ring, now, B_FIRST - 19 + 17 * triangle(now / SAMPLE_RATE + 0.25));
  const intoA = spread + decay * tap(ring, now - END + 1);
  const intoB = spread + decay * tap(ring, now - B_SWAY + 1);
  const midA = decay * tap(ring, now - A_PASS + 1);
  const midB = decay * tap(ring, now - B_PASS + 1);
  ring[(now - A_FIRST) & MASK] = allPass(ring, now - A_SWAY, swayA, -0.67, intoA);
  ring[(now - B_FIRST) & MASK] = allPass(ring, now - B_SWAY, swayB, -0.67, intoB);
  ring[(now - A_LAST) & MASK] = allPass(ring, now - A_PASS, tap(ring, now - A_LAST + 1), 0.69, midA);
  ring[(now - B_LAST) & MASK] = allPass(ring, now - B_PASS, tap(ring, now - B_LAST + 1), 0.69, midB);
}

function leftOfPlate(ring: Float32Array, now: number): number {
  const added = tap(ring, now - 13234) + tap(ring, now - 11050) + tap(ring, now - 16532);
  return (
    added - tap(ring, now - 14048) - tap(ring, now - 3258) - tap(ring, now - 6164) - tap(ring, now - 8456)
  );
}

function rightOfPlate(ring: Float32Array, now: number): number {
  const added = tap(ring, now - 4579) + tap(ring, now - 1938) + tap(ring, now - 7160);
  return (
    added - tap(ring, now - 5325) - tap(ring, now - 11746) - tap(ring, now - 15320) - tap(ring, now - 18044)
  );
}

/** Doubles the rate: feeds the line that starts at `frame`, and adds two frames from the middle of it. */
function addPair(ring: Float32Array, frame: number, input: number, samples: Float32Array, at: number): void {
  const newer = tap(ring, frame - 1);
  const halfway = (9 * (newer + tap(ring, frame - 2)) - input - tap(ring, frame - 3)) / 16;
  ring[frame & MASK] = input;
  samples[at] = (samples[at] ?? 0) + halfway;
  samples[at + 1] = (samples[at + 1] ?? 0) + newer;
}

function tap(ring: Float32Array, frame: number): number {
  return ring[frame & MASK] ?? 0;
}

/** Feeds the line that starts at `frame`, given what has come out of it. */
function allPass(ring: Float32Array, frame: number, delayed: number, gain: number, input: number): number {
  const fed = input - gain * delayed;
  ring[frame & MASK] = fed;
  return delayed + gain * fed;
}
