import { excerpt, takes } from "../parts.ts";
import type { Family } from "../recipe.ts";
import { blanket, cDogs, openClonk, openSfx, superTuxKart } from "../recordings.ts";
import { fluidSample, sonicPi } from "../sources.ts";

export const PEOPLE: Family[] = [
  {
    names: `cheer, crowd cheer, crowd goes wild, crowd roar, stadium, goal celebration, fans roar,
      crowd celebrate, crowd erupt, crowd screaming, fans screaming, crowd hype, crowd excited`,
    traits: `crowd, audience, fans, people, football, soccer, sports, match, game, goal, arena, win,
      victory, excited, erupt, supporters, concert, final, home, wedding, birthday, guests, family,
      everyone, graduation, students, festival, marathon, finish, happy, new year, spectators, surprise,
      proud, whoop`,
    sounds: [
      {
        key: "crowd-cheer",
        description: "crowd cheering and whooping, a cheer",
        names: "whoop",
        traits: "audience, concert",
        make: () => openSfx("Applause"),
      },
      {
        key: "crowd-stadium",
        description: "stadium crowd cheering a goal, a roar of fans",
        traits: "stadium, football, soccer, goal, roar, arena, fans, big, sports, ambience, chanting",
        names: "football crowd, soccer crowd, sports crowd",
        make: () => excerpt(superTuxKart("goal_scored"), 0, 6.5),
      },
      {
        key: "crowd-hooray",
        description: "small group cheering hooray, a happy yay",
        names: `hooray, hurray, yay, woohoo, yippee, hurrah, saying yay, shouting yay, shouting hooray,
          shouting surprise, yelling surprise`,
        traits: "group, short, team, friends, shout, party",
        make: () => cDogs("victory"),
      },
    ],
  },
  {
    names: `battle cry, war cry, army charge, angry mob, soldiers shouting, warriors shouting,
      army shouting`,
    traits: "army, soldiers, warriors, men, charge, battle",
    sounds: [
      {
        key: "battle-cry",
        description: "battle cry, a crowd of men shouting",
        make: () => openClonk("Clonk/Action/GroupAttack"),
      },
    ],
  },
  {
    names: "ooh, oooh, crowd ooh, audience ooh",
    traits: "crowd, audience, impressed, amazed, wow",
    sounds: [
      {
        key: "crowd-ooh",
        description: "a few voices saying an impressed ooh",
        make: () => openSfx("Oooh sound"),
      },
    ],
  },
  {
    names: `chatter, murmur, walla, people talking, crowd talking, crowd ambience, crowd noise, cafe,
      coffee shop, restaurant, diner, bistro, pub, cafeteria, market crowd, busy crowd, crowd bustle,
      hubbub, networking event, canteen, tavern, crowd hum, crowd buzz, farmers market, night market,
      food market, market vendors`,
    traits: `crowd, people, busy, street, bazaar, shoppers, conversation, talking, voices, room, guests,
      customers, party, bustling, crowded, bar, dining, market, lobby, terminal, airport, hall,
      office, trading floor, reception, gallery, museum, students, wedding, family, station, mall,
      friends, tourists`,
    sounds: [
      {
        key: "cafe",
        description:
          "cafe ambience, a crowd's murmur and chatter of people talking, as in a market, lobby or airport",
        traits: "coffee shop",
        names: `street crowd, busy market, street market, market ambience, airport ambience, terminal ambience,
          lobby ambience, party ambience, bazaar, souk, marketplace, food court, party crowd, hotel lobby,
          train station ambience`,
        make: () => excerpt(blanket("coffee-shop"), 1, 8, 0.5),
      },
      {
        key: "restaurant",
        description: "busy restaurant or pub ambience, the chatter of a crowd and dishes",
        traits: "dishes, dinner, diner",
        make: () => excerpt(superTuxKart("lenautile_restaurant"), 4, 11, 0.5),
      },
    ],
  },
  {
    names: "scream, shriek, screaming in terror",
    traits: "terror, fear, horror, person, scared, frightened, terrified",
    sounds: [
      {
        key: "scream",
        description: "woman screaming, one high shriek",
        traits: "woman, female, girl, high",
        make: () => fluidSample("Scream"),
      },
      {
        key: "scream-man",
        description: "man screaming, a yell of pain",
        names: "yell",
        traits: "man, male, pain",
        make: () => openClonk("Clonk/Skin/Alchemist/Scream1"),
      },
    ],
  },
  {
    names: "gasp",
    traits: "shock, surprise, person, startled, shocked, surprised",
    sounds: [
      {
        key: "gasp",
        description: "one person's startled gasp",
        make: () => openClonk("Clonk/Skin/Steampunk/Shock1"),
      },
    ],
  },
  {
    names: "breath, sigh, exhale, breathe, inhale, breathing in, breathing out",
    traits: "person, relief, out, air, human, yoga, calm, relaxed, tired",
    sounds: [
      {
        key: "breath",
        description: "one quick breath, like a sigh or exhale",
        make: () => openClonk("Clonk/Action/Breathing"),
      },
    ],
  },
  {
    names: "burp, belch",
    traits: "person",
    sounds: [
      {
        key: "burp",
        description: "burp",
        make: () => sonicPi("misc_burp"),
      },
    ],
  },
  {
    names: "knuckle crack, joint crack, bone crack, back crack, neck crack, spine crack",
    traits: "knuckles, finger, pop, back, neck",
    sounds: [
      {
        key: "knuckle-crack",
        description: "knuckles cracking",
        make: () => cDogs("knuckles"),
      },
    ],
  },
  {
    names: `cloth, fabric, clothes, clothing, bed sheets, blanket, dress swish, dress rustle, skirt swish,
      silk swish, folding laundry, making bed, putting on jacket, putting on coat, sleeping bag rustle`,
    traits: "rustle, movement, moving, swish, shirt, jacket, coat, sheet, fold, dress",
    sounds: [
      {
        key: "cloth-rustle",
        description: "cloth rustling, the rustle of fabric or clothes when someone moves",
        make: () => takes(4, 0.33, (take) => openClonk("Clonk/Movement/Rustle#", take + 1)),
      },
    ],
  },
];
