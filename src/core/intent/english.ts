// The words that mean the same to every catalogue. Each list is padded with spaces, to be searched as text.

export const padded = (words: string): string => ` ${words.replace(/\s+/g, " ")} `;

/** Whether one of these lists holds exactly this word. */
export function isIn(list: string, word: string): boolean {
  return list.includes(` ${word} `);
}

export const ARTICLES = padded("a an the");

export const FILLER = padded(`a an the some any this these those it its is are was be been being has have
had do does i im we you me my our your their his her they them need needs needed want wants wanted would
should could must will please give get find make use using add put maybe perhaps something someone somebody
anything kind sort very really quite too so bit slightly somewhat fairly overly more most much also of or
and each every per etc eg ie there here all both own such`);

/** They open a phrase that says where, when or what for: "as the title lands". */
export const PLACING = padded(`as for when whenever while on onto at in into to under underneath beneath
behind over during before after between across through from by near against inside within around along upon
beside alongside amid until till toward towards about where that which who representing symbolizing symbolising
showing meaning indicating marking accompanying matching signaling signalling suggesting synced timed`);

/** Of those, the ones that can only say what the asset is for: "for a rock climbing film" asks for no rock. */
export const USING = padded(`as for when whenever while under underneath beneath behind during before after
about where that which who representing symbolizing symbolising showing meaning indicating marking accompanying
matching signaling signalling suggesting synced timed`);

/** And the ones that can say what it is like: "on gravel", "in red". With "the" they place it: "on the cut". */
export const SETTING = padded("on in inside through against across over from");

/** They open a phrase that adds to the subject: "with a long tail". */
export const ADDING = padded("with plus featuring then followed like including");

export const NEGATING = padded(`no not non without never avoid avoiding nothing except excluding dont doesnt
isnt shouldnt nor neither sans`);

/** They end a negation: "no whoosh just a bell". */
export const RESUMING = padded("but just only yet");

/** Words that describe a thing and are rarely the thing itself. */
export const MODIFIERS = padded(`soft softer gentle subtle quiet quieter faint light lighter delicate tiny
small smaller little mini micro slight mild low lower high higher mid medium big bigger large huge massive
giant heavy heavier strong hard loud louder bold deep deeper thin thick wide narrow tall short shorter long
longer brief quick quicker fast faster rapid swift slow slower sudden steady smooth sharp crisp clean clear
simple plain basic minimal minimalist modern classic generic standard default normal regular typical nice
good great cool warm cold hot bright brighter dark darker pale rich full flat round rounded dry wet new old
single double triple one two three four five few several many multiple first second third last final next
main extra super ultra up down out off away back left right top bottom upper front side center centre middle
elegant premium professional polished refined sleek stylish tasteful friendly happy cheerful playful fun cute
calm serious dramatic cinematic epic intense punchy snappy tight airy satisfying pleasant understated muted
restrained realistic real natural abstract distant close far black white grey gray red orange yellow green
blue purple violet pink brown gold golden silver teal cyan magenta navy indigo pastel neon colorful colourful
color colour colored coloured style styled themed feel feeling vibe ish type quality less harsh busy sec secs
seconds ms`);

/** Praise that any fitting asset earns. It may choose among assets, but is no wish to report. */
export const PRAISE =
  padded(`nice good great cool simple plain basic clean clear crisp minimal minimalist modern
classic generic standard default normal regular typical professional polished refined sleek stylish tasteful
elegant premium satisfying pleasant beautiful quality style styled themed feel feeling vibe ish type single one
main extra super ultra new`);
