import { geoArea, geoCentroid, geoDistance } from "d3-geo";
import type { MultiPolygon, Position } from "geojson";
import { merge } from "topojson-client";
import { presimplify, simplify, sphericalTriangleArea } from "topojson-simplify";
import type { GeometryCollection, Topology } from "topojson-specification";
import type { MapIndex, PackedShape, PackedShapes } from "../../../src/providers/map/shapes.ts";
import { type Pack, readPackageJson } from "../sources.ts";
import { isoCodes, listedPlaces } from "./names.ts";

type Atlas = Topology<{ countries: GeometryCollection<{ name: string }> }>;
type Arcs = number[][];
type Polygon = Position[][];

/** Areas that have no code of their own go with the country that ISO 3166 lists them under. */
// biome-ignore format: a table
const UNCODED: Record<string, string> = {
  Kosovo: "XK", Somaliland: "SO", "N. Cyprus": "CY", "Cyprus U.N. Buffer Zone": "CY", Dhekelia: "CY", Akrotiri: "CY",
  Baikonur: "KZ", "USNB Guantanamo Bay": "CU", "Indian Ocean Ter.": "AU", "Siachen Glacier": "IN",
};

/** Parts of one country in the atlas that ISO 3166 lists otherwise: from, to, and west, south, east, north. */
const MOVED: [string, string, number, number, number, number][] = [
  ["RU", "UA", 32, 44, 36.6, 46.3],
  ["FR", "GF", -55, 2, -51, 6],
  ["FR", "GP", -62, 15.7, -60.8, 16.6],
  ["FR", "MQ", -61.3, 14.3, -60.7, 15],
  ["FR", "RE", 55, -22, 56, -20],
  ["FR", "YT", 44, -13.2, 46, -12.5],
  ["NL", "BQ", -69, 11, -62, 18],
  ["NO", "SJ", -10, 74, 40, 81],
  ["NO", "SJ", -10, 70.5, -7, 71.5],
  ["NO", "BV", 3, -55, 4, -54],
  ["NZ", "TK", -173, -10, -171, -8],
  ["AU", "CX", 105, -11, 106, -10],
  ["AU", "CC", 96, -13, 97, -11],
];

/** The least area, in steradians, of the triangle that a point must span to be kept. */
const DETAIL = { world: 1.4e-5, continent: 2e-6, region: 4e-7 };
/** For a country on its own, as a share of the square of its radius. */
const OWN_DETAIL = 6e-6;
/** An island is part of the frame if it lies this near to the rest, as a share of the radius so far. */
const NEAR = 0.55;
/** Or if it is this much of the country. */
const MAJOR = 0.05;
/** A country with less land than this, in steradians, and no main island, keeps every islet. */
const ATOLLS = 3e-5;

export function mapPack(): Pack<MapIndex, PackedShapes> {
  const [medium, fine] = [weighed("50m"), weighed("10m")];
  const items = new Map<string, PackedShapes>();
  const index: MapIndex = {};
  const continents = new Map(listedPlaces().map(({ code, continent }) => [code, continent]));
  for (const [code, polygons] of countriesOf(fine)) {
    const all = outlines(fine, polygons);
    const near = nearParts(all);
    const centre = geoCentroid({ type: "MultiPolygon", coordinates: near });
    const radius = Math.max(...near.map(([ring = []]) => reach(centre, ring)));
    const continent = continents.get(code)?.toLowerCase().replace(" ", "-") ?? "";
    index[code] = { continent, centre: [round(centre[0]), round(centre[1])], radius: round(radius, 1e5) };
    const scale = areaOf(all[0] ?? []) < ATOLLS ? 0 : radius;
    const own = simplify(only(fine, polygons), OWN_DETAIL * scale ** 2) as Atlas;
    items.set(code, {
      [code]: packed(outlines(own, polygons), index[code], scale > 0.03 ? 200 : 1000, scale),
    });
  }
  const countries = countriesOf(medium);
  for (const [level, detail] of Object.entries(DETAIL)) {
    const atlas = simplify(medium, detail) as Atlas;
    const shapes = Object.entries(index).map(([code, place]) => {
      const polygons = outlines(atlas, countries.get(code) ?? []);
      return [code, packed(polygons, place, level === "world" ? 20 : 100, level === "world" ? 1.2 : 0.25)];
    });
    items.set(level, Object.fromEntries(shapes));
  }
  return { index, items };
}

function weighed(scale: string): Atlas {
  return presimplify(
    readPackageJson<Atlas>(`world-atlas/countries-${scale}.json`) as never,
    sphericalTriangleArea,
  ) as Atlas;
}

/** Simplifying the whole atlas for each country would take minutes. */
function only(atlas: Atlas, polygons: Arcs[]): Atlas {
  const used = new Set(polygons.flat(2).map((arc) => (arc < 0 ? ~arc : arc)));
  return { ...atlas, arcs: atlas.arcs.map((arc, at) => (used.has(at) ? arc : [])) };
}

function countriesOf(atlas: Atlas): Map<string, Arcs[]> {
  const codes = new Map(isoCodes().map(([two, , numeric]) => [numeric, two]));
  const countries = new Map<string, Arcs[]>();
  for (const geometry of atlas.objects.countries.geometries) {
    const owner = codes.get(String(geometry.id)) ?? UNCODED[(geometry.properties as { name: string }).name];
    const polygons =
      geometry.type === "Polygon" ? [geometry.arcs] : geometry.type === "MultiPolygon" ? geometry.arcs : [];
    for (const polygon of owner ? polygons : []) {
      const [x = 0, y = 0] = geoCentroid({ type: "MultiPolygon", coordinates: outlines(atlas, [polygon]) });
      const moved = MOVED.find(([from, , w, s, e, n]) => from === owner && x > w && x < e && y > s && y < n);
      const code = moved?.[1] ?? owner ?? "";
      countries.set(code, [...(countries.get(code) ?? []), polygon]);
    }
  }
  return countries;
}

/** Largest first, with no border between parts that touch. */
function outlines(atlas: Atlas, arcs: Arcs[]): Polygon[] {
  const merged: MultiPolygon = merge(atlas, [{ type: "MultiPolygon", arcs }]);
  return merged.coordinates
    .map((polygon) => ({ polygon, area: areaOf(polygon) }))
    .filter(({ area }) => area < 1)
    .sort((a, b) => b.area - a.area)
    .map(({ polygon }) => polygon);
}

/** A ring that has turned inside out covers nearly the whole sphere. */
function areaOf(polygon: Polygon): number {
  return geoArea({ type: "Polygon", coordinates: polygon });
}

function reach(from: Position, ring: Position[]): number {
  return ring.reduce((most, point) => Math.max(most, geoDistance(from as never, point as never)), 0);
}

/** The mainland, and the islands that a chain of short crossings leads to. */
function nearParts(polygons: Polygon[]): Polygon[] {
  const total = polygons.reduce((sum, polygon) => sum + areaOf(polygon), 0);
  if (total < ATOLLS && areaOf(polygons[0] ?? []) < 0.65 * total) return polygons;
  const near = new Set(polygons.filter((polygon, at) => at === 0 || areaOf(polygon) > MAJOR * total));
  const sample = ([ring = []]: Polygon): Position[] =>
    ring.filter((_, at) => at % Math.ceil(ring.length / 60) === 0);
  let shore = [...near].flatMap(sample);
  const centre = geoCentroid({ type: "MultiPolygon", coordinates: [...near] });
  const crossing = Math.min(0.045, Math.max(0.012, NEAR * reach(centre, shore)));
  while (shore.length > 0) {
    const reached = polygons.filter(
      (polygon) =>
        !near.has(polygon) &&
        shore.some((point) => geoDistance(point as never, polygon[0]?.[0] as never) < crossing),
    );
    for (const polygon of reached) near.add(polygon);
    shore = reached
      .filter((polygon) => areaOf(polygon) > total / 5000)
      .map((polygon) => polygon[0]?.[0] ?? []);
  }
  return [...near];
}

/** `scale` is the radius of a typical map of it. Islands that would not fill a pixel there are left out. */
function packed(
  polygons: Polygon[],
  { centre, radius }: MapIndex[string],
  grid: number,
  scale: number,
): PackedShape {
  const shape: PackedShape = { grid, near: [], far: [] };
  const total = polygons.reduce((sum, polygon) => sum + areaOf(polygon), 0);
  for (const polygon of polygons) {
    const rings = polygon.map((ring) => onGrid(ring, grid)).filter((ring, at) => at === 0 || ring.length > 3);
    const area = areaOf(rings.map((ring) => ring.map((point) => point.map((value) => value / grid))));
    if ((rings[0]?.length ?? 0) < 4 || area > 1 || area <= Math.min(scale ** 2 * 4e-6, total / 200)) continue;
    const isNear = geoDistance(centre, polygon[0]?.[0] as never) <= radius * 1.02;
    shape[isNear ? "near" : "far"].push(rings.map(steps));
  }
  return shape;
}

function onGrid(ring: Position[], grid: number): Position[] {
  const points = ring.map(([x = 0, y = 0]) => [Math.round(x * grid), Math.round(y * grid)]);
  return points.filter((point, at) => String(point) !== String(points[at - 1]));
}

function steps(ring: Position[]): number[] {
  return ring.flatMap(([x = 0, y = 0], at) => [x - (ring[at - 1]?.[0] ?? 0), y - (ring[at - 1]?.[1] ?? 0)]);
}

function round(value: number, steps = 1000): number {
  return Math.round(value * steps) / steps;
}
