import { isWanted } from "../../../core/intent/intent.ts";
import { listHas, says } from "../../../core/intent/words.ts";
import type { Decline } from "../../../core/provider.ts";
import { type Match, type MatchResult, match, type Word } from "../../matching/match.ts";
import type { Mood } from "../mood.ts";
import { MOODS, type MoodName } from "../moods.ts";
import { adapt } from "./adapt.ts";
import { arrange, isPlayer } from "./arrange.ts";
import { CUES, type Cue, HUSHED, ROUSING, UNPLAYABLE, VOCABULARY } from "./cues.ts";
import type { Wishes } from "./wishes.ts";

export interface Choice {
  name: MoodName;
  /** As arranged for the request. */
  mood: Mood;
}

const TEMPOS = { slowest: 30, fastest: 300 };
/** For a request that names no mood: those that suit most videos. */
const ALL_PURPOSE: readonly MoodName[] = [
  "corporate",
  "tech",
  "upbeat",
  "piano",
  "lofi",
  "electronic",
  "ambient",
];
const EXAMPLES = ["upbeat pop", "minimal tech", "calm piano", "lofi beat", "epic cinematic"];
/** What follows these is what the music is for, and "for a rock climbing film" asks for no rock. */
const USE_OPENERS = "for under underneath beneath behind about during while when as over accompanying";
const LISTED_NEGATION = /\b(?:no|without) (?:[a-z]+, ){1,4}(?:[a-z]+ )?n?or\b/gi;
const NAMED_WORK =
  /\b(?:[Tt]heme|[Ss]ong|[Ss]oundtrack|[Cc]over) (?:from|by|of) [A-Z]|\w by [A-Z][a-z]+ [A-Z]|[A-Z][a-z]+ [A-Z][a-z]+ theme\b/;
const NO_MUSIC = /^no (?:background )?(?:music|bgm)\b/i;
/** "Country-tinged acoustic" and "jazz-inflected lofi" ask for the style that follows. */
const FLAVOUR = /\b[a-z]{1,20}-(?:tinged|inflected|flavou?red|leaning)\b/gi;
/** People name the style in their first clause or three words, and go on to details that many styles share. */
const OPENING = /^(?:\S+ ){0,2}.*?(?=[,;—–]| with |$)/s;
/** What a mood loses when only associations speak for it. */
const UNNAMED_PENALTY = 5;
/** The hardest `touch` that still passes for calm. */
const HUSHED_TOUCH = 84;

export function chooseMood(intent: string, wishes: Wishes): Choice | Decline {
  if (wishes.meter) return { reason: `plays only in 4/4, not ${wishes.meter}` };
  if (wishes.bpm !== undefined && (wishes.bpm < TEMPOS.slowest || wishes.bpm > TEMPOS.fastest)) {
    return { reason: `plays from ${TEMPOS.slowest} to ${TEMPOS.fastest} bpm, not ${wishes.bpm}` };
  }
  if (NO_MUSIC.test(intent)) return { reason: "the request is for no music" };
  if (NAMED_WORK.test(intent)) return { reason: "plays no existing works", nearest: EXAMPLES };

  const text = intent
    .replace(FLAVOUR, "")
    .replace(LISTED_NEGATION, (list) => list.replaceAll(",", " or"))
    .replace(/\b([a-z]{1,20})-free\b|\b(drum|beat)less\b/gi, "no-$1$2");
  const { intent: read, matches } = matchCues(text);
  const words = aboutTheMusic(read.words);
  const asked = words.filter(isWanted);
  const unplayable = unplayableWords(asked, matches);
  if (unplayable.length > 0) {
    return {
      reason: `cannot play "${[...new Set(unplayable.map((word) => word.text))].slice(0, 3).join(" ").slice(0, 60)}"`,
      nearest: matches.length > 0 ? matches.slice(0, 3).map(({ entry }) => entry.key) : EXAMPLES,
    };
  }
  for (const name of ranked(matches, words, asked, wishes)) {
    const mood = arrange(adapt(name, asked, wishes), words);
    if (mood) return { name, mood };
  }
  return { reason: "cannot play with only those instruments", nearest: EXAMPLES };
}

/** Cues in the first clause count twice. */
function matchCues(text: string): MatchResult<Cue> {
  const catalogue = { entries: CUES, vocabulary: VOCABULARY, holds: "styles", tolerance: "any" } as const;
  const whole = match(text, catalogue);
  const opening = match(OPENING.exec(text)?.[0] ?? "", catalogue).matches;
  const worth = (found: Match<Cue> | undefined): number =>
    found ? Math.max(0, found.score - (found.byTag ? UNNAMED_PENALTY : 0)) : 0;
  const matches = whole.matches.map((found) => ({
    ...found,
    score: worth(found) + worth(opening.find(({ entry }) => entry === found.entry)),
  }));
  return { ...whole, matches };
}

function aboutTheMusic(words: readonly Word[]): Word[] {
  let isUse = false;
  return words.filter((word, at) => {
    if (word.role !== "placement") isUse = false;
    else if (listHas(USE_OPENERS, words[at - 1]?.stem ?? "")) isUse = true;
    return !isUse;
  });
}

/** The words that ask for what these beds cannot play. */
function unplayableWords(asked: readonly Word[], matches: readonly Match<Cue>[]): Word[] {
  const isUnknownSoloist = (word: Word, at: number): boolean =>
    asked[at - 1]?.text === "solo" &&
    asked[at - 1]?.phrase === word.phrase &&
    word.kind === "thing" &&
    !isPlayer(word) &&
    !matches.some(({ named }) => named.includes(word));
  const unplayable = asked.filter((word, at) => listHas(UNPLAYABLE, word.stem) || isUnknownSoloist(word, at));
  const hasCue = matches.some(({ named }) => named.some((word) => asked.includes(word)));
  // With no cue to go on, a word that we do not know may well be the style.
  return hasCue || unplayable.length > 0
    ? unplayable
    : asked.filter((word) => word.kind === "thing" && !isPlayer(word));
}

/** Between moods that fit the words alike, the one at home in the stated tempo, mode and force wins. */
function ranked(
  matches: readonly Match<Cue>[],
  words: readonly Word[],
  asked: readonly Word[],
  { bpm, mode }: Wishes,
): MoodName[] {
  const isHushed = says(asked, HUSHED) && !says(asked, ROUSING);
  const isRuledOut = (name: MoodName): boolean =>
    words.some((word) => word.role === "negated" && word.text === name);
  const misfit = (mood: Mood): number =>
    8 * Math.abs(Math.log2((bpm ?? mood.bpm) / mood.bpm)) +
    (mode === undefined || mode === mood.mode ? 0 : 3) +
    (isHushed ? Math.max(0, mood.touch - HUSHED_TOUCH) : 0);
  const scored =
    matches.length > 0
      ? matches.map(({ entry, score }) => ({ name: entry.key, score }))
      : ALL_PURPOSE.filter((name) => !isRuledOut(name)).map((name, rank) => ({ name, score: -rank / 4 }));
  return scored
    .sort((a, b) => b.score - misfit(MOODS[b.name]) - (a.score - misfit(MOODS[a.name])))
    .map(({ name }) => name);
}
