import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { timingCompanions } from "../../core/captions.ts";
import { MediaError, usageError } from "../../core/errors.ts";
import { figuresIn } from "../../core/intent/figures.ts";
import { type AssetRecord, type ByRole, companionsOf, type Unmet } from "../../core/ledger/record.ts";
import { LIMITS } from "../../core/limits.ts";
import { flagText } from "../../core/options.ts";
import type { Offers, ProviderContext, WordTiming } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { unmetOf } from "../../core/resolve/differences.ts";
import { type Sound, secondsOf } from "../../core/sound/sound.ts";
import { toThousandths } from "../shared/numbers.ts";
import { openSound } from "./codec.ts";
import { type Hearing, listen } from "./listen.ts";
import { master } from "./master.ts";
import { type Plan, planLength, planLoop } from "./plan.ts";
import { isMadeToLoop } from "./repeats.ts";
import { placesOf, splice } from "./splice.ts";

const LOUDNESS_TOLERANCE = 0.5;
const MOST_LISTED = 200;

const ifValid = <Schema extends v.GenericSchema>(schema: Schema) => v.fallback(v.optional(schema), undefined);

/** What a source's provenance may say of its course in time. A tempo with no meter is in 4/4. */
const Landmarks = v.object({
  bpm: ifValid(v.pipe(v.number(), v.minValue(20), v.maxValue(400))),
  meter: ifValid(v.string()),
  first_bar_at: ifValid(v.number()),
  key: ifValid(v.string()),
  loop: ifValid(v.boolean()),
  final_chord_at: ifValid(v.number()),
  peak_offset: ifValid(v.number()),
  sections: ifValid(v.array(v.object({ name: v.string(), at: v.number() }))),
  timings: ifValid(v.string()),
});
type Landmarks = v.InferOutput<typeof Landmarks>;

/** `--fit`, `--loop` and `--loudness`: the source at another length or level. */
export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  const { source } = context;
  if (!source) return { reason: "needs a sound to start from" };
  const reshapes = request.fit || request.loop;
  const seconds = reshapes ? request.duration : undefined;
  // A script is spoken at its speed, so only a recording has it still to come.
  const speed = source.provenance?.options?.speed === undefined ? (request.speed ?? 1) : 1;
  const opened = await openSound(join(request.project, source.path), source.path, context, speed);
  try {
    if (opened.frames === 0)
      throw new MediaError("empty_file", `${source.path} holds no sound`, "Use another file.");
    if (seconds === undefined) checkLength(opened, source.path);
    const sound = { ...opened, frames: Math.min(opened.frames, LIMITS.soundSeconds * opened.rate) };
    const known = v.parse(Landmarks, source.provenance ?? {});
    const plan = reshapes ? planFor(await listen(sound, context.signal), known, request) : undefined;
    const result = plan ? splice(sound, plan) : sound;
    const landmarks = plan ? moved(known, plan, sound.rate) : known;
    const loops = request.loop || landmarks.loop === true;
    const { file, loudness } = await master(result, { target: request.loudness, loops }, context);
    yield {
      content: { file },
      source: "derived",
      description: source.description ?? source.id,
      provenance: { ...landmarks, loop: loops || undefined },
      facts: { duration: secondsOf(result) },
      fields: { loudness },
      companions: plan ? undefined : companionsAt(speed, source, request.project),
      unmet: [
        ...stillUnmet(source, request),
        ...shortfalls(request, plan, loudness),
        ...lostMoments(source, known, landmarks),
      ],
    };
  } finally {
    opened.close();
  }
  return { reason: "a sound is fitted in one way only" };
}

function checkLength(sound: Sound, name: string): void {
  if (secondsOf(sound) <= LIMITS.soundSeconds) return;
  const message = `${name} is longer than the limit of ${LIMITS.soundSeconds} s`;
  throw usageError("limit_exceeded", message, `Pass --fit with --duration ${LIMITS.soundSeconds} or less.`);
}

function planFor(hearing: Hearing, known: Landmarks, { duration, loop }: MediaRequest): Plan {
  const { sound } = hearing;
  const lastChord = known.final_chord_at && Math.round(known.final_chord_at * sound.rate);
  const source = {
    ...hearing,
    body: { ...hearing.body, end: Math.min(hearing.body.end, lastChord || sound.frames) },
    bar: known.first_bar_at ? undefined : known.bpm && ((60 * beatsInBar(known)) / known.bpm) * sound.rate,
    loops: known.loop ?? isMadeToLoop(hearing),
  };
  const frames = duration && Math.max(1, Math.round(duration * sound.rate));
  return loop ? planLoop(source, frames) : planLength(source, frames ?? sound.frames);
}

/** Four beats of 6/8 are two whole bars. */
function beatsInBar({ meter }: Landmarks): number {
  return meter === "3/4" ? 3 : 4;
}

/** Where the source's landmarks lie in the result, and the joins. */
function moved(known: Landmarks, plan: Plan, rate: number): Landmarks & { ending: string; joins: number[] } {
  const { pieces, frames, speed, ending } = plan;
  const places = placesOf(pieces);
  const toSeconds = (place: number): number[] =>
    place / speed < frames ? [toThousandths(place / speed / rate)] : [];
  const timesOf = (seconds = Number.NaN): number[] =>
    pieces.flatMap(({ start, end }, index) => {
      // Landmarks are recorded to the millisecond, and one on a join belongs to the piece that starts there.
      const frame = seconds * rate + rate / 1000;
      return frame >= start && frame < end
        ? toSeconds(Math.max(0, (places[index] ?? 0) + seconds * rate - start))
        : [];
    });
  const sections = known.sections?.flatMap(({ name, at }) => timesOf(at).map((time) => ({ name, at: time })));
  const isWholeBars = ({ start }: { start: number }): boolean => {
    const bars = (start / rate) * ((known.bpm ?? 0) / (60 * beatsInBar(known)));
    return Math.abs(bars - Math.round(bars)) < 0.001;
  };
  const keepsBeat = !(known.first_bar_at && pieces.length > 1) && pieces.every(isWholeBars);
  return {
    first_bar_at: pieces.length === 1 && pieces[0]?.start === 0 ? known.first_bar_at : undefined,
    bpm: known.bpm && keepsBeat ? toThousandths(known.bpm * speed) : undefined,
    meter: known.meter,
    key: known.key,
    final_chord_at: timesOf(known.final_chord_at)[0],
    peak_offset: timesOf(known.peak_offset)[0],
    sections: sections?.sort((a, b) => a.at - b.at).slice(0, MOST_LISTED),
    loop: known.loop && ending === "own" ? true : undefined,
    ending,
    joins: places.slice(1, MOST_LISTED).flatMap(toSeconds),
  };
}

function companionsAt(speed: number, source: AssetRecord, project: string): ByRole<string> {
  const texts: ByRole<string> = Object.fromEntries(
    companionsOf(source).map(({ role, path }) => [role, readFileSync(join(project, path), "utf8")]),
  );
  if (speed === 1 || !texts.word_timings) return texts;
  const words: WordTiming[] = JSON.parse(texts.word_timings);
  return timingCompanions(
    words.map(({ word, start, end }) => ({ word, start: start / speed, end: end / speed })),
  );
}

/** The source's unmet wishes, less those that the result meets. */
function stillUnmet(source: AssetRecord, { fit, loop, duration }: MediaRequest): Unmet[] {
  const setsLength = (fit || loop) && duration !== undefined;
  return unmetOf(source).filter(({ wish }) => {
    if (wish.startsWith("--")) return !(setsLength && wish.startsWith("--duration"));
    return !figuresIn(wish).some(
      (figure) =>
        (loop && figure.kind === "loop") ||
        (setsLength && figure.kind === "length" && figure.seconds === duration),
    );
  });
}

function shortfalls({ loudness: target, fit }: MediaRequest, plan?: Plan, loudness?: number): Unmet[] {
  const unmet: Unmet[] = [];
  if (plan?.ending === "silence" && fit) {
    unmet.push({ wish: "--fit", why: "the sound has no steady part to repeat, so silence follows it" });
  }
  if (target !== undefined && !(Math.abs((loudness ?? Number.NaN) - target) <= LOUDNESS_TOLERANCE)) {
    const why =
      loudness === undefined ? "the sound is silent" : `it reaches only ${loudness} LUFS without clipping`;
    unmet.push({ wish: flagText("loudness", target), why });
  }
  return unmet;
}

/** A drop that was asked for at one second, and that the cut has moved or left out. */
function lostMoments(source: AssetRecord, before: Landmarks, after: Landmarks): Unmet[] {
  const prompt = source.provenance?.prompt ?? "";
  const has = ({ sections }: Landmarks, seconds: number): boolean =>
    sections?.some(({ at }) => Math.abs(at - seconds) < 0.05) === true;
  const isLost = (seconds: number): boolean => has(before, seconds) && !has(after, seconds);
  const why = "fitting moved it; see provenance.sections";
  return figuresIn(prompt)
    .filter((figure) => figure.kind === "moment" && isLost(figure.seconds))
    .map(({ start, end }) => ({ wish: prompt.slice(start, end), why }));
}
