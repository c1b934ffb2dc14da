import { padded } from "../../src/core/intent/english.ts";

// How the words beside an icon's name bear on it. `IconIndex` says what the exported lists mean.

/** The names of icons, and their other names, that also name things which look quite unlike them. */
const AMBIGUOUS = `switch flag board bank pad driver cell tank mouse bat horse pig dog fish fly bug buffalo fruit
candy cone pie horn chime tie trap dollar window pin mask cap bag card cart wash clip slide table wall ring bomb
bolt bow brush cane case club column comb crane cube chain deck dock drum fork frame gate iron lane lift
marker mat measure net nut paper pipe plate pool pot press rack roller scale shell spade stick tablet tape
tower track trailer trunk tube web wheel block band bar belt bridge post stand station machine pump box
boot can engine jacket ball glass lens monitor saw seal sheet strip thread globe plug gauge flask duck spray goggles seat
bottle lamp key shoe drop bowl basket truck hole blade dome ear
anchor arch barrier braces bracket brick cast chip cylinder disc file fountain funnel gallery gear
hat helmet hook light log needle pen pick podium ribbon shield shower spring stone
string tip tongue wave carousel delta number run cross plant record loop test exercise reception release
agent device mixer gas capsule cocktail stop turbine grid charge office controller plaster diamond`;

const UNSEEN = `easy fast quick instant smart free simple realtime unlimited monthly weekly daily yearly annual
personal mental digital online remote automatic custom modern human data customer client business marketing
healthcare performance access view making picker structure placeholder editor mode rental service process
system strategy management solution concept idea tip goal level status result summary overview option`;

const HARMLESS = `${UNSEEN} error warning alert success failure check update upload download sync backup fix login
checkout reminder notification toggle search filter share security privacy secure growth launch speed boost
temperature rate score count total cost price fee budget revenue profit sale offer deal discount plan task project report
review feedback support help team user account audience community network app api code dev cloud email
date deadline schedule history trend progress analytics dashboard storage workflow pipeline
stack pile pair bunch group row wedge slice piece chunk stub beam sprig antlers particle pint outline silhouette figure face head logo front side
travel health care energy money finance work home`;

const STATES = `broken cracked smashed shattered crushed crashed wrecked damaged destroyed ruined collapsed collapsing
crumbling torn ripped shredded crumpled burst leaking flooded sinking sunken burning burnt burned exploding fallen
felled dead dying wilted withered rotten mouldy moldy bitten spilled spilt unplugged locked crossed slashed banned
forbidden prohibited incoming outgoing missed`;

const CONCRETE = `station equipment instrument ornament monument pavement basement apartment compartment ointment
garment parchment cement appliance ambulance entrance fence mansion lotion potion cushion extension junction
dressing pudding stuffing icing frosting topping filling seasoning dumpling bedding railing awning siding flooring
clothing stocking legging earring ceiling lighting crossing housing casing bearing spring
string sapling seedling duckling herring seaweed beehive vegetable`;

export const NEIGHBOUR_WORDS = {
  ambiguous: AMBIGUOUS,
  harmless: HARMLESS,
  unseen: UNSEEN,
  states: padded(STATES),
  concrete: padded(CONCRETE),
};

/**
 * Icons that bear the name of an everyday thing and draw a sign from software or geometry: `dock` is a task bar, and
 * `rings` hang in a gym. They are found by their other names, or with their collection: "lucide dock".
 */
export const FALSE_NAMES =
  `assembly asset baseline bleach bow braces capture cardboards cast cell columns combine
command crop dock empty exposure flare fold frame frank grip heading lane lens logs macro margin marquee mars mask
matrix perspective point radical real rings rows sheet spade split table tether third track venus wallpaper wash
won zip`.split(/\s/);

/** Other words for a part of a compound name, so that an "incoming call" finds `phone-incoming`. */
export const NAME_PARTS: Record<string, string[]> = {
  phone: ["call", "phone call", "telephone"],
  smartphone: ["phone"],
  home: ["house"],
  house: ["home"],
  user: ["person"],
  mail: ["letter"],
  "message circle": ["speech bubble", "chat bubble"],
  check: ["tick"],
  bolt: ["lightning"],
  crack: ["broken"],
  broken: ["cracked"],
  world: ["globe"],
  droplet: ["drop"],
};
