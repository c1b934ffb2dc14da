import { type Intent, readIntent, type Vocabulary, withWords } from "../../core/intent/intent.ts";
import { listHas } from "../../core/intent/words.ts";
import type { Offers, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { tagsOf, type Work } from "./api.ts";
import { closeness, lengthAsked, offersFor, type Search, stemsOf, withoutFigures } from "./search.ts";

export { checks } from "./api.ts";

const CALM = "calm relaxing relaxed peaceful soothing gentle mellow serene tranquil chill slow";
const LIVELY = "upbeat energetic lively uptempo fast intense aggressive";
const HAPPY = "happy cheerful joyful playful uplifting";
const SAD = "sad melancholy melancholic somber sombre mournful dark";
/** A track need not state the mood that was asked for, but it must not state only the opposite one. */
const OPPOSITE_MOODS = [
  [CALM, LIVELY],
  [LIVELY, CALM],
  [HAPPY, SAD],
  [SAD, HAPPY],
] as const;

const VOCABULARY: Vocabulary = {
  filler: `music musical track song tune bgm bed background backing underscore soundtrack score audio sound
loop loopable looping instrumental royalty free bpm tempo mood minute min second sec video`,
  // What the music is for is rarely among a track's tags.
  context: `product launch demo explainer promo intro outro tutorial presentation narration voiceover ad
advert teaser reel startup saas app brand walkthrough showcase`,
  modifiers: "live driving floating solo",
  synonyms: {
    "lo fi": "lofi",
    lyrics: "vocal",
    singing: "vocal",
    singer: "vocal",
  },
};
const WITH_MOODS_AS_MODIFIERS: Vocabulary = {
  ...VOCABULARY,
  modifiers: [VOCABULARY.modifiers, CALM, LIVELY, HAPPY, SAD].join(" "),
};
/** Without --duration: anything shorter is a jingle, and anything longer a large download. */
const USUAL_SECONDS = { least: 15, best: 120 };

export function offers(request: MediaRequest, context: ProviderContext): Offers {
  const intent = readMusicIntent(request.intent);
  const vocals = intent.words.find(({ stem }) => stem === "vocal");
  const wantsVocals = vocals?.role === "subject" || vocals?.role === "detail";
  const refusesVocals =
    !wantsVocals && (vocals !== undefined || intent.words.some(({ text }) => text === "instrumental"));
  const { seconds: duration, figure: length, wish } = lengthAsked(request, intent);
  const objection = (work: Work): string | undefined => {
    if (refusesVocals && hasTag(work, "vocal")) return "the wish for no vocals";
    const mood = contradictedMood(intent, work);
    if (mood) return `the mood "${mood}"`;
    // A track can be cut to length, but not stretched.
    if (duration) return (work.duration ?? 0) >= duration * 1000 ? undefined : wish;
    const isJingle = (work.duration ?? Number.POSITIVE_INFINITY) < USUAL_SECONDS.least * 1000;
    return isJingle ? `the least length, ${USUAL_SECONDS.least} s` : undefined;
  };
  const search: Search = {
    media: "audio",
    noun: "track",
    intent,
    filters: { category: "music", length: lengthClass(duration ?? 0) },
    objection,
    met: length && [length],
    merit: (work) =>
      (hasTag(work, wantsVocals ? "vocal" : "instrumental") ? 1.5 : 0) +
      0.3 * closeness(work.duration ?? 0, (duration ?? USUAL_SECONDS.best) * 1000),
    isLastResort: (work) => !wantsVocals && hasTag(work, "vocal"),
  };
  return offersFor(search, request, context);
}

function readMusicIntent(text: string): Intent {
  // A mood may be dropped from a search only beside a style or an instrument: "relaxing piano".
  const styled = withoutFigures(readIntent(text, WITH_MOODS_AS_MODIFIERS));
  const intent = styled.subject.some(({ kind }) => kind === "thing")
    ? styled
    : withoutFigures(readIntent(text, VOCABULARY));
  if (intent.head !== undefined || !/music|track|song|bgm|instrumental/i.test(text)) return intent;
  // "Background music" names no style, so any instrumental answers it.
  const { words } = readIntent("instrumental");
  const anyInstrumental = words.map((word) => ({ ...word, isWish: false, end: 0 }));
  return withWords(intent, [...anyInstrumental, ...intent.words]);
}

function contradictedMood({ words }: Intent, work: Work): string | undefined {
  const stems = stemsOf(work);
  const states = (mood: string): boolean => stems.some((each) => listHas(mood, each));
  const ruledOut = OPPOSITE_MOODS.filter(([mood, opposite]) => states(opposite) && !states(mood));
  return words.find(({ stem, role }) => role !== "negated" && ruledOut.some(([mood]) => listHas(mood, stem)))
    ?.text;
}

function hasTag(work: Work, tag: "vocal" | "instrumental"): boolean {
  return tagsOf(work).some((name) => name === tag || name === `${tag}s`);
}

function lengthClass(seconds: number): string | undefined {
  if (seconds > 600) return "long";
  return seconds >= 120 ? "medium" : undefined;
}
