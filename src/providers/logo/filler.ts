import { padded } from "../../core/intent/english.ts";

// The words around a brand's name that are no part of it.

export const LOGO_WORDS =
  padded(`logo logos logotype logomark wordmark brandmark mark icon emblem symbol badge
  glyph lockup favicon svg png vector logotipo logotyp логотип 标志 图标 ロゴ 로고`);

export const LEADING_FILLER = padded(`a an the of for official i we need want get find fetch add show use me
  please oficial officiel offizielles`);

/** What a brand is, where that cannot make it another: "Apple Bank" is not Apple. */
export const TRAILING_FILLER =
  padded(`official oficial brand company corporate product app application inc ltd
  llc corp corporation programming language lang framework library runtime database editor ide cli sdk api crm
  browser platform website blockchain cryptocurrency stablecoin in please`);

const MASCOTS = "bird swoosh whale penguin elephant owl robot arches mascot";

/** Filler only in lower case and outside an entity, since "White Castle" is not Castle. */
export const LOOKS =
  padded(`current latest new full small large flat simple clean crisp round transparent high
  quality resolution hi-res high-res high-quality high-resolution white black blue green red orange yellow purple
  golden light dark mono monochrome color colour colored coloured colorful colourful full-color full-colour
  multicolor multicolour multi-color multi-colour animated spinning glowing neon 3d glossy outline outlined gold
  silver pink grey gray square circular horizontal vertical old and text ${MASCOTS}
  de del do da du di von`);

/** What a mark shows, or what its brand does. As `LOOKS`, but only after the name: "Gmail envelope". */
export const DEPICTED = padded(`${MASCOTS} envelope atom alien
  ghost siren fox gopher crab snake cat circle circles rings triangle diamond hexagon stripes star sparkle
  starburst bolt flame bag card pin wheel helm paper plane play button bubble cloud coin token letter monogram
  payments ecommerce automation messenger messaging cache package manager chatbot airline airlines cars motorcycles tractors trucks
  hotel hotels supermarket store shop restaurant delivery channel shoes sneakers sportswear watch petrol horse
  crocodile panda bullseye roundel oval meatball prancing three four station subscribe handle`);
