import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { unescape as unescapeUrl } from "node:querystring";
import { MediaError, usageError } from "../../errors.ts";
import { measureInPlace } from "../../freeze/measure.ts";
import { discard, type StagedFile, stage } from "../../freeze/stage.ts";
import { pathInProject } from "../../fs/project-paths.ts";
import { answering } from "../../key.ts";
import { type Ledger, removalOf } from "../../ledger/ledger.ts";
import { type AssetRecord, isFrozen, type RecordFields } from "../../ledger/record.ts";
import { termsOf, withKnownTerms } from "../../ledger/terms.ts";
import { MEDIA_TYPES } from "../../media-types.ts";
import { committableOrigin, fileNameOf, isUrl } from "../../net/public-form.ts";
import type { MediaRequest } from "../../request.ts";
import { type Answer, cached, type Job, type PendingAnswer, stageOptions } from "../job.ts";
import { checkedHit } from "./project.ts";
import { hasKey, restated, unlessRepeat } from "./repeat.ts";

/** `--from`: a file or URL that the user hands over. */
export async function ingest(job: Job, from: string): Promise<Answer | PendingAnswer> {
  const { request } = job;
  const asset = !existsSync(from) && assetWithId(from, job.ledger);
  if (asset) return fromAsset(job, asset);
  if (isUrl(from)) {
    const url = (await import("../../net/guard.ts")).checkIngestUrl(from);
    const name = fileNameOf(unescapeUrl(url.pathname));
    const staged = await stage({ url: url.href }, stageOptions(job, name));
    return frozen(job, fieldsOf(request, name, committableOrigin(url.href)), staged);
  }
  checkLocalFile(from);
  const name = fileNameOf(from);
  const inProject = pathInProject(request.project, from);
  const fields = fieldsOf(request, name, inProject ?? name);
  if (request.source && inProject) return inPlace(job, fields, inProject);
  return frozen(job, fields, await stage({ file: from }, stageOptions(job, name)));
}

export function assetWithId(id: string, ledger: Ledger): AssetRecord | undefined {
  const [asset, rival] = ledger.live().filter((record) => record.id === id);
  if (!rival) return asset;
  throw new MediaError(
    "ambiguous_id",
    `a merge left several assets under ${id}`,
    "Run `media-use verify --fix`, or give --from its path.",
  );
}

/** The asset itself or, for other words, another type or new terms, its file handed over anew. */
async function fromAsset(job: Job, asset: AssetRecord): Promise<Answer | PendingAnswer> {
  const { project, type, intent, entity, license, credit } = job.request;
  const hit = await checkedHit(job, asset);
  if (!hit) {
    throw new MediaError(
      "asset_missing",
      `the file of ${asset.id} is missing or has changed`,
      "Run `media-use verify --fix`.",
    );
  }
  if (!asset.path || (type === asset.type && !intent && !entity)) {
    return license || credit
      ? { enter: (transaction) => cached(restated(transaction, asset, job.request)) }
      : hit;
  }
  const described = fieldsOf(job.request, asset.description ?? asset.id, asset.path);
  const fields = {
    ...described,
    provenance: { ...described.provenance, ...termsOf(asset), ...termsOf(described) },
  };
  return frozen(job, fields, await stage({ file: join(project, asset.path) }, stageOptions(job, asset.path)));
}

function checkLocalFile(path: string): void {
  const stats = path === "" ? undefined : statSync(path, { throwIfNoEntry: false });
  const fix = "Give --from the path of a media file, the id of an asset, or a direct http(s) URL.";
  if (!stats) throw usageError("file_not_found", `file not found: ${path}`, fix);
  if (!stats.isFile()) throw usageError("not_a_file", `${path} is not a file`, fix);
  if (stats.size === 0) throw usageError("empty_file", `refusing to ingest a 0-byte file: ${path}`, fix);
}

function fieldsOf(request: MediaRequest, name: string, from: string): Partial<RecordFields> {
  const { type, intent, source = "ingested", provider = "local", license, credit } = request;
  return {
    source,
    description: intent.trim() || name,
    grading: MEDIA_TYPES[type].graded ? { intensity: 1, lut: { src: "", intensity: 1 } } : undefined,
    provenance: { provider, from, license, credit },
  };
}

async function frozen(job: Job, fields: Partial<RecordFields>, staged: StagedFile): Promise<PendingAnswer> {
  try {
    const pending = await unlessRepeat(job, job.key, job.request.source ?? "ingested", fields, staged);
    // The team gets a user's own files only by `store push`.
    const [home] = await job.stores();
    return { ...pending, shareWith: [home] };
  } catch (error) {
    discard(staged);
    throw error;
  }
}

async function inPlace(job: Job, described: Partial<RecordFields>, path: string): Promise<PendingAnswer> {
  const { project, type, source = "ingested" } = job.request;
  const { fields: measured } = await measureInPlace(join(project, path), path, type);
  return {
    enter(transaction) {
      const withTerms = withKnownTerms(described, measured.sha256, transaction.ledger.records);
      const fields = answering(job.key, { ...withTerms, ...measured });
      const [current] = transaction.ledger.at(path).filter((line) => !line.removed);
      if (!current) return { record: transaction.add(fields), via: source };
      const sameBytes = current.sha256 === measured.sha256;
      if (sameBytes && current.source === source && hasKey(job.key, current)) {
        return cached(restated(transaction, current, job.request));
      }
      if (current.type === type && !isFrozen(current)) {
        return { record: transaction.append({ ...current, ...fields }), via: source };
      }
      // Under `.media`, two hashes for one path would read as a clash.
      transaction.append(removalOf(current));
      return { record: transaction.add(fields), via: source };
    },
  };
}
