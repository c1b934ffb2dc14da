import { usageError } from "./errors.ts";
import type { Marks } from "./intent/unmet.ts";
import type { AssetRecord, ByRole, Grading, MediaFacts, Provenance, Unmet } from "./ledger/record.ts";
import type { MediaType } from "./media-types.ts";
import type { OptionName } from "./options.ts";
import type { MediaRequest } from "./request.ts";

/**
 * What using a provider involves.
 * - `embedded`: only what the binary and the project hold.
 * - `tool`: an installed program that generates on this machine.
 * - `network`: a free search or catalogue.
 * - `paid`: generates over the network, and may spend the user's credit.
 *
 * `--local-only` skips the last two. Identical requests take turns at `tool` and `paid`, to generate once.
 */
export type Reach = "embedded" | "tool" | "network" | "paid";

/** A line of the registry. The module is loaded only when a request gets that far. */
export interface Provider {
  name: string;
  reach: Reach;
  load: () => Promise<ProviderModule>;
  /**
   * The options that it meets, or else declines. Any other that cannot be measured is reported as unmet.
   * `fit` says that it makes its assets to order, at any length.
   */
  honours: readonly OptionName[];
}

export interface ProviderModule {
  /**
   * Yields offers, best first, and returns why there are no more. Core stops at the first offer
   * that freezes, and asks for the next only after bad bytes, or bytes that `--another` has had.
   * A thrown MediaError is a decline too, with its code, message and fix.
   */
  offers(request: MediaRequest, context: ProviderContext): Offers;
  /**
   * For an embedded provider: what may be this record's asset, made again from its `library_key`, options and
   * whatever else was recorded, never from its prompt. Core keeps the offer whose hash fits.
   */
  restore?(record: AssetRecord, context: ProviderContext & { project: string }): Offers;
  /** Rows for `voices`, in the order in which they are chosen. */
  voices?(signal: AbortSignal): Promise<ListedVoice[]> | ListedVoice[];
  /** Rows for `doctor`. They change nothing. Rows that share a name are shown once. */
  checks?(context: { localOnly: boolean }): Promise<Check[]> | Check[];
}

/** Each type's providers, in the order they are asked, and those that derive one asset from another. */
export type ProviderTable = Record<MediaType | "derived", readonly Provider[]>;

/** The built-in providers. */
export interface Registry extends ProviderTable {
  /** With the user's plugins too, which reads their folder. `afresh` asks each again what it is. */
  withPlugins(signal: AbortSignal, afresh?: boolean): Promise<ProviderTable>;
}

export type Offers = AsyncGenerator<Offer, Decline, void>;

export interface ProviderContext {
  /** Aborted by Ctrl-C. */
  signal: AbortSignal;
  /** With `--another`, what this request has had already, so that it need not be made or fetched again. */
  had: readonly AssetRecord[];
  /** A new empty folder, deleted once the offer has been frozen or given up. */
  scratchFolder(): string;
  /** For a provider that derives: the project's asset to start from. Its files have been checked. */
  source?: SourceAsset;
}

export type SourceAsset = AssetRecord & { path: string; sha256: string };

export interface WordTiming {
  word: string;
  start: number;
  end: number;
}

export interface ListedVoice {
  id: string;
  lang: string;
  gender?: string;
  license?: string;
  /** It can speak now, with nothing to download or install. */
  ready: boolean;
}

/** A URL is downloaded through the address guard. */
export type Content = { bytes: Uint8Array } | { file: string } | { url: string };

export interface Offer {
  /** Absent for an inline grade. */
  content?: Content;
  source: "search" | "bundled" | "generated" | "preset" | "library" | "measured" | "local" | "derived";
  /** What the asset is, not what was asked for. */
  description: string;
  /** Licence, credit, library key and the like. Core adds the prompt, options and provider's name. */
  provenance: Provenance;
  /** What it answers of the intent. Core reports the rest as unmet. Absent when it took the whole intent. */
  marks?: Marks;
  /** For content that we made or ship: what it measures, which spares probing it. */
  facts?: MediaFacts;
  /** For an SVG of ours, which a test shows to need no cleaning. That spares loading a parser. */
  isClean?: true;
  /** For a grade. Leave `lut.src` empty: the path is known only at the commit. */
  grading?: Grading;
  /** The text of the files that go beside it. */
  companions?: ByRole<string>;
  /** More fields for the top of the record, such as `family` or `loudness`. */
  fields?: Record<string, unknown>;
  /** What the provider knows that it did not give. */
  unmet?: Unmet[];
  /** Options that this offer meets, beyond those in the provider's line of the registry. */
  honours?: readonly OptionName[];
  /** It was made from the project's design file, so it is not shared, and answers until that file changes. */
  followsDesign?: true;
  /** Called once the ledger holds the answer. */
  onRecorded?(): void;
}

/** The `reason` of a provider whose program is absent. A miss mentions its fix last. */
export const NOT_INSTALLED = "not installed";

/** The `reason` of a provider that is for other requests, such as flags. A miss leaves it out. */
export const NOT_ITS_KIND = "it is for another kind of request";

export interface Decline {
  /** A few lower-case words: "not installed", "no sound for \"dog\"". */
  reason: string;
  /** A stable name for a failure, such as `signed_out` or `rate_limited`. Absent when nothing matched. */
  code?: string;
  /** The closest things on offer, each worded so that it resolves as an intent. */
  nearest?: string[];
  /** What would let this provider answer. */
  fix?: string;
}

export interface Check {
  name: string;
  ok: boolean;
  detail: string;
  /** Empty when there is nothing to do. */
  fix: string;
  /** Outside tools are optional; only a failed required check fails `doctor`. */
  required?: boolean;
}

export function isRemote({ reach }: Provider): boolean {
  return reach === "network" || reach === "paid";
}

/** The reach of the provider that gave a record. A plugin's records state it, since the plugin may be gone. */
export function reachOf({ provenance }: AssetRecord, builtIn: readonly Provider[]): Reach | undefined {
  return (
    builtIn.find(({ name }) => name === provenance?.provider)?.reach ??
    (provenance?.reach as Reach | undefined)
  );
}

/** `--provider` takes a provider's name, or the part before a dot. */
export function isNamedBy(asked: string, name: string): boolean {
  return `${name}.`.startsWith(`${asked.toLowerCase()}.`);
}

/** Whether a record is from the provider that a request names, if it names one. */
export function admits({ provider }: MediaRequest, { provenance }: AssetRecord): boolean {
  return !provider || isNamedBy(provider, provenance?.provider ?? "");
}

/** The request's providers in order: all of its type, or those that `--provider` names. */
export async function providersFor(
  { type, provider: asked }: MediaRequest,
  registry: Registry,
  signal: AbortSignal,
): Promise<readonly Provider[]> {
  const all = (await registry.withPlugins(signal))[type];
  if (asked === undefined) return all;
  const named = all.filter(({ name }) => isNamedBy(asked, name));
  if (named.length > 0) return named;
  const known = all.map(({ name }) => name).join(", ");
  const message = `unknown provider "${asked}" for type ${type} (available: ${known})`;
  throw usageError("unknown_provider", message, "Name one of them, or the part before a dot.");
}
