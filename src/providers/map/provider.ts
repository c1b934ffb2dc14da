import * as v from "valibot";
import type { AssetRecord } from "../../core/ledger/record.ts";
import { type Check, NOT_ITS_KIND, type Offer, type Offers } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { checkPack, readIndex } from "../shared/pack.ts";
import type { Size } from "../shared/size.ts";
import type { Plan } from "./draw.ts";
import { keyOf, nameOf } from "./places.ts";
import type { MapIndex } from "./shapes.ts";

const DEFAULT_SIZE = { width: 1920, height: 1080 };
const SAYS_MAP =
  /\b(?:maps?|(?:outline|silhouette|shape)s? of|(?:country|continent|world) (?:outline|silhouette|shape)|country borders|neighbou?ring countries|outline$)\b/i;
const BORDERS =
  "Natural Earth 4.1, which draws de facto control; Crimea, Northern Cyprus and Somaliland go with UA, CY and SO, as in ISO 3166";

export async function* offers(request: MediaRequest): Offers {
  if (!SAYS_MAP.test(request.intent)) return { reason: NOT_ITS_KIND };
  const planned = (await import("./plan.ts")).planFor(request);
  if ("reason" in planned) return planned;
  yield { ...(await mapOffer(planned.plan, request.size ?? DEFAULT_SIZE)), marks: planned.marks };
  return { reason: "there is one map of that place" };
}

export async function* restore({ provenance, width = 0, height = 0 }: AssetRecord): Offers {
  if (!provenance?.map) return { reason: "it is no map" };
  const color = v.pipe(v.string(), v.hexColor());
  const recorded = v.safeParse(
    v.object({
      region: v.optional(v.string()),
      picked: v.record(v.picklist(Object.keys(readIndex<MapIndex>("maps"))), v.nullable(color)),
      land: color,
      omitted: v.optional(v.array(v.string())),
      outline: v.optional(v.boolean()),
      borderless: v.optional(v.boolean()),
      dotted: v.optional(v.boolean()),
      whole: v.optional(v.boolean()),
    }),
    provenance.map,
  );
  if (recorded.success) yield await mapOffer(recorded.output as Plan, { width, height });
  return { reason: "its record does not describe a map" };
}

export function checks(): Check[] {
  return [checkPack("maps")];
}

async function mapOffer(plan: Plan, size: Size): Promise<Offer> {
  const { svg, projection, region, partial } = (await import("./draw.ts")).drawMap(plan, size);
  const codes = Object.keys(plan.picked);
  const countries = codes.length > 6 ? `${codes.length} countries` : codes.map(nameOf).join(", ");
  const subject =
    region === undefined || region === "around"
      ? `${countries}${region ? ", with the land around" : ""}${partial ? ", without far islands" : ""}`
      : `${nameOf(region)}${countries && `, with ${countries} picked out`}`;
  return {
    content: { bytes: Buffer.from(svg) },
    source: "generated",
    description: `${plan.outline ? "outline " : plan.dotted ? "dotted " : ""}map of ${subject}`,
    provenance: {
      library_key: keyOf(
        [plan.region === "around" ? [] : (plan.region ?? []), codes.length > 6 ? [] : codes].flat(),
      ),
      collection: "Natural Earth",
      license: "CC0-1.0",
      borders: BORDERS,
      projection,
      map: plan,
    },
    isClean: true,
    facts: { ...size, transparent: true },
  };
}
