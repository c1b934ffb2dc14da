import type { Mode } from "./composing/harmony.ts";
import type { InstrumentName } from "./instruments.ts";

/** How full a section is: the intro and breaks are quiet, a verse is steady, a chorus is full. */
export const [QUIET, STEADY, FULL] = [0, 1, 2];

/**
 * One player. A pattern has a character for each sixteenth note, and repeats; `|` parts its bars,
 * `-` holds the note before and `.` rests. What strikes a note depends on the role:
 * - `chords`, `pad`, `drum`: `X` accented, `x` plain, `o` soft. A pad holds the notes that two chords share.
 * - `arpeggio`: a digit, counting up the chord's voicing and on into the next octave.
 * - `bass`: `1`, `3`, `5` or `8` of the chord, or `>` for a step towards the next root. Also `^` for the fifth
 *   above, `4`, `6` and `7` (flat) above the root, `<` for the semitone under the next root, and `n` for that root.
 * - `riff`: as `bass`, by a player who carries the harmony.
 * - `melody`: `x`. The pattern is the rhythm of the motif.
 * - `fill`: as `drum`, in the last bar of a section that leads up.
 * - `accent`: as `drum`, in the first bar of a section.
 */
export interface Part {
  role: "chords" | "pad" | "arpeggio" | "bass" | "riff" | "melody" | "drum" | "fill" | "accent";
  instrument: InstrumentName;
  pattern: string;
  /** The quietest section that it plays in. */
  enters: number;
  /** Decibels. */
  gain: number;
  /** The MIDI key that it plays around. */
  centre?: number;
  /** Semitones above each note that sound with it, as in octaves or power chords. */
  stack?: readonly number[];
  /** Notes ring to the end of the bar, as under a piano's pedal. */
  ring?: boolean;
  /** A chord's notes follow one another, as on a guitar. */
  strum?: boolean;
  /** From -1 (left) to 1. */
  pan?: number;
  /** From 0 to 1: how far its filter is closed. */
  mellow?: number;
  /** From 0 to 1: how much goes to a dotted-eighth delay. */
  echo?: number;
}

export const part = (
  role: Part["role"],
  instrument: Part["instrument"],
  pattern: string,
  enters: number,
  gain: number,
  more: Partial<Part> = {},
): Part => ({ role, instrument, pattern, enters, gain, ...more });

/** Beats to a bar, and sixteenths to a beat. The tempo of 6/8 counts dotted quarters. */
const METERS = {
  "4/4": { beats: 4, steps: 4 },
  "3/4": { beats: 3, steps: 4 },
  "6/8": { beats: 2, steps: 6 },
};

export function meterOf({ meter = "4/4" }: Mood): { name: string; beats: number; steps: number } {
  return { name: meter, ...METERS[meter] };
}

export interface Harmony {
  mode: Mode;
  /**
   * A chord to a bar. Of those with four, a bed takes one for its verse and another for its chorus.
   * A longer one, such as a twelve-bar blues, runs on through all the sections.
   */
  progressions: readonly string[];
  /** The last two bars, and the chord that it ends on. */
  cadence: string;
  /** What tunes move through, in semitones from the tonic. By default, the mode's pentatonic scale. */
  scale?: readonly number[];
}

export interface Mood extends Harmony {
  /** The style under its common names. */
  label: string;
  bpm: number;
  meter?: keyof typeof METERS;
  /** A genre's harmony in the other mode, if it can be played so. */
  turned?: Harmony;
  /** How late every second eighth falls, in sixteenths: 0.67 makes triplets. */
  shuffle?: number;
  /** How late every second sixteenth falls, as a share of a sixteenth. */
  swing?: number;
  /** From 0 to 1. */
  reverb: number;
  /** How hard the players strike, as a MIDI velocity. */
  touch: number;
  /** In order of prominence: an instrument that is asked for takes over the first part that suits it. */
  parts: readonly Part[];
}
