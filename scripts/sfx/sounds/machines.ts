import { BELL, beep, clack, crackle, friction, GM, looped, run, rush, saws } from "../parts.ts";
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
  highpass,
  lowpass,
  many,
  mix,
  noise,
  pitchOf,
  random,
  ring,
  shape,
  speed,
  swell,
  tone,
  tremolo,
  wander,
} from "../signal.ts";
import { fluidSample, play, sonicPi } from "../sources.ts";
import { room, wide } from "../space.ts";

export const MACHINES: Family[] = [
  {
    names: "clock, tick tock, ticking, time bomb, watch tick, second hand, time passing, time running out",
    traits: "tick, wall, tension, loop, grandfather, click, quiz, thinking, deadline, speeding",
    sounds: [
      {
        key: "clock-ticking",
        description: "clock ticking, a steady tick tock",
        traits: "slow, steady",
        make: () =>
          room(
            many(8, (_, index) =>
              at(
                index * 0.5,
                mix(at(0, clack(index % 2 ? 1350 : 1900, 0.04)), at(0.018, clack(3600, 0.012), 0.3)),
              ),
            ),
            0.3,
            0.15,
          ),
      },
      {
        key: "stopwatch",
        description: "stopwatch or timer ticking, the fast tick of a small clock",
        names: `timer, timer tick, countdown tick, quiz timer, kitchen timer ticking, egg timer ticking,
          stopwatch click`,
        traits: "kitchen, fast, urgent",
        make: () =>
          many(20, (_, index) =>
            at(
              index * 0.2,
              mix(at(0, clack(index % 2 ? 3400 : 4100, 0.02)), at(0.012, clack(5200, 0.008), 0.35)),
            ),
          ),
      },
      {
        key: "clock-tick",
        description: "single clock tick",
        traits: "single, one",
        make: () => room(mix(at(0, clack(1800, 0.045)), at(0.02, clack(3500, 0.012), 0.3)), 0.3, 0.15),
      },
      {
        key: "metronome",
        description: "metronome, a steady tick at 120 bpm",
        make: () =>
          many(8, (_, index) => at(index * 0.5, speed(fluidSample("Clave(L)"), index % 4 ? 0.7 : 0.85))),
      },
    ],
  },
  {
    names: "countdown, 3 2 1, race start",
    traits: "beep, timer, blip, go",
    tolerance: "before",
    sounds: [
      {
        key: "countdown",
        names: "3 2 1 beeps",
        description: "countdown timer beep, three low and one high",
        make: () => many(4, (progress, index) => at(index, progress < 1 ? beep(0.16, 660) : beep(0.6, 1320))),
      },
    ],
  },
  {
    names:
      "alarm, car alarm, burglar alarm, security alarm, evacuation alarm, emergency alert, emergency tone",
    tags: "emergency",
    traits: "beep, ring, warning, alert, security, buzz, fire, blare, tone",
    sounds: [
      {
        key: "alarm",
        description: "alarm, an urgent two-tone warning alert, as for a fire or a burglar",
        make: () =>
          many(8, (_, index) => at(index * 0.27, lowpass(beep(0.26, index % 2 ? 740 : 988, "square"), 3500))),
      },
      {
        key: "alarm-clock",
        description: "digital alarm clock or timer, a repeated beep",
        names: "wake up alarm, timer alarm, timer beep, morning alarm, timer ringing, timer going off",
        traits: "digital, phone, kitchen, oven, bedside",
        make: () =>
          many(12, (_, index) =>
            at(Math.floor(index / 4) * 0.95 + (index % 4) * 0.125, beep(0.07, 2048, "square")),
          ),
      },
      {
        key: "alarm-bell",
        description: "alarm bell ringing, like a school bell or wind-up clock",
        names:
          "school bell, fire bell, recess bell, class bell, timer bell, exchange bell, exchange opening bell",
        traits: "mechanical, old",
        make: () =>
          room(
            many(36, (_, index) => at(index * 0.052, ring(0.8, 1480, BELL), random(0.7, 1))),
            0.5,
            0.2,
          ),
      },
      {
        key: "alarm-klaxon",
        description: "klaxon alarm, a whooping red alert siren",
        names: "klaxon, red alert",
        traits: "scifi, danger, loud",
        make: () =>
          room(
            many(3, (_, index) =>
              at(index * 0.9, fade(lowpass(tone(0.65, glide(330, 700, 800), "saw"), 3000), 0.02, 0.05)),
            ),
            0.9,
          ),
      },
    ],
  },
  {
    names: `siren, ambulance, fire engine, fire truck, police car, air raid, tornado siren, tsunami siren,
      warning siren`,
    traits: `air raid, police, ambulance, emergency, wail, alarm, warning, car, fire truck, fire engine,
      whoop`,
    sounds: [
      {
        key: "siren",
        description:
          "emergency siren, a rising and falling wail of police, ambulance, fire engine or air raid",
        make: () =>
          room(
            fade(
              bandpass(
                tone(4, (progress) => 1000 - 350 * Math.cos(progress * 4 * Math.PI), "square"),
                1300,
                0.8,
              ),
              0.15,
              0.5,
            ),
            0.9,
            0.4,
          ),
      },
      {
        key: "siren-yelp",
        description: "police car or ambulance siren, a fast yelp",
        traits: "fast, yelp, chase",
        names: "cop car, police chase, squad car",
        make: () => fade(looped(fluidSample("Siren"), 5), 0.2, 0.8),
      },
    ],
  },
  {
    names: `phone ring, telephone, ringtone, incoming call, phone call, landline, rotary phone,
      smartphone ringing, cellphone ringing, mobile ringing`,
    tags: "ring, call",
    traits: "phone, bell, office, desk, home, house, cell, mobile",
    sounds: [
      {
        key: "phone-ring",
        description: "telephone ring, the ringing bell of an old landline phone",
        traits: "old, vintage, rotary, landline",
        make: () => fluidSample("Telephone"),
      },
      {
        key: "ringtone",
        description: "mobile phone ringtone, a marimba ring for an incoming call",
        traits: "mobile, cell, modern",
        make: () =>
          play(
            GM.marimba,
            [0, 1.3].flatMap((start) => run([76, 83, 80, 88, 83, 80], 0.13, 0.2, start)),
            0.6,
          ),
      },
    ],
  },
  {
    names: "vibrate, phone buzz, haptic",
    traits: "phone, buzz, table, desk, notification",
    tags: "vibration",
    sounds: [
      {
        key: "phone-vibrate",
        description: "phone vibration on a table, a double buzz",
        make: () =>
          many(2, (_, index) =>
            at(
              index * 0.6,
              fade(
                lowpass(
                  drive(mix(tone(0.4, glide(140, 172, 174, 170)), at(0, air(0.4, 500), 0.12)), 4),
                  1100,
                ),
                0.03,
                0.05,
              ),
            ),
          ),
      },
    ],
  },
  {
    names: `dial tone, phone dial, keypad, dtmf, dialing, pin pad, pin entry, entering pin, atm keypad,
      atm buttons`,
    traits: "phone, beep, number, press",
    sounds: [
      {
        key: "phone-dial",
        description: "phone keypad dialling, touch-tone beeps as the numbers are pressed",
        make: () =>
          many(7, (_, index) =>
            at(
              index * 0.19,
              mix(
                beep(0.11, [697, 770, 852][index % 3] ?? 0),
                beep(0.11, [1336, 1209, 1477, 1336][index % 4] ?? 0),
              ),
            ),
          ),
      },
    ],
  },
  {
    names: `heart monitor, ecg, ekg, hospital monitor, heart rate monitor, pulse monitor,
      icu monitor, patient monitor`,
    traits: "beep",
    sounds: [
      {
        key: "heart-monitor",
        description: "hospital heart monitor (ECG) with a steady beep, beeping at a resting pulse",
        traits: "steady, regular, calm",
        make: () => many(5, (_, index) => at(index * 0.8, beep(0.11, 960))),
      },
      {
        key: "flatline",
        description: "hospital heart monitor beeps that end in a flatline",
        names: "heart monitor flatline",
        make: () => many(4, (progress, index) => at(index * 0.8, beep(progress < 1 ? 0.11 : 1.4, 960))),
      },
    ],
  },
  {
    names: "laser, pew, blaster, phaser, ray gun",
    traits: "zap, shot, beam, scifi, blast, gun",
    sounds: [
      {
        key: "laser",
        description: "sci-fi laser shot, a pew or zap",
        make: () =>
          room(
            decay(mix(tone(0.45, glide(3200, 700, 250, 120), "saw"), tone(0.45, glide(3000, 650, 240, 110)))),
            0.5,
            0.2,
          ),
      },
    ],
  },
  {
    names: `zap, spark, electricity, electric shock, short circuit, electric crackle, taser, static shock,
      defibrillator shock, bug zapper, live wire, welding sparks, welding crackle, welder crackle`,
    tags: "electric, shock, jolt, welding, welder",
    traits: "electric, crackle, buzz, energy",
    tolerance: "before",
    sounds: [
      {
        key: "zap",
        description: "electric zap, crackling sparks and a buzz",
        make: () =>
          fade(
            shape(
              mix(
                at(0, tremolo(air(0.45, 5000, 0.6), 120)),
                at(0, highpass(tone(0.45, 120, "saw"), 2500), 0.5),
                at(0, crackle(0.45, 500, 2500, 9000)),
              ),
              glide(1, 0.5, 0.7, 0.1),
            ),
            0.001,
            0.05,
          ),
      },
    ],
  },
  {
    names: `electric buzz, neon, fluorescent, mains hum, light flicker, light bulb buzzing, lamp buzzing,
      transformer buzz`,
    traits: "buzz, hum, flicker, sign, tube, light",
    sounds: [
      {
        key: "neon-buzz",
        description: "electric buzz and hum of a neon light that flickers on",
        make: () =>
          fade(
            shape(
              mix(
                at(0, highpass(tone(2.4, 120, "saw"), 300), 0.6),
                at(0, tremolo(air(2.4, 4000, 0.5), 120)),
                at(0, crackle(2.4, 60, 2500, 9000), 0.5),
              ),
              (progress) => (progress > 0.3 || Math.sin(progress ** 0.7 * 55) > 0.1 ? 1 : 0.05),
            ),
            0.005,
            0.4,
          ),
      },
    ],
  },
  {
    names: `power up, power on, charge, energize, spin up, power surge, energy surge,
      defibrillator charging, machine powering up, boot up`,
    tags: "energy",
    traits: "scifi, synth, rising, hum, whine, system, energy",
    tolerance: "before",
    sounds: [
      {
        key: "power-up",
        description: "sci-fi power-up, a rising synth charge",
        make: () =>
          room(
            fade(
              tremolo(
                mix(
                  at(0, lowpass(saws(1.4, glide(40, 80, 160)), glide(200, 7000), 3)),
                  at(0, air(1.4, glide(300, 6000), 2), 0.5),
                ),
                glide(8, 34),
                0.7,
              ),
              0.3,
              0.12,
            ),
            0.7,
          ),
      },
    ],
  },
  {
    names: "power down, power off, shut down, power cut, blackout, power outage",
    traits: "scifi, synth, falling, hum, whine, system, energy",
    tolerance: "before",
    sounds: [
      {
        key: "power-down",
        description: "power down, a falling synth whine as a system shuts off",
        names: "battery drain, energy drain",
        make: () => room(fade(lowpass(saws(1.5, glide(440, 110, 28)), glide(5000, 150), 2), 0.01, 0.7), 0.6),
      },
    ],
  },
  {
    names: "start up, boot chime, welcome chime",
    traits: "chime, computer, system, app, tone",
    sounds: [
      {
        key: "startup",
        description: "startup chime, a warm chord as a computer boots",
        make: () =>
          room(
            mix(
              at(0, play(GM.vibraphone, run([62, 69, 74, 78, 81], 0.07, 1.5), 0.8)),
              at(0, play(GM.warmPad, run([50, 62, 69], 0, 1.2), 1), 0.5),
            ),
            1.5,
          ),
      },
    ],
  },
  {
    names: "scan, scanner",
    traits: "scifi, digital, sweep, laser, data, beam, face, fingerprint, hum",
    tolerance: "before",
    sounds: [
      {
        key: "scanner",
        description: "sci-fi scanner, a pulsing digital scan sweep",
        make: () =>
          room(
            fade(
              tremolo(
                bandpass(
                  saws(1.6, () => 220),
                  glide(600, 3500, 600),
                  7,
                ),
                24,
                0.7,
              ),
              0.1,
              0.25,
            ),
            0.5,
          ),
      },
    ],
  },
  {
    names: "sonar, radar, echo sounder",
    traits: "ping, blip, beep, pulse, sweep, submarine",
    sounds: [
      {
        key: "sonar",
        description: "sonar or radar ping, a blip with a long echo",
        make: () =>
          room(
            many(3, (_, index) => at(index * 0.6, fade(ring(1.2, 1180), 0.006), 0.25 ** index)),
            2.2,
            0.7,
          ),
      },
    ],
  },
  {
    names: `data stream, data flow, data processing, data transfer, computing, computer beep, telemetry,
      data chatter, readout, digital chatter, calculating, data beeps, decode, decrypt, text scramble,
      satellite beep, satellite signal, alien signal, control panel, mission control beeps`,
    tags: "computer, hud",
    traits: "data, digital, beep, blip, bleep, chirp, scifi",
    tolerance: "before",
    sounds: [
      {
        key: "data-beeps",
        description: "computer data processing, a digital chatter of beep and blip tones",
        make: () =>
          room(
            many(30, (_, index) =>
              at(
                index * 0.052,
                beep(random(0.02, 0.045), pitchOf(Math.round(random(81, 103)))),
                random(0.3, 1),
              ),
            ),
            0.3,
            0.15,
          ),
      },
    ],
  },
  {
    names: "hologram, holographic, force field, energy shield, energy field",
    traits: "scifi, hum, flicker, shimmer, activate",
    tolerance: "before",
    sounds: [
      {
        key: "hologram",
        description: "sci-fi hologram or force field, a shimmering electronic hum",
        make: () =>
          room(
            swell(
              tremolo(
                mix(
                  at(0, bandpass(saws(1.8, glide(98, 110, 110)), wander(700, 2600, 8), 5)),
                  at(0, tone(1.8, glide(1500, 1760, 1760)), 0.15),
                ),
                31,
                0.5,
              ),
              0.25,
              1,
            ),
            0.9,
            0.4,
          ),
      },
    ],
  },
  {
    names: "teleport, warp, portal, hyperspace, wormhole, materialize",
    traits: "scifi, whoosh, jump, speed, zap",
    tolerance: "before",
    sounds: [
      {
        key: "teleport",
        description: "sci-fi teleport or warp, a warbling rise and whoosh",
        make: () =>
          room(
            mix(
              at(
                0,
                swell(
                  tone(1.1, (progress) => 200 * 14 ** progress * (1 + 0.2 * Math.sin(progress ** 2 * 190))),
                  0.8,
                ),
                0.5,
              ),
              at(0.3, rush(1.1, 400, 6000, 0.55)),
            ),
            1.1,
            0.4,
          ),
      },
    ],
  },
  {
    names: "robot, droid, robotic",
    traits: "beep, chirp, bleep, glitch, chatter",
    sounds: [
      {
        key: "robot",
        description: "robot chatter, an electronic beep and chirp",
        make: () =>
          many(10, (_, index) =>
            at(
              index * 0.105,
              fade(lowpass(tone(random(0.06, 0.1), wander(500, 2600, 3), "square"), 4000), 0.005),
            ),
          ),
      },
    ],
  },
  {
    names: "servo, whir, whirr, robot arm, robotic arm, lens zoom, autofocus, electric motor",
    tags: "motor",
    traits: "robot, mechanical, machine, camera",
    sounds: [
      {
        key: "servo",
        description: "servo motor whir, a short mechanical move",
        make: () =>
          mix(
            at(
              0,
              fade(
                mix(
                  at(0, bandpass(tone(0.7, glide(180, 400, 410, 400, 250), "saw"), 1700, 1.5)),
                  at(0, friction(0.7, 3200), 0.25),
                ),
                0.03,
                0.06,
              ),
            ),
            at(0.68, clack(1300, 0.03), 0.6),
          ),
      },
    ],
  },
  {
    names: `gear, cog, clockwork, mechanism, crank, wind up, wind up toy, cogwheel, machinery turning,
      ratchet wrench, socket wrench, socket ratchet, wrench tightening, wrench turning, winding key,
      ratchet`,
    traits: "mechanical, turning, click, ratchet, metal, grinding, factory, machine",
    sounds: [
      {
        key: "gears",
        description: "gears turning, a mechanical ratchet of metal clicks, like clockwork being wound up",
        names: "clock gears, watch winding, watch wound, clock winding",
        make: () =>
          room(
            fade(
              mix(
                many(22, (_, index) =>
                  at(index * 0.085, clack(index % 4 ? 2100 : 950, 0.05), index % 4 ? 0.55 : 1),
                ),
                at(0, friction(1.9, 400), 0.15),
              ),
              0.002,
              0.2,
            ),
            0.3,
            0.15,
          ),
      },
    ],
  },
  {
    names: "printer",
    traits: "machine, paper, 3d, mechanical, page, document, office, feeding, out",
    tags: "print",
    sounds: [
      {
        key: "printer",
        description: "printer at work, the stepping motors of a 3D printer, like those of a copier",
        make: () => fade(cut(sonicPi("loop_3d_printer"), 0.5, 4), 0.05, 0.3),
      },
    ],
  },
  {
    names: "projector, film reel, film roll",
    traits: "film, movie, old, rattle, whir, click, cinema",
    sounds: [
      {
        key: "projector",
        description: "film projector running, a fast mechanical rattle",
        make: () =>
          fade(
            mix(
              many(72, (_, index) => at(index / 24, clack(index % 2 ? 950 : 1400, 0.035), random(0.6, 1))),
              at(0, lowpass(tone(3, 96, "saw"), 500), 0.2),
            ),
            0.15,
            0.4,
          ),
      },
    ],
  },
  {
    names: `static, white noise, interference, no signal, signal loss, tv switching on, tv turning on,
      television static, radio crackle`,
    tags: "noise, fuzz",
    traits: "tv, radio, hiss, crackle, vhs, crt, noise, analog, old, tuning",
    tolerance: "before",
    sounds: [
      {
        key: "static",
        description: "TV or radio static, a hiss of white noise, as when tuning",
        traits: "long",
        names: "radio tuning, radio dial",
        make: () =>
          fade(
            mix(at(0, tremolo(air(2.2, 3200, 0.25), 60, 0.25)), at(0, crackle(2.2, 40, 1000, 5000), 0.7)),
            0.01,
            0.1,
          ),
      },
      {
        key: "static-burst",
        description: "short burst of TV static noise, a channel change",
        names: "channel change, channel switch, noise burst",
        traits: "short, fast",
        make: () => fade(tremolo(air(0.35, 2800, 0.25), 60, 0.5), 0.002, 0.02),
      },
    ],
  },
  {
    names: `vinyl crackle, record crackle, tape hiss, vinyl hiss, vinyl noise, film crackle, needle drop,
      gramophone, record player, turntable, phonograph`,
    tags: "vinyl, crackle",
    traits: "lofi, old, dust",
    sounds: [
      {
        key: "vinyl-crackle",
        description: "vinyl record crackle and hiss",
        make: () => fade(cut(sonicPi("vinyl_hiss"), 0, 5), 0.1, 0.4),
      },
    ],
  },
  {
    names: `rocket, thruster, space shuttle, shuttle launch, missile launch, spacecraft launch, jetpack,
      liftoff, blastoff`,
    traits: "launch, engine, roar, rumble, whoosh, ignition, take off, booster",
    sounds: [
      {
        key: "rocket",
        description: "rocket launch, a swelling roar and rumble",
        make: () =>
          wide(() =>
            swell(
              mix(
                at(0, drive(lowpass(noise(4.5), glide(120, 900, 350)), 3)),
                at(0, crackle(4.5, 260, 400, 2500), 0.6),
              ),
              0.35,
              1.3,
            ),
          ),
      },
    ],
  },
];
