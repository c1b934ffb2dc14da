import { readIntent, type Vocabulary } from "../../core/intent/intent.ts";
import type { Offers, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import type { Work } from "./api.ts";
import { closeness, lengthAsked, offersFor, type Search, withoutFigures } from "./search.ts";

export { checks } from "./api.ts";

const VOCABULARY: Vocabulary = { filler: "sound effect sfx fx audio clip sample recording cue" };
/** Without --duration, a cue of a few seconds suits a video better than a long field recording. */
const USUAL_SECONDS = 3;
/** Openverse's class `shortest` ends here. */
const SHORTEST_SECONDS = 30;

export function offers(request: MediaRequest, context: ProviderContext): Offers {
  const intent = readIntent(request.intent, VOCABULARY);
  const { seconds: duration, figure: length, wish } = lengthAsked(request, intent);
  const [least, most] = duration ? [duration * 0.75, duration * 2 + 0.5] : [0, Number.POSITIVE_INFINITY];
  const secondsOf = (work: Work): number => (work.duration ?? 0) / 1000;
  const search: Search = {
    media: "audio",
    noun: "sound",
    intent: withoutFigures(intent),
    met: intent.figures.filter((figure) => figure === length || figure.kind === "moment"),
    // Freesound's records have no category, so `category=sound_effect` would leave them all out.
    filters: { source: "freesound", length: most < SHORTEST_SECONDS ? "shortest" : undefined },
    objection: (work) => (secondsOf(work) >= least && secondsOf(work) <= most ? undefined : wish),
    merit: (work) => closeness(secondsOf(work), duration ?? USUAL_SECONDS),
  };
  return offersFor(search, request, context);
}
