import { type Random, seededRandom } from "../../shared/random.ts";
import { INSTRUMENTS } from "../instruments.ts";
import { FULL, type Mood, meterOf, type Part } from "../mood.ts";
import { type Bar, type Form, fitTempo, type Outline, planForm } from "./form.ts";
import { type Key, leadVoices, nearest, passingTones, pitchClass } from "./harmony.ts";
import { inventMotif, inventRuns, melodyPitch } from "./melody.ts";

export interface Note {
  /** Seconds. */
  start: number;
  end: number;
  pitch: number;
  velocity: number;
}

export interface Score {
  seconds: number;
  bpm: number;
  key: Key;
  /** When the last chord lands, in seconds. A loop has none, and comes round then. */
  endsAt: number;
  loop?: true;
  /** When the first whole bar starts, in seconds. */
  firstBarAt: number;
  sections: { name: string; at: number }[];
  reverb: number;
  tracks: { part: Part; notes: Note[] }[];
}

export interface Commission extends Omit<Outline, "bpm"> {
  mood: Mood;
  seed: string | number;
  /** Where absent, the composer chooses. */
  bpm?: number;
  tonic?: number;
}

/** A struck character of a pattern. `step` and `length` are in sixteenths. */
interface Stroke {
  sign: string;
  step: number;
  length: number;
}

interface Setting {
  mood: Mood;
  form: Form;
  key: Key;
  seconds: number;
  loop?: true;
  beatSeconds: number;
  random: Random;
}

const TONICS = [0, 2, 3, 4, 5, 7, 9, 10];
const BASS_CENTRE = 38;
const STRENGTH: Record<string, number> = { X: 1.12, x: 1, o: 0.72 };
/** In semitones over the root. */
const BASS_STEPS: Record<string, number> = { "4": 5, "^": 7, "6": 9, "7": 10, "8": 12 };
/** How much of a shuffle's delay each sixteenth of a beat takes. */
const SHUFFLED = [0, 0.5, 1, 0.5];
const STRUM_SECONDS = 0.011;

/** The same commission gives the same score. */
export function compose({ mood, seconds, seed, ...stated }: Commission): Score {
  const random = seededRandom(seed);
  const key = { tonic: stated.tonic ?? random.pick(TONICS), mode: mood.mode, scale: mood.scale };
  const bpm = stated.bpm ?? fitTempo(mood.bpm, seconds, meterOf(mood).beats);
  const form = planForm(mood, key.tonic, { ...stated, bpm, seconds }, random);
  const { loop } = stated;
  const setting = { mood, form, key, seconds, loop, beatSeconds: 60 / bpm, random };
  const endsAt = form.endBeat * setting.beatSeconds;
  const sections = form.bars
    .filter(({ position }) => position === 0)
    .map(({ section, start }) => ({ name: section, at: Math.max(0, start) * setting.beatSeconds }));
  return {
    seconds,
    bpm,
    key,
    endsAt,
    loop,
    firstBarAt: Math.max(0, form.bars.find(({ start }) => start > -1e-3)?.start ?? 0) * setting.beatSeconds,
    sections: loop ? sections : [...sections, { name: "ending", at: endsAt }],
    reverb: mood.reverb,
    tracks: mood.parts.map((part) => ({ part, notes: joinRepeats(part, playPart(part, setting)) })),
  };
}

function playPart(part: Part, setting: Setting): Note[] {
  const { mood, form, key, beatSeconds, random } = setting;
  const centre = part.centre ?? BASS_CENTRE;
  const patterns = part.pattern.split("|").map(strokesOf);
  const motif = key.scale ? inventRuns(random, key.scale.length) : inventMotif(random);
  const meter = meterOf(mood);
  const delayOf = (step: number): number =>
    (step % 2) * (mood.swing ?? 0) + (SHUFFLED[step % 4] ?? 0) * (mood.shuffle ?? 0);
  const timeOf = (bar: Bar, step: number): number =>
    (bar.start + (step + delayOf(step)) / meter.steps) * beatSeconds;
  const notes: Note[] = [];
  let voicing: number[] = [];
  const lastPitch = (): number | undefined => notes.at(-1 - (part.stack?.length ?? 0))?.pitch;

  const pitchesOf = (stroke: Stroke, index: number, bar: Bar): number[] => {
    if (part.role === "chords" || part.role === "pad") {
      return part.strum && stroke.sign === "o" ? voicing.toReversed() : voicing;
    }
    if (part.role === "bass" || part.role === "riff") return [bassPitch(stroke.sign, bar, key, centre)];
    if (part.role === "arpeggio") {
      const place = Number(stroke.sign);
      return [(voicing[place % voicing.length] ?? centre) + 12 * Math.floor(place / voicing.length)];
    }
    if (part.role !== "melody") return [INSTRUMENTS[part.instrument].keys[0]];
    // A bare fifth has too few notes to hold a tune to.
    const isStrong = stroke.step % (meter.steps === 6 ? 6 : 8) === 0 || stroke.length >= 4;
    const stressed = bar.chord.tones.length > 2 ? isStrong : stroke.step === 0;
    return [melodyPitch(motif, { index, stressed, previous: lastPitch() }, { bar, key, centre })];
  };

  for (const bar of form.bars.filter((each) => playsIn(part, each))) {
    voicing = leadVoices(bar.chord, centre, voicing);
    const steps = (bar.beats - (bar.breathes && part.role !== "fill" ? 1 : 0)) * meter.steps;
    const [firstForce, lastForce] = bar.force;
    const strokes = (patterns[bar.position % patterns.length] ?? []).filter(({ step }) => step < steps);
    for (const [index, stroke] of strokes.entries()) {
      const held = timeOf(bar, part.ring ? steps : Math.min(steps, stroke.step + stroke.length));
      const stress = STRENGTH[stroke.sign] ?? (stroke.step % meter.steps === 0 ? 1 : 0.88);
      const swell = 0.9 + 0.05 * bar.energy + 0.012 * (bar.position % 4);
      for (const [order, pitch] of stacked(part, pitchesOf(stroke, index, bar)).entries()) {
        const start = timeOf(bar, stroke.step) + (part.strum ? order * STRUM_SECONDS : 0);
        const velocity = mood.touch * stress * swell * random.between(0.95, 1.05);
        const force = firstForce + ((lastForce - firstForce) * stroke.step) / (meter.beats * meter.steps);
        // Of a bar that starts before the sound, only what is still held then is heard.
        if (start > -1e-3 || (held > 0.2 && part.role !== "drum" && part.role !== "accent")) {
          notes.push(noteFor(part, Math.max(0, start), held, pitch, velocity * force));
        }
      }
    }
  }
  if (setting.loop) return notes;
  return [...notes, ...lastChord(part, setting, voicing, lastPitch() ?? centre)];
}

function stacked({ stack = [] }: Part, pitches: number[]): number[] {
  return [...pitches, ...stack.flatMap((above) => pitches.map((pitch) => pitch + above))];
}

function playsIn({ role, enters }: Part, bar: Bar): boolean {
  if (bar.energy < enters) return false;
  if (role === "fill") return bar.leadsUp;
  if (role === "accent") return bar.position === 0;
  // In a long verse the tune rests for a phrase, which leaves room for a voice.
  return role !== "melody" || bar.energy === FULL || bar.position < 4;
}

/** Everyone lands on the tonic together; of the drums, those that mark a downbeat. */
function lastChord(part: Part, setting: Setting, voicing: number[], lastPitch: number): Note[] {
  const { form, seconds, beatSeconds, mood } = setting;
  const centre = part.centre ?? BASS_CENTRE;
  const start = form.endBeat * beatSeconds;
  const chord = leadVoices(form.endChord, centre, voicing);
  const downbeat = /^[Xx]/.test(part.pattern) ? [INSTRUMENTS[part.instrument].keys[0]] : [];
  const pitches = {
    chords: chord,
    pad: chord,
    arpeggio: chord.slice(0, 3),
    bass: [nearest(form.endChord.root, centre)],
    riff: [nearest(form.endChord.root, centre)],
    melody: [nearest(form.endChord.root, lastPitch)],
    drum: downbeat,
    accent: [INSTRUMENTS[part.instrument].keys[0]],
    fill: [],
  }[part.role];
  const isRolled = part.strum || part.ring;
  // A chord from a player of single notes would stand out at the same touch.
  const velocity = mood.touch * (part.role === "arpeggio" ? 0.75 : 1);
  return stacked(part, pitches).map((pitch, order) =>
    noteFor(
      part,
      start + (isRolled ? order * 2 * STRUM_SECONDS : 0),
      start + (seconds - start) * 0.8,
      pitch,
      velocity,
    ),
  );
}

function bassPitch(sign: string, { chord, next }: Bar, key: Key, centre: number): number {
  const root = nearest(chord.root, centre);
  if (sign === "3") return root + pitchClass((chord.tones[1] ?? 0) - root);
  if (sign === "5") return nearest(chord.root + 7, centre);
  const goal = nearest(next.root, centre);
  if (sign === "n") return goal;
  if (sign === "<") return goal - 1;
  if (sign !== ">") return root + (BASS_STEPS[sign] ?? 0);
  const neighbours = passingTones(chord, key).map((tone) => nearest(tone, goal));
  return (
    neighbours.filter((pitch) => pitch !== goal).sort((a, b) => Math.abs(a - goal) - Math.abs(b - goal))[0] ??
    root
  );
}

function strokesOf(pattern: string): Stroke[] {
  return [...pattern.matchAll(/[^.-]-*/g)].map(({ 0: text, index }) => ({
    sign: text.charAt(0),
    step: index,
    length: text.length,
  }));
}

/** A pitch outside the instrument's keys moves by octaves into them. */
function noteFor(part: Part, start: number, end: number, pitch: number, velocity: number): Note {
  const [low, high] = INSTRUMENTS[part.instrument].keys;
  const playable =
    pitch < low ? low + pitchClass(pitch - low) : pitch > high ? high - pitchClass(high - pitch) : pitch;
  return {
    start,
    end: Math.max(end, start + 0.02),
    pitch: playable,
    velocity: Math.min(127, Math.round(velocity)),
  };
}

/** A key cannot be down twice: a pad holds it on, and any other player lets go first. */
function joinRepeats(part: Part, notes: Note[]): Note[] {
  const sounding = new Map<number, Note>();
  return notes.filter((note) => {
    const before = sounding.get(note.pitch);
    if (before && before.end >= note.start - 1e-6) {
      const isTied = part.role === "pad" || note.start - before.start < 0.02;
      before.end = isTied ? note.end : note.start;
      if (isTied) return false;
    }
    sounding.set(note.pitch, note);
    return true;
  });
}
