import { MIDIControllers, SpessaSynthProcessor } from "spessasynth_core";
import type { Chunk } from "../../../core/sound/sound.ts";
import type { Score } from "../composing/compose.ts";
import { INSTRUMENTS, type Instrument, SOUNDFONTS } from "../instruments.ts";
import type { Part } from "../mood.ts";
import { loadSoundfont } from "./soundfont.ts";
import { BLOCK_FRAMES, blockAt, framesOf, SAMPLE_RATE } from "./timing.ts";

interface KeyEvent {
  block: number;
  channel: number;
  pitch: number;
  /** 0 lets the key go. */
  velocity: number;
}

/** As `perform`, but on a full synthesiser, which is slower. Beds with no `version` were made so, and need it to be restored. */
export async function* performFirstVersion(score: Score): AsyncGenerator<Chunk> {
  const synth = await setUpSynth(score);
  const events = eventsOf(score);
  const [left, right] = [new Float32Array(SAMPLE_RATE), new Float32Array(SAMPLE_RATE)];
  const frames = framesOf(score);
  let next = 0;
  for (let first = 0; first < frames; first += SAMPLE_RATE) {
    const length = Math.min(SAMPLE_RATE, frames - first);
    left.fill(0);
    right.fill(0);
    for (let at = 0; at < length; at += BLOCK_FRAMES) {
      const block = (first + at) / BLOCK_FRAMES;
      for (let event = events[next]; event && event.block <= block; event = events[++next]) {
        if (event.velocity > 0) synth.noteOn(event.channel, event.pitch, event.velocity);
        else synth.noteOff(event.channel, event.pitch);
      }
      synth.process(left, right, at, BLOCK_FRAMES);
    }
    yield [left.subarray(0, length), right.subarray(0, length)];
  }
}

function eventsOf({ tracks }: Score): KeyEvent[] {
  return tracks
    .flatMap(({ notes }, channel) =>
      notes.flatMap(({ start, end, pitch, velocity }) => [
        { block: blockAt(start), channel, pitch, velocity },
        { block: blockAt(end), channel, pitch, velocity: 0 },
      ]),
    )
    .sort((a, b) => a.block - b.block || a.velocity - b.velocity);
}

async function setUpSynth(score: Score): Promise<SpessaSynthProcessor> {
  const synth = new SpessaSynthProcessor(SAMPLE_RATE, { eventsEnabled: false, maxBufferSize: BLOCK_FRAMES });
  synth.soundBankManager.addSoundBank(await loadSoundfont(SOUNDFONTS[0]), "main");
  synth.reverbProcessor.time = Math.round(45 + 50 * score.reverb);
  synth.delayProcessor.timeCenter = dottedEighthSetting(score.bpm);
  for (const [channel, { part }] of score.tracks.entries()) seat(synth, channel, part, score.reverb);
  return synth;
}

/** The delay takes Roland GS steps: 20 ms each from 90 (200 ms), and 50 ms each from 105 up to a second. */
function dottedEighthSetting(bpm: number): number {
  const exact = (0.75 * 60_000) / bpm;
  const ms = exact > 1000 ? exact / 2 : exact < 200 ? exact * 2 : exact;
  return ms < 500 ? 90 + (ms - 200) / 20 : 105 + (ms - 500) / 50;
}

function seat(synth: SpessaSynthProcessor, channel: number, part: Part, reverb: number): void {
  const instrument: Instrument = INSTRUMENTS[part.instrument];
  const isLow = instrument.family === "bass" || part.instrument.startsWith("kick");
  const control = (name: keyof typeof MIDIControllers, share: number): void =>
    synth.controllerChange(channel, MIDIControllers[name], Math.round(127 * share));
  synth.midiChannels[channel]?.setDrums(instrument.drum === true);
  synth.controllerChange(channel, MIDIControllers.bankSelect, instrument.bank ?? 0);
  synth.programChange(channel, instrument.program);
  synth.midiChannels[channel]?.setSystemParameter("gain", 10 ** ((part.gain + instrument.trim) / 20));
  control("pan", 0.5 + (part.pan ?? 0) / 2);
  control("brightness", 0.5 - (part.mellow ?? 0) / 2);
  // Reverb on the low end only muddies it.
  control("reverbDepth", isLow ? 0 : reverb);
  control("variationDepth", part.echo ?? 0);
}
