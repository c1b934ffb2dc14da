import { FULL, type Mood, part, QUIET, STEADY } from "../mood.ts";
import { SCALES, TONAL_MINOR } from "./harmonies.ts";

/** Genres that television and film have made their own. */
// biome-ignore format: one part to a line reads like a score
export const SCREEN = {
  newsroom: {
    label: "urgent broadcast news theme over a ticking pulse",
    bpm: 132, reverb: 0.45, touch: 92, mode: "minor",
    progressions: ["i i bVII bVII", "i bVI bVII i", "i bIII IV IV"], cadence: "bVI bVII i",
    parts: [
      part("arpeggio", "strings", "0.00.00.0.00.2.1", QUIET, 5, { centre: 64, pan: -0.3 }),
      part("melody", "trumpet", "x--x--x-x-------|x--x--x-----x---", FULL, 2, { centre: 69, pan: 0.15 }),
      part("chords", "horns", "X--x--x---------", STEADY, -7, { centre: 58, pan: 0.3 }),
      part("bass", "synthBass", "1.1.1.1.1.1.1.1.", QUIET, 1, { mellow: 0.35 }),
      part("bass", "timpani", "1-----1-........", STEADY, -7, { centre: 44 }),
      part("drum", "hat808", "xoxoxoxoxoxoxoxo", QUIET, -15, { pan: 0.4 }),
      part("drum", "kick", "x...x...x...x...", FULL, 1),
      part("fill", "concertSnare", "........ooooxxXX", STEADY, -5),
      part("accent", "crash", "x...............", FULL, -4),
    ],
  },
  spy: {
    label: "cool, sneaky spy and heist caper groove",
    bpm: 122, reverb: 0.5, touch: 80, shuffle: 0.4, mode: "minor", scale: SCALES.minorPentatonic,
    progressions: ["i i iv i", "i i bVI7 V7"], cadence: "bVI7 V7 i",
    parts: [
      part("riff", "cleanGuitar", "1-..1.3-..4-^-..|1-..1.3-..1-7-..", QUIET, 4, { centre: 52, echo: 0.25, pan: -0.3 }),
      part("melody", "flute", "....x-x---------|......x-x-x-----", STEADY, 1, { centre: 74, echo: 0.2, pan: 0.25 }),
      part("chords", "vibraphone", "x-----------....|......o---------", QUIET, -2, { centre: 66, pan: 0.35 }),
      part("chords", "trombone", "......X-........|..........X-X-..", FULL, 0, { centre: 58 }),
      part("bass", "uprightBass", "1---3---^---<---", QUIET, 4),
      part("drum", "ride", "x...X.o.x...X.o.", STEADY, 3, { pan: 0.35 }),
      part("drum", "bongo", "..o...x...o.o.x.", STEADY, 5, { pan: -0.4 }),
    ],
  },
  trickortreat: {
    label: "spooky but fun, a comic Halloween tiptoe",
    bpm: 112, reverb: 0.45, touch: 82, shuffle: 0.5, ...TONAL_MINOR,
    parts: [
      part("chords", "harpsichord", "....x.......x...", QUIET, -2, { centre: 62, pan: -0.3 }),
      part("melody", "marimba", "x.x.x.x.x...x...|x.x.x...x.......|x.x.x.x.x.x.x.x.|x...x...x.......", STEADY, 3, { centre: 76, pan: 0.2 }),
      part("arpeggio", "celesta", "................|........0.1.2.3.", FULL, -2, { centre: 79, ring: true, pan: 0.45 }),
      part("pad", "pipeOrgan", "x---------------", FULL, -12, { centre: 60 }),
      part("bass", "pizzicato", "1...5...1...<...", QUIET, 3, { centre: 45 }),
      part("drum", "woodblock", "....x.....o.x...", STEADY, 3, { pan: -0.4 }),
    ],
  },
} satisfies Record<string, Mood>;
