import { excerpt, takes } from "../parts.ts";
import type { Family } from "../recipe.ts";
import { cDogs, edgar } from "../recordings.ts";

export const CREATURES: Family[] = [
  {
    names: `monster roar, dragon roar, dinosaur roar, dino roar, t rex, trex, tyrannosaurus, beast roar,
      creature roar, monster, dragon, dinosaur, kaiju`,
    traits: `big, giant, deep, angry, mighty, ferocious, terrifying, fantasy, prehistoric, jurassic,
      cave, beast, creature, bellow`,
    tags: "roar",
    sounds: [
      {
        key: "monster-roar",
        description: "monster roaring, a roar for a dragon or a dinosaur",
        make: () => edgar("boss/gargoyle/gargoyle_roar"),
      },
    ],
  },
  {
    names: `monster growl, monster snarl, beast growl, beast snarl, creature growl, creature snarl,
      dragon growl, dinosaur growl, werewolf growl, werewolf snarl, demon growl`,
    traits: "low, deep, menacing, dark, fantasy, hungry, lurking, cave",
    sounds: [
      {
        key: "monster-growl",
        description: "monster growling, the snarl of a beast",
        make: () => edgar("enemy/gazer/growl"),
      },
    ],
  },
  {
    names: `dragon fire, fiery breath, dragon breath, fire breath, dragon breathing fire,
      dragon flame`,
    traits: "fantasy, blast, roar, puffing",
    sounds: [
      {
        key: "dragon-fire",
        description: "dragon breathing fire",
        make: () => excerpt(edgar("boss/chaos/breathe_fire"), 0, 4.1),
      },
    ],
  },
  {
    names: `ghost moan, ghost wail, ghost howl, ghostly moan, ghostly wail, ghost ooh, ghost groan,
      eerie moan, eerie wail, spirit moan, phantom moan, ghost voice`,
    traits: "eerie, halloween, house, graveyard, spirit, night, distant",
    sounds: [
      {
        key: "ghost-moan",
        description: "ghost moaning, a long ghostly wail",
        make: () => excerpt(edgar("enemy/ghost/ghost"), 0, 5.5),
      },
    ],
  },
  {
    names: `zombie, zombie horde, zombie groan, zombie moan, zombie growl, zombie grunt, undead,
      mummy groan, monster groan, monster grunt`,
    traits: "eerie, halloween, hungry, shuffling, snarl",
    sounds: [
      {
        key: "zombie-groan",
        description: "zombie groaning and grunting",
        make: () => takes(3, 0.85, (take) => cDogs("chars/alert/zombie/#", take)),
      },
    ],
  },
];
