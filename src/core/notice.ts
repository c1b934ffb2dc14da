import { type ConsolaInstance, createConsola, type LogObject } from "consola/core";
import { hasCode } from "./errors.ts";
import { writeAll } from "./fs/write.ts";

export const STDOUT = 1;
export const STDERR = 2;
const CLEAR_LINE = "\r\u001b[K";

let instance: ConsolaInstance | undefined;
let isProgressShown = false;

/** Made at first use, since most runs say nothing. `warn` is a notice, `error` a failure and `start` progress. */
export function logger(): ConsolaInstance {
  instance ??= createConsola({ level: 3, throttle: 0, reporters: [{ log: toStderr }] });
  return instance;
}

/** consola's own reporters use `process.stderr`, whose streams are slow to set up. */
function toStderr({ type, args }: LogObject): void {
  const text = oneLine(args.join(" "));
  writeToTerminal(STDERR, `${isProgressShown ? CLEAR_LINE : ""}${text}${type === "start" ? "" : "\n"}`);
  isProgressShown = type === "start" && text !== "";
}

/** A hint or warning on stderr. Agents read both streams, so use it sparingly. */
export function notice(message: string): void {
  logger().warn(`media-use: ${oneLine(message)}`);
}

/** Hears every notice from now on, besides stderr. */
export function onNotice(listener: (message: string) => void): void {
  logger().addReporter({ log: ({ type, args }) => type === "warn" && listener(args.join(" ")) });
}

/** Text from a ledger, a file name or a service, made safe to show on one line of a terminal. */
export function oneLine(text: string): string {
  return text
    .replace(/[\r\n\t\v\f\u0085\u2028\u2029]+/g, " ")
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "");
}

/** A list of names that is short enough for one line. */
export function firstFew(names: readonly string[], most = 3): string {
  const more = names.length - most;
  return names.slice(0, most).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** A reader that has gone away (`| head`) is no failure: the work is done by the time it is printed. */
export function writeToTerminal(descriptor: number, text: string): void {
  try {
    writeAll(descriptor, text);
  } catch (error) {
    // A warning that cannot be written must not fail the work, and has nowhere to say so.
    if (descriptor !== STDERR && !hasCode(error, "EPIPE", "EBADF", "EOF")) throw error;
  }
}
