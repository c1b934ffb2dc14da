import { beep, clack, crackle, indoors, loosely, through } from "../parts.ts";
import type { Family } from "../recipe.ts";
import {
  air,
  at,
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
  RATE,
  random,
  type Signal,
  shape,
  swell,
  tone,
  tremolo,
  wander,
} from "../signal.ts";
import { fluidSample } from "../sources.ts";

/** A share of full speed, for a motor that runs up and then down over these shares of its time. */
function running(up: number, down: number, wobble = 0.006): (progress: number) => number {
  const load = wander(1 - wobble, 1 + wobble, 40);
  return (progress) =>
    load(progress) *
    (1 - 0.9 * Math.exp((-3 * progress) / up)) *
    Math.exp((-1.6 * Math.max(0, progress - 1 + down)) / down);
}

/** Gears and fan blades whine at multiples of the shaft's rate, over noise that beats with the shaft. */
function motor(
  seconds: number,
  rate: number,
  pace: (progress: number) => number,
  whines: number[],
  hiss: Signal,
): Signal {
  const shaft = (times: number) => (progress: number) => rate * times * pace(progress);
  const whine = mix(
    at(0, through(tone(seconds, shaft(1), "saw"), 1.5, 500, 1700, 3600), 0.8),
    ...whines.map((times) =>
      at(0, shape(tone(seconds, shaft(times)), wander(0.4, 1, 60)), random(0.15, 0.35)),
    ),
  );
  const sum = mix(at(0, whine, 0.5), tremolo(hiss, shaft(1), 0.5));
  return fade(
    indoors(
      shape(sum, (progress) => pace(progress) ** 1.5),
      0.2,
    ),
    0.01,
    0.3,
  );
}

/** An engine's bangs, so many a second, through the resonances of its exhaust pipe. */
function exhaust(seconds: number, rate: (progress: number) => number, ...pipe: number[]): Signal {
  let [phase, force, count] = [0, 1, 0];
  const bangs = noise(seconds).map((sample, index, all) => {
    phase += rate(index / all.length) / RATE;
    if (phase >= 1) [phase, force] = [phase - 1, random(0.7, 1) * (count++ % 2 ? 0.7 : 1)];
    return force * Math.exp(-phase * 9) * (1 + 0.6 * sample);
  });
  return drive(highpass(through(bangs, 3, ...pipe), 50), 2.5);
}

export const MOTORS: Family[] = [
  {
    names: "motorbike, motorcycle, motor bike, dirt bike, quad bike, moped, scooter engine, scooter revving",
    traits: "rev, engine, throttle, start, idle, vroom",
    sounds: [
      {
        key: "motorbike-rev",
        description: "motorbike revving, a motorcycle engine",
        make: () => {
          const rate = glide(22, 24, 85, 45, 30, 110, 120, 55, 26);
          const engine = exhaust(2.8, rate, 130, 340, 780, 1700, 3200);
          return fade(
            indoors(
              shape(engine, (progress) => Math.sqrt(rate(progress))),
              0.2,
            ),
            0.1,
            0.3,
          );
        },
      },
    ],
  },
  {
    names: "drill, power drill, electric drill, cordless drill, electric screwdriver, power screwdriver",
    traits: "screw, hole, wall, wood, whir, drilling, buzz, spin, driving",
    sounds: [
      {
        key: "drill",
        description: "electric power drill drilling, one burst like a cordless screwdriver",
        make: () =>
          motor(
            1.7,
            310,
            running(0.12, 0.2, 0.025),
            [3, 4.3, 7, 9, 12.6, 18],
            at(0, air(1.7, 3800, 0.6), 0.7),
          ),
      },
    ],
  },
  {
    names: "dentist drill, dental drill, dental polisher, rotary tool",
    sounds: [
      {
        key: "drill-dentist",
        description: "dentist's drill, a high dental whine",
        make: () => {
          const pace = running(0.12, 0.15, 0.05);
          return fade(
            mix(
              at(
                0,
                tone(1.6, (progress) => 5400 * pace(progress)),
                0.5,
              ),
              at(
                0,
                tone(1.6, (progress) => 2700 * pace(progress)),
                0.12,
              ),
              at(0, air(1.6, 5000, 0.5), 0.7),
            ),
            0.08,
            0.25,
          );
        },
      },
    ],
  },
  {
    names: "vacuum, vacuum cleaner, hoover, robot vacuum",
    traits: "carpet, floor, rug, cleaning, running, hum, roar, whir",
    sounds: [
      {
        key: "vacuum-cleaner",
        description: "vacuum cleaner running, a hoover's roar and whine",
        make: () =>
          motor(
            2.6,
            420,
            running(0.2, 0.15, 0.002),
            [1, 2, 7, 9],
            at(0, mix(through(noise(2.6), 2, 350, 900, 2100, 4200), lowpass(noise(2.6), 6000)), 2.2),
          ),
      },
    ],
  },
  {
    names: "hair dryer, hair drier, blow dryer, blow dry, hand dryer, heat gun",
    traits: "salon, hair",
    sounds: [
      {
        key: "hair-dryer",
        description: "hair dryer blowing, the rush and whine of a blow dryer",
        make: () =>
          motor(
            2.2,
            260,
            running(0.1, 0.15, 0.002),
            [11, 22],
            at(0, mix(air(2.2, 900, 0.5), air(2.2, 3500, 0.4)), 3),
          ),
      },
    ],
  },
  {
    names:
      "blender, food processor, smoothie maker, electric mixer, stand mixer, hand mixer, juicer, blending smoothie",
    traits: "smoothie, whir, kitchen, pulse, fruit, ice, soup, whipping",
    sounds: [
      {
        key: "blender",
        description: "blender whirring, a kitchen motor like a mixer or food processor",
        make: () =>
          motor(
            2.2,
            230,
            running(0.15, 0.15, 0.02),
            [2, 4, 6, 12, 24],
            at(0, mix(through(noise(2.2), 2, 700, 1500, 3000, 5200)), 1.2),
          ),
      },
    ],
  },
  {
    names: "coffee grinder, grinding coffee, grinding beans, spice grinder, coffee mill",
    traits: "bean, coffee, electric, whir, espresso",
    sounds: [
      {
        key: "coffee-grinder",
        description: "electric coffee grinder grinding beans",
        make: () =>
          motor(
            2,
            150,
            running(0.08, 0.12, 0.03),
            [2, 6, 16],
            mix(at(0, crackle(2, 500, 1200, 5000), 2), at(0, air(2, 2400, 0.5), 0.7)),
          ),
      },
    ],
  },
  {
    names: "hair clippers, clippers, trimmer, shaver, electric razor, electric shaver",
    traits: "hair, beard, barber, electric, buzz",
    sounds: [
      {
        key: "hair-clippers",
        description: "hair clippers buzzing, like a trimmer or an electric shaver",
        make: () => {
          const pitch = wander(118, 121, 8);
          const blades = through(tone(1.8, pitch, "saw"), 6, 1100, 2600, 4300, 6100);
          return fade(
            indoors(
              shape(
                mix(
                  at(0, highpass(blades, 900)),
                  at(0, tone(1.8, pitch), 0.15),
                  at(0, tremolo(air(1.8, 4500, 0.5), pitch), 0.5),
                ),
                wander(0.6, 1, 9),
              ),
              0.15,
            ),
            0.02,
            0.1,
          );
        },
      },
    ],
  },
  {
    names: "lawn mower, mower, mowing, strimmer, small engine",
    traits: "lawn, grass, garden, engine, petrol",
    sounds: [
      {
        key: "lawn-mower",
        description: "lawn mower running, a small petrol engine mowing",
        make: () => {
          const firing = (): Signal => decay(through(noise(0.04), 2, 110, 330, 800, 2200), 0.0005);
          const pulses = many(130, (progress, stroke) =>
            at(stroke / 52 + 0.01 * Math.sin(progress * 7) + 0.01, firing(), stroke % 2 ? 0.6 : 1),
          );
          return fade(
            mix(
              at(0, pulses),
              at(0, lowpass(tone(2.5, wander(103, 105, 6), "saw"), 900), 0.35),
              at(0, tremolo(air(2.5, 1500, 0.4), 104, 0.6), 0.4),
            ),
            0.15,
            0.4,
          );
        },
      },
    ],
  },
  {
    names:
      "reversing beep, reverse beep, truck reversing, lorry reversing, van reversing, backup beep, backup alarm, reversing alarm, backing up, forklift reversing, forklift beep, truck beeping",
    traits: "truck, lorry, beep, vehicle, warning, diesel",
    sounds: [
      {
        key: "reversing-beeps",
        description: "reversing beeps, the backup alarm of a truck or a forklift",
        make: () =>
          fade(
            mix(
              many(3, (_, index) => at(0.1 + index * 0.8, beep(0.4, 1250, "square"))),
              at(0, tremolo(through(noise(2.3), 1.5, 90, 250, 900), 27, 0.6), 0.4),
            ),
            0.05,
            0.15,
          ),
      },
    ],
  },
  {
    names: "turn signal, blinker, car indicator, indicator clicking, indicator ticking",
    traits: "car, click, tick",
    sounds: [
      {
        key: "turn-signal",
        description: "car indicator or turn signal, the tick and tock of a blinker",
        make: () =>
          many(6, (_, index) => at(index * 0.36, clack(index % 2 ? 1250 : 1700, 0.022), index % 2 ? 0.7 : 1)),
      },
    ],
  },
  {
    names: "sprinkler, lawn sprinkler, garden sprinkler, irrigation sprinkler",
    traits: "water, lawn, garden, tick",
    sounds: [
      {
        key: "sprinkler",
        description: "garden sprinkler, jets of water in a steady beat",
        make: () =>
          fade(
            mix(
              loosely(9, 0.2, () => swell(air(0.17, 4500, 0.6), 0.15)),
              at(0, highpass(cut(fluidSample("SeattleRain...(L)"), 0, 2), 800), 0.45),
            ),
            0.01,
            0.2,
          ),
      },
    ],
  },
];
