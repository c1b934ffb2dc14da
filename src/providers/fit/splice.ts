import { type Chunk, type Sound, silence } from "../../core/sound/sound.ts";
import { lengthOf, type Piece, type Plan } from "./plan.ts";

/** The sound that a plan describes. Nothing is computed until it is read. */
export function splice(source: Sound, { pieces, frames, fadeOut, ending, speed }: Plan): Sound {
  const joined = join(source, pieces);
  if (ending === "loop") return speed === 1 ? circular(joined) : resampled(circular(joined), frames);
  // A source that is cut off, and then followed by silence, would click.
  if (ending === "silence")
    return { ...fadedOut(joined, Math.min(joined.frames, Math.round(source.rate / 200))), frames };
  return fadedOut({ ...joined, frames }, fadeOut);
}

/** Where each piece begins among the joined pieces, in frames. */
export function placesOf(pieces: readonly Piece[]): number[] {
  let place = 0;
  return pieces.map(({ start, end }) => {
    place += end - start;
    return place - (end - start);
  });
}

function join(source: Sound, pieces: readonly Piece[]): Sound {
  const places = placesOf(pieces);
  return {
    ...source,
    frames: lengthOf(pieces),
    read(first, length) {
      const chunk = silence(source.channels, length);
      for (const [index, piece] of pieces.entries()) {
        const place = places[index] ?? 0;
        if (place >= first + length) break;
        const end = place + piece.end - piece.start;
        const [from, to] = [Math.max(first, place), Math.min(first + length, end)];
        if (to <= from) continue;
        copyInto(chunk, source.read(piece.start + from - place, to - from), from - first);
        const fadeFrom = Math.max(from, end - piece.fade);
        if (to <= fadeFrom) continue;
        const next = pieces[(index + 1) % pieces.length] ?? piece;
        const leadIn = source.read(next.start - (end - fadeFrom), to - fadeFrom);
        for (const [channel, incoming] of leadIn.entries()) {
          const outgoing = chunk[channel]?.subarray(fadeFrom - first);
          if (outgoing) crossfade(outgoing, incoming, fadeFrom - (end - piece.fade), piece);
        }
      }
      return chunk;
    },
  };
}

function copyInto(chunk: Chunk, part: Chunk, at: number): void {
  for (const [channel, samples] of part.entries()) chunk[channel]?.set(samples, at);
}

/** Like waves add by amplitude and unlike ones by power. The gains allow for that, so the level holds. */
function crossfade(outgoing: Float32Array, incoming: Float32Array, done: number, piece: Piece): void {
  const { fade, likeness } = piece;
  for (let at = 0; at < incoming.length; at++) {
    const rising = Math.sin((Math.PI / 2) * ((done + at + 0.5) / fade)) ** 2;
    const falling = 1 - rising;
    const level = Math.sqrt(rising ** 2 + falling ** 2 + 2 * Math.max(-0.4, likeness) * rising * falling);
    outgoing[at] = ((outgoing[at] ?? 0) * falling + (incoming[at] ?? 0) * rising) / level;
  }
}

function fadedOut(sound: Sound, fade: number): Sound {
  return {
    ...sound,
    read(first, length) {
      const chunk = sound.read(first, length);
      for (const samples of chunk) {
        for (let at = Math.max(0, sound.frames - fade - first); at < length; at++) {
          const left = sound.frames - first - at;
          samples[at] = left > 0 ? (samples[at] ?? 0) * Math.sin((Math.PI / 2) * (left / fade)) ** 2 : 0;
        }
      }
      return chunk;
    },
  };
}

/** Before its start lies its end, and after its end its start. */
function circular(sound: Sound): Sound {
  const { frames } = sound;
  return {
    ...sound,
    read(first, length) {
      if (first >= 0 && first + length <= frames) return sound.read(first, length);
      const chunk = silence(sound.channels, length);
      for (let done = 0; done < length; ) {
        const from = (((first + done) % frames) + frames) % frames;
        const count = Math.min(length - done, frames - from);
        copyInto(chunk, sound.read(from, count), done);
        done += count;
      }
      return chunk;
    },
  };
}

/** Played slightly faster or slower, as a tape would be, with cubic interpolation. */
function resampled(sound: Sound, frames: number): Sound {
  const speed = sound.frames / frames;
  return {
    ...sound,
    frames,
    read(first, length) {
      const start = Math.floor(first * speed) - 1;
      return sound.read(start, Math.ceil(length * speed) + 4).map((samples) => {
        const result = new Float32Array(length);
        for (let at = 0; at < length; at++) {
          const place = (first + at) * speed - start;
          const index = Math.floor(place);
          const t = place - index;
          const a = samples[index - 1] ?? 0;
          const b = samples[index] ?? 0;
          const c = samples[index + 1] ?? 0;
          const d = samples[index + 2] ?? 0;
          result[at] = b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
        }
        return result;
      });
    },
  };
}
