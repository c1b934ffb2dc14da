import { excerpt, looped } from "../parts.ts";
import type { Family } from "../recipe.ts";
import {
  blanket,
  cDogs,
  hyperRogue,
  openClonk,
  openSfx,
  soundLike,
  superTuxKart,
  widelands,
} from "../recordings.ts";
import { fade } from "../signal.ts";
import { fluidSample, sonicPi } from "../sources.ts";

export const ANIMALS: Family[] = [
  {
    names: "dog, puppy, bark, woof, yap, yapping",
    traits: `big, guard, pet, happy, neighbour, yard, yap, farm, family, stray, excited, playful, friendly,
      door, park, angry, kennel`,
    sounds: [
      {
        key: "dog-bark",
        description: "dogs barking, bark after bark",
        traits: "two, barking",
        make: () => excerpt(soundLike("dog"), 0.2, 3.3),
      },
      {
        key: "dog-bark-single",
        description: "one bark of a dog, a woof",
        traits: "single, one, short, woof",
        make: () => cDogs("chars/alert/dog/0"),
      },
    ],
  },
  {
    names: "dog whimper, dog whine, dog yelp, puppy whimper, puppy whine",
    traits: "sad",
    sounds: [
      {
        key: "dog-whimper",
        description: "dog or puppy whimpering, one short whine",
        make: () => cDogs("chars/die/dog/0"),
      },
    ],
  },
  {
    names: "cat, kitten, kitty, meow, miaow, mew",
    traits: "pet, hungry, cute, house",
    sounds: [
      {
        key: "cat-meow",
        description: "cat giving one meow",
        make: () => soundLike("cat"),
      },
    ],
  },
  {
    names: "cow, moo, cattle",
    traits: "farm, field, barn, dairy, lowing, pasture, animal, cows, herd, grazing, countryside",
    sounds: [
      {
        key: "cow-moo",
        description: "cow mooing, one long moo",
        traits: "long",
        make: () => excerpt(soundLike("cow"), 0.4, 2.9),
      },
      {
        key: "cow-moo-short",
        description: "short moo of a cow",
        traits: "short",
        make: () => openSfx("Cow"),
      },
    ],
  },
  {
    names: "bull, ox",
    traits: "bellow, snort, roar, angry, market",
    sounds: [
      {
        key: "bull-bellow",
        description: "bull bellowing",
        make: () => hyperRogue("bull"),
      },
    ],
  },
  {
    names: "sheep, lamb, bleat, baa",
    traits: "farm, field, flock, pasture, animal, newborn",
    sounds: [
      {
        key: "sheep-bleat",
        description: "sheep bleating in a field, baa after baa",
        make: () => openSfx("Sheep"),
      },
      {
        key: "sheep-bleat-short",
        description: "short baa of a sheep",
        traits: "short",
        make: () => soundLike("sheep"),
      },
    ],
  },
  {
    names: "horse, pony, neigh, whinny",
    traits: "farm, stable, animal, wild, rearing",
    sounds: [
      {
        key: "horse-neigh",
        description: "horse neighing, a whinny",
        make: () => openSfx("Horse"),
      },
    ],
  },
  {
    names: `gallop, hooves, hoofbeats, horse gallop, horse hooves, horse running, horse riding,
      horse race, clip clop, cavalry, horseback`,
    traits: `horse, charge, past, approaching, racing, rider, knight, cowboy, herd, racetrack, cobbles,
      cobblestones, clicking`,
    sounds: [
      {
        key: "horse-gallop",
        description: "horse galloping, a run of hooves like cavalry",
        names: "canter",
        make: () => fade(looped(fluidSample("Gallops"), 4), 0.3, 0.9),
      },
    ],
  },
  {
    names: "pig, oink, hog, piglet, boar, sow, pigsty",
    traits: "grunt, snort, farm, animal, sty",
    sounds: [
      {
        key: "pig-grunt",
        description: "pig grunting, a run of oinks",
        make: () => excerpt(soundLike("pig"), 1.7, 4.4),
      },
    ],
  },
  {
    names: "rooster, cockerel, cock a doodle doo, rooster crow, cock crow",
    traits: "crowing, dawn, sunrise, farm, call",
    sounds: [
      {
        key: "rooster-crow",
        description: "rooster crowing, the morning crow of a cockerel",
        make: () => soundLike("rooster"),
      },
    ],
  },
  {
    names: "duck, quack, mallard",
    traits: "pond, farm, call",
    sounds: [
      {
        key: "duck-quack",
        description: "ducks quacking",
        make: () => excerpt(soundLike("duck"), 0.2, 3.3),
      },
    ],
  },
  {
    names: "owl, hoot",
    traits: "night, call, tawny, forest",
    sounds: [
      {
        key: "owl-hoot",
        description: "tawny owl hooting",
        make: () => excerpt(soundLike("owl"), 4.2, 7),
      },
    ],
  },
  {
    names: "crow, caw, raven",
    traits: "call, bird, ominous",
    sounds: [
      {
        key: "crow-caw",
        description: "crow giving one caw",
        make: () => sonicPi("misc_crow"),
      },
    ],
  },
  {
    names: "frog, croak, ribbit",
    traits: "pond, swamp, marsh, chorus, night, paddy, rice",
    sounds: [
      {
        key: "frog-croak",
        description: "frogs croaking",
        make: () => excerpt(soundLike("frog"), 0.3, 4.3),
      },
    ],
  },
  {
    names: "bird, birdsong, songbird, dawn chorus, bird song, bird chirp, bird call, bird tweet",
    tags: "chirp, tweet",
    traits: `singing, sing, song, chirping, tweeting, twittering, call, spring, garden, park, tree, nature,
      outdoor, dawn, sparrow, robin, blackbird, sunrise, window, backyard, countryside`,
    sounds: [
      {
        key: "birdsong",
        description: "birds singing and chirping outdoors, a stretch of birdsong",
        traits: "birds, long",
        make: () => excerpt(blanket("birds"), 1, 9, 0.5),
      },
      {
        key: "birdsong-forest",
        description:
          "forest ambience with birds singing, the birdsong of a woodland, park or garden in the countryside",
        names: `forest, woodland, countryside, meadow, nature ambience, nature sounds, park ambience,
          garden ambience, outdoor ambience, woods ambience, country ambience, backyard ambience,
          field ambience, camp ambience, farm ambience, orchard ambience, vineyard ambience,
          spring ambience, morning ambience, village ambience, trail ambience`,
        tags: "woods",
        make: () => excerpt(openClonk("Environment/BirdsLoop"), 2, 9, 0.5),
      },
      {
        key: "bird-chirp",
        description: "one bird chirping briefly, a tweet",
        traits: "single, one, short",
        names: "chirping",
        make: () => fluidSample("Bird2(L)"),
      },
      {
        key: "bird-tropical",
        description: "call of a tropical bird",
        traits: "tropical, exotic",
        make: () => openSfx("Tropical: Bird (2)"),
      },
    ],
  },
  {
    names: "jungle, rainforest, rain forest, tropical forest",
    traits: "tropical, exotic, bird, amazon, wildlife, nature, insect, night, canopy",
    sounds: [
      {
        key: "jungle",
        names: "tropical birds",
        description: "jungle ambience, tropical birds in a rainforest",
        make: () => excerpt(superTuxKart("exotic-birds"), 1, 8, 0.5),
      },
    ],
  },
  {
    names: `crickets, night ambience, summer night, night insects, night forest, forest at night,
      insects chirping, insects at night, grasshopper, campsite at night, evening ambience`,
    traits: "chirp, chirping, insect, summer, evening, field, awkward, silence, countryside",
    sounds: [
      {
        key: "crickets",
        description: "crickets chirping on a summer night",
        make: () => excerpt(blanket("summer-night"), 2, 8, 0.5),
      },
    ],
  },
  {
    names: "mosquito, gnat, insect buzz, fly buzzing, bug buzz, housefly, flies buzzing, midge",
    traits: "buzz, whine, insect, flying, annoying",
    sounds: [
      {
        key: "mosquito",
        description: "mosquito buzzing, the buzz and whine of an insect or fly",
        make: () => excerpt(openClonk("Animals/MosquitoBuzz"), 0, 3, 0.2),
      },
    ],
  },
  {
    names: "mouse squeak, mice, rat squeak, rodent",
    traits: "squeak",
    sounds: [
      {
        key: "mouse-squeak",
        description: "squeak of a mouse",
        make: () => hyperRogue("mousesqueak"),
      },
    ],
  },
  {
    names: "monkey",
    traits: "screech, scream, chatter, call, troop, jungle, zoo",
    sounds: [
      {
        key: "monkey-screech",
        description: "monkeys screeching",
        make: () => openSfx("Tropical: Monkeys"),
      },
    ],
  },
  {
    names: "stag, deer, red deer",
    traits: "roar, bellow, call, rut",
    sounds: [
      {
        key: "stag-roar",
        description: "red deer stag roaring",
        make: () => widelands("animals/stag_00"),
      },
    ],
  },
  {
    names: `wings, wing flap, wing flutter, bird wings, bird flying, bird flapping, birds taking off,
      bird takes off, pigeons flying, bat flying, taking flight, birds scattering, bats flapping,
      bats flying, pigeons scattering, doves released, flock taking off, bats fluttering`,
    traits: "flap, flutter, bird, bat, beat, away, flock, pigeon, dove, eagle",
    sounds: [
      {
        key: "wings-flap",
        description: "wings flapping, the quick flap and flutter of a bird",
        make: () => openClonk("Animals/Bat/Flutter#", 1),
      },
    ],
  },
];
