import { readFileSync } from "node:fs";
import { parseCube } from "../cube/parse.ts";
import { applyCurves, applyGrid, clampUnit, type Transform } from "../cube/table.ts";
import { MediaError } from "../errors.ts";
import { recordedFile } from "../housekeeping/frozen-files.ts";
import { type AssetRecord, type Grading, textOf } from "../ledger/record.ts";
import { LIMITS } from "../limits.ts";
import { testPicture } from "./test-picture.ts";

/** The colour of a grading's preset and adjustments. */
export interface Imitation {
  transform: Transform;
  /** What the renderer draws on top of that. */
  omits?: string;
}

/** Gives undefined for a preset that no change of colour resembles. */
export type Imitate = (grading: Grading) => Imitation | undefined;

export interface LookPreview {
  /** A data URL. Absent where any picture would mislead. */
  picture?: string;
  caveat?: string;
}

/** A grade or LUT on the test picture. */
export function previewLook(project: string, asset: AssetRecord, imitate: Imitate): LookPreview {
  const grading = asset.grading ?? {};
  const steps: Transform[] = [];
  let caveat: string | undefined;
  if (grading.preset !== undefined || grading.adjust) {
    const imitation = imitate(grading);
    if (!imitation) return { caveat: "Only the renderer can draw this preset" };
    steps.push(imitation.transform);
    caveat = imitation.omits ? `Approximate, and without its ${imitation.omits}` : "Approximate";
  }
  const cubePath = asset.path || textOf(grading.lut?.src);
  if (cubePath) {
    const cube = cubeAt(project, cubePath);
    if (!cube) return { caveat: "The LUT cannot be read" };
    steps.push(mixed([cube], grading.lut?.intensity));
  }
  return { picture: testPicture(mixed(steps, grading.intensity)), caveat };
}

function cubeAt(project: string, path: string): Transform | undefined {
  const found = recordedFile(project, path);
  if (!found || found.size > LIMITS.cubeBytes) return undefined;
  try {
    const { curves, grid } = parseCube(readFileSync(found.file));
    return (color) => {
      if (curves) applyCurves(curves, color);
      if (grid) applyGrid(grid, color);
    };
  } catch (error) {
    if (error instanceof MediaError) return undefined;
    throw error;
  }
}

function mixed(steps: readonly Transform[], intensity: unknown): Transform {
  const amount = typeof intensity === "number" ? clampUnit(intensity) : 1;
  return (color) => {
    const { r, g, b } = color;
    for (const step of steps) step(color);
    color.r = r + (color.r - r) * amount;
    color.g = g + (color.g - g) * amount;
    color.b = b + (color.b - b) * amount;
  };
}
