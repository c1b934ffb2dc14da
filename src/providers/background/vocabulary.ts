import { colorsIn, type NamedColor } from "../../core/color.ts";
import type { Span, Vocabulary } from "../../core/intent/intent.ts";
import { synonymsOf } from "../../core/intent/words.ts";

/** They say that a backdrop is wanted. */
export const BACKDROP_WORDS =
  "background backdrop bg wallpaper texture pattern overlay abstract backplate underlay canvas";

export const VOCABULARY: Vocabulary = {
  filler: `${BACKDROP_WORDS} image picture graphic art artwork design svg png vector asset layer plate base
    fill effect look aesthetic mood tone tint shade hue palette scheme accent hint touch trace theme mode screen
    frame slide scene card title text copy headline hero banner header cover intro outro end opening closing section
    video thumbnail presentation deck keynote website web page landing app ui brand branded promo launch
    edge corner side middle horizontal vertical diagonal widescreen hd uhd 4k 1080p px resolution res
    bleed fullscreen size aspect ratio format social story reel depth contrast opacity generate create going running
    fading coming rising mostly almost barely evenly lot plenty divider detail variation
    ground surface area element motif tile spot point pool source direction angle percent spacing`,
  context: `soft gentle smooth flat rich fine even evenly visible empty spaced abstract color ambient atmospheric
    ethereal dynamic silky creamy matte lit lighting focus saas startup fintech crypto developer editorial trendy
    contemporary sophisticated classy unobtrusive static opaque textured tonal toned stop way two three full
    cinema cinematic film analog analogue engineering architectural swiss`,
  modifiers: `moody dreamy vibrant vivid saturated desaturated muted dim deep seamless tileable repeating
    scattered sparse dense faded washed glowing floating drifting flowing twinkling shimmering sweeping
    swirling layered overlapping centered centred transparent translucent neutral monochrome monochromatic
    grayscale greyscale earthy luxury luxe corporate business tech technology technical digital data cyber
    cyberpunk futuristic sci fi scifi ai hacker retro vintage old aged festive party celebration celebratory
    holiday magical calming soothing relaxing energetic organic glossy rainbow multi multicolor multicolored
    midnight night inky pitch royal electric dusty burnt comic pop kids distracting animated hairline square
    shadow fleck fibre fiber highlight horizon radiating cozy cosy onbrand`,
  // So that "solid navy" reads as "solid color".
  terms: (text) => colorsNamedIn(text).map(({ start, end }) => ({ start, end, as: "colored" })),
  synonyms: synonymsOf({
    color: "colour",
    watercolor: "watercolour",
    onbrand: "on brand, our brand, my brand, brand palette, matching brand, matching the brand",
    new: "brand new",
    // What follows these tells what the picture is for.
    for: `like, so, room for, space for, to sit, to go, to put, to use, to place, to match, to hold, to keep, to add,
      to give, to make, to lay, to break, to fill, to cover, to set, to show, to help, to soften`,
    text: "negative space, copy space, empty space, white space, whitespace, blank space, open space, text space",
    // Companies known for their backdrops.
    vibrant: "stripe style, macos style",
    sleek: "linear style, apple style, vercel style",
    greenscreen: "green screen",
    chalkboard: "green chalkboard, green blackboard",
    defocused: "out of focus",
    vertical: "portrait orientation",
    horizontal: "landscape orientation",
    background: "product background, product backdrop",
  }),
};

/** Words for where in the frame a thing is. */
export const PLACES = "top bottom left right upper lower center centre middle";

/** Colours, in the plural too, but for those that are part of another name. */
export function colorsNamedIn(text: string): (NamedColor & Span)[] {
  const singular = text.replace(/\b(blue|green|red|pink|purple|yellow|teal|brown|gr[ae]y|gold)s\b/gi, "$1 ");
  return colorsIn(singular)
    .filter(
      ({ index }) =>
        !/^(linen|green[ -](screen|chalkboard|blackboard)|white space)\b/i.test(text.slice(index)),
    )
    .map((color) => ({
      ...color,
      start: color.index,
      end: color.end + Number(/s/i.test(text.charAt(color.end))),
    }));
}

export const TONE_WORDS = {
  dark: "dark darker moody night midnight dim deep inky noir",
  light: "light pale pastel airy",
  vivid: "vivid vibrant saturated bold bright",
};

/** Subjects and materials that no abstract backdrop stands in for. */
export const SUBJECTS = `photo photograph photography photorealistic footage screenshot headshot selfie illustration drawing
  painting mockup logo icon chart diagram infographic map collage gallery person people man woman child
  girl boy team crowd hand face dog cat bird fish zebra tiger leopard animal car truck road street city skyline
  building office room desk table wall floor kitchen cafe shop stage stadium house window bridge mountain hill
  beach sea lake river water underwater desert jungle tree leaf flower floral grass farm garden cloud sky rain
  moon planet earth globe sun rocket astronaut wood wooden oak marble concrete brick stone granite metal steel
  fabric cloth denim leather silk velvet carbon glass smoke fire flame ink paint watercolor gouache acrylic crayon cork food
  coffee rice laptop phone computer keyboard server circuit code power solar flag shirt dress christmas halloween
  crumpled torn ripped folded burned lined ruled notebook newspaper isometric snow sand rock storm fog wedding clothing ceiling parking family body baby butterfly jelly
  crashing breaking shooting portrait smoky foggy misty muddy rusty leafy furry marbled
  islamic moroccan celtic tribal aztec mandala paisley tartan plaid gingham camouflage damask`;

/** Colour names that are first of all things: "snow background" asks for snow. */
export const THING_COLORS = `snow wheat tomato chocolate salmon olive orchid thistle plum lime lemon rose sand rust
  slate coral peach apricot champagne seashell honeydew lavender copper bronze jade ruby sapphire mustard peru moccasin`;

/** Words that stand for a set of colours. */
export interface Theme {
  words: string;
  colors: string;
  /** Its words are also scenes, and count only beside a style's name. */
  isScene?: boolean;
  /** For a plain surface, which a mood only tints: warm paper is cream. */
  tint?: string;
  /** What it suits, if nothing else is said. */
  uses?: string;
}

// biome-ignore format: a table
export const THEMES: readonly Theme[] = [
  { words: "sunset dusk twilight", colors: "#4a2a8a #e0457b #ff9a4d", isScene: true },
  { words: "sunrise dawn", colors: "#ff8a80 #ffb88a #ffe6a8", isScene: true },
  { words: "ocean sea marine aquatic", colors: "#06306e #0a7ec2 #3fd8d0", isScene: true },
  { words: "forest nature eco", colors: "#0c3b2a #1f7a4d #8ccf7e", isScene: true },
  { words: "fire fiery flame lava", colors: "#7a0c14 #ea3a1c #ffb02e", isScene: true },
  { words: "ice icy winter arctic sky", colors: "#6db4f2 #b4defa #eef8ff", isScene: true },
  { words: "autumn earthy", colors: "#7a4326 #c47a44 #e8c99b", isScene: true },
  { words: "summer tropical", colors: "#ff5e7e #ffb347 #2fd5c4", isScene: true },
  { words: "monochrome grayscale greyscale", colors: "#6e7076" },
  { words: "metallic chrome", colors: "#5c616b #d4d8df #858b96" },
  { words: "neutral", colors: "#e6e2da" },
  { words: "dust", colors: "#e8e4da" },
  { words: "studio cyclorama", colors: "#c9cbd0" },
  { words: "kraft cardboard", colors: "#c4a073" },
  { words: "parchment aged", colors: "#e9d8b0" },
  { words: "chroma greenscreen", colors: "#00b140" },
  { words: "holographic iridescent", colors: "#a5e8fa #c6b2ff #ffb8e2 #fff0b8 #b4f8d8" },
  { words: "rainbow multicolor multicolored", colors: "#f0434f #fb9a2e #f8d93c #3cc878 #3588f4 #9455ee" },
  { words: "pastel candy", colors: "#ffc6dc #d4c4fb #b8e2fb #ffe3c2" },
  { words: "neon cyberpunk synthwave vaporwave retrowave", colors: "#f028c0 #7a30f8 #18d8f8" },
  { words: "colorful colourful vibrant", colors: "#5b3df5 #f0389c #ffa53a" },
  { words: "luxury luxe luxurious", colors: "#0e0d10 #4a3a1c #c9a04c" },
  { words: "warm warmth cozy cosy", colors: "#ee5a5a #fb8f4a #ffcb7a", tint: "#ecdcc0" },
  { words: "cool cold corporate business", colors: "#1c3fae #2f80ed #56ccf2", tint: "#dde5ee" },
  { words: "tech technology digital data cyber futuristic ai", colors: "#2f6df6 #7a5af8 #22c4ee", tint: "#1a2030" },
  { words: "calm calming soothing relaxing quiet peaceful serene tranquil zen meditation", colors: "#8fb3c9 #b4d2cc #e4e6d4", tint: "#dfe6e0",
    uses: "meditation mindfulness wellness yoga spa sleep therapy" },
];

/** For a request that names no colour. */
export const HOUSE_COLORS = [
  "#3f4ff0 #9a55f2 #f472b6",
  "#1e48d8 #1e9ae8 #3ad2c6",
  "#6d3af0 #e8488c #ffa062",
  "#0b6e8a #14b0a0 #6fd48a",
  "#3b2fc0 #5f7cf8 #8ab0ff",
];

/** CSS's own "blue" and "green" are harsher than what people mean by the words. */
// biome-ignore format: a table
export const EVERYDAY_COLORS: Readonly<Record<string, string>> = {
  "dark gray": "#26292e", "dark grey": "#26292e", black: "#0d0d10", red: "#e02d3c", orange: "#fb8124", yellow: "#fbd234", green: "#1fae5e", lime: "#a0e22e", teal: "#12a5a0",
  cyan: "#22d0ee", aqua: "#3adcd8", blue: "#2868f0", navy: "#0c1c4a", "navy blue": "#0c1c4a",
  "midnight blue": "#0d1540", indigo: "#4a42dc", purple: "#8438e4", violet: "#8b5cf6", magenta: "#e02cb4",
  fuchsia: "#dc3ce4", pink: "#f874b0", brown: "#7a4e30", gold: "#e8b440", beige: "#ebdfc8", lavender: "#c8b8f6",
};

/** Each name holds below its limit: of OKLCH lightness for greys, and of hue for the rest. */
export type Steps = readonly [limit: number, name: string][];
// biome-ignore format: a table
export const GREY_NAMES: Steps = [[0.2, "black"], [0.42, "dark grey"], [0.75, "grey"], [0.96, "light grey"], [Infinity, "white"]];
// biome-ignore format: a table
export const HUE_NAMES: Steps = [
  [10, "pink"], [38, "red"], [78, "orange"], [115, "yellow"], [172, "green"], [200, "teal"], [225, "cyan"], [280, "blue"], [322, "purple"], [Infinity, "pink"],
];
