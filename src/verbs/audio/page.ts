import { type Cue as Caption, cuesOf } from "../../core/captions.ts";
import { urlPathOf } from "../../core/ledger/record.ts";
import { toThousandths } from "../../providers/shared/numbers.ts";
import { type Cue, type Meta, type Music, startsOf, type Voice } from "./meta.ts";

/** How a file that may be written over is known. */
export const HTML_HEADING = "<!-- The soundtrack, from `media-use audio`. -->";

/** Studio's lanes, clear of those that pictures usually take. Cues that overlap get one each. */
const TRACKS = { voice: 10, music: 11, firstCue: 12 };
/** In seconds. In a shorter silence, music that came up would only pump. */
const LEAST_GAP = 1.8;
/** In seconds. In a shorter one, it comes up only half way. */
const LONG_GAP = 4;
/** In seconds: the music is down this long before a word, and stays down this long after one. */
const [LEAD, HOLD] = [0.1, 0.2];
const [FALL, RISE] = [0.4, 0.8];
/** The renderer takes 512 points in a lane, and a gap needs four. */
const MOST_GAPS = 126;

/** The `<audio>` elements of the soundtrack. Paths are from the project's folder. */
export function htmlOf({ voices, bgm, sfx }: Meta): string {
  const starts = startsOf(voices);
  const ids = new Set<string>();
  const element = (name: string, path: string, data: Record<string, unknown>): string => {
    const plain = name.replace(/[^\p{L}\p{N}_-]+/gu, "-").slice(0, 60);
    let id = plain;
    for (let count = 2; ids.has(id); count++) id = `${plain}-${count}`;
    ids.add(id);
    const attributes = Object.entries(data).flatMap(([key, value]) =>
      value === undefined ? [] : `data-${key}="${String(value).replaceAll('"', "&quot;")}"`,
    );
    return `<audio id="${id}" src="${urlPathOf(path)}" ${attributes.join(" ")}></audio>`;
  };
  const startOf = ({ id, start_s, offset_s }: Cue): number =>
    start_s ?? toThousandths((starts[voices.findIndex((voice) => voice.id === id)] ?? 0) + offset_s);
  const laneEnds: number[] = [];
  const cues = sfx
    .toSorted((a, b) => startOf(a) - startOf(b))
    .map((cue) => {
      const { id, file, duration_s: duration, media_start_s, volume } = cue;
      const start = startOf(cue);
      const free = laneEnds.findIndex((end) => end < start);
      const lane = free < 0 ? laneEnds.length : free;
      laneEnds[lane] = start + duration;
      const place = { start, duration, "media-start": media_start_s, "track-index": TRACKS.firstCue + lane };
      return element(`sfx-${id}`, file, { ...place, volume });
    });
  const lines = voices.map(({ id, path, duration_s: duration, volume }, at) =>
    element(`voice-${id}`, path, { start: starts[at], duration, "track-index": TRACKS.voice, volume }),
  );
  if (bgm) {
    const place = { start: 0, duration: bgm.duration_s ?? undefined, "track-index": TRACKS.music };
    lines.push(element("bgm", bgm.path, { ...place, ...levelOf(bgm, voices) }));
  }
  return `${[HTML_HEADING, ...lines, ...cues].join("\n")}\n`;
}

export function captionsOf(voices: readonly Voice[]): Caption[] {
  const starts = startsOf(voices);
  const words = voices.flatMap(({ words }, at) =>
    words
      .filter(({ text }) => text.trim())
      .map(({ text, start, end }, index, { length }) => ({
        word: text,
        start: start + (starts[at] ?? 0),
        end: end + (starts[at] ?? 0),
        endsSentence: index === length - 1 || undefined,
      })),
  );
  return cuesOf(words, starts.at(-1));
}

/** A lane multiplies `data-volume`, so the level is written in only one of them. */
function levelOf(music: Music, voices: readonly Voice[]): Record<string, unknown> {
  const { volume: low, volume_alone: high = low, duration_s } = music;
  if (voices.length === 0) return { volume: high };
  const end = duration_s ?? startsOf(voices).at(-1) ?? 0;
  const gaps = gapsIn(voices, end)
    .sort(([a, b], [c, d]) => d - c - (b - a))
    .slice(0, MOST_GAPS)
    .sort(([a], [b]) => a - b);
  const point = (time: number, volume: number): object => ({ t: toThousandths(time), v: volume });
  const points = gaps.flatMap(([from, to]) => {
    const top = to - from >= LONG_GAP ? high : toThousandths(Math.sqrt(low * high));
    const rise = [point(from + HOLD, low), point(from + HOLD + RISE, top)];
    const fall = [point(to - LEAD - FALL, top), point(to - LEAD, low)];
    return [from === 0 ? point(0, top) : rise, to === end ? point(end, top) : fall].flat();
  });
  if (gaps[0]?.[0] !== 0) points.unshift(point(0, low));
  if (gaps.at(-1)?.[1] !== end) points.push(point(end, low));
  return { automation: JSON.stringify({ version: 1, lanes: [{ target: "volume", points }] }) };
}

/** The long silences before `end`. A line with no timings counts as speech throughout. */
function gapsIn(voices: readonly Voice[], end: number): [from: number, to: number][] {
  const starts = startsOf(voices);
  const spoken = voices.flatMap(({ words, duration_s }, at) =>
    (words.length > 0 ? words : [{ start: 0, end: duration_s }]).map((word) =>
      [word.start, word.end].map((time) => time + (starts[at] ?? 0)),
    ),
  );
  const gaps: [number, number][] = [];
  let quietFrom = 0;
  for (const [start = 0, stop = 0] of [...spoken, [end, end]]) {
    if (Math.min(start, end) - quietFrom >= LEAST_GAP) gaps.push([quietFrom, Math.min(start, end)]);
    quietFrom = Math.max(quietFrom, stop);
  }
  return gaps;
}
