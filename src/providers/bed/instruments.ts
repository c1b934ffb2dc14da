/** What a request can ask for, or rule out, by name. */
// biome-ignore format: a table
export type Family =
  | "piano" | "electric piano" | "guitar" | "ukulele" | "marimba" | "vibraphone" | "bells" | "music box"
  | "harp" | "strings" | "pizzicato" | "cello" | "brass" | "flute" | "clarinet" | "synth" | "pad" | "bass" | "drums"
  | "claps" | "harpsichord" | "organ" | "pipe organ" | "accordion" | "harmonica" | "violin" | "choir" | "trumpet" | "trombone" | "tuba"
  | "saxophone" | "whistling" | "shakuhachi" | "sitar" | "banjo" | "koto" | "kalimba" | "steel pan" | "congas"
  | "distorted guitar" | "bongos" | "sleigh bells";

export interface Instrument {
  family: Family;
  /** General MIDI program, or the kit where `drum` is set. */
  program: number;
  bank?: number;
  drum?: boolean;
  /** The keys that the embedded soundfont holds. A drum has one. */
  keys: readonly [low: number, high: number];
  /** Decibels that bring it to the loudness of the others, so that one can stand in for another. */
  trim: number;
  /** It is in the genres' soundfont, which keeps only the samples of these keys, and stretches them over the rest. */
  sampled?: readonly number[];
}

const pitched = (family: Family, program: number, low: number, high: number, trim: number): Instrument => ({
  family,
  program,
  keys: [low, high],
  trim,
});
const drum = (kit: number, key: number, family: Family = "drums"): Instrument => ({
  family,
  program: kit,
  drum: true,
  keys: [key, key],
  trim: 0,
});
const sparse = (instrument: Instrument, ...sampled: number[]): Instrument => ({
  ...instrument,
  sampled: instrument.drum ? [instrument.keys[0]] : sampled,
});
const [STANDARD, TR_808, BRUSHES, ORCHESTRA] = [0, 25, 40, 48];

/** After adding one, run scripts/bed/trim-soundfont.ts. To change one is to change the beds that it plays in. */
export const INSTRUMENTS = {
  piano: pitched("piano", 0, 31, 91, 6),
  rhodes: pitched("electric piano", 4, 45, 88, 2),
  celesta: pitched("bells", 8, 60, 96, 6),
  glockenspiel: pitched("bells", 9, 67, 96, 5),
  musicBox: pitched("music box", 10, 60, 91, 2),
  vibraphone: pitched("vibraphone", 11, 53, 89, 5),
  marimba: pitched("marimba", 12, 48, 89, 5),
  ukulele: { ...pitched("ukulele", 24, 55, 84, 2), bank: 8 },
  steelGuitar: pitched("guitar", 25, 43, 84, 8),
  cleanGuitar: pitched("guitar", 27, 52, 84, 2),
  mutedGuitar: pitched("guitar", 28, 48, 79, 10),
  uprightBass: pitched("bass", 32, 28, 55, 1),
  electricBass: pitched("bass", 33, 28, 55, 1),
  synthBass: pitched("bass", 38, 28, 57, 5),
  subBass: { ...pitched("bass", 80, 28, 55, -5), bank: 8 },
  cello: pitched("cello", 42, 48, 72, 3),
  pizzicato: pitched("pizzicato", 45, 48, 84, 5),
  harp: pitched("harp", 46, 48, 91, 5),
  timpani: pitched("drums", 47, 36, 53, 7),
  strings: pitched("strings", 48, 31, 88, 4),
  slowStrings: pitched("strings", 49, 31, 88, 1),
  synthStrings: pitched("pad", 50, 48, 84, 0),
  horns: pitched("brass", 60, 48, 74, 2),
  clarinet: pitched("clarinet", 71, 55, 84, 4),
  flute: pitched("flute", 73, 62, 88, 2),
  square: pitched("synth", 80, 36, 91, -2),
  saw: pitched("synth", 81, 48, 88, -1),
  warmPad: pitched("pad", 89, 36, 84, 9),
  polysynth: pitched("synth", 90, 48, 84, 7),
  haloPad: pitched("pad", 94, 48, 88, 4),
  taiko: pitched("drums", 116, 48, 48, 6),
  kick: drum(STANDARD, 36),
  rim: drum(STANDARD, 37),
  snare: drum(STANDARD, 38),
  clap: drum(STANDARD, 39, "claps"),
  hat: drum(STANDARD, 42),
  tom: drum(STANDARD, 45),
  openHat: drum(STANDARD, 46),
  crash: drum(STANDARD, 49),
  tambourine: drum(STANDARD, 54),
  woodblock: drum(STANDARD, 76),
  shaker: drum(STANDARD, 82),
  kick808: drum(TR_808, 36),
  snare808: drum(TR_808, 38),
  hat808: drum(TR_808, 42),
  concertDrum: drum(ORCHESTRA, 36),
  concertSnare: drum(ORCHESTRA, 38),

  harpsichord: sparse(pitched("harpsichord", 6, 41, 86, 7), 52, 64, 75),
  drawbarOrgan: sparse(pitched("organ", 16, 48, 84, 6), 66),
  pipeOrgan: sparse(pitched("pipe organ", 19, 36, 84, 3), 53, 71),
  accordion: sparse(pitched("accordion", 21, 53, 88, 6), 70, 80),
  harmonica: sparse(pitched("harmonica", 22, 60, 84, 3), 67, 78),
  nylonGuitar: sparse(pitched("guitar", 24, 45, 81, 4), 56, 66),
  rockGuitar: sparse(pitched("distorted guitar", 30, 38, 79, 1), 47, 64),
  violin: sparse(pitched("violin", 40, 55, 88, 2), 63, 70, 79),
  choir: sparse(pitched("choir", 52, 50, 79, 7), 61, 71),
  trumpet: sparse(pitched("trumpet", 56, 55, 84, -1), 63, 70, 78),
  trombone: sparse(pitched("trombone", 57, 43, 70, -5), 50, 60),
  tuba: sparse(pitched("tuba", 58, 29, 55, -2), 38, 47),
  saxophone: sparse(pitched("saxophone", 65, 51, 80, 0), 57, 66, 73),
  shakuhachi: sparse(pitched("shakuhachi", 77, 62, 84, 0), 72),
  whistling: sparse(pitched("whistling", 78, 72, 93, -6), 81),
  sitar: sparse(pitched("sitar", 104, 45, 79, 5), 57, 66),
  banjo: sparse(pitched("banjo", 105, 50, 79, 2), 65),
  koto: sparse(pitched("koto", 107, 48, 86, 4), 57, 64, 72),
  kalimba: sparse(pitched("kalimba", 108, 55, 86, 9), 62, 74),
  steelPan: sparse(pitched("steel pan", 114, 57, 86, 7), 70),
  ride: sparse(drum(STANDARD, 51)),
  cowbell: sparse(drum(STANDARD, 56)),
  bongo: sparse(drum(STANDARD, 60, "bongos")),
  slap: sparse(drum(STANDARD, 62, "congas")),
  conga: sparse(drum(STANDARD, 63, "congas")),
  lowConga: sparse(drum(STANDARD, 64, "congas")),
  clave: sparse(drum(STANDARD, 75)),
  sleighBells: sparse(drum(STANDARD, 83, "sleigh bells")),
  brush: sparse(drum(BRUSHES, 38)),
} as const satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof INSTRUMENTS;

/** Two files, so that a bed which needs only the first does not wait for the second. */
export const SOUNDFONTS = ["bed/instruments.sf3", "bed/genres.sf3"] as const;

export function soundfontOf({ sampled }: Instrument): string {
  return SOUNDFONTS[sampled ? 1 : 0];
}
