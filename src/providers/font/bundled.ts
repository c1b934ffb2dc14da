import type { AssetRecord } from "../../core/ledger/record.ts";
import type { Check, Offer, Offers } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { checkPack, readIndex, readItem } from "../shared/pack.ts";
import { choose, descriptionOf, type Family, judged } from "./choose.ts";
import { wantedFont } from "./wanted.ts";

export interface BundledFamily extends Family {
  /** Fontsource's. */
  id: string;
  license: string;
  letters: string;
}

export interface FontFiles {
  sheet: string;
  license: string;
}

export async function* offers(request: MediaRequest): Offers {
  const wanted = await wantedFont(request);
  if ("reason" in wanted) return wanted;
  const choice = choose(wanted, readIndex<BundledFamily[]>("fonts"));
  if ("reason" in choice) return choice;
  for (const family of choice.fitting) yield { ...offerOf(family), ...judged(wanted, family, choice.name) };
  return { reason: "no other family fits" };
}

export async function* restore({ provenance }: AssetRecord): Offers {
  const family = readIndex<BundledFamily[]>("fonts").find(({ id }) => id === provenance?.library_key);
  if (family) yield offerOf(family);
  return { reason: "no such family" };
}

export function checks(): Check[] {
  return [checkPack("fonts")];
}

function offerOf(family: BundledFamily): Offer {
  const { sheet, license } = readItem<FontFiles>("fonts", family.id);
  return {
    content: { bytes: Buffer.from(sheet) },
    companions: { license_text: license },
    source: "bundled",
    description: descriptionOf(family),
    provenance: {
      library_key: family.id,
      credit: `${family.family} typeface`,
      license: family.license,
      subsets: family.subsets,
    },
  };
}
