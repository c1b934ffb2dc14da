import {
  figureOf,
  type Intent,
  isWanted,
  ruledOut,
  type Span,
  type Word,
  withWords,
} from "../../core/intent/intent.ts";
import { quote } from "../../core/intent/unmet.ts";
import { listHas, says, splitWords } from "../../core/intent/words.ts";
import type { Decline } from "../../core/provider.ts";
import { type Match, match } from "../matching/match.ts";
import { type Arrangement, arrange, isPitched } from "./arrange.ts";
import { type Mode, noteNamed } from "./composing/harmony.ts";
import { readTiming, type Timing, type Wanted } from "./course.ts";
import {
  ANY_BED,
  CHARACTER,
  CUES,
  type Cue,
  EITHER_MODE,
  EVERYDAY_NAMES,
  FEELINGS,
  GRAVE,
  HUSHED,
  KINDS_OF_HOUSE,
  ONLY_SUGGESTED,
  ROUSING,
  STYLE_WORDS,
  UNPLAYABLE,
} from "./cues.ts";
import { hasOwnDrums, percussionUnless, readDrumming } from "./drumming.ts";
import { type Genre, isFlavour, readGenre } from "./genre.ts";
import { LOOKALIKES, MINOR_GENRE } from "./genre-cues.ts";
import { type Mood, meterOf } from "./mood.ts";
import { MOODS, type MoodName } from "./moods.ts";
import { playerNamed, readPlayers } from "./players.ts";

export interface Choice {
  /** As arranged for the request. */
  mood: Mood;
  settings: Arrangement & Omit<Timing, "answered"> & { tonic?: number };
  answered: Span[];
}

export const TEMPOS = { slowest: 30, fastest: 300 };
const CATALOGUE = { entries: CUES, holds: "styles", tolerance: "any" } as const;
const PACES = { slow: "slow slower", fast: "fast faster quick uptempo" };
const GENRE_PACES = [
  [`${PACES.slow} lazy laid relaxed sultry smoky ballad`, 0.8],
  [`${PACES.fast} upbeat lively brisk frantic`, 1.15],
] as const;
/** For a request that names no mood: those that suit most videos. */
const ALL_PURPOSE = "corporate tech upbeat piano lofi electronic ambient".split(" ") as MoodName[];
const EXAMPLES = ["upbeat pop", "minimal tech", "calm piano", "lofi beat", "epic cinematic"];
const NAMED_WORK =
  /\b(?:[Tt]heme|[Ss]ong|[Ss]oundtrack|[Cc]over) (?:from|by|of) [A-Z]|\w by [A-Z][a-z]+ [A-Z]|[A-Z][a-z]+ [A-Z][a-z]+ theme\b/;
/** People name the style in their first clause or three words, and go on to details that many styles share. */
const OPENING = /^(?:\S+ ){0,2}.*?(?=[,;—–]| with |$)/s;
/** What a mood loses when only associations speak for it. */
const UNNAMED_PENALTY = 5;
const STYLE_BONUS = 30;
/** More than a mood gains from an instrument, and less than from its style. */
const GRAVE_PENALTY = 15;
/** The hardest `touch` that still passes for calm. */
const HUSHED_TOUCH = 84;
const OTHER_MODE = { major: "minor", minor: "major" } as const;

/** The bed that an intent asks for, or why there is none. */
export function readBed(intent: Intent, wanted: Wanted): Choice | Decline {
  const words = intent.words.filter((word) => !word.isUse);
  const asked = words.filter(isWanted);
  const matches = matchCues(intent);
  const { read, ...band } = readPlayers(words);
  const drumming = readDrumming(intent, asked, band, matches);
  const genre =
    readGenre(intent, asked, matches) ?? (drumming ? percussionUnless(matches, asked) : undefined);
  const refusal = refusalOf(intent, asked, matches, genre);
  if (refusal) return refusal;

  const [tempo, key] = [figureOf(intent, "tempo")?.bpm, keyOf(intent)];
  const candidates = drumming ? matches.filter(hasOwnDrums) : matches;
  for (const name of genre ? [genre.cue.key] : ranked(candidates, intent, asked, tempo, key.mode)) {
    const own = MOODS[name];
    // "Dark minimal tech" turns minor, and "uplifting EDM" major.
    const mayTurn = (own.turned || EITHER_MODE.includes(name)) && !says(asked, FEELINGS[own.mode]);
    const turning = `${FEELINGS[OTHER_MODE[own.mode]]} ${genre && own.mode === "major" ? MINOR_GENRE : ""}`;
    const feeling = asked.find((word) => mayTurn && says([word], turning));
    const isFixed = genre && !own.turned;
    const mode = isFixed ? own.mode : (key.mode ?? (feeling ? OTHER_MODE[own.mode] : own.mode));
    const pace = genre ? paceOf(genre, own, asked) : { bpm: paced(own.bpm, asked), words: [] };
    const { answered: timed, ...timing } = readTiming(intent, wanted, pace.bpm, meterOf(own).beats);
    const settings = { mood: name, mode, ...band, ...drumming, ...timing, tonic: key.tonic };
    if (own.parts.some(({ instrument }) => instrument === "choir") && isVoiceless(words))
      settings.without = [...settings.without, "choir"];
    const mood = arrange(settings);
    if (!mood) continue;

    const isTurned = mode !== own.mode;
    const hasKey = mood.parts.some(isPitched) && mode === (key.mode ?? mode);
    // A bed that is turned to the other mode no longer feels as its cue says.
    const goodFor = isTurned ? undefined : (genre?.cue ?? CUES.find(({ key }) => key === name))?.suits;
    const cued = genre?.answered ?? matches.find(({ entry }) => entry.key === name)?.answered ?? [];
    const qualities = `${qualitiesOf(name, mood, timing.bpm, goodFor)} ${genre && isTurned ? turning : ""}`;
    const answered = [
      ...cued.filter((word) => genre || !says([word], ONLY_SUGGESTED)),
      ...asked.filter((word) => says([word], qualities) && !says([word], genre?.cue.near ?? "")),
      ...(tempo ? [] : pace.words),
      ...read,
      ...[hasKey ? figureOf(intent, "key") : undefined, figureOf(intent, "meter")].flatMap(
        (each) => each ?? [],
      ),
      ...timed,
    ];
    const label =
      feeling && isTurned && !own.label.includes(feeling.text) ? `${feeling.text}, ${own.label}` : own.label;
    const full = !mood.parts.some(isPitched) && name !== "percussion" ? `the percussion of ${label}` : label;
    return { mood: { ...mood, label: goodFor ? `${full}; ${goodFor}` : full }, settings, answered };
  }
  return { reason: "cannot play with only those instruments", nearest: EXAMPLES };
}

/** Words that are true of a bed as it is played. */
function qualitiesOf(name: MoodName, mood: Mood, bpm: number, goodFor = ""): string {
  const isHard = mood.touch > HUSHED_TOUCH;
  return [
    ANY_BED,
    splitWords(`${mood.label} ${goodFor}`),
    // A lullaby is in major, and not triumphant.
    EITHER_MODE.includes(name) || mood.bpm > 90 ? FEELINGS[mood.mode] : "",
    CHARACTER[mood.mode][isHard ? "hard" : "soft"],
    mood.parts.some(({ role }) => role === "drum") ? "groove percussive rhythmic" : "",
    mood.parts.some(({ role }) => role === "arpeggio") ? "arp arpeggio" : "",
    isHard ? "energetic punchy driving bold high hard" : `${HUSHED} light`,
    bpm < 90 ? PACES.slow : bpm > 110 ? PACES.fast : "",
  ].join();
}

/** A choir has no words, but it has voices. */
function isVoiceless(words: readonly Word[]): boolean {
  return words.some((word) => says([word], word.role === "negated" ? "vocal voice singing" : "instrumental"));
}

/** A genre is slow or fast by its own measure. */
function paceOf(
  { cue }: Genre,
  { bpm, label }: Mood,
  asked: readonly Word[],
): { bpm: number; words: Word[] } {
  for (const [list, factor] of GENRE_PACES) {
    const words = asked.filter((word) => says([word], list));
    const isUsual = words.every((word) => says([word], splitWords(`${label} ${cue.traits}`)));
    if (words.length > 0) return { bpm: isUsual ? bpm : Math.round(bpm * factor), words };
  }
  const isEased = bpm > 90 && says(asked, `${HUSHED} sad`) && !says(asked, ROUSING);
  return { bpm: isEased ? Math.round(bpm * 0.8) : bpm, words: [] };
}

/** Cues in the first clause count twice. */
function matchCues(read: Intent): Match<Cue>[] {
  const intent = withoutEverydayNames(read);
  const [text = ""] = OPENING.exec(intent.text) ?? [];
  const first = intent.words.filter(({ end }) => end <= text.length);
  const opening = match(withWords({ ...intent, text }, first), CATALOGUE).matches;
  const worth = (found: Match<Cue> | undefined): number =>
    found ? Math.max(0, found.score - (found.byTag ? UNNAMED_PENALTY : 0)) : 0;
  return match(intent, CATALOGUE).matches.map((found) => ({
    ...found,
    score:
      worth(found) +
      worth(opening.find(({ entry }) => entry === found.entry)) +
      (!found.byTag &&
      says(
        found.named.filter(({ role }) => role === "subject"),
        STYLE_WORDS,
      )
        ? STYLE_BONUS
        : 0),
  }));
}

/** "Deep house" and "house for a runway" name the style, and "tiny house" and "driving lesson" do not. */
function withoutEverydayNames(intent: Intent): Intent {
  const { words } = intent;
  const isForeign = (word: Word | undefined, phrase: number): boolean =>
    word?.phrase === phrase &&
    (word.kind === "thing" || says([word], "tiny small big old new")) &&
    !playerNamed(word) &&
    !says([word], `${UNPLAYABLE} ${KINDS_OF_HOUSE}`) &&
    !match(intent, CATALOGUE).matches.some(
      ({ entry, byTag, named }) => named.includes(word) && (entry.key === "electronic" || !byTag),
    );
  const isEveryday = (word: Word, at: number): boolean =>
    word.text === "housing" ||
    (says([word], EVERYDAY_NAMES) && isForeign(words[at + (word.text === "driving" ? 1 : -1)], word.phrase));
  return withWords(
    intent,
    words.filter((word, at) => !isEveryday(word, at)),
  );
}

function refusalOf(
  intent: Intent,
  asked: readonly Word[],
  matches: readonly Match<Cue>[],
  genre: Genre | undefined,
): Decline | undefined {
  const own = (genre && MOODS[genre.cue.key].meter) ?? "4/4";
  const [{ meter = own } = {}, { bpm = 100 } = {}] = [figureOf(intent, "meter"), figureOf(intent, "tempo")];
  if (meter !== own) return { reason: `plays that only in ${own}, not ${meter}` };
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
    if (isFlavour(word, intent)) return false;
    const isSoloist = before?.text === "solo" && before.phrase === word.phrase && isUnknown(word);
    return isSoloist || (listHas(UNPLAYABLE, word.stem) && !LOOKALIKES.test(word.text));
  };
  // With no cue to go on, a word that we do not know may well be the style.
  const unplayable =
    genre?.clashes ?? asked.filter(asked.some(isCue) || asked.some(isUnplayable) ? isUnplayable : isUnknown);
  if (unplayable.length === 0) return undefined;
  const nearest = [...(genre ? [genre.cue.key] : []), ...matches.map(({ entry }) => entry.key)];
  return {
    reason: `cannot play ${genre ? `${genre.cue.key} with ` : ""}"${[...new Set(unplayable.map((word) => quote(intent, [word])))].slice(0, 3).join(" ").slice(0, 60)}"`,
    nearest: nearest.length > 0 ? nearest.slice(0, 3) : EXAMPLES,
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
  const isGrave = says(asked, GRAVE) && !says(asked, `${FEELINGS.major} peaceful funny playful`);
  const staysMajor = (name: MoodName): boolean =>
    MOODS[name].mode === "major" && !(EITHER_MODE.includes(name) && says(asked, FEELINGS.minor));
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
    .map(({ name, score }) => ({
      name,
      score: score - misfit(MOODS[name]) - (isGrave && staysMajor(name) ? GRAVE_PENALTY : 0),
    }))
    .sort((a, b) => b.score - a.score)
    .map(({ name }) => name);
}
