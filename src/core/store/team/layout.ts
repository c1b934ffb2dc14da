import * as v from "valibot";
import { hashBytes } from "../../fs/hash.ts";
import { keyText, type RequestKey } from "../../key.ts";
import {
  type AssetRecord,
  COMPANION_ROLES,
  companionsOf,
  type Narrator,
  renamed,
} from "../../ledger/record.ts";
import { LIMITS } from "../../limits.ts";
import { MEDIA_TYPES, type MediaType, TYPE_NAMES, typeAnswers } from "../../media-types.ts";
import { answersAmong, narratorText, type StoredRecord } from "../store.ts";

// Where things lie in a team's store, and what an answer holds. docs/team.md describes this format.

export const LAYOUT = "v1";
export const MARKER = `${LAYOUT}/layout.json`;
export const RECIPES = `${LAYOUT}/recipes/`;
/** Several times the longest script, as JSON may escape it. */
export const LARGEST_ANSWER = 512 * 1024;

export function fileName(sha256: string): string {
  return `${LAYOUT}/files/${sha256}`;
}

/** Where a record is written as the answer to the key: under its words and, if it can be found so, its entity. */
export function answerNames(record: AssetRecord, key: RequestKey): Promise<string[]> {
  const narrator = record.provenance?.confirmed;
  // A take that no look-up would accept must not occupy the name.
  const isOfUse = answersAmong([record], key, narrator).length > 0;
  return namesOf(isOfUse ? [key, ...byEntity(key, [key.type])] : [], narrator);
}

/** Where an answer to the key may lie. Pictures of other types can answer for an entity. */
export function namesToAsk(key: RequestKey, narrator: Narrator | undefined): Promise<string[]> {
  const types = TYPE_NAMES.filter((type) => typeAnswers(type, key.type));
  const keys = [key, { ...key, entity: undefined }, ...byEntity(key, types)];
  return namesOf([...keys, ...keys.flatMap(otherSpelling)], narrator);
}

/** A script that was read aloud lies under its request as that was spelled, with or without `--as script`. */
function otherSpelling(key: RequestKey): RequestKey[] {
  const { as } = key.options;
  if (!MEDIA_TYPES[key.type].readAloudBy || as === "scene") return [];
  return [{ ...key, options: { ...key.options, as: as ? undefined : "script" } }];
}

function byEntity(key: RequestKey, types: readonly MediaType[]): RequestKey[] {
  return key.entity && !MEDIA_TYPES[key.type].script
    ? types.map((type) => ({ ...key, type, prompt: "" }))
    : [];
}

function namesOf(keys: readonly RequestKey[], narrator: Narrator | undefined): Promise<string[]> {
  const texts = new Set(keys.map((key) => keyText(key) + narratorText(narrator)));
  return Promise.all([...texts].map(async (text) => `${LAYOUT}/answers/${await hashBytes(text)}.json`));
}

/** A record without what would tell of the project or the machine that it came from. */
export function answerText(record: AssetRecord): string {
  const {
    from: _from,
    recipe: _recipe,
    imported_from: _sha,
    separated_from: _path,
    store: _store,
    ...provenance
  } = record.provenance ?? {};
  const extension = /\.\w+$/.exec(record.path ?? "")?.[0] ?? "";
  return JSON.stringify({ ...renamed(record, record.type, extension), id: record.type, provenance });
}

export const Sha256 = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
const text = v.optional(v.string());

const Answer = v.looseObject({
  id: v.string(),
  type: v.picklist(TYPE_NAMES),
  // Neither a user's own file nor anything that this program ships is ever written as an answer.
  source: v.picklist(["search", "generated"]),
  description: text,
  entity: text,
  sha256: Sha256,
  bytes: v.pipe(v.number(), v.maxValue(LIMITS.downloadBytes)),
  companions: v.optional(v.record(v.picklist(COMPANION_ROLES), Sha256)),
  removed: v.optional(v.never()),
  grading: v.optional(v.never()),
  provenance: v.looseObject({
    provider: v.string(),
    prompt: text,
    license: text,
    credit: text,
    source_url: text,
    from: v.optional(v.never()),
    options: v.optional(v.record(v.string(), v.unknown())),
  }),
});

/** Undefined for anything but a whole record of a kind that is shared. */
export function readAnswer(bytes: Buffer | undefined): StoredRecord | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), Answer), bytes?.toString());
  if (!parsed.success) return undefined;
  const record = parsed.output as AssetRecord & { sha256: string };
  if (companionsOf(record).some(({ sha256 }) => !sha256)) return undefined;
  return { ...record, sha: record.sha256, provenance: { ...record.provenance, store: true } };
}
