import { FULL, type Mood, part, QUIET, STEADY } from "../mood.ts";
import { SCALES, TONAL_MAJOR, TONAL_MINOR } from "./harmonies.ts";

/** Genres of the ballroom, the concert hall, the bandstand and the church. */
// biome-ignore format: one part to a line reads like a score
export const CONCERT = {
  waltz: {
    label: "graceful ballroom waltz",
    bpm: 138, meter: "3/4", reverb: 0.5, touch: 72, ...TONAL_MAJOR, turned: TONAL_MINOR,
    parts: [
      part("chords", "piano", "....x-..o-..", QUIET, 2, { centre: 61, pan: -0.2 }),
      part("melody", "strings", "x-------x---|x-----x-x---|x---x---x---|x---------..", STEADY, 5, { centre: 74, pan: 0.1 }),
      part("bass", "uprightBass", "1-----......|5-----......", QUIET, 7),
      part("chords", "pizzicato", "....x...o...", FULL, -5, { centre: 65, pan: 0.4 }),
      part("arpeggio", "harp", "............|0.1.2.3.4.5.", FULL, -3, { centre: 64, ring: true, pan: -0.45 }),
    ],
  },
  musette: {
    label: "French or Italian cafe waltz",
    bpm: 162, meter: "3/4", reverb: 0.3, touch: 80, ...TONAL_MAJOR, turned: TONAL_MINOR,
    parts: [
      part("chords", "nylonGuitar", "....x-..x-..", STEADY, -5, { centre: 58, strum: true, pan: -0.35 }),
      part("chords", "accordion", "....x-..o-..", QUIET, 2, { centre: 61, pan: 0.2 }),
      part("melody", "accordion", "x-x-x-x-x-x-|x-------x-x-|x-x-x-x-x-x-|x---------..", STEADY, 3, { centre: 75 }),
      part("bass", "uprightBass", "1---........|5---........", QUIET, 4),
    ],
  },
  baroque: {
    label: "brisk baroque chamber music",
    bpm: 100, reverb: 0.4, touch: 80, mode: "major", scale: SCALES.major, turned: TONAL_MINOR,
    progressions: ["I V vi iii IV I IV V", "I IV vii7b5 iii vi ii V I"], cadence: "IV V I",
    parts: [
      part("arpeggio", "harpsichord", "0212021203230212|0123212301232120", QUIET, 4, { centre: 64, pan: -0.25 }),
      part("melody", "violin", "x-xxx-x-xxxxx-x-|xxxxx-x-x---x-xx|x-xxx-xxx-x-xxxx|x-x-x-xxx-----..", STEADY, 6, { centre: 76, pan: 0.25 }),
      part("bass", "cello", "1-3-^-3-1-8-^->-", QUIET, 6, { centre: 53 }),
      part("bass", "harpsichord", "1---^---1---^---", STEADY, -3, { centre: 47 }),
      part("pad", "strings", "x---------------", FULL, -9, { centre: 64 }),
    ],
  },
  quartet: {
    label: "elegant classical chamber music, in the manner of a string quartet",
    bpm: 88, reverb: 0.5, touch: 72, ...TONAL_MAJOR, turned: TONAL_MINOR,
    parts: [
      part("arpeggio", "violin", "1-2-1-2-1-2-1-2-", QUIET, 3, { centre: 65, pan: -0.15 }),
      part("melody", "violin", "x-----x-x---x-x-|x---x-xxx-----..|x--xx-x-x---x-x-|x-x-x-x-x-----..", STEADY, 8, { centre: 77, pan: -0.4 }),
      part("arpeggio", "violin", "0-------0-------", QUIET, 1, { centre: 63, mellow: 0.2, pan: 0.2 }),
      part("bass", "cello", "1-------3---1---|1-------^--->---", QUIET, 5, { centre: 53, pan: 0.4 }),
    ],
  },
  march: {
    label: "proud military band march",
    bpm: 116, reverb: 0.4, touch: 94, ...TONAL_MAJOR, turned: TONAL_MINOR,
    parts: [
      part("chords", "horns", "..x...x...x...x.", QUIET, -2, { centre: 60, pan: -0.35 }),
      part("melody", "trumpet", "x--xx-x-x---x--x|x-x-x-x-x-----..|x--xx--xx-x-x-x-|x---x--xx-----..", STEADY, 2, { centre: 71, pan: 0.15 }),
      part("arpeggio", "trombone", "0-------1---2---", FULL, -2, { centre: 55, pan: 0.4 }),
      part("arpeggio", "glockenspiel", "2...1...0...1...", FULL, -7, { centre: 81, pan: -0.2 }),
      part("bass", "tuba", "1-..5-..1-..5-..", QUIET, 5),
      part("drum", "concertSnare", "X.oox.x.X.oox.oo|X.oox.ooxoooX.x.", QUIET, 2),
      part("drum", "concertDrum", "x...o...x...o...", STEADY, 2),
      part("accent", "crash", "x...............", STEADY, -2),
    ],
  },
  oompah: {
    label: "comic oompah polka for a circus band",
    bpm: 128, reverb: 0.25, touch: 90, mode: "major", scale: SCALES.major, turned: TONAL_MINOR,
    progressions: ["I I V7 V7 V7 V7 I I", "I I7 IV IV I V7 I V7"], cadence: "II7 V7 I",
    parts: [
      part("chords", "accordion", "..x...x...x...x.", QUIET, -1, { centre: 63, pan: -0.3 }),
      part("melody", "trumpet", "xxx.x.x.xxx.x...|x.xxx.x.x-..x-..|xxx.x.x.xxxxx.x.|x.x.xxx.x-......", STEADY, 4, { centre: 71, pan: 0.2 }),
      part("chords", "trombone", "..x...x...x...x.", QUIET, 3, { centre: 57, pan: 0.4 }),
      part("bass", "tuba", "1-..5-..1-..5-..|1-..5-..1-5-3-<-", QUIET, 9),
      part("drum", "concertSnare", "..x...x...x...xo", STEADY, 4),
      part("drum", "kick", "x...x...x...x...", FULL, 0),
      part("accent", "crash", "x...............", FULL, -3),
    ],
  },
  sacred: {
    label: "solemn, hymn-like church music",
    bpm: 66, reverb: 0.9, touch: 70, mode: "major", scale: SCALES.major, turned: TONAL_MINOR,
    progressions: ["I IV I V", "I vi IV V", "vi iii IV I"], cadence: "V IV I",
    parts: [
      part("pad", "pipeOrgan", "x---------------", QUIET, -3, { centre: 60, pan: -0.15 }),
      part("pad", "choir", "x---------------", QUIET, -1, { centre: 63, pan: 0.15 }),
      part("melody", "choir", "x-------x---x---|x---x---x-------", STEADY, -1, { centre: 71 }),
      part("bass", "pipeOrgan", "1---------------", STEADY, 2, { centre: 42 }),
      part("melody", "pipeOrgan", "x---x---x---x---|x-------x-------", FULL, -1, { centre: 76 }),
    ],
  },
} satisfies Record<string, Mood>;
