import { excerpt, takes } from "../parts.ts";
import type { Family } from "../recipe.ts";
import { edgar, minetestGame, openClonk, tuxPaint, widelands } from "../recordings.ts";
import { at, extend, many, mix, random, speed, swell } from "../signal.ts";

export const MATERIALS: Family[] = [
  {
    names: `rockfall, rockslide, rock slide, rocks falling, rocks tumbling, rocks crumbling,
      rocks crashing, rocks rolling, stones falling, stones tumbling, stones crumbling,
      boulder falling, boulders tumbling, boulders crashing, rubble, debris falling,
      wall crumbling, wall collapse, cave collapse, building collapse, tower collapse, demolition,
      bricks falling, landslide, scree`,
    traits: "down, slope, cliff, mountain, hill, loose, cave, quarry, ruins, collapse, crumbling",
    sounds: [
      {
        key: "rockfall",
        description: "rocks falling and tumbling, a rockfall of stones and rubble",
        make: () =>
          mix(
            at(0, edgar("common/crunch")),
            at(0.2, edgar("common/crash")),
            at(0.5, edgar("boss/gargoyle/petrify_shake"), 0.6),
            many(9, (progress) =>
              at(
                0.3 + progress * 1.6 + random(0, 0.15),
                speed(edgar("common/rock_bounce"), random(0.7, 1.2)),
                0.7 - progress * 0.6,
              ),
            ),
          ),
      },
    ],
  },
  {
    names: `stone grind, stone slide, stone scrape, stone drag, stone door, stone slab, tomb door,
      tomb opening, millstone, grindstone, sarcophagus, secret passage, rock grind,
      boulder dragged`,
    traits: `stone, heavy, slab, door, open, sliding, tomb, temple, ancient, lid, moving, shut, close,
      grinding`,
    sounds: [
      {
        key: "stone-grind",
        description: "stone grinding on stone, as of a millstone or a slab sliding",
        make: () => excerpt(widelands("barbarians/stonegrind"), 0, 3.5, 0.15),
      },
    ],
  },
  {
    names: "earthquake, quake, earth tremor, ground shaking, earthquake rumble, aftershock, tremor",
    traits: "rumble, ground, deep, seismic, tectonic, building",
    sounds: [
      {
        key: "earthquake",
        description: "earthquake, the ground rumbling and cracking",
        make: () => swell(extend(openClonk("Environment/Disasters/Earthquake"), 4), 0.35, 0.6),
      },
    ],
  },
  {
    names: `creak, creaky, rocking chair, floorboard,
      wood creak, floorboard creak, floor creak, creaky floor, creaky floorboard, stairs creak,
      creaky stairs, ship creak, timber creak, deck creak, mast creak, branch creak,
      tree creak, boat creak`,
    traits: "old, hull, pirate, house, attic, plank",
    sounds: [
      {
        key: "wood-creak",
        description: "wood creaking, as of floorboards or the timbers of a ship",
        make: () => takes(3, 0.75, (take) => openClonk("Hits/Materials/Wood/WoodCreak#", 3 - take)),
      },
    ],
  },
  {
    names: `treasure chest, chest open, chest lid, chest creak, trunk lid creak, loot chest,
      coffin open, coffin lid`,
    traits: "wood, old, pirate, creak, lid, open, loot",
    sounds: [
      {
        key: "chest-open",
        description: "treasure chest opening, with a creak of its wooden lid",
        make: () => minetestGame("default/sounds/default_chest_open"),
      },
    ],
  },
  {
    names: "gate latch, garden gate, fence gate, farm gate, latch",
    traits: "wood, open, click, lift, unlatch",
    sounds: [
      {
        key: "gate-latch",
        description: "garden gate opening, the clack of its latch",
        make: () => minetestGame("doors/sounds/doors_fencegate_open"),
      },
    ],
  },
  {
    names: `metal door, steel door, iron door, cell door, prison door, jail door, cell door slam,
      prison door slam, jail door slam, vault door,
      metal door slam, metal door close, vault door close, locker slam, locker shut,
      bunker door`,
    traits: "shut, close, slam, clang, heavy, bank",
    sounds: [
      {
        key: "door-metal",
        description: "steel door shutting with a clang, the metal door of a prison cell or a vault",
        make: () => minetestGame("doors/sounds/doors_steel_door_close"),
      },
    ],
  },
  {
    names: "jar lid, cookie jar, glass jar, jar clink, jar open, jar close, candy jar, sweet jar",
    traits: "glass, lid, clink, rattle",
    sounds: [
      {
        key: "jar-lid",
        description: "lid clinking on a glass jar",
        make: () => widelands("barbarians/taverns/biginn_01"),
      },
    ],
  },
  {
    names: "rubber band, elastic band, elastic twang",
    traits: "pluck, snap, flick, ping, twang",
    sounds: [
      {
        key: "rubber-band",
        description: "rubber band plucked, an elastic twang",
        make: () => tuxPaint("n_pt_persp_release"),
      },
    ],
  },
  {
    names: "tuning fork",
    traits: "struck, ring, pure, hum, vibrating, resonance",
    sounds: [
      {
        key: "tuning-fork",
        description: "tuning fork struck and ringing",
        make: () => excerpt(edgar("item/tuning_fork"), 0, 3.5, 0.001),
      },
    ],
  },
];
