import * as v from "valibot";
import type { Call } from "../../core/net/service/client.ts";
import type { ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";

// What the providers that search other people's catalogues have in common.

/** A link from a service. It may end up in a page, so it is never `javascript:` or the like. */
export const WebLink = v.pipe(v.string(), v.regex(/^https?:\/\//i), v.url());

export function callFor({ localOnly }: MediaRequest, { signal }: ProviderContext): Call {
  return { localOnly, signal };
}

/** Whether this request has had the entry that a record's provenance names so. */
export function hasHad({ had }: ProviderContext, id: unknown, field = "library_key"): boolean {
  return had.some((record) => record.provenance?.[field] === id);
}

/** A stranger's text, cut to a length that suits a ledger line. */
export function clipped(text: string, most: number): string {
  const characters = [
    ...text
      .slice(0, 4 * most)
      .replace(/\s+/g, " ")
      .trim(),
  ];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : characters.join("");
}
