import {
  figureOf,
  type Intent,
  isWanted,
  type Span,
  type Word,
  withWords,
} from "../../core/intent/intent.ts";
import { isWithin } from "../../core/intent/tokens.ts";
import { splitWords, stem } from "../../core/intent/words.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Call } from "../../core/net/service/client.ts";
import type { Offer, Offers, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { resultFit, searchQueries } from "../matching/search.ts";
import { callFor, hasHad } from "../shared/open-catalogues.ts";
import { keyOf, offerOf, searchWorks, tagsOf, type Work } from "./api.ts";

/** A caller without a key gets 200 searches a day. */
const MOST_SEARCHES = 3;
const MOST_WORDS = 5;

/** How one kind of media is searched for. */
export interface Search {
  media: "audio" | "images";
  /** As a decline calls it: "track". */
  noun: string;
  intent: Intent;
  filters: Call["query"];
  /** Words that every search and every result must hold. */
  required?: readonly string[];
  /** Wishes that `objection` sees to. */
  met?: readonly Span[];
  /** Whether a work on the right subject can serve, and if not, what it fails: "--duration 30". */
  objection(work: Work): string | undefined;
  /** Orders works that fit the words about equally. A title that fits is worth 1. */
  merit(work: Work): number;
  /** Offered only after every search has been tried. */
  isLastResort?(work: Work): boolean;
}

/** Searches with fewer and fewer words, and offers the results whose own title and tags fit the request. */
export async function* offersFor(search: Search, request: MediaRequest, context: ProviderContext): Offers {
  const queries = queriesFor(search);
  const seen = new Set<string>();
  const lastResorts: Work[] = [];
  const objections = new Set<string>();
  const { intent } = search;
  const marked = (work: Work): Offer => {
    const stems = stemsOf(work);
    const answered = [...intent.words.filter((word) => stems.includes(word.stem)), ...(search.met ?? [])];
    const why = `the ${search.noun}'s title and tags do not say so`;
    return { ...offerOf(work), marks: { intent, answered, why } };
  };

  for (const query of queries) {
    const fitting: { work: Work; score: number }[] = [];
    for (const work of await searchWorks(search.media, query, search.filters, callFor(request, context))) {
      const fit = seen.has(work.id) ? 0 : resultFit(search.intent, wordsOf(work));
      seen.add(work.id);
      if (fit === 0 || hasHad(context, keyOf(work)) || (work.filesize ?? 0) > LIMITS.downloadBytes) continue;
      const objection = search.objection(work);
      if (objection) objections.add(objection);
      else fitting.push({ work, score: scoreOf(work, fit, search) });
    }
    for (const { work } of fitting.sort((a, b) => b.score - a.score)) {
      if (search.isLastResort?.(work)) lastResorts.push(work);
      else yield marked(work);
    }
  }
  for (const work of lastResorts) yield marked(work);
  if (queries.length === 0) return { reason: "the intent has no words to search for" };
  const reason = `no ${context.had.length > 0 ? "other " : ""}freely licensed ${search.noun} for "${queries.at(-1)}"`;
  return { reason: objections.size === 0 ? reason : `${reason} meets ${[...objections].join(" and ")}` };
}

/** A title counts again by itself: it says what a work is, where tags also say what is merely in it. */
function scoreOf(work: Work, fit: number, search: Search): number {
  return 4 * fit + resultFit(search.intent, [work.title]) + search.merit(work);
}

export function stemsOf(work: Work): string[] {
  return wordsOf(work).flatMap(splitWords).map(stem);
}

function wordsOf(work: Work): string[] {
  return [work.title, ...tagsOf(work)];
}

/** Tempos and lengths ("80 bpm", "30 seconds") are not tags. They stay wishes, as figures. */
export function withoutFigures(intent: Intent): Intent {
  const figures = intent.figures.filter(({ kind }) => kind !== "loop" && kind !== "moment");
  const isFigure = (word: Word): boolean => figures.some((figure) => isWithin(word, figure));
  const kept = intent.words.filter((word) => !isFigure(word) || word.role === "negated");
  return withWords(intent, kept);
}

/** `--duration`, or else the figure of the intent that states a length. `wish` is how an objection names it. */
export function lengthAsked(
  { duration }: MediaRequest,
  intent: Intent,
): { seconds?: number; figure?: Span; wish: string } {
  if (duration) return { seconds: duration, wish: `--duration ${duration}` };
  const figure = figureOf(intent, "length");
  return { seconds: figure?.seconds, figure, wish: `the length of ${figure?.seconds} s` };
}

/** 1 for equal amounts, falling towards 0 as either outgrows the other. */
export function closeness(a: number, b: number): number {
  return Math.min(a, b) / Math.max(a, b);
}

function queriesFor({ intent, required = [] }: Search): string[] {
  const queries = searchQueries(intent, MOST_WORDS);
  // An intent too long to search for whole would otherwise drop at once to its bare subject.
  const wanted = intent.words.filter(isWanted);
  if (wanted.length > MOST_WORDS) {
    const things = new Set([...intent.subject, ...wanted].filter(({ kind }) => kind === "thing"));
    const texts = [...things].slice(0, MOST_WORDS - 1).map(({ text }) => text);
    if (texts.length > 0) queries.unshift(texts.join(" "));
  }
  // A result may lack a third of the subject, which the service, wanting every word, would never return.
  const core = queries.at(-1)?.split(" ") ?? [];
  if (core.length >= 3) queries.push(core.slice(Math.floor(core.length / 3)).join(" "));
  const whole = queries.map((query) => [...new Set([...required, ...query.split(" ")])].join(" "));
  const [first, ...rest] = new Set(whole);
  return first === undefined ? [] : [first, ...rest.slice(1 - MOST_SEARCHES)];
}
