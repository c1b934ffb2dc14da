import {
  figureOf,
  type Intent,
  isWanted,
  ruledOut,
  type Span,
  type Word,
  withWords,
} from "../../core/intent/intent.ts";
import { listHas, says, splitWords } from "../../core/intent/words.ts";
import type { Decline } from "../../core/provider.ts";
import { type Match, match } from "../matching/match.ts";
import { type Arrangement, arrange, playerNamed, readPlayers } from "./arrange.ts";
import { type Mode, noteNamed } from "./composing/harmony.ts";
import { readTiming, type Timing, type Wanted } from "./course.ts";
import {
  ANY_BED,
  CHARACTER,
  CUES,
  type Cue,
  EITHER_MODE,
  FEELINGS,
  HUSHED,
  ONLY_SUGGESTED,
  ROUSING,
  UNPLAYABLE,
} from "./cues.ts";
import type { Mood } from "./mood.ts";
import { MOODS, type MoodName } from "./moods.ts";

export interface Choice {
  /** As arranged for the request. */
  mood: Mood;
  settings: Arrangement & Omit<Timing, "answered"> & { tonic?: number };
  answered: Span[];
}

export const TEMPOS = { slowest: 30, fastest: 300 };
const PACES = { slow: "slow slower", fast: "fast faster quick uptempo" };
/** For a request that names no mood: those that suit most videos. */
const ALL_PURPOSE = "corporate tech upbeat piano lofi electronic ambient".split(" ") as MoodName[];
const EXAMPLES = ["upbeat pop", "minimal tech", "calm piano", "lofi beat", "epic cinematic"];
const NAMED_WORK =
  /\b(?:[Tt]heme|[Ss]ong|[Ss]oundtrack|[Cc]over) (?:from|by|of) [A-Z]|\w by [A-Z][a-z]+ [A-Z]|[A-Z][a-z]+ [A-Z][a-z]+ theme\b/;
/** People name the style in their first clause or three words, and go on to details that many styles share. */
const OPENING = /^(?:\S+ ){0,2}.*?(?=[,;—–]| with |$)/s;
/** What a mood loses when only associations speak for it. */
const UNNAMED_PENALTY = 5;
/** The hardest `touch` that still passes for calm. */
const HUSHED_TOUCH = 84;
const OTHER_MODE = { major: "minor", minor: "major" } as const;

/** The bed that an intent asks for, or why there is none. */
export function readBed(intent: Intent, wanted: Wanted): Choice | Decline {
  const words = intent.words.filter((word) => !word.isUse);
  const asked = words.filter(isWanted);
  const matches = matchCues(intent);
  const refusal = refusalOf(intent, asked, matches);
  if (refusal) return refusal;

  const { read, ...band } = readPlayers(words);
  const [tempo, key] = [figureOf(intent, "tempo")?.bpm, keyOf(intent)];
  for (const name of ranked(matches, intent, asked, tempo, key.mode)) {
    const own = MOODS[name];
    // "Dark minimal tech" turns minor, and "uplifting EDM" major.
    const mayTurn = EITHER_MODE.includes(name) && !says(asked, FEELINGS[own.mode]);
    const feeling = asked.find((word) => mayTurn && says([word], FEELINGS[OTHER_MODE[own.mode]]));
    const mode = key.mode ?? (feeling ? OTHER_MODE[own.mode] : own.mode);
    const { answered: timed, ...timing } = readTiming(intent, wanted, paced(own.bpm, asked));
    const { bpm } = timing;
    const settings = { mood: name, mode, ...band, ...timing, tonic: key.tonic };
    const mood = arrange(settings);
    if (!mood) continue;

    const isHard = own.touch > HUSHED_TOUCH;
    const force = isHard ? "energetic punchy driving bold high hard" : `${HUSHED} light`;
    const pace = bpm < 90 ? PACES.slow : bpm > 110 ? PACES.fast : "";
    // A bed that is turned to the other mode no longer feels as its cue says.
    const goodFor = mode === own.mode ? CUES.find(({ key }) => key === name)?.suits : undefined;
    const suits = [
      ANY_BED,
      splitWords(`${own.label} ${goodFor ?? ""}`),
      // A lullaby is in major, and not triumphant.
      EITHER_MODE.includes(name) || own.bpm > 90 ? FEELINGS[mode] : "",
      CHARACTER[mode][isHard ? "hard" : "soft"],
      mood.parts.some(({ role }) => role === "drum") ? "groove percussive rhythmic" : "",
      mood.parts.some(({ role }) => role === "arpeggio") ? "arp arpeggio" : "",
      force,
      pace,
    ];
    const cued = matches.find(({ entry }) => entry.key === name)?.answered ?? [];
    const answered = [
      ...cued.filter((word) => !says([word], ONLY_SUGGESTED)),
      ...asked.filter((word) => says([word], suits.join())),
      ...read,
      ...[figureOf(intent, "key"), figureOf(intent, "meter")].flatMap((each) => each ?? []),
      ...timed,
    ];
    const label = feeling && mode !== own.mode ? `${feeling.text}, ${own.label}` : own.label;
    return { mood: { ...mood, label: goodFor ? `${label}; ${goodFor}` : label }, settings, answered };
  }
  return { reason: "cannot play with only those instruments", nearest: EXAMPLES };
}

/** Cues in the first clause count twice. */
function matchCues(intent: Intent): Match<Cue>[] {
  const catalogue = { entries: CUES, holds: "styles", tolerance: "any" } as const;
  const [text = ""] = OPENING.exec(intent.text) ?? [];
  const first = intent.words.filter(({ end }) => end <= text.length);
  const opening = match(withWords({ ...intent, text }, first), catalogue).matches;
  const worth = (found: Match<Cue> | undefined): number =>
    found ? Math.max(0, found.score - (found.byTag ? UNNAMED_PENALTY : 0)) : 0;
  return match(intent, catalogue).matches.map((found) => ({
    ...found,
    score: worth(found) + worth(opening.find(({ entry }) => entry === found.entry)),
  }));
}

function refusalOf(
  intent: Intent,
  asked: readonly Word[],
  matches: readonly Match<Cue>[],
): Decline | undefined {
  const [{ meter = "4/4" } = {}, { bpm = 100 } = {}] = [figureOf(intent, "meter"), figureOf(intent, "tempo")];
  if (meter !== "4/4") return { reason: `plays only in 4/4, not ${meter}` };
  if (bpm < TEMPOS.slowest || bpm > TEMPOS.fastest)
    return { reason: `plays from ${TEMPOS.slowest} to ${TEMPOS.fastest} bpm, not ${bpm}` };
  if (
    intent.words.some((word) => word.role === "negated" && says([word], "music bgm")) &&
    intent.words[0]?.text === "no"
  )
    return { reason: "the request is for no music" };
  if (NAMED_WORK.test(intent.text)) return { reason: "plays no existing works", nearest: EXAMPLES };

  const isCue = (word: Word): boolean => matches.some(({ named }) => named.includes(word));
  const isUnknown = (word?: Word): boolean => word?.kind === "thing" && !playerNamed(word) && !isCue(word);
  const isUnplayable = (word: Word, at: number): boolean => {
    const [before, after] = [asked[at - 1], asked[at + 1]];
    // Joined to a word that is no style, it only lends a flavour: "blues-tinged lofi".
    if (intent.text[word.end] === "-" && after?.start === word.end + 1 && isUnknown(after)) return false;
    const isSoloist = before?.text === "solo" && before.phrase === word.phrase && isUnknown(word);
    return isSoloist || listHas(UNPLAYABLE, word.stem);
  };
  // With no cue to go on, a word that we do not know may well be the style.
  const unplayable = asked.filter(asked.some(isCue) || asked.some(isUnplayable) ? isUnplayable : isUnknown);
  if (unplayable.length === 0) return undefined;
  return {
    reason: `cannot play "${[...new Set(unplayable.map((word) => word.text))].slice(0, 3).join(" ").slice(0, 60)}"`,
    nearest: matches.length > 0 ? matches.slice(0, 3).map(({ entry }) => entry.key) : EXAMPLES,
  };
}

/** To rule out a mode is to ask for the other, and a key that is ruled out gives way to its dominant. */
function keyOf(intent: Intent): { mode?: Mode; tonic?: number } {
  const key = figureOf(intent, "key") ?? intent.figures.find((figure) => figure.kind === "key");
  if (key?.note && key.ruledOut) return { tonic: (noteNamed(key.note) + 7) % 12 };
  if (key?.note) return { mode: key.mode, tonic: noteNamed(key.note) };
  const word = intent.words.find(({ text, isUse }) => (key || !isUse) && /^(major|minor)$/.test(text));
  const isMode = word && (key || word.role === "negated" || word.text === "minor");
  return isMode
    ? { mode: word.role === "negated" ? OTHER_MODE[word.text as Mode] : (word.text as Mode) }
    : {};
}

function paced(bpm: number, asked: readonly Word[]): number {
  if (says(asked, PACES.slow) && bpm > 75) return Math.round(bpm * 0.85);
  return says(asked, PACES.fast) && bpm < 130 ? Math.round(bpm * 1.12) : bpm;
}

/** Between moods that fit the words alike, the one at home in the stated tempo, mode and force wins. */
function ranked(
  matches: readonly Match<Cue>[],
  intent: Intent,
  asked: readonly Word[],
  bpm?: number,
  mode?: Mode,
): MoodName[] {
  const isHushed = says(asked, HUSHED) && !says(asked, ROUSING);
  const misfit = (mood: Mood): number =>
    8 * Math.abs(Math.log2((bpm ?? mood.bpm) / mood.bpm)) +
    (mode === undefined || mode === mood.mode ? 0 : 3) +
    (says(asked, FEELINGS[OTHER_MODE[mood.mode]]) && !says(asked, FEELINGS[mood.mode]) ? 2 : 0) +
    (isHushed ? Math.max(0, mood.touch - HUSHED_TOUCH) : 0);
  const allowed = ALL_PURPOSE.filter(
    (name) => !says(ruledOut(intent), [name, ...splitWords(MOODS[name].label)]),
  );
  const scored =
    matches.length > 0
      ? matches.map(({ entry, score }) => ({ name: entry.key, score }))
      : allowed.map((name, rank) => ({ name, score: -rank / 4 }));
  return scored
    .sort((a, b) => b.score - misfit(MOODS[b.name]) - (a.score - misfit(MOODS[a.name])))
    .map(({ name }) => name);
}
