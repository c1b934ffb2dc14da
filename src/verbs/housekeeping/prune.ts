import { pruneAssets } from "../../core/housekeeping/remove.ts";
import { textOf } from "../../core/ledger/record.ts";
import { defineVerb, PROJECT_FLAG, plural, projectOf } from "../verb.ts";
import { columns, sizeText } from "./columns.ts";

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
    const amount = `${plural(assets.length, "unused asset")} (${sizeText(bytes)})`;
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
