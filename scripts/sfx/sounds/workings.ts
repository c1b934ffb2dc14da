import { excerpt } from "../parts.ts";
import type { Family } from "../recipe.ts";
import { edgar, openClonk, openSfx, tuxPaint, widelands } from "../recordings.ts";
import { extend, fade } from "../signal.ts";

export const WORKINGS: Family[] = [
  {
    names: `electric fan, desk fan, ceiling fan, fan whir, fan hum, fan spinning, fan blowing,
      fan running, extractor fan, cooling fan, ventilation, air conditioner, air conditioning,
      ventilator fan`,
    traits: "whir, hum, motor, blades, air, summer",
    sounds: [
      {
        key: "electric-fan",
        description: "electric fan whirring",
        make: () => fade(extend(openClonk("Structures/FanLoop"), 3.5), 0.3, 0.5),
      },
    ],
  },
  {
    names: "microwave hum, microwave running, microwave heating, microwave whir, microwave cooking",
    traits: "oven, food, leftovers",
    sounds: [
      {
        key: "microwave-hum",
        description: "microwave oven running, a steady hum",
        make: () => fade(extend(edgar("item/blender"), 3), 0.05, 0.3),
      },
    ],
  },
  {
    names: `elevator moving, elevator ride, elevator motor, elevator hum, elevator going up,
      elevator going down, elevator rising, elevator descending, lift motor`,
    traits: "shaft, mine, freight, whir",
    sounds: [
      {
        key: "elevator-ride",
        description: "elevator moving, the motor of a lift",
        make: () => excerpt(openClonk("Structures/Elevator/Moving"), 0, 3.5, 0.3),
      },
    ],
  },
  {
    names: `factory machine, factory machinery, factory ambience, factory floor, factory noise,
      industrial machinery, industrial machine, conveyor, conveyor belt, production line,
      assembly line, machinery, engine room`,
    traits: `factory, industrial, plant, warehouse, heavy, rumble, hum, whir, running, moving,
      rolling`,
    sounds: [
      {
        key: "factory-machine",
        description: "factory machinery running, the rumble of a conveyor or a production line",
        make: () => excerpt(edgar("common/mine_lift"), 0, 3.9, 0.3),
      },
    ],
  },
  {
    names: `hand loom, wood loom, old loom, loom clack, loom shuttle, weaving cloth, weaving fabric,
      weaver, handloom`,
    traits: "wood, hand, shuttle, clack, clatter, textile, cloth, rug, traditional",
    sounds: [
      {
        key: "weaving-loom",
        description: "wooden loom weaving, the clack of its beater and shuttle",
        make: () => excerpt(widelands("barbarians/weaver"), 4, 8),
      },
    ],
  },
  {
    names: `cart wheels, wagon wheels, wagon rolling, wagon creak, wood cart, handcart, wheelbarrow,
      carriage wheels, carriage rolling, ox cart, wood wheels rolling, wood wheels turning,
      wood wheels creaking`,
    traits: "wood, creak, rolling, turning, rattle, trundling, medieval, old, road, gravel, dirt",
    sounds: [
      {
        key: "cart-wheels",
        description: "wooden wheels turning, as of a cart or a wagon",
        make: () => excerpt(openClonk("Structures/WheelsTurn"), 0, 3.5, 0.2),
      },
    ],
  },
  {
    names: "modem, dial up, dialup, fax, fax machine",
    traits: "internet, old, connecting, connection, handshake, screech, tones, 90s",
    sounds: [
      {
        key: "modem",
        description: "dial-up modem connecting, a screech of tones",
        make: () => tuxPaint("ascii-computer"),
      },
    ],
  },
  {
    names: `electric arc, arcing, high voltage, tesla coil, jacobs ladder, arc welding,
      power line buzz`,
    traits: "spark, crackle, buzz, electricity, lab",
    sounds: [
      {
        key: "electric-arc",
        description: "electric arc buzzing and sparking",
        make: () => openSfx("Electric sparking"),
      },
    ],
  },
];
