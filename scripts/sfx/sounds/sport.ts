import { takes } from "../parts.ts";
import type { Family } from "../recipe.ts";
import { minetestGame, openClonk, superTuxKart } from "../recordings.ts";
import { at, mix } from "../signal.ts";
import { fluidSample } from "../sources.ts";

export const SPORT: Family[] = [
  {
    names: `arrow shot, arrow shoot, arrow target, archery, archer, bow arrow, bow shot, longbow,
      arrow flying, arrow whizzing, arrow hit, arrow whistling, arrow release, arrow thud, bowstring,
      crossbow, volley of arrows`,
    traits: "bow, arrow, target, release, thud, fired, bullseye, hitting, flying, whizzing, past, medieval",
    sounds: [
      {
        key: "arrow-shot",
        description: "arrow shot from a bow, and striking home",
        names: "cupid arrow",
        make: () =>
          mix(at(0, openClonk("Objects/Arrow/Shoot1")), at(0.45, openClonk("Objects/Arrow/HitGround"))),
      },
    ],
  },
  {
    names: `sword clash, sword fight, sword clang, sword hit, swordplay, blades clash, duel,
      fencing match, fencing bout, medieval battle, knights fighting, gladiators fighting`,
    traits: "sword, metal, steel, battle, medieval, knight",
    sounds: [
      {
        key: "sword-clash",
        description: "swords clashing in a fight or duel, the clang of sword on sword",
        make: () => takes(4, 0.42, (take) => openClonk("Objects/Weapons/WeaponHit#", 2 + (take % 2))),
      },
    ],
  },
  {
    names: `gunshot, gunfire, pistol, starting pistol, starting gun, starter pistol, handgun, shots fired,
      starter gun`,
    traits: "fire, fired, bang, single, start, starter, race, shoot, shot, warning, marathon",
    sounds: [
      {
        key: "gunshot",
        description: "gunshot, one bang of a gun or starting pistol",
        tags: "gun, revolver",
        names: "gun shot, gun firing, revolver shot, revolver firing",
        make: () => fluidSample("Gun"),
      },
      {
        key: "gunshot-musket",
        description: "gunshot of a musket or rifle",
        names: "musket, rifle, flintlock",
        traits: "old, hunting",
        make: () => openClonk("Objects/Weapons/Blunderbuss/GunShoot2"),
      },
    ],
  },
  {
    names: "whip crack, bullwhip, whip lash, whip snap",
    traits: "leather, cowboy",
    sounds: [
      {
        key: "whip-crack",
        description: "whip crack",
        make: () => superTuxKart("swatter"),
      },
    ],
  },
  {
    names: `swim, wading, paddling, rowing, oar, slosh, paddle, bath water, kayak paddle, canoe paddle,
      rowing boat, swim stroke, treading water, mop bucket, rowboat`,
    traits: "water, pool, stroke, lake, splashing, canoe, kayak, gondola, boat, longship",
    tags: "swimmer",
    sounds: [
      {
        key: "water-slosh",
        description:
          "water sloshing in slow strokes, as from swimming, wading, or rowing with oars or a paddle",
        make: () =>
          takes(3, 1.1, (take) => minetestGame("default/sounds/default_water_footstep.#", take + 1)),
      },
    ],
  },
  {
    names: "balloon pop, balloon burst",
    traits: "party, bang",
    sounds: [
      {
        key: "balloon-pop",
        description: "balloon popping",
        make: () => openClonk("Objects/Balloon/Pop"),
      },
    ],
  },
  {
    names: "inflate, balloon inflate, blow up balloon",
    traits: "balloon, air, ball, mattress",
    sounds: [
      {
        key: "balloon-inflate",
        description: "balloon inflating, a rush of air",
        make: () => superTuxKart("inflate"),
      },
    ],
  },
];
