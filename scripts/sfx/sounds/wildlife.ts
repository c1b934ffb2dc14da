import { excerpt, takes } from "../parts.ts";
import type { Family } from "../recipe.ts";
import { cDogs, edgar, redEclipse, widelands } from "../recordings.ts";
import { at, highpass, many, random, speed } from "../signal.ts";

export const WILDLIFE: Family[] = [
  {
    names: `hens clucking, hen cackle, hen laying, hens pecking, farm hens, farm chickens,
      chickens in coop, chickens in yard, backyard chickens, cluck, chicken cluck,
      chicken coop, henhouse, hen house, chicken squawk, chicken noise, chicken sound,
      chickens pecking, farmyard chickens, bawk, poultry`,
    traits: `chicken, farm, farmyard, yard, coop, barn, backyard, egg, laying, cackle, pecking,
      free range, squawk, bird`,
    sounds: [
      {
        key: "hen-cluck",
        description: "hen clucking, the cluck and cackle of a chicken",
        make: () => edgar("enemy/chicken/cluck"),
      },
    ],
  },
  {
    names: "dog growl, puppy growl, animal growl, warning growl, dog snarl, angry dog, aggressive dog, growl",
    traits: "dog, guard, low, warning, menacing, threatening, animal, hound, vicious, teeth",
    sounds: [
      {
        key: "dog-growl",
        description: "dog growling, a low snarl",
        make: () => takes(3, 1.05, (take) => cDogs("hits/dog_growl/#", take + 2)),
      },
    ],
  },
  {
    names: "bee, bee buzz, honeybee, bumblebee, bumble bee",
    traits: "buzz, insect, honey, flower, garden, summer, pollen, flying, humming",
    sounds: [
      {
        key: "bees",
        description: "bees buzzing around a hive, a swarm layered from one bee",
        names: "bees, bees buzzing, hive, beehive, apiary, bee swarm, bees humming",
        traits: "swarm, meadow, orchard, ambience, around, busy, lavender, blossom",
        make: () =>
          excerpt(
            many(70, (progress) =>
              at(
                progress * 4 + random(0, 0.1),
                speed(edgar("enemy/bug/buzz"), random(0.9, 1.25)),
                random(0.3, 1),
              ),
            ),
            0.3,
            4.2,
            0.3,
          ),
      },
      {
        key: "bee-flyby",
        description: "one bee buzzing past",
        names: "bee flyby, bee flying, bee passing",
        traits: "single, past, short, away, ear",
        make: () => edgar("enemy/bug/buzz"),
      },
    ],
  },
  {
    names: "cicada, cicadas buzzing, cicadas chirping, summer insects",
    traits: `summer, heat, hot, afternoon, noon, mediterranean, ambience, insects, trees, singing,
      drone, droning, chorus, olive grove`,
    sounds: [
      {
        key: "cicadas",
        description: "cicadas buzzing in the summer heat",
        make: () => excerpt(redEclipse("cycadas"), 1, 5.5, 0.4),
      },
    ],
  },
  {
    names: "coyote, coyote howl, coyote call, animal howl",
    traits: "howl, yip, desert, night, prairie, canyon, western, wild, moon, distant",
    sounds: [
      {
        key: "coyote-howl",
        description: "coyote howling and yipping",
        make: () => excerpt(highpass(highpass(widelands("animals/coyote_01"), 350), 350), 0, 5.2, 0.1),
      },
    ],
  },
];
