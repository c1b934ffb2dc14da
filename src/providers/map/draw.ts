import { type GeoProjection, geoEqualEarthRaw, geoPath } from "d3-geo";
import type { MultiPolygon, Position } from "geojson";
import { readIndex } from "../shared/pack.ts";
import type { Size } from "../shared/size.ts";
import { countriesIn, frameFor, regionFor, WORLD_CUT } from "./frame.ts";
import { titleOf } from "./places.ts";
import { type MapIndex, shapesAt } from "./shapes.ts";

/** All that decides a map, as its record keeps it. Colours are hex. */
export interface Plan {
  /** `world`, a continent, `around` for the countries among their neighbours, or none for them alone. */
  region?: string;
  /** Their colours, by code. Null leaves the choice to the map. */
  picked: Record<string, string | null>;
  land: string;
  omitted?: string[];
  outline?: boolean;
  borderless?: boolean;
  dotted?: boolean;
  /** Whether the frame holds overseas parts too. */
  whole?: boolean;
}

export interface Drawing {
  svg: string;
  projection: string;
  /** The region that was drawn, which a very small or scattered subject changes. */
  region?: string;
  /** Whether some islands of the picked countries are not shown. */
  partial: boolean;
}

const RADIANS = Math.PI / 180;
const PICKED = "#e4572e";
/** At their scale, finer coasts would not show. */
const VAST = ["world", "asia", "americas"];
const MARGIN = 0.04;
/** In thousandths of the shorter side. */
const DOT_PITCH = 12;
/** In square thousandths of the shorter side. A picked country that is smaller is drawn as a dot. */
const SPECK = 60;
/** A country on its own that covers less is all atolls, which get a rim so that they can be seen. */
const ATOLLS = 8000;

export function drawMap(plan: Plan, size: Size): Drawing {
  const { width, height } = size;
  const index = readIndex<MapIndex>("maps");
  const picked = Object.keys(plan.picked);
  const region = regionFor(plan.region, picked, index);
  const alone = region === undefined && picked.length === 1 ? picked[0] : undefined;
  const others = countriesIn(region, picked, index).filter(
    (code) => !picked.includes(code) && !plan.omitted?.includes(code),
  );
  // Picked countries come last, so that no neighbour covers a dot.
  const shown = [...others, ...picked];
  const shapeOf = shapesAt(alone ?? detailOf(region));
  const insets = alone === "US" && !plan.whole;
  const drawsFar = region !== undefined || plan.whole || insets;
  const polygonsOf = (code: string): Position[][][] => {
    const { near, far } = shapeOf(code);
    return drawsFar ? [...near, ...far] : near;
  };

  const { name, projection, holds } = frameFor(region, shown, picked, index, insets);
  const pen = Math.min(width, height) / 1000;
  const inset = (by: number): [[number, number], [number, number]] => [
    [by, by],
    [width - by, height - by],
  ];
  projection.fitExtent(inset(1000 * MARGIN * pen), {
    type: "MultiPoint",
    coordinates: holds ?? picked.flatMap(polygonsOf).flat(2),
  });
  if (holds && region !== "world") projection.clipExtent(inset(-10 * pen));
  const digits = pen < 0.4 ? 2 : 1;
  const path = geoPath(projection).digits(digits);

  const elements = shown.map((code) => {
    const shape: MultiPolygon = { type: "MultiPolygon", coordinates: polygonsOf(code) };
    const color = picked.includes(code) ? (plan.picked[code] ?? (region ? PICKED : plan.land)) : undefined;
    const area = color ? path.area(shape) / pen ** 2 : undefined;
    const isDot = area === undefined ? shape.coordinates.length === 0 : !alone && area < SPECK;
    const d = isDot
      ? dot(
          projection(index[code]?.centre ?? [0, 0]),
          (color ? (region === "world" ? 7 : 12) : 1.5) * pen,
          size,
        )
      : region === "world"
        ? shape.coordinates
            .map(
              (polygon) =>
                plainPath(polygon, projection, digits) ?? path({ type: "Polygon", coordinates: polygon }),
            )
            .join("")
        : path(shape);
    const paint = color ? ` ${plan.outline && !region ? "stroke" : "fill"}="${color}"` : "";
    const rim =
      alone && !plan.outline && (area ?? 0) < ATOLLS
        ? ` stroke="${color}" stroke-width="${round(7 * pen)}"`
        : "";
    return d ? `<path id="${code}" data-name="${titleOf(code)}"${paint}${rim} d="${d}"/>\n` : "";
  });
  // A line in the land's own colour closes the seams between countries.
  const ink = plan.borderless ? `stroke="${plan.land}"` : `stroke="#ffffff" stroke-opacity="0.8"`;
  const borders = alone
    ? ""
    : ` ${ink} stroke-width="${round((region === "world" && !plan.borderless ? 0.7 : 1.3) * pen)}"`;
  const land = plan.outline
    ? `fill="none" stroke="${plan.land}" stroke-width="${round((region ? 1.5 : 4) * pen)}"`
    : `fill="${plan.land}"${borders}`;
  const root = `xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const [defs, mask] = plan.dotted ? dotScreen(size, Math.max(2, Math.round(DOT_PITCH * pen))) : ["", ""];
  return {
    svg: `<svg ${root}>${defs}<g ${land}${mask} stroke-linejoin="round">\n${elements.join("")}</g></svg>\n`,
    projection: name,
    region,
    partial: !drawsFar && picked.some((code) => shapeOf(code).far.length > 0),
  };
}

/** A mask of dots, and the attribute that applies it. Two maps in one page share its id only if it is the same. */
function dotScreen({ width, height }: Size, pitch: number): [defs: string, attribute: string] {
  const id = `dots-${width}x${height}`;
  const tile = `<circle cx="${pitch / 2}" cy="${pitch / 2}" r="${round(0.36 * pitch)}" fill="#ffffff"/>`;
  const pattern = `<pattern id="${id}-tile" width="${pitch}" height="${pitch}" patternUnits="userSpaceOnUse">${tile}</pattern>`;
  const mask = `<mask id="${id}"><rect width="${width}" height="${height}" fill="url(#${id}-tile)"/></mask>`;
  return [`<defs>${pattern}${mask}</defs>`, ` mask="url(#${id})"`];
}

function detailOf(region = "around"): string {
  if (region === "around") return "region";
  return VAST.includes(region) ? "world" : "continent";
}

/** For land that the world's cut does not cross. It spares d3's streams, which cost more than all the rest. */
function plainPath(polygon: Position[][], projection: GeoProjection, digits: number): string | undefined {
  const steps = 10 ** digits;
  const scale = projection.scale();
  const [left, top] = projection.translate();
  let d = "";
  for (const ring of polygon) {
    let last: number | undefined;
    for (let at = 0; at < ring.length - 1; at++) {
      const point = ring[at] as [number, number];
      const east = ((point[0] - WORLD_CUT + 360) % 360) - 180;
      if (Math.abs(east - (last ?? east)) > 180) return undefined;
      last = east;
      const raw = geoEqualEarthRaw(east * RADIANS, point[1] * RADIANS);
      const x = Math.round((left + scale * raw[0]) * steps) / steps;
      const y = Math.round((top - scale * raw[1]) * steps) / steps;
      d += `${at === 0 ? "M" : "L"}${x},${y}`;
    }
    d += "Z";
  }
  return d;
}

function dot(at: [number, number] | null, radius: number, { width, height }: Size): string {
  const [x = -1, y = -1] = at ?? [];
  if (x < 0 || y < 0 || x > width || y > height) return "";
  const arc = (sign: number): string =>
    `a${round(radius)},${round(radius)} 0 1 0 ${round(sign * 2 * radius)},0`;
  return `M${round(x - radius)},${round(y)}${arc(1)}${arc(-1)}Z`;
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}
