import { excerpt } from "../parts.ts";
import type { Family } from "../recipe.ts";
import { blanket, superTuxKart } from "../recordings.ts";

export const OUTDOORS: Family[] = [
  {
    names: `traffic, city ambience, city street, street ambience, city noise, street noise,
      urban ambience, busy street, city sounds, downtown, rush hour, highway ambience, motorway ambience,
      freeway, busy road, busy intersection, town ambience, cityscape`,
    tags: "city, street",
    traits: `urban, busy, road, cars, town, bustling, bustle, hum, jam, honking, new york, london, tokyo,
      night, morning, intersection, crossing`,
    sounds: [
      {
        key: "city-traffic",
        description: "city street ambience, traffic and passers-by",
        make: () => excerpt(blanket("city"), 3, 11, 0.6),
      },
    ],
  },
  {
    names: `waterfall, river rapids, white water, rushing water, gushing water, rushing river,
      dam spillway, flood water, flash flood, torrent, raging river, river roaring, fast river`,
    traits: "water, roar, rush, mountain, river, jungle",
    sounds: [
      {
        key: "waterfall",
        description: "waterfall, a steady rush of water",
        make: () => excerpt(superTuxKart("waterfall_loop_2"), 1, 6, 0.5),
      },
    ],
  },
];
