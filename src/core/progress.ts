import { logger, STDERR } from "./notice.ts";

/** How far work has come, in any unit. */
interface Amount {
  done?: number;
  total?: number;
}

export interface Progress extends Amount {
  text: string;
  /** Since the work began. */
  seconds: number;
}

/** Cheap enough to call for every chunk: only the latest is reported, once a second. */
export type UpdateProgress = (text: string, amount?: Amount) => void;

const listeners: ((progress: Progress) => void)[] = [];
/** A terminal has one line for progress, which goes to the work that began last. */
const running: object[] = [];

/** Hears all progress from now on, in the asynchronous context of the work, whatever stderr is. */
export function onProgress(listener: (progress: Progress) => void): void {
  listeners.push(listener);
}

/** While `work` lasts beyond a second, a terminal shows what it is and for how long. A pipe gets nothing. */
export async function showProgress<T>(
  label: string,
  work: (update: UpdateProgress) => Promise<T>,
): Promise<T> {
  const started = Date.now();
  const task = { latest: { text: label } as Amount & { text: string }, isShown: false };
  running.push(task);
  const ticker = setInterval(async () => {
    const progress = { ...task.latest, seconds: Math.round((Date.now() - started) / 1000) };
    for (const listener of listeners) listener(progress);
    if (!(await import("node:tty")).isatty(STDERR) || running.at(-1) !== task) return;
    const { text, done, total, seconds } = progress;
    const share = done !== undefined && total ? `${Math.floor((100 * done) / total)}%, ` : "";
    logger().start(`media-use: ${text} … ${share}${seconds}s`);
    task.isShown = true;
  }, 1000);
  try {
    return await work((text, amount) => {
      task.latest = { text, ...amount };
    });
  } finally {
    clearInterval(ticker);
    running.splice(running.indexOf(task), 1);
    if (task.isShown) logger().start("");
  }
}
