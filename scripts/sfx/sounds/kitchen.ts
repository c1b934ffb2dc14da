import { excerpt } from "../parts.ts";
import type { Family } from "../recipe.ts";
import { openClonk, widelands, xdecor } from "../recordings.ts";
import { extend, fade } from "../signal.ts";

export const KITCHEN: Family[] = [
  {
    names: `sizzle, frying, fry, frying pan, stir fry, saute, sear, hot grill, hot pan, grilling, barbecue,
      hitting hot oil, hot oil, deep fryer, fryer, griddle, bbq, skillet, butter sizzling, hot plate, wok,
      sauteing, pan sear, oil spitting, oil splatter, oil bubbling, tempura, teppanyaki, crackling in oil,
      crackling in hot oil, on the barbecue, on the grill`,
    tags: "cooking",
    traits: `pan, oil, hot, skillet, wok, grill, griddle, patty, barbecue, bbq, food, steak, meat, bacon,
      egg, onion, garlic, butter, burger, sausage, chicken, fish, vegetables, kitchen, stove, deep,
      hitting, olive, pancake, shrimp, prawn, salmon, mushroom, pepper, potato, fries, tofu, pork,
      beef, fajita, batter, noodles, rice, cast iron`,
    sounds: [
      {
        key: "frying",
        description: "food frying in hot oil in a pan, grill or barbecue, sizzling with a steady sizzle",
        traits: "steady, long",
        make: () => excerpt(widelands("barbarians/taverns/inn_01"), 2, 8, 0.3),
      },
      {
        key: "sizzle",
        description: "short sizzle, as of something that meets a hot pan",
        traits: "short",
        make: () => openClonk("Liquids/Sizzle"),
      },
    ],
  },
  {
    names: `boil, simmer, pot bubbling, soup bubbling, sauce bubbling, stew bubbling, cauldron,
      rolling boil, pasta water, water bubbling, broth bubbling, curry bubbling, cheese bubbling,
      jam bubbling, caramel bubbling, porridge bubbling, hot pot`,
    traits: `water, pot, pan, kettle, saucepan, soup, sauce, stew, pasta, stove, bubbling, kitchen, hot,
      cooking, egg, potato, rice, noodles, broth, curry, milk, tea`,
    sounds: [
      {
        key: "boiling",
        description: "water boiling in a pot or cauldron, bubbling at a rolling boil",
        make: () => fade(extend(xdecor("xdecor_boiling_water"), 4), 0.2, 0.6),
      },
      {
        key: "simmering",
        description: "pot simmering, a light bubbling boil",
        traits: "simmer, soft, sauce, soup, stew",
        make: () => fade(openClonk("Liquids/Boiling"), 0.2, 0.6),
      },
    ],
  },
  {
    names: `dishes, plates, cutlery, crockery, silverware, tableware, pots pans, kitchen ambience,
      kitchen clatter, setting table, kitchen noise, kitchen sounds, cup on saucer, fork on plate,
      lid clatter, teacup clink, plate clink, washing up, washing dishes, stacking plates, plate set down,
      plate placed, cup set down, mug set down, knife fork, pans clattering, pots clattering,
      pots clanging, busy kitchen, restaurant kitchen, clearing table, cup placed, teacup, saucer,
      cup set on saucer`,
    traits: "clatter, clink, clank, rattle, stack, kitchen, fork, spoon, dinner, table",
    sounds: [
      {
        key: "dishes",
        description: "dishes and cutlery clattering, the clatter and clink of plates and cups in a kitchen",
        make: () => widelands("barbarians/taverns/biginn_00"),
      },
    ],
  },
  {
    names: "egg crack, eggshell, egg break, egg hatch",
    traits: "egg, shell, open",
    sounds: [
      {
        key: "egg-crack",
        description: "egg shell cracking, the crack of an egg",
        make: () => openClonk("Animals/Chippie/EggCrack1"),
      },
    ],
  },
  {
    names: `bite, munch, chew, chomp, eating, crunchy bite, food crunch, apple crunch, crispy crunch,
      chicken crunch, bread crunch, toast crunch, cookie crunch, carrot crunch, chip crunch,
      cracker crunch, crust crunch, nibble, cereal crunch, crunching carrot, crunching apple,
      crunching toast, salad crunch, taco crunch, nacho crunch, celery crunch, popcorn crunch,
      kibble crunch, cone crunch, wafer crunch, waffle crunch`,
    traits: `crunch, apple, food, snack, carrot, chips, crisps, toast, cookie, biscuit, cracker, taking,
      person, chicken, fried, crispy, bread, pepper, lettuce, taco, popcorn, kibble, dog, rabbit, nut,
      granola, pizza, burger, sandwich, tortilla`,
    sounds: [
      {
        key: "bite",
        description: "crunchy bite and munch of food, a crisp crunch of eating and chewing",
        names: "crunching crisps, crunching chips",
        traits: "celery, cucumber, pickle, cereal, nachos, crust",
        make: () => openClonk("Clonk/Action/Munch1"),
      },
    ],
  },
];
