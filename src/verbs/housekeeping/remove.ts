import { pruneAssets, type Removal, removeAssets } from "../../core/housekeeping/remove.ts";
import { isFrozen, textOf } from "../../core/ledger/record.ts";
import { isLocalOnly } from "../../core/request.ts";
import { bytesText, columns } from "../listing.ts";
import { defineVerb, missingFlag, PROJECT_FLAG, plural, projectOf } from "../verb.ts";

export const remove = defineVerb({
  description: "Retire assets",
  args: {
    ids: { type: "positional", required: false, description: "The ids, or paths, of the assets" },
    ...PROJECT_FLAG,
    force: { type: "boolean", description: "Remove an asset that the project refers to" },
  },
  examples: ["media-use remove sfx_002 image_004"],
  async run(flags) {
    if (!flags.ids?.length) throw missingFlag("an id", "remove sfx_001");
    const removals = await removeAssets(projectOf(flags), flags.ids, flags.force === true);
    const removed = removals.map(({ asset: { id, type, path }, trash }) => ({ id, type, path, trash }));
    return { json: { ok: true, removed }, lines: removals.map(removalLine) };
  },
});

function removalLine({ asset, trash }: Removal): string {
  if (trash.length > 0) return `removed ${asset.id} → ${trash.join(", ")}`;
  return `removed ${asset.id}${asset.path && !isFrozen(asset) ? ` (${asset.path} stays where it is)` : ""}`;
}

export const restore = defineVerb({
  description: "Bring removed assets back, with their ids and terms",
  args: {
    ids: { type: "positional", required: false, description: "The ids, or paths, that they had" },
    ...PROJECT_FLAG,
    "local-only": { type: "boolean", description: "Download nothing" },
  },
  examples: ["media-use restore sfx_002 image_004"],
  async run(flags, { signal }) {
    if (!flags.ids?.length) throw missingFlag("an id", "restore sfx_001");
    const { restoreAssets } = await import("../../core/housekeeping/bring-back.ts");
    const { PROVIDERS } = await import("../../providers/registry.ts");
    const localOnly = isLocalOnly(flags["local-only"]);
    const context = { project: projectOf(flags), signal, localOnly, providers: PROVIDERS };
    const assets = await restoreAssets(flags.ids, context);
    return {
      json: { ok: true, restored: assets.map(({ id, type, path }) => ({ id, type, path })) },
      lines: assets.map(({ id, path }) => `restored ${id} → ${path || "inline"}`),
    };
  },
});

export const prune = defineVerb({
  description: "List or remove the frozen files that nothing uses",
  args: {
    ...PROJECT_FLAG,
    yes: { type: "boolean", description: "Remove them, instead of only listing them" },
  },
  async run(flags) {
    const applied = flags.yes === true;
    const assets = (await pruneAssets(projectOf(flags), applied)).map(({ asset, bytes, trash }) => {
      const { id, type, path = "", description } = asset;
      return { id, type, path, description: textOf(description), bytes, trash };
    });
    const bytes = assets.reduce((sum, asset) => sum + asset.bytes, 0);
    const amount = `${plural(assets.length, "unused asset")} (${bytesText(bytes)})`;
    const heading = applied
      ? `moved ${amount} to .media/trash/`
      : `${amount}; --yes moves them to .media/trash/`;
    const rows = assets.map(({ id, path, description = "" }) => [id, path, description]);
    return {
      json: { ok: true, applied, bytes, assets },
      lines: assets.length === 0 ? ["nothing to prune"] : [heading, ...columns(rows)],
    };
  },
});
