import type { Vocabulary } from "../../core/intent/intent.ts";

export const COLORS = "black white grey gray red orange yellow green blue purple pink brown golden";

/** For searching photos and footage. */
export const PICTURE_WORDS: Vocabulary = {
  filler: `photo photograph photography photographic image picture pic shot stock illustration drawing
background backdrop wallpaper hero view scene closeup resolution res hd 4k footage video clip broll`,
  context: "beautiful stunning gorgeous majestic breathtaking scenic picturesque realistic photorealistic",
  modifiers: "serene vibrant aerial moody cozy cosy",
  // A red car is not a blue one, and a hot dog is not a dog, so these are not to be dropped as modifiers.
  foreign: `${COLORS} hot`,
};
