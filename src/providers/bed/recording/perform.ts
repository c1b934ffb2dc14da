import type { BasicSoundBank } from "spessasynth_core";
import { type Chunk, silence } from "../../../core/sound/sound.ts";
import type { Score } from "../composing/compose.ts";
import { INSTRUMENTS, type Instrument, soundfontOf } from "../instruments.ts";
import type { Part } from "../mood.ts";
import { mix, sine } from "./arithmetic.ts";
import { chorus, echo, reverb } from "./effects.ts";
import { loadSoundfont, remembered, type Zone } from "./soundfont.ts";
import { BLOCK_FRAMES, framesOf } from "./timing.ts";
import { addVoice, type Voice, voicesOf } from "./voices.ts";

/** Voices that go to the same places. They are summed first, and sent there once. */
interface Strip {
  /** To the left, the right, the chorus, the echo and the reverb. */
  sends: number[];
  /** The next to start is last. */
  waiting: Voice[];
  sounding: Voice[];
}

/** 0.1 s, which stays in the processor's cache. */
const CHUNK_FRAMES = 40 * BLOCK_FRAMES;
/** Bass drums, which stay dry whatever the soundfont says. */
const KICK_KEY = 36;

/** Plays a score through the embedded soundfonts, a chunk at a time. Each chunk is reused for the next. */
export async function* perform(score: Score): AsyncGenerator<Chunk> {
  const strips = await stripsOf(score);
  const buses = silence(5, CHUNK_FRAMES);
  const [left, right] = buses as [Float32Array, Float32Array];
  const effects = [chorus(), echo(score.bpm), reverb(score.reverb)]
    .map((effect, index) => ({ effect, input: buses[2 + index] as Float32Array }))
    .filter((_, index) => strips.some(({ sends }) => sends[2 + index]));
  const sum = new Float32Array(CHUNK_FRAMES);
  const frames = framesOf(score);
  for (let first = 0; first < frames; first += CHUNK_FRAMES) {
    for (const bus of buses) bus.fill(0);
    for (const strip of strips) play(strip, first / BLOCK_FRAMES, sum, buses);
    for (const { effect, input } of effects) effect(input, left, right, first);
    yield [left.subarray(0, frames - first), right.subarray(0, frames - first)];
  }
}

/** Adds a strip's chunk from block `first` to the buses, by way of `sum`. */
function play(strip: Strip, first: number, sum: Float32Array, buses: Chunk): void {
  const { waiting, sounding, sends } = strip;
  const end = first + sum.length / BLOCK_FRAMES;
  while ((waiting.at(-1)?.start ?? end) < end) sounding.push(waiting.pop() as Voice);
  if (sounding.length === 0) return;
  sum.fill(0);
  for (const voice of sounding) addVoice(voice, sum, first);
  for (const [index, gain] of sends.entries()) {
    if (gain) mix(sum, 0, buses[index] as Float32Array, 0, sum.length, gain, gain);
  }
  strip.sounding = sounding.filter(({ start, length }) => start + length > end);
}

async function stripsOf({ tracks, reverb: room }: Score): Promise<Strip[]> {
  const banks = new Map<string, Promise<BasicSoundBank>>();
  const strips = new Map<string, Strip>();
  for (const track of tracks) {
    const file = soundfontOf(INSTRUMENTS[track.part.instrument]);
    const bank = await remembered(banks, file, () => loadSoundfont(file));
    for (const voice of voicesOf(track, bank)) {
      const sends = sendsOf(track.part, voice.zone, room);
      remembered(strips, sends.join(), () => ({ sends, waiting: [], sounding: [] })).waiting.push(voice);
    }
  }
  for (const { waiting } of strips.values()) waiting.sort((a, b) => a.start - b.start).reverse();
  return [...strips.values()];
}

function sendsOf(part: Part, zone: Zone, room: number): number[] {
  const { family, keys, drum }: Instrument = INSTRUMENTS[part.instrument];
  const pan = Math.max(-1, Math.min(1, (part.pan ?? 0) + zone.pan / 500));
  const side = (towards: number): number => sine(((1 + towards) * Math.PI) / 4);
  // Reverb on the low end only muddies it.
  const wet =
    drum && keys[0] === KICK_KEY ? 0 : zone.reverbEffectsSend / 1000 + (family === "bass" ? 0 : room);
  return [side(-pan), side(pan), zone.chorusEffectsSend / 1000, part.echo ?? 0, Math.min(1, wet)];
}
