import {
  type GeoProjection,
  geoAlbersUsa,
  geoAzimuthalEqualArea,
  geoCentroid,
  geoDistance,
  geoEqualEarth,
} from "d3-geo";
import type { Position } from "geojson";
import type { MapIndex } from "./shapes.ts";

/** How a part of the globe is flattened, and the points that the picture must hold. */
export interface Frame {
  name: string;
  projection: GeoProjection;
  /** Absent where the countries themselves are the frame. */
  holds?: Position[];
}

/** Each continent's middle, the points that its frame must hold, and countries that it shares with another. */
// biome-ignore format: a table
const CONTINENTS: Record<string, { centre: [number, number]; reach: Position[]; also?: string[] }> = {
  europe: { centre: [15, 53], reach: [[-24.5, 65.5], [-9.5, 37], [26, 71.2], [24, 34.8], [44, 38]], also: ["RU", "TR", "CY", "GE", "AM", "AZ"] },
  africa: { centre: [17, 1], reach: [[-25, 16], [10, 37.4], [20, -34.8], [58, -20], [51.4, 11]] },
  asia: { centre: [90, 35], reach: [[26, 40], [35, 28], [43, 12.5], [141, -9], [120, -11], [146, 44], [95, 81], [190, 66]], also: ["RU", "TR", "CY"] },
  "north-america": { centre: [-98, 48], reach: [[-168, 66], [-168, 53], [-35, 83.6], [-12, 81], [-78, 7], [-59, 13]] },
  "south-america": { centre: [-60, -20], reach: [[-72, 12.5], [-81.3, -5], [-34.8, -7], [-67, -56]] },
  americas: { centre: [-88, 15], reach: [[-168, 66], [-168, 53], [-35, 83.6], [-12, 81], [-34.8, -7], [-67, -56]] },
  oceania: { centre: [155, -20], reach: [[113, -25], [146, -43.6], [168, -47.3], [145, 15], [190, -14], [134, 7]] },
};

/** In radians. A country smaller than this has too few points for an outline, and is marked on its coast. */
const SMALLEST_OUTLINE = 0.0012;
/** Countries farther apart than this are shown on the world. */
const WIDEST_REGION = 1.25;
/** How much wider than its subject a map of the surroundings is, and the least that it shows. */
const AROUND = 1.4;
const LEAST_AROUND = 0.04;
/** The longitude at which the world is cut: in the Bering Strait, so that Russia and Fiji stay whole. */
export const WORLD_CUT = -169;

/** `insets` is for the United States alone. A projection that is centred on the place knows no date line. */
export function frameFor(
  region: string | undefined,
  shown: string[],
  picked: string[],
  index: MapIndex,
  insets: boolean,
): Frame {
  if (region === "world") {
    return {
      name: "Equal Earth",
      projection: geoEqualEarth().rotate([-180 - WORLD_CUT, 0]),
      holds: worldFrame(shown.includes("AQ")),
    };
  }
  // The points are close enough, so none need be put between them.
  if (insets)
    return { name: "Albers, with Alaska and Hawaii as insets", projection: geoAlbersUsa().precision(0) };
  const { centre, radius } = circleAround(picked, index);
  const continent = CONTINENTS[region ?? ""];
  const [x, y] = continent?.centre ?? centre;
  return {
    name: "Lambert azimuthal equal-area",
    projection: geoAzimuthalEqualArea()
      .rotate([y < -80 ? 0 : -x, -y])
      .precision(0)
      // Nothing that is drawn lies near the far pole, and clipping there takes half the time.
      .preclip((stream) => stream),
    holds: region === "around" ? cross(centre, Math.max(AROUND * radius, LEAST_AROUND)) : continent?.reach,
  };
}

/** The countries of a region, or those that may reach into the surroundings of the picked ones. */
export function countriesIn(region: string | undefined, picked: string[], index: MapIndex): string[] {
  const { centre, radius } = circleAround(picked, index);
  const sight = Math.min(2, 4 * Math.max(radius, LEAST_AROUND));
  return Object.entries(index)
    .filter(([code, own]) =>
      region === "around" ? geoDistance(centre, own.centre) < own.radius + sight : isIn(region, code, index),
    )
    .map(([code]) => code);
}

/** The plan's region, unless its countries are too small, too far apart, or elsewhere. */
export function regionFor(region: string | undefined, codes: string[], index: MapIndex): string | undefined {
  const { radius } = circleAround(codes, index);
  if (region !== undefined && region !== "around") {
    return codes.every((code) => isIn(region, code, index)) ? region : "world";
  }
  if (radius > WIDEST_REGION || (region === "around" && radius > WIDEST_REGION / AROUND)) return "world";
  const reaches = codes.map((code) => index[code]?.radius ?? 0);
  // Countries that lie apart would float in a void.
  const areApart = radius > 1.05 * reaches.reduce((sum, reach) => sum + reach, 0);
  const needsContext = Math.min(...reaches) < (codes.length > 1 ? 0.01 : SMALLEST_OUTLINE) || areApart;
  return needsContext ? (radius > WIDEST_REGION / AROUND ? "world" : "around") : region;
}

function isIn(region: string | undefined, code: string, index: MapIndex): boolean {
  const { continent = "" } = index[code] ?? {};
  if (region === "americas") return continent.endsWith("america");
  return (
    region === "world" || region === continent || CONTINENTS[region ?? ""]?.also?.includes(code) === true
  );
}

function circleAround(codes: string[], index: MapIndex): { centre: [number, number]; radius: number } {
  const circles = codes.flatMap((code) => index[code] ?? []);
  const [first] = circles;
  if (circles.length < 2) return first ?? { centre: [0, 0], radius: 0 };
  const rims = circles.flatMap(({ centre, radius }) => cross(centre, radius));
  const from = (point: Position) => (rim: Position) =>
    geoDistance(point as [number, number], rim as [number, number]);
  const farthest = (point: Position): Position =>
    rims.reduce((a, b) => (from(point)(b) > from(point)(a) ? b : a));
  const end = farthest(first?.centre ?? []);
  const centre = geoCentroid({ type: "MultiPoint", coordinates: [end, farthest(end)] });
  return { centre, radius: from(centre)(farthest(centre)) };
}

/** The points that lie `radius` to the north, south, east and west. */
function cross([x, y]: [number, number], radius: number): Position[] {
  const { invert } = geoAzimuthalEqualArea().rotate([-x, -y]).scale(1).translate([0, 0]);
  const arms: [number, number][] = [
    [radius, 0],
    [-radius, 0],
    [0, radius],
    [0, -radius],
  ];
  return arms.map((arm) => invert?.(arm) ?? [x, y]);
}

function worldFrame(withAntarctica: boolean): Position[] {
  return [
    [WORLD_CUT + 0.1, 0],
    [WORLD_CUT - 0.1, 0],
    [0, 84],
    [0, withAntarctica ? -90 : -57],
  ];
}
