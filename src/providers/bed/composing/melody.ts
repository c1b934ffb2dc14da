import type { Random } from "../../shared/random.ts";
import type { Bar } from "./form.ts";
import { type Key, nearest, passingTones } from "./harmony.ts";

/** The rise and fall of a tune, in semitones from its centre, before it is fitted to a chord. */
export type Motif = readonly number[];

const MOTIF_NOTES = 16;
const REACH = 6;

/** Mostly steps, with an occasional leap that the next note steps back from. */
export function inventMotif(random: Random): Motif {
  const motif = [random.pick([-3, 0, 2])];
  let move = 0;
  while (motif.length < MOTIF_NOTES) {
    const last = motif.at(-1) ?? 0;
    move = Math.abs(move) > 3 ? -2 * Math.sign(move) : random.pick([-3, -2, -2, 2, 2, 3, 5, -5]);
    if (Math.abs(last + move) > REACH) move = -move;
    motif.push(last + move);
  }
  return motif;
}

/** Runs up and down a scale of so many notes, as a jig or a baroque line does. */
export function inventRuns(random: Random, notes: number): Motif {
  const motif = [random.pick([-3, 0, 2])];
  let step = 12 / notes;
  while (motif.length < MOTIF_NOTES) {
    const last = motif.at(-1) ?? 0;
    const stride = random.pick([1, 1, 1, 1, 2]);
    if (random.next() < 0.25) step = -step;
    if (Math.abs(last + stride * step) > REACH + 1) step = -step;
    motif.push(last + stride * step);
  }
  return motif.map(Math.round);
}

/**
 * The pitch for one note of the motif. A phrase is four bars: the motif, then the motif again with
 * its second half turned over, as an answer. Stressed notes belong to the chord.
 */
export function melodyPitch(
  motif: Motif,
  note: { index: number; stressed: boolean; previous: number | undefined },
  place: { bar: Bar; key: Key; centre: number },
): number {
  const { bar, key, centre } = place;
  const offset = motif[(note.index + (bar.position % 2) * (MOTIF_NOTES / 2)) % MOTIF_NOTES] ?? 0;
  const aim = centre + (bar.position % 4 === 3 ? -offset : offset);
  const tones = note.stressed ? bar.chord.tones : passingTones(bar.chord, key);
  const cost = (pitch: number): number =>
    Math.abs(pitch - aim) +
    (pitch === note.previous ? 2.5 : 0) +
    Math.max(0, Math.abs(pitch - (note.previous ?? pitch)) - 5);
  return tones
    .map((tone) => nearest(tone, aim))
    .reduce((best, pitch) => (cost(pitch) < cost(best) ? pitch : best));
}
