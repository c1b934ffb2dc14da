import { takes } from "../parts.ts";
import type { Family } from "../recipe.ts";
import { cDogs, openClonk } from "../recordings.ts";
import { at, mix, random, speed } from "../signal.ts";

export const WEAPONS: Family[] = [
  {
    names: `machine gun, automatic gunfire, automatic rifle, automatic weapon, assault rifle,
      gunfire burst, rapid gunfire`,
    traits: "burst, fire, war, battle, fast",
    sounds: [
      {
        key: "machine-gun",
        description: "machine gun firing, a burst of automatic gunfire",
        make: () => takes(10, 0.1, () => speed(cDogs("lmg"), random(0.97, 1.03))),
      },
    ],
  },
  {
    names: "shotgun, shotgun blast",
    traits: "pump, fire, bang, hunting, reload, clay",
    sounds: [
      {
        key: "shotgun",
        description: "shotgun fired and pumped",
        make: () => mix(at(0, cDogs("shotgun")), at(0.6, cDogs("shotgun_r"), 0.5)),
      },
    ],
  },
  {
    names: "ricochet, bullet ricochet, bullet whizz, bullet zing",
    traits: "bullet, western, cowboy, rock, ping",
    sounds: [
      {
        key: "ricochet",
        description: "bullet ricochet, a falling whine",
        make: () => cDogs("ricochet/0"),
      },
    ],
  },
  {
    names: "firecracker, firecrackers, string of firecrackers",
    traits: `string, chinese, lunar, new year, diwali, festival, popping, crackling, exploding,
      street`,
    sounds: [
      {
        key: "firecrackers",
        description: "string of firecrackers going off",
        make: () => takes(5, 0.5, () => speed(openClonk("Fire/Cracker"), random(0.9, 1.25))),
      },
    ],
  },
];
