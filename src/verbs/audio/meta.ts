import * as v from "valibot";
import { MediaError } from "../../core/errors.ts";
import { readObject } from "../../core/memory/json-file.ts";
import { toThousandths } from "../../providers/shared/numbers.ts";

export const PARTS = ["tts", "bgm", "sfx"] as const;
export type Part = (typeof PARTS)[number];

// The meta file of the original's audio engine. What that does not write is optional here.
const Voice = v.looseObject({
  id: v.pipe(v.union([v.string(), v.number()]), v.transform(String)),
  path: v.string(),
  duration_s: v.number(),
  words: v.optional(v.array(v.looseObject({ text: v.string(), start: v.number(), end: v.number() })), []),
  volume: v.optional(v.number()),
});
const Music = v.looseObject({
  path: v.string(),
  /** Under speech, if there is any. */
  volume: v.number(),
  /** Where no one speaks. */
  volume_alone: v.optional(v.number()),
  duration_s: v.nullish(v.number()),
});
const Cue = v.looseObject({
  id: v.string(),
  name: v.string(),
  file: v.string(),
  /** From the start of its line. */
  offset_s: v.number(),
  /** How much of the file to skip, if its peak would otherwise need it to start before the track does. */
  media_start_s: v.optional(v.number()),
  /** From the start of the track. */
  start_s: v.optional(v.number()),
  duration_s: v.number(),
  volume: v.number(),
});
const Shortfall = v.object({
  part: v.optional(v.picklist(PARTS)),
  id: v.optional(v.string()),
  wish: v.string(),
  why: v.string(),
});
const Meta = v.looseObject({
  voices: v.optional(v.array(Voice), []),
  bgm: v.nullish(Music, null),
  sfx: v.optional(v.array(Cue), []),
  unmet: v.optional(v.array(Shortfall), []),
});

export type Voice = v.InferOutput<typeof Voice>;
export type Music = v.InferOutput<typeof Music>;
export type Cue = v.InferOutput<typeof Cue>;
export type Shortfall = v.InferOutput<typeof Shortfall>;
export type Meta = v.InferOutput<typeof Meta>;

/** The earlier meta file. A damaged one stops only a run that must keep some of it. */
export function readMeta(path: string, isKept: boolean): Meta {
  try {
    const parsed = v.safeParse(Meta, readObject(path, "invalid_meta"));
    if (parsed.success) return parsed.output;
    const message = `${path} is not a meta file: see ${v.getDotPath(parsed.issues[0])}`;
    throw new MediaError("invalid_meta", message, "Run without --only, to write it anew.");
  } catch (error) {
    if (isKept || !(error instanceof MediaError)) throw error;
    return v.parse(Meta, {});
  }
}

/** Lines play one after another. The last figure is when they end. */
export function startsOf(voices: readonly Voice[]): number[] {
  const starts = [0];
  for (const { duration_s } of voices) starts.push(toThousandths((starts.at(-1) ?? 0) + duration_s));
  return starts;
}
