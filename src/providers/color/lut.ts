import { writeCube } from "../../core/cube/write.ts";
import type { AssetRecord } from "../../core/ledger/record.ts";
import type { Offer, Offers } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { GENERATED_LICENSE } from "../shared/licenses.ts";
import { LOOKS } from "./library.ts";
import { parseParams } from "./params.ts";
import { chooseLooks } from "./reading/choose.ts";
import { SUBTLE, type Treatment } from "./reading/treatment.ts";
import { transformFor } from "./transform.ts";

const CUBE_SIZE = 33;

export async function* offers(request: MediaRequest): Offers {
  if (request.params) {
    yield offerParams(request);
    return { reason: "these params make only one LUT" };
  }
  const { treatments, decline } = chooseLooks(request.intent, "lut");
  for (const treatment of treatments) yield offerCube(treatment);
  return decline;
}

/** A look has only two strengths, so the record need not say which. */
export async function* restore({ provenance = {} }: AssetRecord): Offers {
  const look = LOOKS.find(({ key }) => key === provenance.look_id);
  const stated = look ? (provenance.changes ?? {}) : provenance.params;
  for (const strength of stated ? [1, SUBTLE] : [])
    yield offerCube({ look, changes: parseParams(stated), strength, description: "" });
  return { reason: "the record does not say how that cube was made" };
}

/** The cube for `--params`. */
export function offerParams({ type, intent, params = {} }: MediaRequest): Offer {
  const description = intent.trim() || `custom parametric ${type}`;
  return offerCube({ changes: parseParams(params), strength: 1, description });
}

/** The cube for a look, for described adjustments, or for both. */
export function offerCube({ look, changes, strength, description, marks }: Treatment): Offer {
  const changed = !look || Object.keys(changes).length > 0;
  const stages = [...(look?.stages ?? []), ...(changed ? [changes] : [])];
  const key = look?.key ?? "parametric";
  const made = look
    ? { provider: "cube_lut.library", look_id: key, via: "params", ...(changed && { changes }) }
    : { provider: "cube_lut.builder", params: changes };
  return {
    content: { bytes: writeCube(key, CUBE_SIZE, transformFor(stages, strength)) },
    source: look ? "library" : "generated",
    description,
    provenance: { ...made, library_key: key, license: GENERATED_LICENSE },
    marks,
    facts: {},
  };
}
