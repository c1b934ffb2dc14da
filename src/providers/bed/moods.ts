import type { Mood } from "./mood.ts";
import { CONCERT } from "./styles/concert.ts";
import { EVERYDAY } from "./styles/everyday.ts";
import { POPULAR } from "./styles/popular.ts";
import { REGIONAL } from "./styles/regional.ts";
import { SCREEN } from "./styles/screen.ts";

const GENRES = { ...POPULAR, ...CONCERT, ...REGIONAL, ...SCREEN };

export type GenreName = keyof typeof GENRES;
export type MoodName = keyof typeof EVERYDAY | GenreName;

/** `bun scripts/bed/mix-levels.ts` prints how loud each part comes out, for setting its gain. */
export const MOODS: Record<MoodName, Mood> = { ...EVERYDAY, ...GENRES };

/** A genre is played only when it is asked for, and keeps its own harmony. */
export function isGenre(name: MoodName): name is GenreName {
  return name in GENRES;
}
