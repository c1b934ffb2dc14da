import { creditsFor } from "../../core/housekeeping/credits.ts";
import { takeInventory, worksInUse } from "../../core/housekeeping/inventory.ts";
import { type AssetRecord, textOf } from "../../core/ledger/record.ts";
import { restrictionOf } from "../../core/ledger/terms.ts";
import { notice } from "../../core/notice.ts";
import { OPENVERSE_NOTICE } from "../../providers/openverse/notice.ts";
import { defineVerb, PROJECT_FLAG, plural, projectOf } from "../verb.ts";

export const credits = defineVerb({
  description: "Print the credit lines for a published video",
  args: {
    ...PROJECT_FLAG,
    all: { type: "boolean", description: "Include the assets that nothing refers to" },
  },
  examples: ["media-use credits > CREDITS.txt"],
  async run(flags) {
    const inventory = await takeInventory(projectOf(flags));
    const assets = flags.all ? inventory.works.map(({ withTerms }) => withTerms) : worksInUse(inventory);
    const { lines, owed, unknown, authorless, restricted } = creditsFor(assets);
    const named = (some: AssetRecord[]): string => some.map(({ id, path }) => `${id} (${path})`).join(", ");
    const usesOpenverse = assets.some(({ provenance }) =>
      textOf(provenance?.provider)?.includes("openverse"),
    );
    // Stdout is what gets published, so everything meant for the author goes to stderr.
    const notices = [
      ...restricted.map((asset) => `restricted: ${named([asset])}: ${restrictionOf(asset)}`),
      unknown.length > 0 && `terms unknown, check before publishing: ${named(unknown)}`,
      authorless.length > 0 &&
        `the licence asks for the author's name, which is not recorded: ${named(authorless)}`,
      usesOpenverse && OPENVERSE_NOTICE,
      lines.length === 0 &&
        `no credit lines for the ${plural(assets.length, "asset")}${flags.all ? "" : " in use"}`,
    ].filter((text) => text !== false);
    for (const text of notices) notice(text);
    const unknownAssets = unknown.map(({ id, path, description }) => ({ id, path, description }));
    const limits = restricted.map((asset) => ({ id: asset.id, path: asset.path, why: restrictionOf(asset) }));
    return {
      json: { ok: true, credits: lines, owed, unknown: unknownAssets, restricted: limits, notices },
      lines,
    };
  },
});
