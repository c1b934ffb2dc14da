import type { Position } from "geojson";
import { readItem } from "../shared/pack.ts";

/** By ISO 3166 alpha-2 code. The circle holds all of a country but its far islands; `radius` is in radians. */
export type MapIndex = Record<string, { continent: string; centre: [number, number]; radius: number }>;

/** Polygons of rings. A ring is its steps east and north, in `grid`ths of a degree. */
export interface PackedShape {
  grid: number;
  near: number[][][];
  far: number[][][];
}
export type PackedShapes = Record<string, PackedShape>;

export interface Shape {
  near: Position[][][];
  /** Overseas parts, which would leave the rest a speck if the frame had to hold them. */
  far: Position[][][];
}

/** `detail` is `world`, `continent`, `region`, or for a country on its own, its code. Gives a reader of single countries. */
export function shapesAt(detail: string): (code: string) => Shape {
  const shapes = readItem<PackedShapes>("maps", detail);
  return (code) => {
    const { grid = 1, near = [], far = [] } = shapes[code] ?? {};
    const unpack = (polygon: number[][]): Position[][] => polygon.map((ring) => pointsOf(ring, grid));
    return { near: near.map(unpack), far: far.map(unpack) };
  };
}

function pointsOf(steps: number[], grid: number): Position[] {
  const points: Position[] = [];
  for (let at = 0, x = 0, y = 0; at < steps.length; at += 2) {
    x += steps[at] ?? 0;
    y += steps[at + 1] ?? 0;
    points.push([x / grid, y / grid]);
  }
  return points;
}
