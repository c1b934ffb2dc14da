// A project's confirmed language and voice are no part of a request's key: what it has frozen keeps answering.
// They steer only what is made, or taken from a store, afresh.
import { win32 } from "node:path";
import { toMediaError } from "../errors.ts";
import type { AssetRecord, Narrator, Provenance, Unmet } from "../ledger/record.ts";
import { isIngested, textOf } from "../ledger/record.ts";
import { fileNameOf } from "../net/public-form.ts";
import type { Job } from "./job.ts";

/** What the project confirmed and the request leaves open, if anything. */
export async function confirmedFor({
  request: { project, lang, voiceId },
  warn,
}: Job): Promise<Narrator | undefined> {
  const { narratorOf } = await import("../memory/preferences/preferences.ts");
  try {
    const { language, voice } = narratorOf(project);
    // It goes into the record, which holds no local paths.
    const named = voice && win32.isAbsolute(voice) ? fileNameOf(voice) : voice;
    const open = { language: lang ? undefined : language, voice: voiceId ? undefined : named };
    return open.language || open.voice ? open : undefined;
  } catch (error) {
    warn(`this project's language and voice were left out: ${toMediaError(error).message}`);
    return undefined;
  }
}

/** Gives the receipt for what a new take follows of the project's preferences, and lists what it does not. */
export function accountFor({ request, warn }: Job, { voice, lang }: Provenance): Unmet[] {
  const { confirmed = {}, another } = request;
  const code = (tag: unknown): string | undefined => textOf(tag)?.toLowerCase().split(/[-_]/)[0];
  const followed = [
    ...(confirmed.language && code(confirmed.language) === code(lang)
      ? [`language ${confirmed.language}`]
      : []),
    ...(isSame(confirmed.voice, voice) ? [`voice ${confirmed.voice}`] : []),
  ];
  if (followed.length > 0) warn(`using this project's ${followed.join(" and ")}`);
  if (!confirmed.voice || another || isSame(confirmed.voice, voice)) return [];
  const why = `no such voice could speak this script here, so ${textOf(voice) ?? "another"} does`;
  return [{ wish: `the project's voice ${confirmed.voice}`, why }];
}

/** For a take that was frozen before the project confirmed its voice. */
export async function warnOfOldNarrator(record: AssetRecord, job: Job): Promise<void> {
  const { voice, another, confirmed } = record.provenance ?? {};
  const wanted = (await confirmedFor(job))?.voice;
  if (!wanted || !textOf(voice) || another || isIngested(record)) return;
  if (isSame(wanted, voice) || isSame(wanted, confirmed?.voice)) return;
  job.warn(
    `${record.id} is spoken by ${voice}, not by this project's voice ${wanted}; --another speaks it again`,
  );
}

function isSame(name: string | undefined, other: unknown): boolean {
  return name !== undefined && name.toLowerCase() === textOf(other)?.toLowerCase();
}
