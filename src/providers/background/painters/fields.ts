// Painters whose colours fill the frame.

import type { Oklch } from "../../../core/color.ts";
import { along, lighten } from "../palette.ts";
import {
  type Canvas,
  cover,
  cycle,
  haze,
  hex,
  type Painter,
  type Point,
  polyline,
  tag,
  terrain,
  times,
} from "./canvas.ts";

const STOPS = 17;

/** Browsers blend in sRGB, which turns muddy between hues, so the blending is done here, in many stops. */
function stopsThrough(colors: readonly Oklch[]): string {
  return times(STOPS, (step) =>
    tag("stop", { offset: step / (STOPS - 1), "stop-color": hex(along(colors, step / (STOPS - 1))) }),
  );
}

function linearFill(canvas: Canvas, stops: string, degrees: number): string {
  const [dx, dy] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const reach = (Math.abs(dx) * canvas.width + Math.abs(dy) * canvas.height) / 2;
  const [x, y] = [canvas.width / 2, canvas.height / 2];
  const ends = { x1: x - dx * reach, y1: y - dy * reach, x2: x + dx * reach, y2: y + dy * reach };
  return canvas.define("linearGradient", { ...ends, gradientUnits: "userSpaceOnUse" }, stops);
}

export const solid: Painter = (canvas) => cover(canvas, hex(canvas.palette.ground));

export const gradient: Painter = (canvas) =>
  cover(
    canvas,
    linearFill(canvas, stopsThrough(canvas.palette.field), canvas.angle ?? canvas.random.between(20, 75)),
  );

/** The see-through form of a gradient, for laying under text. */
export const scrim: Painter = (canvas) => {
  const stops = times(STOPS, (step) => {
    const offset = step / (STOPS - 1);
    return tag("stop", {
      offset,
      "stop-color": hex(along(canvas.palette.field, offset / 2)),
      "stop-opacity": 0.9 * Math.sin((offset * Math.PI) / 2) ** 3,
    });
  });
  return cover(canvas, linearFill(canvas, stops, canvas.angle ?? 90));
};

export const radial: Painter = (canvas) => {
  const brightFirst = canvas.palette.field.toSorted((a, b) => b.l - a.l);
  const centre = { cx: 0.5, cy: canvas.random.between(0.38, 0.5), r: canvas.random.between(0.72, 0.85) };
  return cover(canvas, canvas.define("radialGradient", centre, stopsThrough(brightFirst)));
};

export const mesh: Painter = (canvas) => {
  const { width, height, palette, random } = canvas;
  const start = random.between(0, 2 * Math.PI);
  const count = Math.max(5, palette.field.length);
  const pools = times(count, (index) => {
    const turn = start + (index / count) * 2 * Math.PI + random.between(-0.25, 0.25);
    const centre: Point = [width * (0.5 + 0.47 * Math.cos(turn)), height * (0.5 + 0.5 * Math.sin(turn))];
    const color = lighten(
      cycle(palette.field, index),
      index < palette.field.length ? 0 : random.between(-0.04, 0.07),
    );
    return haze(
      canvas,
      color,
      centre,
      [width * random.between(0.5, 0.7), height * random.between(0.55, 0.85)],
      1,
      random.between(-40, 40),
    );
  });
  return solid(canvas) + pools;
};

export const waves: Painter = (canvas) => {
  const { width, height, palette, random } = canvas;
  // The sky is the calmest colour: the darkest of a dark palette, the lightest of a light one.
  const colors = palette.field.toSorted((a, b) => (palette.isDark ? a.l - b.l : b.l - a.l));
  const layers = 5;
  const tilt = random.between(-0.12, 0.12);
  const crests = times(layers, (layer) => {
    const swell = terrain(random, 1900);
    const level = height * (0.46 + 0.11 * layer);
    const crest = Array.from({ length: 161 }, (_, step): Point => {
      const x = (step / 160) * width;
      return [x, level + tilt * (x - width / 2) + 0.11 * Math.min(width, height) * swell(x, 0)];
    });
    const color = along(colors, (layer + 1) / layers);
    const fill = linearFill(
      canvas,
      stopsThrough([lighten(color, 0.03), lighten(color, -0.035)]),
      layer % 2 ? 20 : 160,
    );
    return tag("path", { d: `${polyline(crest)}V${height}H0Z`, fill });
  });
  return cover(canvas, hex(along(colors, 0))) + crests;
};

export const polygons: Painter = (canvas) => {
  const { width, height, palette, random } = canvas;
  const cell = random.between(150, 210);
  const corners = Array.from({ length: Math.ceil(height / cell) + 3 }, (_, row) =>
    Array.from(
      { length: Math.ceil(width / cell) + 3 },
      (_, column): Point => [
        (column - 1 + random.between(-0.33, 0.33)) * cell,
        (row - 1 + random.between(-0.33, 0.33)) * cell,
      ],
    ),
  );
  const facet = (points: Point[]): string => {
    const share = points.reduce((sum, [x, y]) => sum + (0.6 * x) / width + (0.4 * y) / height, 0) / 3;
    const fill = hex(lighten(along(palette.field, share), random.between(-0.025, 0.025) * canvas.strength));
    // The stroke closes the hairline that antialiasing leaves between facets.
    return tag("path", { d: `${polyline(points)}Z`, fill, stroke: fill });
  };
  const facets = times(corners.length - 1, (row) =>
    times(cycle(corners, row).length - 1, (column) => {
      const at = (down: number, across: number): Point => cycle(cycle(corners, row + down), column + across);
      const [a, b, c, d] = [at(0, 0), at(0, 1), at(1, 1), at(1, 0)];
      return random.next() < 0.5 ? facet([a, b, c]) + facet([a, c, d]) : facet([a, b, d]) + facet([b, c, d]);
    }),
  );
  return solid(canvas) + facets;
};
