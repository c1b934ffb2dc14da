import {
  air,
  at,
  bandpass,
  decay,
  drive,
  fade,
  glide,
  lowpass,
  many,
  mix,
  noise,
  pitchOf,
  random,
  ring,
  type Signal,
  samplesIn,
  shape,
  swell,
  tone,
  type Wave,
  wander,
} from "./signal.ts";
import type { Note } from "./sources.ts";
import { room } from "./space.ts";

// Pieces that several recipes share.

/** Ratios of the partials of struck things. */
export const BAR = [1, 2.76, 5.4, 8.93];
export const BELL = [1, 2, 2.4, 3, 4.2, 5.4];
export const DISC = [1, 1.59, 2.14, 2.3, 2.92];

/** General MIDI programs. */
export const GM = {
  piano: 0,
  musicBox: 10,
  vibraphone: 11,
  marimba: 12,
  tubularBells: 14,
  churchOrgan: 19,
  steelGuitar: 25,
  pizzicato: 45,
  harp: 46,
  timpani: 47,
  strings: 48,
  choir: 52,
  orchestraHit: 55,
  trumpet: 56,
  trombone: 57,
  frenchHorn: 60,
  brass: 61,
  warmPad: 89,
};

/** Notes one after another, `step` seconds apart. A step of 0 gives a chord. */
export function run(midiNotes: number[], step: number, seconds: number, start = 0): Note[] {
  return midiNotes.map((note, index) => [start + index * step, note, seconds]);
}

/** Air rushing past, brightest at its loudest. */
export function rush(seconds: number, low: number, high: number, peakAt = 0.5): Signal {
  const centre = (progress: number): number =>
    glide(
      low,
      high,
      low * 1.2,
    )(progress < peakAt ? progress / peakAt / 2 : 1 - (1 - progress) / (1 - peakAt) / 2);
  const body = at(
    0,
    air(seconds, (progress) => centre(progress) / 3, 1),
    0.6,
  );
  return swell(mix(at(0, air(seconds, centre, 1.6)), body), peakAt, 4);
}

/** Two hard things meeting. */
export function clack(frequency: number, seconds = 0.03): Signal {
  return mix(
    at(0, decay(air(seconds, frequency * 1.5, 0.8), 0.0002)),
    at(0, ring(seconds * 1.3, frequency, DISC), 0.6),
  );
}

/** A weight landing: a falling bass note under a puff of noise. */
export function thump(seconds: number, frequency: number, brightness = 500): Signal {
  const pitch = (progress: number): number => frequency * (1 + 1.4 * Math.exp((-progress * seconds) / 0.025));
  const puff = decay(lowpass(noise(Math.min(seconds, 0.25)), brightness));
  return mix(drive(decay(tone(seconds, pitch), 0.002), 1.8), at(0, puff, 0.5));
}

/** A key going down and, more quietly, coming up. */
export function keystroke(frequency: number): Signal {
  const down = mix(
    at(0, clack(frequency * 2.2, 0.015), 0.5),
    at(0.007, clack(frequency, 0.05)),
    at(0.007, ring(0.06, frequency / 4.5), 0.45),
  );
  return mix(down, at(random(0.06, 0.085), clack(frequency * 1.6, 0.025), 0.4));
}

/** Uneven strokes, with a pause between words. */
export function typing(seconds: number, gap: number, stroke: () => Signal): Signal {
  const strokes: Signal[] = [];
  for (let time = 0; time < seconds; time += gap * random(0.6, 1.4) * (strokes.length % 6 === 0 ? 1.9 : 1)) {
    strokes.push(at(time, stroke(), random(0.55, 1)));
  }
  return mix(...strokes);
}

/** A bubble bursting rises in pitch as it dies. */
export function bubble(frequency: number, seconds = 0.12): Signal {
  return decay(tone(seconds, glide(frequency, frequency * 2.4, frequency * 3)), 0.002);
}

export function beep(seconds: number, frequency: number, wave: Wave = "sine"): Signal {
  return fade(lowpass(tone(seconds, frequency, wave), 6000), 0.004, 0.012);
}

/** Eight-bit notes, back to back. */
export function chiptune(midiNotes: number[], step: number): Signal {
  return many(midiNotes.length, (progress, index) => {
    const frequency = pitchOf(midiNotes[index] ?? 0);
    return at(
      index * step,
      progress < 1 ? beep(step, frequency, "square") : decay(beep(step * 8, frequency, "square")),
    );
  });
}

/** Tiny random snaps, as of paper fibres or embers. */
export function crackle(seconds: number, perSecond: number, low: number, high: number): Signal {
  const sum = noise(seconds + 0.02).fill(0);
  for (let count = 0; count < seconds * perSecond; count++) {
    const snap = at(0, decay(air(random(0.003, 0.015), random(low, high), 0.8), 0.0001), random() ** 3);
    const start = Math.floor(random(0, sum.length - snap.length));
    sum.set(mix(sum.subarray(start, start + snap.length), snap), start);
  }
  return sum;
}

/** Something dragged over a rough surface. */
export function friction(seconds: number, centre: number, q = 0.7): Signal {
  return shape(
    air(seconds, wander(centre * 0.8, centre * 1.25, 5), q),
    wander(0.35, 1, Math.ceil(seconds * 120)),
  );
}

/** High notes of a pentatonic scale, scattered and fading. */
export function glitter(seconds: number, count: number): Signal {
  const scale = [93, 96, 98, 100, 103, 105, 108, 110, 112];
  return many(count, (progress) => {
    const frequency = pitchOf(scale[Math.floor(random(0, scale.length))] ?? 96);
    return at(
      seconds * progress ** 1.4 + random(0, 0.02),
      ring(random(0.25, 0.6), frequency, [1, 2.76]),
      random(0.4, 1) * (1 - 0.8 * progress),
    );
  });
}

/** Slightly detuned saws, which make one thick note. */
export function saws(seconds: number, pitch: (progress: number) => number): Signal {
  return mix(
    ...[0.991, 0.997, 1.004, 1.01].map((detune) =>
      tone(seconds, (progress) => pitch(progress) * detune, "saw"),
    ),
  );
}

/** Broken digital audio: scraps of tone and coarse noise, each repeated a few times, with gaps. */
export function stutter(seconds: number): Signal {
  const scraps: Signal[] = [];
  for (let time = 0; time < seconds; time += random(0, 0.025)) {
    const length = random(0.012, 0.04);
    const hold = Math.ceil(random(1, 30));
    const coarse = noise(length).map((_, index, all) => all[index - (index % hold)] ?? 0);
    const scrap = random() < 0.5 ? coarse : tone(length, 80 * 2 ** random(0, 5.5), "square");
    const level = random(0.35, 1);
    for (let repeats = random(0, 4); repeats > 0 && time < seconds; repeats--, time += length * 1.2) {
      scraps.push(at(time, fade(scrap, 0.0005), level));
    }
  }
  return lowpass(mix(...scraps), 10_000);
}

/** Grows to its very end, fastest in the last moments, so that the peak can sit on a cut. */
export function climb(signal: Signal): Signal {
  return fade(
    shape(signal, (progress) => 0.55 * progress ** 1.5 + 0.45 * progress ** 20),
    0.01,
  );
}

/** A stretch of a recording, faded at both ends. */
export function excerpt(recording: Signal, from: number, to: number, fadeIn = 0.01): Signal {
  return fade(recording.slice(samplesIn(from), samplesIn(to)), fadeIn, Math.max(fadeIn, (to - from) / 8));
}

/** A recording that was cut to loop, played end to end. */
export function looped(loop: Signal, times: number): Signal {
  return new Float32Array(loop.length * times).map((_, index) => loop[index % loop.length] ?? 0);
}

/** Takes of one action, such as a footstep, at a human and so slightly uneven pace. */
export function takes(count: number, seconds: number, take: (index: number) => Signal): Signal {
  return many(count, (_, index) => at(seconds * (index + random(0, 0.05)), take(index), random(0.75, 1)));
}

/** A struck object, by the frequency, ringing time and level of each of its modes. */
export function modes(...list: [frequency: number, seconds: number, level: number][]): Signal {
  return mix(
    ...list.map(([frequency, seconds, level]) => at(0, decay(tone(seconds, frequency), 0.0003), level)),
  );
}

/** Colours a sound with the resonances of the body that it passes through. */
export function through(signal: Signal, q: number, ...frequencies: number[]): Signal {
  return mix(...frequencies.map((frequency) => bandpass(signal, frequency, q)));
}

/** In a room, in mono: a dry synthetic knock sounds like a drum machine. */
export function indoors(signal: Signal, seconds = 0.35, wet = 0.25): Signal {
  return room(signal, seconds, wet)[0];
}

/** A knock on something dull, such as a board or a floor: noise in its resonances, which has no clear pitch. */
export function knock(seconds: number, q: number, ...frequencies: number[]): Signal {
  const blow = mix(decay(noise(seconds), 0.0002), new Float32Array(samplesIn(seconds * 1.5)));
  return mix(...frequencies.map((frequency) => at(0, bandpass(blow, frequency * random(0.96, 1.04), q))));
}

/** Takes of one action at a loose pace, which differ in force. */
export function loosely(count: number, seconds: number, take: (index: number) => Signal): Signal {
  return many(count, (_, index) => at(seconds * (index + random(0, 0.22)), take(index), random(0.5, 1)));
}
