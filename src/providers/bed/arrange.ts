import * as v from "valibot";
import type { Word } from "../../core/intent/intent.ts";
import { listHas, says } from "../../core/intent/words.ts";
import { type Family, INSTRUMENTS } from "./instruments.ts";
import { type Mood, type Part, QUIET, STEADY } from "./mood.ts";
import { MOODS, type MoodName } from "./moods.ts";

const Families = v.array(v.string());

/** A mood, and how it is changed for a request. */
export const Arrangement = v.object({
  mood: v.picklist(Object.keys(MOODS) as MoodName[]),
  mode: v.picklist(["major", "minor"]),
  players: Families,
  without: Families,
  softer: Families,
  /** Only `players` play. */
  solo: v.boolean(),
  melody: v.boolean(),
});
export type Arrangement = v.InferOutput<typeof Arrangement>;

interface Player {
  /** What a request calls it. */
  words: string;
  /** Who plays when it is asked for. */
  family: Family;
  /** Who else falls silent when it is ruled out. */
  kin?: Family[];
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
const PLAYERS: readonly Player[] = [
  { words: "piano", family: "piano", kin: ["electric piano"], guest: broken("piano") },
  { words: "rhodes wurlitzer", family: "electric piano", guest: broken("rhodes") },
  { words: "guitar", family: "guitar", kin: ["ukulele"], guest: broken("steelGuitar") },
  { words: "ukulele uke", family: "ukulele", guest: broken("ukulele") },
  { words: "marimba xylophone mallet", family: "marimba", guest: broken("marimba") },
  { words: "vibraphone", family: "vibraphone", guest: broken("vibraphone") },
  { words: "musicbox", family: "music box", guest: broken("musicBox") },
  { words: "harp", family: "harp", guest: broken("harp") },
  { words: "pizzicato", family: "pizzicato", guest: broken("pizzicato") },
  { words: "synth synthesizer", family: "synth", kin: ["pad"], guest: { ...broken("saw"), mellow: 0.45 } },
  { words: "bell chime glockenspiel celesta", family: "bells", guest: tune("celesta", 79) },
  { words: "cello", family: "cello", guest: tune("cello", 60) },
  { words: "brass horn", family: "brass", guest: tune("horns", 63) },
  { words: "flute woodwind", family: "flute", guest: tune("flute", 76) },
  { words: "clarinet", family: "clarinet", guest: tune("clarinet", 69) },
  { words: "strings", family: "strings", kin: ["pizzicato", "cello"], guest: held("slowStrings") },
  { words: "pad", family: "pad", guest: held("warmPad") },
  { words: "bass bassline", family: "bass", guest: guest("bass", "electricBass", "1-------1-------", 0) },
  { words: "drum percussion beat kick snare hat", family: "drums", kin: ["claps"], guest: guest("drum", "kick", "x.....o.x.......", 0) },
  { words: "clap handclap", family: "claps", guest: guest("drum", "clap", "....x.......x...", 0) },
];
const SHAKER = guest("drum", "shaker", "x.o.x.o.x.o.x.oo", 0);
/** The touch for which a guest's gain is set. */
const GUEST_TOUCH = 80;
const SOFTER = "light soft subtle gentle minimal sparse quiet brushed";
const HARDER = "heavy loud big hard busy harsh aggressive strong";

const familyOf = (part: Part): Family => INSTRUMENTS[part.instrument].family;
const isHarmony = (part: Part): boolean => part.role === "chords" || part.role === "arpeggio";

export function playerNamed(word: Word): Player | undefined {
  return PLAYERS.find(({ words }) => listHas(words, word.stem));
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

/** The mood in its mode, with the players asked for and without the others, unless that leaves no harmony. */
export function arrange({
  mood: name,
  mode,
  players,
  without,
  softer,
  solo,
  melody,
}: Arrangement): Mood | undefined {
  // A mood changes its mode by borrowing another's chords.
  const lender = mode === MOODS[name].mode ? name : mode === "minor" ? "synthwave" : "corporate";
  const { progressions, cadence } = MOODS[lender];
  const mood: Mood = { ...MOODS[name], mode, progressions, cadence };
  const isWanted = (part: Part): boolean => players.includes(familyOf(part));
  const parts = players
    .flatMap((family) => PLAYERS.filter((player) => player.family === family))
    .reduce((band, player) => invite(player, band, isWanted, mood.touch), [...mood.parts])
    .filter((part) => isWanted(part) || !(solo || without.includes(familyOf(part))))
    .filter((part) => melody || part.role !== "melody")
    .map((part) => (isWanted(part) ? { ...part, enters: Math.min(part.enters, STEADY) } : part))
    .map((part) => (softer.includes(familyOf(part)) ? { ...part, gain: part.gain - 4 } : part));
  const lead = parts.find((part) => isHarmony(part) || part.role === "pad");
  // Whoever is left to carry the harmony opens the piece.
  return lead && { ...mood, parts: parts.map((part) => (part === lead ? { ...part, enters: QUIET } : part)) };
}

function invite(
  { family, guest: part }: Player,
  band: Part[],
  isWanted: (part: Part) => boolean,
  touch: number,
): Part[] {
  if (band.some((each) => familyOf(each) === family)) return band;
  const isAlike = (each: Part): boolean => (isHarmony(part) ? isHarmony(each) : each.role === part.role);
  const host = part.role === "drum" ? undefined : band.find((each) => isAlike(each) && !isWanted(each));
  if (host) {
    const taken = {
      ...host,
      instrument: part.instrument,
      mellow: part.mellow,
      enters: Math.min(host.enters, STEADY),
    };
    return band.with(band.indexOf(host), part.role === "melody" ? { ...taken, centre: part.centre } : taken);
  }
  // A soundfont's level goes with the square of the velocity.
  const lift = 40 * Math.log10(GUEST_TOUCH / touch);
  return [
    ...band,
    ...(family === "drums" ? [part, SHAKER] : [part]).map((each) => ({ ...each, gain: each.gain + lift })),
  ];
}

/** "piano, strings and drums". */
export function listPlayers({ parts }: Mood): string {
  const names = [...new Set(parts.map(familyOf))];
  return names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)}` : `${names[0]} alone`;
}
