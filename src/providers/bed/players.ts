import type { Word } from "../../core/intent/intent.ts";
import { listHas, says } from "../../core/intent/words.ts";
import type { Arrangement } from "./arrange.ts";
import type { Family } from "./instruments.ts";
import { type Part, STEADY } from "./mood.ts";

export interface Player {
  /** What a request calls it. */
  words: string;
  /** Who plays when it is asked for. */
  family: Family;
  /** Who else falls silent when it is ruled out. */
  kin?: Family[];
  /** Who counts as it, whether it is asked for or ruled out. */
  kinds?: Family[];
  /** The part that it plays in a mood that lacks it, unless it can take over one like it. */
  guest: Part;
}

const guest = (
  role: Part["role"],
  instrument: Part["instrument"],
  pattern: string,
  gain: number,
  centre?: number,
): Part => ({ role, instrument, pattern, gain, centre, enters: STEADY });
const broken = (instrument: Part["instrument"]): Part =>
  guest("arpeggio", instrument, "0-2-1-3-0-2-1-2-", 0, 67);
const tune = (instrument: Part["instrument"], centre: number): Part =>
  guest("melody", instrument, "x-----x-x-------|x---x---x-----..", 1, centre);
const held = (instrument: Part["instrument"]): Part => guest("pad", instrument, "x---------------", -6, 64);

// biome-ignore format: a table
export const PLAYERS: readonly Player[] = [
  { words: "piano", family: "piano", kin: ["electric piano"], guest: broken("piano") },
  { words: "rhodes wurlitzer", family: "electric piano", guest: broken("rhodes") },
  { words: "guitar", family: "guitar", kin: ["ukulele"], kinds: ["distorted guitar"], guest: broken("steelGuitar") },
  { words: "ukulele uke", family: "ukulele", guest: broken("ukulele") },
  { words: "marimba xylophone mallet", family: "marimba", guest: broken("marimba") },
  { words: "vibraphone", family: "vibraphone", guest: broken("vibraphone") },
  { words: "musicbox", family: "music box", guest: broken("musicBox") },
  { words: "harp", family: "harp", guest: broken("harp") },
  { words: "pizzicato", family: "pizzicato", guest: broken("pizzicato") },
  { words: "synth synthesizer", family: "synth", kin: ["pad"], guest: { ...broken("saw"), mellow: 0.45 } },
  { words: "bell chime glockenspiel celesta", family: "bells", kinds: ["sleigh bells"], guest: tune("celesta", 79) },
  { words: "cello", family: "cello", guest: tune("cello", 60) },
  { words: "brass horn", family: "brass", kinds: ["trumpet", "trombone", "tuba"], guest: tune("horns", 63) },
  { words: "flute woodwind", family: "flute", kinds: ["shakuhachi"], guest: tune("flute", 76) },
  { words: "clarinet", family: "clarinet", guest: tune("clarinet", 69) },
  { words: "strings", family: "strings", kin: ["pizzicato", "cello"], kinds: ["violin"], guest: held("slowStrings") },
  { words: "pad", family: "pad", guest: held("warmPad") },
  { words: "bass bassline", family: "bass", guest: guest("bass", "electricBass", "1-------1-------", 0) },
  { words: "drum percussion beat kick snare hat", family: "drums", kin: ["claps"], kinds: ["congas", "bongos"], guest: guest("drum", "kick", "x.....o.x.......", 0) },
  { words: "clap handclap", family: "claps", guest: guest("drum", "clap", "....x.......x...", 0) },
  { words: "harpsichord", family: "harpsichord", guest: broken("harpsichord") },
  { words: "banjo", family: "banjo", guest: broken("banjo") },
  { words: "koto", family: "koto", guest: broken("koto") },
  { words: "kalimba", family: "kalimba", guest: broken("kalimba") },
  { words: "accordion", family: "accordion", guest: tune("accordion", 72) },
  { words: "harmonica", family: "harmonica", guest: tune("harmonica", 72) },
  { words: "violin fiddle", family: "violin", guest: tune("violin", 74) },
  { words: "trumpet", family: "trumpet", guest: tune("trumpet", 70) },
  { words: "trombone", family: "trombone", guest: tune("trombone", 58) },
  { words: "saxophone sax", family: "saxophone", guest: tune("saxophone", 67) },
  { words: "whistling", family: "whistling", guest: tune("whistling", 82) },
  { words: "shakuhachi", family: "shakuhachi", guest: tune("shakuhachi", 73) },
  { words: "sitar", family: "sitar", guest: tune("sitar", 66) },
  { words: "steelpan", family: "steel pan", guest: tune("steelPan", 72) },
  { words: "organ hammond", family: "organ", kinds: ["pipe organ"], guest: held("drawbarOrgan") },
  { words: "pipeorgan", family: "pipe organ", guest: held("pipeOrgan") },
  { words: "choir choral", family: "choir", guest: held("choir") },
  { words: "rockguitar", family: "distorted guitar", guest: { ...guest("riff", "rockGuitar", "1-----1-1-------", -4, 46), stack: [7] } },
  { words: "tuba", family: "tuba", guest: guest("bass", "tuba", "1--.....5--.....", 0) },
  { words: "conga", family: "congas", guest: guest("drum", "conga", "..o...xx..o...xx", 7) },
  { words: "bongo", family: "bongos", guest: guest("drum", "bongo", "x.o.o.xox.o.o.x.", 7) },
  { words: "sleighbell", family: "sleigh bells", guest: guest("drum", "sleighBells", "x...x...x...x...", 0) },
];
export const SHAKER = guest("drum", "shaker", "x.o.x.o.x.o.x.oo", 0);
const SOFTER = "light soft subtle gentle minimal sparse quiet brushed";
const HARDER = "heavy loud big hard busy harsh aggressive strong";

export function playerNamed(word: Word): Player | undefined {
  return PLAYERS.find(({ words }) => listHas(words, word.stem));
}

export function withKinds(families: readonly string[]): string[] {
  return [
    ...families,
    ...PLAYERS.flatMap(({ family, kinds = [] }) => (families.includes(family) ? kinds : [])),
  ];
}

/** What the words say of instruments, and the words that say it. */
export function readPlayers(words: readonly Word[]): Omit<Arrangement, "mood" | "mode"> & { read: Word[] } {
  const band = { players: [] as string[], without: [] as string[], softer: [] as string[], solo: false };
  const read: Word[] = [];
  for (const [at, word] of words.entries()) {
    const player = playerNamed(word);
    if (!player) continue;
    const isNegated = word.role === "negated";
    const families = [player.family, ...(player.kin ?? [])];
    const before = words.slice(Math.max(0, at - 1), at);
    // "Light drums" and "no heavy drums" both ask for softer ones.
    const isSoft = says(before, isNegated ? HARDER : SOFTER);
    const isSolo = says(before, "solo only just") || says(words.slice(at + 1, at + 2), "solo only alone");
    if (!isNegated) band.players.push(player.family);
    else if (!isSoft) band.without.push(...families);
    if (isSoft && /drums|bass/.test(player.family)) band.softer.push(...families);
    band.solo ||= isSolo && !isNegated;
    read.push(word, ...(isSoft ? before : []));
    if (isSolo) read.push(...words.filter((each) => says([each], "solo alone")));
  }
  const melody = !words.some((word) => word.role === "negated" && says([word], "melody melodic tune lead"));
  return { ...band, melody, read };
}
