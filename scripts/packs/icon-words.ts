import { padded } from "../../src/core/intent/english.ts";
import { readIntent } from "../../src/core/intent/intent.ts";
import { pairKey } from "../../src/providers/icon/catalogue.ts";
import { ICON_VOCABULARY } from "../../src/providers/icon/vocabulary.ts";

// How the words beside an icon's name bear on it. `IconIndex` says what the exported lists mean.

/** Most are verbs too, or stand for an icon only in software. */
const VAGUE = `accept access account acting action activity add address adjust age agent aim air album angle
application appraisal appreciation arch archive assistance attach attachment attack attract attraction back
background balance band bar base battle beginner benefit best beta bid bill blast blend blind block bold bolt bond
boom boost bow branch breakdown brief brush build bundle burn burst call capital capture care cast catch challenge
chance change channel chapter charge charter check checkout choice chopping client climb climbing clone close club
coast coat cold combine comfort command complete component compose compromise concept conditioner cone conflict
connect connection cons consent console contact content continue contrast control convert cooling copy counting
country course court cover coverage craft create credit credits crew cross crossing current custody custom customer
cut cycle dash date day dead deal deed degree deploy depression design detail details device dew dial dig digging
digital direction directory disability discovery dispatch display distance distribute distribution divide domain
dome draft draw drink drive drop earnings editor elevation emphasis enable enclosure engagement enter entrance
estate event evolution exchange exit expand explore exposure extension fall falling fare fatigue feature features
fencing fever fight figure find finish finished fit fix flaming flash fleet flex flow foam follow font form fortune
forward foul fraction frame free frozen function funds future gain gallery game gas generate gesture giving goods
grab grave grip group guard guide habit heading hearing heat hedge herring hide highlight history hole hook hop hour
hours human identity impact import important included individual industry inmate intelligence interest interface
iron issue job join joker judge language lather layer layout lead leak lease lesson letter lift light lighter like
line liquid listen live loading local log logging logs loop loss loyalty lying mad manual margin marine market mate
measure media meeting melting member memory merge mesh meter mind mine minute minutes mission mister model module
month more move natural navy nervous neutral new night note notes notice number nursing odds official operation
operator option order organ orientation outlet overnight ownership pace pack packing paint painting palm part
partner pass passed past path patient pay peak permission permit perspective pick pilot pipeline pitch place plan
planting plot point police policy poll portfolio portion positive post pound power premium present press print
private procedure process processing product production profile prompt proposal pros pulse pulses purpose query
quote radius rally range rank rate ratio read reading ready recent record recording records reduce register
registered relationship release remote remove renewal repeat replace report reporting resolution resolved rest
restore result resume return reverse revolution ride ridge rise rising roll rotation round routine row run running
safe save scale scan scene scope score script season seat secret section segment select senior service set shadow
shaking shape sharing sheet shelter shift shine shot shrink shuffle side sight sign signal signature signing silence
silent sink sketch skip slate sleep slide slides smart social solution sort space spark speak speech spending spin
split spot spread spring stand standing start state station status steam step steps stock stocks stop store story
stout strength stretch strike string structure study submit sum summary summit supplies surge swap sweep swell
switch system tab table tablets tack talk tap tapping term terms test testing texture theme think tier tip toast
together token top touch track trade traffic trail training transfer transform transit treatment trend trial trigger
trim trip tropical trust tune turn type typing utility valid value variable version vessel view vision voice wait
waiting walk walker washer waste watch watching week welcome win wing work wound write writing year zip`;

/** The names of icons, and their other names, that also name things which look quite unlike them. */
const AMBIGUOUS = `agent anchor apple arch arm axe bag ball balloon band bank bar barrier basket bat bath bean bear
bed beetle bell belt berry bin blade block board bolt bomb bone boot bottle bow bowl box braces bracket brick bridge
brush bubble buffalo bug building bulb butter button cabinet cable camp can candy cane cap capsule car card carousel
cart case cast cell chain chair charge chart chest chicken chime chip chocolate circle clip club coat cocktail cog
column comb cone controller cord corn course court crane cream cricket cross crown cube cup cushion cylinder deck
decline decrease degree delta desk device diamond disc dock doctor dog dollar dome door dot dress drill driver drop
drum duck ear egg engine exercise eye face fan feather field file finger fire fish flag flask fly foot football fork
fountain frame fruit funnel gallery gas gate gauge gear glass globe glove gloves goal goggles graph grid grill
growth guard gun hand hanger hat head helmet hole hook horn horse house hub ice increase iron jacket key king
kitchen knife knot label ladder lamp lane lantern leg lens leopard letter lift light link list lock log loop lotus
machine mail man map marker mask mat measure menu message milk mirror mixer monitor mouse mouth nail needle net
network nose number nut office oil onion package pad page paint pan paper party pen pepper pick pie pig pin pipe
plane plant plaster plate plug pocket podium pool post pot potato power press pulse pump queen rack radar rat rating
razor reception record release reward ribbon rice ring rock roller rope route run salt saw scale scan screen screw
seal seat server sheet shell shoe shower signal skate slice slide soap space spade speaker spider sponge spray
spring square stack stamp stand star station stick stone stop storm string strip switch table tablet tag tank tape
target tea test thread tie time tip tongue tool tower toy track trailer trap tree truck trunk tube turbine wall wash
watch water wave web weight wheel window wing woman wood worm`;

const GENERAL = `achievement admission advertising agreement alert ambulance amphora analysis analytics anniversary
announcement appointment approval approved assessment audience audit award backpack banknote banned billing birthday
bonus booking bouquet budget bus calculator calendar campaign cash celebration certificate certification certified
champion championship charging charity checklist checkup church clipboard coins collaboration community comparison
complete compliance confirmation confirmed contract conversation countdown coupon crowd danger dashboard deadline
decline decrease delivery denied dentist diagnosis diary diploma discount discussion donation download education
election emergency envelope error exam expense experiment factory faq fee feedback forecast funding fundraising
garage gift goal graph growth guarantee handbook hazard headset helpline hospital hotel hotline idea improvement
income increase inflation innovation inspection insurance insured investment invitation invoice itinerary jersey
journal law lawyer leaderboard library licence license loan location logistics lorry luggage mail maintenance map
marketing medal medication medicine megaphone message mic microphone milestone mortgage mug museum music newsletter
newspaper notebook notification nurse parking partnership passport payment pension percentage permit photo
photography podcast prediction prescription presentation price pricing privacy prize profit protection question
questionnaire quiz rating receipt recipe recommendation recycling refund registration regulation rejected reminder
renovation repair research reservation restaurant revenue review reward risk roadmap route safety salary sale
savings schedule scholarship school scoreboard search security settings shipping shop shopping signpost stadium
staff statistics stats stopwatch store strategy success suitcase supplement survey syringe tag target tax taxi
teacher team teamwork temperature tent testimonial thermometer ticket timer timetable tournament translation trophy
trusted tutorial university upload vaccination vaccine van vase verification verified volunteer vote voucher wage
wallet warehouse warning warranty wedding whistle winner workout`;

const UNSEEN = `access annual automatic business client concept custom customer daily data digital easy editor fast
free goal healthcare human idea instant level management marketing mental mode modern monthly online option overview
performance personal placeholder process quick realtime remote rental result service simple smart solution status
strategy structure summary system tip unlimited view weekly yearly`;

const HARMLESS = `${UNSEEN} account accurate active adult advanced affordable african alert alpine american
analytics annual antlers api app arcade arctic asian audience authentic autumn average backup baking basic beautiful
beginner best better birthday boost brave breakfast bridal brisk british budget bunch busy camping care careful
casual celtic charity cheap checkout childhood chinese christmas chunk city classroom cleaning clever coastal code
comfortable comfy commercial community company complimentary coral corporate cost count country creepy crunchy
curious current dangerous dashboard date deadline deal delicious denim dev different digital dinner dirty discount
domestic download dream early easter eco economic egyptian elderly electric email emergency energy english error
essential european evening everyday exclusive exotic expert express extreme failure fair fairytale faithful family
famous farm fast favorite favourite fee feedback festival festive figure filter finance financial fine firm fix
forest forever formal french frequent frosty fundraising funny garden gardening giant global golden good greek group
growth halloween handmade handwritten health healthy help hiking historic history holiday home homemade honest
hospital hotel hourly household icy important independent indian indoor industrial international irish italian
japanese jungle junior kids late launch league learning leather legal local login logo lonely lovely loyal lucky
luxury magic magical majestic major massive medical mexican mighty misty money monthly morning muddy mysterious
national native nearby neighborhood neighbourhood network night nightly noisy nordic notification offer office
official open optional organic original outdoor outline overnight pair parenting particle party patient peaceful
perfect piece pile pint pipeline plan polite popular portable positive price privacy private profit progress project
proper proud public rainy rare rate regional regular reliable reminder rental report retail reusable revenue review
road roman romantic rooftop row royal rural rusty sacred sad safe sale sandy scenic schedule school score search
seasonal secret secure security senior shady share shopping silhouette silly sleepy slice slippery snowy special
speed spicy sports spotless sprig stack starry steep stormy stub student sturdy success summer sunny support
sustainable sync task teaching team temperature tired toggle total tough tourist traditional trail training travel
traveling travelling trend tropical trusty unique update upload urban urgent useful user valuable vegan vegetarian
victorian viking village vip virtual visitor warning weak wealthy wedding wedge weekend windy winter wonky woolen
woollen work workflow workplace worldwide youth`;

const FOLLOWING = `accepted access achieved advice allowed amount analytics antlers audience availability available
awareness basics benefit booking budget building bunch care checkout choice chunk consumption cost coverage deal
delivery download enthusiast error essentials event expense experience experiment face facts failure fee finale fix
friendly goal grooming guarantee guaranteed habit hire history holiday idea included industry info information
installation journey lesson level login logo lover maintenance making management meadow method mode needed
notification offered option outline overview owner ownership pair piece pile placeholder plan planning policy
practice prevention price pricing privacy process program programme progress project protection provided purchase
quality rate reached recommended reminder rental repair required requirement result review ride routine rules safety
sale savings schedule score season sector security service session silhouette skills slice sprig stack status
strategy structure stub success summary support sync technique timetable tips tour training trend trip update upload
usage view visit warning wedge welcome`;

const DOINGS = `barking beating blazing blooming blowing bubbling buzzing chirping clinking crawling crowing
cruising departing drifting dripping erupting fitting flapping flashing flickering flowing fluttering galloping
gleaming grazing growing hooting hopping howling jumping leaping marching moving perched prowling purring ringing
rising roaring rolling rotating running sailing shining simmering sitting sizzling smiling soaring sparkling
speeding sprouting standing steaming swaying swimming ticking trotting turning twinkling walking waving winding
yellowing`;

const SHIFTING = `away back bottom center centre close cold color colour dark deep double down dry fast first fly
fresh front hard heavy high higher hot last light long low lower middle natural new off out quick raw second set
short side slow third top up wet wide wild`;

const STATES = `banned barbed bent bitten bouncy broken burned burning burnt burst clogged collapsed collapsing
cracked crashed crossed crumbling crumpled crushed curdled damaged dead destroyed diced dried dying expired
exploding fake fallen felled flattened flooded forbidden grated incoming inflatable leaking locked mashed melted
minced missed moldy mouldy outgoing overflowing peeled poisonous prohibited punctured raised ripped rotten ruined
scrambled shattered shredded sinking slashed smashed spilled spilt spoiled stolen stuffed sunken tangled toppled
torn toxic unplugged uprooted versus vs wilted winged withered wrecked`;

const CONCRETE = `adhesive ambulance apartment appliance awning basement bearing bedding beehive casing ceiling
cement clothing compartment crossing cushion detective dressing duckling dumpling earring entrance equipment
executive explosive extension fence filling flooring frosting garment herring housing icing instrument invitation
junction legging lighting locomotive lotion mansion monument ointment ornament parchment pavement potion pudding
railing relative sapling seasoning seaweed seedling siding spring station stocking string stuffing topping
vegetable`;

export const NEIGHBOUR_WORDS = {
  vague: padded(VAGUE),
  ambiguous: padded(AMBIGUOUS),
  general: padded(GENERAL),
  harmless: padded(HARMLESS),
  unseen: padded(UNSEEN),
  following: padded(FOLLOWING),
  doings: padded(DOINGS),
  shifting: padded(SHIFTING),
  states: padded(STATES),
  concrete: padded(CONCRETE),
};

/**
 * Icons that bear the name of an everyday thing and draw something else: `dock` is a task bar, and `rings` hang in
 * a gym. They are found by their other names, or with their collection: "lucide dock".
 */
export const FALSE_NAMES =
  `assembly asset bleach bow braces cardboards cell club diabolo dock empty flare fold frank lane lens macro marquee
mars mask matrix off option pick point protocol radical real rings sheet spaces spade steam tether third track venus
wallpaper wash windmill won`.split(/\s/);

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
  `bicycle helmet, bike helmet, champagne toast, clinking champagne, cowboy hat, cycling helmet, family with children,
family with kids, first dance, red envelope, ski helmet, viking ship, black belt, black box, black eye, black market, blue chip, circular saw, cold turkey,
collection box, egg white, energy rating, exercise bike, fishing boat, flat tire, flat tyre, flying fish,
flying fox, food menu, food processor, full moon, great wall, green bean, hair growth, head torch, hot tub,
key ring, little finger, loyalty card, oil barrel, orange tree, pirate ship, pressure cooker, red herring,
red planet, rice cooker, round table, rowing boat, silver screen, speed camera, spinning wheel, stone tool,
tool bag, tumor growth, tumour growth, white house, wooden leg, wooden shoe, yellow fever`
    .split(/,\s/)
    .map((name) => pairKey(readIntent(name, ICON_VOCABULARY).words));
