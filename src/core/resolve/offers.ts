import { mkdirSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { hasCode, MediaError } from "../errors.ts";
import { discard, type StagedFile, stage } from "../freeze/stage.ts";
import { remove } from "../fs/entries.ts";
import { sweep, tempPath } from "../fs/temp.ts";
import type { AssetRecord } from "../ledger/record.ts";
import type { Decline, Offer, Provider, SourceAsset } from "../provider.ts";
import type { MediaRequest } from "../request.ts";

export interface StagedOffer extends Offer {
  /** Absent for an inline grade. */
  staged?: StagedFile;
}

export interface OfferSearch {
  request: MediaRequest;
  signal: AbortSignal;
  had: readonly AssetRecord[];
  /** In place of the provider's offers for the request: those that may be this record's asset. */
  restoring?: AssetRecord;
  source?: SourceAsset;
  accepts(frozen: StagedOffer): boolean;
  mostOffers: number;
}

/** A catalogue whose first few downloads all fail has a fault that the next ones would share. */
const MOST_BAD_OFFERS = 3;

/** The provider's first offer that freezes and is accepted, or why there is none. */
export async function firstOffer(provider: Provider, search: OfferSearch): Promise<StagedOffer | Decline> {
  const { request, signal, had, restoring, source } = search;
  const scratch = openScratch();
  const module = await provider.load();
  const context = { signal, had, scratchFolder: scratch.folder, source, project: request.project };
  const offers = restoring ? module.restore?.(restoring, context) : module.offers(request, context);
  if (!offers) return { reason: "it cannot make an asset again" };
  const exhausted: Decline = { reason: "nothing that this request has not had" };
  const failures: Decline[] = [];
  try {
    for (let seen = 0; seen < search.mostOffers && failures.length < MOST_BAD_OFFERS; seen++) {
      const next = await offers.next();
      // The first bad offer is the cause, but a provider that has been paid knows best what to do about it.
      if (next.done)
        return {
          ...next.value,
          ...failures[0],
          fix: (next.value.code && next.value.fix) || (failures[0] ?? next.value).fix,
        };
      const frozen = await freeze(next.value, provider, search);
      if ("reason" in frozen) failures.push(frozen);
      else if (search.accepts(frozen)) return frozen;
      else discard(frozen.staged);
    }
    return failures[0] ?? exhausted;
  } finally {
    await offers.return(exhausted);
    scratch.remove();
  }
}

/** `folder` makes a new empty folder, and `remove` deletes all that it has made. */
export function openScratch(): { folder(): string; remove(): void } {
  const folders: string[] = [];
  return {
    folder() {
      sweep(tmpdir());
      const folder = tempPath(realpathSync(tmpdir()), "scratch");
      mkdirSync(folder, { mode: 0o700 });
      folders.push(folder);
      return folder;
    },
    remove() {
      for (const folder of folders) remove(folder);
    },
  };
}

async function freeze(
  offer: Offer,
  provider: Provider,
  { request, signal, restoring }: OfferSearch,
): Promise<StagedOffer | Decline> {
  const { content, facts: known, companions } = offer;
  if (!content) return offer;
  const { project, type, localOnly } = request;
  // What is restored was drawn with a record's values, and a record may hold anything.
  const isClean = offer.isClean && !restoring;
  try {
    const name = `the file from ${provider.name}`;
    return {
      ...offer,
      staged: await stage(content, { project, type, localOnly, signal, name, known, isClean, companions }),
    };
  } catch (error) {
    signal.throwIfAborted();
    if (hasCode(error, "ENOENT") && "file" in content)
      return { reason: "its file is missing", code: "no_output" };
    if (!(error instanceof MediaError) || error.code === "unsafe_path") throw new ProjectFault(error);
    // The fix for wrong content is written for a user's own file, not for a provider's.
    const isTransfer = hasCode(error, "offline", "timeout", "tls_failed", "proxy_failed");
    return { reason: error.message, code: error.code, fix: isTransfer ? error.fix : undefined };
  }
}

/** The project could not take the file, so asking more providers, some of them paid, would be a waste. */
export class ProjectFault extends Error {
  constructor(cause: unknown) {
    super("the project cannot be written to", { cause });
  }
}
