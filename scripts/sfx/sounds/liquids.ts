import { excerpt, takes } from "../parts.ts";
import type { Family } from "../recipe.ts";
import { cDogs, cEvo, edgar, tuxPaint, widelands } from "../recordings.ts";
import { highpass } from "../signal.ts";

export const LIQUIDS: Family[] = [
  {
    names: `water pour, liquid pour, drink pour, wine pour, coffee pour, tea pour, milk pour,
      juice pour, beer pour, champagne pour, whisky pour, whiskey pour, cocktail pour,
      lemonade pour, soda pour, oil pour, broth pour, smoothie pour, pouring glass,
      pouring cup, pouring pint, filling glass, filling cup, filling mug, filling bottle,
      filling kettle, drink refill`,
    traits: `water, liquid, drink, glass, cup, mug, jug, pitcher, bottle, teapot, wine, red, white,
      coffee, tea, milk, juice, beer, pint, lemonade, cocktail, whisky, hot, cold, fresh`,
    sounds: [
      {
        key: "pour-water",
        description: "water being poured, a quick pour of a drink into a glass or cup",
        make: () => highpass(highpass(edgar("item/fill_potion"), 200), 200),
      },
    ],
  },
  {
    names: `soda bottle open, cola bottle open, fizzy bottle open, bottle hiss, soda hiss,
      bottle cap hiss, sparkling water open, opening cola`,
    traits: "soda, cola, fizzy, drink, carbonated, twist, cap, pop, cold",
    sounds: [
      {
        key: "bottle-hiss",
        description: "bottle of cola opening with a hiss",
        make: () => cEvo("Sizzle"),
      },
    ],
  },
  {
    names: `glug, drain gurgle, water gurgle, sink gurgle, pipes gurgle, bottle glug, water draining,
      sink draining, bath draining, plughole, water cooler`,
    traits: "water, drain, down, sink, pipe, bottle, liquid, bubbles, airlock",
    sounds: [
      {
        key: "drain-gurgle",
        description: "liquid gurgling and glugging, as down a drain or out of a bottle",
        make: () => takes(3, 0.8, (take) => widelands("empire/beerbubble_0#", take % 2)),
      },
    ],
  },
  {
    names: `spray can, spray paint, aerosol, hairspray, hair spray, air freshener, bug spray, insect spray,
      mist spray, spray, spraying, spray bottle, atomiser, atomizer, spritz, perfume spray, perfume spritz,
      deodorant spray`,
    traits: "can, paint, hiss, fine, mist, wall, sunscreen, face, facial",
    tags: "graffiti, deodorant, perfume",
    sounds: [
      {
        key: "spray-can",
        description: "spray can spraying, the hiss of an aerosol",
        make: () => excerpt(tuxPaint("spraypaint-spray"), 0, 1.5),
      },
    ],
  },
  {
    names: `gas leak, gas hiss, air leak, gas escaping, air escaping, pressure release, valve hiss,
      leaking pipe hiss`,
    traits: "pipe, valve, pressure, tank, hiss",
    sounds: [
      {
        key: "gas-hiss",
        description: "gas hissing from a leak",
        make: () => cDogs("gas_leak"),
      },
    ],
  },
];
