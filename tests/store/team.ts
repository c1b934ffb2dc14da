import { rmSync } from "node:fs";
import { join } from "node:path";
import { wav } from "../support/media.ts";
import { sandbox } from "../support/sandbox.ts";
import { installHeygen, ONLINE } from "../tools/heygen.ts";

export const SPEECH = wav({ seconds: 1 });

/**
 * Someone with a home of their own and a paid voice, which is the only provider of voices that uses the network.
 * The long time-out keeps a busy machine from passing for a slow store.
 */
export function teammate(storeEnv, speechUrl) {
  const box = sandbox({ env: { ...ONLINE, MEDIA_USE_STORE_TIMEOUT: "60", ...storeEnv } });
  const word_timestamps = [{ word: "Hello", start: 0.1, end: 0.4 }];
  const heygen = installHeygen(box, {
    "voice list": { data: [{ voice_id: "first" }] },
    "voice speech create": { data: { audio_url: speechUrl, duration: 1, word_timestamps } },
  });
  return { ...box, purchases: () => heygen.calls("voice speech").length };
}

/** The settings for a bucket on a test's own server. */
export const bucketAt = (url) => ({
  MEDIA_USE_STORE: "s3://team",
  AWS_ENDPOINT_URL: url,
  AWS_ACCESS_KEY_ID: "key",
  AWS_SECRET_ACCESS_KEY: "secret",
  AWS_EC2_METADATA_DISABLED: "true",
});

/** The ledger without any media, as in a clone that ignores them. */
export function cloneLedger(from, to) {
  for (const path of [".media/manifest.jsonl", ".media/index.md"]) to.write(path, from.read(path));
  return to;
}

export function forgetHome(box) {
  rmSync(join(box.home, ".media"), { recursive: true, force: true });
}
