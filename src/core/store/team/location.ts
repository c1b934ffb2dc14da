import { join, resolve } from "node:path";
import { MediaError, toMediaError } from "../../errors.ts";
import { lookAt } from "../../fs/project-paths.ts";
import { expandHome, globalFolder } from "../../home.ts";
import { notice } from "../../notice.ts";
import { isLocalOnly } from "../../request.ts";

/** `prefix` is empty, or ends in a slash. */
export type StoreLocation = { bucket: string; prefix: string } | { folder: string };

const FORM =
  "Write it like s3://bucket/prefix, or as a folder's path. Credentials go where AWS's tools find them.";

/** The store that the environment or the user's own settings name. A project can name none. */
export async function namedStore(): Promise<StoreLocation | undefined> {
  const variable = process.env.MEDIA_USE_STORE;
  if (variable !== undefined) return locationOf(variable, "MEDIA_USE_STORE", ".");
  const settings = join(globalFolder(), "config.json");
  if (!lookAt(settings)) return undefined;
  const { readObject } = await import("../../memory/json-file.ts");
  let stated: [string, unknown][];
  try {
    stated = Object.entries(readObject(settings, "invalid_config"));
  } catch {
    // A parser's message quotes the file, and names its path.
    throw new MediaError(
      "invalid_store",
      "~/.media/config.json is not a JSON object in UTF-8",
      'Write it like {"store": "s3://bucket/prefix"}, with no comment and no comma at the end.',
    );
  }
  const [, store] = stated.findLast(([key]) => key.trim().toLowerCase() === "store") ?? [];
  return locationOf(store ?? "", '"store" in config.json', globalFolder());
}

let isMistakeTold = false;

/** For a command that can do without the store, which a mistake in its name must not fail. A batch says it once. */
export function usableStore(): Promise<StoreLocation | undefined> {
  return namedStore().catch((error) => {
    if (!isMistakeTold) notice(`the team's store was not used: ${toMediaError(error).message}`);
    isMistakeTold = true;
    return undefined;
  });
}

/** The value is never repeated, since someone may have put a key in it. */
function locationOf(value: unknown, where: string, base: string): StoreLocation | undefined {
  const text = typeof value === "string" ? value.trim() : undefined;
  if (text === "") return undefined;
  const [, bucket, path = ""] = /^s3:\/\/([\w.-]+)(?:\/(.*))?$/i.exec(text ?? "") ?? [];
  const parts = path.split("/").filter(Boolean);
  if (bucket && !parts.some((part) => /^\.\.?$/.test(part)))
    return { bucket, prefix: parts.map((part) => `${part}/`).join("") };
  // An address in quotes, or with a slip in it, must not become a folder of that name.
  if (text && !/^["']|^[a-z][\w+.-]+:|^s3\/\/|:\/\//i.test(text))
    return { folder: resolve(base, expandHome(text)) };
  throw new MediaError("invalid_store", `${where} names no store`, FORM);
}

export function labelOf(location: StoreLocation): string {
  return "folder" in location
    ? "a shared folder"
    : `s3://${location.bucket}/${location.prefix}`.replace(/\/$/, "");
}

/** `--local-only` skips a bucket, but not a folder. */
export function isSkipped(location: StoreLocation, localOnly = false): boolean {
  return "bucket" in location && isLocalOnly(localOnly);
}
