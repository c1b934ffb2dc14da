import { mean } from "../../shared/numbers.ts";

export type Mode = "major" | "minor";

/** Pitch classes, from 0 (C) to 11. */
export interface Key {
  tonic: number;
  mode: Mode;
  /** In semitones from the tonic. */
  scale?: readonly number[];
}

/** `tones` are pitch classes: the root, the third (or what stands for it), the fifth, then any others. */
export interface Chord {
  root: number;
  tones: readonly number[];
}

const NOTE_NAMES = ["C", "Db", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"];
const DEGREES: Record<string, number> = { i: 0, ii: 2, iii: 4, iv: 5, v: 7, vi: 9, vii: 11 };
const ADDED: Record<string, number[]> = {
  "": [],
  "6": [9],
  "7": [10],
  "9": [10, 2],
  maj7: [11],
  maj9: [11, 2],
  add9: [2],
};
/** Chords that are not built on a major or minor triad. */
const SHAPES: Record<string, number[]> = {
  sus2: [0, 2, 7],
  sus4: [0, 5, 7],
  "5": [0, 7],
  "7b5": [0, 3, 6, 10],
};
const PENTATONIC = { major: [0, 2, 4, 7, 9], minor: [0, 3, 5, 7, 10] };

export function pitchClass(pitch: number): number {
  return ((pitch % 12) + 12) % 12;
}

export function keyName({ tonic, mode }: Key): string {
  return `${tonic === 1 && mode === "minor" ? "C#" : NOTE_NAMES[tonic]} ${mode}`;
}

/** The pitch class of a note such as "F#" or "bb". */
export function noteNamed(name: string): number {
  const natural = NOTE_NAMES.indexOf(name.charAt(0).toUpperCase());
  return pitchClass(natural + (/^.(#|♯|\W?sharp)/i.test(name) ? 1 : /^.(b|♭|\W?flat)/i.test(name) ? -1 : 0));
}

/** A Roman numeral counted along the major scale, in lower case for a minor chord: "vi7", "bVImaj7", "Vsus4". */
export function chordOf(symbol: string, tonic: number): Chord {
  const [, flat, numeral = "", suffix = ""] = /^(b?)([iv]+|[IV]+)(.*)$/.exec(symbol) ?? [];
  const degree = DEGREES[numeral.toLowerCase()];
  if (degree === undefined || !(suffix in ADDED || suffix in SHAPES)) throw new Error(`no chord ${symbol}`);
  const root = pitchClass(tonic + degree - (flat ? 1 : 0));
  const third = numeral === numeral.toLowerCase() ? 3 : 4;
  const steps = SHAPES[suffix] ?? [0, third, 7, ...(ADDED[suffix] ?? [])];
  return { root, tones: steps.map((step) => pitchClass(root + step)) };
}

/** The pitch of this class that is closest to `pitch`. */
export function nearest(tone: number, pitch: number): number {
  return pitch + pitchClass(tone - pitch + 6) - 6;
}

/** The close voicing, low to high, that moves least from the one before and stays near `centre`. */
export function leadVoices(chord: Chord, centre: number, previous: readonly number[] = []): number[] {
  // The bass has the root, so a ninth chord can do without it.
  const tones = chord.tones.length > 4 ? chord.tones.slice(1) : chord.tones;
  const voicings = Array.from({ length: 15 }, (_, offset) => centre - 11 + offset).map((floor) =>
    tones.map((tone) => floor + pitchClass(tone - floor)).sort((a, b) => a - b),
  );
  const cost = (voicing: number[]): number => {
    const moves = voicing.map((pitch) => Math.min(12, ...previous.map((old) => Math.abs(old - pitch))));
    const rubs = voicing.filter((pitch) => voicing.includes(pitch + 1)).length;
    return Math.abs(mean(voicing) - centre) * 0.8 + moves.reduce((sum, move) => sum + move, 0) + rubs * 6;
  };
  return voicings.reduce((best, voicing) => (cost(voicing) < cost(best) ? voicing : best));
}

/** What a tune may pass through: the chord, and the notes of the key's scale that do not rub against it. */
export function passingTones(chord: Chord, key: Key): number[] {
  const scale = (key.scale ?? PENTATONIC[key.mode]).map((step) => pitchClass(key.tonic + step));
  // A genre's scale keeps its own semitones, and gives way only to a chord's altered notes.
  const firm = chord.tones.filter((tone) => !(key.scale && scale.includes(tone)));
  const rubs = (tone: number): boolean => firm.some((own) => [1, 11].includes(pitchClass(tone - own)));
  return [...chord.tones, ...scale.filter((tone) => !rubs(tone))];
}
