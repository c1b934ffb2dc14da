import type { StagedFile, StageOptions } from "../freeze/stage.ts";
import type { Release } from "../fs/lock.ts";
import { answering, matchesFor, type RequestKey } from "../key.ts";
import type { Transaction } from "../ledger/commit.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { AssetRecord, RecordFields } from "../ledger/record.ts";
import type { Registry } from "../provider.ts";
import type { MediaRequest } from "../request.ts";
import type { Stores } from "../store/access.ts";
import type { Store } from "../store/store.ts";

export interface ResolveContext {
  providers: Registry;
  signal: AbortSignal;
}

/** One request on its way through the steps. */
export interface Job extends ResolveContext {
  request: MediaRequest;
  key: RequestKey;
  /** As it was when the request began. */
  ledger: Ledger;
  /** Opened at the first call, once for a group of requests. */
  stores(): Promise<Stores>;
  /** False in a batch, which gives no hints, and must not wait for a claim while it holds others. */
  alone: boolean;
  /** A warning that a batch gives once, however many of its requests have cause to. */
  warn(message: string): void;
  /** Set once the request is claimed. It is released after the commit. */
  releaseClaim?: Release;
  /** While a source is sought for fitting: what a provider that makes assets to order is asked instead. */
  toOrder?: Job;
}

export interface Answer {
  record: AssetRecord;
  /** The reply's `_source`: cached, existing, reused, reused-explicit, or the source of a new record. */
  via: string;
}

/** An answer that still has to enter the ledger. */
export interface PendingAnswer {
  staged?: StagedFile;
  /** Runs under the lock, so it can see that another process has answered the request meanwhile. */
  enter(transaction: Transaction): Answer;
  /** The stores that a new record goes on to. */
  shareWith?: readonly Store[];
  onRecorded?(): void;
}

export function cached(record: AssetRecord): Answer {
  return { record, via: "cached" };
}

/** Whether what the project or a store has already may answer. */
export function mayReuse({ from, reuse, another, provider, keepsAnswers }: MediaRequest): boolean {
  return from === undefined && reuse === undefined && !another && (!provider || keepsAnswers === true);
}

export function stageOptions({ request, signal }: Job, name: string): StageOptions {
  return { project: request.project, type: request.type, localOnly: request.localOnly, signal, name };
}

/** What another process has recorded for this very request since the job began. */
export function answeredMeanwhile(job: Job, ledger: Ledger, provider?: string): AssetRecord | undefined {
  return matchesFor(job.key, ledger.live(job.ledger.records.length), "project").find(
    (record) => !job.request.provider || record.provenance?.provider === provider,
  );
}

/** A new asset for the job, unless the same request from elsewhere has got to the ledger first. */
export function newAsset(
  job: Job,
  via: string,
  fields: Partial<RecordFields>,
  staged?: StagedFile,
): PendingAnswer {
  const record = answering(job.key, fields);
  return {
    staged,
    enter(transaction) {
      const rival = answeredMeanwhile(job, transaction.ledger, record.provenance?.provider);
      return rival ? cached(rival) : { record: transaction.add(record, staged), via };
    },
  };
}
