import { bubble, clack, crackle, excerpt, GM, run, rush, saws } from "../parts.ts";
import type { Family } from "../recipe.ts";
import { openClonk, superTuxKart } from "../recordings.ts";
import {
  air,
  at,
  cut,
  decay,
  drive,
  extend,
  fade,
  glide,
  lowpass,
  many,
  mix,
  noise,
  random,
  shape,
  speed,
  swell,
  tone,
  tremolo,
  wander,
} from "../signal.ts";
import { fluidSample, minetest, play, sonicPi } from "../sources.ts";
import { passing, room, wide } from "../space.ts";

export const AMBIENCE: Family[] = [
  {
    names: "drone",
    tags: "ambience, ambient, atmosphere, bed, undertone",
    traits: "hum, synth, tone, bed",
    tolerance: "before",
    sounds: [
      {
        key: "drone",
        description: "steady ambient drone, a sustained hum",
        traits: "steady, neutral",
        make: () => wide(() => fade(extend(sonicPi("ambi_drone"), 6), 0.8, 1.2)),
      },
      {
        key: "drone-dark",
        description: "dark ominous drone, a low tense hum and rumble",
        names: "tension",
        traits: "dark, low, deep, tension, sub, bass, cinematic",
        tags: "suspense, dread",
        make: () =>
          wide(() =>
            fade(
              mix(
                at(
                  0,
                  lowpass(
                    mix(
                      saws(7, () => 55),
                      at(
                        0,
                        saws(7, () => 58.3),
                        1.5,
                      ),
                    ),
                    wander(140, 420, 5),
                    1.5,
                  ),
                ),
                at(0, air(7, 110), 0.4),
              ),
              1,
              1.5,
            ),
          ),
      },
      {
        key: "drone-eerie",
        description: "eerie haunted drone, a spooky ghostly hum",
        names: "ghost",
        tags: "eerie",
        traits: "eerie, glass",
        make: () => fade(cut(sonicPi("ambi_haunted_hum"), 0, 7), 0.3, 1),
      },
      {
        key: "drone-warm",
        description: "warm ambient pad, a soft sustained drone chord",
        names: "pad",
        traits: "warm, soft, calm, dreamy, airy",
        make: () => room(fade(play(GM.warmPad, run([48, 55, 62, 64], 0, 5.5), 0.8), 0.6, 1.2), 1.5, 0.5),
      },
      {
        key: "drone-space",
        description: "deep space ambience, a sci-fi spaceship drone and hum",
        names: "spaceship, deep space, outer space, space ambience, space drone, space hum",
        traits: "scifi, cosmic",
        tags: "space",
        make: () =>
          wide(() =>
            fade(
              mix(
                at(0, air(7, 85, 2)),
                at(0, air(7, wander(400, 900, 4), 25), 0.35),
                at(0, tremolo(tone(7, 147), 0.6, 0.6), 0.2),
              ),
              1,
              1.5,
            ),
          ),
      },
    ],
  },
  {
    names: "rumble, avalanche, volcano, eruption, volcano erupting, sea rumble, tectonic plates",
    tags: "shake",
    traits: "low, deep, sub, bass, dark, ground, drone, sea, underwater",
    tolerance: "before",
    sounds: [
      {
        key: "rumble",
        description:
          "low rumble, a deep ominous tremor like an earthquake, avalanche, falling rocks, rockslide, collapse or volcano",
        names: "boulder rolling, cave in",
        make: () => wide(() => swell(drive(shape(air(4.5, 70, 0.7), wander(0.4, 1, 30)), 1.6), 0.4, 1)),
      },
    ],
  },
  {
    names: "hum, power lines, transformer hum",
    traits: "low, machine, digital, electric, fridge, refrigerator, factory, generator",
    tolerance: "before",
    sounds: [
      {
        key: "hum",
        description: "low electrical hum, the steady drone of a machine, fridge, fan or server room",
        names: "server room, server fan, computer fan, data center, fridge hum",
        make: () =>
          fade(
            mix(
              at(0, tone(5, 60)),
              at(0, tone(5, 120), 0.7),
              at(0, tone(5, 180), 0.25),
              at(0, air(5, 450, 0.4), 0.5),
            ),
            0.4,
            0.7,
          ),
      },
      {
        key: "room-tone",
        description: "quiet room tone, a faint indoor ambience and hum",
        names: "room ambience, empty room, room noise",
        traits: "soft",
        make: () =>
          wide(() =>
            fade(
              mix(at(0, lowpass(noise(6), 240)), at(0, air(6, 1500, 0.3), 0.08), at(0, tone(6, 120), 0.05)),
              0.5,
            ),
          ),
      },
    ],
  },
  {
    names: "tinnitus, ringing in ears, ear ringing, high pitched ring, high pitched whine",
    sounds: [
      {
        key: "ear-ringing",
        description: "ringing in the ears, a thin high tone",
        make: () => fade(mix(tone(3, 5200), at(0, tone(3, 5204), 0.3)), 0.15, 1.8),
      },
    ],
  },
  {
    names: "rain, rainfall, raindrops, rainy, rain shower, cloudburst",
    traits: `patter, window, roof, falling, weather, street, city, pour, drop, tent, umbrella, leaves,
      forest, jungle, tin, car, monsoon`,
    sounds: [
      {
        key: "rain",
        description: "steady rain falling, a patter of raindrops",
        traits: "soft, steady",
        names: "drizzle",
        make: () => wide(() => fade(extend(fluidSample("SeattleRain...(L)"), 7), 0.5, 1)),
      },
      {
        key: "rain-storm",
        description: "thunderstorm, a storm of heavy rain with rolling thunder",
        names: "storm, stormy, thunderstorm, downpour, rainstorm, rain thunder, monsoon",
        traits: "heavy, thunder",
        make: () =>
          wide(() =>
            fade(
              mix(
                at(0, extend(fluidSample("SeattleRain...(R)"), 8), 0.55),
                at(0, air(8, 1500, 0.3), 0.2),
                at(1, fluidSample("Thunder(R)")),
              ),
              0.5,
              1,
            ),
          ),
      },
    ],
  },
  {
    names: "thunder, lightning, thunderclap, thunderbolt",
    traits: "boom, rumble, crack, clap, impact, roll, storm, crash",
    sounds: [
      {
        key: "thunder",
        description: "thunder clap after lightning, a boom and rolling rumble",
        traits: "close, loud",
        make: () => [
          fade(fluidSample("Thunder(L)"), 0.002, 1.5),
          fade(fluidSample("Thunder(R)"), 0.002, 1.5),
        ],
      },
      {
        key: "thunder-distant",
        names: "thunder in the distance",
        description: "distant thunder, a low rolling rumble",
        traits: "distant, low, soft",
        make: () => room(fade(lowpass(speed(fluidSample("Thunder(L)"), 0.85), 320), 0.25, 2.5), 1.5, 0.7),
      },
    ],
  },
  {
    names: `wind, breeze, gust, gale, windy, desert ambience, mountain ambience, arctic ambience,
      tundra ambience`,
    traits: `blowing, air, desert, mountain, weather, winter, tree, leaves, pine, field, grass, arctic, sea,
      canyon, cliff, summit`,
    sounds: [
      {
        key: "wind",
        description: "wind blowing, a steady breeze",
        traits: "soft, steady",
        make: () => wide(() => fade(shape(air(7, wander(280, 750, 7), 1.6), wander(0.4, 1, 8)), 1, 1.5)),
      },
      {
        key: "wind-howl",
        description: "howling wind, a cold whistling gale as in a storm, hurricane or blizzard",
        names: "blizzard, snowstorm, hurricane, sandstorm, tornado, cyclone, typhoon, twister, dust storm",
        traits: "howl, whistle, strong, cold, eerie, storm",
        make: () =>
          wide(() =>
            fade(
              mix(at(0, air(7, wander(420, 950, 7), 22)), at(0, air(7, wander(250, 600, 6), 1), 0.6)),
              1,
              1.5,
            ),
          ),
      },
      {
        key: "wind-gust",
        description: "single gust of wind, a slow whoosh",
        names: "gust",
        traits: "short, whoosh, single",
        make: () => passing(shape(rush(2.4, 220, 850, 0.4), wander(0.6, 1, 24))),
      },
    ],
  },
  {
    traits: "tinkle, garden",
    sounds: [
      {
        key: "wind-chimes",
        description: "wind chimes tinkling",
        make: () => room(fade(fluidSample("Wind Chime"), 0.005, 0.9), 1.4, 0.4),
      },
    ],
  },
  {
    names: `ocean, sea, surf, beach, seashore, waves crashing, waves breaking, waves lapping, water waves,
      seaside, coastline, shoreline, tide, waves washing, waves rolling, wave splash, coast ambience,
      island ambience`,
    traits: "water, crash, shore, lapping, rolling, rock, tide, tropical, coast, island, sand, summer, roar",
    tags: "waves",
    sounds: [
      {
        key: "ocean-waves",
        description: "ocean waves, sea surf breaking on a beach or shore",
        make: () =>
          wide(() =>
            many(2, (_, index) =>
              at(
                index * 3.3,
                swell(
                  lowpass(
                    mix(at(0, extend(fluidSample("Sea Shore"), 4.7)), at(0, air(4.7, 180), 0.5)),
                    glide(500, 6000, 3500, 1800),
                  ),
                  0.33,
                  1.4,
                ),
              ),
            ),
          ),
      },
    ],
  },
  {
    tags: "water, stream",
    traits: "water, babbling, flowing, mountain, forest, rock, kitchen, sink",
    names: `faucet, tap running, river, creek, brook, water flow, running water, water stream, trickle,
      tap water, running tap, bath running, bath filling, bathtub filling, filling sink, washing hands,
      rinsing, riverside, mountain spring, irrigation channel, mountain stream, forest stream,
      stream gurgling, stream flowing, stream babbling`,
    sounds: [
      {
        key: "water-stream",
        description:
          "running water, a flowing stream, creek, brook or river, or the trickle of a tap, faucet or fountain",
        names: "fountain, sink running, water trickling",
        make: () => fade(minetest("env_sounds/sounds/env_sounds_water.1"), 0.2, 0.6),
      },
    ],
  },
  {
    names: `drip, dripping tap, droplet, water drop, ink drop, liquid drop, plink, water ripple,
      leaky faucet, leaky tap, leaking tap, leaking pipe, dripping faucet, water leak, raindrop plop,
      dripping water, cave drip, pipette, iv drip`,
    traits: "water, plop, liquid, ink, single, tap, faucet, leak, leaky, cave, sink",
    tags: "ripple, icicle, dewdrop, teardrop",
    sounds: [
      {
        key: "water-drop",
        description: "water drop, a single drip, droplet or plop, as from a dripping tap or a leak",
        names: "single drop, pebble plop, plop into water, plop in water",
        make: () =>
          room(
            mix(at(0, clack(2500, 0.005), 0.2), at(0.015, decay(tone(0.16, glide(750, 1500, 1900)), 0.002))),
            0.8,
            0.25,
          ),
      },
    ],
  },
  {
    names: `splash, sploosh, dropped into water, dropped in water, fish jumping, fish leaping, puddle jump,
      jumping in puddle, stepping in puddle, throw into water, throw into pond, throw into lake,
      throw into river`,
    traits: `water, liquid, pool, dive, swimmer, diver, lake, puddle, fish, frog, duck, dog, kid, child,
      bath, stone, pond, sea, ocean, river, wave, milk, whale, dolphin`,
    tolerance: "before",
    sounds: [
      {
        key: "splash",
        description: "water splash with droplets",
        make: () =>
          room(
            mix(
              at(0, decay(air(0.9, glide(1500, 4500), 0.5), 0.015)),
              at(0, bubble(130, 0.18), 0.6),
              at(0.05, decay(cut(minetest("env_sounds/sounds/env_sounds_water.1"), 2, 4), 0.08), 0.7),
              many(30, (progress) =>
                at(
                  0.05 + progress * 0.8,
                  bubble(random(500, 1800), 0.04),
                  random(0.05, 0.3) * (1.1 - progress),
                ),
              ),
            ),
            0.4,
            0.15,
          ),
      },
      {
        key: "splash-big",
        description: "big splash, as of a dive or jump into a pool or other water",
        traits: "big, dive, diving, jump, swimmer, cannonball, swimming",
        names: `dive into pool, dive into water, jump into pool, jump into water, belly flop, dive into lake,
      dive into sea, dive into ocean, jump into lake, jump into sea, jump in pool, jump in water,
      swimmer diving, pool dive, cannonball into pool, plunge into water, plunge into pool,
      fall into water`,
        make: () => openClonk("Liquids/Splash1"),
      },
    ],
  },
  {
    names: `bubbling, gurgle, water bubbles, fizzy bubbles, aquarium, hot tub, jacuzzi, fish tank,
      hot spring, bubbler, underwater ambience, underwater bubbles`,
    traits: "water, liquid, drink, bath, soap, potion, breathing, straw, beaker, flask, chemical, lab",
    tags: "underwater",
    sounds: [
      {
        key: "bubbles",
        description: "bubbles rising underwater, a bubbling gurgle of water",
        traits: "aquarium, scuba, diver, fish, tank",
        names: "water gurgling, scuba bubbles, regulator bubbles, diver bubbles, potion bubbling",
        make: () => fade(extend(fluidSample("bubbles"), 2.2), 0.1, 0.5),
      },
    ],
  },
  {
    names: `campfire, fireplace, bonfire, fire crackle, flame, fire burn, wildfire, wood stove,
      log burning, forest fire, bushfire, fire pit, burning wood, burning building, brazier,
      torch crackling, torch burning, charcoal burning, charcoal crackling, logs crackling,
      embers crackling, embers glowing`,
    tags: "fire, burn, embers",
    traits: `crackle, wood, log, roar, hiss, pop, camp, cosy, cozy, hearth, stove, torch, forest, grill,
      barbecue, coal, smouldering, smoldering`,
    sounds: [
      {
        key: "fire",
        description: "fire burning, flames crackling, the crackle of a campfire, bonfire or fireplace",
        make: () =>
          wide(() =>
            fade(
              mix(
                at(0, extend(minetest("default/sounds/default_furnace_active"), 6), 0.45),
                at(0, crackle(6, 26, 1000, 6000)),
              ),
              0.4,
              0.8,
            ),
          ),
      },
    ],
  },
  {
    names: `fire whoosh, flame whoosh, fireball, flame burst, fire burst, ignite, flambe, gas burner,
      stove igniting, flamethrower, flames flaring, flare up, fire breather, bunsen burner,
      balloon burner`,
    traits: "fire, flame, gas, stove, burner, grill, torch",
    sounds: [
      {
        key: "fire-whoosh",
        description: "fire whoosh, a burst of flame igniting, as when a gas stove, burner or torch is lit",
        names: `stove ignition, gas ignition, flame ignition, gas hob, hob igniting, burner igniting,
          gas stove, torch lit, fiery whoosh, fiery swoosh, flaming whoosh`,
        make: () =>
          passing(
            mix(
              at(0, drive(shape(rush(1.3, 120, 900, 0.2), wander(0.5, 1, 50)), 2)),
              at(0.15, decay(crackle(1.5, 90, 1500, 6000), 0.1), 0.4),
            ),
          ),
      },
    ],
  },
  {
    names: "fuse, sparkler",
    traits: "burning, lit, hiss, dynamite, fizz",
    sounds: [
      {
        key: "fuse",
        description: "fuse or sparkler being lit, a burning sizzle and fizz",
        make: () => minetest("tnt/sounds/tnt_ignite"),
      },
    ],
  },
  {
    names: `steam, hiss, air release, pneumatic, deflate, spritz, tire deflate, steam iron,
      pressure cooker, air brake, airlock, bus doors, pneumatic doors, espresso steam, frothing milk,
      machine steaming milk, misting, coffee machine steaming`,
    traits: `air, release, pressure, valve, paint, can, iron, cooker, boiler, radiator, pipe, vent, food,
      bottle, machine, kettle, perfume, tire, tyre, balloon, pot, gas, leak, truck, bus, hydraulic, sauna,
      espresso, coffee, geyser, stove`,
    sounds: [
      {
        key: "steam",
        description:
          "hiss of steam or air being released, like a spray, a milk steamer, a pressure cooker, bus doors or a tyre deflating",
        names: `air hissing, puncture, puncture hiss, fire extinguisher, extinguisher blast, milk steamer,
          steam wand, steaming milk`,
        make: () => fade(shape(air(1.3, glide(5500, 4000), 0.7), glide(1, 0.6, 0.15)), 0.02, 0.3),
      },
    ],
  },
  {
    names: "firework",
    traits: `explosion, crackle, bang, boom, pop, celebration, sky, new year, display, show, festival,
      party, exploding, rocket, whistle`,
    sounds: [
      {
        key: "fireworks",
        description: "fireworks, whistling rockets and then bangs like firecrackers",
        make: () => excerpt(superTuxKart("fireworks_show"), 2.5, 8.6, 0.3),
      },
    ],
  },
  {
    names: `applause, clapping, applaud, ovation, claps, audience clap, crowd clap, clapping hands,
      crowd applause, audience applause, burst into applause, round of applause`,
    traits: `audience, crowd, people, round, hands, standing, guests, wedding, kids, children, class,
      theatre, theater, concert, fans, family, friends`,
    sounds: [
      {
        key: "applause",
        description: "applause, an audience or crowd clapping their hands",
        make: () => wide(() => fade(extend(fluidSample("Applause"), 5), 0.25, 1.8)),
      },
      {
        key: "applause-small",
        description: "soft applause, a few people clapping politely",
        traits: "soft, polite, short, few, golf",
        make: () =>
          room(
            fade(
              many(64, (progress) =>
                at(
                  progress * 2.6 + random(0, 0.1),
                  decay(air(0.06, random(900, 2400), 1.5), 0.0005),
                  random(0.3, 1),
                ),
              ),
              0.1,
              1,
            ),
            0.6,
            0.4,
          ),
      },
      {
        key: "applause-crowd",
        description: "big crowd applause, a hall full of people clapping",
        traits: "big, loud, stadium, hall, thunderous",
        make: () => excerpt(superTuxKart("gp_end"), 0, 6),
      },
    ],
  },
  {
    names: `clap, hand clap, high five, clapperboard, clapper, clapboard, film slate, clapper board,
      chalk clap`,
    traits: "single, one, hand",
    sounds: [
      {
        key: "clap",
        description: "single hand clap, like a high five or a clapperboard",
        make: () => room(fluidSample("Clap(L)"), 0.4, 0.2),
      },
    ],
  },
  {
    names: "laugh, laughter, chuckle, chuckling, guffaw",
    traits: "person, man",
    sounds: [
      {
        key: "laugh",
        description: "one person laughing, a short burst of laughter",
        make: () => fluidSample("Laugh"),
      },
    ],
  },
];
