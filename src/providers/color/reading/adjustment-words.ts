import type { Control, Offsets } from "../params.ts";

/** One control, as people speak of it. */
export interface Dial {
  control: Control;
  /** How far a plain request turns it. */
  step: number;
  /** Words for the dial itself, which need a direction: "more contrast". */
  nouns: string;
  /** Words that turn it up, and down. */
  up: string;
  down: string;
  /** How a description words each direction. */
  raised: string;
  lowered: string;
}

const WARM = "warm warmer warmth warmish golden toasty";
const COOL = "cool cooler coolness cold colder icy chilly";

export const DIALS: readonly Dial[] = [
  {
    control: "temperature",
    step: 0.2,
    nouns: "temperature temp",
    up: WARM,
    down: COOL,
    raised: "warm",
    lowered: "cool (cold, blue)",
  },
  {
    control: "exposure",
    step: 0.22,
    nouns: "exposure brightness",
    up: "bright brighter brighten lighter lighten airy highkey luminous",
    down: "dark darker darken dim dimmer lowkey shadowy moody moodier",
    raised: "bright (light, airy exposure)",
    lowered: "dark (dim, moody, low-key exposure)",
  },
  {
    control: "contrast",
    step: 0.2,
    nouns: "contrast",
    up: "contrasty punchy punchier punch crunchy stark",
    down: "flat flatter flatten soft softer soften hazy haze milky washed matte",
    raised: "high contrast (punchy, deep)",
    lowered: "low contrast (soft, flat)",
  },
  {
    control: "saturation",
    step: 0.28,
    nouns: "saturation vibrance vibrancy color",
    up: "saturated oversaturated supersaturated vibrant vivid colorful rich richer",
    down: "desaturated desaturation desat unsaturated muted subdued dull drab pale drained washed gray grey",
    raised: "vibrant (vivid, saturated, colorful)",
    lowered: "muted (desaturated, low saturation)",
  },
  {
    control: "shadows",
    step: 0.45,
    nouns: "shadow shadows blacks",
    up: "matte faded",
    down: "",
    raised: "lifted shadows (faded, matte blacks)",
    lowered: "deep shadows (dark, crushed blacks, more contrast)",
  },
  {
    control: "highlights",
    step: 0.45,
    nouns: "highlight highlights whites",
    up: "",
    down: "",
    raised: "bright highlights",
    lowered: "soft, lowered highlights",
  },
];

export const MORE =
  "more much high higher boost increase raise lift up extra add strong heavy max maximum plus push crank bump nudge";
export const LESS = "less low lower reduce decrease down drop cut minus dip reduction";
export const KEEPING = "keep same preserve maintain retain";
/** Before "shadows" or "highlights" these speak of that part of the picture alone. */
export const ZONE_DIRECTIONS = {
  shadows: {
    up: "bright brighter brighten lighter lighten open recover soft milky faded matte washed",
    down: "deep deeper deepen crush dark darker darken rich inky heavy strong hard",
  },
  highlights: {
    up: "bright brighter brighten glowing blown",
    down: "recover soft softer soften tame protect roll dim dark darker darken muted pull",
  },
};
export const MENDING = "fix correct remove neutralize neutralise counter cancel rescue restore tame kill";
/** They name a fault, so what follows is to be undone: "too dark", "remove the green cast". */
export const UNDOING = `too overly recover lift ${MENDING}`;

export const SLIGHTLY =
  "slight slightly subtle subtly bit little touch hint tad mild mildly gentle gently somewhat barely faint lightly";
export const STRONGLY =
  "very really much lot super extremely extreme heavily strongly highly ultra way max maximum intensely deeply";

/** A colour to lay over the shadows, the highlights or everything. */
interface Hue {
  words: string;
  /** Words that mean this colour only before "shadows" or "highlights". */
  inZone?: string;
  described: string;
  offsets: Offsets;
}

export const HUES: readonly Hue[] = [
  { words: "red reddish crimson burgundy maroon scarlet", described: "red", offsets: [0.1, -0.025, -0.025] },
  {
    words: "orange amber apricot peach peachy copper terracotta",
    inZone: WARM,
    described: "warm orange",
    offsets: [0.08, 0.01, -0.07],
  },
  { words: "yellow yellowish gold mustard ochre", described: "warm yellow", offsets: [0.035, 0.025, -0.09] },
  { words: "brown brownish bronze tan", described: "warm brown", offsets: [0.04, -0.005, -0.05] },
  { words: "green greenish emerald olive sage mint", described: "green", offsets: [-0.045, 0.035, -0.04] },
  { words: "teal cyan aqua turquoise", described: "cool teal (cyan)", offsets: [-0.075, 0.025, 0.035] },
  {
    words: "blue bluish blueish bluer navy indigo",
    inZone: COOL,
    described: "cool (cold) blue",
    offsets: [-0.05, -0.005, 0.08],
  },
  {
    words: "purple violet lavender lilac plum",
    described: "purple (violet)",
    offsets: [0.025, -0.035, 0.085],
  },
  {
    words: "magenta pink pinkish rose rosy blush",
    described: "pink (magenta)",
    offsets: [0.07, -0.03, 0.035],
  },
];
