import { join } from "node:path";
import { toMediaError } from "../errors.ts";
import { type Measured, measureInPlace } from "../freeze/measure.ts";
import { checkpoint } from "../interruption.ts";
import { commit } from "../ledger/commit.ts";
import { Ledger } from "../ledger/ledger.ts";
import type { AssetRecord, RecordFields } from "../ledger/record.ts";
import { statesTerms, withKnownTerms } from "../ledger/terms.ts";
import { tidy } from "../ledger/tidy.ts";
import { MEDIA_TYPES, type MediaType, TYPE_NAMES } from "../media-types.ts";
import { notice } from "../notice.ts";
import { cacheRowsOf } from "../store/home.ts";
import { checkNewProject } from "../whereabouts.ts";
import { type OwnFile, scanOwnFiles, statedAudioTypes } from "./scan.ts";

type Adoption = RecordFields & { type: MediaType; path: string };

/** Records, in place, each media file under `assets/` that the ledger has never had. A removed one stays removed. */
export async function adoptAssets(project: string, signal: AbortSignal): Promise<AssetRecord[]> {
  await tidy(project);
  const ledger = Ledger.read(project);
  if (ledger.records.length === 0) checkNewProject(project);
  const skip = (path: string, why: string): void => notice(`skipping ${path}: ${why}`);
  const adoptions: Adoption[] = [];
  for (const file of scanOwnFiles(project, skip)) {
    await checkpoint(signal);
    if (ledger.at(file.path).length > 0) continue;
    try {
      const { measured, fields } = await measureInPlace(join(project, file.path), file.path);
      adoptions.push({ type: typeOf(file, measured), ...adoptedFields(file), ...fields });
    } catch (error) {
      signal.throwIfAborted();
      skip(file.path, toMediaError(error).message.replace(file.path, "it"));
    }
  }
  if (adoptions.length === 0) return [];
  const withTerms = [...cacheRowsOf(adoptions.map(({ sha256 }) => sha256)), ...ledger.records].filter(
    statesTerms,
  );
  return commit(project, (transaction) =>
    adoptions
      .filter(({ path }) => transaction.ledger.at(path).length === 0)
      .map((adoption) => transaction.add(withKnownTerms(adoption, adoption.sha256, withTerms))),
  );
}

export function adoptedFields({
  name,
}: OwnFile): Pick<RecordFields, "source" | "description" | "provenance"> {
  return { source: "existing", description: name, provenance: { provider: "local", adopted: true } };
}

/** What its path states, or else the first type that takes such content. An SVG or ICO is taken for a small one. */
function typeOf({ path }: OwnFile, { kind, extension }: Measured): MediaType {
  const able = TYPE_NAMES.filter((type) => MEDIA_TYPES[type].accepts.includes(kind));
  const stated = statedAudioTypes(path).find((type) => able.includes(type));
  const small = /^\.(svg|ico)$/.test(extension) ? able.find((type) => MEDIA_TYPES[type].small) : undefined;
  return (stated ?? small ?? able[0]) as MediaType;
}
