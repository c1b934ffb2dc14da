import { bubble, clack, crackle, DISC, GM, run, saws, thump } from "../parts.ts";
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
  speed,
  swell,
  tone,
} from "../signal.ts";
import { fluidSample, minetest, play, sonicPi } from "../sources.ts";
import { room } from "../space.ts";

export const IMPACTS: Family[] = [
  {
    names: "impact, boom, slam, shockwave",
    tags: "hit, smash, crash, bang, punch, stomp",
    traits: "bass, sub, deep, low, thud, thump, accent",
    tolerance: "any",
    sounds: [
      {
        key: "impact-bass-1",
        description: "deep bass impact, a boom or slam hit",
        names: `bass impact, bass boom, bass slam, bass punch, bass hit, low hit, deep hit, heavy hit,
          hard hit`,
        traits: "heavy, hard",
        make: () => room(mix(thump(1.7, 48, 1800), at(0, sonicPi("perc_impact1"), 0.45)), 1.4, 0.25),
      },
      {
        key: "impact-bass-2",
        description: "bass impact after a short swell, a deep boom hit",
        traits: "swell, anticipation",
        make: () =>
          room(
            mix(
              at(0, swell(air(0.45, glide(120, 1200)), 0.97, 3), 0.35),
              at(0.45, thump(2, 41, 900)),
              at(0.45, speed(sonicPi("perc_impact2"), 0.6), 0.4),
            ),
            1.8,
            0.3,
          ),
      },
      {
        key: "impact-cinematic",
        description: "big cinematic trailer boom, an impact hit with a long tail",
        names: "cinematic hit, big hit",
        traits: "cinematic, big, long, reverb",
        make: () =>
          room(
            mix(at(0, cut(sonicPi("misc_cineboom"), 1.65, 6.5)), at(0, thump(1.5, 44, 3000), 0.8)),
            2,
            0.3,
          ),
      },
      {
        key: "impact-punchy",
        description: "short punchy impact, a tight slam hit",
        traits: "punchy, short, tight, sharp, fast, dry",
        make: () => mix(thump(0.4, 68, 3500), at(0, cut(sonicPi("perc_impact2"), 0, 0.35), 0.8)),
      },
      {
        key: "impact-sub",
        description: "sub bass boom, a pure low impact hit like an 808",
        names: "808, sub hit, sub boom, sub impact, sub thump, 808 hit, 808 bass, 808 bass hit",
        tags: "sub, bass",
        make: () => drive(sonicPi("bd_boom"), 1.6),
      },
      {
        key: "impact-soft",
        description: "soft impact, a muffled low thud or hit",
        names: "soft hit",
        traits: "soft, warm",
        make: () => room(thump(0.7, 62, 420), 0.7, 0.2),
      },
      {
        key: "impact-digital",
        description: "digital impact, an electronic bass hit",
        traits: "digital, scifi, synth",
        make: () => room(mix(thump(0.9, 55, 1500), at(0, cut(sonicPi("glitch_bass_g"), 0, 1), 0.7)), 0.9),
      },
    ],
  },
  {
    names: `thud, thump, thunk, bump, plonk, thock, book drop, box drop, package drop, mic drop,
      box set down, parcel drop, parcel set down, bag drop, sack drop, suitcase set down, body fall,
      body hitting floor, falling on floor, book slam, book shut, dough slap`,
    tags: "land, drop, settle, fall, place, placement",
    traits: `impact, hit, low, ball, body, box, book, bag, sack, dough, parcel, package, dumbbell,
      barbell, mic, suitcase, cardboard, hardback`,
    tolerance: "any",
    sounds: [
      {
        key: "thud",
        description:
          "dull thud, the thump or impact of a drop and landing, as of a book shut, dough slapped down or a cardboard box set down",
        traits: "dull, dry",
        names: "book close",
        make: () =>
          mix(
            thump(0.35, 78, 700),
            at(0, lowpass(minetest("default/sounds/default_dig_choppy.1"), 700), 0.4),
          ),
      },
      {
        key: "thud-soft",
        description: "soft thud, the gentle thump or impact of a light drop and landing",
        traits: "soft",
        make: () => thump(0.25, 95, 380),
      },
      {
        key: "thud-heavy",
        description: "heavy thud, a deep thump or impact of a weight falling, or the stomp of a giant",
        traits: "heavy, deep, big, hard, bass",
        names: "stomp, elephant footsteps, elephant stomp, foot stomp",
        make: () =>
          room(
            mix(
              thump(0.6, 54, 600),
              at(0, lowpass(speed(minetest("default/sounds/default_dig_choppy.1"), 0.5), 900), 0.6),
            ),
            0.5,
            0.2,
          ),
      },
    ],
  },
  {
    names: `metal hit, metal impact, clang, clank, metal slam, hit on metal, pipe drop, metal drop,
      metal bang, barbell clank, barbell plates, weights drop, weights racked, kettlebell drop,
      wrench drop, pan drop, shield hit, shield bash, metal gate slam, cell door clang, vault slam,
      weights clinking`,
    traits: "metal, steel, iron, ring, gate, beam, girder, door, pipe, pole, scaffold",
    tolerance: "before",
    sounds: [
      {
        key: "impact-metal",
        description:
          "metal impact, a ringing metallic clang, clank or hit, as of weights, a barbell, armour or a metal door",
        names: `weights clanking, barbell drop, dumbbell drop, weight plates, armor clank, armour clank,
          pan clang, pipe clang`,
        make: () =>
          room(
            mix(
              at(0, minetest("default/sounds/default_dug_metal.1")),
              at(0, ring(1.4, 520, [1, 1.47, 2.09, 2.56, 3.39, 4.7, 6.1]), 0.5),
            ),
            0.8,
            0.2,
          ),
      },
      {
        key: "clunk",
        description:
          "mechanical clunk, a short heavy metal impact or thunk, as of a lever or a cassette recorder's button",
        names: `kachunk, lever, button clunk, cassette click, cassette button, recorder click,
          recorder button, lever pull, breaker switch, cassette inserted, tape inserted, circuit breaker`,
        traits: "mechanical, short, heavy",
        make: () => minetest("default/sounds/default_place_node_metal.1"),
      },
    ],
  },
  {
    names: `wood hit, wood impact, wood thud, wood knock, wood thunk, knock on wood, plank drop,
      wood drop, log drop`,
    traits: "wood",
    tolerance: "before",
    sounds: [
      {
        key: "impact-wood",
        description: "wood impact, a hard wooden knock or hit",

        make: () => minetest("default/sounds/default_dig_choppy.1"),
      },
      {
        key: "woodblock",
        description: "wood block knock, a hollow wooden tap, tick, tock or bonk",
        names: "knock, tock, wood tap, wood click, wood tick, clave, bonk",
        traits: "soft, hollow",
        make: () => fluidSample("Low Woodblock(L)"),
      },
    ],
  },
  {
    names: "gavel, judge gavel, auction hammer",
    traits: "knock, bang, slam, wood, court, auction, auctioneer, courtroom, verdict, sold, trial",
    sounds: [
      {
        key: "gavel",
        names: "auctioneer hammer, auction hammer",
        description: "gavel, a hard wooden knock three times",
        make: () =>
          room(
            many(3, (_, index) =>
              at(
                index * 0.33,
                mix(at(0, minetest("default/sounds/default_dig_choppy.1")), at(0, clack(620, 0.09), 0.8)),
              ),
            ),
            0.7,
            0.25,
          ),
      },
    ],
  },
  {
    names: `punch, punch hit, smack, slap, whack, thwack, pow, punch impact, boxing glove, punching bag,
      heavy bag, uppercut, karate kick, face slap, body blow`,
    traits: "impact, fight, fist, body, cartoon, boxing, boxer, glove, bag, knockout, jab, karate",
    sounds: [
      {
        key: "punch",
        description: "punch, a smack, slap or impact hit on a body or punching bag, as in boxing",
        names: "fly swatter, swat",
        make: () => fluidSample("Punch"),
      },
    ],
  },
  {
    names: `glass break, shatter, glass smash, window smash, window break, broken glass, glass crash,
      plate smash, plate break, dish break, dish smash, vase break, bottle smash, bottle break,
      piggy bank smash, mirror break, mirror smash, vase smash, jar smash, jar break, mug break,
      mug smash, cup break, pottery smash, pottery break, ceramic break, screen smash`,
    tags: "break",
    traits: "glass, window, screen, crack, impact, mirror, windscreen, windshield",
    sounds: [
      {
        key: "glass-shatter",
        names: "light bulb shattering, bulb smashing",
        description: "glass shatter, a smash of a window, bottle or plate breaking, with falling shards",
        traits: "vase, bottle, jar, pane",
        make: () =>
          room(
            mix(
              at(0, decay(highpass(noise(0.4), 1800))),
              at(0, clack(900, 0.08), 0.7),
              many(90, (progress) =>
                at(
                  1.1 * progress ** 2 + random(0, 0.03),
                  ring(random(0.04, 0.25), random(2200, 8500), DISC),
                  random(0.1, 0.55) * (1 - 0.85 * progress),
                ),
              ),
            ),
            0.5,
            0.2,
          ),
      },
    ],
  },
  {
    names: `clink, tink, glass tap, glass ding, glass tick, glass ping, glass hit, glass impact,
      glass click, tap on glass, ice cube glass, champagne toast, wine toast, glasses toast,
      glasses raised, raising glasses, bottles rattling, bottles knocking, ice in glass, ice rattling,
      ice dropped`,
    tags: "toast, cheers",
    traits: `wine, crystal, ice, champagne, glass, soft, cube, drink, cocktail, whisky, beer, bottle, spoon,
      cup, mug`,
    tolerance: "before",
    sounds: [
      {
        key: "glass-clink",
        description:
          "glass clink, a light ringing tap, as of ice cubes, bottles or glasses clinking in a toast",
        names: "ice cubes, ice clink, glasses clinking, glass clinking, glass cheers, spoon on glass",
        make: () =>
          mix(
            at(0, ring(1, 2350, [1, 2.31, 3.9])),
            at(0.004, ring(0.8, 2710, [1, 2.28, 3.8]), 0.7),
            at(0, clack(5000, 0.008), 0.5),
          ),
      },
    ],
  },
  {
    names: `crack, fracture, crunch, bone snap, bone break, chocolate snap, branch breaking, cracker snap,
      ice break, nut crack, shell crack, glow stick`,
    tags: "split, break",
    traits: `wood, ice, screen, glass, snap, bone, cracker, nut, shell, biscuit, cookie, frozen, lake,
      tree, hazelnut, walnut, peanut, glacier`,
    sounds: [
      {
        key: "crack",
        description:
          "sharp crack, the snap or crunch of something brittle like a twig, branch, bone or ice that breaks",
        names: `twig snap, twig break, branch snap, branch break, stick snap, stick break, wood snap,
          celery snap, pasta snap, carrot snap, biscuit snap, pencil snap`,
        make: () =>
          room(
            mix(
              at(0, decay(crackle(0.45, 500, 800, 6000))),
              at(0, sonicPi("perc_snap2"), 0.8),
              at(0.05, clack(700, 0.06), 0.6),
            ),
            0.4,
            0.2,
          ),
      },
    ],
  },
  {
    names: `explosion, explode, blast, detonation, kaboom, cannon, cannonfire, artillery, grenade,
      dynamite, eruption blast, meteor impact, asteroid impact, missile strike, depth charge, tnt,
      landmine, mortar shell, artillery barrage, bombardment, bomb blast, bomb explosion, bomb going off`,
    traits: "boom, impact, fire, debris, rumble",
    sounds: [
      {
        key: "explosion",
        description: "explosion, a blast with a boom, as of a bomb or cannon",
        tags: "bomb",
        make: () =>
          room(mix(at(0, minetest("tnt/sounds/tnt_explode")), at(0, thump(1.4, 42), 0.6)), 1.6, 0.3),
      },
      {
        key: "explosion-distant",
        description: "distant explosion, a muffled boom and rumble, as of cannon fire",
        traits: "distant, soft, low",
        make: () => room(lowpass(speed(minetest("tnt/sounds/tnt_explode"), 0.6), 420), 2.5, 0.9),
      },
    ],
  },
  {
    names: "stamp, rubber stamp, wax seal, stamp of approval, approval stamp",
    traits: `thud, thump, thunk, slam, impact, paper, ink, approved, rejected, press, passport, visa, sold,
      paid, document, postmark, notary`,
    tags: "stamping",
    sounds: [
      {
        key: "stamp",
        description: "rubber stamp, a thud or thump on paper, as of a passport stamp or a seal",
        make: () =>
          room(
            mix(
              at(0, clack(1300, 0.02), 0.25),
              at(0.045, thump(0.2, 105, 1600)),
              at(0.045, clack(480, 0.07), 0.8),
              at(0.26, clack(1700, 0.025), 0.12),
            ),
            0.25,
            0.15,
          ),
      },
    ],
  },
  {
    names: "braam, bwaam, cinematic horn, inception horn",
    traits: "cinematic, brass, impact, boom",
    tolerance: "before",
    sounds: [
      {
        key: "braam",
        description: "trailer braam, a huge low brass blast",
        make: () =>
          room(
            mix(
              at(0, drive(play(GM.brass, run([36, 43, 48], 0, 1.6), 0.6), 2.5)),
              at(
                0,
                fade(
                  lowpass(
                    saws(2.4, () => pitchOf(24)),
                    glide(1400, 150),
                  ),
                  0.04,
                  1.2,
                ),
                0.8,
              ),
            ),
            2.2,
            0.4,
          ),
      },
    ],
  },
  {
    names: "heartbeat, heart thump, heart pound, heart pulse, heart throb",
    tags: "heart",
    traits: "thump, thud, bass, tension, baby, human, chest, nervous, ultrasound, fetal",
    sounds: [
      {
        key: "heartbeat",
        description: "heartbeat, a slow low double thump or pulse",
        traits: "slow",
        make: () =>
          many(4, (_, beat) =>
            at(beat * 0.92, lowpass(mix(thump(0.25, 52, 150), at(0.28, thump(0.2, 62, 150), 0.7)), 220)),
          ),
      },
      {
        key: "heartbeat-fast",
        description: "fast heartbeat, a racing pulse",
        traits: "fast, racing, anxious",
        names: "heart racing, pulse racing",
        make: () =>
          many(8, (_, beat) =>
            at(beat * 0.47, lowpass(mix(thump(0.2, 56, 150), at(0.17, thump(0.16, 66, 150), 0.7)), 240)),
          ),
      },
    ],
  },
  {
    names: "boing, bounce, sproing, springy, trampoline, pogo stick, cartoon spring, cartoon hop, bunny hop",
    tags: "wobble, jiggle, elastic, spring",
    traits: "cartoon, ball, trampoline, jump, bunny",
    tolerance: "before",
    sounds: [
      {
        key: "boing",
        description: "cartoon boing, a spring bounce",
        make: () =>
          decay(
            bandpass(
              tone(1, (progress) => 150 * (1 + 0.6 * progress) * (1 + 0.2 * Math.sin(progress * 95)), "saw"),
              glide(500, 1500, 700),
              3,
            ),
          ),
      },
    ],
  },
  {
    names: "splat, squish, squelch, splatter, mud squelch, pie in face, tomato squash, slime, goo",
    traits: `paint, ink, wet, slime, cartoon, sauce, tomato, egg, pie, mud, cream, ketchup, fruit, jelly,
      snowball, dough, clay`,
    sounds: [
      {
        key: "splat",
        description: "wet splat, squish or squelch",
        names: "squelchy, squishy",
        make: () =>
          mix(
            at(0, decay(air(0.35, glide(3000, 500), 1.5))),
            at(0, thump(0.12, 120), 0.6),
            many(9, (progress) =>
              at(0.02 + progress * 0.2, bubble(random(300, 1000), 0.04), 0.3 * (1.1 - progress)),
            ),
          ),
      },
    ],
  },
];
