import { existsSync } from "node:fs";
import { join } from "node:path";
import { hasCode, MediaError, NOT_PERMITTED } from "../../errors.ts";
import { measureInPlace } from "../../freeze/measure.ts";
import { answering, hasEntity } from "../../key.ts";
import { type AssetRecord, entityOf, type MediaFacts, promptOf, type Unmet } from "../../ledger/record.ts";
import { withKnownTerms } from "../../ledger/terms.ts";
import { MEDIA_TYPES, type MediaType, typeAnswers } from "../../media-types.ts";
import { adoptedFields } from "../../own-files/adopt.ts";
import { type OwnFile, scanOwnFiles, statedAudioTypes } from "../../own-files/scan.ts";
import type { MediaRequest } from "../../request.ts";
import { cacheRowsOf } from "../../store/home.ts";
import { type Answer, cached, type Job, type PendingAnswer } from "../job.ts";
import { checkedHit } from "./project.ts";

/** Audio whose path states no type may be a sound effect only if it is this short. */
const LONGEST_UNLABELLED_EFFECT = 30;

/** The file under `assets/` whose name best fits the intent. */
export async function fromOwnFiles(job: Job): Promise<Answer | PendingAnswer | undefined> {
  const { request } = job;
  if (!takesFilesByName(request)) return undefined;
  const files = scanOwnFiles(request.project).filter((file) => canAnswer(file, request.type));
  if (files.length === 0) return undefined;
  const { nameScorer, unmetByName } = await import("../../own-files/name-match.ts");
  const scoreOf = nameScorer(request);
  const ranked = files
    .map((file) => ({ file, score: scoreOf(file.name) }))
    .filter(({ file, score }) => score > 0 && !belongsToTemplate(request.project, file))
    .sort((a, b) => b.score - a.score);
  for (const { file } of ranked) {
    const answer = await answerWith(
      job,
      file,
      unmetByName(request, file.name, "the name of your file does not say so"),
    );
    if (answer) return answer;
  }
  return undefined;
}

/** A shared word says nothing of what a recording says. */
function takesFilesByName({ type, intent, avatarId, voiceId, as }: MediaRequest): boolean {
  const { byName, script } = MEDIA_TYPES[type];
  const isSpoken = as ? as === "script" : script && (avatarId || voiceId || /[.!?。！？]\s*$/.test(intent));
  return byName !== undefined && !isSpoken;
}

function canAnswer({ kind, path }: OwnFile, type: MediaType): boolean {
  if (!MEDIA_TYPES[type].accepts.includes(kind)) return false;
  if (kind === "audio") return statedAudioTypes(path).length === 0 || statedAudioTypes(path).includes(type);
  if (kind === "video" || /\.(svg|png)$/i.test(path)) return true;
  return /\.ico$/i.test(path) === (MEDIA_TYPES[type].small === true);
}

/** An installed component's own pictures, and a template's previews and textures, are not the film's media. */
function belongsToTemplate(project: string, { path }: OwnFile): boolean {
  const [, folder, inside] = path.split("/");
  if (inside === undefined) return false;
  return (
    folder === "previews" ||
    folder === "textures" ||
    existsSync(join(project, "compositions", `${folder}.html`))
  );
}

async function answerWith(
  job: Job,
  file: OwnFile,
  unmet: Unmet[],
): Promise<Answer | PendingAnswer | undefined> {
  const { request } = job;
  const [recorded] = job.ledger.at(file.path);
  if (recorded && !mayAnswer(recorded, request)) return undefined;
  const measured = await measureInPlace(join(request.project, file.path), file.path, request.type).catch(
    (error) => {
      job.signal.throwIfAborted();
      if (!(error instanceof MediaError) && !hasCode(error, ...NOT_PERMITTED, "ENOENT", "EISDIR"))
        throw error;
    },
  );
  if (!measured || !meetsWishes(request, file, measured.fields)) return undefined;
  if (recorded) return checkedHit(job, recorded);
  const fields = answering(job.key, {
    ...adoptedFields(file),
    ...measured.fields,
    unmet: unmet.length > 0 ? unmet : undefined,
  });
  const known = [...cacheRowsOf([fields.sha256]), ...job.ledger.records];
  return {
    enter(transaction) {
      const rival = transaction.ledger.at(file.path).find((line) => !line.removed);
      return rival
        ? cached(rival)
        : {
            record: transaction.add(withKnownTerms(fields, fields.sha256, known)),
            via: "existing",
          };
    },
  };
}

/** What the ledger says of a file outranks its name. The type that `adopt` gave it was only a guess. */
function mayAnswer(record: AssetRecord, { type, entity, variant }: MediaRequest): boolean {
  const typeWasGuessed = record.source === "existing" && !promptOf(record);
  if (record.removed || !(typeWasGuessed || typeAnswers(record.type, type))) return false;
  if (entity && entityOf(record) && !hasEntity(record, entity)) return false;
  return (record.provenance?.options?.variant ?? variant) === variant;
}

/** A longer or larger file can be cut or scaled down; a shorter or smaller one cannot be made to fit. */
function meetsWishes(request: MediaRequest, { path }: OwnFile, facts: MediaFacts): boolean {
  const { duration = 0, width = 0, height = 0 } = facts;
  if (
    MEDIA_TYPES[request.type].small &&
    statedAudioTypes(path).length === 0 &&
    duration > LONGEST_UNLABELLED_EFFECT
  )
    return false;
  if (request.duration && facts.duration && duration < request.duration * 0.95) return false;
  if (!request.size || !facts.width || /\.svg$/i.test(path)) return true;
  return width >= request.size.width && height >= request.size.height;
}
