import { synonymsOf } from "../../core/intent/words.ts";
import type { Vocabulary } from "../matching/match.ts";

const FILLER = `sound sfx fx effect audio cue sample clip asset mp3 wav ogg foley shot oneshot stock royalty free
going goes go coming comes getting hear heard play plays playing made making makes`;

/** Words for any sound at all, and for the kind of film. They are no wishes. */
const ANY_SOUND = `accent tone note noise hit burst blast strike stab pulse swell sweep wash bed layer texture
ambience ambient atmosphere background flourish version variant alt key action event moment feedback response
signal indicator emphasis punctuation gesture level volume corporate documentary editorial explainer promo
commercial social media graphics tiktok youtube tech techy end realistic real`;

/** How a sound is shaped. */
const QUALITIES = `loop tail decay reverb echo attack transient flurry run
series sequence stagger cascade chain rhythm rhythmic beat pattern pitch pitched frequency bass sub treble
rising falling ascending descending upward downward digital synth scifi retro analog analogue mechanical
organic tactile cartoon comedy comic game arcade pixel bit positive negative neutral upbeat
uplifting hopeful urgent eerie tension dull hollow gritty chunky crunchy glassy woody papery sparkly shiny
bubbly bouncy breathy dreamy magical melodic musical resonant layered filtered distorted reverse stereo mono
db hz lone continuous constant repeated repeating sustained rolling building
growing fading echoing ringing blowing howling crashing blaring wailing beeping buzzing humming whirring
crackling rumbling roaring flickering pulsing sweeping chirpy firm solid decisive confident quirky
lively energetic aggressive luxury luxe clinical precise
clicky cluster trail streak scatter flutter together apart past
speed speeding slowing accelerating broken barely audible almost thick weighty meaty beefy juicy silky velvet
buttery fat plush cozy glossy icy frosty sad angry nervous anxious excited exciting mysterious ethereal
triumphant celebratory festive whimsical silly funny goofy vintage old school lofi night day morning outside
outdoor indoor inside overhead nearby running sliding tonal atonal harmonic dense sparse evolving internal
inaudible springy rubbery plastic fiery brittle torrential enthusiastic insistent nostalgic ancient divine
grand majestic industrial acoustic percussive staccato legato damped dampened softened compressed saturated
detuned stylized stylised sparing staggered isolated discreet neat tidy rough raw harsh shrill piercing wobbly
fuzzy grainy wispy feathery fluffy fluid lush reassuring affirmative definitive emphatic assertive crispy
snappy instant immediate early late extended prolonged gradual incremental progressive sequential successive
consecutive random irregular regular continual occasional asmr six seven eight nine ten twice once
calming soothing relaxing peaceful sleepy electric energy resolve resolution suspense comedic meme collage`;

/** What a cue is for: the things on screen, and what they do. "Card-entrance pop" asks for no card. */
export const ON_SCREEN = `ui ux interface app screen window page tab menu modal panel card tile chip tag pill
badge button cta link icon logo brand wordmark lockup title headline heading subtitle caption label text word
letter character line row column list item bullet point dot node step element object shape box block grid
table chart graph bar number digit stat metric figure price score data code terminal command prompt cursor
mouse pointer input field form search result answer question message chat email file folder image frame scene
slide section chapter segment intro outro opening closing ending hook hero product feature demo video user
person people system status state task device phone computer camera map pin arrow ring circle star light glow
quote tagline name dashboard widget tooltip toast banner popup overlay layer avatar emoji sticker timeline
progress ai agent model transition reveal entrance entry exit enter appear appearance arrive arrival land
landing drop settle cut change swap switch shift move movement motion animation zoom pan push pull wipe fade
dissolve morph scale grow shrink expand open close start stop begin finish launch show highlight focus select
selection press release hold drag scroll flip turn spin fly lift rise fall draw build fill load update count
check mark match place stack flash break split merge connect connection save trigger activate shut pass travel
payoff climax finale pricing plan kpi percent percentage value total amount revenue growth profit loss cost
deal offer discount sale order cart customer client team test deploy commit request query server cloud network
database api log report doc post comment like follow subscribe share profile account login signup password
security setting option choice sidebar header footer carousel gallery thumbnail preview mockup browser website
site url diagram flow path route edge connector axis curve slice piece part puzzle pillar stage phase level
rank leaderboard deadline date year calendar schedule meeting mission goal target problem solution benefit
claim fact insight idea keyword phrase sentence paragraph typography callout annotation lower third endcard
orb particle beam ray gradient ribbon strip band border outline mask cutout montage comparison versus recap
summary verdict incoming outgoing export import handoff download upload receipt formula lateral weight stuck
stick reach climb cross shoot shake wiggle bloom seat dolly tilt orbit parallax unfold assemble collapse
emerge vanish replace remove insert engage engaged visualization visualisation checklist iphone android mobile
desktop laptop divider`;

/** Things with a sound of their own, which no other sound may stand in for. "Dolphin click" must not get a UI click. */
export const FOREIGN = `animal dog puppy cat kitten bird crow owl duck goose chicken rooster cow horse pig sheep
goat lion tiger bear wolf elephant monkey snake rattlesnake frog cricket cicada insect bee mosquito wasp beetle
whale dolphin seagull eagle parrot woodpecker dinosaur dragon monster zombie hoof bark meow growl purr baby
child kid woman man girl boy voice vocal speech tongue knuckle bone teeth tooth mouth lip throat stomach cough
sneeze snore scream gasp sigh whisper burp fart kiss chew car truck bus train subway tram motorcycle motorbike
bike bicycle tire tyre brake traffic airplane plane jet helicopter boat ship tractor quadcopter propeller engine
chainsaw drill jackhammer lawnmower blender kettle toaster washing dishwasher sewing toilet faucet shower coffee
espresso popcorn bacon egg carrot apple soda beer gum balloon gun gunshot pistol rifle shotgun basketball
football soccer tennis golf baseball bat bowling billiard hockey skateboard pong guitar banjo violin cello
saxophone flute bagpipe accordion harmonica didgeridoo sitar ukulele tabla music song jungle forest restaurant
cafe airport van scooter taxi toothbrush razor hairdryer vacuum cleaner wrench hammer saw axe shovel racket puck
cuckoo cannon artillery grenade fox deer donkey rat squirrel gorilla chimp turkey pigeon hen hyena leopard
crocodile shark penguin fish worm spider heel knee neck jaw singer singing rap opera kazoo tuba oboe clarinet
organ cowbell pepper onion cereal chewing eating drinking steak meat grill seal sleigh reindeer blinker wiper
sparrow robin blackbird canary budgie chick hawk matchstick geese grasshopper hamster otter dunk camel geiger
broom mop extinguisher squeegee squeaky zippo wheezy panting jaguar dragonfly radio lava magma turbine windmill
detector watercan honey`;

/** Each word on the left is what the library's traits say; those on the right are read as it. */
const ALIKE = {
  soft: "gentle, gently, softly, subtle, quiet, light, faint, delicate, muted, muffled, mellow, understated, low key",
  short: "brief, tiny, small, little, mini, micro",
  fast: "quick, quickly, rapid, rapidly, swift, speedy",
  big: "huge, massive, large, giant, powerful",
  cinematic: "epic, trailer, dramatic",
  distant: "far, far away, far off, faraway, distance",
  digital: "electronic, cyber",
  scifi: "sci fi, futuristic",
  dark: "ominous, sinister, menacing, foreboding, brooding",
  eerie: "creepy, spooky, haunted, haunting, scary, horror, unsettling",
  tension: "tense, suspenseful",
  magic: "magical",
  heavy: "weighty, hefty",
  smooth: "silky, velvet, velvety, buttery",
  airy: "breathy, wispy",
  old: "vintage, antique",
  notification: "notif",
  metal: "metallic",
  wood: "wooden",
  electric: "electrical",
  glitch: "glitchy",
  sparkle: "sparkly, twinkly",
  shimmer: "shimmery",
  success: "successful, successfully",
  whoosh: "woosh, whoosh by, swoosh by, wooosh",
  "8 bit": "8bit, chiptune",
  // Participles that no ending gives away.
  striking: "struck",
  throwing: "thrown",
  dealing: "dealt",
  shaking: "shaken",
  blowing: "blown",
  ringing: "rung",
  drawing: "drawn",
  // Read as themselves, so that their "light" is not taken for "soft".
  ...Object.fromEntries(
    ["light switch", "light sweep", "light flicker", "lights on", "lights off"].map((name) => [name, name]),
  ),
  "striking match":
    "light a match, light the match, light a candle, light the candle, light candles, candle being lit",
  "light bulb": "light bulb, lightbulb",
  bubble: "speech bubble",
  // Things that the library lacks, under words that it has.
  quadcopter:
    "drone flying, flying drone, camera drone, drone propeller, drone hovering, drone buzzing, drone overhead",
  child: "school ambience",
  motorboat: "speed boat, power boat",
  singing: "person whistling, man whistling, woman whistling, whistling a tune",
  panting: "heavy breathing, breathing heavily, out of breath",
  zippo: "lighter flick, lighter click, cigarette lighter, flick a lighter",
  detector: "smoke alarm",
  watercan: "watering can",
  wiper: "window wipe, windscreen wipe, windshield wipe",
  paper: "paper plane, paper airplane",
  typography: "kinetic type",
  data: "data bus",
  search: "search engine",
  message: "voice memo, voice note",
  clean: "apple style, apple like",
  shockwave: "shock wave",
  pulse: "sound wave, energy wave",
  "drag drop": "drag and drop",
  // In "thunder and rain" the first is the sound to find, and the second chooses among its variants.
  with: "and",
  for: "per",
  without: "minus",
  non: "less",
};

/** Each word on the left finds a sound. Those on the right are kinds of it, which get that sound and a report. */
export const KINDS = {
  car: "jeep, suv, van, minivan, taxi, cab, limo, limousine, sedan, hatchback, convertible, vehicle, automobile, camper, campervan, motorhome, 4x4, ferrari, porsche, lamborghini, mustang",
  truck: "pickup, semi, big rig, tanker, juggernaut",
  bus: "coach, minibus, shuttle bus",
  train: "tram, streetcar, locomotive, metro, monorail, shinkansen, tube train, sleeper train",
  ship: "ferry, liner, tugboat, tug, steamer, steamboat, steamship, freighter, barge, trawler, yacht, cargo ship",
  plane: "jumbo",
  dog: "retriever, golden retriever, labrador, terrier, beagle, poodle, husky, bulldog, collie, spaniel, chihuahua, dachshund, pug, corgi, rottweiler, german shepherd, sheepdog, hound, pup, doggy",
  horse: "stallion, mare, foal, colt, racehorse, steed",
  cow: "calf, heifer",
  sheep: "ewe",
  duck: "duckling",
  frog: "toad, bullfrog",
  monkey: "chimp, chimpanzee, ape, baboon, macaque, gibbon",
  bird: "sparrow, robin, blackbird, canary, budgie, finch, wren, lark, skylark, nightingale, thrush, starling, warbler, cardinal, bluebird",
  crowd:
    "audience, spectators, onlookers, supporters, fans, guests, attendees, delegates, parents, colleagues, coworkers, employees, congregation, villagers, passengers, commuters, travellers, travelers, shoppers, tourists, visitors, diners, vendors, students, graduates, people, everyone",
  "crowd ambience":
    "mall ambience, station ambience, office ambience, museum ambience, gallery ambience, conference ambience, bar ambience, canteen ambience, supermarket ambience, store ambience, shop ambience, campus ambience, festival ambience, hall ambience, square ambience, plaza ambience",
  footsteps: "steps, strides, boots, feet, strolling, pacing, trudging, striding",
  talking: "chatting, mingling, gossiping, conversing, networking",
  fire: "blaze, inferno, firepit, hearth",
  paper:
    "contract, paperwork, letter, envelope, newspaper, magazine, cheque, poster, leaflet, flyer, ticket, napkin, wrapper, page",
  cloth: "silk, satin, linen, dress, gown, skirt, cape, robe, bedsheet, duvet, scarf, sari",
  motorbike: "superbike, harley",
  sword: "cutlass, rapier, scimitar, broadsword",
  printer: "photocopier, copier",
  shovel: "trowel, hoe",
  cheering: "going wild, celebrating",
};

export const VOCABULARY: Vocabulary = {
  filler: FILLER,
  modifiers: QUALITIES,
  context: `${ANY_SOUND} ${ON_SCREEN}`,
  foreign: FOREIGN,
  synonyms: synonymsOf(ALIKE),
  // Cue names run their words and numbers together: "ButtonClick", "pop2".
  terms: (text) =>
    [...text.matchAll(/[a-z\d]+/gi)].flatMap(({ 0: word, index: start }) => {
      const as = word.replace(/(?<=[a-z]{3})(?=[A-Z][a-z])|(?<=[a-zA-Z]{3})(?=\d)/g, " ");
      return as === word ? [] : { start, end: start + word.length, as };
    }),
};
