import { defineCommand } from "citty";
import { MediaError, toMediaError } from "../core/errors.ts";
import { bundleIn } from "../core/memory/recipes/bundle.ts";
import { Shelf } from "../core/memory/recipes/shelf.ts";
import { notice } from "../core/notice.ts";
import { openBucket } from "../core/store/team/access.ts";
import type { Bucket } from "../core/store/team/bucket.ts";
import { LAYOUT, MARKER, RECIPES } from "../core/store/team/layout.ts";
import { isSkipped, labelOf, namedStore, type StoreLocation } from "../core/store/team/location.ts";
import { endPause, pauseOf } from "../core/store/team/pause.ts";
import { pushAssets } from "../core/store/team/push.ts";
import { pushRecipe } from "../core/store/team/recipes.ts";
import { readProject } from "../core/whereabouts.ts";
import { PROVIDERS } from "../providers/registry.ts";
import { bytesText } from "./listing.ts";
import { requestFlags } from "./request-flags.ts";
import { defineVerb, plural, projectOf } from "./verb.ts";

/** How long the store may leave a command without any reply. A part of a large file takes a while to send. */
const SILENCE_SECONDS = { status: 5, push: 60 };

const status = defineVerb({
  description: "Try the store, and say whether it can be read and written",
  args: requestFlags("project", "local-only"),
  async run(flags, { signal }) {
    const location = await requiredStore(flags["local-only"]);
    const pause = await pauseOf(location);
    const bucket = await openBucket(location, signal, SILENCE_SECONDS.status);
    await bucket.list(RECIPES);
    const unwritable = await probeWriting(bucket).catch(toMediaError);
    signal.throwIfAborted();
    if (!unwritable || pause?.of === "everything") await endPause(location);
    const store = labelOf(location);
    const cause = unwritable && { code: unwritable.code, cause: unwritable.message, fix: unwritable.fix };
    return {
      json: { ok: true, store, layout: LAYOUT, writable: !unwritable, ...cause, last_failure: pause?.cause },
      lines: [
        `${store}: can be read${unwritable ? `, but ${unwritable.message}. ${unwritable.fix}` : " and written"}`,
        ...(pause && pause.cause !== unwritable?.message ? [`at the last resolve, ${pause.cause}`] : []),
      ],
    };
  },
});

const push = defineVerb({
  description: "Upload this project's assets that the store lacks, your own files too",
  args: {
    ...requestFlags("project", "local-only"),
    recipes: { type: "boolean", description: "Upload this project's recipes as well" },
  },
  examples: ["MEDIA_USE_STORE=s3://bucket/media media-use store push --recipes"],
  async run(flags, { signal }) {
    const project = projectOf(flags);
    const location = await requiredStore(flags["local-only"]);
    const ledger = readProject(project);
    const bucket = await openBucket(location, signal, SILENCE_SECONDS.push);
    const pushed = await pushAssets(bucket, project, ledger, PROVIDERS);
    const recipes = flags.recipes ? await pushRecipes(bucket, new Shelf(project)) : [];
    await endPause(location);
    for (const { id, why } of pushed.skipped) notice(`${id} was not pushed: ${why}`);
    return {
      json: { ok: true, store: labelOf(location), ...pushed, recipes },
      lines: [
        `pushed ${plural(pushed.uploaded, "file")} (${bytesText(pushed.bytes)}); the store had ${pushed.present} already`,
        ...recipes.map(
          ({ name, version, pushed }) => `  recipe ${name} ${pushed ? "is now" : "was already"} v${version}`,
        ),
      ],
    };
  },
});

export const store = defineCommand({
  meta: { description: "Check the team's shared store, or upload this project to it" },
  subCommands: { status, push },
});

async function requiredStore(localOnly = false): Promise<StoreLocation> {
  const location = await namedStore();
  if (!location) {
    const fix = 'Set MEDIA_USE_STORE, or "store" in ~/.media/config.json, to s3://bucket/prefix or a folder.';
    throw new MediaError("no_store", "no team store is named", fix);
  }
  if (!isSkipped(location, localOnly)) return location;
  throw new MediaError(
    "local_only",
    "an S3 store is skipped under --local-only",
    "Drop it, or MEDIA_USE_LOCAL_ONLY.",
  );
}

/** Two writes of one constant object show both that writing is allowed, and that the first writer wins. */
async function probeWriting(bucket: Bucket): Promise<undefined> {
  const marker = Buffer.from(`${JSON.stringify({ program: "media-use", layout: LAYOUT })}\n`);
  if (!(await bucket.create(MARKER, marker)) || !(await bucket.create(MARKER, marker))) return undefined;
  const message = "the team's store ignores conditional writes, so one recipe could overwrite another";
  throw new MediaError("store_unsafe", message, "Use a service that honours If-None-Match.");
}

async function pushRecipes(
  bucket: Bucket,
  shelf: Shelf,
): Promise<{ name: string; version: number; pushed: boolean }[]> {
  // A freeze would move the files that are being read.
  const release = await shelf.lockIfWritable();
  try {
    const results = [];
    for (const name of shelf.names()) {
      const recipe = shelf.read(name);
      if (!recipe) continue;
      const { version, isNew } = await pushRecipe(bucket, bundleIn(shelf.foldersOf(name), recipe), recipe);
      results.push({ name, version, pushed: isNew });
    }
    return results;
  } finally {
    release?.();
  }
}
