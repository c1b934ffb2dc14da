import { type Removal, removeAssets } from "../../core/housekeeping/remove.ts";
import { isFrozen } from "../../core/ledger/record.ts";
import { defineVerb, missingFlag, PROJECT_FLAG, projectOf } from "../verb.ts";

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
    return {
      json: {
        ok: true,
        removed: removals.map(({ asset: { id, type, path }, trash }) => ({ id, type, path, trash })),
      },
      lines: removals.map(removalLine),
    };
  },
});

function removalLine({ asset, trash }: Removal): string {
  if (trash.length > 0) return `removed ${asset.id} → ${trash.join(", ")}`;
  return `removed ${asset.id}${asset.path && !isFrozen(asset) ? ` (${asset.path} stays where it is)` : ""}`;
}
