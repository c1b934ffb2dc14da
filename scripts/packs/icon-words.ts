import { padded } from "../../src/core/intent/english.ts";

// How the words beside an icon's name bear on it. `IconIndex` says what the exported lists mean.

/** The names of icons, and their other names, that also name things which look quite unlike them. */
const AMBIGUOUS = `agent anchor arch bag ball band bank bar barrier basket bat bath belt blade block board bolt bomb
boot bottle bow bowl box braces bracket brick bridge brush buffalo bug can candy cane cap capsule card carousel cart
case cast cell chain charge chime chip clip club cocktail column comb cone controller crane cross cube cup cushion
cylinder deck degree delta device diamond disc dock dog dollar dome driver drop drum duck ear engine exercise file
fish flag flask fly fork fountain frame fruit funnel gallery gas gate gauge gear glass globe goggles grid hat helmet
hole hook horn horse iron jacket key lamp lane lens lift light log loop machine marker mask mat measure mixer monitor
mouse needle net number nut office pad paper pen pick pie pig pin pipe plant plaster plate plug podium pool post pot
press pump rack reception record release ribbon ring roller run saw scale scan seal seat sheet shell shoe shower slide
space spade spray spring stand station stick stone stop string strip switch table tablet tank tape test thread tie tip
tongue tower track trailer trap truck trunk tube turbine wall wash watch wave web wheel window`;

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
travel health care energy money finance work home kitchen road trail arcade`;

const STATES = `banned bitten broken burned burning burnt burst collapsed collapsing cracked crashed crossed crumbling
crumpled crushed damaged dead destroyed dying exploding fallen felled flooded forbidden incoming leaking locked missed
moldy mouldy outgoing prohibited ripped rotten ruined shattered shredded sinking slashed smashed spilled spilt sunken
torn unplugged wilted withered wrecked`;

const CONCRETE = `ambulance apartment appliance awning basement bearing bedding beehive casing ceiling cement clothing
compartment crossing cushion dressing duckling dumpling earring entrance equipment extension fence filling flooring
frosting garment herring housing icing instrument invitation junction legging lighting lotion mansion monument
ointment ornament parchment pavement potion pudding railing sapling seasoning seaweed seedling siding spring station
stocking string stuffing topping vegetable`;

export const NEIGHBOUR_WORDS = {
  ambiguous: AMBIGUOUS,
  harmless: HARMLESS,
  unseen: UNSEEN,
  states: padded(STATES),
  concrete: padded(CONCRETE),
};

/**
 * Icons that bear the name of an everyday thing and draw something else: `dock` is a task bar, and `rings` hang in
 * a gym. They are found by their other names, or with their collection: "lucide dock".
 */
export const FALSE_NAMES =
  `assembly asset bleach bow braces cardboards cell club dock empty flare fold frank lane lens macro marquee
mars mask matrix off point protocol radical real rings spaces spade tether third track venus wallpaper
wash won`.split(/\s/);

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

/** Things that no icon shows, and that the icon of one of their two words would pass for. */
export const LACKED_PAIRS =
  `collection box, energy rating, fishing boat, flat tire, flat tyre, food menu, food processor,
head torch, loyalty card, oil barrel, pressure cooker, razor blade, rice cooker, rowing boat, speed camera`.split(
    /,\s/,
  );
