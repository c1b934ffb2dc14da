import { closeSync, fdatasyncSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { hasCode, MediaError, toMediaError } from "../errors.ts";
import { remove } from "../fs/entries.ts";
import { hashFile } from "../fs/hash.ts";
import { rememberHash } from "../fs/known-hashes.ts";
import { acquire } from "../fs/lock.ts";
import { rename, writeAll } from "../fs/write.ts";
import { tidyFolder } from "../ledger/tidy.ts";
import { download } from "../net/download.ts";
import { localOnlyRefusal } from "../net/failures.ts";
import { notice } from "../notice.ts";
import { showProgress } from "../progress.ts";
import { type Model, pathOf, sizeOf, stateOf } from "./models.ts";

export const HUB = "https://huggingface.co";
/** A connection that breaks after making progress is resumed this often in one run. */
const MOST_CONNECTIONS = 5;

interface PullOptions {
  signal: AbortSignal;
  localOnly: boolean;
}

/**
 * Makes the model ready, and says whether this call fetched it. The bytes gather in a `.part` file, which
 * outlives a cut, and takes the model's name only once its hash is right. Other processes wait at a lock.
 */
export async function pull(model: Model, { signal, localOnly }: PullOptions): Promise<boolean> {
  const path = pathOf(model);
  await tidyFolder(dirname(path));
  if ((await stateOf(model, { afresh: true })) === "ready") return false;
  if (localOnly) throw localOnlyRefusal();
  try {
    mkdirSync(dirname(path), { recursive: true });
    return await whileLocked(model, signal, async () => {
      const state = await stateOf(model, { afresh: true });
      if (state === "ready") return false;
      if (state === "damaged") notice(`${path} is damaged, and will be replaced`);
      await fetchPart(model, signal);
      rename(partOf(model), path);
      await rememberHash(path, model.sha256);
      return true;
    });
  } catch (error) {
    signal.throwIfAborted();
    throw explained(error, model);
  }
}

/** Deletes the weights and any part of them, and gives the bytes freed. Nothing else in the folder is touched. */
export async function removeModel(model: Model, signal: AbortSignal): Promise<number> {
  await tidyFolder(dirname(pathOf(model)));
  const files = [pathOf(model), partOf(model)];
  const total = (): number => files.reduce((sum, file) => sum + bytesIn(file), 0);
  if (!files.some((file) => statSync(file, { throwIfNoEntry: false }))) return 0;
  return whileLocked(model, signal, async () => {
    const freed = total();
    for (const file of files) remove(file);
    return freed;
  }).catch((error) => Promise.reject(explained(error, model)));
}

async function whileLocked<T>(model: Model, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  const release = await showProgress(`waiting for another download of ${model.name}`, () =>
    acquire(`${pathOf(model)}.lock`, signal),
  );
  return work().finally(release);
}

function partOf(model: Model): string {
  return `${pathOf(model)}.part`;
}

function bytesIn(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

async function fetchPart(model: Model, signal: AbortSignal): Promise<void> {
  const part = partOf(model);
  const hadPart = bytesIn(part) > 0;
  for (let connection = 1; bytesIn(part) < model.bytes; connection++) {
    const before = bytesIn(part);
    try {
      await append(model, signal, connection === 1);
      break;
    } catch (error) {
      const resumes = hasCode(error, "download_failed", "timeout") && bytesIn(part) > before;
      if (!resumes || connection === MOST_CONNECTIONS) throw error;
    }
  }
  if ((await hashFile(part)) === model.sha256) return;
  remove(part);
  // The fault may lie in what an earlier run left.
  if (hadPart) return fetchPart(model, signal);
  throw new MediaError(
    "model_damaged",
    `the download of ${model.name} does not have the expected hash, and was deleted`,
    "Try again. If HF_ENDPOINT is set, check that it mirrors huggingface.co.",
  );
}

async function append(model: Model, signal: AbortSignal, announces: boolean): Promise<void> {
  const mirror = process.env.HF_ENDPOINT?.trim().replace(/\/+$/, "");
  if (mirror && !/^https?:\/\/./i.test(mirror)) {
    throw new MediaError(
      "url_refused",
      "HF_ENDPOINT is not an http or https address",
      `Write it like ${HUB}.`,
    );
  }
  const label = `downloading the ${model.name} model (${sizeOf(model)})`;
  let done = bytesIn(partOf(model));
  let descriptor: number | undefined;
  const chunks = download(`${mirror || HUB}/${model.remotePath}`, {
    signal,
    localOnly: false,
    from: done,
    maxBytes: model.bytes,
    admittedOrigin: mirror && URL.canParse(mirror) ? new URL(mirror).origin : undefined,
    onStart({ from }) {
      if (announces)
        notice(`${label} into ${dirname(pathOf(model))}${from > 0 ? ", from where it stopped" : ""}`);
      done = from;
      descriptor = openSync(partOf(model), from > 0 ? "a" : "w");
    },
  });
  try {
    await showProgress(label, async (update) => {
      for await (const chunk of chunks) {
        writeAll(descriptor as number, chunk);
        done += chunk.length;
        update(label, { done, total: model.bytes });
      }
    });
    fdatasyncSync(descriptor as number);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** The usual fixes speak of a project or of `--from`. And a refused address is no mistake in this command. */
function explained(thrown: unknown, model: Model): MediaError {
  const { code, message, fix } = toMediaError(thrown);
  const folder = dirname(pathOf(model));
  const elsewhere = "or set MEDIA_USE_MODELS_DIR to another folder.";
  if (code === "disk_full") {
    // Half a model must not keep the disk full, and the project from being written.
    remove(partOf(model));
    return new MediaError(
      code,
      `no room for ${model.name} in ${folder}`,
      `Free ${sizeOf(model)}, ${elsewhere}`,
    );
  }
  if (code === "permission_denied" && !/Deno/.test(fix)) {
    return new MediaError(code, `${folder} cannot be written to`, `Give this user access, ${elsewhere}`);
  }
  const byHand = `Try again, set HF_ENDPOINT to a mirror, or save ${HUB}/${model.remotePath} in ${folder}.`;
  return new MediaError(code, message, ["download_failed", "limit_exceeded"].includes(code) ? byHand : fix);
}
