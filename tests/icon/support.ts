import { gunzipSync } from "node:zlib";
import { Resvg } from "@resvg/resvg-wasm";
import { loadRenderer } from "../../scripts/packs/measure-artwork.ts";
import { readEmbedded } from "../../src/core/embedded.ts";
import { parseRequest } from "../../src/core/request.ts";
import { SHARD_COUNTS, shardFile } from "../../src/providers/shared/pack.ts";

await loadRenderer();

/** A provider's first offer, with its file as `svg`, or else its decline. */
export async function firstAnswer(provider, request) {
  const { value } = await provider.offers(parseRequest(request), { had: [] }).next();
  return { ...value, svg: value.content?.bytes.toString() };
}

/** Every `[key, item]` of a pack. */
export function itemsOf(pack) {
  return [...Array(SHARD_COUNTS[pack]).keys()].flatMap((shard) =>
    Object.entries(JSON.parse(gunzipSync(readEmbedded(`packs/${shardFile(pack, shard)}`)).toString())),
  );
}

/** The share of the picture that stands out from a "white" or "black" page. */
export function visibleShare(svg, background) {
  const { pixels } = new Resvg(svg, { background, fitTo: { mode: "width", value: 96 } }).render();
  const page = background === "white" ? 255 : 0;
  let visible = 0;
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels.subarray(at, at + 3).some((channel) => Math.abs(channel - page) > 96)) visible++;
  }
  return visible / (pixels.length / 4);
}
