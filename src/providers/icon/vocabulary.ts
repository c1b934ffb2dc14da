import type { Vocabulary } from "../matching/match.ts";

/** How people word a request for an icon. What the icons themselves are called is in the packs. */
export const ICON_VOCABULARY: Vocabulary = {
  filler: `icon emoji emoticon symbol glyph pictogram svg png vector graphic illustration outline line lineart
    stroke filled solid transparent background sign button mark shape indicator version variant px pixel
    lucide tabler mdi heroicons phosphor fontawesome fa monochrome pointing facing going means were youre`,
  modifiers: `animated spinning glowing floating bouncing pulsing blinking flying shiny stylized stylised cartoon
    retro vintage futuristic geometric isometric duotone gradient glossy sketchy doodle drawn upward downward
    tilted closed empty blank stacked pair almost fresh ripe juicy tasty crispy raw whole wooden ancient antique
    medieval fancy rustic wise wild fierce fluffy furry lazy hungry young scary spooky cozy cosy metal
    plastic ceramic wicker`,
  context: `set piece concept metaphor feature section element accent moment strand callout reveal beat intro outro
    small large big tiny flat color colour colored coloured`,
  // In the plural they are goods, and no longer what a program does with a file.
  terms: (text) =>
    [...text.matchAll(/\b(ex|im)ports\b/gi)].map(({ 0: word, index: start }) => ({
      start,
      end: start + word.length,
      as: "freighter",
    })),
  // biome-ignore format: a table
  synonyms: {
    checkmark: "check", "check mark": "check", padlock: "lock", gear: "cog", cogwheel: "cog",
    "magnifying glass": "search", magnifier: "search", envelope: "mail", email: "mail", "e mail": "mail",
    microphone: "mic", document: "file", "crossed out": "off", slashed: "off", circular: "circle", circled: "circle",
    "hand drawn": "sketchy", "line art": "lineart", "24 7": "24 hours",
    "real time": "realtime", "ui icon": "icon", "app icon": "icon", "web icon": "icon", "3d icon": "icon",
    "taking off": "takeoff", unlocked: "unlock", "letter a": "lettera", "finish line": "finish",
    "on fire": "burning", "in flames": "burning", crops: "harvest", electrical: "electric",
    // Their first word would pass for a modifier.
    "hot dog": "hotdog", "black hole": "blackhole", "light switch": "lightswitch", "big top": "circus",
    "sign language": "signlanguage",
  },
};

/** What a program does, and what to. Together they ask for the sign of the deed: "copy link", "play video". */
export const COMMANDS = `add archive attach copy delete download edit export filter import lock merge pause play print
  refresh remove save scan search send share sort sync upload view`;
export const OPERANDS = `account changes code csv data details draft file image invoice link list mail message order
  page pdf project report results settings task user video`;

export const KINDS = "icon emoji symbol glyph";

/** Ways of drawing that no colour emoji has. */
export const STYLES = `outline line lineart stroke filled solid monochrome mono silhouette glyph pictogram duotone
  minimal minimalist thin sketchy doodle lucide tabler mdi heroicons phosphor fontawesome`;

/** What no plain icon has, so that ruling it out needs no report. */
export const NEVER_DRAWN =
  "color colour fill shadow gradient glow shading text label caption animation detail";

/** The endings of words for ideas and actions, which name nothing that could be drawn instead. */
export const ABSTRACT = /.{3}(tion|sion|ment|ness|ity|[ae]nce|ing|ed|ive|able)s?$/;

/** What follows "of" after one of these is only its topic. */
export const SUMMARIES = "chart graph list";

export const FIGURES = "man woman person people hand";

/** Shapes that only carry a meaning: a "share arrow" is the share icon, and no plain arrow. */
export const CARRIERS = `arrow badge circle square tooltip tool slice sticker ${FIGURES}`;
