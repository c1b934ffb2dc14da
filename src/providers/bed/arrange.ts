import * as v from "valibot";
import { type Family, INSTRUMENTS } from "./instruments.ts";
import { type Harmony, type Mood, type Part, QUIET, STEADY } from "./mood.ts";
import { isGenre, MOODS, type MoodName } from "./moods.ts";
import { PLAYERS, type Player, SHAKER, withKinds } from "./players.ts";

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

/** The touch for which a guest's gain is set. */
const GUEST_TOUCH = 80;
/** They can play a bass line as well as chords and a tune. */
const SELF_SUFFICIENT = /piano|harp|organ|guitar|accordion/;
const ONE_LINE = /violin|cello|saxophone|trumpet|trombone|flute/;

const familyOf = (part: Part): Family => INSTRUMENTS[part.instrument].family;
const isHarmony = (part: Part): boolean => part.role === "chords" || part.role === "arpeggio";
export const isPitched = (part: Part): boolean =>
  !/drum|fill|accent/.test(part.role) && familyOf(part) !== "drums";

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
  const mood: Mood = { ...MOODS[name], ...harmonyOf(name, mode) };
  const [silent, soft] = [withKinds(without), withKinds(softer)];
  const wanted = [...players, ...withKinds(players).filter((family) => !silent.includes(family))];
  const isWanted = (part: Part): boolean => wanted.includes(familyOf(part));
  const band = players
    .flatMap((family) => PLAYERS.filter((player) => player.family === family))
    .reduce((band, player) => invite(player, band, isWanted, mood.touch), [...mood.parts]);
  const parts = (isGenre(name) ? feature(band, isWanted, solo) : band)
    .filter((part) => isWanted(part) || !(solo || silent.includes(familyOf(part))))
    .filter((part) => melody || part.role !== "melody")
    .map((part) => (isWanted(part) ? { ...part, enters: Math.min(part.enters, STEADY) } : part))
    .map((part) => (soft.includes(familyOf(part)) ? { ...part, gain: part.gain - 4 } : part));
  // A genre's section of them would be no solo.
  if (solo && isGenre(name) && parts.every((part) => ONE_LINE.test(familyOf(part)))) return undefined;
  const isDrumming = !parts.some(isPitched) && (solo || !mood.parts.some(isPitched));
  const lead = parts.find((part) =>
    isDrumming ? part.role === "drum" : isHarmony(part) || /pad|riff/.test(part.role),
  );
  // Whoever is left to carry the harmony opens the piece. Drums alone all do.
  const opens = (part: Part): boolean =>
    part === lead || (isDrumming && part.role === "drum" && name !== "percussion");
  return lead && { ...mood, parts: parts.map((part) => (opens(part) ? { ...part, enters: QUIET } : part)) };
}

/** An everyday mood changes its mode by borrowing another's chords. */
function harmonyOf(name: MoodName, mode: Harmony["mode"]): Harmony {
  const own = MOODS[name];
  const other = isGenre(name) ? (own.turned ?? own) : MOODS[mode === "minor" ? "synthwave" : "corporate"];
  const source = mode === own.mode ? own : other;
  return {
    mode: source.mode,
    progressions: source.progressions,
    cadence: source.cadence,
    scale: source.scale,
  };
}

/** "Jazz piano" is led by the piano: a player who is asked for takes a genre's tune, and its bass too if alone. */
function feature(band: Part[], isWanted: (part: Part) => boolean, solo: boolean): Part[] {
  const star = band.find((part) => isWanted(part) && isHarmony(part) && SELF_SUFFICIENT.test(familyOf(part)));
  const taken = (solo ? ["melody", "bass"] : ["melody"])
    .filter((role) => !band.some((part) => part.role === role && isWanted(part)))
    .map((role) => band.find((part) => part.role === role));
  return band.map((part) => (star && taken.includes(part) ? { ...part, instrument: star.instrument } : part));
}

function invite(
  { family, guest: part }: Player,
  band: Part[],
  isWanted: (part: Part) => boolean,
  touch: number,
): Part[] {
  if (band.some((each) => isWanted(each) && withKinds([family]).includes(familyOf(each)))) return band;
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
