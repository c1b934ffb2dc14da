import { readIntent, type Vocabulary } from "../../core/intent/intent.ts";
import type { Offers, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import type { Work } from "./api.ts";
import { closeness, offersFor } from "./search.ts";

export { checks } from "./api.ts";

const VOCABULARY: Vocabulary = { filler: "sound effect sfx fx audio clip sample recording cue" };
/** Without --duration, a cue of a few seconds suits a video better than a long field recording. */
const USUAL_SECONDS = 3;
/** Openverse's class `shortest` ends here. */
const SHORTEST_SECONDS = 30;

export function offers(request: MediaRequest, context: ProviderContext): Offers {
  const { duration } = request;
  const [least, most] = duration ? [duration * 0.75, duration * 2 + 0.5] : [0, Number.POSITIVE_INFINITY];
  const secondsOf = (work: Work): number => (work.duration ?? 0) / 1000;
  return offersFor(
    {
      media: "audio",
      noun: "sound",
      intent: readIntent(request.intent, VOCABULARY),
      // Freesound's records have no category, so `category=sound_effect` would leave them all out.
      filters: { source: "freesound", length: most < SHORTEST_SECONDS ? "shortest" : undefined },
      objection: (work) =>
        secondsOf(work) >= least && secondsOf(work) <= most ? undefined : `--duration ${duration}`,
      merit: (work) => closeness(secondsOf(work), duration ?? USUAL_SECONDS),
    },
    request,
    context,
  );
}
