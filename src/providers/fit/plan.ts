import type { Hearing } from "./listen.ts";
import { contextOf, findRepeat, GOOD_MATCH, likenessAt, type Repeat } from "./repeats.ts";

/** A stretch of the source, in frames. Its last `fade` frames cross into what leads up to the next piece. */
export interface Piece {
  start: number;
  end: number;
  fade: number;
  likeness: number;
}

/** How to make the result from the source. */
export interface Plan {
  pieces: Piece[];
  /** The result's length. Pieces past it are cut off, and silence makes up what they lack. */
  frames: number;
  /** How many of the last frames fade to silence. */
  fadeOut: number;
  /** `own`: it ends as the source does. `loop`: the last piece leads into the first. */
  ending: "own" | "fade" | "loop" | "silence";
  /** The source's frames for each of the result's. Only a loop's is ever not 1. */
  speed: number;
}

export interface Source extends Hearing {
  /** The frames in a bar, if known. */
  bar: number | undefined;
  /** Whether its end already runs into its start. */
  loops: boolean;
}

/** In seconds: how much silence may follow an ending, and how much of its last decay is always kept. */
const [MOST_PADDING, LEAST_DECAY, MOST_TRIMMED] = [0.5, 0.8, 3];
const LONGEST_FADE_SECONDS = 3;
/** A shorter step back is heard as a stutter. */
const LEAST_REPEAT_SECONDS = 1.5;
/** About half a semitone. */
const MOST_SPEED_CHANGE = 0.03;

/** The source at another length: with its own ending where a good join allows that, and else with a fade. */
export function planLength(source: Source, frames: number): Plan {
  const { sound, body, end, hasEnding } = source;
  const { rate } = sound;
  const whole = [piece(0, sound.frames)];
  const faded = (pieces: Piece[]): Plan => {
    const fadeOut = Math.round(Math.min(LONGEST_FADE_SECONDS * rate, frames / 6));
    return { pieces, frames, fadeOut, ending: "fade", speed: 1 };
  };
  const ended = (pieces: Piece[]): Plan => {
    const cut = lengthOf(pieces) - (sound.frames - end) - frames;
    const fadeOut = cut > 0 ? Math.round(Math.min(frames / 2, (end - body.end - cut) * 0.75)) : 0;
    return { pieces, frames, fadeOut, ending: "own", speed: 1 };
  };
  if (frames === sound.frames) return { pieces: whole, frames, fadeOut: 0, ending: "own", speed: 1 };
  if (source.loops) return faded(repeated(whole[0] as Piece, Math.ceil(frames / sound.frames)));

  // With its own ending, the sound must grow by between `least` and `most`; below 0, it must shrink.
  const least = frames - end - MOST_PADDING * rate;
  const most = frames - end + Math.min(MOST_TRIMMED * rate, Math.max(0, end - body.end - LEAST_DECAY * rate));
  if (hasEnding && least <= 0 && most >= 0) return ended(whole);
  if (frames < end) {
    const cut = hasEnding && goodRepeat(source, -most, -least);
    return cut ? ended([piece(0, cut.early, cut), piece(cut.late, sound.frames)]) : faded(whole);
  }

  const loop = isOneShot(source) ? undefined : longRepeat(source);
  if (!loop) return { pieces: whole, frames, fadeOut: 0, ending: "silence", speed: 1 };
  const length = loop.late - loop.early;
  const rounds = Math.floor(most / length);
  for (const times of hasEnding ? [rounds, rounds - 1].filter((each) => each >= 0) : []) {
    const loops = repeated(loop, times);
    if (times * length >= least) return ended(goingBack(loops, sound.frames));
    const rest = goodRepeat(source, least - times * length, most - times * length);
    if (rest) return ended(goingBack([...loops, rest], sound.frames));
  }
  return faded(goingBack(repeated(loop, Math.max(1, Math.ceil((frames - body.end) / length))), sound.frames));
}

/** A stretch whose end runs into its start: the best there is, or one that goes into `frames` evenly. */
export function planLoop(source: Source, frames: number | undefined): Plan {
  const { sound } = source;
  const times = Math.max(1, Math.round((frames ?? 0) / sound.frames));
  const speed = (times * sound.frames) / (frames ?? sound.frames);
  if (source.loops && Math.abs(speed - 1) <= MOST_SPEED_CHANGE) {
    const pieces = repeated(piece(0, sound.frames), times);
    return { pieces, frames: frames ?? sound.frames, fadeOut: 0, ending: "loop", speed };
  }
  const found = loopIn(source, frames);
  // A sound that rises from silence and returns to it loops as it is.
  if (!found) return planLength({ ...source, loops: false }, frames ?? sound.frames);
  const { repeat, count } = found;
  const natural = count * (repeat.late - repeat.early);
  if (frames === undefined || repeat.isExact) {
    const pieces = repeated(piece(repeat.early, repeat.late, repeat), count);
    const length = frames ?? natural;
    return { pieces, frames: length, fadeOut: 0, ending: "loop", speed: natural / length };
  }
  const likeness = likenessAt(source, repeat.early, repeat.early + Math.round(frames / count), repeat.fade);
  const pieces = Array.from({ length: count }, (_, index) => {
    const length = Math.round(((index + 1) * frames) / count) - Math.round((index * frames) / count);
    return piece(repeat.early, repeat.early + length, { fade: repeat.fade, likeness });
  });
  return { pieces, frames, fadeOut: 0, ending: "loop", speed: 1 };
}

export function lengthOf(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { start, end }) => sum + end - start, 0);
}

/** A hit or a whoosh: mostly rise and decay, with nothing steady to repeat. */
function isOneShot({ body, end, sound }: Source): boolean {
  const seconds = (body.end - body.start) / sound.rate;
  return seconds < 0.2 || (seconds < 2 && body.end - body.start < 0.7 * end);
}

function goodRepeat(source: Source, least: number, most: number): Repeat | undefined {
  const { bar, sound } = source;
  const shortest = bar ?? LEAST_REPEAT_SECONDS * sound.rate;
  const found = findRepeat(source, { least: Math.max(least, shortest), most, bar });
  return found && (bar || found.mismatch < GOOD_MATCH) ? found : undefined;
}

/** The longer a repeat, the less it is noticed. */
function longRepeat(source: Source): Repeat | undefined {
  const most = source.body.end - source.body.start;
  const search = { least: most / 4, most, bias: (distance: number) => 2 - distance / most };
  return findRepeat(source, { ...search, bar: source.bar }) ?? findRepeat(source, search);
}

interface Counted {
  repeat: Repeat;
  count: number;
}

function loopIn(source: Source, frames: number | undefined): Counted | undefined {
  if (isOneShot(source)) return undefined;
  if (frames !== undefined) return evenRepeat(source, frames);
  const repeat = longRepeat(source);
  return repeat && { repeat, count: 1 };
}

/** A repeat of which a whole number come near enough to `frames` for a slight change of speed to do the rest. */
function evenRepeat(source: Source, frames: number): Counted | undefined {
  const room = source.body.end - source.body.start - (2 * contextOf(source) + 2) * source.step;
  if (room <= 0) return undefined;
  const fewest = Math.ceil(frames / room);
  const counts = new Set(
    [1, 1.1, 1.2, 1.35, 1.5, 1.75, 2, 2.5, 3].map((share) => Math.round(fewest * share)),
  );
  for (const bar of new Set([source.bar, undefined])) {
    let best: (Counted & { score: number }) | undefined;
    for (const count of counts) {
      const length = frames / count;
      const slack = Math.min(length * MOST_SPEED_CHANGE, 2 * source.sound.rate);
      const bias = (distance: number): number => 1 + (0.3 * Math.abs(distance - length)) / slack;
      const most = Math.min(room, length + slack);
      const repeat = findRepeat(source, { least: length - slack, most, bar, bias });
      const score = ((repeat?.mismatch ?? 0) + 0.05) * Math.sqrt(count);
      if (repeat && (!best || score < best.score)) best = { repeat, count, score };
    }
    if (best) return best;
  }
  return undefined;
}

/** The whole source, going back from the late place to the early one once for each repeat. */
function goingBack(repeats: readonly Repeat[], frames: number): Piece[] {
  const inOrder = repeats.toSorted((a, b) => a.late - b.late);
  const pieces = inOrder.map((repeat, index) => piece(inOrder[index - 1]?.early ?? 0, repeat.late, repeat));
  return [...pieces, piece(inOrder.at(-1)?.early ?? 0, frames)];
}

function piece(start: number, end: number, { fade, likeness } = { fade: 0, likeness: 0 }): Piece {
  return { start, end, fade, likeness };
}

function repeated<Item>(item: Item, times: number): Item[] {
  return new Array<Item>(times).fill(item);
}
