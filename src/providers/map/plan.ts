import { askedColor, colorsIn, toHex } from "../../core/color.ts";
import {
  type Intent,
  isWanted,
  readIntent,
  ruledOut,
  type Span,
  type Vocabulary,
  type Word,
  wordsAt,
} from "../../core/intent/intent.ts";
import { type Marks, quote } from "../../core/intent/unmet.ts";
import { says, synonymsOf } from "../../core/intent/words.ts";
import type { Decline } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { readIndex } from "../shared/pack.ts";
import type { Plan } from "./draw.ts";
import { type NamedPlace, namedPlaces, otherThings, placeTerms, titleOf } from "./places.ts";
import type { MapIndex } from "./shapes.ts";

/** It reads on white and on black. */
const LAND = "#9ca3af";

/** What no map has, and so may be ruled out. */
const NEVER_DRAWN =
  "label text name city capital road river pin marker grid legend ocean sea water detail shadow";

/** A map that is asked for with these is of no use without them. */
const SUBDIVISIONS = "state province region county prefecture canton district";

const VOCABULARY: Vocabulary = {
  filler: `map image picture graphic svg vector country nation continent border boundary political blank silhouette
    shape highlight picked out marked shaded filled colored coloured color colour flat solid whole entire located
    location where both archipelago mainland transparent background backdrop`,
  modifiers: `outline neighbors overseas dotted dot animated glowing stylized stylised labeled labelled 3d travel
    tourist holiday safari`,
  context: "small large big next",
  synonyms: synonymsOf({
    with: "showing where, showing, marking, indicating",
    outline: "line art, line drawing, contour",
    neighbors: "neighbours, neighbouring, neighboring, surrounding, surroundings, locator",
    overseas: "territories, islands, canaries",
  }),
  terms: (text) => [
    ...placeTerms(text),
    ...colorsIn(text).map(({ index, end }) => ({ start: index, end, as: "colorful" })),
  ],
};

/** What to draw for an intent that says "map". */
export function planFor(request: MediaRequest): { plan: Plan; marks: Marks } | Decline {
  const intent = readIntent(request.intent, VOCABULARY);
  const places = namedPlaces(intent);
  const wanted = places.filter(({ word }) => isWanted(word));
  const declined = unfit(intent, places, wanted);
  if (declined) return declined;

  const isRegion = ({ codes: [code = ""] }: NamedPlace): boolean => code !== code.toUpperCase();
  const regions = wanted.filter(isRegion);
  const countries = wanted.filter((place) => !isRegion(place));
  const style = intent.words.filter((word) => isWanted(word) && says([word], "outline neighbors overseas"));
  // It says how the land is drawn only before the map or its place, and not in "with dotted borders".
  const [first] = intent.words.filter((word) => isWanted(word) && word.stem === "dot");
  const dotted =
    first?.role === "subject" && !says(style, "outline") && first.start < (wanted[0]?.word.start ?? 0)
      ? first
      : undefined;
  const borders = intent.words.find((word) => says([word], "border boundary"));
  const region =
    regions.length > 1
      ? "world"
      : (regions[0]?.codes[0] ?? (says(style, "neighbors") ? "around" : undefined));
  // Of "the world with Africa and Asia", the continents are what is picked out.
  const picks = regions.length > 1 ? wanted.filter(({ codes }) => codes[0] !== "world") : countries;

  const colors = colorsOf(intent, places);
  const firstPick = picks[0]?.word.start ?? Number.POSITIVE_INFINITY;
  const landColor = region && region !== "around" ? colors.find(({ start }) => start < firstPick) : undefined;
  const given = askedColor(request);
  const answered: Span[] = [
    ...places.map(({ word }) => word),
    ...style,
    ...(dotted ? [dotted] : []),
    ...(landColor && (picks.length > 0 || !given) ? [landColor] : []),
  ];
  const picked = picks.flatMap((place) => {
    const stated =
      colors.find(({ start }) => start > place.word.start) ?? colors.findLast((each) => each !== landColor);
    if (stated && !given) answered.push(stated);
    return countriesOf(place).map((code) => [code, given ?? stated?.hex ?? null] as const);
  });
  const omitted = places.filter(({ word }) => !isWanted(word)).flatMap(countriesOf);
  const plan: Plan = {
    region,
    picked: Object.fromEntries(picked.filter(([code]) => !omitted.includes(code))),
    land: (picks.length === 0 ? given : undefined) ?? landColor?.hex ?? LAND,
    omitted: omitted.length > 0 ? omitted : undefined,
    outline: says(style, "outline") || undefined,
    borderless: (borders ? borders.role === "negated" : dotted !== undefined) || undefined,
    dotted: dotted && true,
    whole: says(style, "overseas") || undefined,
  };
  return {
    plan,
    marks: {
      intent,
      answered,
      why: "a map shows countries in flat colours, and nothing else",
      isKnownWhole: true,
    },
  };
}

function unfit(intent: Intent, places: NamedPlace[], wanted: NamedPlace[]): Decline | undefined {
  const parts = intent.words.filter(
    (word) =>
      isWanted(word) &&
      !word.isUse &&
      says([word], SUBDIVISIONS) &&
      (word.text.endsWith("s") || /^ (border|boundar|line)/i.test(intent.text.slice(word.end))),
  );
  const others = [...otherThings(intent, places), ...parts];
  // "Georgia, USA" is not two countries.
  const state = /\bgeorgia\W+(?:in )?(?:the )?(?:usa?|united states)\b/i.exec(intent.text)?.[0];
  const codes = wanted.flatMap((place) => place.codes);
  const drawable = codes.filter((code) => countriesOf({ codes: [code] }).length > 0);
  const nearest = [...new Set([...drawable, ...codes.flatMap((code) => /^(..)-/.exec(code)?.[1] ?? [])])].map(
    (code) => `map of ${titleOf(code)}`,
  );
  const lacking =
    state ??
    (others.length > 0
      ? quote(intent, others)
      : codes.filter((code) => !drawable.includes(code)).map(titleOf)[0]);
  if (lacking)
    return { reason: `no map of "${lacking}": only of countries, continents and the world`, nearest };
  if (codes.length === 0) return { reason: "no country or continent is named", nearest: ["world map"] };
  if (codes.length > wanted.length) return { reason: "two countries have that name", nearest };
  const canOmit = (word: Word): boolean =>
    places.some((place) => place.word === word && countriesOf(place).length > 0);
  const unwanted = ruledOut(intent).filter(
    (word) => word.kind === "thing" && !says([word], `${NEVER_DRAWN} ${SUBDIVISIONS}`) && !canOmit(word),
  );
  return unwanted.length > 0
    ? { reason: `a map cannot be drawn without "${quote(intent, unwanted)}"` }
    : undefined;
}

function countriesOf({ codes: [place = ""] }: Pick<NamedPlace, "codes">): string[] {
  return Object.entries(readIndex<MapIndex>("maps"))
    .filter(([code, { continent }]) =>
      [code, continent, "world", continent.replace(/.*america/, "americas")].includes(place),
    )
    .map(([code]) => code);
}

/** The colours that are asked for. The "ivory" of "Ivory Coast" is none, nor that of a background. */
function colorsOf(intent: Intent, places: NamedPlace[]): (Span & { hex: string })[] {
  return colorsIn(intent.text)
    .map(({ index: start, end, color }) => ({ start, end, hex: toHex(color) }))
    .filter((span) => {
      const [word] = wordsAt(intent, span);
      const next = word && intent.words[intent.words.indexOf(word) + 1];
      const isBackground = next !== undefined && says([next], "background backdrop ocean sea");
      return (
        word && isWanted(word) && !word.isUse && !isBackground && !places.some((place) => place.word === word)
      );
    });
}
