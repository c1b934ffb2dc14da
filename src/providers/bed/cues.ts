import type { Entry, Vocabulary } from "../matching/match.ts";
import { GENRE_SYNONYMS } from "./genre-cues.ts";
import type { MoodName } from "./moods.ts";

export interface Cue extends Entry {
  key: MoodName;
  /** For its description: how else it feels, and what it is good for. */
  suits: string;
}

/** `names` are a mood's genre and its defining feelings; `tags` are looser feelings, instruments and uses. */
// biome-ignore format: a table
export const CUES: readonly Cue[] = [
  { key: "corporate",
    suits: "positive, motivational, professional, neutral; for business, news, property and explainers",
    names: "business, professional, news, corporate tech, corporate technology, inspiring corporate, uplifting corporate, upbeat corporate, optimistic corporate, corporate piano, serious neutral, serious trustworthy",
    tags: "confident, clean, modern, optimistic, positive, motivational, inspiring, inspirational, uplifting, upbeat, polished, steady, neutral, trustworthy, trust, assured, forward, progress, growth, success, explainer, demo, product, presentation, pitch, startup, company, brand, walkthrough, tutorial, onboarding, training, webinar, finance, investor, report, b2b, enterprise, marketing, commercial, testimonial, case study, real estate, informative, educational, announcement, conference, keynote, recruiting, healthcare, motivating, momentum, law firm, property, realtor, listing, money, investing, career, interview",
    traits: "light, mid tempo, subtle, reassuring" },
  { key: "upbeat",
    suits: "happy, cheerful, energetic, feel-good; for a party, birthday, celebration, summer, travel or highlights",
    names: "uplifting, optimistic, happy, pop, feel good, joyful, sunny, celebratory, upbeat pop, indie pop, uptempo, happy piano, upbeat piano",
    tags: "bright, positive, cheerful, energetic, energy, exciting, excited, lively, vibrant, catchy, fun, celebration, summer, launch, promo, ad, advert, social, reel, tiktok, instagram, youtube, vlog, sale, highlight, recap, montage, clap, stomp, anthem, anthemic, youthful, fresh, motivational, triumphant, festive, peppy, carefree, joy, jingle, birthday, victory, win, travel, vacation, holiday, beach, tropical, shopping, unboxing, makeover, steelpan",
    traits: "fast, driving, punchy, confident" },
  { key: "tech",
    suits: "sleek, focused; for science, technology and explainers",
    names: "technology, minimal tech, minimal electronic, minimal techno, ambient tech, soft electronic, subtle electronic, light electronic, gentle electronic, calm electronic, ambient electronic, electronica",
    tags: "subtle pulse, soft pulse, gentle pulse, minimal, minimalist, restrained, modern, sleek, digital, futuristic, innovation, innovative, ai, saas, software, app, developer, dev, code, coding, data, science, scientific, precise, pulse, synth, electronic, arpeggio, arp, pluck, plucky, glitch, glitchy, clean, premium, glassy, high end, focused, smart, product, demo, fintech, crypto, cloud, api, engineering, technical, feature, changelog, dashboard, robot, analytical, reveal, experiment, laboratory, medical, infographic",
    traits: "confident, subtle, light, steady, understated, curious" },
  { key: "piano",
    suits: "soft, peaceful, soothing, tender, elegant, in a light classical style; for a lullaby, a nursery, luxury or a reflective story",
    names: "calm, solo piano, calm piano, soft piano, gentle piano, quiet piano, felt piano, minimal piano, neoclassical",
    tags: "gentle, quiet, soft, peaceful, tender, delicate, intimate, elegant, prayer, scripture, thoughtful, contemplative, reflective, serene, soothing, relaxing, graceful, simple, lullaby, narration, luxury, refined, classical, pensive, sophisticated, slow, bedtime, baby, newborn, nursery, reassuring, comforting, caring, clinic, relaxed, fine dining, winter",
    traits: "sparse, minimal, warm, subtle" },
  { key: "emotional",
    suits: "heartfelt, romantic, tender, sentimental, nostalgic; for a wedding, love story, family memories or a documentary",
    names: "hopeful, heartfelt, inspiring, inspirational, heartwarming, touching, sentimental, romantic, slow dance, emotive, piano strings, emotional piano, inspiring piano, hopeful piano, warm piano, inspiring cinematic, emotional cinematic, hopeful cinematic, calm cinematic, soft cinematic, gentle cinematic, warm cinematic, subtle cinematic, quiet cinematic, calm orchestral, soft orchestral, warm orchestral, gentle orchestral, light orchestral, romantic orchestral, pastoral orchestral, light orchestra, romantic orchestra",
    tags: "warm, moving, uplifting, hope, love, wedding, nostalgic, tender, sincere, human, story, storytelling, documentary, charity, nonprofit, family, memories, gratitude, tribute, journey, swell, strings, beautiful, wonder, anniversary, graduation, mission, farewell, romance, bride, proposal, vows, engagement, reunion, adoption, recovery, compassionate, pastoral",
    traits: "building, gentle, slow, cinematic" },
  { key: "ambient",
    suits: "peaceful, relaxing, soothing; for meditation, yoga, spa, sleep, space and nature",
    names: "atmospheric, meditation, meditative, ethereal, dreamy, soundscape, drone, ambience, new age, calm ambient, space documentary, ambient pad, cinematic ambient",
    tags: "pad, calm, floating, airy, spacious, space, peaceful, relaxing, soothing, serene, tranquil, zen, spa, yoga, sleep, wellness, mindfulness, breathing, texture, atmosphere, nature, weightless, evolving, soft, cosmic, underwater, shimmering, drifting, ocean, celestial, massage, healing, stretching, landscape, timelapse, astronomy, spiritual",
    traits: "slow, warm, gentle, minimal, subtle, quiet" },
  { key: "lofi",
    suits: "laid-back, cozy, jazzy; for study, a cafe or lounge",
    names: "chill, chillhop, chillout, laid back, jazzy, downtempo, lofi hip hop, chill hip hop, chill beat, mellow beat, lofi piano, lofi beat, jazzhop",
    tags: "mellow, relaxed, elevator, study, cozy, cosy, coffee, cafe, lounge, dusty, vinyl, rhodes, easygoing, lazy, late night, rainy, smooth, casual, trip hop, podcast, stream, focus, soulful, easy, sleepy, reading, homework, brunch, chilled, makeup, skincare",
    traits: "warm, slow, soft, nostalgic" },
  { key: "electronic",
    suits: "high-energy EDM and house; for a workout, the gym, sports, a runway or a party",
    names: "edm, dance, house, techno, electro, club, trance, future bass, deep house, electropop, synthpop, driving electronic, energetic electronic, upbeat electronic, driving synth, four on the floor, workout",
    tags: "synth, driving, energetic, energy, high energy, pulse, pumping, hype, workout, fitness, gym, sport, party, festival, fast, punchy, drop, adrenaline, upbeat, gaming, esports, racing, fashion, sizzle, kinetic, dynamic, intense, propulsive, powerful, aggressive, beat, hiit, cardio, running, cycling, spin, aerobics",
    traits: "modern, bold, futuristic, dark" },
  { key: "cinematic",
    suits: "heroic, triumphant, majestic, powerful; for adventure, fantasy, battle, history and sports",
    names: "epic, action, trailer, orchestral, orchestra, heroic, dramatic, majestic, film score, blockbuster, symphonic, epic cinematic, stadium anthem, sports anthem, big drums, war drums",
    tags: "strings, brass, horns, powerful, grand, triumphant, adventure, adventurous, courageous, glorious, expedition, battle, sweeping, soaring, climax, crescendo, movie, teaser, fantasy, pounding, bold, rising, build, taiko, reveal, awe, legendary, monumental, history, historical, war, empire, championship, victory, summit, patriotic, pirate, knight",
    traits: "big, intense, huge" },
  { key: "tense",
    suits: "ominous, serious, urgent; for suspense, a thriller, true crime, a chase or a countdown",
    names: "tension, chase, suspense, suspenseful, dark, ominous, thriller, menacing, sinister, foreboding, anxious, uneasy, horror, dread, dark cinematic, tense cinematic, cinematic tension, cinematic suspense, dark pulse, dramatic tension, true crime, tense electronic, tense minimal",
    tags: "urgent, urgency, danger, threat, crime, investigation, investigative, ticking, countdown, brooding, serious, scary, heist, hacker, cybersecurity, breach, crisis, nervous, gritty, pressure, problem, unsettling, weighty, grim, bleak, heartbeat, warning, spy, stakes, anticipation, penalty, shootout, predator, hunt, storm, disaster, debt, courtroom, drama, trial, interrogation, espionage, forensic, murder",
    traits: "low, pulse, building, drone, dramatic" },
  { key: "playful",
    suits: "happy, light-hearted, whimsical, funny; for kids and children, cartoons, pets, comedy, cooking or a quiz",
    names: "quirky, bouncy, whimsical, fun, funny, comedy, comedic, silly, cute, cheeky, cartoon, kids, children, lighthearted, goofy, mischievous, sneaky, comic, cartoon orchestra, whimsical orchestra, playful orchestra, whimsical orchestral, playful orchestral, game show, nursery rhyme, nursery tune, toddler",
    tags: "cheerful, happy, pizzicato, marimba, ukulele, xylophone, glockenspiel, pet, toy, friendly, jaunty, curious, animated, animation, perky, charming, humorous, witty, puppy, cooking, quiz, plucky, toddler, preschool, kindergarten, classroom, kitten, blooper, baking, trivia, thinking, fairy tale, storybook, food",
    traits: "light, bright, upbeat" },
  { key: "acoustic",
    suits: "light, happy, rustic, homely, pastoral; for cooking, travel, crafts and the outdoors",
    names: "folk, folky, acoustic guitar, indie folk, strummed, fingerpicked, fingerstyle, campfire, mellow guitar, relaxed guitar, calm guitar, upbeat acoustic, happy acoustic, soft guitar, gentle guitar, warm guitar, tender guitar, simple guitar, classical guitar, solo guitar",
    tags: "guitar, organic, warm, friendly, rustic, homey, wholesome, handmade, travel, road trip, outdoors, lifestyle, earthy, natural, indie, farm, craft, diy, approachable, welcoming, recipe, community, bakery, garden, gardening, camping, hiking, countryside, picnic, homely, breezy, pastoral, morning routine, renovation, farmhouse, whistling",
    traits: "light, gentle, happy, sunny, relaxed" },
  { key: "sad",
    suits: "somber, solemn, serious, emotional; for a memorial, loss or a grave documentary",
    names: "melancholy, melancholic, somber, sombre, mournful, sorrowful, bittersweet, wistful, grief, tragic, lonely, sad piano, melancholic piano, melancholy piano, somber piano, poignant, solemn, war memorial",
    tags: "serious, serious documentary, grave, weighty, cello, loss, memorial, funeral, reflective, heartbreak, regret, longing, sorrow, sadness, emotional, goodbye, remembrance, mourning, tragedy, illness, grieving, elegy, lament, doomed, gloomy, heartbreaking, tearjerker, obituary, sobering, homelessness",
    traits: "slow, quiet" },
  { key: "mystery",
    suits: "eerie, spooky, mystical, magical; for mystery, Halloween, the ancient and the unknown",
    names: "mysterious, eerie, dark ambient, dark drone, dark pad, dark atmospheric, haunting, enigmatic, spooky, creepy, mystical, enchanted, ominous drone",
    tags: "curious, intrigue, intriguing, moody, magical, magic, secret, unknown, puzzle, noir, sci fi, shadowy, ghostly, halloween, alien, discovery, otherworldly, ancient, ruins, tomb, cave, legend, myth, haunted, ghost, whodunit, magic show",
    traits: "slow, ambient, drone, low, space, atmospheric" },
  { key: "hiphop",
    suits: "bold, punchy; for sports, street and fashion",
    names: "trap, rap beat, urban, 808, hip hop beat, trap beat",
    tags: "swagger, street, streetwear, sneaker, beat, attitude, edgy, basketball, hard hitting, skate, skateboarding, boxing",
    traits: "confident, dark, bold, punchy, heavy" },
  { key: "funk",
    suits: "groovy, fun 70s funk and disco; for food, fashion and promos",
    names: "funky, groovy, disco, nu disco, upbeat funk, upbeat funky, funky groove",
    tags: "groove, sassy, strut, stylish, bassline, soul, swagger, 70s, 1970s, seventies, wah",
    traits: "upbeat, confident, fun, retro" },
  { key: "synthwave",
    suits: "nostalgic, driving; for night drives and neon",
    names: "retrowave, outrun, 80s, 1980s, eighties, cyberpunk, vaporwave, retro synth, retro electronic, chillwave, 80s synth, 80s synth pop, 80s pop, eighties pop, 1980s pop, retro futuristic",
    tags: "retro, neon, night drive, futuristic, sci fi, analog, vhs",
    traits: "driving, nostalgic, dark, pulse, arpeggio, electronic" },
  { key: "chiptune",
    suits: "fun; for arcade games",
    names: "8 bit, 16 bit, arcade, retro game, video game, pixel, game boy, nes",
    tags: "game, platformer",
    traits: "retro, playful, upbeat, fun" },
];

/** Version 0.1.0 read its prompts with this, so its beds are restored by it. */
export const FIRST_VOCABULARY: Vocabulary = {
  filler: `music musical bgm bed background underscore track tune song soundtrack score audio sound instrumental
    loop loopable cue piece theme backing royalty free stock video clip intro outro opener opening
    ending end bpm tempo second minute min key major minor melody voiceover voice vo narrator speech dialogue
    talking mood level volume mix mid`,
  modifiers: "unobtrusive sparse moderate upbeat catchy building seamless fade",
  synonyms: {
    "lo fi": "lofi",
    "lofi jazz": "lofi jazzy",
    "jazz hop": "jazzhop",
    "jazz chords": "jazzy",
    "light swing": "swung",
    "swing feel": "swung",
    drumless: "non drum",
    beatless: "non beat",
    "vocals off": "instrumental",
    "rain sounds": "recording",
    "nature sounds": "recording",
    "voice over": "voiceover",
    "bass drop": "drop",
    "in house": "company",
    "lounge house": "lounge chillout",
    "chill house": "chillout",
    "tropical house": "tropical summer",
    "open house": "real estate",
    "house tour": "real estate",
    "home tour": "real estate",
    "first dance": "romantic",
    "street food": "food",
    "new year countdown": "celebration",
    "electric piano": "rhodes",
    "bass guitar": "bassline",
    "steel drum": "steelpan",
    "drum and bass": "dnb",
    "drum n bass": "dnb",
    "r b": "rnb",
    "k pop": "kpop",
    "j pop": "jpop",
    "big band": "bigband",
    "marching band": "march",
    "national anthem": "hymn",
    "happy birthday": "carol",
    "jingle bells": "carol",
    "a cappella": "acapella",
    "middle eastern": "arabic",
    "music box": "musicbox",
    "distorted guitar": "rock",
    "slide guitar": "blues",
    "string quartet": "quartet",
    "white noise": "recording",
  },
};

// That one hid a style behind a feeling.
const { "tropical house": _, ...keptSynonyms } = FIRST_VOCABULARY.synonyms ?? {};

export const VOCABULARY: Vocabulary = {
  ...FIRST_VOCABULARY,
  synonyms: { ...keptSynonyms, ...GENRE_SYNONYMS },
};

/** Names of moods that are styles. They outweigh feelings: "sad chiptune" is chiptune. */
export const STYLE_WORDS = "edm techno trance hop trap lofi funk disco synthwave chiptune";

/** What the music is for, and what every bed does. These may pick a mood, and are never unmet. */
export const ANY_BED = `build building gradually gently steady chord pattern vibes paced driven listening unobtrusive
  broadcast data essay gaming healthcare retail travel typography visualisation visualization workout ad advert announcement app brand campaign changelog commercial company conference demo developer
  documentary explainer feature film fintech highlight keynote launch marketing montage onboarding pitch podcast
  presentation product promo recap reel reveal saas sale show social software startup story teaser tutorial update
  vlog walkthrough webinar youtube tiktok instagram narration vo room leaves sit morning evening afternoon sunrise
  spring autumn winter holiday year review shop store runway exercise lesson class tour tribute thank finale sense
  sounding moving atmosphere soundscape wash future quiz thinking productive focus fashion cut`;

/** What is true of any bed in a mode, if it is played softly or hard. */
export const CHARACTER = {
  major: {
    soft: "cozy cosy relaxed unhurried thoughtful friendly trustworthy reassuring airy spacious chill classy restrained",
    hard: "cheerful lively fun bubbly confident friendly energy",
  },
  minor: {
    soft: "thoughtful nostalgic deep measured restrained weighty",
    hard: "intense confident weighty energy deep",
  },
};

/** Tags that point to a mood, though its bed has no such sound. */
export const ONLY_SUGGESTED = "drop vinyl stomp glitch glitchy heartbeat";

/** The feelings that decide between major and minor, for a genre that can have either. */
export const FEELINGS = {
  major: "bright happy uplifting optimistic hopeful inspiring positive cheerful sunny summer warm triumphant",
  minor: "dark moody gritty ominous tense sad melancholic gloomy brooding serious mysterious",
};
export const EITHER_MODE = "tech lofi electronic synthwave cinematic hiphop chiptune";

/** With one of these and no bright feeling, a mood in major is the wrong one, whatever the scene: "pet memorial". */
export const GRAVE = `eerie creepy spooky haunting sinister ominous menacing scary horror unsettling uneasy nervous tense
  suspense suspenseful sad somber sombre mournful grief tragic funeral memorial elegy lament doomed gloomy heartbreaking
  melancholic melancholy interrogation haunted grieving anxious`;

/** Names of dance music that mean something else beside a word that is foreign to it: "lake house", "book club". */
export const EVERYDAY_NAMES = "house club driving";
export const KINDS_OF_HOUSE =
  "deep progressive melodic acid organic tropical summer sunset lounge piano afro night";

/** A request with a hushed word and no rousing one is not for a mood that is played hard. */
export const HUSHED =
  "calm soft gentle quiet subtle restrained understated unobtrusive sparse delicate soothing peaceful pastoral";
export const ROUSING =
  "epic dramatic trailer energetic upbeat punchy driving climax powerful intense dance funk funky hype action playful";

/** Genres, traditions, instruments and voices that no everyday mood can pass for. A genre answers some of them. */
export const UNPLAYABLE = `vocal vocalist singer singing sung sing lyric rapper rapping chant acapella cappella
  opera operatic aria soprano tenor humming yodel beatbox gospel hymn carol christmas xmas karaoke remix rock
  metal metalcore punk grunge emo hardcore postrock shoegaze surf rockabilly thrash shred djent grungy riff jazz bebop
  swing bigband dixieland ragtime blues bluegrass country western honky reggae ska dub dancehall reggaeton calypso
  salsa samba bossa tango mambo rumba cumbia bachata merengue mariachi flamenco latin fado polka waltz march
  klezmer gypsy balkan celtic irish scottish shanty medieval renaissance baroque gregorian fugue sonata concerto
  symphony quartet minuet ballet circus cabaret barbershop motown rnb kpop jpop dubstep dnb breakbeat jungle drill
  grime phonk hardstyle gabber psytrance hyperpop industrial afrobeat afrobeats amapiano african tribal arabic
  persian turkish greek indian bollywood bhangra raga carnatic chinese japanese korean asian oriental hawaiian
  caribbean brazilian cuban mexican spanish italian french russian andean nordic viking egyptian tibetan mongolian
  ethnic traditional gamelan zydeco viola mandolin bagpipe tabla oud shamisen erhu guzheng duduk didgeridoo
  handpan theremin oboe bassoon kazoo djembe castanet gong bowl lute bouzouki balalaika binaural guqin pipa dizi
  yangqin gayageum kora mbira sarod santoor bansuri ney qanun zither dulcimer charango ocarina panpipe bandoneon
  nasheed qawwali mantra sertanejo forro pagode dangdut enka corrido soca highlife birdsong recording mozart
  beethoven bach chopin vivaldi debussy tchaikovsky satie beatles band ensemble trio oompah tavern twenties
  thirties forties fifties sixties 1920s 1930s 1940s 1950s 1960s slideguitar tinwhistle bodhran darbuka rocknroll
  conjunto banda benga gnawa dabke baile sludge burlesque bolero exotica krautrock secondline ballpark
  batucada doowop charleston vaudeville fairground carousel`;
