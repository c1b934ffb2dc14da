import type { Entry } from "../matching/match.ts";
import type { GenreName } from "./moods.ts";

export interface GenreCue extends Entry {
  key: GenreName;
  /** For its description: how it feels, and what it is good for. */
  suits: string;
  /** Words that find it even as a use, when nothing else is asked for. */
  scenes?: string;
  /** Instruments and kindred styles that it lacks. Beside its name they are reported, and cause no miss. */
  near?: string;
}

/** `names` ask for a genre outright, `tags` are the instruments and scenes that suggest it, and `traits` are true of it. */
// biome-ignore format: a table
export const GENRE_CUES: readonly GenreCue[] = [
  { key: "jazz",
    suits: "smooth, cozy, smoky, classy; for a cafe, restaurant, bar or lounge, or late at night",
    names: "swing jazz, cool jazz, jazz ballad, walking bass",
    tags: "saxophone, sax, cocktail lounge", scenes: "jazz", near: "trio blues bebop cabaret fifties sixties",
    traits: "quartet, ensemble, swing, brushes, mellow, romantic, elegant, sophisticated, cocktail, dinner, coffee, laid back, easy, jazzy" },
  { key: "bigband",
    suits: "brassy, glamorous, upbeat, vintage; for a casino, a gala or a show",
    names: "swing, big band jazz, big band swing, swing band, upbeat jazz, lively jazz, fast jazz, energetic jazz, brassy jazz, upbeat swing jazz, lindy hop, jitterbug, 1930s, 1940s, 1920s jazz, twenties jazz, speakeasy jazz",
    tags: "vegas, speakeasy", near: "1920s twenties charleston dixieland cabaret fifties",
    traits: "jazz, jazzy, upbeat, retro, dance, showbiz, swanky, orchestra" },
  { key: "ragtime",
    suits: "vintage, playful, comic; for a silent film, a saloon or a slapstick chase",
    names: "rag time, stride piano, honky tonk piano, saloon piano, silent film piano, silent movie piano, 1920s piano, 1920s, roaring twenties, vaudeville",
    tags: "silent film, silent movie, saloon", near: "honky charleston western jazz",
    traits: "old, timey, retro, bouncy, upbeat, funny, comedy" },
  { key: "blues",
    suits: "gritty, swaggering, soulful; for a bar, a barbecue or a road trip",
    names: "bluesy, blues rock, twelve bar, 12 bar, chicago blues",
    tags: "harmonica", near: "slideguitar country jazz",
    traits: "riff, lazy, electric, dirty, smoky, laid back, swagger, bbq" },
  { key: "rocknroll",
    suits: "retro, upbeat, fun; for a diner, a dance or a vintage advert",
    names: "rockabilly, boogie, boogie woogie, jive, 1950s, 50s, fifties, 1950s rock, 50s rock, fifties rock, sock hop",
    near: "doowop surf 1960s sixties swing", traits: "jukebox, jingle, old school, blues" },
  { key: "rock",
    suits: "energetic, aggressive, gritty, powerful; for sports, cars, action and workouts",
    names: "hard rock, stadium rock, arena rock, indie rock, classic rock, garage rock, alternative rock, alt rock, pop rock, rock anthem, rockguitar, power chords, guitar riff",
    near: "punk grunge grungy country", traits: "riff, electric, heavy, big, loud, edgy, upbeat, pumped up, anthemic, adrenaline, raw, swagger" },
  { key: "country",
    suits: "rustic, happy, twangy; for a farm, a ranch, a barbecue or a road trip",
    names: "bluegrass, hoedown, americana, country western, country folk, barn dance, square dance, hillbilly, appalachian",
    tags: "banjo, rodeo", scenes: "rodeo hoedown", near: "mandolin slideguitar honky rock pop blues",
    traits: "acoustic, folk, folksy, twang, picking, upbeat, southern, rural, dance" },
  { key: "western",
    suits: "dusty, dramatic, cinematic; for cowboys, the desert, a duel or a showdown",
    names: "spaghetti western, wild west, old west, cowboy",
    scenes: "cowboy", near: "slideguitar", traits: "twang, standoff, tense, lonely, frontier, galloping, movie" },
  { key: "rnb",
    suits: "sultry, silky, romantic, mellow; for beauty, fashion and late nights",
    names: "soul, neo soul, slow jam, soul ballad",
    tags: "sensual, sultry, sexy, seductive", near: "motown jazz pop", traits: "soulful, chill, laid back, warm, love, ballad" },
  { key: "reggae",
    suits: "sunny, chill, Jamaican; for the beach, an island or summer",
    names: "roots reggae, jamaican, caribbean, rocksteady",
    tags: "steelpan", scenes: "reggae", near: "dub ska calypso", traits: "tropical, relaxed, easygoing, skank, feel good, happy, cheerful" },
  { key: "dnb",
    suits: "high-energy, driving, electronic; for racing, gaming and extreme sports",
    names: "liquid dnb, breakbeat", near: "jungle", traits: "rolling, energetic, adrenaline, intense, upbeat, edm, dance" },
  { key: "christmas",
    suits: "jolly, merry, cozy, warm; for the holidays, winter and gifts",
    names: "xmas, christmassy, yuletide, christmas swing, christmas jazz, christmas jingle, sleighbell",
    tags: "santa claus, sleigh", scenes: "christmas xmas", near: "pop bigband",
    traits: "cosy, magical, seasonal, snowy, upbeat, twinkling, sparkling, jazzy" },
  { key: "percussion",
    suits: "energetic, busy, punchy; for kinetic typography, sports and fast cuts",
    names: "", near: "tribal drumline", traits: "rhythm, upbeat, driving, stomp, tick, taiko" },
  { key: "waltz",
    suits: "elegant, romantic, classical; for a ball, a wedding or a period story",
    names: "viennese, valse, viennese waltz", scenes: "waltz", near: "fairground carousel ballet minuet",
    traits: "dance, lilting, whimsical, charming, sweeping, orchestral" },
  { key: "musette",
    suits: "charming, romantic, nostalgic; for Paris, a bistro, a trattoria, food and travel",
    names: "french, parisian, italian, french waltz, italian waltz, accordion waltz, parisian waltz",
    tags: "accordion, paris, trattoria", near: "mandolin", traits: "lively, love, restaurant, cooking, street, whimsical, european, folk" },
  { key: "baroque",
    suits: "stately, refined, classical; for a palace, a museum or a period drama",
    names: "rococo", tags: "harpsichord", near: "concerto quartet",
    traits: "ensemble, elegant, regal, royal, courtly, lively, aristocratic" },
  { key: "quartet",
    suits: "refined, romantic, graceful chamber music; for a wedding, a gala or luxury",
    names: "chamber music, chamber strings, classical strings, classical violin, string ensemble, string trio",
    tags: "violin", near: "trio viola", traits: "stately, sophisticated, ceremony, formal, tender" },
  { key: "march",
    suits: "patriotic, military, ceremonial, triumphant; for a parade or a ceremony",
    names: "marching, brass band, military band, military march, fight song",
    tags: "parade, fanfare, military, boot camp, fife", near: "drumline", traits: "rousing, stately, heroic, grand, victory, upbeat" },
  { key: "oompah",
    suits: "silly, goofy, funny, bouncy; for comedy, clowns, bloopers or a beer festival",
    names: "polka, oom pah, circus, circus march, bavarian, oktoberfest, comedy march, clown",
    tags: "tuba", scenes: "circus oktoberfest", near: "fairground kazoo",
    traits: "comedic, comical, playful, quirky, whimsical, clumsy, slapstick, wacky, german, upbeat, carnival" },
  { key: "sacred",
    suits: "sacred, reverent, choral; for a cathedral, a ceremony or a gothic scene",
    names: "choral, chorale, church music, hymn, liturgical, cathedral music",
    tags: "choir, organ, pipeorgan, cathedral", traits: "holy, angelic, heavenly, ethereal, spiritual, majestic, religious" },
  { key: "bossa",
    suits: "smooth, sunny, breezy; for a cafe, a lounge, a pool or travel",
    names: "bossa nova, bossanova, brazilian, bossa jazz, brazilian jazz, latin jazz, latin lounge",
    near: "samba", traits: "latin, jazz, jazzy, mellow, laid back, elevator, beach, summer, romantic, acoustic, easy" },
  { key: "salsa",
    suits: "festive, lively, Cuban; for a dance, a party or food",
    names: "latin, latino, cuban, mambo, afro cuban, latin dance",
    tags: "cuba, havana", near: "caribbean rumba jazz", traits: "spicy, fiesta, upbeat, tropical, fiery, brassy" },
  { key: "jig",
    suits: "lively Irish folk; for a pub, a tavern, a ship or pirates",
    names: "irish, celtic, shanty, sea shanty, ceilidh, gaelic, scottish, tavern, irish folk, celtic folk",
    tags: "fiddle, ireland", near: "reel hornpipe bagpipe tinwhistle bodhran mandolin",
    traits: "dance, sailor, nautical, jaunty, rowdy, merry, upbeat, fantasy, drinking" },
  { key: "medieval",
    suits: "rustic, courtly; for a castle, a tavern, a fair or a fantasy game",
    names: "renaissance, mediaeval, middle ages, bard, minstrel, medieval tavern, fantasy tavern",
    near: "lute dulcimer celtic", traits: "folk, village, market, feast, banquet, rpg" },
  { key: "african",
    suits: "joyful, earthy, rhythmic; for a safari, wildlife or travel",
    names: "africa, west african", near: "djembe kora mbira balafon", traits: "tribal, savanna, upbeat, polyrhythmic" },
  { key: "japanese",
    suits: "zen, serene, meditative; for a garden, a temple or a tea ceremony",
    names: "japan, zen koto", tags: "koto, shakuhachi, kyoto, tea ceremony", near: "shamisen", traits: "asian, pentatonic, ancient, tranquil" },
  { key: "chinese",
    suits: "graceful, festive; for Lunar New Year, a celebration, food or travel",
    names: "lunar new year, asian, east asian, oriental", near: "guzheng guqin erhu pipa dizi yangqin gong",
    traits: "zither, ancient, festival, elegant" },
  { key: "indian",
    suits: "warm, flowing, meditative; for yoga, a festival, food or travel",
    names: "raga, hindustani, indian classical", tags: "sitar, diwali, holi, india", near: "tabla bansuri sarod santoor tanpura",
    traits: "joyful, spiritual, festive" },
  { key: "arabic",
    suits: "Arabian, mysterious; for a desert, a bazaar or travel",
    names: "arabian, arab, middle east, egyptian, moroccan, turkish, belly dance",
    tags: "egypt, morocco, marrakech, istanbul, cairo, dubai, souk, bazaar, ramadan, eid",
    near: "oud ney qanun kanun darbuka duduk persian", traits: "souk, market, exotic, ancient, dance" },
];

export const GENRE_SYNONYMS = {
  "post rock": "postrock",
  "rock and roll": "rocknroll",
  "rock n roll": "rocknroll",
  "rock roll": "rocknroll",
  "rhythm and blues": "rnb",
  "r n b": "rnb",
  "drum bass": "dnb",
  "d b": "dnb",
  "doo wop": "doowop",
  "distorted guitar": "rockguitar",
  "distorted electric guitar": "rockguitar",
  "slide guitar": "slideguitar",
  "steel guitar": "slideguitar",
  "pedal steel": "slideguitar",
  "steel pan": "steelpan",
  "sleigh bell": "sleighbell",
  "hand drum": "conga",
  "french horn": "horn",
  "tin whistle": "tinwhistle",
  "penny whistle": "tinwhistle",
  "pan flute": "panpipe",
  "pipe organ": "pipeorgan",
  "church organ": "pipeorgan",
  "thumb piano": "kalimba",
  "jazz hip hop": "jazzhop",
  "haunted house": "haunted",
  "second line": "secondline",
  "warm up": "workout",
  "rock climbing": "climbing",
  "cross country": "outdoors",
  "organ donor": "healthcare",
  "organ donation": "healthcare",
  "organ transplant": "healthcare",
};

/** Names that mean something else before any noun that is foreign to them: "country club", "March update". */
export const COMMON_NOUNS = "country swing march salsa soul jig";
/** These mean something else only beside an unknown noun: "rock pool", "French lesson". */
export const AMBIGUOUS = `${COMMON_NOUNS} rock western latin french italian irish scottish african
  africa japanese japan chinese asian indian arabic arab egyptian turkish brazilian cuban caribbean jamaican`;
/** Forms of a name that never mean the genre. */
export const LOOKALIKES = /^(blue|rock(s|ed|ing)|swings|countries|souls|organs)$/;
/** True of every genre here, and a sign that the word before it names one. */
export const ANY_GENRE = `band traditional groove beat rhythm riff anthem jingle ballad number inspired influenced flavoured
  flavored authentic`;
/** Occasions that may colour any genre, and are reported. */
export const OCCASIONS = "christmas xmas circus tavern ethnic ensemble";
/** Beside a genre these ask for a blend that no bed is: "electro swing", "Indian pop". */
export const BLENDS = `pop electro electronic electronica house techno trance edm hop hiphop rap trap lofi chillhop funk disco
  synthwave chiptune fusion`;
/** With one of these, an instrument is a guest in that mood and suggests no genre: "epic choir", "sad violin". */
export const HOSTS = `${BLENDS} epic cinematic trailer orchestral ambient corporate tech acoustic funky groovy tense suspense
  battle anxious sad melancholic emotional inspiring hopeful lullaby piano`;
/** They turn a genre that can be played in minor. */
export const MINOR_GENRE =
  "spooky haunted haunting creepy eerie halloween gothic noir sinister melancholy wistful mournful somber pirate shanty";
