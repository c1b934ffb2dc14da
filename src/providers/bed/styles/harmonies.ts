import type { Harmony } from "../mood.ts";

// biome-ignore format: a table
export const SCALES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  minor: [0, 2, 3, 5, 7, 8, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  /** Also the notes of raga Khamaj on its way down. */
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  pentatonic: [0, 2, 4, 7, 9],
  minorPentatonic: [0, 3, 5, 7, 10],
  /** With both thirds, for dominant sevenths. */
  blues: [0, 3, 4, 5, 7, 10],
  /** Japanese miyako-bushi. */
  miyako: [0, 1, 5, 7, 8],
  hijaz: [0, 1, 4, 5, 7, 8, 10],
};

/** Eight-bar periods, which dances and classical styles share: a half close, and then a full one. */
export const TONAL_MAJOR: Harmony = {
  mode: "major",
  scale: SCALES.major,
  progressions: ["I I IV V I ii V7 I", "I vi ii V I IV V7 I", "I V7 I V vi ii V7 I"],
  cadence: "ii V7 I",
};
export const TONAL_MINOR: Harmony = {
  mode: "minor",
  scale: SCALES.minor,
  progressions: ["i i iv V i iv V7 i", "i bVI iv V i ii7b5 V7 i", "i iv bVII bIII bVI ii7b5 V7 i"],
  cadence: "iv V7 i",
};
export const JAZZ_MAJOR: Harmony = {
  mode: "major",
  scale: SCALES.major,
  progressions: ["Imaj9 vi9 ii9 V9 iii7 VI7 ii9 V9", "Imaj9 I9 IVmaj9 bVII9 iii7 VI7 ii9 V9"],
  cadence: "ii9 V9 Imaj9",
};
export const JAZZ_MINOR: Harmony = {
  mode: "minor",
  scale: SCALES.minor,
  progressions: ["i9 i9 iv9 iv9 ii7b5 V7 i9 V7", "i9 iv9 bVII9 bIIImaj7 bVImaj7 ii7b5 V7 V7"],
  cadence: "ii7b5 V7 i9",
};
export const TWELVE_BARS: Harmony = {
  mode: "major",
  scale: SCALES.blues,
  progressions: ["I7 I7 I7 I7 IV7 IV7 I7 I7 V7 IV7 I7 V7", "I7 IV7 I7 I7 IV7 IV7 I7 I7 V7 IV7 I7 V7"],
  cadence: "V7 IV7 I7",
};
