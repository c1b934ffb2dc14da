// How the words beside an icon's name bear on it. `IconIndex` says what each list means.

/** The names of icons, and their other names, that also name things which look quite unlike them. */
const AMBIGUOUS = `switch flag board bank pad driver cell tank mouse bat horse pig dog fish fly bug buffalo fruit
candy cone pie horn chime tie trap dollar window pin mask cap bag card cart wash clip slide table wall ring bomb
bolt bow brush cane case club column comb crane cube chain deck dock drum fork frame gate iron lane lift
marker mat measure net nut paper pipe plate pool pot press rack roller scale shell spade stick tablet tape
tower track trailer trunk tube web wheel block band bar belt bridge post stand station machine pump box
boot can engine jacket ball glass lens monitor saw seal sheet strip thread globe plug gauge flask duck spray goggles seat
bottle lamp key shoe drop bowl basket truck hole blade dome ear`;

const UNSEEN = `easy fast quick instant smart free simple realtime unlimited monthly weekly daily yearly annual
personal mental digital online remote automatic custom modern human data customer client business marketing
healthcare performance access view making picker structure placeholder editor mode rental service process
system strategy management solution concept idea tip goal level status result summary overview option`;

const HARMLESS = `${UNSEEN} error warning alert success failure check update upload download sync backup fix login
checkout reminder notification toggle search filter share security privacy secure growth launch speed boost
temperature rate score count total cost price fee budget revenue profit sale offer deal discount plan task project report
review feedback support help team user account audience community network app api code dev cloud email
date deadline schedule history trend progress analytics dashboard storage workflow pipeline
stack pile pair bunch group row wedge slice piece chunk pint outline silhouette figure face head logo front side
travel health care energy money finance work home`;

export const NEIGHBOUR_WORDS = { ambiguous: AMBIGUOUS, harmless: HARMLESS, unseen: UNSEEN };
