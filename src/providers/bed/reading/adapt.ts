import { listHas, says } from "../../../core/intent/words.ts";
import type { Word } from "../../matching/match.ts";
import type { Mode } from "../composing/harmony.ts";
import type { Mood } from "../mood.ts";
import { MOODS, type MoodName } from "../moods.ts";
import type { Wishes } from "./wishes.ts";

/** Genres more than feelings, so that a feeling in the request decides between major and minor. */
const EITHER_MODE: readonly MoodName[] = [
  "tech",
  "lofi",
  "electronic",
  "synthwave",
  "cinematic",
  "hiphop",
  "chiptune",
];
const FEELINGS: Record<Mode, string> = {
  major: "bright happy uplifting optimistic hopeful inspiring positive cheerful sunny summer warm triumphant",
  minor: "dark moody gritty ominous tense sad melancholic brooding serious mysterious",
};

/** A mood in the mode and at the pace that the words ask for. */
export function adapt(name: MoodName, asked: readonly Word[], wishes: Wishes): Mood {
  return atPace(inFeeling(name, asked, wishes), asked);
}

/** "Dark minimal tech" turns minor, and "uplifting EDM" major, by borrowing another mood's chords. */
function inFeeling(name: MoodName, asked: readonly Word[], wishes: Wishes): Mood {
  const mood: Mood = MOODS[name];
  const other = mood.mode === "major" ? "minor" : "major";
  const feelingFor = (mode: Mode): Word | undefined =>
    asked.find((word) => listHas(FEELINGS[mode], word.stem));
  const feeling = EITHER_MODE.includes(name) && !feelingFor(mood.mode) ? feelingFor(other) : undefined;
  if ((wishes.mode ?? (feeling && other)) !== other) return mood;
  const { progressions, cadence } = other === "minor" ? MOODS.synthwave : MOODS.corporate;
  return {
    ...mood,
    mode: other,
    progressions,
    cadence,
    label: feeling ? `${feeling.text}, ${mood.label}` : mood.label,
  };
}

function atPace(mood: Mood, asked: readonly Word[]): Mood {
  if (says(asked, "slow slower") && mood.bpm > 75) return { ...mood, bpm: Math.round(mood.bpm * 0.85) };
  if (says(asked, "fast faster quick uptempo") && mood.bpm < 130)
    return { ...mood, bpm: Math.round(mood.bpm * 1.12) };
  return mood;
}
