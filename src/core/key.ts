import { type AssetRecord, entityOf, isIngested, promptOf, type RecordFields } from "./ledger/record.ts";
import { MEDIA_TYPES, type MediaType, rulesOf, typeAnswers } from "./media-types.ts";
import {
  type CanonicalForms,
  canonicalFormsFor,
  meaningOf,
  OPTIONS,
  type OptionName,
  type Options,
  optionsOf,
  PLAIN_FORMS,
  sortedJson,
} from "./options.ts";
import type { MediaRequest } from "./request.ts";
import { holdsName, normalise } from "./words.ts";

/** What makes two requests the same: everything that changes the bytes. */
export interface RequestKey {
  type: MediaType;
  /** As a record stores it. A variant is written the original's way, `INTENT [variant]`. */
  prompt: string;
  entity?: string;
  /** As they were spelled. They are compared through `forms`. */
  options: Options;
  forms: CanonicalForms;
  /** They only choose among records from the time when every flag made a request a new one. */
  idleOptions?: Options;
}

const VARIANT_ENDING = / \[([\w-]+)\]$/;

export async function keyOf(request: MediaRequest): Promise<RequestKey> {
  const { type, intent, entity, variant, idleOptions } = request;
  const options = await optionsOf(request);
  const prompt = variant ? `${intent} [${variant}]`.trim() : intent;
  return { type, prompt, entity, options, forms: await canonicalFormsFor(options), idleOptions };
}

/** The key of the request that a record was made for. */
export function keyOfRecord(record: AssetRecord, type: MediaType, forms = PLAIN_FORMS): RequestKey {
  return {
    type,
    prompt: promptOf(record) ?? "",
    entity: entityOf(record),
    options: recordedOptions(record),
    forms,
  };
}

/** The intent and the other flags that give a key, by their long names. The hash of footage is no flag's value. */
export function flagsOf({ type, prompt, entity, options }: RequestKey): { intent: string } & Options {
  const given = MEDIA_TYPES[type].options.filter((name) => name !== "for_sha256");
  return {
    intent: options.variant ? withoutVariant(prompt) : prompt,
    entity,
    ...Object.fromEntries(given.map((name) => [OPTIONS[name].flag, options[name]])),
  };
}

/** One string for each distinct request. */
export function keyText({ type, prompt, entity = "", options, forms }: RequestKey): string {
  const meaning = meaningOf(options, MEDIA_TYPES[type].options, forms);
  return JSON.stringify([type, normalise(prompt), normalise(entity), meaning]);
}

/** `fields` as the answer to a request, so that the same request finds them again. */
export function answering(key: RequestKey, fields: Partial<RecordFields>): RecordFields {
  const { type, prompt, entity } = key;
  const { provider, prompt: _prompt, options: own, entity: _entity, ...provenance } = fields.provenance ?? {};
  const options: Options = { ...key.options, design_sha256: own?.design_sha256 };
  return {
    ...fields,
    type,
    // The original would serve a variant with a top-level entity as that brand's default mark.
    entity: options.variant ? undefined : entity,
    provenance: {
      provider,
      prompt: prompt || undefined,
      entity: options.variant ? entity : undefined,
      options: sortedJson(options) === "{}" ? undefined : options,
      ...provenance,
    },
  };
}

/**
 * The records that answer the key, best first: same prompt, then same entity with the asked type first,
 * and the newest first within each.
 */
export function matchesFor<Row extends AssetRecord>(
  key: RequestKey,
  records: readonly Row[],
  scope: "project" | "global",
): Row[] {
  const { type, entity, forms } = key;
  const { script, options: names } = MEDIA_TYPES[type];
  const prompt = normalise(key.prompt);
  const byPrompt: Row[] = [];
  const byEntity: Row[] = [];
  for (const record of records.toReversed()) {
    if (!typeAnswers(record.type, type)) continue;
    const samePrompt =
      record.type === type &&
      normalise(countingPromptOf(record, names)) === prompt &&
      (prompt !== "" || (key.options.params ?? key.options.for_sha256) !== undefined) &&
      !(scope === "global" && isIngested(record));
    if (samePrompt && entityFits(key, record, scope)) byPrompt.push(record);
    else if (!script && entity && hasEntity(record, entity)) byEntity.push(record);
  }
  byEntity.sort((a, b) => Number(b.type === type) - Number(a.type === type));
  const wanted: Options = { variant: variantIn(key.prompt, type), ...key.options };
  const meaning = meaningOf(wanted, names, forms);
  const matches = [...byPrompt, ...byEntity].filter(
    (record) =>
      recordedMeaning(record, names, forms) === meaning ||
      (isReadAloud(record, wanted) &&
        meaningOf({ ...recordedOptions(record), as: wanted.as }, names, forms) === meaning),
  );
  return matches.length > 1 ? ownSpellingFirst(matches, { ...wanted, ...key.idleOptions }, names) : matches;
}

/** A script must not be paid for twice because only one of its two requests says `--as script`. */
function isReadAloud({ type, provenance }: AssetRecord, wanted: Options): boolean {
  return wanted.as !== "scene" && rulesOf(type).readAloudBy?.includes(provenance?.provider ?? "") === true;
}

const meanings = new WeakMap<AssetRecord, { names: unknown; forms: unknown; text: string }>();

/** Kept, since each request of a batch may be compared with a thousand records of the same words. */
function recordedMeaning(record: AssetRecord, names: readonly OptionName[], forms: CanonicalForms): string {
  const known = meanings.get(record);
  if (known?.names === names && known.forms === forms) return known.text;
  const text = meaningOf(recordedOptions(record), names, forms);
  meanings.set(record, { names, forms, text });
  return text;
}

/** Each asset that has answered the key in a project, once, oldest first. */
export function answersSoFar(key: RequestKey, records: readonly AssetRecord[]): AssetRecord[] {
  const oldestFirst = matchesFor(key, records, "project").reverse();
  return [...new Map(oldestFirst.map((record) => [record.id, record])).values()];
}

export function hasEntity(record: AssetRecord, entity: string | undefined): boolean {
  return normalise(entityOf(record) ?? "") === normalise(entity ?? "");
}

/** Older ledgers hold an asset for each spelling of an option. Each keeps its own, until a user picks another. */
function ownSpellingFirst<Row extends AssetRecord>(
  matches: Row[],
  spelled: Options,
  names: readonly string[],
): Row[] {
  const spelling = sortedJson(spelled);
  const first = matches.find((record) => {
    const { design_sha256: _, ...options } = recordedOptions(record);
    const wasPicked = record.provenance?.another || isIngested(record);
    const allCount = Object.entries(options).every(
      ([name, value]) => value === undefined || names.includes(name),
    );
    return (wasPicked && allCount) || sortedJson(options) === spelling;
  });
  return first ? [first, ...matches.filter((record) => record !== first)] : matches;
}

/** An entity on one side only changes nothing where the shared prompt names it: "Acme logo", not "our logo". */
function entityFits(key: RequestKey, record: AssetRecord, scope: "project" | "global"): boolean {
  if (hasEntity(record, key.entity)) return true;
  const recorded = entityOf(record);
  if (recorded && (key.entity || scope === "global")) return false;
  return holdsName(key.prompt, recorded ?? key.entity ?? "");
}

/** An older record holds a variant in its prompt even where the type cannot use one. */
function countingPromptOf(record: AssetRecord, names: readonly OptionName[]): string {
  const prompt = promptOf(record) ?? "";
  return record.provenance?.options?.variant && !names.includes("variant") ? withoutVariant(prompt) : prompt;
}

function withoutVariant(prompt: string): string {
  return prompt.replace(/ \[[^[\]]*\]$/, "");
}

/** The original stores no options, but some of them show elsewhere in its records. */
function recordedOptions(record: AssetRecord): Options {
  const variant = variantIn(promptOf(record) ?? "", record.type);
  const measured = record.grading?.adjust && !record.created_at ? "unknown" : undefined;
  return { variant, for_sha256: measured, ...record.provenance?.options };
}

function variantIn(prompt: string, type: string): string | undefined {
  return rulesOf(type).mark ? VARIANT_ENDING.exec(prompt)?.[1]?.toLowerCase() : undefined;
}
