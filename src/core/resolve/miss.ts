import { mkdirSync } from "node:fs";
import { MediaError } from "../errors.ts";
import { appendLines } from "../fs/write.ts";
import { globalFolder, missesPath } from "../home.ts";
import { isEvidentlyNotEnglish } from "../intent/language.ts";
import { MEDIA_TYPES } from "../media-types.ts";
import { type Decline, NOT_INSTALLED, type Provider } from "../provider.ts";
import type { MediaRequest } from "../request.ts";

export interface Declined extends Decline {
  provider: Provider;
}

const MOST_NEAREST = 5;
export const OWN_FILE_FIX = "A file of your own goes in with --from.";

/** Logs the miss, and words it so that an agent knows what to try next. */
export function miss(request: MediaRequest, declines: readonly Declined[]): MediaError {
  logMiss(request);
  const { type, intent } = request;
  const who = MEDIA_TYPES[type].accepts.includes("cube") ? "no local color grade" : "no provider";
  const nearest = [...new Set(declines.flatMap((decline) => decline.nearest ?? []))].slice(0, MOST_NEAREST);
  // A script has its own language, and a brand's name none.
  const { script, mark } = MEDIA_TYPES[type];
  const fix = [
    ...(!script && !mark && isEvidentlyNotEnglish(intent)
      ? ["Intents are read in English: ask again in English."]
      : []),
    ...(nearest.length > 0 ? [`Ask for one of the nearest on offer: ${nearest.join(", ")}.`] : []),
    stepsAfter(declines).join(" "),
    `Why: ${reasonsOf(declines)}.`,
  ];
  const declined = declines.map(({ provider, reason, code }) => ({ provider: provider.name, reason, code }));
  return new MediaError("no_match", `${who} could resolve ${type}: "${intent}"`, fix.join("\n"), {
    details: { nearest, declined },
  });
}

/** The likeliest to help first: mending what is here, then more sources, and installing something last. */
function stepsAfter(declines: readonly Declined[]): string[] {
  const absent = declines.filter(({ reason }) => reason === NOT_INSTALLED);
  const skipped = declines.filter(({ code }) => code === "local_only");
  const asked = declines.filter((decline) => !absent.includes(decline) && !skipped.includes(decline));
  const fixesOf = (some: readonly Declined[]): string[] => some.flatMap(({ fix }) => fix || []);
  const byReach = (some: readonly Declined[], ...reaches: string[]): string[] =>
    reaches.flatMap((reach) => fixesOf(some.filter(({ provider }) => provider.reach === reach)));
  const network = skipped.length > 0 ? ["For more sources, drop --local-only."] : [];
  // What needs no account comes before what does.
  const installs = byReach(absent, "tool", "network", "paid");
  const here = byReach(asked, "embedded", "tool", "network", "paid");
  return [
    ...new Set(
      asked.length > 0
        ? [...here, ...network, OWN_FILE_FIX, ...installs]
        : [...installs, ...network, OWN_FILE_FIX],
    ),
  ];
}

/** Providers that share a reason are named together. */
export function reasonsOf(declines: readonly Declined[]): string {
  const byReason = new Map<string, string[]>();
  for (const { provider, reason } of declines)
    byReason.set(reason, [...(byReason.get(reason) ?? []), provider.name]);
  return [...byReason].map(([reason, providers]) => `${providers.join(", ")}: ${reason}`).join("; ");
}

function logMiss({ type, intent, provider, localOnly }: MediaRequest): void {
  const ts = new Date().toISOString();
  try {
    mkdirSync(globalFolder(), { recursive: true });
    appendLines(missesPath(), [
      { ts, type, intent, provider_override: Boolean(provider), local_only: localOnly },
    ]);
  } catch {
    // The miss itself is what the caller needs to hear about, not that it could not be counted.
  }
}
