import { synonymsOf } from "../../../core/intent/words.ts";
import type { Vocabulary } from "../../matching/match.ts";
import { LESS, MORE } from "./adjustment-words.ts";

const LOOK_WORDS = `look grade grading lut color tone toning tint filter palette preset feel vibe mood
aesthetic style treatment footage cast hue atmosphere`;

/** A request with one of these is about colour, whatever else it mentions. */
export const ABOUT_COLOR = `${LOOK_WORDS} cinematic movie saturated desaturated oversaturated saturation
contrast contrasty exposure warmer cooler brighter darker brighten darken moody nostalgic gritty retro`;

/** As the subject of a request, these ask for another kind of asset: "sound of rain". */
export const OTHER_ASSETS =
  "sound audio sfx song melody icon logo map chart graph diagram button font template";

/** What a preset can draw and a cube cannot, by the start of the word. */
export const EFFECT = /^(grain|dust(?!y)|scratch|scanline|glitch|flicker|vignett|bleed|damage)/;

/** More that a picture could be asked to do. Any other unknown noun beside a look's name only tells the scene. */
export const TECHNIQUES = `bloom halation flare leak letterbox duotone aberration border fisheye shake noise haze fog
mist glow diffusion distortion timestamp rewind sprocket burn jitter weave texture skin`;

/** A look that has one of these has them all. */
export const AGED = "old retro vintage nostalgic timeless archive archival flashback historical classic";

/** Looks that mend footage, and so may be named by its fault: "fix the night footage". */
export const REMEDIES = ["night-lift", "skin-soft", "soft-boost", "clean-studio", "neutral"];

/** What a measured correction sees to. */
export const CORRECTED = `auto automatic fix correct rescue normalize normalise exposure contrast whitebalance dark
dim bright flat neutral natural`;

/** The phrases on the right are read as the word on the left. */
const ALIKE = {
  mono: `black and white, black white, black n white, blackandwhite, b w, b and w, bw, bnw, monochrome,
    monochromatic, grayscale, greyscale, gray scale, grey scale, colorless, colourless,
    blanco y negro, preto e branco, noir et blanc, bianco e nero, schwarz weiß, 黑白, 白黒, no color,
    no colour, without color, without colour, no saturation, zero saturation, fully desaturated,
    completely desaturated, remove color, remove all color, remove colour, remove all colour`,
  not: "far from",
  tint: "tint overlay, color overlay, colour overlay",
  "muted rose": "dusty rose, dusty pink",
  "muted blue": "dusty blue, slate blue, slate grey, slate gray",
  grade: `no color shift, no colour shift, no color cast, no colour cast, no color change,
    no colour change, color grade, colour grade, color palette, colour palette`,
  ungraded: "no grade, no grading, no filter, no change, no look, no lut, as shot",
  fix: "even out",
  "dark contrasty gold": "black and gold, gold and black, black gold",
  "vivid punchy": "action camera, action cam, gopro",
  correct: "color correct, colour correct, color correction, colour correction",
  "too dark": "underexposed, under exposed",
  "too bright": "overexposed, over exposed",
  "dark look": "underexposed look",
  "bright look": "overexposed look",
  "low contrast": "minimal contrast",
  contrast: "s curve",
  "lift shadows": "bring out detail, shadow detail",
  color: "colour",
  colorful: "colourful",
  technicolor: "technicolour",
  analog: "analogue",
  washed: "washed out",
  lowkey: "low key",
  highkey: "high key",
  reduce: "tone down, dial down, dial back, turn down, pull down, pull back, bring down",
  boost: "turn up, bump up, pump up, bring up, open up",
  remove: "get rid of, take out",
  whitebalance: "white balance",
  estate: "real estate",
  detail: "close up, closeup",
  greenscreen: "green screen, blue screen",
  selective: "color splash, colour splash, everything else, the rest in",
  "20s": "1920s",
  "40s": "1940s, forties",
  "50s": "1950s, fifties",
  "60s": "1960s, sixties",
  "70s": "1970s, seventies",
  "80s": "1980s, eighties",
  "90s": "1990s, nineties",
};

export const VOCABULARY: Vocabulary = {
  filler: `${LOOK_WORDS} video clip shot scene image photo photograph photography picture frame effect apply
  overall whole everything cube inspired emulate keep feeling sequence montage intro outro roll broll reel`,
  // What footage often shows, or is for. It neither picks a look nor casts doubt on one.
  context: `city street urban indoor interior exterior room office kitchen home house family people sky
  mountain drone aerial ad advert promo brand launch demo explainer tutorial story music day lighting glow
  camera era period advertisement campaign tour estate property architecture fantasy comedy
  energy environment weather season hour time timey version finish touch quality shade wash balance
  correction curve range level detail midtone mids stop half lot amount percent opening ending
  closing title credit hero character subject person woman man child couple crowd event concert party
  stage field road lake river coast town village cafe shop apartment window vibes movie vlog teaser trip memory whitebalance
  youtube instagram tiktok playback nursery bedroom bathroom living lounge loft garage barn cabin cottage hotel school
  classroom church museum market alley park stadium arena court pitch track harbor harbour valley meadow farm air
  national newborn`,
  modifiers: `${MORE} ${LESS}`,
  // What no look here does. A conversion needs the camera maker's own LUT.
  foreign: `slog slog2 slog3 logc logc3 logc4 vlogl clog clog2 clog3 dlog flog nlog log log2 log3 aces acescg hlg hdr pq
  rec2020 bt2020 thermal infrared xray invert inverted solarize posterize blur blurry sharpen denoise
  stabilize pixelate ascii chromakey greenscreen heatmap falsecolor selective
  conversion overlay`,
  synonyms: synonymsOf(ALIKE),
};
