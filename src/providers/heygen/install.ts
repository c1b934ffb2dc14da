import { findTool } from "../../core/process/find-tool.ts";
import type { Check, Decline, Offers, ProviderContext, ProviderModule } from "../../core/provider.ts";

// Every fresh sound and picture passes this way, so the rest is loaded only once heygen has been found.

export const NOT_INSTALLED = {
  reason: "not installed",
  fix: "Install the heygen CLI from https://developers.heygen.com/cli, then run `heygen auth login`.",
} satisfies Decline;

/** A provider's context, with the installed program. */
export type Heygen = ProviderContext & { path: string };

export function findHeygen(context: ProviderContext): Heygen | undefined {
  const path = findTool("heygen");
  return path ? { ...context, path } : undefined;
}

export async function checks(context: { localOnly: boolean }): Promise<Check[]> {
  return (await import("./doctor.ts")).heygenChecks(context.localOnly, NOT_INSTALLED.fix);
}

/** The provider that makes one of the catalogue's two searches. */
export function searching(search: "soundOffers" | "assetOffers"): ProviderModule {
  return {
    checks,
    async *offers(request, context): Offers {
      const heygen = findHeygen(context);
      return heygen ? yield* (await import("./catalogue.ts"))[search](heygen, request) : NOT_INSTALLED;
    },
  };
}
