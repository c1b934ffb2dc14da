import type { Rgb } from "../../../core/cube/table.ts";
import type { Marks } from "../../../core/intent/unmet.ts";
import { splitWords } from "../../../core/intent/words.ts";
import { mean, toThousandths } from "../../shared/numbers.ts";
import { type Controls, type Offsets, type Params, sumControls } from "../params.ts";
import type { Look } from "../presets.ts";
import { lumaOf, transformFor } from "../transform.ts";
import { HUES } from "./adjustment-words.ts";
import type { Adjustments, Cast, Turn } from "./adjustments.ts";

/** What to do to a picture: a look, described changes, or one on top of the other. */
export interface Treatment {
  look?: Look;
  /** What to do after the look, if anything. */
  changes: Params;
  /** Under 1 for "a subtle …". */
  strength: number;
  /** Empty when the request asked for nothing. */
  description: string;
  marks?: Marks;
}

export const SUBTLE = 0.6;
/** At full strength a cast would drown the look's own colours. */
const CAST_OVER_A_LOOK = 0.6;
/** A look that goes this share of the way already answers a request: "warm sepia" adds no warmth. */
const ENOUGH = 0.35;

/** A look, and whatever the adjustments ask for that it does not do already. */
export function treatmentFor(look: Look | undefined, adjustments: Adjustments, subtle: boolean): Treatment {
  const { turns, casts, mono } = adjustments;
  const leaning = leaningOf(look);
  const isMono = isMonochrome(look);
  const changes: Controls = {};
  const phrases: string[] = [];
  const onlyRefusals =
    !look && !mono && casts.every(({ refused }) => refused) && turns.every(({ refused }) => refused);
  for (const turn of onePerDial(turns)) {
    const { control } = turn.dial;
    const share = (leaning[control] ?? 0) / turn.amount;
    if (!turn.refused) {
      if (turn.further && share > 0) changes[control] = turn.amount;
      else if (share < ENOUGH) changes[control] = turn.amount * (1 - share);
      phrases.push(wording(turn, turn.amount));
    } else if (onlyRefusals) {
      changes[control] = -turn.amount / 2;
      phrases.push(wording(turn, -turn.amount / 2));
    } else if (share > ENOUGH / 2) {
      changes[control] = -turn.amount * share;
      phrases.push(`${control} back to neutral`);
    }
  }
  if (mono && !isMono) {
    changes.saturation = -1;
    phrases.push("black and white (monochrome)");
  }
  // "Blue moonlight" only repeats what the look is.
  const added = casts.filter(
    ({ described, refused }) => !refused && !look?.description.includes(colorWordOf(described)),
  );
  const undone = casts.flatMap((cast) => (look && cast.refused ? undoing(cast, look) : []));
  phrases.push(...added.map(({ zone, described }) => `${described} ${zone === "all" ? "tint" : zone}`));
  phrases.push(...new Set(undone.map(({ described }) => `${colorWordOf(described)} taken out`)));
  const strength = subtle && !isMono && !mono ? SUBTLE : 1;
  const params: Params = sumControls(changes);
  const toned = [...added, ...undone];
  if (toned.length > 0) params.splitTone = splitToneOf(toned, look ? CAST_OVER_A_LOOK : 1);
  const named = strength < 1 ? `subtle ${look?.description}` : look?.description;
  const description = [named, phrases.join(", ")].filter(Boolean).join("; ");
  return { look, changes: params, strength, description };
}

/** Whether a look goes clearly against something that was asked for. */
export function worksAgainst(look: Look, { turns }: Adjustments): boolean {
  const leaning = leaningOf(look);
  // One end of the picture can be changed under any look.
  return turns
    .filter(({ dial }) => !/shadows|highlights/.test(dial.control))
    .some(
      ({ dial, amount, refused }) => ((leaning[dial.control] ?? 0) / amount) * (refused ? 1 : -1) > ENOUGH,
    );
}

/** Whether a look has colours of its own, and none of those that were asked for. */
export function hasOtherColors({ description }: Look, { casts }: Adjustments): boolean {
  const said = splitWords(description);
  const own = HUES.filter(({ words }) => words.split(" ").some((word) => said.includes(word)));
  const asked = casts.filter(({ refused, zone }) => !refused && zone === "all");
  const isShared = asked.some((cast) => own.some(({ described }) => described === cast.described));
  return own.length > 0 && asked.length > 0 && !isShared;
}

export function isMonochrome(look: Look | undefined): boolean {
  return (leaningOf(look).saturation ?? 0) < -0.95;
}

/** What takes a refused colour out of the ends of the picture in which a look has it. */
function undoing(cast: Cast, look: Look): Cast[] {
  const [red, green, blue] = cast.offsets;
  return (["shadows", "highlights"] as const).flatMap((zone) => {
    const { r, g, b } = sampler(look)(zone === "shadows" ? 0.25 : 0.75);
    const grey = mean([r, g, b]);
    const share =
      ((r - grey) * red + (g - grey) * green + (b - grey) * blue) / Math.hypot(red, green, blue) ** 2;
    const offsets = cast.offsets.map((offset) => (-offset * share) / CAST_OVER_A_LOOK) as Offsets;
    return share > 0.05 && (cast.zone === "all" || cast.zone === zone) ? [{ ...cast, zone, offsets }] : [];
  });
}

/** The first mention of a dial decides ("brighten dark footage"), and a later refusal only tempers it. */
function onePerDial(turns: readonly Turn[]): Turn[] {
  return [...new Set(turns.map(({ dial }) => dial))].flatMap((dial) => {
    const mentions = turns.filter((turn) => turn.dial === dial);
    const asked = mentions.find(({ refused }) => !refused);
    if (!asked) return mentions.slice(0, 1);
    const tempered = mentions.some(({ refused, amount }) => refused && amount * asked.amount > 0);
    return [{ ...asked, amount: tempered ? asked.amount / 2 : asked.amount }];
  });
}

function wording({ dial }: Turn, amount: number): string {
  const steps = Math.abs(amount) / dial.step;
  const degree = steps < 0.75 ? "slightly " : steps > 1.25 ? "very " : "";
  return degree + (amount > 0 ? dial.raised : dial.lowered);
}

/** "blue" for "cool (cold) blue", and "cyan" for "cool teal (cyan)". */
function colorWordOf(described: string): string {
  return described.slice(described.lastIndexOf(" ") + 1).replace(/[()]/g, "");
}

function splitToneOf(casts: readonly Cast[], intensity: number): Params["splitTone"] {
  // Two colours with no place named, as in "purple and gold", share the picture between them.
  const paired = casts.length === 2 && casts.every(({ zone }) => zone === "all");
  const coolFirst = casts.toSorted((a, b) => b.offsets[2] - a.offsets[2]);
  const placed = paired
    ? coolFirst.map((cast, at) => ({ ...cast, zone: at === 0 ? "shadows" : "highlights" }))
    : casts;
  const offsetsIn = (zone: Cast["zone"]): Offsets => {
    const here = placed.filter((cast) => cast.zone === zone || cast.zone === "all");
    const channel = (at: 0 | 1 | 2): number => toThousandths(mean(here.map(({ offsets }) => offsets[at])));
    return [channel(0), channel(1), channel(2)];
  };
  return { intensity, shadows: offsetsIn("shadows"), highlights: offsetsIn("highlights") };
}

/** Roughly the controls that would do what a look does, judged from a few colours put through it. */
function leaningOf(look: Look | undefined): Controls {
  if (!look) return {};
  const through = sampler(look);
  const luma = ({ r, g, b }: Rgb): number => lumaOf(r, g, b);
  const [dark, middle, light] = [through(0.25), through(0.5), through(0.75)];
  const [reddish, greenish] = [through(0.6, 0.47, 0.5), through(0.4, 0.53, 0.5)];
  const gain = luma(middle) / 0.5;
  return {
    temperature: (middle.r - middle.b) / (middle.r + middle.b) / 0.28,
    exposure: Math.log2(gain),
    contrast: ((luma(light) - luma(dark)) / 0.5 / gain - 1) / 1.2,
    saturation:
      (reddish.r - reddish.g - (greenish.r - greenish.g)) / 0.26 / (luma(light) - luma(dark)) / 2 - 1,
    shadows: (luma(through(0.1)) - 0.1) / 0.12,
    highlights: (luma(through(0.9)) - 0.9) / 0.12,
  };
}

function sampler(look: Look): (r: number, g?: number, b?: number) => Rgb {
  const transform = transformFor(look.stages ?? [look.preset?.adjust ?? {}]);
  return (r, g = r, b = r) => {
    const color = { r, g, b };
    transform(color);
    return color;
  };
}
