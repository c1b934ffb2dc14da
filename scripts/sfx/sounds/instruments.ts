import { GM, indoors, run, takes } from "../parts.ts";
import type { Family } from "../recipe.ts";
import { at, cut, fade, glide, lowpass, many, mix, random, speed, tone } from "../signal.ts";
import { fluidSample, type Note, play, sonicPi } from "../sources.ts";

/** Notes as pairs of a pitch and a number of beats, one after another. */
function tune(beat: number, ...notes: [midiNote: number, beats: number][]): Note[] {
  let time = 0;
  return notes.map(([note, beats]) => {
    time += beats * beat;
    return [time - beats * beat, note, beats * beat * 0.85];
  });
}

export const INSTRUMENTS: Family[] = [
  {
    names:
      "sleigh bells, jingle bells, christmas bells, sleigh, reindeer bells, bells jingling, harness bells, santa bells",
    traits: "santa, festive, shake, jingling",
    sounds: [
      {
        key: "sleigh-bells",
        description: "sleigh bells, a steady shake of Christmas jingle bells",
        make: () => takes(8, 0.21, (take) => speed(fluidSample("Sleigh Bells"), take % 2 ? 0.98 : 1.01)),
      },
    ],
  },
  {
    names: "music box, musical box, wind up music box, crib mobile, lullaby chime",
    traits: "lullaby, twinkle, tinkle, melody, tune, baby, nursery",
    sounds: [
      {
        key: "music-box",
        description: "music box playing a few tinkling notes of a lullaby",
        make: () =>
          fade(
            play(
              GM.musicBox,
              [...run([84, 88, 91, 88, 89, 86, 84], 0.3, 0.6), [0, 72, 1], [1.8, 76, 1]],
              0.2,
            ),
            0,
            0.5,
          ),
      },
    ],
  },
  {
    names:
      "marching drums, marching band, drumline, drum cadence, military drums, parade drums, marching snare, drum march",
    traits: "snare, drum, army, military",
    sounds: [
      {
        key: "drums-marching",
        description: "marching drums, a military snare cadence as of a marching band",
        make: () =>
          indoors(
            mix(
              ...[0, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 14, 16].map((step) =>
                at(step * 0.125 + random(0, 0.006), fluidSample("56_50_SNR_NORM_WHOL"), step % 4 ? 0.55 : 1),
              ),
              many(5, (_, beat) => at(beat * 0.5, cut(fluidSample("Orch Bass Drum(L)"), 0, 0.45), 0.5)),
            ),
          ),
      },
    ],
  },
  {
    names: "drum fill, drum break, drum solo, drum kit, tom fill",
    sounds: [
      {
        key: "drum-fill",
        description: "drum fill on a kit, down the toms to a cymbal",
        make: () =>
          cut(
            mix(
              ...["snare", "snare", "tom_hi", "tom_hi", "tom_mid", "tom_mid", "tom_lo", "tom_lo"].map(
                (drum, step) => at(step * 0.11, sonicPi(`drum_${drum}_hard`), random(0.7, 1)),
              ),
              at(0.88, sonicPi("drum_bass_hard")),
              at(0.88, sonicPi("drum_splash_hard"), 0.6),
            ),
            0,
            1.8,
          ),
      },
    ],
  },
  {
    names:
      "power chord, electric guitar, guitar chord, rock guitar, guitar sting, guitar stab, distorted guitar",
    traits: "rock, strum, electric, amp",
    sounds: [
      {
        key: "power-chord",
        description: "power chord on an electric guitar",
        make: () => cut(sonicPi("guit_e_fifths"), 0, 2.2),
      },
    ],
  },
  {
    names: "guitar strum, acoustic guitar, strum",
    traits: "chord, acoustic",
    sounds: [
      {
        key: "guitar-strum",
        description: "one strum of a chord on an acoustic guitar",
        make: () => fade(play(GM.steelGuitar, run([43, 47, 50, 55, 59, 67], 0.022, 1.6), 0.1), 0, 0.6),
      },
    ],
  },
  {
    names: "organ, organ chord, pipe organ, church organ, organ sting",
    traits: "chord, church, cathedral, cinematic",
    sounds: [
      {
        key: "organ-chord",
        description: "chord on a church pipe organ",
        make: () =>
          cut(indoors(play(GM.churchOrgan, run([38, 50, 57, 62, 66, 69], 0, 1.6), 0.5), 1.2), 0, 2.4),
      },
    ],
  },
  {
    names: "bugle, bugle call, reveille, cavalry trumpet, military trumpet",
    traits: "call, army, military, lone",
    sounds: [
      {
        key: "bugle",
        description: "bugle call, a few notes on a lone trumpet",
        make: () =>
          indoors(
            play(GM.trumpet, tune(0.16, [60, 1], [65, 1], [69, 1], [72, 2], [69, 1], [72, 6]), 0.2),
            0.6,
          ),
      },
    ],
  },
  {
    names: "war horn, battle horn, viking horn, hunting horn, horn call, signal horn",
    traits: "call, blast, battle, medieval, distant",
    sounds: [
      {
        key: "war-horn",
        description: "war horn, a low rising horn call before a battle or a hunt",
        make: () =>
          cut(
            indoors(
              play(
                GM.frenchHorn,
                [
                  [0, 50, 0.55],
                  [0.5, 57, 1.5],
                ],
                0.4,
              ),
              1.4,
              0.5,
            ),
            0,
            2.9,
          ),
      },
    ],
  },
  {
    names: "cowbell, cow bell",
    sounds: [
      {
        key: "cowbell",
        description: "cowbell struck four times",
        make: () => takes(4, 0.25, () => sonicPi("drum_cowbell")),
      },
    ],
  },
  {
    names: "tambourine",
    traits: "shake, jingle",
    sounds: [
      {
        key: "tambourine",
        description: "tambourine, a short shake",
        make: () =>
          cut(
            takes(6, 0.11, () => speed(fluidSample("Tambourine(L)"), random(0.97, 1.03))),
            0,
            1,
          ),
      },
    ],
  },
  {
    names: "theremin, ufo, flying saucer, alien spaceship, tractor beam",
    traits: "wobble, eerie, scifi, hover",
    sounds: [
      {
        key: "theremin",
        description: "theremin, an eerie wobbling tone as of a UFO or flying saucer",
        make: () => {
          const pitch = (progress: number): number =>
            glide(440, 660, 660, 880, 880, 830, 620, 620)(progress) * (1 + 0.025 * Math.sin(progress * 95));
          return fade(
            indoors(lowpass(mix(tone(2.4, pitch), at(0, tone(2.4, pitch, "saw"), 0.3)), 1800)),
            0.25,
            0.8,
          );
        },
      },
    ],
  },
];
