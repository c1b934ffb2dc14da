import { padded } from "../../core/intent/english.ts";
import type { Vocabulary } from "../../core/intent/intent.ts";
import { synonymsOf } from "../../core/intent/words.ts";

/** The tags of the bundled families, each with the words that are read as it. "Sans" would read as "without". */
// biome-ignore format: a table
const TAG_WORDS = {
  sansserif: "sans, sans serif, sanserif", serif: "serifed", slab: "slab serif",
  mono: "monospace, monospaced, fixed width, tabular", script: "cursive, handlettering, flowing",
  handwriting: "handwritten, hand written, hand drawn, handdrawn, hand lettered, handmade, scribble, doodle, sketchy, sketch, scrawl, hand lettering, handlettered",
  display: "decorative, novelty", condensed: "narrow, compressed, tall, compact, skinny", wide: "extended, expanded",
  grotesque: "grotesk, neo grotesque", geometric: "circular", humanist: "", neutral: "plain, simple, basic, standard, default, versatile",
  rounded: "round", bubble: "bubbly, balloon, puffy, pillowy, squishy, chubby, plump", square: "squared, blocky, boxy, angular, block", contrast: "high contrast",
  oldstyle: "old style, renaissance", didone: "", roman: "inscription, inscriptional, engraved, carved, chiselled, chiseled, monumental", capitals: "caps, all caps, uppercase, upper case",
  blackletter: "black letter, fraktur, old english, gothic, cathedral, heavy metal, metal band, death metal, tattoo", calligraphy: "calligraphic, copperplate, ornate, fancy, quill, quill pen, swash, swashy, flourish",
  brush: "brushed, painted, paint, hand painted, ink brush, brush pen, ink stroke, martial art, sumi", marker: "whiteboard, felt tip, sharpie", pen: "pencil, ballpoint", signature: "autograph",
  note: "annotation, scrapbook, journal, diary, personal", typewriter: "typewritten, telegram, dossier", screenplay: "", stencil: "",
  pixel: "pixelated, 8 bit, 8bit, 16 bit, bitmap, pixel art, minecraft, dot matrix", lcd: "digital clock, led, seven segment, 7 segment, calculator, stopwatch, digital timer, digital digit, digital numeral, digital number, digital scoreboard, scoreboard digit, scoreboard numeral, digital speedometer, digital readout, digital countdown", ligature: "", neon: "", signage: "sign, diner",
  distressed: "grunge, grungy, gritty, rough, worn, textured, weathered, eroded, punk", deco: "art deco, 1920s, twenties, gatsby, jazz, speakeasy", bauhaus: "mid century", swiss: "",
  brutalist: "", groovy: "hippie, disco, funky", retro: "80s, 1980s, eighties, nineties, fifties, 90s, 50s, 1950s, nostalgic, synthwave, old school",
  vintage: "antique, old fashioned, heritage, old, rustic", classic: "traditional, timeless, classical, serious, dignified, stately, authoritative, solemn", modern: "contemporary, sleek, trendy, fresh",
  clean: "crisp", minimal: "minimalist, minimalistic, understated", elegant: "refined, sophisticated, graceful, classy, chic, stylish, romantic, romance, love, valentine, gala, indulgent, feminine",
  luxury: "luxurious, premium, high end, upscale, jewelry, jewellery, perfume, hotel, wine", formal: "certificate, invitation, diploma, official", wedding: "bridal, save the date, engagement, anniversary",
  fashion: "beauty, couture", editorial: "magazine, documentary", news: "broadcast, journalism, breaking news, ticker, tabloid",
  book: "literary, novel, storybook, bookish, reading", academic: "scholarly, university", history: "historical, historic, ancient, museum", medieval: "manuscript, middle ages, viking, knight", pirate: "",
  fantasy: "magic, magical, mythic, wizard", cinematic: "movie, cinema, film, trailer, epic, dramatic", quote: "quotation, pull quote, testimonial",
  corporate: "business, professional, trustworthy, legal, government, enterprise, real estate", finance: "fintech, financial, bank, banking, money, investing, mortgage, tax, budget, pension",
  medical: "health, healthcare, clinical", tech: "technical, technology, techy, startup, saas, digital, software", science: "scientific, engineering, laboratory, physics",
  futuristic: "sci fi, scifi, science fiction, space, cyberpunk, cyber, future, robotic, hud, space age, techno, rave", industrial: "construction, mechanical",
  code: "coding, programming, developer, snippet", terminal: "console, hacker, command line, crt", glitch: "vhs", interface: "ui, app, dashboard, product",
  number: "numeral, digit, data, stat, statistic, figure, countdown, timer, clock, chart, score, scoreboard, price",
  headline: "heading, title, header, hero, kinetic", body: "paragraph, copy", caption: "subtitle, lower third, label", poster: "banner, billboard",
  legible: "readable, easy to read, highly legible", accessible: "dyslexia, dyslexic, dyslexia friendly, accessibility",
  social: "tiktok, youtube, vlog, instagram, reel, thumbnail", meme: "impact style", friendly: "approachable, welcoming, inviting", warm: "cozy, cosy, organic, natural, nature, wildlife, garden, farm, earthy, homely, homey, botanical, farmers market, farmhouse, homemade",
  calm: "wellness, meditation, mindfulness, peaceful, soothing, yoga, spa, quiet, relaxed", soft: "gentle", casual: "informal, laid back", playful: "fun, whimsical, cheerful, happy, bouncy, wobbly, zany, party, birthday", festive: "holiday, seasonal", christmas: "xmas, santa",
  cute: "kawaii, sweet, baby, baby shower", children: "kid, toddler, preschool, childlike, childish, toy, nursery, kindergarten", education: "educational, school, teacher, classroom, learning",
  quirky: "eccentric, offbeat, edgy, unusual", expressive: "characterful, distinctive, creative", art: "artistic, artsy, gallery",
  energetic: "motivation, motivational, dynamic, action, lively", racing: "speedy, speed, fast, motorsport, race car", sturdy: "solid, rugged, outdoor, adventure, tough", heavy: "chunky, fat, thick, impactful, high impact, punchy, strong, loud, powerful, massive, shouty",
  comic: "comic speech, speech bubble, comic book, manga, superhero", cartoon: "cartoonish, cartoony", game: "quiz, gamer, esports, video game", arcade: "",
  sport: "sporty, athletic, fitness, gym, baseball, hockey, tennis, marathon, football, soccer, basketball, workout", college: "collegiate, varsity, jersey", military: "army, tactical, wartime",
  western: "wild west, cowboy, ranch, wanted poster, saloon, rodeo", circus: "carnival", horror: "spooky, scary, creepy, halloween, dripping, haunted",
  crime: "case file, detective, noir, mystery", graffiti: "", urban: "street, streetwear, hip hop", summer: "surf, tiki, beach, tropical, travel, vacation, postcard", food: "bakery, cafe, coffee, restaurant, recipe, cooking, menu, cookbook, kitchen, ingredient, bistro, pizzeria",
};

/** Kinds of letter. A family must have these if they are asked for; the other tags are wishes. */
export const KINDS = "sansserif serif slab mono script handwriting blackletter pixel stencil typewriter";
/** What anyone sees in the letters at once, so that it outweighs a feeling or two. */
export const SHAPES = "rounded condensed wide";
/** How letters are written, which shows as much. */
export const STROKES = "brush marker pen calligraphy signature";
/** Tags that only descriptions hold. Beside "mono" or "serif", unknown words may be a name: "gt america mono". */
export const ENDS_NO_NAME = "handwriting blackletter body number legible";
/** What many families have, so that a style beside it counts for more: "art deco poster". */
export const COMMON = padded("headline body caption poster number corporate");
export const PECULIAR = padded(
  "mono pixel stencil typewriter blackletter horror western neon college lcd pirate christmas racing deco graffiti futuristic",
);
export const TAGS: readonly string[] = Object.keys(TAG_WORDS);

// biome-ignore format: a table
export const WEIGHTS: Record<string, number> = {
  thin: 100, extralight: 200, light: 300, regular: 400, medium: 500, semibold: 600, bold: 700, extrabold: 800, black: 900,
};

/** Tags that also end the names of families: "Roboto Mono" is not Roboto. */
export const NAME_ENDINGS = `${KINDS} condensed wide display rounded code brush`;
/** Names that are ordinary words too, unless they have their capitals. */
export const ORDINARY_NAMES = [
  "Impact",
  "Brush Script",
  "Knockout",
  "Times",
  "Bitter",
  "Spectral",
  "Newsreader",
];

/** Words by which a request takes a look-alike. */
export const LIKENESS = "like similar alternative substitute replacement equivalent lookalike inspired style";

export const VOCABULARY: Vocabulary = {
  filler: `font typeface family type typography typographic lettering letter face text webfont variable weight
    woff2 woff ttf otf css free glyph character support supporting language alphabet accent diacritic
    look looking video logo wordmark card screen large big small system latin highly normal upright
    similar alternative substitute replacement equivalent lookalike inspired style
    studio show channel team player name date step fact tip lesson announcement map writing written print printed
    badge box crate stamp explainer packet packaging cover sleeve board wall shop store overlay word phrase slogan tagline credit intro outro`,
  modifiers: [...TAGS, ...Object.keys(WEIGHTS), "italic", "brand"],
  synonyms: synonymsOf({
    ...Object.fromEntries(Object.entries(TAG_WORDS).filter(([, words]) => words)),
    thin: "hairline, delicate",
    extralight: "extra light, ultra light, ultralight",
    semibold: "semi bold, demi bold, demibold",
    extrabold: "extra bold, ultra bold, ultrabold",
    font: "google font, open source, open font",
    "blackletter news": "newspaper masthead",
    "groovy retro": "70s, 1970s, seventies, 60s, 1960s, sixties",
    "mono terminal": "receipt, receipt printer, departure board",
    "sansserif legible":
      "road sign, street sign, highway sign, highway signage, road signage, wayfinding, airport sign",
    "slab sturdy": "outdoorsy, safari, expedition, lumberjack, national park",
    "serif news": "newspaper, broadsheet, gazette",
    "vintage signage": "barbershop, barber, shopfront, storefront, pub sign",
    "handwriting marker": "chalk, chalky, chalkboard, blackboard",
    "handwriting children": "crayon, kid writing, child writing",
    "serif classic elegant": "old money",
    "serif academic": "scientific paper, textbook",
    // No family has these, and one of their words would find another look.
    artnouveau: "art nouveau",
    ancientgreek: "ancient greek",
    smallcaps: "small caps",
    tracked: "wide spaced, widely spaced",
    // To a printer, a gothic is a sans.
    "sansserif condensed": "condensed gothic",
    "sansserif grotesque": "gothic sans, american gothic",
    "legible book": "low contrast",
    "sansserif geometric retro": "mid century modern",
    "playful bold": "game show",
    "serif quirky": "fairy tale",
    "serif vintage poster": "victorian",
    "graffiti marker": "graffiti tag, spray paint, street art",
    italic: "oblique, slanted",
    latin: "latin extended, latin ext, system ui",
    chinese: "simplified chinese, mandarin",
    taiwanese: "traditional chinese",
  }),
};

/** Writing systems, as a language that uses each. */
// biome-ignore format: a table
export const SCRIPTS: Record<string, string> = {
  cyrillic: "ru", devanagari: "hi", hangul: "ko", kanji: "ja", hiragana: "ja", katakana: "ja", taiwanese: "zh-Hant", farsi: "fa", bengali: "bn",
};

/** Open families that are often asked for and need the network, by the bundled family that is nearest. */
// biome-ignore format: a table
export const UNBUNDLED_FAMILIES: Record<string, string> = {
  Lora: "Merriweather, PT Serif, Source Serif 4, Source Serif Pro, Spectral, Newsreader",
  "EB Garamond": "Crimson Text, Crimson Pro, Libre Caslon Text, Cardo", "Bodoni Moda": "Libre Bodoni", "Roboto Slab": "Bitter, Arvo, Zilla Slab",
  "Open Sans": "Source Sans 3, Source Sans Pro, PT Sans, Fira Sans, Ubuntu", "DM Sans": "Work Sans, Karla, Mulish, Urbanist",
  Roboto: "Barlow, Libre Franklin, Public Sans, Titillium Web", Lexend: "Atkinson Hyperlegible", Oswald: "Barlow Condensed, Roboto Condensed, Fjalla One", Jost: "Josefin Sans",
  "JetBrains Mono": "Source Code Pro, Roboto Mono, Inconsolata", Fredoka: "Baloo 2", "Patrick Hand": "Comic Neue",
};

/** Families that are sold, or come with a system, by the bundled family that is nearest to them. */
// biome-ignore format: a table
export const CLOSED_FAMILIES: Record<string, string> = {
  Inter: "Helvetica, Helvetica Neue, Helvetica Now, Neue Haas Grotesk, Arial, SF Pro, SF Pro Display, SF Pro Text, San Francisco, Söhne, Graphik, Suisse, Akzidenz Grotesk, Univers, Aktiv Grotesk, Founders Grotesk, GT America, Maison Neue, Neue Montreal, Aptos",
  Montserrat: "Gotham, Proxima Nova, Brandon Grotesque", Jost: "Futura, Futura PT, Century Gothic", Poppins: "Avant Garde, Gilroy, Sofia Pro, Product Sans, Euclid Circular",
  Figtree: "Avenir, Avenir Next, Circular Std, GT Walsheim", "DM Sans": "Satoshi, General Sans, Aeonik", "Open Sans": "Segoe UI, Frutiger, Myriad, Myriad Pro, Verdana, Tahoma, Lucida Grande",
  Lato: "Calibri, Gill Sans, Trebuchet, Trebuchet MS, Optima", "IBM Plex Sans": "DIN, DIN Pro, Franklin Gothic", Anton: "Impact, Druk, Haettenschweiler", "League Gothic": "Trade Gothic, Knockout",
  "Archivo Black": "Arial Black", Nunito: "Arial Rounded, SF Pro Rounded, VAG Rounded, Gotham Rounded", Syne: "Clash Display, Monument Extended", Orbitron: "Eurostile, Microgramma, Bank Gothic",
  Lora: "Georgia, Times, Times New Roman, Cambria, Tiempos, Charter", "EB Garamond": "Garamond, Adobe Garamond, Sabon, Caslon, Palatino, Minion, Minion Pro, Bembo",
  "Libre Baskerville": "Baskerville", "Bodoni Moda": "Didot, Bodoni", "Playfair Display": "Canela", Cinzel: "Trajan, Trajan Pro", Fraunces: "Cooper Black, Recoleta, Windsor", "Roboto Slab": "Rockwell, Museo Slab, Clarendon",
  "JetBrains Mono": "SF Mono, Menlo, Monaco, Consolas, Berkeley Mono, Operator Mono", "Courier Prime": "Courier, Courier New, American Typewriter",
  "Patrick Hand": "Comic Sans, Comic Sans MS, Chalkboard SE", "Permanent Marker": "Marker Felt", "Kaushan Script": "Brush Script", "Great Vibes": "Zapfino, Edwardian Script, Snell Roundhand", Kalam: "Papyrus, Bradley Hand",
};
