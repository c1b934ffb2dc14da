import * as v from "valibot";
import { isWanted, readIntent, ruledOut, withoutRuledOut } from "../../core/intent/intent.ts";
import { says } from "../../core/intent/words.ts";
import { listOf } from "../../core/net/service/client.ts";
import type { Offers } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { hasHad, WebLink } from "../shared/open-catalogues.ts";
import { sizeIfEnough } from "../shared/size.ts";
import { ask } from "./cli.ts";
import type { Heygen } from "./install.ts";

// The catalogue's URLs are signed and expire, so a record names the entry by its id alone.

/** Good effects score from 0.5, under the service's default floor. Anything lower would be a guess. */
const SOUND_KINDS = {
  bgm: { type: "music", leastScore: 0.7 },
  sfx: { type: "sound_effects", leastScore: 0.5 },
};
/** The most that the service gives at once, which leaves room for filters and `--another`. */
const LIMIT = "--limit=50";
/** A catalogue whose files cannot be had is given up after this many. */
const MOST_OFFERS = 3;
/** How far a picture's shape may be from the asked one, so that cropping loses little. */
const SHAPE_TOLERANCE = 1.35;

const Sound = v.object({
  id: v.string(),
  name: v.nullish(v.string()),
  description: v.nullish(v.string()),
  audio_url: WebLink,
  score: v.number(),
  duration: v.nullish(v.number()),
});
const Asset = v.object({
  id: v.string(),
  url: WebLink,
  width: v.nullish(v.number()),
  height: v.nullish(v.number()),
});

export async function* soundOffers(heygen: Heygen, request: MediaRequest): Offers {
  const { type, leastScore } = SOUND_KINDS[request.type === "bgm" ? "bgm" : "sfx"];
  const intent = readIntent(request.intent);
  const query = withoutRuledOut(intent);
  const filters = [`--query=${query}`, `--type=${type}`, `--min-score=${leastScore}`, LIMIT];
  const found = await ask(heygen, ["audio", "sounds", "list", ...filters], listOf(Sound));
  const isRuledOut = ({ name, description }: v.InferOutput<typeof Sound>): boolean => {
    const { words } = readIntent(`${name ?? ""}. ${description ?? ""}`);
    const stated = words.filter(isWanted).map(({ text }) => text);
    return says(ruledOut(intent), stated);
  };
  const fitting = found.filter(
    (sound) => sound.score >= leastScore && lastsAsAsked(sound.duration, request) && !isRuledOut(sound),
  );
  const fresh = fitting.filter(({ id }) => !hasHad(heygen, id, "track_id"));
  for (const sound of fresh.slice(0, MOST_OFFERS)) {
    yield {
      content: { url: sound.audio_url },
      source: "search",
      description: sound.description || sound.name || query,
      provenance: { track_id: sound.id, score: sound.score, query },
      // The service ranks by meaning, which takes in every word but no figure.
      marks: { intent, answered: intent.words, why: "the catalogue cannot be searched by that" },
    };
  }
  if (fitting.length > 0) return { reason: "no other sound" };
  return { reason: found.length > 0 && request.duration ? "no sound of that length" : "no such sound" };
}

export async function* assetOffers(heygen: Heygen, request: MediaRequest): Offers {
  if (request.color) return { reason: "cannot choose by --color" };
  const { type, intent, entity = "" } = request;
  const [refused] = ruledOut(readIntent(intent));
  if (refused) return { reason: `cannot tell which pictures are without "${refused.text}"` };
  const query = intent.toLowerCase().includes(entity.toLowerCase()) ? intent : `${entity} ${intent}`;
  const filters = [`--query=${query}`, `--type=${type}`, LIMIT];
  const found = await ask(heygen, ["asset", "search", ...filters], listOf(Asset));
  const fitting = found.filter((asset) => fills(asset, request.size));
  const fresh = fitting.filter(({ id }) => !hasHad(heygen, id, "asset_id"));
  for (const asset of fresh.slice(0, MOST_OFFERS)) {
    yield {
      content: { url: asset.url },
      source: "search",
      // The service says nothing of what a picture shows.
      description: query,
      provenance: { asset_id: asset.id, ...(type === "icon" && { type }) },
    };
  }
  if (fitting.length > 0) return { reason: `no other ${type}` };
  return { reason: found.length > 0 ? `no ${type} of that size` : `no such ${type}` };
}

/** Music can be faded out early, so it need only be long enough. An effect has to be near the length. */
function lastsAsAsked(seconds: number | null | undefined, { type, duration }: MediaRequest): boolean {
  if (duration === undefined) return true;
  if (!seconds) return false;
  return type === "bgm" ? seconds >= duration : seconds >= duration / 1.5 && seconds <= duration * 1.5;
}

function fills(asset: v.InferOutput<typeof Asset>, size: MediaRequest["size"]): boolean {
  if (!size) return true;
  const own = sizeIfEnough(asset, size);
  if (!own) return false;
  const stretch = own.width / own.height / (size.width / size.height);
  return Math.max(stretch, 1 / stretch) <= SHAPE_TOLERANCE;
}
