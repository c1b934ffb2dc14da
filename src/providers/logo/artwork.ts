import type { Rows } from "../shared/rows.ts";
import type { Size } from "../shared/size.ts";

// What the logo pack holds, and the two changes that are ever made to a mark: its size and its one ink.

export const VARIANTS = ["light", "dark", "mono", "wordmark", "wordmark-dark"] as const;
export type Variant = (typeof VARIANTS)[number];

export interface Artwork {
  /** Starts with its root tag, which has a viewBox and no width or height. */
  svg: string;
  /** Width over height. */
  aspect: number;
  transparent: boolean;
  /** Whether it is in one colour, and may be printed in another. */
  takesInk: boolean;
  /** The label that the collection gives the mark. */
  license: string;
  collection: string;
}

/** An artwork by its place in `Brand.artworks`; a one-colour one may be printed in another ink. */
export interface Rendition {
  artwork: number;
  ink?: string;
}

export interface Brand {
  title: string;
  domain?: string;
  /** Empty where the terms allow no redistribution. */
  artworks: Artwork[];
  /** Best first. `light` is the default. */
  variants: Partial<Record<Variant, Rendition[]>>;
}

export interface LogoIndex {
  /** The key of each name and alias, with its brand's key in the pack. */
  names: Rows;
  /** Of the brands that have artwork, one on each line. */
  titles: string;
}

/** Prints one-colour artwork in `ink`, which must be a checked colour. The shapes stay as they are. */
export function inked(svg: string, ink: string): string {
  const repainted = svg
    .replace(/(?<=\s(?:fill|stroke|stop-color)=(["']))(?!none|transparent|url)[^"']*(?=\1)/g, ink)
    .replace(/(?<=[\s;{"'](?:fill|stroke|stop-color):)(?!\s*(?:none|transparent|url))[^;}"']*/g, ink);
  return /^<svg[^>]*\sfill=/.test(repainted) ? repainted : repainted.replace("<svg", `<svg fill="${ink}"`);
}

export function sized(svg: string, { width, height }: Size): string {
  return svg.replace("<svg", `<svg width="${width}" height="${height}"`);
}
