import { type Intent, ruledOut } from "../../../core/intent/intent.ts";
import { listHas, says, splitWords } from "../../../core/intent/words.ts";
import type { Decline } from "../../../core/provider.ts";
import { type Match, match, type Word } from "../../matching/match.ts";
import { LOOKS } from "../library.ts";
import type { Look } from "../presets.ts";
import { SLIGHTLY } from "./adjustment-words.ts";
import { degreeOf, faultsIn, readAdjustments } from "./adjustments.ts";
import { hasOtherColors, isMonochrome, type Treatment, treatmentFor, worksAgainst } from "./treatment.ts";
import { ABOUT_COLOR, AGED, EFFECT, OTHER_ASSETS, REMEDIES, TECHNIQUES, VOCABULARY } from "./vocabulary.ts";

export interface Choice {
  /** Best first. */
  treatments: Treatment[];
  /** Why there are no more. */
  decline: Decline;
}

const SUGGESTIONS = ["warm-daylight", "cinematic-film", "teal-orange-blockbuster", "film-fade", "mono-clean"];
/** `--another` may have a look that is short of the best by less than a word's score. */
const NEARLY_AS_GOOD = 3;

/** What an intent asks for: a named look, described adjustments, or one on top of the other. */
export function chooseLooks(intent: string, type: "grade" | "lut"): Choice {
  const result = match(intent, { entries: LOOKS, vocabulary: VOCABULARY, holds: "styles", tolerance: "any" });
  const { words } = result.intent;
  // A look's name beats any number of associations. Among those, a grade favours a preset: it needs no file.
  const favoured = ({ entry, byTag }: Match<Look>): number =>
    Number(byTag && type === "grade" && "preset" in entry);
  const faults = faultsIn(words);
  const matches = result.matches
    .filter(
      ({ entry, named }) => REMEDIES.includes(entry.key) || !named.every((word) => faults.includes(word)),
    )
    .sort((a, b) => Number(a.byTag) - Number(b.byTag) || b.score - a.score || favoured(b) - favoured(a));
  const usable = (look: Look): boolean => type === "grade" || look.stages !== undefined;
  const miss = (reason: string, fix: string): Choice => {
    const near = [...matches.map(({ entry }) => entry), ...result.nearest].filter(usable);
    const nearest = near.length > 0 ? near.slice(0, 5).map(({ key }) => key) : SUGGESTIONS;
    return { treatments: [], decline: { reason, nearest, fix } };
  };

  const foreign = words.find((word) => word.role !== "negated" && listHas(VOCABULARY.foreign, word.stem));
  if (foreign)
    return miss(`no look does "${foreign.text}"`, "Ingest a LUT made for that with --from FILE.cube.");
  const [best] = matches;
  if (best && !best.byTag && !usable(best.entry)) {
    return miss(`${best.entry.key} draws a pattern, which no LUT can`, "Ask for it with --type grade.");
  }

  const described = readAdjustments(words, new Set());
  const fitting = matches
    .filter(({ entry }) => usable(entry) && !(described.mono === false && isMonochrome(entry)))
    .filter(
      ({ entry }) => entry.stages || !says(ruledOut(result.intent), splitWords(entry.preset?.effects ?? "")),
    )
    // A mere association gives way to what was said outright: "cold morning" is not warm daylight.
    .filter(({ entry, byTag }) => !byTag || !worksAgainst(entry, described))
    // Nor is "hot pink" the desert's heat, though "moody green" is the moody look.
    .filter(
      ({ entry, byTag, named }) =>
        !byTag || says(named, splitWords(entry.key).slice(0, 1)) || !hasOtherColors(entry, described),
    );
  const treatments = fitting
    .filter(({ score }) => score >= (fitting[0]?.score ?? 0) - NEARLY_AS_GOOD)
    .map((found) => treatmentOf(found, result.intent, type));
  if (treatments.length === 0) treatments.push(treatmentOf(undefined, result.intent, type));

  const understood = new Set([...described.read, ...matches.flatMap(({ named }) => named)]);
  const unknown = words.filter(
    (word) => word.kind === "thing" && word.role === "subject" && !understood.has(word),
  );
  const aboutColor = says(words, ABOUT_COLOR);
  const offTopic = unknown.length > mostUnknown(understood.size, best) || says(unknown, OTHER_ASSETS);
  if (treatments[0]?.description === "" || (offTopic && !aboutColor)) {
    const what = unknown.map(({ text }) => text).join(" ") || intent.trim();
    const fix = 'Name a look, describe one ("warm, low contrast"), or pass --params.';
    return miss(`no look for "${what.slice(0, 60)}"`, fix);
  }
  return { treatments, decline: { reason: "no other look fits" } };
}

function treatmentOf(found: Match<Look> | undefined, intent: Intent, type: "grade" | "lut"): Treatment {
  const { words } = intent;
  const { entry, named = [], answered: cued = [] } = found ?? {};
  const first = words.findIndex((word) => named.includes(word));
  const adjustments = readAdjustments(words, new Set(named));
  const qualifiers = words
    .slice(Math.max(0, first - 2), Math.max(0, first))
    .filter((word) => !adjustments.read.has(word));
  const isEffect = ({ text }: Word): boolean => EFFECT.test(text);
  const isDrawn = ({ text }: Word): boolean => entry?.preset?.effects?.includes(text.slice(0, 4)) === true;
  // "VHS without scanlines" gets the preset's colour alone, as a cube.
  const isPlain = entry?.stages && (type === "lut" || ruledOut(intent).filter(isEffect).some(isDrawn));
  const look = isPlain ? { ...entry, preset: undefined } : entry;
  const treatment = treatmentFor(look, adjustments, degreeOf(qualifiers) < 1);
  const ownWords = splitWords(`${entry?.description} ${entry?.names} ${entry?.tags}`);
  const isAged = ownWords.some((text) => listHas(AGED, text));
  // Adjectives describe the look, and a name with a capital may be one: "Kinfolk".
  const tellsScene = (word: Word): boolean =>
    word.kind === "thing" &&
    named.some(({ phrase }) => phrase === word.phrase) &&
    !/^[A-Z]|...(y|ed|ic|ish)$/.test(intent.text.slice(word.start, word.end)) &&
    !says([word], `${TECHNIQUES} ${ABOUT_COLOR}`) &&
    !LOOKS.some(({ key }) => splitWords(key)[0] === word.text);
  const answered = words.filter((word) =>
    isEffect(word)
      ? !isPlain && entry?.preset?.effects && (isDrawn(word) || cued.includes(word))
      : cued.includes(word) ||
        adjustments.read.has(word) ||
        tellsScene(word) ||
        (isAged && says([word], AGED)) ||
        says([word], splitWords(treatment.description)) ||
        (treatment.strength < 1 && says([word], SLIGHTLY)),
  );
  return { ...treatment, marks: { intent, answered, why: `the ${type} does not do it`, isKnownWhole: true } };
}

/** How many unknown words the understood ones make up for. A lone adjective, as in "orange juice", for none. */
function mostUnknown(understood: number, best: Match<Look> | undefined): number {
  if (best && !best.byTag) return understood + 3;
  if (understood > 1) return understood + 1;
  return best ? 1 : 0;
}
