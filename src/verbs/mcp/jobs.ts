import { AsyncLocalStorage } from "node:async_hooks";
import { MediaError, toMediaError, usageError } from "../../core/errors.ts";
import { onNotice } from "../../core/notice.ts";
import { onProgress } from "../../core/progress.ts";
import { failureReply, type Reply } from "../verb.ts";

/** One call's work, which may outlast the call. */
export interface Job {
  id: string;
  /** A model never sees a server's stderr, so hints and warnings go into the result. */
  hints: string[];
  /** What it is doing now. */
  activity: string;
  stop: AbortController;
  reply: Promise<Reply>;
}

/** Who waits for a job, and how. */
export interface Waiter {
  /** Aborted if the call is cancelled, which stops the job too. */
  signal: AbortSignal;
  /** Then the job goes on, and the call gets its id. */
  seconds?: number;
  report?(message: string, seconds: number): void;
}

const REPORT_EVERY_MS = 2_000;

export class Jobs {
  /** Until their reply is collected. */
  private readonly open = new Map<string, Job>();
  private readonly current = new AsyncLocalStorage<Pick<Job, "hints" | "activity">>();
  private count = 0;

  constructor() {
    onNotice((message) => this.current.getStore()?.hints.push(message));
    onProgress(({ text, done, total }) => {
      const job = this.current.getStore();
      if (job)
        job.activity = done !== undefined && total ? `${text}, ${Math.floor((100 * done) / total)}%` : text;
    });
  }

  start(activity: string, work: (signal: AbortSignal) => Reply | Promise<Reply>): Job {
    const state = { id: `job_${++this.count}`, hints: [], activity, stop: new AbortController() };
    const reply = this.current
      .run(state, async () => work(state.stop.signal))
      .catch((error) => failureReply(toMediaError(error)));
    const job = Object.assign(state, { reply });
    this.open.set(job.id, job);
    return job;
  }

  find(id: unknown): Job {
    const job = this.open.get(String(id));
    if (job) return job;
    throw usageError(
      "unknown_id",
      `no such job: ${id}`,
      "Its result was collected, or the server was restarted. Make the first call again: what it finished is kept.",
    );
  }

  /** The job's reply and hints or, once the waiter's time is up, how to get them. */
  async wait(job: Job, { signal, seconds, report }: Waiter): Promise<{ reply: Reply; hints: string[] }> {
    const cancel = (): void => job.stop.abort(interrupted());
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    let reports = 0;
    const tick = (): void => report?.(job.activity, (++reports * REPORT_EVERY_MS) / 1000);
    const ticker = setInterval(tick, REPORT_EVERY_MS);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeUp = new Promise<undefined>((wake) => {
      if (seconds) timer = setTimeout(() => wake(undefined), seconds * 1000);
    });
    const reply = await Promise.race([job.reply, timeUp]);
    clearInterval(ticker);
    clearTimeout(timer);
    signal.removeEventListener("abort", cancel);
    if (reply) this.open.delete(job.id);
    return { reply: reply ?? pendingReply(job), hints: job.hints.splice(0) };
  }

  /** Lets each clean up after itself. */
  async stopAll(): Promise<void> {
    const jobs = [...this.open.values()];
    for (const { stop } of jobs) stop.abort(interrupted());
    await Promise.all(jobs.map(({ reply }) => reply));
  }
}

function interrupted(): MediaError {
  return new MediaError("interrupted", "interrupted", "Make the call again.");
}

function pendingReply({ id, activity }: Job): Reply {
  const fix = `Call the tool wait with job "${id}". Do not ask for it again.`;
  return {
    json: { ok: false, error: `still working: ${activity}`, code: "pending", fix, job: id },
    lines: [],
  };
}
