import { chiptune, clack, crackle, DISC, friction, takes, thump } from "../parts.ts";
import type { Family } from "../recipe.ts";
import { cDogs, minetestGame } from "../recordings.ts";
import {
  air,
  at,
  bandpass,
  cut,
  decay,
  fade,
  glide,
  highpass,
  lowpass,
  many,
  mix,
  random,
  ring,
  shape,
  speed,
  swell,
  tone,
  wander,
} from "../signal.ts";
import { cameraClick, fluidSample, minetest, sonicPi } from "../sources.ts";
import { room } from "../space.ts";

export const OBJECTS: Family[] = [
  {
    names: `page turn, page flip, turn page, paper flip, paper turn, book page, calendar flip, page flick,
      turning pages, open book, book opening, flip through`,
    tags: "page, book",
    traits: `paper, page, book, notebook, rustle, calendar, magazine, recipe, cookbook, storybook, album,
      diary, newspaper`,
    sounds: [
      {
        key: "page-turn",
        description: "paper page turn, one flip of a book page",
        make: () =>
          mix(
            at(0, swell(crackle(0.25, 250, 1500, 6000), 0.5), 0.4),
            at(0.12, swell(friction(0.36, 2600, 0.5), 0.7, 3), 0.8),
            at(0.43, decay(air(0.12, 900, 0.5), 0.004)),
          ),
      },
      {
        key: "page-riffle",
        description: "paper page flip riffle, many pages turning quickly",
        names: `riffle, flipbook, pages flipping, fanning through, leafing through, thumbing through,
          flicking through`,
        traits: "fast, multiple",
        make: () =>
          swell(
            many(16, (progress) =>
              at(
                progress * 1.1 + random(0, 0.03),
                swell(friction(0.14, random(3000, 5500), 0.5), 0.6),
                random(0.4, 1),
              ),
            ),
            0.5,
            0.6,
          ),
      },
    ],
  },
  {
    names: `rustle, newspaper rustle, newspaper opening, origami, shuffling papers, paper rustle,
      paper scatter`,
    tags: "document, sheet, envelope, newspaper",
    traits: "sheet, document, note, shopping, bag, gift, ballot, open",
    sounds: [
      {
        key: "paper-rustle",
        description: "paper rustle, a sheet, letter, envelope, newspaper, map or scroll being handled",
        names: `paper shuffle, document shuffle, paper fold, paper unfold, paper flutter, map unfold,
          map fold, scroll unroll, scroll unfurl, parchment, envelope open, letter open, wrapping paper,
          tissue paper, paper bag, scroll open, letter unfolding`,
        tags: "paper",
        make: () =>
          swell(
            shape(
              highpass(mix(at(0, crackle(1.2, 1500, 2000, 9000)), at(0, air(1.2, 3500, 0.5), 0.4)), 900),
              wander(0.05, 1, 14),
            ),
            0.4,
            0.5,
          ),
      },
      {
        key: "paper-slide",
        description: "paper slide, the swish or whoosh of a sheet across a desk",
        names: "paper swipe, paper swish, paper whoosh, paper swoosh",
        make: () => swell(mix(at(0, friction(0.5, 3000, 0.5)), at(0, air(0.5, 700), 0.3)), 0.4),
      },
      {
        key: "paper-crumple",
        description: "paper being crumpled, a dense crinkle and rustle like a wrapper",
        names: `crumple, crinkle, scrunch, wrapper, foil crinkle, crisp packet, chip bag,
          plastic bag rustle, plastic crinkle`,
        traits: "ball, crunch, bill, letter, receipt, note, wrapper, packet, bag, crisp, foil, candy, sweet",
        make: () =>
          swell(
            shape(
              mix(at(0, crackle(1.4, 1800, 2000, 9000)), at(0, friction(1.4, 4000, 0.5), 0.35)),
              wander(0.08, 1, 18),
            ),
            0.35,
            0.4,
          ),
      },
      {
        key: "paper-drop",
        description: "paper or card dropped on a desk, a light slap and thud, as of a letter or a ballot",
        names: `paper slap, paper thud, paper tap, paper land, paper place, card place, sticky note,
          ballot drop, ballot box, letter drop, envelope drop, newspaper drop, letterbox, mail drop,
          mail slot, folder drop, file dropped, papers dropped, paper stack dropped`,
        traits: "ballot, envelope, letter",
        make: () =>
          mix(
            at(0, swell(air(0.1, 1500, 0.5), 0.9), 0.2),
            at(0.09, decay(friction(0.16, 1900, 0.4))),
            at(0.09, thump(0.09, 140), 0.5),
          ),
      },
    ],
  },
  {
    names: `paper tear, paper rip, rip, torn paper, envelope torn, rip up, tear up, present opening,
      gift opening, opening presents, packet torn, packet rip, fabric rip, fabric tear, cardboard rip,
      cardboard tear`,
    tags: "tear",
    traits: "paper, page, sheet, ticket, package, parcel, stub, baking",
    sounds: [
      {
        key: "paper-tear",
        description: "paper tear, one quick rip, as when a gift is unwrapped or an envelope torn",
        names: "unwrap, tear open envelope, rip open envelope, tearing, ticket tear, ticket torn, page torn",
        traits: "envelope, wrapping, gift, present, letter, open",
        make: () =>
          fade(
            shape(
              mix(
                at(0, bandpass(crackle(0.6, 2200, 900, 6000), glide(1400, 3800), 0.6)),
                at(0, friction(0.6, 2500), 0.25),
              ),
              glide(0.3, 0.8, 0.6, 1),
            ),
            0.02,
            0.05,
          ),
      },
    ],
  },
  {
    names: `tape peel, tape rip, tape pull, sticker peel, sticky tape, duct tape, masking tape, velcro,
      tape gun, tape dispenser, bandage rip, plaster rip, wax strip, taping, tape pulled, sealing box,
      band aid, sellotape, scotch tape`,
    traits: "box, cardboard, parcel, package",
    tags: "peel off",
    sounds: [
      {
        key: "tape-peel",
        description: "sticky packing tape, velcro or a sticker peeling off, a rasping rip",
        names: "packing tape, parcel tape, label peel, velcro strap",
        make: () =>
          fade(
            mix(
              at(0, bandpass(tone(0.5, wander(120, 420, 30), "saw"), glide(1500, 3200), 1.5), 0.6),
              at(0, crackle(0.5, 1800, 2000, 7000)),
            ),
            0.04,
            0.04,
          ),
      },
    ],
  },
  {
    names: "card flip, card flick, card deal, playing card, dealing cards, tarot card, flashcard",
    traits: "card, paper, tile, snap",
    tolerance: "before",
    sounds: [
      {
        key: "card-flip",
        description: "card flip, a quick papery flick",
        tags: "flip",
        make: () =>
          mix(
            at(0, swell(friction(0.1, 3400, 0.6), 0.8), 0.4),
            at(0.09, decay(air(0.06, 2100, 0.5))),
            at(0.09, ring(0.04, 330), 0.3),
          ),
      },
    ],
  },
  {
    names: "card shuffle, deck shuffle",
    traits: "deck, playing cards",
    sounds: [
      {
        key: "card-shuffle",
        description: "deck of cards being shuffled, a fast riffle",
        make: () =>
          mix(
            many(44, (progress) =>
              at(
                0.8 * progress ** 0.85 + random(0, 0.006),
                decay(air(0.025, random(1800, 3600), 0.6)),
                random(0.4, 1),
              ),
            ),
            at(0.9, swell(friction(0.25, 2400), 0.4), 0.35),
          ),
      },
    ],
  },
  {
    names: "split flap, departure board, flip clock, flipboard",
    traits: "clatter, flip, click",
    sounds: [
      {
        key: "split-flap",
        description: "split-flap board, a clatter of flipping clicks",
        make: () =>
          room(
            many(46, (progress) =>
              at(1.4 * progress ** 1.3 + random(0, 0.015), clack(random(1100, 2100), 0.03), random(0.4, 1)),
            ),
            0.4,
            0.2,
          ),
      },
    ],
  },
  {
    names: `pencil, pen, scribble, writing, handwriting, sketch, doodle, quill, fountain pen, crayon,
      colouring, coloring, note taking, taking notes, jotting, calligraphy`,
    tags: "draw",
    traits: `paper, scratch, stroke, note, line, ink, parchment, letter, diary, notebook, cheque, crayon,
      name, list, homework, card, vows, couple, hand drawn`,
    sounds: [
      {
        key: "pencil-scribble",
        description: "pencil, pen or quill scribble, quick scratching strokes of writing or drawing on paper",
        make: () =>
          many(10, (_, index) =>
            at(
              index * 0.115 + random(0, 0.02),
              swell(friction(0.125, index % 2 ? 3000 : 4300, 1), 0.4, 1.2),
              random(0.6, 1),
            ),
          ),
      },
      {
        key: "pen-writing",
        description: "pen writing on paper, the scribble of a signature",
        names: "signature, signing, autograph",
        traits: "contract, pen, long, slow",
        make: () =>
          many(13, (_, index) =>
            at(
              index * 0.16 + random(0, 0.07),
              mix(
                at(0, swell(friction(random(0.07, 0.24), random(2200, 3800), 1.2), 0.3, 1.2)),
                at(0, clack(900, 0.012), index % 3 ? 0 : 0.5),
              ),
              random(0.4, 1),
            ),
          ),
      },
    ],
  },
  {
    names: `marker, highlighter, underline, felt tip, pen stroke, pencil stroke, strikethrough,
      strike through, cross out, sharpie, line draw, brush stroke`,
    tags: "stroke, highlight, circle",
    traits: "pen, paper, swipe, swish, sweep, draw, scratch, ink, paint, hand drawn",
    sounds: [
      {
        key: "marker-stroke",
        description: "marker stroke, one swipe of a felt pen, highlighter or brush drawing a line",
        names: "paint stroke, paintbrush stroke",
        make: () => mix(at(0, clack(800, 0.012), 0.3), at(0, swell(friction(0.42, 2500, 2), 0.3, 1))),
      },
      {
        key: "marker-squeak",
        description: "marker squeak, a felt pen scribble drawing on a whiteboard",
        names: "whiteboard, marker scribble, marker writing",
        traits: "squeak",
        make: () =>
          many(4, (_, index) =>
            at(
              index * 0.2,
              swell(
                mix(at(0, friction(0.17, 2700, 2)), at(0, tone(0.17, wander(1500, 2300, 4)), 0.35)),
                0.4,
                1.2,
              ),
            ),
          ),
      },
    ],
  },
  {
    names: "chalk, chalkboard, blackboard, writing on chalkboard, writing on blackboard",
    traits: "writing, scratch, stroke, tap, draw, scribble, squeak",
    sounds: [
      {
        key: "chalk",
        description: "chalk writing on a chalkboard or blackboard, taps and scratching strokes",
        make: () =>
          room(
            many(7, (_, index) =>
              at(
                index * 0.21 + random(0, 0.06),
                mix(
                  at(0, clack(random(1000, 1300), 0.03)),
                  at(0.01, swell(friction(random(0.08, 0.17), 3600), 0.3, 1), 0.45),
                ),
              ),
            ),
            0.35,
            0.2,
          ),
      },
    ],
  },
  {
    names: "eraser, erase, rub out",
    traits: "pencil, paper, rub",
    sounds: [
      {
        key: "eraser",
        description: "eraser rubbing on paper",
        make: () =>
          many(7, (_, index) =>
            at(index * 0.13, swell(friction(0.14, index % 2 ? 900 : 1300, 0.6), 0.5), random(0.7, 1)),
          ),
      },
    ],
  },
  {
    names: "ballpoint click",
    sounds: [
      {
        key: "pen-click",
        description: "ballpoint pen click",
        make: () =>
          mix(
            at(0, clack(3600, 0.025)),
            at(0.012, clack(5200, 0.012), 0.4),
            at(0.14, clack(2900, 0.035), 0.85),
          ),
      },
    ],
  },
  {
    names: `scissors, snip, fabric cutting, cutting paper, ribbon cutting, haircut, hair cutting, shears,
      secateurs, clippers snip, pruning, pruner, hedge shears, cutting ribbon`,
    traits: "cut, paper, fabric, cloth, ribbon, hair, thread, barber",
    sounds: [
      {
        key: "scissors",
        description: "scissors cutting, a double snip",
        make: () =>
          many(2, (_, index) =>
            at(
              index * 0.3,
              mix(at(0, swell(air(0.11, glide(3500, 6500), 3), 0.9), 0.45), at(0.105, clack(2900, 0.05))),
            ),
          ),
      },
    ],
  },
  {
    names: `zipper, unzip, zip up, suitcase zip, bag zip, jacket zip, tent zip, backpack zip, luggage zip,
      wetsuit zip, dress zip, hoodie zip, jeans zip, boot zip, purse zip`,
    traits: `bag, jacket, suitcase, luggage, backpack, tent, coat, jeans, dress, purse, open, close,
      wetsuit, hoodie, boot, sleeping bag, pencil case`,
    sounds: [
      {
        key: "zipper",
        description: "zipper pulled shut, the zip of a bag, suitcase or jacket",
        names: "zip pull, zip closing, zip opening, zipping up, coat zip",
        make: () =>
          fade(
            mix(
              at(
                0,
                bandpass(highpass(tone(0.5, glide(70, 260, 330, 180), "saw"), 1500), glide(2200, 3800), 1.5),
              ),
              at(0, friction(0.5, 4500), 0.25),
            ),
            0.03,
            0.05,
          ),
      },
    ],
  },
  {
    names: `camera shutter, shutter, dslr, camera click, camera snap, take photo, take picture, snapshot,
      screenshot, photo snap, screen capture, snapping pictures, snapping photos, photographer,
      phone camera, instant camera, phone camera snap`,
    tags: "camera, photo, photograph, picture, capture, selfie, polaroid",
    traits: "click, snap, dslr, camera",
    sounds: [
      {
        key: "camera-shutter",
        description: "camera shutter click, taking a photo",
        make: () => cameraClick(),
      },
      {
        key: "camera-burst",
        description: "camera shutter click, repeated in a rapid burst of photos",
        names: "press camera flashes, press cameras, press conference cameras, paparazzi",
        traits: "fast, multiple",
        make: () =>
          many(6, (_, index) => at(index * 0.15, speed(cameraClick(), random(1.25, 1.35)), random(0.8, 1))),
      },
      {
        key: "camera-flash",
        description: "camera flash, a shutter click and pop with a recharge whine",
        names: "flashbulb, photo flash",
        tags: "flash",
        traits: "pop",
        make: () =>
          mix(
            at(0, cameraClick()),
            at(0.07, thump(0.1, 160, 4000), 0.6),
            at(0.15, swell(tone(0.9, glide(2500, 7000, 9500)), 0.2), 0.04),
          ),
      },
    ],
  },
  {
    names: "coin, penny, coin insert, coin slot, coin toss",
    tags: "token",
    traits: "ding, clink, chime, ping, gold, metal, money, pop, tick, drop, reward, flip, toss, spin",
    tolerance: "before",
    sounds: [
      {
        key: "coin",
        description: "single coin clink, a bright metal ding",
        traits: "single, flip, toss",
        make: () =>
          mix(
            at(0, ring(0.7, 3900, DISC)),
            at(0, clack(5200, 0.01), 0.6),
            at(0.09, ring(0.6, 3900, DISC), 0.45),
          ),
      },
      {
        key: "coins-drop",
        description:
          "coins dropping, a handful of money with each coin clinking, as for a jackpot or a piggy bank",
        names: `jackpot payout, coins, loose change, jackpot, piggy bank, coin shower, money rain, coin rain,
          slot machine jackpot, slot machine payout, slot machine win, jackpot win, coins jingling,
          coins rattling, slot machine paying, gold pouring, treasure, tip jar, pocket change,
          spare change`,
        tags: "money",
        traits: `falling, jingle, pour, pile, stack, jar, cascade, rain, spill, pocket, purse, table, rattle,
      tin, donation, shake`,
        make: () =>
          room(
            many(30, (progress) =>
              at(
                1.1 * progress ** 1.4 + random(0, 0.03),
                mix(at(0, ring(random(0.1, 0.4), random(2900, 5600), DISC)), at(0, clack(2500, 0.012), 0.5)),
                random(0.3, 1) * (1 - 0.6 * progress),
              ),
            ),
            0.3,
            0.15,
          ),
      },
      {
        key: "coin-retro",
        description: "8-bit coin pickup, a retro game ding",
        names: "collect, coin collect, coin pickup, item pickup, game pickup",
        traits: "retro, 8 bit, arcade, game, pixel, item",
        make: () => chiptune([86, 93], 0.065),
      },
    ],
  },
  {
    names: "cash register, till, ka ching, cha ching, kerching, kaching, chaching, register",
    tags: "money, checkout, sale, cash",
    traits: "ding, bell, chime, drawer, money, checkout, ring, shop",
    sounds: [
      {
        key: "cash-register",
        names: "cash drawer",
        description: "cash register ka-ching (cha-ching), a till drawer and bell for money",
        make: () => sonicPi("perc_till"),
      },
    ],
  },
  {
    names: `money count, cash count, bill count, banknote, money counter, cash counter, bill counter,
      dollar bills, cash dispenser, atm cash, atm dispensing, wad of cash, stack of cash, counting notes,
      money rustle`,
    traits: "paper, riffle, machine, rustle, flip",
    sounds: [
      {
        key: "banknotes",
        description: "banknotes being counted, a fast paper riffle of cash money",
        names: "counting money, money flipping, cash rustle",
        make: () =>
          many(7, (_, index) =>
            at(
              index * 0.22 + random(0, 0.04),
              mix(
                at(0, swell(friction(0.2, random(3000, 4500), 0.5), 0.6)),
                at(0.08, crackle(0.1, 300, 2500, 8000), 0.5),
              ),
              random(0.6, 1),
            ),
          ),
      },
    ],
  },
  {
    names: `rattle, shaker, maraca, pills rattling, seed packet, shaking box, cocktail shaking,
      salt shaker, tic tacs, cereal shake, pills shake, seeds shake`,
    tags: "shake",
    traits: "baby, toy, pill, salt, cocktail, seed, protein",
    sounds: [
      {
        key: "rattle",
        description: "rattle, a shaker given four quick shakes, like maracas, pills or a baby's toy",
        names: "baby rattle, pill bottle",
        make: () =>
          many(4, (_, index) =>
            at(index * 0.14, cut(fluidSample("Small Shaker (L)"), 0, 0.3), index % 2 ? 0.7 : 1),
          ),
      },
    ],
  },
  {
    names: "dice, die roll",
    traits: "roll, throw, rattle, table, board, game, casino",
    sounds: [
      {
        key: "dice-roll",
        description: "dice rolling on a table, a rattle of clicks",
        make: () =>
          many(15, (progress) =>
            at(
              0.7 * progress ** 0.7 + random(0, 0.025),
              clack(random(1500, 2700), 0.035),
              random(0.5, 1) * (1 - 0.8 * progress),
            ),
          ),
      },
    ],
  },
  {
    names: "door, door shut, gate closing, gate shut",
    traits: `close, wood, heavy, thud, click, front, back, house, bedroom, cupboard, cabinet, wardrobe,
      closet, closing, cell, jail, prison, office, classroom, hotel, shop`,
    sounds: [
      {
        key: "door-close",
        description: "door closing, a latch click and thud",
        make: () => minetest("doors/sounds/doors_glass_door_close"),
      },
      {
        key: "door-slam",
        description: "door slamming shut, a hard slam",
        traits: "hard, loud, bang",
        names: "gate slam",
        make: () => room(fluidSample("Door"), 0.6, 0.2),
      },
    ],
  },
  {
    names: "door unlatch, door handle",
    traits: "click, swing, front, back, house, office, bedroom, room",
    sounds: [
      {
        key: "door-open",
        description: "door opening, the click of its latch",
        traits: "cupboard, cabinet, closet, wardrobe, shop, hotel",
        make: () => minetest("doors/sounds/doors_glass_door_open"),
      },
    ],
  },
  {
    names: `creaky door, squeaky door, door squeak, hinge, creepy door, haunted door,
      castle gate, gate opening, rusty gate, gate swinging, saloon door,
      swing squeak, squeaky hinge, squeaky wheel, lid creak`,
    traits: `door, wood, open, castle, old, haunted, dungeon, gate, barn, attic, cellar, rusty, floor,
      stairs, chair, ship, boat, swing, lid`,
    sounds: [
      {
        key: "door-creak",
        description:
          "door creaking on its hinge, a creak of old wood, as of a gate, floorboard, stair or ship",
        names: "gate creak, gate squeak",
        make: () => fluidSample("doorcreak"),
      },
    ],
  },
  {
    names: `knock knock, knock on door, knock on front door, knocking, knock at door, banging on door,
      pounding on door, door knocker, rapping on door`,
    traits: "door, wood, front",
    sounds: [
      {
        key: "door-knock",
        description: "door knock, three raps of knocking on wood",
        make: () =>
          room(
            many(3, (_, index) =>
              at(
                index * 0.2,
                mix(
                  at(0, lowpass(minetest("default/sounds/default_dig_choppy.1"), 1400)),
                  at(0, ring(0.14, random(150, 165), DISC), 0.9),
                ),
                random(0.8, 1),
              ),
            ),
            0.35,
            0.2,
          ),
      },
    ],
  },
  {
    names: "footstep, footfall, walking, climbing stairs, going upstairs, steps on stairs, boots stomping",
    traits: `shoe, boot, feet, step, approaching, person, tile, sidewalk, cobblestone, hospital, hall,
      house, empty, woman, man, child`,
    sounds: [
      {
        key: "footsteps",
        description: "footsteps walking on a hard floor",
        traits: "floor, hallway, corridor, indoor, concrete, pavement, street",
        make: () =>
          room(
            many(6, (_, index) =>
              at(
                index * 0.54 + random(0, 0.02),
                speed(fluidSample("FootStep"), index % 2 ? 0.93 : 1.02),
                random(0.7, 1),
              ),
            ),
            0.5,
            0.2,
          ),
      },
      {
        key: "footsteps-wood",
        description: "footsteps walking on a wooden floor",
        traits: "wood, floor, floorboard, deck, stairs, indoor, hardwood, parquet",
        names: "footsteps on wood",
        make: () => takes(6, 0.54, (take) => cDogs("footsteps/wood/#", take)),
      },
      {
        key: "footsteps-gravel",
        description: "footsteps walking on gravel, as of boots on a hiking trail",
        names: `hiking, hiker, footsteps on gravel, walking on gravel, trekking, gravel crunch,
          boots on gravel, steps on gravel`,
        traits: "gravel, path, trail, dirt, crunch, outdoor",
        make: () => takes(6, 0.54, (take) => cDogs("footsteps/gravel/#", take)),
      },
      {
        key: "footsteps-grass",
        description: "footsteps walking on grass",
        traits: "grass, lawn, field, meadow",
        names: "footsteps on grass, walking on grass, footsteps in grass",
        make: () => takes(6, 0.54, (take) => cDogs("footsteps/grass/#", take)),
      },
      {
        key: "footsteps-snow",
        description: "footsteps crunching in snow",
        names: "snow crunch, footsteps in snow, footsteps on snow, walking in snow",
        traits: "snow, snowy, winter, crunch",
        make: () =>
          takes(5, 0.62, (take) => minetestGame("default/sounds/default_snow_footstep.#", take + 1)),
      },
      {
        key: "footsteps-running",
        description: "footsteps running on a hard floor, as of a runner jogging or sprinting",
        names: `jogging, jogger, person running, feet running, sprinting, sprinter, running feet,
          running shoes, running on pavement, running on track, running down hallway,
          running down corridor, running upstairs, running up stairs, runner footsteps`,
        traits: "running, fast, floor, pavement, track, sprint, hurried",
        tags: "marathon, runner",
        make: () => takes(9, 0.3, (take) => cDogs("footsteps/boots/#", take)),
      },
      {
        key: "footsteps-running-gravel",
        description: "footsteps running on gravel",
        traits: "running, fast, gravel, path, trail, dirt",
        names: "running on gravel, running footsteps on gravel",
        make: () => takes(9, 0.31, (take) => cDogs("footsteps/gravel/#", take)),
      },
    ],
  },
  {
    names: "finger snap, finger click, snap",
    sounds: [
      {
        key: "finger-snap",
        description: "finger snap",
        make: () => highpass(sonicPi("perc_snap"), 200),
      },
    ],
  },
  {
    names: "sword, blade, shing, unsheathe, katana, dagger, sabre, saber, knife shing, knife draw",
    traits: "slash, slice, draw, metal, swish, swing, ring",
    sounds: [
      {
        key: "blade",
        description: "sword blade being drawn, a metal slash and ring",
        make: () =>
          room(
            mix(
              at(0, swell(air(0.3, glide(2500, 7000), 4), 0.8), 0.7),
              at(0.22, ring(1.1, 3100, [1, 1.34, 1.83, 2.42, 3.1])),
            ),
            0.7,
            0.2,
          ),
      },
    ],
  },
];
