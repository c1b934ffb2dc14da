import * as v from "valibot";
import { figureOf, type Intent, isWanted, type Span } from "../../core/intent/intent.ts";
import { says } from "../../core/intent/words.ts";
import { LIMITS } from "../../core/limits.ts";
import { fitTempo, lastEventAt, loopTempo, tempoReaching } from "./composing/form.ts";

const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(LIMITS.musicSeconds));

/** What a bed does in time, beyond playing and ending. Times are in seconds. */
export const Course = v.object({
  /** Its end runs into its start. */
  loop: v.optional(v.literal(true)),
  /** Where it starts to swell. */
  build: v.optional(Time),
  /** Where the whole band comes in, after a breath. */
  drop: v.optional(Time),
  /** The same without the breath. */
  peak: v.optional(Time),
});
export type Course = v.InferOutput<typeof Course>;

export interface Wanted {
  /** From `--duration`. */
  seconds?: number;
  loop?: boolean;
}

export interface Timing extends Course {
  seconds: number;
  bpm: number;
  answered: Span[];
}

type Event = "build" | "drop" | "peak";

const DEFAULT_SECONDS = 30;
/** In seconds: the least that comes before a drop, and what a bed of no stated length plays after it. */
const [LEAST_BEFORE, USUAL_AFTER] = [0.5, 12];
/** How far a tempo may be from the stated one, as a share of it, and a second event from its bar line, in seconds. */
const [SAME_TEMPO, SAME_TIME] = [0.005, 0.04];
const EVENT_WORDS: Record<Event, string> = {
  drop: "drop",
  peak: "peak climax chorus",
  build: "build building buildup swell rise rising riser crescendo",
};
const NO_EVENT = "out away off down fade end stop";

/** The bed's length, tempo and course. `natural` is the tempo that it would have if nothing had to fit. */
export function readTiming(intent: Intent, wanted: Wanted, natural: number, barBeats: number): Timing {
  const [stated, length] = [figureOf(intent, "tempo"), figureOf(intent, "length")];
  const loop = figureOf(intent, "loop");
  const loops = wanted.loop === true || loop !== undefined;
  const tempo = stated?.bpm ?? natural;
  const named = eventsIn(intent);
  const fixed = wanted.seconds ?? length?.seconds;
  const usual = Math.min(
    LIMITS.musicSeconds,
    Math.max(DEFAULT_SECONDS, ...named.map(({ at }) => at + USUAL_AFTER)),
  );
  const bar = 60 * barBeats;
  const phrase = (4 * bar) / tempo;
  const seconds =
    fixed ?? (loops && stated ? Math.max(1, Math.floor(usual / phrase + 0.25)) * phrase : usual);

  const events = named.filter(({ at }) => at >= LEAST_BEFORE && at <= lastEventAt(tempo, seconds, barBeats));
  const top = events.find(({ event }) => event !== "build");
  const build = events.find(({ event, at }) => event === "build" && at < (top?.at ?? seconds));
  const anchor = top ?? build;
  const bpm = loops
    ? loopTempo(tempo, seconds, barBeats, stated !== undefined)
    : stated
      ? tempo
      : anchor
        ? tempoReaching(tempo, anchor.at, barBeats)
        : fitTempo(tempo, seconds, barBeats);
  // Bars count from the start of a loop, and else from the main event. Any other must fall on one.
  const isOnBar = (at: number): boolean => {
    const bars = ((at - (loops ? 0 : (anchor?.at ?? 0))) * bpm) / bar;
    return (Math.abs(bars - Math.round(bars)) * bar) / bpm <= SAME_TIME;
  };
  const played = [top, build].flatMap((each) => (each && isOnBar(each.at) ? each : []));
  const answered = [
    ...played.flatMap(({ spans }) => spans),
    ...(played.length > 0 ? intent.words.filter((word) => says([word], "start begin")) : []),
    ...(loops ? intent.figures.filter(({ kind }) => kind === "loop") : []),
    ...(loops ? intent.words.filter((word) => says([word], "seamless seamlessly")) : []),
    ...(stated && Math.abs(bpm / tempo - 1) <= SAME_TEMPO ? [stated] : []),
    ...intent.figures.filter((figure) => figure.kind === "length" && figure.seconds === seconds),
  ];
  return {
    seconds,
    bpm,
    ...(loops && { loop: true }),
    ...Object.fromEntries(played.map(({ event, at }) => [event, at])),
    answered,
  };
}

/** "Drop at 4 seconds", "the drop lands at 0:12", "builds until 10 s". */
function eventsIn({ text, words, figures }: Intent): { event: Event; at: number; spans: Span[] }[] {
  let from = 0;
  return figures.flatMap((figure) => {
    if (figure.kind !== "moment") return [];
    const before = words.filter(({ start }) => start >= from && start < figure.end).slice(-8);
    from = figure.end;
    const kinds = Object.keys(EVENT_WORDS) as Event[];
    const word = before.findLast((each) => kinds.some((kind) => says([each], EVENT_WORDS[kind])));
    const kind = word && kinds.find((each) => says([word], EVENT_WORDS[each]));
    const between = text.slice(word?.end, figure.end).toLowerCase();
    const [, preposition] = /\b(at|after|from|by|until)\b/.exec(between) ?? [];
    const isOther =
      /[,;]|\b(then|and)\b/.test(between) ||
      NO_EVENT.split(" ").some((other) => between.split(/\W/).includes(other));
    if (!word || !kind || !preposition || isOther || figure.ruledOut || !isWanted(word)) return [];
    const event = kind === "build" && /by|until/.test(preposition) ? "peak" : kind;
    return {
      event,
      at: figure.seconds,
      spans: [{ start: Math.min(word.start, figure.start), end: figure.end }],
    };
  });
}
