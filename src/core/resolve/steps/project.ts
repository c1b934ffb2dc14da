import { existsSync } from "node:fs";
import { join } from "node:path";
import { MediaError } from "../../errors.ts";
import { hashUnlessKnown } from "../../fs/known-hashes.ts";
import { matchesFor } from "../../key.ts";
import { firstDamage, hasPath } from "../../ledger/file-state.ts";
import { type AssetRecord, isFrozen } from "../../ledger/record.ts";
import { LIMITS } from "../../limits.ts";
import { rulesOf } from "../../media-types.ts";
import { notice } from "../../notice.ts";
import { admits } from "../../provider.ts";
import { isRuledOut } from "../differences.ts";
import { type Answer, cached, type Job, type PendingAnswer } from "../job.ts";

/** The newest record for this prompt or entity whose files can be vouched for. */
export async function fromProject(job: Job): Promise<Answer | PendingAnswer | undefined> {
  for (const record of matchesFor(job.key, job.ledger.live(), "project")) {
    if (!admits(job.request, record)) continue;
    if ((await followsOldDesign(record, job)) || (await isRuledOut(record, job))) continue;
    const answer = await checkedHit(job, record);
    if (!answer) continue;
    if (rulesOf(record.type).narrated && existsSync(join(job.request.project, ".media/preferences.json"))) {
      await (await import("../narrator.ts")).warnOfOldNarrator(record, job);
    }
    return answer;
  }
  return undefined;
}

/** The record as an answer, once its files have been checked, restored or described again. */
export async function checkedHit(job: Job, record: AssetRecord): Promise<Answer | PendingAnswer | undefined> {
  const rivals = job.ledger.rivalsOf(record);
  if (!hasPath(record)) return record.grading && rivals.length === 0 ? cached(record) : undefined;

  const isLarge = (record.bytes ?? 0) >= LIMITS.rehashedBytes;
  const damage = await firstDamage(job.request.project, record, isLarge ? hashUnlessKnown : undefined);
  // Timings from before companions were hashed cannot be vouched for, and their sound is still good.
  const isSound = !damage || (damage.path !== record.path && !record.companions);
  // In a clash, only a hash can show whose file it is.
  if (isSound && (rivals.length === 0 || record.sha256)) return cached(record);
  if (rivals.length > 0 || !damage) {
    notice(`a merge left two assets at ${record.path}; run \`media-use verify --fix\` to separate them`);
  } else if (damage.state === "changed" && isFrozen(record)) {
    notice(`${damage.path} has changed since it was frozen; it is left as it is, and not used`);
  } else if (damage.state === "changed") {
    return describedAgain(job, record);
  } else if (damage.state !== "unsafe") {
    return (await import("./missing.ts")).despiteMissingFile(job, record, damage.path, damage.state);
  }
  return undefined;
}

async function followsOldDesign({ type, source, provenance }: AssetRecord, job: Job): Promise<boolean> {
  const recorded = provenance?.options?.design_sha256;
  // The original freezes a design file without its hash.
  if (!recorded && !(source === "local" && rulesOf(type).projectOnly)) return false;
  return !(await (
    await import("../../design-file.ts")
  ).isCurrentDesign(job.request.project, recorded ?? "none"));
}

/** A file recorded in place is the user's to change. It keeps its id, and a new line describes it. */
async function describedAgain(
  job: Job,
  record: AssetRecord & { path: string },
): Promise<PendingAnswer | undefined> {
  const { measureInPlace } = await import("../../freeze/measure.ts");
  const { project, type } = job.request;
  try {
    const { fields } = await measureInPlace(join(project, record.path), record.path, type);
    return {
      enter(transaction) {
        const current = transaction.ledger
          .at(record.path)
          .find((line) => line.sha256 === fields.sha256 && !line.removed);
        return cached(current ?? transaction.append({ ...record, ...fields }));
      },
    };
  } catch (error) {
    job.signal.throwIfAborted();
    if (!(error instanceof MediaError)) throw error;
    notice(`${record.id} is not used: ${error.message}`);
    return undefined;
  }
}
