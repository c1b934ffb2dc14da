import { isObject } from "../fs/json-lines.ts";
import { type AssetRecord, promptOf, textOf, type Unmet } from "../ledger/record.ts";
import { restrictionOf } from "../ledger/terms.ts";
import { rulesOf } from "../media-types.ts";
import { notice } from "../notice.ts";
import { flagText, type Options } from "../options.ts";
import { holdsName, normalise, wordsOf } from "../words.ts";
import type { Answer, Job } from "./job.ts";

/** The values of `via` for which a catalogue has just picked one of its entries. */
const PICKED = ["bundled", "search", "preset", "library"];
/** Seconds. A record's duration is rounded to a tenth. */
const LENGTH_TOLERANCE = 0.1;
/** Speech is paced to a length, never cut. */
const PACING_TOLERANCE = 0.03;

/** Says on stderr how the answer differs from the request, and gives it with its `unmet` complete. */
export async function withDifferences({ record, via }: Answer, job: Job): Promise<Answer> {
  const { request, alone } = job;
  const unmet = [...(await unmetFor(record, job)), ...request.unmet];
  sayChoice({ record, via }, job);
  for (const { wish, why } of unmet) notice(`not honoured: ${wish} (${why}${alone ? "" : `; ${record.id}`})`);
  const restriction = restrictionOf(record);
  if (restriction) notice(`restricted: ${restriction}${alone ? "" : ` (${record.id})`}`);
  return { record: { ...record, unmet: unmet.length > 0 ? unmet : undefined }, via };
}

/** What a record lacks of the job's request. A hit by entity or by name was made for other words, with other wishes. */
export async function unmetFor(record: AssetRecord, job: Job): Promise<Unmet[]> {
  const known = unmetOf(record, job.key.options);
  if (hasSameWords(record, job)) return known;
  const ofFlags = known.filter(({ wish }) => wish.startsWith("--"));
  return isByOtherWords(record, job) ? [...ofFlags, ...(await unmetByOtherWords(record, job))] : ofFlags;
}

/** Whether a hit by entity is just what the intent rules out: "Acme logo, not the wordmark". */
export async function isRuledOut(record: AssetRecord, job: Job): Promise<boolean> {
  if (!isByOtherWords(record, job)) return false;
  return (await import("../own-files/name-match.ts")).rulesOut(job.request, record.description ?? "");
}

export function hasSameWords(record: AssetRecord, { key }: Job): boolean {
  return normalise(promptOf(record) ?? "") === normalise(key.prompt);
}

/** Only then is a hit's intent read, which a repeat must not pay for. */
function isByOtherWords(record: AssetRecord, job: Job): boolean {
  const { type, intent, entity, from, reuse } = job.request;
  if (from !== undefined || reuse !== undefined || rulesOf(type).script) return false;
  return intent !== "" && intent !== entity && !hasSameWords(record, job);
}

async function unmetByOtherWords(record: AssetRecord, { request, key }: Job): Promise<Unmet[]> {
  const { unmetByName } = await import("../own-files/name-match.ts");
  // The words that it was made for count as met, unless it was known not to meet them.
  const met = unmetOf(record).reduce((words, { wish }) => words.replace(wish, ""), promptOf(record) ?? "");
  const known = [record.description, met, key.options.variant, key.options.color].join(" ");
  const why =
    record.source === "existing" ? "the name of your file does not say so" : "it was chosen for other words";
  return unmetByName(request, known, why);
}

export function sayChoice({ record, via }: Answer, { request, alone }: Job): void {
  if (PICKED.includes(via) && !isNamed(record, `${request.intent} ${request.entity ?? ""}`))
    notice(`chose: ${record.description}${alone ? "" : ` (${record.id})`}`);
}

/** What was recorded as unmet, and the options that the file's own measurements do not meet. */
export function unmetOf(record: AssetRecord, options: Options = record.provenance?.options ?? {}): Unmet[] {
  const recorded = Array.isArray(record.unmet) ? record.unmet : [];
  const all = [
    ...recorded.filter((each) => isObject(each) && textOf(each.wish)),
    ...unmetLength(record, options.duration),
    ...unmetSize(record, options.size),
  ];
  return all.filter(({ wish }, at) => all.findIndex((each) => each.wish === wish) === at);
}

function unmetLength({ type, duration }: AssetRecord, asked: unknown): Unmet[] {
  if (typeof asked !== "number" || typeof duration !== "number") return [];
  const { script } = rulesOf(type);
  if (Math.abs(duration - asked) <= LENGTH_TOLERANCE + (script ? asked * PACING_TOLERANCE : 0)) return [];
  const why = `it lasts ${duration} s${script ? "" : "; --fit makes it that long"}`;
  return [{ wish: flagText("duration", asked), why }];
}

function unmetSize({ width, height }: AssetRecord, asked: unknown): Unmet[] {
  if (asked === undefined || !width || !height || asked === `${width}x${height}`) return [];
  return [{ wish: flagText("size", asked), why: `it is ${width}×${height}` }];
}

/** Whether the request holds every word of the entry's name, such as "click-soft" in "soft clicks". */
function isNamed({ description = "", provenance }: AssetRecord, asked: string): boolean {
  const name = textOf(provenance?.library_key)?.replace(/^.*:/, "") ?? description;
  const words = wordsOf(asked);
  // A single digit only numbers the takes of one sound.
  const parts = wordsOf(name).filter((part) => !/^\d$/.test(part));
  return (
    holdsName(asked, name) ||
    (parts.length > 0 && parts.every((part) => words.some((word) => word.startsWith(part))))
  );
}
