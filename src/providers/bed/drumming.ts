import type { Intent, Word } from "../../core/intent/intent.ts";
import { says } from "../../core/intent/words.ts";
import type { Match } from "../matching/match.ts";
import type { Arrangement } from "./arrange.ts";
import type { Cue } from "./cues.ts";
import { type Genre, genreOf } from "./genre.ts";
import { BLENDS, GENRE_CUES, type GenreCue } from "./genre-cues.ts";

type Band = Pick<Arrangement, "players" | "solo">;

const HAND_DRUMS = ["congas", "bongos"];
const DRUMMERS = ["drums", "claps", ...HAND_DRUMS];
const DRUMS = "percussion drum drumline rhythm clap handclap stomp conga bongo";
/** "Drum groove" still asks for drums, and "drum-heavy pop" does not. */
const AFTER_DRUMS = `${DRUMS} groove beat pattern solo only alone ensemble circle break`;
/** Claps and a rhythm alone do not rule out a band. */
const ALONE = "percussion drum drumline stomp conga bongo ticking";
const BANDS = `${BLENDS} orchestral orchestra corporate tech ambient acoustic`;
/** Everyday moods whose drums have a character of their own. */
const OWN_DRUMS = ["cinematic", "tense", "funk", "hiphop", "lofi", "electronic"];

/** The band for a request that is for percussion alone: "drums only", "African drums", "ticking rhythm". */
export function readDrumming(
  { text }: Intent,
  asked: readonly Word[],
  { players, solo, without }: Band & Pick<Arrangement, "without">,
  moods: readonly Match<Cue>[],
): Band | undefined {
  if (!players.every((family) => DRUMMERS.includes(family))) return undefined;
  if (solo && players.length > 0) return { players, solo };
  const first = asked.filter(({ phrase, role }) => phrase === asked[0]?.phrase && role === "subject");
  const at = first.findIndex((word) => says([word], DRUMS));
  const isHead = at >= 0 && first.slice(at).every((word) => says([word], AFTER_DRUMS));
  // "Funk and drums", "corporate percussion" and "light drums, hopeful" all ask for a band.
  const wantsBand =
    /\band\b/.test(text.slice(first[at - 1]?.end ?? first[at]?.start, first[at]?.start)) ||
    says(asked, BANDS) ||
    moods.some(({ byTag, named }) => !byTag && named.some((word) => !word.isUse && !first.includes(word)));
  if (!isHead || wantsBand || !says(first, ALONE)) return undefined;
  if (!without.includes("drums")) return { players: [...new Set([...players, "drums"])], solo: true };
  // "Congas, no drums" rules out the kit.
  const byHand = players.filter((family) => HAND_DRUMS.includes(family));
  return byHand.length > 0 ? { players: byHand, solo: true } : undefined;
}

export function hasOwnDrums({ entry, byTag }: Match<Cue>): boolean {
  return !byTag && OWN_DRUMS.includes(entry.key);
}

/** The percussion groove, unless the words name a mood with drums of its own. */
export function percussionUnless(moods: readonly Match<Cue>[], asked: readonly Word[]): Genre | undefined {
  if (moods.some(hasOwnDrums)) return undefined;
  const cue = GENRE_CUES.find(({ key }) => key === "percussion") as GenreCue;
  return genreOf(
    cue,
    asked.filter((word) => says([word], cue.traits ?? "")),
    asked,
  );
}
