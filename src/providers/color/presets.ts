import type { Entry } from "../matching/match.ts";
import type { Controls, Params } from "./params.ts";

export interface Look extends Entry {
  description: string;
  /** What a cube of this look does, in order. Absent for a preset that no cube can imitate. */
  stages?: readonly Params[];
  /** The `lut.intensity` of a grade. Default 1. */
  intensity?: number;
  /** Present when the renderer has this look built in, under the same key. */
  preset?: {
    /** The renderer's own settings for it. */
    adjust: Controls;
    /** The renderer's default for it. Default 1. */
    intensity?: number;
    /** What it draws that a cube cannot. */
    effects?: string;
  };
}

/** A preset that is only colour, so that a cube with the same settings comes close to it. */
const colorOnly = (adjust: Controls): Pick<Look, "preset" | "stages"> => ({
  preset: { adjust },
  stages: [adjust],
});

// biome-ignore format: a row of settings reads best on one line
const WASHED: Controls = { exposure: 0.03, contrast: -0.12, highlights: -0.1, shadows: 0.16, whites: -0.04, blacks: 0.08, temperature: 0.13, vibrance: -0.08, saturation: -0.08 };

/** The renderer's presets. Of two that fit a request equally the earlier wins, so effects come first. */
// biome-ignore format: a row of settings reads best on one line
export const PRESETS: readonly Look[] = [
  {
    key: "vhs-playback",
    description: "retro 80s and 90s VHS video tape: soft, faded analog color",
    names: "vhs, vcr, video tape, video cassette, analog tape, analog video, degraded tape, worn tape, vhs tape, retro vhs, vintage vhs, 80s vhs, 90s vhs, vhs camcorder, vhs home video, home video vhs, betamax",
    tags: "tape, cassette, 90s, 80s, scanlines, crt, old tv, retro tv, glitch, glitchy, lofi, tracking",
    preset: { adjust: { contrast: -0.04, saturation: -0.08 }, effects: "tape damage, glitches, scanlines and grain" },
    stages: [{ shadows: 0.3, contrast: -0.12, tint: 0.12, saturation: -0.2, splitTone: { intensity: 0.5, shadows: [0, 0.01, 0.06], highlights: [0.03, 0.02, -0.03] } }],
  },
  {
    key: "home-movie-8mm",
    description: "vintage 8mm home movie: warm, faded, nostalgic old film",
    names: "8mm, super 8, super8, super eight, 16mm, home movie, family film, small gauge film, 8mm film, super 8 film, vintage 8mm, vintage super 8, vintage home movie, cine film, film reel, old film, film grain, grainy film",
    tags: "grain, grainy, film dust, dust scratches, scratches, projector, archival, archive, flicker, childhood",
    preset: { adjust: WASHED, intensity: 0.72, effects: "grain, dust and a vignette" },
    stages: [{ ...WASHED, shadows: 0.35, temperature: 0.26, saturation: -0.18 }],
  },
  {
    key: "creator-camcorder",
    description: "handheld creator camcorder: crisp, slightly cool home video",
    names: "camcorder, handycam, creator video, creator camera, ugc, handheld creator, home video, minidv, mini dv, dv cam, digicam, found footage, vintage camcorder, retro camcorder",
    tags: "handheld, creator, vlog, y2k, 2000s, amateur, webcam, phone camera, skate video",
    preset: {
      adjust: { contrast: 0.08, highlights: -0.05, shadows: 0.02, whites: 0.03, blacks: -0.04, temperature: -0.03, tint: -0.015, vibrance: -0.03, saturation: -0.06 },
      intensity: 0.72, effects: "color bleed and light grain",
    },
    stages: [{ contrast: 0.1, highlights: 0.15, temperature: -0.08, tint: -0.1, saturation: -0.1 }],
  },
  {
    key: "editorial-halftone",
    description: "editorial halftone, as in newspaper and comic print",
    names: "halftone, print dots, printed dots, dot screen, ben day, newsprint, newspaper, comic, comic book",
    tags: "dots, dotted, pop art",
    preset: { adjust: { contrast: 0.04, saturation: 0.04 }, effects: "a screen of dots" },
  },
  {
    key: "two-ink-print",
    description: "two-ink duotone print, as on a risograph poster",
    names: "two ink, 2 ink, duotone, two tone, two color, 2 color, risograph, riso, screen print, silkscreen, poster print, spot color",
    tags: "zine, letterpress",
    preset: { adjust: { contrast: 0.08, highlights: -0.06, shadows: 0.04 }, effects: "two screens of ink" },
  },
  {
    key: "mono-clean",
    description: "clean black and white: neutral monochrome (grayscale)",
    names: "mono, silver screen",
    tags: "old hollywood",
    traits: "crisp, classic, modern",
    ...colorOnly({ contrast: 0.12, highlights: -0.04, shadows: 0.04, blacks: -0.08, saturation: -1 }),
  },
  {
    key: "mono-fade",
    description: "faded black and white: soft, matte, vintage monochrome (grayscale)",
    names: "newsreel, faded mono, matte mono, soft mono, washed mono, vintage mono, retro mono, old mono, archival mono, silent film, silent movie",
    ...colorOnly({ contrast: -0.04, highlights: -0.06, shadows: 0.1, blacks: 0.12, saturation: -1 }),
  },
  {
    key: "vintage-wash",
    description: "vintage wash: warm, faded, nostalgic retro film color, like an old photo",
    names: "vintage, retro wash, aged film, old fashioned, old timey, old school, old photo",
    tags: "retro, nostalgic, nostalgia, aged, family photo, old look, throwback, memory, old album, flashback, 50s, 60s",
    ...colorOnly(WASHED),
  },
  {
    key: "food-pop",
    description: "food that pops: warm, vibrant, saturated and appetizing",
    names: "food, foodie, appetizing, appetising, tasty, delicious, mouthwatering, yummy, vibrant food",
    tags: "restaurant, recipe, cooking, dish, meal, culinary, bakery, dessert, burger, pizza, menu, juicy, fruit",
    ...colorOnly({ exposure: 0.06, contrast: 0.1, shadows: 0.06, temperature: 0.14, vibrance: 0.1, saturation: 0.18 }),
  },
  {
    key: "skin-soft",
    description: "soft, natural, slightly warm skin tones for a flattering portrait, beauty or an interview",
    names: "skin, portrait, beauty, flattering, complexion",
    tags: "face, talking head, interview, headshot, selfie, presenter, testimonial, makeup, skincare, podcast",
    ...colorOnly({ exposure: 0.04, contrast: -0.03, highlights: -0.12, shadows: 0.12, temperature: 0.08, tint: 0.02, saturation: 0.04 }),
  },
  {
    key: "warm-daylight",
    description: "warm daylight: sunny, golden, natural light",
    names: "daylight, sunlit, sunny, sunshine, sunlight, sun kissed, sun drenched, sun soaked",
    tags: "morning, afternoon, lifestyle, welcoming, warm inviting, friendly, outdoor, sun, warm natural, warm natural light, warm clean, warm product",
    ...colorOnly({ exposure: 0.06, contrast: 0.07, highlights: -0.06, shadows: 0.08, temperature: 0.18, saturation: 0.08 }),
  },
  {
    key: "clean-studio",
    description: "clean studio: crisp, neutral to slightly cool, for product, commercial and corporate video",
    names: "studio, clinical white",
    tags: "clean, crisp, product, corporate, commercial, professional, polished, tech, saas, ecommerce, packshot, minimal, sleek, modern, keynote, cool clean, cool crisp, clean crisp, clean product, clean corporate",
    ...colorOnly({ contrast: 0.08, highlights: -0.08, shadows: 0.06, temperature: -0.08, tint: 0.03, saturation: 0.04 }),
  },
  {
    key: "night-lift",
    description: "night lift: brighter, lifted shadows for dark, low-light footage",
    names: "low light, night footage, night shot, brighten night, dimly lit",
    tags: "night, nighttime, after dark, city night",
    preset: { adjust: { exposure: 0.08, contrast: 0.08, highlights: -0.18, shadows: 0.2, blacks: -0.08, saturation: 0.04 } },
    // In a cube, that contrast would sink the shadows again.
    stages: [{ exposure: 0.2, shadows: 0.3, highlights: -0.6, saturation: 0.04 }],
  },
  {
    key: "muted-editorial",
    description: "muted editorial: desaturated, understated magazine color, for fashion, luxury and documentary",
    names: "editorial, magazine, lookbook",
    tags: "fashion, documentary, understated, restrained, luxury, luxurious, premium, expensive, high end, elegant, sophisticated, refined, serious, period drama, costume drama",
    ...colorOnly({ exposure: -0.02, contrast: 0.08, highlights: -0.08, shadows: 0.06, blacks: -0.05, temperature: -0.03, saturation: -0.12 }),
  },
  {
    key: "soft-boost",
    description: "soft boost: a gentle, natural lift in brightness and color",
    names: "gentle boost, subtle boost, natural lift, gentle lift",
    tags: "enhance, enhancement, light boost, polish, touch up, gentle, calm, soft bright, natural light, soft natural",
    ...colorOnly({ exposure: 0.06, contrast: -0.04, highlights: -0.14, shadows: 0.16, vibrance: 0.08, saturation: 0.1 }),
  },
  {
    key: "bright-pop",
    description: "bright pop: vivid, vibrant, punchy, colorful and saturated, for a fresh, cheerful, energetic feel",
    names: "fresh pop, color pop",
    tags: "pop, fresh, fresh spring, spring green, energetic, upbeat, cheerful, happy, playful, fun, lively, social media, instagram, tiktok, youtube, kids, bright punchy, bright vivid, bright vibrant, bright colorful, bright fresh, bright candy, candy color, cartoon, clean colorful",
    ...colorOnly({ exposure: 0.12, contrast: 0.12, whites: 0.08, blacks: -0.04, vibrance: 0.08, saturation: 0.14 }),
  },
  {
    key: "deep-contrast",
    description: "deep, high contrast: punchy and dramatic, with rich dark blacks, for sports and bold subjects",
    tags: "dramatic, drama, bold, intense, sports, high energy, gym, fitness, powerful, punchy contrast, bold contrast, dramatic contrast",
    ...colorOnly({ exposure: -0.03, contrast: 0.2, highlights: -0.08, shadows: -0.08, blacks: -0.12, saturation: 0.06 }),
  },
  {
    key: "neutral",
    description: "neutral: natural color, unchanged (identity)",
    names: "identity, none, ungraded, unchanged, untouched, passthrough, natural base",
    tags: "natural, natural documentary, true to life, true color, accurate, realistic, original, baseline, default, normal",
    ...colorOnly({}),
  },
];
