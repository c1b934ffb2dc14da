import { existsSync } from "node:fs";
import { MediaError } from "../../errors.ts";
import { pathInProject } from "../../fs/project-paths.ts";
import { answering, keyOf } from "../../key.ts";
import { fileState, firstDamage, hasPath } from "../../ledger/file-state.ts";
import { Ledger } from "../../ledger/ledger.ts";
import { type AssetRecord, isFrozen, sourceOf } from "../../ledger/record.ts";
import { termsOf } from "../../ledger/terms.ts";
import { OPTIONS, type OptionName, optionNamesIn, sortedJson } from "../../options.ts";
import { showProgress } from "../../progress.ts";
import type { Provider, SourceAsset } from "../../provider.ts";
import type { MediaRequest } from "../../request.ts";
import { sayChoice, unmetOf } from "../differences.ts";
import { type Answer, cached, type Job, mayReuse, type PendingAnswer } from "../job.ts";
import { firstOffer, ProjectFault } from "../offers.ts";
import { inTurn } from "../turns.ts";
import { assetWithId } from "./ingest.ts";
import { checkedHit, fromProject } from "./project.ts";
import { hasKey } from "./repeat.ts";

/** Finds a job's answer by the ordinary steps, and enters it. */
type Settle = (job: Job) => Promise<Answer>;

/** A provider makes a source to order only so long, in seconds. The rest is derived, which keeps it small. */
const LONGEST_TO_ORDER = 120;

/** A request with an option such as `--fit`: its source is resolved as usual, and the asset made from that. */
export async function derive(job: Job, settle: Settle): Promise<Answer | PendingAnswer> {
  const hit = mayReuse(job.request) && (await fromProject(job));
  if (hit && !("record" in hit && (await hasOutlivedSource(hit.record, job)))) return hit;

  const source = await findSource(job, settle);
  // A provider that works to order may have met the whole request.
  if (hasKey(job.key, source.record) && job.request.from === undefined) return source;
  const answer = await deriveFrom(source.record, { ...job, ledger: Ledger.read(job.request.project) });
  sayChoice(source, job);
  return answer;
}

/** For a wish in words, such as "looping": the usual answer, or if that lacks it, what the option makes of it. */
export async function deriveIfUnmet(
  job: Job,
  name: OptionName,
  settle: Settle,
): Promise<Answer | PendingAnswer> {
  const { field, inWords } = OPTIONS[name];
  const source = await settle(job);
  if (!unmetOf(source.record).some(({ wish }) => inWords?.test(wish))) return source;
  const request = { ...job.request, [field]: true };
  try {
    const answer = await deriveFrom(source.record, {
      ...job,
      request,
      key: await keyOf(request),
      ledger: Ledger.read(request.project),
    });
    sayChoice(source, job);
    return answer;
  } catch (error) {
    if (!(error instanceof MediaError) || job.signal.aborted) throw error;
    job.warn(`${error.message}. ${error.fix}`);
    return source;
  }
}

/** The job's asset made from this source, unless the project has it already. */
async function deriveFrom(record: AssetRecord, job: Job): Promise<Answer | PendingAnswer> {
  const source = await usable(record, job);
  const terms = termsOf(source);
  const isRepeat = (line: AssetRecord): boolean =>
    line.provenance?.derived_from === source.sha256 && hasKey(job.key, line);
  const earlier = job.ledger.live().findLast(isRepeat);
  const hit = earlier && (await checkedHit(job, earlier));
  if (hit && "record" in hit) {
    // The user may have supplied the source's licence since, or have gone back to an earlier source.
    const isNewest = job.ledger.live().findLast((line) => hasKey(job.key, line)) === earlier;
    if (sortedJson(termsOf(earlier)) === sortedJson(terms) && (isNewest || !job.key.prompt)) return hit;
    return {
      enter: (transaction) =>
        cached(transaction.append({ ...earlier, provenance: { ...earlier.provenance, ...terms } })),
    };
  }

  const { request, signal } = job;
  const provider = deriverFor(job);
  const search = { request, signal, source, had: [], accepts: () => true, mostOffers: 1 };
  const offer = await inTurn(provider.reach, () =>
    showProgress(provider.name, () => firstOffer(provider, search)),
  ).catch((error) => {
    throw error instanceof ProjectFault ? error.cause : error;
  });
  if ("reason" in offer)
    throw new MediaError(
      offer.code ?? "no_output",
      `${provider.name}: ${offer.reason}`,
      offer.fix ?? "Try another source.",
    );
  const fields = answering(job.key, {
    source: offer.source,
    description: offer.description,
    ...offer.fields,
    unmet: offer.unmet?.length ? offer.unmet : undefined,
    provenance: {
      provider: provider.name,
      derived_from: source.sha256,
      source_id: source.id,
      ...terms,
      ...offer.provenance,
    },
  });
  return {
    staged: offer.staged,
    enter(transaction) {
      const rival = transaction.ledger.live(job.ledger.records.length).findLast(isRepeat);
      return rival ? cached(rival) : { record: transaction.add(fields, offer.staged), via: offer.source };
    },
  };
}

function deriverFor({ request, providers }: Job): Provider {
  const names = optionNamesIn(request).filter((name) => OPTIONS[name].derived);
  return providers.derived.find(({ honours }) => names.every((name) => honours.includes(name))) as Provider;
}

async function findSource(job: Job, settle: Settle): Promise<Answer> {
  const { request } = job;
  const recorded = request.from !== undefined && (await recordedAt(request.from, job));
  if (recorded) return cached(recorded);
  const names = optionNamesIn(request);
  const derived = names.filter((name) => OPTIONS[name].derived);
  const lengths = derived.flatMap((name) => OPTIONS[name].takesOver ?? []);
  // A file that is handed over was not made with any option.
  if (request.from !== undefined) return settle(await without(job, names));
  const plain = await without(job, [...derived, ...lengths]);
  if (lengths.length === 0) return settle(plain);

  const isTooLong = (request.duration ?? 0) > LONGEST_TO_ORDER;
  const toOrder = isTooLong
    ? await without({ ...job, request: { ...request, duration: LONGEST_TO_ORDER } }, derived)
    : await without(
        job,
        derived.filter((name) => !OPTIONS[name].toOrder),
      );
  const made = mayReuse(request) && (await fromProject(toOrder));
  return made && "record" in made ? made : settle({ ...plain, toOrder });
}

async function without(job: Job, names: readonly OptionName[]): Promise<Job> {
  const request: MediaRequest = { ...job.request, unmet: [] };
  for (const name of names) request[OPTIONS[name].field] = undefined;
  return { ...job, request, key: await keyOf(request) };
}

/** The project's asset that `--from` names by its id or its path. With terms to record, it is ingested. */
async function recordedAt(from: string, { request, ledger }: Job): Promise<AssetRecord | undefined> {
  if (request.license || request.credit) return undefined;
  if (!existsSync(from)) return assetWithId(from, ledger);
  const record = ledger.at(pathInProject(request.project, from) ?? "").find(({ removed }) => !removed);
  return record && hasPath(record) && (await fileState(request.project, record)) === "intact"
    ? record
    : undefined;
}

/** The source with its file checked, and with the hash that the original's records lack. */
async function usable(record: AssetRecord, job: Job): Promise<SourceAsset> {
  const { project, type } = job.request;
  if (hasPath(record) && (await firstDamage(project, record))) await checkedHit(job, record);
  const damage = hasPath(record)
    ? await firstDamage(project, record)
    : { path: "its file", state: "missing" };
  if (damage || !hasPath(record)) {
    const state = damage?.state === "changed" ? "has changed since it was recorded" : "is missing";
    throw new MediaError(
      "asset_missing",
      `${record.id} cannot be used: ${damage?.path} ${state}`,
      "Run `media-use verify --fix`, or give --from the file's path.",
    );
  }
  const { measureInPlace } = await import("../../freeze/measure.ts");
  const isVouchedFor = record.sha256 && record.type === type;
  const sha256 = isVouchedFor
    ? record.sha256
    : (await measureInPlace(`${project}/${record.path}`, record.path, type)).fields.sha256;
  return { ...record, sha256: sha256 as string };
}

/** A user's own file is theirs to replace, and what was made from it must then be made anew. */
async function hasOutlivedSource(record: AssetRecord, { ledger, request }: Job): Promise<boolean> {
  const source = sourceOf(record, ledger.records);
  return (
    source !== undefined &&
    hasPath(source) &&
    !isFrozen(source) &&
    (await fileState(request.project, source)) === "changed"
  );
}
