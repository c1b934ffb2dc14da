import { hashFile } from "./fs/hash.ts";
import { isObject } from "./fs/json-lines.ts";
import type { Unmet } from "./ledger/record.ts";

/** The flags that can change an asset's bytes, once checked. */
export interface OptionFields {
  /** Lower case. */
  variant?: string;
  voiceId?: string;
  avatarId?: string;
  /** What a video's intent is. */
  as?: "scene" | "script";
  lang?: string;
  /** Absent for 1. */
  speed?: number;
  duration?: number;
  size?: { width: number; height: number };
  /** As typed, in lower case. A provider that honours it checks that it is a colour. */
  color?: string;
  params?: Record<string, unknown>;
  /** An absolute path. */
  for?: string;
  fit?: true;
  loop?: true;
  /** LUFS. */
  loudness?: number;
}

/** As `provenance.options` holds them. */
export type Options = Record<string, unknown>;

interface OptionRules {
  field: keyof OptionFields;
  flag: string;
  /** Its value in a record, where that is not the field as it stands. */
  recorded?(request: OptionFields): unknown;
  /** The file shows whether it was met, so no provider needs to say so. */
  measured?: true;
  /** It says all that is wanted, so it needs no intent, and on a type that cannot use it is a mistake. */
  standsAlone?: true;
  /** It is met by deriving a new asset from the one that the rest of the request gives. */
  derived?: true;
  /** Another option that the deriving then meets, and that so plays no part in choosing the source. */
  takesOver?: "duration";
  /** A provider that makes its assets to order can meet it at once. */
  toOrder?: true;
  /** An unmet wish in such words is taken as this option. */
  inWords?: RegExp;
}

const RULES = {
  variant: { field: "variant", flag: "variant" },
  // Piper takes the path of a voice, and a ledger holds no local paths.
  voice_id: { field: "voiceId", flag: "voice-id", recorded: ({ voiceId }) => voiceId?.split(/[\\/]/).at(-1) },
  avatar_id: { field: "avatarId", flag: "avatar-id" },
  as: { field: "as", flag: "as" },
  lang: { field: "lang", flag: "lang", recorded: ({ lang }) => lang?.toLowerCase() },
  speed: { field: "speed", flag: "speed" },
  duration: { field: "duration", flag: "duration", measured: true },
  size: {
    field: "size",
    flag: "size",
    recorded: ({ size }) => `${size?.width}x${size?.height}`,
    measured: true,
  },
  color: { field: "color", flag: "color" },
  params: { field: "params", flag: "params", standsAlone: true },
  for_sha256: { field: "for", flag: "for", standsAlone: true },
  fit: { field: "fit", flag: "fit", derived: true, takesOver: "duration" },
  loop: {
    field: "loop",
    flag: "loop",
    derived: true,
    takesOver: "duration",
    toOrder: true,
    inWords: /\bloop/i,
  },
  loudness: { field: "loudness", flag: "loudness", derived: true },
} as const satisfies Record<string, OptionRules>;

export type OptionName = keyof typeof RULES;
export const OPTIONS: Record<OptionName, OptionRules> = RULES;

/** The options that a request gives. */
export function optionNamesIn(request: OptionFields): OptionName[] {
  return (Object.keys(RULES) as OptionName[]).filter((name) => request[RULES[name].field] !== undefined);
}

export function optionValue(request: OptionFields, name: OptionName): unknown {
  return OPTIONS[name].recorded?.(request) ?? request[OPTIONS[name].field];
}

/** As a user would type it: "--lang en". */
export function flagText(name: OptionName, value: unknown): string {
  return `--${OPTIONS[name].flag}${value === true ? "" : ` ${String(value)}`}`;
}

/** The options that neither the file can show to be met, nor its provider says that it honours. */
export function unhonoured(request: OptionFields, honoured: readonly OptionName[], why: string): Unmet[] {
  return optionNamesIn(request)
    .filter((name) => !OPTIONS[name].measured && !honoured.includes(name))
    .map((name) => ({ wish: flagText(name, optionValue(request, name)), why }));
}

/** Reads no file, so `--for` is still a path. */
export function statedOptions(request: OptionFields): Options {
  return Object.fromEntries(optionNamesIn(request).map((name) => [name, optionValue(request, name)]));
}

export async function optionsOf(request: OptionFields): Promise<Options> {
  const options = statedOptions(request);
  return request.for ? { ...options, for_sha256: await hashFile(request.for) } : options;
}

/** For an option with several spellings, what they all come to. Undefined leaves a value as it is. */
export type CanonicalForms = Partial<Record<OptionName, (value: string) => string | undefined>>;

export const PLAIN_FORMS: CanonicalForms = { lang: (tag) => tag.replaceAll("_", "-") };

let withColor: CanonicalForms | undefined;

/** The tables of colours are loaded only to compare with a colour. */
export async function canonicalFormsFor(options: Options): Promise<CanonicalForms> {
  if (options.color === undefined) return PLAIN_FORMS;
  const { canonicalColor } = await import("./color.ts");
  withColor ??= { ...PLAIN_FORMS, color: canonicalColor };
  return withColor;
}

/** One string for all the ways of giving the named options the same meaning. */
export function meaningOf(options: Options, names: readonly OptionName[], forms: CanonicalForms): string {
  const meanings = names.map((name) => {
    const value = options[name];
    return [name, (typeof value === "string" && forms[name]?.(value)) || value];
  });
  // Absent options leave no trace, so that a new one changes no name in a team's store.
  return sortedJson(Object.fromEntries(meanings));
}

export function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_, inner) =>
    isObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );
}
