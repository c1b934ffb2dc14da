import type { Offsets, Params } from "./params.ts";
import { type Look, PRESETS } from "./presets.ts";

const toned = (shadows: Offsets, highlights: Offsets): Params => ({
  splitTone: { intensity: 1, shadows, highlights },
});

/**
 * Looks that the renderer lacks, frozen as cubes. Of two that fit a request equally the earlier wins, so
 * the particular come before the general. Three keep the settings that HyperFrames gives the same keys.
 */
// biome-ignore format: a row of settings reads best on one line
const LIBRARY: readonly Look[] = [
  {
    key: "teal-orange-blockbuster",
    description: "teal and orange: the cinematic blockbuster movie look, with cool shadows and warm highlights",
    names: "teal orange, cyan orange, blue orange, teal amber, blockbuster",
    tags: "hollywood, action, trailer, epic, split tone, superhero",
    intensity: 0.85,
    stages: [{ contrast: 0.18, saturation: 0.08, vibrance: 0.12, splitTone: { intensity: 0.62, balance: 0.52, shadows: [-0.04, 0.05, 0.09], highlights: [0.1, 0.04, -0.03] } }],
  },
  {
    key: "bleach-bypass",
    description: "bleach bypass: gritty, desaturated, high contrast silver film, for war and harsh subjects",
    names: "bleach, gritty documentary, gritty urban, skip bleach, silver retention, war film, war movie",
    tags: "gritty, grit, war, grunge, grungy, industrial, dystopian, dystopia, combat, gritty gym, gritty sports, gritty street",
    intensity: 0.8,
    stages: [{ blacks: 0.04, shadows: -0.08, highlights: 0.08, whites: 0.18, contrast: 0.55, temperature: -0.02, saturation: -0.72, vibrance: -0.25 }],
  },
  {
    key: "film-noir",
    description: "film noir: dark, dramatic, high contrast black and white (monochrome)",
    names: "noir, dramatic mono, moody mono, gritty mono, high contrast mono",
    tags: "detective, 40s, chiaroscuro",
    stages: [{ saturation: -1 }, { exposure: -0.12, shadows: -0.1, highlights: 0.3, contrast: 0.36 }],
  },
  {
    key: "sepia",
    description: "sepia: the warm brown monochrome of an old, vintage, antique photograph",
    names: "sepia mono, vintage sepia, sepia old photo, antique, victorian, old west, wild west, daguerreotype, tintype",
    tags: "historical, history, parchment, 20s, 1800s, 1900s",
    stages: [{ saturation: -1, contrast: -0.06 }, { temperature: 0.42, ...toned([0.045, 0.012, -0.015], [0.01, 0, -0.01]) }],
  },
  {
    key: "cyanotype",
    description: "cyanotype: a cool, blue monochrome print",
    names: "blue mono, blueprint",
    stages: [{ saturation: -1 }, { temperature: -0.6, ...toned([-0.04, 0.04, 0.16], [0.02, 0, -0.02]) }],
  },
  {
    key: "night-vision",
    description: "night vision: bright green monochrome",
    names: "green mono, phosphor",
    stages: [{ saturation: -1, exposure: 0.25, contrast: 0.1 }, { tint: -1, ...toned([-0.2, 0.06, -0.16], [-0.42, 0.02, -0.42]) }],
  },
  {
    key: "golden-hour",
    description: "golden hour: the warm gold, amber and orange glow of a sunset",
    names: "magic hour, sunset, sunrise, sundown, golden glow, golden light",
    tags: "golden, dawn, honey, tuscan",
    stages: [{ exposure: 0.04, contrast: 0.06, temperature: 0.42, tint: 0.05, ...toned([0.015, 0, 0], [0.03, 0.02, -0.03]) }],
  },
  {
    key: "moonlight",
    description: "moonlight: cold, dark, cool blue day for night",
    names: "moonlit, day for night, midnight, blue night, cold night, cool night, nocturnal",
    tags: "night, nighttime",
    stages: [{ exposure: -0.5, saturation: -0.5 }, { contrast: 0.04, temperature: -0.6, ...toned([0, 0.01, 0.045], [0, 0.02, 0.02]) }],
  },
  {
    key: "blue-hour",
    description: "blue hour: cool blue and violet twilight at dusk",
    names: "twilight, dusk, dusky",
    tags: "evening",
    stages: [{ exposure: -0.16, temperature: -0.36, tint: 0.12, ...toned([0, 0.005, 0.06], [0.05, 0, 0]) }],
  },
  {
    key: "neon-cyberpunk",
    description: "cyberpunk neon: vivid magenta, pink and purple against blue, as in retro 80s synthwave",
    names: "cyberpunk, neon, synthwave, vaporwave, retrowave, outrun, neon night, neon noir, blade runner, magenta cyan, pink blue, purple teal",
    tags: "rave, arcade, gaming, miami, 80s",
    stages: [{ contrast: 0.16, tint: 0.25, saturation: 0.2, vibrance: 0.15, ...toned([-0.03, 0.015, 0.13], [0.1, -0.03, 0.06]) }],
  },
  {
    key: "digital-green",
    description: "digital green: the dark green cast of hacker and Matrix-style sci-fi",
    names: "matrix, hacker",
    tags: "toxic, radioactive, fluorescent",
    stages: [{ exposure: -0.08, contrast: 0.16, saturation: -0.35 }, { tint: -0.7, ...toned([-0.025, 0.03, -0.01], [-0.05, 0.04, -0.05]) }],
  },
  {
    key: "horror",
    description: "horror: dark, cold, desaturated and eerie, with sickly green shadows",
    names: "creepy, eerie, spooky, scary, haunted, sinister, sickly",
    tags: "halloween, zombie, ominous, unsettling, nightmare, dread",
    stages: [{ exposure: -0.32, contrast: 0.14, saturation: -0.5 }, { temperature: -0.1, ...toned([-0.02, 0.025, 0.015], [-0.02, 0.025, -0.01]) }],
  },
  {
    key: "steel-blue",
    description: "steel blue: cold, cool, clinical sci-fi and tech color",
    names: "sci fi, scifi, science fiction, futuristic, steely, steel, clinical, sterile",
    tags: "space, metallic, laboratory, medical, hospital, technology",
    stages: [{ contrast: 0.14, saturation: -0.3 }, { temperature: -0.26, ...toned([-0.015, 0.01, 0.03], [-0.01, 0.015, 0.01]) }],
  },
  {
    key: "winter-frost",
    description: "winter frost: bright, cold, icy, cool blue",
    names: "winter, wintry, wintery, frost, frosty, arctic, frozen, snow, snowy, glacial, glacier",
    tags: "ice, polar, alpine, crisp alpine, ski",
    stages: [{ exposure: 0.1, saturation: -0.22 }, { temperature: -0.3, ...toned([0, 0.015, 0.035], [0.02, 0.01, 0]) }],
  },
  {
    key: "nordic-overcast",
    description: "Nordic overcast: cool, muted, desaturated, bleak gray, for rain, mist and storms",
    names: "nordic, scandinavian, scandi, nordic noir, scandi noir, overcast, bleak, rainy, dreary",
    tags: "rain, cloudy, sad, melancholy, melancholic, somber, sombre, lonely, foggy, misty, foggy morning, misty morning, misty dawn, foggy dawn, drizzle, fog, mist, stormy",
    stages: [{ exposure: -0.08, shadows: 0.15, contrast: -0.08, saturation: -0.42 }, { temperature: -0.14 }],
  },
  {
    key: "desert-heat",
    description: "desert heat: hot, dusty, warm yellow and orange, as in a western",
    names: "desert, western, sun baked, scorched, scorching, apocalyptic, wasteland, sun bleached desert, sword sandal",
    tags: "dusty, sand, sandy, sahara, arid, heat, hot, dune, safari, outback, dust bowl, drought, parched, canyon, savanna",
    stages: [{ contrast: 0.14, saturation: -0.2 }, { temperature: 0.4, ...toned([0.02, 0.005, -0.01], [0.01, 0.03, -0.05]) }],
  },
  {
    key: "autumn",
    description: "autumn (fall): warm, rich, earthy orange and brown",
    names: "autumnal, fall, earthy, rustic",
    tags: "earth tones, harvest, thanksgiving, coffee, wood, workshop",
    stages: [{ exposure: -0.05, contrast: 0.1, temperature: 0.26, tint: 0.1, ...toned([0.03, 0.005, -0.015], [0.015, 0.005, -0.03]) }],
  },
  {
    key: "candlelight",
    description: "candlelight: cozy, dim, warm amber tungsten light",
    names: "candlelit, candle, firelight, fireside, fireplace, campfire, tungsten, lamplight",
    tags: "cozy, cosy, intimate, hygge, christmas, lantern, torchlit, torchlight, gaslit, fairy light",
    stages: [{ exposure: -0.14, shadows: 0.08, contrast: 0.06, temperature: 0.48, ...toned([0.02, 0.005, 0], [0.02, 0.02, -0.03]) }],
  },
  {
    key: "lush-forest",
    description: "lush forest: rich, vivid, deep green for nature, wildlife and jungle",
    names: "forest, jungle, foliage, woodland, lush, rainforest",
    tags: "nature, botanical, garden, wildlife, nature documentary, wildlife documentary",
    stages: [{ exposure: -0.05, contrast: 0.1, tint: -0.2, vibrance: 0.25, ...toned([-0.015, 0.025, 0], [0, 0.02, -0.02]) }],
  },
  {
    key: "tropical-summer",
    description: "tropical summer: bright, vibrant, saturated and warm, for beach and travel",
    names: "tropical, summer, summery, beach, seaside",
    tags: "travel, vacation, holiday, island, lagoon, paradise",
    stages: [{ exposure: 0.08, contrast: 0.08, temperature: 0.1, saturation: 0.1, vibrance: 0.18, ...toned([-0.02, 0.015, 0.025], [0.015, 0.01, -0.01]) }],
  },
  {
    key: "underwater",
    description: "underwater: cool aqua, cyan and teal ocean blue",
    names: "ocean, deep sea, aquatic, undersea",
    tags: "sea, marine, reef",
    stages: [{ exposure: -0.08, temperature: -0.4, tint: -0.3, ...toned([-0.04, 0.035, 0.07], [-0.08, 0.03, 0.02]) }],
  },
  {
    key: "pastel-dream",
    description: "dreamy pastel: soft, bright, airy, low contrast, with romantic pink highlights, for a wedding or a baby",
    names: "pastel, dreamy, dream, dreamlike, ethereal, wes anderson",
    tags: "romantic, romance, wedding, whimsical, fairytale, candy, spring, baby",
    stages: [{ exposure: 0.12, shadows: 0.45, contrast: -0.2, saturation: -0.1, ...toned([0.005, 0.005, 0.035], [0.04, 0, 0.015]) }],
  },
  {
    key: "cross-process",
    description: "cross-processed film (lomo): saturated, high contrast, blue shadows and yellow-green highlights",
    names: "xpro, lomo, lomography, toy camera",
    stages: [{ contrast: 0.22, saturation: 0.15, ...toned([-0.03, 0, 0.11], [0.03, 0.06, -0.14]) }],
  },
  {
    key: "instant-film",
    description: "instant film (Polaroid style): faded, vintage, retro, with green shadows and warm cream highlights",
    names: "polaroid, instax, instant photo, instant camera, disposable camera, faded polaroid, vintage polaroid",
    stages: [{ shadows: 0.35, contrast: -0.12, saturation: -0.18 }, toned([-0.015, 0.025, 0.025], [0.05, 0.02, -0.035])],
  },
  {
    key: "seventies-film",
    description: "1970s (70s) film: warm, yellowed, faded retro and vintage color",
    names: "70s, 70s film, faded 70s, faded 70s film, retro 70s, vintage 70s, groovy",
    stages: [{ shadows: 0.25, contrast: -0.04, saturation: -0.14 }, { temperature: 0.26, ...toned([0.03, 0.01, -0.01], [0, 0.02, -0.06]) }],
  },
  {
    key: "slide-film",
    description: "slide film (Kodachrome or Technicolor style): rich, vivid, saturated vintage color, like a postcard",
    names: "kodachrome, technicolor, velvia, ektachrome, reversal film, three strip, postcard",
    stages: [{ exposure: -0.04, contrast: 0.2, temperature: 0.06, saturation: 0.2, vibrance: 0.05, ...toned([-0.01, 0, 0.02], [0.015, 0.005, -0.01]) }],
  },
  {
    key: "analog-film",
    description: "analog 35mm negative film (Kodak Portra or Fuji style): soft, warm and natural",
    names: "35mm, japanese film, kodak, cinestill, portra, fuji, fujifilm, film stock, film emulation, negative film, print film, celluloid",
    tags: "analog, indie, warm film, soft film, gentle film, travel film",
    stages: [{ shadows: 0.22, highlights: -0.22, contrast: 0.06, temperature: 0.12, saturation: -0.08, ...toned([-0.015, 0.01, 0.015], [0.02, 0.005, -0.01]) }],
  },
  {
    key: "film-fade",
    description: "faded film: soft, warm, washed-out vintage and retro color with matte, lifted blacks",
    names: "sun washed, sun bleached, washed film, retro film, vintage film, matte film",
    tags: "faded, expired film",
    intensity: 0.75,
    stages: [{ blacks: 0.35, shadows: 0.18, highlights: 0.02, whites: -0.03, contrast: -0.28, temperature: 0.16, saturation: -0.12, vibrance: -0.08 }],
  },
  {
    key: "moody-thriller",
    description: "moody thriller: dark, dramatic, cinematic, muted, with cool teal shadows, for crime and mystery",
    names: "thriller, crime, brooding, suspense, moody food",
    tags: "moody, old master, medieval, tense, mysterious, mystery, gloomy, smoky, grim, moody cinematic, dark cinematic",
    stages: [{ exposure: -0.22, shadows: 0.1, contrast: 0.14, saturation: -0.26 }, toned([-0.025, 0.01, 0.025], [0.01, 0.01, 0])],
  },
  {
    key: "cinematic-film",
    description: "cinematic film: movie contrast, soft highlights, and a touch of teal shadows and warm skin",
    tags: "cinematic, cinema, filmic, film, movie, cinematic commercial, cinematic product, cinematic corporate, cinematic documentary, cinematic interview",
    stages: [{ shadows: 0.12, highlights: -0.3, contrast: 0.16, saturation: -0.06, ...toned([-0.02, 0.008, 0.025], [0.03, 0.01, -0.015]) }],
  },
];

export const LOOKS: readonly Look[] = [...LIBRARY, ...PRESETS];
