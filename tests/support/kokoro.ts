import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { HUB } from "../../src/core/models/pull.ts";
import { repository } from "./sandbox.ts";

/**
 * The models folder, with Kokoro's real weights, which are fetched once. Undefined, and said so, if they
 * cannot be had; with `CI` set that is a failure. No sandbox has them unless it is given this folder.
 */
export function modelsFolder() {
  const folder = resolve(process.env.MEDIA_USE_MODELS_DIR || join(repository, "node_modules/.cache/models"));
  // Naming the hub admits it where a proxy or a cache answers for it at a private address.
  const env = { ...process.env, MEDIA_USE_MODELS_DIR: folder, HF_ENDPOINT: process.env.HF_ENDPOINT || HUB };
  const pull = [join(repository, "src/cli.ts"), "models", "pull", "kokoro"];
  if (spawnSync(process.execPath, pull, { env, stdio: ["ignore", "ignore", "inherit"] }).status === 0)
    return folder;
  if (!/^(|0|false)$/i.test(process.env.CI ?? "")) throw new Error("CI needs Kokoro's weights.");
  console.warn("SKIPPED: the tests that speak with Kokoro, since its weights could not be fetched.");
  return undefined;
}
