import { excerpt, takes } from "../parts.ts";
import type { Family } from "../recipe.ts";
import { cDogs, minetestGame, openClonk, openSfx, widelands } from "../recordings.ts";
import { at, fade, mix } from "../signal.ts";

export const TOOLS: Family[] = [
  {
    names: "saw, sawing, handsaw, hand saw, hacksaw",
    traits: "wood, cut, cutting, timber, plank, carpentry, carpenter, workshop, log",
    sounds: [
      {
        key: "saw",
        description: "hand saw cutting wood, a steady sawing",
        make: () => excerpt(widelands("atlanteans/saw/sawing_01"), 0, 3.4),
      },
      {
        key: "saw-circular",
        description: "circular saw cutting wood, a power tool",
        names: `circular saw, power saw, table saw, buzz saw, sawmill, power tool, mitre saw, miter saw,
          band saw, jigsaw cutting, chop saw`,
        traits: "electric",
        make: () => openSfx("Sawmill"),
      },
    ],
  },
  {
    names: "chainsaw, chain saw",
    traits: "cut, cutting, felling, tree, wood, rev, engine, logging",
    sounds: [
      {
        key: "chainsaw",
        description: "chainsaw cutting",
        make: () => openSfx("Lumber mill: Chainsaw"),
      },
    ],
  },
  {
    names: `jackhammer, pneumatic drill, road works, roadworks, construction site, construction noise,
      construction ambience, concrete breaker, breaking concrete, road drill`,
    traits: "construction, demolition, street, concrete, building, asphalt, breaking, road",
    sounds: [
      {
        key: "jackhammer",
        description: "jackhammer on a construction or building site",
        names: "building site, building works, building site ambience",
        make: () => openSfx("Jackhammer"),
      },
    ],
  },
  {
    names: `anvil, blacksmith, forge, smithy, hammer metal, hammering iron, hammering steel,
      hammer on metal, metalwork, hammer on anvil`,
    traits: "hammer, hammering, metal, iron, steel, clang, medieval",
    sounds: [
      {
        key: "anvil",
        description: "blacksmith hammering on an anvil",
        make: () => openSfx("Building bridge"),
      },
    ],
  },
  {
    names: `axe, wood chop, tree chop, chopping firewood, lumberjack, hatchet, chopping wood, ax,
      splitting wood, splitting firewood, woodcutter`,
    traits: "chop, wood, log, split, tree, firewood",
    tags: "machete",
    sounds: [
      {
        key: "axe-chop",
        description: "axe chopping wood, three blows",
        names: "log chop, log split",
        make: () => takes(3, 0.8, (take) => openClonk("Environment/Tree/Chop#", take + 1)),
      },
    ],
  },
  {
    names: "tree fall, tree crash, felling",
    traits: "tree, timber, down",
    sounds: [
      {
        key: "tree-fall",
        description: "tree cracking and falling",
        make: () => mix(openSfx("Lumber mill: Falling tree"), at(2, openSfx("Lumber mill: Crashing tree"))),
      },
    ],
  },
  {
    names: `pickaxe, pick axe, mining, miner, chisel stone, chiselling, chiseling, rock hammer,
      hammer on rock, hammer on stone`,
    traits: "rock, stone, quarry, chip, dig",
    tags: "sculptor, stonemason",
    sounds: [
      {
        key: "pickaxe",
        description: "pickaxe striking rock, three blows, like a chisel on stone",
        make: () => takes(3, 0.75, (take) => minetestGame("default/sounds/default_dig_cracky.#", take + 1)),
      },
    ],
  },
  {
    names: "shovel, spade, dig, shovelling",
    traits: "soil, dirt, earth, ground, garden, hole, scoop, sand, gravel, compost",
    tags: "excavation",
    sounds: [
      {
        key: "shovel",
        description: "shovel digging in soil",
        make: () => takes(3, 0.8, (take) => openClonk("Clonk/Action/Dig/Dig#", take + 1)),
      },
    ],
  },
  {
    names: `chain rattle, chain clank, metal chain, anchor chain, chains dragging, drawbridge,
      heavy chains, iron chains, chains, shackles, portcullis, anchor dropping, dropping anchor,
      raising anchor`,
    traits: "metal, iron, heavy, rattle, pull",
    sounds: [
      {
        key: "chain-rattle",
        description: "heavy metal chain rattling as it runs, like the chains of an anchor or a drawbridge",
        make: () => fade(openClonk("Structures/StoneGate/Chain"), 0.05, 0.3),
      },
    ],
  },
  {
    names: `keys jingling, keys jangling, keys rattling, keys clinking, house keys, car keys, keyring,
      keychain, bunch of keys, keys dropped, keys tossed`,
    traits: "jingle, bunch, set, pocket, metal",
    sounds: [
      {
        key: "keys-jangle",
        description: "keys jingling briefly, the jangle of a key ring",
        make: () => takes(3, 0.2, () => cDogs("key")),
      },
    ],
  },
  {
    names: "flint, fire steel, fire starter, flint steel",
    traits: "spark, steel, scrape",
    sounds: [
      {
        key: "flint-strike",
        description: "flint and steel struck for a spark",
        make: () => minetestGame("fire/sounds/fire_flint_and_steel"),
      },
    ],
  },
  {
    names: "morse, morse code, telegraph",
    traits: "beep, signal, radio, message, tapping",
    sounds: [
      {
        key: "morse-code",
        description: "Morse code beeps from a telegraph",
        make: () => openSfx("Morse"),
      },
    ],
  },
  {
    names: "grandfather clock, pendulum clock, antique clock, mantel clock",
    traits: "chime, tick, old",
    sounds: [
      {
        key: "grandfather-clock",
        description: "grandfather clock striking once, and ticking on",
        make: () => excerpt(openClonk("UI/NextWave"), 0, 6),
      },
    ],
  },
];
