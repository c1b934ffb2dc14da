import { fromOklch, type Oklch, toHex } from "../../../core/color.ts";
import type { Random } from "../../shared/random.ts";
import type { Palette } from "../palette.ts";

/** What a painter draws with. The longer side is always 1920 units, whatever the size in pixels. */
export interface Canvas {
  width: number;
  height: number;
  palette: Palette;
  random: Random;
  /** Scales how much marks stand out: below 1 for "subtle", above for "bold". */
  strength: number;
  /** Degrees clockwise from left-to-right, where the request gave a direction. */
  angle?: number;
  /** Adds a gradient, pattern, mask or filter, once, and returns the `url(#…)` that refers to it. */
  define(name: string, attributes: Attributes, children: string): string;
}

/** The greatest strength, at which stripes are opaque. */
export const SOLID = 2;

/** Gives the SVG elements of one layer. */
export type Painter = (canvas: Canvas) => string;
export type Point = readonly [x: number, y: number];
type Attributes = Record<string, string | number>;

/** Values are numbers, hex colours and our own constants; no text of the user's comes here. */
export function tag(name: string, attributes: Attributes, children = ""): string {
  const written = Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${typeof value === "number" ? Number(value.toFixed(3)) : value}"`)
    .join("");
  return children ? `<${name}${written}>${children}</${name}>` : `<${name}${written}/>`;
}

export function hex(color: Oklch): string {
  return toHex(fromOklch(color));
}

export function times(count: number, draw: (index: number) => string): string {
  return Array.from({ length: Math.ceil(count) }, (_, index) => draw(index)).join("");
}

/** Counts round and round a list that is not empty. */
export function cycle<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length] as Item;
}

export function polyline(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ")}`;
}

export function anywhere({ width, height, random }: Canvas): Point {
  return [Math.round(random.between(0, width)), Math.round(random.between(0, height))];
}

export function cover({ width, height }: Canvas, fill: string, more: Attributes = {}): string {
  return tag("rect", { width, height, fill, ...more });
}

/** A square or oblong tile, repeated from the centre so that opposite edges match. */
export function tiled(canvas: Canvas, size: Point, tile: string, turn = 0): string {
  const patternTransform = `translate(${canvas.width / 2} ${canvas.height / 2}) rotate(${turn})`;
  const [width, height] = size;
  return canvas.define("pattern", { width, height, patternUnits: "userSpaceOnUse", patternTransform }, tile);
}

/** A radial fill that falls off like a blur, at a fraction of a blur filter's cost. */
export function softFill(canvas: Canvas, color: Oklch, falloff = 2): string {
  const stops = times(13, (step) =>
    tag("stop", {
      offset: step / 12,
      "stop-color": hex(color),
      "stop-opacity": Math.cos((step / 12) * (Math.PI / 2)) ** falloff,
    }),
  );
  return canvas.define("radialGradient", {}, stops);
}

/** A soft, tilted ellipse of colour. */
export function haze(
  canvas: Canvas,
  color: Oklch,
  [x, y]: Point,
  [rx, ry]: Point,
  opacity: number,
  turn = 0,
): string {
  const transform = `translate(${Math.round(x)} ${Math.round(y)}) rotate(${Math.round(turn)})`;
  return tag("ellipse", { rx, ry, transform, fill: softFill(canvas, color), opacity: Math.min(1, opacity) });
}

/** A mask that lets a pattern fade towards the corners. */
export function edgeFade(canvas: Canvas, floor: number): string {
  const stops =
    tag("stop", { offset: 0.25, "stop-color": "#fff" }) +
    tag("stop", { offset: 1, "stop-color": "#fff", "stop-opacity": floor });
  return canvas.define("mask", {}, cover(canvas, canvas.define("radialGradient", { r: 0.68 }, stops)));
}

/** Smooth hills and valleys from -1 to 1, about `wavelength` apart. */
export function terrain(random: Random, wavelength: number): (x: number, y: number) => number {
  const heading = random.between(0, Math.PI);
  const ripples = [1, 1.37, 1.9, 2.6].map((rate, index) => {
    const direction = heading + index * 1.1 + random.between(-0.3, 0.3);
    const turns = (2 * Math.PI * rate) / wavelength;
    return {
      dx: Math.cos(direction) * turns,
      dy: Math.sin(direction) * turns,
      phase: random.between(0, 7),
      share: 0.378 / rate,
    };
  });
  return (x, y) =>
    ripples.reduce((sum, { dx, dy, phase, share }) => sum + share * Math.sin(x * dx + y * dy + phase), 0);
}
