import { excerpt } from "../parts.ts";
import type { Family } from "../recipe.ts";
import { cDogs, openClonk, openSfx } from "../recordings.ts";
import { at, many, mix, random, type Signal, samplesIn, speed } from "../signal.ts";
import { room } from "../space.ts";

/** Single voices as a group in a room. They start within `spread` seconds, each at a slightly different pitch. */
function chorus(count: number, spread: number, voice: (index: number) => Signal): Signal {
  const voices = many(count, (progress, index) =>
    at(spread * progress ** 1.5, speed(voice(index), random(0.85, 1.15)), random(0.4, 1)),
  );
  return mix(...room(voices, 0.8, 0.5));
}

export const VOICES: Family[] = [
  {
    names: `audience laugh, audience laughter, crowd laugh, crowd laughter, laugh track,
      canned laughter, sitcom laugh, sitcom laughter, people laughing, group laugh,
      group laughter, friends laughing, guests laughing, everyone laughing, room laughing,
      comedy club laughter`,
    traits: `sitcom, studio, comedy, club, joke, punchline, room, burst, standup, party, wedding,
      family`,
    sounds: [
      {
        key: "audience-laugh",
        description: "small audience laughing, laughter layered from single voices",
        make: () =>
          excerpt(
            chorus(24, 1.6, (index) =>
              openClonk(
                index % 2 ? "Clonk/Skin/Steampunk/Laughter#" : "Clonk/Skin/Adventurer/Laughter#",
                (index % 3) + 1,
              ),
            ),
            0,
            3.1,
          ),
      },
    ],
  },
  {
    names: "audience gasp, crowd gasp, collective gasp, group gasp, spectators gasp, everyone gasps",
    traits: "shock, shocked, surprise, surprised, horror, disbelief",
    sounds: [
      {
        key: "audience-gasp",
        description: "small crowd gasping, a gasp layered from one voice",
        make: () => chorus(14, 0.25, () => openClonk("Clonk/Skin/Steampunk/Shock1")),
      },
    ],
  },
  {
    names: `audience groan, crowd groan, fans groan, collective groan, group groan,
      disappointed crowd, disappointed audience, spectators groan`,
    traits: "disappointment, disappointed, miss, missed, shot, penalty, bad, joke, pun, near",
    sounds: [
      {
        key: "audience-groan",
        description: "small crowd groaning, a groan layered from single voices",
        make: () =>
          chorus(12, 0.3, (index) =>
            openClonk(
              index % 2 ? "Clonk/Skin/Steampunk/Hurt#" : "Clonk/Skin/Alchemist/Hurt#",
              index % 2 ? 3 : 1,
            ),
          ),
      },
    ],
  },
  {
    names: `evil laugh, evil laughter, villain laugh, dark laugh, eerie laugh, demon laugh,
      demonic laugh, devil laugh, monster laugh, wicked laugh, evil chuckle, eerie laughter,
      maniacal laugh, maniacal laughter, mwahaha, muahaha`,
    traits: "man, male, deep, halloween, villain, maniacal",
    sounds: [
      {
        key: "laugh-evil",
        description: "evil laugh, a deep and slow ha ha ha",
        make: () => cDogs("hahaha"),
      },
    ],
  },
  {
    names: "giggle, woman laugh, woman laughter, female laugh, lady laugh, titter, woman chuckle",
    traits: "woman, female, lady, shy, playful, happy, cheeky",
    sounds: [
      {
        key: "giggle",
        description: "woman giggling, a short giggle",
        make: () => openClonk("Clonk/Skin/Steampunk/Laughter#", 1).slice(samplesIn(0.38)),
      },
    ],
  },
  {
    names: `pain moan, moaning in pain, pain groan, painful groan, man groan, woman groan,
      person groan, frustrated groan, annoyed groan, tired groan, patient groan`,
    traits: "pain, hurt, injured, person, ache, agony, frustrated, frustration, tired, annoyed",
    sounds: [
      {
        key: "groan-man",
        description: "man groaning in pain",
        names: "ugh, argh",
        traits: "man, male",
        make: () => openClonk("Clonk/Skin/Adventurer/Die#", 1),
      },
      {
        key: "groan-woman",
        description: "woman groaning in pain",
        traits: "woman, female",
        make: () => openClonk("Clonk/Skin/Steampunk/Hurt#", 3),
      },
    ],
  },
  {
    names: `oof, man grunt, effort grunt, pain grunt, person grunt, weightlifter grunt,
      athlete grunt, lifting grunt`,
    traits: "effort, strain, lifting, gym, punched, male",
    sounds: [
      {
        key: "grunt",
        description: "man grunting, a short oof",
        make: () => openClonk("Clonk/Skin/Alchemist/Hurt#", 2),
      },
    ],
  },
  {
    names: `woman humming, humming tune, humming melody, person humming, someone humming,
      mother humming, humming song, humming lullaby`,
    traits: "happy, female, herself, idle, contented",
    sounds: [
      {
        key: "humming-tune",
        description: "woman humming a little tune",
        make: () => openClonk("Clonk/Skin/Steampunk/Singing1"),
      },
    ],
  },
  {
    names: "slurp, sip, straw slurp",
    traits: `straw, drink, noodles, ramen, soup, tea, coffee, smoothie, milkshake, juice, spaghetti,
      cartoon, loud, through, taking, hot`,
    sounds: [
      {
        key: "slurp",
        description: "cartoon slurp, one wet sip",
        make: () => openSfx("Toyland: Bubble slurped"),
      },
    ],
  },
];
