import { climb, GM, run, rush, saws, stutter, thump } from "../parts.ts";
import type { Family } from "../recipe.ts";
import {
  air,
  at,
  bandpass,
  cut,
  decay,
  drive,
  fade,
  glide,
  lowpass,
  mix,
  pitchOf,
  shape,
  speed,
  swell,
  tone,
  tremolo,
} from "../signal.ts";
import { fluidSample, play, sonicPi } from "../sources.ts";
import { passing, room, wide } from "../space.ts";

export const TRANSITIONS: Family[] = [
  {
    names: `whoosh, swoosh, swish, swoop, fly by, pass by, air rush, toss in the air,
      flying through the air, fly past, rush of air, cape swish, boomerang, frisbee, throw in the air`,
    tags: `transition, sweep, wipe, pass, zoom, fly, pan, motion, movement, scene change, air, move,
      push, pull, dolly`,
    tolerance: "any",
    traits: "golf, tennis, racket, bat, cut",
    sounds: [
      {
        key: "whoosh",
        description: "airy whoosh, a swoosh or swish for a transition",
        traits: "airy, smooth",
        make: () => passing(rush(0.7, 350, 2400)),
      },
      {
        key: "whoosh-short",
        description: "short quick whoosh, a swish, swipe or zip past",
        names: `whiz, cartoon zip, zip off, zip away, zip past, dash off, dash away, cartoon run,
          cartoon running away, zoom past, zoom off`,
        traits: "short, fast, snappy",
        tags: "zip",
        make: () => passing(rush(0.32, 700, 4200, 0.45)),
      },
      {
        key: "whoosh-soft",
        description: "soft gentle whoosh, a light swoosh of air",
        names: "waft, puff of air, breath of air, air breath, air puff",
        tags: "drift, glide, fade, dissolve, crossfade, morph",
        traits: "soft, airy, smooth, slow",
        make: () => passing(rush(0.9, 280, 1100, 0.45)),
      },
      {
        key: "whoosh-cinematic",
        description: "long cinematic whoosh, a big sweeping swoosh transition",
        traits: "cinematic, big, long, slow",
        make: () => room(mix(at(0, rush(3, 150, 2800, 0.62)), at(0.9, sonicPi("ambi_dark_woosh"), 0.6)), 2),
      },
      {
        key: "whoosh-deep",
        description: "deep dark whoosh, a low heavy swoosh",
        traits: "deep, low, dark, heavy, bass, sub",
        make: () => room(speed(sonicPi("ambi_dark_woosh"), 1.5), 1, 0.2),
      },
      {
        key: "whoosh-up",
        description: "rising whoosh, a swoosh that sweeps up",
        names: "sweep up, zoom in, upward sweep",
        traits: "up, rising, ascending, lift",
        make: () => passing(swell(air(0.8, glide(250, 6000), 2), 0.75, 3)),
      },
      {
        key: "whoosh-down",
        description: "falling whoosh, a swoosh that sweeps down",
        names: "sweep down, zoom out, falling sweep",
        traits: "down, falling, descending, out, exit",
        make: () => passing(swell(air(0.8, glide(5000, 200), 2), 0.25, 3)),
      },
      {
        key: "whoosh-reverse",
        description: "reverse whoosh, a swell that sucks in and stops dead",
        names: "suck, reverse swell, reverse sweep, suck back, reverse riser",
        tags: "reverse, absorb, implode",
        traits: "reverse",
        make: () =>
          fade(
            decay(mix(at(0, air(1.4, glide(4000, 300), 0.8)), at(0, air(1.4, 200), 0.5))).reverse(),
            0.1,
            0.01,
          ),
      },
      {
        key: "whoosh-digital",
        description: "digital sci-fi whoosh, a synthetic swoosh or sweep",
        names: `digital sweep, synth sweep, data sweep, filter sweep, spaceship flyby, spaceship flying,
          spaceship passing`,
        traits: "digital, scifi, synth, data",
        make: () =>
          room(
            tremolo(
              mix(
                at(0, rush(0.8, 500, 5000)),
                at(
                  0,
                  swell(bandpass(saws(0.8, glide(110, 220, 140)), glide(400, 4000, 600), 4), 0.5, 4),
                  0.7,
                ),
              ),
              38,
              0.5,
            ),
            0.6,
          ),
      },
      {
        key: "whoosh-whip",
        description: "whip whoosh, a sharp swish of a stick through air, like a golf or racket swing",
        names: `whip pan, racket swing, racket swish, bat swing, club swing, sword swing, golf swing,
          knife swish, racquet swing, karate chop, kick swish`,
        traits: "sharp, fast",
        tags: "whip, swing, slash, slice",
        make: () => sonicPi("perc_swash"),
      },
      {
        key: "whoosh-spin",
        description: "spinning whoosh, a swirl of quick swooshes, as of a lasso",
        names: "swirl, whirl, twirl, lasso",
        tags: "rotate, orbit, spin",
        make: () => passing(tremolo(rush(1.2, 400, 2200), glide(6, 13), 0.9)),
      },
    ],
  },
  {
    names: "swipe, slide, slide open",
    tags: "wipe, scroll, drag, flick",
    traits: "whoosh, swoosh, swish, air",
    tolerance: "any",
    sounds: [
      {
        key: "swipe",
        description: "light swipe, a quick swish or whoosh for a slide or wipe",
        traits: "short, fast",
        make: () => passing(swell(air(0.24, glide(1400, 5200), 1.2), 0.4, 3)),
      },
      {
        key: "slide-soft",
        description: "soft slide, a smooth swipe or whoosh of a panel gliding in",
        traits: "soft, smooth, panel, drawer",
        make: () => passing(swell(air(0.45, glide(600, 1700), 0.9), 0.35)),
      },
    ],
  },
  {
    names: `whoosh hit, whoosh impact, swoosh impact, swoosh hit, whoosh slam, whoosh boom, whoosh thud,
      whoosh into hit, whoosh into impact`,
    tolerance: "before",
    sounds: [
      {
        key: "whoosh-impact",
        description: "whoosh or swoosh that lands in a deep impact hit",
        make: () =>
          room(
            mix(
              at(0, cut(rush(0.9, 250, 3200, 0.7), 0, 0.7), 0.6),
              at(0.6, thump(1.2, 50, 2200)),
              at(0.6, sonicPi("perc_impact2"), 0.4),
            ),
            1.4,
          ),
      },
    ],
  },
  {
    names: `riser, rise, build up, uplifter, crescendo, building suspense, shepard tone, energy build,
      tension build, tension lift, energy lift`,
    tags: "build, anticipation, tension, ramp, climb",
    traits: "sweep, swell, tone, synth, drone, whoosh",
    tolerance: "any",
    sounds: [
      {
        key: "riser",
        description: "cinematic riser, a rising sweep or swell whose tension build-up peaks at the end",
        traits: "cinematic, tension",
        make: () =>
          wide(() =>
            climb(
              mix(
                at(0, air(4, glide(250, 7000), 1.5)),
                at(0, lowpass(saws(4, glide(82, 165, 660)), glide(300, 7000)), 0.4),
              ),
            ),
          ),
      },
      {
        key: "riser-short",
        description: "short riser, a quick rising sweep or build-up",
        names: "rising sweep, rising synth sweep",
        traits: "short, fast",
        make: () =>
          wide(() =>
            climb(
              mix(
                at(0, air(1.3, glide(400, 8000), 2)),
                at(0, lowpass(saws(1.3, glide(180, 900)), 3000), 0.3),
              ),
            ),
          ),
      },
      {
        key: "riser-long",
        description: "long riser, a slow pulsing build-up that rises to a climax",
        traits: "long, slow, big, pulsing",
        make: () =>
          wide(() =>
            climb(
              tremolo(
                mix(
                  at(0, air(10, glide(150, 7000), 1.5)),
                  at(0, lowpass(saws(10, glide(55, 110, 440)), glide(200, 6000)), 0.45),
                ),
                glide(2, 18),
                0.45,
              ),
            ),
          ),
      },
      {
        key: "riser-soft",
        description: "soft riser, a gentle airy swell that rises",
        traits: "soft, airy, warm",
        make: () =>
          wide(() =>
            swell(mix(at(0, air(2.5, glide(300, 2600), 1.2)), at(0, tone(2.5, glide(220, 440)), 0.15)), 0.93),
          ),
      },
    ],
  },
  {
    names:
      "riser hit, riser impact, riser boom, rise hit, riser into hit, riser into impact, riser into boom",
    tolerance: "before",
    sounds: [
      {
        key: "riser-impact",
        description: "riser, a build-up into a big impact hit",
        make: () =>
          room(
            mix(
              at(0, swell(air(2, glide(250, 7000), 1.5), 0.99, 3), 0.55),
              at(2, thump(1.8, 46, 2500)),
              at(2, sonicPi("perc_impact1"), 0.5),
            ),
            1.8,
          ),
      },
    ],
  },
  {
    names: "swell",
    tags: "bloom, glow",
    traits: "pad, synth, tone, chord, rising",
    tolerance: "before",
    sounds: [
      {
        key: "swell",
        description: "warm synth pad swell, a chord with a slow rise and fall",
        names: "pad swell",
        traits: "warm, soft",
        make: () =>
          room(
            swell(
              lowpass(
                mix(...[48, 55, 64, 67, 74].map((note) => saws(3, () => pitchOf(note)))),
                glide(300, 2200, 400),
              ),
              0.6,
            ),
            1.5,
            0.5,
          ),
      },
      {
        key: "swell-deep",
        description: "deep sub bass swell, a low rumble with a slow rise and fall",
        traits: "deep, low, sub, bass, dark",
        make: () =>
          swell(
            mix(
              at(
                0,
                lowpass(
                  saws(3, () => 49),
                  glide(90, 320, 90),
                ),
              ),
              at(0, air(3, 90), 0.5),
            ),
            0.6,
          ),
      },
      {
        key: "swell-strings",
        description: "orchestral string swell, a rising chord",
        names: "strings, violin swell",
        traits: "orchestral, cinematic, emotional",
        make: () => room(swell(play(GM.strings, run([48, 55, 64, 67, 72], 0, 3.2), 0.1), 0.75), 1.8, 0.5),
      },
      {
        key: "swell-cymbal",
        description: "reverse cymbal swell, a riser of bright metal",
        names: "reverse cymbal, cymbal riser, reverse crash",
        make: () => fade(sonicPi("drum_splash_hard").reverse(), 0.3, 0.01),
      },
    ],
  },
  {
    names: `sub drop, bass drop, downlifter, downer, downsweep, beat drop, pitch drop, big drop,
      deep drop, low drop, cinematic drop`,
    tags: "fall",
    traits: "sub, bass, deep, low",
    tolerance: "before",
    sounds: [
      {
        key: "sub-drop",
        description: "sub bass drop, a deep boom or impact that falls in pitch",
        make: () => fade(shape(drive(tone(2, glide(130, 55, 36, 28)), 1.8), glide(1, 0.7, 0.1)), 0.005, 0.4),
      },
      {
        key: "bass-drop",
        description: "gritty synth bass drop",
        traits: "gritty, synth, edm, dubstep",
        make: () => sonicPi("bass_drop_c"),
      },
      {
        key: "downlifter",
        description: "downlifter, a long falling sweep of noise",
        names: "faller, reverse rise",
        traits: "long, noise, sweep",
        make: () => room(cut(speed(sonicPi("ambi_lunar_land"), 1.8), 0, 3.6), 1),
      },
    ],
  },
  {
    names: "glitch, stutter, datamosh, bitcrush",
    tags: `broken signal, corrupt, corruption, distortion, malfunction, scramble, flicker, artifact,
      screen tear`,
    traits: "digital, data, signal, static, zap, buzz, error, crackle, vhs",
    tolerance: "any",
    sounds: [
      {
        key: "glitch-1",
        description: "punchy digital glitch, a burst of stutter and static",
        traits: "punchy, sharp, hard",
        make: () => mix(stutter(0.6), at(0, sonicPi("glitch_perc1"), 0.7)),
      },
      {
        key: "glitch-2",
        description: "long harsh digital glitch, a chaotic corrupted stutter with static",
        traits: "long, harsh, heavy, chaotic, big",
        make: () => wide(() => mix(drive(stutter(1.9), 2), at(0.3, sonicPi("glitch_robot1"), 0.6))),
      },
      {
        key: "glitch-3",
        description: "subtle digital glitch texture, a low-key stutter",
        traits: "soft, texture, low",
        make: () => room(bandpass(stutter(1.3), 1100, 0.9), 0.4, 0.2),
      },
      {
        key: "glitch-short",
        description: "very short digital glitch, a flicker of stutter",
        traits: "short, fast, blip, tick",
        make: () => stutter(0.2),
      },
    ],
  },
  {
    names: "rewind, backspin",
    traits: "tape, vhs, cassette, vinyl, reverse",
    tolerance: "before",
    sounds: [
      {
        key: "rewind",
        description: "tape-style rewind, a record spun backwards",
        make: () => sonicPi("vinyl_rewind"),
      },
      {
        key: "backspin",
        description: "vinyl backspin, a quick DJ rewind",
        traits: "dj, short, fast, record",
        make: () => sonicPi("vinyl_backspin"),
      },
    ],
  },
  {
    names: "record scratch, vinyl scratch, dj scratch, turntable scratch, record stop, record needle scratch",
    traits: "freeze frame",
    sounds: [
      {
        key: "record-scratch",
        description: "vinyl record scratch",
        make: () => sonicPi("vinyl_scratch"),
      },
      {
        key: "record-scratch-double",
        description: "vinyl record scratch, pushed and pulled",
        traits: "double, long",
        make: () =>
          mix(
            at(0, fluidSample("Scratch Push(L)")),
            at(0.12, fluidSample("Scratch Pull(L)")),
            at(0.25, fluidSample("Scratchgs(L)")),
          ),
      },
    ],
  },
  {
    names: `tape slowdown, slow motion, slow mo, wind down, time slowing, slow down effect,
      slow motion warp, time freeze`,
    sounds: [
      {
        key: "tape-stop",
        description: "tape stop, a chord that slows down to a halt, as for slow motion",
        make: () =>
          fade(
            speed(
              lowpass(mix(...[48, 60, 64, 67].map((note) => saws(0.6, () => pitchOf(note)))), 3500),
              (progress) => Math.max(0.06, Math.sqrt(1 - progress)),
            ),
            0.002,
            0.15,
          ),
      },
    ],
  },
];
