import { dirname } from "node:path/posix";
import { hasCode, MediaError } from "../errors.ts";
import { discard, type StagedFile, type StageOptions, stage } from "../freeze/stage.ts";
import { ownFolder, recordedPath } from "../fs/project-paths.ts";
import { publishExclusively } from "../fs/write.ts";
import { answersSoFar, flagsOf, keyOfRecord } from "../key.ts";
import { firstDamage, hasPath } from "../ledger/file-state.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { type AssetRecord, companionsOf, fieldOf, isFrozen, sourceOf } from "../ledger/record.ts";
import { isMediaType, type MediaType } from "../media-types.ts";
import { isUrl } from "../net/public-form.ts";
import { type MediaRequest, parseRequest } from "../request.ts";
import { stageFromStore } from "../store/access.ts";
import type { Store } from "../store/store.ts";
import type { ResolveContext } from "./job.ts";
import { firstOffer, ProjectFault } from "./offers.ts";

export interface RestoreContext extends ResolveContext {
  project: string;
  ledger: Ledger;
  localOnly: boolean;
  stores(): Promise<readonly Store[]>;
}

const MOST_OFFERS = 8;

/** Brings the missing files of a frozen asset back to their paths, if the very same bytes can be had. */
export async function restore(
  record: AssetRecord & { path: string },
  context: RestoreContext,
): Promise<boolean> {
  const staged = await stageSameBytes(record, context);
  try {
    if (staged) putBack(context.project, record, staged);
    return staged !== undefined && !(await firstDamage(context.project, record));
  } finally {
    discard(staged);
  }
}

/** The recorded bytes from a store, an embedded provider or the recorded URL. */
export async function stageSameBytes(
  record: AssetRecord,
  context: RestoreContext,
): Promise<StagedFile | undefined> {
  const { type, sha256 } = record;
  if (!sha256 || !isMediaType(type)) return undefined;
  const { project, signal, localOnly } = context;
  const options: StageOptions = { project, type, signal, localOnly, name: record.id };
  const sources = [
    ...(await context.stores()).map((store) => () => stageFromStore(store, sha256, record, options)),
    ...(record.provenance?.derived_from
      ? [() => derivedAgain(record, type, context)]
      : [
          () => madeAgain(record, type, context),
          ...recordedUrls(record).map((url) => () => stage({ url }, options)),
        ]),
  ];
  for (const source of sources) {
    try {
      const staged = await source();
      if (staged?.sha256 === sha256) return staged;
      discard(staged);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof ProjectFault) throw error.cause;
      if (!(error instanceof MediaError)) throw error;
    }
  }
  return undefined;
}

/** Publishes staged bytes at a record's own path. It needs no lock, since the ledger does not change. */
export function putBack(
  project: string,
  record: AssetRecord & { path: string },
  staged: StagedFile,
): boolean {
  const publish = (temp: string, path: string): boolean => {
    const file = path.startsWith(".media/") && !path.split("/").includes("..") && recordedPath(project, path);
    if (!file) return false;
    ownFolder(project, dirname(path));
    try {
      publishExclusively(temp, file);
    } catch (error) {
      // Another process has just done the same.
      if (!hasCode(error, "EEXIST")) throw error;
    }
    return true;
  };
  for (const { role, path, sha256 } of companionsOf(record)) {
    const companion = staged.companions.find((each) => each.role === role);
    if (companion && (sha256 ?? companion.sha256) === companion.sha256) publish(companion.temp, path);
  }
  return publish(staged.temp, record.path);
}

function recordedUrls(record: AssetRecord): string[] {
  const urls = [record.provenance?.from, record.provenance?.download_url, fieldOf(record, "source_url")];
  return [...new Set(urls.filter((url): url is string => typeof url === "string" && isUrl(url)))];
}

function requestOf(record: AssetRecord, type: MediaType, project: string): MediaRequest {
  return parseRequest({ ...flagsOf(keyOfRecord(record, type)), type, project, "local-only": true });
}

function lineOf({ id }: AssetRecord, ledger: Ledger): number {
  return ledger.records.findIndex((record) => record.id === id);
}

/** From its source, which is first restored if that is missing too. */
async function derivedAgain(
  record: AssetRecord,
  type: MediaType,
  context: RestoreContext,
): Promise<StagedFile | undefined> {
  const { project, providers, ledger, signal } = context;
  const source = sourceOf(record, ledger.live());
  const provider = providers.derived.find(({ name }) => name === record.provenance?.provider);
  // A source always comes first, which keeps a damaged ledger from leading in circles.
  if (!source || !hasPath(source) || !provider || lineOf(source, ledger) >= lineOf(record, ledger))
    return undefined;
  const checked = { ...source, sha256: String(record.provenance?.derived_from) };
  if ((await firstDamage(project, checked)) && !(isFrozen(source) && (await restore(checked, context))))
    return undefined;
  const result = await firstOffer(provider, {
    request: requestOf(record, type, project),
    signal,
    source: checked,
    had: [],
    accepts: () => true,
    mostOffers: 1,
  });
  return "reason" in result ? undefined : result.staged;
}

/** Embedded providers are deterministic, so one can make its asset again from what the record holds. */
async function madeAgain(
  record: AssetRecord,
  type: MediaType,
  { project, providers, ledger, signal }: RestoreContext,
): Promise<StagedFile | undefined> {
  if (record.source === "search" || record.source === "ingested") return undefined;
  const search = {
    request: requestOf(record, type, project),
    signal,
    accepts: ({ staged }: { staged?: StagedFile }) => staged?.sha256 === record.sha256,
    // A draft takes seconds to make.
    mostOffers: record.provenance?.draft ? 1 : MOST_OFFERS,
  };
  const earlier = ledger.records.slice(0, lineOf(record, ledger));
  // Requests that a release told apart, and that are now one, may have had the same bytes.
  const had = answersSoFar(keyOfRecord(record, type), earlier).filter(
    ({ sha256 }) => sha256 !== record.sha256,
  );
  // An older record may not say enough, and then its place among the answers, or the request, must do.
  const placed = had.length > 0 ? [{ restoring: record, had }] : [];
  for (const attempt of [{ restoring: record, had: [] }, ...placed, { had }]) {
    for (const provider of providers[type].filter(({ reach }) => reach === "embedded")) {
      const result = await firstOffer(provider, { ...search, ...attempt });
      if (!("reason" in result)) return result.staged;
    }
  }
  return undefined;
}
