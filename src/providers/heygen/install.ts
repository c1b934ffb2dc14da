import { findTool } from "../../core/process/find-tool.ts";
import type { Check, Decline, Offers, ProviderModule } from "../../core/provider.ts";

// Every fresh sound and picture passes this way, so the rest is loaded only once heygen has been found.

export const NOT_INSTALLED = {
  reason: "not installed",
  fix: "Install the heygen CLI from https://developers.heygen.com/cli, then run `heygen auth login`.",
} satisfies Decline;

export async function checks(context: { localOnly: boolean }): Promise<Check[]> {
  return (await import("./doctor.ts")).heygenChecks(context.localOnly, NOT_INSTALLED.fix);
}

/** The provider that makes one of the catalogue's two searches. */
export function searching(search: "soundOffers" | "assetOffers"): ProviderModule {
  return {
    checks,
    async *offers(request, { signal, had }): Offers {
      const path = findTool("heygen");
      if (!path) return NOT_INSTALLED;
      return yield* (await import("./catalogue.ts"))[search]({ path, signal }, request, had);
    },
  };
}
