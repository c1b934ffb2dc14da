import type { Entry } from "../matching/match.ts";
import type { Painter } from "./painters/canvas.ts";
import * as fields from "./painters/fields.ts";
import * as lights from "./painters/lights.ts";
import * as patterns from "./painters/patterns.ts";
import * as scatter from "./painters/scatter.ts";
import * as textures from "./painters/textures.ts";
import type { Tone } from "./palette.ts";

/** From back to front. */
export const LAYERS = ["field", "light", "marks", "shade", "texture"] as const;

export interface Style extends Entry {
  /** What it is, under its common names. */
  label: string;
  layer: (typeof LAYERS)[number];
  paint: Painter;
  /** Its key is also an everyday thing, and so counts only as a tag. */
  everyday?: boolean;
  /** Its name is never that of a thing. */
  unmistakable?: boolean;
  /** What it has by nature, beyond its label. */
  shows?: string;
  /** The tone of its ground, and its colours, where the request names none. Some show only on "dark". */
  tone?: Tone;
  colors?: string;
}

/** `names` ask for a style outright. `tags` do so only in a request for a backdrop: "waves" may be the sea. */
// biome-ignore format: a table
export const STYLES: readonly Style[] = [
  { key: "gradient", unmistakable: true, shows: "blend wash", layer: "field", paint: fields.gradient, label: "smooth linear gradient",
    names: "gradient, linear gradient, ombre, color fade, color wash, color blend, color transition, color ramp, duotone, scrim", tags: "fade, wash, blend" },
  { key: "mesh-gradient", unmistakable: true, shows: "blur blurry dreamy fluid liquid", layer: "field", paint: fields.mesh, label: "soft abstract mesh gradient",
    names: "gradient blob, blurred blob, blurry blob, blurred color, blurry color, blurred gradient, blurry gradient, fluid gradient, liquid gradient, abstract gradient, holographic gradient, iridescent gradient, freeform gradient, gradient orb",
    tags: "mesh, blur, blurry, fluid, liquid, holographic, iridescent, glassmorphism, frosted glass, haze, hazy, aura" },
  { key: "radial-gradient", unmistakable: true, shows: "center centre centered middle lighter", layer: "field", paint: fields.radial, label: "radial gradient",
    names: "circular gradient, studio backdrop, studio background, studio gradient, studio sweep, cyclorama", tags: "radial" },
  { key: "solid", everyday: true, layer: "field", paint: fields.solid, label: "plain solid colour",
    names: "solid color, flat color, plain color, pure color, color fill, color matte, chroma key, greenscreen", tags: "plain, blank, pure, matte, flat" },
  { key: "waves", shows: "bottom flowing rolling", everyday: true, layer: "field", paint: fields.waves, label: "abstract layered waves",
    names: "layered waves, abstract waves, gradient waves, wavy gradient, wave pattern, wave shapes, wavy shapes, wavy layers, curved shapes", tags: "wavy, curves" },
  { key: "low-poly", layer: "field", paint: fields.polygons, label: "abstract geometric low-poly triangles",
    names: "polygon pattern, triangle pattern, geometric pattern, polygon mesh, triangle mesh", tags: "geometric, geometric shapes, polygon, polygonal, triangle, triangular, facets, angular" },

  { key: "glow", shows: "center centre centered centred middle ambient", layer: "light", paint: lights.glow, label: "soft radial gradient glow",
    names: "radial glow, radial light, glowing orb, light bloom, ambient light", tags: "orb, halo, bloom" },
  { key: "light-leak", shows: "film", layer: "light", paint: lights.leak, tone: "dark", label: "warm light leak, a glow from the edge", colors: "#ff5a1f #ffb347 #ff3d5e",
    names: "film burn, film leak, edge glow" },
  { key: "spotlight", shows: "top", everyday: true, layer: "light", paint: lights.spotlight, label: "soft spotlight glow", colors: "#b8c4dc",
    tags: "top light, overhead light" },
  { key: "aurora", everyday: true, layer: "light", paint: lights.aurora, label: "abstract aurora gradient glow", colors: "#070d22 #2ee6a6 #22b8e6 #8b5cf6",
    names: "aurora gradient", tags: "northern lights, aurora borealis" },
  { key: "bokeh", unmistakable: true, shows: "blurry dreamy highlight shimmering", layer: "light", paint: lights.bokeh, label: "bokeh of blurred light circles", colors: "#ffb347 #ff8a5c #ffd98a",
    names: "defocused, bokeh lights, bokeh circles, blurred lights, blurry lights, blurred circles, blurry circles, defocused lights, unfocused lights, focus lights, light circles, light orbs, light spots, blurred city lights, defocused city lights, city lights bokeh, blurred fairy lights", tags: "fairy lights" },
  { key: "nebula", everyday: true, layer: "light", paint: lights.nebula, tone: "dark", label: "starfield of stars with a soft nebula glow", colors: "#3b6cf6 #8b4cf0 #e0509c",
    names: "nebula clouds", tags: "galaxy, cosmic, cosmos, milky way, universe, galactic" },

  { key: "stars", shows: "tiny distant twinkling midnight", everyday: true, layer: "marks", paint: lights.stars, tone: "dark", label: "starry night sky, a starfield of stars", colors: "#0a1030 #4a68e0",
    names: "starfield, starry, starry sky, starry night, starry night sky, night sky stars, space stars, starlit sky, star sky", tags: "night sky, space, outer space, deep space, starlight" },
  { key: "grid", shows: "thin hairline", layer: "marks", paint: patterns.grid, label: "fine line grid",
    names: "grid lines, line grid, square grid, grid pattern, tech grid", tags: "lattice, wireframe, squares" },
  { key: "blueprint", shows: "technical", everyday: true, layer: "marks", paint: patterns.graphPaper, label: "blueprint grid", tone: "vivid", colors: "#14489c",
    names: "blueprint grid, blueprint grid lines, blueprint paper, blueprint grid paper", tags: "drafting" },
  { key: "graph-paper", layer: "marks", paint: patterns.graphPaper, label: "graph paper grid", tone: "light", colors: "#4a90c8",
    names: "grid paper, squared paper, engineering paper, math paper" },
  { key: "perspective-grid", shows: "80s bottom receding neon", layer: "marks", paint: patterns.horizonGrid, label: "retro perspective grid with a glowing horizon", colors: "#f038c8 #38c8f8",
    names: "synthwave grid, retro grid, 80s grid, horizon grid, grid floor, 3d grid, vaporwave grid, outrun grid, retrowave grid, tron grid", tags: "synthwave, retrowave, outrun" },
  { key: "dots", shows: "tiny small", layer: "marks", paint: patterns.dots, label: "dot grid, a dotted pattern of dots",
    names: "dot grid, dot pattern, dot matrix, dot grid paper, dotted paper", tags: "stipple" },
  { key: "polka-dots", layer: "marks", paint: patterns.polkaDots, label: "polka dots pattern", tone: "light", names: "polka dot pattern" },
  { key: "halftone", unmistakable: true, shows: "comic pop", layer: "marks", paint: patterns.halftone, label: "halftone dots pattern", tone: "vivid",
    names: "halftone dots, halftone dot pattern, comic dots, ben day dots, pop art dots", tags: "pop art" },
  { key: "stripes", layer: "marks", paint: patterns.stripes, label: "striped pattern of stripes and lines",
    names: "stripe pattern, diagonal stripes, diagonal lines, diagonal speed lines, horizontal speed lines, vertical lines, horizontal lines, parallel lines, pinstripe" },
  { key: "scanlines", layer: "texture", paint: patterns.scanlines, label: "CRT scanlines", colors: "#284646", names: "crt scanlines, crt lines" },
  { key: "checkerboard", layer: "marks", paint: patterns.checkerboard, label: "checkerboard pattern", tone: "light", colors: "#52565e",
    names: "checker pattern, chequered pattern", tags: "checker, chequered" },
  { key: "hexagons", layer: "marks", paint: patterns.hexagons, label: "geometric hexagon grid, a honeycomb pattern",
    names: "hex grid, hexagon grid, hexagonal grid, hex pattern, hexagon pattern, honeycomb pattern, hexagon mesh, honeycomb grid", tags: "hexagonal, honeycomb" },
  { key: "concentric-rings", layer: "marks", paint: patterns.rings, label: "concentric circles and rings",
    names: "concentric circles, ring pattern", tags: "concentric, ripples, circles" },
  { key: "sunburst", layer: "marks", paint: patterns.sunburst, label: "sunburst of radial rays", tone: "vivid", colors: "#f98a1e",
    names: "starburst, radial rays, radial burst, radial lines, sunburst rays, comic burst, speed lines", tags: "rays, burst" },
  { key: "flow-lines", shows: "thin", layer: "marks", paint: patterns.flowLines, label: "abstract waves of flowing lines",
    names: "wavy lines, wave lines, curved lines, abstract lines, sine waves", tags: "lines, ribbons" },
  { key: "contours", everyday: true, layer: "marks", paint: patterns.contours, label: "topographic contour lines",
    names: "contour lines, topographic lines, topo lines, topographic pattern, topographic contour, topographic map lines, contour map", tags: "topographic, topography, topo, topographic map" },
  { key: "particles", layer: "marks", paint: scatter.particles, tone: "dark", label: "floating particles, glowing dots of light like glitter or dust",
    names: "floating particles, particle field, dust particles, light particles, glowing particles, floating dust", tags: "dust, sparkle, glitter, specks, motes, embers" },
  { key: "network", everyday: true, layer: "marks", paint: scatter.network, label: "abstract network of connected dots and lines", colors: "#38a8f8 #5b7cfa",
    names: "plexus, connected dots, connected nodes, network nodes, network lines, network mesh, particle network", tags: "nodes, neural network, constellation, connections" },
  { key: "confetti", everyday: true, layer: "marks", paint: scatter.confetti, label: "scattered confetti", tone: "light", colors: "#f43f7e #fbb024 #22b8a6 #4f7df6 #9b5cf6",
    names: "confetti pattern", tags: "sprinkles" },
  { key: "blobs", layer: "marks", paint: scatter.blobs, label: "abstract organic blob shapes", tone: "light",
    names: "organic shapes, abstract shapes, blob shapes", tags: "shapes" },

  { key: "vignette", shows: "darker", layer: "shade", paint: lights.vignette, label: "vignette, a radial gradient to dark edges", colors: "#30343c", names: "dark edges, dark corners, darker edges, darkened edges" },

  { key: "grain", shows: "16mm 35mm", layer: "texture", paint: textures.grain, label: "fine film grain noise texture", tone: "vivid", colors: "#2a2b30",
    names: "film grain, noise, grainy, noisy, static noise, tv static, grain texture", tags: "speckled, gritty" },
  { key: "paper", shows: "fiber fibre fleck", everyday: true, layer: "texture", paint: textures.paper, label: "paper texture with fine grain", tone: "vivid", colors: "#f3eee2",
    names: "paper texture, paper grain, paper fibers, paper fibres, kraft paper, craft paper, kraft, cardboard texture, recycled paper, watercolor paper, handmade paper, rice paper, parchment", tags: "cardstock, newsprint" },
  { key: "linen", everyday: true, layer: "texture", paint: textures.linen, label: "woven linen texture", colors: "#e6dcc8",
    names: "linen texture, linen weave, linen fabric, linen cloth, woven texture, woven fabric, canvas weave, burlap texture", tags: "weave, woven" },
  { key: "chalkboard", layer: "texture", paint: textures.chalkboard, label: "blank chalkboard with wiped chalk dust", colors: "#24352d",
    names: "blackboard, chalk board, chalkboard dust" },
];
