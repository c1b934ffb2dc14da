import { GM, run, thump } from "../parts.ts";
import type { Family } from "../recipe.ts";
import {
  air,
  at,
  bandpass,
  decay,
  drive,
  fade,
  glide,
  lowpass,
  mix,
  ring,
  shape,
  speed,
  tone,
} from "../signal.ts";
import { fluidSample, play, sonicPi } from "../sources.ts";
import { room } from "../space.ts";

export const STINGERS: Family[] = [
  {
    names: `stinger, sting, logo sting, sonic logo, audio logo, ident, logo reveal, mnemonic, sound logo,
      music sting, music stinger, music hit, musical hit, music accent, musical accent, logo jingle,
      brand jingle`,
    tags: "outro, intro, flourish, sign off",
    traits: "logo, brand, musical",
    tolerance: "any",
    sounds: [
      {
        key: "stinger",
        description: "bright logo stinger, a short musical sting or jingle with a chime",
        traits: "bright, positive, upbeat",
        names: "happy jingle, cheerful jingle, intro jingle, outro jingle",
        tags: "jingle, bumper",
        make: () =>
          room(
            mix(
              at(0, play(GM.marimba, run([67, 72, 74], 0.13, 0.2))),
              at(0.39, play(GM.vibraphone, run([72, 76, 79, 86], 0, 1.5), 0.6)),
              at(0.39, thump(0.8, 65), 0.5),
            ),
            1.5,
          ),
      },
      {
        key: "stinger-warm",
        description: "warm closing stinger, a soft piano chord sting that resolves",
        names: "chord, piano chord, piano note, piano tone, piano sting",
        traits: "resolve, resolution, warm, soft, calm, final, closing, outro, note",
        make: () => room(fade(play(GM.piano, run([48, 55, 64, 67, 74], 0.035, 2.6), 0.4), 0, 1), 1.6, 0.4),
      },
      {
        key: "stinger-dramatic",
        description:
          "dramatic stinger, a dun dun dun sting of brass and timpani, as for a plot twist or breaking news",
        names: "dun dun dun, dun dun, plot twist, news sting, news stinger, breaking news",
        traits: "cinematic, dark, tension, shock, suspense",
        make: () =>
          room(
            mix(
              ...[GM.brass, GM.timpani, GM.strings].map((program) =>
                at(
                  0,
                  play(
                    program,
                    [
                      ...run([48, 55], 0, 0.25),
                      ...run([45, 52], 0, 0.25, 0.4),
                      ...run([42, 51, 54], 0, 1.4, 0.85),
                    ],
                    1,
                  ),
                ),
              ),
            ),
            1.6,
            0.4,
          ),
      },
      {
        key: "stinger-horror",
        description: "horror stinger, a dissonant jump scare sting and hit",
        names: "jump scare",
        traits: "eerie, dissonant",
        make: () =>
          room(
            mix(
              at(0, decay(play(GM.strings, run([83, 84, 89, 90, 95], 0, 3), 0.2))),
              at(0, play(GM.piano, run([24, 25, 30, 31], 0, 1.8), 0.5)),
              at(0, thump(1, 48, 2500), 0.7),
            ),
            1.8,
            0.4,
          ),
      },
      {
        key: "orchestra-hit",
        description: "orchestra hit, a sharp stab or stinger",
        names: "stab, orchestral hit, brass hit, pad hit, chord hit, synth hit",
        traits: "orchestral, punchy",
        make: () => room(play(GM.orchestraHit, run([60, 48], 0, 0.5), 0.5), 1.3, 0.35),
      },
    ],
  },
  {
    names: `fanfare, victory, triumph, win, winner, triumphant, herald trumpet, royal trumpet,
      trumpet call, trumpet blast, trumpets, heralds`,
    tags: "celebration, celebrate",
    traits: `trumpet, brass, jingle, sting, stinger, horn, success, royal, king, queen, medieval, medal,
      trophy, award, ceremony, champion`,
    tolerance: "before",
    sounds: [
      {
        key: "fanfare",
        description: "victory fanfare, a triumphant brass jingle of trumpets for a win or a royal entrance",
        make: () =>
          room(
            mix(
              at(
                0,
                play(
                  GM.trumpet,
                  [...run([67, 72, 76], 0.14, 0.12), [0.42, 79, 0.25], [0.72, 76, 0.12], [0.86, 79, 1]],
                  0.5,
                ),
              ),
              at(0.86, play(GM.brass, run([48, 60, 64, 72], 0, 1), 0.5), 0.9),
            ),
            1.4,
            0.35,
          ),
      },
      {
        key: "ta-da",
        description: "ta-da, a two-chord brass fanfare for a reveal",
        names: "tadah, voila, ta da reveal",
        traits: "short, dish, final, makeover, room, look",
        make: () =>
          room(
            mix(
              at(
                0,
                play(
                  GM.brass,
                  [...run([60, 64, 67, 72], 0, 0.11), ...run([60, 64, 67, 72, 76], 0, 0.9, 0.17)],
                  0.5,
                ),
              ),
              at(0.17, sonicPi("drum_splash_soft"), 0.3),
            ),
            1.2,
            0.3,
          ),
      },
    ],
  },
  {
    names: "wah wah, womp womp, fail trombone, fail horn",
    traits: "fail, comedy",
    sounds: [
      {
        key: "sad-trombone",
        description: "sad trombone, a falling wah-wah for a fail",
        make: () =>
          room(
            lowpass(
              play(GM.trombone, [...run([58, 57, 56], 0.45, 0.38), [1.35, 55, 1.2]], 0.3),
              glide(500, 2500, 500, 2500, 500, 2500, 500, 2500, 900, 1800, 800, 1200, 400),
              2,
            ),
            0.6,
            0.2,
          ),
      },
    ],
  },
  {
    names: "drum roll, snare roll",
    traits: "suspense, cymbal, tension, crash, build",
    sounds: [
      {
        key: "drum-roll",
        description: "snare drum roll that builds to a cymbal crash",
        make: () =>
          room(
            mix(
              at(0, fade(shape(sonicPi("drum_roll").subarray(0, 115_000), glide(0.35, 1)), 0.02), 0.7),
              at(2.6, sonicPi("drum_splash_hard")),
              at(2.6, sonicPi("drum_heavy_kick"), 0.7),
            ),
            0.8,
            0.2,
          ),
      },
    ],
  },
  {
    names: "ba dum tss, badum tish, punchline",
    traits: "drum, joke, comedy",
    sounds: [
      {
        key: "rimshot",
        description: "rimshot, a ba-dum-tss drum sting for a joke",
        make: () =>
          room(
            mix(
              at(0, sonicPi("drum_snare_hard")),
              at(0.15, sonicPi("drum_tom_lo_hard")),
              at(0.5, sonicPi("drum_splash_hard"), 0.7),
              at(0.5, sonicPi("drum_bass_hard"), 0.7),
            ),
            0.5,
            0.15,
          ),
      },
    ],
  },
  {
    names: "drum, drum hit",
    traits: "impact, boom, thump",
    sounds: [
      {
        key: "drum-taiko",
        description: "big taiko drum hit, a deep cinematic boom like a war drum",
        names: "taiko, war drum, timpani, tom",
        traits: "big, deep, low, cinematic, tribal, ceremonial, battle",
        make: () => room(fluidSample("Long Taiko Hit"), 1.4, 0.3),
      },
      {
        key: "drum-kick",
        description: "kick drum hit, a tight bass thump",
        names: "bass drum, kick hit",
        make: () => sonicPi("drum_heavy_kick"),
      },
      {
        key: "drum-snare",
        description: "snare drum hit",
        names: "snare",
        make: () => sonicPi("drum_snare_hard"),
      },
    ],
  },
  {
    names: "cymbal, cymbals clash",
    traits: "crash, splash, drum",
    sounds: [
      {
        key: "cymbal-crash",
        description: "cymbal crash",
        make: () => sonicPi("drum_splash_hard"),
      },
    ],
  },
  {
    names: "gong, tam tam, temple bell, temple gong",
    sounds: [
      {
        key: "gong",
        description: "gong, a deep metal strike with a long ring, like a temple bell",
        make: () =>
          room(
            mix(
              at(0, fade(speed(fluidSample("China Crash(L)"), 0.4).subarray(0, 220_000), 0.03, 2.5), 0.6),
              at(0, ring(5.5, 98, [1, 1.52, 2.03, 2.61, 3.3, 4.4])),
            ),
            1.5,
            0.3,
          ),
      },
    ],
  },
  {
    names: `singing bowl, meditation bell, tibetan bowl, zen bell, meditation bowl, meditation chime,
      sound bath, mindfulness bell, yoga bell, prayer bowl, crystal bowl, yoga chime`,
    traits: "meditation, yoga, zen, spa, mindfulness",
    sounds: [
      {
        key: "singing-bowl",
        description: "singing bowl, a calm meditation bell with a long ring",
        make: () => room(fade(mix(ring(7, 294, [1, 2.71, 5.15]), ring(7, 295.6, [1, 2.72])), 0.006), 1, 0.2),
      },
    ],
  },
  {
    names: "harp, glissando, dream sequence, flashback, gliss",
    traits: "magic, dreamy, sweep, flourish",
    tolerance: "before",
    sounds: [
      {
        key: "harp-glissando",
        description: "harp glissando, a dreamy rising flourish",
        make: () =>
          room(
            play(GM.harp, run([60, 62, 64, 67, 69, 72, 74, 76, 79, 81, 84, 86, 88, 91], 0.05, 1.2), 0.8),
            1.5,
            0.4,
          ),
      },
    ],
  },
  {
    names: "choir, angelic, heavenly, hallelujah",
    traits: "aah, chord, swell, church",
    sounds: [
      {
        key: "choir",
        names: "choir ahh, choir aah",
        description: "angelic choir, a heavenly sung chord",
        make: () => room(play(GM.choir, run([60, 67, 72, 76], 0, 2), 0.8), 2, 0.6),
      },
    ],
  },
  {
    names: "pluck",
    tags: "note",
    traits: "note, synth, string, musical",
    tolerance: "before",
    sounds: [
      {
        key: "pluck",
        description: "single plucked note, a light pizzicato accent",
        names: "pizzicato, violin pluck, string pluck",
        make: () => room(play(GM.pizzicato, [[0, 72, 0.4]], 0.5), 0.7, 0.2),
      },
      {
        key: "pluck-marimba",
        description: "marimba note, a warm wooden mallet pluck like a xylophone's",
        names: "marimba, xylophone, mallet, kalimba, glockenspiel note",
        traits: "warm, wood, soft",
        make: () => room(play(GM.marimba, [[0, 72, 0.6]], 0.5), 0.7, 0.2),
      },
      {
        key: "marimba-run",
        description: "quick playful run up a marimba, like a xylophone's rising scale",
        names: "xylophone run, xylophone scale, xylophone glissando, marimba scale",
        traits: "up, rising, playful",
        make: () => room(play(GM.marimba, run([72, 74, 76, 77, 79, 81, 83, 84], 0.07, 0.3), 0.5), 0.7, 0.2),
      },
    ],
  },
  {
    names: "slide whistle, cartoon whistle",
    traits: "cartoon",
    sounds: [
      {
        key: "slide-whistle-up",
        description: "slide whistle going up, a cartoon rise",
        traits: "up, rising",
        make: () =>
          fade(mix(tone(0.7, glide(600, 1900)), at(0, air(0.7, glide(600, 1900), 8), 0.3)), 0.03, 0.06),
      },
      {
        key: "slide-whistle-down",
        description: "slide whistle going down, a cartoon fall",
        names: `cartoon fall, falling whistle, cartoon slip, banana peel slip, banana slip,
          cartoon slip fall`,
        traits: "down, falling",
        make: () =>
          fade(mix(tone(0.9, glide(2000, 480)), at(0, air(0.9, glide(2000, 480), 8), 0.3)), 0.03, 0.1),
      },
    ],
  },
  {
    names: `whistle, kick off, carnival whistle, guard whistle, conductor whistle, sports whistle,
      samba whistle`,
    traits: `referee, sports, coach, blow, kickoff, ref, umpire, final, full time, half time, football,
      soccer, match, game, lifeguard, police, gym, teacher, train, foul, penalty, start, basketball,
      rugby`,
    sounds: [
      {
        key: "whistle",
        description: "referee whistle, one blast, like that of a coach or the police",
        make: () => room(fluidSample("Long Whistle"), 0.6, 0.2),
      },
    ],
  },
  {
    names: "air horn, dj horn, stadium horn, arena horn, goal horn, truck air horn, truck horn",
    traits: "hype, blast, meme",
    sounds: [
      {
        key: "air-horn",
        description: "air horn, two short blasts and a long one",
        make: () =>
          room(
            mix(
              ...[0, 0.2, 0.4].map((start) =>
                at(
                  start,
                  fade(
                    bandpass(
                      drive(
                        mix(...[415, 466, 622].map((pitch) => tone(start < 0.4 ? 0.15 : 0.9, pitch, "saw"))),
                        3,
                      ),
                      1500,
                      0.6,
                    ),
                    0.012,
                    0.04,
                  ),
                ),
              ),
            ),
            0.8,
            0.25,
          ),
      },
    ],
  },
];
