import {
  beep,
  bubble,
  clack,
  crackle,
  friction,
  indoors,
  knock,
  loosely,
  modes,
  takes,
  through,
  thump,
} from "../parts.ts";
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
  random,
  type Signal,
  shape,
  speed,
  swell,
  tone,
  tremolo,
  wander,
} from "../signal.ts";
import { fluidSample, minetest } from "../sources.ts";

/** A reed that air is forced through, as in a toy or a horn. */
function reed(seconds: number, pitch: (progress: number) => number, ...formants: number[]): Signal {
  const jitter = wander(0.985, 1.015, Math.ceil(seconds * 90));
  const buzz = tone(seconds, (progress) => pitch(progress) * jitter(progress), "saw");
  return fade(through(mix(buzz, shape(noise(seconds), 0.08)), 2.5, ...formants), 0.015, 0.04);
}

function fizz(seconds: number): Signal {
  return mix(
    at(0, crackle(seconds, 700, 3500, 9000)),
    at(0, air(seconds, 6500, 0.7), 0.12),
    many(Math.round(seconds * 60), () =>
      at(random(0, seconds), bubble(random(2200, 4500), 0.012), random(0, 0.3)),
    ),
  );
}

/** One small hard thing against china or glass. */
function tink(): Signal {
  return at(
    0,
    mix(
      modes([2350, 0.22, random(0.3, 1)], [3900, 0.15, random(0.3, 1)], [6100, 0.1, random(0.3, 1)]),
      at(0, decay(air(0.008, 4500))),
    ),
  );
}

export const PROPS: Family[] = [
  {
    names: `fizz, fizzy drink, effervescent, carbonation, soda bubbles, champagne bubbles,
      sparkling water, fizzing reaction, chemical reaction, fizzing over`,
    traits:
      "soda, tonic, cola, champagne, beer, drink, tablet, bath bomb, chemical, acid, beaker, baking soda, vinegar, foam, glass, bubble",
    sounds: [
      {
        key: "fizz",
        names: "fizzy bubbles",
        description: "fizz of tiny bubbles, as of a fizzy soda or a fizzing tablet or reaction",
        make: () => fade(fizz(1.8), 0.08, 0.8),
      },
    ],
  },
  {
    names: `can opening, soda can, beer can, ring pull, cracking open can, can crack, opening soda,
      opening beer`,
    traits: "soda, beer, cola, drink, fizzy, open, pop, hiss, cold, energy",
    sounds: [
      {
        key: "can-open",
        description: "soda can opening, the crack of its tab, a hiss and a fizz",
        make: () =>
          mix(
            at(0, clack(2600, 0.02), 0.5),
            at(0.02, decay(air(0.35, 5500, 0.7), 0.004), 0.8),
            at(0.17, mix(clack(1300, 0.06), modes([780, 0.09, 0.5]))),
            at(0.2, fade(fizz(0.7), 0.02, 0.6), 0.15),
          ),
      },
    ],
  },
  {
    names: "kettle whistle, whistling kettle, tea kettle, teapot whistle",
    traits: "tea, stove, boiling, steam",
    sounds: [
      {
        key: "kettle-whistle",
        description: "kettle whistling as it comes to the boil",
        make: () => {
          const [rise, flutter] = [glide(1500, 1900, 2020, 2060, 2070), wander(0.992, 1.008, 70)];
          const pitch = (progress: number): number => rise(progress) * flutter(progress);
          const whistle = mix(
            at(0, tone(2.4, pitch)),
            at(
              0,
              tone(2.4, (progress) => 2 * pitch(progress)),
              0.15,
            ),
            at(0, air(2.4, rise, 30), 0.8),
          );
          return fade(
            indoors(mix(shape(whistle, glide(0.1, 0.7, 1, 1)), at(0, air(2.4, 4000, 0.5), 0.15))),
            0.2,
            0.6,
          );
        },
      },
    ],
  },
  {
    names:
      "chopping, knife chop, chopping board, cutting board, dicing, mincing, knife slicing, knife cutting, chopping vegetables, slicing vegetables, cutting vegetables, chopping onions, slicing onions, chopping carrots, chopping herbs, chopping garlic, cleaver",
    traits: `knife, chef, board, vegetable, veg, veggie, onion, carrot, herb, garlic, celery, cucumber,
      pepper, tomato, potato, fruit, apple, salad, fast, meat`,
    sounds: [
      {
        key: "knife-chop",
        description: "knife chopping vegetables on a board, each chop a crisp slice and a knock",
        make: () =>
          indoors(
            loosely(5, 0.36, () =>
              mix(
                at(0, swell(mix(crackle(0.11, 900, 1500, 6000), at(0, friction(0.11, 3000), 0.4)), 0.7), 0.3),
                at(
                  0.1,
                  speed(cut(minetest("default/sounds/default_dig_choppy.1"), 0, 0.15), random(1.1, 1.25)),
                  0.6,
                ),
                at(0.1, knock(0.03, 3, 220, 480, 1100, 2400)),
              ),
            ),
            0.25,
            0.2,
          ),
      },
    ],
  },
  {
    names: "stirring, spoon stir, teaspoon, stirring tea, stirring coffee",
    traits: "spoon, cup, mug, glass, tea, coffee, sugar, drink, clink",
    sounds: [
      {
        key: "spoon-stir",
        names: "stirring cocoa, stirring coffee, stirring tea",
        description: "teaspoon stirring in a cup, a spoon clinking on china",
        make: () =>
          indoors(
            takes(7, 0.22, () =>
              mix(
                tink(),
                at(random(0.04, 0.09), tink(), 0.35),
                at(0.02, swell(friction(0.16, 3900, 4), 0.5), 0.1),
              ),
            ),
            0.2,
          ),
      },
    ],
  },
  {
    names: "hammer, hammering, hammer nail, mallet hammering, tent peg",
    traits: "nail, wood, plank, wall, carpenter, hit, bang, tap, strike, pound, drive, mallet",
    sounds: [
      {
        key: "hammer",
        description: "hammer hammering a nail into wood, four blows",
        make: () =>
          indoors(
            takes(4, 0.42, (blow) =>
              mix(
                at(0, cut(minetest("default/sounds/default_dig_choppy.1"), 0, 0.2)),
                at(0, modes([2500 + blow * 260, 0.09, 1], [4900 + blow * 400, 0.06, 0.6]), 0.35),
                at(0, clack(700, 0.06), 0.9),
                at(0, thump(0.09, 170), 0.5),
              ),
            ),
            0.45,
            0.35,
          ),
      },
    ],
  },
  {
    names: "sanding, sandpaper, nail file, filing wood, scrubbing, scouring",
    traits: "wood, plank, brush, floor, pan, sponge",
    sounds: [
      {
        key: "sandpaper",
        description: "sanding wood with sandpaper, rough strokes like scrubbing or filing",
        make: () =>
          takes(6, 0.28, (stroke) => swell(friction(0.31, stroke % 2 ? 2400 : 3200, 0.5), 0.4, 1.4)),
      },
    ],
  },
  {
    names:
      "leaves rustling, rustling bushes, foliage, dry leaves, autumn leaves, raking leaves, rake, leaves crunching, grass rustling, undergrowth, leaves blowing",
    traits: "leaf, tree, bush, wind, breeze, rustle, dry",
    sounds: [
      {
        key: "leaves-rustle",
        description: "dry leaves rustling, a rustle of foliage as when raking",
        make: () =>
          fade(
            shape(
              mix(at(0, crackle(2, 5000, 2000, 8000)), at(0, friction(2, 3800, 0.4), 0.9)),
              glide(0.4, 1, 0.45, 0.9, 1, 0.4),
            ),
            0.3,
            0.5,
          ),
      },
    ],
  },
  {
    names: "shower, shower running, garden hose, hose spraying, hosepipe, water spraying, sprinkling water",
    traits: "water, spray, sprinkle, hot, bathroom, garden, on, turning, running",
    sounds: [
      {
        key: "shower",
        description: "shower running, a spray of water like that of a hose",
        make: () =>
          fade(
            mix(
              at(0, highpass(cut(fluidSample("SeattleRain...(L)"), 0, 2.4), 500)),
              at(0, highpass(fluidSample("River"), 900), 0.5),
              at(0, air(2.3, 5000, 0.4), 0.3),
            ),
            0.1,
            0.4,
          ),
      },
    ],
  },
  {
    names: "match strike, striking match, matchstick, match lit, match igniting",
    traits: "candle, flame, fire, box",
    sounds: [
      {
        key: "match-strike",
        description: "match being struck, a scrape and the flare of its flame",
        make: () =>
          mix(
            at(0, swell(mix(at(0, friction(0.16, 3800)), at(0, crackle(0.16, 600, 2000, 6000))), 0.7)),
            at(0.15, swell(mix(at(0, friction(0.75, 3400, 0.4)), at(0, air(0.75, 500), 0.25)), 0.15, 3), 0.5),
          ),
      },
    ],
  },
  {
    names: "stapler, staple, staple gun, hole punch",
    traits: "paper, click, office, fire",
    sounds: [
      {
        key: "stapler",
        description: "stapler driving a staple, a double clack like a hole punch",
        make: () =>
          indoors(
            mix(
              at(0, knock(0.02, 4, 2100, 4000), 0.4),
              at(0.06, crackle(0.03, 600, 2000, 5000), 0.5),
              at(0.085, knock(0.05, 3, 220, 1150, 2600, 4800)),
              at(0.27, knock(0.03, 8, 1700, 2700, 5200), 0.4),
            ),
            0.2,
            0.15,
          ),
      },
    ],
  },
  {
    names: "tape measure, measuring tape",
    traits: "retract, snap, back, pull, extend",
    sounds: [
      {
        key: "tape-measure",
        description: "tape measure retracting, a quickening rattle and a snap",
        make: () =>
          indoors(
            mix(
              at(
                0,
                shape(tremolo(air(0.6, glide(2200, 4200), 1.5), glide(25, 90), 0.8), glide(0.25, 1)),
                0.5,
              ),
              at(0.6, mix(clack(1500, 0.05), clack(3100, 0.03))),
            ),
            0.2,
            0.15,
          ),
      },
    ],
  },
  {
    names: `high heels, heels clicking, heels walking, stiletto, heels clacking, heels on cobblestones,
      heels on pavement, heels on marble, heels on floor`,
    traits: "walking, footstep, woman, runway, catwalk, floor, marble, click",
    sounds: [
      {
        key: "footsteps-heels",
        description: "high heels walking on a hard floor, clicking footsteps",
        make: () =>
          indoors(
            takes(5, 0.5, () =>
              mix(
                at(0, knock(0.008, 6, random(750, 850), 1300, 2100)),
                at(0, knock(0.03, 2, 130, 260), 0.5),
                at(0.09, speed(fluidSample("FootStep"), 1.2), 0.3),
              ),
            ),
            0.3,
            0.2,
          ),
      },
    ],
  },
  {
    names: "car door, truck door, taxi door, car boot, car trunk, tailgate slam",
    traits: "close, shut, slam, thunk, solid",
    sounds: [
      {
        key: "car-door",
        description: "car door shutting, a solid slam and thunk",
        make: () =>
          mix(
            at(0, clack(1500, 0.02), 0.25),
            at(0.02, thump(0.3, 62, 700)),
            at(0.02, lowpass(speed(fluidSample("Door"), 1.15), 2500), 0.7),
            at(0.04, clack(900, 0.05), 0.45),
          ),
      },
    ],
  },
  {
    names: "bicycle bell, bike bell, cycle bell, cyclist bell, ring ring",
    traits: "ring, ding, bicycle, cyclist",
    sounds: [
      {
        key: "bicycle-bell",
        description: "bicycle bell, two rings of a bike's bell",
        make: () =>
          many(10, (_, hit) =>
            at(
              Math.floor(hit / 5) * 0.38 + (hit % 5) * 0.04,
              mix(
                modes([2240, 1.3, 1], [2251, 1.2, 0.6], [5310, 0.7, 0.7], [5335, 0.6, 0.4], [8700, 0.3, 0.3]),
                at(0, clack(3500, 0.01), 0.6),
              ),
              random(0.6, 1),
            ),
          ),
      },
    ],
  },
  {
    names: "party horn, party blower, party whistle, noisemaker, birthday horn, party trumpet",
    traits: "toot, blow, birthday",
    sounds: [
      {
        key: "party-horn",
        description: "party horn, one toot of a party blower",
        make: () =>
          indoors(
            mix(
              at(0, reed(0.75, glide(380, 500, 515, 520, 510, 440), 1500, 2700, 4300)),
              at(0, crackle(0.18, 300, 2000, 6000), 0.3),
            ),
          ),
      },
    ],
  },
  {
    names: "clown horn, bulb horn, bike horn, bicycle horn, clown honk, clown nose, cartoon honk",
    traits: "honk, comedy",
    sounds: [
      {
        key: "bulb-horn",
        description: "clown's bulb horn, a double honk",
        make: () =>
          indoors(takes(2, 0.26, () => drive(reed(0.18, glide(390, 470, 465, 400), 950, 1500, 2800), 2))),
      },
    ],
  },
  {
    names: "squeaky toy, toy squeak, squeeze toy, rubber duck, rubber ducky, dog toy, chew toy, squeaker",
    traits: "squeak, squeeze, bath, dog",
    sounds: [
      {
        key: "squeaky-toy",
        description: "squeaky toy squeezed twice, the squeak of a rubber duck",
        make: () =>
          indoors(
            takes(2, 0.45, () =>
              mix(
                at(0, reed(0.17, glide(1300, 1900, 2000, 1700), 2000, 3900)),
                at(0.2, reed(0.15, glide(1700, 1550, 1150), 1700, 3400), 0.6),
              ),
            ),
            0.2,
            0.15,
          ),
      },
    ],
  },
  {
    names: `microphone feedback, mic feedback, audio feedback, feedback squeal, speaker feedback,
      amp feedback, mic squeal, microphone squeal, microphone screech`,
    traits: "squeal, screech, whine",
    sounds: [
      {
        key: "mic-feedback",
        names: "megaphone squeal",
        description: "microphone feedback, a rising squeal",
        make: () =>
          indoors(
            fade(
              drive(
                mix(
                  shape(tone(0.7, wander(2490, 2510, 6)), glide(0.02, 0.5, 1, 1)),
                  shape(tone(0.7, 1170), glide(0.05, 0.1, 0.3, 0.2)),
                ),
                1.6,
              ),
              0.02,
              0.05,
            ),
            0.4,
            0.4,
          ),
      },
    ],
  },
  {
    names: "walkie talkie, radio squelch, two way radio, police radio, radio beep, roger beep, cb radio",
    traits: "squelch, static, crackle, click, beep, radio, mission, control",
    sounds: [
      {
        key: "walkie-talkie",
        description: "walkie-talkie squelch, a burst of radio static and a beep",
        make: () =>
          mix(
            at(0, clack(1400, 0.015), 0.6),
            at(0.02, beep(0.09, 1450), 0.4),
            at(0.14, fade(lowpass(drive(air(0.3, 1800, 0.7), 3), 3400), 0.002, 0.01), 0.8),
            at(0.44, clack(900, 0.015), 0.6),
          ),
      },
    ],
  },
];
