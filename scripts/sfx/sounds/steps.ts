import { takes } from "../parts.ts";
import type { Family } from "../recipe.ts";
import { cDogs, edgar, minetestGame } from "../recordings.ts";
import { at, many, mix, random, type Signal, speed } from "../signal.ts";
import { room } from "../space.ts";

/** One soldier's steps. Every other one treads on gravel. */
function paces(soldier: number): Signal {
  const ground = soldier % 2 ? "footsteps/gravel/#" : "footsteps/boots/#";
  return takes(8, 0.5, (pace) => speed(cDogs(ground, (soldier + pace) % 4), random(0.85, 1.15)));
}

export const STEPS: Family[] = [
  {
    names: `guards march, infantry march, parade marching, marching in step, soldiers march,
      army march, troops march, marching boots, marching feet, marching footsteps,
      marching steps, legion march, military march footsteps, soldiers footsteps`,
    traits: `soldiers, army, troops, boots, parade, military, infantry, formation, unison, step,
      roman, legion, column, guards, war, battle`,
    sounds: [
      {
        key: "soldiers-marching",
        description: "soldiers marching, many boots in step",
        make: () =>
          mix(
            ...room(
              many(10, (_, soldier) => at(random(0, 0.08), paces(soldier))),
              0.6,
              0.3,
            ),
          ),
      },
    ],
  },
  {
    names: "footsteps on metal, walking on metal, metal steps, boots on metal, footsteps on steel",
    traits: "stairs, walkway, catwalk, grate, floor, deck, gantry, ladder, boots",
    sounds: [
      {
        key: "footsteps-metal",
        description: "footsteps walking on metal",
        make: () => takes(6, 0.54, (take) => cDogs("footsteps/metal/#", take)),
      },
    ],
  },
  {
    names: `footsteps on sand, footsteps in sand, walking on sand, walking in sand, beach footsteps,
      desert footsteps, sandy footsteps, walking on beach`,
    traits: "beach, desert, dune, barefoot",
    sounds: [
      {
        key: "footsteps-sand",
        description: "footsteps walking on sand",
        make: () =>
          takes(5, 0.6, (take) => minetestGame("default/sounds/default_sand_footstep.#", (take % 3) + 1)),
      },
    ],
  },
  {
    names: "footsteps on ice, walking on ice, icy footsteps, boots on ice",
    traits: "frozen, lake, winter, glacier, crunch",
    sounds: [
      {
        key: "footsteps-ice",
        description: "footsteps walking on ice",
        make: () =>
          takes(5, 0.6, (take) => minetestGame("default/sounds/default_ice_footstep.#", (take % 3) + 1)),
      },
    ],
  },
  {
    names: `paws, paw steps, dog footsteps, dog trotting, dog running, dog claws, puppy running,
      puppy footsteps, pawsteps`,
    traits: `dog, puppy, floor, patter, pattering, clicking, tapping, padding, scampering, wood, tile,
      claws`,
    sounds: [
      {
        key: "dog-paws",
        description: "dog's paws trotting, the patter of its claws",
        make: () => takes(10, 0.2, (take) => cDogs("footsteps/dog/#", take % 8)),
      },
    ],
  },
  {
    names: `big footsteps, monster footsteps, dinosaur footsteps, dinosaur stomp, monster stomp,
      big stomp, stomping footsteps, t rex footsteps`,
    traits: "heavy, approaching, stomping, ground, thud",
    sounds: [
      {
        key: "giant-footsteps",
        description:
          "heavy footsteps of a giant, a monster or a dinosaur, three stomps, each stomp a deep thud",
        make: () => takes(3, 1, () => speed(edgar("enemy/rampaging_master_tortoise/stomp"), 0.8)),
      },
    ],
  },
];
