/** The block that the renderer takes for a colour grade. */
export interface Grading {
  preset?: string;
  intensity?: number;
  lut?: { src: string; intensity: number };
  adjust?: Record<string, number>;
}

/** A project's `language` and `voice` preferences, as they were typed. */
export interface Narrator {
  language?: string;
  voice?: string;
}

export interface Provenance {
  provider?: string;
  /** The intent as it was typed. */
  prompt?: string;
  /** Whatever else changed the bytes. Absent means defaults. */
  options?: Record<string, unknown>;
  /** The catalogue entry or style of a bundled or generated asset. */
  library_key?: string;
  /** An SPDX id where one exists. */
  license?: string;
  /** A line ready to publish. */
  credit?: string;
  source_url?: string;
  /** A short sentence, where the terms restrict publishing. */
  restricted?: string;
  /** Of a plugin: `tool`, `network` or `paid`. */
  reach?: string;
  from?: string;
  /** For a voice: the project's preferences when it was made. */
  confirmed?: Narrator;
  /** It was asked for with `--another`. */
  another?: boolean;
  /** A stand-in, which stays out of the global cache. */
  draft?: boolean;
  /** The hash and the id of the asset that it was made from. */
  derived_from?: string;
  source_id?: string;
  [other: string]: unknown;
}

/** What can be measured from a file. */
export interface MediaFacts {
  /** Seconds. */
  duration?: number;
  /** Only where the two differ. */
  picture_duration?: number;
  sound_duration?: number;
  width?: number;
  height?: number;
  transparent?: boolean;
  /** Of a font. A variable one lists its hundreds, and draws all that lies between. */
  family?: string;
  weights?: number[];
  styles?: string[];
}

/** Something that was asked for, and that the asset does not give. */
export interface Unmet {
  /** In the user's words, or as the flag. */
  wish: string;
  why: string;
}

/** The files that can lie beside an asset: the field that holds each one's path, and how its name ends. */
export const COMPANIONS = {
  /** `[{word, start, end}]` */
  word_timings: ".words.json",
  captions: ".vtt",
  license_text: ".license.txt",
} as const;
export type CompanionRole = keyof typeof COMPANIONS;
export const COMPANION_ROLES = Object.keys(COMPANIONS) as CompanionRole[];
export type ByRole<T> = Partial<Record<CompanionRole, T>>;

/** The type of the line that records a frozen recipe, which is no media type. */
export const RECIPE_TYPE = "recipe";

/** One line of a ledger. Other tools add fields and types of their own, which are kept as they are. */
export interface AssetRecord extends RecordFields {
  id: string;
}

export interface RecordFields extends MediaFacts, ByRole<string> {
  type: string;
  /** Relative to the project, with `/`. An inline grade has none. */
  path?: string;
  source?: string;
  description?: string;
  entity?: string;
  grading?: Grading;
  /** The hash of each companion. */
  companions?: ByRole<string>;
  unmet?: Unmet[];
  sha256?: string;
  bytes?: number;
  created_at?: string;
  removed?: boolean;
  provenance?: Provenance;
  [other: string]: unknown;
}

/** A line of any ledger may hold anything in any field. */
export function textOf(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** Some writers put a field in `provenance` and others at the top. */
export function fieldOf(
  record: Partial<RecordFields>,
  name: "license" | "credit" | "source_url",
): string | undefined {
  return textOf(record.provenance?.[name]) ?? textOf(record[name]);
}

export function entityOf(record: AssetRecord): string | undefined {
  return textOf(record.entity) ?? textOf(record.provenance?.entity);
}

export function promptOf(record: AssetRecord): string | undefined {
  return textOf(record.provenance?.prompt);
}

/** A companion from before they were hashed has no `sha256`. */
export function companionsOf(record: RecordFields): { role: CompanionRole; path: string; sha256?: string }[] {
  return COMPANION_ROLES.filter((role) => textOf(record[role])).map((role) => ({
    role,
    path: String(record[role]),
    sha256: textOf(record.companions?.[role]),
  }));
}

/** An asset's file and its companions. */
export function pathsOf(record: RecordFields): string[] {
  return [record.path ?? [], ...companionsOf(record).map(({ path }) => path)].flat().filter(Boolean);
}

/** The record with its file, its companions and its grading's LUT named anew: `stem` and an ending. */
export function renamed<Fields extends RecordFields>(
  record: Fields,
  stem: string,
  extension: string,
): Fields {
  const path = stem + extension;
  const { grading } = record;
  return {
    ...record,
    path,
    ...Object.fromEntries(companionsOf(record).map(({ role }) => [role, stem + COMPANIONS[role]])),
    ...(grading?.lut && { grading: { ...grading, lut: { ...grading.lut, src: path } } }),
  };
}

/** Frozen files are ours. Any other is a user's own, recorded where it lies, which may be under `.media` too. */
export function isFrozen(record: AssetRecord): boolean {
  return record.path?.startsWith(".media/") === true && record.provenance?.from !== record.path;
}

/** A path as it must be written in a `src` attribute or a CSS `url()`. */
export function urlPathOf(path: string): string {
  return path.replace(/[^\w./~-]/gu, (character) =>
    Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&"),
  );
}

/** Whether a user handed the file over with `--from`. */
export function isIngested(record: AssetRecord): boolean {
  return record.source === "ingested" || record.provenance?.from !== undefined;
}

/** What an asset was derived from. The result may have its source's very bytes, and so its hash. */
export function sourceOf(record: AssetRecord, records: readonly AssetRecord[]): AssetRecord | undefined {
  const sha256 = textOf(record.provenance?.derived_from);
  if (!sha256) return undefined;
  const others = records.filter((other) => other.id !== record.id && !other.removed);
  const named = others.findLast(
    ({ id, sha256: own = sha256 }) => id === record.provenance?.source_id && own === sha256,
  );
  return (
    named ?? others.findLast((other) => other.sha256 === sha256 && other.provenance?.derived_from !== sha256)
  );
}
