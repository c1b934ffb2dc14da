// Painters of regular marks and lines, laid over a ground.

import { along } from "../palette.ts";
import {
  type Canvas,
  cover,
  cycle,
  edgeFade,
  haze,
  hex,
  type Painter,
  type Point,
  polyline,
  SOLID,
  tag,
  terrain,
  tiled,
  times,
} from "./canvas.ts";

function ink(canvas: Canvas, index = 0): string {
  return hex(cycle(canvas.palette.accents, index));
}

function stroked(canvas: Canvas, d: string, width: number, opacity: number, stroke = ink(canvas)): string {
  return tag("path", {
    d,
    fill: "none",
    stroke,
    "stroke-width": width,
    opacity: Math.min(1, opacity * canvas.strength),
  });
}

/** Lines run along a tile's edges, so each tile shows half of one, and its neighbour the rest. */
function squares(canvas: Canvas, size: number, width: number, opacity: number): string {
  return tiled(canvas, [size, size], stroked(canvas, `M0 0H${size}V${size}H0Z`, width, opacity));
}

export const grid: Painter = (canvas) =>
  cover(canvas, squares(canvas, canvas.random.pick([48, 60, 64, 80, 96]), 2, 0.42), {
    mask: edgeFade(canvas, 0.12),
  });

export const graphPaper: Painter = (canvas) => {
  const cell = canvas.random.pick([20, 24, 30, 32]);
  return cover(canvas, squares(canvas, cell, 1.4, 0.2)) + cover(canvas, squares(canvas, cell * 5, 2, 0.4));
};

export const horizonGrid: Painter = (canvas) => {
  const { width, height, palette, random } = canvas;
  const horizon = Math.round(height * random.between(0.52, 0.6));
  const depth = height - horizon;
  const rails = times(81, (index) =>
    polyline([
      [width / 2 + (index - 40) * 26, horizon],
      [width / 2 + (index - 40) * 260, height],
    ]),
  );
  const ties = times(
    19,
    (index) => `M0 ${(horizon + (depth * (1 / (1 + index / 2) - 0.1)) / 0.9).toFixed(1)}H${width}`,
  );
  const fade =
    tag("stop", { "stop-color": ink(canvas, 1), "stop-opacity": 0.15 }) +
    tag("stop", { offset: 0.6, "stop-color": ink(canvas) });
  const stroke = canvas.define(
    "linearGradient",
    { x2: 0, y1: horizon, y2: height, gradientUnits: "userSpaceOnUse" },
    fade,
  );
  return (
    haze(canvas, cycle(palette.accents, 0), [width / 2, horizon], [width * 0.8, height * 0.45], 0.4) +
    tag("rect", { y: horizon, width, height: depth, fill: hex(palette.ground), opacity: 0.75 }) +
    stroked(canvas, rails + ties, 9, 0.14, stroke) +
    stroked(canvas, rails + ties, 2.4, 0.9, stroke) +
    haze(canvas, cycle(palette.accents, 1), [width / 2, horizon], [width * 0.7, 26], 0.8)
  );
};

export const dots: Painter = (canvas) => {
  const gap = canvas.random.pick([32, 36, 40, 48]);
  const dot = tag("circle", {
    cx: gap / 2,
    cy: gap / 2,
    r: gap / 13,
    fill: ink(canvas),
    opacity: Math.min(1, 0.6 * canvas.strength),
  });
  return cover(canvas, tiled(canvas, [gap, gap], dot), { mask: edgeFade(canvas, 0.2) });
};

export const polkaDots: Painter = (canvas) => {
  const gap = canvas.random.pick([120, 144, 168]);
  const pair = times(2, (index) =>
    tag("circle", {
      cx: gap * (0.25 + index / 2),
      cy: gap * (0.25 + index / 2),
      r: gap / 8,
      fill: ink(canvas, index),
    }),
  );
  return cover(canvas, tiled(canvas, [gap, gap], pair), { opacity: Math.min(1, 0.75 * canvas.strength) });
};

export const halftone: Painter = (canvas) => {
  const { width, height, random } = canvas;
  const gap = 30;
  const swell = terrain(random, 2200);
  const spots = times(height / (gap / 2) + 2, (row) =>
    times(width / gap + 1, (column) => {
      const [x, y] = [(column + (row % 2) / 2) * gap, (row * gap) / 2];
      const r = 11 * (Math.abs(x / width + y / height - 1) * 1.15 - 0.12 + 0.16 * swell(x, y));
      return r < 0.7 ? "" : `<circle cx="${x}" cy="${y}" r="${Math.min(r, 11).toFixed(1)}"/>`;
    }),
  );
  return tag("g", { fill: ink(canvas), opacity: Math.min(1, 0.6 * canvas.strength) }, spots);
};

export const stripes: Painter = (canvas) => {
  const gap = canvas.random.pick([56, 72, 96, 120]);
  const band = tag("rect", {
    x: gap / 4,
    width: gap / 2,
    height: gap,
    fill: ink(canvas),
    opacity: canvas.strength === SOLID ? 1 : 0.22 * canvas.strength,
  });
  // Stripes run along the direction asked for, and an unturned tile gives upright ones.
  return cover(canvas, tiled(canvas, [gap, gap], band, (canvas.angle ?? 135) - 90));
};

export const scanlines: Painter = (canvas) => {
  const gap = canvas.random.pick([6, 8, 10]);
  return cover(canvas, tiled(canvas, [gap, gap], stroked(canvas, `M0 ${gap / 2}H${gap}`, 2.5, 0.4, "#000")), {
    mask: edgeFade(canvas, 0.3),
  });
};

export const checkerboard: Painter = (canvas) => {
  const size = canvas.random.pick([60, 80, 120]);
  const pair = times(2, (index) =>
    tag("rect", { x: index * size, y: index * size, width: size, height: size, fill: ink(canvas) }),
  );
  return cover(canvas, tiled(canvas, [2 * size, 2 * size], pair), {
    opacity: Math.min(1, 0.7 * canvas.strength ** 2),
  });
};

export const hexagons: Painter = (canvas) => {
  const side = canvas.random.pick([30, 44, 60]);
  const across = Math.round(side * Math.sqrt(3));
  const cell = polyline([
    [0, side / 2],
    [across / 2, 0],
    [across, side / 2],
    [across, side * 1.5],
    [across / 2, side * 2],
    [0, side * 1.5],
  ]);
  const comb = stroked(canvas, `${cell}ZM${across / 2} ${side * 2}v${side}`, 2, 0.38);
  return cover(canvas, tiled(canvas, [across, side * 3], comb), { mask: edgeFade(canvas, 0.08) });
};

export const rings: Painter = (canvas) => {
  const { width, height, palette, random } = canvas;
  const gap = random.between(70, 105);
  const count = Math.hypot(width, height) / 2 / gap;
  return times(count, (index) => {
    const color = hex(along(palette.accents, index / count));
    const look = { fill: color, "fill-opacity": 0.07, stroke: color, "stroke-width": 2 };
    return tag("circle", {
      cx: width / 2,
      cy: height / 2,
      r: gap * (index + 1.5),
      ...look,
      opacity: 0.6 * canvas.strength * (1 - index / count),
    });
  });
};

export const sunburst: Painter = (canvas) => {
  const { width, height, random } = canvas;
  const [count, start] = [random.pick([14, 18, 22]), random.next()];
  const tip = (turns: number): Point => [
    width / 2 + 1500 * Math.cos(turns * 2 * Math.PI),
    height / 2 + 1500 * Math.sin(turns * 2 * Math.PI),
  ];
  const d = times(
    count,
    (index) =>
      `${polyline([[width / 2, height / 2], tip(start + index / count), tip(start + (index + 0.5) / count)])}Z`,
  );
  return (
    tag("path", { d, fill: ink(canvas), opacity: 0.36 * canvas.strength, mask: edgeFade(canvas, 0.4) }) +
    haze(canvas, cycle(canvas.palette.accents, 0), [width / 2, height / 2], [520, 520], 0.55)
  );
};

export const flowLines: Painter = (canvas) => {
  const { width, height, palette, random } = canvas;
  const swell = terrain(random, 2300);
  const count = 44;
  const tilt = random.pick([-0.2, 0.2]);
  return times(count, (line) => {
    const share = line / count;
    const points = Array.from({ length: 97 }, (_, step): Point => {
      const x = (step / 96) * width;
      return [
        x,
        height * (0.5 + 0.22 * share) +
          tilt * (x - width / 2) +
          0.3 * Math.min(width, height) * swell(x, share * 620),
      ];
    });
    return stroked(
      canvas,
      polyline(points),
      2,
      0.2 + 0.65 * Math.sin(share * Math.PI),
      hex(along(palette.accents, share)),
    );
  });
};

/** Marching squares: in each cell, a contour joins the points where it crosses the cell's sides. */
export const contours: Painter = (canvas) => {
  const { width, height, random } = canvas;
  const [broad, fine] = [terrain(random, 1500), terrain(random, 640)];
  const cell = 12;
  const levels: string[] = ["", ""];
  for (let y = 0; y < height; y += cell) {
    for (let x = 0; x < width; x += cell) {
      const corners: Point[] = [
        [x, y],
        [x + cell, y],
        [x + cell, y + cell],
        [x, y + cell],
      ];
      const heights = corners.map((corner) => 9 * broad(...corner) + 2 * fine(...corner));
      for (let level = Math.ceil(Math.min(...heights)); level < Math.max(...heights); level++) {
        const crossings = corners.flatMap(([fromX, fromY], side): Point[] => {
          const [toX, toY] = cycle(corners, side + 1);
          const share = (level - cycle(heights, side)) / (cycle(heights, side + 1) - cycle(heights, side));
          return share >= 0 && share < 1
            ? [[fromX + (toX - fromX) * share, fromY + (toY - fromY) * share]]
            : [];
        });
        levels[level % 4 === 0 ? 1 : 0] += polyline(crossings);
      }
    }
  }
  return stroked(canvas, cycle(levels, 0), 1.8, 0.42) + stroked(canvas, cycle(levels, 1), 2.8, 0.65);
};
