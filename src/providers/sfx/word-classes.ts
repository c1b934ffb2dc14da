// Classes of words, by how they bear on a sound whose name stands beside them.

/** Things on screen that are also solid, and so may be what makes a sound: "sizzling pan". */
export const OBJECTS = `pan receipt cart box table mouse phone computer laptop camera pin chip tile card ribbon
bullet arrow ring stick seat block window`;

/** The families that were made for things on screen, and under their names stand for no real object's sound. */
export const SCREEN_FAMILIES = `click impact-bass-1 impact-metal swipe error ui-open ui-close toggle-on delete
loading connect select power-up power-down riser glitch-1 counter-ticks scanner drone jump boing snap-click
success game-over payment startup`;

/** Names that each source sounds in its own way, or that other things bear too: "wafer snap", "mascara wand". */
export const GENERIC = `snap chirp click clack tap tick pop knock slam hit impact slide swipe check puff bell
clank clang clink lock clasp ratchet bubble bounce crunch crack punch slap smack drum pluck spark stomp wand organ
spray buzzer buzz rattle rustle croak alarm switch blast whir print wing roar vibrate scan spin wheel counter
register charge pulse gurgle suck whistle horn rip tear flip drop pin peel swirl hover inflate`;

/** Left over beside a name on the left, a word on the right makes it another sound: "walking through leaves". */
export const UNLIKE = {
  "footstep walk run runner paw hike boot horse gallop car wheel":
    "leaf mud puddle water slush snow ice gravel dirt sand glass treadmill scales frame",
  "breath inhale exhale": "slow slowly deep long helmet",
  creak: "leather metal steel ice",
  "sword chime wind": "bamboo",
  "drum punch": "steel paper",
  cricket: "crowd match stadium ground",
  drip: "coal fire grill",
  "chord piano note": "wrong scale",
  "ambience atmosphere": "bar field stage",
  jingle: "chain collar tag bangle spur",
  whistle: "descending ascending cheerful happy",
  "tap stomp": "dance clap",
  "shine sweep swish": "shoe brush broom mouthwash pan",
  countdown: "crowd",
  "coin bottle": "spin bin crate",
  propeller: "overhead flying",
  scream: "ride coaster people",
  spray: "shake",
  explosion: "puff cartoon short",
  clock: "beep punch",
};

/** Objects that no such sound stands in for: a "seatbelt click" is no UI click, and a "book slam" no bass hit. */
export const SOLIDS = `seatbelt belt buckle clasp latch hinge handle knob lever pedal lid cap jar bottle can tin
pot kettle oven fridge freezer microwave stove cupboard cabinet drawer wardrobe locker chest trunk bonnet hood
gate shutter curtain blind chair stool bench desk bed sofa pillow mattress shelf book hardback paperback binder
stapler pencil ruler lighter torch flashlight lamp battery plug socket breaker fuse cassette recorder television
speaker microphone mic turntable briefcase suitcase backpack bag purse wallet umbrella helmet armor armour
shield glove boot shoe skate ski paddle oar club barbell dumbbell dart domino marble lego toy chess snowball
carabiner handcuff shackle padlock bolt nut screw nail plank pipe crate barrel bucket ladder mallet spanner
screwdriver pliers tong spoon fork knife plate bowl tray lipstick watch bracelet necklace syringe inhaler crutch
wheelchair stroller pram trolley wagon carriage saddle anchor mast coffin ball tap faucet sink drain hose floor
wall roof fence stair brick dough pancake bread mri ultrasound xray defibrillator drum piano tambourine racquet
puck hoop rope trampoline swatter trap mousetrap thermostat window box sail calculator hanger clapperboard
garage elevator vault tomb magnet machine paint ceramic`;

/** Things that find a sound by their name alone, though they make others too, or come in kinds that do. */
export const SOURCES = `boat engine door pen pencil chalk book paper cloth fabric clothes gear blade gun rifle
telephone water whistle drum tom horn plate dish coin mining paddle shutter shower drill hammer organ vacuum
basketball trimmer clippers`;

/** The same, but any breed will do once its noise is named: "sled dogs barking". */
export const ANIMALS =
  "dog puppy cat kitten horse pony cow cattle bull sheep pig duck frog monkey deer bird owl";

/** Sources whose usual sound is that of any motion: "train rushing past". */
export const VEHICLES = `car truck lorry bus train subway plane airplane jet aircraft helicopter motorbike
motorcycle scooter tractor`;

export const MOTIONS = `accelerate approach arrive bounce chug circle clatter climb cruise depart descend drive
enter fly head hover hurtle land leave move overtake pass pull race roar roll rumble run rush soar speed sweep
thunder travel trundle whiz whoosh zip zoom`;

/** What happens to a thing, or a place or part of it. Its usual sound is none of these: "plane crash", "bus stop". */
export const OTHER_EVENTS = `crash drop fall break collapse open close slide howl shift stop station window
sharpen reverse cabin interior load fill spin beep whir`;

/** What a thing with one sound does as it makes that sound: "waterfall thundering", "doorbell buzzing". */
export const SOUNDING = `bang batter beat billow blare blast blaze blow boom burst buzz call chime chirp churn
clang clank clash clink crackle crash crunch dance drift drone drum fire flare flash flap flicker flow flutter
glow gush hammer hit howl hum jangle jingle lap lash patter peal pelt pound puff pulse purr rage ring ripple rise
rustle shake sing smoulder smolder snap strike surge swirl swish swoosh tap throb thud thump tinkle toll toot
trickle tumble wail warn whine whir whirl work cut slice rip skitter chuff twang discharge volley bustle start
turn swing drop fall lower toss scatter dissolve sneak`;

/** Sounds that are much the same whatever makes them, so that an unknown source is only reported. */
export const OF_ANY_SOURCE = `sizzle boil simmer splash creak drip splat applause applaud cheer zipper
sparkle frying trickle glug`;

/** The same, unless the source is foreign: a "stomach rumbling" is no earthquake. */
export const OF_MOST_SOURCES = `rumble thud ding chime beep murmur hum fizz clapping fanfare whoosh swoosh swish
squelch`;

/** Names that mean one sound, whatever noun stands before them: "keynote applause", "voicemail beep". */
export const TAKES_ANY_NOUN = `${OF_ANY_SOURCE} ovation siren klaxon heartbeat metronome gong static wind rain
thunder crowd murmur hubbub ambience cafe restaurant pub market hum hiss ding chime beep fizz whoosh swoosh swish
squelch shimmer twinkle sting stinger fanfare ping blip tone notification clunk thud thump latch zip projector
typewriter doorbell ringtone fountain explosion stream river waterfall waves`;

/** Sounds that tell of an event. The nouns beside them say which, and are no wishes: "validation error". */
export const SIGNALS = `error success warning notification alert ping complete denied declined confirm tick blip
submitted whoosh sparkle`;

/** Unless they ask for a product's own sound. */
export const PRODUCTS =
  "slack whatsapp imessage discord teams skype zoom messenger telegram windows mac xbox nintendo";

/** They change how a thing sounds, and leave it the same thing: "stone footsteps". */
export const MATERIALS = `stone rock gravel marble brick concrete tile sand mud grass snow ice carpet leather cloth
wood metal steel iron brass tin ceramic rubber paper cardboard pavement`;

/** Where, when and among whom a sound is heard. It stays the same sound: "military drum". */
export const SCENES = `military army pirate medieval royal wedding birthday halloween hospital school classroom
office kitchen hotel castle palace museum library courtroom city village town street country garden park beach
desert mountain river summer winter spring autumn midnight evening dawn sunset family home house festival
carnival parade party christmas holiday ceremony concert theatre theater stadium arena gym church temple
cathedral dungeon cellar attic barn farm harbour harbor port dock coast island valley canyon cave field meadow
woods swamp tropical arctic rural urban suburban neighbourhood neighborhood highway road market shop factory
warehouse workshop lab bedroom bathroom hallway corridor upstairs downstairs underfoot ahead above below
afternoon dusk sunrise noon crowd audience sitcom studio people somewhere everywhere around stock exchange
deadline cafe restaurant airport forest jungle playground bakery`;

/** Loose words that take any qualifier. Other tags do not: a "frying pan" is no camera pan. */
export const FREELY_QUALIFIED = "transition hit reveal sweep wipe land accent appear settle";

/** Names of abstract sounds that real things bear too, so that they count as tags do: "water slide", "dough rising". */
export const ALSO_EVERYDAY = `slide rise collapse buzz`;
