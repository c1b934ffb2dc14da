import type { Decline } from "../../../core/provider.ts";
import type { MediaRequest } from "../../../core/request.ts";
import { NAMESAKES } from "../aliases.ts";
import { brandAskedFor, brandReadings, officialKey } from "../brand-name.ts";

/** The entries of a catalogue that are the brand asked for, by a whole name: never by a part or a likeness. */
export function entriesNamed<E>(
  request: MediaRequest,
  entries: readonly E[],
  namesOf: (entry: E) => string[],
): E[] {
  const listed = entries.map((entry) => ({ entry, keys: namesOf(entry).map(officialKey) }));
  for (const key of brandReadings(request).map(officialKey).filter(Boolean)) {
    if (NAMESAKES.has(key)) return [];
    const named = listed.filter(({ keys }) => keys.includes(key));
    // An entry's first name is its own, and outranks another entry's alias.
    const owners = named.filter(({ keys }) => keys[0] === key);
    if (named.length > 0) return (owners.length > 0 ? owners : named).map(({ entry }) => entry);
  }
  return [];
}

/** Why no catalogue of names need be fetched for this request, if so. */
export function namesNoBrand(request: MediaRequest): Decline | undefined {
  if (/^github:/i.test(request.entity ?? "")) return { reason: "holds no GitHub avatars" };
  return brandAskedFor(request) ? undefined : { reason: "no brand named", fix: "Name it with --entity." };
}

export function notListed(request: MediaRequest): Decline {
  return { reason: `no mark for "${brandAskedFor(request)}"` };
}

/** Where brands share a name, choosing one would be a guess. */
export function ambiguous(request: MediaRequest, fix: string): Decline {
  return { reason: `several brands are called "${brandAskedFor(request)}"`, fix };
}
