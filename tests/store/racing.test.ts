import { expect, test } from "bun:test";
import { join } from "node:path";
import { Deadline } from "../../src/core/store/team/deadline.ts";
import { folderBucket } from "../../src/core/store/team/folder.ts";
import { approvedVideo, freeze } from "../memory/video.ts";
import { sandbox, scratchFolder } from "../support/sandbox.ts";
import { closeServersAfterAll, serve, status } from "../support/server.ts";
import { bucketAt } from "./team.ts";

closeServersAfterAll();

/** An empty bucket that calls `meanwhile` before it says whether it has an object. */
async function pushingTo(meanwhile) {
  const stored = [];
  const server = await serve(async (url, { method }) => {
    if (method === "HEAD") await meanwhile(url.pathname, stored);
    if (method === "PUT") stored.push(url.pathname);
    return status(method === "HEAD" ? 404 : 200);
  });
  const env = { ...bucketAt(server.url), MEDIA_USE_LOCAL_ONLY: "0" };
  return { box: sandbox({ env }), stored };
}

test("an asset that is removed during a push is skipped, and the rest are pushed", async () => {
  const { box, stored } = await pushingTo(async (name) => {
    if (name.endsWith(pop.sha256)) await box.json(["remove", pop.id]);
  });
  const pop = await box.resolve("sfx", "pop", "--local-only");
  const whoosh = await box.resolve("sfx", "whoosh", "--local-only");
  expect(await box.json(["store", "push"])).toMatchObject({ ok: true, skipped: [{ id: pop.id }] });
  expect(stored).toEqual([`/team/v1/files/${whoosh.sha256}`]);
});

test("a recipe that is frozen again during its push is pushed whole", async () => {
  let refreeze: Promise<unknown> | undefined;
  const { box, stored } = await pushingTo(async (_, soFar) => {
    // The first object is the asset, and the second is part of the recipe.
    if (soFar.length !== 1) return;
    refreeze = freeze(approvedVideo(box, "No sound.\n"));
    await Promise.race([refreeze, Bun.sleep(2_000)]);
  });
  const pop = await box.resolve("sfx", "pop", "--local-only");
  await freeze(approvedVideo(box, `Every cut has ${pop.path}\n`));
  expect(await box.json(["store", "push", "--recipes"])).toMatchObject({ ok: true });
  expect(stored.slice(-2)).toEqual([`/team/v1/files/${pop.sha256}`, "/team/v1/recipes/weekly/1.json"]);
  expect(await refreeze).toMatchObject({ ok: true, version: 2 });
});

test("a shared folder is not blamed for a file that is missing here", async () => {
  const deadline = new Deadline({ seconds: 60, of: "total" }, new AbortController().signal);
  const bucket = await folderBucket(scratchFolder(), deadline);
  const missing = { file: join(scratchFolder(), "gone.wav"), size: 1 };
  await expect(bucket.put("v1/files/gone", missing)).rejects.toMatchObject({ code: "ENOENT" });
});
