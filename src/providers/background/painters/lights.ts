// Painters of light, laid over a ground.

import type { Oklch } from "../../../core/color.ts";
import { along, lighten } from "../palette.ts";
import {
  anywhere,
  cover,
  cycle,
  haze,
  hex,
  type Painter,
  type Point,
  softFill,
  tag,
  terrain,
  times,
} from "./canvas.ts";
import { specks } from "./textures.ts";

/** A trace of colour in two corners, which keeps a plain ground from looking flat. */
export const ambience: Painter = (canvas) => {
  const { width, height, palette, random } = canvas;
  const side = random.pick([0.12, 0.88]);
  const opacity = palette.isDark ? 0.13 : 0.09;
  return (
    haze(canvas, cycle(palette.accents, 0), [width * side, 0], [width * 0.7, height * 0.95], opacity) +
    haze(
      canvas,
      cycle(palette.accents, 1),
      [width * (1 - side), height],
      [width * 0.6, height * 0.8],
      opacity * 0.7,
    )
  );
};

export const glow: Painter = (canvas) => {
  const { width, height, palette, random, strength } = canvas;
  const [x, y] = [width * random.between(0.44, 0.56), height * random.between(0.45, 0.62)];
  const [main, second] = [cycle(palette.accents, 0), cycle(palette.accents, 1)];
  const drift = random.pick([-1, 1]) * width * 0.13;
  return (
    haze(canvas, main, [x, y], [width * 0.68, height * 0.85], 0.3 * strength) +
    haze(
      canvas,
      second,
      [x + drift, y + height * 0.07],
      [width * 0.36, height * 0.45],
      0.42 * strength,
      -15,
    ) +
    haze(
      canvas,
      main,
      [x - drift * 0.4, y - height * 0.03],
      [width * 0.33, height * 0.44],
      0.6 * strength,
      15,
    )
  );
};

/** Light that has got into the camera: it burns in from one side. */
export const leak: Painter = (canvas) => {
  const { width, height, palette, random, strength } = canvas;
  const [x, y] = [width * random.pick([0, 1]), height * random.between(0.2, 0.5)];
  return [0.7, 0.42, 0.24]
    .map((reach, index) => {
      const color = lighten(cycle(palette.accents, index + 2), index * 0.04);
      const at = [x, y + height * random.between(-0.15, 0.25)] as const;
      return haze(
        canvas,
        color,
        at,
        [width * reach, height * (0.5 + reach)],
        (0.55 + index * 0.2) * strength,
        random.between(-20, 20),
      );
    })
    .join("");
};

export const spotlight: Painter = (canvas) => {
  const { width, height, palette, random, strength } = canvas;
  const light = palette.isDark ? cycle(palette.accents, 0) : { l: 1, c: 0, h: 0 };
  const x = width * random.between(0.47, 0.53);
  return (
    haze(canvas, light, [x, -height * 0.1], [width * 0.55, height * 1.3], 0.32 * strength) +
    haze(canvas, lighten(light, 0.15), [x, -height * 0.1], [width * 0.22, height * 1.05], 0.4 * strength) +
    haze(canvas, light, [x, height * 0.86], [width * 0.4, height * 0.13], 0.4 * strength)
  );
};

export const aurora: Painter = (canvas) => {
  const { width, height, palette, random, strength } = canvas;
  return times(3, (band) => {
    const [swell, shimmer] = [terrain(random, 2000), terrain(random, 420)];
    return times(46, (step) => {
      const x = (step / 43 - 0.03) * width;
      const y = height * (0.28 + 0.15 * band + 0.26 * swell(x, 0));
      const color = along(palette.accents, (2 - band + step / 46) / 3);
      return haze(
        canvas,
        color,
        [x, y],
        [width * 0.085, height * (0.26 + 0.07 * shimmer(x, 0))],
        strength * (0.2 + 0.14 * swell(x, 700)),
        12,
      );
    });
  });
};

export const bokeh: Painter = (canvas) => {
  const { width, height, palette, random, strength } = canvas;
  const disc = (index: number, edge: number): string => {
    const accent = cycle(palette.accents, index);
    const color = hex(palette.isDark ? lighten(accent, 0.06) : { ...accent, l: 0.99, c: 0.015 });
    const stop = (offset: number, opacity: number): string =>
      tag("stop", { offset, "stop-color": color, "stop-opacity": opacity });
    return canvas.define(
      "radialGradient",
      {},
      stop(0, 0.8) + stop(edge, 1) + stop((1 + edge) / 2, 0.45) + stop(1, 0),
    );
  };
  const drift = terrain(random, 2600);
  const glare = strength * (palette.isDark ? 1 : 1.5);
  const blend = { style: "mix-blend-mode:screen" };
  const layer = (count: number, radius: number, edge: number, opacity: number): string =>
    times(count, (index) => {
      const cx = random.between(0, width);
      const cy = height * (0.55 + 0.3 * drift(cx, 0) + 0.55 * (random.next() - random.next()));
      return tag("circle", {
        cx,
        cy,
        r: radius * random.between(0.6, 1.3),
        fill: disc(index, edge),
        opacity: Math.min(1, opacity * glare * random.between(0.3, 1)),
        ...blend,
      });
    });
  // Lights show only against something darker, so a pale ground gets a stronger wash.
  const wash = times(6, (index) => {
    const accent = cycle(palette.accents, index);
    const centre: Point = [(width * (index + 0.5)) / 6, random.between(0, height)];
    return palette.isDark
      ? haze(canvas, accent, centre, [700, 520], 0.14)
      : haze(canvas, { ...accent, l: 0.82 }, centre, [900, 900], 0.7);
  });
  return wash + layer(20, 160, 0.55, 0.2) + layer(38, 72, 0.84, 0.36) + layer(34, 30, 0.8, 0.65);
};

export const stars: Painter = (canvas) => {
  const { width, height, palette, random } = canvas;
  const starlight = (index: number): Oklch =>
    palette.isDark ? { ...cycle(palette.accents, index), l: 0.95, c: 0.03 } : cycle(palette.accents, index);
  const faint = times((width * height) / 2100, (index) => {
    const [cx, cy] = anywhere(canvas);
    return tag("circle", {
      cx,
      cy,
      r: 0.9 + 1.8 * random.next() ** 4,
      fill: hex(starlight(index)),
      opacity: random.between(0.35, 1),
    });
  });
  const bright = times(22, (index) => {
    const [[cx, cy], r] = [anywhere(canvas), random.between(1.8, 3.2)];
    return (
      tag("circle", { cx, cy, r: r * 8, fill: softFill(canvas, starlight(index), 8), opacity: 0.4 }) +
      tag("circle", { cx, cy, r, fill: hex(starlight(index)) })
    );
  });
  return faint + bright;
};

export const nebula: Painter = (canvas) => {
  const { width, height, palette, random, strength } = canvas;
  const [swell, slope] = [terrain(random, 1500), random.pick([-0.55, 0.55])];
  const clouds = times(70, (index) => {
    const share = random.next();
    const centre: Point = [
      share * width,
      height *
        (0.5 +
          slope * (share - 0.5) +
          0.2 * swell(share * width, 0) +
          0.24 * (random.next() - random.next())),
    ];
    const size = 700 / (1 + index / 28);
    const color =
      index % 6 === 5
        ? palette.ground
        : lighten(along(palette.accents, Math.round(share * 8) / 8), index > 35 ? 0.12 : -0.06);
    return haze(
      canvas,
      color,
      centre,
      [size * 1.3, size * 0.65],
      0.2 * strength,
      slope * 40 + random.between(-40, 40),
    );
  });
  return clouds + specks(canvas, palette.ground, "0.004", 5, 0.9, 1000) + stars(canvas);
};

export const vignette: Painter = (canvas) => {
  const darkest =
    (canvas.palette.isDark ? 0.8 : 0.3) * Math.min(1.2, canvas.strength) * canvas.random.between(0.9, 1);
  const stops = times(11, (step) =>
    tag("stop", { offset: step / 10, "stop-opacity": darkest * (step / 10) ** 2.6 }),
  );
  return cover(canvas, canvas.define("radialGradient", { r: 0.72 }, stops));
};
