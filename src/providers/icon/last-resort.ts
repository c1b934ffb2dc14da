import { askedColor } from "../../core/color.ts";
import { says } from "../../core/intent/words.ts";
import type { Offers } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { inkingOf } from "../shared/ink.ts";
import { readIndex } from "../shared/pack.ts";
import type { EmojiIndex } from "./catalogue.ts";
import { iconOffer } from "./draw.ts";
import { findIcons, readIconIntent } from "./find.ts";
import { STYLES } from "./vocabulary.ts";

export { restore } from "./bundled.ts";

/** The emoji of exactly the thing named. It mixes styles, so every source of plain icons is asked first. */
export async function* offers(request: MediaRequest): Offers {
  const index = readIndex<EmojiIndex>("emoji");
  const intent = readIconIntent(request.intent, index.foreign);
  const { ink, ruledOut, ground } = inkingOf(intent, []);
  // `bundled.icon` has already answered a request that says "emoji".
  if (askedColor(request) || ruledOut.length > 0 || says(intent.words, `${STYLES} emoji emoticon`))
    return { reason: "stands in only when no colour or style is asked for" };

  // Tags tell what goes with a thing: the basketball has "basketball hoop".
  const [exact] = findIcons(intent, index, ({ key, names, shows }) => ({ key, names, shows })).fitting.filter(
    ({ entry, byTag, named }) =>
      !byTag &&
      // A button is lettering, and no picture of its word: "plastic free".
      !entry.key.endsWith("-button") &&
      // A colour may be part of its name: "black cat".
      (!ink || named.some(({ start }) => start === ink.start)),
  );
  if (!exact) return { reason: "no emoji of exactly that" };
  const { entry, answered } = exact;
  yield {
    ...iconOffer({ key: entry.key, shows: entry.shows, size: request.size }),
    marks: { intent, answered: [...answered, ...ground], why: "the emoji's name does not say so" },
    unmet: [{ wish: "a plain icon", why: "none was found, so this is a colour emoji" }],
  };
  return { reason: "no other emoji of exactly that" };
}
