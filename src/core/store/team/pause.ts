import { join } from "node:path";
import * as v from "valibot";
import { hashBytes } from "../../fs/hash.ts";
import { globalFolder } from "../../home.ts";
import { keep, readKept } from "../../net/service/kept.ts";
import type { StoreLocation } from "./location.ts";

// After a failure, all of a user's resolves leave the store alone for a while.

export const PAUSE_MINUTES = 5;

const Pause = v.object({
  until: v.number(),
  /** A store that cannot be written to may still have answers. */
  of: v.picklist(["everything", "writes"]),
  cause: v.string(),
});
export type Pause = v.InferOutput<typeof Pause>;

export async function pauseOf(location: StoreLocation): Promise<Pause | undefined> {
  const pause = readKept(await pathOf(location), Pause);
  return pause && pause.until > Date.now() ? pause : undefined;
}

export async function startPause(location: StoreLocation, of: Pause["of"], cause: string): Promise<void> {
  keep(await pathOf(location), { until: Date.now() + PAUSE_MINUTES * 60_000, of, cause } satisfies Pause);
}

export async function endPause(location: StoreLocation): Promise<void> {
  if (await pauseOf(location)) keep(await pathOf(location), null);
}

/** Other settings are another try, so a corrected key or endpoint works at once. */
async function pathOf(location: StoreLocation): Promise<string> {
  const settings = Object.entries(process.env).filter(([name]) =>
    /^(AWS_|MEDIA_USE_STORE_TIMEOUT)/.test(name),
  );
  const hash = await hashBytes(JSON.stringify([location, settings.sort()]));
  return join(globalFolder(), "services", `store-${hash.slice(0, 8)}.json`);
}
