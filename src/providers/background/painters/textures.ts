// Painters of fine texture, laid over everything else.
import type { Oklch } from "../../../core/color.ts";
import { lighten } from "../palette.ts";
import { anywhere, type Canvas, cover, haze, hex, type Painter, tag, tiled, times } from "./canvas.ts";

const WHITE = { l: 1, c: 0, h: 0 };
const BLACK = { l: 0, c: 0, h: 0 };

/** Noise is slow to compute, so one small seamless tile of it is repeated. */
export function specks(
  canvas: Canvas,
  color: Oklch,
  frequency: string,
  octaves: number,
  opacity: number,
  size = 320,
): string {
  const seed = Math.floor(canvas.random.between(1, 1000));
  const steps =
    tag("feTurbulence", {
      type: "fractalNoise",
      baseFrequency: frequency,
      numOctaves: octaves,
      seed,
      stitchTiles: "stitch",
    }) +
    tag("feColorMatrix", { values: "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 3 0 0 0 -1.3" }) +
    tag("feComposite", { in: "SourceGraphic", operator: "in" });
  const filter = canvas.define(
    "filter",
    { x: 0, y: 0, width: 1, height: 1, "color-interpolation-filters": "sRGB" },
    steps,
  );
  const tile = tag("rect", { width: size, height: size, fill: hex(color), filter });
  return cover(canvas, tiled(canvas, [size, size], tile), {
    opacity: Math.min(1, opacity * canvas.strength),
  });
}

export const grain: Painter = (canvas) =>
  specks(canvas, WHITE, "0.6", 2, 0.09 + 0.18 * canvas.palette.ground.l) +
  specks(canvas, BLACK, "0.6", 2, 0.28 - 0.15 * canvas.palette.ground.l);

export const paper: Painter = (canvas) => {
  const { palette, random } = canvas;
  const shade = { ...lighten(palette.ground, -0.35), c: palette.ground.c * 2 };
  const light = lighten(palette.ground, 0.2);
  const mottling = times(26, (index) =>
    haze(
      canvas,
      index % 2 ? shade : light,
      anywhere(canvas),
      [random.between(200, 600), random.between(150, 400)],
      0.05,
      random.between(0, 180),
    ),
  );
  const bend = (): string => `${Math.round(random.between(-13, 13))} ${Math.round(random.between(-13, 13))}`;
  const d = times(420, () => `M${anywhere(canvas).join(" ")}q${bend()} ${bend()}`);
  return (
    mottling +
    specks(canvas, shade, "0.03 0.045", 4, 0.07, 480) +
    specks(canvas, shade, "0.3 0.55", 2, 0.16) +
    specks(canvas, light, "0.5 0.3", 2, 0.3) +
    tag("path", {
      d,
      fill: "none",
      stroke: hex(palette.isDark ? light : shade),
      "stroke-width": 0.8,
      opacity: 0.17,
    })
  );
};

/** Noise that is stretched one way looks like threads. */
export const linen: Painter = (canvas) => {
  const [shade, light] = [lighten(canvas.palette.ground, -0.3), lighten(canvas.palette.ground, 0.15)];
  return ["0.012 0.4", "0.4 0.012"]
    .map(
      (threads) => specks(canvas, shade, threads, 2, 0.26, 480) + specks(canvas, light, threads, 2, 0.4, 480),
    )
    .join("");
};

export const chalkboard: Painter = (canvas) => {
  const { between } = canvas.random;
  const wipes = times(40, () =>
    haze(
      canvas,
      WHITE,
      anywhere(canvas),
      [between(200, 600), between(30, 130)],
      between(0.015, 0.05),
      between(-35, 35),
    ),
  );
  return wipes + specks(canvas, WHITE, "0.01 0.02", 4, 0.05, 960) + specks(canvas, WHITE, "0.5", 2, 0.08);
};
