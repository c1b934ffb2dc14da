import type { BasicSoundBank } from "spessasynth_core";
import type { Note, Score } from "../composing/compose.ts";
import { INSTRUMENTS } from "../instruments.ts";
import { fromCentibels, fromCents, mix } from "./arithmetic.ts";
import { keyboard, presetOf, remembered, type Zone } from "./soundfont.ts";
import { BLOCK_FRAMES, BLOCK_SECONDS, blockAt } from "./timing.ts";
import { oscillator, type Tone, toneOf } from "./tone.ts";

/** One zone of one note. Times are in blocks. */
export interface Voice {
  zone: Zone;
  start: number;
  length: number;
  /** So many blocks after its start. */
  gainAt(block: number): number;
  tone: SharedTone;
  /** How much of the tone later voices need. */
  needed: number;
}

/** A tone is worked out once, a page at a time, for all the notes that play it. That is where the time is saved. */
interface SharedTone extends Tone {
  pages: (Float32Array | undefined)[];
}

const PAGE_BLOCKS = 40;
/** A longer note has a tone of its own, which need not be kept. */
const LONGEST_SHARED = blockAt(8);

/** The level for which the moods' gains are set. */
const LEVEL = 0.367;
/** Envelopes are timed by how long they take to fall this far, in centibels. */
const FULL_FALL = 960;
/** A voice ends this far under its peak. */
const INAUDIBLE = 500;
const SHORTEST_SECONDS = 0.03;
/** How long a hi-hat takes to fall silent when it is struck again. */
const CHOKE_SECONDS = 0.26;

export function voicesOf({ part, notes }: Score["tracks"][number], bank: BasicSoundBank): Voice[] {
  const instrument = INSTRUMENTS[part.instrument];
  const zonesAt = keyboard(presetOf(bank, instrument));
  const gain = LEVEL * fromCentibels(-10 * (part.gain + instrument.trim));
  const [tones, needs] = [new Map<Zone, SharedTone>(), new Map<SharedTone, number>()];
  const voices = notes
    .toSorted((a, b) => a.start - b.start)
    .flatMap((note, index, sorted) =>
      zonesAt(note.pitch, note.velocity).map((zone) => {
        const fresh = (): SharedTone => ({ ...toneOf(zone, note.pitch, part.mellow ?? 0), pages: [] });
        const shared = remembered(tones, zone, fresh);
        const chokedAt = (zone.exclusiveClass && sorted[index + 1]?.start) || Infinity;
        const { length, gainAt } = envelope(zone, note, gain, chokedAt - note.start, shared.seconds);
        const tone = length > LONGEST_SHARED ? fresh() : shared;
        return { zone, start: blockAt(note.start), length, gainAt, tone, needed: 0 };
      }),
    );
  for (const voice of voices.toReversed()) {
    voice.needed = needs.get(voice.tone) ?? 0;
    needs.set(voice.tone, Math.max(voice.needed, voice.length));
  }
  return voices;
}

/** Adds a voice to `samples`, which start at block `first`. Call it for voices in the order of their starts. */
export function addVoice(
  { start, length, gainAt, tone, needed }: Voice,
  samples: Float32Array,
  first: number,
): void {
  const end = Math.min(length, first + samples.length / BLOCK_FRAMES - start);
  let block = Math.max(0, first - start);
  for (let gain = gainAt(block); block < end; block++) {
    const page = Math.floor(block / PAGE_BLOCKS);
    const within = block % PAGE_BLOCKS;
    tone.pages[page] ??= tone.next(PAGE_BLOCKS);
    const nextGain = gainAt(block + 1);
    mix(
      tone.pages[page],
      within * BLOCK_FRAMES,
      samples,
      (start + block - first) * BLOCK_FRAMES,
      BLOCK_FRAMES,
      gain,
      nextGain,
    );
    gain = nextGain;
    const isLastUse = within === PAGE_BLOCKS - 1 && page * PAGE_BLOCKS >= needed;
    if (isLastUse) tone.pages[page] = undefined;
  }
}

/** It rises evenly, holds, and then falls evenly in decibels: to the sustain level, and away once let go. */
function envelope(
  zone: Zone,
  note: Note,
  gain: number,
  chokedAfter: number,
  toneSeconds: number,
): Pick<Voice, "length" | "gainAt"> {
  const [attack, decay, release] = [
    zone.attackVolEnv,
    zone.decayVolEnv,
    Math.max(-7200, zone.releaseVolEnv),
  ].map(fromCents) as [number, number, number];
  const decayStart = attack + fromCents(zone.holdVolEnv);
  const held = Math.max(SHORTEST_SECONDS, note.end - note.start);
  const { sustainVolEnv: sustain, modLfoToVolume: tremolo } = zone;
  const decayed = (seconds: number): number =>
    Math.max(0, Math.min(sustain, (FULL_FALL * (seconds - decayStart)) / decay));
  const left = Math.max(0, INAUDIBLE - decayed(held)) / FULL_FALL;
  const seconds = Math.min(
    toneSeconds,
    left ? held + left * release : decayStart + (decay * INAUDIBLE) / FULL_FALL,
    chokedAfter + left * CHOKE_SECONDS,
  );
  const length = Math.ceil(seconds / BLOCK_SECONDS);
  const level = gain * (note.velocity / 128) * (note.velocity / 128) * fromCentibels(zone.initialAttenuation);
  const lfo = oscillator(zone.delayModLFO, zone.freqModLFO);
  return {
    length,
    gainAt(block) {
      if (block === 0 || block >= length) return 0;
      const now = block * BLOCK_SECONDS;
      const down = Math.min(now, held);
      const fallen = (now - down) / release + Math.max(0, now - chokedAfter) / CHOKE_SECONDS;
      const centibels = decayed(down) + FULL_FALL * fallen - (tremolo && tremolo * lfo(now));
      return level * Math.min(1, down / attack) * fromCentibels(centibels);
    },
  };
}
